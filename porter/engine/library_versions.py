"""Code that tests for a newer library than the target has is not compiled, so it blocks nothing."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache

from porter.engine.porting import FileResult
from porter.host.documents import Node
from porter.model.findings import Severity
from porter.project.branches import Branches
from porter.project.includes import read_include
from porter.project.index import Index
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.text.conditions import Lookup, MacroState
from porter.text.lexer import Tokens


class _Library:
    def __init__(self, node: Node) -> None:
        keys = ("code", "parts", "encoder", "releases", "newest")
        node.check_keys(keys, required=keys)
        self.macros = [node["code"].text(), *node["parts"].texts()]
        self.newest = node["newest"].text()
        self.releases = [self._lookup(each.split(".")) for each in node["releases"].texts()]
        self._call = re.compile(rf"\b{node['encoder'].text()} \( (\d+) , (\d+) , (\d+) \)")

    def _lookup(self, parts: list[str]) -> Lookup:
        values = dict(zip(self.macros, [_encode(*parts), *map(int, parts)], strict=True))
        return lambda name: MacroState(True, values[name]) if name in values else MacroState()

    def expand(self, condition: list[str]) -> list[str]:
        return self._call.sub(lambda c: str(_encode(*c.groups())), " ".join(condition)).split()


class _GuardedFile:
    """Which of a file's lines none of a library's releases compiles."""

    def __init__(self, text: str, library: _Library, index: Index) -> None:
        self.tokens = Tokens(text)
        self.lines: list[range] = []
        for group in Branches(self.tokens, index.rules.guards).groups:
            if group.words.isdisjoint(library.macros):
                continue
            for branch in group.branches:
                branch.condition = library.expand(branch.condition)
            taken = {branch for release in library.releases for branch in group.possible(release)}
            self.lines += [
                range(self._line(branch.first), self._line(branch.stop - 1) + 1)
                for branch in group.branches
                if branch not in taken
            ]

    def _line(self, at: int) -> int:
        return self.tokens.position(self.tokens.starts[min(at, len(self.tokens) - 1)])[0]

    def skips(self, line: int) -> bool:
        return any(line in lines for lines in self.lines)

    def skips_header(self, header: str) -> bool:
        includes = ((each, read_include(self.tokens, each)) for each in self.tokens.directives)
        return all(
            self.skips(self._line(directive.first))
            for directive, include in includes
            if include and include.header == header
        )


def soften_skipped_blockers(results: Mapping[str, FileResult], index: Index) -> None:
    """They stay for review, since a later release of the library may compile that code."""
    blocked = [
        result
        for result in results.values()
        if result.path in index.surveys
        and any(finding.severity is Severity.BLOCKER for finding in result.findings)
    ]
    documents = index.rules.documents("versions") if blocked else []
    for library in (_Library(node) for each in documents for node in each["versions"].entries()):
        is_skipped = _skip_test(library, results, index)
        note = f"(the library's version test skips this code up to {library.newest})"
        for result in blocked:
            result.findings = [
                replace(finding, severity=Severity.REVIEW, message=f"{finding.message} {note}")
                if finding.severity is Severity.BLOCKER and is_skipped(result.path, finding.line)
                else finding
                for finding in result.findings
            ]


def _skip_test(
    library: _Library, results: Mapping[str, FileResult], index: Index
) -> Callable[[str, int], bool]:
    @cache
    def guarded(path: str) -> _GuardedFile | None:
        if path not in results or index.surveys[path].names.isdisjoint(library.macros):
            return None
        return _GuardedFile(results[path].text, library, index)

    def skips_file(includer: str, path: str) -> bool:
        file, includes = guarded(includer), index.surveys[includer].includes
        return bool(file and all(file.skips_header(i.header) for i in includes if i.file == path))

    @cache
    def is_reached(path: str) -> bool:
        """Whether some chain of includes that every release may follow leads to the file."""
        chain = [path]
        for file in chain:
            includers = index.includers.get(file, [])
            if not includers or suffix_of(file) in UNIT_SUFFIXES:
                return True
            chain += [f for f in includers if f not in chain and not skips_file(f, file)]
        return not any(map(guarded, index.above([path])))  # headers that only include each other

    def is_skipped(path: str, line: int) -> bool:
        file = guarded(path)
        return bool(file and file.skips(line)) or not is_reached(path)

    return is_skipped


def _encode(major: str, minor: str, patch: str) -> int:
    return int(major) * 10000 + int(minor) * 100 + int(patch)
