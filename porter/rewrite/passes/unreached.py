"""Finds the parts of a shared header that wait for a library which nothing includes."""

from dataclasses import replace
from fnmatch import fnmatchcase

from porter.model.findings import Severity
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.rewrite.unit import Unit
from porter.text.conditions import UNDEFINED, MacroState


def excuse_unreached_libraries(unit: Unit) -> None:
    """Under `#ifdef CUSPARSEAPI`, findings are only notes if no includer has cuSPARSE's header."""
    if not unit.flagged or not (unset := _unset_guards(unit)):
        return

    def lookup(name: str) -> MacroState:
        return UNDEFINED if name in unset else MacroState()

    unreached = {
        branch: min(group.words & unset)
        for group in unit.branches.groups
        if group.words & unset
        for branch in set(group.branches).difference(group.possible(lookup))
    }
    for number, (at, finding) in enumerate(unit.flagged):
        branch = unit.branches.at(at)
        guard = next((unreached[b] for b in branch.ancestry() if b in unreached), None)
        if guard and not branch.dead:
            message = f"{finding.message} (not compiled: nothing in the port defines {guard})"
            unit.flagged[number] = at, replace(finding, severity=Severity.NOTE, message=message)


def _unset_guards(unit: Unit) -> set[str]:
    guards = unit.rules.language.include_guards
    tested = {name: guards[name].split() for name in guards.keys() & unit.tokens.distinct}
    context = unit.context
    # With no source file in sight, its includers are elsewhere and may include anything.
    if not tested or all(suffix_of(s.path) not in UNIT_SUFFIXES for s in context.surveys):
        return set()
    return {
        name
        for name, patterns in tested.items()
        if name not in context.macros
        and not any(fnmatchcase(header, each) for header in context.headers for each in patterns)
    }
