"""Makes a launch's arguments be evaluated on the host, as CUDA does, and not in its lambda."""

from collections.abc import Sequence

from porter.frontend.nodes import Kind, Node, Scope, Sort, Trait
from porter.rewrite.passes.argument_order import dependent_arguments
from porter.rewrite.unit import Unit
from porter.text.expressions import Span, is_primary
from porter.text.lexer import is_name

_CONSTANT_WORDS = frozenset(
    "NULL nullptr true false sizeof const unsigned signed char short int long float double size_t "
    "void bool".split()
)
_SCALARS = (Sort.INTEGER, Sort.POINTER)


def capture_arguments(
    unit: Unit, kernel: Span, spans: list[Span], launches: list[Node]
) -> tuple[list[str], list[str]]:
    """The lambda's init-captures, and what it passes for each argument."""
    captures, passed, tokens = [], list[str](), unit.tokens
    launches = [launch for launch in launches if len(launch.arguments) == len(spans)]
    for position, span in enumerate(spans):
        text, words = unit.ported(*span), tokens.texts[span.first : span.last + 1]
        nodes = [launch.arguments[position] for launch in launches]
        in_macro = tokens.directive_at(span.first) is not None
        if _is_constant(unit, words, set()):
            passed.append(text)
            continue
        is_reference = any(each.ref and position in each.ref.references for each in launches)
        if is_reference:  # the kernel reads the object when it runs, not a copy
            text = f"&{text}" if is_primary(words) else f"&({text})"
        elif words[0] == "{" or any(node.via and node.type.sort is Sort.RECORD for node in nodes):
            text = _converted(unit, kernel, position, text, launches)
        elif nodes and all(_stays(unit, node, in_macro) for node in nodes):
            passed.append(text)
            continue
        name = unit.unused_name(_capture_name(position, [] if in_macro else words, launches))
        while {name, f"*{name}"} & set(passed):
            name = unit.unused_name(f"{name}{position}")
        captures.append(f"{name} = {text}")
        passed.append("*" * is_reference + name)
    if any(dependent_arguments(launch, unit.rules.language)[0] for launch in launches):
        captures.reverse()  # the order in which GCC computed them
    return captures, passed


def _capture_name(position: int, words: list[str], launches: list[Node]) -> str:
    """After the kernel's parameter. The underscore keeps it apart from the headers' macros."""
    declared = (each.ref.parameter_names[position:][:1] for each in launches if each.ref)
    names = {name for one in declared for name in one if name}
    if len(names) == 1:
        return f"{names.pop().strip('_')}_"
    return f"{words[-1]}_" if words and _is_path(words) else f"arg{position}"


def hides_commas(unit: Unit, span: Span) -> bool:
    """Whether a macro or a parameter pack may make more than one expression of the tokens."""
    tokens, at = unit.tokens, span.first
    while at <= span.last:
        if tokens[at] in ("...", "__VA_OPT__", "#") or _is_list(unit, at):
            return True
        at = ((tokens[at] in ("(", "[", "{") and tokens.partner(at)) or at) + 1
    return False


def _is_list(unit: Unit, at: int) -> bool:
    word, directive = unit.tokens[at], unit.tokens.directive_at(at)
    around = directive and unit.context.macros.get(unit.tokens[directive.first + 2])
    if around and around.variadic and word in (around.parameters or ())[-1:]:
        return True
    return word == "__VA_ARGS__" or _expands_to_list(unit, word, set())


def _expands_to_list(unit: Unit, name: str, seen: set[str]) -> bool:
    if name in seen or name not in unit.context.macros:
        return False
    seen.add(name)
    for macro in unit.context.definitions[name]:
        depth = 0
        for word in macro.body or [","]:
            depth += (word in ("(", "[", "{")) - (word in (")", "]", "}"))
            if not depth and (word in (",", "__VA_ARGS__") or _expands_to_list(unit, word, seen)):
                return True
    return False


def _is_constant(unit: Unit, words: Sequence[str], seen: set[str]) -> bool:
    """Such an argument stays in the call, where `0` and `NULL` can still be pointers."""
    for word in words:
        if is_name(word) and word not in _CONSTANT_WORDS:
            macros = unit.context.definitions.get(word) if word not in seen else []
            if not macros or not all(_is_constant(unit, m.body, seen | {word}) for m in macros):
                return False
    return True


def _stays(unit: Unit, node: Node, in_macro: bool) -> bool:
    """Whether it is a local, a pointer's cast, or arithmetic on local integers and pointers."""
    if node.kind is Kind.NAME:
        # What a macro is given may be something else at its next use.
        is_own = not in_macro or (node.ref is not None and node.ref.at < 0 <= node.at)
        return is_own and node.in_macro == in_macro and _is_automatic(unit, node)
    return not in_macro and _is_plain(unit, node)


def _is_plain(unit: Unit, node: Node) -> bool:
    if node.in_macro or node.type.sort not in _SCALARS:
        return False
    if node.kind is Kind.NAME:
        return _is_automatic(unit, node)
    is_sum = node.kind is Kind.BINARY and node.op in ("+", "-", "*", "/")
    is_cast = node.kind is Kind.CAST and node.type.sort is Sort.POINTER
    is_harmless = is_sum or is_cast or node.kind in (Kind.PAREN, Kind.LITERAL)
    return is_harmless and all(_is_plain(unit, operand) for operand in node.operands)


def _is_path(words: list[str]) -> bool:
    is_chain = all(is_name(word) or word in (".", "->", "::") for word in words)
    return is_chain and not words[-1].endswith("_")


def _is_automatic(unit: Unit, name: Node) -> bool:
    """Whether `[=]` copies a local variable, and the copy is as good as its value."""
    decl = name.ref
    if decl is None or decl.scope is not Scope.LOCAL or decl.has(Trait.STATIC | Trait.EXTERN):
        return False
    if decl.kind is not Kind.VARIABLE:
        return decl.kind is Kind.PARAMETER
    holders = (declaration.parent for declaration in unit.model.named(decl.at))
    is_binding = any(holder and holder.kind is Kind.BINDINGS for holder in holders)
    return decl.type.sort is not Sort.ARRAY and not is_binding


def _converted(unit: Unit, kernel: Span, position: int, text: str, launches: list[Node]) -> str:
    """An owner, such as a buffer that converts itself to a pointer, does that on the host."""
    if not any(launch.ref is None or launch.ref.instance for launch in launches):
        values = {"kernel": unit.ported(*kernel), "position": position, "value": text}
        return unit.form(unit.rules.language.argument_form, kernel.first, **values)
    types = {launch.arguments[position].converted for launch in launches}
    names = {each.canonical for each in types if each.is_known}
    if len(names) == 1 and not unit.rules.cuda_names(
        (name := names.pop()).replace("*", " ").split()
    ):
        return name + text if text.startswith("{") else f"static_cast<{name}>({text})"
    message = "a kernel's argument converts itself, and must do so on the host: cast it"
    unit.flag_language("sycl-argument", kernel.first, message)
    return text
