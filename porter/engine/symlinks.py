"""Symbolic links are copied as links, and must still lead somewhere in the port."""

import os
import posixpath
from collections.abc import Iterator, Mapping

from porter.engine.porting import FileResult
from porter.host.resources import SUPPORT_FOLDER
from porter.model.findings import Finding, FindingType
from porter.model.plan import EntryKind
from porter.project.files import Project


def new_targets(project: Project, renames: Mapping[str, str]) -> dict[str, str]:
    """For each link whose file, or next link, gets another name."""
    targets = {}
    for entry in (entry for entry in project.entries if entry.kind is EntryKind.SYMLINK):
        folder, name = posixpath.split(entry.link)
        parent = project.relative((project.root / entry.path).parent / folder)
        if new := renames.get(posixpath.normpath(posixpath.join(parent, name))):
            targets[entry.path] = posixpath.join(folder, posixpath.basename(new))
        elif entry.path in renames:
            targets[entry.path] = entry.link
    return targets


def link_findings(
    project: Project, results: Mapping[str, FileResult], types: Mapping[str, FindingType]
) -> Iterator[Finding]:
    for entry in project.entries:
        if entry.kind is not EntryKind.SYMLINK or project.is_excluded(entry.path):
            continue
        end = project.relative(project.root / entry.path)
        if end.split("/")[0] == ".." or os.path.isabs(entry.link):
            message = f"the link to {entry.link} is kept, and leads to what is not ported"
            yield types["outside-link"].at(entry.path, message)
        elif end not in project.files and (why := project.why_left_out(end)):
            message = f"the link to {entry.link} is kept, and leads to what is left out: {why}"
            yield types["outside-link"].at(entry.path, message)
        elif end.count("/") != entry.path.count("/") and _names_support(results.get(end)):
            message = f"through this link, {end} does not find {SUPPORT_FOLDER}/"
            yield types["linked-source"].at(entry.path, message)


def _names_support(result: FileResult | None) -> bool:
    return result is not None and any(f"{SUPPORT_FOLDER}/" in edit.text for edit in result.edits)
