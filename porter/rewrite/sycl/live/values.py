"""Expressions that a work-item must compute although it has left, made safe for it.

    sum += total(v[i]);

becomes

    porter::only_if(live, sum) += total(porter::if_live(live, [&] { return v[i]; }), caller{live});
"""

from porter.frontend.facts import Wait
from porter.frontend.nodes import FUNCTIONS, Kind, Node, Sort, Trait
from porter.rewrite.sycl.live.function import HOLE, Function, Unfit, Waiting
from porter.text.expressions import Span

_HARMLESS = (Kind.NAME, Kind.LITERAL, Kind.PAREN, Kind.CAST, Kind.CHOICE, Kind.MENTION, Kind.LIST)
_MISPLACED = "a barrier is in an expression that only some may compute, or in a lambda"


class Values:
    def __init__(self, function: Function, flag: str) -> None:
        """The flag is empty where no work-item can have left."""
        self._function, self._flag = function, flag
        self._words = function.unit.rules.language

    def declare(self, statement: Node) -> None:
        for variable in statement.children:
            decl, value = variable.ref, variable.initialiser
            if not decl or decl.has(Trait.SHARED | Trait.CONSTEXPR | Trait.STATIC) or not value:
                continue
            is_assigned = self._function.tokens[value.first - 1] == "="
            is_harmless = _is_harmless(value, decl.type.is_reference)
            is_plain = is_assigned and variable.kind is not Kind.BINDINGS
            if self._flag and not (is_plain or (is_harmless and variable.kind is Kind.VARIABLE)):
                raise Unfit(f"{decl.name or 'a variable'} is constructed between the barriers")
            self.compute(value, decl.type.is_reference)

    def compute(self, node: Node, is_address: bool = False) -> None:
        function, parts = self._function, node.operands
        if not function.waits_in(node):
            self._guard(node, is_address)
        elif node.kind is Kind.CALL and function.waits_in(parts[0]):
            self._wait(node)
        elif node.in_macro or function.has_line(node.first, node.last):
            raise Unfit("a macro holds a barrier among other code")
        elif node.is_update and not function.waits_in(parts[0]):
            self._assign(node)
        elif _is_pure(node):
            for part in node.arguments:
                self.compute(part)
        else:
            raise Unfit(_MISPLACED)

    def step(self, node: Node) -> None:
        """The start or the step of a loop."""
        if not self._function.waits_in(node):
            if self._flag:
                self._function.wrap(self._span(node), f"{self._flag} ? void(({HOLE})) : void()")
        elif node.kind is Kind.BINARY and node.op == ",":
            for part in node.operands:
                self.step(part)
        else:
            self.compute(node)

    def _guard(self, node: Node, is_address: bool) -> None:
        is_address |= node.type.sort is Sort.ARRAY
        if not self._flag or _is_harmless(node, is_address):
            return
        if is_address or not _has_default(node):
            line = self._function.unit.line_of(node.first)
            raise Unfit(f"line {line} has a reference or an object that only some may make")
        self._function.wrap(
            self._span(node), self._function.fill(self._words.if_live_form, live=self._flag)
        )

    def _assign(self, node: Node) -> None:
        target, value = node.operands
        is_field = target.ref is not None and target.ref.has(Trait.BIT_FIELD)
        if self._flag and (is_field or _may_trap(node) or not _is_harmless(target, True)):
            raise Unfit("a barrier's result is stored in a place that only some may find")
        if self._flag:
            form = self._function.fill(self._words.live_target_form, live=self._flag)
            self._function.wrap(self._span(target), form)
        self.compute(value)

    def _wait(self, call: Node) -> None:
        function, callee = self._function, call.operands[0].bare
        (place, *others), holders = function.waits_in(callee), callee.operands
        waiting = function.waits[place]
        if others or any(h.last >= place > h.first for h in holders):
            raise Unfit(_MISPLACED)
        for holder in holders if callee.kind is Kind.MEMBER else ():
            self._guard(holder, holder.type.sort is not Sort.POINTER)
        if waiting.kind is Wait.VOTE and self._flag:
            vote = self._words.live_votes[call.name].replace("$live", self._flag)
            if function.waits_in(call.arguments[0]):
                raise Unfit(_MISPLACED)
            function.wrap(self._span(call.arguments[0]), vote.replace("$value", HOLE))
        elif waiting.kind is Wait.HELPER:
            self._call_helper(call, waiting)

    def _call_helper(self, call: Node, waiting: Waiting) -> None:
        function = self._function
        for position, argument in enumerate(call.arguments):
            self.compute(argument, position in waiting.references)
        if call.in_macro:
            raise Unfit("a macro calls a function that holds a barrier")
        if self._flag:
            told = function.fill(self._words.live_argument_form, live=self._flag)
            function.before(call.last, ", " * bool(call.arguments) + told)

    def _span(self, node: Node) -> Span:
        span = self._function.unit.model.span_of(node)
        if span is None or self._function.has_line(*span):
            raise Unfit("a macro holds a value that only some may compute")
        return span


