"""rules/gpus.yaml: the GPUs that a port may be for."""

import re
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from porter.host.documents import load_document
from porter.host.resources import RULES
from porter.model.errors import PorterError

_SETTINGS = re.compile(r"(:(xnack|sramecc)[+-])+\Z")


class _Family(Struct, forbid_unknown_fields=True):
    names: list[str]
    shared_kib: int = 0
    has: frozenset[str] = frozenset()
    compile_as: tuple[str, ...] = ()


class _Target(Struct, forbid_unknown_fields=True):
    gpus: list[_Family]
    usual: str = ""


class _Catalogue(Struct, forbid_unknown_fields=True):
    version: int
    targets: dict[str, _Target]


class Gpu(NamedTuple):
    name: str
    shared_bytes: int
    features: frozenset[str]
    compile_as: tuple[str, ...]


@cache
def _catalogue() -> dict[str, _Target]:
    return load_document(RULES / "gpus.yaml", is_ours=True).read(_Catalogue).targets


@cache
def gpus_of(target: str, arch: str) -> tuple[Gpu, ...]:
    """Those in a list with commas, or else the target's usual one, if it has one."""
    names = arch or _catalogue()[target].usual
    return tuple(_gpu(target, name) for name in dict.fromkeys(names.split(",")) if names)


def _gpu(target: str, name: str) -> Gpu:
    families = _catalogue()[target].gpus
    for each in families:
        if (name if each.compile_as else _SETTINGS.sub("", name)) in each.names:
            return Gpu(name, each.shared_kib << 10, each.has, each.compile_as or (name,))
    known = ", ".join(known for each in families for known in each.names)
    raise PorterError(f"--arch: {name!r} is no GPU that porter knows for {target}: use {known}")


def features() -> list[str]:
    families = (each for target in _catalogue().values() for each in target.gpus)
    return sorted({feature for each in families for feature in each.has})
