"""One model of the build: which command compiles each file, how, and into which program."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from porter.build.evaluation.cmake import LISTS, Configuration
from porter.build.evaluation.command_lines import meaningful, step_of
from porter.build.evaluation.make import MAKEFILES, run_make
from porter.build.evaluation.shell import Shell
from porter.build.evaluation.tree import Exhausted, Tree
from porter.build.kinds import BuildKind, kind_of
from porter.build.steps import Place, Step, Tool
from porter.project import compile_commands


class Program(NamedTuple):
    """An executable or a shared library."""

    name: str
    compiles: list[Step]
    link: Step

    @property
    def sources(self) -> list[str]:
        return list(dict.fromkeys(path for step in self.compiles for path in step.sources))


def read_build(tree: Tree, files: Iterable[str]) -> list[Step]:
    """Follows each build file that no other has run, the outermost first."""
    paths = {Tree.absolute(tree.root, path) for path in (*files, *MAKEFILES, LISTS)}
    listed = sorted(posixpath.dirname(path) for path in paths if path.endswith(f"/{LISTS}"))
    for path in sorted(filter(tree.is_file, paths), key=_outermost_first):
        folder, name = posixpath.split(path)
        if path in tree.entered:
            continue
        tree.start_build()
        shell = Shell(tree, folder, {}, run_make)
        try:
            if name == LISTS:
                Configuration(tree, folder, listed).run()
            elif kind_of(name) is BuildKind.MAKE:
                shell.is_default = name in MAKEFILES
                run_make(shell, ["-f", name], every_goal=True)
            elif kind_of(name) is BuildKind.SHELL:
                shell.is_default = False
                shell.run_script(path)
        except (Exhausted, RecursionError):
            tree.given_up.append(tree.relative(path))
    steps = list(_from_database(tree))
    for run in dict.fromkeys(tree.runs):
        tree.start_build()
        with suppress(Exhausted):
            steps += filter(None, [step_of(run, tree)])
    return sorted(dict.fromkeys(steps), key=lambda step: not step.is_default)


def _outermost_first(path: str) -> tuple[bool, int, str]:
    """A file of another name is most often a part, which a Makefile or a project will include."""
    return posixpath.basename(path) not in (*MAKEFILES, LISTS), path.count("/"), path


def _from_database(tree: Tree) -> Iterator[Step]:
    """One that was copied with the sources names the original's folders: use the port's."""
    root = Path(tree.root)
    for place in compile_commands.PLACES:
        with suppress(compile_commands.BadDatabase):
            for file, words in compile_commands.read_database(root / place, root)[0]:
                flags = tuple(f for f in meaningful(words, tree.root) if not _is_toolkit(f, tree))
                is_device = any(posixpath.basename(w) == tree.toolkit.compiler for w in words[:2])
                tool = Tool.DEVICE if is_device else Tool.HOST
                yield Step(Place(place, 0), tool, flags, (tree.relative(str(file)),))


def _is_toolkit(flag: str, tree: Tree) -> bool:
    folder = "/" + flag.partition("/")[2]
    ups = ([".."], [".."] * 3) if flag.startswith(("-I", "-i")) else ()
    return any(Path(folder, *up, "bin", tree.toolkit.compiler).exists() for up in ups)


class BuildModel:
    def __init__(self, steps: list[Step]) -> None:
        self.steps = steps
        self.compiling: defaultdict[str, list[Step]] = defaultdict(list)
        for step in steps:
            for source in step.sources:
                self.compiling[source].append(step)

    def flags_of(self, unit: str) -> list[tuple[str, ...]]:
        """Each set that the build compiles a unit with, or else that of its nearest neighbour."""
        steps, folder = self.compiling.get(unit), unit
        while not steps and folder:
            folder = posixpath.dirname(folder)
            steps = self._by_folder.get((folder, posixpath.splitext(unit)[1]))
        # An optional host build of a device source would hide the one that is to be ported.
        ranked = sorted(steps or (), key=lambda step: step.tool is not Tool.DEVICE)
        alike = (step for step in ranked if step.tool is ranked[0].tool)
        return list(dict.fromkeys(step.flags for step in alike)) or [()]

    @cached_property
    def _by_folder(self) -> dict[tuple[str, str], list[Step]]:
        """The first step for a suffix, by the folder of its source and that of its build file."""
        return {
            (posixpath.dirname(path), posixpath.splitext(source)[1]): [step]
            for step in reversed(self.steps)
            for source in step.sources
            for path in (source, step.place.file)
        }

    @cached_property
    def copies(self) -> dict[str, str]:
        """The original of each file that the build makes by copying."""
        steps = (step for step in self.steps if step.tool is Tool.COPIER)
        return {new: old for s in steps for old, new in zip(s.inputs, s.outputs, strict=True)}

    @cached_property
    def programs(self) -> list[Program]:
        return self._made_by(step for step in self.steps if step.links)

    @cached_property
    def products(self) -> list[Program]:
        """The programs, and the static libraries that none of them links."""
        linked = {step for program in self.programs for step in program.compiles}
        libraries = self._made_by(step for step in self.steps if step.tool is Tool.ARCHIVER)
        return self.programs + [each for each in libraries if linked.isdisjoint(each.compiles)]

    def _made_by(self, last_steps: Iterable[Step]) -> list[Program]:
        makers: dict[str, list[Step]] = defaultdict(list)
        for step in (step for step in self.steps if step.tool is not Tool.COPIER):
            for output in step.outputs:
                makers[output].append(step)
                stem, suffix = posixpath.splitext(posixpath.basename(output))
                makers[f"-l{stem.removeprefix('lib')}"] += [step] * (suffix in (".a", ".so"))
        found = []
        for link in (step for step in last_steps if step.outputs):
            steps = {link: None}
            pending = list(link.inputs)
            while pending:
                fresh = [step for step in makers[pending.pop()][:1] if step not in steps]
                steps |= dict.fromkeys(fresh)
                pending += [name for step in fresh for name in step.inputs]
            if compiles := [step for step in steps if step.sources]:
                found.append(Program(posixpath.basename(link.outputs[0]), compiles, link))
        return found
