"""Where porter's own data lives, in a checkout and in an installed wheel."""

import os
import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent

RULES = _DATA / "rules"
TEMPLATES = _DATA / "templates"

SUPPORT_FOLDER = "porter_support"
"""The one folder of a port that holds porter's headers."""

PYTHON_SUPPORT = "porter_kernels.py"  # beside the scripts that load it, so that packages ship it
RUN_TIME_TABLE = "rtc_table.h"
COMPATIBILITY_HEADER = f"{SUPPORT_FOLDER}/cuda_to_hip.h"
"""What `--keep-cuda` generates. A tree that has it is ported in that way again."""

MANIFEST = ".porter-port.json"
"""In a port's root: what porter wrote there, so that a later run can tell hand edits."""

PORT_RECORD = f"{SUPPORT_FOLDER}/port.json"
"""A port's target, and the blockers that it was left with."""

ORIGINALS_MARK = ".porter-originals"
"""Marks the folder in which `--in-place` keeps the files that git could not restore."""

DRAFT_SUFFIX = ".porter-draft"
"""Ends the name of a file or folder that is still being written."""


def cache_folder() -> Path:
    return _cache_folder(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))


@cache
def _cache_folder(base: str) -> Path:
    """Each of a run's thousands of look-ups asks for it."""
    return Path(base, "porter")


def support_template(target: str, name: str) -> Path:
    """A target's own support header, or else the one that all targets share."""
    own = TEMPLATES / "support" / target / name
    return own if own.is_file() else TEMPLATES / "support" / "common" / name


@cache
def included_by(target: str, header: str) -> frozenset[str]:
    """The support headers that a support header includes, at any depth."""
    folder, _, name = header.partition("/")
    if folder != SUPPORT_FOLDER:
        return frozenset()
    text = support_template(target, name).read_text()
    inner = [f"{folder}/{each}" for each in re.findall(r'(?m)^#\s*include\s*"([^"]+)"', text)]
    return frozenset(inner).union(*(included_by(target, each) for each in inner))
