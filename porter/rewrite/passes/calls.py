"""Rewrites a call by the shape of its arguments, editing only the text between them."""

from collections.abc import Sequence

from porter.frontend.nodes import Node
from porter.rewrite.passes.types import has_type
from porter.rewrite.templates import Captures, write_template
from porter.rewrite.unit import Unit
from porter.rules.calls import CAPTURE, capture_name
from porter.rules.model import CallRule, NameRule
from porter.text.expressions import Span, arguments, has_side_effects, is_statement


class _UnknownShape(Exception):
    """A rule may fit, but an argument's type or the number of arguments is hidden."""


def port_call(unit: Unit, first: int, at: int, name: str, fallback: NameRule | None) -> bool:
    """Apply the first call rule that fits. Returns whether the site is dealt with."""
    tokens, rules = unit.tokens, unit.rules.calls[name]
    if not is_statement(tokens, first, tokens.partner(at + 1) or at):
        rules = [rule for rule in rules if not rule.unused_result]
        if not rules and fallback:
            return False
    directive = tokens.directive_at(at)
    is_defined_here = directive is not None and at == directive.first + 2
    is_call = tokens.after(at) == "(" and not unit.model.is_declaration(at) and not is_defined_here
    spans = argument_spans(unit, at + 1, unit.model.calls(at)) if is_call else None
    unsure = is_call and spans is None
    for rule in rules if spans is not None else ():
        try:
            captures = _match(unit, rule, spans or [])
        except _UnknownShape:
            unsure = True
            continue
        if captures is not None:
            if rule.to is None or _rewrite(
                unit, rule, Span(first, tokens.partner(at + 1) or at), spans or [], captures
            ):
                unit.take_effect(rule.effects, at, name, ported=rule.to is not None)
            return True
    library = unit.rules.calls[name][0].effects.library
    if fallback is None:
        message = f"{name} is not ported: no rule fits this use of it"
        unit.flag("call-shape", at, message, subject=name, library=library)
    elif unsure and fallback.to not in (None, tokens[at]):
        message = f"{name} is only renamed: its arguments could not be told apart"
        unit.flag("unknown-arguments", at, message, subject=name, library=library)
    return False


def _match(unit: Unit, rule: CallRule, spans: list[Span]) -> Captures | None:
    texts, patterns = unit.tokens.texts, rule.arguments
    takes_rest = bool(patterns) and patterns[-1][0].endswith("...")
    fixed = len(patterns) - takes_rest
    counted = spans[:fixed] if takes_rest else spans
    if any("__VA_ARGS__" in texts[span.first : span.last + 1] for span in counted):
        raise _UnknownShape
    if takes_rest and len(spans) > fixed:
        spans = [*counted, Span(spans[fixed].first, spans[-1].last)]
    elif len(spans) != fixed:
        return None
    captures = {}
    for pattern, span in zip(patterns, spans, strict=False):
        if pattern[0].startswith("$"):
            captures[capture_name(pattern[0])] = span
        elif tuple(texts[span.first : span.last + 1]) != pattern:
            return None
    kept = {capture_name(capture) for capture in CAPTURE.findall(rule.to or "")}
    dropped = (span for capture, span in captures.items() if capture not in kept)
    if rule.to and any(has_side_effects(texts[span.first : span.last + 1]) for span in dropped):
        return None
    if any(span.last < span.first for span in captures.values()):
        return None
    verdicts = [
        has_type(unit, captures[c], types) for c, types in rule.where.items() if c in captures
    ]
    if None in verdicts and False not in verdicts:
        raise _UnknownShape
    return captures if all(verdicts) else None


def _rewrite(unit: Unit, rule: CallRule, call: Span, spans: list[Span], captures: Captures) -> bool:
    unit.claimed.update(range(call.first, unit.tokens.partner(call.last) or call.first))
    # An argument that the rule spells out is the rule's to port: what was said of it alone is void.
    for pattern, span in zip(rule.arguments, spans, strict=False):
        if not pattern[0].startswith("$"):
            unit.flagged[:] = [f for f in unit.flagged if not span.first <= f[0] <= span.last]
    label, library = f"{rule.effects.file}: {rule.match}", rule.effects.library
    return write_template(unit, rule.to or "", call, captures, label, library)


def argument_spans(unit: Unit, opener: int, calls: Sequence[Node]) -> list[Span] | None:
    """As the parse divides them, or in text that it does not spell out, by the commas."""
    written = arguments(unit.tokens, opener)
    for call in calls if written else ():
        spans = [span for span in map(unit.model.span_of, call.arguments) if span]
        edges = [opener, *(span.last + 1 for span in spans)]
        is_whole = [span.first - 1 for span in spans] == edges[:-1]
        if is_whole and edges[-1] == unit.tokens.partner(opener):
            return spans
    return written
