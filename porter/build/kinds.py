"""Tells build files by their names."""

import posixpath
import re
from enum import Enum, auto
from functools import cache

MAX_BUILD_FILE = 1 << 20  # characters


class BuildKind(Enum):
    MAKE = auto()
    CMAKE = auto()
    SHELL = auto()
    SETUP = auto()


_NAMES = {
    BuildKind.CMAKE: re.compile(r"CMakeLists\.txt|.*\.cmake(\.in)?"),
    BuildKind.SHELL: re.compile(r".*\.(sh|bash|sbatch|slurm)|(build|compile|install)"),
    BuildKind.SETUP: re.compile(r"setup\.py"),
    BuildKind.MAKE: re.compile(
        r"(?i)(?!.*\.(py|bat|ps1|md|txt|pl|js|log|rst)$)((gnu)?makefile([._-].*)?|make\..*|.*\.(mk|mak|make|makefile))"
    ),
}
# What CMake generates, and copies of the modules that ported files no longer load.
_LEFT_ALONE = re.compile(r"(^|/)(CMakeFiles/|FindCUDA(Toolkit)?(/|\.cmake$)|cmake_install\.cmake$)")


@cache
def kind_of(path: str) -> BuildKind | None:
    name = posixpath.basename(path)
    kind = next((kind for kind, names in _NAMES.items() if names.fullmatch(name)), None)
    return None if kind and _LEFT_ALONE.search(path) else kind
