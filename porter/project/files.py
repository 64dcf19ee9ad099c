"""The files of a source tree, and their text."""

import hashlib
import os
import posixpath
import stat
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from porter.host.decoding import NotText, decode
from porter.host.resources import COMPATIBILITY_HEADER, DRAFT_SUFFIX, MANIFEST, SUPPORT_FOLDER
from porter.model.encoding import Encoding
from porter.model.errors import PorterError
from porter.model.plan import Entry, EntryKind
from porter.project import compile_commands
from porter.project.options import Options
from porter.text.lexer import Lexed, Tokens, TooManyTokens

MAX_SOURCE_BYTES = 16 << 20

CUDA_SUFFIXES = (".cu", ".cuh")
NATIVE_SUFFIXES = (".hip",)
UNIT_SUFFIXES = (".cu", ".c", ".cc", ".cpp", ".cxx", ".c++", *NATIVE_SUFFIXES)
HEADER_SUFFIXES = (".cuh", ".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp", ".tpp", ".tcc")
SOURCE_SUFFIXES = UNIT_SUFFIXES + HEADER_SUFFIXES
_NOT_COPIED = (".git", ".hg", ".svn", MANIFEST)


class Unreadable(Exception):
    """A file cannot be ported. The message says why."""


class Pinned(NamedTuple):
    digest: str
    size: int


def suffix_of(path: str) -> str:
    """A file's suffix in lower case. A template such as config.h.in has that of its result."""
    return os.path.splitext(path.lower().removesuffix(".in"))[1]


def folders_above(path: str) -> Iterator[str]:
    """From the nearest to the root, which is ""."""
    while path:
        path = posixpath.dirname(path)
        yield path


class Project:
    """Paths are relative to `root`. One that starts with `../` is read but never ported."""

    def __init__(self, source: Path, options: Options) -> None:
        self.options = options
        self.problems: list[tuple[str, str, str]] = []  # path, finding id and message
        self.lexed: dict[str, Lexed] = {}
        self._contents: dict[str, bytes | str] = {}  # or why the file cannot be read
        try:
            mode = source.stat().st_mode
            if stat.S_ISDIR(mode):
                self.root = source.resolve()
                os.scandir(source).close()
                entries = list(self._walk())
            elif stat.S_ISREG(mode):
                self.root = source.resolve().parent
                entries = [Entry(source.resolve().name, EntryKind.FILE, stat.S_IMODE(mode))]
            else:
                raise PorterError(f"{source}: neither a folder nor a regular file")
        except OSError as error:
            raise PorterError(f"{source}: {error.strerror}") from error
        self.entries = tuple(sorted(entries, key=lambda entry: entry.path))
        self.files = frozenset(entry.path for entry in entries if entry.kind is EntryKind.FILE)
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
    def folded_paths(self) -> frozenset[str]:
        """Every path in lower case, for some file systems do not tell cases apart."""
        return frozenset(entry.path.lower() for entry in self.entries)

    def is_portable(self, path: str) -> bool:
        return path in self.files and not (self.is_support(path) or self.is_excluded(path))

    def defines_switch(self, name: str) -> bool:
        """Whether the build, or the header from --keep-cuda, chooses the project's HIP branches."""
        return name in self.defined_names or COMPATIBILITY_HEADER in self.files

    def is_support(self, path: str) -> bool:
        return f"/{SUPPORT_FOLDER}/" in f"/{path}"

    def is_excluded(self, path: str) -> bool:
        """A pattern with a slash is matched from the root, one without at any depth."""
        parts = path.split("/")
        for pattern in self.options.exclude:
            pattern = pattern.rstrip("/")
            if "/" in pattern:
                places = ["/".join(parts[: depth + 1]) for depth in range(len(parts))]
                choices = (pattern.removeprefix("./").lstrip("/"), pattern.removeprefix("**/"))
                if any(fnmatchcase(place, choice) for place in places for choice in choices):
                    return True
            elif any(fnmatchcase(part, pattern) for part in parts):
                return True
        return False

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
        if path not in self._contents:
            self._contents[path] = self._load(path)
        data = self._contents[path]
        if isinstance(data, str):
            return Pinned(data, 0)
        return Pinned(hashlib.sha256(data).hexdigest(), len(data))

    def _load(self, path: str) -> bytes | str:
        try:
            with open(os.path.join(self.root, path), "rb") as file:
                if os.fstat(file.fileno()).st_size > MAX_SOURCE_BYTES:
                    return f"it is larger than the limit of {MAX_SOURCE_BYTES >> 20} MiB"
                return file.read()
        except OSError as error:
            return str(error.strerror)

    def _walk(self) -> Iterator[Entry]:
        outputs = {self.relative(path) for path in (self.options.out, self.options.report) if path}
        pending = [""]
        while pending:
            folder = pending.pop()
            for item in os.scandir(self.root / folder):
                path = folder + item.name
                if item.name in _NOT_COPIED or item.name.endswith(DRAFT_SUFFIX) or path in outputs:
                    continue
                mode = stat.S_IMODE(item.stat(follow_symlinks=False).st_mode)
                if item.is_symlink():
                    yield Entry(path, EntryKind.SYMLINK, mode, os.readlink(item))
                elif not (item.is_dir() or item.is_file()):
                    self.problems.append((path, "special-file", "not a regular file: left out"))
                elif not os.access(item, os.R_OK | (os.X_OK if item.is_dir() else 0)):
                    self.problems.append((path, "unreadable-file", "left out: Permission denied"))
                elif item.is_dir():
                    yield Entry(path, EntryKind.FOLDER, mode)
                    pending.append(path + "/")
                else:
                    yield Entry(path, EntryKind.FILE, mode)

    def _database_flags(self) -> tuple[list[Path], list[str]]:
        for place in compile_commands.PLACES:
            if (self.root / place).is_file():
                try:
                    return compile_commands.read_flags(self.root / place)
                except compile_commands.BadDatabase as error:
                    self.problems.append((place, "compile-database", f"not used: {error}"))
        return [], []
