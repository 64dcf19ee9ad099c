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

from porter.host.resources import DRAFT_SUFFIX
from porter.model.errors import PorterError
from porter.model.plan import Plan
from porter.output.files import (
    check_inside,
    digest,
    digest_on_disk,
    locked,
    refusing_os_errors,
    write_atomically,
    write_new,
)

STAGE = ".in-place" + DRAFT_SUFFIX
_STEPS = "steps.json"


class _Step(NamedTuple):
    """Step n puts the staged file n at `new`, in place of `old`, which has the digest `was`."""

    old: str
    new: str
    was: str


def write_in_place(plan: Plan) -> None:
    root, stage = plan.root, plan.root / STAGE
    with taken_over(root), refusing_os_errors(root):
        steps = _steps(plan)
        if not steps:
            return
        stage.mkdir()
        try:
            for number, (step, data) in enumerate(steps.items()):
                write_new(stage / str(number), data)
                if step.was:
                    _copy_owner_and_mode(root / step.old, stage / str(number))
            write_atomically(stage / _STEPS, json.dumps({"version": 1, "steps": [*steps]}).encode())
        except BaseException:
            shutil.rmtree(stage)
            raise
        _finish(root)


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


def _steps(plan: Plan) -> dict[_Step, bytes]:
    root = plan.root
    steps = {
        _Step(path, path, ""): data
        for path, data in plan.support.items()
        if digest_on_disk(root / path) != digest(data)
    }
    for old, new in plan.renames.items():
        if old not in plan.files or not plan.files[old].edits:
            data = (root / old).read_bytes()
            steps[_Step(old, new, digest(data))] = data
    for file in plan.changed:
        was = digest(file.encoding.encode(file.text))
        steps[_Step(file.path, plan.renames.get(file.path, file.path), was)] = file.ported_bytes()
    for step in steps:
        _check(root, step)
    return steps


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
        if (staged := stage / str(number)).is_file():
            (root / step.new).parent.mkdir(parents=True, exist_ok=True)
            staged.replace(root / step.new)
        if step.new != step.old and (root / step.new).is_file():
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
