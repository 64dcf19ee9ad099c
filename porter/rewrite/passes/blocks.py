"""Notes whether one block may read what another writes, within a kernel."""

import re

from porter.frontend.nodes import Kind, Node, Scope, Sort
from porter.rewrite.unit import Unit

_ASSEMBLY = ("asm", "__asm", "__asm__")


def note_meeting_blocks(unit: Unit) -> None:
    """They can do so safely only through a fence, an atomic, volatile memory or a wait."""
    tokens, words = unit.tokens, unit.rules.language
    texts = [*unit.survey.names, *(statement.source for statement in unit.ptx)]
    loops = unit.model.of_kind(Kind.WHILE, Kind.DO, Kind.FOR, Kind.GOTO)
    unit.notes.blocks_may_meet = (
        not tokens.distinct.isdisjoint(words.meeting_words)
        or any(tokens[at - 1] not in _ASSEMBLY for at in tokens.indices({"volatile"}))
        or re.search("|".join(words.meeting_patterns), " ".join(texts)) is not None
        or any(loop.is_on_device and _may_wait(loop) for loop in loops)
    )


def _may_wait(loop: Node) -> bool:
    header = loop.children[:-1]
    is_counted = loop.kind is Kind.FOR and any(each.is_update for each in header[-1:])
    is_once = loop.kind is Kind.DO and [each.value for each in loop.operands[-1:]] == [0]
    parts = header if is_counted else [] if is_once else [loop]
    return loop.kind is Kind.GOTO or any(_may_load(n) for part in parts for n in part.walk())


def _may_load(node: Node) -> bool:
    if node.kind is Kind.NAME and node.ref and node.ref.kind in (Kind.VARIABLE, Kind.PARAMETER):
        is_own = node.ref.scope is not Scope.LOCAL and node.ref.is_projects and node.value is None
        return is_own or node.ref.type.is_reference
    if node.kind is Kind.MEMBER:  # with no object, it is reached through `this`
        return all(each.type.sort is not Sort.RECORD for each in node.operands)
    is_indirect = node.kind is Kind.PREFIX and node.op == "*"
    return is_indirect or node.kind in (Kind.SUBSCRIPT, Kind.CALL, Kind.ASM)
