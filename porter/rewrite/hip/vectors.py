"""CUDA's vectors are plain structs and HIP's are classes: mends the code that can tell."""

from porter.frontend.nodes import Kind, Node, Sort, Trait
from porter.model.edits import EditKind
from porter.rewrite.hip.vector_types import rank_of, vector_ranks
from porter.rewrite.unit import LIBRARY, Change, Unit


def port_vector_syntax(unit: Unit) -> None:
    tokens, model, ranks = unit.tokens, unit.model, vector_ranks(unit.rules)
    for at in unit.sites(ranks) if unit.context.libraries else ():
        if tokens.before(at) == "struct" and not unit.branches.at(at).native:
            _drop_struct(unit, at)
    for node in model.of_type(*ranks):
        if not rank_of(node.type, ranks) or (place := unit.written(node)) is None:
            continue
        if node.kind is Kind.BINDINGS:
            unit.flag("vector-class", place, "a structured binding cannot take HIP's vectors apart")
        elif node.kind is Kind.NAME and (member := node.user) and _must_be_constant(node, member):
            unit.flag("vector-class", place, f"{node.name}.{member.name} is not a constant in HIP")


def align_wide_fields(unit: Unit) -> None:
    """HIP aligns double4 to 32 bytes and CUDA to 16, which moves the members of a record."""
    aligned = unit.rules.language.wide_field_types
    for at in unit.sites(aligned):
        holders = (node.parent for node in unit.model.named(at) if node.ref and node.ref.is_cudas)
        fields = [node for node in holders if node and node.kind is Kind.FIELD]
        is_held = any(field.type.element.names[-1:] == (unit.tokens[at],) for field in fields)
        if is_held and unit.tokens.before(at) not in ("struct", "<", "::"):
            unit.replace(at, at, aligned[unit.tokens[at]], "member's alignment", LIBRARY)
            unit.require("porter_support/wide_fields.h", at)
            unit.claimed.add(at)


def port_whole_indices(unit: Unit) -> None:
    """`uint3 i = threadIdx;`"""
    tokens = unit.tokens
    for at in unit.sites(unit.rules.language.thread_indices):
        if (
            tokens.after(at) == "."
            or tokens[at - 2] == "porter_index"
            or unit.branches.at(at).native
        ):
            continue
        users = (name.user for name in unit.model.named(at) if name.ref and name.ref.is_cudas)
        if any(user is None or user.kind is not Kind.MEMBER for user in users):
            unit.replace(at, at, f"porter_index({tokens[at]})", "whole index", LIBRARY)
            unit.require("porter_support/thread_index.h", at)


def undefine_leaked_macros(unit: Unit) -> None:
    names = unit.rules.language.leaked_macros - unit.context.macros.keys()
    for at in unit.sites(names) if unit.context.libraries else ():
        unit.require("porter_support/leaked_macros.h", at)


def _drop_struct(unit: Unit, at: int) -> None:
    """HIP's float4 is an alias, which can be neither `struct float4` nor declared ahead."""
    tokens = unit.tokens
    if tokens.after(at) in ("{", ":"):
        return
    last = at + 1 if tokens.after(at) == ";" else at - 1
    end = tokens.ends[last] if last > at else tokens.starts[at]
    unit.edit(at, [Change(tokens.starts[at - 1], end, "")], "vector type", LIBRARY, EditKind.RENAME)
    if last > at:
        unit.require(unit.rules.language.runtime_header, at)


def _must_be_constant(vector: Node, member: Node) -> bool:
    if member.kind is not Kind.MEMBER or not (vector.ref and vector.ref.has(Trait.CONSTEXPR)):
        return False
    part = member
    for holder in member.ancestors():
        if holder.kind in (Kind.VARIABLE, Kind.FIELD) and holder.ref:
            is_bound = holder.type.sort is Sort.ARRAY and part is not holder.initialiser
            return is_bound or holder.ref.has(Trait.CONSTEXPR)
        if holder.kind in (Kind.STATIC_ASSERT, Kind.BLOCK):
            return holder.kind is Kind.STATIC_ASSERT
        part = holder
    return False
