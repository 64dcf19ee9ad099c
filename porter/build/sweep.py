"""The last sweep: follows the ported build, and blocks whatever in it would still fail."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence, Set
from pathlib import Path

from porter.build.evaluation.tree import UNKNOWN, Run, Tree
from porter.build.file import BuildFile
from porter.build.flags import translate
from porter.build.kinds import BuildKind, kind_of
from porter.build.model import BuildModel, read_build
from porter.build.steps import HELPER, Place, Step, Tool
from porter.model.findings import NOT_ANALYSED
from porter.rules.builds import Effects, matches

_Fault = tuple[Place, str, str]  # with its subject and its message
_LEFT_BEHIND = Effects(
    "build-unported",
    why="porter followed the ported build without running it, and this command would fail.",
    advice="Port the command by hand, or the variables that it is made of.",
)
UNCHECKED = Effects(
    NOT_ANALYSED,
    why="Its words are ported, but porter could not check the commands that it runs.",
    advice="Check the port with `porter verify --build`.",
)
_ONLY_TALK = {
    "echo",
    "printf",
    "rm",
    "test",
    "[",
    "[[",
    "which",
    "command",
    "type",
    "grep",
    "mkdir",
}


def sweep(
    root: Path,
    files: Sequence[BuildFile],
    before: Sequence[Step],
    renamed: Mapping[str, str],
    api_users: Set[str],
) -> None:
    if not any(step.tool is Tool.DEVICE for step in before) and not any(f.edits for f in files):
        return
    by_path, rules = {file.path: file for file in files}, files[0].rules
    tree = Tree(root, rules, True, {file.path: file.ported() for file in files}, renamed)
    after = BuildModel(read_build(tree, by_path))
    for path in by_path.keys() & tree.given_up:
        by_path[path].flag(0, "", "not fully analysed: it takes too much work to follow", UNCHECKED)
    # A script that compiles nothing may be for a container, or for CI on NVIDIA's machines.
    builders = {step.place.file for step in before if step.tool is not Tool.COPIER}
    runs = (r for r in dict.fromkeys(tree.runs) if r.is_default or r.place.file in builders)
    faults = [fault for run in runs for fault in _left_in(run, tree)]
    faults += _cmake_commands(tree)
    faults += _unprepared(after, {renamed.get(path, path) for path in api_users}, tree)
    if tree.stops:
        read_build(original := Tree(root, rules, False), by_path)
        faults += _new_stops(tree, {place.file for place, _ in original.stops})
    placed = [
        (p._replace(at=_as_written(by_path[p.file], p.at)), s, m)
        for p, s, m in faults
        if p.file in by_path
    ]
    for place, subject, message in dict.fromkeys([*placed, *_lost(before, after, renamed)]):
        if place.file in by_path:
            by_path[place.file].flag(
                place.at, subject, message.replace(UNKNOWN, "..."), _LEFT_BEHIND
            )


def _left_in(run: Run, tree: Tree) -> Iterator[_Fault]:
    name, rules = posixpath.basename("".join(run.words[:1])), tree.rules
    if name in _ONLY_TALK or any(word.endswith(HELPER) for word in run.words[:2]):
        return
    if name == tree.toolkit.compiler:
        yield run.place, name, f"the ported build still runs {name}"
    for word in run.words:
        path = word.replace(tree.root, "")
        if not word.startswith(("-I", "-L", "-Wl")) and (
            folder := tree.toolkit.folder.search(path)
        ):
            yield run.place, folder[0], f"the ported build still uses {path}"
        elif word.startswith("-l") and rules.library(library := word[2:].rpartition("::")[2]):
            yield run.place, library, f"the ported build still links {library}"
    if name == tree.toolkit.successor:
        scratch = BuildFile("", "", rules)
        for rewrite in translate(scratch, [(0, word) for word in run.words[1:]], for_nvcc=False):
            if rewrite.subject in rules.flags:
                yield run.place, rewrite.subject, f"{name} is still given {rewrite.subject}"


def _cmake_commands(tree: Tree) -> Iterator[_Fault]:
    setting = tree.rules.setting
    packages, commands = (setting("cmake", key).texts() for key in ("packages", "own_commands"))
    for place, name, first in tree.called:
        asks_for_cuda = first in packages and re.fullmatch(r"find_\w+|\w+_language", name)
        if asks_for_cuda or matches(name, commands):
            subject = first if asks_for_cuda else name
            yield place, subject, f"the ported build still needs CMake's {subject}"


def _unprepared(after: BuildModel, api_users: Set[str], tree: Tree) -> Iterator[_Fault]:
    """Host compilers that are given the target's headers and cannot read them."""
    for step in after.steps:
        is_scripted = kind_of(step.place.file) in (BuildKind.MAKE, BuildKind.SHELL)
        if is_scripted and step.tool is Tool.HOST and tree.toolkit.host_flag not in step.flags:
            for source in (
                sorted(api_users & set(step.sources))[:1] if tree.toolkit.host_flag else ()
            ):
                yield step.place, source, f"{source} is compiled without {tree.toolkit.host_flag}"


def _new_stops(tree: Tree, stopped_before: Set[str]) -> Iterator[_Fault]:
    for place, message in tree.stops:
        if place.file not in stopped_before:
            yield place, "error", f"the ported build stops here: {message.strip()[:200]}"


def _lost(
    before: Sequence[Step], after: BuildModel, renamed: Mapping[str, str]
) -> Iterator[_Fault]:
    for step in before:
        if step.tool is Tool.DEVICE and step.is_default and kind_of(step.place.file):
            lost = (s for s in step.sources if s in renamed or s.endswith(".cu"))
            for source in [s for s in lost if not {s, renamed.get(s)} & after.compiling.keys()][:1]:
                yield step.place, source, f"the ported build no longer compiles {source}"


def _as_written(file: BuildFile, at: int) -> int:
    """An offset of the ported text, in the original."""
    growth = 0
    for edit in file.edits:
        if edit.start + growth > at:
            break
        if edit.start + growth + len(edit.text) > at:
            return edit.start
        growth += len(edit.text) - (edit.end - edit.start)
    return at - growth
