"""Rewrites a call by the shape of its arguments, editing only the text between them."""

import re

from porter.rewrite.passes.types import has_type
from porter.rewrite.unit import Change, Unit
from porter.rules.model import CallRule, NameRule
from porter.rules.patterns import CAPTURE, capture_name
from porter.text.declarations import looks_declared
from porter.text.expressions import Span, arguments, has_side_effects, is_primary, is_statement
from porter.text.lexer import Tokens

Captures = dict[str, Span]
_KEYWORDS = "bool|char|short|int|long|unsigned|float|double|void|sizeof|(static|reinterpret)_cast"
_SCOPED = re.compile(rf"(?!({_KEYWORDS})\b)\w+(::|[(<])")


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
    is_declared = looks_declared(tokens, at) and not name.endswith("__")
    is_call = tokens.after(at) == "(" and not is_declared and not is_defined_here
    spans = arguments(tokens, at + 1) if is_call else None
    unsure = is_call and spans is None
    for rule in rules if spans is not None else ():
        try:
            captures = _match(unit, rule, spans or [])
        except _UnknownShape:
            unsure = True
            continue
        if captures is not None:
            if rule.to is None or _rewrite(
                unit, rule, Span(first, tokens.partner(at + 1) or at), captures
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


def _rewrite(unit: Unit, rule: CallRule, call: Span, captures: Captures) -> bool:
    tokens = unit.tokens
    if tokens.before(call.first) == "::" and not _takes_scope(rule.to or ""):
        call = Span(call.first - 1, call.last)
    texts, spans = _fill(unit, rule, call, captures)
    ranges = [(tokens.starts[span.first], tokens.ends[span.last]) for span in spans]
    label, library = f"{rule.effects.file}: {rule.match}", rule.effects.library
    opener = tokens.partner(call.last) or call.first
    unit.claimed.update(range(call.first, opener))
    # An argument that the rule spells out is the rule's to port: what was said of it alone is void.
    for pattern, span in zip(rule.arguments, arguments(tokens, opener) or (), strict=False):
        if not pattern[0].startswith("$"):
            unit.flagged[:] = [f for f in unit.flagged if not span.first <= f[0] <= span.last]
    if ranges != sorted(ranges):
        moved = [unit.rendered(*where) for where in ranges]
        text = "".join(a + b for a, b in zip(texts, [*moved, ""], strict=True))
        return unit.replace(call.first, call.last, text, label, library)
    edges = [
        tokens.starts[call.first],
        *(e for where in ranges for e in where),
        tokens.ends[call.last],
    ]
    changes = []
    for start, end, text in zip(edges[0::2], edges[1::2], texts, strict=True):
        change = _least_change(unit.text, start, end, text)
        if unit.edits.within(start + 1, end - 1) or unit.edits.overlaps(change.start, change.end):
            unit.edits.discard(start, end)  # made in an argument that the rule drops
            change = Change(start, end, text)
        changes.append(change)
    return unit.edit(call.first, changes, label, library)


def _takes_scope(template: str) -> bool:
    """Whether the `::` of a call such as `::f(x)` can stay in front of what replaces it."""
    words = Tokens(template).texts
    return is_primary(words) and _SCOPED.match(template) is not None


def _fill(
    unit: Unit, rule: CallRule, call: Span, captures: Captures
) -> tuple[list[str], list[Span]]:
    """The template as the texts around its captures, with the parentheses that it needs."""
    tokens = unit.tokens
    pieces = CAPTURE.split(rule.to or "")
    texts, spans = pieces[:1], []
    for capture, following in zip(pieces[1::2], pieces[2::2], strict=True):
        span = captures.get(capture_name(capture))
        if span is None:  # no remaining arguments
            texts[-1] = texts[-1].rstrip().removesuffix(",") + following
            continue
        delimited = texts[-1].rstrip()[-1:] in tuple("(,[{") and following.lstrip()[:1] in tuple(
            "),]}"
        )
        words = tokens.texts[span.first : span.last + 1]
        if not delimited and (not is_primary(words) or unit.is_macro_parameter(span.first)):
            texts[-1], following = texts[-1] + "(", ")" + following
        texts.append(following)
        spans.append(span)
    before, after = tokens.before(call.first), tokens.after(call.last)
    stands_alone = before in ("(", ",", "=", "return", ";", "{", "}") and after in (")", ",", ";")
    if not stands_alone and not is_primary(Tokens(rule.to or "").texts):
        texts[0] = "(" + texts[0]
        texts[-1] += ")"
    return texts, spans


def _least_change(original: str, start: int, end: int, text: str) -> Change:
    """Keep the tokens that both have at either end, and with them comments and line breaks."""
    old, new = Tokens(original[start:end]), Tokens(text)
    if old.texts == new.texts:
        return Change(start, start, "")
    most = min(len(old), len(new))
    tail = next((n for n in range(most) if old.texts[~n] != new.texts[~n]), most)
    head = next((n for n in range(most - tail) if old[n] != new[n]), most - tail)
    return Change(
        start + (old.ends[head - 1] if head else 0),
        start + old.starts[-tail] if tail else end,
        text[new.ends[head - 1] if head else 0 : new.starts[-tail] if tail else None],
    )
