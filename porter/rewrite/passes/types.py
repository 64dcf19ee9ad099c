"""The type of some tokens, for rules that depend on it."""

from collections.abc import Collection

from porter.frontend.types import NULL_POINTER, fits
from porter.rewrite.unit import Unit
from porter.text.expressions import Span

_NULL = (["0"], ["NULL"], ["nullptr"])


def has_type(unit: Unit, span: Span, wanted: Collection[str]) -> bool | None:
    """Whether an expression has one of the types or kinds of type, wherever it is compiled.

    None if that is not known, or differs between the uses of its template or macro.
    """
    words = unit.tokens.texts[span.first : span.last + 1]
    if NULL_POINTER in wanted:
        nodes = unit.model.expressions(span)
        if words in _NULL or (nodes and all(node.is_null for node in nodes)):
            return True
        if len(wanted) == 1:
            return False
    verdicts = {fits(type_, wanted) for type_ in unit.model.types(span)}
    if not verdicts and len(words) == 1 and words[0].isdigit():
        return not {"int", "integer"}.isdisjoint(wanted)
    return verdicts.pop() if len(verdicts) == 1 else None
