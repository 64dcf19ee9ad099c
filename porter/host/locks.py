"""Runs that would write in one folder take turns."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_held: set[Path] = set()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait until no other run is writing in a folder."""
    if sys.platform == "win32" or folder in _held:
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # some network file systems have no locks
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        _held.add(folder)
        yield
    finally:
        _held.discard(folder)
        os.close(descriptor)
