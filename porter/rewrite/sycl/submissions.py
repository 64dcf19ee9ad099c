"""The text of a launch's `parallel_for`, wrapped to the width of its file."""

from functools import lru_cache

from porter.rewrite.unit import Unit
from porter.text.expressions import Span
from porter.text.lines import lines_of, newline_of

_NOTHING = ("0", "NULL", "nullptr")
_WIDTHS = (80, 100, 120)


class _Layout:
    """Lines that follow a token's margin, at a depth of so many steps."""

    def __init__(self, unit: Unit, at: int) -> None:
        self._margin = unit.indentation(at)
        self._step = "\t" if self._margin.endswith("\t") else "  "
        in_macro = unit.tokens.directive_at(at) is not None
        self._break = " \\" * in_macro + newline_of(unit.text)
        self._width = _width_of(unit.text)
        self.text, self._last = "", self._margin

    def fits(self, text: str) -> bool:
        """With room for the punctuation that ends a line."""
        return len((self._last + lines_of(text)[0]).expandtabs(4)) + 2 <= self._width

    def margin(self, depth: int) -> str:
        return self._margin + self._step * depth

    def add(self, text: str) -> None:
        self.text, self._last = self.text + text, lines_of(self._last + text)[-1]

    def line(self, depth: int, text: str) -> None:
        self.add(self._break + self.margin(depth) + text)

    def word(self, depth: int, text: str) -> None:
        """After a space if it fits, or else on a new line."""
        if self.fits(f" {text}"):
            self.add(f" {text}")
        else:
            self.line(depth, text)


@lru_cache(maxsize=1)  # each launch of a file asks
def _width_of(text: str) -> int:
    """The narrowest usual width that all but a few of its lines keep to."""
    lengths = sorted(map(len, lines_of(text)))
    usual = lengths[len(lengths) * 49 // 50]
    return next((width for width in _WIDTHS if usual <= width), _WIDTHS[-1])


def submission(
    unit: Unit,
    kernel: Span,
    shape: list[Span],
    brackets: Span,
    spans: list[Span],
    captured: tuple[list[str], list[str]],
    warps: bool,
) -> str:
    forms, at, (captures, passed) = unit.rules.language, kernel.first, captured
    groups, size, local_bytes, stream = [*(unit.ported(*span) for span in shape), "0", "0"][:4]
    target = unit.form(forms.queue_form, at, stream="" if stream in _NOTHING else stream)
    out, depth, local = _Layout(unit, at), int(local_bytes != "0"), unit.unused_name("local")
    if depth:
        handler = unit.unused_name("handler")
        out.add(unit.form(forms.submit_form, at, queue=target, handler=handler))
        values = {"name": local, "bytes": local_bytes, "handler": handler}
        out.line(1, unit.form(forms.accessor_form, at, **values))
        out.line(1, "")
        target = handler
    out.add(unit.form(forms.parallel_for_form, at, target=target))
    out.add(unit.form(forms.range_form, at, groups=groups, size=size) + ",")

    before, after = unit.form_around(forms.kernel_head_form, at, "captures")
    head = [f"{each}," for each in [f"{before}=", *captures]]
    head[-1] = head[-1].removesuffix(",") + after
    head += [unit.form(forms.warp_attribute_form, at)] if warps else []
    head[-1] += " {"
    if out.fits(" ".join(["", *head])):
        out.add(" ".join(["", *head]))
    else:
        out.line(depth + 2, head[0])
        for part in head[1:]:
            out.word(depth + 3, part)

    if depth:
        out.line(2, unit.form(forms.publish_form, at, name=local))
    out.line(depth + 1, unit.ported(*kernel))
    _add_arguments(unit, out, depth + 3, brackets, dict(zip(spans, passed, strict=True)))
    if depth:
        out.line(1, "});")
    out.line(0, "})")
    return out.text


def _add_arguments(
    unit: Unit, out: _Layout, depth: int, brackets: Span, passed: dict[Span, str]
) -> None:
    """The comments and line breaks between them are kept."""
    tokens, position = unit.tokens, unit.tokens.starts[brackets.first]
    for span, text in passed.items():
        gap = unit.text[position : tokens.starts[span.first]]
        if gap.rstrip(" \t").endswith(("\n", "\r")) and not tokens.directive_at(span.first):
            gap = gap.rstrip(" \t") + out.margin(depth)
        if gap.rstrip(" \t") == "," and not out.fits(gap + text):
            out.add(",")
            out.line(depth, text)
        else:
            out.add(gap + text)
        position = tokens.ends[span.last]
    out.add(unit.text[position : tokens.ends[brackets.last]] + ";")
