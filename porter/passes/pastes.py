"""Ports the names that exist only after token pasting, by expanding the macros that make them.

Where one new prefix in the macro's body ports every name that it makes, the linking stage edits
the prefix. Otherwise the macro stays as it is and each name gets a `#define`.
"""

from collections import defaultdict
from itertools import pairwise

from porter.passes.names import flag_unknown
from porter.syntax.macros import Expander, TooLarge, Word
from porter.unit import Paste, Unit


def port_pastes(unit: Unit) -> None:
    tokens = unit.tokens
    for at in tokens.indices({"##"}):
        unit.claimed.update((at - 1, at + 1) if tokens[at - 1] != "," else ())
        if _is_cuda_prefix(unit, at - 1):
            unit.prefixes.append(at - 1)
    done = -1
    for at in unit.sites(_pasting_macros(unit)):
        if at > done and not tokens.directive_at(at):
            done = (tokens.partner(at + 1) if tokens[at + 1] == "(" else None) or at
            _port_use(unit, at, done)


def _is_cuda_prefix(unit: Unit, at: int) -> bool:
    word = unit.tokens[at]
    if unit.tokens[at - 1] == "##" or unit.is_macro_parameter(at) or unit.branches.at(at).dead:
        return False
    return any(unit.rules.reserver(word + ending) for ending in ("Name", "NAME"))


def _pasting_macros(unit: Unit) -> set[str]:
    macros = unit.context.macros
    pasting = [name for name, macro in macros.items() if "##" in macro.body]
    users = defaultdict(list)
    for name, macro in macros.items() if pasting else ():
        for word in macros.keys() & macro.body:
            users[word].append(name)
    found = set(pasting)
    for name in pasting:
        pasting += [user for user in users[name] if user not in found]
        found.update(users[name])
    return found


def _port_use(unit: Unit, first: int, last: int) -> None:
    tokens, rules = unit.tokens, unit.rules
    expander = Expander(unit.context.macros.get)
    try:
        result = expander.expand([Word(tokens[at], unit.path, at) for at in range(first, last + 1)])
    except TooLarge:
        unit.flag("macro-too-large", first, f"{tokens[first]} expands too far to be followed")
        return
    members = {id(b) for a, b in pairwise(result) if a.text in (".", "->")}
    operands = {p.at for word in expander.pasted for p in word.parts if p.path == unit.path}
    operands &= set(range(first, last + 1))
    unit.claimed |= operands
    # An argument that is pasted must keep its spelling, even where it is also used whole.
    whole = [word for word in result if word.path == unit.path and word.at in operands]
    in_code = {id(word) for word in result} - members
    for word in [*expander.pasted, *whole]:
        head, name = (word.parts or (word,))[0], word.text
        is_cuda = id(word) in in_code and name not in unit.context.mapped
        rule = rules.name_rule(name) if is_cuda else None
        own = name in unit.context.index.own_names and name not in rules.names
        if is_cuda and not own and (effects := rules.effects_of(name)):
            if rule:
                unit.take_effect(rule.effects, first, name, ported=rule.to is not None)
            elif name in rules.calls:
                unit.flag(
                    "call-shape", first, f"{name} is not ported: its name is pasted", subject=name
                )
            else:
                flag_unknown(unit, first, name, effects)
        to = rule.to if rule and rule.to and not own else name
        rest = name[len(head.text) :]
        in_body = bool(word.parts) and not (head.path == unit.path and head.at in operands)
        prefix = to[: len(to) - len(rest)] if in_body and to.endswith(rest) else None
        library = rule.effects.library if rule else ""
        unit.pastes.append(Paste(head.path, head.at, prefix, name, to, library))
