"""Flags the uses of CUDA's libraries whose names are ported and whose form is not."""

from porter.rewrite.passes.qualified import qualified_names
from porter.rewrite.unit import Unit

FINDING = "sycl-library-form"


def flag_library_forms(unit: Unit) -> None:
    tokens, language = unit.tokens, unit.rules.language
    if not any(header.startswith(language.library_folders) for header in unit.context.headers):
        return
    for at, site in qualified_names(unit).items():
        rule = unit.rules.names.get(site.name)
        if not rule or not rule.to or tokens.after(at) != "(":
            continue
        is_algorithm = rule.effects.why and set(rule.effects.include) & {*language.host_headers}
        if is_algorithm and unit.model.is_on_device(at):
            unit.flag_language(FINDING, at, f"{site.name} is called in device code")


def flag_clashing_calls(unit: Unit) -> None:
    for name, other in unit.rules.language.clashing_calls.items():
        for at in unit.sites([name]) if other in unit.context.names else ():
            unit.flag_language(FINDING, at, f"{name} fails for memory that {other} was given")
