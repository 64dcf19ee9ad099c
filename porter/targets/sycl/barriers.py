"""Flags the barriers that CUDA code can count on and SYCL code cannot.

CUDA's barrier does not wait for threads that have ended, and SYCL's does.
"""

from collections.abc import Iterator

from porter.lexer import Tokens, is_name
from porter.syntax.expressions import Span
from porter.targets.sycl.code import Code, code_of
from porter.targets.sycl.outline import Function
from porter.unit import Unit

_CONTROLS = ("if", "for", "while")


def flag_barriers(unit: Unit) -> None:
    code, language = code_of(unit), unit.rules.language
    functions = [f for f in code.functions if f.body is not None and code.on_device(f)]
    if not functions:
        return
    waiting = _leading_to(code, {*language["barriers"], *language["block_collectives"]})
    # What a function with a barrier returns may be the same for all, as after a reduction.
    sources = _leading_to(code, set(language["varying_words"])) - waiting
    for function in functions:
        for at in _group_barriers(code, function, language["grid_groups"]):
            code.flag("sycl-grid-barrier", at, "this barrier is for the whole grid")
        if barriers := _barriers_in(code, function, waiting):
            _flag_divergence(code, function, barriers, _varying_conditions(code, function, sources))


def _leading_to(code: Code, words: set[str]) -> set[str]:
    """The words, with the device functions and macros in sight that lead to one."""
    macros = (macro for survey in code.unit.context.surveys for macro in survey.macros)
    meanings = [(macro.name, frozenset(macro.body)) for macro in macros]
    meanings += [
        (f.name, f.words)
        for f in code.visible_functions
        if f.name != "operator" and code.on_device(f)
    ]
    found, size = set(words), 0
    while size != len(found):
        size = len(found)
        found.update([name for name, body in meanings if not found.isdisjoint(body)])
    return found


def _barriers_in(code: Code, function: Function, waiting: set[str]) -> list[int]:
    tokens, language = code.tokens, code.unit.rules.language
    blocks = _group_barriers(code, function, language["block_groups"])
    if waiting.isdisjoint(function.words):
        return blocks
    body = range(function.body or 0, function.last)
    macros = code.unit.context.macros
    used = (at for at in body if tokens[at] in waiting and not tokens.directive_at(at))
    return sorted([*blocks, *(a for a in used if tokens[a + 1] in "(<" or tokens[a] in macros)])


def _group_barriers(code: Code, function: Function, kinds: list[str]) -> list[int]:
    """Where a function waits for a group. `kinds` are the group's type and what makes one."""
    tokens, waits = code.tokens, code.unit.rules.language["group_waits"]
    if function.words.isdisjoint(kinds) or function.words.isdisjoint(waits):
        return []
    groups, found = set(kinds), []
    for at in range(function.parameters, function.last):
        if tokens[at] in kinds:
            start = at - 2 * (tokens[at - 1] == "::")
            if tokens[start - 1] == "=" and tokens[at + 3] == ";":
                groups.add(tokens[start - 2])
            elif is_name(name := tokens[at + 1 + (tokens[at + 1] == "&")]):
                groups.add(name)
        elif tokens[at] in waits and tokens[at + 1] == "(":
            owner = tokens[at - (4 if tokens[at - 2] == ")" else 2)]
            passed = tokens.texts[at : tokens.partner(at + 1) or at]
            if not groups.isdisjoint([owner] if tokens[at - 1] == "." else passed):
                found.append(at)
    return found


def _flag_divergence(
    code: Code, function: Function, barriers: list[int], varying: set[int]
) -> None:
    """Once for a function."""
    tokens = code.tokens
    controls = list(_controls(tokens, function))
    divergent = [body for keyword, body in controls if tokens.partner(keyword + 1) in varying]
    loops = [body for keyword, body in controls if tokens[keyword] != "if"]
    for at in range(function.body or 0, function.last):
        if tokens[at] != "return" or not any(first <= at <= last for first, last in divergent):
            continue
        since = min((first for first, last in loops if first <= at <= last), default=at)
        if barriers[-1] > since and not code.inner_functions(at):
            message = "some threads may return here, before a barrier that the others reach"
            code.flag("sycl-early-return", at, message)
            return
    around = [(body, at) for at in barriers for body in divergent if body.first <= at <= body.last]
    if skipped := [at for body, at in around if body not in loops]:
        code.flag("sycl-early-return", skipped[0], "some threads may skip this barrier")
    elif around:
        message = "some threads may reach this barrier more often than others"
        code.flag("sycl-divergent-barrier", around[0][1], message)


def _controls(tokens: Tokens, function: Function) -> Iterator[tuple[int, Span]]:
    """Each `if` and loop, with the tokens that it governs."""
    for at in range(function.body or 0, function.last):
        is_control = tokens[at] in _CONTROLS and not tokens.directive_at(at)
        if is_control and tokens[at + 1] == "(" and (closer := tokens.partner(at + 1)):
            yield at, Span(closer + 1, _end_of_statement(tokens, at, function.last))


def _end_of_statement(tokens: Tokens, at: int, limit: int) -> int:
    while at < limit:
        open_ifs = 0
        while tokens[at] in _CONTROLS and tokens[at + 1] == "(":
            open_ifs += tokens[at] == "if"
            at = (tokens.partner(at + 1) or at) + 1
        while at < limit and tokens[at] not in (";", "{"):
            at += 1
        at = max(tokens.partner(at) or at, at) if tokens[at] == "{" else at
        if not open_ifs or tokens[at + 1] != "else":
            return at
        at += 2
    return limit


def _varying_conditions(code: Code, function: Function, sources: set[str]) -> set[int]:
    """The closing bracket of each condition that may differ between the threads of a block."""
    tokens, local = code.tokens, code.spellings("__shared__")
    varying, found = set(sources), set()
    for at in range(function.body or 0, function.last):
        if tokens[at] == ")" and (opener := tokens.partner(at)) and tokens[opener - 1] in _CONTROLS:
            if _is_varying(code, Span(opener, at), varying):
                found.add(at)
        elif tokens[at] in ("=", "+=") and is_name(tokens[at - 1]):
            end = at
            while tokens[end] not in (";", ",", ")", "}", ""):
                end = max(tokens.partner(end) or end, end) + 1
            if _is_varying(code, Span(at, end), varying):
                declared = code.local_declaration(at - 1) or at
                if local.isdisjoint(tokens.texts[code.statement_start(declared) : declared]):
                    varying.add(tokens[at - 1])
            elif tokens[at] == "=" and tokens[code.statement_start(at) - 2] == "for":
                varying.discard(tokens[at - 1])  # another loop uses the name again
    return found


def _is_varying(code: Code, span: Span, varying: set[str]) -> bool:
    words = code.tokens.texts[span.first : span.last]
    votes = code.unit.rules.language["barriers"]
    return not varying.isdisjoint(words) and set(words).isdisjoint(votes)
