"""Plans made by hand, for the tests of what consumes one."""

import re
from pathlib import Path

from porter.model.edits import Edit, EditKind
from porter.model.encoding import Encoding
from porter.model.findings import Finding, FindingType, Severity
from porter.model.plan import Plan, PortedFile

TYPES = {
    id: FindingType(id, title, severity, f"Why {id} matters.", f"What to do about {id}.")
    for id, title, severity in (
        ("unsupported", "HIP has no match", Severity.BLOCKER),
        ("differs", "HIP behaves differently", Severity.REVIEW),
        ("emulated", "Emulated", Severity.NOTE),
    )
}


def renamed(path, text):
    """The file with `cudaMalloc` and `cudaFree` ported."""
    edits = tuple(
        Edit(
            *m.span(), f"hip{m[1]}", f"runtime.yaml: {m[0]}", EditKind.RENAME, "Runtime", m.start()
        )
        for m in re.finditer(r"cuda(Malloc|Free)\b", text)
    )
    return PortedFile(path, text, Encoding(), edits)


def finding(file, line, id="unsupported", subject="cudaOdd", library="Runtime", column=1):
    entry = TYPES[id]
    message = f"{subject} is not ported" if id == "unsupported" else f"{subject} is {id}"
    return Finding(
        file, line, column, id, entry.severity, message, subject, library, entry.why, entry.advice
    )


def plan_of(files=(), findings=(), ptx=()):
    return Plan(
        root=Path("/home/someone/project"),
        target="hip",
        entries=(),
        source_count=len(files),
        files={file.path: file for file in files},
        support={},
        findings=tuple(findings),
        finding_types=TYPES,
        ptx=tuple(ptx),
    )
