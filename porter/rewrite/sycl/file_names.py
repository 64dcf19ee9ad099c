"""Gives `.cu` files a name that SYCL compilers take, and keeps includes of them in step."""

import re
from collections.abc import Collection
from itertools import count

from porter.model.edits import EditKind
from porter.project.files import Project
from porter.project.includes import read_include
from porter.rewrite.unit import LIBRARY, Change, Unit

_FILE_NAME = re.compile(r"[\w./+-]+")


def new_names(project: Project, paths: Collection[str]) -> dict[str, str]:
    return {
        path: name
        for path in (*paths, *project.links)
        if (name := _new_name(project, path)) != path
    }


def name_before(path: str) -> str:
    """What a file of a port was called, if it was renamed."""
    return re.sub(r"(\.sycl\d*)?\.cpp$", ".cu", path)


def port_included_names(unit: Unit) -> None:
    files = {include.header: include.file for include in unit.survey.includes}
    for directive in unit.tokens.directives:
        if include := read_include(unit.tokens, directive):
            _rename(unit, include.at, include.end, files.get(include.header))
    _port_names_in_macros(unit)


def _port_names_in_macros(unit: Unit) -> None:
    """Those that reach an `#include` through a macro."""
    surveys = (survey for survey in unit.context.surveys if survey.computed)
    files = {each.header: each.file for survey in surveys for each in survey.includes if each.file}
    tokens = unit.tokens
    for directive in tokens.directives if files else ():
        if directive.name in ("define", "include") and not read_include(tokens, directive):
            span = tokens.starts[directive.first], tokens.ends[directive.stop - 1]
            for word in _FILE_NAME.finditer(unit.text, *span):
                _rename(unit, directive.first, word.end(), files.get(word[0]))


def _rename(unit: Unit, at: int, end: int, file: str | None) -> None:
    if file and (name := _new_name(unit.project, file)) != file:
        change = Change(end - len(".cu"), end, name[len(file) - len(".cu") :])
        unit.edit(at, [change], "file name", LIBRARY, EditKind.RENAME)


def _new_name(project: Project, path: str) -> str:
    is_own = path in project.links or (project.is_portable(path) and path not in project.borrowed)
    if not path.lower().endswith(".cu") or not is_own:
        return path
    stem = path[: -len(".cu")]
    suffixes = (".cpp" if n == 0 else ".sycl.cpp" if n == 1 else f".sycl{n}.cpp" for n in count())
    return next(stem + s for s in suffixes if (stem + s).lower() not in project.folded_paths)
