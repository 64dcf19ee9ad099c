"""What is particular to each target."""

from collections.abc import Callable, Collection, Sequence
from importlib import import_module

from porter.project.files import Project
from porter.rewrite.unit import Unit

Pass = Callable[[Unit], None]


def passes_of(target: str) -> Sequence[Pass]:
    """A target is a package here whose PASSES run, in order, on each file."""
    passes: Sequence[Pass] = import_module(f"{__package__}.{target}").PASSES
    return passes


def renames_of(project: Project, paths: Collection[str]) -> dict[str, str]:
    """The files that a target's `new_names` gives another name."""
    new_names = getattr(import_module(f"{__package__}.{project.options.to}"), "new_names", None)
    return new_names(project, paths) if new_names else {}
