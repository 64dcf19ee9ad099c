"""Conversions that CUDA's types have and HIP's lack."""

from porter.rewrite.dialect.spelling import LIBRARY
from porter.rewrite.hip.hardware import launch_argument
from porter.rewrite.unit import Change, Unit
from porter.text.declarations import declared_type
from porter.text.expressions import EXPRESSION_KEYWORDS
from porter.text.lexer import is_name

_BIT_OPERATORS = frozenset({"&", "|", "^", "<<", ">>", "&=", "|=", "^=", "<<=", ">>=", "%"})


def convert_triples(unit: Unit) -> None:
    """A uint3 as the size of a launch, and `dim3 size = triple;` either way round."""
    tokens, (size, triple) = unit.tokens, unit.rules.language["convertible_triples"]
    if triple not in tokens.distinct:
        return
    wanted = {
        span.first: size
        for at in unit.sites({"<<<"})
        for span in (launch_argument(tokens, at, 0), launch_argument(tokens, at, 1))
        if span and span.first == span.last
    }
    for at in unit.sites({size, triple}):
        if (tokens[at + 2], tokens[at + 4]) in (("=", ";"), ("(", ")")):
            wanted[at + 3] = tokens[at]
    for at, to in wanted.items():
        name = tokens[at]
        if is_name(name) and {declared_type(tokens, at), to} == {size, triple}:
            text = f"{to}{{{name}.x, {name}.y, {name}.z}}"
            # In a macro's argument, only round brackets keep the commas together.
            change = Change(tokens.starts[at], tokens.ends[at], f"({text})")
            unit.edit(at, [change], f"conversion to {to}", LIBRARY, neutral=True)


def flag_handle_arithmetic(unit: Unit) -> None:
    """A texture or surface object is an integer in CUDA, and a pointer in HIP."""
    tokens = unit.tokens
    types = unit.survey.names.intersection(unit.rules.language["integer_handles"])
    variables = {tokens[at + 1] for at in tokens.indices(types) if is_name(tokens[at + 1])}
    for at in unit.sites(variables | types):
        last = at
        if tokens[at] in types:
            if (tokens[at - 1], tokens[at + 1]) != ("(", ")"):
                continue
            last = tokens.partner(at + 2) or at + 2
            while tokens[last + 1] in (".", "->"):
                last += 2
            is_call = is_name(tokens[at - 3]) and tokens[at - 3] not in EXPRESSION_KEYWORDS
            last += tokens[at - 2] == "(" and tokens[last + 1] == ")" and not is_call
        elif tokens[at - 1] in (".", "->", ")") or declared_type(tokens, at) not in types:
            continue
        is_printed = tokens[at - 1] == "<<"
        if tokens[last + 1] in _BIT_OPERATORS and not is_printed:
            message = f"{tokens[last + 1]} is applied to a handle that is a pointer in the port"
            unit.flag("handle-arithmetic", at, message, library=LIBRARY)
