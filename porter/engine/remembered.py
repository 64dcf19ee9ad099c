"""The blockers that a port was left with.

Ported code no longer shows why it was blocked: `cub::X` has become `hipcub::X`, which no rule
knows. So a port records its blockers, and each stands until its line is changed or ignored.
"""

import json
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import accumulate

import msgspec

from porter.build.kinds import kind_of
from porter.engine.jobs import Job, Runner
from porter.engine.porting import FileResult
from porter.host.cache import key_of_record
from porter.host.resources import PORT_RECORD
from porter.model.edits import Edit, EditKind, apply_edits
from porter.model.errors import PorterError
from porter.model.findings import Finding, Severity
from porter.model.targets import TARGETS
from porter.project.branches import Branches
from porter.project.earlier import RECORD_VERSION, Blocker, PortRecord, Site, read_record
from porter.project.files import Project, Unreadable
from porter.rules.model import RuleSet
from porter.text.lexer import Tokens
from porter.text.lines import LINE_BREAK

_CONTEXT = 40  # characters
_TOLD = ("id", "message", "subject", "library", "why", "advice")
_SCRIPT_WORD = re.compile(r"(?<!\S)#[^\r\n]*|(\S+)")


class _Squeezed:
    """A file without its white space and comments, which a formatter does not change."""

    def __init__(self, path: str, text: str, rules: RuleSet) -> None:
        self.lines = [0, *(ending.end() for ending in LINE_BREAK.finditer(text))]
        self._branches = None
        if kind_of(path):
            found = [word for word in _SCRIPT_WORD.finditer(text) if word[1]]
            words, self._starts = [word[0] for word in found], [word.start() for word in found]
        else:
            tokens = Tokens(text)
            words, self._starts = tokens.texts, list(tokens.starts)
            self._branches = Branches(tokens, rules.guards)
        self._path, self._text = path, "".join(words)
        self._offsets = [0, *accumulate(map(len, words))]

    def site(self, offset: int) -> Site | None:
        line = bisect_right(self.lines, offset)
        first = bisect_left(self._starts, self.lines[line - 1])
        is_last = line == len(self.lines)
        stop = len(self._starts) if is_last else bisect_left(self._starts, self.lines[line])
        start = self._offsets[first]
        text = self._text[start : self._offsets[max(stop, min(first + 1, len(self._starts)))]]
        if not text:
            return None
        copies = len(self._places(text))
        return Site(self._path, text, self._before(start), copies, self._is_dead(first))

    def line_of(self, site: Site, taken: Collection[int]) -> int | None:
        """If one of several equal lines has gone, only the text before it tells which."""
        places = self._places(site.text)
        is_sure = len(places) >= site.copies and not any(map(self._is_dead, places))
        lines = {
            bisect_right(self.lines, self._starts[at]): self._before(self._offsets[at])
            for at in places
            if site.is_dead or not self._is_dead(at)
        }
        free = [line for line in lines if line not in taken]
        exact = [line for line in free if lines[line] == site.before]
        return next(iter(exact or (free if is_sure else ())), None)

    def _places(self, text: str) -> list[int]:
        """The words at which a text starts."""
        starts = (found.start() for found in re.finditer(re.escape(text), self._text))
        return [at for s in starts if self._offsets[at := bisect_left(self._offsets, s)] == s]

    def _before(self, start: int) -> str:
        return self._text[max(start - _CONTEXT, 0) : start]

    def _is_dead(self, word: int) -> bool:
        return bool(self._branches and self._branches.at(word).dead)


