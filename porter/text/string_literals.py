"""C++'s string literals, character by character."""

import re
from functools import partial

from porter.text.lines import newline_of
from porter.text.pieces import Piece, Range

_RAW = re.compile(r'(?s)(?:u8)?R"([^(]*)\((.*)\)\1"')
_CHARACTER = re.compile(r"(?s)\\(?:\r\n|[0-7]{1,3}|x[\da-fA-F]+|.)|.")
_NAMED = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True)) | {"\n": "", "\r\n": "", "\r": ""}


def is_narrow_string(token: str) -> bool:
    return len(token) > 1 and token.endswith('"') and re.match(r'(u8)?R?"', token) is not None


def read_string(text: str, start: int, end: int) -> Piece:
    if raw := _RAW.fullmatch(text, start, end):
        units = list(re.compile(r"(?s)\r\n|.").finditer(text, *raw.span(2)))
        value, ranges = "".join(unit[0][-1] for unit in units), [unit.span() for unit in units]
        return Piece(value, raw.start(2), ranges, partial(_in_raw, newline_of(text), raw[1]))
    value, ranges, first = "", list[Range](), text.index('"', start) + 1
    for unit in _CHARACTER.finditer(text, first, end - 1):
        read = _unescaped(unit[0][1:]) if len(unit[0]) > 1 else unit[0]
        value += read
        ranges += [unit.span()] * len(read)
    return Piece(value, first, ranges, lambda new, *_: escaped(new))


def escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")


def _unescaped(name: str) -> str:
    if name[0] in "01234567" or (name[0] == "x" and name[1:]):
        return chr((int(name[1:], 16) if name[0] == "x" else int(name, 8)) % 256)
    return _NAMED.get(name, name)


def _in_raw(newline: str, delimiter: str, text: str, *_: int) -> str:
    if f'){delimiter}"' in text:
        return f'){delimiter}" "{escaped(text)}" R"{delimiter}('
    return text.replace("\n", newline)
