"""Keeps the project's macros and their parameters from changing the words that porter writes."""

import re
from collections import Counter

from porter.project.index import Index
from porter.rewrite.unit import Unit
from porter.text.lexer import Directive, Tokens
from porter.text.macros import read_macro

_SCOPED = re.compile(r"(?:\b(\w+))?(?:::|\.)(\w+)(\(?)")


def capturing_macros(index: Index) -> frozenset[str]:
    """Those named like a part of what the rules write for this project, such as `porter::queue`."""
    rules = index.rules
    used = {name for survey in index.surveys.values() for name in survey.names}
    written = [rules.names[name].to or "" for name in used & rules.names.keys()]
    written += [rule.to or "" for name in used & rules.calls.keys() for rule in rules.calls[name]]
    found = _SCOPED.findall(" ".join([*written, *(form.text for form in rules.forms)]))
    plain = {word for scope, name, _ in found for word in (scope, name)} - used
    called = {name for _, name, bracket in found if bracket} - used
    # Where such a one is not defined, its uses mean something else of that name.
    sometimes = {name for survey in index.surveys.values() for name in survey.conditional_macros}
    return frozenset(
        macro.name
        for survey in index.surveys.values()
        for macro in survey.macros
        if macro.name in (plain if macro.parameters is None else called)
        if macro.name not in macro.body and macro.name not in sometimes
    )


def capturing_parameters(unit: Unit) -> set[tuple[Directive, str]]:
    """Those that the edits have written into their macro's body once more."""
    found, tokens = set(), unit.tokens
    for directive in tokens.directives if unit.edits else ():
        macro = read_macro(tokens, directive, "")
        if macro and (suspects := unit.rules.emitted_words.intersection(macro.parameters or ())):
            now = Counter(Tokens(unit.ported(macro.first, directive.stop - 1)).texts)
            found |= {(directive, name) for name in suspects if now[name] > macro.body.count(name)}
    return found


def rename_parameters(unit: Unit, parameters: set[tuple[Directive, str]]) -> None:
    """Before any pass has run."""
    tokens = unit.tokens
    names = {name: unit.unused_name(f"{name}_") for _, name in parameters}
    for directive, name in sorted(parameters):
        for at in range(directive.first + 3, directive.stop):
            if tokens[at] == name:
                unit.replace(at, at, names[name], "a parameter that porter's text holds", "Project")
                tokens.texts[at] = names[name]
