"""Stand-ins for the values that a program fills into a kernel's text."""

import re
from collections.abc import Sequence
from dataclasses import replace

from porter.text.pieces import Piece, Unfollowable, text_of, with_starts

_NUMBER = "7919"  # unlike any that a rewrite brings
_TYPE_BEFORE = re.compile(
    r"\b(const|typedef|__shared__|volatile)\s+\Z|\busing\s+\w+\s*=\s*\Z|_cast<\s*\Z"
)
_TYPE_AFTER = re.compile(r"[ \t]+[A-Za-z_\0]|\s*[*&]+\s*([),>]|const\b|__restrict)")
_PARAMETER = re.compile(r"__(global|device)__[^;{}]*[(,]\s*\Z")
_STATEMENT = re.compile(
    r"(\A|[;}]|(?<![=,{])\s*(?<![=,{]\s)\{|^[ \t]*#.*\n)(\s|//.*\n)*\Z", re.MULTILINE
)


def with_stand_ins(pieces: Sequence[Piece]) -> list[Piece]:
    """A hole is taken for a type, a number or part of a name, by what stands around it."""
    text = text_of(pieces)
    holes = [(at, piece.hole) for at, piece in with_starts(pieces) if piece.hole]
    types = {hole for at, hole in holes if _is_type(text, at, at + 1)}
    names = {hole: f"filled_in{n}_" for n, hole in enumerate(dict.fromkeys(h for _, h in holes))}
    filled, declarations = [], dict[str, None]()
    for at, piece in with_starts(pieces):
        if piece.hole:
            before, after, name = text[max(at - 300, 0) : at], text[at + 1 :], names[piece.hole]
            if re.search(r"(?<![\w.])[\d.]+\Z", before) or re.match(
                r"[.fFuUlL](?![A-Za-z_]{2})", after
            ):
                needs_point = after[:1] in ("f", "F") and not re.search(r"\.\d*\Z", before)
                name = _NUMBER + ".0" * needs_point
            elif piece.hole in types:
                declarations[f"typedef float {name};\n"] = None
            elif _STATEMENT.search(before) and not re.search(r"//.*\Z", before):
                raise Unfollowable(f"`{piece.hole}` is code that porter cannot see")
            elif not re.match(r"\s*\(", after):
                declarations[f"enum {{ {name} = 64 }};\n"] = None
            piece = replace(piece, text=name)
        filled.append(piece)
    return [Piece("".join(declarations), pieces[0].at, file=pieces[0].file), *filled]


def _is_type(text: str, start: int, end: int) -> bool:
    before, after = text[max(start - 2000, 0) : start], text[end:]
    if macro := re.search(r"#\s*define\s+(\w+)\s+\Z", before):
        uses = re.finditer(rf"(?<!define )\b{macro[1]}\b", text)
        return any(_is_type(text, *use.span()) for use in uses if use.start() > end)
    if re.search(r"(\w|//.*)\Z", before):
        return False
    is_declaring = _PARAMETER.search(before) or _STATEMENT.search(before[-300:])
    is_pointer = is_declaring and re.match(r"\s*[*&]", after)
    return bool(_TYPE_BEFORE.search(before) or _TYPE_AFTER.match(after) or is_pointer)
