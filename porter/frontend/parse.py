"""Parses a file with stubs in place of every header that the project does not hold.

libclang reads nothing from the disk, so the result is the same on every machine. Each file is
handed over as ASCII of the same length, with its includes pointed at the files that porter found.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from clang import cindex

from porter.frontend.ast import Ast
from porter.frontend.bodies import needless_bodies
from porter.frontend.stubs import prelude, stub_roles
from porter.project.files import Project
from porter.project.includes import INCLUDE_DIRECTIVES, header_tokens, read_include
from porter.project.index import Context, Index
from porter.project.survey import Survey
from porter.text.lexer import Tokens
from porter.text.macros import explodes

FOLDER = "/porter-sources/"
STUBS = FOLDER + "stubs"
_FLAGS = (
    "-x cuda --cuda-host-only -nocudainc -nocudalib -nostdinc -nostdinc++ -std=c++20 -w "
    f"-ferror-limit=0 -fno-spell-checking --cuda-path={FOLDER}none -include {STUBS}"
).split()
_KEEP_GOING = 0x200  # without it, one missing header costs the rest of the file


class _Prepared(NamedTuple):
    text: str
    cuts: list[tuple[int, int, str]]  # what is blanked, each with the file that it includes, if any


def parse(project: Project, context: Context, tokens: Tokens) -> Ast:
    if explodes(context.macros):
        return Ast(None, "", STUBS)
    files = {survey.path: f"{number:x}" for number, survey in enumerate(context.parsed)}
    own = context.parsed[0]
    contents = [(FOLDER + files[own.path], _for_clang(_prepared(tokens, own, ()), files))]
    roles = stub_roles(tokens, own.names)
    for survey in context.parsed[1:]:
        prepared, header_roles = _header(project, context.index, survey.path)
        contents.append((FOLDER + files[survey.path], _for_clang(prepared, files)))
        roles = header_roles | roles
    contents.append((STUBS, prelude(context, roles)))
    definitions = [f"-D{definition}" for definition in project.definitions if definition.isascii()]
    try:
        unit = _index().parse(contents[0][0], [*_FLAGS, *definitions], contents, _KEEP_GOING)
    except cindex.TranslationUnitLoadError:
        unit = None
    return Ast(unit, contents[0][0], STUBS)


@cache
def _index() -> cindex.Index:
    return cindex.Index.create()


@lru_cache(maxsize=4096)
def _header(project: Project, index: Index, path: str) -> tuple[_Prepared, dict[str, str]]:
    tokens, survey = header_tokens(project, path), index.surveys[path]
    return _prepared(tokens, survey, needless_bodies(tokens)), stub_roles(tokens, survey.names)


def _prepared(tokens: Tokens, survey: Survey, bodies: Iterable[tuple[int, int]]) -> _Prepared:
    resolved = {include.header: include.file or "" for include in survey.includes}
    cuts = [(tokens.ends[opener], tokens.starts[closer], "") for opener, closer in bodies]
    for directive in tokens.directives:
        is_debug_pragma = directive.name == "pragma" and tokens[directive.first + 2] == "clang"
        if directive.name in INCLUDE_DIRECTIVES or is_debug_pragma:
            start, end = tokens.starts[directive.first], tokens.ends[directive.stop - 1]
            include = read_include(tokens, directive)
            cuts.append((start, end, resolved.get(include.header, "") if include else ""))
    text = re.sub(r"[^\x01-\x7f]", "_", tokens.text)
    return _Prepared(text, sorted(cuts))


def _for_clang(prepared: _Prepared, files: Mapping[str, str]) -> str:
    pieces, position = [], 0
    for start, end, file in prepared.cuts:
        line = f'#include"{files[file]}"' if file in files else ""
        line = line if len(line) <= end - start else ""
        pieces += [prepared.text[position:start], line.ljust(end - start)]
        position = end
    return "".join([*pieces, prepared.text[position:]])
