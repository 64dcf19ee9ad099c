"""A shell script's assignments and commands."""

import re
from collections.abc import Iterator

from porter.build.file import Word
from porter.build.shell.script import Kind, Statement, part, split_words

_TOKEN = re.compile(
    r"""\\.|'[^']*'|"(?:[^"\\]|\\.)*+"|(?<![^\s;])\#[^\n]*|(?<!<)<<-?\s*["']?([A-Za-z_]\w*)["']?|=\(|[)\n;]""",
    re.S,
)
_ASSIGNMENT = re.compile(r"\s*(?:(?:export|local|readonly|declare(?: -\w+)?)\s+)?(\w+)(\+?=)")
_OPENER = re.compile(r"\s*(?:if|case|for|while|until)\b")
_CLOSER = re.compile(r"\s*(?:fi|esac|done)\b")


def parse_shell(text: str) -> list[Statement]:
    statements, depth = [], 0
    for line in _lines(text):
        depth = max(depth + bool(_OPENER.match(line.text)) - bool(_CLOSER.match(line.text)), 0)
        found = Statement(Kind.COMMAND, line.start, line.end, line, conditional=depth > 0)
        if assignment := _ASSIGNMENT.match(line.text):
            value = part(line, assignment.end(), len(line.text.rstrip()))
            enclosed = re.fullmatch(r"""\(.*\)|"[^"]*"|'[^']*'|`[^`]*`""", value.text, re.S)
            if enclosed or len(split_words(value)) <= 1:
                found.kind, found.name, found.operator = Kind.ASSIGNMENT, *assignment.group(1, 2)
                found.body = part(value, 1, len(value.text) - 1) if enclosed else value
        statements.append(found)
    return statements


def _lines(text: str) -> Iterator[Word]:
    """Statements, without comments and here-documents."""
    start = at = 0
    in_array, here = False, ""
    while token := _TOKEN.search(text, at):
        at, here = token.end(), token[1] or here
        in_array = token[0] == "=(" or (in_array and token[0] != ")")
        if token[0][0] in "\n;#" and not in_array:
            if text[start : token.start()].strip():
                yield Word(start, token.start(), text[start : token.start()])
            if here and token[0] == "\n":
                last = re.compile(rf"^\s*{here}\r?$", re.M).search(text, at)
                at, here = last.end() if last else len(text), ""
            start = at
    if text[start:].strip():
        yield Word(start, len(text), text[start:])
