"""What is particular to each target."""

from collections.abc import Callable, Sequence
from importlib import import_module

from porter.unit import Unit

Pass = Callable[[Unit], None]


def passes_of(target: str) -> Sequence[Pass]:
    """A target is a package here whose PASSES run, in order, on each file."""
    passes: Sequence[Pass] = import_module(f"{__name__}.{target}").PASSES
    return passes
