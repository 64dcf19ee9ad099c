"""Parses a file with stubs in place of every header that the project does not hold.

libclang reads nothing from the disk, so the result is the same on every machine. Each file is
handed over as ASCII of the same length, with its includes pointed at the files that porter found.
"""

import re
from collections.abc import Callable
from functools import cache

from clang import cindex

from porter.frontend.ast import Ast
from porter.frontend.stubs import prelude, stub_roles
from porter.includes import INCLUDE_DIRECTIVES, header_tokens, read_include
from porter.index import Context
from porter.lexer import Tokens
from porter.project import Project
from porter.survey import Survey
from porter.syntax.macros import explodes

FOLDER = "/porter-sources/"
STUBS = FOLDER + "stubs"
_FLAGS = (
    "-x cuda --cuda-host-only -nocudainc -nocudalib -nostdinc -nostdinc++ -std=c++20 -w "
    f"-ferror-limit=0 -fno-spell-checking --cuda-path={FOLDER}none -include {STUBS}"
).split()
_KEEP_GOING = 0x200  # without it, one missing header costs the rest of the file


def parse(project: Project, context: Context, tokens: Tokens) -> Ast:
    if explodes(context.macros):
        return Ast(None, "", STUBS)
    files = {survey.path: f"{number:x}" for number, survey in enumerate(context.included)}
    contents, roles = [], dict[str, str]()
    for survey in context.included:
        file_tokens = tokens if survey.path == context.path else header_tokens(project, survey.path)
        roles = stub_roles(file_tokens, survey.names) | roles
        contents.append((FOLDER + files[survey.path], _for_clang(file_tokens, survey, files.get)))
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


def _for_clang(tokens: Tokens, survey: Survey, rename: Callable[[str], str | None]) -> str:
    resolved = {include.header: include.file for include in survey.includes}
    pieces, position = [], 0
    for directive in tokens.directives:
        is_debug_pragma = tokens.texts[directive.first + 1 : directive.first + 3] == [
            "pragma",
            "clang",
        ]
        if directive.name in INCLUDE_DIRECTIVES or is_debug_pragma:
            start, end = tokens.starts[directive.first], tokens.ends[directive.stop - 1]
            include = read_include(tokens, directive)
            name = rename(resolved.get(include.header) or "") if include else None
            line = f'#include"{name}"' if name else ""
            line = line if len(line) <= end - start else ""
            pieces += [tokens.text[position:start], line.ljust(end - start)]
            position = end
    return re.sub(r"[^\x01-\x7f]", "_", "".join([*pieces, tokens.text[position:]]))
