"""Findings for code that depends on how NVIDIA's hardware schedules the threads of a warp.

Since Volta each thread makes progress by itself. A wavefront runs in lockstep, two warps at once.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from porter.lexer import Tokens, is_name
from porter.syntax.declarations import declaration_at
from porter.syntax.expressions import ASSIGNMENTS
from porter.unit import Unit

_LIBRARY = "Warp operations"
_FULL_MASK = re.compile(r"(?i)\)|0xf{8}u?|\w*(full|all|final)\w*")
_DECLARATOR_ENDS = frozenset({"[", "=", ",", ")", ";"})


class _Access(NamedTuple):
    at: int
    subscript: list[str]
    writes: bool
    statement_end: int


def flag_lockstep_hazards(unit: Unit) -> None:
    tokens, words = unit.tokens, unit.rules.language
    if tokens.distinct.isdisjoint(words["device_code_marks"]):
        return
    volatiles = [*_volatile_variables(unit)]
    for qualifier, name in volatiles:
        _flag_exchange(unit, qualifier, name)
    if volatiles or not tokens.distinct.isdisjoint(words["polling_calls"]):
        _flag_spins(unit, {tokens[name] for _, name in volatiles})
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
            loop = _loop_around(tokens, at)
            repeats = bool(loop) and barriers.isdisjoint(tokens.texts[loop.start : loop.stop])
            for write in written[-8:]:
                is_later = at > write.statement_end or (repeats and write.at in loop)
                if is_later and _is_neighbour(access.subscript, write.subscript, shared):
                    if _device_body(unit, at):
                        message = f"threads share {tokens[name]} with no barrier, trusting volatile"
                        unit.flag("warp-synchronous", at, message, library=_LIBRARY)
                    return


def _access(tokens: Tokens, at: int) -> _Access | None:
    closer = tokens.partner(at + 1) if tokens[at + 1] == "[" else None
    if closer is None or tokens[at - 1] in (".", "->"):
        return None
    writes = tokens[closer + 1] in ASSIGNMENTS
    return _Access(at, tokens.texts[at + 2 : closer], writes, _statement_end(tokens, at))


def _is_neighbour(read: list[str], write: list[str], shared: bool) -> bool:
    """Whether a read is of another thread's element. In global memory only `i + k` tells."""
    is_offset = read[: len(write) + 1] in ([*write, sign] for sign in "+-^")
    return is_offset or (shared and read != write)


def _flag_spins(unit: Unit, volatiles: set[str]) -> None:
    """Flag loops that do nothing but wait for memory to change."""
    tokens, words = unit.tokens, unit.rules.language
    polls = volatiles.union(words["polling_calls"])
    for at in unit.sites({"while"}):
        closer = tokens.partner(at + 1)
        if closer is None:
            continue
        condition = tokens.texts[at + 2 : closer]
        if polls.isdisjoint(condition) or "++" in condition or "--" in condition:
            continue
        opener = tokens.partner(at - 1) if tokens[at - 1] == "}" else None
        if opener is not None and tokens[opener - 1] == "do":
            body = tokens.texts[opener:at]
        else:
            body = tokens.texts[closer + 1 : _statement_end(tokens, closer + 1) + 1]
        if all(word in words["pauses"] for word in body if is_name(word)) and _device_body(
            unit, at
        ):
            message = "this loop waits for another thread, and hangs if that is in its wavefront"
            unit.flag("spin-wait", at, message, library=_LIBRARY)


def _flag_split_meeting(unit: Unit, at: int) -> None:
    """Flag an `if` that sends threads to two different calls at which they are meant to meet."""
    tokens, words = unit.tokens, unit.rules.language
    closer = tokens.partner(at + 1)
    middle = _statement_end(tokens, closer + 1) + 1 if closer else 0
    if not closer or tokens[middle] != "else":
        return
    sides = range(closer, middle), range(middle, _statement_end(tokens, middle + 1) + 1)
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
    by_thread, by_lane = set(unit.rules.language["thread_indices"]), set[str]()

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

    for at in range(_device_body(unit, condition.start) or condition.start, condition.start):
        if tokens[at] == "=" and is_name(tokens[at - 1]):
            thread, lane = depends(range(at + 1, _statement_end(tokens, at, ",")))
            for names, holds in ((by_thread, thread), (by_lane, lane)):
                (names.add if holds else names.discard)(tokens[at - 1])
    return depends(condition)[within_warp]


def _statement_end(tokens: Tokens, at: int, also: str = ";") -> int:
    """The `;` or `}` that ends the statement in which a token is."""
    while tokens[at] not in ("", ";", "}", also):
        closer = (tokens.partner(at) if tokens[at] in ("(", "[", "{") else None) or at
        if tokens[at] == "{":
            return closer
        at = closer + 1
    return at


def _loop_around(tokens: Tokens, at: int) -> range:
    """The innermost `for` or `while` statement that holds a token, or an empty range."""
    for start in range(at, max(at - 200, 0), -1):
        if tokens[start] in ("for", "while") and (end := _statement_end(tokens, start)) >= at:
            return range(start, end)
    return range(0)


def _device_body(unit: Unit, at: int) -> int | None:
    """The brace that opens the device function in which a token is."""
    tokens, marks = unit.tokens, unit.rules.language["device_code_marks"]
    opener: int | None = at
    while opener is not None and (opener := tokens.brackets.enclosing(opener)) is not None:
        head = opener - 1
        while tokens[opener] == "{" and tokens[head] not in ("", ";", "{", "}"):
            if tokens[head] in marks:
                return opener
            head -= 1
    return None
