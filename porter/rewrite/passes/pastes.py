"""Ports the names that exist only after token pasting, by expanding the macros that make them.

Where one new prefix in the macro's body ports every name that it makes, the linking stage edits
the prefix. Otherwise the macro stays as it is and each name gets a `#define`. A name that is joined
with `::`, as in `cub::PARAMETER`, has no such remedy: it is flagged if it would have to change.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

from porter.rewrite.passes.names import flag_unknown
from porter.rewrite.unit import Paste, Unit
from porter.text.macros import Expander, Macro, TooLarge, Word


def port_pastes(unit: Unit) -> None:
    tokens = unit.tokens
    for at in tokens.indices({"##"}):
        unit.claimed.update((at - 1, at + 1) if tokens[at - 1] != "," else ())
        if _is_cuda_prefix(unit, at - 1):
            unit.prefixes.append(at - 1)
    for first, last in _uses(unit, lambda macro: "##" in macro.body):
        _port_use(unit, first, last)
    for first, last in _uses(unit, _joins_names):
        _check_joined_names(unit, first, last)


def _is_cuda_prefix(unit: Unit, at: int) -> bool:
    word = unit.tokens[at]
    if unit.tokens[at - 1] == "##" or unit.is_macro_parameter(at) or unit.branches.at(at).dead:
        return False
    return any(unit.rules.reserver(word + ending) for ending in ("Name", "NAME"))


def _joins_names(macro: Macro) -> bool:
    if not macro.parameters or "::" not in macro.body:
        return False
    return any(
        word in macro.parameters for pair in pairwise(macro.body) if "::" in pair for word in pair
    )


def _uses(unit: Unit, is_wanted: Callable[[Macro], bool]) -> Iterator[tuple[int, int]]:
    """The first and last token of each outermost use of such a macro."""
    tokens, done = unit.tokens, -1
    for at in unit.sites(_with_users(unit, is_wanted)):
        if at > done and not tokens.directive_at(at):
            at = _applier(unit, at)
            done = (tokens.partner(at + 1) if tokens[at + 1] == "(" else None) or at
            yield at, done


def _applier(unit: Unit, at: int) -> int:
    """A macro whose bare name is passed to another gets its arguments there."""
    tokens, macros = unit.tokens, unit.context.macros
    is_bare = macros[tokens[at]].parameters is not None and tokens[at + 1] != "("
    opener = tokens.brackets.enclosing(at) if is_bare else None
    return opener - 1 if opener and tokens[opener - 1] in macros else at


def _with_users(unit: Unit, is_wanted: Callable[[Macro], bool]) -> set[str]:
    """Of the macros that the file's words lead to, the wanted ones and those that use them."""
    macros = unit.context.macros
    reached = list(macros.keys() & unit.tokens.distinct)
    users: dict[str, list[str]] = {name: [] for name in reached}
    for name in reached:
        for word in macros.keys() & macros[name].body:
            if word not in users:
                reached.append(word)
            users.setdefault(word, []).append(name)
    wanted = [name for name in reached if is_wanted(macros[name])]
    found = set(wanted)
    for name in wanted:
        wanted += [user for user in users[name] if user not in found]
        found.update(users[name])
    return found


def _expand(unit: Unit, expander: Expander, first: int, last: int) -> list[Word]:
    tokens = unit.tokens
    return expander.expand([Word(tokens[at], unit.path, at) for at in range(first, last + 1)])


def _check_joined_names(unit: Unit, first: int, last: int) -> None:
    rules = unit.rules
    try:
        words = _expand(unit, Expander(unit.context.macros.get), first, last)
    except TooLarge:
        return
    for start, root in enumerate(words):
        name = unit.model.around.aliases.get(root.text, root.text)
        if name not in rules.namespace_roots or name in unit.model.around.declared:
            continue
        at, is_joined = start, False
        while at + 2 < len(words) and words[at + 1].text == "::":
            is_joined |= (
                words[at + 2].path != root.path or words[at + 2].at != root.at + at + 2 - start
            )
            at += 2
            name += f"::{words[at].text}"
            if is_joined:
                _check_joined_name(
                    unit, first, name, is_root_seen=words[start + 1].at == root.at + 1
                )


def _check_joined_name(unit: Unit, at: int, name: str, is_root_seen: bool) -> None:
    rules, (root, *_, last) = unit.rules, name.split("::")
    rule = rules.name_rule(name)
    is_renamed = rule is not None and rule.to not in (None, last, name)
    root_rule = (
        None if is_root_seen or root not in unit.tokens.distinct else rules.namespaces.get(root)
    )
    if is_renamed or name in rules.calls or (root_rule and root_rule.to != root):
        message = f"{name} is not ported: a macro puts its name together"
        unit.flag("joined-name", at, message, subject=name)
    elif rule:
        unit.take_effect(rule.effects, at, name, ported=rule.to is not None)


def _port_use(unit: Unit, first: int, last: int) -> None:
    tokens, rules = unit.tokens, unit.rules
    expander = Expander(unit.context.macros.get)
    try:
        result = _expand(unit, expander, first, last)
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
        own = name in unit.names.own and name not in rules.names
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
