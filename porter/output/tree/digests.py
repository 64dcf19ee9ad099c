"""Saves a repeated port from reading every copied file, and its copy, again."""

import os
import time
from pathlib import Path

from porter.host.cache import key_of, recall, remember
from porter.output.files import digest_on_disk

_SETTLED = 2 * 10**9  # ns: a file changed within one tick of its clock could change again unseen

Stamp = tuple[int, ...]


def stamp_of(place: str) -> Stamp:
    """Any write changes it: unlike the modification time, a program cannot set the change time."""
    try:
        found = os.lstat(place)
    except OSError:
        return ()
    return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


class KnownDigests:
    """Those of the files that the last port into a folder read or wrote."""

    def __init__(self, folder: Path) -> None:
        self._key = key_of("digests", folder)
        self._earlier = recall(self._key, dict[Stamp, str]) or {}
        self._used: dict[Stamp, str] = {}
        self._settled = time.time_ns() - _SETTLED

    def of(self, place: str) -> str:
        stamp = stamp_of(place)
        if stamp in self._earlier:
            return self._used.setdefault(stamp, self._earlier[stamp])
        return self.was_read(stamp, digest_on_disk(place))

    def was_read(self, stamp: Stamp, found: str) -> str:
        if stamp and stamp[-1] < self._settled:
            self._used[stamp] = found
        return found

    def was_written(self, place: str, found: str) -> str:
        """An edit in the same instant would go unseen: read a file before replacing it."""
        if stamp := stamp_of(place):
            self._used[stamp] = found
        return found

    def save(self) -> None:
        if os.name == "posix":  # elsewhere st_ctime is the time of creation
            remember({self._key: self._used})
