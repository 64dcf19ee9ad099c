"""Kernels that a program reads from a file of the project, which is ported as any source is."""

import posixpath
import re
from collections.abc import Iterable

from porter.engine.strings.kernels import Hosts, as_unanalysed
from porter.host.resources import SUPPORT_FOLDER
from porter.project.index import Index

_UNDECLARED = re.compile(r"(?:undeclared identifier|unknown type name) '(\w+)'")


def support_of_named_files(
    names: Iterable[str], index: Index, hosts: Hosts, reader: str
) -> set[str] | None:
    """The support that the kernel files among these need. None if there is no such file."""
    wanted = set(map(posixpath.basename, names))
    marker = hosts.rules.setting("strings", "kernel_word").text()
    named = [path for path in index.surveys if posixpath.basename(path) in wanted]
    files = index.below(named)
    if not any(marker in hosts.project.read(p)[0] for p in files if not index.surveys[p].problem):
        return None
    results = [hosts.results[path] for path in files if path in hosts.results]
    words = set(re.findall(r"\w+", reader.replace("-D", " ")))
    for result in results:
        # The program that reads the file may define or fill in some of its names.
        if any(words.intersection(_UNDECLARED.findall(each.message)) for each in result.findings):
            result.findings = list(map(as_unanalysed, result.findings))
    return {name for each in results for name in each.support if name.startswith(SUPPORT_FOLDER)}
