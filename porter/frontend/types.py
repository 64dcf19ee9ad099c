"""Types as rules spell them."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from porter.frontend.nodes import Sort, Type

NULL_POINTER = "null-pointer"
_NOISE = re.compile(r"\b(const|volatile|struct|class|enum|__restrict|restrict)\b|&|^::")
_KINDS = {
    "integer": (Sort.INTEGER,),
    "floating": (Sort.FLOATING,),
    "pointer": (Sort.POINTER, Sort.ARRAY),
}


def fits(type_: Type, wanted: Collection[str]) -> bool:
    """Whether it is one of the types, by any of its names, or of one of the kinds."""
    spellings = set(map(plain_type, _spellings(type_)))
    return any(
        type_.sort in _KINDS.get(each, ()) or plain_type(each) in spellings for each in wanted
    )


@lru_cache(maxsize=1 << 14)
def plain_type(spelling: str) -> str:
    """Without qualifiers or references, and with one way to space it."""
    words = re.findall(r"\w+|::|\S", _NOISE.sub("", spelling))
    return re.sub(r"^unsigned(?= \*|$)", "unsigned int", " ".join(words))


def _spellings(type_: Type) -> Iterator[str]:
    yield from (*type_.names, type_.canonical)
    if type_.inner:
        yield from (f"{each} *" for each in _spellings(type_.inner))
