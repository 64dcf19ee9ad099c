"""A Plan as a folder of its own."""

import json
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from porter.errors import PorterError
from porter.output.files import (
    check_inside,
    digest,
    digest_on_disk,
    drafted,
    is_empty,
    locked,
    refusing_os_errors,
    write_atomically,
    write_new,
)
from porter.plan import Entry, EntryKind, Plan
from porter.resources import MANIFEST

MANIFEST_VERSION = 1


def write_tree(plan: Plan, folder: Path) -> list[str]:
    """Write the port. Over an earlier one, return the files whose hand edits are kept."""
    with refusing_os_errors(folder):
        folder = folder.resolve()
        if plan.root.is_relative_to(folder):
            raise PorterError(f"{folder}: holds the source; to port it there use --in-place")
        if folder.exists() and not folder.is_dir():
            raise PorterError(f"{folder}: is not a folder")
        tree = _Tree(plan)
        for path in plan.support:
            if tree.entries[path.rpartition("/")[0]].kind is not EntryKind.FOLDER:
                raise PorterError(f"{plan.root / path.partition('/')[0]}: is not a real folder")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with locked(folder.parent):
            if folder.exists():
                return _update(tree, folder, _read_manifest(folder))
            with drafted(folder) as draft:
                draft.mkdir()
                for entry in tree.entries.values():
                    tree.make(entry, draft / entry.path)
                write_new(draft / MANIFEST, _manifest(tree.digests()))
                tree.set_folder_modes(draft)
        return []


class _Tree:
    """Every entry of the port, parents first, and how to make each."""

    def __init__(self, plan: Plan) -> None:
        self._root = plan.root
        self._origins = {new: old for old, new in plan.renames.items()}
        ported = {plan.renames.get(f.path, f.path): f.ported_bytes() for f in plan.changed}
        self._made = {**plan.support, **ported}
        moved = (replace(e, path=plan.renames.get(e.path, e.path)) for e in plan.entries)
        entries = {entry.path: entry for entry in moved}
        for path in plan.support:
            parent = path.rpartition("/")[0]
            entries.setdefault(parent, Entry(parent, EntryKind.FOLDER, 0o755))
            entries[path] = Entry(path, EntryKind.FILE, 0o644)
        self.entries = dict(sorted(entries.items()))

    def make(self, entry: Entry, place: Path) -> None:
        if entry.kind is EntryKind.FOLDER:
            place.mkdir()
        elif entry.kind is EntryKind.SYMLINK:
            place.symlink_to(entry.link)
        elif entry.path in self._made:
            write_new(place, self._made[entry.path], entry.mode)
        else:
            shutil.copyfile(self._origin(entry.path), place)
            place.chmod(entry.mode)

    def digests(self) -> dict[str, str]:
        return {
            path: digest(self._made[path])
            if path in self._made
            else digest_on_disk(self._origin(path))
            for path, entry in self.entries.items()
            if entry.kind is not EntryKind.FOLDER
        }

    def _origin(self, path: str) -> Path:
        return self._root / self._origins.get(path, path)

    def set_folder_modes(self, root: Path) -> None:
        for entry in reversed(self.entries.values()):
            if entry.kind is EntryKind.FOLDER:
                (root / entry.path).chmod(entry.mode)


def _update(tree: _Tree, folder: Path, earlier: Mapping[str, str]) -> list[str]:
    wanted = tree.digests()
    found = {}
    for path in sorted({*wanted, *earlier}):
        check_inside(folder, path)
        found[path] = digest_on_disk(folder / path)
    by_hand = [p for p in found if found[p] not in (earlier.get(p, ""), wanted.get(p, ""))]
    if lost := [path for path in by_hand if wanted.get(path, "") != earlier.get(path, "")]:
        more = f" (and {len(lost) - 1} more)" if len(lost) > 1 else ""
        raise PorterError(
            f"{folder / lost[0]}{more}: edited by hand, and its port has changed too; "
            "choose another --out, or use --branch, which merges"
        )
    if not earlier:  # claim the empty folder, so that an interrupted run can be repeated
        write_atomically(folder / MANIFEST, _manifest({}))
    for path in found.keys() - wanted.keys():
        (folder / path).unlink(missing_ok=True)
        for parent in Path(path).parents[:-1]:
            with suppress(OSError):
                (folder / parent).rmdir()
    for path, entry in tree.entries.items():
        place = folder / path
        if entry.kind is EntryKind.FOLDER:
            place.mkdir(mode=entry.mode | 0o700, exist_ok=True)
        elif path not in by_hand and found[path] != wanted[path]:
            with drafted(place) as draft:
                tree.make(entry, draft)
        elif path not in by_hand and entry.kind is EntryKind.FILE:
            place.chmod(entry.mode)
    write_atomically(folder / MANIFEST, _manifest(wanted))
    return by_hand


def _manifest(digests: Mapping[str, str]) -> bytes:
    return json.dumps({"version": MANIFEST_VERSION, "files": digests}, indent=1).encode() + b"\n"


def _read_manifest(folder: Path) -> dict[str, str]:
    if is_empty(folder):
        return {}
    file = folder / MANIFEST
    if not file.is_file():
        raise PorterError(f"{folder}: is not empty and is not a port; choose another with --out")
    with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
        manifest = json.loads(file.read_bytes())
        files: dict[str, str] = manifest["files"]
        inside = all(not os.path.isabs(p) and ".." not in Path(p).parts for p in files.keys())  # noqa: SIM118
        if manifest["version"] == MANIFEST_VERSION and inside:
            return files
    raise PorterError(f"{file}: is damaged, or from a newer porter; choose another --out")
