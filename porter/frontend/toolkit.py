"""Where the headers are that a parse reads beside the project's."""

import os
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from porter.model.errors import PorterError
from porter.rules.parsing import load_parsing

_SYSTEM_FOLDERS = ("/usr/local/include", "/usr/include", "/usr/include/c++", "/usr/lib/gcc")
_SEARCH_VARIABLES = ("CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH")


class Toolkit(NamedTuple):
    folders: tuple[str, ...]  # of CUDA's headers; empty on a platform that NVIDIA has no wheels for
    identity: tuple[object, ...]  # changes with anything that every parse reads

    def find(self, header: str) -> str | None:
        places = (os.path.join(folder, header) for folder in self.folders)
        return next(filter(os.path.isfile, places), None)


def find_toolkit(cuda_path: Path | None) -> Toolkit:
    parsing = load_parsing()
    roots = [cuda_path] if cuda_path else _package_folders(parsing.wheel.package)
    roots = roots if cuda_path else [root / parsing.wheel.folder for root in roots]
    folders = [root.resolve() / name for root in roots for name in parsing.toolkit_folders]
    marks = [folder / parsing.toolkit_mark for folder in folders]
    if not any(map(os.path.isfile, marks)):
        if cuda_path:
            raise PorterError(f"{cuda_path}: is no CUDA toolkit: it lacks {marks[0]}")
        folders = []
    watched = [*marks, *folders, *_package_folders("clang"), *_search_folders()]
    identity = tuple((str(place), _stamp(str(place))) for place in watched)
    return Toolkit(tuple(map(str, filter(os.path.isdir, folders))), identity)


def header_stamps(headers: Iterable[str], folders: Iterable[str]) -> list[int]:
    """Changes when one of these headers is installed on the machine, or replaced."""
    places = [*folders, *_search_folders()]
    return [_stamp(f"{folder}/{header}") for header in sorted(headers) for folder in places]


def forget_stamps() -> None:
    _stamp.cache_clear()


def _search_folders() -> list[str]:
    named = (os.environ.get(name, "").split(os.pathsep) for name in _SEARCH_VARIABLES)
    return [*(folder for folders in named for folder in folders if folder), *_SYSTEM_FOLDERS]


def _package_folders(name: str) -> list[Path]:
    spec = find_spec(name)
    return list(map(Path, spec.submodule_search_locations or ())) if spec else []


@cache
def _stamp(place: str) -> int:
    try:
        return os.stat(place).st_mtime_ns
    except (OSError, ValueError):
        return 0
