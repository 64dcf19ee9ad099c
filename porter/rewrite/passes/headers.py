"""Applies the rules for `#include` lines."""

import posixpath
import re
from collections.abc import Iterator
from operator import ne

from porter.host.resources import SUPPORT_FOLDER
from porter.model.edits import EditKind
from porter.model.plan import LeftOut
from porter.project.branches import Branch
from porter.project.includes import Include, read_header_name, read_include
from porter.rewrite.unit import Change, Unit
from porter.text.lexer import Directive


def port_headers(unit: Unit) -> None:
    files = {include.header: include.file for include in unit.survey.includes}
    brought: set[tuple[Branch, str]] = set()
    for include in _header_names(unit):
        file = files.get(include.header)
        if unit.branches.at(include.at).foreign:
            continue
        if file is None:
            _port_header(unit, include, brought)
        elif not unit.project.is_portable(file) and not unit.project.is_support(file):
            _flag_unported_header(unit, include, file)
        else:
            _match_case(unit, include, file)


def spell_header(header: str, includer: str) -> str:
    """Support headers are reached by a relative path, so that a port needs no new -I flag."""
    if not header.startswith(SUPPORT_FOLDER + "/"):
        return f"<{header}>"
    return '"' + posixpath.relpath(f"/{header}", posixpath.dirname(f"/{includer}")) + '"'


def _header_names(unit: Unit) -> Iterator[Include]:
    tokens = unit.tokens
    for directive in tokens.directives:
        places = [directive.first + 3] if directive.name == "define" else []
        if directive.name in ("if", "elif") and directive not in unit.branches.target_conditions:
            inside = range(directive.first, directive.stop)
            places = [at + 2 for at in inside if tokens[at] == "__has_include"]
        found = [read_header_name(tokens, at) for at in places if at < directive.stop]
        if directive.name == "define":  # a macro that holds a header's name, for `#include NAME`
            found = [name for name in found if name and not name.quoted]
        yield from filter(None, [*found, read_include(tokens, directive)])


def _port_header(unit: Unit, include: Include, brought: set[tuple[Branch, str]]) -> None:
    rule, header = unit.rules.header_rule(include.header), include.header
    unit.claimed.update(range(include.at, _token_after(unit, include)))
    if rule is None:
        if effects := unit.rules.header_effects(header):
            message = f"{header} looks like a header of {effects.library}, but no rule knows it"
            unit.flag(
                "unknown-header", include.at, message, subject=header, library=effects.library
            )
        return
    if rule.to is not None:
        change = Change(include.start, include.end, rule.to)
        if rule.to.startswith(SUPPORT_FOLDER + "/"):
            change = Change(include.start - 1, include.end + 1, spell_header(rule.to, unit.path))
            unit.support.add(rule.to)
        directive = unit.tokens.directive_at(include.at)
        if directive and directive.name == "include":
            key = unit.branches.at(include.at), rule.to
            if key in brought:  # several of CUDA's headers can be one of the target's
                change = _removal(unit, directive) or change
            brought.add(key)
            unit.mapped_includes.append((directive.first, rule.to))
        label = f"{rule.effects.file}: {header}"
        unit.edit(include.at, [change], label, rule.effects.library, EditKind.RENAME)
    unit.take_effect(rule.effects, include.at, header, ported=rule.to is not None)


def _match_case(unit: Unit, include: Include, file: str) -> None:
    """A port is built on Linux, which tells `Util.h` from `util.h`."""
    written = re.sub(r"^(\.\.?/)+", "", include.header)
    actual = file[-len(written) :]
    if actual != written and actual.lower() == written.lower():
        text = include.header.removesuffix(written) + actual
        # The rest may get a new suffix.
        stop = max(
            n for n, pair in enumerate(zip(text, include.header, strict=True), 1) if ne(*pair)
        )
        change = Change(include.start, include.end - len(text) + stop, text[:stop])
        unit.edit(include.at, [change], "the file's own letter case", "Project", neutral=True)


def _removal(unit: Unit, directive: Directive) -> Change | None:
    """The change that removes a line, if it holds nothing but the directive."""
    start, last = unit.tokens.starts[directive.first], directive.stop - 1
    end = unit.tokens.next_line(last)
    is_bare = unit.text[start - 1] in "\r\n" and unit.text[unit.tokens.ends[last] : end].isspace()
    return Change(start, end, "") if is_bare else None


def _token_after(unit: Unit, include: Include) -> int:
    at = include.at
    while at < len(unit.tokens) and unit.tokens.starts[at] <= include.end:
        at += 1
    return at


def _flag_unported_header(unit: Unit, include: Include, file: str) -> None:
    index, rules = unit.context.index, unit.rules
    for path in index.below([file]):
        survey = index.surveys[path]
        headers = (
            i.header for i in survey.includes if not i.file and rules.header_effects(i.header)
        )
        names = (
            name for name in sorted(survey.names) if name in rules.names and rules.reserver(name)
        )
        is_remade = unit.project.why_left_out(path) is LeftOut.BUILD
        if not (unit.project.is_portable(path) or is_remade) and (
            example := next(headers, "") or next(names, "")
        ):
            reason = "is excluded" if path in unit.project.files else "is outside what is ported"
            message = f"{include.header} uses CUDA ({example}) but {reason}"
            unit.flag("unported-header", include.at, message, subject=include.header)
            return
