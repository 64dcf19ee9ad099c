"""`threadIdx` and its kin become queries of the work-item."""

from porter.frontend.nodes import Kind, Node, Sort
from porter.rewrite.passes.ownership import qualifier_of
from porter.rewrite.unit import LIBRARY, Unit
from porter.text.expressions import Span
from porter.text.lexer import is_name

_BEFORE_A_SUM = ("=", "+=", "(", "[", ",", "return")
_AFTER_A_SUM = (";", ")", "]", ",", "+", "-", "<", ">=")
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


def port_indices(unit: Unit) -> None:
    tokens = unit.tokens
    queries = unit.rules.language.index_queries
    for at in unit.sites(queries):
        if at in unit.claimed or not _is_built_in(unit, at):
            continue
        first, item = at - (tokens.before(at) == "::"), unit.form(unit.rules.language.item_form, at)
        one, whole = queries[tokens[at]].split()
        if tokens.after(at) == "." and tokens[at + 2] in ("x", "y", "z") and tokens[at + 3] != "##":
            query, last = _idiom(unit, at) or (one, at + 2)
            text = f"{item}.{query}({'zyx'.index(tokens[at + 2])})"
            nodes = [] if tokens.directive_at(at) else unit.model.expressions(Span(first, last))
            is_index = (tokens.before(first), tokens.after(last)) == ("[", "]") and not nodes
            if not (is_index or (nodes and all(_fits_size_t(unit, node) for node in nodes))):
                text = f"unsigned({text})"
        else:
            text, last = (
                unit.form(unit.rules.language.whole_index_form, at, item=item, query=whole),
                at,
            )
        unit.replace(first, last, text, "work-item query", LIBRARY)
        unit.claimed.update(range(first, last + 1))


def _is_built_in(unit: Unit, at: int) -> bool:
    tokens, model, directive = unit.tokens, unit.model, unit.tokens.directive_at(at)
    if tokens.before(at) in (".", "->") or tokens[at] in unit.context.macros:
        return False
    if referents := model.referents(at):
        return not all(decl.is_projects for decl in referents)
    if qualifier_of(unit, at) or model.is_shadowed(tokens[at], at):
        return False
    if directive:
        return (
            directive.name == "define"
            and "<<<" not in tokens.texts[directive.first : directive.stop]
        )
    may_be_cuda = unit.context.sees_nvcc and not model.knowledge.is_port
    return model.is_on_device(at) or (may_be_cuda and not model.scopes_of(tokens[at]))


def _idiom(unit: Unit, at: int) -> tuple[str, int] | None:
    tokens, axis = unit.tokens, unit.tokens[at + 2]
    for *idiom, _, query in map(str.split, unit.rules.language.index_idioms):
        words = " ".join(f"{w} . {axis}" if is_name(w) else w for w in idiom).split()
        last = at + len(words) - 1
        if tokens.texts[at : last + 1] == words and tokens.before(at) in _BEFORE_A_SUM:
            parts = range(at, last, 4)
            if tokens.after(last) in _AFTER_A_SUM and all(_is_built_in(unit, p) for p in parts):
                return None if _is_macro_argument(unit, at) else (query, last)
    return None


def _is_macro_argument(unit: Unit, at: int) -> bool:
    opener = unit.tokens.brackets.enclosing(at)
    return opener is not None and unit.tokens[opener - 1] in unit.context.macros


def _fits_size_t(unit: Unit, node: Node) -> bool:
    """Whether a size_t here gives the same result as CUDA's 32 bits, so that no cast is needed."""
    user = node.user
    if user is None or user.in_macro:
        return False
    if user.kind is Kind.SUBSCRIPT:
        return user.ref is None and user.operands[0].type.sort in (Sort.POINTER, Sort.ARRAY)
    other = user.operands[-1] if user.kind is Kind.BINARY else node
    is_with_number = other.kind is Kind.LITERAL and other.op == "int" and not other.in_macro
    if is_with_number and user.op in _COMPARISONS:
        return True
    if is_with_number and user.op in ("/", "%", "&", ">>"):
        return _is_cut_down(unit, user.user)
    # Sums and products keep their low 32 bits whatever their width.
    while user and user.kind is Kind.BINARY and user.op in ("+", "-", "*"):
        user = user.user if user.type.sort is Sort.INTEGER and user.type.size == 4 else None
    return _is_cut_down(unit, user)


def _is_cut_down(unit: Unit, user: Node | None) -> bool:
    if user is None or user.kind is not Kind.VARIABLE or user.type.is_reference:
        return False
    is_deduced = "auto" in unit.tokens.texts[(user.parent or user).first : user.at]
    return user.type.sort is Sort.INTEGER and user.type.size == 4 and not is_deduced
