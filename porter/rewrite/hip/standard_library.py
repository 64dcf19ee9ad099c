"""C library functions that HIP gives to device code only outside `namespace std`."""

from porter.model.edits import EditKind
from porter.rewrite.unit import LIBRARY, Change, Unit


def call_global_overloads(unit: Unit) -> None:
    """`std::printf` was declared before the device's overload was, so it never finds that."""
    tokens = unit.tokens
    if not unit.context.is_cuda_source or "std" not in tokens.distinct:
        return
    for at in unit.sites(unit.rules.language.global_on_device):
        if tokens.texts[at - 2 : at] != ["std", "::"]:
            continue
        first = at - 2 - (tokens[at - 3] == "::")
        may_reach_device = tokens.directive_at(at) or tokens[first - 1] == "using"
        if may_reach_device or unit.model.is_on_device(at):
            change = Change(tokens.starts[first], tokens.starts[at - 1], "")
            unit.edit(at, [change], f"::{tokens[at]}", LIBRARY, EditKind.RENAME, neutral=True)
