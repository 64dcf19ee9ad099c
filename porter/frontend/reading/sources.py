"""A unit's files as clang is given them: from memory, and with every offset as it is in the file.

Each is ASCII of the same length under a short name, and its includes name the files that porter
found. So clang reads nothing of the tree, and a parse does not depend on where the tree lies.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import count, takewhile

from porter.host.resources import COMPATIBILITY_HEADER
from porter.project.branches import Branch, Branches
from porter.project.files import Project
from porter.project.includes import INCLUDE_DIRECTIVES, header_tokens, read_include
from porter.project.index import Index
from porter.rules.parsing import load_parsing
from porter.text.chevrons import closing_run, run_of_three
from porter.text.lexer import Directive, is_name
from porter.text.macros import read_macro

FOLDER = "/porter/sources/"
_LOOP_PRAGMAS = (["pragma", "unroll"], ["pragma", "nounroll"])
_SWITCH = re.compile(r"#[ \t]*cmakedefine01[ \t]+(\w+)")
_OPTION = re.compile(r"#[ \t]*cmakedefine\b")
_HOLE = re.compile(r"@\w+@|\$\{\w+\}")
_AS_LOCAL = {"__shared__": "__Shared__", "static": "", "__device__": ""}  # see stubs/cuda.h
Condition = tuple[str, ...]
_Change = tuple[int, int, str]


class Source:
    def __init__(self, project: Project, index: Index, path: str) -> None:
        self.path, self.survey = path, index.surveys[path]
        self.tokens = header_tokens(project, path)
        self._rules = index.rules

    @cached_property
    def branches(self) -> Branches:
        return Branches(self.tokens, self._rules.guards, self.survey.side)

    @cached_property
    def token_starting(self) -> dict[int, int]:
        return dict(zip(self.tokens.starts, count()))

    @cached_property
    def token_ending(self) -> dict[int, int]:
        return dict(zip(self.tokens.ends, count()))

    def token_at(self, offset: int) -> int:
        return max(bisect_right(self.tokens.starts, offset) - 1, 0)

    def conditions_for(self, at: int) -> dict[Condition, bool]:
        """What must hold for a token to be compiled."""
        wanted = {}
        for branch in self.branches.at(at).ancestry():
            group = self.branches.group_of(branch)
            for each in group.branches if group and branch is not self.branches.body else ():
                condition, is_negated = _plain_condition(each)
                if condition != ("1",):
                    wanted[condition] = (each is branch) != is_negated
                if each is branch:
                    break
        return wanted

    def text(self, names: Mapping[str, str], forced: Mapping[Condition, bool]) -> str:
        """`names` has the short name of each file of the unit."""
        changes = [*self._include_changes(names), *(self._forcing(forced) if forced else ())]
        return _changed(self._readable, sorted(changes))

    def with_local_variable(self, text: str, name: int) -> str:
        """A `__shared__` variable becomes a local one, with a mark that says what it was."""
        tokens = self.tokens
        before = takewhile(lambda at: tokens[at] not in (";", "{", "}"), range(name, -1, -1))
        found = [(at, _AS_LOCAL[tokens[at]]) for at in before if tokens[at] in _AS_LOCAL]
        return _changed(
            text, [(tokens.starts[at], tokens.ends[at], new) for at, new in found[::-1]]
        )

    @cached_property
    def _readable(self) -> str:
        """With the spellings mended that only nvcc accepts, and that porter mends in the port."""
        text = re.sub(r"[^\x01-\x7f]", "_", self.tokens.text)
        text = _filled_in(text) if self.is_template else text
        return _changed(text, sorted([*self._chevrons(), *self._words(), *self._pragmas()]))

    @property
    def is_template(self) -> bool:
        """Whether it stands in for a header that the build generates."""
        return self.path.endswith(".in")

    def _chevrons(self) -> Iterator[_Change]:
        tokens = self.tokens
        for first in tokens.indices({"<<<", "<<", "<"} if "<<" in self.tokens.text else ()):
            last = run_of_three(tokens, first, "<")
            if last is not None and tokens[first - 1] not in ("operator", "<", "<<"):
                for start, end in filter(None, [(first, last), closing_run(tokens, last + 1)]):
                    # The three marks end where they did, and so does the launch's configuration.
                    width = tokens.ends[end] - tokens.starts[start]
                    yield (
                        tokens.starts[start],
                        tokens.ends[end],
                        (tokens[start][0] * 3).rjust(width),
                    )

    def _words(self) -> Iterator[_Change]:
        tokens = self.tokens
        for at in tokens.indices(load_parsing().nvcc_macros):
            yield tokens.starts[at], tokens.ends[at], private_name(tokens[at])

    def _pragmas(self) -> Iterator[_Change]:
        tokens = self.tokens
        for directive in tokens.directives if "pragma" in tokens.distinct else ():
            macro = read_macro(tokens, directive, "")
            if macro and macro.body[:2] == ("#", "pragma"):
                yield tokens.starts[macro.first], tokens.ends[directive.stop - 1], ""
            elif tokens.texts[directive.first + 1 : directive.first + 3] in _LOOP_PRAGMAS:
                yield *self._span(directive), ""

    def _include_changes(self, names: Mapping[str, str]) -> Iterator[_Change]:
        files = self.survey.parsed_includes
        for directive in self.tokens.directives:
            include = directive.name in INCLUDE_DIRECTIVES and read_include(self.tokens, directive)
            if include and (file := files.get(include.header) or "") in names:
                start, end = self._span(directive)
                line = f'#include"{names[file]}"'
                if len(line) <= end - start:
                    yield start, end, line
            elif include and not file:
                header = self._rules.as_spelled(include.header)
                if self.tokens.text[include.start : include.end] != header:
                    yield include.start - 1, include.end + 1, f"<{header}>"

    def _forcing(self, forced: Mapping[Condition, bool]) -> Iterator[_Change]:
        for branch in (branch for group in self.branches.groups for branch in group.branches):
            condition, is_negated = _plain_condition(branch)
            if branch.directive and condition in forced and branch is not self.branches.body:
                keyword = "elif" if branch.directive.name.startswith("el") else "if"
                yield (
                    *self._span(branch.directive),
                    f"#{keyword} {forced[condition] != is_negated:d}",
                )

    def _span(self, directive: Directive) -> tuple[int, int]:
        return self.tokens.starts[directive.first], self.tokens.ends[directive.stop - 1]


@lru_cache(maxsize=2048)
def source_of(project: Project, index: Index, path: str) -> Source:
    return Source(project, index, path)


def files_of(project: Project, index: Index, path: str) -> list[str]:
    """The unit's own file first. The target's support headers are left to be missing."""
    files = (file for file in index.parsed_with(path) if not index.surveys[file].problem)
    return [f for f in files if not project.is_support(f) or f == COMPATIBILITY_HEADER]


def private_name(macro: str) -> str:
    return "_P" + macro[2:]


def _plain_condition(branch: Branch) -> tuple[Condition, bool]:
    """So that `#ifndef X` and `#if defined(X)` are switched together."""
    words = [word for word in branch.condition if word not in ("(", ")")]
    is_negated = words[:1] == ["!"] and len(words) <= 3
    if len(words) <= 3 and all(map(is_name, words[is_negated:])):
        return tuple(words[is_negated:]), is_negated
    return tuple(branch.condition), False


def _filled_in(template: str) -> str:
    """As if the build had found each option on, and set each variable to 1."""
    template = _SWITCH.sub(lambda found: f"#define {found[1]} 1".ljust(len(found[0])), template)
    template = _OPTION.sub(lambda found: "#define".ljust(len(found[0])), template)
    return _HOLE.sub(lambda found: "1".ljust(len(found[0])), template)


def _changed(text: str, changes: list[_Change]) -> str:
    pieces, position = [], 0
    for start, end, new in changes:
        if start >= position and len(new) <= end - start:
            pieces += [text[position:start], new.ljust(end - start)]
            position = end
    return "".join([*pieces, text[position:]])
