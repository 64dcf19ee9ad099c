"""The steps of a build: what each command compiles, links, archives or copies."""

from enum import StrEnum
from typing import NamedTuple

HELPER = "compile.sh"  # the support file that ports a command's flags when the build runs
PLACER = "place.sh"  # the one that puts the support files beside copies of ported files
PER_THREAD = "-fgpu-default-stream=per-thread"  # among a step's flags, for nvcc's form too
COPIERS = ("cp", "install", "rsync", "ln")


class Place(NamedTuple):
    file: str
    at: int


class Tool(StrEnum):
    DEVICE = "device"  # nvcc, or its successor
    HOST = "host"
    ARCHIVER = "archiver"
    COPIER = "copier"  # each of its inputs becomes one of its outputs


class Step(NamedTuple):
    """Paths are from the project's root."""

    place: Place
    tool: Tool
    flags: tuple[str, ...]  # those that bear on the meaning of its sources
    sources: tuple[str, ...]
    inputs: tuple[str, ...] = ()  # objects and libraries
    outputs: tuple[str, ...] = ()
    links: bool = False
    is_default: bool = True
