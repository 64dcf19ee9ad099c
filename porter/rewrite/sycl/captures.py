"""Makes a launch's arguments be evaluated on the host, as CUDA does, and not in its lambda."""

from porter.rewrite.sycl.code import Code
from porter.text.declarations import declared_type
from porter.text.expressions import Span, closing_angle
from porter.text.lexer import is_name

_CONSTANT_WORDS = frozenset(
    "NULL nullptr true false sizeof const unsigned signed char short int long float double size_t "
    "void bool".split()
)
_INTEGERS = frozenset("int size_t int32_t uint32_t int64_t uint64_t".split())


def capture_arguments(code: Code, kernel: Span, spans: list[Span]) -> tuple[list[str], list[str]]:
    """The lambda's init-captures, and what it passes for each argument."""
    captures, passed = [], []
    for position, span in enumerate(spans):
        text = code.ported(*span)
        words = code.tokens.texts[span.first : span.last + 1]
        if _is_constant(code, words, set()) or words[0] == "{":
            passed.append(text)
            continue
        declared = code.local_declaration(span.first) if len(words) == 1 else None
        if _may_convert(code, kernel, declared):
            values = {"kernel": code.ported(*kernel), "position": position, "value": text}
            text = code.form("argument_form", span.first, **values)
        elif _is_automatic(code, declared) if declared is not None else _is_plain(code, span):
            passed.append(text)
            continue
        name = f"{words[-1]}_" if is_name(words[-1]) and _is_path(words) else f"arg{position}"
        name = code.unused_name(name if name not in passed else f"arg{position}")
        if code.tokens.directive_at(span.first):
            name = code.unused_name(f"arg{position}")
        captures.append(f"{name} = {text}")
        passed.append(name)
    return captures, passed


def hides_commas(code: Code, span: Span) -> bool:
    """Whether a macro or a parameter pack may make more than one expression of the tokens."""
    tokens, at = code.tokens, span.first
    while at <= span.last:
        if tokens[at] in ("...", "__VA_OPT__", "#") or _is_list(code, at):
            return True
        at = ((tokens[at] in ("(", "[", "{") and tokens.partner(at)) or at) + 1
    return False


def _is_list(code: Code, at: int) -> bool:
    word, directive = code.tokens[at], code.tokens.directive_at(at)
    around = directive and code.unit.context.macros.get(code.tokens[directive.first + 2])
    if around and around.variadic and word in (around.parameters or ())[-1:]:
        return True
    return word == "__VA_ARGS__" or _expands_to_list(code, word, set())


def _expands_to_list(code: Code, name: str, seen: set[str]) -> bool:
    if name in seen or name not in code.unit.context.macros:
        return False
    seen.add(name)
    for macro in code.macros_named(name):
        depth = 0
        for word in macro.body or [","]:
            depth += (word in ("(", "[", "{")) - (word in (")", "]", "}"))
            if not depth and (word in (",", "__VA_ARGS__") or _expands_to_list(code, word, seen)):
                return True
    return False


def _is_constant(code: Code, words: list[str] | tuple[str, ...], seen: set[str]) -> bool:
    """Such an argument stays in the call, where `0` and `NULL` can still be pointers."""
    for word in words:
        if is_name(word) and word not in _CONSTANT_WORDS:
            macros = code.macros_named(word) if word not in seen else []
            if not macros or not all(_is_constant(code, m.body, seen | {word}) for m in macros):
                return False
    return True


def _is_plain(code: Code, span: Span) -> bool:
    """Whether it only casts a pointer, or computes with local integers and pointers."""
    tokens, first = code.tokens, span.first
    if tokens.directive_at(first):
        return False
    if tokens[first] == "(" and (closer := tokens.partner(first)) and tokens[closer - 1] == "*":
        first = closer + 1
    elif tokens[first].endswith("_cast") and (closer := closing_angle(tokens, first + 1)):
        first = closer + 1 if tokens[closer - 1] == "*" else first
    for at in range(first, span.last + 1):
        word, before = tokens[at], tokens[at - 1]
        if is_name(word):
            declared, type_ = code.local_declaration(at), declared_type(tokens, at) or ""
            is_scalar = type_ in _INTEGERS or type_.endswith("*")
            fits = declared is not None and is_scalar and _is_automatic(code, declared)
        elif word in ("+", "-", "*", "/", "("):
            follows_value = at > first and (is_name(before) or before.isdigit() or before == ")")
            fits = follows_value != (word == "(")
        else:
            fits = word.isdigit() or word == ")"
        if not fits:
            return False
    return True


def _is_path(words: list[str]) -> bool:
    return all(is_name(word) or word in (".", "->", "::") for word in words) and not words[
        -1
    ].endswith("_")


def _specifiers(code: Code, declared: int) -> list[str]:
    return code.tokens.texts[code.statement_start(declared) : declared]


def _is_automatic(code: Code, declared: int) -> bool:
    """Whether `[=]` copies a local variable, and the copy is as good as its value."""
    is_array = (
        code.tokens[declared + 1] == "["
        and code.tokens[code.tokens.brackets.enclosing(declared) or 0] != "("
    )
    return not is_array and {"static", "extern", "thread_local"}.isdisjoint(
        _specifiers(code, declared)
    )


def _may_convert(code: Code, kernel: Span, declared: int | None) -> bool:
    """Whether an argument may be an owner, such as a buffer, that converts itself to a pointer."""
    owners = code.converting_classes
    if not owners or (declared is not None and owners.isdisjoint([*_specifiers(code, declared)])):
        return False
    if declared is not None and code.tokens[declared - 1] == "*":
        return False
    definitions = code.named_functions.get(code.kernel_name(kernel), [])
    is_single = sum(function.body is not None for function in definitions) <= 1
    return bool(definitions) and is_single and all("template" not in f.head for f in definitions)
