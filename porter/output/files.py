"""Writes that either happen whole or not at all, and never follow a link."""

import hashlib
import os
import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

from porter.host.resources import DRAFT_SUFFIX
from porter.model.errors import PorterError

OTHER = "other"  # the digest of what is neither a file nor a link
_PIECE = 1 << 18


def write_atomically(path: Path, data: bytes, mode: int | None = None) -> None:
    """Replace a file, or a link, in one step. Without `mode` it gets the default for a new file."""
    with drafted(path) as draft:
        write_new(draft, data, mode)


def write_new(path: Path | str, data: bytes, mode: int | None = None) -> None:
    with _create(path, 0o666 if mode is None else 0o600) as file:
        file.write(data)
    if mode is not None:
        os.chmod(path, mode)


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """Yield a free path beside `path`, and move what is made there into place.

    Hold a lock: the name is the same in every run, so that the next clears what a killed one left.
    """
    draft = path.with_name(f".{digest(os.fsencode(path.name))[:12]}{DRAFT_SUFFIX}")
    try:
        _remove(draft)
        yield draft
        draft.replace(path)
    except BaseException:
        _remove(draft)
        raise


@contextmanager
def refusing_os_errors(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        name = error.filename if DRAFT_SUFFIX not in str(error.filename or DRAFT_SUFFIX) else place
        raise PorterError(f"{name}: {error.strerror}") from error


def is_empty(folder: Path) -> bool:
    """But for what a killed run has left."""
    return all(item.name.endswith(DRAFT_SUFFIX) for item in folder.iterdir())


def check_inside(root: Path, path: str) -> None:
    """Refuse a path below `root` that a link or a file on the way would lead elsewhere."""
    parent = path.strip("/")
    while parent := os.path.dirname(parent):
        folder = f"{root}/{parent}"
        if os.path.islink(folder) or (not os.path.isdir(folder) and os.path.exists(folder)):
            raise PorterError(f"{folder}: is not a real folder, so {path} cannot be written in it")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_of_link(target: str) -> str:
    return f"link:{target}"


def digest_on_disk(place: Path | str) -> str:
    """Empty if nothing is there."""
    try:
        mode = os.lstat(place).st_mode
    except (FileNotFoundError, NotADirectoryError):
        return ""
    if not stat.S_ISREG(mode):
        return digest_of_link(os.readlink(place)) if stat.S_ISLNK(mode) else OTHER
    return _digest_of_file(place, len)


def copy_new(origin: str, place: str, mode: int) -> str:
    """Return the digest of what was copied."""
    with _create(place, 0o600) as file:
        found = _digest_of_file(origin, file.write)
    os.chmod(place, mode)
    return found


def _create(path: Path | str, mode: int) -> BinaryIO:
    return open(path, "xb", opener=partial(os.open, mode=mode))


def _digest_of_file(place: Path | str, use: Callable[[bytes], object]) -> str:
    found = hashlib.sha256()
    with open(place, "rb", buffering=0) as file:
        while piece := file.read(_PIECE):
            found.update(piece)
            use(piece)
    return found.hexdigest()


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    elif os.path.lexists(path):
        path.unlink()
