"""What Makefiles and shell scripts have in common: words, commands and variables."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from porter.build.file import Word

_REFERENCE = re.compile(
    r"\$+[({]?([A-Za-z_][\w.-]*(?=[:)}])|[A-Za-z_]\w*(?![\w ]*\)))|\$\((?:call|value) +(\w+)"
)
_BLANK = re.compile(r"(?:\s|\\\r?\n)*")
_OPERATOR = re.compile(r"&&|\|\||;;?|\d*[<>]+&?\d?|&>|[|&()`]")
_PIECE = re.compile(r"""\\\r?\n|\\.|\$+[({]|[\w./=,+-]+|.""", re.S)
_CLOSERS = {"(": ")", "{": "}"}


class Kind(Enum):
    ASSIGNMENT = auto()
    COMMAND = auto()
    CONDITION = auto()  # `name` is ifeq, else, endif and so on
    INCLUDE = auto()
    RULE = auto()  # its words are the prerequisites
    OTHER = auto()


@dataclass(slots=True)
class Statement:
    kind: Kind
    start: int
    end: int
    body: Word  # the value, command or argument, without a comment
    name: str = ""
    operator: str = ""
    conditional: bool = False
    target: str = ""  # if the assignment is for that target alone
    rule: "Statement | None" = None  # the rule that a recipe line belongs to


def split_words(span: Word) -> list[Word]:
    """Split at blanks outside quotes and references. Shell operators are words of their own."""
    text, words = span.text, []
    at = _skip_blanks(text, 0)
    while at < len(text):
        operator = _OPERATOR.match(text, at)
        end = operator.end() if operator else _word_end(text, at)
        words.append(part(span, at, end))
        at = _skip_blanks(text, end)
    return words


def part(span: Word, start: int, end: int) -> Word:
    return Word(span.start + start, span.start + end, span.text[start:end])


def _skip_blanks(text: str, at: int) -> int:
    blank = _BLANK.match(text, at)
    return blank.end() if blank else at


def _word_end(text: str, at: int) -> int:
    open_: list[str] = []
    for piece in _PIECE.finditer(text, at):
        token = piece[0]
        if open_ and token == open_[-1]:
            open_.pop()
        elif token[0] == "$" and len(token) > 1:
            open_.append(_CLOSERS[token[-1]])
        elif open_:
            if _CLOSERS.get(token) == open_[-1]:
                open_.append(open_[-1])
        elif token in "\"'" and token in text[piece.end() :]:
            open_.append(token)
        elif (
            token.isspace()
            or token[-1] == "\n"
            or token in ";|&()`"
            or (
                token in "<>"
                and text[at : piece.start()].strip("@-+") != ""
                and text[piece.start() - 1] != "$"
            )
        ):
            return piece.start()
    return len(text)


def split_commands(words: Iterable[Word]) -> list[list[Word]]:
    """Simple commands, without their redirections."""
    commands: list[list[Word]] = [[]]
    skip = False
    for word in words:
        if not _OPERATOR.fullmatch(word.text):
            if not skip:
                commands[-1].append(word)
            skip = False
        elif re.search("[<>]", word.text):
            skip = not re.search(r"&\d", word.text)
        else:
            commands.append([])
    return [command for command in commands if command]


def calls_in(span: Word) -> Iterator[Word]:
    """What the outermost `$(...)` hold."""
    depth = start = 0
    for token in re.finditer(r"\$\(|[()]", span.text):
        if token[0] == ")":
            if depth == 1:
                yield part(span, start, token.start())
            depth = max(depth - 1, 0)
        elif depth:
            depth += 1
        elif token[0] == "$(":
            depth, start = 1, token.end()


def split_arguments(span: Word, most: int) -> list[Word]:
    """Split a Make function's arguments at their outermost commas."""
    arguments: list[Word] = []
    start = depth = 0
    for token in re.finditer(r"[(){},]", span.text):
        depth += (token[0] in "({") - (token[0] in ")}")
        if token[0] == "," and not depth and len(arguments) < most - 1:
            arguments.append(part(span, start, token.start()))
            start = token.end()
    return [*arguments, part(span, start, len(span.text))]


def references(text: str) -> list[str]:
    return [match[1] or match[2] for match in _REFERENCE.finditer(text)]


@dataclass
class Variables:
    """Every value that a variable may be given, with no regard to conditions or order."""

    assignments: defaultdict[str, list[Statement]] = field(
        default_factory=lambda: defaultdict(list)
    )

    def add(self, statements: Iterable[Statement]) -> None:
        for statement in statements:
            if statement.kind is Kind.ASSIGNMENT:
                self.assignments[statement.name].append(statement)

    def of(self, name: str) -> list[Statement]:
        return self.assignments.get(name, [])

    def reached(self, text: str) -> set[str]:
        """The variables whose values may end up in a text."""
        seen: set[str] = set()
        pending = references(text)
        while pending:
            if (name := pending.pop()) not in seen:
                seen.add(name)
                pending += [used for each in self.of(name) for used in references(each.body.text)]
        return seen

    def may_hold(self, text: str, pattern: re.Pattern[str]) -> bool:
        values = (each.body.text for name in self.reached(text) for each in self.of(name))
        return bool(pattern.search(text)) or any(map(pattern.search, values))
