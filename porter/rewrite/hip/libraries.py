"""Findings for library calls whose port is right only in some programs."""

from porter.frontend.nodes import Kind, Node
from porter.rewrite.unit import Unit


def flag_late_devices(unit: Unit) -> None:
    words = unit.rules.language
    if not (starts := unit.sites(words.early_starts)):
        return
    for at in starts if unit.context.names & words.device_choices else ():
        calls = unit.model.calls(at)
        if not calls or not all(_follows(call, words.device_choices) for call in calls):
            message = "the program may choose its device after this"
            unit.flag("late-device", at, message, library=_library(unit, at))


def _follows(start: Node, choices: frozenset[str]) -> bool:
    nodes = start.function.walk() if start.function else ()
    chosen = [node.first for node in nodes if node.kind is Kind.CALL and node.name in choices]
    return bool(chosen) and max(chosen) < start.first


def flag_scalar_types(unit: Unit) -> None:
    differing = unit.rules.language.scalar_types
    for at in unit.sites(differing):
        if found := unit.context.names.intersection(differing[unit.tokens[at]].split()):
            message = f"the program has data of {min(found)}, which may be computed so"
            unit.flag("scalar-type", at, message, library=_library(unit, at))


def _library(unit: Unit, at: int) -> str:
    return unit.rules.names[unit.tokens[at]].effects.library
