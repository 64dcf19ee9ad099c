"""What goes wrong where the target has one name for several of CUDA's, or none."""

from collections import defaultdict

from porter.findings import Severity
from porter.passes.ownership import Owner, owner_of
from porter.unit import Change, Unit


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
        if (
            name in unit.context.index.own_names
            or owner_of(unit, at, rule.effects) is not Owner.CUDA
        ):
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


def flag_merged_overloads(unit: Unit) -> None:
    others = [(s.path, overload) for s in unit.context.surveys for overload in s.overloads]
    for overload in unit.survey.overloads:
        for path, other in others:
            if other.ported != overload.ported or other.library == overload.library:
                continue
            if path == unit.path and (
                other.at > overload.at or not _compiled_together(unit, other.at, overload.at)
            ):
                continue
            name = unit.tokens[overload.at]
            message = (
                f"two overloads of {name} become one: their parameters are one type in the port"
            )
            severity = None if overload.certain and other.certain else Severity.REVIEW
            unit.flag(
                "merged-overloads",
                overload.at,
                message,
                library=overload.library,
                severity=severity,
            )
            break


def _compiled_together(unit: Unit, one: int, other: int) -> bool:
    ours, theirs = (set(unit.branches.at(at).ancestry()) for at in (one, other))
    return not any(branch.dead for branch in ours | theirs) and not any(
        len((ours | theirs).intersection(group.branches)) > 1 for group in unit.branches.groups
    )
