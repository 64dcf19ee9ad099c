"""Matches the rules' patterns against the program model."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from porter.frontend.model import Model
from porter.frontend.nodes import UNKNOWN_TYPE, Kind, Node, Origin, Sort, Type
from porter.frontend.types import NULL_POINTER, fits
from porter.rules.calls import capture_name
from porter.rules.model import Pattern, PatternRule, Place, RuleSet
from porter.text.conditions import integer_value
from porter.text.lexer import Tokens
from porter.text.syntax import Shape

_KINDS = {
    Shape.NAME: Kind.NAME,
    Shape.LITERAL: Kind.LITERAL,
    Shape.CALL: Kind.CALL,
    Shape.MEMBER: Kind.MEMBER,
    Shape.SUBSCRIPT: Kind.SUBSCRIPT,
    Shape.PREFIX: Kind.PREFIX,
    Shape.POSTFIX: Kind.POSTFIX,
    Shape.BINARY: Kind.BINARY,
    Shape.CHOICE: Kind.CHOICE,
    Shape.CAST: Kind.CAST,
}
_ANY_CAST = ("()", "", "static_cast")


class TypeCapture(NamedTuple):
    holder: Node  # the cast, or the name with template arguments
    position: int
    type: Type


@dataclass
class Match:
    node: Node
    expressions: dict[str, list[Node]] = field(default_factory=dict)
    members: dict[str, Node] = field(default_factory=dict)
    types: dict[str, TypeCapture] = field(default_factory=dict)
    names: list[Node] = field(default_factory=list)  # the nodes that the pattern names outright
    verdict: bool | None = True  # of `where`, `names` and `in`; None if a type is not known

    def captured(self, name: str) -> list[Node]:
        return [self.members[name]] if name in self.members else self.expressions.get(name, [])

    @property
    def anchor(self) -> Node:
        """The node whose token stands for the match."""
        callee = self.node.operands[0].bare if self.node.kind is Kind.CALL else self.node
        return callee if callee.kind in (Kind.NAME, Kind.MEMBER) else self.node


class Site(NamedTuple):
    """One piece of text, with each time that clang read it."""

    at: int
    matches: list[Match]

    @property
    def fitting(self) -> list[Match]:
        return [match for match in self.matches if match.verdict]

    @property
    def is_mixed(self) -> bool:
        return {True, False} <= {match.verdict for match in self.matches}

    @property
    def is_unknown(self) -> bool:
        return all(match.verdict is None for match in self.matches)


def sites_of(rule: PatternRule, model: Model, tokens: Tokens, rules: RuleSet) -> Iterator[Site]:
    """The places with the pattern's shape and names, innermost first."""
    if not tokens.distinct.issuperset(rule.pattern.words()):
        return
    matcher, sites = _Matcher(rule, tokens, rules), defaultdict(list)
    if any(tokens.distinct.isdisjoint(matcher.last_names(capture)) for capture in rule.names):
        return
    for node in _candidates(rule.pattern, model):
        if (match := matcher.match(node)) and (at := match.anchor.at) >= 0:
            in_macro = tokens.directive_at(at) is not None
            size = sum(1 for _ in _parts(match)) if in_macro else node.last - node.first
            sites[size, at, -1 if in_macro else node.first].append(match)
    yield from (
        Site(at, matches) for (_, at, _), matches in sorted(sites.items(), key=lambda s: s[0])
    )


def _candidates(pattern: Pattern, model: Model) -> list[Node]:
    nodes = model.of_kind(_KINDS[pattern.shape])
    if pattern.shape in (Shape.BINARY, Shape.PREFIX, Shape.POSTFIX):
        return [node for node in nodes if node.op == pattern.text]
    if pattern.shape is Shape.CALL and not (callee := pattern.parts[0]).capture:
        return model.calls_through(_KINDS[callee.shape])
    return nodes


def _parts(match: Match) -> Iterator[Node]:
    """Those that are written where the match is, which for a macro is in its body."""
    return (node for node in match.node.walk() if node.in_macro and node.at >= 0)


def cast_operand(cast: Node) -> list[Node]:
    """A cast to a class calls a constructor, which the text does not show."""
    operands = cast.operands[-1:]
    if operands and operands[0].kind is Kind.CONSTRUCT and operands[0].first == cast.first:
        return operands[0].operands
    return operands


