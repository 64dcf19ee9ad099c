"""What a report knows of a port, and its stored form, report.json."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from porter.model.edits import EditKind
from porter.model.findings import Finding, FindingType, Severity
from porter.model.plan import Plan, PortedFile, Program, PtxStatement
from porter.model.readiness import standings, unanalysed_files
from porter.model.version import __version__

FORMAT_VERSION = 1


@dataclass(frozen=True, slots=True)
class FileSummary:
    path: str
    sites: Mapping[str, int]  # how many places were ported, by library
    rewrites: int  # how many of them are more than a rename


@dataclass(frozen=True, slots=True)
class Report:
    source: str  # the name of the ported folder, without its place on this machine
    target: str
    source_count: int
    files: tuple[FileSummary, ...]
    support: tuple[str, ...]
    findings: tuple[Finding, ...]
    finding_types: Mapping[str, FindingType]
    ptx: tuple[PtxStatement, ...]
    ignored_count: int
    verification: str = ""  # what a compiler made of the port, if one was asked
    renames: Mapping[str, str] = field(default_factory=dict)  # the files that have a new path
    programs: tuple[Program, ...] = ()
    fixed: tuple[Finding, ...] = ()  # by hand, in the port

    @property
    def summary(self) -> dict[str, int]:
        severities = Counter(finding.severity for finding in self.findings)
        return {
            "source_files": self.source_count,
            "changed_files": sum(1 for file in self.files if file.sites),
            "ported_sites": sum(sum(file.sites.values()) for file in self.files),
            **{severity.value: severities[severity] for severity in Severity},
            "ignored": self.ignored_count,
            "fixed": len(self.fixed),
            "not_analysed_files": len(unanalysed_files(self.findings)),
        }


def report_of(plan: Plan) -> Report:
    return Report(
        source=plan.root.resolve().name,
        target=plan.target,
        source_count=plan.source_count,
        files=tuple(_summarise(plan.files[path]) for path in sorted(plan.files)),
        support=tuple(sorted(plan.support)),
        findings=in_order(plan.findings),
        finding_types=types_of(plan.findings, plan.finding_types),
        ptx=tuple(sorted(plan.ptx)),
        ignored_count=len(plan.ignored),
        renames=dict(sorted(plan.renames.items())),
        programs=plan.programs,
    )


def in_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda f: (f.file, f.line, f.column, f.id, f.message)))


def types_of(
    findings: Iterable[Finding], catalogue: Mapping[str, FindingType]
) -> dict[str, FindingType]:
    """The entries that these findings use. An id without one is described by a finding."""
    examples = {finding.id: finding for finding in findings}
    return {
        id: catalogue.get(id) or FindingType(id, id, example.severity, example.why, example.advice)
        for id, example in sorted(examples.items())
    }


def dump_report(report: Report) -> str:
    files = ({"path": f.path, "sites": f.sites, "rewrites": f.rewrites} for f in report.files)
    fields = {
        "source": json.dumps(report.source),
        "target": json.dumps(report.target),
        "summary": json.dumps(report.summary),
        "verification": json.dumps(report.verification),
        "programs": json_lines(
            {"name": each.program.name, "files": each.program.files, "blockers": each.blockers}
            for each in standings(report.programs, report.findings)
        ),
        "finding_types": json_lines(map(asdict, report.finding_types.values())),
        "files": json_lines(files),
        "support": json_lines(report.support),
        "renames": json_lines({"from": old, "to": new} for old, new in report.renames.items()),
        "ptx": json_lines(map(asdict, report.ptx)),
        "findings": json_lines(map(finding_record, report.findings)),
        "fixed": json_lines(map(finding_record, report.fixed)),
    }
    return dump_document(fields)


def dump_document(fields: Mapping[str, str]) -> str:
    """A versioned document, from fields that are JSON already."""
    tool = json.dumps({"name": "porter", "version": __version__})
    document = {"version": str(FORMAT_VERSION), "tool": tool, **fields}
    return "{\n" + ",\n".join(f'"{key}": {value}' for key, value in document.items()) + "\n}\n"


def load_report(document: Mapping[str, Any]) -> Report:
    def with_severity(record: Mapping[str, Any]) -> dict[str, Any]:
        return {**record, "severity": Severity(record["severity"])}

    return Report(
        source=document["source"],
        target=document["target"],
        source_count=document["summary"]["source_files"],
        files=tuple(FileSummary(**record) for record in document["files"]),
        support=tuple(document["support"]),
        findings=tuple(Finding(**with_severity(record)) for record in document["findings"]),
        finding_types={
            record["id"]: FindingType(**with_severity(record))
            for record in document["finding_types"]
        },
        ptx=tuple(PtxStatement(**record) for record in document["ptx"]),
        ignored_count=document["summary"]["ignored"],
        verification=document["verification"],
        renames={record["from"]: record["to"] for record in document.get("renames", ())},
        programs=tuple(Program(p["name"], tuple(p["files"])) for p in document.get("programs", ())),
        fixed=tuple(Finding(**with_severity(record)) for record in document.get("fixed", ())),
    )


def json_lines(records: Iterable[object]) -> str:
    """A JSON array with one record a line: it diffs well, and `indent` is ten times slower."""
    lines = ",\n  ".join(map(json.JSONEncoder(check_circular=False).encode, records))
    return f"[\n  {lines}\n]" if lines else "[]"


def finding_record(finding: Finding) -> dict[str, object]:
    return {
        "id": finding.id,
        "severity": finding.severity,
        "file": finding.file,
        "line": finding.line,
        "column": finding.column,
        "message": finding.message,
        "subject": finding.subject,
        "library": finding.library,
        "why": finding.why,
        "advice": finding.advice,
    }


def _summarise(file: PortedFile) -> FileSummary:
    libraries = {edit.site: edit.library for edit in file.edits}
    rewrites = {edit.site for edit in file.edits if edit.kind is not EditKind.RENAME}
    return FileSummary(file.path, dict(sorted(Counter(libraries.values()).items())), len(rewrites))
