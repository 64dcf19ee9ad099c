"""Text to tokens and directives. Any text lexes: what is malformed runs to the end of its line."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict, deque
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import accumulate, chain, count
from typing import NamedTuple

from porter.text.brackets import Brackets
from porter.text.lines import LINE_BREAK

MAX_TOKENS = 4_000_000

_SPLICE = r"\\[ \t]*(?:\r\n?|\n)"
_COMMENT = rf"//(?:[^\\\r\n]++|{_SPLICE}|\\)*+|/\*.*?(?:\*/|\Z)"
_NUMBER = r"\.?[0-9](?:[eEpP][+-]|'?\w|\.)*+"
_TABLE_LENGTH = 40  # a longer list of numbers is data, and far cheaper as one token
_TABLE = rf"(?=[-+0-9A-Za-z.', \t\r\n]{{80}})(?:\s*+,\s*+[-+]?{_NUMBER}){{{_TABLE_LENGTH},}}+"
_GAP = rf"[ \n]*+(?:(?=[!-.0-\[\]-~])|(?:[\s\ufeff\x1a]++|{_COMMENT}|{_SPLICE})*+)"
# The first two choices are short cuts for the commonest tokens.
_TOKEN = re.compile(
    rf"""({_GAP})
    ( [(),;\[\]{{}}]
    | [A-Za-z_][A-Za-z0-9_]*+(?=[\t-!#%&(-\[\]-~])
    | (?:u8|[uUL])?R"([^\s()\\"]{{0,16}})\(.*?(?:\)\3"|\Z)
    | (?:u8|[uUL])?(?:"(?:[^"\\\r\n]++|{_SPLICE}|\\.?)*+"?|'(?:[^'\\\r\n]++|{_SPLICE}|\\.?)*+'?)
    | {_NUMBER}(?:{_TABLE})?+
    | [\w$]++(?:{_SPLICE}[\w$]++)*+
    | <<<|>>>|<<=|>>=|\.\.\.|::|->|\#\#|<<|>>|\+\+|--|&&|\|\||[-+*/%&|^<>=!]=
    | . | \Z )""",
    re.DOTALL | re.VERBOSE,
)
_NOT_A_LINE_BREAK = re.compile(f"{_COMMENT}|{_SPLICE}", re.DOTALL)
_GAP_LINE_BREAK = re.compile(rf"(?:[^\S\r\n]++|{_COMMENT}|{_SPLICE})*+(\r\n?|\n)", re.DOTALL)
_SPLICED_NAME = re.compile(r"\\(?<=\w\\)[ \t]*(?:\r\n?|\n)(?=\w)")
_STRING = re.compile(r'(?:u8|[uUL])?R?"')


class TooManyTokens(Exception):
    """The text is past MAX_TOKENS."""


class Directive(NamedTuple):
    """A preprocessor line: the tokens from `first`, its `#`, up to but not including `stop`."""

    name: str
    first: int
    stop: int


class Lexed(NamedTuple):
    """Tokens in little memory, from which they are made again far faster than from the text."""

    texts: str  # each ends in NUL
    starts: Sequence[int]
    ends: Sequence[int]
    directives: list[tuple[str, int, int]]


class Tokens:
    """A file's tokens as parallel lists. `tokens[i]` is a token's text, or "" past either end."""

    def __init__(self, text: str, lexed: Lexed | None = None) -> None:
        self.text = text
        if lexed:
            self.texts = lexed.texts.split("\0")[:-1]
            self.starts, self.ends = lexed.starts, lexed.ends
            self.directives = list(map(Directive._make, lexed.directives))
        else:
            self.texts, self.starts, self.ends = _split(text)
            self.directives = self._find_directives()
        self._directive_starts = [directive.first for directive in self.directives]
        self._edges = {*self._directive_starts, *(directive.stop for directive in self.directives)}

    def packed(self) -> Lexed | None:
        if "\0" in self.text:
            return None
        directives = [directive[:] for directive in self.directives]
        return Lexed("\0".join([*self.texts, ""]), self.starts, self.ends, directives)

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, index: int) -> str:
        try:
            return self.texts[index] if index >= 0 else ""
        except IndexError:
            return ""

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

    def count(self, wanted: Collection[str]) -> int:
        return sum(len(self._places.get(word, ())) for word in wanted)

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: defaultdict[str, list[int]] = defaultdict(list)
        # A loop that runs in C: places[text].append(index) for each token.
        deque(map(list.append, map(places.__getitem__, self.texts), count()), maxlen=0)
        return dict(places)

    def partner(self, index: int) -> int | None:
        """The bracket that closes or opens the one at `index`."""
        return self.brackets.partners.get(index)

    def directive_at(self, index: int) -> Directive | None:
        at = bisect_right(self._directive_starts, index) - 1
        return self.directives[at] if at >= 0 and index < self.directives[at].stop else None

    def before(self, index: int) -> str:
        """The previous token, or "" if the edge of a directive lies between the two."""
        return "" if index in self._edges else self[index - 1]

    def after(self, index: int) -> str:
        return "" if index + 1 in self._edges else self[index + 1]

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
        return [0, *(found.end() for found in LINE_BREAK.finditer(self.text))]

    def starts_line(self, index: int) -> bool:
        gap = self.text[self.ends[index - 1] if index else 0 : self.starts[index]]
        if "/" in gap or "\\" in gap:
            gap = _NOT_A_LINE_BREAK.sub("", gap)
        return index == 0 or "\n" in gap or "\r" in gap

    def _find_directives(self) -> list[Directive]:
        directives = []
        for first in self.indices({"#"}):
            if self.starts_line(first):
                line_end = LINE_BREAK.search(self.text, self.ends[first])
                stop = bisect_left(self.starts, line_end.start() if line_end else len(self.text))
                while stop < len(self.texts) and not self.starts_line(stop):
                    stop += 1
                directives.append(
                    Directive(self[first + 1] if stop > first + 1 else "", first, stop)
                )
        return directives


def _split(text: str) -> tuple[list[str], Sequence[int], Sequence[int]]:
    """The tokens' texts, starts and ends."""
    # For each match: nothing, the gap, the token and a raw string's delimiter. Then the rest.
    pieces = _TOKEN.split(text, MAX_TOKENS + 1)
    if len(pieces) > 4 * (MAX_TOKENS + 1) and pieces[-3]:
        raise TooManyTokens(f"it has more than the limit of {MAX_TOKENS:,} tokens")
    del pieces[3::4]
    del pieces[::3]
    while pieces and not pieces[-1]:
        del pieces[-2:]
    texts, offsets = pieces[1::2], array("I", accumulate(map(len, pieces)))
    if _SPLICED_NAME.search(text):
        texts = [word if is_string(word) else _SPLICED_NAME.sub("", word) for word in texts]
    return texts, offsets[0::2], offsets[1::2]


def is_name(token: str) -> bool:
    return token.isidentifier() or ("$" in token and token.replace("$", "_").isidentifier())


def is_string(token: str) -> bool:
    return _STRING.match(token) is not None
