"""Lets a unit's wmma fragments take the matrix cores' layout, where no result can depend on it."""

from porter.frontend.facts import Fact
from porter.rewrite.placement import Placement
from porter.rewrite.unit import Change, Unit
from porter.text.lines import newline_of


def free_fragment_layout(unit: Unit) -> None:
    for each in unit.model.marks(Fact.NEEDS_LAYOUT):
        unit.flag("fragment-layout", each.at, f"fragments keep NVIDIA's layout: {each.detail}")
    # A parse without the mark objects, or is of another unit that includes this file.
    votes = [{mark.fact for mark in view.marks} for view in unit.model.knowledge.views]
    is_free = all(not {Fact.ANY_LAYOUT, Fact.NO_FRAGMENTS}.isdisjoint(each) for each in votes)
    line = unit.rules.language.any_layout_line
    if is_free and unit.model.marks(Fact.ANY_LAYOUT) and line not in unit.text:
        offset = Placement(unit).top().offset
        change = Change(offset, offset, line + newline_of(unit.text))
        unit.edit(0, [change], "no result depends on the layout of fragments", "wmma", neutral=True)
