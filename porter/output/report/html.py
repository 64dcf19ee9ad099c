"""The report's page: the overview as HTML, and the data from which the browser builds the rest."""

import base64
import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from urllib.parse import urlencode

from porter.host.resources import TEMPLATES
from porter.model.findings import Severity
from porter.model.plan import PortedFile
from porter.model.readiness import Cause, State, causes_of, standings
from porter.model.version import __version__
from porter.output.report.data import Report
from porter.output.report.fingerprints import fingerprints
from porter.output.report.overview import by_folder, by_library
from porter.output.report.page_data import labels_of, page_data
from porter.output.terminal import counted

_FOLDER = TEMPLATES / "report"
_SCRIPTS = """dom data filters marks highlight align code export findings programs rewrites tables
    file places keys app""".split()


def render_page(
    report: Report,
    files: Mapping[str, PortedFile],
    hashes: Sequence[str],
    part_of: Mapping[str, int],
) -> str:
    """`hashes` are the open findings' fingerprints, and `part_of` each file's part of sources/."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(counted=counted, number="{:,}".format)
    environment.globals.update(link=_link)
    causes = causes_of(report.findings, report.finding_types, report.programs)
    blockers = [finding for finding in report.findings if finding.severity is Severity.BLOCKER]
    pairs = zip(
        labels_of(report.programs), standings(report.programs, report.findings), strict=True
    )
    programs = dict(sorted(pairs, key=lambda p: (list(State).index(p[1].state), -p[1].blockers)))
    built = {path for program in report.programs for path in program.files}
    every, hashes = [*report.findings, *report.fixed], [*hashes, *fingerprints(report.fixed, files)]
    marks = {id(finding): mark[:10] for finding, mark in zip(every, hashes, strict=True)}
    script = "\n".join((_FOLDER / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    return environment.get_template("index.html").render(
        version=__version__,
        report=report,
        summary=report.summary,
        causes=causes,
        programs=programs,
        states=Counter(each.state.value for each in programs.values()),
        stray_blockers=sum(finding.file not in built for finding in blockers),
        blocked_files=len({finding.file for finding in blockers}),
        libraries=by_library(report, blockers),
        folders=by_folder(report, blockers),
        style=(_FOLDER / "style.css").read_text("utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=page_data(report, files, marks, part_of, _with_fixed(causes, report), programs),
    )


def _with_fixed(causes: list[Cause], report: Report) -> list[Cause]:
    merged = {cause.key: cause for cause in causes}
    for closed in causes_of(report.fixed, report.finding_types):
        earlier = merged[closed.key].findings if closed.key in merged else []
        merged[closed.key] = replace(closed, findings=earlier + closed.findings)
    return list(merged.values())


def _link(**state: object) -> str:
    return "#" + urlencode(state, safe="/*", errors="replace")
