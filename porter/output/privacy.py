"""What porter writes is open to nobody who could not read its source."""

import os
from collections.abc import Iterable
from pathlib import Path

from porter.model.plan import Plan

_GROUP, _OTHERS = 0o070, 0o007


def closed_to(plan: Plan, destination: Path, shown: Iterable[str] = ()) -> int:
    """The permissions that a folder must lack. `shown` are files whose text it will hold."""
    destination = Path(os.path.realpath(destination))
    files = {plan.root / path for path in shown}
    parents = {file.parent for file in files}
    folders = {plan.root, *plan.root.parents, *parents}
    folders.update(up for parent in parents for up in parent.parents)
    # A folder that holds both the source and the destination guards both.
    guards = folders - set(destination.parents)
    needs = {**dict.fromkeys(guards, 0o011), **dict.fromkeys(files, 0o044)}
    closed = 0
    for place, need in needs.items():
        lacking = need & ~place.stat().st_mode if place.exists() else 0
        closed |= sum(who for who in (_GROUP, _OTHERS) if lacking & who)
    return closed


def make_folder(folder: Path, closed: int) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.mkdir(0o777 & ~closed, exist_ok=True)
    if (mode := folder.stat().st_mode) & closed:
        folder.chmod(mode & 0o7777 & ~closed)