class _Matcher:
    def __init__(self, rule: PatternRule, tokens: Tokens, rules: RuleSet) -> None:
        self._rule, self._tokens = rule, tokens
        self._where = {name: rules.listed(each) for name, each in rule.where.items()}
        self._names = {name: rules.listed(each) for name, each in rule.names.items()}

    def last_names(self, capture: str) -> set[str]:
        return {name.rpartition("::")[2] for name in self._names[capture]}

    def match(self, node: Node) -> Match | None:
        match = Match(node)
        if not self._fits(self._rule.pattern, node, match) or not self._has_names(match):
            return None
        verdicts = [self._has_type(match, capture, types) for capture, types in self._where.items()]
        verdicts.append(_place_of(node) in self._rule.places)
        match.verdict = False if False in verdicts else None if None in verdicts else True
        return match

    def _fits(self, pattern: Pattern, written: Node, match: Match) -> bool:
        if pattern.capture:
            match.expressions[pattern.capture] = [written]
            return True
        node = written.bare
        if node.kind is not _KINDS[pattern.shape] or not self._is_itself(pattern, node, match):
            return False
        parts, operands = list(pattern.parts), node.operands
        if pattern.shape is Shape.CAST:
            operands = cast_operand(node)
        elif pattern.shape is Shape.MEMBER and not operands:  # of `this`, which is not written
            operands = [Node(Kind.THIS, Type(names=(_class_of(node),), sort=Sort.RECORD))]
        if parts and parts[-1].takes_rest and len(operands) >= len(parts) - 1:
            rest = parts.pop()
            match.expressions[rest.capture] = operands[len(parts) :]
            operands = operands[: len(parts)]
        pairs = zip(parts, operands, strict=False)
        return len(parts) == len(operands) and all(self._fits(*pair, match) for pair in pairs)

    def _is_itself(self, pattern: Pattern, node: Node, match: Match) -> bool:
        shape, text = pattern.shape, pattern.text
        if shape is Shape.LITERAL:
            value = integer_value(text)
            return self._tokens[node.at] == text if value is None else node.value == value
        if shape is Shape.CAST:
            is_form = node.op == text if text else node.op in _ANY_CAST
            return is_form and self._has_arguments(pattern, node, (node.type,), match)
        if shape is Shape.MEMBER and text.startswith("$"):
            match.members[capture_name(text)] = node
        elif shape in (Shape.NAME, Shape.MEMBER):
            match.names.append(node)
            if not self._is_named(node, {text}, by_last=shape is Shape.MEMBER):
                return False
        else:
            return node.op == text
        return self._has_arguments(pattern, node, node.ref.arguments if node.ref else (), match)

    def _has_arguments(
        self, pattern: Pattern, node: Node, types: tuple[Type, ...], match: Match
    ) -> bool:
        if pattern.types and node.kind is not Kind.CAST and self._tokens[node.at + 1] != "<":
            return False
        for position, text in enumerate(pattern.types):
            type_ = types[position] if position < len(types) else UNKNOWN_TYPE
            if text.startswith("$"):
                match.types[capture_name(text)] = TypeCapture(node, position, type_)
            elif not fits(type_, [text]):
                return False
        return True

    def _is_named(self, node: Node, names: set[str], by_last: bool) -> bool:
        decl = node.ref
        if decl is None or decl.origin is Origin.UNKNOWN:  # its header is missing
            return any(self._tokens[node.at] == name.rpartition("::")[2] for name in names)
        if decl.is_projects and not self._rule.effects.is_users:
            return False
        written = (
            "".join(self._tokens.texts[max(node.lead, 0) : node.at + 1]) if node.lead >= 0 else ""
        )
        return not names.isdisjoint((decl.qualified, written, decl.name * by_last))

    def _has_names(self, match: Match) -> bool:
        for capture, names in self._names.items():
            nodes = [node.bare for node in match.captured(capture)]
            if not all(self._is_named(node, names, node.kind is Kind.MEMBER) for node in nodes):
                return False
        return True

    def _has_type(self, match: Match, capture: str, wanted: set[str]) -> bool | None:
        nodes = match.captured(capture)
        if NULL_POINTER in wanted and all(node.is_null for node in nodes):
            return True
        types = (
            [[match.types[capture].type]] if capture in match.types else list(map(_types_of, nodes))
        )
        if not all(each[0].is_known for each in types):
            return None
        return all(any(fits(type_, wanted) for type_ in each) for each in types)


def is_arrow(node: Node) -> bool:
    """Whether a node is the pointer in `p->member`."""
    return _is_object(node) and node.type.sort is Sort.POINTER


def as_written(node: Node) -> Node:
    """The `p` of `p->member`, where a class overloads the arrow."""
    return as_written(node.operands[0]) if node.kind is Kind.PREFIX and node.op == "->" else node


def _is_object(node: Node) -> bool:
    return node.user is not None and node.user.kind is Kind.MEMBER


def _types_of(node: Node) -> list[Type]:
    """An object is also of the base class that its member comes from."""
    types = [node.type, node.converted] if _is_object(node) else [node.type]
    return [each.inner or each for each in types] if is_arrow(node) else types


def _class_of(member: Node) -> str:
    return member.ref.qualified.rpartition("::")[0] if member.ref else ""


def _place_of(node: Node) -> Place:
    if node.is_only_on_device:
        return Place.DEVICE
    return Place.BOTH if node.is_on_device else Place.HOST
