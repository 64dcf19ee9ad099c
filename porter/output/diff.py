"""A Plan as a patch for `git apply`, in each file's own bytes."""

import difflib
import io
import os
from collections.abc import Iterator
from pathlib import Path

from porter.host.git import work_tree_of
from porter.model.plan import Plan
from porter.output.changes import file_changes

_LINK_MODE = b"120000"


def base_of_patch(plan: Plan) -> Path:
    """git reads a patch's paths from the top of the repository, in whichever folder it runs."""
    return work_tree_of(plan.root) or plan.root


def patch(plan: Plan) -> Iterator[bytes]:
    prefix = plan.root.relative_to(base_of_patch(plan))
    for change in file_changes(plan):
        old, new = ((prefix / path).as_posix() for path in (change.old, change.new))
        if change.is_link:
            yield from _file_patch(old, old, change.before, None, _LINK_MODE)
            yield from _file_patch(new, new, None, change.after, _LINK_MODE)
        else:
            yield from _file_patch(old, new, change.before, change.after, b"100644")


def _file_patch(
    old: str, new: str, before: bytes | None, after: bytes | None, mode: bytes
) -> Iterator[bytes]:
    yield b"diff --git %s %s\n" % (_name(f"a/{old}"), _name(f"b/{new}"))
    if before is None or after is None:
        yield b"%s file mode %s\n" % (b"new" if before is None else b"deleted", mode)
    elif old != new:
        yield b"rename from %s\nrename to %s\n" % (_name(old), _name(new))
    sides = (f"a/{old}", before), (f"b/{new}", after)
    names = [b"/dev/null" if data is None else _name(path) for path, data in sides]
    old_name, new_name = (name + b"\t" * (b" " in name) for name in names)
    old_lines, new_lines = (io.BytesIO(data or b"").readlines() for _, data in sides)
    for line in difflib.diff_bytes(difflib.unified_diff, old_lines, new_lines, old_name, new_name):
        yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"


def _name(path: str) -> bytes:
    name = os.fsencode(path)
    if any(byte < 32 or byte in b'"\\' for byte in name):
        escaped = (b"\\%03o" % b if b < 32 or b in b'"\\' else bytes([b]) for b in name)
        return b'"' + b"".join(escaped) + b'"'
    return name
