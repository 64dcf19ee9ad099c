"""What in a working tree is the project, and what only lies there."""

import os
import posixpath
import stat
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path

from porter.host.git import list_files, work_tree_of
from porter.host.resources import DRAFT_SUFFIX, MANIFEST, ORIGINALS_MARK
from porter.model.errors import PorterError
from porter.model.plan import Entry, EntryKind, LeftOut
from porter.project.binaries import Binary, binary_kind, holds_any, starts_with
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.rules.leftovers import load_leftovers

_NOT_COPIED = (".git", ".hg", ".svn", MANIFEST)
_REPORT_FILES = {"index.html", "report.json", "report.sarif"}


class Listing:
    """`named` paths were asked for, so they are in. `outputs` are where this run writes."""

    def __init__(
        self, root: Path, named: Collection[str], outputs: Collection[str], include_ignored: bool
    ) -> None:
        self._root, self._outputs, self._keeps_all = root, outputs, include_ignored
        self._named = {up for path in named for up in (path, *folders_above(path))}
        self._rules = load_leftovers()
        self._ignored: set[str] = set()
        self._tracked: set[str] = set()  # with the folders above them
        self.left_out: dict[str, LeftOut] = {}  # a folder's path ends in a slash
        self.problems: list[tuple[str, str, str]] = []  # path, finding id and message
        self.entries = list(self._without_products(list(self._walk())))

    @cached_property
    def ignored_files(self) -> frozenset[str]:
        """Those that are left out for git's sake alone, and so may be a header that is needed."""
        ignored = [path for path, why in self.left_out.items() if why is LeftOut.IGNORED]
        files = {path for path in ignored if not path.endswith("/")}
        for path in set(ignored) - files:
            for place, folders, names in os.walk(self._root / path):
                if self._kind_of_folder({*folders, *names}):
                    folders.clear()
                    continue
                folders[:] = [f for f in folders if f != ".git" and not self._kind_of_name(f)]
                folder = Path(place).relative_to(self._root).as_posix()
                files.update(f"{folder}/{name}" for name in names)
        return frozenset(files)

    def _walk(self) -> Iterator[Entry]:
        # Each folder, with why all that git does not track in it is left out, if it is.
        pending: list[tuple[str, LeftOut | None]] = [("", None)]
        while pending:
            folder, inherited = pending.pop()
            items = list(os.scandir(self._root / folder))
            if not self._keeps_all and (not folder or any(i.name == ".git" for i in items)):
                self._ask_git(folder)
            for item in items:
                path = folder + item.name
                if item.name in _NOT_COPIED or item.name.endswith(DRAFT_SUFFIX):
                    continue
                if path in self._outputs:
                    continue
                is_folder = item.is_dir(follow_symlinks=False)
                why, is_whole = self._why_left_out(path, is_folder, inherited)
                if why and is_whole:
                    self.left_out[path + "/" * is_folder] = why
                elif entry := self._entry(path, item):
                    yield entry
                    pending += [(path + "/", why)] * is_folder

    def _entry(self, path: str, item: os.DirEntry[str]) -> Entry | None:
        mode = stat.S_IMODE(item.stat(follow_symlinks=False).st_mode)
        if item.is_symlink():
            return Entry(path, EntryKind.SYMLINK, mode, os.readlink(item))
        if not (item.is_dir() or item.is_file()):
            self.problems.append((path, "special-file", "not a regular file: left out"))
        elif not os.access(item, os.R_OK | (os.X_OK if item.is_dir() else 0)):
            self.problems.append((path, "unreadable-file", "left out: Permission denied"))
        else:
            return Entry(path, EntryKind.FOLDER if item.is_dir() else EntryKind.FILE, mode)
        return None

    def _why_left_out(
        self, path: str, is_folder: bool, inherited: LeftOut | None
    ) -> tuple[LeftOut | None, bool]:
        """And whether all of it is: someone may build in a folder that holds their scripts."""
        if self._keeps_all or path in self._named:
            return None, False
        place, name = f"{self._root}/{path}", posixpath.basename(path)
        if why := self._kind_of_name(name):
            return why, True
        opening = self._rules.generated.get(name)
        if opening and os.path.isfile(place) and starts_with(Path(place), (opening.encode(),)):
            return LeftOut.BUILD, True
        held = set(os.listdir(place)) if is_folder and os.access(place, os.R_OK) else set()
        if why := self._kind_of_folder(held):
            untracked = {each for each in held if f"{path}/{each}" not in self._tracked}
            return why, path not in self._tracked or not self._kind_of_folder(untracked)
        if path in self._ignored:
            return LeftOut.IGNORED, True
        return inherited, path not in self._tracked

    def _kind_of_name(self, name: str) -> LeftOut | None:
        return next((rule.kind for rule in self._rules.names if rule.fits(name)), None)

    def _kind_of_folder(self, held: set[str]) -> LeftOut | None:
        if MANIFEST in held or ORIGINALS_MARK in held or held >= _REPORT_FILES:
            return LeftOut.PORT
        fitting = (r for r in self._rules.folders if held & r.holds and not held & r.unless)
        return next((rule.kind for rule in fitting), None)

    def _ask_git(self, folder: str) -> None:
        place = self._root / folder
        top = work_tree_of(place) or place
        prefix = "" if top == place else place.relative_to(top).as_posix() + "/"
        try:
            tracked = list_files(place, "ls-files", "--cached")
            options = ("--others", "--ignored", "--exclude-standard", "--directory")
            ignored = [] if tracked is None else list_files(top, "ls-files", *options) or []
        except PorterError as error:
            raise PorterError(f"{error}; to do without it, pass --include-ignored") from error
        # Whoever names a folder that git ignores means all of it.
        if tracked is None or any(p.endswith("/") and prefix.startswith(p) for p in ignored):
            return
        inside = (path.removeprefix(prefix) for path in ignored if path.startswith(prefix))
        self._ignored.update(folder + path.rstrip("/") for path in inside)
        self._tracked.update(folder + path for path in tracked)
        for parent in {posixpath.dirname(folder + path) for path in tracked}:
            self._tracked.update((parent, *folders_above(parent)))

    def _without_products(self, entries: list[Entry]) -> Iterator[Entry]:
        """A port that held what nvcc made of the sources would look up to date."""
        files = [entry for entry in entries if entry.kind is EntryKind.FILE]
        stems = {_stem(e.path) for e in files if suffix_of(e.path) in UNIT_SUFFIXES}
        binaries = {e.path: binary_kind(self._root / e.path, e.mode) for e in files}
        made = {p for p, kind in binaries.items() if self._is_product(p, kind, stems)}
        dependencies = {os.path.splitext(path)[0] + ".d" for path in made} - self._tracked
        for entry in entries:
            is_product = entry.path in made or entry.path in dependencies
            if is_product and not self._keeps_all and entry.path not in self._named:
                self.left_out[entry.path] = LeftOut.BUILD
            else:
                is_built = is_product or binaries.get(entry.path) is not None
                yield entry._replace(is_built=True) if is_built else entry

    def _is_product(self, path: str, binary: Binary | None, stems: set[str]) -> bool:
        is_tracked = path in self._tracked
        if not is_tracked and suffix_of(path) in self._rules.products and _stem(path) in stems:
            return True
        if binary is None or (is_tracked and binary is Binary.LIBRARY):
            return False
        if self._tracked and not is_tracked and binary is Binary.OBJECT_OR_PROGRAM:
            return True
        return holds_any(self._root / path, self._rules.device_code_marks)


def folders_above(path: str) -> Iterator[str]:
    """From the nearest to the root, which is ""."""
    while path:
        path = posixpath.dirname(path)
        yield path


def _stem(path: str) -> str:
    return posixpath.basename(path).partition(".")[0]
