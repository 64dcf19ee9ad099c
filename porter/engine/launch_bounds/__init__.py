"""Gives launch bounds to each kernel whose launches are all known.

hipcc otherwise leaves room for 1,024 threads, and a kernel gets half of the registers that nvcc
gave it. A bound that is too small makes a launch fail, so any doubt means no bound.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from porter.build.steps import Step
from porter.engine.launch_bounds.sizes import Sizes, by_parameters
from porter.engine.launch_bounds.users import Users
from porter.engine.porting import FileResult
from porter.frontend.program import Program
from porter.model.edits import Edit, EditKind, EditSet
from porter.project.files import Project, Unreadable
from porter.rewrite.unit import LIBRARY

_MOST_THREADS = 1024


def bound_kernels(
    project: Project, program: Program, results: Mapping[str, FileResult], steps: Sequence[Step]
) -> None:
    """The results must be those of the whole project."""
    users = Users(project, program.index, results, steps)
    for path, result in results.items():
        for head in () if program.is_port(path) else result.notes.kernels:
            bound, at = "", head.start
            with suppress(Unreadable):
                files = users.files_of(path, head) if head.is_definition and head.may_spill else []
                launches = users.launches(head.name, files)
                if launches and not users.is_overloaded(head.name, files):
                    bound = by_parameters(path, head, launches, project)
                if (
                    not bound
                    and 0 < max((each.threads for each in launches), default=0) < _MOST_THREADS
                ):
                    sizes = Sizes(project, program.index, {f: users.text(f) for f in files})
                    bound = sizes.bound(path, head, launches)
            if bound and not EditSet(result.edits).overlaps(at, at + 1):
                text = f"__launch_bounds__({bound}) "
                result.add(Edit(at, at, text, "launch bounds", EditKind.MEANING, LIBRARY, at))