def _is_pure(node: Node) -> bool:
    """Whether it always computes all of its operands, and does nothing else with them."""
    if node.kind is Kind.CALL:
        takes_values = all(each.type.sort is not Sort.POINTER for each in node.arguments)
        return node.ref is not None and not node.ref.is_projects and takes_values
    if node.kind in (Kind.BINARY, Kind.PREFIX):
        is_load = node.kind is Kind.PREFIX and node.op == "*"
        is_plain = node.ref is None and not node.is_update and not _may_trap(node)
        return is_plain and not is_load and node.op not in ("&&", "||")
    return node.kind in (Kind.PAREN, Kind.CAST, Kind.LIST)


def _may_trap(node: Node) -> bool:
    is_division = node.op in ("/", "%", "/=", "%=") and node.type.sort is not Sort.FLOATING
    return is_division and not node.operands[-1].bare.value


def _is_harmless(node: Node, is_address: bool = False) -> bool:
    """Whether a work-item that has left may compute it: it reads no memory, and cannot trap."""
    parts = node.operands
    if node.kind in (Kind.SIZEOF, *FUNCTIONS) or node.value is not None:
        return True
    if node.kind is Kind.SUBSCRIPT or (node.kind is Kind.PREFIX and node.op == "*"):
        return (
            is_address
            and node.ref is None
            and all(_is_harmless(n, n.type.sort is Sort.ARRAY) for n in parts)
        )
    if node.kind is Kind.MEMBER:
        is_local = all(each.type.sort is not Sort.POINTER and _is_harmless(each) for each in parts)
        return all(map(_is_harmless, parts)) if is_address else is_local and bool(parts)
    if node.kind in (Kind.BINARY, Kind.PREFIX):
        takes_address = node.kind is Kind.PREFIX and node.op == "&"
        is_plain = node.ref is None and not node.is_update and not _may_trap(node)
        return is_plain and all(_is_harmless(each, takes_address) for each in parts)
    if node.kind in (Kind.CALL, Kind.CONSTRUCT):  # such as the thread's block or tile
        is_cudas = node.ref is not None and node.ref.is_cudas and node.type.sort is Sort.RECORD
        is_plain = all(each.type.sort is not Sort.POINTER for each in node.arguments)
        return is_cudas and is_plain and all(map(_is_harmless, node.arguments))
    is_read = node.kind is Kind.NAME and node.ref is not None and node.ref.type.is_reference
    return node.kind in _HARMLESS and (is_address or not is_read) and all(map(_is_harmless, parts))


def _has_default(value: Node) -> bool:
    """What is loaded from memory is plain data. Any other class may need its constructor."""
    is_loaded = value.kind in (Kind.SUBSCRIPT, Kind.PREFIX) or not value.type.is_projects
    is_record = value.type.sort in (Sort.RECORD, Sort.ARRAY)
    return value.kind is not Kind.LIST and (is_loaded or not is_record)
