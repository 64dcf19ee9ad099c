"""Puts a function's work under flags, so that every work-item reaches each of its barriers.

    if (i >= n) return;         bool live = true;
    tile[i] = in[i];            if (i >= n) live = false;
    __syncthreads();      ->    if (live) { tile[i] = in[i]; }
    out[i] = tile[n - i];       sycl::group_barrier(...);
                                if (!live) return;
                                out[i] = tile[n - i];

A branch or a loop that holds a barrier gets a flag of its own, and is entered if any is set.
"""

from collections import Counter
from itertools import count, groupby
from typing import NamedTuple

from porter.frontend.facts import Wait
from porter.frontend.nodes import EXPRESSIONS, Kind, Node, Sort
from porter.rewrite.statements import end_of, start_of
from porter.rewrite.sycl.live.function import HOLE, Function, Unfit
from porter.rewrite.sycl.live.values import Values
from porter.text.expressions import Span


class _Level(NamedTuple):
    flag: str
    first: int | None  # of the statement that a jump leaves; None for the function
    is_round: bool = False  # of a loop, which `continue` leaves


class Statements:
    def __init__(self, function: Function, caller: str) -> None:
        """`caller` says whether a work-item came in live, and is empty if all do."""
        self._function, self._caller = function, caller
        self._unit, self._tokens = function.unit, function.tokens
        self._numbers, self._is_all_live, self._result = count(2), not caller, ""

    def plan(self) -> None:
        function, body = self._function, self._function.node.body
        if body is None or body.in_macro or body.first < 0 or self._tokens[body.first] != "{":
            raise Unfit("a macro defines the function")
        if any(each.kind is Wait.OTHER for each in function.waits.values()):
            raise Unfit("a barrier is in a function that cannot be told who has left")
        statements = function.statements(body)
        start = self._first_plain(statements, body)
        flagged, rest = statements[:start], statements[start:]
        function.require_read(rest[0].first if rest else body.last)
        jumps = [jump for each in flagged for jump in function.jumps_out_of(each)]
        # The function's last word is for all to say, if it holds a barrier.
        final = flagged[-1] if flagged and not rest and flagged[-1] in jumps[-1:] else None
        if final and len(jumps) == 1 and not self._is_conditional(final, body):
            jumps, flagged = [], flagged[:-1]
        else:
            final = None
        live = self._unit.unused_name("live") if jumps or self._caller else ""
        opening = [f"bool {live} = {self._caller or 'true'};"] if live else []
        if any(jump.operands for jump in jumps):
            self._result = self._unit.unused_name("result")
            opening.append(f"{self._result_type()} {self._result}{{}};")
        for line in opening if statements else ():
            function.after(body.first, function.line(statements[0], line))
        self._statements(flagged, levels := [_Level(live, None)])
        if final:
            Values(function, self._flag(levels)).compute(final.operands[0])
        elif rest and live:
            gap = function.line(rest[0], "") if self._tokens.starts_line(rest[0].first) else " "
            text = f"if (!{live}) return{self._returned()};{gap}"
            function.before(start_of(self._tokens, rest[0]), text)
        elif self._result:
            function.before(body.last, f"return {self._result}; ")

    def _first_plain(self, statements: list[Node], body: Node) -> int:
        """From there on, no barrier follows in any build."""
        last_wait = max(self._function.waits, default=-1)
        later = (n for n, each in enumerate(statements) if each.first > last_wait)
        return next(
            (n for n in later if not self._is_conditional(statements[n], body)), len(statements)
        )

    def _is_conditional(self, statement: Node, body: Node) -> bool:
        return self._unit.branches.at(statement.first) is not self._unit.branches.at(body.first)

    def _returned(self) -> str:
        if self._result or not any(jump.operands for jump in self._function.returns()):
            return f" {self._result}".rstrip()
        self._result_type()
        return " {}"

    def _result_type(self) -> str:
        node = self._function.node
        head = self._tokens.texts[node.first : node.at]
        value = next(jump.operands[0] for jump in self._function.returns() if jump.operands)
        if node.at > node.first and {"auto", "&", "&&"}.isdisjoint(head):
            named = self._unit.model.referents(node.at - 1)
            if named and all(each.is_projects for each in named) and head[-2:-1] != ["::"]:
                return head[-1]
            if value.converted.sort in (Sort.INTEGER, Sort.FLOATING):
                return value.converted.canonical
            if not self._result:
                return ""
        raise Unfit("there is no value to return for a work-item that has left")

    def _statements(self, statements: list[Node], levels: list[_Level]) -> None:
        starts = Counter(each.first for each in statements)
        for is_plain, run in groupby(statements, self._is_plain_work):
            if is_plain:
                self._work(list(run), levels, starts)
                continue
            for statement in run:
                if starts[statement.first] > 1 and self._function.waits_in(statement):
                    raise Unfit("a macro holds a barrier among other code")
                self._statement(statement, levels)

    def _is_plain_work(self, statement: Node) -> bool:
        return statement.kind is not Kind.DECLARATIONS and not self._function.waits_in(statement)

    def _statement(self, node: Node, levels: list[_Level]) -> None:
        values = Values(self._function, self._flag(levels))
        if node.kind is Kind.DECLARATIONS:
            values.declare(node)
        elif node.kind in EXPRESSIONS:
            values.compute(node)
        elif self._only_waits(node):
            return
        elif node.in_macro:
            raise Unfit("a macro holds a barrier among other code")
        elif node.kind is Kind.BLOCK:
            self._statements(self._function.statements(node), levels)
        elif node.kind is Kind.IF:
            self._branch(node, levels)
        elif node.kind in (Kind.FOR, Kind.WHILE, Kind.DO):
            self._loop(node, levels)
        elif node.kind is Kind.RETURN:
            self._return_with_wait(node, levels, values)
        else:
            raise Unfit("a barrier is in a switch, after a label, or in a loop over a range")

    def _only_waits(self, node: Node) -> bool:
        """As PTX may, or a macro that wraps a barrier in braces."""
        function = self._function
        if node.kind is Kind.ASM:
            return True
        is_plain = all(function.waits[at].kind is Wait.BARRIER for at in function.waits_in(node))
        acts = (each for each in node.walk() if each.kind is Kind.CALL or each.is_update)
        reads = (each for each in node.walk() if each.kind is Kind.NAME)
        is_alone = len(list(acts)) == len(list(reads)) == 1 and not function.jumps_out_of(node)
        return node.in_macro and is_plain and is_alone

    def _return_with_wait(self, node: Node, levels: list[_Level], values: Values) -> None:
        function, flag = self._function, self._flag(levels) or "true"
        form = self._unit.rules.language.live_target_form
        function.replace(node.first, function.fill(form, live=flag, value=self._result) + " =")
        values.compute(node.operands[0])
        function.after(end_of(self._tokens, node), f" if ({flag}) {self._clear(node, levels)};")

    def _work(self, run: list[Node], levels: list[_Level], starts: Counter[int]) -> None:
        """Statements without a barrier, cut after each that may leave, and at each `#if`."""
        function = self._function
        while run:
            stop = next(n for n in range(1, len(run) + 1) if self._ends_part(run, n))
            part, run = run[:stop], run[stop:]
            held = Counter(each.first for each in part)
            if any(starts[first] != number for first, number in held.items()):
                raise Unfit("a macro mixes declarations and statements")
            flag, label = self._flag(levels), ""
            if flag:
                function.before(start_of(self._tokens, part[0]), f"if ({flag}) {{ ")
            for jump in function.jumps_out_of(part[-1]):
                label = self._leave(jump, part[-1], levels, label)
            function.after(
                end_of(self._tokens, part[-1]), " }" * bool(flag) + f" {label}:;" * bool(label)
            )

    def _ends_part(self, run: list[Node], stop: int) -> bool:
        last = run[stop - 1]
        if stop == len(run) or self._function.jumps_out_of(last):
            return True
        return self._function.has_line(last.last, run[stop].first)

    def _leave(self, jump: Node, statement: Node, levels: list[_Level], label: str) -> str:
        function = self._function
        if jump.in_macro or jump.kind is Kind.GOTO:
            raise Unfit("it has a `goto`, or a jump in a macro")
        text, is_last = self._clear(jump, levels), self._is_last(jump, statement)
        if not is_last:
            label = label or self._unit.unused_name(f"left_{next(self._numbers)}")
            text += f"; goto {label}"
        if is_last and not jump.operands:
            function.replace(jump.first, text)
        elif jump.operands:
            function.replace(jump.first, f"{{ {self._result} =")
            function.after(end_of(self._tokens, jump), f" {text}; }}")
        else:
            function.replace(jump.first, f"{{ {text}")
            function.after(end_of(self._tokens, jump), " }")
        return label

    def _clear(self, jump: Node, levels: list[_Level]) -> str:
        left = (jump.left.first if jump.left else None, jump.kind is Kind.CONTINUE)
        depth = next(n for n, level in enumerate(levels) if level[1:] == left)
        self._is_all_live &= depth > 0
        return "".join(f"{level.flag} = " for level in levels[depth:]) + "false"

    def _is_last(self, jump: Node, statement: Node) -> bool:
        """Whether nothing of the statement would run after it, if it did not jump."""
        inner = jump
        while inner.first != statement.first and (outer := inner.parent):
            is_at_end = outer.kind is Kind.BLOCK and outer.children[-1] is inner
            if not (outer.kind is Kind.IF or is_at_end):
                return False
            inner = outer
        return not self._function.has_line(jump.first, statement.last)

    def _branch(self, node: Node, levels: list[_Level]) -> None:
        function, tokens, (test, *sides) = self._function, self._tokens, node.children
        self._require_whole(node, sides)
        if tokens[node.first + 1] == "constexpr":
            for side in sides:
                self._body(side, levels)
            return
        if test.kind not in EXPRESSIONS or len(sides) > 2:
            raise Unfit("a condition declares a variable")
        closer = tokens.partner(node.first + 1) or node.first
        outer, flags = self._flag(levels), [self._new_flag() for _ in sides]
        before, after = self._both(outer, test).split(HOLE)
        function.replace(node.first, f"{{ bool {flags[0]} = {before}".rstrip())
        if function.waits_in(test):
            Values(function, outer).compute(test)
        others = "".join(f", {flag} = {outer and outer + ' && '}!{flags[0]}" for flag in flags[1:])
        function.after(closer, f"{after}{others}; if ({self._vote(flags[0], sides[0])})")
        for number, (flag, side) in enumerate(zip(flags, sides, strict=True)):
            if number:
                function.replace(end_of(tokens, sides[0]) + 1, f"if ({self._vote(flag, side)})")
            if function.waits_in(side) or function.jumps_out_of(side):
                self._body(side, [*levels, _Level(flag, node.first)])
        function.after(end_of(tokens, node), " }")

    def _both(self, flag: str, test: Node | None) -> str:
        """A flag and a condition in brackets, which all must compute if it holds a barrier."""
        if flag and not (test and self._function.waits_in(test)):
            return f"{flag} && {HOLE}"
        return f"bool{HOLE}{flag and ' && ' + flag}"

    def _loop(self, node: Node, levels: list[_Level]) -> None:
        function, flag, outer = self._function, self._new_flag(), self._flag(levels)
        body = node.loop_body
        self._require_whole(node, [body])
        opener = end_of(self._tokens, body) + 2 if node.kind is Kind.DO else node.first + 1
        test, head = self._test_in(opener), [each for each in node.children if each is not body]
        waiting = [each for each in head if each.first == test.first and function.waits_in(each)]
        if any(each.kind is Kind.VARIABLE for each in head):
            raise Unfit("a condition declares a variable")
        function.before(start_of(self._tokens, node), f"{{ bool {flag} = {outer or 'true'}; ")
        both = self._both(flag, next(iter(waiting), None)).replace(HOLE, f"({HOLE})")
        function.wrap(
            test, self._any(f"{flag} = {both}" if test.first <= test.last else flag + HOLE)
        )
        for each in head:
            if each.kind is Kind.DECLARATIONS:
                Values(function, outer).declare(each)
            elif each in waiting:
                Values(function, flag).compute(each)
            elif each.first != test.first:
                Values(function, outer if each.first < test.first else flag).step(each)
        inner, opening = [*levels, _Level(flag, node.first)], ""
        jumps = function.jumps_out_of(body)
        if any(jump.kind is Kind.CONTINUE for jump in jumps):
            inner.append(_Level(self._new_flag(), node.first, is_round=True))
            opening = f" bool {inner[-1].flag} = {flag};"
        self._body(body, inner, opening)
        function.after(end_of(self._tokens, node), " }")

    def _require_whole(self, node: Node, bodies: list[Node]) -> None:
        """Its own text, around its bodies, must be the same in every build."""
        edges = [node.first, *(at for each in bodies for at in (each.first, each.last)), node.last]
        gaps = zip(edges[::2], edges[1::2], strict=True)
        at = self._unit.branches.at
        if any(self._function.has_line(*gap) for gap in gaps) or at(node.first) != at(node.last):
            raise Unfit("a preprocessor line cuts through a statement")

    def _test_in(self, opener: int) -> Span:
        """The condition in a loop's brackets, which may be empty."""
        tokens, closer = self._tokens, self._tokens.partner(opener) or opener
        inside = range(opener + 1, closer)
        cuts = [
            at for at in inside if tokens[at] == ";" and tokens.brackets.enclosing(at) == opener
        ]
        before, after = cuts if len(cuts) == 2 else (opener, closer)
        return Span(before + 1, after - 1)

    def _body(self, node: Node, levels: list[_Level], opening: str = "") -> None:
        function = self._function
        if node.kind is Kind.BLOCK and not node.in_macro:
            function.after(node.first, opening)
            self._statements(function.statements(node), levels)
            return
        function.before(start_of(self._tokens, node), f"{{{opening} ")
        self._statements([node], levels)
        function.after(end_of(self._tokens, node), " }")

    def _flag(self, levels: list[_Level]) -> str:
        """Empty where no work-item can have left."""
        return "" if self._is_all_live and len(levels) == 1 else levels[-1].flag

    def _new_flag(self) -> str:
        return self._unit.unused_name(f"live_{next(self._numbers)}")

    def _vote(self, flag: str, side: Node) -> str:
        return self._any(flag) if self._function.waits_in(side) else flag

    def _any(self, value: str) -> str:
        return self._function.fill(self._unit.rules.language.any_form, value=value)
