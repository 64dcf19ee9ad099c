"""Edits to one file's text, in groups that apply whole or not at all."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple


class EditKind(StrEnum):
    RENAME = "rename"  # another spelling of the same thing
    MEANING = "meaning"  # a rewrite that a reviewer should read
    BUILD = "build"


class Edit(NamedTuple):
    """Replace the characters from `start` to `end` of the original text."""

    start: int
    end: int
    text: str
    rule: str  # what made it, for people: "hip/runtime.yaml: cudaMalloc"
    kind: EditKind
    library: str
    site: int  # where its construct starts; the edits of one group share it
    neutral: bool = False  # the result is as good for nvcc as the original
    mate: int | None = None  # for half of what goes around some text, the other half's offset


class EditConflict(Exception):
    """Two rewrites claim the same text."""


class EditSet:
    """The edits of one file, in order and never overlapping."""

    def __init__(self, edits: Iterable[Edit] = ()) -> None:
        self._edits = list(edits)

    def __iter__(self) -> Iterator[Edit]:
        return iter(self._edits)

    def __len__(self) -> int:
        return len(self._edits)

    def add(self, group: Sequence[Edit]) -> None:
        """Add all of the group, or raise EditConflict and add none."""
        for edit in group:
            if self.overlaps(edit.start, edit.end):
                raise EditConflict(edit.rule)
        for edit in group:
            # An insertion goes before a replacement at its offset, and after other insertions.
            first, at = (self._position(edit.start, end) for end in (edit.end, edit.end + 1))
            while at > first and _nests_before(edit, self._edits[at - 1]):
                at -= 1
            self._edits.insert(at, edit)

    def overlaps(self, start: int, end: int) -> bool:
        at = self._position(start, start + 1)
        before, after = self._edits[max(at - 1, 0) : at], self._edits[at : at + 1]
        return any(edit.end > start for edit in before) or any(edit.start < end for edit in after)

    def within(self, start: int, end: int) -> list[Edit]:
        nearby = self._edits[self._position(start, start) : self._position(end, end + 1)]
        return [edit for edit in nearby if edit.end <= end]

    def discard(self, start: int, end: int, with_ends: bool = False) -> None:
        """Drop the edits inside a range that is to be replaced, or moved with its ends."""
        first, inside = self._position(start, start), self.within(start, end)
        at_ends = [edit for edit in inside if edit.end == start or edit.start == end]
        self._edits[first : first + len(inside)] = [] if with_ends else at_ends

    def _position(self, start: int, end: int) -> int:
        return bisect_left(
            self._edits, (start, end)
        )  # a pair sorts before the edits that start with it


def _nests_before(new: Edit, old: Edit) -> bool:
    """For insertions at one offset. Around the same text, the newer is the inner."""
    if new.mate is None:
        return False
    if new.mate > new.start:
        return old.mate is not None and old.start < old.mate < new.mate
    return old.mate is None or not new.mate < old.mate < old.start


def apply_edits(text: str, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> str:
    """Return `text[start:end]` with the edits, which must be in order, made."""
    pieces = []
    for edit in edits:
        pieces += [text[start : edit.start], edit.text]
        start = edit.end
    return "".join([*pieces, text[start:end]])
