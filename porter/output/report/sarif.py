"""Findings as SARIF 2.1.0, within the limits of GitHub code scanning."""

import json
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from porter.model.findings import Finding, FindingType, Severity
from porter.model.version import __version__
from porter.output.report.data import json_lines, types_of

MAX_RESULTS = 25_000  # GitHub rejects a run with more
_MAX_DESCRIPTION = 1024
_LEVELS = {Severity.BLOCKER: "error", Severity.REVIEW: "warning", Severity.NOTE: "note"}
_ROOT = "%SRCROOT%"
_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"


def dump_sarif(
    findings: Sequence[Finding], fingerprints: Sequence[str], catalogue: Mapping[str, FindingType]
) -> str:
    rank = {severity: index for index, severity in enumerate(Severity)}
    pairs = zip(findings, fingerprints, strict=True)
    kept = sorted(pairs, key=lambda pair: rank[pair[0].severity])[:MAX_RESULTS]
    types = types_of((finding for finding, _ in kept), catalogue)
    driver = {
        "name": "porter",
        "semanticVersion": __version__,
        "rules": [_rule(entry) for entry in types.values()],
    }
    run: dict[str, object] = {
        "tool": {"driver": driver},
        "originalUriBaseIds": {_ROOT: {"description": {"text": "The folder that porter read."}}},
        "columnKind": "unicodeCodePoints",
    }
    if len(kept) < len(findings):
        text = f"These are the {len(kept)} most severe of {len(findings)} findings."
        notice = {"level": "warning", "message": {"text": text}}
        run["invocations"] = [{"executionSuccessful": True, "toolExecutionNotifications": [notice]}]
    run["results"] = None  # filled in below, one to a line
    log = json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1)
    before, _, after = log.rpartition("null")
    indices = {id: index for index, id in enumerate(types)}
    uris = {file: quote(file, errors="surrogateescape") for file in {f.file for f, _ in kept}}
    results = (
        _result(finding, indices[finding.id], uris[finding.file], fingerprint)
        for finding, fingerprint in kept
    )
    return f"{before}{json_lines(results)}{after}\n"


def _rule(entry: FindingType) -> dict[str, object]:
    return {
        "id": entry.id,
        "shortDescription": {"text": entry.title[:_MAX_DESCRIPTION]},
        "fullDescription": {"text": (entry.why or entry.title)[:_MAX_DESCRIPTION]},
        "help": {"text": f"{entry.why} {entry.advice}".strip() or entry.title},
        "defaultConfiguration": {"level": _LEVELS[entry.severity]},
        "properties": {"tags": ["portability"]},
    }


def _result(finding: Finding, rule_index: int, uri: str, fingerprint: str) -> dict[str, object]:
    text = "\n".join(filter(None, (finding.message, finding.advice)))
    line, column = max(finding.line, 1), max(finding.column, 1)
    end = column + max(len(finding.subject), 1)
    region = {"startLine": line, "startColumn": column, "endLine": line, "endColumn": end}
    artifact = {"uri": uri, "uriBaseId": _ROOT}
    return {
        "ruleId": finding.id,
        "ruleIndex": rule_index,
        "level": _LEVELS[finding.severity],
        "message": {"text": _literal(text)},
        "locations": [{"physicalLocation": {"artifactLocation": artifact, "region": region}}],
        # GitHub's upload action adds its own primaryLocationLineHash, and warns if one differs.
        "partialFingerprints": {"porterLine/v1": fingerprint},
    }


def _literal(text: str) -> str:
    """In a SARIF message, braces make a placeholder and `[a](b)` makes a link."""
    return text.replace("{", "{{").replace("}", "}}").replace("](", "] (")
