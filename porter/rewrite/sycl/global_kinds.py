"""What each variable at namespace scope becomes. Its declaration and its uses must agree."""

from enum import Enum, auto

from porter.rewrite.sycl.code import Code
from porter.rewrite.sycl.outline import Statement
from porter.rewrite.sycl.program import outline_in

_CONSTANTS = frozenset({"const", "__const__", "constexpr"})


class Kind(Enum):
    CONSTANT = auto()  # SYCL kernels may read a constant that has an initializer
    NEVER_WRITTEN = auto()  # so it can be made one
    DEVICE = auto()
    MANAGED = auto()
    LOCAL = auto()


def kind_of(code: Code, statement: Statement) -> Kind | None:
    def has(keyword: str) -> bool:
        return not code.spellings(keyword).isdisjoint(statement.words)

    if has("__shared__"):
        return Kind.LOCAL
    if has("__managed__"):
        return Kind.MANAGED
    if has("__host__") or not (has("__device__") or has("__constant__")):
        return None
    shared = code.program.external_variables | code.program.copied
    if not statement.is_initialized or not shared.isdisjoint(statement.names):
        return Kind.DEVICE
    words = statement.words
    if "constexpr" in words or not _CONSTANTS.isdisjoint(_after_last_star(words)):
        return Kind.CONSTANT
    is_plain = has("__constant__") and "*" not in words and _is_only_read(code, statement)
    return Kind.NEVER_WRITTEN if is_plain else Kind.DEVICE


def visible_globals(code: Code) -> dict[str, tuple[Kind, Statement]]:
    """Those whose uses change."""
    statements = (s for survey in code.unit.context.surveys for s in outline_in(survey).statements)
    return {
        name: (kind, statement)
        for statement in statements
        if (kind := kind_of(code, statement)) in (Kind.DEVICE, Kind.MANAGED, Kind.LOCAL)
        for name in statement.names
    }


def _after_last_star(words: tuple[str, ...]) -> tuple[str, ...]:
    return words[len(words) - words[::-1].index("*") :] if "*" in words else words


def _is_only_read(code: Code, statement: Statement) -> bool:
    """Whether these are tables of which no one takes a pointer, whose type `const` would change."""
    outlines = [outline_in(survey) for survey in code.unit.context.surveys]
    return bool(statement.names) and all(
        name in statement.arrays and not any(name in outline.exposed for outline in outlines)
        for name in statement.names
    )
