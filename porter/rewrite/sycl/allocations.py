"""Writes an allocation as SYCL's own call where the pointer's type is plain and no one asks
whether it failed. The rules port every other."""

from porter.rewrite.sycl.code import Code, code_of
from porter.rewrite.sycl.variables import read_variables, specifiers, type_of
from porter.rewrite.unit import Unit
from porter.text.expressions import Span, arguments, is_primary, is_statement

_SOON = 80  # tokens


def port_allocations(unit: Unit) -> None:
    """After the names, which it improves on."""
    code, tokens = code_of(unit), unit.tokens
    for at in tokens.indices(unit.rules.language["allocations"]):
        rule, last = unit.rules.names[tokens[at]], tokens.partner(at + 1) or at
        spans = arguments(tokens, at + 1) if is_statement(tokens, at, last) else None
        if not spans or len(spans) != 2 or code.ported(at, at) != rule.to or rule.effects.is_users:
            continue
        if tokens[at] in code.named_functions:
            continue  # the call may be to the project's overload
        pointer = spans[0].last
        cast = "".join(tokens.texts[spans[0].first : pointer])
        element = _element_type(code, pointer) if cast in ("&", "(void**)&") else None
        if element and not _asks_for_error(code, last):
            named = {"name": code.ported(at, at).rpartition("::")[2], "type": element}
            if count := _count(code, spans[1], element):
                call = code.form("allocation_form", at, count=count, **named)
            else:
                call = code.form(
                    "untyped_allocation_form", at, bytes=code.ported(*spans[1]), **named
                )
            text = f"{tokens[pointer]} = {call}"
            unit.replace(at, last, text, f"{rule.effects.file}: {tokens[at]}", rule.effects.library)


def _element_type(code: Code, pointer: int) -> str | None:
    """For a local variable that is declared as `T *`."""
    tokens, declared = code.tokens, code.local_declaration(pointer)
    if declared is None or tokens[tokens.brackets.enclosing(declared) or 0] != "{":
        return None
    if tokens.directive_at(pointer) or code.unit.branches.at(declared) is not code.unit.branches.at(
        pointer
    ):
        return None  # another branch may declare it otherwise
    found = read_variables(tokens, code.statement_start(declared))
    for variable in found.variables if found else ():
        if found and variable.name.last == declared:
            written = type_of(code, specifiers(code, found, {"static"}), variable)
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


def _count(code: Code, size: Span, element: str) -> str:
    """The `n` of `n * sizeof(T)`, if taking it out cannot change how it is computed."""
    tokens = code.tokens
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
    is_hidden = any(len(macro.body) != 1 for word in words for macro in code.macros_named(word))
    fits = code.ported(operand.first + 1, operand.last - 1).strip() == element
    return code.ported(*count) if fits and is_product and not is_hidden else ""


def _asks_for_error(code: Code, last: int) -> bool:
    """Whether the last error may be read, perhaps by a helper, before the next launch."""
    following = code.tokens.texts[last : last + _SOON]
    words = following[: following.index("<<<") if "<<<" in following else None]
    reached = code.program.reached_from(words, set(code.paths))
    return not reached.isdisjoint(code.unit.rules.language["error_queries"])
