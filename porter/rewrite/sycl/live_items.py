"""Rewrites a function so that every work-item reaches each of its barriers.

    if (i >= n) return;         bool live = true;
    tile[i] = in[i];            if (i >= n) live = false;
    __syncthreads();      ->    if (live) { tile[i] = in[i]; }
    out[i] = tile[n - i];       sycl::group_barrier(...);
                                if (!live) return;
                                out[i] = tile[n - i];

A branch or a loop that holds a barrier gets a flag of its own, and is entered if any is set.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from itertools import count, groupby
from typing import NamedTuple

from porter.frontend.nodes import EXPRESSIONS, FUNCTIONS, LOOPS, Kind, Node, Sort, Trait
from porter.rewrite.statements import end_of, start_of
from porter.rewrite.unit import Change, Unit
from porter.text.expressions import Span
from porter.text.lines import newline_of

_JUMPS = (Kind.RETURN, Kind.BREAK, Kind.CONTINUE, Kind.GOTO)
_HARMLESS = (Kind.NAME, Kind.LITERAL, Kind.PAREN, Kind.CAST, Kind.CHOICE, Kind.MENTION, Kind.LIST)


class Unfit(Exception):
    """The function has something that cannot be put under a flag. The message says what."""


class _Level(NamedTuple):
    flag: str
    statement: Node | None  # None for the function


class LiveItems:
    def __init__(self, unit: Unit, function: Node, waits: Mapping[int, bool]) -> None:
        """`waits` has the token of each call that waits, and whether that is all it does."""
        self._unit, self._tokens, self._function, self._waits = unit, unit.tokens, function, waits
        self._places = sorted(waits)
        self._numbers, self._is_all_live = count(2), True
        self._changes: list[Change] = []

    def changes(self) -> list[Change]:
        body, tokens = self._function.body, self._tokens
        if body is None or body.in_macro or body.first < 0 or tokens[body.first] != "{":
            raise Unfit("a macro defines the function")
        inside = (each for each in tokens.directives if body.first < each.first < body.last)
        if any(each.name != "pragma" for each in inside):
            raise Unfit("the function has preprocessor lines")
        last = max(n for n, each in enumerate(body.children) if self._has_wait(each))
        live, statements = self._unit.unused_name("live"), body.children[: last + 1]
        if leaves := any(map(self._jumps, statements)):
            self._after(body.first, self._line(statements[0], f"bool {live} = true;"))
        self._statements(statements, [_Level(live if leaves else "", None)])
        if leaves and body.children[last + 1 :]:
            ending = self._line(statements[-1], f"if (!{live}) return;")
            self._after(end_of(self._tokens, statements[-1]), ending)
        return self._changes

    def _statements(self, statements: list[Node], levels: list[_Level]) -> None:
        starts = Counter(each.first for each in statements)
        for is_plain, run in groupby(statements, self._is_plain_work):
            if is_plain:
                self._work(list(run), levels, starts)
                continue
            for statement in run:
                if starts[statement.first] > 1 and self._has_wait(statement):
                    raise Unfit("a macro holds a barrier among other statements")
                self._statement(statement, levels)

    def _is_plain_work(self, statement: Node) -> bool:
        return statement.kind is not Kind.DECLARATIONS and not self._has_wait(statement)

    def _statement(self, node: Node, levels: list[_Level]) -> None:
        if node.kind is Kind.DECLARATIONS and not self._has_wait(node):
            self._declarations(node, self._flag(levels))
        elif node.kind is Kind.CALL and self._is_barrier(node):
            return
        elif node.in_macro:
            raise Unfit("a macro holds a barrier among other statements")
        elif node.kind is Kind.BLOCK:
            self._statements(node.children, levels)
        elif node.kind is Kind.IF:
            self._branch(node, levels)
        elif node.kind in (Kind.FOR, Kind.WHILE, Kind.DO):
            self._loop(node, levels)
        else:
            raise Unfit("a barrier is inside a call, an expression or a switch")

    def _is_barrier(self, call: Node) -> bool:
        is_plain = all(self._waits[at] for at in self._waits_in(call))
        is_own = call.ref is not None and call.ref.is_projects
        return is_plain and not is_own and call.type.canonical == "void"

    def _work(self, run: list[Node], levels: list[_Level], starts: Counter[int]) -> None:
        """Statements without a barrier, cut after each that may leave."""
        while run:
            stop = next((n + 1 for n, each in enumerate(run) if self._jumps(each)), len(run))
            part, run = run[:stop], run[stop:]
            held = Counter(each.first for each in part)
            if any(starts[first] != number for first, number in held.items()):
                raise Unfit("a macro mixes declarations and statements")
            flag, label = self._flag(levels), ""
            if flag:
                self._before(start_of(self._tokens, part[0]), f"if ({flag}) {{ ")
            for jump in self._jumps(part[-1]):
                label = self._leave(jump, part[-1], levels, label)
            self._after(
                end_of(self._tokens, part[-1]), " }" * bool(flag) + f" {label}:;" * bool(label)
            )

    def _leave(self, jump: Node, statement: Node, levels: list[_Level], label: str) -> str:
        target = _target(jump)
        if jump.in_macro or jump.operands or jump.kind in (Kind.GOTO, Kind.CONTINUE):
            raise Unfit("it returns a value, or has `continue`, `goto` or a jump in a macro")
        depth = next(n for n, level in enumerate(levels) if level.statement is target)
        text = "".join(f"{level.flag} = " for level in levels[depth:]) + "false"
        self._is_all_live &= depth > 0
        end = self._tokens.ends[jump.last]
        if not _is_last(jump, statement):
            label = label or self._unit.unused_name(f"left_{next(self._numbers)}")
            text, end = f"{{ {text}; goto {label}; }}", self._tokens.ends[jump.last + 1]
        self._changes.append(Change(self._tokens.starts[jump.first], end, text))
        return label

    def _declarations(self, node: Node, flag: str) -> None:
        for variable in node.children if flag else ():
            decl, value = variable.ref, variable.initialiser
            if not decl or decl.has(Trait.SHARED | Trait.CONSTEXPR | Trait.STATIC):
                continue
            is_harmless = value is None or _is_harmless(value, decl.type.is_reference)
            if is_harmless and variable.kind is not Kind.BINDINGS:
                continue
            span = self._unit.model.span_of(value) if value and _has_default(value) else None
            if not span or self._tokens[span.first - 1] != "=" or decl.type.is_reference:
                raise Unfit(f"{decl.name or 'a variable'} is constructed between the barriers")
            form = self._unit.rules.language.if_live_form
            self._wrap(span, self._unit.form(form, span.first, live=flag, value="\0"))

    def _branch(self, node: Node, levels: list[_Level]) -> None:
        tokens, (test, *sides) = self._tokens, node.children
        if tokens[node.first + 1] == "constexpr":
            for side in sides:
                self._body(side, levels)
            return
        closer = tokens.partner(node.first + 1) or node.first
        if test.kind not in EXPRESSIONS or self._has_wait(test) or len(sides) > 2:
            raise Unfit("a condition declares a variable or holds a barrier")
        outer, flags = self._and(levels), [self._new_flag() for _ in sides]
        others = "".join(f", {flag} = {outer}!{flags[0]}" for flag in flags[1:])
        self._replace(node.first, f"{{ bool {flags[0]} = {outer}".rstrip() + " bool" * (not outer))
        self._after(closer, f"{others}; if ({self._vote(flags[0], sides[0])})")
        for number, (flag, side) in enumerate(zip(flags, sides, strict=True)):
            if number:
                self._replace(end_of(self._tokens, sides[0]) + 1, f"if ({self._vote(flag, side)})")
            self._body(side, [*levels, _Level(flag, node)])
        self._after(end_of(self._tokens, node), " }")

    def _loop(self, node: Node, levels: list[_Level]) -> None:
        flag, outer = self._new_flag(), self._flag(levels)
        body = node.children[0 if node.kind is Kind.DO else -1]
        head = [each for each in node.children if each is not body]
        if any(map(self._has_wait, head)) or any(each.kind is Kind.VARIABLE for each in head):
            raise Unfit("a condition declares a variable or holds a barrier")
        self._before(start_of(self._tokens, node), f"{{ bool {flag} = {outer or 'true'}; ")
        if node.kind is Kind.DO:
            self._body(body, [*levels, _Level(flag, node)])
        opener = end_of(self._tokens, body) + 2 if node.kind is Kind.DO else node.first + 1
        parts = self._parts(opener)
        if node.kind is Kind.FOR and head and head[0].kind is Kind.DECLARATIONS:
            self._declarations(head[0], outer)
        elif node.kind is Kind.FOR and outer and parts[0].first <= parts[0].last:
            self._wrap(parts[0], f"{flag} ? void((\0)) : void()")
        test = parts[len(parts) // 2]
        vote = self._any(f"{flag} = {flag} && (\0)" if test.first <= test.last else f"{flag}\0")
        self._wrap(test, vote)
        for step in (each for each in parts[2:] if each.first <= each.last):
            self._wrap(step, f"{flag} ? void((\0)) : void()")
        if node.kind is not Kind.DO:
            self._body(body, [*levels, _Level(flag, node)])
        self._after(end_of(self._tokens, node), " }")

    def _parts(self, opener: int) -> list[Span]:
        """What the semicolons in a pair of brackets separate."""
        tokens, closer = self._tokens, self._tokens.partner(opener) or opener
        inside = range(opener + 1, closer)
        cuts = [
            at for at in inside if tokens[at] == ";" and tokens.brackets.enclosing(at) == opener
        ]
        return [Span(a + 1, b - 1) for a, b in zip([opener, *cuts], [*cuts, closer], strict=True)]

    def _body(self, node: Node, levels: list[_Level]) -> None:
        is_entered_by_all = self._has_wait(node) or levels[-1].statement is not node.parent
        if not (is_entered_by_all or self._jumps(node)):
            return
        if node.kind is Kind.BLOCK and not node.in_macro:
            self._statements(node.children, levels)
            return
        self._before(start_of(self._tokens, node), "{ ")
        self._statements([node], levels)
        self._after(end_of(self._tokens, node), " }")

    def _flag(self, levels: list[_Level]) -> str:
        """Empty where no work-item can have left."""
        return "" if self._is_all_live and len(levels) == 1 else levels[-1].flag

    def _and(self, levels: list[_Level]) -> str:
        return f"{flag} && " if (flag := self._flag(levels)) else ""

    def _new_flag(self) -> str:
        return self._unit.unused_name(f"live_{next(self._numbers)}")

    def _vote(self, flag: str, side: Node) -> str:
        return self._any(flag) if self._has_wait(side) else flag

    def _any(self, value: str) -> str:
        return self._unit.form(
            self._unit.rules.language.any_form, self._function.first, value=value
        )

    def _waits_in(self, node: Node) -> list[int]:
        places = self._places
        return places[bisect_left(places, node.first) : bisect_left(places, node.last + 1)]

    def _has_wait(self, node: Node) -> bool:
        return bool(self._waits_in(node))

    def _jumps(self, statement: Node) -> list[Node]:
        """Those that lead out of a statement."""
        jumps = (node for node in statement.walk() if node.kind in _JUMPS)
        own = (jump for jump in jumps if jump.function is self._function)
        return [j for j in own if not (t := _target(j)) or t.first < statement.first]

    def _line(self, like: Node, text: str) -> str:
        return newline_of(self._unit.text) + self._unit.indentation(like.first) + text

    def _before(self, at: int, text: str) -> None:
        start = self._tokens.starts[at]
        if self._tokens.directive_at(at):
            text = text.rstrip() + newline_of(self._unit.text)
        self._changes.append(Change(start, start, text))

    def _after(self, at: int, text: str) -> None:
        self._changes.append(Change(self._tokens.ends[at], self._tokens.ends[at], text))

    def _replace(self, at: int, text: str) -> None:
        self._changes.append(Change(self._tokens.starts[at], self._tokens.ends[at], text))

    def _wrap(self, span: Span, text: str) -> None:
        """The span goes where the text has a null."""
        before, after = text.split("\0")
        self._before(span.first, before + after * (span.first > span.last))
        if span.first <= span.last:
            self._after(span.last, after)


def _target(jump: Node) -> Node | None:
    """The statement that a jump leaves. None for the function."""
    if jump.kind not in (Kind.BREAK, Kind.CONTINUE):
        return None
    kinds = {*LOOPS, Kind.SWITCH} if jump.kind is Kind.BREAK else LOOPS
    return next((node for node in jump.ancestors() if node.kind in kinds), None)


def _is_last(jump: Node, statement: Node) -> bool:
    """Whether nothing of the statement would run after it, if it did not jump."""
    inner = jump
    while inner is not statement and (outer := inner.parent):
        if not (
            outer.kind is Kind.IF or (outer.kind is Kind.BLOCK and outer.children[-1] is inner)
        ):
            return False
        inner = outer
    return True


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
        return all(each.type.sort is not Sort.POINTER and _is_harmless(each) for each in parts)
    if node.kind in (Kind.BINARY, Kind.PREFIX):
        is_division = node.op in ("/", "%") and node.type.sort is not Sort.FLOATING
        may_trap = is_division and not parts[-1].bare.value
        takes_address = node.kind is Kind.PREFIX and node.op == "&"
        is_plain = node.ref is None and not node.is_update and not may_trap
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
