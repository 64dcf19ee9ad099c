"""What depends on the thread, and the barriers that a block's threads may therefore not all reach.

Each function is followed from top to bottom, once for each way in which its arguments differ
between threads. It errs towards seeing a difference.
"""

import re
from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager
from typing import NamedTuple

from porter.frontend.analyses.functions import CallGraph, Function, Placed, mark
from porter.frontend.analyses.varying import (
    ANY,
    WHOLE,
    Slot,
    Varies,
    is_through_pointer,
    parts_warps,
    slot_of,
)
from porter.frontend.analyses.waits import Barrier, Skip, is_wide_tile
from porter.frontend.constants import written_value
from porter.frontend.facts import Fact, Wait
from porter.frontend.nodes import EXPRESSIONS, LOOPS, Key, Kind, Node, Scope, Sort
from porter.rules.language import Language

_DEEPEST_CALL = 12
_FULL_MASK = 0xFFFFFFFF
_SEVERITY = (Fact.JUMPS_PAST_BARRIER, Fact.SKIPS_BARRIER, Fact.UNEVEN_BARRIER)
_UNEVALUATED = (Kind.SIZEOF, Kind.CLASS, Kind.FUNCTION, Kind.STATIC_ASSERT, Kind.MENTION)


class Summary(NamedTuple):
    result: Varies = Varies.NOT
    barriers: tuple[Barrier, ...] = ()
    skip: Skip | None = None
    outputs: frozenset[int] = frozenset()  # the parameters through which it stores what varies
    object: Varies = Varies.NOT  # what it stores in its own
    calls_back_for_some: bool = False  # only some threads may call what it is given
    foreign: frozenset[str] = frozenset()  # the functions of other units that it calls


class ThreadAnalysis:
    def __init__(self, graph: CallGraph, words: Language) -> None:
        self.graph, self.words = graph, words
        self.marks: set[Placed] = set()
        self._summaries: dict[tuple[Function, tuple[Varies, ...]], Summary] = {}
        self._depth = 0

    def run(self) -> set[Placed]:
        words = self.words
        meetings = words.block_barriers | words.warp_collectives | words.group_waits
        meetings |= words.block_collectives | words.tile_makers
        may_meet = any(f.assembly or not meetings.isdisjoint(f.words) for f in self.graph.on_device)
        if may_meet or (words.any_form.text and self.graph.absent):
            for function in self.graph.on_device:
                self.summary(function, ())
        return self.marks

    def barriers(self) -> Iterator[tuple[Function, tuple[Barrier, ...], Skip | None]]:
        """For each way in which a function was called."""
        for (function, _), summary in self._summaries.items():
            yield function, summary.barriers, summary.skip

    def summary(self, function: Function, arguments: Sequence[Varies]) -> Summary:
        """The first argument is the object, for a method."""
        given = tuple(min(each, Varies.BY_THREAD) for each in arguments) if any(arguments) else ()
        if (function, given) not in self._summaries and self._depth < _DEEPEST_CALL:
            self._summaries[function, given] = Summary()  # for a call that leads back here
            self._depth += 1
            self._summaries[function, given] = self._flow(function, given).summary()
            self._depth -= 1
        return self._summaries.get((function, given), Summary(max(given, default=Varies.NOT)))

    def _flow(self, function: Function, given: Sequence[Varies]) -> "_Flow":
        return _Flow(self, function, given)


