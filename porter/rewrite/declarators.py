"""Takes a declaration of variables apart, to write it again with the type as one piece."""

from collections.abc import Collection
from typing import NamedTuple

from porter.rewrite.unit import Unit
from porter.text.expressions import Span, closing_angle
from porter.text.lexer import Tokens, is_name

_ALIGNERS = ("__align__", "__builtin_align__", "alignas")
_ATTRIBUTES = (*_ALIGNERS, "__attribute__")
_POINTER_PARTS = ("*", "const", "volatile", "__restrict__", "__restrict")


class Variable(NamedTuple):
    first: int  # its declarator's first token
    name: Span  # more than one token if it is pasted
    last: int
    initializer: Span | None  # with its `=`, if it has one


class Variables(NamedTuple):
    first: int
    last: int  # the token before the semicolon
    variables: list[Variable]
    attributes: list[Span]


def read_variables(tokens: Tokens, first: int) -> Variables | None:
    """None if the tokens up to the next semicolon are not plainly a declaration of variables."""
    directive = tokens.directive_at(first)
    stop = directive.stop if directive else len(tokens)
    attributes, variables, words = list[Span](), list[Variable](), list[int]()
    initializer: int | None = None
    at = first
    while True:
        word = tokens[at] if at < stop else ";" if directive else "}"
        closer = tokens.partner(at) if word in ("(", "[", "{") else at
        if (
            closer is None
            or word in (")", "}")
            or tokens.directive_at(min(at, stop - 1)) != directive
        ):
            return None
        if word in (",", ";"):
            value = None if initializer is None else Span(initializer, at - 1)
            if not (variable := _variable(tokens, words, value, is_first=not variables)):
                return None
            variables.append(variable)
            words, initializer = [], None
            if word == ";":
                return Variables(first, at - 1, variables, attributes)
        elif word == "<" and is_name(tokens[at - 1]):
            closer = closing_angle(tokens, at) or at
        elif initializer is not None:
            pass
        elif word in _ATTRIBUTES and (end := tokens.partner(at + 1)):
            attributes.append(Span(at, closer := end))
        elif word == "=" or (word == "{" and tokens[closer + 1] in (",", ";")):
            initializer = at
        else:
            words.append(at)
        at = closer + 1


def _variable(
    tokens: Tokens, words: list[int], initializer: Span | None, is_first: bool
) -> Variable | None:
    """`words` are the tokens of a declarator and any specifiers, with a bracket for its content."""
    if not words:
        return None
    last = tokens.partner(words[-1]) or words[-1]
    is_function = [tokens[at] for at in words[-2:]] == ["(", "("]  # a pointer to one
    while words and (tokens[words[-1]] == "[" or is_function):
        words, is_function = words[:-1], False
    if len(words) <= is_first:
        return None
    first = name = words[-1]
    if tokens[first] == "(":
        name = (tokens.partner(first) or first) - 1
        while tokens[name] == "]":
            name = (tokens.partner(name) or name) - 1
        if tokens[first + 1] != "*":
            return None
    start = name
    while tokens[start - 1] == "##":
        start -= 2
    first = at = min(first, start)
    while at > words[0] and tokens[at - 1] in _POINTER_PARTS:
        at -= 1
        first = at if tokens[at] == "*" else first
    if (
        not is_name(tokens[start])
        or tokens[name] in ("struct", "union")
        or tokens[start - 1] == "::"
    ):
        return None
    return Variable(first, Span(start, name), last, initializer)


def specifiers(unit: Unit, found: Variables, dropped: Collection[str]) -> str:
    """The type that all of the variables share, without attributes and the dropped words."""
    tokens, pieces, start = unit.tokens, [], found.first
    gaps = [Span(at, at) for at in range(start, found.variables[0].first) if tokens[at] in dropped]
    for gap in sorted([*gaps, *found.attributes]):
        if gap.first < found.variables[0].first:
            pieces.append(unit.ported(start, gap.first - 1))
            start = gap.last + 1
    return " ".join(filter(None, [*pieces, unit.ported(start, found.variables[0].first - 1)]))


def type_of(unit: Unit, shared: str, variable: Variable) -> str:
    before = unit.ported(variable.first, variable.name.first - 1)
    return f"{shared} {before}".strip() + unit.ported(variable.name.last + 1, variable.last)


def alignment(unit: Unit, found: Variables) -> str:
    tokens = unit.tokens
    for attribute in found.attributes:
        for at in range(attribute.first, attribute.last):
            if tokens[at] in (*_ALIGNERS, "aligned", "__aligned__") and tokens[at + 1] == "(":
                value = tokens.source(at + 2, (tokens.partner(at + 1) or at) - 1)
                may_be_type = tokens[at] == "alignas" and not value[0].isdigit()
                return (
                    unit.form(unit.rules.language.alignment_form, at, value=value)
                    if may_be_type
                    else value
                )
    return ""


def named_type(unit: Unit, found: Variables, shared: str) -> tuple[str, list[str]]:
    """A structure that is defined in place gets a name, with the line that gives it."""
    if "{" not in unit.tokens.texts[found.first : found.variables[0].first]:
        return shared, []
    alias = unit.unused_name(unit.tokens[found.variables[0].name.last] + "_type")
    return alias, [f"using {alias} = {shared};"]
