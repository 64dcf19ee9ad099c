"""Build files, and the other files that are not C or C++."""

from collections.abc import Sequence

from porter.index import Index
from porter.porting import FileResult
from porter.project import Project


def port_build_files(project: Project, index: Index, paths: Sequence[str]) -> list[FileResult]:
    """A result, with `text`, `encoding`, `edits` and `findings`, for each file that needs one."""
    return []
