"""The plain records that the front end hands out. Offsets are in the file's own text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from porter.text.declarations import Scope


class Referent(NamedTuple):
    """What a name refers to. `scope` is None for a declaration of CUDA's."""

    scope: Scope | None
    overloaded: bool = False  # some of the candidates are CUDA's, and some the project's


class ParseError(NamedTuple):
    """An error in the file itself. With stubs for headers, most kinds are no fault of the file."""

    offset: int
    message: str
    in_template: bool  # only an instantiation has it
    fixes: list[tuple[int, int, str]]  # clang's own advice: ranges, and what to put there


@dataclass(eq=False, slots=True)
class Node:
    """A node of the AST. Implicit conversions are left out; `converted` is the canonical result."""

    kind: str  # libclang's name for it, such as BINARY_OPERATOR
    start: int
    end: int
    type: str  # as written; empty where the parse could not tell
    canonical: str
    converted: str
    parent: "Node | None" = field(repr=False)
    children: "list[Node]" = field(default_factory=list, repr=False)

    def walk(self) -> "Iterator[Node]":
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += reversed(node.children)
