"""Writes that either happen whole or not at all, and never follow a link."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from porter.errors import PorterError
from porter.resources import DRAFT_SUFFIX


def write_atomically(path: Path, data: bytes, mode: int | None = None) -> None:
    """Replace a file, or a link, in one step. Without `mode` it gets the default for a new file."""
    with drafted(path) as draft:
        write_new(draft, data, mode)


def write_new(path: Path, data: bytes, mode: int | None = None) -> None:
    with open(path, "xb") as file:
        file.write(data)
    if mode is not None:
        path.chmod(mode)


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """Yield a free path beside `path`, and move what is made there into place."""
    draft = path.with_name(f".{path.name[:40]}.{os.getpid()}{DRAFT_SUFFIX}")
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


def check_inside(root: Path, path: str) -> None:
    """Refuse a path below `root` that a link or a file on the way would lead elsewhere."""
    for parent in Path(path).parents[:-1]:
        folder = root / parent
        if folder.is_symlink() or (folder.exists() and not folder.is_dir()):
            raise PorterError(f"{folder}: is not a real folder, so {path} cannot be written in it")


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    elif os.path.lexists(path):
        path.unlink()
