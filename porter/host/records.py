"""porter's records as bytes, for the cache. The bytes can hold data but no code."""

import io
import pickle
import re
from dataclasses import is_dataclass
from enum import Enum
from importlib import import_module
from typing import Any

_CONTAINERS = {("collections", "Counter"), ("collections", "defaultdict")}
_CONTAINERS |= {("builtins", name) for name in ("dict", "list", "range", "set")}


class Damaged(Exception):
    """The bytes are not what `dump` made."""


class LazyPattern:
    """Stands in for a regular expression, of which a run needs few, until it is used."""

    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self.flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # pickle asks for these before there is a pattern
            raise AttributeError(name)
        value = getattr(re.compile(self.pattern, self.flags), name)
        setattr(self, name, value)
        return value


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if (module, name) in _CONTAINERS:
            return super().find_class(module, name)
        found = getattr(import_module(module), name) if module.startswith("porter.") else None
        is_ours = isinstance(found, type) and found.__module__ == module
        if not (is_ours and found and _is_record(found)):
            raise pickle.UnpicklingError(name)
        return found


def _is_record(kind: type) -> bool:
    is_plain = is_dataclass(kind) or issubclass(kind, tuple | Enum)
    return is_plain or kind is LazyPattern or kind.__module__.startswith("porter.rules.")


def dump(value: object) -> bytes:
    stream = io.BytesIO()
    pickler = pickle.Pickler(stream, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {re.Pattern: lambda p: (LazyPattern, (p.pattern, p.flags))}
    pickler.dump(value)
    return stream.getvalue()


def load(data: bytes) -> Any:
    try:
        return _Unpickler(io.BytesIO(data)).load()
    except Exception as error:  # pickle does not list what bad bytes can raise
        raise Damaged from error
