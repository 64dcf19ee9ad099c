"""A report's sources and edits, as scripts that the page loads when it needs one.

Scripts, because a page that is opened from disk may not fetch JSON.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from porter.model.edits import Edit, EditKind
from porter.model.encoding import Encoding
from porter.model.plan import PortedFile
from porter.output.report.hand_edits import with_hand_edits
from porter.text.lines import LINE_BREAK

_PART_SIZE = 400_000  # characters
_OPENING, _CLOSING = "porterSources(", ");\n"


def split_sources(files: Mapping[str, PortedFile]) -> list[list[PortedFile]]:
    parts: list[list[PortedFile]] = []
    size = _PART_SIZE
    for path in sorted(files):
        if size >= _PART_SIZE:
            parts.append([])
            size = 0
        parts[-1].append(files[path])
        size += len(files[path].text)
    return parts


def part_path(folder: Path, number: int) -> Path:
    return folder / "sources" / f"{number}.js"


def stored_parts(folder: Path, first: int = 0) -> Iterator[Path]:
    while (path := part_path(folder, first)).is_file():
        yield path
        first += 1


def dump_part(files: list[PortedFile], now: Mapping[str, str]) -> str:
    """A file that was changed by hand has a second list of edits, which lead to its text `now`."""
    rules: dict[tuple[str, str, str], int] = {}

    def packed(edits: Iterable[Edit]) -> list[tuple[int, int, str, int, int]]:
        return [(*e[:3], rules.setdefault(e[3:6], len(rules)), e.start - e.site) for e in edits]

    records = []
    for file in files:
        by_hand = [packed(with_hand_edits(file, now[file.path]))] if file.path in now else []
        records.append((file.path, file.text, packed(file.edits), *by_hand))
    part = json.dumps({"rules": list(rules), "files": records}, separators=(",", ":"))
    return f"{_OPENING}{part}{_CLOSING}"


def load_sources(folder: Path) -> dict[str, PortedFile]:
    """Each with the edits that porter made."""
    files = {}
    for stored in stored_parts(folder):
        part = json.loads(stored.read_text("ascii").removeprefix(_OPENING).removesuffix(_CLOSING))
        for path, text, records, *_ in part["files"]:
            edits = []
            for start, end, new, number, *past_site in records:
                rule, kind, library = part["rules"][number]
                site = start - sum(past_site)
                edits.append(Edit(start, end, new, rule, EditKind(kind), library, site))
            files[path] = PortedFile(path, text, Encoding(), tuple(edits))
    return files


def original_line(file: PortedFile, ported_line: int) -> int:
    """The line of the original from which a line of the port comes."""
    line, added, position = 1, 0, 0
    for edit in file.edits:
        line += _breaks(file.text[position : edit.start])
        old, new = _breaks(file.text[edit.start : edit.end]), _breaks(edit.text)
        if ported_line < line + added or (ported_line == line + added and edit.text):
            break
        if ported_line < line + added + new:
            return line + min(ported_line - line - added, old)
        line, added, position = line + old, added + new - old, edit.end
    return ported_line - added


def _breaks(text: str) -> int:
    return len(LINE_BREAK.findall(text))
