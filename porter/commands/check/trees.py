"""Which tree a path belongs to, and whether that tree is ported."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from porter.host.decoding import NotText, decode
from porter.model.errors import PorterError
from porter.model.plan import EntryKind, Plan
from porter.project.earlier import PORT_MARKS, nearest_holding
from porter.project.options import settings_folder
from porter.project.suffixes import CUDA_SUFFIXES, SOURCE_SUFFIXES, suffix_of

_SAMPLE_FILES, _SAMPLE_BYTES = 48, 1 << 15
_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(if|endif|include)(.*)(?=(\s*#\s*define)?)", re.MULTILINE)


def group_by_root(paths: Iterable[Path]) -> dict[Path, set[str]]:
    """What to hand to `plan_port`, each with the paths to check in it. "." is all of it."""
    groups = defaultdict(set)
    for path in paths:
        try:
            place = Path(os.path.realpath(path, strict=True))
        except OSError as error:
            raise PorterError(f"{path}: {error.strerror}") from error
        # A file needs its repository's headers. A folder is read as `migrate` would read it.
        marks = (*PORT_MARKS, *(() if place.is_dir() else (".git",)))
        roots = [nearest_holding(place, marks), settings_folder(place)]
        root = max(filter(None, roots), key=lambda folder: len(folder.parts), default=place)
        groups[root].add(place.relative_to(root).as_posix())
    return groups


class PortDetector:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def is_ported(self, path: str) -> bool:
        is_marked = any(_holds(self._plan.root / up, PORT_MARKS) for up in Path(path).parents)
        return is_marked or self._is_mostly_ported

    @cached_property
    def _is_mostly_ported(self) -> bool:
        """A branch or an in-place port may have no mark, so a sample of the files votes."""
        root = self._plan.root
        paths = [entry.path for entry in self._plan.entries if entry.kind is EntryKind.FILE]
        if len(self._plan.entries) == 1:
            paths = sorted(item.name for item in os.scandir(root) if item.is_file())
        kernels = [path for path in paths if suffix_of(path) in CUDA_SUFFIXES]
        others = {path for path in paths if suffix_of(path) in SOURCE_SUFFIXES} - set(kernels)
        by_kernels, by_others = (
            [
                _vote(root / path, self._plan.target)
                for path in group[:: len(group) // _SAMPLE_FILES + 1]
            ]
            for group in (kernels, sorted(others))
        )
        # A tie is CUDA beside its HIP copy, unless the HIP is in .cu files, as porter leaves it.
        balance = sum(by_kernels) + sum(by_others)
        return balance > 0 or (balance == 0 and 1 in by_kernels)


def _vote(file: Path, target: str) -> int:
    """1 if the file always includes the target's headers, -1 if it is CUDA, and otherwise 0."""
    try:
        with file.open("rb") as stream:
            text = decode(stream.read(_SAMPLE_BYTES))[0]
    except (OSError, NotText):
        return 0
    is_cuda = suffix_of(file.name) == ".cu"
    conditions: list[bool] = []  # False for an include guard
    for directive, rest, then_defines in _DIRECTIVE.findall(text):
        if directive == "if":
            conditions.append(not (rest.startswith("ndef") and then_defines))
        elif directive == "endif":
            del conditions[-1:]
        elif rest.lstrip(' \t<"').startswith(f"{target}/") and not any(conditions):
            return 1
        else:
            is_cuda |= rest.lstrip(' \t<"').startswith("cuda")
    return -is_cuda


def _holds(folder: Path, names: Iterable[str]) -> bool:
    return any(os.path.lexists(folder / name) for name in names)
