"""SYCL wants trivial types for a kernel's arguments and for device variables. An empty constructor
or destructor that stands in the way is defaulted, and any other is flagged."""

from porter.frontend.facts import Fact
from porter.rewrite.unit import LIBRARY, Unit


def default_empty_members(unit: Unit) -> None:
    """`~Grid() {}` becomes `~Grid() = default;`."""
    tokens = unit.tokens
    for body in (mark.at for mark in unit.model.marks(Fact.EMPTY_MEMBER)):
        if tokens[body + 1] == "}" and unit.is_portable(body):
            last = body + 1 + (tokens.after(body + 1) == ";")
            unit.replace(body, last, "= default;", "trivial type", LIBRARY)


def flag_nontrivial_types(unit: Unit) -> None:
    for mark in unit.model.marks(Fact.CONSTRUCTED_VARIABLE):
        message = f"{unit.tokens[mark.at]} has the type {mark.detail}, which is not trivial"
        unit.flag_language("sycl-variable-type", mark.at, message)
    exemption = unit.rules.language.copyable_trait
    if not any(exemption in survey.contested for survey in unit.context.surveys):
        firsts = {mark.detail: mark.at for mark in unit.model.marks(Fact.COPIED_ARGUMENT)[::-1]}
        for name, at in firsts.items():
            unit.flag_language("sycl-argument", at, f"a kernel takes a {name} by value")