class _Flow:
    def __init__(
        self, analysis: ThreadAnalysis, function: Function, given: Sequence[Varies]
    ) -> None:
        self._analysis, self._words, self._function = analysis, analysis.words, function.node
        self._assembly = function.assembly
        self._marks = analysis.marks if not given else set()
        self._values: dict[Slot, Varies] = {}
        self._replaced: list[tuple[Slot, Varies]] = []
        self._lambdas: dict[Key, Node] = {}
        self._aliases: dict[Key | None, Node] = {}  # what a reference or a pointer stands for
        self._object, self._calls_back_for_some = Varies.NOT, False
        self._parameters = [each.ref.key if each.ref else None for each in function.node.parameters]
        for key, varies in zip([None, *self._parameters], given, strict=False):
            self._values[key, WHOLE] = self._values[key, ANY] = varies
        self._parted: list[Node] = []  # the statements around here whose condition varies
        self._parted_at: dict[Key, int] = {}  # how many there were where a variable was declared
        self._jumps: list[Node] = []  # by which some threads have left already
        self._result, self._outputs = Varies.NOT, set[int]()
        self._barriers: list[Barrier] = []
        self._skips: dict[Fact, Skip] = {}
        self._foreign: set[str] = set()

    def summary(self) -> Summary:
        for child in self._function.children:
            if child.kind in EXPRESSIONS:  # a member's first value
                self._object = max(self._object, self._value(child))
            elif child.kind is not Kind.PARAMETER:
                self._run(child)
        worst = next((self._skips[fact] for fact in _SEVERITY if fact in self._skips), None)
        barriers, outputs = tuple(self._barriers), frozenset(self._outputs)
        return Summary(
            self._result,
            barriers,
            worst,
            outputs,
            self._object,
            self._calls_back_for_some,
            frozenset(self._foreign),
        )

    def _run(self, node: Node) -> None:
        kind = node.kind
        if kind in EXPRESSIONS:
            self._value(node)
        elif kind in (Kind.VARIABLE, Kind.BINDINGS):
            self._declare(node)
        elif kind in (Kind.IF, Kind.SWITCH):
            self._branch(node)
        elif kind in LOOPS:
            self._loop(node)
        elif kind in (Kind.RETURN, Kind.BREAK, Kind.CONTINUE, Kind.GOTO):
            self._jump(node)
        elif kind is Kind.ASM:
            self._assemble(node)
        elif kind not in _UNEVALUATED:
            if kind is Kind.LABEL:
                self._jumps = [jump for jump in self._jumps if _label_of(jump) != node.op]
            for child in node.children:
                self._run(child)

    def _assemble(self, node: Node) -> None:
        text, words = self._assembly.get(node, ""), self._words
        varies = max(map(self._value, node.operands), default=Varies.NOT)
        if any(re.search(pattern, text) for pattern in words.varying_assembly):
            varies = max(varies, Varies.PERHAPS)
        for operand in node.operands:
            self._store(operand, varies)
        if any(re.search(pattern, text) for pattern in words.barrier_assembly):
            is_alone = not node.operands and text.count(";") == 1
            self._barrier(node, Wait.BARRIER if is_alone else Wait.OTHER)

    def _declare(self, node: Node) -> None:
        varies = max(map(self._value, node.operands), default=Varies.NOT)
        for each in (node, *(child for child in node.children if child.kind is Kind.VARIABLE)):
            if each.ref:
                self._parted_at[each.ref.key] = len(self._parted)
                self._values[each.ref.key, WHOLE] = self._values[each.ref.key, ANY] = varies
        value = node.initialiser
        if node.ref and value and value.kind is Kind.LAMBDA:
            self._lambdas[node.ref.key] = value
        elif node.ref and value and (node.ref.type.is_reference or value.op == "&"):
            self._aliases[node.ref.key] = value if node.ref.type.is_reference else value.operands[0]
        for destructor in self._analysis.graph.destructors(node.type):
            self._implied_call(node, destructor, [varies])

    def _branch(self, node: Node) -> None:
        is_condition = (child.kind in EXPRESSIONS for child in node.children)
        at = next((n for n, holds in enumerate(is_condition) if holds), 0)
        for child in node.children[:at]:
            self._run(child)
        varies, sides = self._value(node.children[at]), node.children[at + 1 :]
        earlier, later = self._jumps, list[Node]()
        for side in sides:
            self._jumps = list(earlier)
            with self._maybe(node, varies):
                self._run(side)
            later += self._jumps
        left = (j for j in dict.fromkeys(later or earlier) if j.left is not node)
        self._jumps = list(left)[:_DEEPEST_CALL]
        if node.kind is Kind.IF and len(sides) == 2 and varies:
            self._check_meeting(node, sides, varies)

    def _check_meeting(self, node: Node, sides: list[Node], varies: Varies) -> None:
        """Whether threads that part here are meant to meet, each at a call of its own."""
        one, other = ({c.name for c in side.walk() if self._meets(c)} for side in sides)
        for name in one & other:
            is_for_block = name in self._words.block_barriers
            if varies >= (Varies.BY_WARP if is_for_block else Varies.BY_LANE):
                self._marks.add(mark(node, Fact.SPLIT_MEETING, name))
            elif not is_for_block:
                self._marks.add(mark(node, Fact.MAY_SPLIT_MEETING, name))

    def _meets(self, call: Node) -> bool:
        if call.kind is not Kind.CALL or call.name in self._words.block_barriers:
            return call.kind is Kind.CALL
        masks = list(map(written_value, call.arguments[:1])) or [_FULL_MASK]
        return masks[0] in (_FULL_MASK, -1) and call.name in self._words.warp_collectives

    def _loop(self, node: Node) -> None:
        head = node.children[1:] if node.kind is Kind.DO else node.children[:-1]
        body = [child for child in node.children if child not in head]
        if node.kind is Kind.FOR and head and _is_start(head[0]):
            self._run(head.pop(0))
        barriers, earlier, varies = len(self._barriers), len(self._jumps), Varies.NOT
        for _ in range(len(Varies)):
            start = len(self._replaced)
            tests = (each for each in head if not _is_step(each))
            varies = max(varies, *map(self._test, tests), Varies.NOT)
            with self._maybe(node, varies):
                for each in [*body, *filter(_is_step, head)]:
                    self._run(each)
            if not self._has_risen(start):
                break
        own = [jump for jump in self._jumps[earlier:] if jump.kind is not Kind.CONTINUE]
        if (inside := self._barriers[barriers:]) and own:
            self._barriers[barriers:] = [each._replace(is_for_all=False) for each in inside]
            self._note_jumps([jump for jump in own if jump.kind is not Kind.GOTO])
        self._jumps = [jump for jump in self._jumps if jump.left is not node]

    def _test(self, node: Node) -> Varies:
        if node.kind in EXPRESSIONS:
            return self._value(node)
        self._run(node)
        return Varies.NOT

    def _has_risen(self, start: int) -> bool:
        before = dict(reversed(self._replaced[start:]))
        return any(self._values[slot] > varies for slot, varies in before.items())

    @contextmanager
    def _maybe(self, statement: Node, varies: Varies) -> Iterator[None]:
        """For code that need not run: afterwards a variable may still have its old value."""
        start = len(self._replaced)
        self._parted += [statement] * bool(varies)
        yield
        del self._parted[len(self._parted) - bool(varies) :]
        before = dict(reversed(self._replaced[start:]))
        self._replaced[start:] = before.items()
        for slot, old in before.items():
            self._values[slot] = max(self._values[slot], old)

    def _jump(self, node: Node) -> None:
        varies = max(map(self._value, node.operands), default=Varies.NOT)
        if node.kind is Kind.RETURN:
            self._result = max(self._result, varies, Varies(bool(self._parted)))
        left = node.left
        inner = self._parted[-1] if self._parted else None
        if inner and (left is None or left in inner.ancestors()) and node not in self._jumps:
            self._jumps.append(node)

    def _barrier(self, node: Node, kind: Wait, helper: Function | None = None) -> None:
        self._barriers.append(Barrier(node, kind, helper, not (self._jumps or self._parted)))
        call = self._barriers[-1].place
        self._note_jumps(self._jumps)
        if any(each.kind not in LOOPS for each in self._parted):
            self._note(call, Fact.SKIPS_BARRIER, "some threads may skip this barrier")
        elif self._parted:
            message = "some threads may reach this barrier more often than others"
            self._note(call, Fact.UNEVEN_BARRIER, message)

    def _note_jumps(self, jumps: list[Node]) -> None:
        for jump in jumps[:1]:
            verb = "return" if jump.kind is Kind.RETURN else "jump from"
            message = f"some threads may {verb} here, past a barrier that others reach"
            self._note(jump, Fact.JUMPS_PAST_BARRIER, message)

    def _note(self, node: Node, fact: Fact, message: str) -> None:
        self._skips.setdefault(fact, Skip(node, fact, message))

    def _value(self, node: Node) -> Varies:
        kind, operands = node.kind, node.operands
        if (slot := slot_of(node)) and (kind is Kind.NAME or not self._is_threads_own(node)):
            member = self._values.get((slot[0], slot[1] or ANY), Varies.NOT)
            return max(member, self._values.get((slot[0], WHOLE), Varies.NOT))
        if kind is Kind.NAME:
            return Varies.BY_THREAD if self._is_threads_own(node) else Varies.NOT
        if kind is Kind.CALL:
            return self._call(node)
        if kind is Kind.LAMBDA:
            is_kept = node.parent is not None and node.parent.kind is Kind.VARIABLE
            return Varies.NOT if is_kept else self._inline(node, [])
        if kind is not Kind.MEMBER and (function := self._analysis.graph.definition(node.ref)):
            given = list(map(self._value, operands))
            is_given_object = kind is not Kind.CONSTRUCT and function.decl.scope is Scope.MEMBER
            varies = self._implied_call(
                node, function, [Varies.NOT] * (not is_given_object) + given
            )
            if node.is_update:
                self._store(operands[0], max(varies, *given))
            return max(varies, *given, Varies.NOT)
        if node.is_update:
            return self._update(node)
        if kind is Kind.CHOICE or node.op in ("&&", "||"):
            varies = self._value(operands[0])
            with self._maybe(node, varies):
                return max(varies, *map(self._value, operands[1:]), Varies.NOT)
        if kind in _UNEVALUATED:
            return Varies.NOT
        for child in node.children:
            if child.kind not in EXPRESSIONS:
                self._run(child)
        varies = max(map(self._value, operands), default=Varies.NOT)
        if kind is Kind.SUBSCRIPT or (kind is Kind.PREFIX and node.op == "*"):
            return min(varies, Varies.PERHAPS)
        is_row = kind is Kind.MEMBER and node.name in ("y", "z") and self._is_index(operands)
        if is_row or (kind is Kind.BINARY and node.op in ("/", ">>")):
            return min(varies, Varies.BY_WARP)
        is_parted = kind is Kind.BINARY and varies is Varies.BY_THREAD and parts_warps(node)
        return Varies.BY_LANE if is_parted else varies

    def _is_index(self, holders: list[Node]) -> bool:
        return any(self._is_threads_own(holder.bare) for holder in holders)

    def _is_threads_own(self, node: Node) -> bool:
        is_cudas = node.ref is not None and not node.ref.is_projects
        return is_cudas and node.name in self._words.per_thread_indices

    def _update(self, node: Node) -> Varies:
        target, *values = node.operands
        varies = max(map(self._value, values), default=Varies.NOT)
        held = self._value(target)
        varies = varies if node.op == "=" else max(varies, held)
        self._store(target, varies)
        return varies

    def _store(self, target: Node, varies: Varies) -> None:
        target, is_part = target.bare, False
        while (slot := slot_of(target)) is None or is_through_pointer(target, is_part):
            self._store_in_alias(slot, varies)
            if slot and slot[0] in self._parameters and (varies or self._parted):
                self._outputs.add(self._parameters.index(slot[0]))
            if slot or not target.operands or target.kind is Kind.CALL:
                return
            target, is_part = target.operands[0].bare, True
        key = slot[0]
        if len(self._parted) > (self._parted_at.get(key, 0) if key else 0):
            varies = max(varies, Varies.PERHAPS)  # only some threads store it
        if varies and key in self._parameters and target.ref and target.ref.type.is_reference:
            self._outputs.add(self._parameters.index(key))
        self._object = self._object if key else max(self._object, varies)
        if target.ref and target.ref.type.is_reference:
            self._store_in_alias(slot, varies)
        old = self._values.get(slot, Varies.NOT)
        self._set(slot, max(varies, old) if is_part else varies)
        whole = self._values.get((key, ANY), Varies.NOT)
        self._set((key, ANY), max(varies, whole) if is_part or slot[1] else varies)

    def _store_in_alias(self, slot: Slot | None, varies: Varies) -> None:
        if slot and (meant := self._aliases.pop(slot[0], None)):
            self._store(meant, max(varies, self._value(meant)) if slot_of(meant.bare) else varies)
            self._aliases[slot[0]] = meant

    def _set(self, slot: Slot, varies: Varies) -> None:
        self._replaced.append((slot, self._values.get(slot, Varies.NOT)))
        self._values[slot] = varies

    def _call(self, node: Node) -> Varies:
        callee, words = node.operands[0].bare, self._words
        holder = callee.operands[:1] if callee.kind is Kind.MEMBER else []
        arguments = list(map(self._value, node.arguments))
        if callee.ref and callee.ref.key in self._lambdas:
            return self._inline(self._lambdas.pop(callee.ref.key), arguments, callee.ref.key)
        if callee.ref and callee.ref.kind is Kind.PARAMETER:
            self._calls_back_for_some |= bool(self._jumps or self._parted)
        is_own = callee.kind is Kind.MEMBER and not holder
        object_ = self._values.get((None, ANY), Varies.NOT) if is_own else Varies.NOT
        object_ = max(object_, *map(self._value, holder), Varies.NOT)
        if function := self._analysis.graph.definition(node.ref):
            return self._project_call(node, function, [object_, *arguments])
        if node.ref and node.ref.qualified in self._analysis.graph.absent:
            self._call_foreign(node, {node.ref.qualified})
            return Varies.PERHAPS
        groups = {
            each.rpartition("::")[2] for n in (holder or node.arguments) for each in n.type.names
        }
        scopes = set(node.ref.qualified.split("::")[:-1]) if node.ref else set()
        is_tiles = node.name in words.tile_waits and not groups.isdisjoint(words.tile_groups)
        if node.name in words.group_waits and not groups.isdisjoint(words.grid_groups):
            self._marks.add(mark(callee, Fact.GRID_BARRIER))
        elif is_tiles and any(map(is_wide_tile, holder or node.arguments[:1])):
            self._barrier(node, Wait.OTHER)
            return Varies.PERHAPS
        elif not scopes.isdisjoint(words.block_collectives):
            self._barrier(node, Wait.OTHER)
            return Varies.NOT
        elif node.name in words.block_barriers | words.barriers or (
            node.name in words.group_waits and not groups.isdisjoint(words.block_groups)
        ):
            self._barrier(node, Wait.VOTE if node.name in words.live_votes else Wait.BARRIER)
            return Varies.NOT
        if node.name in words.varying_words:
            return Varies.PERHAPS
        return min(max(object_, *arguments, Varies.NOT), Varies.PERHAPS)

    def _project_call(self, node: Node, function: Function, arguments: list[Varies]) -> Varies:
        summary = self._analysis.summary(function, arguments)
        for position, argument in enumerate(node.arguments):
            if position in summary.outputs:
                is_address = argument.kind is Kind.PREFIX and argument.op == "&"
                if is_address or argument.type.sort is not Sort.POINTER:
                    self._store(argument.operands[0] if is_address else argument, Varies.PERHAPS)
        callee = node.operands[0].bare
        if summary.object and callee.kind is Kind.MEMBER:
            for holder in callee.operands[:1] or [Node(Kind.THIS)]:
                self._store(holder, Varies.PERHAPS)
        self._call_back(node, summary)
        self._call_foreign(node, summary.foreign)
        if not summary.barriers:
            return summary.result
        self._barrier(node, Wait.HELPER, function)
        return Varies.NOT  # it may well be the same for all, as after a reduction

    def _call_foreign(self, call: Node, names: Set[str]) -> None:
        """Whether they hold a barrier is known only once all units are read."""
        self._foreign |= names
        if self._jumps or self._parted:
            self._analysis.marks.update(mark(call, Fact.SKIPS_FOREIGN_CALL, each) for each in names)

    def _call_back(self, call: Node, summary: Summary) -> None:
        """A function may call the lambdas that it is given."""
        for argument in (each.bare for each in call.arguments):
            while argument.kind is Kind.CONSTRUCT and argument.operands:  # a copy
                argument = argument.operands[0].bare
            key = argument.ref.key if argument.ref and argument.kind is Kind.NAME else None
            self._calls_back_for_some |= summary.calls_back_for_some and key in self._parameters
            kept = self._lambdas.pop(key, None) if key else None
            if kept or (argument.kind is Kind.LAMBDA and summary.calls_back_for_some):
                with self._maybe(call, Varies(summary.calls_back_for_some)):
                    self._inline(kept or argument, [], key)

    def _implied_call(self, node: Node, function: Function, arguments: list[Varies]) -> Varies:
        """Of a constructor, a destructor or an operator."""
        summary = self._analysis.summary(function, arguments)
        if summary.barriers:
            self._barrier(node, Wait.OTHER)
        return min(max(summary.result, summary.object), Varies.PERHAPS)

    def _inline(self, function: Node, arguments: list[Varies], key: Key | None = None) -> Varies:
        """A lambda shares the variables around it, and returns only from itself."""
        for parameter, varies in zip(function.parameters, arguments, strict=False):
            if parameter.ref:
                self._values[parameter.ref.key, WHOLE] = varies
                self._values[parameter.ref.key, ANY] = varies
        jumps, result, self._result = list(self._jumps), self._result, Varies.NOT
        for body in filter(None, [function.body]):
            self._run(body)
        self._jumps, self._result, result = jumps, result, self._result
        if key:
            self._lambdas[key] = function
        return result


def varying_nodes(graph: CallGraph, words: Language) -> set[Node]:
    """The expressions that may differ between the threads of a block."""
    found: set[Node] = set()

    class Recording(_Flow):
        def _value(self, node: Node) -> Varies:
            varies = super()._value(node)
            found.update([node] * bool(varies))
            return varies

    class Analysis(ThreadAnalysis):
        def _flow(self, function: Function, given: Sequence[Varies]) -> _Flow:
            return Recording(self, function, given)

    analysis = Analysis(graph, words)
    for function in graph.on_device:
        analysis.summary(function, ())
    return found


def _is_start(node: Node) -> bool:
    assignment = node.operands[0] if node.op == "," else node
    return node.kind is Kind.DECLARATIONS or assignment.op == "="


def _is_step(node: Node) -> bool:
    is_last = node.parent is not None and node.parent.kind is Kind.FOR
    return is_last and (node.is_update or node.op == ",")


def _label_of(jump: Node) -> str | None:
    return jump.children[0].op if jump.kind is Kind.GOTO and jump.children else None
