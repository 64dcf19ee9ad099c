"""The edits that depend on other files: new includes, pasted names and the support headers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from porter.engine.hoisting import hoist_past_macros
from porter.engine.porting import FileResult
from porter.frontend.program import Program
from porter.host.resources import SUPPORT_FOLDER, support_template
from porter.model.edits import Edit, EditKind
from porter.project.index import Index
from porter.rewrite.passes.headers import spell_header
from porter.rewrite.unit import Paste
from porter.text.lines import newline_of

_INCLUDED = re.compile(
    r'(?m)^\s*(?:#\s*include\s*"|include\("\$\{CMAKE_CURRENT_LIST_DIR\}/'
    r'|\. "\$\(dirname "\$0"\)/)([^"]+)"'
)


def link(results: Mapping[str, FileResult], program: Program) -> None:
    _port_pastes(results)
    _hoist_from_fragments(results, program.index)
    hoist_past_macros(results, program)
    for result in results.values():
        macros, shielded = result.shielded
        lines = [f'#pragma push_macro("{name}")' for name in macros]
        lines += [f"#undef {name}" for name in macros]
        lines += [f"#include {spell_header(header, result.path)}" for header in shielded]
        for line in [*lines, *(f'#pragma pop_macro("{name}")' for name in macros)]:
            _insert_line(result, result.top.offset, line, "a macro of the build", EditKind.MEANING)
        for header, place in result.headers.items():
            if header not in place.present and header not in shielded:
                line = f"#include {spell_header(header, result.path)}"
                is_support = header.startswith(SUPPORT_FOLDER + "/")
                kind = EditKind.MEANING if is_support else EditKind.RENAME
                _insert_line(result, place.offset, line, f"needs {header}", kind)
            result.support.add(header)


def support_files(results: Iterable[FileResult], target: str) -> dict[str, bytes]:
    """The support headers that the port names, with those that they include."""
    prefix = SUPPORT_FOLDER + "/"
    headers = {header for result in results for header in result.support}
    pending = [header.removeprefix(prefix) for header in headers if header.startswith(prefix)]
    files: dict[str, bytes] = {}
    while pending:
        name = pending.pop()
        if prefix + name not in files:
            data = files[prefix + name] = support_template(target, name).read_bytes()
            pending += _INCLUDED.findall(data.decode())
    return dict(sorted(files.items()))


def _port_pastes(results: Mapping[str, FileResult]) -> None:
    by_prefix: defaultdict[tuple[str, int], list[Paste]] = defaultdict(list)
    for result in results.values():
        for paste in result.pastes:
            by_prefix[paste.path, paste.at].append(paste)
    edited = set()
    for result in results.values():
        for at, prefix in result.prefixes.items():
            pastes = by_prefix.get((result.path, at), [])
            wanted = {paste.prefix for paste in pastes}
            text = wanted.pop() if len(wanted) == 1 else None
            if not pastes and prefix.if_unused:
                result.findings.append(prefix.if_unused)
            elif text and text != result.text[prefix.start : prefix.end]:
                rule, library = f"pasted names such as {pastes[0].name}", pastes[0].library
                result.add(
                    Edit(
                        prefix.start, prefix.end, text, rule, EditKind.RENAME, library, prefix.start
                    ),
                )
                edited.add((result.path, at))
    for result in results.values():
        left = {(p.name, p.to) for p in result.pastes if (p.path, p.at) not in edited}
        for name, to in sorted(left):
            if name != to:
                line, offset = f"#define {name} {to}", result.default_place.offset
                _insert_line(result, offset, line, f"pasted name {name}", EditKind.MEANING)


def _hoist_from_fragments(results: Mapping[str, FileResult], index: Index) -> None:
    """A file that is included inside a scope cannot include headers: its includers do."""
    for path in results:
        hosts = [host for host in index.hosts_of(path) if host in results]
        for host in hosts:
            for header in results[path].headers:
                results[host].headers.setdefault(header, results[host].default_place)
        if hosts:
            results[path].headers = {}


def _insert_line(result: FileResult, offset: int, line: str, rule: str, kind: EditKind) -> None:
    newline = newline_of(result.text)
    ends_open = offset > 0 and result.text[offset - 1] not in "\r\n"
    result.add(
        Edit(
            offset, offset, newline + line if ends_open else line + newline, rule, kind, "", offset
        ),
    )
