"""A Plan as a patch that `git apply` and `patch -p1` take, in each file's own bytes."""

import difflib
import io
import os
from collections.abc import Iterator

from porter.plan import Plan


def patch(plan: Plan) -> Iterator[bytes]:
    for file in plan.changed:
        yield from _file_patch(file.path, file.encoding.encode(file.text), file.ported_bytes())
    for path, data in plan.support.items():
        yield from _file_patch(path, None, data)


def _file_patch(path: str, before: bytes | None, after: bytes) -> Iterator[bytes]:
    old_name = b"/dev/null" if before is None else _name("a/" + path)
    old, new = (io.BytesIO(data or b"").readlines() for data in (before, after))
    for line in difflib.diff_bytes(difflib.unified_diff, old, new, old_name, _name("b/" + path)):
        yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"


def _name(path: str) -> bytes:
    name = os.fsencode(path)
    if any(byte < 32 or byte in b'"\\' for byte in name):
        escaped = (b"\\%03o" % b if b < 32 or b in b'"\\' else bytes([b]) for b in name)
        return b'"' + b"".join(escaped) + b'"'
    return name + b"\t" * (b" " in name)
