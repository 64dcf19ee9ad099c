"""Gives `.cu` files a name that SYCL compilers take, and keeps includes of them in step."""

import re
from collections.abc import Collection
from itertools import count

from porter.model.edits import EditKind
from porter.project.files import Project
from porter.project.includes import read_include
from porter.rewrite.sycl.code import LIBRARY
from porter.rewrite.unit import Change, Unit


def new_names(project: Project, paths: Collection[str]) -> dict[str, str]:
    return {path: name for path in paths if (name := _new_name(project, path)) != path}


def name_before(path: str) -> str:
    """What a file of a port was called, if it was renamed."""
    return re.sub(r"(\.sycl\d*)?\.cpp$", ".cu", path)


def port_included_names(unit: Unit) -> None:
    files = {include.header: include.file for include in unit.survey.includes}
    for directive in unit.tokens.directives:
        include = read_include(unit.tokens, directive)
        file = include and files.get(include.header)
        if include and file and (name := _new_name(unit.project, file)) != file:
            change = Change(include.end - len(".cu"), include.end, name[len(file) - len(".cu") :])
            unit.edit(include.at, [change], "file name", LIBRARY, EditKind.RENAME)


def _new_name(project: Project, path: str) -> str:
    if not path.lower().endswith(".cu") or not project.is_portable(path):
        return path
    stem = path[: -len(".cu")]
    suffixes = (".cpp" if n == 0 else ".sycl.cpp" if n == 1 else f".sycl{n}.cpp" for n in count())
    return next(stem + s for s in suffixes if (stem + s).lower() not in project.folded_paths)
