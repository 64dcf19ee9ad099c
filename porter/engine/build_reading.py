"""Reads the project's build, and the flags that it gives each translation unit."""

import os
import posixpath
import re
from collections import ChainMap, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from porter.build.kinds import BuildKind, kind_of
from porter.build.steps import PER_THREAD, Step, Tool
from porter.engine.jobs import Job, Runner
from porter.frontend.facts import BY_NVCC, FOR_NVIDIA, GUESSED, HOST_ONLY, POSSIBLE
from porter.host.cache import key_of
from porter.host.workers import Failure, allow_more_time
from porter.project import compile_commands
from porter.project.files import Project, Unreadable
from porter.project.listing import folders_above
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.rules.builds import BuildRules
from porter.rules.model import RuleSet
from porter.rules.parsing import load_parsing

_MENTIONED = re.compile(r"(?<![\w-])-D\s*([A-Za-z_]\w*)(?:=([\w.+-]+))?")
_DEFINITIONS = re.compile(r"compile_definitions\s*\(([^)]*)\)", re.I)
_MOST_CONFIGURATIONS = 16


class UnitFlags(NamedTuple):
    # For each way in which it is compiled: its macros, its standard, and others' header folders.
    for_parses: tuple[tuple[str, ...], ...] = ((),)
    folders: tuple[str, ...] = ()  # of the project's own headers
    linked_with: tuple[str, ...] = ()


class Target(NamedTuple):
    name: str
    sources: tuple[str, ...]
    build_files: tuple[str, ...]  # that hold its commands


class Build(NamedTuple):
    steps: list[Step]
    units: dict[str, UnitFlags]
    copies: dict[str, str]
    extension_scripts: list[str]
    targets: tuple[Target, ...] = ()


def read_build_of(project: Project, rules: RuleSet, runner: Runner, paths: list[str]) -> Build:
    units = [path for path in paths if suffix_of(path) in UNIT_SUFFIXES]
    builds = sorted(path for path in project.files if kind_of(path))
    scripts = _extension_scripts(project, rules)
    read = [project.pin(path) for path in (*builds, *scripts, *compile_commands.PLACES)]
    key = key_of("build model", project.root, units, sorted(project.files), read)
    job = Job(partial(_read, project, rules, units, builds, scripts), Build, key, 0)
    found: Build | Failure = runner.run("Reading", {"build": job}, isolated=False)["build"]
    if isinstance(found, Failure):
        return Build([], dict.fromkeys(units, UnitFlags()), {}, scripts)
    return found


def _extension_scripts(project: Project, rules: RuleSet) -> list[str]:
    """The Python files that have PyTorch compile something."""
    paths, found = sorted(path for path in project.files if path.endswith(".py")), []
    marker = BuildRules(rules).setting("setup", "marker").text() if paths else ""
    for path in paths if marker else ():
        with suppress(Unreadable):
            found += [path] * bool(re.search(marker, project.read(path)[0]))
    return found


def _read(
    project: Project, rules: RuleSet, units: list[str], builds: list[str], scripts: list[str]
) -> Build:
    from porter.build.evaluation.tree import UNKNOWN, Tree
    from porter.build.model import BuildModel, read_build

    allow_more_time(len(builds))
    build_rules = BuildRules(rules)
    tree = Tree(project.root, build_rules, is_ported=False)
    steps = read_build(tree, builds)
    model = BuildModel(
        [s._replace(sources=tuple(project.links.get(p, p) for p in s.sources)) for s in steps]
    )
    by_nvcc = {run.place for run in tree.runs if posixpath.basename(run.words[0]) == tree.compiler}
    groups = [*([step] for step in model.steps), *(each.compiles for each in model.programs)]
    for_nvidia = {
        path
        for group in groups
        if any(step.place in by_nvcc for step in group)
        for step in group
        for path in step.sources
    }
    linked: defaultdict[str, set[str]] = defaultdict(set)
    for sources in (program.sources for program in model.programs):
        for path in sources:
            linked[path].update(sources)
    mentioned: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for path in (*builds, *scripts):
        with suppress(Unreadable):
            mentioned[posixpath.dirname(path)] |= _macros_mentioned(project.read(path)[0])

    def flags_of(unit: str) -> UnitFlags:
        above = ChainMap(*(mentioned[folder] for folder in folders_above(unit)))
        tools = {step.tool for step in model.compiling.get(unit, ())}
        marks = [HOST_ONLY] * (tools == {Tool.HOST} and not build_rules.builds_whole_program)
        marks += [BY_NVCC] * (tools == {Tool.DEVICE})
        marks += [FOR_NVIDIA] * (unit in for_nvidia)
        each = model.flags_of(unit)[:_MOST_CONFIGURATIONS]
        parses = ((*_for_parse(flags, above, project.root), *marks) for flags in each)
        inside = (f for f in _folders(each[0]) if f.is_relative_to(project.root))
        folders = (folder.relative_to(project.root).as_posix() for folder in inside)
        return UnitFlags(tuple(dict.fromkeys(parses)), tuple(folders), tuple(sorted(linked[unit])))

    targets = tuple(
        Target(
            _target_name(each.name, each.link).replace(UNKNOWN, "…"),
            tuple(each.sources),
            tuple(sorted({step.place.file for step in (*each.compiles, each.link)})),
        )
        for each in model.products
    )
    return Build(steps, {path: flags_of(path) for path in units}, model.copies, scripts, targets)


def _target_name(output: str, link: Step) -> str:
    """The model calls each of CMake's libraries libNAME.a."""
    is_library = link.tool is Tool.ARCHIVER and kind_of(link.place.file) is BuildKind.CMAKE
    return output.removeprefix("lib").removesuffix(".a") if is_library else output


def _macros_mentioned(text: str) -> dict[str, str]:
    """Each with a value that it may have, under any condition and in any command."""
    listed = (f" -D{word}" for words in _DEFINITIONS.findall(text) for word in words.split())
    return {name: value or "1" for name, value in _MENTIONED.findall(text + "".join(listed))}


def _for_parse(flags: tuple[str, ...], mentioned: Mapping[str, str], root: Path) -> list[str]:
    # A macro with nothing after its `=` has a value that the build computes.
    kept = [
        f + "1" * f.endswith("=")
        for f in flags
        if f.startswith(("-D", "-U", "-std=", "-x", PER_THREAD))
    ]
    kept += (GUESSED + flag[2:-1] for flag in flags if flag[:2] == "-D" and flag.endswith("="))
    kept += (f"{POSSIBLE}{name}={value}" for name, value in sorted(mentioned.items()))
    return kept + [f"-isystem{each}" for each in _folders(flags) if not each.is_relative_to(root)]


def _folders(flags: Iterable[str]) -> Iterator[Path]:
    for flag in (flag for flag in flags if flag.startswith(("-I", "-isystem"))):
        folder = flag.removeprefix("-I").removeprefix("-isystem")
        if not os.path.isfile(os.path.join(folder, load_parsing().toolkit_mark)):
            yield Path(folder)
