"""Findings for loops that wait for another thread, which the target may not run meanwhile."""

from itertools import pairwise

from porter.frontend.facts import Fact
from porter.frontend.nodes import Kind, Node, Scope, Trait
from porter.model.findings import Severity
from porter.rewrite.unit import Unit
from porter.rules.language import Language


def flag_spins(unit: Unit) -> None:
    words, found = unit.rules.language, dict[int, list[Node]]()
    for loop in unit.model.of_kind(Kind.WHILE, Kind.DO, Kind.FOR):
        at = unit.written(loop) if loop.children and loop.is_on_device else None
        if at is not None and _waits(loop, words) and _is_idle(loop, words):
            if loop.kind is Kind.DO and (body := unit.tokens.partner(at + 1)):
                at = body + 1  # its `while`
            found.setdefault(at, []).append(loop)
    for at, loops in sorted(found.items()):
        as_a_warp = any(node.name in words.warp_collectives for node in loops[0].walk())
        message = (as_a_warp and words.warp_spin_message) or words.spin_message
        # It then waits for another block, or for the host, which is as safe as it was.
        is_alone = all(_is_for_one_thread(each, words) or _only_watches(each) for each in loops)
        severity = Severity.REVIEW if is_alone else None
        unit.flag("spin-wait", at, message, library="Warp operations", severity=severity)


def flag_parted_waits(unit: Unit) -> None:
    """The port's barrier object spins, and the branch that would arrive may not have run yet."""
    for mark in unit.model.marks(Fact.PARTED_WAIT):
        message = "threads that wait here may keep others of their wavefront from arriving"
        unit.flag_language("spin-wait", mark.at, message)


def _only_watches(loop: Node) -> bool:
    """Whether its kernel stores nothing, so that none of its own threads can end the wait."""
    kernel = loop.function
    if not (kernel and kernel.ref and kernel.ref.has(Trait.KERNEL)):
        return False
    return not any(node.is_update or node.kind in (Kind.CALL, Kind.ASM) for node in kernel.walk())


def _is_for_one_thread(loop: Node, words: Language) -> bool:
    """Whether it stands under `if (threadIdx.x == 0)`, with any constant."""
    pairs = pairwise([loop, *loop.ancestors()])
    tests = (up.children[0] for node, up in pairs if up.kind is Kind.IF and node is up.children[1])
    return any(_names_one_thread(test.bare, words) for test in tests)


def _names_one_thread(test: Node, words: Language) -> bool:
    parts = [each.bare for each in test.operands]
    if test.kind is not Kind.BINARY or test.op != "==":
        return test.op == "&&" and any(_names_one_thread(part, words) for part in parts)
    indices = (p for p in parts if p.kind is Kind.MEMBER and p.name == "x" and p.operands)
    is_index = any(part.operands[0].name in words.per_thread_indices for part in indices)
    return is_index and any(part.value is not None for part in parts)


def _waits(loop: Node, words: Language) -> bool:
    polls = words.lock_calls | words.counter_calls
    if calls := [node for node in loop.walk() if node.kind is Kind.CALL and node.name in polls]:
        return len(calls) == 1 and _only_asks(calls[0], words)
    condition = loop.children[-1 if loop.kind is Kind.DO else 0]
    is_watching = loop.kind is not Kind.FOR and any(n.type.is_volatile for n in condition.walk())
    return is_watching and not any(node.op == "=" or node.initialiser for node in loop.walk())


def _only_asks(call: Node, words: Language) -> bool:
    """Whether an atomic tries a lock or reads a flag, rather than updating a value."""
    is_unused = call.user is None or call.user.kind is Kind.BLOCK or _is_body(call)
    if is_unused or len(call.arguments) < 2:
        return False
    if call.name in words.counter_calls:
        return call.arguments[1].bare.value == 0
    names = (node for node in call.arguments[1].walk() if node.kind in (Kind.NAME, Kind.MEMBER))
    return all(name.value is not None for name in names)


def _is_body(node: Node) -> bool:
    parent = node.parent
    is_control = parent is not None and parent.kind in (Kind.IF, Kind.WHILE, Kind.FOR)
    return is_control and parent is not None and node is parent.children[-1]


def _is_idle(loop: Node, words: Language) -> bool:
    """Whether a loop counts nothing, stores nothing, and calls nothing that could do work."""
    harmless = words.pauses | words.warp_collectives | words.lock_calls | words.counter_calls
    for node in loop.walk():
        if node.kind is Kind.CALL and node.arguments and node.name not in harmless:
            return False
        if node.is_update and not (node.op == "=" and _is_local(node.operands[0].bare)):
            return False
    return True


def _is_local(target: Node) -> bool:
    while target.kind is Kind.MEMBER and target.operands and not target.operands[0].type.inner:
        target = target.operands[0].bare
    return target.kind is Kind.NAME and target.ref is not None and target.ref.scope is Scope.LOCAL
