"""The flags that the project's build gives each translation unit."""

import os
from collections import ChainMap, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from porter.build.kinds import kind_of
from porter.engine.jobs import Job, Runner
from porter.frontend.facts import GUESSED, POSSIBLE
from porter.host.cache import key_of
from porter.host.workers import Failure, allow_more_time
from porter.project import compile_commands
from porter.project.files import Project
from porter.rules.parsing import load_parsing


class UnitFlags(NamedTuple):
    for_parse: tuple[str, ...] = ()  # its macros, its standard, and the folders of others' headers
    folders: tuple[str, ...] = ()  # of the project's own headers


def unit_flags(project: Project, runner: Runner, units: list[str]) -> dict[str, UnitFlags]:
    if not units:
        return {}
    builds = sorted(path for path in project.files if kind_of(path))
    read = [project.pin(path) for path in (*builds, *compile_commands.PLACES)]
    key = key_of("flags", project.root, units, builds, read)
    job = Job(partial(_read_builds, project.root, units, builds), dict[str, UnitFlags], key, 0)
    found = runner.run("Reading", {"flags": job}, isolated=False)["flags"]
    return dict.fromkeys(units, UnitFlags()) if isinstance(found, Failure) else found


def _read_builds(root: Path, units: list[str], builds: list[str]) -> dict[str, UnitFlags]:
    from porter.build.commands import build_of, forget_builds, macros_mentioned

    forget_builds()
    allow_more_time(len(units))
    mentioned: defaultdict[Path, dict[str, str]] = defaultdict(dict)
    for file in (root / path for path in builds):
        mentioned[file.parent] |= macros_mentioned(file)

    def flags_of(unit: Path) -> UnitFlags:
        above = ChainMap(*(mentioned[folder] for folder in unit.parents))
        return _sorted_out(build_of(unit, root).flags, above, root)

    return {path: flags_of(root / path) for path in units}


def _sorted_out(flags: tuple[str, ...], mentioned: Mapping[str, str], root: Path) -> UnitFlags:
    # A macro with nothing after its `=` has a value that the build computes.
    kept = [f + "1" * f.endswith("=") for f in flags if f.startswith(("-D", "-U", "-std=", "-x"))]
    kept += (GUESSED + flag[2:-1] for flag in flags if flag[:2] == "-D" and flag.endswith("="))
    kept += (f"{POSSIBLE}{name}={value}" for name, value in sorted(mentioned.items()))
    folders = list(_folders(flags))
    outside = (f"-isystem{folder}" for folder in folders if not folder.is_relative_to(root))
    inside = (folder.relative_to(root) for folder in folders if folder.is_relative_to(root))
    return UnitFlags((*kept, *outside), tuple(folder.as_posix() for folder in inside))


def _folders(flags: Iterable[str]) -> Iterator[Path]:
    for flag in (flag for flag in flags if flag.startswith(("-I", "-isystem"))):
        folder = flag.removeprefix("-I").removeprefix("-isystem")
        if not os.path.isfile(os.path.join(folder, load_parsing().toolkit_mark)):
            yield Path(folder)
