"""Findings for loops that wait for another thread, which the target may not run meanwhile."""

from porter.model.findings import Severity
from porter.rewrite.unit import Unit
from porter.text.expressions import ASSIGNMENTS, arguments
from porter.text.lexer import Tokens, is_name
from porter.text.statements import function_body, statement_end

_KEYWORDS = frozenset({"if", "while", "for"})
_PROGRESS = ASSIGNMENTS - {"="} | {"++", "--"}


def flag_spins(unit: Unit, volatiles: set[str]) -> None:
    tokens, words = unit.tokens, unit.rules.language
    polls = {*words["lock_calls"], *words["counter_calls"]}
    if not volatiles and tokens.distinct.isdisjoint(polls):
        return
    for at in unit.sites({"while", "for"}):
        closer = tokens.partner(at + 1)
        if closer is None:
            continue
        loop = _extent(tokens, at, closer)
        calls = [index for index in loop if tokens[index] in polls]
        if calls:
            waits = len(calls) == 1 and _only_asks(unit, calls[0])
        else:
            waits = tokens[at] == "while" and not volatiles.isdisjoint(tokens.texts[at:closer])
            waits = waits and "=" not in tokens.texts[loop.start : loop.stop]
        if waits and _is_idle(unit, loop) and function_body(tokens, at, words["device_code_marks"]):
            _flag(unit, at, any(tokens[index] in words["warp_collectives"] for index in loop))


def _flag(unit: Unit, at: int, as_a_warp: bool) -> None:
    words = unit.rules.language
    is_certain = as_a_warp and "warp_spin_message" in words
    message = words["warp_spin_message" if is_certain else "spin_message"][-1]
    severity = Severity.BLOCKER if is_certain else None
    unit.flag("spin-wait", at, message, library="Warp operations", severity=severity)


def _extent(tokens: Tokens, keyword: int, closer: int) -> range:
    opener = tokens.partner(keyword - 1) if tokens[keyword - 1] == "}" else None
    if opener is not None and tokens[opener - 1] == "do":
        return range(opener, closer)
    return range(keyword, statement_end(tokens, closer + 1))


def _only_asks(unit: Unit, call: int) -> bool:
    """Whether an atomic tries a lock or reads a flag, rather than updating a value."""
    tokens = unit.tokens
    spans = arguments(tokens, call + 1) if tokens[call + 1] == "(" else None
    if not spans or len(spans) < 2 or tokens[call - 1] in (";", "{", "}", ")"):
        return False
    operand = tokens.texts[spans[1].first : spans[1].last + 1]
    if tokens[call] in unit.rules.language["counter_calls"]:
        return operand in (["0"], ["0u"], ["0U"])
    return all(word.isupper() or word in ("true", "false") for word in operand if is_name(word))


def _is_idle(unit: Unit, loop: range) -> bool:
    """Whether a loop counts nothing, stores nothing, and calls nothing that could do work."""
    tokens, words = unit.tokens, unit.rules.language
    harmless = _KEYWORDS.union(
        words["pauses"], words["warp_collectives"], words["lock_calls"], words["counter_calls"]
    )
    for at in loop:
        word, following = tokens[at], tokens[at + 1]
        has_arguments = is_name(word) and following == "(" and tokens[at + 2] != ")"
        stores = following == "=" and (word == "]" or tokens[at - 1] in ("*", "->"))
        if word in _PROGRESS or stores or (has_arguments and word not in harmless):
            return False
    return True
