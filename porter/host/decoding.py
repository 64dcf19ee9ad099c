"""Bytes to text and back, such that every untouched byte survives."""

import codecs
import re

from porter.model.encoding import Encoding

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_HIGH_PAIR = re.compile(rb"[\x80-\xff]{2}|[\x81-\x9f]")
_FULL_WIDTH_KANA = re.compile("[\u3041-\u30ff]")
_HALF_WIDTH_KANA = re.compile("[\uff61-\uff9f]")


class NotText(Exception):
    """The bytes are not source code in any encoding that porter reads."""


def decode(data: bytes) -> tuple[str, Encoding]:
    """Return the text, and an encoding that gives exactly `data` back."""
    if wide := _wide_encoding(data):
        try:
            return data[len(wide.mark) :].decode(wide.codec), wide
        except UnicodeDecodeError as error:
            raise NotText(f"it is not valid {wide.codec} at byte {error.start}") from error
    if b"\0" in data[:4096]:
        raise NotText("it holds NUL bytes")
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    body = data[len(mark) :]
    try:
        return body.decode("utf-8"), Encoding("utf-8", mark)
    except UnicodeDecodeError:
        codec = _legacy_codec(body)
        return body.decode(codec), Encoding(codec, mark)


def _wide_encoding(data: bytes) -> Encoding | None:
    for mark, codec in _MARKS:
        if data.startswith(mark):
            return Encoding(codec, mark)
    even, odd = data[:256:2], data[1:256:2]
    for codec, letters, zeros in (("utf-16-le", even, odd), ("utf-16-be", odd, even)):
        if 0 not in letters and zeros.count(0) * 2 > len(zeros):
            return Encoding(codec)
    return None


def _legacy_codec(data: bytes) -> str:
    """Tell the double-byte encodings, whose second bytes can look like ASCII, from Latin-1."""
    if not _HIGH_PAIR.search(data):
        return "latin-1"
    japanese = _round_trip(data, "cp932")
    if _FULL_WIDTH_KANA.search(japanese) and not _HALF_WIDTH_KANA.search(japanese):
        return "cp932"
    # Windows-1252 punctuation between ASCII letters would also pass as GBK.
    if re.search(rb"[\x80-\xff]{2}", data) or not _round_trip(data, "cp1252"):
        if _round_trip(data, "gbk"):
            return "gbk"
        if japanese:
            return "cp932"
    return "latin-1"


def _round_trip(data: bytes, codec: str) -> str:
    try:
        text = data.decode(codec)
        return text if text.encode(codec) == data else ""
    except UnicodeError:
        return ""
