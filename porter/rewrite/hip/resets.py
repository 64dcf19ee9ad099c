"""Flags a reset after which the program may count on its device variables starting again.

CUDA's reset gives each its first value back. HIP's leaves them as they are.
"""

from porter.frontend.facts import Use, Variable
from porter.frontend.nodes import LOOPS, Kind, Node, Trait
from porter.rewrite.unit import Unit


def flag_resets(unit: Unit) -> None:
    words, around = unit.rules.language, unit.model.around
    own = ((each, around.uses[name]) for name, each in around.variables.items())
    changed = [
        v.qualified for v, uses in (*own, *unit.model.knowledge.of_program) if _changes(v, uses)
    ]
    for at in unit.sites(words.reset_calls) if changed else ():
        if not all(_is_at_an_end(call, words.ending_calls) for call in unit.model.calls(at)):
            message = f"{changed[0]} does not get its first value back here"
            unit.flag_language("reset-variables", at, message)


def _changes(variable: Variable, uses: tuple[Use, ...]) -> bool:
    """A constant with no first value is one that the host fills before each use."""
    if Trait.CONSTANT in variable.traits:
        return Trait.INITIALISED in variable.traits and Use.COPIED in uses
    return not variable.is_const and Trait.SHARED not in variable.traits and Use.EXPOSED in uses


def _is_at_an_end(reset: Node, endings: frozenset[str]) -> bool:
    """Whether no kernel can run after it, or none can have run before it."""
    for inner in (reset, *reset.ancestors()):
        if (block := inner.parent) and block.kind is Kind.BLOCK:
            rest = block.children[block.children.index(inner) + 1 :]
            if any(each.kind is Kind.CALL and each.name in endings for each in rest[:2]):
                return True
    function = reset.function
    if not function or function.name != "main" or any(up.kind in LOOPS for up in reset.ancestors()):
        return False
    work = [node.first for node in function.walk() if _may_launch(node, reset)]
    return all(at < reset.first for at in work) or all(at > reset.first for at in work)


def _may_launch(node: Node, reset: Node) -> bool:
    """A call around the reset only checks its result."""
    is_own = node.kind is Kind.CALL and (node.ref is None or node.ref.is_projects)
    return (is_own or node.kind is Kind.LAUNCH) and node not in reset.ancestors()
