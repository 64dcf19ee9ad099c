"""What depends on the thread, and the barriers that a block's threads may therefore not all reach.

Each function is followed from top to bottom, once for each way in which its arguments differ
between threads. It errs towards seeing a difference.
"""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import contextmanager
from typing import NamedTuple

from porter.frontend.analyses.functions import CallGraph, Function, Placed, mark
from porter.frontend.analyses.library_calls import LibraryCall, class_names
from porter.frontend.analyses.references import OBJECT, Given, Place, References
from porter.frontend.analyses.varying import (
    WHOLE,
    Values,
    Varies,
    is_through_pointer,
    parts_warps,
    slot_of,
)
from porter.frontend.analyses.waits import Barrier, Skip
from porter.frontend.constants import written_value
from porter.frontend.facts import Fact, Wait
from porter.frontend.nodes import EXPRESSIONS, LOOPS, Key, Kind, Node, Scope, Trait
from porter.rules.language import Language

_DEEPEST_CALL = 24
_FULL_MASK = 0xFFFFFFFF
_SEVERITY = (Fact.JUMPS_PAST_BARRIER, Fact.SKIPS_BARRIER, Fact.UNEVEN_BARRIER)
_UNEVALUATED = (Kind.SIZEOF, Kind.CLASS, Kind.FUNCTION, Kind.STATIC_ASSERT, Kind.MENTION)


class Summary(NamedTuple):
    result: Varies = Varies.NOT
    barriers: tuple[Barrier, ...] = ()
    skip: Skip | None = None
    outputs: frozenset[Given] = frozenset()  # where it stores what varies
    object: Varies = Varies.NOT  # what it stores in its own
    calls_back_for_some: bool = False  # only some threads may call what it is given
    passed_back: Varies = Varies.NOT  # the arguments of those calls
    foreign: frozenset[str] = frozenset()  # the functions of other units that it calls
    waits_at_object: bool = False


