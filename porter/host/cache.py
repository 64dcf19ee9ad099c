"""Entries in porter's cache. One that is missing, damaged or cannot be written only costs time."""

import hashlib
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from porter.host.resources import cache_folder
from porter.model.version import __version__

TREES_KEPT = 32


def fingerprint(files: Iterable[Path]) -> str:
    """Of porter's version, Python's, and some of porter's own files."""
    key = hashlib.sha256(f"{__version__} {sys.version}".encode())
    for file in files:
        key.update(os.fsencode(f"\0{file.parent.name}/{file.name}\0") + file.read_bytes())
    return key.hexdigest()


def recall(name: str) -> bytes | None:
    with suppress(OSError), open(cache_folder() / name, "rb") as file:
        checksum, data = file.read(32), file.read()
        if hashlib.sha256(data).digest() == checksum:
            return data
    return None


def remember(name: str, data: bytes) -> None:
    entry = cache_folder() / name
    draft = entry.with_suffix(f".{os.getpid()}")
    try:
        cache_folder().mkdir(0o700, parents=True, exist_ok=True)  # it holds parts of users' code
        entry.parent.mkdir(exist_ok=True)
        with open(draft, "wb") as file:
            file.writelines([hashlib.sha256(data).digest(), data])
        draft.replace(entry)
    except OSError:
        with suppress(OSError):
            draft.unlink()


def forget_oldest(folder: str) -> None:
    with suppress(OSError):
        entries = sorted(os.scandir(cache_folder() / folder), key=lambda e: -e.stat().st_mtime_ns)
        for entry in entries[TREES_KEPT:]:
            os.unlink(entry)
