"""Where a statement's text starts and ends, for an edit that goes around it."""

from porter.frontend.nodes import Node
from porter.text.lexer import Tokens


def start_of(tokens: Tokens, statement: Node) -> int:
    """With the pragmas that stand before it."""
    at = statement.first
    while (directive := tokens.directive_at(at - 1)) and directive.name == "pragma":
        at = directive.first
    return at


def end_of(tokens: Tokens, statement: Node) -> int:
    """With its semicolon."""
    last = statement.last
    return last + (tokens[last] != ";" and tokens[last + 1] == ";")
