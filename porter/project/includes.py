"""`#include` lines, and the project's files that they name."""

import os
import posixpath
import re
from collections import defaultdict
from functools import lru_cache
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

    def __init__(self, project: Project, rules: RuleSet) -> None:
        self._project, self._rules = project, rules
        self._by_name: defaultdict[str, list[str]] = defaultdict(list)
        for path in sorted(project.files):
            self._by_name[posixpath.basename(path)].append(path)

    def resolve(self, includer: str, header: str, quoted: bool) -> str | None:
        folders = [includer.rpartition("/")[0]] * quoted + self._project.include_folders
        for folder in folders:
            found = self._file(posixpath.normpath(posixpath.join(folder, header)))
            # A -I flag may well lead to the toolkit itself.
            if (
                found
                and found != includer
                and not (found.startswith("../") and self._is_toolkits(found, header))
            ):
                return found
        named = self._by_name.get(header.rpartition("/")[2])
        is_cuda = named and self._rules.header_rule(header) is not None
        if not named or (is_cuda and not quoted):
            return None
        ending = "/" + re.sub(r"^(\.\.?/)+", "", header)
        matches = [path for path in named if f"/{path}".endswith(ending) and path != includer]
        if is_cuda:  # only a folder that is surely on the search path makes it the project's own
            matches = [path for path in matches if _is_on_search_path(path, ending)]
        elif not quoted:
            matches = [path for path in matches if "." in posixpath.basename(path)]
        if len(matches) == 1:
            return matches[0]
        here = includer.split("/")
        return max(matches, key=lambda path: _shared_depth(path.split("/"), here), default=None)

    def _is_toolkits(self, path: str, header: str) -> bool:
        folder = self._project.root / path.removesuffix(header)
        marks = self._rules.language["preincluded"]
        return self._rules.header_rule(header) is not None or any(
            (folder / mark).is_file() for mark in marks
        )

    def _file(self, path: str) -> str | None:
        if path in self._project.files:
            return path
        place = os.path.join(self._project.root, path)
        return self._project.relative(Path(place)) if os.path.isfile(place) else None


def _is_on_search_path(path: str, ending: str) -> bool:
    return posixpath.basename(f"/{path}".removesuffix(ending)) in ("", "include", "inc")


def _shared_depth(one: list[str], other: list[str]) -> tuple[int, int]:
    depth = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), 0)
    return depth, -len(one)
