"""Runs a port's own build in a copy, and checks the shared libraries that it makes."""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from porter.build.evaluation.cmake import LISTS
from porter.build.evaluation.make import MAKEFILES
from porter.build.kinds import BuildKind, kind_of
from porter.build.steps import Step, Tool
from porter.model.errors import PorterError
from porter.model.plan import LeftOut
from porter.project.files import Project
from porter.project.listing import folders_above

_BUILD_FOLDER = "porter-build"
_UNDEFINED = re.compile(r"(?m)^undefined symbol: ([^\s,]+).*\t\((.*)\)$")
_OF_THE_LOADER = re.compile(
    r"_?Py[A-Z_]|napi_|mex[A-Z]|mx[A-Z]|lua_|Rf_"
)  # what loads a module has these


class Built(NamedTuple):
    status: int
    output: str
    undefined: list[tuple[str, str]]  # each library's path in the copy, with a symbol that it lacks


def usual_command(project: Project, steps: Sequence[Step], switches: Mapping[str, str]) -> str:
    """That of the outermost build file above the device code, with its switches for the GPU."""
    compiling = {step.place.file for step in steps if step.tool is Tool.DEVICE}
    compiling = compiling or {step.place.file for step in steps}
    above = {folder for path in compiling for folder in folders_above(path)}
    for depth in sorted({len(Path(folder).parts) for folder in above}):
        folders = (folder for folder in sorted(above) if len(Path(folder).parts) == depth)
        found = (_command_in(project, folder, compiling, switches) for folder in folders)
        if commands := list(filter(None, found)):
            return (
                "; ".join(["ended=0", *(f"({c}) || ended=1" for c in commands), "exit $ended"])
                if commands[1:]
                else commands[0]
            )
    raise PorterError(
        f"{project.root}: has no Makefile, {LISTS} or build script: give the command after --build"
    )


def _command_in(
    project: Project, folder: str, compiling: set[str], switches: Mapping[str, str]
) -> str:
    def has(name: str) -> bool:
        return os.path.join(folder, name) in project.files

    kinds = {kind_of(path) for path in compiling if path.startswith(folder)}
    settings = [shlex.quote(f"{name}={value}") for name, value in sorted(switches.items())]
    if has(LISTS) and (BuildKind.CMAKE in kinds or not any(map(has, MAKEFILES))):
        build = shlex.quote(os.path.join(folder, _BUILD_FOLDER))
        configure = [
            "cmake -S",
            shlex.quote(folder or "."),
            "-B",
            build,
            *(f"-D{s}" for s in settings),
        ]
        return f"{' '.join(configure)} && cmake --build {build}"
    if any(map(has, MAKEFILES)):
        return " ".join(["make", *(["-C", shlex.quote(folder)] * bool(folder)), *settings])
    scripts = sorted(
        p for p in compiling if os.path.dirname(p) == folder and kind_of(p) is BuildKind.SHELL
    )
    names = [shlex.quote(f"./{os.path.basename(path)}") for path in scripts]
    return f"cd {shlex.quote(folder or '.')} && bash {names[0]}" if names else ""


def copy_port(project: Project, copy: Path) -> None:
    """Without the products of an earlier build, which would let this one skip its work."""
    stale = {
        path.rstrip("/") for path, why in project.left_out.items() if why is not LeftOut.IGNORED
    }

    def left_out(folder: str, names: list[str]) -> list[str]:
        paths = {name: Path(folder, name) for name in names}
        return [
            name
            for name, path in paths.items()
            if path.relative_to(project.root).as_posix() in stale
            or (
                name.endswith(".o")
                and project.why_left_out(path.relative_to(project.root).as_posix())
            )
            or not (path.is_symlink() or path.is_dir() or path.is_file())
        ]

    try:
        shutil.copytree(project.root, copy, symlinks=True, ignore=left_out)
    except shutil.Error as error:
        source, _, cause = error.args[0][0]
        raise PorterError(f"{source}: cannot be copied for the build: {cause}") from error


def build(command: str, copy: Path, launcher: Sequence[str], settings: Mapping[str, str]) -> Built:
    before = set(_binaries(copy))
    environment = {**os.environ, **settings, "LC_ALL": "C"}
    done = _run([*launcher, "sh", "-c", command], copy, environment)
    made = sorted(set(_binaries(copy)) - before)
    return Built(
        done.returncode,
        os.fsdecode(done.stdout),
        list(_undefined(made, copy, launcher, environment)),
    )


def _run(
    command: Sequence[str | Path], folder: Path, environment: Mapping[str, str]
) -> "subprocess.CompletedProcess[bytes]":
    return subprocess.run(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


def _binaries(copy: Path) -> Iterator[Path]:
    for path in copy.rglob("*"):
        is_library = ".so" in path.suffixes
        if not path.is_symlink() and path.is_file() and (is_library or os.access(path, os.X_OK)):
            yield path


def _undefined(
    made: Sequence[Path], copy: Path, launcher: Sequence[str], environment: Mapping[str, str]
) -> Iterator[tuple[str, str]]:
    """Those that neither a library's own dependencies nor anything else of the build defines."""
    libraries = [path for path in made if ".so" in path.suffixes]
    if not libraries:
        return
    exported = _run([*launcher, "nm", "-D", "--defined-only", *made], copy, environment).stdout
    defined = set(os.fsdecode(exported).split())
    folders = [
        *sorted({str(path.parent) for path in libraries}),
        environment.get("LD_LIBRARY_PATH"),
    ]
    searching = {**environment, "LD_LIBRARY_PATH": os.pathsep.join(filter(None, folders))}
    for library in libraries:
        listed = os.fsdecode(_run([*launcher, "ldd", "-r", library], copy, searching).stdout)
        for symbol, owner in _UNDEFINED.findall(listed):
            if owner == str(library) and symbol not in defined and not _OF_THE_LOADER.match(symbol):
                yield library.relative_to(copy).as_posix(), symbol
