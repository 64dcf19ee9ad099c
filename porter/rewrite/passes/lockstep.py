"""Keeps a warp in step where its threads exchange values with no barrier.

    v[t] += v[t + 2];          v[t] += v[t + 2];
    v[t] += v[t + 1];    ->    porter_syncwarp();
                               v[t] += v[t + 1];

Without the call, a compiler may run one thread's steps before another's.
"""

from porter.frontend.analyses.exchanges import exchanges_in, is_volatile, may_be_exchanged
from porter.frontend.facts import Fact
from porter.frontend.nodes import Kind, Node, Trait
from porter.rewrite.statements import end_of, start_of
from porter.rewrite.unit import Change, Unit
from porter.text.lines import newline_of

LIBRARY = "Warp operations"


def keep_warps_in_step(unit: Unit) -> None:
    if unit.model.knowledge.is_port:
        return
    accesses = unit.model.of_kind(Kind.SUBSCRIPT, Kind.MEMBER, Kind.PREFIX)
    pointers = {(unit.path, mark.at) for mark in unit.model.marks(Fact.SHARED_POINTER)}
    elements = (each for each in accesses if may_be_exchanged(each, pointers))
    shared = (n for n in unit.model.of_kind(Kind.NAME) if n.ref and n.ref.has(Trait.SHARED))
    functions = dict.fromkeys(filter(None, (node.function for node in (*elements, *shared))))
    places, left = dict[int, int | None](), dict[tuple[int, str], tuple[int, bool]]()
    for function in (each for each in functions if each.is_on_device):
        for read, array, statement in exchanges_in(function, unit.rules.language, pointers):
            if function.is_only_on_device and (place := _place_of(unit, statement)):
                places.setdefault(*place)
            elif (at := unit.written(read)) is not None:
                left.setdefault((function.first, array.name), (at, is_volatile(read)))
    for first, last in sorted(places.items()):
        _wait_before(unit, first, last)
    for (_, name), (at, trusts_volatile) in sorted(left.items()):
        id = "warp-synchronous" if trusts_volatile else "unfenced-steps"
        unit.flag(id, at, f"threads share {name} with no barrier", subject=name, library=LIBRARY)


def _place_of(unit: Unit, statement: Node) -> tuple[int, int | None] | None:
    """The statement's first token, and its last if it needs braces."""
    tokens, holder = unit.tokens, statement.parent
    if holder is None or statement.first < 0:
        return None
    is_in_block = holder.kind is Kind.BLOCK
    if statement.in_macro and statement.lead > 0 and tokens[statement.lead - 1] in ";{}":
        return (statement.lead, None) if is_in_block else None
    siblings = holder.children[: holder.children.index(statement)]
    before = max([holder.first, *(each.last for each in siblings)])
    brackets = tokens.brackets.enclosing(statement.first)
    is_own_text = before < statement.first and (brackets is None or tokens[brackets] == "{")
    if not is_own_text:
        return None
    return start_of(tokens, statement), None if is_in_block else end_of(tokens, statement)


def _wait_before(unit: Unit, first: int, last: int | None) -> None:
    if unit.branches.at(first).native:
        return
    tokens, directive = unit.tokens, unit.tokens.directive_at(first)
    needs_line = directive.first == first if directive else tokens.starts_line(first) and not last
    gap = newline_of(unit.text) + unit.indentation(first) if needs_line else " "
    text = "{ " * bool(last) + unit.form(unit.rules.language.warp_wait_form, first) + ";" + gap
    changes = [Change(tokens.starts[first], tokens.starts[first], text)]
    changes += [Change(tokens.ends[last], tokens.ends[last], " }")] if last else []
    unit.edit(first, changes, "warp kept in step", LIBRARY)
