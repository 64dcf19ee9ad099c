"""`printf` in kernels. A device's own has no `*`, so a known width goes into the format."""

import re

from porter.frontend.nodes import Node
from porter.rewrite.passes.ownership import qualifier_of
from porter.rewrite.unit import LIBRARY, Change, Unit

_RULE = "printf in a kernel"
_CONVERSION = re.compile(r"%%|%[-+ #0]*(\*|\d*)(\.\*|\.\d*)?")


def port_printf(unit: Unit) -> None:
    tokens, model = unit.tokens, unit.model
    for at in unit.sites({"printf"}) if unit.context.sees_nvcc else ():
        qualifier = qualifier_of(unit, at)
        if tokens.before(at) in (".", "->", "define") or qualifier not in ("", "std"):
            continue
        if model.is_on_device(at) and not any(decl.is_projects for decl in model.referents(at)):
            first = at - (tokens.before(at) == "::") - bool(qualifier)
            text = unit.form(unit.rules.language.printf_form, at)
            unit.replace(first, at, text, _RULE, LIBRARY)
            _port_stars(unit, at)


def _port_stars(unit: Unit, at: int) -> None:
    calls = [call for call in unit.model.calls(at) if call.is_on_device and call.arguments]
    readings = {_without_stars(unit, call) for call in calls}
    if None in readings or (len(readings) > 1 and any(readings)):
        message = "this format takes a width from an argument that is not a constant"
        unit.flag_language("sycl-printf", at, message)
    elif changes := next(iter(readings), None):
        for change in changes:
            unit.edits.discard(change.start, change.end)
        unit.edit(at, changes, _RULE, LIBRARY)


def _without_stars(unit: Unit, call: Node) -> tuple[Change, ...] | None:
    tokens, (text, *values) = unit.tokens, call.arguments
    first, last = unit.model.text_of(text) or (text.first, text.last)
    strings = [at for at in range(first, last + 1) if tokens[at].endswith('"')]
    changes, position = list[Change](), 0
    for at, found in ((n, each) for n in strings for each in _CONVERSION.finditer(tokens[n])):
        for group in (part for part in (1, 2) if "*" in (found[part] or "")):
            value = values[position] if position < len(values) else None
            number = unit.constants.value(value) if value else None
            span = unit.model.span_of(value) if value else None
            if number is None or span is None or tokens[span.first - 1] != ",":
                return None
            start, end = (tokens.starts[at] + offset for offset in found.span(group))
            written = str(number or "") if group == 1 else f".{number}" * (number >= 0)
            changes.append(Change(start, end, written))
            changes.append(Change(tokens.starts[span.first - 1], tokens.ends[span.last], ""))
            position += 1
        position += found[0] != "%%"
    return tuple(changes)
