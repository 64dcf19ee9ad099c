"""Findings for code that depends on how NVIDIA's hardware schedules the threads of a warp.

Since Volta each thread makes progress by itself. A wavefront or a sub-group runs in lockstep.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from porter.rewrite.passes.spins import flag_spins
from porter.rewrite.unit import Unit
from porter.text.declarations import declaration_at
from porter.text.expressions import ASSIGNMENTS
from porter.text.lexer import Tokens, is_name
from porter.text.statements import function_body, loop_around, statement_end

_LIBRARY = "Warp operations"
_FULL_MASK = re.compile(r"(?i)\)|0xf{8}u?|\w*(full|all|final)\w*")
_DECLARATOR_ENDS = frozenset({"[", "=", ",", ")", ";"})


class _Access(NamedTuple):
    at: int
    subscript: list[str]
    writes: bool
    end: int  # of its statement


def flag_lockstep_hazards(unit: Unit) -> None:
    tokens, words = unit.tokens, unit.rules.language
    if tokens.distinct.isdisjoint(words["device_code_marks"]):
        return
    volatiles = [*_volatile_variables(unit)]
    for qualifier, name in volatiles:
        _flag_exchange(unit, qualifier, name)
    flag_spins(unit, {tokens[name] for _, name in volatiles})
    if not tokens.distinct.isdisjoint(words["block_barriers"] + words["warp_collectives"]):
        for at in unit.sites({"if"}):
            _flag_split_meeting(unit, at)


def _volatile_variables(unit: Unit) -> Iterator[tuple[int, int]]:
    """The token `volatile` and the name of each variable that is declared with it."""
    tokens = unit.tokens
    for qualifier in unit.sites({"volatile"}):
        at = qualifier + 1
        while is_name(tokens[at]) or tokens[at] in ("*", "&", "::"):
            at += 1
        if tokens[at] in _DECLARATOR_ENDS and at > qualifier + 1 and is_name(tokens[at - 1]):
            yield qualifier, at - 1


def _flag_exchange(unit: Unit, qualifier: int, name: int) -> None:
    """Flag a volatile array in which a thread reads what its neighbour wrote, with no barrier."""
    tokens, words = unit.tokens, unit.rules.language
    barriers = {*words["block_barriers"], *words["warp_collectives"], *words["group_barriers"]}
    shared = not set(words["shared_qualifiers"]).isdisjoint(tokens.texts[qualifier - 2 : name])
    written: list[_Access] = []
    for at in range(name + 1, min(declaration_at(tokens, name).last, len(tokens))):
        if tokens[at] in barriers:
            written.clear()
        elif tokens[at] == tokens[name] and (access := _access(tokens, at)):
            if access.writes:
                written.append(access)
                continue
            loop = loop_around(tokens, at)
            repeats = bool(loop) and barriers.isdisjoint(tokens.texts[loop.start : loop.stop])
            for write in written[-8:]:
                is_later = at > write.end or (repeats and write.at in loop)
                if is_later and _is_neighbour(access.subscript, write.subscript, shared):
                    if function_body(tokens, at, words["device_code_marks"]):
                        message = f"threads share {tokens[name]} with no barrier, trusting volatile"
                        unit.flag("warp-synchronous", at, message, library=_LIBRARY)
                    return


def _access(tokens: Tokens, at: int) -> _Access | None:
    closer = tokens.partner(at + 1) if tokens[at + 1] == "[" else None
    if closer is None or tokens[at - 1] in (".", "->"):
        return None
    writes = tokens[closer + 1] in ASSIGNMENTS
    return _Access(at, tokens.texts[at + 2 : closer], writes, statement_end(tokens, at))


def _is_neighbour(read: list[str], write: list[str], shared: bool) -> bool:
    """Whether a read is of another thread's element. In global memory only `i + k` tells."""
    is_offset = read[: len(write) + 1] in ([*write, sign] for sign in "+-^")
    return is_offset or (shared and read != write)


def _flag_split_meeting(unit: Unit, at: int) -> None:
    """Flag an `if` that sends threads to two different calls at which they are meant to meet."""
    tokens, words = unit.tokens, unit.rules.language
    closer = tokens.partner(at + 1)
    middle = statement_end(tokens, closer + 1) + 1 if closer else 0
    if not closer or tokens[middle] != "else":
        return
    sides = range(closer, middle), range(middle, statement_end(tokens, middle + 1) + 1)
    for key, within_warp in (("block_barriers", False), ("warp_collectives", True)):
        calls = [
            {
                tokens[call]
                for call in side
                if tokens[call] in words[key]
                and (not within_warp or _FULL_MASK.fullmatch(tokens[call + 2]))
            }
            for side in sides
        ]
        if (both := calls[0] & calls[1]) and _varies(unit, range(at + 2, closer), within_warp):
            message = f"threads that branch apart here each call {min(both)} to meet the others"
            unit.flag("divergent-meeting", at, message, subject=min(both), library=_LIBRARY)
            return


def _varies(unit: Unit, condition: range, within_warp: bool) -> bool:
    """Whether a condition plainly differs within a block, or within a warp."""
    tokens = unit.tokens
    by_thread, by_lane = set(unit.rules.language["per_thread_indices"]), set[str]()

    def depends(span: range) -> tuple[bool, bool]:
        # What is loaded or returned may well be uniform, so indices and arguments do not count.
        thread = lane = False
        at = span.start
        while at < span.stop:
            thread |= tokens[at] in by_thread
            lane |= tokens[at] in by_lane or (thread and tokens[at] in ("%", "&"))
            if tokens[at] in ("/", ">>"):
                return not by_thread.isdisjoint(tokens.texts[span.start : span.stop]), lane
            is_lookup = tokens[at] == "[" or (tokens[at] == "(" and is_name(tokens[at - 1]))
            at = (tokens.partner(at) or at if is_lookup else at) + 1
        return thread, lane

    body = function_body(tokens, condition.start, unit.rules.language["device_code_marks"])
    for at in range(body or condition.start, condition.start):
        if tokens[at] == "=" and is_name(tokens[at - 1]):
            thread, lane = depends(range(at + 1, statement_end(tokens, at, ",")))
            for names, holds in ((by_thread, thread), (by_lane, lane)):
                (names.add if holds else names.discard)(tokens[at - 1])
    return depends(condition)[within_warp]
