"""A Plan as a patch that `git apply` and `patch -p1` take, in each file's own bytes."""

import difflib
import io
import os
from collections.abc import Iterator

from porter.model.plan import Plan


def patch(plan: Plan) -> Iterator[bytes]:
    changed = {file.path: file for file in plan.changed}

    def edits(path: str, new_path: str) -> Iterator[bytes]:
        if file := changed.get(path):
            before = file.encoding.encode(file.text)
            yield from _file_patch(path, new_path, before, file.ported_bytes())

    for path in changed:
        if path not in plan.renames:
            yield from edits(path, path)
    for path, data in plan.support.items():
        yield from _file_patch(path, path, None, data)
    # Last, for the next plain header would be read as part of a rename that has no edits.
    for old, new in plan.renames.items():
        names = tuple(_name(path).rstrip(b"\t") for path in (f"a/{old}", f"b/{new}", old, new))
        yield b"diff --git %s %s\nrename from %s\nrename to %s\n" % names
        yield from edits(old, new)


def _file_patch(path: str, new_path: str, before: bytes | None, after: bytes) -> Iterator[bytes]:
    old_name = b"/dev/null" if before is None else _name("a/" + path)
    old, new = (io.BytesIO(data or b"").readlines() for data in (before, after))
    for line in difflib.diff_bytes(
        difflib.unified_diff, old, new, old_name, _name("b/" + new_path)
    ):
        yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"


def _name(path: str) -> bytes:
    name = os.fsencode(path)
    if any(byte < 32 or byte in b'"\\' for byte in name):
        escaped = (b"\\%03o" % b if b < 32 or b in b'"\\' else bytes([b]) for b in name)
        return b'"' + b"".join(escaped) + b'"'
    return name + b"\t" * (b" " in name)
