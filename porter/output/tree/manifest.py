"""`.porter-port.json`: what porter wrote into a port's folder."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from porter.host.resources import MANIFEST, SUPPORT_FOLDER
from porter.model.errors import PorterError
from porter.output.files import is_empty

MANIFEST_VERSION = 1
_SAMPLE = 200
_GOES_UP = re.compile(rf"(^|[/{re.escape(os.sep)}])\.\.($|[/{re.escape(os.sep)}])")


def dump_manifest(digests: Mapping[str, str]) -> bytes:
    document = {"version": MANIFEST_VERSION, "files": dict(sorted(digests.items()))}
    return json.dumps(document, indent=1).encode() + b"\n"


def read_manifest(folder: Path) -> dict[str, str]:
    if is_empty(folder):
        return {}
    file = folder / MANIFEST
    if not file.is_file():
        raise PorterError(f"{folder}: is not empty and is not a port; choose another with --out")
    with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
        manifest = json.loads(file.read_bytes())
        files: dict[str, str] = manifest["files"]
        inside = all(not os.path.isabs(p) and not _GOES_UP.search(p) for p in files.keys())  # noqa: SIM118
        if manifest["version"] == MANIFEST_VERSION and inside:
            return files
    raise PorterError(f"{file}: is damaged, or from a newer porter; choose another --out")


def source_of_port(port: Path, place: Path) -> Path:
    """What a port was made from: the place itself, or the folder above it that has its files."""
    own = [p for p in read_manifest(port) if not p.startswith(f"{SUPPORT_FOLDER}/")]
    # A port may have given a file another suffix.
    stems = {_stem(path) for path in own[:: len(own) // _SAMPLE + 1]}

    def likeness(folder: Path) -> int:
        found = set()
        for parent in {os.path.dirname(stem) for stem in stems}:
            with suppress(OSError):
                names = os.listdir(folder / parent)
                found |= {_stem(os.path.join(parent, name)) for name in names}
        return sum(stem in found for stem in stems)

    if likeness(place) == len(stems):
        return place
    best = max((place, *place.parents), key=likeness)
    is_one_file = not place.is_dir() and stems == {_stem(place.name)}
    return place if is_one_file or 2 * likeness(best) <= len(stems) else best


def _stem(path: str) -> str:
    folder, name = os.path.split(path)
    return os.path.join(folder, name.partition(".")[0])
