"""Writes a rule's `to` in place of a match, editing only the text between its captures."""

import re
from collections.abc import Collection, Mapping

from porter.rewrite.unit import Change, Unit
from porter.rules.calls import CAPTURE, capture_name
from porter.text.expressions import Span, is_primary
from porter.text.lexer import Tokens

Captures = Mapping[str, Span]
_KEYWORDS = "bool|char|short|int|long|unsigned|float|double|void|sizeof|(static|reinterpret)_cast"
_SCOPED = re.compile(rf"(?!({_KEYWORDS})\b)\w+(::|[(<])")


def write_template(
    unit: Unit,
    template: str,
    whole: Span,
    captures: Captures,
    label: str,
    library: str,
    types: Collection[Span] = (),
) -> bool:
    """`types` are the captures that are no expressions."""
    tokens = unit.tokens
    if tokens.before(whole.first) == "::" and not _takes_scope(template):
        whole = Span(whole.first - 1, whole.last)
    texts, spans = _fill(unit, template, whole, captures, types)
    ranges = [(tokens.starts[span.first], tokens.ends[span.last]) for span in spans]
    if ranges != sorted(set(ranges)):
        moved = [unit.rendered(*where) for where in ranges]
        text = "".join(a + b for a, b in zip(texts, [*moved, ""], strict=True))
        return unit.replace(whole.first, whole.last, text, label, library)
    edges = [
        tokens.starts[whole.first],
        *(e for where in ranges for e in where),
        tokens.ends[whole.last],
    ]
    changes = []
    for start, end, text in zip(edges[0::2], edges[1::2], texts, strict=True):
        change = _least_change(unit.text, start, end, text)
        if unit.edits.within(start + 1, end - 1) or unit.edits.overlaps(change.start, change.end):
            unit.edits.discard(start, end)  # made in an argument that the rule drops
            change = Change(start, end, text)
        changes.append(change)
    return unit.edit(whole.first, changes, label, library)


def _takes_scope(template: str) -> bool:
    """Whether the `::` of a call such as `::f(x)` can stay in front of what replaces it."""
    words = Tokens(template).texts
    return is_primary(words) and _SCOPED.match(template) is not None


def _fill(
    unit: Unit, template: str, whole: Span, captures: Captures, types: Collection[Span]
) -> tuple[list[str], list[Span]]:
    """The template as the texts around its captures, with the parentheses that it needs."""
    tokens = unit.tokens
    pieces = CAPTURE.split(template)
    texts, spans = pieces[:1], []
    for capture, following in zip(pieces[1::2], pieces[2::2], strict=True):
        span = captures.get(capture_name(capture))
        if span is None:  # no remaining arguments
            texts[-1] = texts[-1].rstrip().removesuffix(",") + following
            continue
        opening, closing = texts[-1].rstrip()[-1:], following.lstrip()[:1]
        delimited = opening in tuple("(,[{") and closing in tuple("),]}")
        delimited |= span in types
        words = tokens.texts[span.first : span.last + 1]
        if not delimited and (not is_primary(words) or unit.is_macro_parameter(span.first)):
            texts[-1], following = texts[-1] + "(", ")" + following
        texts.append(following)
        spans.append(span)
    before, after = tokens.before(whole.first), tokens.after(whole.last)
    stands_alone = before in ("(", ",", "=", "return", ";", "{", "}") and after in (")", ",", ";")
    if not stands_alone and not is_primary(Tokens(template).texts):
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
