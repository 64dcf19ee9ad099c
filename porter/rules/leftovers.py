"""rules/leftovers.yaml: how to know what tools have left in a working tree."""

import re
from fnmatch import translate
from functools import cache

from msgspec import Struct

from porter.host.documents import load_document
from porter.host.resources import RULES
from porter.model.plan import LeftOut


class MarkedFolder(Struct, forbid_unknown_fields=True):
    kind: LeftOut
    holds: frozenset[str]
    unless: frozenset[str] = frozenset()


class Names(Struct, forbid_unknown_fields=True):
    kind: LeftOut
    globs: tuple[str, ...]

    def fits(self, name: str) -> bool:
        return _any_of(self.globs).match(name) is not None


class Leftovers(Struct, forbid_unknown_fields=True):
    version: int
    folders: list[MarkedFolder]
    names: list[Names]
    generated: dict[str, str]
    products: frozenset[str]
    device_code_marks: list[str]


@cache
def load_leftovers() -> Leftovers:
    return load_document(RULES / "leftovers.yaml", is_ours=True).read(Leftovers)


@cache
def _any_of(globs: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, globs)))
