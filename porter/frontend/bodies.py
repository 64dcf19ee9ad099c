"""Finds the function bodies in a header that make no difference to the files that include it."""

from collections.abc import Iterator

from porter.text.declarations import STATEMENT_EDGES
from porter.text.lexer import Tokens

_SHORT = 16  # tokens: such a body costs little, and may be a constant's behind a macro
_CAN_MATTER = frozenset({"template", "auto", "constexpr", "consteval", "="})
_AFTER_PARAMETERS = (")", "const", "noexcept", "override")


def needless_bodies(tokens: Tokens) -> Iterator[tuple[int, int]]:
    """Their braces. A body that holds a directive is not among them."""
    done = -1
    hashes = set(tokens.indices({"#"}))
    for opener in tokens.indices({"{"}):
        closer = tokens.partner(opener)
        if opener < done or closer is None or tokens.directive_at(opener):
            continue
        first = opener
        while tokens[first - 1] not in STATEMENT_EDGES:
            first -= 1
        if not _CAN_MATTER.isdisjoint(tokens.texts[first:opener]):
            done = closer
        elif tokens[opener - 1] in _AFTER_PARAMETERS and _is_function(tokens, first, opener):
            done = closer
            if closer - opener > _SHORT and hashes.isdisjoint(range(opener, closer)):
                yield opener, closer


def _is_function(tokens: Tokens, first: int, opener: int) -> bool:
    """Unlike `struct __align__(8) {`, or a macro's `BEGIN_CLASS(name) {`."""
    head = tokens.texts[first:opener]
    is_type = not {"struct", "class", "union", "enum", "namespace"}.isdisjoint(head)
    name = tokens[(tokens.partner(opener - 1) or first) - 1]
    return not is_type and not name.isupper()
