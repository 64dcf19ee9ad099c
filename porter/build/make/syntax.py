"""A Makefile's statements. Nothing is evaluated."""

import re
from collections.abc import Iterator

from porter.build.file import Word
from porter.build.shell.script import Kind, Statement, part

_LINE = re.compile(r"(?:[^\\\r\n]+|\\\r?\n|\\[^\r\n]?)+")
_COMMENT = re.compile(r"(?<![\\$])#")
_PREFIXES = r"\s*(?:(?:override|export|private)\s+)*"
_ASSIGNMENT = re.compile(_PREFIXES + r"((?:[\w.@/-]|\$[({][^(){}]*[)}])++)\s*(:{0,3}=|[?+!]=)")
_DIRECTIVE = re.compile(
    _PREFIXES + r"(ifn?eq|ifn?def|else|endif|define|endef|[-s]?include)(?![\w.-])"
)
_CONDITIONS = {"ifeq", "ifneq", "ifdef", "ifndef", "else", "endif"}


def parse_make(text: str) -> list[Statement]:
    return list(_statements(text))


def _statements(text: str) -> Iterator[Statement]:
    depth, defining = 0, ""
    rule: Statement | None = None
    for match in _LINE.finditer(text):
        whole = Word(match.start(), match.end(), match[0])
        is_recipe = whole.text.startswith("\t") and rule is not None and not defining
        line = _without_comment(whole, is_recipe)
        if not line.text.strip():
            continue
        assignment = None if is_recipe else _ASSIGNMENT.match(line.text)
        directive = None if is_recipe or assignment else _DIRECTIVE.match(line.text)
        found = Statement(Kind.OTHER, whole.start, whole.end, line, conditional=depth > 0)
        if is_recipe:
            found.kind, found.rule = Kind.COMMAND, rule
        elif directive:
            found.name, found.body = directive[1], _after(line, directive.end())
            if found.name in _CONDITIONS:
                found.kind = Kind.CONDITION
                depth = max(depth + found.name.startswith("if") - (found.name == "endif"), 0)
            elif found.name.endswith("include"):
                found.kind = Kind.INCLUDE
            else:
                defining = "".join(found.body.text.split()[:1]) if found.name == "define" else ""
        elif assignment:
            _assign(found, line, assignment)
            found.conditional |= bool(defining)
            rule = rule if defining else None
        elif defining:  # a canned recipe, or a template of rules
            found.kind = Kind.COMMAND
        elif colon := _outside_references(line.text, ":"):
            rest = part(line, colon + line.text.startswith(":", colon), len(line.text))
            if assignment := _ASSIGNMENT.match(rest.text):  # for one target only
                _assign(found, rest, assignment)
                found.conditional, found.target = True, line.text[: colon - 1]
            else:
                rule = found
                semicolon = _outside_references(rest.text, ";")
                found.kind, found.name = Kind.RULE, line.text[: colon - 1].strip()
                found.body = part(rest, 0, semicolon - 1) if semicolon else rest
                if semicolon:
                    yield found
                    recipe = _after(rest, semicolon)
                    found = Statement(Kind.COMMAND, recipe.start, whole.end, recipe, rule=rule)
        yield found


def _assign(statement: Statement, line: Word, assignment: re.Match[str]) -> None:
    statement.kind, statement.body = Kind.ASSIGNMENT, _after(line, assignment.end())
    statement.name, statement.operator = assignment[1], assignment[2]


def _after(line: Word, at: int) -> Word:
    rest = line.text[at:]
    start = at + len(rest) - len(rest.lstrip())
    return part(line, start, start + len(rest.strip()))


def _without_comment(line: Word, is_recipe: bool) -> Word:
    comment = re.search(r"(?<![^\s@])#", line.text) if is_recipe else _COMMENT.search(line.text)
    before = line.text[: comment.start()] if comment else line.text
    in_quotes = is_recipe and (before.count('"') % 2 or before.count("'") % 2)
    in_call = before.count("$(") > before.count(")")
    return line if in_quotes or in_call else part(line, 0, len(before))


def _outside_references(text: str, character: str) -> int:
    """The offset after the first such character outside `$(...)`, or 0."""
    depth = 0
    for token in re.finditer(rf"[(){{}}{character}]", text):
        depth += (token[0] in "({") - (token[0] in ")}")
        if token[0] == character and not depth:
            return token.end()
    return 0
