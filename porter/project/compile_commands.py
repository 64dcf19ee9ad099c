"""The commands of a compile_commands.json, which another machine may have written."""

import os
import posixpath
import re
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from porter.host.decoding import NotText, decode

PLACES = ("compile_commands.json", "build/compile_commands.json")
_FOLDER_FLAG = r"-I|-isystem|-iquote|--include-path|--system-include|[-/]external:I"
_FLAG = re.compile(
    rf"(?:(?P<I>{_FOLDER_FLAG})|(?P<D>-D|--define-macro)|(?P<include>-include|--pre-include))"
    r"(?:=|(?!-))(?P<value>.*)",
    re.DOTALL,
)
_OPTIONS_FILE = re.compile(r"(?:(--options-file|-optf)=?|@)(.*)", re.DOTALL)
_WINDOWS_PATH = re.compile(r"[A-Za-z]:[\\/]|\\\\")
_WINDOWS_WORD = re.compile(r'(?:\\"|"(?:\\"|[^"])*"|\S)+')
_MAX_NESTING = 8  # of options files
_MAX_OPTIONS_BYTES = 1 << 20


class BadDatabase(Exception):
    """The file is not a compilation database."""


class Command(NamedTuple):
    file: Path
    words: list[str]  # with options files read, each -I, -D and -include one word, paths absolute


class _Entry(msgspec.Struct):
    file: str = ""
    directory: str = ""
    command: str = ""
    arguments: list[str] = []


def read_database(database: Path, root: Path) -> tuple[list[Command], list[str]]:
    """Its commands, as they would be in the tree at `root`, and what could not be followed."""
    gaps: dict[str, None] = {}
    try:
        entries = msgspec.json.decode(decode(database.read_bytes())[0], type=list[_Entry])
        return [_Reader(e, database.parent, root, gaps).command() for e in entries], list(gaps)
    except msgspec.ValidationError as error:
        raise BadDatabase("it is not a list of commands") from error
    except (OSError, NotText, ValueError, RecursionError, msgspec.DecodeError) as error:
        raise BadDatabase(str(error)) from error


def merged_flags(commands: Iterable[Command]) -> tuple[list[Path], list[str]]:
    """The include folders and the definitions of all the commands, each once."""
    words = dict.fromkeys(word for command in commands for word in command.words)
    definitions: dict[str, str] = {}
    for value in (word[2:] for word in words if word.startswith("-D")):
        definitions.setdefault(value.partition("=")[0], value)
    return [Path(word[2:]) for word in words if word.startswith("-I")], list(definitions.values())


class _Reader:
    def __init__(self, entry: _Entry, folder: Path, root: Path, gaps: dict[str, None]) -> None:
        self._entry, self._root, self._gaps = entry, root, gaps
        self._is_windows = any(map(_WINDOWS_PATH.match, (entry.directory, entry.file)))
        self._directory = folder.as_posix()
        self._directory = self._absolute(entry.directory)
        self._their_root = self._find_root(self._absolute(entry.file))

    def command(self) -> Command:
        words = self._expanded(self._entry.arguments or self._split(self._entry.command), 0)
        return Command(self._local(self._entry.file), list(self._joined(words)))

    def _split(self, text: str) -> list[str]:
        if not self._is_windows:
            return shlex.split(text)
        words = _WINDOWS_WORD.findall(text)
        return [re.sub(r'\\(")|"', r"\1", word) for word in words]

    def _expanded(self, words: list[str], depth: int) -> Iterator[str]:
        rest = iter(words)
        for word in rest:
            if not (found := _OPTIONS_FILE.fullmatch(word)):
                yield word
                continue
            for name in (found[2] or next(rest, "")).split(",") if found[1] else [found[2]]:
                file = self._local(name)
                is_readable = os.path.isfile(file) and os.access(file, os.R_OK)
                if is_readable and depth < _MAX_NESTING:
                    with file.open("rb") as stream:
                        text = decode(stream.read(_MAX_OPTIONS_BYTES))[0]
                    yield from self._expanded(self._split(text), depth + 1)
                else:
                    self._gaps[f"the options file {name} cannot be read"] = None

    def _joined(self, words: Iterator[str]) -> Iterator[str]:
        for word in words:
            if self._is_windows and word.startswith(("/I", "/D")):
                word = "-" + word[1:]
            if not (found := _FLAG.fullmatch(word)):
                yield word
                continue
            value = found["value"] or next(words, "")
            if found["D"]:
                yield f"-D{value}"
                continue
            for each in value.split(",") if found["I"] else [value]:  # nvcc takes lists
                yield f"{'-I' if found['I'] else '-include'}{self._local(each)}"

    def _absolute(self, path: str) -> str:
        if self._is_windows:
            path = re.sub(r"^([A-Za-z]):", lambda d: f"/{d[1].lower()}:", path.replace("\\", "/"))
        return posixpath.normpath(posixpath.join(self._directory, path))

    def _find_root(self, file: str) -> str | None:
        """Where the tree was when the database was written, if it was elsewhere."""
        if not self._entry.file or (Path(file).is_relative_to(self._root) and os.path.exists(file)):
            return None
        parts = file.split("/")
        for at in range(1, len(parts)):
            if os.path.isfile(self._root.joinpath(*parts[at:])):
                return "/".join(parts[:at])
        if self._is_windows:
            self._gaps["some of its Windows paths lead to no file of this tree"] = None
        return None

    def _local(self, path: str) -> Path:
        path = self._absolute(path)
        if self._their_root is None:
            return Path(path)
        if self._is_windows and path.lower().startswith(self._their_root.lower()):
            path = self._their_root + path[len(self._their_root) :]
        is_inside = f"{path}/".startswith(f"{self._their_root}/")
        if not is_inside and os.path.exists(path):
            return Path(path)
        return Path(os.path.normpath(self._root / posixpath.relpath(path, self._their_root or "/")))