class ThreadAnalysis:
    def __init__(self, graph: CallGraph, words: Language) -> None:
        self.graph, self.words = graph, words
        self.marks: set[Placed] = set()
        self._summaries: dict[tuple[Function, tuple[Varies, ...]], Summary] = {}
        self._references: dict[Function, References] = {}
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

    def references(self, function: Function) -> References:
        if function not in self._references:
            self._references[function] = References(function.node, self.graph.binding_classes)
        return self._references[function]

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
        self._values, self._references = Values(), analysis.references(function)
        self._lambdas: dict[Key, Node] = {}
        self._object, self._calls_back_for_some, self._passed_back = Varies.NOT, False, Varies.NOT
        self._parameters = [each.ref.key if each.ref else None for each in function.node.parameters]
        for key, varies in zip([None, *self._parameters], given, strict=False):
            self._values.start(key, varies)
        self._parted: list[Node] = []  # the statements around here whose condition varies
        self._parted_at: dict[Key, int] = {}  # how many there were where a variable was declared
        self._jumps: list[Node] = []  # by which some threads have left already
        self._result, self._outputs = Varies.NOT, set[Given]()
        self._barriers: list[Barrier] = []
        self._skips: dict[Fact, Skip] = {}
        self._foreign, self._waits_at_object = set[str](), False
        self._labels: dict[str | None, Node] = {}
        self._looped: set[Node] = set()

    def summary(self) -> Summary:
        for child in self._function.children:
            if child.kind in EXPRESSIONS:  # a member's first value, or a default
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
            self._passed_back,
            frozenset(self._foreign),
            self._waits_at_object,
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
                self._labels[node.op] = node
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
        if any(re.search(pattern, text) for pattern in words.leaving_assembly):
            self._jumps += [node] * bool(varies or self._parted)

    def _declare(self, node: Node) -> None:
        varies = max(map(self._value, node.operands), default=Varies.NOT)
        for each in (node, *(child for child in node.children if child.kind is Kind.VARIABLE)):
            if each.ref:
                self._parted_at[each.ref.key] = len(self._parted)
                self._values.start(each.ref.key, varies)
        if node.ref and node.initialiser and (function := self._lambda_in(node.initialiser)):
            self._lambdas[node.ref.key] = function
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
            moment, jumps = self._values.moment, len(self._jumps)
            tests = (each for each in head if not _is_step(each))
            varies = max(varies, *map(self._test, tests), Varies.NOT)
            with self._maybe(node, varies):
                for each in body:
                    self._run(each)
                self._jumps = [j for j in self._jumps if (j.kind, j.left) != (Kind.CONTINUE, node)]
                for each in filter(_is_step, head):
                    self._run(each)
            if not self._values.have_risen(moment) and len(self._jumps) <= jumps:
                break
        own = [jump for jump in self._jumps[earlier:] if jump.kind is not Kind.CONTINUE]
        if (inside := self._barriers[barriers:]) and own:
            self._barriers[barriers:] = [each._replace(is_for_all=False) for each in inside]
            self._note_jumps([jump for jump in own if jump.kind is not Kind.GOTO])
        self._jumps = [jump for jump in self._jumps if jump.left is not node]

    def _test(self, node: Node) -> Varies:
        if node.kind not in EXPRESSIONS:
            self._run(node)
            return Varies.NOT
        varies = self._value(node)
        is_range = node.parent is not None and node.parent.kind is Kind.RANGE_FOR
        ends = self._analysis.graph.range_ends(node.type) if is_range else []
        return max([varies, *(self._implied_call(node, each, [varies]) for each in ends)])

    @contextmanager
    def _maybe(self, statement: Node, varies: Varies) -> Iterator[None]:
        """For code that need not run."""
        self._parted += [statement] * bool(varies)
        with self._values.maybe():
            yield
        del self._parted[len(self._parted) - bool(varies) :]

    def _jump(self, node: Node) -> None:
        varies = max(map(self._value, node.operands), default=Varies.NOT)
        if node.kind is Kind.RETURN:
            self._result = max(self._result, varies, Varies(bool(self._parted)))
        label = self._labels.get(_label_of(node))
        if label and label.parent and node not in self._looped:
            self._looped.add(node)
            siblings = label.parent.children
            for each in siblings[siblings.index(label) :] * 2:  # values rise, and then part threads
                self._run(each)
        left = node.left
        inner = self._parted[-1] if self._parted else None
        if inner and (left is None or left in inner.ancestors()) and node not in self._jumps:
            self._jumps.append(node)

    def _barrier(self, node: Node, kind: Wait, helper: Function | None = None) -> None:
        is_hidden = self._looped or any(jump.kind is Kind.ASM for jump in self._jumps)
        kind = Wait.OTHER if is_hidden else kind  # no rewrite follows those jumps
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
        varies, graph = self._unconverted(node), self._analysis.graph
        if conversion := graph.definition(node.via):
            varies = max(varies, self._implied_call(node, conversion, [varies, varies]))
        if node.kind is Kind.MEMBER and node.ref and (field := graph.fields.get(node.ref.key)):
            varies = max(varies, self._default(field))
        return max(varies, Varies.PERHAPS) if self._may_differ_anyway(node) else varies

    def _default(self, default: Function) -> Varies:
        return self._analysis.summary(default, ()).object

    def _may_differ_anyway(self, node: Node) -> bool:
        """Others may change what is volatile at any time, unless barriers order that."""
        if node.type.is_volatile:
            holders = (each.ref for each in node.walk() if each.kind is Kind.NAME)
            return not slot_of(node) and not any(d and d.has(Trait.SHARED) for d in holders)
        is_own = node.type.is_projects or not node.type.names
        return not is_own and not self._words.varying_classes.isdisjoint(class_names(node))

    def _unconverted(self, node: Node) -> Varies:
        kind, operands = node.kind, node.operands
        if (slot := slot_of(node)) and (kind is Kind.NAME or not self._is_threads_own(node)):
            behind = _variables(self._references.behind(slot[0])) if slot[0] else []
            return max([self._values.of(*slot), *map(self._values.of, behind)])
        if kind is Kind.NAME:
            return Varies.BY_THREAD if self._is_threads_own(node) else Varies.NOT
        if kind is Kind.MEMBER and not operands:  # of the object's union
            return self._values.of(None)
        if kind is Kind.CALL:
            return self._call(node)
        if kind is Kind.LAMBDA:
            is_kept = node.parent is not None and node.parent.kind is Kind.VARIABLE
            return Varies.NOT if is_kept else self._inline(node, [])
        if kind is not Kind.MEMBER and (function := self._analysis.graph.definition(node.ref)):
            is_given_object = kind is not Kind.CONSTRUCT and function.decl.scope is Scope.MEMBER
            holder, arguments = operands[:is_given_object], operands[is_given_object:]
            given = [max(map(self._value, holder), default=Varies.NOT)]
            given += map(self._value, arguments)
            object_ = self._references.places(holder[0]) if holder else set()
            self._follow(function, object_, arguments, given)
            varies = max(self._implied_call(node, function, given), *given)
            if node.is_update:
                self._store(operands[0], varies)
            return varies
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
        held = self._value(target)  # for an element, that covers which one it is
        varies = varies if node.op == "=" and slot_of(target.bare) else max(varies, held)
        self._store(target, varies)
        return varies

    def _store(self, target: Node, varies: Varies) -> None:
        places, part, is_part = self._references.places(target), target.bare, False
        while not (slot := slot_of(part)) and part.operands and part.kind is not Kind.CALL:
            part, is_part = part.operands[0].bare, True
        if slot and not is_through_pointer(part, is_part):
            own = self._as_stored(slot[0], varies)
            self._values.store(slot, own, is_part)
            if slot[0]:
                places.discard(slot[0])
            else:
                self._object = max(self._object, own)
        self._spill(places, varies)

    def _spill(self, places: Iterable[Place], varies: Varies) -> None:
        """For a store that may go to any part of any of these."""
        for place in places:
            if not isinstance(place, Given):
                self._values.store((place, WHOLE), self._as_stored(place, varies), True)
            elif self._as_stored(None, varies):
                self._outputs.add(place)

    def _as_stored(self, variable: Key | None, varies: Varies) -> Varies:
        is_parted = len(self._parted) > (self._parted_at.get(variable, 0) if variable else 0)
        will_rejoin = any(jump.kind is not Kind.RETURN for jump in self._jumps)
        return max(varies, Varies.PERHAPS) if is_parted or will_rejoin else varies

    def _call(self, node: Node) -> Varies:
        callee, graph = node.operands[0].bare, self._analysis.graph
        arguments = list(map(self._value, node.arguments))
        if callee.ref and callee.ref.key in self._lambdas:
            return self._inline(self._lambdas.pop(callee.ref.key), arguments, callee.ref.key)
        if callee.ref and callee.ref.kind is Kind.PARAMETER:
            self._calls_back_for_some |= bool(self._jumps or self._parted)
            self._passed_back = max([self._passed_back, *arguments])
        is_member = callee.kind is Kind.MEMBER
        holder = callee.operands[:1] if is_member else [callee]
        object_ = max(map(self._value, holder), default=self._values.of(None))
        if function := graph.definition(node.ref):
            return self._project_call(node, function, [object_, *arguments])
        if node.ref and node.ref.qualified in graph.absent:
            self._call_foreign(node, {node.ref.qualified})
            object_ = Varies.PERHAPS
        return self._library_call(node, min(max([object_, *arguments]), Varies.PERHAPS))

    def _library_call(self, node: Node, given: Varies) -> Varies:
        call = LibraryCall(node, self._words, self._references)
        varies = Varies.PERHAPS if call.is_threads_own else given
        self._spill(call.outputs(), varies)
        self._wait_at_object(node, call.waits_at_object)
        if call.waits_for_grid:
            self._marks.add(mark(node.operands[0].bare, Fact.GRID_BARRIER))
        elif wait := call.wait:
            self._barrier(node, wait)
            return varies if wait is Wait.OTHER else Varies.NOT
        return varies

    def _project_call(self, node: Node, function: Function, given: list[Varies]) -> Varies:
        callee = node.operands[0].bare
        is_member = callee.kind is Kind.MEMBER
        object_ = (self._references.object_of if is_member else self._references.places)(callee)
        summary = self._follow(function, object_, node.arguments, given)
        called_back = self._call_back(node, summary)
        self._call_foreign(node, summary.foreign)
        self._wait_at_object(node, summary.waits_at_object)
        if summary.barriers:
            self._barrier(node, Wait.HELPER, function)
        return max(summary.result, called_back)

    def _follow(
        self, function: Function, object_: set[Place], arguments: list[Node], given: list[Varies]
    ) -> Summary:
        """Stores what a callee stores. `given` gains its defaults, and what it then reads back."""
        references = self._references
        given += map(self._default, self._analysis.graph.defaults(function, len(arguments)))
        for position, is_behind in self._analysis.summary(function, given).outputs:
            if position == OBJECT:
                places = references.leads_to(object_) if is_behind else object_
            elif position >= len(arguments):
                continue
            elif is_behind:
                places = references.pointees(arguments[position])
                places |= references.leads_to(places)
            else:
                places = references.places(arguments[position])
            self._spill(places, Varies.PERHAPS)
            if is_behind and _variables(places):
                given[position + 1] = max(given[position + 1], Varies.PERHAPS)
        return self._analysis.summary(function, given)

    def _wait_at_object(self, call: Node, waits: bool) -> None:
        self._waits_at_object |= waits
        if waits and any(each.kind not in LOOPS for each in self._parted):
            self._analysis.marks.add(mark(call, Fact.PARTED_WAIT))

    def _call_foreign(self, call: Node, names: Set[str]) -> None:
        """Whether they hold a barrier is known only once all units are read."""
        self._foreign |= names
        if self._jumps or self._parted:
            self._analysis.marks.update(mark(call, Fact.SKIPS_FOREIGN_CALL, each) for each in names)

    def _call_back(self, call: Node, summary: Summary) -> Varies:
        """A function may call the lambdas that it is given, and return their results."""
        result = Varies.NOT
        for argument in map(_copied, call.arguments):
            key = argument.ref.key if argument.ref and argument.kind is Kind.NAME else None
            if key in self._parameters and key:
                self._calls_back_for_some |= summary.calls_back_for_some
                self._passed_back = max(self._passed_back, summary.passed_back)
            kept = self._lambdas.pop(key, None) if key else None
            is_news = summary.calls_back_for_some or summary.passed_back
            if function := kept or (argument.kind is Kind.LAMBDA and is_news and argument):
                passed = [summary.passed_back] * len(function.parameters)
                with self._maybe(call, Varies(summary.calls_back_for_some)):
                    result = max(result, self._inline(function, passed, key))
        return min(result, Varies.PERHAPS)

    def _lambda_in(self, value: Node) -> Node | None:
        value = _copied(value)
        if value.kind is Kind.NAME and value.ref:
            return self._lambdas.get(value.ref.key)
        return value if value.kind is Kind.LAMBDA else None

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
                self._values.start(parameter.ref.key, varies)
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


def _variables(places: Iterable[Place]) -> list[Key]:
    return [place for place in places if not isinstance(place, Given)]


def _copied(value: Node) -> Node:
    value = value.bare
    while value.kind is Kind.CONSTRUCT and value.operands:
        value = value.operands[0].bare
    return value


def _is_start(node: Node) -> bool:
    assignment = node.operands[0] if node.op == "," else node
    return node.kind is Kind.DECLARATIONS or assignment.op == "="


def _is_step(node: Node) -> bool:
    is_last = node.parent is not None and node.parent.kind is Kind.FOR
    return is_last and (node.is_update or node.op == ",")


def _label_of(jump: Node) -> str | None:
    return jump.children[0].op if jump.kind is Kind.GOTO and jump.children else None
