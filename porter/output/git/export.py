"""A commit's files in a temporary folder, and what a commit leaves out."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from porter.model.errors import PorterError
from porter.output.git.repository import Blob, Repository
from porter.project.suffixes import HEADER_SUFFIXES, suffix_of

_SYMLINK, _SUBMODULE = "120000", "160000"
_LFS_POINTER = b"version https://git-lfs.github.com/spec/"


@dataclass(frozen=True, slots=True)
class Export:
    """Paths are relative to the repository's prefix."""

    commit: str
    top: Path
    blobs: Mapping[str, Blob]
    submodules: tuple[str, ...]
    lfs: tuple[str, ...]


def export_commit(repository: Repository, commit: str) -> Export:
    """Write blobs as git stores them, so no filter is needed or run.

    Of what is outside the prefix only headers are written, for `#include "../common/x.h"`.
    """
    prefix, blobs = repository.prefix, repository.list_tree(commit)
    number = len(os.listdir(repository.scratch))  # the same in each run, for the cache's sake
    top = (repository.scratch / f"export-{number}" / repository.top.name).resolve()
    inside = {path[len(prefix) :]: blob for path, blob in blobs.items() if path.startswith(prefix)}
    (top / prefix).mkdir(parents=True, exist_ok=True)
    paths = [
        path
        for path, blob in blobs.items()
        if blob.mode != _SUBMODULE
        and (path.startswith(prefix) or suffix_of(path) in HEADER_SUFFIXES)
    ]
    lfs = []
    for path, data in zip(paths, repository.read_blobs(blobs[p].id for p in paths), strict=False):
        if data is None:
            raise PorterError(f"{path}: its content is not in this clone; port with --out")
        _write(top, path, blobs[path].mode, data)
        if data.startswith(_LFS_POINTER) and path.startswith(prefix):
            lfs.append(path.removeprefix(prefix))
    submodules = tuple(path for path, blob in inside.items() if blob.mode == _SUBMODULE)
    return Export(commit, top, inside, submodules, tuple(lfs))


def uncommitted_paths(repository: Repository, scope: str) -> list[str]:
    """What differs from HEAD in the index or the work tree, untracked files included."""
    options = ("--porcelain", "-z", "--no-renames", "--ignore-submodules=all", "-unormal")
    status = repository.run("status", *options, "--", scope or ".")
    paths = {record[3:].removeprefix(repository.prefix) for record in status.split("\0") if record}
    return sorted(paths)


def _write(folder: Path, path: str, mode: str, data: bytes) -> None:
    destination = folder / path
    if not Path(os.path.realpath(destination.parent)).is_relative_to(folder):
        raise PorterError(f"{path}: this path in the commit leads out of the repository")
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        if mode == _SYMLINK:
            destination.symlink_to(os.fsdecode(data))
        else:
            with destination.open("xb") as file:
                file.write(data)
    except (OSError, ValueError) as error:
        raise PorterError(f"{path}: cannot be copied out of the commit: {error}") from error
