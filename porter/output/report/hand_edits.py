"""What a person has changed in a ported file, as edits of the original."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from porter.model.edits import Edit, EditKind
from porter.model.plan import PortedFile
from porter.text.lines import LINE_BREAK

BY_HAND = "hand"


def _lines(text: str) -> list[str]:
    starts = [0, *(ending.end() for ending in LINE_BREAK.finditer(text)), len(text)]
    return [text[start:end] for start, end in pairwise(starts)]


def _changes(before: str, after: str) -> Iterator[tuple[int, int, int]]:
    """Each range of `before` that differs, and by how many characters it has grown."""
    old, new = _lines(before), _lines(after)
    old_at, new_at = ([0, *accumulate(map(len, lines))] for lines in (old, new))
    for tag, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes():
        if tag != "equal":
            yield old_at[a], old_at[b], (new_at[d] - new_at[c]) - (old_at[b] - old_at[a])


def with_hand_edits(file: PortedFile, now: str) -> tuple[Edit, ...]:
    """Edits that lead from the original to `now`. A change swallows porter's that it touches."""
    pieces: list[tuple[int, int, int, Edit | None]] = []  # places are in porter's own port
    shift = 0
    for edit in file.edits:
        growth = len(edit.text) - (edit.end - edit.start)
        pieces.append((edit.start + shift, edit.start + shift + len(edit.text), growth, edit))
        shift += growth
    pieces += [(*change, None) for change in _changes(file.ported_text(), now)]
    groups: list[list[tuple[int, int, int, Edit | None]]] = []
    reach = -1
    for piece in sorted(pieces, key=lambda each: each[:2]):
        groups += [[]] * (piece[0] >= reach)
        groups[-1].append(piece)
        reach = max(reach, piece[1])
    edits, ported_by, changed_by = [], 0, 0
    for group in groups:
        start, end = group[0][0], max(piece[1] for piece in group)
        own = sum(growth for _, _, growth, edit in group if edit)
        theirs = sum(growth for _, _, growth, edit in group if not edit)
        first, last = start - ported_by, end - ported_by - own
        text = now[start + changed_by : end + changed_by + theirs]
        kept = group[0][3] if len(group) == 1 else None
        edits.append(kept or Edit(first, last, text, BY_HAND, EditKind.MEANING, "", first))
        ported_by, changed_by = ported_by + own, changed_by + theirs
    return tuple(edits)
