"""Keeps PyTorch's own hipify off a port. It would rename the port's names again, and `std::min`."""

import ast
import posixpath
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase

from porter.build.python.syntax import PythonFile
from porter.engine.porting import FileResult
from porter.engine.strings.kernels import Hosts
from porter.model.edits import Edit, EditKind
from porter.model.encoding import Encoding
from porter.project.index import Index
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.rules.builds import matches
from porter.text.lines import newline_of


def mark_extension_sources(
    hosts: Hosts, index: Index, sources: Iterable[str], scripts: list[str]
) -> None:
    """The units that a script names or that use PyTorch. Headers are reached only through them."""
    mark, headers = (
        hosts.rules.setting("setup", key).texts() for key in ("hipify_mark", "headers")
    )
    if not (mark and scripts and any(path in hosts.results for path in index.surveys)):
        return
    surveys = index.surveys.values()
    users = set(
        index.above(s.path for s in surveys if any(matches(i.header, headers) for i in s.includes))
    )
    units = [p for p in sources if suffix_of(p) in UNIT_SUFFIXES and not index.surveys[p].problem]
    for script in scripts:
        below = [path for path in units if path.startswith(posixpath.dirname(script))]
        for tail in _source_patterns(hosts.project.read(script)[0]):
            users.update(_fitting(below, tail) or _fitting(units, tail))
    for result in (hosts[path] for path in units if path in users):
        if not result.text.startswith(mark[0]):
            _put_first(result, "".join(line + newline_of(result.text) for line in mark))


def _put_first(result: FileResult, lines: str) -> None:
    """In place of any byte order mark, behind which PyTorch would not see them."""
    mark = result.encoding.mark.decode(result.encoding.codec)
    moved = (
        each._replace(
            start=each.start + len(mark), end=each.end + len(mark), site=each.site + len(mark)
        )
        for each in result.edits
    )
    rule = "keeps PyTorch's hipify away"
    result.edits = [Edit(0, len(mark), lines, rule, EditKind.RENAME, "PyTorch", 0), *moved]
    result.text, result.encoding = mark + result.text, Encoding(result.encoding.codec)


def _source_patterns(script: str) -> Iterator[str]:
    """The end of a source's path, from each string that ends like one."""
    with suppress(SyntaxError):
        for node in PythonFile(script).nodes:
            text = node.value if isinstance(node, ast.Constant) else None
            if isinstance(text, str) and text.endswith(tuple(UNIT_SUFFIXES)):
                yield re.sub(r"\*\*/|%\w|\{\w*\}", "*", text).rpartition("./")[2]


def _fitting(paths: list[str], tail: str) -> list[str]:
    return [path for path in paths if fnmatchcase(f"/{path}", f"*{tail}")]
