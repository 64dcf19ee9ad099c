"""Puts the ported form of some lines in a conditional, beside the lines as they were."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from porter.model.edits import Edit, EditKind, apply_edits
from porter.text.lines import newline_of


class Conditional(NamedTuple):
    """How a language spells the test."""

    on_target: str
    on_nvidia: str
    otherwise: str
    end: str


class Region(NamedTuple):
    start: int
    end: int
    edits: list[Edit]


def regions_of(
    edits: Iterable[Edit],
    extent: Callable[[Edit], tuple[int, int]],
    level: Callable[[int], str] = lambda start: "",
) -> list[Region]:
    """The whole lines that edits need, joined where they overlap, or touch on one level."""
    regions: list[Region] = []
    for (start, end), edit in sorted(((extent(edit), edit) for edit in edits), key=lambda e: e[0]):
        last = regions[-1] if regions else None
        if last and start < last.end + (level(start) == level(last.start)):
            regions[-1] = Region(last.start, max(end, last.end), [*last.edits, edit])
        else:
            regions.append(Region(start, end, [edit]))
    return regions


def adds_whole_lines(text: str, edit: Edit) -> bool:
    starts_line = edit.start == 0 or text[edit.start - 1] in "\r\n"
    return edit.start == edit.end and starts_line and edit.text.endswith(("\n", "\r"))


def wrap(text: str, region: Region, words: Conditional, ported: str | None = None) -> list[Edit]:
    """Insertions only: the original lines keep every byte."""
    newline = newline_of(text)
    original = text[region.start : region.end]
    if ported is None:
        ported = apply_edits(
            text, sorted(region.edits, key=lambda e: e[:2]), region.start, region.end
        )
    if ported == original:
        return []
    before = words.on_nvidia + newline
    if ported.strip():
        before = words.on_target + newline + ported + newline * (ported[-1] not in "\r\n")
        before += (words.otherwise + newline) * bool(original)
    after = newline * (original[-1:] not in "\r\n") + words.end + newline
    first = region.edits[0]
    kind = EditKind.BUILD if first.kind is EditKind.BUILD else EditKind.MEANING
    lead = newline * (region.start > 0 and text[region.start - 1] not in "\r\n")
    return [
        first._replace(start=at, end=at, text=lines, kind=kind)
        for at, lines in ((region.start, lead + before), (region.end, after))
    ]
