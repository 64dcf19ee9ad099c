"""A Plan as changes to its own source tree."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from porter.model.plan import Plan


class FileChange(NamedTuple):
    old: str
    new: str
    before: bytes | None  # None for a new file
    after: bytes
    is_link: bool = False  # then the bytes are its target


def file_changes(plan: Plan) -> Iterator[FileChange]:
    for path, data in plan.support.items():
        yield FileChange(path, path, None, data)
    changed = {file.path: file for file in plan.changed}
    for old in sorted({*changed, *plan.renames, *plan.links}):
        new, place = plan.renames.get(old, old), plan.root / old
        if old in plan.links:
            before, after = os.readlink(place), plan.links[old]
            yield FileChange(old, new, os.fsencode(before), os.fsencode(after), is_link=True)
        elif file := changed.get(old):
            yield FileChange(old, new, file.encoding.encode(file.text), file.ported_bytes())
        else:
            yield FileChange(old, new, data := place.read_bytes(), data)
