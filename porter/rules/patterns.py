"""The `patterns` of rule files: expressions with captures, which match the AST."""

from collections.abc import Iterator

from porter.host.documents import Node
from porter.rules.calls import CAPTURE, capture_name, check_template
from porter.rules.language import KEYS
from porter.rules.model import Effects, Pattern, PatternRule, Place
from porter.text.lexer import Tokens
from porter.text.syntax import NoExpression, Shape, Syntax, read_expression

PATTERN_KEYS = {"match", "where", "names", "in", "to", "any_type", "message"}


class BadPattern(Exception):
    """The message says what is wrong with it."""


def parse_pattern(text: str) -> Pattern:
    tokens = Tokens(text)
    try:
        syntax = read_expression(tokens, 0, len(tokens))
    except NoExpression:
        syntax = None
    if syntax is None or syntax.span.last != len(tokens) - 1:
        raise BadPattern("must be one C++ expression, such as $pool.reserve($n)")
    pattern = _pattern(tokens, syntax)
    if pattern.capture:
        raise BadPattern("must be more than a capture")
    names = [name for name, _ in captures_of(pattern)]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise BadPattern(f"captures ${twice} twice")
    last = [
        part.parts[-1] for part in pattern.walk() if part.shape is Shape.CALL and part.parts[1:]
    ]
    if any(part.takes_rest and not any(part is each for each in last) for part in pattern.walk()):
        raise BadPattern("may have $name... only as the last argument")
    return pattern


def captures_of(pattern: Pattern) -> Iterator[tuple[str, bool]]:
    """Each name, and whether it stands for a type."""
    for part in pattern.walk():
        if part.text.startswith("$"):
            yield capture_name(part.text), False
        yield from ((capture_name(each), True) for each in part.types if each.startswith("$"))


def read_patterns(node: Node, effects: Effects) -> Iterator[PatternRule]:
    """One rule for each text of `match`."""
    where, names = (_conditions(node[key]) for key in ("where", "names"))
    if not set(node["in"].texts()) <= set(Place):
        node["in"].fail(f"'in' must be one or more of {', '.join(Place)}")
    places = frozenset(map(Place, node["in"].texts() or Place))
    for match in node["match"].texts():
        try:
            pattern = parse_pattern(match)
        except BadPattern as error:
            node["match"].fail(f"'match' {error}")
        captures = dict(captures_of(pattern))
        for key in ("where", "names"):
            for capture in node[key].mapping().keys() - captures.keys():
                node[key][capture].fail(f"${capture} is not captured by 'match'")
        check_template(
            node["to"], captures, [name for name, is_type in captures.items() if is_type]
        )
        to, any_type = node["to"].text() or None, node["any_type"].flag()
        message = node["message"].text()
        yield PatternRule(match, pattern, where, names, places, to, any_type, message, effects)


def _conditions(section: Node) -> dict[str, tuple[str, ...]]:
    for _, entry in section.items():
        for name in (text[1:] for text in entry.texts() if text.startswith("@")):
            if name not in KEYS:
                entry.fail(f"'language' has no list {name!r}")
    return {capture: tuple(entry.texts()) for capture, entry in section.items()}


def _pattern(tokens: Tokens, syntax: Syntax) -> Pattern:
    if syntax.shape is Shape.PAREN:
        return _pattern(tokens, syntax.parts[0])
    types = tuple(" ".join(tokens.texts[first : last + 1]) for first, last in syntax.types)
    if any("$" in text and not CAPTURE.fullmatch(text) for text in (syntax.text, *types)):
        raise BadPattern("may have a capture only for a whole expression, type or member")
    parts = tuple(_pattern(tokens, part) for part in syntax.parts)
    return Pattern(syntax.shape, syntax.text, parts, types)
