"""A Plan as a folder of its own."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from stat import S_IMODE

from porter.host.resources import MANIFEST
from porter.model.errors import PorterError
from porter.model.plan import Entry, EntryKind, Plan
from porter.output.files import (
    check_inside,
    copy_new,
    digest,
    digest_on_disk,
    drafted,
    is_empty,
    locked,
    refusing_os_errors,
    write_atomically,
    write_new,
)
from porter.output.tree.digests import KnownDigests, stamp_of

MANIFEST_VERSION = 1
_THREADS = 4
_FILES_PER_TASK = 64


def write_tree(plan: Plan, folder: Path) -> list[str]:
    """Write the port. Over an earlier one, return the files whose hand edits are kept."""
    with refusing_os_errors(folder):
        folder = folder.resolve()
        if plan.root.is_relative_to(folder):
            raise PorterError(f"{folder}: holds the source; to port it there use --in-place")
        if folder.exists() and not folder.is_dir():
            raise PorterError(f"{folder}: is not a folder")
        tree = _Tree(plan, KnownDigests(folder))
        for path in plan.support:
            if tree.entries[path.rpartition("/")[0]].kind is not EntryKind.FOLDER:
                raise PorterError(f"{plan.root / path.partition('/')[0]}: is not a real folder")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with locked(folder.parent):
            kept = _update(tree, folder) if folder.exists() else _create(tree, folder)
        tree.known.save()
        return kept


class _Tree:
    """Every entry of the port, parents first, and how to make each."""

    def __init__(self, plan: Plan, known: KnownDigests) -> None:
        self._root, self.known = plan.root, known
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
        self.folders = [e for e in self.entries.values() if e.kind is EntryKind.FOLDER]
        self.leaves = {p: e for p, e in self.entries.items() if e.kind is not EntryKind.FOLDER}

    def make(self, entry: Entry, place: str) -> str:
        """Make a file or a link, and return the digest of what was written."""
        if entry.kind is EntryKind.SYMLINK:
            os.symlink(entry.link, place)
            return digest_on_disk(place)
        if entry.path not in self._made:
            origin = self._origin(entry.path)
            return self.known.was_read(stamp_of(origin), copy_new(origin, place, entry.mode))
        write_new(place, self._made[entry.path], entry.mode)
        return digest(self._made[entry.path])

    def digest(self, entry: Entry) -> str:
        if entry.path in self._made:
            return digest(self._made[entry.path])
        return self.known.of(self._origin(entry.path))

    def _origin(self, path: str) -> str:
        return f"{self._root}/{self._origins.get(path, path)}"

    def set_folder_modes(self, root: Path) -> None:
        for entry in reversed(self.folders):
            (root / entry.path).chmod(entry.mode)


def _create(tree: _Tree, folder: Path) -> list[str]:
    with drafted(folder) as draft:
        draft.mkdir()
        for entry in tree.folders:
            (draft / entry.path).mkdir()

        def make(entry: Entry) -> str:
            place = f"{draft}/{entry.path}"
            return tree.known.was_written(place, tree.make(entry, place))

        write_new(draft / MANIFEST, _manifest(_in_threads(make, tree.leaves)))
        tree.set_folder_modes(draft)
    return []


def _update(tree: _Tree, folder: Path) -> list[str]:
    earlier = _read_manifest(folder)
    wanted = {path: tree.digest(entry) for path, entry in tree.leaves.items()}
    paths = sorted({*wanted, *earlier})
    for path in {path.rpartition("/")[0]: path for path in reversed(paths)}.values():
        check_inside(folder, path)
    found = {path: tree.known.of(f"{folder}/{path}") for path in paths}
    found |= {p: digest_on_disk(folder / p) for p in paths if found[p] != wanted.get(p)}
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
    for entry in tree.folders:
        if not os.path.isdir(f"{folder}/{entry.path}"):
            (folder / entry.path).mkdir(mode=entry.mode | 0o700)
    for path in sorted(wanted.keys() - by_hand):
        entry, place = tree.leaves[path], f"{folder}/{path}"
        if found[path] != wanted[path]:
            with drafted(Path(place)) as draft:
                wanted[path] = tree.make(entry, str(draft))
        elif entry.kind is EntryKind.FILE and S_IMODE(os.stat(place).st_mode) != entry.mode:
            os.chmod(place, entry.mode)
    write_atomically(folder / MANIFEST, _manifest(wanted))
    return by_hand


def _in_threads(work: Callable[[Entry], str], items: Mapping[str, Entry]) -> dict[str, str]:
    """Copying and hashing release the interpreter's lock."""
    from concurrent.futures import ThreadPoolExecutor

    values = list(items.values())
    tasks = (values[at : at + _FILES_PER_TASK] for at in range(0, len(values), _FILES_PER_TASK))
    pool = ThreadPoolExecutor(min(_THREADS, os.cpu_count() or 1))
    try:
        done = pool.map(lambda task: list(map(work, task)), tasks)
        return dict(zip(items, (result for results in done for result in results), strict=True))
    finally:
        pool.shutdown(cancel_futures=True)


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
