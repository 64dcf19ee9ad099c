"""The way back from `--in-place`, for the files that git could not restore."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from porter.host.git import list_files, work_tree_of
from porter.host.resources import ORIGINALS_MARK
from porter.model.errors import PorterError
from porter.model.plan import Plan
from porter.output.changes import FileChange
from porter.output.files import drafted, is_empty, write_new
from porter.output.privacy import closed_to, make_folder

_INSIDE = ".porter-kept"


def keep_originals(plan: Plan, changes: Iterable[FileChange]) -> Path | None:
    """Copy them to a new numbered folder, unless the last run's holds them, and return that."""
    top, committed = work_tree_of(plan.root) or plan.root, _committed(plan.root)
    prefix = plan.root.relative_to(top)
    at_risk = [
        change
        for change in changes
        if change.before is not None and not _is_blob(committed.get(change.old, ""), change.before)
    ]
    if not at_risk:
        return None
    store = _store(top)
    make_folder(store, closed_to(plan, store, (change.old for change in at_risk)))
    (store / ORIGINALS_MARK).touch()
    number = next(n for n in count(1) if not os.path.lexists(store / str(n)))
    last = store / str(number - 1)
    if all(_content(last / prefix / change.old) == change.before for change in at_risk):
        return last  # that run was interrupted
    with drafted(store / str(number)) as draft:
        for change in at_risk:
            place = draft / prefix / change.old
            place.parent.mkdir(parents=True, exist_ok=True)
            if change.is_link:
                place.symlink_to(os.fsdecode(change.before or b""))
            else:
                write_new(place, change.before or b"", (plan.root / change.old).stat().st_mode)
    return store / str(number)


def _store(top: Path) -> Path:
    """Beside the tree, where no glob in a build file finds the copies, if that can be."""
    beside = top.parent / f"{top.name}-originals"
    if os.path.isdir(beside):
        is_free = (beside / ORIGINALS_MARK).exists() or is_empty(beside)
    else:
        is_free = not os.path.lexists(beside) and os.access(top.parent, os.W_OK)
    return beside if is_free else top / _INSIDE


def _committed(root: Path) -> dict[str, str]:
    """The id of each file in HEAD."""
    with suppress(PorterError):  # as in a repository with no commit
        records = (line.split("\t", 1) for line in list_files(root, "ls-tree", "-r", "HEAD") or ())
        return {path: details.split()[2] for details, path in records}
    return {}


def _is_blob(id: str, data: bytes) -> bool:
    algorithm = "sha1" if len(id) == 40 else "sha256"
    return hashlib.new(algorithm, b"blob %d\0%s" % (len(data), data)).hexdigest() == id


def _content(place: Path) -> bytes | None:
    if place.is_symlink():
        return os.fsencode(os.readlink(place))
    return place.read_bytes() if place.is_file() else None
