"""Flags the uses of CUDA's libraries whose names are ported and whose form is not."""

import re

from porter.rewrite.passes.qualified import qualified_names
from porter.rewrite.unit import Unit
from porter.text.expressions import arguments

FINDING = "sycl-library-form"


def flag_library_forms(unit: Unit) -> None:
    tokens, language = unit.tokens, unit.rules.language
    if not any(header.startswith(language.library_folders) for header in unit.context.headers):
        return
    for at, site in qualified_names(unit).items():
        rule = unit.rules.names.get(site.name)
        spans = arguments(tokens, at + 1) if tokens.after(at) == "(" else None
        if not rule or not rule.to or not spans:
            continue
        is_algorithm = rule.effects.why and set(rule.effects.include) & {*language.host_headers}
        types = " ".join(each.canonical for each in unit.model.types(spans[0]))
        first = re.findall(r"\w+", types or tokens.source(*spans[0]))
        count = len(spans) - (not language.policy_words.isdisjoint(first))
        if is_algorithm and unit.model.is_on_device(at):
            unit.flag_language(FINDING, at, f"{site.name} is called in device code")
        elif language.stencil_forms.get(site.name) == str(count):
            unit.flag_language(FINDING, at, f"{site.name} is given a stencil")


def flag_clashing_calls(unit: Unit) -> None:
    for name, other in unit.rules.language.clashing_calls.items():
        for at in unit.sites([name]) if other in unit.context.names else ():
            unit.flag_language(FINDING, at, f"{name} fails for memory that {other} was given")
