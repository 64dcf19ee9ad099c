"""CUDA's vectors are plain structs and HIP's are classes: mends the code that can tell."""

from porter.model.edits import EditKind
from porter.rewrite.dialect.spelling import LIBRARY
from porter.rewrite.hip.initialisers import COMPONENTS, mend_declarations, mend_untyped_lists
from porter.rewrite.hip.vector_types import sees_any, type_aliases, vector_led_structs, vector_ranks
from porter.rewrite.passes.types import has_type
from porter.rewrite.unit import Change, Unit
from porter.text.declarations import looks_declared
from porter.text.expressions import Span


def port_vector_syntax(unit: Unit) -> None:
    ranks = vector_ranks(unit.rules)
    if not sees_any(unit, {*ranks, *unit.rules.language["half_pairs"]}):
        return
    tokens, aliases = unit.tokens, type_aliases(unit)
    for at in unit.sites(aliases):
        found = {ranks.get(name, 0) for name in aliases[tokens[at]]}
        if len(found) > 1 or not (rank := found.pop()) or unit.branches.at(at).native:
            continue
        if tokens.before(at) == "struct" and tokens[at] in ranks:
            _drop_struct(unit, at)
        if tokens.before(at) == "constexpr" and tokens.after(at + 1) in ("=", "{"):
            _flag_constant_components(unit, at + 1)
        mend_declarations(unit, at, rank)
    for at in unit.sites(vector_led_structs(unit)):
        mend_declarations(unit, at, None)
    mend_untyped_lists(unit)
    _flag_bindings(unit, set(ranks))


def port_whole_indices(unit: Unit) -> None:
    """`uint3 i = threadIdx;`"""
    tokens = unit.tokens
    for at in unit.sites(unit.rules.language["thread_indices"]):
        is_value = tokens.before(at) in ("=", "return", "(", ",")
        if not is_value or tokens.after(at) not in (";", ",", ")"):
            continue
        opener = tokens.brackets.enclosing(at)
        callee = tokens[opener - 1] if opener is not None and tokens[opener] == "(" else ""
        if callee == "porter_index" or callee in unit.context.macros:
            continue
        if _is_built_in(unit, at) and not unit.branches.at(at).native:
            unit.replace(at, at, f"porter_index({tokens[at]})", "whole index", LIBRARY)
            unit.require("porter_support/thread_index.h", at)


def undefine_leaked_macros(unit: Unit) -> None:
    names = set(unit.rules.language["leaked_macros"]) - unit.context.macros.keys()
    for at in unit.sites(names) if unit.context.libraries else ():
        unit.require("porter_support/leaked_macros.h", at)


def _is_built_in(unit: Unit, at: int) -> bool:
    """Programs also name their own variables blockIdx."""
    referent = unit.ast.referent(unit.tokens.starts[at], unit.tokens[at])
    return unit.context.is_cuda_source and referent is not None and referent.scope is None


def _drop_struct(unit: Unit, at: int) -> None:
    """HIP's float4 is an alias, which can be neither `struct float4` nor declared ahead."""
    tokens = unit.tokens
    if tokens.after(at) in ("{", ":"):
        return
    last = at + 1 if tokens.after(at) == ";" else at - 1
    end = tokens.ends[last] if last > at else tokens.starts[at]
    unit.edit(at, [Change(tokens.starts[at - 1], end, "")], "vector type", LIBRARY, EditKind.RENAME)
    if last > at:
        unit.require(unit.rules.language["runtime_header"][0], at)


def _flag_constant_components(unit: Unit, variable: int) -> None:
    tokens = unit.tokens
    for at in tokens.indices({tokens[variable]}):
        if at < variable or tokens.after(at) != "." or tokens[at + 2] not in COMPONENTS:
            continue
        first = at
        while tokens.before(first) not in ("", ";", "{", "}"):
            first -= 1
        is_bound = tokens[at - 1] == "[" and looks_declared(tokens, at - 2)
        if is_bound or not {"constexpr", "static_assert"}.isdisjoint(tokens.texts[first:at]):
            unit.flag("vector-class", at, f"{tokens.source(at, at + 2)} is not a constant in HIP")


def _flag_bindings(unit: Unit, vectors: set[str]) -> None:
    tokens = unit.tokens
    for at in unit.sites({"auto"}):
        opener = at + 1 + (tokens.after(at) in ("&", "&&"))
        closer = tokens.partner(opener) if tokens[opener] == "[" else None
        if closer is None or tokens.after(closer) != "=":
            continue
        last = closer
        while tokens.after(last) not in ("", ";"):
            last += 1
        if has_type(unit, Span(closer + 2, last), vectors):
            unit.flag("vector-class", at, "a structured binding cannot take HIP's vectors apart")
