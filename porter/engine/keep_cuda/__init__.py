"""`--keep-cuda`: turns a finished port into one source that builds for both vendors.

A rename becomes a macro in a generated header. Any other edit goes into a conditional, beside
the original lines, so that what nvcc reads is what it read before.
"""

from porter.build.kinds import kind_of
from porter.engine.keep_cuda.builds import keep_build_file
from porter.engine.keep_cuda.header import NameMap, header_text
from porter.engine.keep_cuda.sources import keep_source
from porter.engine.porting import FileResult
from porter.frontend.program import Program
from porter.host.resources import COMPATIBILITY_HEADER
from porter.model.edits import Edit, EditKind
from porter.model.errors import PorterError
from porter.project.files import Project, Unreadable


def keep_cuda(
    results: dict[str, FileResult], program: Program, project: Project
) -> dict[str, bytes]:
    """Rewrite the results' edits. Returns the header, unless the tree has one already."""
    earlier, index = _earlier_header(project), program.index
    names = NameMap(program, earlier.text if earlier else "")
    edited = {path for path, result in results.items() if result.edits and path in index.surveys}
    hosts = {host for path in edited for host in index.hosts_of(path)}
    for path, result in results.items():
        if path in edited or path in hosts:
            keep_source(result, names, index)
        elif result.edits:
            keep_build_file(result, kind_of(path), index.rules.findings)
    if earlier is None:
        return {COMPATIBILITY_HEADER: header_text(names).encode()} if edited else {}
    if names.added:
        rule = ", ".join(sorted(names.added))
        earlier.edits = [
            Edit(0, len(earlier.text), header_text(names), rule, EditKind.RENAME, "", 0)
        ]
        results[COMPATIBILITY_HEADER] = earlier
    return {}


def _earlier_header(project: Project) -> FileResult | None:
    if COMPATIBILITY_HEADER not in project.files:
        return None
    try:
        return FileResult(COMPATIBILITY_HEADER, *project.read(COMPATIBILITY_HEADER))
    except Unreadable as error:
        raise PorterError(f"{project.root / COMPATIBILITY_HEADER}: {error}") from error
