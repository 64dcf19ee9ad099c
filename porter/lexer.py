"""Text to tokens and directives. Any text lexes: what is malformed runs to the end of its line."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property
from itertools import accumulate, chain
from typing import NamedTuple

from porter.syntax.brackets import Brackets

_SPLICE = r"\\[ \t]*(?:\r\n?|\n)"
_COMMENT = rf"//(?:[^\\\r\n]++|{_SPLICE}|\\)*+|/\*.*?(?:\*/|\Z)"
_NUMBER = r"\.?[0-9](?:[eEpP][+-]|'?\w|\.)*+"
_TABLE_LENGTH = 40  # a longer list of numbers is data, and far cheaper as one token
_TOKEN = re.compile(
    rf"""((?:[\s\ufeff\x1a]++|{_COMMENT}|{_SPLICE})*+)
    ( [(),;\[\]{{}}]
    | (?:u8|[uUL])?R"([^\s()\\"]{{0,16}})\(.*?(?:\)\3"|\Z)
    | (?:u8|[uUL])?(?:"(?:[^"\\\r\n]++|{_SPLICE}|\\.?)*+"?|'(?:[^'\\\r\n]++|{_SPLICE}|\\.?)*+'?)
    | {_NUMBER}(?:(?:\s*+,\s*+[-+]?{_NUMBER}){{{_TABLE_LENGTH},}}+)?+
    | [\w$]++(?:{_SPLICE}[\w$]++)*+
    | <<<|>>>|<<=|>>=|\.\.\.|::|->|\#\#|<<|>>|\+\+|--|&&|\|\||[-+*/%&|^<>=!]=
    | . | \Z )""",
    re.DOTALL | re.VERBOSE,
)
_NOT_A_LINE_BREAK = re.compile(f"{_COMMENT}|{_SPLICE}", re.DOTALL)
_GAP_LINE_BREAK = re.compile(rf"(?:[^\S\r\n]++|{_COMMENT}|{_SPLICE})*+(\r\n?|\n)", re.DOTALL)
_SPLICED_NAME = re.compile(r"\\(?<=\w\\)[ \t]*(?:\r\n?|\n)(?=\w)")
_LINE_BREAK = re.compile(r"\r\n?|\n")
_STRING = re.compile(r'(?:u8|[uUL])?R?"')


class Directive(NamedTuple):
    """A preprocessor line: the tokens from `first`, its `#`, up to but not including `stop`."""

    name: str
    first: int
    stop: int


class Tokens:
    """A file's tokens as parallel lists. `tokens[i]` is a token's text, or "" past either end."""

    def __init__(self, text: str) -> None:
        self.text = text
        found = _TOKEN.findall(text)
        while found and not found[-1][1]:
            found.pop()
        self._gaps: list[str] = [item[0] for item in found]
        self.texts: list[str] = [item[1] for item in found]
        pieces = chain.from_iterable(zip(self._gaps, self.texts, strict=True))
        offsets = list(accumulate(map(len, pieces)))
        self.starts: list[int] = offsets[0::2]
        self.ends: list[int] = offsets[1::2]
        if _SPLICED_NAME.search(text):
            self.texts = [t if is_string(t) else _SPLICED_NAME.sub("", t) for t in self.texts]
        self.directives = self._find_directives()
        self._directive_starts = [directive.first for directive in self.directives]

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, index: int) -> str:
        return self.texts[index] if 0 <= index < len(self.texts) else ""

    @cached_property
    def distinct(self) -> frozenset[str]:
        return frozenset(self._places)

    @cached_property
    def brackets(self) -> Brackets:
        return Brackets(self.texts, self.indices("()[]{}"), self.directives)

    def indices(self, wanted: Collection[str]) -> list[int]:
        """Where the wanted tokens are, in order."""
        return sorted(
            chain.from_iterable(self._places[word] for word in self._places.keys() & wanted)
        )

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for index, text in enumerate(self.texts):
            places[text].append(index)
        return dict(places)

    def partner(self, index: int) -> int | None:
        """The bracket that closes or opens the one at `index`."""
        return self.brackets.partners.get(index)

    def directive_at(self, index: int) -> Directive | None:
        at = bisect_right(self._directive_starts, index) - 1
        return self.directives[at] if at >= 0 and index < self.directives[at].stop else None

    def before(self, index: int) -> str:
        """The previous token, or "" if the edge of a directive lies between the two."""
        return self[index - 1] if self.directive_at(index - 1) is self.directive_at(index) else ""

    def after(self, index: int) -> str:
        return self[index + 1] if self.directive_at(index + 1) is self.directive_at(index) else ""

    def at_offset(self, offset: int) -> int:
        """The token that holds an offset, or the one before it."""
        return max(bisect_right(self.starts, offset) - 1, 0)

    def source(self, first: int, last: int) -> str:
        return self.text[self.starts[first] : self.ends[last]]

    def next_line(self, index: int) -> int:
        """The offset of the line after the one that token `index` ends, or the end of the text."""
        found = _GAP_LINE_BREAK.match(self.text, self.ends[index])
        return found.end() if found else len(self.text)

    def position(self, offset: int) -> tuple[int, int]:
        """Line and column, both from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in _LINE_BREAK.finditer(self.text))]

    def starts_line(self, index: int) -> bool:
        gap = self._gaps[index]
        if "/" in gap or "\\" in gap:
            gap = _NOT_A_LINE_BREAK.sub("", gap)
        return index == 0 or "\n" in gap or "\r" in gap

    def _find_directives(self) -> list[Directive]:
        directives = []
        for first in self.indices({"#"}):
            if self.starts_line(first):
                stop = first + 1
                while stop < len(self.texts) and not self.starts_line(stop):
                    stop += 1
                directives.append(
                    Directive(self[first + 1] if stop > first + 1 else "", first, stop)
                )
        return directives


def is_name(token: str) -> bool:
    return token.isidentifier() or ("$" in token and token.replace("$", "_").isidentifier())


def is_string(token: str) -> bool:
    return _STRING.match(token) is not None
