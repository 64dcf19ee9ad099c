"""Declarations as tokens show them.

This errs towards seeing a declaration. It tells when a file is worth parsing, and it stands in
for the AST where there is none: in macro bodies and in branches that the parse skipped.
"""

from bisect import bisect_left
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from porter.text.expressions import EXPRESSION_KEYWORDS, closing_angle, opening_angle
from porter.text.lexer import Tokens, is_name

_TAGS = frozenset({"struct", "class", "union", "enum"})
_QUALIFIERS = frozenset(
    "const volatile static extern inline constexpr typedef typename mutable register "
    "friend virtual explicit using operator public private protected template".split()
)
_POINTER_PARTS = frozenset({"*", "&", "&&", "const", "volatile", "__restrict__", "__restrict"})
_AFTER_DECLARATOR = frozenset(["(", ";", ",", "=", "[", ")", "{", ":", ">", "__attribute__"])
_ONE_OF_SEVERAL = frozenset({"unsigned", "signed", "long", "short", "::"})  # words of one type
_TYPE_OPERATORS = ("alignas", "decltype", "__declspec", "__align")
STATEMENT_EDGES = ("", ";", "{", "}")


class Scope(Enum):
    GLOBAL = "global"
    NAMESPACE = "namespace"
    MEMBER = "member"
    LOCAL = "local"


class Declaration(NamedTuple):
    at: int
    scope: Scope
    first: int  # the tokens of its own file in which it is visible
    last: int
    owner: str = ""  # the class or namespace


def looks_declared(tokens: Tokens, index: int) -> bool:
    before, after = tokens.before(index), tokens.after(index)
    directive = tokens.directive_at(index)
    if directive and (directive.name != "define" or index <= directive.first + 3):
        return False
    if before == "namespace" and tokens[index - 2] == "using":
        return False
    if before in _TAGS or before in ("namespace", "typename"):
        return after in ("{", ":", ";", "=", "final") or _template_header(tokens, index) is not None
    if before == "using":
        return after == "="
    if before in ("{", ",", "") and "enum" in _head(tokens, tokens.brackets.enclosing(index)):
        return True
    if after not in _AFTER_DECLARATOR:
        return False
    if after == "(" and _may_follow_macro(tokens, index):
        return declaration_at(tokens, index).scope is not Scope.LOCAL
    at = index
    while tokens.before(at) == "inline":  # it may follow the type
        at -= 1
    while tokens.before(at) in _POINTER_PARTS:
        at -= 1
    before = tokens.before(at)
    if before == "(":
        return at < index and after == ")" and tokens[index + 2] in ("(", "[")
    if before == ",":
        return _in_declarator_list(tokens, at)
    if before == "}":
        return not _TAGS.isdisjoint(_head(tokens, tokens.partner(at - 1)))
    if before == ")":  # after an attribute such as __align__(16), or decltype(...)
        attribute = tokens[(tokens.partner(at - 1) or 0) - 1]
        return attribute[:2] == attribute[-2:] == "__" or attribute in _TYPE_OPERATORS
    return _ends_type(tokens, at - 1, after_pointer=at < index) if before else False


def declaration_at(tokens: Tokens, index: int) -> Declaration:
    """The scope of a name that looks declared."""
    if (header := _template_header(tokens, index)) is not None:
        return Declaration(index, Scope.LOCAL, index, _end_of_definition(tokens, header))
    opener = tokens.brackets.enclosing(index)
    if opener is not None and tokens[opener] == "(" and tokens[opener + 1] in ("*", "&"):
        opener = tokens.brackets.enclosing(opener)
    while opener is not None:
        closer = tokens.partner(opener) or len(tokens)
        if tokens[opener] != "{":
            return Declaration(index, Scope.LOCAL, index, _end_of_definition(tokens, closer))
        head = _head(tokens, opener)
        if "namespace" in head and head[-1] != "namespace":
            return Declaration(index, Scope.NAMESPACE, index, closer, head[-1])
        tags = [at for at, word in enumerate(head) if word in _TAGS]
        is_type = bool(tags) and head[-1] not in (")", "const", "noexcept", "=")
        if is_type and head[tags[-1]] != "enum":
            names = head[tags[-1] + 1 : head.index(":") if ":" in head else None]
            return Declaration(index, Scope.MEMBER, opener, closer, names[-1] if names else "")
        if not (is_type or "namespace" in head or head[:1] == ["extern"] == head[-2:-1]):
            return Declaration(index, Scope.LOCAL, index, closer)
        opener = tokens.brackets.enclosing(opener)
    return Declaration(index, Scope.GLOBAL, index, len(tokens))


