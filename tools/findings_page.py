"""Write docs/findings.md from the rule files: python tools/findings_page.py"""

import re
import textwrap

from porter.host.documents import load_document
from porter.host.resources import RULES
from porter.model.findings import FindingType
from porter.rules.loader import read_finding_types

PAGE = RULES.parent / "docs/findings.md"
INTRODUCTION = """\
# Findings

<!-- Generated from rules/ by `python tools/findings_page.py`. -->

A finding is a place that needs a person. A `blocker` will not build or will be wrong, a `review` is
ported with a difference that a person must accept, and a `note` needs no action. A rule may give
its findings another severity, and a more specific reason and advice, than their id has here.

`porter explain ID` prints an entry, and [`// porter: ignore[ID]`](check.md#ignoring-a-finding)
silences one finding.
"""


def finding_types() -> list[FindingType]:
    types: dict[str, FindingType] = {}
    for file in sorted(RULES.rglob("*.yaml"), reverse=True):  # HIP's wording over SYCL's
        read_finding_types(load_document(file, is_ours=True), types)
    return [types[id] for id in sorted(types)]


def render() -> str:
    types = finding_types()
    rows = [f"| [`{t.id}`](#{t.id}) | {t.severity} | {_markdown(t.title)} |" for t in types]
    paragraphs = [INTRODUCTION.rstrip(), "\n".join(["| Id | Severity | |", "|---|---|---|", *rows])]
    for entry in types:
        paragraphs += [
            f"## {entry.id}",
            _fill(f"**{_markdown(entry.title)}.** {_markdown(entry.why)}"),
            _fill(f"What to do: {_markdown(entry.advice)}"),
        ]
    return "\n\n".join(paragraphs) + "\n"


def _markdown(text: str) -> str:
    """Escape what Markdown would act on, outside code spans."""
    return re.sub(r"(`[^`]*`)|[_*<|#\[]", lambda found: found[1] or f"\\{found[0]}", text)


def _fill(text: str) -> str:
    return textwrap.fill(text, 100, break_long_words=False, break_on_hyphens=False)


if __name__ == "__main__":
    PAGE.write_text(render(), "utf-8")
