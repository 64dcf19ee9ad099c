"""A Plan written over its source. A tree that is half ported would not port the same again.

So the new files are all staged first, and then moved into place by a list of steps. If the run
dies while it stages, nothing has changed. If it dies later, the next run finishes the steps.
"""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from porter.host.locks import locked
from porter.host.resources import DRAFT_SUFFIX
from porter.model.errors import PorterError
from porter.model.plan import EntryKind, Plan
from porter.output.changes import FileChange, file_changes
from porter.output.files import (
    check_inside,
    digest,
    digest_of_link,
    digest_on_disk,
    refusing_os_errors,
    write_atomically,
    write_new,
)
from porter.output.tree.originals import keep_originals
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of

STAGE = ".in-place" + DRAFT_SUFFIX
_STEPS = "steps.json"


class _Step(NamedTuple):
    """Step n puts the staged file n at `new`, in place of `old`, which has the digest `was`."""

    old: str
    new: str
    was: str


def write_in_place(plan: Plan) -> Path | None:
    """Returns the folder with the originals that git could not restore, if there are any."""
    root, stage = plan.root, plan.root / STAGE
    with taken_over(root), refusing_os_errors(root):
        steps = _steps(plan)
        if not steps:
            return None
        stage.mkdir(0o700)
        try:
            for number, (step, change) in enumerate(steps.items()):
                _stage(change, stage / str(number), root / step.old)
            originals = keep_originals(plan, steps.values())
            _renew_units(plan)
            write_atomically(stage / _STEPS, json.dumps({"version": 1, "steps": [*steps]}).encode())
        except BaseException:
            shutil.rmtree(stage)
            raise
        _finish(root)
        return originals


@contextmanager
def taken_over(source: Path) -> Iterator[None]:
    """Hold a tree from before it is read until it is written, and finish an interrupted port."""
    with ExitStack() as stack:
        with refusing_os_errors(source):
            place = Path(os.path.realpath(source, strict=True))
            root = place if place.is_dir() else place.parent
            stack.enter_context(locked(root))
            _finish(root)
        yield


def _steps(plan: Plan) -> dict[_Step, FileChange]:
    steps = {}
    for change in file_changes(plan):
        if change.before is None:
            if digest_on_disk(plan.root / change.new) == digest(change.after):
                continue
            was = ""
        else:
            is_link = change.is_link
            was = digest_of_link(os.fsdecode(change.before)) if is_link else digest(change.before)
        _check(plan.root, step := _Step(change.old, change.new, was))
        steps[step] = change
    return steps


def _stage(change: FileChange, staged: Path, original: Path) -> None:
    if change.is_link:
        staged.symlink_to(os.fsdecode(change.after))
        return
    write_new(staged, change.after)
    if change.before is not None:
        _copy_owner_and_mode(original, staged)


def _renew_units(plan: Plan) -> None:
    """nvcc's object of a file that needs no edit must not look up to date."""
    if plan.left_out or any(entry.is_built for entry in plan.entries):
        for entry in plan.entries:
            if entry.kind is EntryKind.FILE and suffix_of(entry.path) in UNIT_SUFFIXES:
                with suppress(PermissionError):
                    os.utime(plan.root / entry.path)


def _check(root: Path, step: _Step) -> None:
    for path in (step.old, step.new):
        check_inside(root, path)
    if (step.new != step.old or not step.was) and os.path.lexists(root / step.new):
        raise PorterError(f"{root / step.new}: is in the way of the port; move it")
    if digest_on_disk(root / step.old) != step.was:
        raise PorterError(f"{root / step.old}: changed while it was being ported; run porter again")
    folder = (root / step.new).parent
    if folder.exists() and not os.access(folder, os.W_OK):
        raise PorterError(f"{folder}: Permission denied")


def _copy_owner_and_mode(original: Path, copy: Path) -> None:
    status = original.stat()
    with suppress(OSError, AttributeError):
        os.chown(copy, status.st_uid, status.st_gid)
    shutil.copymode(original, copy)


def _finish(root: Path) -> None:
    stage = root / STAGE
    if not os.path.lexists(stage):
        return
    for number, step in enumerate(_read_steps(stage)):
        for path in (step.old, step.new):
            check_inside(root, path)
        # A file that was edited since the interruption is left for the port that follows.
        if digest_on_disk(root / step.old) != step.was:
            continue
        if os.path.lexists(staged := stage / str(number)):
            (root / step.new).parent.mkdir(parents=True, exist_ok=True)
            staged.replace(root / step.new)
        if step.new != step.old and os.path.lexists(root / step.new):
            (root / step.old).unlink()
    shutil.rmtree(stage)


def _read_steps(stage: Path) -> list[_Step]:
    with suppress(ValueError, TypeError, KeyError):
        if not stage.is_symlink():
            if not (stage / _STEPS).is_file():
                return []
            steps = [_Step(*step) for step in json.loads((stage / _STEPS).read_bytes())["steps"]]
            paths = (Path(path) for step in steps for path in (step.old, step.new))
            if not any(path.is_absolute() or {"..", ".git"} & {*path.parts} for path in paths):
                return steps
    raise PorterError(f"{stage}: is not what an interrupted port leaves; remove it")
