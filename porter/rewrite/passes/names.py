"""Applies the rules for names: renames, call rewrites, and findings for what is left."""

from porter.frontend.facts import Fact
from porter.frontend.nodes import Kind, Origin, Scope
from porter.host.resources import SUPPORT_FOLDER
from porter.model.edits import EditKind
from porter.model.findings import Severity
from porter.project.branches import CONDITION_DIRECTIVES
from porter.rewrite.passes.calls import port_call
from porter.rewrite.passes.ownership import (
    Owner,
    is_macros_variable,
    is_shadowed,
    owner_of,
    qualifier_of,
)
from porter.rewrite.passes.qualified import QualifiedName, qualified_names
from porter.rewrite.unit import Unit
from porter.rules.model import Effects, NameRule

_ASKS_FOR_MACRO = ("undef", "ifdef", "ifndef", "defined")
_COMPARISONS = frozenset({"<", ">", "<=", ">="})


def port_names(unit: Unit) -> None:
    qualified = qualified_names(unit)
    plain = unit.sites(unit.rules.cuda_names(unit.survey.names))
    # From the right, so that a call's arguments are ported before the call moves them.
    for at in sorted({*plain, *qualified}, reverse=True):
        if at in unit.claimed:
            continue
        if at in qualified:
            _port_qualified(unit, at, qualified[at])
        else:
            _port_plain(unit, at)
    _flag_undocumented(unit)


def flag_unknown(unit: Unit, at: int, name: str, effects: Effects) -> None:
    message = f"{name} looks like a name of {effects.library}, but no rule knows it"
    unit.flag("unknown-name", at, message, subject=name, library=effects.library)


def _port_plain(unit: Unit, at: int) -> None:
    rules, name = unit.rules, unit.tokens[at]
    exact = name in rules.names or name in rules.calls
    effects = rules.effects_of(name)
    if effects is None or (not exact and name in unit.names.own):
        return
    if not exact and _is_harmless_test(unit, at):
        return
    rule = rules.name_rule(name)
    if rule is None and not exact:
        if _is_unknown_cuda_name(unit, at, effects):
            flag_unknown(unit, at, name, effects)
        return
    silent = bool(rule and rule.to == name and not effects.finding and name not in rules.calls)
    if silent and (not effects.include or unit.tokens[at - 1] in _ASKS_FOR_MACRO):
        return
    # Code written for the target means the target's own sense of a name that both have.
    if unit.branches.at(at).native and not rules.reserver(name):
        return
    owner = owner_of(unit, at, effects)
    if owner is Owner.UNKNOWN and not silent:
        message = f"cannot tell whether {name} is CUDA's here or the project's own"
        unit.flag("ambiguous-name", at, message, library=effects.library)
    elif owner is Owner.PROJECT:
        return
    elif rule and "::" in (rule.to or "") and _is_declared_here(unit, at):
        message = f"the project's own {name} cannot be renamed to {rule.to}, as CUDA's is"
        # Under a conditional it is most likely there for a build without CUDA.
        severity = None if unit.branches.is_unconditional(at) else Severity.REVIEW
        unit.flag("own-overload", at, message, library=effects.library, severity=severity)
    elif rule and "::" in (rule.to or "") and qualifier_of(unit, at) in rules.names:
        # The new name brings its own scope, in place of the enumeration's.
        _apply(unit, at - 2, at, name, rule._replace(to=f"::{rule.to}".replace("::::", "::")))
    else:
        _apply(unit, at, at, name, rule)


def _is_declared_here(unit: Unit, at: int) -> bool:
    if unit.tokens.before(at) == "define":
        return True
    return unit.model.is_declaration(at)


def _flag_undocumented(unit: Unit) -> None:
    """What the toolkit's headers declare under a name that follows no library's pattern."""
    for node in unit.model.of_kind(Kind.NAME, Kind.MENTION):
        decl, at = node.ref, node.at
        if not decl or decl.origin is not Origin.TOOLKIT or decl.scope is not Scope.GLOBAL:
            continue
        is_left = unit.tokens[at] == decl.name and decl.name not in unit.survey.names
        if is_left and decl.name.startswith("__") and unit.is_portable(at):
            message = f"{decl.name} is declared in CUDA's {decl.path}, and no rule knows it"
            unit.flag("unknown-name", at, message)
    for at in (mark.at for mark in unit.model.marks(Fact.CUDA_MACRO)):
        name = unit.tokens[at]
        is_left = name not in unit.survey.names and name not in unit.context.macros
        if is_left and unit.is_portable(at):
            unit.flag("unknown-name", at, f"CUDA's headers define {name}, and no rule knows it")


def _is_harmless_test(unit: Unit, at: int) -> bool:
    """In an `#if`, a name that CUDA does not define is the same to nvcc and to the target.

    Without a library's header, only a comparison shows that the name is one of its versions.
    """
    tokens = unit.tokens
    directive = tokens.directive_at(at)
    if not directive or directive.name not in CONDITION_DIRECTIVES:
        return False
    if any(mark.at == at for mark in unit.model.marks(Fact.CUDA_MACRO)):
        return False
    is_compared = not _COMPARISONS.isdisjoint((tokens[at - 1], tokens[at + 1]))
    return tokens[at].startswith("__") or not is_compared


def _is_unknown_cuda_name(unit: Unit, at: int, effects: Effects) -> bool:
    tokens = unit.tokens
    if effects.nvcc_only and not unit.context.is_cuda_source:
        return False
    is_part = tokens.before(at) in (".", "->") or qualifier_of(unit, at)
    return not is_part and not is_macros_variable(unit, at)


def _port_qualified(unit: Unit, at: int, site: QualifiedName) -> None:
    rules = unit.rules
    if site.name in unit.context.mapped:
        return
    rule = rules.namespaces.get(site.name) or rules.name_rule(site.name)
    if rule and unit.tokens.texts[at - 1 : at + 3] == ["namespace", site.name, "=", rule.to]:
        return  # the project's own branch for the target gives it CUDA's name
    if rule or site.name in rules.calls:
        _apply(unit, site.first, at, site.name, rule)
    elif effects := rules.reserver(site.name):
        flag_unknown(unit, at, site.name, effects)


def _apply(unit: Unit, first: int, at: int, name: str, rule: NameRule | None) -> None:
    if name in unit.rules.calls and port_call(unit, first, at, name, rule):
        return
    if rule is None:
        return
    to, effects = rule
    if to is not None and to != unit.tokens[at]:
        if not to.startswith("::"):
            first = at
        to = to.removeprefix("::")
        if first == at and unit.tokens[at - 1] != "::" and is_shadowed(unit, to, at):
            to = "::" + to
        supported = any(header.startswith(SUPPORT_FOLDER) for header in effects.include)
        kind = EditKind.MEANING if supported or effects.finding else EditKind.RENAME
        unit.replace(first, at, to, f"{effects.file}: {name}", effects.library, kind)
        unit.claimed.update(range(first, at))
    unit.take_effect(effects, at, name, ported=to is not None)
