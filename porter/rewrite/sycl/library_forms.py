"""Flags the uses of CUDA's libraries whose names are ported and whose form is not."""

import re

from porter.frontend.nodes import Kind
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


def flag_captured_waits(unit: Unit) -> None:
    """A function that starts no capture may be called during one of its unit's."""
    language = unit.rules.language
    starts, ends = language.capture_calls.keys(), language.capture_calls.values()
    if starts.isdisjoint(unit.context.names):
        return
    switches = sorted(unit.sites([*starts, *ends]))
    for call in unit.model.of_kind(Kind.CALL):
        name, function = call.ref.qualified if call.ref else "", call.function
        if function and any(re.fullmatch(each, name) for each in language.waiting_calls):
            own = [at for at in switches if function.first <= at <= function.last]
            earlier = [at for at in own if at < call.first]
            is_open = unit.tokens[earlier[-1]] in starts if earlier else not own
            if is_open and unit.is_portable(call.first):
                message = f"{name} may be called while a graph is captured"
                unit.flag("sycl-captured-wait", call.first, message, subject=name)
