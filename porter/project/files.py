"""The files of a source tree, and their text."""

import hashlib
import os
import stat
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from porter.host.decoding import NotText, decode
from porter.host.resources import COMPATIBILITY_HEADER, PYTHON_SUPPORT, SUPPORT_FOLDER
from porter.model.encoding import Encoding
from porter.model.errors import PorterError
from porter.model.plan import Entry, EntryKind, LeftOut
from porter.project import compile_commands
from porter.project.exclusions import Exclusion
from porter.project.listing import Listing, folders_above
from porter.project.options import Options
from porter.project.suffixes import SOURCE_SUFFIXES, suffix_of
from porter.text.lexer import Lexed, Tokens, TooManyTokens

MAX_SOURCE_BYTES = 16 << 20


class Unreadable(Exception):
    """A file cannot be ported. The message says why."""


class Pinned(NamedTuple):
    digest: str
    size: int


class Project:
    """Paths are relative to `root`. One that is not among `files` is read but never ported."""

    def __init__(self, source: Path, options: Options, named: Collection[str] = ()) -> None:
        """`named` are paths in a folder that the user asked for, even if git ignores them."""
        self.options = options
        self.problems: list[tuple[str, str, str]] = []  # path, finding id and message
        self.lexed: dict[str, Lexed] = {}
        self.borrowed: dict[str, Entry] = {}  # headers that git ignores and the port needs
        self.left_out: dict[str, LeftOut] = {}
        self._listing: Listing | None = None
        self._contents: dict[str, bytes | str] = {}  # or why the file cannot be read
        self._pinned: dict[str, Pinned] = {}
        try:
            self.entries = tuple(sorted(self._list(source, named)))
        except OSError as error:
            raise PorterError(f"{error.filename or source}: {error.strerror}") from error
        self.files = {entry.path for entry in self.entries if entry.kind is EntryKind.FILE}
        nested = (path for path in self.files if path.endswith(f"/{COMPATIBILITY_HEADER}"))
        self._inner_trees = tuple(sorted(p.removesuffix(COMPATIBILITY_HEADER) for p in nested))
        self._exclusions = (*map(Exclusion, options.exclude), *options.placed_exclude)
        folders, self.definitions = self._database_flags()
        self.include_folders = [self.relative(folder) for folder in (*options.include, *folders)]
        self.definitions += options.define
        self.defined_names = {definition.partition("=")[0] for definition in self.definitions}

    @cached_property
    def sources(self) -> list[str]:
        """The files to port that are C or C++ by their names."""
        return sorted(
            p for p in self.files if suffix_of(p) in SOURCE_SUFFIXES and self.is_portable(p)
        )

    @cached_property
    def links(self) -> dict[str, str]:
        """The symbolic links that lead to a file to port, with that file."""
        paths = (e.path for e in self.entries if e.kind is EntryKind.SYMLINK)
        ends = ((p, self.relative(self.root / p)) for p in paths if not self.is_excluded(p))
        return {path: end for path, end in ends if self.is_portable(end)}

    @property
    def ignored_files(self) -> frozenset[str]:
        return self._listing.ignored_files if self._listing else frozenset()

    def why_left_out(self, path: str) -> LeftOut | None:
        places = (path, *(f"{folder}/" for folder in folders_above(path)))
        return next(filter(None, map(self.left_out.get, places)), None)

    def borrow(self, path: str) -> None:
        """Take in a file that was left out, because one of the project's includes it."""
        if path not in self.files and self.why_left_out(path):
            mode = stat.S_IMODE((self.root / path).stat().st_mode)
            self.borrowed[path] = Entry(path, EntryKind.FILE, mode)
            self.files.add(path)

    def notices(self) -> Iterator[str]:
        """What a user would not expect of this listing."""
        paths = [*(entry.path for entry in self.entries), *self.left_out]
        for each in self._exclusions if self._listing else ():
            # What is left out was not looked into.
            is_unseen = any(each.pattern.startswith(path) for path in self.left_out)
            if not (each.above or is_unseen or any(map(each.fits, paths))):
                yield f"The pattern to exclude, {each.pattern!r}, matches nothing."
        for tree in self._inner_trees:
            yield f"{tree} is a one-source tree of its own, and is left as it is: port it alone."

    @cached_property
    def folded_paths(self) -> frozenset[str]:
        """Every path in lower case, for some file systems do not tell cases apart."""
        return frozenset(entry.path.lower() for entry in self.entries)

    def is_portable(self, path: str) -> bool:
        return path in self.files and not (self.is_support(path) or self.is_excluded(path))

    def defines_switch(self, name: str) -> bool:
        """Whether the build, or the header from --keep-cuda, chooses the project's HIP branches."""
        return name in self.defined_names or COMPATIBILITY_HEADER in self.files

    def is_support(self, path: str) -> bool:
        return f"/{SUPPORT_FOLDER}/" in f"/{path}" or f"/{path}".endswith(f"/{PYTHON_SUPPORT}")

    def is_excluded(self, path: str) -> bool:
        return path.startswith(self._inner_trees) or any(e.fits(path) for e in self._exclusions)

    def relative(self, path: Path) -> str:
        return Path(os.path.relpath(os.path.realpath(path), self.root)).as_posix()

    def read(self, path: str) -> tuple[str, Encoding]:
        data = self._contents[path] if path in self._contents else self._load(path)
        if isinstance(data, str):
            raise Unreadable(data)
        try:
            return decode(data)
        except NotText as error:
            raise Unreadable(str(error)) from error

    def tokens(self, path: str) -> Tokens:
        try:
            return Tokens(self.read(path)[0], self.lexed.get(path))
        except TooManyTokens as error:
            raise Unreadable(str(error)) from error

    def pin(self, path: str) -> Pinned:
        """From now on the file reads as it is at this moment, whatever is saved over it."""
        if path not in self._pinned:
            data = self._contents[path] = self._load(path)
            self._pinned[path] = (
                Pinned(data, 0)
                if isinstance(data, str)
                else Pinned(hashlib.sha256(data).hexdigest(), len(data))
            )
        return self._pinned[path]

    def _load(self, path: str) -> bytes | str:
        try:
            with open(os.path.join(self.root, path), "rb") as file:
                if os.fstat(file.fileno()).st_size > MAX_SOURCE_BYTES:
                    return f"it is larger than the limit of {MAX_SOURCE_BYTES >> 20} MiB"
                return file.read()
        except OSError as error:
            return str(error.strerror)

    def _list(self, source: Path, named: Collection[str]) -> list[Entry]:
        mode = source.stat().st_mode
        if stat.S_ISREG(mode):
            self.root = source.resolve().parent
            return [Entry(source.resolve().name, EntryKind.FILE, stat.S_IMODE(mode))]
        if not stat.S_ISDIR(mode):
            raise PorterError(f"{source}: neither a folder nor a regular file")
        self.root, options = source.resolve(), self.options
        os.scandir(source).close()
        outputs = {self.relative(path) for path in (options.out, options.report) if path}
        self._listing = Listing(self.root, named, outputs, options.include_ignored)
        self.problems += self._listing.problems
        self.left_out = self._listing.left_out
        return self._listing.entries

    def _database_flags(self) -> tuple[list[Path], list[str]]:
        for place in compile_commands.PLACES:
            if os.path.isfile(self.root / place):
                try:
                    commands, gaps = compile_commands.read_database(self.root / place, self.root)
                except compile_commands.BadDatabase as error:
                    self.problems.append((place, "compile-database", f"not used: {error}"))
                else:
                    self.problems += [(place, "compile-database", gap) for gap in gaps]
                    return compile_commands.merged_flags(commands)
        return [], []
