"""The type of an expression, for rules that depend on it."""

import re
from collections.abc import Collection

from porter.rewrite.unit import Unit
from porter.text.conditions import integer_value
from porter.text.declarations import declared_type
from porter.text.expressions import Span
from porter.text.lexer import is_name, is_string

_INTEGER = re.compile(r"((un)?signed|char|short|int|long|bool|size_t|u?int\d+_t| )+")
_NOISE = re.compile(r"\b(const|volatile|struct|enum|__restrict|restrict)\b|&|^::")
_NULL = (["0"], ["NULL"], ["nullptr"])


def has_type(unit: Unit, span: Span, wanted: Collection[str]) -> bool | None:
    """Whether an expression has one of the types or kinds of type. None if that is not known."""
    if "null-pointer" in wanted:
        if unit.tokens.texts[span.first : span.last + 1] in _NULL:
            return True
        if len(wanted) == 1:
            return False
    written = _from_tokens(unit, span)
    if written and _fits(written, wanted):
        return True
    node = unit.ast.expression(unit.tokens.starts[span.first], unit.tokens.ends[span.last])
    if node:
        return _fits(node.type, wanted) or _fits(node.canonical, wanted)
    return False if written else None


def plain_type(spelling: str) -> str:
    """A type without qualifiers or references, spaced as `unsigned int *`."""
    spelling = re.sub(r"\[\d*\]", "*", _NOISE.sub("", spelling), count=1)
    return " ".join(re.findall(r"\*+|[^\s*]+", re.sub(r"\*\s+(?=\*)", "*", spelling)))


def _fits(spelling: str, wanted: Collection[str]) -> bool:
    name = plain_type(spelling)
    kinds = {
        "integer": _INTEGER.fullmatch(name) is not None,
        "floating": name in ("float", "double", "long double"),
        "pointer": name.endswith("*"),
    }
    return any(kinds.get(choice, name == plain_type(choice)) for choice in wanted)


def _from_tokens(unit: Unit, span: Span) -> str | None:
    """The type of a literal or a variable, which needs no parse and is known in any branch."""
    word = unit.tokens[span.last]
    if span.first != span.last:
        if unit.tokens[span.first] != "&" or span.last != span.first + 1:
            return None
        pointee = _from_tokens(unit, Span(span.last, span.last))
        return pointee and f"{pointee} *"
    if is_name(word):
        return None if unit.is_macro_parameter(span.last) else declared_type(unit.tokens, span.last)
    if is_string(word):
        return "char *"
    if integer_value(word) is not None:
        return "int" if word.isdigit() and len(word) < 10 else None
    if re.fullmatch(r"[\d.]+([eE][-+]?\d+)?[fF]?", word):
        return "float" if word[-1] in "fF" else "double"
    return None
