"""Removes the keywords that say where a function runs: SYCL finds that out by itself."""

from porter.frontend.nodes import Kind, Trait
from porter.model.edits import EditKind
from porter.rewrite.unit import LIBRARY, Change, Unit
from porter.text.lexer import is_name

_DROPPED = ("__global__", "__device__", "__host__", "__constant__", "__shared__", "__managed__")


def port_specifiers(unit: Unit) -> None:
    tokens = unit.tokens
    exported = _exported(unit)
    with_arguments = unit.rules.language.dropped_attributes
    dropped = {*_DROPPED, *with_arguments, *unit.rules.language.dropped_specifiers}
    respelled = unit.rules.language.respelled_specifiers
    for at in unit.sites({*dropped, *respelled} | {tokens[e] for e in exported}):
        word, directive = tokens[at], tokens.directive_at(at)
        if directive and (directive.name != "define" or at == directive.first + 2):
            continue
        if at in exported:
            text = unit.form(unit.rules.language.external_form, at) + f" {word}" * (
                word not in dropped
            )
            unit.replace(at, at, text, "function in another file", LIBRARY)
        elif word in respelled and respelled[word] not in tokens.texts[max(at - 3, 0) : at + 3]:
            is_attribute = not is_name(respelled[word]) and tokens[at - 1] in ("(", ",")
            if not is_attribute:
                unit.replace(at, at, respelled[word], word, LIBRARY, EditKind.RENAME)
        elif word in with_arguments and tokens.after(at) == "(":
            _remove(unit, at, tokens.partner(at + 1) or at)
        elif word in dropped or word in respelled:
            _remove(unit, at, at)


def _exported(unit: Unit) -> set[int]:
    """The first keyword of each device function that one unit defines for another."""
    tokens, places, spellings = unit.tokens, set(), unit.context.spellings
    words = spellings("__global__") | spellings("__device__")
    for function in unit.model.of_kind(Kind.FUNCTION):
        decl, first = function.ref, function.first
        if decl is None or decl.qualified not in unit.model.knowledge.exported or first < 0:
            continue
        is_in_class = function.body and function.parent and function.parent.kind is Kind.CLASS
        is_instantiation = decl.instance and tokens[first + 1] != "<"
        if not (is_instantiation or is_in_class or decl.has(Trait.INTERNAL)):
            keywords = (at for at in range(first, function.at) if tokens[at] in words)
            places.update([at for at in keywords if not tokens.directive_at(at)][:1])
    return places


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
