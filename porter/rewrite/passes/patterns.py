"""Applies the `patterns` of rule files."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from string import Template
from typing import NamedTuple

from porter.frontend.matching import Match, Site, TypeCapture, as_written, is_arrow, sites_of
from porter.frontend.nodes import Kind, Node
from porter.rewrite.templates import write_template
from porter.rewrite.unit import Unit
from porter.rules.calls import CAPTURE, capture_name
from porter.rules.model import Pattern, PatternRule
from porter.text.expressions import Span, closing_angle, split_at_commas
from porter.text.macros import read_macro
from porter.text.syntax import NoExpression, Shape, Syntax, read_expression

FINDING = "pattern-left"


class _Text(NamedTuple):
    """Where a match and its captures are written."""

    whole: Span
    captures: dict[str, Span]


def port_patterns(unit: Unit) -> None:
    """After the names, so that a capture which moves is ported. The user's rules go first."""
    rules = sorted(unit.rules.patterns, key=lambda rule: not rule.effects.is_users)
    found = [
        (rule, site)
        for rule in rules
        for site in sites_of(rule, unit.model, unit.tokens, unit.rules)
    ]
    done = set()
    for rule, site in sorted(found, key=lambda each: _size(each[1].matches[0].node)):
        branch, node = unit.branches.at(site.at), site.matches[0].node
        place = site.at, node.kind, _size(node)
        if not (branch.foreign or branch.native or place in done) and _apply(unit, rule, site):
            done.add(place)


def _size(node: Node) -> int:
    return sum(1 for _ in node.walk())


def _apply(unit: Unit, rule: PatternRule, site: Site) -> bool:
    if not site.fitting:
        is_ours = rule.any_type and not rule.effects.is_users  # it has no use that could fit
        if site.is_unknown and rule.to and site.matches[0].names and not is_ours:
            _leave(unit, rule, site, "the types here are not known")
        return False
    match = site.fitting[0]
    text = _in_code(unit, match) or _in_macro(unit, rule.pattern, site.at)
    if rule.to is None:
        _take_effect(unit, rule, site, text)
    elif site.is_mixed and not rule.any_type:
        _leave(unit, rule, site, "it fits only some uses of this template or macro")
    elif text is None:
        _leave(unit, rule, site, "a macro puts the expression together")
    elif _drops_an_effect(rule.to, match):
        _leave(unit, rule, site, "that would drop an argument with a side effect")
    else:
        _rewrite(unit, rule, site, text)
    return True


def _leave(unit: Unit, rule: PatternRule, site: Site, cause: str) -> None:
    message = f"`{rule.match}` is not applied: {cause}"
    unit.flag(FINDING, site.at, message, subject=rule.match, library=rule.effects.library)


def _take_effect(unit: Unit, rule: PatternRule, site: Site, text: _Text | None) -> None:
    match = site.fitting[0]
    values = {
        name: unit.tokens.source(*span) for name, span in (text.captures if text else {}).items()
    }
    named = [*(values.get(name) for name in (*rule.names, *match.types)), match.anchor.name]
    subject = next(filter(None, named), unit.tokens[site.at])
    unit.take_effect(rule.effects, site.at, subject, ported=rule.to is not None)
    if rule.message and rule.effects.finding:
        at, finding = unit.flagged[-1]
        unit.flagged[-1] = (
            at,
            replace(finding, message=Template(rule.message).safe_substitute(values)),
        )


def _drops_an_effect(template: str, match: Match) -> bool:
    kept = set(map(capture_name, CAPTURE.findall(template)))
    dropped = (nodes for name, nodes in match.expressions.items() if name not in kept)
    return any(node.has_side_effects for nodes in dropped for node in nodes)


def _rewrite(unit: Unit, rule: PatternRule, site: Site, text: _Text) -> None:
    match, template = site.fitting[0], rule.to or ""
    for name, nodes in match.expressions.items():
        is_this = [node.kind for node in nodes] == [Kind.THIS] and name not in text.captures
        if is_this or any(map(is_arrow, nodes)):
            pointer = "this" if is_this else f"${name}"
            template = re.sub(rf"\${name}\b(?!\.)", f"(*{pointer})", template)
            template = template.replace(f"${name}.", f"{pointer}->")
    # What the pattern spells out is the rule's to port: what was said of it alone is void.
    own = set(range(text.whole.first, text.whole.last + 1))
    own.difference_update(*(range(first, last + 1) for first, last in text.captures.values()))
    unit.flagged[:] = [each for each in unit.flagged if each[0] not in own]
    words = [
        text.captures[name] for name in (*match.types, *match.members) if name in text.captures
    ]
    label, library = f"{rule.effects.file}: {rule.match}", rule.effects.library
    if write_template(unit, template, text.whole, text.captures, label, library, words):
        _take_effect(unit, rule, site, text)


