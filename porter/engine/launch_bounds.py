"""Gives launch bounds to each kernel whose launches are all known.

hipcc otherwise leaves room for 1,024 threads, and a kernel gets half of the registers that nvcc
gave it. A bound that is too small makes a launch fail, so any doubt means no bound.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import takewhile

from porter.build.steps import Step, Tool
from porter.engine.porting import FileResult
from porter.frontend.program import Program
from porter.model.edits import Edit, EditKind, EditSet
from porter.project.branches import Branches
from porter.project.files import Project, Unreadable
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.rewrite.notes import KernelHead, Launch, Notes
from porter.rewrite.unit import LIBRARY
from porter.text.conditions import ARITHMETIC_WORDS
from porter.text.macros import Macro

_MOST_THREADS = 1024
_MAIN = re.compile(r"\b(?:int|auto)\s+main\s*\(")
_SHARED_LIBRARY = re.compile(r"\.(so|pyd|dll|dylib|mex\w*)\b")


def bound_kernels(
    project: Project, program: Program, results: Mapping[str, FileResult], steps: Sequence[Step]
) -> None:
    """The results must be those of the whole project."""
    whole = _Kernels(project, program, results, steps)
    for result in results.values():
        for head in result.notes.kernels:
            if not (head.is_definition and head.may_spill) or program.is_port(result.path):
                continue
            try:
                bound = whole.bound_of(result.path, head)
            except Unreadable:
                continue
            if bound and not EditSet(result.edits).overlaps(head.start, head.start + 1):
                text, at = f"__launch_bounds__({bound}) ", head.start
                result.add(Edit(at, at, text, "launch bounds", EditKind.MEANING, LIBRARY, at))


class _Kernels:
    def __init__(
        self,
        project: Project,
        program: Program,
        results: Mapping[str, FileResult],
        steps: Sequence[Step],
    ) -> None:
        self._project, self._index = project, program.index
        self._results, self._steps = results, steps
        self._texts: dict[str, str] = {path: each.text for path, each in results.items()}

    def bound_of(self, path: str, head: KernelHead) -> str:
        """As text for the file that defines a kernel, or nothing."""
        index = self._index
        holders = [file for file in index.above([path]) if not index.includers[file]]
        is_private = head.is_internal or (head.is_template and head.name not in self._declarers)
        is_hidden = is_private and holders == [path] and suffix_of(path) in UNIT_SUFFIXES
        if not (is_hidden or self._is_only_in_programs(path, holders)):
            return ""
        files = index.below({*holders, *(() if is_private else self._callers(head, holders))})
        if not index.surveys.keys() >= set(files):
            return ""
        macros = _Macros([m for file in files for m in index.surveys[file].macros])
        launches = [
            launch
            for file in files
            if file in self._results
            for launch in self._results[file].notes.launches
            if launch.name == head.name
        ]
        if not 0 < max((each.threads for each in launches), default=0) < _MOST_THREADS:
            return ""
        if macros.may_paste(head.name) or any(self._has_other_use(head.name, f) for f in files):
            return ""
        undefined = {n for f in files for n in re.findall(r"undef\s+(\w+)", self._text(f))}
        if by_name := self._by_name(path, head, launches, macros, undefined):
            return by_name
        for launch in launches:
            used = None if launch.macros is None else macros.behind(launch.macros, undefined)
            if used is None or not all(self._is_always_defined(each, macros) for each in used):
                return ""
        return str(max(each.threads for each in launches))

    def _is_only_in_programs(self, path: str, holders: list[str]) -> bool:
        """And in no library, whose users may launch it as they like."""
        surveys = self._index.surveys
        for unit in holders:
            is_near = f"/{path}".startswith(posixpath.join("/", posixpath.dirname(unit), ""))
            is_public = path != unit and ("include" in path.split("/") or not is_near)
            if is_public or unit in self._in_libraries or suffix_of(unit) not in UNIT_SUFFIXES:
                return False
            if not any(
                _MAIN.search(self._text(each)) for each in [unit, *surveys[unit].linked_with]
            ):
                return False
        return path not in self._in_libraries

    def _callers(self, head: KernelHead, holders: list[str]) -> Iterator[str]:
        """The other units that could launch it."""
        index = self._index
        yield from (other for unit in holders for other in index.surveys[unit].linked_with)
        for path in self._declarers.get(head.name, ()):
            for unit in index.above([path]):
                heads = (self._heads(file, head.name) for file in index.below([unit]))
                if not any(each.is_definition for found in heads for each in found):
                    yield unit
        yield from (path for path in self._unported if head.name in self._text(path))

    def _has_other_use(self, name: str, path: str) -> bool:
        """Than a plain declaration, and a launch of a known size."""
        if self._index.surveys[path].names & self._index.rules.language.kernel_lookups:
            return True
        text, result = self._text(path), self._results.get(path)
        if name not in text:
            return False
        notes = result.notes if result else Notes()
        noted = {each.start for each in notes.kernels} | {each.start for each in notes.launches}
        places = {each.start() for each in re.finditer(rf"\b{re.escape(name)}\b", text)}
        if not (places := places - noted):
            return False
        tokens = self._project.tokens(path)  # the rest may be in comments and strings
        return any(tokens.starts[at] in places for at in tokens.indices({name}))

    def _by_name(
        self,
        path: str,
        head: KernelHead,
        launches: list[Launch],
        macros: "_Macros",
        undefined: set[str],
    ) -> str:
        """A bound with the launches' own macros and constants stays right when those change."""
        factors, constants = launches[0].factors, launches[0].constants
        names = [word for word in factors if not word.isdecimal()]
        used = macros.behind([name for name in names if name in macros.by_name], undefined)
        is_shared = all((each.factors, each.constants) == (factors, constants) for each in launches)
        if not (names and is_shared) or used is None or (constants and not head.is_global):
            return ""
        if len(constants) != sum(name not in macros.by_name for name in names):
            return ""
        definitions = [each for name in used for each in macros.by_name[name]]
        homes = [*constants, *((each.path, each.first) for each in definitions)]
        tokens, seen = self._project.tokens(path), self._included_before(path, head.at)
        is_early = all(file in seen or (file == path and at < head.at) for file, at in homes)
        is_defined = all(self._is_always_defined(name, macros, may_be_given=True) for name in used)
        is_defined &= all(self._is_unconditional(*home) for home in constants)
        # A parameter of the kernel's template would hide a constant.
        earlier = reversed(tokens.texts[: head.at])
        before = takewhile(lambda word: word != "template", earlier) if head.is_template else ()
        if not (is_early and is_defined) or set(names) & set(before):
            return ""
        is_word = {
            name: all(
                len(m.body) == 1 and m.body[0].isdecimal() for m in macros.by_name.get(name, ())
            )
            for name in factors
        }
        return " * ".join(
            each if is_word[each] or not factors[1:] else f"({each})" for each in factors
        )

    def _is_always_defined(self, name: str, macros: "_Macros", may_be_given: bool = False) -> bool:
        """By one definition, or by one that yields only to the command line's."""
        macro, *others = macros.by_name[name]
        tokens = self._project.tokens(macro.path)
        guard = macro.first - 6
        if may_be_given and tokens.texts[guard : guard + 3] == ["#", "ifndef", name]:
            return not others and self._is_unconditional(macro.path, macro.first, depth=1)
        return not others and name not in self._index.surveys[macro.path].conditional_macros

    def _is_unconditional(self, path: str, at: int, depth: int = 0) -> bool:
        """But for so many conditionals around it."""
        branches = Branches(self._project.tokens(path), self._index.rules.guards)
        return list(branches.at(at).ancestry())[depth] in (branches.root, branches.body)

    def _included_before(self, path: str, at: int) -> set[str]:
        """Under every condition."""
        surveys = self._index.surveys
        pending, seen = [each for each in surveys[path].includes if each.at < at], set[str]()
        for each in pending:
            if (
                each.file
                and each.file in surveys
                and not (each.file in seen or each.is_conditional)
            ):
                seen.add(each.file)
                pending += surveys[each.file].includes
        # Headers that include each other may come in either order.
        return set() if path in seen else seen

    def _heads(self, path: str, name: str) -> list[KernelHead]:
        heads = self._results[path].notes.kernels if path in self._results else []
        return [each for each in heads if each.name == name]

    def _text(self, path: str) -> str:
        if path not in self._texts:
            self._texts[path] = self._project.read(path)[0] if path in self._project.files else ""
        return self._texts[path]

    @cached_property
    def _declarers(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for path, result in self._results.items():
            for name in {each.name for each in result.notes.kernels if not each.is_definition}:
                found[name].append(path)
        return found

    @cached_property
    def _unported(self) -> list[str]:
        """The sources that were excluded, or could not be read."""
        surveys = self._index.surveys
        units = (path for path in self._project.files if suffix_of(path) in UNIT_SUFFIXES)
        return sorted(path for path in units if path not in surveys or surveys[path].problem)

    @cached_property
    def _in_libraries(self) -> set[str]:
        """Their sources, and the files that the build copies or installs."""
        makers = [
            step
            for step in self._steps
            if step.tool in (Tool.ARCHIVER, Tool.COPIER)
            or any(name.endswith(".a") or _SHARED_LIBRARY.search(name) for name in step.outputs)
        ]
        taken = {name for step in makers for name in (*step.inputs, *step.sources)}
        compiles = (step for step in self._steps if not taken.isdisjoint(step.outputs))
        return taken.union(*(step.sources for step in compiles))


class _Macros:
    """Those of some files."""

    def __init__(self, macros: list[Macro]) -> None:
        self.by_name: defaultdict[str, list[Macro]] = defaultdict(list)
        for macro in macros:
            self.by_name[macro.name].append(macro)

    def behind(self, names: Sequence[str], undefined: set[str]) -> set[str] | None:
        """With those that they use. None unless all of them are arithmetic on numbers."""
        pending = list(dict.fromkeys(names))
        for name in pending:
            definitions = self.by_name.get(name, [])
            if (
                not definitions
                or name in undefined
                or any(m.parameters is not None for m in definitions)
            ):
                return None
            words = {word for macro in definitions for word in macro.body} - ARITHMETIC_WORDS
            pending += sorted(
                word for word in words if not word[0].isdigit() and word not in pending
            )
        return set(pending)

    def may_paste(self, name: str) -> bool:
        """Whether a macro could make the name, in a branch that no parse has seen."""
        for macro in (each for found in self.by_name.values() for each in found):
            joints = (at for at, word in enumerate(macro.body) if word == "##")
            for parts in (macro.body[at - 1 : at + 2 : 2] for at in joints):
                if all(part in name or part in (macro.parameters or ()) for part in parts):
                    return True
        return False
