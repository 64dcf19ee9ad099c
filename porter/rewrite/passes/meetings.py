"""Makes one call of two at which a warp's threads meet, each from its own branch.

    if (odd) v += __shfl_sync(ALL, v, 0);         { const bool taken = (odd);
    else     v -= __shfl_sync(ALL, w, 0);    ->     const auto met = shfl(ALL, taken ? v : w, 0);
                                                    if (taken) v += met; else v -= met; }

Since Volta the two calls wait for each other. A wavefront or a sub-group runs one branch at a time.
"""

from collections import defaultdict
from itertools import takewhile
from typing import NamedTuple

from porter.frontend.facts import Fact
from porter.frontend.nodes import EXPRESSIONS, FUNCTIONS, LOOPS, Kind, Node
from porter.rewrite.passes.lockstep import LIBRARY
from porter.rewrite.statements import end_of, start_of
from porter.rewrite.unit import Change, Unit
from porter.text.expressions import Span
from porter.text.lines import newline_of

_JUMPS = (Kind.RETURN, Kind.BREAK, Kind.CONTINUE, Kind.GOTO, Kind.LABEL)
_CONDITIONAL = (Kind.IF, Kind.SWITCH, Kind.CHOICE, Kind.STATEMENT, *LOOPS, *FUNCTIONS)


class _Side(NamedTuple):
    earlier: Span | None  # the statements before the one with the call
    call: Span
    callee: Span
    arguments: tuple[Span, ...]
    has_value: bool


def join_meetings(unit: Unit) -> None:
    marks = unit.model.marks(Fact.SPLIT_MEETING, Fact.MAY_SPLIT_MEETING)
    branches = defaultdict(list)
    for node in unit.model.of_kind(Kind.IF) if marks else ():
        branches[node.first].append(node)
    for at in sorted({mark.at for mark in marks}, reverse=True):
        readings = {_sides(unit, node) for node in branches[at]}
        if len(readings) == 1 and (sides := readings.pop()):
            _join(unit, branches[at][0], *sides)
        elif unit.is_portable(at):
            for name in [m.detail for m in marks if (m.at, m.fact) == (at, Fact.SPLIT_MEETING)][:1]:
                message = f"threads that branch apart here each call {name} to meet the others"
                unit.flag("divergent-meeting", at, message, subject=name, library=LIBRARY)


def _sides(unit: Unit, branch: Node) -> tuple[_Side, _Side] | None:
    tokens, words = unit.tokens, unit.rules.language
    is_plain = len(branch.children) == 3 and branch.children[0].kind in EXPRESSIONS
    is_plain &= tokens[branch.first] == "if" and tokens[branch.first + 1] == "("
    inside = (each for each in tokens.directives if branch.first < each.first < branch.last)
    if not is_plain or any(each.name != "pragma" for each in inside):
        return None
    meetings = words.warp_collectives | words.block_barriers | words.group_barriers
    calls = [
        [node for node in side.walk() if node.kind is Kind.CALL and node.name in meetings]
        for side in branch.children[1:]
    ]
    if list(map(len, calls)) != [1, 1]:
        return None
    (one,), (other,) = calls
    is_same = one.name == other.name and one.name in words.warp_collectives
    types = ([each.type.canonical for each in call.arguments[1:]] for call in (one, other))
    if not is_same or next(types) != next(types):
        return None
    first, second = _side(unit, branch.children[1], one), _side(unit, branch.children[2], other)
    is_alike = first and second and len(first.arguments) == len(second.arguments)
    return (first, second) if first and second and is_alike else None


def _side(unit: Unit, side: Node, call: Node) -> _Side | None:
    """None unless the call can move out of the branch, with all that comes before it."""
    statements = side.children if side.kind is Kind.BLOCK else [side]
    earlier = list(takewhile(lambda each: call not in each.walk(), statements))
    statement = statements[len(earlier)]
    around = list(takewhile(lambda node: node is not statement.parent, call.ancestors()))
    if any(node.kind in _CONDITIONAL or node.op in ("&&", "||", ",") for node in around):
        return None
    others = [each for node in around for each in node.children if each not in (call, *around)]
    if any(each.has_side_effects or each.kind is Kind.VARIABLE for each in others):
        return None
    is_stuck = any(node.kind in _JUMPS for each in earlier for node in each.walk())
    if is_stuck or any(each.kind is Kind.DECLARATIONS for each in earlier):
        return None
    spans = [unit.model.span_of(node) for node in (call, *call.operands)]
    known = [span for span in spans if span]
    if len(known) < len(spans) or unit.tokens[known[0].last] != ")" or call.in_macro:
        return None
    tokens = unit.tokens
    moved = Span(start_of(tokens, earlier[0]), end_of(tokens, earlier[-1])) if earlier else None
    if moved and moved.last >= statement.first:
        return None
    return _Side(moved, known[0], known[1], tuple(known[2:]), call.type.canonical != "void")


def _join(unit: Unit, branch: Node, one: _Side, other: _Side) -> None:
    tokens, taken, met = unit.tokens, unit.unused_name("taken"), unit.unused_name("met")
    pairs = zip(one.arguments, other.arguments, strict=True)
    texts = [(unit.ported(*mine), unit.ported(*theirs)) for mine, theirs in pairs]
    arguments = ", ".join(a if a == b else f"{taken} ? ({a}) : ({b})" for a, b in texts)
    line = newline_of(unit.text) + unit.indentation(branch.first)
    steps = [
        f"if ({test}) {{{line}  {unit.ported(*side.earlier)}{line}}}"
        for test, side in ((taken, one), (f"!{taken}", other))
        if side.earlier
    ]
    steps.append(
        f"const auto {met} = " * one.has_value + f"{unit.ported(*one.callee)}({arguments});"
    )
    closer = tokens.ends[tokens.partner(branch.first + 1) or branch.first]
    end = tokens.ends[end_of(tokens, branch)]
    replaced = [(side.call, met if side.has_value else "(void)0") for side in (one, other)]
    replaced += [(side.earlier, "") for side in (one, other) if side.earlier]
    changes = [
        Change(tokens.starts[branch.first], tokens.ends[branch.first], f"{{ const bool {taken} ="),
        Change(closer, closer, line.join([";", *steps, f"if ({taken})"])),
        Change(end, end, " }"),
    ]
    for span, text in replaced:
        changes.append(Change(tokens.starts[span.first], tokens.ends[span.last], text))
        unit.edits.discard(*changes[-1][:2])
    unit.edit(branch.first, changes, "one meeting for both branches", LIBRARY)
