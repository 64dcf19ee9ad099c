"""Everything that the parses of one translation unit show."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from porter.frontend.analyses.exchanges import may_need_lockstep
from porter.frontend.analyses.fragments import Fragments
from porter.frontend.analyses.functions import CallGraph, Function, Placed, keywords_of, mark
from porter.frontend.analyses.indirect import IndirectCalls
from porter.frontend.analyses.shared_pointers import Place, shared_pointers
from porter.frontend.analyses.threads import ThreadAnalysis
from porter.frontend.analyses.virtuals import VirtualCalls, own_allocators
from porter.frontend.analyses.waits import Waits
from porter.frontend.facts import (
    GUESSED,
    HOST_ONLY,
    POSSIBLE,
    Error,
    Fact,
    FileFacts,
    Gap,
    Linkable,
    Mark,
    Request,
    UnitFacts,
)
from porter.frontend.nodes import Trait
from porter.frontend.reading.environment import Language
from porter.frontend.reading.parsing import Parse, Parser
from porter.frontend.reading.walking import Walked, Walker
from porter.frontend.toolkit import Toolkit
from porter.host.resources import SUPPORT_FOLDER
from porter.project.branches import Branches
from porter.project.files import Project
from porter.project.index import Index
from porter.project.suffixes import suffix_of
from porter.project.survey import worth_reaching
from porter.rules.parsing import load_parsing
from porter.rules.repairs import Action
from porter.rules.warps import warp_words, without_plain_assembly
from porter.text.macros import explodes, leading_to

_INSTALL_C = "Install them, on Debian with `apt install g++`, and port again."
_NAME_TOOLKIT = "Name the toolkit that the project is built with, with --cuda-path."
_DEFINING = ("-D", GUESSED, POSSIBLE)
_IMPLICIT = "implicit default constructor"
_DEEPEST_TREE = 20_000  # a long sum is a tree as deep as it is long


class Analysed(NamedTuple):
    views: list[UnitFacts]  # one for each parse
    trees: dict[bytes, bytes]


def analyse(project: Project, index: Index, toolkit: Toolkit, request: Request) -> Analysed:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _DEEPEST_TREE))
    return _Unit(project, index, toolkit, request).analyse()


class _Unit:
    def __init__(self, project: Project, index: Index, toolkit: Toolkit, request: Request) -> None:
        self._project, self._index, self._request = project, index, request
        self._parser, self._rules = Parser(project, index, toolkit, request), index.rules
        self._surveys = [source.survey for source in self._parser.sources.values()]
        self._macros = [macro for survey in self._surveys for macro in survey.macros]
        self._trees: dict[bytes, bytes] = {}
        self._has_toolkit = bool(toolkit.folders)

    def analyse(self) -> Analysed:
        if explodes({macro.name: macro for macro in self._macros}):
            gap = Gap(self._request.path, 0, "its macros expand too far to be parsed")
            return Analysed([UnitFacts({}, gaps=(gap,))], {})
        views, earlier = [], set[tuple[str, int, str]]()
        for language in self._languages():
            parse = self._parser.parse(language)
            cures = list(self._parser.cure(parse)) if self._is_sure(parse) else []
            errors = list(self._errors(parse, cures, earlier))
            earlier = {(path, error.at, error.message) for path, error in parse.errors}
            views.append(self._facts(parse, errors))
            for cured in (cured for cured, flag in cures if any(e.cure == flag for _, e in errors)):
                views.append(self._facts(cured, list(self._errors(cured, [], earlier))))
        return Analysed(views, self._trees)

    def _languages(self) -> list[Language]:
        if any(survey.is_cuda_source for survey in self._surveys) or self._may_be_cuda():
            differs = load_parsing().device_pass_macro in self._parser.words
            return [Language.DEVICE, *[Language.HOST] * (differs and not self._request.reach)]
        is_retyped = any(flag.startswith("-x") for flag in self._request.flags)
        return [
            Language.C if suffix_of(self._request.path) == ".c" and not is_retyped else Language.CXX
        ]

    def _may_be_cuda(self) -> bool:
        """A branch that only nvcc takes is reached by reading the unit as nvcc would."""
        request, markers = self._request, self._rules.language.markers
        is_free = request.is_header or request.reach or "-xcu" in request.flags
        counts_on_includer = request.is_header and any(survey.names for survey in self._surveys)
        return counts_on_includer or (bool(is_free) and not self._parser.words.isdisjoint(markers))

    def _is_sure(self, parse: Parse) -> bool:
        """Whether its errors are the program's own, and the target's compiler will see them."""
        is_guess = self._request.reach or self._request.is_header or self._parser.lacks_names
        uses_cuda = parse.language.is_cuda or self._parser.uses_cuda
        meets_clang = uses_cuda and HOST_ONLY not in self._request.flags
        return meets_clang and not is_guess and not any(self._gaps(parse))

    def _errors(
        self, parse: Parse, cures: list[tuple[Parse, str]], earlier: set[tuple[str, int, str]]
    ) -> Iterator[tuple[str, Error]]:
        is_sure = self._is_sure(parse)
        left = [({(p, e.at, e.message) for p, e in each.errors}, flag) for each, flag in cures]
        for path, error in parse.errors:
            if (identity := (path, error.at, error.message)) not in earlier:
                cure = next((flag for errors, flag in left if identity not in errors), "")
                yield path, replace(error, is_sure=is_sure, cure=cure)

    def _facts(self, parse: Parse, errors: list[tuple[str, Error]]) -> UnitFacts:
        walker = Walker(self._project, self._index, self._parser.sources, parse)
        walked = walker.walk(self._setting(parse))
        is_port = any(self._is_targets(header) for _, _, header in parse.missing)
        graph = self._graph(walked)
        marks = {*walked.marks, *(m for each in walked.readings.values() for m in each.marks)}
        marks.update(graph.recursions(), graph.lacking_spaces())
        marks.update(
            graph.unit_bound(self._rules) if self._rules.language.private_form.text else ()
        )
        threads = ThreadAnalysis(graph, self._rules.language)
        marks.update(threads.run())
        marks.update(self._dispatch_marks(graph, walked, parse, threads))
        waits = Waits(graph, threads.barriers() if self._rules.language.any_form.text else ())
        marks.update(waits.marks())
        pointers = shared_pointers(graph)
        marks.update((path, Mark(at, Fact.SHARED_POINTER)) for path, at in pointers)
        marks.update(() if is_port else self._layout_marks(graph, walked, parse))
        if parse.language is Language.C and not self._request.reach:
            marks.update((path, Mark(0, Fact.READ_AS_C)) for path in walked.readings)
        mends = [self._missing_keywords(graph, path, error) for path, error in errors]
        marks.update(*mends)
        errors = self._without_mended(errors, mends)
        files = self._files(walked, marks, [] if is_port else errors)
        for path, wanted in self._branches_in(waits.functions).items():
            files[path] = replace(files[path], wanted=wanted)
        gaps = () if is_port or self._request.reach else tuple(sorted(self._all_gaps(parse)))
        linkables = self._linkables(graph, walked, parse, threads, pointers)
        return UnitFacts(files, linkables, gaps, is_port)

    def _dispatch_marks(
        self, graph: CallGraph, walked: Walked, parse: Parse, threads: ThreadAnalysis
    ) -> Iterator[Placed]:
        if self._rules.language.indirect_form.text and parse.language is Language.DEVICE:
            main, read = self._request.path * (not self._request.is_header), walked.readings
            pointers = IndirectCalls(graph, (n for r in read.values() for n in r.addresses), main)
            virtuals = VirtualCalls(graph, (n for r in read.values() for n in r.classes), main)
            waiters = {function for function, barriers, _ in threads.barriers() if barriers}
            yield from (*pointers.marks(waiters), *virtuals.marks(waiters), *own_allocators(graph))

    def _layout_marks(self, graph: CallGraph, walked: Walked, parse: Parse) -> list[Placed]:
        """Whether the unit counts on the layout of wmma's fragments. One place says why."""
        words, main = self._rules.language, self._request.path
        if self._request.is_header or words.fragment_meetings.isdisjoint(self._parser.words):
            return []
        if parse.language is not Language.DEVICE or self._request.reach:
            return [(main, Mark(0, Fact.NO_FRAGMENTS))]
        if not (fragments := Fragments(graph, words)).exist():
            return []
        files = {path: source.tokens for path, source in self._parser.sources.items()}
        unread = {path: [(0, len(tokens))] for path, tokens in files.items()}
        unread |= {path: walked.skipped.get(path, []) for path in walked.readings}
        obstacle = next(fragments.obstacles(files, unread), None)
        if obstacle is None and (gap := next(self._gaps(parse), None)):
            obstacle = gap.path, Mark(gap.at, Fact.NEEDS_LAYOUT, gap.cause)
        return [obstacle or (main, Mark(0, Fact.ANY_LAYOUT))]

    def _setting(self, parse: Parse) -> object:
        """What a header's reading depends on, beside the project's files."""
        words = self._parser.words
        flags = [f for f in self._request.flags if f[:2] not in _DEFINING or _macro_of(f) in words]
        return self._index.identity, parse.language, parse.cure, flags

    def _graph(self, walked: Walked) -> CallGraph:
        functions = (function for each in walked.readings.values() for function in each.functions)
        distinct = {(f.decl.key, f.node.file, f.node.first, f.node.lead): f for f in functions}
        fields = (field for each in walked.readings.values() for field in each.fields)
        return CallGraph(distinct.values(), fields)

    def _files(
        self, walked: Walked, marks: set[Placed], errors: list[tuple[str, Error]]
    ) -> dict[str, FileFacts]:
        trees: defaultdict[str, set[bytes]] = defaultdict(set)
        for reading in walked.readings.values():
            for path, each in reading.trees.items():
                trees[path].update(each)
                self._trees |= each
        marks_by_file, errors_by_file = defaultdict(list), defaultdict(list)
        for path, each_mark in sorted(marks):
            marks_by_file[path].append(each_mark)
        for path, error in errors:
            errors_by_file[path].append(error)
        return {
            path: replace(
                reading.outline,
                trees=tuple(sorted(trees[path])),
                skipped=tuple(walked.skipped.get(path, ())),
                marks=tuple(marks_by_file[path]),
                errors=tuple(dict.fromkeys(errors_by_file[path])),
                scoped_includes=tuple(self._scoped_includes(path, reading.scopes)),
            )
            for path, reading in walked.readings.items()
        }

    def _branches_in(self, functions: set[Function]) -> dict[str, tuple[int, ...]]:
        places: defaultdict[str, set[int]] = defaultdict(set)
        for node in (each.node for each in functions if each.node.first >= 0):
            places[node.file].update(range(node.first, node.last))
        found = {}
        for path, inside in places.items():
            tokens, side = self._parser.sources[path].tokens, self._index.surveys[path].side
            branches = Branches(tokens, self._rules.guards, side)
            found[path] = tuple(worth_reaching(tokens, branches, sorted(inside)))
        return found

    def _scoped_includes(self, path: str, scopes: list[tuple[int, int]]) -> Iterator[int]:
        for directive in self._parser.sources[path].tokens.directives:
            if directive.name == "include" and any(a < directive.first < b for a, b in scopes):
                yield directive.first

    def _missing_keywords(self, graph: CallGraph, path: str, error: Error) -> list[Placed]:
        """The repair of an error that takes a declaration in another place."""
        repair = self._parser.repair_for(error)
        action, places = repair and repair.action, {(note.path, note.at) for note in error.notes}
        noted = [
            f for f in graph.functions if (f.node.file, f.node.at) in places and f.is_on_device
        ]
        if noted and action is Action.REPEAT_SPACES:
            here = (f.decl for f in graph.functions if (f.node.file, f.node.at) == (path, error.at))
            own, other = next((decl.traits for decl in here), Trait(0)), noted[0].decl.traits
            marks = [
                (path, Mark(error.at, Fact.LACKS_SPACES, keywords_of(other & ~own))),
                mark(noted[0].node, Fact.LACKS_SPACES, keywords_of(own & ~other)),
            ]
            return [(file, each) for file, each in marks if each.detail]
        if any(_IMPLICIT in note.message for note in error.notes):
            constructors = list(filter(_is_constructor, graph.on_device))
            by_default = {f.decl.qualified for f in constructors if not f.node.parameters}
            noted = [f for f in constructors if f.decl.qualified in by_default]
        noted = [f for f in noted if not f.decl.has(Trait.HOST)]
        keys = {f.decl.key[:3] for f in noted if f.decl.has(Trait.CONSTEXPR) or self._is_plain(f)}
        nodes = (f.node for f in graph.functions if f.decl.key[:3] in keys)
        marks = [mark(node, Fact.LACKS_SPACES, keywords_of(Trait.HOST)) for node in nodes]
        return marks if action is Action.HOST_TOO else []

    def _is_plain(self, function: Function) -> bool:
        """Whether its body is there, and has nothing that only a device can do."""
        body = function.node.body
        refs = [node.ref for node in function.node.walk() if node.ref and node is not function.node]
        is_bound = any(
            ref.is_cudas or (ref.has(Trait.DEVICE) and not ref.has(Trait.HOST)) for ref in refs
        )
        return body is not None and not is_bound and not function.assembly

    def _without_mended(
        self, errors: list[tuple[str, Error]], mends: list[list[Placed]]
    ) -> list[tuple[str, Error]]:
        """Nor those that follow from one, as their notes show."""

        def line(path: str, at: int) -> tuple[str, int]:
            tokens = self._parser.sources[path].tokens
            return path, tokens.position(tokens.starts[at])[0]

        pairs = list(zip(errors, mends, strict=True))
        mended = {line(path, error.at) for (path, error), mend in pairs if mend}
        return [
            (path, error)
            for (path, error), mend in pairs
            if not mend and mended.isdisjoint(line(n.path, n.at) for n in error.notes if n.path)
        ]

    def _linkables(
        self,
        graph: CallGraph,
        walked: Walked,
        parse: Parse,
        threads: ThreadAnalysis,
        pointers: set[Place],
    ) -> tuple[Linkable, ...]:
        if not self._rules.language.warp_header:
            return ()
        doubtful = [(path, error.at) for path, error in parse.errors]
        doubtful += [(path, first) for path, each in walked.skipped.items() for first, _ in each]

        def is_gappy(function: Function) -> bool:
            node = function.node
            return any(path == node.file and node.first <= at <= node.last for path, at in doubtful)

        def words_of(function: Function) -> set[str]:
            if not function.assembly:
                return function.words
            node = function.node
            texts = self._parser.sources[node.file].tokens.texts[node.first : node.last + 1]
            has_volatile = any(each.type.is_volatile for each in node.walk())
            gone = function.text.difference(without_plain_assembly(texts, self._rules))
            return function.words - (gone - {"volatile"} if has_volatile else gone)

        meanings = [(m.name, without_plain_assembly(m.body, self._rules)) for m in self._macros]
        words = frozenset(leading_to(warp_words(self._rules), meanings))
        language = self._rules.language
        users = {each for each in graph.functions if not words.isdisjoint(words_of(each))}
        others = (each for each in graph.on_device if each not in users)
        users |= {each for each in others if may_need_lockstep(each.node, language, pointers)}
        waiters = {function for function, barriers, _ in threads.barriers() if barriers}
        gappy = set(filter(is_gappy, graph.on_device))
        return tuple(sorted(set(graph.linkables(users, waiters, gappy))))

    def _is_targets(self, header: str) -> bool:
        is_prefixed = header.startswith(self._rules.language.target_prefixes) and "/" in header
        return is_prefixed or f"{SUPPORT_FOLDER}/" in header

    def _all_gaps(self, parse: Parse) -> set[Gap]:
        gaps = set(self._gaps(parse))
        unexplained = self._parser.unexplained(parse)
        if self._request.is_header and unexplained and not gaps:
            cause = f"no source includes it, and alone it has errors: {unexplained[0].message}"
            gaps.add(
                Gap(self._request.path, 0, cause, "", "Port it with a source that includes it.")
            )
        return gaps

    def _gaps(self, parse: Parse) -> Iterator[Gap]:
        main = self._request.path
        if parse.lacking or not self._has_toolkit:
            what = "the C library's headers" if parse.lacking else "CUDA's headers"
            advice = _INSTALL_C if parse.lacking else "Name a CUDA toolkit with --cuda-path."
            yield Gap(main, 0, f"this machine lacks {what}", what, advice)
            return
        for path, at, header in parse.missing:
            yield Gap(path or main, max(at, 0), f"{header} was not found", header)
        for path, error in parse.errors:
            if self._parser.sources[path].tokens[error.at] == "error":
                advice = "Pass the macros that your build defines with -D."
                yield Gap(path, error.at, f"it stops at #error {error.message}", "#error", advice)
        guesses = (i for s in self._surveys for i in s.includes if i.is_guess)
        if (guess := next(guesses, None)) and self._parser.unexplained(parse):
            cause = f"it has errors if {guess.header} is {guess.file}"
            yield Gap(main, 0, cause, guess.header, "Name the header's folder with -I.")
        templates = (path for path, source in self._parser.sources.items() if source.is_template)
        if (template := next(templates, None)) and self._parser.unexplained(parse):
            cause = f"it has errors with {template} in place of the header that the build makes"
            advice = "Configure the project, and name the folder of that header with -I."
            yield Gap(main, 0, cause, template, advice)
        if (macros := self._parser.guessed_macros) and self._parser.unexplained(parse):
            cause = f"it has errors with a guess at the value that the build gives {macros[0]}"
            yield Gap(main, 0, cause, macros[0], f"Pass -D{macros[0]}=VALUE.")
        absent = (e.word for _, e in parse.errors if self._is_of_other_version(e))
        if (name := next(absent, None)) and not parse.missing and self._parser.unexplained(parse):
            cause = f"it has errors after {name}, which these headers of CUDA lack"
            yield Gap(main, 0, cause, name, _NAME_TOOLKIT)
        if parse.foreign and not parse.missing:
            yield Gap(main, 0, f"clang failed in {parse.foreign[0]}", "", _NAME_TOOLKIT)

    def _is_of_other_version(self, error: Error) -> bool:
        """A type that is missing takes the declarations of its variables with it."""
        repair = self._parser.repair_for(error)
        is_type = re.match("no (member|type|template) named|unknown (type|template)", error.message)
        return bool(is_type and repair and repair.at_known_name and repair.action is Action.IGNORE)


def _is_constructor(function: Function) -> bool:
    scopes = [name.partition("<")[0] for name in function.decl.qualified.split("::")]
    return len(scopes) > 1 and scopes[-1] == scopes[-2]


def _macro_of(flag: str) -> str:
    return flag[2:].partition("=")[0].partition("(")[0]
