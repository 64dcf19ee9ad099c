"""report.csv: a row for each finding, for a spreadsheet."""

import csv
import io
from functools import lru_cache

from porter.output.report.data import Report

COLUMNS = "status severity file line column id subject library message advice".split()
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def dump_csv(report: Report) -> str:
    text, cell = io.StringIO(), lru_cache(maxsize=None)(_as_text)
    table = csv.writer(text)
    table.writerow(COLUMNS)
    for status, findings in (("open", report.findings), ("fixed", report.fixed)):
        table.writerows(
            (status, f.severity, cell(f.file), f.line, f.column, *map(cell, words))
            for f in findings
            for words in [(f.id, f.subject, f.library, f.message, f.advice)]
        )
    return text.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run it as a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_SIGNS) else cell
