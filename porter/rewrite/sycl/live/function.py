"""One function in all the forms that its `#if`s give it, and the changes planned for its text."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from porter.frontend.facts import Wait
from porter.frontend.nodes import Kind, Node
from porter.rewrite.statements import end_of
from porter.rewrite.unit import Change, Unit, enclose
from porter.rules.language import Form
from porter.text.expressions import Span
from porter.text.lines import newline_of

_JUMPS = (Kind.RETURN, Kind.BREAK, Kind.CONTINUE, Kind.GOTO)
HOLE = "\0"


class Unfit(Exception):
    """The function has something that cannot be put under a flag. The message says what."""


class Waiting(NamedTuple):
    kind: Wait
    references: frozenset[int] = frozenset()  # of a helper, the parameters that are


class Function:
    def __init__(self, unit: Unit, views: list[Node], waits: Mapping[int, Waiting]) -> None:
        """`views` has the function from each parse, and `waits` each waiting call's token."""
        self.unit, self.tokens, self.node = unit, unit.tokens, views[0]
        self.waits = {at: waits[at] for at in waits if self.node.first <= at <= self.node.last}
        self.changes: list[Change] = []
        self._places = sorted(self.waits)
        nodes = [(view, node) for view in views for node in view.walk() if node.first >= 0]
        self._read = {unit.branches.at(node.first) for _, node in nodes}
        self._blocks: defaultdict[int, list[Node]] = defaultdict(list)
        jumps: dict[int, Node] = {}
        for view, node in nodes:
            if node.kind is Kind.BLOCK and not node.in_macro:
                self._blocks[node.first].append(node)
            elif node.kind in _JUMPS and node.function is view:
                jumps.setdefault(node.first, node)
        self._jumps = [jumps[at] for at in sorted(jumps)]
        self._lines = [
            each.first
            for each in self.tokens.directives
            if self.node.first < each.first < self.node.last and each.name != "pragma"
        ]

    def require_read(self, last: int) -> None:
        """Every branch up to a token that a build may take has to be known."""
        branches = self.unit.branches
        for at in self._lines[: bisect_left(self._lines, last)]:
            line = self.tokens.directive_at(at)
            if line and line.name == "include":
                raise Unfit("the function includes a file")
            if line and not self.tokens.directive_at(line.stop):
                branch = branches.at(line.stop)
                is_known = branch in self._read or branch.dead or branches.is_commented_out(branch)
                if not is_known:
                    raise Unfit(f"no parse read the branch at line {self.unit.line_of(line.stop)}")

    def statements(self, block: Node) -> list[Node]:
        """Those of every branch, in the order of the text."""
        uses: dict[int, list[Node]] = {}
        for twin in self._blocks[block.first]:
            own = defaultdict(list)
            for statement in twin.children:
                own[statement.first].append(statement)
            for first, use in own.items():
                if self._shape(uses.setdefault(first, use)) != self._shape(use):
                    raise Unfit("a statement changes its shape with the preprocessor")
        ordered = [uses[first] for first in sorted(uses)]
        if any(one[-1].last >= other[0].first for one, other in pairwise(ordered)):
            raise Unfit("a preprocessor line cuts through a statement")
        return [statement for use in ordered for statement in use]

    def _shape(self, use: list[Node]) -> tuple[bool, int]:
        return any(each.kind is Kind.DECLARATIONS for each in use), end_of(self.tokens, use[-1])

    def has_line(self, first: int, last: int) -> bool:
        """Whether a preprocessor line stands between two tokens."""
        return bisect_left(self._lines, first) < bisect_left(self._lines, last)

    def waits_in(self, node: Node) -> list[int]:
        places = self._places
        return places[bisect_left(places, node.first) : bisect_left(places, node.last + 1)]

    def jumps_out_of(self, statement: Node) -> list[Node]:
        first, stop = (
            bisect_left(self._jumps, at, key=lambda jump: jump.first)
            for at in (statement.first, statement.last + 1)
        )
        inside = self._jumps[first:stop]
        return [j for j in inside if not (left := j.left) or left.first < statement.first]

    def returns(self) -> Iterator[Node]:
        return (jump for jump in self._jumps if jump.kind is Kind.RETURN)

    def line(self, like: Node, text: str) -> str:
        return newline_of(self.unit.text) + self.unit.indentation(like.first) + text

    def fill(self, form: Form, **values: str) -> str:
        """`$value` stays a hole, unless it is given."""
        return self.unit.form(form, self.node.first, **{"value": HOLE, **values})

    def before(self, at: int, text: str) -> None:
        start = self.tokens.starts[at]
        if self.tokens.directive_at(at):
            text = text.rstrip() + newline_of(self.unit.text)
        self.changes.append(Change(start, start, text))

    def after(self, at: int, text: str) -> None:
        self.changes.append(Change(self.tokens.ends[at], self.tokens.ends[at], text))

    def replace(self, at: int, text: str) -> None:
        self.changes.append(Change(self.tokens.starts[at], self.tokens.ends[at], text))

    def wrap(self, span: Span, text: str) -> None:
        """The span goes into the text's hole."""
        before, after = text.split(HOLE)
        if span.first > span.last:
            self.before(span.first, before + after)
        else:
            start, end = self.tokens.starts[span.first], self.tokens.ends[span.last]
            self.changes += enclose(start, end, before, after)
