"""Mends syntax that nvcc accepts and clang does not."""

import re

from porter.model.edits import EditKind
from porter.rewrite.unit import LIBRARY, Change, Unit
from porter.text.chevrons import closing_run, run_of_three
from porter.text.lexer import is_name, is_string
from porter.text.macros import read_macro

_TOUCHES_MACRO = re.compile(r'"[A-Z]\w*\s*[",)]')


def join_chevrons(unit: Unit) -> None:
    """Visual Studio formats a launch as `kernel << <grid, block >> > (...)`."""
    tokens = unit.tokens
    for first in unit.sites({"<<<", "<<", "<"} if _may_hold_launch(unit) else ()):
        last = run_of_three(tokens, first, "<")
        if last is None or tokens[first - 1] in ("operator", "<", "<<"):
            continue
        runs = [(first, last), *filter(None, [closing_run(tokens, last + 1)])]
        changes = [Change(tokens.starts[a], tokens.ends[b], tokens[a][0] * 3) for a, b in runs]
        unit.edit(first, changes, "launch chevrons", LIBRARY, EditKind.RENAME, neutral=True)


def drop_register(unit: Unit) -> None:
    """C++17 has no `register`. Only a variable that names its register still needs the word."""
    tokens = unit.tokens
    for at in unit.sites({"register"}) if unit.context.is_cuda_source else ():
        rest = tokens.texts[at : at + 8]
        statement = rest[: rest.index(";")] if ";" in rest else rest
        is_macro_name = tokens[at - 1] in ("define", "undef", "ifdef", "ifndef")
        if is_macro_name or not {"asm", "__asm__"}.isdisjoint(statement):
            continue
        start, end = tokens.starts[at], tokens.ends[at]
        while unit.text[end : end + 1] in (" ", "\t"):
            end += 1
        if is_name(tokens[at + 1]) or tokens[at + 1] in ("::", "*"):
            unit.edit(
                at, [Change(start, end, "")], "register", LIBRARY, EditKind.RENAME, neutral=True
            )


def _may_hold_launch(unit: Unit) -> bool:
    return "<<<" in unit.tokens.distinct or unit.context.is_cuda_source


def drop_stray_unrolls(unit: Unit) -> None:
    """nvcc ignores an unroll pragma that no loop follows."""
    tokens = unit.tokens
    for at in unit.sites({"unroll", "nounroll"}) if unit.context.is_cuda_source else ():
        directive = tokens.directive_at(at)
        if not directive or directive.name != "pragma" or at != directive.first + 2:
            continue
        following = tokens[directive.stop]
        is_repeated = tokens.texts[directive.stop : directive.stop + 3] == ["#", "pragma", "unroll"]
        may_be_loop = following in ("for", "while", "do", "#") or following in unit.context.macros
        if is_repeated or not may_be_loop:
            start = tokens.starts[directive.first]
            unit.edit(
                at,
                [Change(start, start, "// ")],
                "unroll with no loop",
                LIBRARY,
                EditKind.RENAME,
                neutral=True,
            )


def part_strings_from_macros(unit: Unit) -> None:
    """In C++11 `"%"PRIu64` is a user-defined literal. nvcc reads it as a string and a macro."""
    tokens = unit.tokens
    if not unit.context.is_cuda_source or not _TOUCHES_MACRO.search(unit.text):
        return
    for at in unit.sites({word for word in tokens.distinct if is_string(word)}):
        name, end = tokens.after(at), tokens.ends[at]
        is_macro = name in unit.context.macros or (len(name) > 2 and name[:3].isupper())
        if is_name(name) and is_macro and tokens.starts[at + 1] == end and name[0] != "_":
            unit.edit(
                at,
                [Change(end, end, " ")],
                "space after a string",
                LIBRARY,
                EditKind.RENAME,
                neutral=True,
            )


def quote_pragmas(unit: Unit) -> None:
    """nvcc honours a macro that expands to `#pragma unroll`."""
    tokens = unit.tokens
    for directive in tokens.directives if "pragma" in tokens.distinct else ():
        macro = read_macro(tokens, directive, "")
        if not macro or macro.body[:2] != ("#", "pragma") or not macro.body[2:]:
            continue
        first, last = macro.first + 2, directive.stop - 1
        parts = tokens.texts[first : last + 1]
        if set(parts).isdisjoint(macro.parameters or ()) and not any(map(is_string, parts)):
            text = f'_Pragma("{tokens.source(first, last)}")'
            change = Change(tokens.starts[macro.first], tokens.ends[last], text)
            unit.edit(macro.first, [change], "pragma in a macro", LIBRARY, neutral=True)
        else:
            message = "clang takes no #pragma from a macro: write _Pragma"
            unit.flag("clang-error", macro.first, message, library=LIBRARY)
