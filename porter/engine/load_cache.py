"""A flag that makes loads pass the first cache only tunes, if no block reads another's writes."""

from collections.abc import Mapping
from dataclasses import replace

from porter.engine.porting import FileResult
from porter.model.findings import Severity


def excuse_cache_flags(results: Mapping[str, FileResult]) -> None:
    """The results must be those of the whole project."""
    if any(result.notes.blocks_may_meet for result in results.values()):
        return
    for result in results.values():
        result.findings = [
            replace(
                each,
                severity=Severity.NOTE,
                message=f"{each.message} (it only tunes: no block reads what another writes)",
            )
            if each.id == "load-cache"
            else each
            for each in result.findings
        ]
