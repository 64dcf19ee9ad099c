"""The `<<<` and `>>>` of a launch, which may have spaces in them."""

from porter.text.expressions import Span
from porter.text.lexer import Tokens


def run_of_three(tokens: Tokens, first: int, mark: str) -> int | None:
    """The last of the tokens from `first` that together are three of the mark."""
    count, at = 0, first
    while count < 3 and tokens[at] and not tokens[at].strip(mark):
        count += len(tokens[at])
        at += 1
    return at - 1 if count == 3 else None


def closing_run(tokens: Tokens, at: int) -> Span | None:
    directive = tokens.directive_at(at)
    stop = directive.stop if directive else len(tokens)
    while at < stop and tokens[at] not in (";", ")", "}"):
        last = run_of_three(tokens, at, ">")
        if last is not None and not tokens.after(last).startswith(">"):
            return Span(at, last)
        at = ((tokens[at] in ("(", "[", "{") and tokens.partner(at)) or at) + 1
    return None
