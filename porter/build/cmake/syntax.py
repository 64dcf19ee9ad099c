"""The commands of a CMake file, after cmake-language(7)."""

import re
from dataclasses import dataclass
from functools import cached_property

from porter.build.file import Word

_TOKEN = re.compile(
    r"""(?P<comment>\#\[(?P<a>=*)\[.*?(?:\](?P=a)\]|\Z)|\#[^\n]*)
    |\[(?P<b>=*)\[.*?(?:\](?P=b)\]|\Z)
    |"(?:[^"\\]|\\.)*+"?
    |(?:\$\(\w*\)|[^\s()\#"\\]|\\.)(?:\$\(\w*\)|[^\s()\#"\\]|\\.|"(?:[^"\\\n]|\\.)*+")*+
    |[()]""",
    re.S | re.X,
)
_OPENERS = {"if", "foreach", "while", "function", "macro", "block"}


@dataclass(frozen=True)
class Command:
    name: str  # in lower case
    start: int
    end: int
    arguments: list[Word]  # with their quotes
    depth: int  # how many blocks it is in

    @cached_property
    def values(self) -> list[str]:
        return [unquoted(word).text for word in self.arguments]

    @property
    def assigned(self) -> str:
        """The variable that it sets or adds to, if any."""
        values = self.values
        if self.name in ("list", "string") and values[1:] and values[0] in ("APPEND", "PREPEND"):
            return values[1]
        return values[0] if self.name == "set" and values else ""


def unquoted(word: Word) -> Word:
    if len(word.text) > 1 and word.text[0] == word.text[-1] == '"':
        return Word(word.start + 1, word.end - 1, word.text[1:-1])
    return word


def outermost(commands: list[Command], inner: Command) -> Command:
    """The command that opens the outermost block around another, or else that command."""
    top = (c for c in reversed(commands) if not c.depth and c.start <= inner.start)
    return next((command for command in top if command.name[:3] != "end"), inner)


def parse_cmake(text: str) -> list[Command]:
    commands: list[Command] = []
    name = Word(0, 0, "")
    arguments: list[Word] = []
    brackets = depth = 0
    for token in _TOKEN.finditer(text):
        word = Word(token.start(), token.end(), token[0])
        if token["comment"]:
            continue
        if word.text == "(":
            brackets += 1
        elif word.text != ")":
            if brackets:
                arguments.append(word)
            else:
                name = word
        elif brackets == 1:
            lowered = name.text.lower()
            depth = max(depth - (lowered.removeprefix("end") in _OPENERS - {lowered}), 0)
            commands.append(Command(lowered, name.start, word.end, arguments, depth))
            depth += lowered in _OPENERS
            name, arguments, brackets = Word(word.end, word.end, ""), [], 0
        elif brackets:
            brackets -= 1
    return commands
