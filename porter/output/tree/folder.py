"""A Plan as a folder of its own."""

import os
import posixpath
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from stat import S_IMODE

from porter.host.locks import locked
from porter.host.resources import MANIFEST, SUPPORT_FOLDER
from porter.model.errors import PorterError
from porter.model.plan import Entry, EntryKind, Plan, Selection
from porter.output.files import (
    OTHER,
    check_inside,
    copy_new,
    digest,
    digest_of_link,
    digest_on_disk,
    drafted,
    refusing_os_errors,
    write_atomically,
    write_new,
)
from porter.output.privacy import closed_to, make_folder
from porter.output.tree.digests import KnownDigests, stamp_of
from porter.output.tree.manifest import dump_manifest, read_manifest
from porter.project.listing import folders_above

_LONG_AGO = (1 << 29, 1 << 29)  # in 1987, which any file system can store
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
        tree = _Tree(plan, folder)
        for path in (each for each in plan.support if "/" in each):
            if tree.entries[path.rpartition("/")[0]].kind is not EntryKind.FOLDER:
                raise PorterError(f"{plan.root / path.partition('/')[0]}: is not a real folder")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with locked(folder.parent):
            kept = _update(tree, folder) if folder.exists() else _create(tree, folder)
        tree.known.save()
        return kept


class _Tree:
    """Every entry of the port, parents first, and how to make each."""

    def __init__(self, plan: Plan, folder: Path) -> None:
        self._root, self.known = plan.root, KnownDigests(folder)
        self.closed = closed_to(plan, folder)
        self.covered = Selection([plan.part])
        self._origins = {new: old for old, new in plan.renames.items()}
        ported = {plan.renames.get(f.path, f.path): f.ported_bytes() for f in plan.changed}
        ported |= {each.entry.path: each.ported for each in plan.borrowed if each.ported}
        self._made = {**plan.support, **ported}
        moved = (
            e._replace(path=plan.renames.get(e.path, e.path), link=plan.links.get(e.path, e.link))
            for e in (*plan.entries, *(each.entry for each in plan.borrowed))
        )
        entries = {entry.path: entry for entry in moved}
        entries |= {path: Entry(path, EntryKind.FILE, 0o644) for path in plan.support}
        for path in (*plan.support, *(each.entry.path for each in plan.borrowed)):
            for parent in filter(None, folders_above(path)):
                mode = 0o755 if parent == SUPPORT_FOLDER else (plan.root / parent).stat().st_mode
                entries.setdefault(parent, Entry(parent, EntryKind.FOLDER, S_IMODE(mode)))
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
            found = self.known.was_read(stamp_of(origin), copy_new(origin, place, entry.mode))
            if entry.is_built:  # older than any source, so that Make builds it again if it can
                os.utime(place, _LONG_AGO)
            return found
        write_new(place, self._made[entry.path], entry.mode)
        return digest(self._made[entry.path])

    def digest(self, entry: Entry) -> str:
        if entry.kind is EntryKind.SYMLINK:
            return digest_of_link(entry.link)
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
        make_folder(draft, tree.closed)
        for entry in tree.folders:
            (draft / entry.path).mkdir(entry.mode | 0o700)

        def make(entry: Entry) -> str:
            place = f"{draft}/{entry.path}"
            return tree.known.was_written(place, tree.make(entry, place))

        write_new(draft / MANIFEST, dump_manifest(_in_threads(make, tree.leaves)))
        tree.set_folder_modes(draft)
    return []


def _update(tree: _Tree, folder: Path) -> list[str]:
    written = read_manifest(folder)
    wanted = {path: tree.digest(entry) for path, entry in tree.leaves.items()}
    earlier = {p: was for p, was in written.items() if p in tree.covered or p in wanted}
    found = _found_in(folder, tree.known, earlier, wanted)
    by_hand = [p for p in found if found[p] not in (earlier.get(p, ""), wanted.get(p, ""))]
    if lost := [path for path in by_hand if wanted.get(path, "") != earlier.get(path, "")]:
        more = f" (and {len(lost) - 1} more)" if len(lost) > 1 else ""
        raise PorterError(
            f"{folder / lost[0]}{more}: edited by hand, and its port has changed too; "
            "choose another --out, or use --branch, which merges"
        )
    make_folder(folder, tree.closed)
    if not written:  # claim the empty folder, so that an interrupted run can be repeated
        write_atomically(folder / MANIFEST, dump_manifest({}))
    for path in found.keys() - wanted.keys():
        if found[path]:
            (folder / path).unlink()
        for parent in Path(path).parents[:-1]:
            with suppress(OSError):
                (folder / parent).rmdir()
    for entry in tree.folders:
        if not os.path.isdir(f"{folder}/{entry.path}"):
            (folder / entry.path).mkdir(mode=entry.mode | 0o700)
    for path in sorted(wanted.keys() - by_hand):
        entry, place = tree.leaves[path], f"{folder}/{path}"
        if found[path] != wanted[path]:
            if _is_folder(Path(place)):  # of empty folders
                shutil.rmtree(place)
            with drafted(Path(place)) as draft:
                wanted[path] = tree.make(entry, str(draft))
        elif entry.kind is EntryKind.FILE and S_IMODE(os.stat(place).st_mode) != entry.mode:
            os.chmod(place, entry.mode)
    rest = {path: was for path, was in written.items() if path not in earlier}
    write_atomically(folder / MANIFEST, dump_manifest(rest | wanted))
    return by_hand


def _found_in(
    folder: Path, known: KnownDigests, earlier: Mapping[str, str], wanted: Mapping[str, str]
) -> dict[str, str]:
    """What each path holds now, once what upstream has removed is out of the way."""
    gone = earlier.keys() - wanted.keys()
    files_that_go = Selection(path for path in gone if not _is_folder(folder / path))
    # After an interrupted run, a file may already stand where its folder was.
    new_files = Selection(p for p in wanted.keys() - earlier.keys() if not _is_folder(folder / p))
    found = {
        path: ""
        for path in (*wanted, *gone)
        if posixpath.dirname(path) in (new_files if path in gone else files_that_go)
    }
    paths = sorted({*wanted, *earlier} - found.keys())
    for path in {posixpath.dirname(path): path for path in reversed(paths)}.values():
        check_inside(folder, path)
    for path in paths:
        found[path] = known.of(f"{folder}/{path}")
        if found[path] != wanted.get(path):
            found[path] = digest_on_disk(folder / path)
        if found[path] == OTHER and _is_folder(folder / path):
            ours = wanted.keys() if path in gone else gone
            found[path] = "" if _leaves(folder, path) <= ours else OTHER
    return dict(sorted(found.items()))


def _is_folder(place: Path) -> bool:
    return place.is_dir() and not place.is_symlink()


def _leaves(root: Path, path: str) -> set[str]:
    places = (place for place in (root / path).rglob("*") if not _is_folder(place))
    return {place.relative_to(root).as_posix() for place in places}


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
