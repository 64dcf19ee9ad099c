"""The functions in which a barrier may lack some threads, and the helpers that wait for them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from porter.frontend.analyses.functions import CallGraph, Function, Placed, mark
from porter.frontend.facts import Fact, Wait
from porter.frontend.nodes import Kind, Node, Trait

_WARP = 32


class Skip(NamedTuple):
    node: Node
    fact: Fact
    message: str


class Barrier(NamedTuple):
    call: Node
    kind: Wait
    helper: Function | None
    is_for_all: bool  # the threads that enter its function reach it together

    @property
    def place(self) -> Node:
        return self.call.operands[0].bare if self.call.kind is Kind.CALL else self.call


class Waits:
    def __init__(
        self, graph: CallGraph, calls: Iterable[tuple[Function, tuple[Barrier, ...], Skip | None]]
    ) -> None:
        self._graph = graph
        self._barriers: defaultdict[Function, list[Barrier]] = defaultdict(list)
        self._skips: defaultdict[Function, list[Skip]] = defaultdict(list)
        for function, barriers, skip in calls:
            self._barriers[function] += barriers
            if skip:
                self._skips[function].append(skip)
        self._awaited: set[Function] = set()
        pending = [each for function in self._skips for each in self._lacking(function)]
        while pending:
            barrier = pending.pop()
            if barrier.helper and self._kind(barrier) is Wait.HELPER:
                # Which overload a template calls depends on its arguments, so all are alike.
                for each in set(self._namesakes[barrier.helper.decl.qualified]) - self._awaited:
                    self._awaited.add(each)
                    pending += self._lacking(each)

    @property
    def functions(self) -> set[Function]:
        return {*self._skips, *self._awaited}

    def marks(self) -> Iterator[Placed]:
        for skips in self._skips.values():
            yield mark(*skips[0])
        yield from (mark(function.node, Fact.AWAITED) for function in self._awaited)
        for barrier in (each for function in self.functions for each in self._lacking(function)):
            references = barrier.helper.decl.references if barrier.helper else ()
            detail = " ".join([self._kind(barrier), *map(str, references)])
            yield mark(barrier.place, Fact.WAITS, detail)

    def _lacking(self, function: Function) -> list[Barrier]:
        """A call that all threads make together is like any other work."""
        return [
            each
            for each in self._barriers[function]
            if each.kind is Wait.BARRIER or not each.is_for_all or function in self._awaited
        ]

    def _kind(self, barrier: Barrier) -> Wait:
        """A helper is told who has left by one more argument, after all of its own."""
        if not (helper := barrier.helper):
            return barrier.kind
        has_all = len(barrier.call.arguments) == len(helper.node.parameters)
        is_fixed = helper.decl.has(Trait.VIRTUAL) or helper.decl.qualified in self._pointed_to
        return Wait.HELPER if has_all and not is_fixed else Wait.OTHER

    @cached_property
    def _namesakes(self) -> dict[str, list[Function]]:
        found = defaultdict(list)
        for function in self._graph.functions:
            if function.is_on_device and not function.decl.has(Trait.KERNEL):
                found[function.decl.qualified].append(function)
        return found

    @cached_property
    def _pointed_to(self) -> set[str]:
        uses = (use for function in self._graph.functions for use in function.calls)
        names = (use for use in uses if use[0].kind is Kind.NAME)
        return {decl.qualified for name, decl in names if not _is_callee(name)}


def is_wide_tile(group: Node) -> bool:
    """One of cooperative groups that is wider than a warp, and so waits for its whole block."""
    size = re.search(r"<(\d+)", group.type.canonical)
    return not group.type.is_projects and size is not None and int(size[1]) > _WARP


def _is_callee(name: Node) -> bool:
    call = name.user
    return call is not None and call.kind is Kind.CALL and call.operands[0].bare is name
