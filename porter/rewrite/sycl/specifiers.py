"""Removes the keywords that say where a function runs: SYCL finds that out by itself."""

from itertools import pairwise

from porter.model.edits import EditKind
from porter.rewrite.sycl.code import LIBRARY, Code, code_of
from porter.rewrite.sycl.outline import Function
from porter.rewrite.unit import Change, Unit
from porter.text.lexer import is_name

_DROPPED = ("__global__", "__device__", "__host__", "__constant__", "__shared__", "__managed__")


def port_specifiers(unit: Unit) -> None:
    code, tokens = code_of(unit), unit.tokens
    exported = _exported(code)
    with_arguments = unit.rules.language["dropped_attributes"]
    dropped = {*_DROPPED, *with_arguments, *unit.rules.language["dropped_specifiers"]}
    respelled = dict(map(str.split, unit.rules.language["respelled_specifiers"]))
    for at in unit.sites({*dropped, *respelled} | {tokens[e] for e in exported}):
        word, directive = tokens[at], tokens.directive_at(at)
        if directive and (directive.name != "define" or at == directive.first + 2):
            continue
        if at in exported:
            text = code.form("external_form", at) + f" {word}" * (word not in dropped)
            unit.replace(at, at, text, "function in another file", LIBRARY)
        elif word in respelled and respelled[word] not in tokens.texts[max(at - 3, 0) : at + 3]:
            is_attribute = not is_name(respelled[word]) and tokens[at - 1] in ("(", ",")
            if not is_attribute:
                unit.replace(at, at, respelled[word], word, LIBRARY, EditKind.RENAME)
        elif word in with_arguments and tokens.after(at) == "(":
            _remove(unit, at, tokens.partner(at + 1) or at)
        elif word in dropped or word in respelled:
            _remove(unit, at, at)


def _exported(code: Code) -> set[int]:
    """The first keyword of each device function that one unit defines for another."""
    places = set()
    for function in code.functions:
        if code.paths.isdisjoint(code.program.external_functions.get(function.name, ())):
            continue
        is_instantiation = function.head[0] == "template" and code.tokens[function.first + 1] != "<"
        is_static = not function.owner and not code.spellings("static").isdisjoint(function.head)
        is_in_class = function.body and function.owner and function.owner not in _scope(function)
        if not (is_instantiation or is_static or is_in_class):
            head = range(function.first, function.parameters)
            keywords = (at for at in head if code.tokens[at] in code.device_words)
            places.update([at for at in keywords if not code.tokens.directive_at(at)][:1])
    return places


def _scope(function: Function) -> list[str]:
    """The words that stand before a `::` in its head."""
    return [word for word, after in pairwise(function.head) if after == "::"]


def _remove(unit: Unit, first: int, last: int) -> None:
    """With the spaces after it, and with its line if it has one to itself."""
    tokens, text = unit.tokens, unit.text
    start, end = tokens.starts[first], tokens.ends[last]
    unit.edits.discard(start + 1, end)
    while text[end : end + 1] in (" ", "\t"):
        end += 1
    if text[end : end + 1] in ("\r", "\n") and not tokens.directive_at(first):
        line = start
        while line and text[line - 1] in " \t":
            line -= 1
        earlier = unit.rendered(
            max(text.rfind("\n", 0, start), text.rfind("\r", 0, start)) + 1, start
        )
        if not earlier.strip():
            end += 2 if text[end : end + 2] == "\r\n" else 1
            start = start if unit.edits.overlaps(line, start) else line
    unit.edit(first, [Change(start, end, "")], tokens[first], LIBRARY, EditKind.RENAME)
