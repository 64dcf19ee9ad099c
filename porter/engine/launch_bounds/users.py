"""The files that could launch a kernel, and their launches of it."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from porter.build.steps import Step, Tool
from porter.engine.porting import FileResult
from porter.project.files import Project
from porter.project.index import Index
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.rewrite.notes import KernelHead, Launch, Notes
from porter.text.macros import Macro

_MAIN = re.compile(r"\b(?:int|auto)\s+main\s*\(")
_SHARED_LIBRARY = re.compile(r"\.(so|pyd|dll|dylib|mex\w*)\b")


class Users:
    def __init__(
        self,
        project: Project,
        index: Index,
        results: Mapping[str, FileResult],
        steps: Sequence[Step],
    ) -> None:
        self._project, self._index = project, index
        self._results, self._steps = results, steps
        self._texts: dict[str, str] = {path: each.text for path, each in results.items()}

    def files_of(self, path: str, head: KernelHead) -> list[str]:
        """None if something outside the project could launch it."""
        index = self._index
        holders = [file for file in index.above([path]) if not index.includers[file]]
        is_private = head.is_internal or (
            bool(head.parameters) and head.name not in self._declarers
        )
        is_hidden = is_private and holders == [path] and suffix_of(path) in UNIT_SUFFIXES
        if not (is_hidden or self._is_only_in_programs(path, holders)):
            return []
        files = index.below({*holders, *(() if is_private else self._callers(head, holders))})
        return files if index.surveys.keys() >= set(files) else []

    def launches(self, name: str, files: list[str]) -> list[Launch]:
        """None if the name has any other use."""
        macros = (macro for file in files for macro in self._index.surveys[file].macros)
        if any(_may_paste(each, name) for each in macros) or any(
            self._has_other_use(name, file) for file in files
        ):
            return []
        notes = (self._results[file].notes for file in files if file in self._results)
        return [launch for each in notes for launch in each.launches if launch.name == name]

    def is_overloaded(self, name: str, files: list[str]) -> bool:
        return sum(head.is_definition for file in files for head in self._heads(file, name)) > 1

    def _is_only_in_programs(self, path: str, holders: list[str]) -> bool:
        """And in no library, whose users may launch it as they like."""
        surveys = self._index.surveys
        for unit in holders:
            is_near = f"/{path}".startswith(posixpath.join("/", posixpath.dirname(unit), ""))
            is_public = path != unit and ("include" in path.split("/") or not is_near)
            if is_public or unit in self._in_libraries or suffix_of(unit) not in UNIT_SUFFIXES:
                return False
            if not any(
                _MAIN.search(self.text(each)) for each in [unit, *surveys[unit].linked_with]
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
        yield from (path for path in self._unported if head.name in self.text(path))

    def _has_other_use(self, name: str, path: str) -> bool:
        """Than a plain declaration, and a launch of a known size."""
        if self._index.surveys[path].names & self._index.rules.language.kernel_lookups:
            return True
        text, result = self.text(path), self._results.get(path)
        if name not in text:
            return False
        notes = result.notes if result else Notes()
        noted = {each.start for each in notes.kernels} | {each.start for each in notes.launches}
        places = {each.start() for each in re.finditer(rf"\b{re.escape(name)}\b", text)}
        if not (places := places - noted):
            return False
        tokens = self._project.tokens(path)  # the rest may be in comments and strings
        return any(tokens.starts[at] in places for at in tokens.indices({name}))

    def _heads(self, path: str, name: str) -> list[KernelHead]:
        heads = self._results[path].notes.kernels if path in self._results else []
        return [each for each in heads if each.name == name]

    def text(self, path: str) -> str:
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


def _may_paste(macro: Macro, name: str) -> bool:
    """Whether a macro could make the name, in a branch that no parse has seen."""
    joints = (at for at, word in enumerate(macro.body) if word == "##")
    return any(
        all(
            part in name or part in (macro.parameters or ())
            for part in macro.body[at - 1 : at + 2 : 2]
        )
        for at in joints
    )
