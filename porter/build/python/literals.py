"""Python's string literals, character by character."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import partial

from porter.text.lines import newline_of
from porter.text.pieces import Piece, Range, Unfollowable

_OPENING = re.compile(r"""(?:\s|\\\r?\n|#[^\r\n]*)*([A-Za-z]{0,2})('''|\"\"\"|'|")""")
_ESCAPE = re.compile(r"(?s)\\(?:\r\n|[0-7]{1,3}|x\w\w|u\w{4}|U\w{8}|N\{[^}]*\}|.)")
_IN_RAW = re.compile(r"""\\[\\'"]""")
_INNER = re.compile(r"""(?s)('''|\"\"\"|'|")(?:\\.|.)*?\1|.""")


def read_literals(text: str, start: int, end: int) -> Iterator[Piece | Range]:
    """The literals that stand side by side in a range, and the range of each field."""
    at = start
    while at < end:
        if not (opening := _OPENING.match(text, at)):
            raise Unfollowable("its literal cannot be read")
        prefix, quote, at = opening[1], opening[2], opening.end()
        while True:
            piece, at = _read_run(text, at, prefix, quote)
            yield piece.undoubled("{}") if "f" in prefix.lower() else piece
            if text.startswith(quote, at):
                break
            field = at, _past_field(text, at)
            yield field
            at = field[1]
        at += len(quote)


def _read_run(text: str, start: int, prefix: str, quote: str) -> tuple[Piece, int]:
    """As far as the closing quote or a field."""
    is_raw, is_format, at = "r" in prefix.lower(), "f" in prefix.lower(), start
    value, ranges = "", list[Range]()
    while at < len(text) and not text.startswith(quote, at):
        written = read = text[at]
        if is_format and written in "{}":
            if text[at + 1] != written:
                break
            written = read = written * 2
        elif written == "\r":
            written, read = text[at : at + 1 + text.startswith("\n", at + 1)], "\n"
        elif escape := (_IN_RAW if is_raw else _ESCAPE).match(text, at):
            written = (
                "\\"
                if escape[0][1] in ("uUN" if "b" in prefix.lower() else "") + "{}"
                else escape[0]
            )
            read = written if is_raw or written == "\\" else _unescaped(written)
        if len(read) == len(written):
            ranges += [(n, n + 1) for n in range(at, at + len(read))]
        else:
            ranges += [(at, at + len(written))] * len(read)
        value, at = value + read, at + len(written)
    return Piece(value, start, ranges, partial(_spelled, text, prefix, quote)), at


def _unescaped(escape: str) -> str:
    with warnings.catch_warnings(action="ignore"):
        return str(ast.literal_eval(f'"{escape}"'))


def literals_in(text: str, field: Range) -> list[Range]:
    """Those with no prefix."""
    found = _INNER.finditer(text, *field)
    return [each.span() for each in found if each[1] and not text[each.start() - 1].isalpha()]


def _past_field(text: str, start: int) -> int:
    depth = 0
    for found in _INNER.finditer(text, start):
        depth += (found[0] in "{[(") - (found[0] in "}])")
        if not depth:
            return found.end()
    raise Unfollowable("a field of its f-string does not end")


def _spelled(file: str, prefix: str, quote: str, text: str, start: int, end: int) -> str:
    is_long, is_raw = len(quote) == 3, "r" in prefix.lower()
    around = file[start - 2 * is_long : start] + text + file[end : end + 2 * is_long]
    ends_it = quote[0] in text and quote in around
    if not is_raw:
        text = text.replace("\\", "\\\\")
        text = text.replace(quote[0], f"\\{quote[0]}") if ends_it else text
        return text.replace("\n", newline_of(file) if is_long else "\\n")
    is_stuck = re.search(r"""\\(['"]|\Z)""", text) or ("\n" in text and not is_long)
    if ends_it or is_stuck:  # a raw literal cannot hold it, so a plain one goes between two
        plain = re.sub("[rR]", "", prefix)
        return f"{quote} {plain}{text!r} {prefix}{quote}"
    return text.replace("\n", newline_of(file))
