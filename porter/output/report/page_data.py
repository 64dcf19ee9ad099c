"""The data from which the browser builds the report's views. data.js unpacks it."""

import json
import posixpath
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from porter.model.edits import Edit, EditKind
from porter.model.findings import Finding, Severity
from porter.model.plan import PortedFile, Program
from porter.model.readiness import Cause, Standing
from porter.output.report.data import Report
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.text.lines import LINE_BREAK

_UNMAPPED = ("unknown-name", "unknown-header", "call-shape", "unknown-arguments")


def labels_of(programs: Sequence[Program]) -> list[str]:
    """A name that several programs have gets the place of each one's own sources."""
    names = Counter(program.name for program in programs)
    users = Counter(path for program in programs for path in program.files)
    labels: dict[str, None] = {}
    for name, files in programs:
        units = [path for path in files if suffix_of(path) in UNIT_SUFFIXES] or [""]
        own = min(units, key=users.__getitem__)
        wanted = label = f"{name} ({posixpath.dirname(own) or own})" if names[name] > 1 else name
        for number in range(2, len(programs) + 2):
            if label not in labels:
                break
            label = f"{wanted} {number}"
        labels[label] = None
    return list(labels)


def is_unmapped(finding: Finding) -> bool:
    """Whether it is about a name, a field or a header that the target has no match for."""
    names_it = finding.message.startswith((f"{finding.subject} is not ", f"{finding.subject}: "))
    return finding.severity is Severity.BLOCKER and (names_it or finding.id in _UNMAPPED)


def _rewrites(file: PortedFile) -> Iterator[tuple[int, Edit]]:
    """The line and the first edit of each construct that is more than renamed."""
    first = {e.site: e for e in reversed(file.edits) if e.kind is not EditKind.RENAME}
    starts = [0, *(ending.end() for ending in LINE_BREAK.finditer(file.text))] if first else []
    for edit in sorted(first.values(), key=lambda edit: edit.start):
        yield bisect_right(starts, edit.start), edit


def page_data(
    report: Report,
    files: Mapping[str, PortedFile],
    marks: Mapping[int, str],
    part_of: Mapping[str, int],
    causes: Sequence[Cause],
    programs: Mapping[str, Standing],
) -> str:
    """Compact JSON that cannot end its script element. `marks` has each finding's fingerprint."""
    texts: dict[str, int] = {}
    fixed = set(map(id, report.fixed))

    def shared(text: str) -> int:
        return texts.setdefault(text, len(texts))

    def record(f: Finding) -> tuple[object, ...]:
        place = shared(f.file), f.line, f.column
        flags = is_unmapped(f) + 2 * (id(f) in fixed)
        return *place, shared(f.subject), shared(f.message), marks[id(f)], flags

    def rewrites(path: str) -> list[tuple[int, int, int]]:
        found = _rewrites(files[path]) if path in files else ()
        return [(line, shared(edit.rule), shared(edit.library)) for line, edit in found]

    data = {
        "source": report.source,
        "target": report.target.upper(),
        "files": [(f.path, f.sites, rewrites(f.path), part_of.get(f.path)) for f in report.files],
        "renames": list(report.renames.items()),
        "programs": [
            (label, each.state, list(map(shared, each.program.files)))
            for label, each in programs.items()
        ],
        "causes": [
            {
                "key": cause.key,
                "title": cause.title,
                "id": cause.example.id,
                "severity": cause.example.severity,
                "library": cause.example.library,
                "why": cause.example.why or report.finding_types[cause.example.id].why,
                "advice": cause.example.advice or report.finding_types[cause.example.id].advice,
                "sites": list(map(record, cause.findings)),
            }
            for cause in causes
        ],
        "ptx": [(s.file, s.line, s.source, s.translation, s.fidelity) for s in report.ptx],
        "texts": list(texts),
    }
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