def _in_code(unit: Unit, match: Match) -> _Text | None:
    model, whole, captures = unit.model, unit.model.span_of(match.node), {}
    if whole is None or not _is_spelled_out(unit, match.node):
        return None
    for name, nodes in match.expressions.items():
        spans = [model.span_of(as_written(node)) for node in nodes if node.parent]
        if None in spans:
            return None
        if known := list(filter(None, spans)):
            captures[name] = Span(known[0].first, known[-1].last)
    captures |= {name: Span(node.at, node.at) for name, node in match.members.items()}
    for name, capture in match.types.items():
        if (span := _type_span(unit, capture)) is None:
            return None
        captures[name] = span
    return _Text(whole, captures)


def _is_spelled_out(unit: Unit, node: Node) -> bool:
    """An operator in a macro's body can have both of its operands among the macro's arguments."""
    if node.in_macro or not node.first <= node.at <= node.last:
        return False
    return node.kind is not Kind.BINARY or unit.tokens[node.operands[0].last + 1] == node.op


def _type_span(unit: Unit, capture: TypeCapture) -> Span | None:
    tokens, node = unit.tokens, capture.holder
    if node.kind is Kind.CAST and node.op in ("()", ""):
        is_functional = not node.op
        bracket = tokens.partner(node.last if is_functional else node.first)
        return Span(node.first + (not is_functional), bracket - 1) if bracket else None
    opener = (node.first if node.kind is Kind.CAST else node.at) + 1
    closer = closing_angle(tokens, opener) if tokens[opener] == "<" else None
    spans = split_at_commas(tokens, Span(opener + 1, closer - 1)) if closer else []
    return spans[capture.position] if capture.position < len(spans) else None


def _in_macro(unit: Unit, pattern: Pattern, at: int) -> _Text | None:
    """A macro's parameters have no nodes, so its body is read for the pattern's shape."""
    directive = unit.tokens.directive_at(at)
    macro = directive and read_macro(unit.tokens, directive, "")
    for first in range(macro.first, at + 1) if directive and macro else ():
        with suppress(NoExpression):
            syntax = read_expression(unit.tokens, first, directive.stop if directive else 0)
            for part in reversed(list(_around(syntax, at))):
                captures: dict[str, Span] = {}
                if _has_shape(pattern, part, captures):
                    return _Text(part.span, captures)
    return None


def _around(syntax: Syntax, at: int) -> Iterator[Syntax]:
    if syntax.span.first <= at <= syntax.span.last:
        yield from [syntax] * (syntax.shape is not Shape.PAREN)
        for part in syntax.parts:
            yield from _around(part, at)


def _has_shape(pattern: Pattern, syntax: Syntax, captures: dict[str, Span]) -> bool:
    if pattern.capture:
        captures[pattern.capture] = syntax.span
        return True
    while syntax.shape is Shape.PAREN:
        syntax = syntax.parts[0]
    if pattern.text.startswith("$"):
        captures[capture_name(pattern.text)] = Span(syntax.span.last, syntax.span.last)
    elif pattern.text and pattern.text.rpartition("::")[2] != syntax.text.rpartition("::")[2]:
        return False
    parts, given = list(pattern.parts), list(syntax.parts)
    if parts and parts[-1].takes_rest:
        name = parts.pop().capture
        given, rest = given[: len(parts)], given[len(parts) :]
        captures |= {name: Span(rest[0].span.first, rest[-1].span.last)} if rest else {}
    types = zip(pattern.types, syntax.types, strict=False)
    captures |= {capture_name(text): span for text, span in types if text.startswith("$")}
    is_alike = pattern.shape is syntax.shape and len(parts) == len(given)
    is_alike = is_alike and len(pattern.types) <= len(syntax.types)
    return is_alike and all(_has_shape(*pair, captures) for pair in zip(parts, given, strict=True))
