"""`// porter: ignore[id]`, which silences findings on its line, or on the next if it is alone."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from porter.model.findings import Finding
from porter.model.plan import PortedFile
from porter.text.lines import lines_of

_IGNORE = re.compile(r"porter:\s*ignore\[([\w\s,.-]{1,400})\]")
_STRING_OR_COMMENT = re.compile(r"""'(?:\\.|.)'|"(?:\\.|[^"\\])*"?|(//|/\*|#\s*porter:)""")


def split_ignored(
    findings: Iterable[Finding], files: Mapping[str, PortedFile]
) -> tuple[list[Finding], list[Finding]]:
    """The findings that stand, and those that a comment silences."""

    @cache
    def silenced_in(path: str) -> set[tuple[int, str]]:
        return _silenced(files[path].text) if path in files else set()

    kept: list[Finding] = []
    ignored: list[Finding] = []
    for finding in findings:
        is_silenced = (finding.line, finding.id) in silenced_in(finding.file)
        (ignored if is_silenced else kept).append(finding)
    return kept, ignored


def _silenced(text: str) -> set[tuple[int, str]]:
    silenced = set()
    for number, line in enumerate(lines_of(text) if "ignore[" in text else (), 1):
        if "ignore[" not in line:
            continue
        comment = next((m.start() for m in _STRING_OR_COMMENT.finditer(line) if m[1]), len(line))
        code = line[:comment] + line[comment:].partition("*/")[2]
        target = number if code.strip(" \t\\") else number + 1
        for ids in _IGNORE.findall(line, comment):
            silenced |= {(target, id.strip()) for id in ids.split(",")}
    return silenced
