"""Reads of what another thread of the warp has just written, with no barrier between the two."""

from collections import defaultdict
from collections.abc import Container, Iterator
from itertools import pairwise
from typing import NamedTuple

from porter.frontend.analyses.addresses import Addresses
from porter.frontend.analyses.shared_pointers import Place, place_of, variable_of
from porter.frontend.analyses.strides import Strides
from porter.frontend.analyses.varying import is_private
from porter.frontend.constants import may_change
from porter.frontend.nodes import LOOPS, Decl, Key, Kind, Node, Sort, Trait
from porter.rules.language import Language

_WRITES_KEPT = 8
_ACCESSES = (Kind.NAME, Kind.MEMBER, Kind.SUBSCRIPT)
_OFFSETS = ("+", "-", "^")
_STEPS_IN_A_WARP = (1, 2, 4, 8, 16)

Pointers = Container[Place]  # that may point into shared memory


class Exchange(NamedTuple):
    read: Node
    array: Decl
    statement: Node  # that must not start until the write is done


class _Updated(NamedTuple):
    """A shared array, one of whose several elements a loop changes with no barrier."""

    loop: Node
    array: Decl
    elements: list[Node]


def exchanges_in(function: Node, words: Language, pointers: Pointers) -> Iterator[Exchange]:
    pointers = _followed(function, pointers)
    yield from _by_neighbours(function, words, pointers)
    yield from _by_strides(function, words, pointers)
    yield from _from_a_leader(function, words, pointers)
    if _uses_shared_memory(function) and not any(is_barrier(n, words) for n in function.walk()):
        yield from _by_other_layout(function, words)


def may_need_lockstep(function: Node, words: Language, pointers: Pointers) -> bool:
    """It has an exchange, or a loop with no barrier whose turns may pass values between threads."""
    if any(exchanges_in(function, words, pointers)):
        return True
    return any(_updated_in_loops(function, words, _followed(function, pointers)))


def _followed(function: Node, pointers: Pointers) -> Pointers:
    """What also runs on the host treats a pointer's memory as one thread's."""
    return pointers if function.is_only_on_device else ()


def _by_strides(function: Node, words: Language, pointers: Pointers) -> Iterator[Exchange]:
    """Trees, scans and butterflies: `for (d = 16; d; d /= 2) a[i] += a[i + d];`"""
    for loop, array, elements in _updated_in_loops(function, words, pointers):
        if any(map(Strides(loop).move, elements)):
            yield from (Exchange(each, array, _step_with(loop, each)) for each in elements)


def _updated_in_loops(function: Node, words: Language, pointers: Pointers) -> Iterator[_Updated]:
    for loop in (node for node in function.walk() if node.kind in LOOPS and node.children):
        elements: defaultdict[Decl, list[Node]] = defaultdict(list)
        for element in filter(_is_element, loop.loop_body.walk()):
            if (array := variable_of(element)) and _is_shared(array, pointers):
                elements[array].append(element)
        for array, each in elements.items():
            is_open = any(may_change(one) and not _waits_with(one, loop, words) for one in each)
            if is_open and any(_shape(one) != _shape(each[0]) for one in each):
                yield _Updated(loop, array, each)


def _waits_with(write: Node, code: Node, words: Language) -> bool:
    """Whether a thread that makes the write meets a barrier too. `if (d > 32) sync();` may not."""
    pending = [code]
    while pending:
        node = pending.pop()
        if is_barrier(node, words):
            return True
        is_optional = node.kind is Kind.IF and len(node.children) == 2
        pending += node.children[: 1 if is_optional and node not in write.ancestors() else None]
    return False


def _is_shared(variable: Decl, pointers: Pointers) -> bool:
    return variable.has(Trait.SHARED) or place_of(variable) in pointers


def _uses_shared_memory(function: Node) -> bool:
    return any(node.ref and node.ref.has(Trait.SHARED) for node in function.walk())


def _by_other_layout(function: Node, words: Language) -> Iterator[Exchange]:
    """Threads write an array by one function of their index, and read it by another."""
    addresses, written = Addresses(function, words), dict[Key, tuple[Node, object]]()
    for node in function.walk():
        if node.kind is Kind.ASM or (
            node.kind is Kind.CALL and not (node.ref and node.ref.is_cudas)
        ):
            written.clear()  # it may hold a barrier
        elif node.kind is Kind.SUBSCRIPT and (address := addresses.of(node)):
            array, user = address.array, node.user
            if user and user.is_update and user.operands[0].bare is node:
                written.update({array.key: (node, address.terms)} if address.terms else {})
            elif array.key in written and not (user and user.op == "&" and len(user.operands) == 1):
                write, terms = written[array.key]
                if terms != address.terms and write.user not in set(node.ancestors()):
                    yield Exchange(node, array, _statement_after(write, node))


def _from_a_leader(function: Node, words: Language, pointers: Pointers) -> Iterator[Exchange]:
    """`if (lane == 0) next = atomicAdd(...); mine = next + lane;`"""
    written = dict[Key, tuple[Node, Node]]()
    for node in function.walk():
        is_opaque = node.kind is Kind.CALL and not (node.ref and node.ref.is_cudas)
        if is_barrier(node, words) or is_opaque or node.kind is Kind.ASM:
            written.clear()
        elif _is_whole_access(node) and (variable := may_be_exchanged(node, pointers)):
            user, guard = node.user, _leaders_branch(node)
            if user and user.is_update and user.operands[0].bare is node:
                written.update({variable.key: (node, guard)} if guard else {})
            elif variable.key in written and not guard and not (user and user.op == "&"):
                write, branch = written[variable.key]
                if branch not in node.ancestors() and _shape(write) == _shape(node):
                    del written[variable.key]
                    yield Exchange(node, variable, _statement_after(write, node))


