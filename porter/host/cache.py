"""porter's cache. An entry that is missing, damaged or cannot be written only costs time."""

import hashlib
import os
import sqlite3
import sys
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import diskcache
from msgspec import DecodeError, msgpack

from porter.host.resources import cache_folder
from porter.model.version import __version__

MAX_BYTES = 1 << 30
_UNUSABLE = (OSError, sqlite3.Error, diskcache.Timeout)

Record = TypeVar("Record")


class _Bytes(diskcache.Disk):  # type: ignore[misc]
    """Unlike its base it never unpickles, so a cache from elsewhere cannot hold code."""

    def fetch(self, mode: int, filename: str, value: bytes, read: bool) -> Any:
        is_pickled = mode == diskcache.core.MODE_PICKLE
        return None if is_pickled else super().fetch(mode, filename, value, read)


def key_of(*parts: object) -> bytes:
    return hashlib.sha256(ascii(parts).encode()).digest()


def key_of_record(record: object) -> bytes:
    """Faster than `key_of`, and the same for equal sets."""
    try:
        return hashlib.sha256(msgpack.encode(record, order="deterministic")).digest()
    except UnicodeError:  # a file's name need not be text
        return key_of(record)


def fingerprint(files: Iterable[Path]) -> str:
    """Of porter's version, Python's, and some of porter's own files."""
    key = hashlib.sha256(f"{__version__} {sys.version}".encode())
    for file in files:
        key.update(os.fsencode(f"\0{file.parent.name}/{file.name}\0") + file.read_bytes())
    return key.hexdigest()


def recall(key: bytes, kind: type[Record]) -> Record | None:
    with suppress(*_UNUSABLE, zlib.error, DecodeError, TypeError):
        return msgpack.decode(zlib.decompress(_store(cache_folder()).get(key)), type=kind)
    return None


def remember(records: Mapping[bytes, object]) -> None:
    with suppress(*_UNUSABLE), (store := _store(cache_folder())).transact():
        for key, record in records.items():
            with suppress(UnicodeError):  # a file's name need not be text
                store[key] = zlib.compress(msgpack.encode(record), 1)  # which adds a checksum


def cached(key: bytes, kind: type[Record], make: Callable[[], Record]) -> Record:
    if (record := recall(key, kind)) is None:
        remember({key: (record := make())})
    return record


@cache
def _store(folder: Path) -> diskcache.Cache:
    folder.mkdir(0o700, parents=True, exist_ok=True)  # it holds parts of users' code
    return diskcache.Cache(folder / "results", timeout=5, disk=_Bytes, size_limit=MAX_BYTES)
