"""`threadIdx` and its kin become queries of the work-item."""

from porter.model.edits import EditKind
from porter.rewrite.passes.ownership import qualifier_of
from porter.rewrite.sycl.code import LIBRARY, Code, code_of
from porter.rewrite.unit import Unit
from porter.text.lexer import Tokens, is_name

_BEFORE_A_SUM = ("=", "+=", "(", "[", ",", "return")
_AFTER_A_SUM = (";", ")", "]", ",", "+", "-", "<", ">=")
_NARROW_TYPES = ("int", "unsigned", "uint", "int32_t", "uint32_t")
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


def port_indices(unit: Unit) -> None:
    code, tokens = code_of(unit), unit.tokens
    queries = _queries(unit)
    for at in unit.sites(queries):
        if at in unit.claimed or not _is_built_in(code, at):
            continue
        first, item = at - (tokens.before(at) == "::"), code.form("item_form", at)
        one, whole = queries[tokens[at]]
        if tokens.after(at) == "." and tokens[at + 2] in ("x", "y", "z") and tokens[at + 3] != "##":
            query, last = _idiom(code, at) or (one, at + 2)
            text = f"{item}.{query}({'zyx'.index(tokens[at + 2])})"
            if not _is_width_irrelevant(unit, first, last):
                text = f"unsigned({text})"
        else:
            text, last = code.form("whole_index_form", at, item=item, query=whole), at
        unit.replace(first, last, text, "work-item query", LIBRARY, EditKind.RENAME)
        unit.claimed.update(range(first, last + 1))


def _queries(unit: Unit) -> dict[str, list[str]]:
    return {name: rest for name, *rest in map(str.split, unit.rules.language["index_queries"])}


def _is_built_in(code: Code, at: int) -> bool:
    unit, tokens = code.unit, code.tokens
    directive, function = tokens.directive_at(at), code.function_at(at)
    if tokens.before(at) in (".", "->") or qualifier_of(unit, at):
        return False
    if code.local_declaration(at) is not None or tokens[at] in unit.context.macros:
        return False
    if directive:
        words = tokens.texts[directive.first : directive.stop]
        is_host = "<<<" in words and not code.is_device_code(at)
        return directive.name == "define" and not is_host
    if function and code.is_member(tokens[at], function):
        return False
    if code.is_device_code(at):
        return True
    is_prototype = function is not None and function.body is None
    return unit.context.sees_nvcc and not is_prototype and not code.is_variable(tokens[at])


def _idiom(code: Code, at: int) -> tuple[str, int] | None:
    tokens, axis = code.tokens, code.tokens[at + 2]
    for *idiom, _, query in map(str.split, code.unit.rules.language["index_idioms"]):
        words = " ".join(f"{w} . {axis}" if is_name(w) else w for w in idiom).split()
        last = at + len(words) - 1
        if tokens.texts[at : last + 1] == words and tokens.before(at) in _BEFORE_A_SUM:
            parts = range(at, last, 4)
            if tokens.after(last) in _AFTER_A_SUM and all(_is_built_in(code, p) for p in parts):
                return None if _is_macro_argument(code.unit, at) else (query, last)
    return None


def _is_macro_argument(unit: Unit, at: int) -> bool:
    opener = unit.tokens.brackets.enclosing(at)
    return opener is not None and unit.tokens[opener - 1] in unit.context.macros


def _is_width_irrelevant(unit: Unit, first: int, last: int) -> bool:
    """Whether a size_t here gives the same result as CUDA's 32 bits, so that no cast is needed."""
    tokens = unit.tokens
    before, after = tokens.before(first), tokens.after(last)
    if before == "[" and after == "]":
        return True
    if tokens[last + 2].isdigit() and tokens[last + 3] in (")", "&&", "||", ";", ","):
        is_whole = before in ("(", "&&", "||") and not _is_macro_argument(unit, first)
        if is_whole and after in _COMPARISONS:
            return True
        if before == "=" and after in ("/", "%", "&", ">>"):
            return _declares_narrow(tokens, first - 1)
    start = first
    while _is_ring_arithmetic(tokens, start - 1):
        start -= 1
    end = last
    while _is_ring_arithmetic(tokens, end + 1):
        end += 1
    is_plain = unit.context.macros.keys().isdisjoint(
        word for word in tokens.texts[start : end + 1] if not _is_number_macro(unit, word)
    )
    return is_plain and tokens.after(end) == ";" and _declares_narrow(tokens, start - 1)


def _is_number_macro(unit: Unit, word: str) -> bool:
    macro = unit.context.macros.get(word)
    return macro is not None and len(macro.body) == 1 and macro.body[0].isdigit()


def _is_ring_arithmetic(tokens: Tokens, at: int) -> bool:
    """Sums and products keep their low 32 bits whatever their width."""
    word = tokens[at]
    if is_name(word):
        return tokens[at + 1] != "("
    return word in ("+", "-", "*", "(", ")", ".") or word.isdigit()


def _declares_narrow(tokens: Tokens, equals: int) -> bool:
    is_narrow = tokens[equals - 2] in _NARROW_TYPES
    return tokens[equals] == "=" and is_narrow and "long" not in tokens.texts[equals - 4 : equals]
