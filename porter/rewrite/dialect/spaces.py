"""nvcc merges the execution spaces of a function's declarations. To clang they must all agree."""

from porter.frontend.facts import Fact
from porter.model.edits import EditKind
from porter.rewrite.unit import LIBRARY, Change, Unit
from porter.text.statements import specifiers_start


def repeat_execution_spaces(unit: Unit) -> None:
    for mark in unit.model.marks(Fact.LACKS_SPACES):
        unit.mended.add(unit.line_of(mark.at))
        # A header with no CUDA in it may also be read by a compiler that knows no such words.
        is_safe = unit.survey.is_cuda_source and unit.tokens[mark.at] not in unit.context.macros
        if is_safe and unit.is_portable(mark.at):
            start = unit.tokens.starts[specifiers_start(unit.tokens, mark.at, unit.context.macros)]
            change = Change(start, start, mark.detail + " ")
            unit.edit(mark.at, [change], "execution space", LIBRARY, EditKind.RENAME, neutral=True)
