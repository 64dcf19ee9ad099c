"""Parses every unit that uses CUDA, then what those parses left out, for the program model."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from porter.engine.jobs import Extra, Job, Runner
from porter.frontend.facts import Gap, Request, UnitFacts
from porter.frontend.program import Program
from porter.frontend.toolkit import find_toolkit, forget_stamps, header_stamps
from porter.host.cache import key_of, recall, remember
from porter.host.workers import Failure
from porter.model.findings import NOT_ANALYSED, Finding, Severity
from porter.project.branches import Side
from porter.project.files import Project, Unreadable
from porter.project.index import Index, external_headers
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of

FURTHER_PARSES = 3  # of one unit, for its inactive branches
CONFIGURATIONS = 8  # of one unit that the build compiles with several sets of macros
_IF_FAILED = "Check its port with `porter verify`."
_PARSE_WEIGHT = 50_000


class Analysis:
    def __init__(self, project: Project, index: Index, runner: Runner, paths: list[str]) -> None:
        """`paths` are the files to port."""
        self._project, self._index, self._runner, self._paths = project, index, runner, paths
        forget_stamps()
        self._toolkit = find_toolkit(project.options.cuda_path)
        self._parses: dict[Request, list[UnitFacts]] = {}
        self._trees: dict[bytes, bytes] = {}
        self._failures: set[Gap] = set()
        units = [path for path in paths if self._is_unit(path)]
        self._run(request for path in units for request in self._as_built(path))
        self._reach_branches()
        for _ in range(FURTHER_PARSES):
            if not (orphans := self._orphans()):
                break
            self._run(Request(path, self._given_flags, is_header=True) for path in orphans)
            self._reach_branches()
        self.program = self._program()

    def trees(self, digests: Collection[bytes]) -> dict[bytes, bytes]:
        """A parse whose trees have left the cache is made again."""
        for digest in set(digests) - self._trees.keys():
            if (packed := recall(digest, bytes)) is not None:
                self._trees[digest] = packed
        if lost := set(digests) - self._trees.keys():
            again = [
                request for request in self._parses if not lost.isdisjoint(self._digests(request))
            ]
            self._run(again, is_fresh=True)
        return self._trees

    def findings(self) -> Iterator[Finding]:
        """One for each reason why a file was not fully analysed."""
        entry = self._index.rules.findings[NOT_ANALYSED]
        for gap in sorted({*self._failures, *self._gaps(), *self._unreached_gaps()}):
            finding = entry.at(gap.path, f"not fully analysed: {gap.cause}", *self._position(gap))
            # Nothing is known of such a unit, and the target's compiler is clang too.
            severity = Severity.BLOCKER if gap in self._failures else finding.severity
            advice = gap.advice or finding.advice
            yield replace(finding, subject=gap.subject, advice=advice, severity=severity)

    def _as_built(self, path: str) -> list[Request]:
        """One for each of its configurations that define other macros among its words."""
        configurations = self._index.surveys[path].configurations
        words: set[str] = set()
        for file in self._index.parsed_with(path) if configurations[1:] else ():
            with suppress(Unreadable):
                words |= self._project.tokens(file).distinct
        distinct: dict[frozenset[str], tuple[str, ...]] = {}
        for flags in configurations:
            macros = words.intersection(f[2:].partition("=")[0] for f in flags if f[:2] == "-D")
            distinct.setdefault(frozenset(macros), flags)
        chosen = list(distinct.values())[:CONFIGURATIONS]
        return [Request(path, (*flags, *self._given_flags)) for flags in chosen]

    def _program(self) -> Program:
        return Program(
            self._index, ((r, view) for r, views in self._parses.items() for view in views)
        )

    def _is_unit(self, path: str) -> bool:
        """A source that another includes is parsed there, and a template is not C++ yet."""
        is_source = suffix_of(path) in UNIT_SUFFIXES and not path.endswith(".in")
        includers = (p for p in self._index.includers.get(path, ()) if self._project.is_portable(p))
        return is_source and not any(includers)

    def _run(self, requests: Iterable[Request], is_fresh: bool = False) -> None:
        named: dict[str, Request] = {}
        for request in requests:
            named[f"{request.path} ({len(named)})" if request.path in named else request.path] = (
                request
            )
        jobs = {name: self._job(request) for name, request in named.items()}
        made: dict[bytes, bytes] = {}
        for name, outcome in self._runner.run("Parsing", jobs, is_fresh=is_fresh).items():
            if isinstance(outcome, Extra):
                outcome, trees = outcome
                made |= {digest: trees[digest] for digest in trees.keys() - self._trees.keys()}
            if isinstance(outcome, Failure) and not named[name].reach:
                self._failures.add(Gap(named[name].path, 0, outcome.cause, "", _IF_FAILED))
            self._parses[named[name]] = [] if isinstance(outcome, Failure) else outcome
        self._parses = dict(sorted(self._parses.items()))
        self._trees |= made
        remember(made)

    def _job(self, request: Request) -> Job:
        surveys = [self._index.surveys[path] for path in self._index.parsed_with(request.path)]
        pinned = [self._project.pin(survey.path) for survey in surveys]
        files = [
            (
                s.path,
                s.side,
                [(each.file, each.is_guess) for each in s.includes],
                s.for_nvidia,
                self._project.is_portable(s.path),
            )
            for s in surveys
        ]
        folders = [flag.removeprefix("-isystem") for flag in request.flags if flag[:2] == "-i"]
        machine = self._toolkit.identity, header_stamps(external_headers(surveys), folders)
        key = key_of("parse", request, files, pinned, machine)
        weight = _PARSE_WEIGHT + sum(size for _, size in pinned)
        return Job(partial(self._analyse, request), list[UnitFacts], key, weight)

    def _analyse(self, request: Request) -> Extra:
        from porter.frontend.reading.unit import analyse

        views, trees = analyse(self._project, self._index, self._toolkit, request)
        return Extra(views, trees)

    def _digests(self, request: Request) -> Iterator[bytes]:
        views = (view for facts in self._parses[request] for view in facts.files.values())
        return (digest for view in views for digest in view.trees)

    @property
    def _given_flags(self) -> tuple[str, ...]:
        return tuple(f"-D{definition}" for definition in self._project.options.define)

    def _unreached(self, program: Program) -> Iterator[tuple[str, int]]:
        for path in self._paths:
            views = program.views.get(path, ())
            survey = self._index.surveys[path]
            places = [*survey.worth_reaching, *self._includes_to_reach(path, program)]
            places += sorted({at for view in views for at in view.wanted} - set(places))
            yield from (
                (path, at) for at in places if views and not any(v.reaches(at) for v in views)
            )

    def _includes_to_reach(self, path: str, program: Program) -> Iterator[int]:
        for include in self._index.surveys[path].includes:
            header = self._index.surveys.get(include.file or "")
            is_wanted = header and header.worth_porting and header.side is Side.BOTH
            if header and is_wanted and not include.dead and header.path not in program.views:
                yield include.at

    def _reach_branches(self) -> None:
        for _ in range(FURTHER_PARSES):
            program, wanted = self._program(), defaultdict(list)
            counts: defaultdict[str, list[Request]] = defaultdict(list)
            for request in self._parses:
                counts[request.path] += [request] * bool(request.reach or not counts[request.path])
            for path, at in self._unreached(program):
                free = (u for u in program.units[path] if len(counts[u]) <= FURTHER_PARSES)
                # A unit that is parsed again anyway takes its headers' branches along.
                units = sorted(free, key=lambda unit: (unit != path, unit not in wanted))
                for unit in units[:1]:
                    wanted[unit].append((path, at))
            requests = [
                counts[unit][0]._replace(reach=tuple(each)) for unit, each in wanted.items()
            ]
            if not (fresh := [request for request in requests if request not in self._parses]):
                return
            self._run(fresh)

    def _orphans(self) -> list[str]:
        """The outermost of the files that no parse has entered."""
        entered = {
            path for views in self._parses.values() for facts in views for path in facts.files
        }
        entered.update(request.path for request in self._parses)
        left = {p for p in self._paths if p not in entered and self._index.surveys[p].worth_porting}
        outermost = [p for p in sorted(left) if left.isdisjoint(self._index.includers.get(p, ()))]
        return outermost or sorted(left)[:1]

    def _gaps(self) -> Iterator[Gap]:
        wanted = set(self._paths)
        for request, views in self._parses.items():
            for gap in (gap for facts in views for gap in facts.gaps):
                is_flagged = self._index.rules.header_effects(gap.subject)  # by its own rule
                if gap.path not in wanted:
                    gap = Gap(request.path, 0, gap.cause, gap.subject, gap.advice)
                if not is_flagged:
                    yield gap

    def _unreached_gaps(self) -> Iterator[Gap]:
        advice = "Define the macros of the build that you use with -D, and port again."
        firsts = dict(reversed(list(self._unreached(self.program))))
        for path, at in firsts.items():
            if not self.program.is_port(path):
                yield Gap(path, at, "no parse reached this branch", "#if", advice)

    def _position(self, gap: Gap) -> tuple[int, int]:
        def find() -> tuple[int, int]:
            with suppress(Unreadable, IndexError):
                tokens = self._project.tokens(gap.path)
                return tokens.position(tokens.starts[gap.at])
            return 1, 1

        key = key_of("position", self._project.pin(gap.path), gap.at)
        return self._runner.result_of(Job(find, tuple[int, int], key, 0)) if gap.at else (1, 1)
