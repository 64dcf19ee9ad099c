"""Writes the coverage tables in reports/coverage/ from the rules: python -m tools.api_coverage"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from porter.model.findings import Severity
from porter.model.targets import TARGETS
from porter.rules.loader import load_rules
from porter.rules.model import Effects, RuleSet

FOLDER = Path(__file__).resolve().parent.parent / "reports" / "coverage"
NOTICE = "Generated from the rules by `python -m tools.api_coverage`."
STATES = PORTED, DIFFERS, FLAGGED = "Ported", "Ported, with a finding", "Flagged"


class Row(NamedTuple):
    name: str
    state: str
    becomes: str
    finding: str


def tables(target: str) -> dict[str, str]:
    """Each page of a target, by its path in the folder."""
    rules = load_rules(target)
    rows: dict[str, list[Row]] = defaultdict(list)
    for library, row in _rows(rules):
        rows[library].append(row)
    patterns: dict[str, list[str]] = defaultdict(list)
    for pattern, rule in rules.name_patterns:
        patterns[rule.effects.library].append(pattern)

    pages, summary = {}, []
    for library in sorted({*rows, *patterns}, key=str.lower):
        page = re.sub(r"\W+", "-", library.lower().replace("++", "xx")) + ".md"
        pages[f"{target}/{page}"] = _page(library, sorted(rows[library]), patterns[library])
        summary.append(_counts(f"[{library}]({target}/{page})", rows[library]))
    summary.append(_counts("**All**", [row for found in rows.values() for row in found]))
    lines = [f"# CUDA names ported to {target.upper()}", "", NOTICE, ""]
    lines += ["A library's page also lists the families of names that are flagged by pattern.", ""]
    pages[f"{target}.md"] = "\n".join([*lines, *_table(["Library", *STATES], summary), ""])
    return pages


def all_tables() -> dict[str, str]:
    return {path: text for target in TARGETS for path, text in tables(target).items()}


def _rows(rules: RuleSet) -> Iterator[tuple[str, Row]]:
    for name in {*rules.names, *rules.namespaces, *rules.calls}:
        rule = rules.names.get(name) or rules.namespaces.get(name)
        calls = rules.calls.get(name, [])
        if rule and rule.to:
            effects, becomes = rule.effects, f"`{rule.to}`" + ", or rewritten" * bool(calls)
        elif rewrite := next((call for call in calls if call.to), None):
            effects, becomes = rewrite.effects, "rewritten"
        else:
            effects, becomes = (rule or calls[0]).effects, ""
        severity = _severity(rules, effects)
        is_flagged = not becomes or severity is Severity.BLOCKER
        state = FLAGGED if is_flagged else DIFFERS if severity else PORTED
        finding = f"{severity}: {effects.finding}" if severity else ""
        yield effects.library, Row(name, state, becomes, finding)


def _severity(rules: RuleSet, effects: Effects) -> Severity | None:
    if not effects.finding:
        return None
    return effects.severity or rules.findings[effects.finding].severity


def _counts(label: str, rows: list[Row]) -> list[str]:
    counts = Counter(row.state for row in rows)
    return [label, *(f"{counts[state]:,}" for state in STATES)]


def _page(library: str, rows: list[Row], patterns: list[str]) -> str:
    lines = [f"# {library}", "", f"{NOTICE} `porter explain NAME` gives the reason and advice."]
    if rows:
        cells = [[f"`{row.name}`", row.becomes, row.finding] for row in rows]
        lines += ["", *_table(["CUDA", "Becomes", "Finding"], cells)]
    if patterns:
        lines += ["", "Any other name that matches one of these is flagged:", ""]
        lines += [f"- `{pattern}`" for pattern in patterns]
    return "\n".join([*lines, ""])


def _table(heads: list[str], rows: list[list[str]]) -> list[str]:
    return [f"| {' | '.join(cells)} |" for cells in (heads, ["---"] * len(heads), *rows)]


def main() -> None:
    for stale in FOLDER.rglob("*.md"):
        stale.unlink()
    for path, text in all_tables().items():
        (FOLDER / path).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / path).write_text(text)


if __name__ == "__main__":
    main()
