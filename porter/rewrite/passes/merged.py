"""What goes wrong where the target has one name for several of CUDA's, or none."""

from collections import defaultdict

from porter.frontend.facts import Overload
from porter.frontend.nodes import Trait
from porter.model.findings import Severity
from porter.project.branches import Branches
from porter.project.includes import header_tokens
from porter.project.suffixes import suffix_of
from porter.rewrite.passes.ownership import Owner, owner_of
from porter.rewrite.unit import Change, Unit
from porter.text.lexer import is_string
from porter.text.statements import specifiers_start

_C_TEST = "__cplusplus"


def drop_impossible_cases(unit: Unit) -> None:
    """Comment out the `case` label of a value that the target lacks, or has under an earlier label.

    The statements stay, so what falls through to them still does.
    """
    tokens = unit.tokens
    labels: defaultdict[tuple[object, str], list[int]] = defaultdict(list)
    for at in (case + 1 for case in unit.sites({"case"})):
        name = tokens[at]
        rule = unit.rules.name_rule(name) if name in unit.survey.names else None
        if rule is None or tokens[at + 1] != ":" or not unit.is_portable(at):
            continue
        if not rule.to and rule.effects.severity in (Severity.REVIEW, Severity.NOTE):
            continue  # a newer release of the target has it
        if name in unit.names.own or owner_of(unit, at, rule.effects) is not Owner.CUDA:
            continue
        earlier = labels[tokens.brackets.enclosing(at), rule.to or name]
        twins = [i for i in earlier if tokens[i] != name and _compiled_together(unit, i, at)]
        if rule.to and not twins:
            earlier.append(at)
            continue
        start, end = tokens.starts[at - 1], tokens.ends[at + 1]
        library = rule.effects.library
        unit.edit(
            at - 1, [Change(start, end, f"/* case {name}: */")], f"no case for {name}", library
        )
        unit.claimed.add(at)
        if twins:
            message = (
                f"{name} and {tokens[twins[0]]} are both {rule.to}, so the first case takes both"
            )
            unit.flag("merged-case", at, message, library=library)
        else:
            unit.flag("dropped-case", at, f"{name} never occurs in the port", library=library)


def port_merged_overloads(unit: Unit) -> None:
    others = unit.model.around.overloads
    for overload in (each for path, each in others if path == unit.path):
        twins = [
            (path, other)
            for path, other in others
            if other.ported == overload.ported
            and other.library != overload.library
            and (path != unit.path or _compiled_together(unit, other.at, overload.at))
        ]
        earlier = [twin for twin in twins if (twin[0], twin[1].at) < (unit.path, overload.at)]
        if not earlier or not unit.is_portable(overload.at) or unit.branches.at(overload.at).dead:
            continue
        name, library = unit.tokens[overload.at], overload.library
        message = f"two overloads of {name} become one: their parameters are one type in the port"
        if _give_way(unit, overload):
            message += ", so this one is called only where the other is not compiled"
            is_blocker = False
        else:
            is_blocker = _is_compiled(unit, overload) and any(
                _is_compiled(unit, other) if path == unit.path else _is_beside(unit, path, other)
                for path, other in earlier
            )
        severity = None if is_blocker else Severity.REVIEW
        unit.flag("merged-overloads", overload.at, message, library=library, severity=severity)


def _give_way(unit: Unit, overload: Overload) -> bool:
    """Make a handler of error codes a template, which may stand beside its twin and loses to it."""
    tokens, at = unit.tokens, overload.at
    decl, first = next(iter(unit.model.referents(at)), None), specifiers_start(tokens, at)
    if decl is None or decl.has(Trait.TEMPLATE):
        return False
    if overload.ported[1] not in unit.rules.language.merged_statuses:
        return False
    # A template is not there for other files, for a prototype or for C.
    if not decl.has(Trait.STATIC | Trait.INLINE) or (decl.path, decl.at) != (unit.path, at):
        return False
    scope = tokens.brackets.enclosing(at)
    index = unit.context.index
    is_c = any(
        suffix_of(path) == ".c" and not index.includers.get(path)
        for path in index.above([unit.path])
    )
    if (is_c and _C_TEST not in _conditions(unit, at)) or (
        scope is not None and is_string(tokens[scope - 1])
    ):
        return False
    if tokens[first] in unit.survey.names:
        return False
    # The word is replaced, so that a new #include line stays before it.
    change = Change(tokens.starts[first], tokens.ends[first], f"template <int = 0> {tokens[first]}")
    return unit.edit(at, [change], "merged overloads", overload.library, neutral=True)


def _is_beside(unit: Unit, path: str, overload: Overload) -> bool:
    """Whether another file's overload is under no conditional."""
    return Branches(header_tokens(unit.project, path), unit.rules.guards).is_unconditional(
        overload.at
    )


def _conditions(unit: Unit, at: int) -> set[str]:
    branches = (b for b in unit.branches.at(at).ancestry() if b is not unit.branches.body)
    return {word for branch in branches for word in branch.condition}


def _is_compiled(unit: Unit, overload: Overload) -> bool:
    """Whether all that its conditionals ask for is a header of CUDA's, or a macro that is set."""
    known = {"defined", "(", ")", "&&", *unit.rules.guards.by_name, *unit.context.macros}
    return _conditions(unit, overload.at) <= known


def _compiled_together(unit: Unit, one: int, other: int) -> bool:
    ours, theirs = (set(unit.branches.at(at).ancestry()) for at in (one, other))
    return not any(branch.dead for branch in ours | theirs) and not any(
        len((ours | theirs).intersection(group.branches)) > 1 for group in unit.branches.groups
    )
