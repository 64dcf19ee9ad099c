"""The files that a build sees, and the record of what it does with them."""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from porter.build.kinds import MAX_BUILD_FILE
from porter.build.steps import Place
from porter.build.toolkit import Toolkit
from porter.host.decoding import NotText, decode
from porter.rules.builds import BuildRules

UNKNOWN = "\ue000"  # stands for what only running a program would tell
MAX_DEPTH, MAX_LENGTH = 40, 1 << 20
_WORK_OF_ONE_BUILD = 1_000_000


class Run(NamedTuple):
    """A command, with its words expanded."""

    place: Place
    folder: str  # absolute
    words: tuple[str, ...]
    is_default: bool = True  # the build runs it when it is given no goal


class Exhausted(Exception):
    """A build takes more work to follow than any real one."""


class Tree:
    """A folder on disk or, with `texts` and `renames`, the port that is planned for it."""

    def __init__(
        self,
        root: Path,
        rules: BuildRules,
        is_ported: bool,
        texts: Mapping[str, str] = {},
        renames: Mapping[str, str] = {},
    ) -> None:
        self.root, self.rules, self.is_ported = str(root), rules, is_ported
        self.toolkit = Toolkit(rules, "")
        self.compiler = self.toolkit.successor if is_ported else self.toolkit.compiler
        self.switch = re.compile(rules.toolkit("switches"))
        self.runs: list[Run] = []
        self.stops: list[tuple[Place, str]] = []  # where the build gives up, with its message
        self.called: list[tuple[Place, str, str]] = []  # CMake's commands, with their first word
        self.switched: dict[str, str] = {}  # the settings that were changed to reach the GPU
        self.given_up: list[str] = []  # the build files that took too much work
        self.entered: set[str] = set()  # the build files that another has run
        self.followed: set[tuple[str, ...]] = set()  # the runs of Make
        self._texts = {self.absolute(self.root, path): text for path, text in texts.items()}
        self._renames = {self.absolute(self.root, old): new for old, new in renames.items()}
        self._listings: dict[str, dict[str, bool]] = {}
        self._work = 0

    @staticmethod
    def absolute(folder: str, path: str) -> str:
        return posixpath.normpath(posixpath.join(folder, path))

    def relative(self, path: str) -> str:
        inside = path.removeprefix(self.root + "/")
        return inside if inside != path else posixpath.relpath(path, self.root)

    def start_build(self) -> None:
        self._work = 0

    def spend(self, work: int = 1) -> None:
        self._work += work
        if self._work > _WORK_OF_ONE_BUILD:
            raise Exhausted

    def read(self, path: str) -> str:
        if path not in self._texts:
            try:
                fits = self.is_file(path) and os.path.getsize(path) <= 4 * MAX_BUILD_FILE
                self._texts[path] = decode(Path(path).read_bytes())[0] if fits else ""
            except (OSError, NotText):
                self._texts[path] = ""
        self.spend(len(self._texts[path]) // 20)
        return self._texts[path]

    def is_file(self, path: str) -> bool:
        folder, name = posixpath.split(path)
        return self._listing(folder).get(name) is False

    def exists(self, path: str) -> bool:
        """The machine has the toolkit that the build is for, and no other."""
        if self.toolkit.any_root.search(path.removeprefix(self.root)):
            return not self.is_ported
        folder, name = posixpath.split(path)
        return name in self._listing(folder)

    def glob(self, folder: str, pattern: str) -> list[str]:
        """Spelled as the pattern is: from the folder, or absolute."""
        if not re.search(r"[*?\[]", pattern):
            return [pattern] * self.exists(self.absolute(folder, pattern))
        found = [""]
        for part in re.findall(r"[^/]*/|[^/]+", pattern):
            name, slash = part.removesuffix("/"), "/" * part.endswith("/")
            if not re.search(r"[*?\[]", name):
                found = [each + part for each in found]
                continue
            found = [
                each + entry + slash
                for each in found
                for entry in self._spent_on(self.absolute(folder, each))
                if fnmatchcase(entry, name) and (entry[0] != "." or name[0] == ".")
            ]
        return [each for each in found if self.exists(self.absolute(folder, each))]

    def below(self, folder: str, depth: int = MAX_DEPTH) -> Iterator[str]:
        """The files at any depth, from the folder."""
        for name, is_folder in self._spent_on(folder).items() if depth else ():
            if not is_folder:
                yield name
            elif name[0] != "." and not os.path.islink(f"{folder}/{name}"):
                yield from (f"{name}/{each}" for each in self.below(f"{folder}/{name}", depth - 1))

    def _spent_on(self, folder: str) -> dict[str, bool]:
        self.spend(len(self._listing(folder)))
        return self._listing(folder)

    def _listing(self, folder: str) -> dict[str, bool]:
        """Each name, and whether it is a folder."""
        if folder not in self._listings:
            try:
                with os.scandir(folder) as entries:
                    usable = [each for each in entries if each.is_dir() or each.is_file()]
            except (OSError, ValueError):
                usable = []
            names = (posixpath.basename(self._renames.get(e.path, e.name)) for e in usable)
            kinds = (each.is_dir() for each in usable)
            self._listings[folder] = dict(sorted(zip(names, kinds, strict=True)))
        return self._listings[folder]
