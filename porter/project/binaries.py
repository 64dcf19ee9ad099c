"""Objects, programs and libraries, known by their first bytes."""

import mmap
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

_MAGIC = (b"\x7fELF", b"!<arch>\n", b"!<thin>\n", b"MZ\x90\0", b"\x64\x86")
_LIBRARY = re.compile(r".*\.(a|lib|dll|so(\.\d+)*)")
_OTHER_SUFFIXES = ("", ".o", ".obj", ".out", ".exe", ".x", ".bin")


class Binary(Enum):
    LIBRARY = auto()
    OBJECT_OR_PROGRAM = auto()


def binary_kind(file: Path, mode: int) -> Binary | None:
    is_library = _LIBRARY.fullmatch(file.name)
    may_be = is_library or mode & 0o100 or os.path.splitext(file.name)[1] in _OTHER_SUFFIXES
    if may_be and starts_with(file, _MAGIC):
        return Binary.LIBRARY if is_library else Binary.OBJECT_OR_PROGRAM
    return None


def starts_with(file: Path, openings: tuple[bytes, ...]) -> bool:
    with suppress(OSError), open(file, "rb") as stream:
        return stream.read(max(map(len, openings))).startswith(openings)
    return False


def holds_any(file: Path, marks: Iterable[str]) -> bool:
    with (
        suppress(OSError),
        open(file, "rb") as stream,
        mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        return any(data.find(mark.encode()) >= 0 for mark in marks)
    return False
