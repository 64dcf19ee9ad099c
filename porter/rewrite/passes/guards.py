"""Keeps `__CUDA_ARCH__` and its kin choosing the path that a current NVIDIA GPU takes."""

import re

from porter.frontend.facts import BY_NVCC
from porter.model.edits import EditKind
from porter.model.findings import Severity
from porter.project.branches import Branch, Group
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.project.two_faced import two_faced_tests
from porter.rewrite.unit import Unit
from porter.rules.guards import Guard

LIBRARY = "Guards"
_SPECIFIERS = {"__host__", "__device__", "__forceinline__", "__inline__", "inline", "static"}
# Statements that only return or store a literal, or mark a name as used.
_LITERAL = r"(?:(?:- )?[\d.]\S* |true |false |nullptr |NULL |(?:\w+ )?(?:\{ \} |\( \) ))"
_IDLE = re.compile(
    rf"(?:(?:return {_LITERAL}?|[^;={{}}]+ = {_LITERAL}|\( void \) [^;]+)?; |[{{}}] )*+"
)


def port_guards(unit: Unit) -> None:
    guards, tokens = unit.rules.guards, unit.tokens
    left_alone = unit.branches.target_conditions
    _tell_host_units(unit)
    for at in unit.sites(guards.by_name):
        unit.claimed.add(at)
        guard, directive = guards.by_name[tokens[at]], tokens.directive_at(at)
        if (
            directive in left_alone
            or unit.branches.at(at).native
            or guard.name in unit.context.mapped
        ):
            continue
        if directive and directive.name in ("define", "undef") and at == directive.first + 2:
            if directive.name == "define" and not unit.branches.at(at).dead:
                unit.flag(
                    "guard-redefined",
                    at,
                    f"the project defines {guard.name} itself",
                    library=LIBRARY,
                )
                # Its uses are renamed, and in the host pass only this defines the new name.
                if guard.device_only:
                    unit.replace(at, at, guard.to, f"{guard.file}: {guard.name}", LIBRARY)
            continue
        to = guard.defined if _tests_definition(unit, at) else guard.to
        if guard.device_only and to == guard.defined and _only_chooses_spaces(unit, at):
            to = unit.rules.language.both_passes_macro or to
        if to != guard.name:
            kind = EditKind.MEANING if guard.include and to == guard.to else EditKind.RENAME
            unit.replace(at, at, to, f"{guard.file}: {guard.name}", LIBRARY, kind)
        for header in guard.include if to == guard.to else ():
            unit.require(header, at)
    for group in unit.branches.groups:
        if group.knows_target:
            _flag_own_switches(unit, group)
        else:
            _flag_newer_paths(unit, group)


def _tell_host_units(unit: Unit) -> None:
    """The target's compiler takes every file for CUDA, where nvcc passed some on to the host's."""
    language, index = unit.rules.language, unit.context.index

    def is_host_unit(path: str) -> bool:
        is_cuda = path in index.compiled_as_cuda or index.surveys[path].is_built_with("-xcu")
        return suffix_of(path) in UNIT_SUFFIXES and not is_cuda

    if is_host_unit(unit.path) and any(each.is_two_faced for each in unit.context.included):
        unit.needs.first.append(language.host_unit_header)
    hosts = list(filter(is_host_unit, index.above([unit.path]) if unit.survey.is_two_faced else ()))
    is_by_nvcc = all(index.surveys[path].is_built_with(BY_NVCC) for path in hosts)
    for at in two_faced_tests(unit.tokens, unit.branches, unit.rules) if hosts else ():
        if not (is_by_nvcc and unit.tokens[at] in language.driver_macros):
            unit.replace(at, at, unit.form(language.cuda_unit_form, at), "CUDA unit", LIBRARY)
            unit.claimed.add(at)


def choose_fallbacks(unit: Unit) -> None:
    """Where the path for a current GPU cannot be ported, take the one for an older GPU."""
    blocked = [at for at, finding in unit.flagged if finding.severity is Severity.BLOCKER]
    for group in reversed(unit.branches.groups) if blocked else ():
        for guard in _guards_of(unit, group):
            current = _taken(unit, group, guard, guard.state.value or 0)
            if group.knows_target or not current or not _holds_any(unit, current, blocked):
                continue
            for stand_in, value in guard.older.items():
                fallback = _taken(unit, group, guard, value)
                if (
                    fallback
                    and _is_plain(unit, fallback)
                    and not _holds_any(unit, fallback, blocked)
                ):
                    _switch(unit, group, guard, stand_in, current, fallback)
                    break