class Memory:
    def __init__(self, project: Project, rules: RuleSet, runner: Runner) -> None:
        self._project, self._rules, self._runner = project, rules, runner
        self._file: FileResult | None = None
        self._blockers: list[Blocker] = []
        if PORT_RECORD in project.files:
            try:
                self._file = FileResult(PORT_RECORD, *project.read(PORT_RECORD))
            except Unreadable as error:
                raise PorterError(f"{project.root / PORT_RECORD}: {error}") from error
            record = read_record(self._file.text, project.root / PORT_RECORD)
            self._blockers = record.blockers if record.target == rules.target else []

    def carry_over(
        self, results: dict[str, FileResult], own_names: set[str], is_wanted: Callable[[str], bool]
    ) -> None:
        """Add to the results each recorded blocker that this run has not found by itself."""
        by_file = defaultdict(list)
        for blocker in self._blockers:
            is_declared = blocker.id == "unknown-name" and blocker.subject in own_names
            for site in blocker.sites if blocker.id in self._rules.findings else ():
                if is_wanted(site.file) and not is_declared:
                    by_file[site.file].append((blocker, site))
        for path, sites in by_file.items():
            try:
                result = results.get(path) or FileResult(path, *self._project.read(path))
            except Unreadable:
                continue
            result.findings += self._standing(result, sites)
            results[path] = result

    def _standing(self, result: FileResult, sites: list[tuple[Blocker, Site]]) -> list[Finding]:
        squeezed = _Squeezed(result.path, result.text, self._rules)
        known = {(finding.id, finding.line) for finding in result.findings}
        causes = {(finding.id, finding.subject) for finding in result.findings}
        # A rule of the user's may port what porter could not.
        ported = {(bisect_right(squeezed.lines, e.start), e.rule.split()[-1]) for e in result.edits}
        taken: defaultdict[Blocker, set[int]] = defaultdict(set)
        findings = []
        for blocker, site in sites:
            if (line := squeezed.line_of(site, taken[blocker])) is None:
                continue
            taken[blocker].add(line)
            # --keep-cuda may have left a copy of the line for the target, which is found afresh.
            is_copied = site.is_dead and (blocker.id, blocker.subject) in causes
            if not (is_copied or (blocker.id, line) in known or (line, blocker.subject) in ported):
                fields = {name: getattr(blocker, name) for name in _TOLD}
                findings.append(Finding(result.path, line, 1, severity=Severity.BLOCKER, **fields))
        return findings

    def record(
        self, results: dict[str, FileResult], renames: Mapping[str, str]
    ) -> dict[str, bytes]:
        """Renews the tree's record, among the results, or else returns the one to add."""
        options = self._project.options
        if not renames and not any(result.edits for result in results.values()):
            return {}
        sites = defaultdict(list)
        for path in sorted(results.keys() - self._project.borrowed.keys()):
            for finding, site in self._sites(results[path], renames.get(path, path)):
                sites[Blocker(*(getattr(finding, name) for name in _TOLD))].append(site)
        blockers = [msgspec.structs.replace(b, sites=tuple(each)) for b, each in sites.items()]
        is_usual = options.to == options.usual.to == TARGETS[0] and not options.arch
        if (self._file or is_usual) and _keys(blockers) <= _keys(self._blockers):
            return {}
        record = msgspec.to_builtins(PortRecord(RECORD_VERSION, options.to, blockers, options.arch))
        text = json.dumps(record, indent=1) + "\n"
        if not self._file:
            return {PORT_RECORD: text.encode()}
        edit = Edit(0, len(self._file.text), text, "the blockers left", EditKind.RENAME, "", 0)
        results[PORT_RECORD] = replace(self._file, edits=[edit])
        return {}

    def _sites(self, result: FileResult, new_path: str) -> Iterator[tuple[Finding, Site]]:
        rechecked = self._rules.language.rechecked_findings
        blockers = sorted(
            {f for f in result.findings if f.severity is Severity.BLOCKER and f.id not in rechecked}
        )
        if not blockers or not result.text:
            return
        places = [(each.line, each.column) for each in blockers]

        def find() -> list[Site | None]:
            ported = _Squeezed(new_path, apply_edits(result.text, result.edits), self._rules)
            lines = [0, *(ending.end() for ending in LINE_BREAK.finditer(result.text))]
            starts = (lines[min(line, len(lines)) - 1] + column - 1 for line, column in places)
            return [ported.site(_ported_offset(result.edits, start)) for start in starts]

        key = key_of_record(("sites", new_path, result.text, result.edits, places))
        sites = self._runner.result_of(Job(find, list[Site | None], key, len(result.text)))
        yield from ((each, site) for each, site in zip(blockers, sites, strict=True) if site)


def _keys(blockers: Iterable[Blocker]) -> set[tuple[str, ...]]:
    return {(b.id, b.subject, site.file, site.text) for b in blockers for site in b.sites}


def _ported_offset(edits: Iterable[Edit], offset: int) -> int:
    shift = 0
    for edit in edits:
        if edit.end > offset:
            return min(edit.start, offset) + shift
        shift += len(edit.text) - (edit.end - edit.start)
    return offset + shift
