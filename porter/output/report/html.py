"""The report's page: the overview as HTML, and the data from which the browser builds the rest."""

import base64
import hashlib
import json
from collections.abc import Mapping
from urllib.parse import urlencode

from porter.host.resources import TEMPLATES
from porter.model.findings import Severity
from porter.model.version import __version__
from porter.output.report.data import Report
from porter.output.report.overview import Cause, by_folder, by_library, causes_of
from porter.output.terminal import counted

_FOLDER = TEMPLATES / "report"
_SCRIPTS = ("dom", "data", "highlight", "align", "code", "findings", "tables", "file", "app")


def render_page(report: Report, part_of: Mapping[str, int]) -> str:
    """`part_of` says which script under sources/ holds each file."""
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
    causes = causes_of(report.findings, report.finding_types)
    blockers = [finding for finding in report.findings if finding.severity is Severity.BLOCKER]
    script = "\n".join((_FOLDER / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    return environment.get_template("index.html").render(
        version=__version__,
        report=report,
        summary=report.summary,
        causes=causes,
        blocked_files=len({finding.file for finding in blockers}),
        libraries=by_library(report, blockers),
        folders=by_folder(report, blockers),
        style=(_FOLDER / "style.css").read_text("utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=_page_data(report, causes, part_of),
    )


def _link(**state: object) -> str:
    return "#" + urlencode(state, safe="/*", errors="replace")


def _page_data(report: Report, causes: list[Cause], part_of: Mapping[str, int]) -> str:
    """Compact JSON that cannot end its script element. data.js unpacks it."""
    texts: dict[str, int] = {}

    def shared(text: str) -> int:
        return texts.setdefault(text, len(texts))

    def sites(cause: Cause) -> list[tuple[int, ...]]:
        return [
            (shared(f.file), f.line, f.column, shared(f.subject), shared(f.message))
            for f in cause.findings
        ]

    data = {
        "target": report.target.upper(),
        "files": [(f.path, f.sites, f.rewrites, part_of.get(f.path)) for f in report.files],
        "causes": [
            {
                "title": cause.title,
                "id": cause.example.id,
                "severity": cause.example.severity,
                "library": cause.example.library,
                "why": cause.example.why or report.finding_types[cause.example.id].why,
                "advice": cause.example.advice or report.finding_types[cause.example.id].advice,
                "unmapped": cause.is_unmapped,
                "sites": sites(cause),
            }
            for cause in causes
        ],
        "ptx": [(s.file, s.line, s.source, s.translation, s.fidelity) for s in report.ptx],
        "texts": list(texts),
    }
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
