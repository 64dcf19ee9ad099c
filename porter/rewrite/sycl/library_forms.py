"""Flags the uses of CUB and Thrust whose names are ported and whose form is not."""

from porter.rewrite.passes.qualified import qualified_names
from porter.rewrite.sycl.code import code_of
from porter.rewrite.unit import Unit
from porter.text.expressions import arguments

FINDING = "sycl-library-form"


def flag_library_forms(unit: Unit) -> None:
    code, tokens, language = code_of(unit), unit.tokens, unit.rules.language
    if not any(
        header.startswith(tuple(language["library_folders"])) for header in unit.context.headers
    ):
        return
    stencils = dict(map(str.split, language["stencil_forms"]))
    for at, site in qualified_names(unit).items():
        rule = unit.rules.names.get(site.name)
        spans = arguments(tokens, at + 1) if tokens.after(at) == "(" else None
        if not rule or not rule.to or not spans:
            continue
        is_algorithm = rule.effects.why and set(rule.effects.include) & {*language["host_headers"]}
        policy = tokens.texts[spans[0].first : spans[0].last + 1]
        count = len(spans) - (not set(policy).isdisjoint(language["policy_words"]))
        if is_algorithm and code.is_device_code(at):
            code.flag(FINDING, at, f"{site.name} is called in device code")
        elif stencils.get(site.name) == str(count):
            code.flag(FINDING, at, f"{site.name} is given a stencil")
    for at in unit.sites(language["missing_methods"]):
        if tokens.before(at) == "." and tokens[at] not in code.named_functions:
            code.flag(FINDING, at, f"{tokens[at]} is not ported")
