"""Finds a project's kernels in strings, ports them, and gives them their support."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from porter.build.kinds import MAX_BUILD_FILE
from porter.build.python.syntax import PythonFile
from porter.engine.strings.carrying import c_support, python_support
from porter.engine.strings.in_cpp import UNFOLLOWED, CppKernels
from porter.engine.strings.in_python import PythonKernels
from porter.engine.strings.kernels import LIBRARY, Hosts, Porter, port_kernels
from porter.host.resources import PYTHON_SUPPORT, RUN_TIME_TABLE, SUPPORT_FOLDER
from porter.model.edits import Edit, EditKind, apply_edits
from porter.project.files import Unreadable
from porter.project.index import Index


def port_strings(
    hosts: Hosts, index: Index, others: Iterable[str], support: dict[str, bytes], port: Porter
) -> None:
    """One source for both vendors cannot hold two forms of a string, so there they stay flagged."""
    is_on = (
        hosts.rules.setting("strings", "evidence").text() and not hosts.project.options.keep_cuda
    )
    flagged = [
        r.path for r in hosts.results.values() if any(f.id == UNFOLLOWED for f in r.findings)
    ]
    cpp = [CppKernels(path, index, hosts) for path in flagged if is_on]
    scripts = _scripts(hosts, others) if is_on else ()
    python = {path: PythonKernels(path, file, index, hosts) for path, file in scripts}
    kernels = [kernel for each in cpp for kernel in each.kernels]
    port_kernels([*kernels, *(k for each in python.values() for k in each.kernels)], hosts, port)

    for each in cpp:
        each.connect()
    if (table := f"{SUPPORT_FOLDER}/{RUN_TIME_TABLE}") in support:
        headers = {header for kernel in kernels for header in kernel.support}
        earlier = hosts.project.read(table)[0] if table in hosts.project.files else ""
        headers.update(re.findall(rf'(?m)^  "({SUPPORT_FOLDER}/\w+\.h)",$', earlier))
        _write(table, c_support(headers, hosts.rules), hosts, support)
    by_folder: dict[str, set[str]] = {}
    for path, script in python.items():
        if script.connect() and _is_still_python(path, hosts):
            needed = by_folder.setdefault(posixpath.dirname(path), set())
            needed.update(*(kernel.support for kernel in script.kernels))
    for folder, headers in by_folder.items():
        path = posixpath.join(folder, PYTHON_SUPPORT)
        earlier = hosts.project.read(path)[0] if path in hosts.project.files else ""
        _write(path, python_support(headers, earlier, hosts.rules), hosts, support)


def _scripts(hosts: Hosts, paths: Iterable[str]) -> Iterator[tuple[str, PythonFile]]:
    """Those that the inventory has flagged. One that cannot be parsed keeps that finding."""
    for path in paths:
        findings = hosts.results[path].findings if path in hosts.results else []
        if path.endswith(".py") and any(each.library == LIBRARY for each in findings):
            with suppress(SyntaxError, Unreadable):
                if len(hosts[path].text) <= MAX_BUILD_FILE:
                    yield path, PythonFile(hosts[path].text)


def _is_still_python(path: str, hosts: Hosts) -> bool:
    """A literal inside an f-string's field cannot hold every character."""
    try:
        PythonFile(apply_edits(hosts[path].text, hosts[path].edits))
    except SyntaxError as error:
        hosts[path].edits = []
        hosts.give_up(path, 0, f"its port cannot be quoted, near line {error.lineno}")
        return False
    return True


def _write(path: str, text: str, hosts: Hosts, support: dict[str, bytes]) -> None:
    if path not in hosts.project.files:
        support[path] = text.encode()
    elif hosts[path].text != text:
        whole = Edit(0, len(hosts[path].text), text, "support", EditKind.RENAME, LIBRARY, 0)
        hosts[path].edits = [whole]
