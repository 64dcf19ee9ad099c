"""The `match` and `to` of a call rule, checked."""

import re
from collections.abc import Collection

from porter.host.documents import Node
from porter.rules.model import CallRule, Effects
from porter.text.expressions import arguments
from porter.text.lexer import Tokens, is_name

CAPTURE = re.compile(r"(\$\w+(?:\.\.\.)?)")


def read_call(node: Node, effects: Effects) -> CallRule:
    match, to = node["match"].text(), node["to"].text() or None
    tokens = Tokens(match)
    opener = tokens.texts.index("(") if "(" in tokens.texts else 0
    name = "".join(tokens.texts[:opener])
    spans = arguments(tokens, opener) if tokens.partner(opener) == len(tokens) - 1 else None
    if spans is None or not all(map(is_name, name.split("::"))):
        node["match"].fail("'match' must look like name($a, $b)")

    patterns: list[tuple[str, ...]] = []
    captures: set[str] = set()
    for span in spans:
        words = tuple(tokens.texts[span.first : span.last + 1])
        text = "".join(words)
        if CAPTURE.fullmatch(text):
            if capture_name(text) in captures:
                node["match"].fail(f"{text} is captured twice")
            if text.endswith("...") and span is not spans[-1]:
                node["match"].fail(f"{text} must be the last argument")
            captures.add(capture_name(text))
            words = (text,)
        elif "$" in text or not text:
            node["match"].fail("an argument of 'match' must be one capture or literal text")
        patterns.append(words)

    check_template(node["to"], captures)
    where = {}
    for capture, types in node["where"].items():
        if capture not in captures:
            types.fail(f"${capture} is not captured by 'match'")
        where[capture] = tuple(types.texts())
    unused_result = bool(node["result"].text(["unused"]))
    return CallRule(name, tuple(patterns), where, to, effects, match, unused_result)


def capture_name(capture: str) -> str:
    return capture.strip("$.")


def check_template(to: Node, captures: Collection[str], types: Collection[str] = ()) -> None:
    used = [capture_name(capture) for capture in CAPTURE.findall(to.text())]
    for capture in used:
        if capture not in captures:
            to.fail(f"${capture} is not captured by 'match'")
        if used.count(capture) > 1 and capture not in types:
            to.fail(f"${capture} is used twice, which would evaluate it twice")
    if Tokens(to.text()).brackets.unmatched:
        to.fail("the brackets of 'to' do not balance")
