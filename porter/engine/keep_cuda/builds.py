"""One build file, for both vendors."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from porter.build.cmake.syntax import parse_cmake
from porter.build.kinds import BuildKind
from porter.build.make.syntax import parse_make
from porter.build.shell.syntax import parse_shell
from porter.engine.keep_cuda.header import SWITCH
from porter.engine.keep_cuda.regions import Conditional, adds_whole_lines, regions_of, wrap
from porter.engine.keep_cuda.setup_py import keep_setup
from porter.engine.porting import FileResult
from porter.model.edits import Edit
from porter.model.findings import FindingType

_WORDS = {
    BuildKind.MAKE: Conditional(f"ifeq ($({SWITCH}),1)", f"ifneq ($({SWITCH}),1)", "else", "endif"),
    BuildKind.CMAKE: Conditional(f"if({SWITCH})", f"if(NOT {SWITCH})", "else()", "endif()"),
    BuildKind.SHELL: Conditional(
        f'if [ "${{{SWITCH}:-}}" = 1 ]; then', f'if [ "${{{SWITCH}:-}}" != 1 ]; then', "else", "fi"
    ),
}
_OPENS = {
    BuildKind.MAKE: "ifeq ifneq ifdef ifndef define",
    BuildKind.CMAKE: "if foreach while function macro block",
    BuildKind.SHELL: "if case for while until",
}
_CONTINUES = ("else", "elseif", "elif", "then", "do")
_CLOSES = re.compile(r"end(if|ef|foreach|while|function|macro|block)|fi|esac|done")


class _Statement(NamedTuple):
    start: int
    end: int
    keyword: str


def keep_build_file(
    result: FileResult, kind: BuildKind | None, types: Mapping[str, FindingType]
) -> None:
    text = result.text
    if result.path.endswith(".py") and (kept := keep_setup(text, result.edits)):
        result.edits = kept
        return
    if kind not in _WORDS:
        message = "left as it is: porter cannot make this file serve both vendors"
        line = text.count("\n", 0, result.edits[0].start) + 1
        result.findings.append(types["one-vendor-build"].at(result.path, message, line))
        result.edits = []
        return
    ties = _ties(_statements(text, kind), kind)

    def extent(edit: Edit) -> tuple[int, int]:
        span = edit.start, edit.end
        if adds_whole_lines(text, edit) and not any(
            p.start < edit.start < p.end for p, _, _ in ties
        ):
            return span
        while True:
            start, end = _whole_lines(text, *span)
            tied = [(a, b) for part, a, b in ties if part.start < end and part.end > start]
            wider = min([start, *(a for a, _ in tied)]), max([end, *(b for _, b in tied)])
            if wider == span:
                return span
            span = wider

    # What an earlier run, or the project itself, has put behind the switch stays as it is.
    switched = [
        (a, b) for part, a, b in ties if b > part.end and SWITCH in text[part.start : part.end]
    ]
    result.findings = [
        finding
        for finding in result.findings
        if not any(
            text.count("\n", 0, a) < finding.line <= text.count("\n", 0, b) for a, b in switched
        )
    ]
    edits = [
        edit
        for edit in result.edits
        if not any(a <= edit.start < b for a, b in switched)
        and not (switched and adds_whole_lines(text, edit) and edit.text in text)
    ]
    regions = regions_of(edits, extent)
    result.edits = [edit for region in regions for edit in wrap(text, region, _WORDS[kind])]


def _statements(text: str, kind: BuildKind) -> list[_Statement]:
    if kind is BuildKind.CMAKE:
        return [
            _Statement(command.start, command.end, command.name) for command in parse_cmake(text)
        ]
    parsed = parse_make(text) if kind is BuildKind.MAKE else parse_shell(text)
    keyword = re.compile(
        r"(?! *\w+ *[:+?]?=)" + (r" *" if kind is BuildKind.MAKE else r"\s*") + r"(\w*)"
    )
    found = ((each, keyword.match(text, each.start)) for each in parsed)
    return [_Statement(each.start, each.end, word[1] if word else "") for each, word in found]


def _ties(statements: list[_Statement], kind: BuildKind) -> list[tuple[_Statement, int, int]]:
    """Each statement, with the text that must go with it: for a block's keyword, all the block."""
    ties = [(statement, statement.start, statement.end) for statement in statements]
    blocks: list[list[_Statement]] = []
    for statement in statements:
        if statement.keyword in _OPENS[kind].split():
            blocks.append([statement])
        elif blocks and (statement.keyword in _CONTINUES or blocks[-1][0].keyword == "define"):
            blocks[-1].append(statement)  # Make reads no conditional inside a `define`
        if blocks and _CLOSES.fullmatch(statement.keyword):
            block = [*blocks.pop(), statement]
            ties += [(part, block[0].start, statement.end) for part in block]
    return ties


def _whole_lines(text: str, start: int, end: int) -> tuple[int, int]:
    line_end = text.find("\n", max(end - 1, start))
    return text.rfind("\n", 0, start) + 1, line_end + 1 if line_end >= 0 else len(text)
