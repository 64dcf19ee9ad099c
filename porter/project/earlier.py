"""What an earlier run made of a tree, as the tree itself shows."""

import json
import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import msgspec

from porter.host.resources import (
    COMPATIBILITY_HEADER,
    MANIFEST,
    PORT_RECORD,
    SUPPORT_FOLDER,
    TEMPLATES,
)
from porter.model.errors import PorterError
from porter.model.targets import TARGETS

PORT_MARKS = (MANIFEST, SUPPORT_FOLDER)
RECORD_VERSION = 1


class Form(NamedTuple):
    to: str
    keep_cuda: bool
    arch: str = ""


DEFAULT_FORM = Form(TARGETS[0], keep_cuda=False)


class Site(msgspec.Struct, frozen=True, omit_defaults=True):
    """A line of the port, known by its text without white space so that it may move."""

    file: str
    text: str
    before: str  # the text that leads up to it
    copies: int = 1  # how often the file has the text
    is_dead: bool = False  # --keep-cuda put it on NVIDIA's side


class Blocker(msgspec.Struct, frozen=True):
    id: str
    message: str
    subject: str
    library: str
    why: str
    advice: str
    sites: tuple[Site, ...] = ()


class PortRecord(msgspec.Struct, omit_defaults=True):
    version: int
    target: str
    blockers: list[Blocker]
    arch: str = ""


def read_record(data: bytes | str, name: object) -> PortRecord:
    try:
        record = msgspec.convert(json.loads(data), PortRecord)  # a file's name need not be UTF-8
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        raise PorterError(f"{name}: is damaged ({error}); restore it, or delete it") from error
    if record.version != RECORD_VERSION or record.target not in TARGETS:
        raise PorterError(f"{name}: a newer porter wrote it; upgrade porter")
    return record


def nearest_holding(place: Path, names: Collection[str]) -> Path | None:
    """The folder at or above a place that holds one of the names, within its repository or port."""
    for folder in (place, *place.parents):
        if any(os.path.lexists(folder / name) for name in names):
            return folder
        if os.path.lexists(folder / ".git") or os.path.lexists(folder / MANIFEST):
            break
    return None


def form_of_tree(root: Path) -> Form | None:
    folder, record = root / SUPPORT_FOLDER, root / PORT_RECORD
    try:
        names = os.listdir(folder) if os.path.isdir(folder) else []
        data = record.read_bytes() if os.path.isfile(record) else None
    except OSError as error:
        raise PorterError(f"{error.filename}: {error.strerror}") from error
    return form_of(names, None if data is None else read_record(data, record))


def form_of(support_names: Collection[str], record: PortRecord | None) -> Form | None:
    if COMPATIBILITY_HEADER.rpartition("/")[2] in support_names:
        return Form(TARGETS[0], keep_cuda=True, arch=record.arch if record else "")
    if record:
        return Form(record.target, keep_cuda=False, arch=record.arch)
    owners = [
        [target for target in TARGETS if (TEMPLATES / "support" / target / name).is_file()]
        for name in sorted(support_names)
    ]
    return next((Form(each[0], keep_cuda=False) for each in owners if len(each) == 1), None)
