"""Entries in porter's cache. One that is missing, damaged or cannot be written only costs time."""

import hashlib
import os
from contextlib import suppress

from porter.resources import cache_folder


def recall(name: str) -> bytes | None:
    with suppress(OSError):
        stored = (cache_folder() / name).read_bytes()
        if hashlib.sha256(stored[32:]).digest() == stored[:32]:
            return stored[32:]
    return None


def remember(name: str, data: bytes) -> None:
    entry = cache_folder() / name
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        draft = entry.with_suffix(f".{os.getpid()}")
        draft.write_bytes(hashlib.sha256(data).digest() + data)
        draft.replace(entry)
