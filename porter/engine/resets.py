"""Makes a reset of the device give variables their first values, in whichever files they are."""

from collections.abc import Mapping
from dataclasses import replace

from porter.engine.porting import FileResult
from porter.model.edits import Edit, EditKind
from porter.project.index import Index
from porter.rewrite.notes import DeviceVariable, Reset

_RULE = "first values after a reset"


def restore_variables(results: Mapping[str, FileResult], index: Index) -> None:
    restored: dict[tuple[str, DeviceVariable], None] = {}
    words = index.rules.language
    for result in results.values():
        for reset in result.notes.resets:
            units = index.above([result.path])
            linked = {other for unit in units for other in index.surveys[unit].linked_with}
            files = results.keys() & index.below([*units, *linked])
            found = [
                (path, variable)
                for path in sorted(files)
                for variable in results[path].notes.variables
                if variable.qualified in reset.variables
            ]
            lost = {each.qualified for _, each in found if not each.restoring}
            lost |= set(reset.variables) - {each.qualified for _, each in found}
            if lost or not _rename(result, reset, words.restoring_resets):
                message = f"{min(lost or reset.variables)} does not get its first value back here"
                result.findings.append(replace(reset.otherwise, message=message))
            else:
                restored |= dict.fromkeys(found)
                result.headers.setdefault(words.restore_header, result.default_place)
    for path, (_, end, text) in restored:
        result = results[path]
        result.add(Edit(end, end, f" {text}", _RULE, EditKind.MEANING, "", end))
        result.headers.setdefault(words.restore_header, result.default_place)


def _rename(result: FileResult, reset: Reset, names: Mapping[str, str]) -> bool:
    """False if another rewrite has taken the call."""
    for number, edit in enumerate(result.edits):
        if edit.start == reset.start and (to := names.get(result.text[edit.start : edit.end])):
            result.edits[number] = edit._replace(text=to, rule=_RULE, kind=EditKind.MEANING)
            return True
    return False
