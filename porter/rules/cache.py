"""porter's own rules, kept as they are once checked: reading them is a third of a short run."""

import hashlib
import io
import os
import pickle
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from porter import __version__
from porter.cache import recall, remember
from porter.rules.model import RuleSet

_RECORD_MODULES = ("porter.rules.", "porter.findings", "porter.syntax.conditions")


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


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        if isinstance(value, re.Pattern):
            return LazyPattern, (value.pattern, value.flags)
        return NotImplemented


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        """Only porter's records, so that a cache can hold data but no code."""
        found = getattr(sys.modules.get(module), name, None)
        if not (isinstance(found, type) and found.__module__.startswith(_RECORD_MODULES)):
            raise pickle.UnpicklingError(name)
        return found


def cached_rules(files: Sequence[Path], read: Callable[[], RuleSet]) -> RuleSet:
    key = hashlib.sha256(f"{__version__} {sys.version}".encode())
    for file in [*files, *sorted(Path(__file__).parent.glob("*.py"))]:
        key.update(os.fsencode(f"\0{file.parent.name}/{file.name}\0") + file.read_bytes())
    name = f"rules/set-{key.hexdigest()}"
    with suppress(pickle.UnpicklingError, EOFError, AttributeError, TypeError):
        rules: RuleSet = _Unpickler(io.BytesIO(recall(name) or b"")).load()
        return rules
    rules, stream = read(), io.BytesIO()
    _Pickler(stream).dump(rules)
    remember(name, stream.getvalue())
    return rules