def _is_element(node: Node) -> bool:
    return node.kind is Kind.SUBSCRIPT and node.type.sort is not Sort.ARRAY


def _is_whole_access(node: Node) -> bool:
    is_access = node.kind in _ACCESSES or (node.kind is Kind.PREFIX and node.op == "*")
    is_part = node.user is not None and node.user.kind is Kind.MEMBER
    return is_access and node.type.sort is not Sort.ARRAY and not is_part


def _leaders_branch(node: Node) -> Node | None:
    """The `if` around it that tests for one value, as that of a lane."""
    for inner, outer in pairwise([node, *node.ancestors()]):
        is_first_side = outer.kind is Kind.IF and inner is outer.children[1]
        if is_first_side and any(each.op in ("==", "!") for each in outer.children[0].walk()):
            return outer
    return None


def _by_neighbours(function: Node, words: Language, pointers: Pointers) -> Iterator[Exchange]:
    written: defaultdict[Key, list[Node]] = defaultdict(list)
    fenced: set[Node] = set()  # a fence orders one thread's accesses, so it shows an exchange too
    for node in function.walk():
        if is_barrier(node, words):
            written.clear()
        elif node.kind is Kind.CALL and node.name in words.fences:
            fenced.update(write for each in written.values() for write in each[-_WRITES_KEPT:])
        elif _is_element(node) and (array := may_be_exchanged(node, pointers)):
            user = node.user
            if user and user.is_update and user.operands[0].bare is node:
                written[array.key].append(node)
                continue
            writes = [w for w in written[array.key][-_WRITES_KEPT:] if _is_read(array, node, w)]
            earlier = [write for write in writes if write.user not in set(node.ancestors())]
            if writes and is_volatile(node) and (step := _step_of_loop(node, array, words)):
                yield Exchange(node, array, step)
            elif earlier and (
                is_volatile(node)
                or earlier[-1] in fenced
                or _is_written_out_step(node, earlier[-1])
            ):
                yield Exchange(node, array, _statement_after(earlier[-1], node))


def may_be_exchanged(access: Node, pointers: Pointers) -> Decl | None:
    """The variable through which it reaches memory, if that is volatile or shared."""
    variable, is_itself = variable_of(access), access.kind is Kind.NAME
    if variable is None or _is_shared(variable, () if is_itself else pointers):
        return variable
    is_own = is_itself and is_private(variable) and not variable.type.is_reference
    return variable if is_volatile(access) and not is_own else None


def is_volatile(access: Node) -> bool:
    holder = access.operands[0].type if access.operands else access.type
    return access.type.is_volatile or (holder.inner or holder).is_volatile or holder.is_volatile


def _is_read(array: Decl, read: Node, write: Node) -> bool:
    """Unless the array is volatile and shared, only `i + k` tells that it is another's element."""
    index, own = read.operands[-1].bare, _shape(write.operands[-1])
    if array.has(Trait.SHARED) and is_volatile(read) and _shape(index) != own:
        return True
    while index.kind is Kind.BINARY and index.op in _OFFSETS:
        if _shape(index := index.operands[0].bare) == own:
            return True
    return False


def _step_of_loop(read: Node, array: Decl, words: Language) -> Node | None:
    """The statement with the read, in a loop without a barrier that also writes the array."""
    loop = next((node for node in read.ancestors() if node.kind in LOOPS), None)
    if not loop or loop.loop_body not in read.ancestors():
        return None
    elements = (node for node in loop.loop_body.walk() if _is_element(node) and may_change(node))
    writes = (element for element in elements if variable_of(element) == array)
    is_open = any(not _waits_with(write, loop, words) for write in writes)
    return _step_with(loop, read) if is_open else None


def _step_with(loop: Node, access: Node) -> Node:
    body = loop.loop_body
    return _child_with(body, access) if body.kind is Kind.BLOCK else body


def _is_written_out_step(read: Node, write: Node) -> bool:
    """`a[i] += a[i + 8]; a[i] += a[i + 4];`"""
    distance = read.operands[-1].bare.operands[-1].bare.value
    before = (node for node in (write.user or write).walk() if node.kind is Kind.SUBSCRIPT)
    parts = (part for each in before for part in each.operands[-1].bare.operands[1:])
    return distance in _STEPS_IN_A_WARP and any(
        part.bare.value in (distance * 2, distance / 2) for part in parts if distance
    )


def _statement_after(write: Node, read: Node) -> Node:
    around = set(write.ancestors())
    block = next((n for n in read.ancestors() if n.kind is Kind.BLOCK and n in around), None)
    return _child_with(block, read) if block else read


def _child_with(holder: Node, node: Node) -> Node:
    return next(each for each in (node, *node.ancestors()) if each.parent is holder)


def _shape(node: Node) -> list[object]:
    return [(n.kind, n.op, n.name, n.value) for n in node.walk() if n.kind is not Kind.PAREN]


def is_barrier(node: Node, words: Language) -> bool:
    lists = (words.block_barriers, words.warp_collectives, words.group_barriers)
    return node.kind is Kind.CALL and any(node.name in each for each in lists)
