"""Writes an allocation as SYCL's own call where the pointer's type is plain and no one asks
whether it failed. The rules port every other."""

from porter.frontend.nodes import Kind, Scope
from porter.rewrite.declarators import read_variables, specifiers, type_of
from porter.rewrite.unit import Unit
from porter.text.expressions import Span, arguments, is_primary, is_statement
from porter.text.macros import leading_to

_SOON = 80  # tokens


def port_allocations(unit: Unit) -> None:
    """After the names, which it improves on."""
    if unit.model.knowledge.frees_all:
        return
    tokens = unit.tokens
    for at in tokens.indices(unit.rules.language.allocations):
        rule, last = unit.rules.names[tokens[at]], tokens.partner(at + 1) or at
        spans = arguments(tokens, at + 1) if is_statement(tokens, at, last) else None
        if not spans or len(spans) != 2 or unit.ported(at, at) != rule.to or rule.effects.is_users:
            continue
        if any(decl.is_projects for decl in unit.model.referents(at)):
            continue
        pointer = spans[0].last
        cast = "".join(tokens.texts[spans[0].first : pointer])
        element = _element_type(unit, pointer) if cast in ("&", "(void**)&") else None
        if element and not _asks_for_error(unit, last):
            named = {"kind": unit.ported(at, at).rpartition("_")[2], "type": element}
            if count := _count(unit, spans[1], element):
                call = unit.form(unit.rules.language.allocation_form, at, count=count, **named)
            else:
                call = unit.form(
                    unit.rules.language.untyped_allocation_form,
                    at,
                    bytes=unit.ported(*spans[1]),
                    **named,
                )
            text = f"{tokens[pointer]} = {call}"
            unit.replace(at, last, text, f"{rule.effects.file}: {tokens[at]}", rule.effects.library)


def _element_type(unit: Unit, pointer: int) -> str | None:
    """For a local variable that is declared as `T *`."""
    tokens, decls = unit.tokens, unit.model.referents(pointer)
    places = {d.at if (d.kind, d.scope) == (Kind.VARIABLE, Scope.LOCAL) else -1 for d in decls}
    declared = places.pop() if len(places) == 1 else -1
    statements = (node.parent for node in unit.model.named(declared))
    starts = {statement.first for statement in statements if statement}
    if declared < 0 or len(starts) != 1 or tokens.directive_at(declared):
        return None
    if tokens.directive_at(pointer) or unit.branches.at(declared) is not unit.branches.at(pointer):
        return None  # another branch may declare it otherwise
    found = read_variables(tokens, starts.pop())
    for variable in found.variables if found else ():
        if found and variable.name.last == declared:
            written = type_of(unit, specifiers(unit, found, {"static"}), variable)
            element = written.removesuffix("*").strip()
            is_plain = {"const", "volatile", "auto", "{", ")"}.isdisjoint(
                tokens.texts[found.first : found.variables[0].first]
            )
            return (
                element
                if is_plain and written.endswith("*") and ":" not in element.replace("::", "")
                else None
            )
    return None


def _count(unit: Unit, size: Span, element: str) -> str:
    """The `n` of `n * sizeof(T)`, if taking it out cannot change how it is computed."""
    tokens = unit.tokens
    if tokens[size.first] == "sizeof":
        operand = Span(size.first + 1, tokens.partner(size.first + 1) or size.last)
        star, count = operand.last + 1, Span(operand.last + 2, size.last)
        factors = [tokens.texts[count.first : count.last + 1]]
    else:
        operand = Span(tokens.partner(size.last) or size.first, size.last)
        star, count = operand.first - 2, Span(size.first, operand.first - 3)
        factors = [part.split() for part in " ".join(tokens.texts[count.first : star]).split(" * ")]
    if tokens[star] != "*" or tokens[operand.first - 1] != "sizeof" or count.last < count.first:
        return ""
    words = (word for factor in factors for word in factor)
    is_product = all(
        factor and factor.count("(") == factor.count(")") and is_primary(factor)
        for factor in factors
    )
    is_hidden = any(
        len(m.body) != 1 for word in words for m in unit.context.definitions.get(word, ())
    )
    fits = unit.ported(operand.first + 1, operand.last - 1).strip() == element
    return unit.ported(*count) if fits and is_product and not is_hidden else ""


def _asks_for_error(unit: Unit, last: int) -> bool:
    """Whether the last error may be read, perhaps by a helper, before the next launch."""
    queries, following = unit.rules.language.error_queries, unit.tokens.texts[last : last + _SOON]
    if queries.isdisjoint(unit.context.names):
        return False
    words = following[: following.index("<<<") if "<<<" in following else None]
    meanings = [(m.name, m.body) for each in unit.context.definitions.values() for m in each]
    calls = (call for call in unit.model.of_kind(Kind.CALL) if 0 < call.first - last < len(words))
    is_helped = any(call.ref and call.ref.is_projects for call in calls)
    return is_helped or not leading_to(queries, meanings).isdisjoint(words)
