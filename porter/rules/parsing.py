"""rules/parsing.yaml: how libclang is made to read CUDA."""

from functools import cache

from msgspec import Struct, field

from porter.host.documents import load_document
from porter.host.resources import RULES


class _Record(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Wheel(_Record, frozen=True):
    package: str
    folder: str


class Patch(_Record, frozen=True):
    header: str
    old: str
    new: str
    unless: str = ""  # a word of the header in a toolkit that needs no patch


class Level(_Record, frozen=True):
    include: tuple[str, ...]
    serves: tuple[str, ...] = field(default=(), name="for")


class NameShape(_Record, frozen=True):
    """How to declare the names that fit: as written, as a constant, or as a function."""

    names: str
    declaration: str = field(default="", name="as")
    constant: bool = False
    returns: str = ""


class Parsing(_Record, frozen=True):
    version: int
    device_flags: tuple[str, ...]
    host_flags: tuple[str, ...]
    cuda_flags: tuple[str, ...]
    launch_functions: frozenset[str]
    device_pass_macro: str
    refused_shared: str
    checked_at_end: tuple[frozenset[str], ...]
    toolkit_folders: tuple[str, ...]
    toolkit_mark: str
    wheel: Wheel
    nvcc_macros: dict[str, int]
    integer_pointer_type: str
    patches: tuple[Patch, ...]
    precompiled: tuple[Level, ...]
    precompiled_for_host: Level
    counted_on: tuple[str, ...]
    removed_templates: dict[str, str]
    outlined: dict[str, tuple[str, ...]]
    brought: dict[str, frozenset[str]]
    parts_of: dict[str, str]
    shapes: tuple[NameShape, ...]


@cache
def load_parsing() -> Parsing:
    return load_document(RULES / "parsing.yaml", is_ours=True).read(Parsing)