def enclosing_owners(tokens: Tokens, index: int) -> set[str]:
    """The classes and namespaces whose names a token can use unqualified, with base classes."""
    owners: set[str] = set()
    opener: int | None = index
    while opener is not None and (opener := tokens.brackets.enclosing(opener)) is not None:
        head = _head(tokens, opener) if tokens[opener] == "{" else []
        if "namespace" in head or (not _TAGS.isdisjoint(head) and "(" not in head):
            owners.update(head)
        elif "(" in head:
            signature = head[: head.index("(")]
            owners.update(signature[:-1] if "::" in signature[-3:] else ())
    return owners


def declared_type(tokens: Tokens, index: int) -> str | None:
    """The type written in the nearest visible declaration of the variable at `index`."""
    declarations = _declarations_of(tokens, tokens[index])
    earlier = declarations[: bisect_left(declarations, index, key=lambda found: found.at)]
    for at in (found.at for found in reversed(earlier) if found.last >= index):
        stars = "*" * (tokens[at + 1] == "[")
        while tokens.before(at) in _POINTER_PARTS:
            at -= 1
            stars += "*" * (tokens[at] == "*")
        if tokens.before(at) == ",":
            while tokens.before(at) not in STATEMENT_EDGES:
                at -= 1
            while tokens[at] in _QUALIFIERS or tokens[at] in _TAGS:
                at += 1
            at += 1
        name = tokens[at - 1]
        if (
            not is_name(name)
            or name == "auto"
            or not _ONE_OF_SEVERAL.isdisjoint((name, tokens[at - 2]))
        ):
            return None
        return f"{name} {stars}".strip()
    return None


@lru_cache(maxsize=16)
def _declarations_of(tokens: Tokens, name: str) -> list[Declaration]:
    places = (at for at in tokens.indices({name}) if looks_declared(tokens, at))
    return [declaration_at(tokens, at) for at in places]


def _may_follow_macro(tokens: Tokens, index: int) -> bool:
    """In a function, `CHECK_ERROR f(x);` is a statement that needs no semicolon, then a call."""
    before = tokens.before(index)
    is_word = is_name(before) and before not in EXPRESSION_KEYWORDS
    return is_word and (before.isupper() or tokens.starts_line(index))


def _ends_type(tokens: Tokens, last: int, after_pointer: bool) -> bool:
    if tokens[last] in (">", ">>", ">>>"):
        angle = opening_angle(tokens, last)
        if angle is None or tokens[angle - 1] == "template":
            return False
        last = angle - 1
    elif tokens[last] in _QUALIFIERS:
        return False
    if not is_name(tokens[last]) or tokens[last] in EXPRESSION_KEYWORDS:
        return False
    if not after_pointer:
        return True
    while tokens.before(last) == "::":
        last -= 2
    lead = tokens.before(last)  # in `x = a * b` this shows that `a` is no type
    is_specifier = is_name(lead) and lead not in EXPRESSION_KEYWORDS
    return is_specifier or lead in (*STATEMENT_EDGES, "(", ",", ":", ">")


def _in_declarator_list(tokens: Tokens, index: int) -> bool:
    opener = tokens.brackets.enclosing(index)
    if opener is not None and tokens[opener] != "{" and tokens[opener - 1] != "for":
        return False
    at = index
    while tokens.before(at) not in STATEMENT_EDGES and at - 1 != opener and at > index - 400:
        at -= 1
        if tokens[at] in (")", "]"):
            at = tokens.partner(at) or at
        elif tokens[at] == "<" and (closing_angle(tokens, at) or 0) > index:
            return False  # a template's argument
    first, second = tokens[at], tokens[at + 1]
    if "<<<" in tokens.texts[at:index]:
        return False
    if not is_name(first) or first in EXPRESSION_KEYWORDS:
        return tokens.before(at) == "}" and second in (",", "")  # `int a = {1}, b;`
    if second == "<":
        end = closing_angle(tokens, at + 1)
        if end is None or first == "template":
            return end is not None
        return end < index and (is_name(tokens[end + 1]) or tokens[end + 1] in ("*", "&"))
    return is_name(second) or second in ("*", "&", "::", ":", ",")


def _head(tokens: Tokens, opener: int | None) -> list[str]:
    """The words between the end of the previous statement and a brace."""
    if opener is None or tokens[opener] != "{":
        return []
    at = opener
    while tokens.before(at) not in STATEMENT_EDGES and at > opener - 200:
        at -= 1
    return tokens.texts[at:opener]


def _template_header(tokens: Tokens, index: int) -> int | None:
    """The end of the `template <...>` list that holds a token."""
    at = index
    while tokens.before(at) not in (*STATEMENT_EDGES, "(") and at > index - 200:
        at -= 1
        if tokens[at] == "template" and tokens[at + 1] == "<":
            end = closing_angle(tokens, at + 1)
            return end if end and end > index else None
    return None


def _end_of_definition(tokens: Tokens, at: int) -> int:
    """The end of the body, or of the statement, that follows a list of parameters."""
    while at < len(tokens) and tokens[at] not in (";", "{"):
        at = (tokens.partner(at) or at) + 1 if tokens[at] == "(" else at + 1
    return tokens.partner(at) or at
