"""`#include` lines, and the project's files that they name."""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from porter.project.files import Project, Unreadable
from porter.rules.model import RuleSet
from porter.text.lexer import Directive, Tokens

INCLUDE_DIRECTIVES = ("include", "include_next", "import")
_HEADER = re.compile(r'"[^"\r\n\0]+"|<[^>\r\n\0]+>')


class Include(NamedTuple):
    header: str
    quoted: bool
    at: int  # the token of the opening quote or bracket
    start: int  # the offsets of the name, without them
    end: int


def read_header_name(tokens: Tokens, at: int) -> Include | None:
    found = _HEADER.match(tokens.text, tokens.starts[at]) if at < len(tokens) else None
    if not found:
        return None
    header = re.sub(r"[\\/]+", "/", found[0][1:-1].strip())
    return Include(header, found[0][0] == '"', at, found.start() + 1, found.end() - 1)


def read_include(tokens: Tokens, directive: Directive) -> Include | None:
    if directive.name in INCLUDE_DIRECTIVES and directive.first + 2 < directive.stop:
        return read_header_name(tokens, directive.first + 2)
    return None


@lru_cache(maxsize=64)
def header_tokens(project: Project, path: str) -> Tokens:
    """The tokens of a file that is read for context. One that cannot be read has none."""
    try:
        return project.tokens(path)
    except Unreadable:
        return Tokens("")


class IncludeResolver:
    """Finds headers as a compiler would, then guesses the -I flags that it was not told."""

    def __init__(self, project: Project, rules: RuleSet, copies: Mapping[str, str] = {}) -> None:
        """`copies` has the original of each file that the build makes by copying."""
        self._project, self._rules = project, rules
        self._copies = {new: old for new, old in copies.items() if old in project.files}
        self._copies_by_name = _by_folded_name(self._copies)
        self._by_name = _by_folded_name(project.files)
        self._given = {project.relative(folder) for folder in project.options.include}
        self.guessed: set[tuple[str, str]] = set()  # the includers and headers with several matches

    def resolve(self, includer: str, header: str, quoted: bool) -> str | None:
        project, beside = self._project, includer.rpartition("/")[0]
        for folder in [beside] * quoted + project.include_folders:
            found = self._file(posixpath.normpath(posixpath.join(folder, header)))
            # A -I flag may well lead to the toolkit itself.
            if not found or found == includer or self._is_toolkits(found, header):
                continue
            # What a build folder holds for its own commands, the port's build will make again.
            is_remade = folder not in (beside, *self._given)
            if is_remade and project.why_left_out(found) and found not in project.ignored_files:
                return self._own(includer, header, quoted) or found
            if includer in project.files:
                project.borrow(found)
            return found
        is_standard = header in self._rules.language.standard_headers
        if (quoted or not is_standard) and (found := self._own(includer, header, quoted)):
            return found
        if is_standard or self._rules.header_rule(header):
            return None
        if copy := self._guess(self._copies_by_name, includer, header, quoted):
            return self._copies[copy]
        found = self._guess(self._ignored_by_name, includer, header, quoted)
        if found and includer in project.files and not self._is_toolkits(found, header):
            project.borrow(found)
            return found
        # Windows and macOS find a file in any case.
        may_be_own = quoted or "/" in header
        return (
            self._guess(self._by_name, includer, header, quoted, str.lower) if may_be_own else None
        )

    def in_folders(self, header: str, folders: Iterable[str]) -> str | None:
        places = (posixpath.normpath(posixpath.join(folder, header)) for folder in folders)
        return next((place for place in places if place in self._project.files), None)

    def _own(self, includer: str, header: str, quoted: bool) -> str | None:
        """The project's file of that name, or the template from which its build makes one."""
        names = (header, f"{header}.in") if not self._rules.header_rule(header) else (header,)
        guesses = (self._guess(self._by_name, includer, name, quoted) for name in names)
        return next(filter(None, guesses), None)

    @cached_property
    def _ignored_by_name(self) -> dict[str, list[str]]:
        return _by_folded_name(self._project.ignored_files)

    def _guess(
        self,
        by_name: Mapping[str, list[str]],
        includer: str,
        header: str,
        quoted: bool,
        fold: Callable[[str], str] = str,
    ) -> str | None:
        named = by_name.get(header.rpartition("/")[2].lower())
        is_cuda = named and self._rules.header_rule(header, any_case=False) is not None
        if not named or (is_cuda and not quoted):
            return None
        ending = "/" + re.sub(r"^(\.\.?/)+", "", header)
        matches = [p for p in named if fold(f"/{p}").endswith(fold(ending)) and p != includer]
        if is_cuda:  # only a folder that is surely on the search path makes it the project's own
            matches = [path for path in matches if _is_on_search_path(path, ending)]
        elif not quoted:
            matches = [path for path in matches if "." in posixpath.basename(path)]
        if len(matches) == 1:
            return matches[0]
        here = includer.split("/")
        self.guessed.update([(includer, header)] * bool(matches))
        return max(matches, key=lambda path: _shared_depth(path.split("/"), here), default=None)

    def _is_toolkits(self, path: str, header: str) -> bool:
        if path in self._project.files:
            return False
        folder = self._project.root / path.removesuffix(header)
        marks = self._rules.language.preincluded
        return self._rules.header_rule(header, any_case=False) is not None or any(
            (folder / mark).is_file() for mark in marks
        )

    def _file(self, path: str) -> str | None:
        if path in self._project.files:
            return path
        place = os.path.join(self._project.root, path)
        return self._project.relative(Path(place)) if os.path.isfile(place) else None


def _by_folded_name(paths: Iterable[str]) -> dict[str, list[str]]:
    by_name = defaultdict(list)
    for path in sorted(paths):
        by_name[posixpath.basename(path).lower()].append(path)
    return by_name


def _is_on_search_path(path: str, ending: str) -> bool:
    return posixpath.basename(f"/{path}".removesuffix(ending)) in ("", "include", "inc")


def _shared_depth(one: list[str], other: list[str]) -> tuple[int, int]:
    depth = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), 0)
    return depth, -len(one)
