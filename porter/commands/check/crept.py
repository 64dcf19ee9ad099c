"""CUDA in a tree that is ported already: whatever porter would still edit there."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from porter.host.resources import COMPATIBILITY_HEADER, PORT_RECORD
from porter.model.edits import Edit, EditKind, apply_edits
from porter.model.findings import Finding
from porter.model.plan import Plan, PortedFile
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.text.lines import LINE_BREAK

CUDA_IN_PORT = "cuda-in-port"
_LONGEST_QUOTE = 60


def crept_back(file: PortedFile, plan: Plan) -> Iterator[Finding]:
    if file.path == COMPATIBILITY_HEADER:
        message = f"the header is out of date: it lacks {file.edits[0].rule}"
        yield plan.finding_types["stale-header"].at(file.path, message)
        return
    if file.path == PORT_RECORD:
        return
    sites = defaultdict(list)
    for edit in _worth_reporting(file):
        sites[edit.site].append(edit)
    starts = [0, *(ending.end() for ending in LINE_BREAK.finditer(file.text))]
    for edits in sites.values():
        start, end = min(edits[0].site, edits[0].start), edits[-1].end
        old = _quote(file.text[start:end])
        new = _quote(apply_edits(file.text, edits, start, end))
        remedy = (
            f"replace {old} with {new}" if old and new else f"remove {old}" if old else f"add {new}"
        )
        line = bisect_right(starts, start)
        finding = plan.finding_types[CUDA_IN_PORT].at(
            file.path,
            f"CUDA in a port: {remedy}",
            line,
            start - starts[line - 1] + 1,
        )
        yield replace(finding, subject=old or new, library=edits[0].library)


def _worth_reporting(file: PortedFile) -> list[Edit]:
    """New lines follow from the other edits, and would only repeat them."""
    if changes := [e for e in file.edits if e.start < e.end or "\n" not in e.text]:
        return changes
    # A header may get the runtime from its includers, which a check of that header does not read.
    is_unit = suffix_of(file.path) in UNIT_SUFFIXES
    return [edit for edit in file.edits if is_unit or edit.kind is not EditKind.RENAME]


def _quote(code: str) -> str:
    code = " ".join(code.split())
    return code if len(code) <= _LONGEST_QUOTE else code[: _LONGEST_QUOTE - 3] + "..."
