"""The report folder: index.html with its sources/, report.json, .sarif and .csv."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from porter.host.locks import locked
from porter.model.errors import PorterError
from porter.model.findings import Finding, FindingType
from porter.model.plan import Plan, PortedFile
from porter.output.files import check_inside, is_empty, refusing_os_errors, write_atomically
from porter.output.privacy import closed_to, make_folder
from porter.output.report.data import (
    FORMAT_VERSION,
    Report,
    dump_report,
    in_order,
    load_report,
    report_of,
    types_of,
)
from porter.output.report.fingerprints import fingerprints
from porter.output.report.html import render_page
from porter.output.report.sarif import dump_sarif
from porter.output.report.sources import (
    dump_part,
    load_sources,
    original_line,
    part_path,
    split_sources,
    stored_parts,
)
from porter.output.report.table import dump_csv


class HandWork(NamedTuple):
    """What has been done in the port. Paths are those of the originals."""

    texts: Mapping[str, str]  # of the files that differ from what porter wrote
    fixed: frozenset[Finding]


def check_report_folder(folder: Path) -> None:
    """Refuse a folder that holds anything but an earlier report."""
    with refusing_os_errors(folder):
        if not folder.is_symlink() and not folder.exists():
            return
        if not folder.is_dir():
            raise PorterError(f"{folder}: is not a folder; choose another with --report")
        if not is_empty(folder) and not is_report(folder):
            raise PorterError(
                f"{folder}: is not empty and is not a porter report; choose another with --report"
            )
        check_inside(folder, part_path(Path(), 0).as_posix())


def is_report(folder: Path) -> bool:
    return _stored_document(folder) is not None


def write_report(plan: Plan, folder: Path, progress: HandWork | None = None) -> None:
    check_report_folder(folder)
    with refusing_os_errors(folder):
        make_folder(folder, closed_to(plan, folder, plan.files))
    _write(report_of(plan), plan.files, folder, progress)


def shows_originals_of(folder: Path, plan: Plan) -> bool:
    """Whether the report there is of the run that made this port, and has all of its blockers."""
    document = _stored_document(folder) or {}
    with suppress(KeyError, TypeError, ValueError):
        report = load_report(document)
        told = Counter((f.id, f.subject) for f in (*report.findings, *report.fixed))
        is_first = report.target == plan.target and report.summary["ported_sites"] > 0
        return is_first and Counter((f.id, f.subject) for f in plan.blockers) <= told
    return False


def read_report(folder: Path) -> tuple[Report, dict[str, PortedFile]]:
    document = _stored_document(folder)
    if document is None or document.get("version") != FORMAT_VERSION:
        raise PorterError(f"{folder}: is not a report that this version of porter wrote")
    try:
        return load_report(document), load_sources(folder)
    except (OSError, KeyError, IndexError, TypeError, ValueError) as error:
        raise PorterError(f"{folder}: the report is damaged; run porter migrate again") from error


def add_findings(
    folder: Path,
    findings: Iterable[Finding],
    finding_types: Mapping[str, FindingType],
    verification: str = "",
    progress: HandWork | None = None,
) -> None:
    """Add findings to the report in `folder`, as `porter verify` does with compile errors.

    Earlier findings with an id in `finding_types` are replaced, so pass every id that you can
    produce, even with no findings. Give lines as they are in the port: they are mapped back to
    the original here. `verification` is one sentence for the first screen, such as
    "hipcc compiled 12 of 14 files for gfx942." Ask `is_report(folder)` first.
    """
    report, files = read_report(folder)
    kept = [finding for finding in report.findings if finding.id not in finding_types]
    added = [
        replace(new, line=original_line(files[new.file], new.line)) if new.file in files else new
        for new in findings
    ]
    merged = in_order(kept + added)
    types = types_of([*merged, *report.fixed], {**report.finding_types, **finding_types})
    report = replace(report, findings=merged, finding_types=types, verification=verification)
    _write(report, files, folder, progress)


def _write(
    report: Report, files: Mapping[str, PortedFile], folder: Path, progress: HandWork | None
) -> None:
    if progress:
        every = in_order([*report.findings, *report.fixed])
        report = replace(
            report,
            findings=tuple(f for f in every if f not in progress.fixed),
            fixed=tuple(f for f in every if f in progress.fixed),
        )
    parts = split_sources(files)
    part_of = {file.path: number for number, part in enumerate(parts) for file in part}
    hashes = fingerprints(report.findings, files)
    with refusing_os_errors(folder), locked(folder):
        # report.json goes first: it marks the folder as ours if the rest is interrupted.
        _save(folder / "report.json", dump_report(report))
        _save(folder / "report.sarif", dump_sarif(report.findings, hashes, report.finding_types))
        _save(folder / "report.csv", dump_csv(report))
        for number, part in enumerate(parts):
            _save(part_path(folder, number), dump_part(part, progress.texts if progress else {}))
        for stale in stored_parts(folder, first=len(parts)):
            stale.unlink()
        _save(folder / "index.html", render_page(report, files, hashes, part_of))


def _save(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, text.encode(errors="replace"))


def _stored_document(folder: Path) -> dict[str, Any] | None:
    try:
        document: dict[str, Any] = json.loads((folder / "report.json").read_bytes())
        return document if document["tool"]["name"] == "porter" else None
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return None