def _only_chooses_spaces(unit: Unit, at: int) -> bool:
    """clang checks a device function's calls in the host pass too, so both need its keywords."""
    tokens, directive = unit.tokens, unit.tokens.directive_at(at)
    group = next((g for g in unit.branches.groups if g.branches[0].directive == directive), None)
    if not group or group.words - {"defined", "(", ")", "!", tokens[at]} - {"1"}:
        return False
    inside = [place for each in group.branches for place in range(each.first, each.stop)]
    bodies = {
        tokens[p] for p in inside if tokens[p] not in ("#", "define") and tokens[p - 1] != "define"
    }
    is_macros = all(map(tokens.directive_at, inside))
    return is_macros and "__device__" in bodies and bodies <= _SPECIFIERS


def _tests_definition(unit: Unit, at: int) -> bool:
    tokens = unit.tokens
    before = tokens[at - 2] if tokens[at - 1] == "(" else tokens[at - 1]
    return before in ("defined", "ifdef", "ifndef", "elifdef", "elifndef")


def _guards_of(unit: Unit, group: Group) -> list[Guard]:
    guards = unit.rules.guards.by_name
    return [guards[word] for word in sorted(group.words & guards.keys())]


def _taken(unit: Unit, group: Group, guard: Guard, value: int) -> Branch | None:
    return next(iter(group.possible(unit.rules.guards.device_pass(guard.name, value))), None)


def _opening(group: Group) -> int:
    directive = group.branches[0].directive
    return directive.first if directive else 0


def _flag_newer_paths(unit: Unit, group: Group) -> None:
    for guard in _guards_of(unit, group):
        value = guard.state.value or 0
        if guard.newest and _taken(unit, group, guard, guard.newest) is not _taken(
            unit, group, guard, value
        ):
            message = f"the port takes the path for {guard.name} {value}; newer GPUs take another"
            unit.flag("guard-path", _opening(group), message, subject=guard.name, library=LIBRARY)


def _flag_own_switches(unit: Unit, group: Group) -> None:
    for name in group.switches(unit.rules.guards)[:1]:
        if name not in unit.context.macros and not unit.project.defines_switch(name):
            target = unit.rules.target.upper()
            message = f"the port counts on this code's own {target} branch, and so on {name}"
            unit.flag("own-hip-branch", _opening(group), message, subject=name, library=LIBRARY)


def _holds_any(unit: Unit, branch: Branch, places: list[int]) -> bool:
    """Whether one of the places is in a branch, and not in a part of it that is never compiled."""
    return any(
        branch.first <= at < branch.stop and (branch.dead or not unit.branches.at(at).dead)
        for at in places
    )


def _is_plain(unit: Unit, branch: Branch) -> bool:
    """A fallback that gives up, or does no work, would turn a blocker into a wrong answer."""
    words = unit.tokens.texts[branch.first : branch.stop]
    is_idle = _IDLE.fullmatch(" ".join([*words, ""]))
    return not is_idle and set(unit.rules.language.giving_up).isdisjoint(words)


def _switch(
    unit: Unit, group: Group, guard: Guard, stand_in: str, old: Branch, new: Branch
) -> None:
    for branch in group.branches:
        for at in range(branch.directive.first if branch.directive else 0, branch.first):
            if unit.tokens[at] == guard.name and not _tests_definition(unit, at):
                unit.replace(at, at, stand_in, f"{guard.file}: fallback", LIBRARY)
    for inner in (branch for nested in unit.branches.groups for branch in nested.branches):
        if old in inner.ancestry():
            inner.dead = True
        elif new in inner.ancestry():
            inner.dead = bool(old.parent and old.parent.dead)
    message = f"the port takes the path for {guard.name} {guard.older[stand_in]}, which it can port"
    unit.flag("guard-fallback", _opening(group), message, subject=guard.name, library=LIBRARY)
