"""Code that stands in the string literals of another file, and edits to it in that file's terms."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

Range = tuple[int, int]
Speller = Callable[[str, int, int], str]
"""How a literal spells a text, in place of a range of its file."""

_WORD = re.compile(r"\w+|\W")


class Unfollowable(Exception):
    """The message says what stands in the way."""


@dataclass(frozen=True)
class Piece:
    """Part of a literal, with the range of its file that each character comes from."""

    text: str
    at: int
    ranges: Sequence[Range] = ()
    spell: Speller | None = None  # None for text that is in no literal
    hole: str = ""  # the expression whose value is not known, if this stands for one
    file: str = ""

    def place(self, index: int) -> int:
        if index < len(self.ranges):
            return self.ranges[index][0]
        return self.ranges[-1][1] if self.ranges else self.at

    def part(self, start: int, end: int) -> "Piece":
        ranges = self.ranges[start:end]
        return replace(self, text=self.text[start:end], at=self.place(start), ranges=ranges)

    def undoubled(self, characters: str) -> "Piece":
        """As a format reads it, in which each of the characters is written twice."""
        doubled = "|".join(re.escape(each * 2) for each in characters)
        units = [found.span() for found in re.finditer(f"(?s){doubled}|.", self.text)]
        twice, inner = str.maketrans({each: each * 2 for each in characters}), self.spell
        if inner is None:
            return self
        return replace(
            self,
            text="".join(self.text[start] for start, _ in units),
            ranges=[(self.ranges[start][0], self.ranges[end - 1][1]) for start, end in units],
            spell=lambda text, start, end: inner(text.translate(twice), start, end),
        )


def text_of(pieces: Sequence[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def with_starts(pieces: Sequence[Piece]) -> Iterator[tuple[int, Piece]]:
    start = 0
    for piece in pieces:
        yield start, piece
        start += len(piece.text)


def between(pieces: Sequence[Piece], start: int, end: int) -> list[Piece]:
    """With an empty part of each literal that only touches the range."""
    return [
        piece.part(max(start - first, 0), end - first) if piece.spell else piece
        for first, piece in with_starts(pieces)
        if (
            first <= end and start <= first + len(piece.text)
            if piece.spell
            else first < end and start < first + len(piece.text)
        )
    ]


def in_literals(
    pieces: Sequence[Piece], start: int, end: int, text: str
) -> Iterator[tuple[Piece, str]]:
    """An edit of the joined text, as parts of literals and what each becomes."""
    for first, last, new in _narrowed(pieces, start, end, text):
        touched = between(pieces, first, last)
        holes = (piece.text for piece in pieces if piece.hole)
        if not touched or not all(p.spell for p in touched) or any(h in new for h in holes):
            raise Unfollowable("its port would have to change or repeat a value that is filled in")
        changed = [piece for piece in touched if piece.text] or touched[:1]
        yield changed[0], new
        yield from ((piece, "") for piece in changed[1:])


def _narrowed(
    pieces: Sequence[Piece], start: int, end: int, text: str
) -> Iterator[tuple[int, int, str]]:
    """An edit that spans pieces is split at what it keeps."""
    touched = [piece for piece in between(pieces, start, end) if piece.text]
    if len(touched) <= 1 and all(piece.spell for piece in touched):
        yield start, end, text
        return
    old, new = _WORD.findall(text_of(pieces)[start:end]), _WORD.findall(text)
    for tag, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag != "equal":
            first = start + len("".join(old[:a]))
            yield first, first + len("".join(old[a:b])), "".join(new[c:d])
