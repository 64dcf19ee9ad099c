"""Findings as SARIF 2.1.0, within the limits of GitHub code scanning."""

import json
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from porter import __version__
from porter.findings import Finding, FindingType, Severity
from porter.output.report_data import json_lines, types_of

MAX_RESULTS = 25_000  # GitHub rejects a run with more
_MAX_DESCRIPTION = 1024
_LEVELS = {Severity.BLOCKER: "error", Severity.REVIEW: "warning", Severity.NOTE: "note"}
_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
# In a SARIF message, brackets make a link and braces a placeholder.
_ESCAPES = str.maketrans({"[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})


def dump_sarif(findings: Sequence[Finding], catalogue: Mapping[str, FindingType]) -> str:
    rank = {severity: index for index, severity in enumerate(Severity)}
    kept = sorted(findings, key=lambda finding: rank[finding.severity])[:MAX_RESULTS]
    types = types_of(kept, catalogue)
    driver = {
        "name": "porter",
        "semanticVersion": __version__,
        "rules": [_rule(entry) for entry in types.values()],
    }
    run: dict[str, object] = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints"}
    if len(kept) < len(findings):
        text = f"These are the {len(kept)} most severe of {len(findings)} findings."
        notice = {"level": "warning", "message": {"text": text}}
        run["invocations"] = [{"executionSuccessful": True, "toolExecutionNotifications": [notice]}]
    run["results"] = None
    log = json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1)
    before, _, after = log.rpartition("null")
    indices = {id: index for index, id in enumerate(types)}
    uris = {file: quote(file, errors="surrogateescape") for file in {f.file for f in kept}}
    results = (_result(finding, indices[finding.id], uris[finding.file]) for finding in kept)
    return f"{before}{json_lines(results)}{after}\n"


def _rule(entry: FindingType) -> dict[str, object]:
    return {
        "id": entry.id,
        "shortDescription": {"text": entry.title[:_MAX_DESCRIPTION].translate(_ESCAPES)},
        "fullDescription": {"text": (entry.why or entry.title)[:_MAX_DESCRIPTION]},
        "help": {"text": f"{entry.why} {entry.advice}".strip() or entry.title},
        "defaultConfiguration": {"level": _LEVELS[entry.severity]},
        "properties": {"tags": ["portability"]},
    }


def _result(finding: Finding, rule_index: int, uri: str) -> dict[str, object]:
    text = "\n".join(filter(None, (finding.message, finding.advice)))
    region = {"startLine": max(finding.line, 1), "startColumn": max(finding.column, 1)}
    artifact = {"uri": uri, "uriBaseId": "%SRCROOT%"}
    return {
        "ruleId": finding.id,
        "ruleIndex": rule_index,
        "level": _LEVELS[finding.severity],
        "message": {"text": text.translate(_ESCAPES)},
        "locations": [{"physicalLocation": {"artifactLocation": artifact, "region": region}}],
    }
