"""Keeps the headers that porter adds clear of the project's macros and scopes.

A header that is added to one of the project's may come after `#define T float`, or inside a
namespace. Each unit in which it does then includes it first, and the later include does nothing.
A macro from the command line is there from the start, so it is hidden while they are read.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache

from porter.engine.porting import FileResult
from porter.frontend.program import Program
from porter.host.resources import SUPPORT_FOLDER, included_by, support_template
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.project.survey import Inclusion
from porter.text.macros import Macro

_Event = tuple[int, int, object]  # its token, its rank there, and a header, an include or a macro


def hoist_past_macros(results: Mapping[str, FileResult], program: Program) -> None:
    index = program.index
    added = {path: list(_added(result)) for path, result in results.items()}

    @cache
    def events_in(path: str) -> list[_Event]:
        survey = index.surveys[path]
        events: list[_Event] = [(at, 0, header) for at, header in added.get(path, ())]
        live = (each for each in survey.includes if not each.dead)
        leaking = tuple(index.rules.language.macro_headers)
        events += [(i.at, 1, i) for i in live if i.file or i.header.startswith(leaking)]
        events += [(macro.first, 2, macro) for macro in survey.macros if macro.body]
        return sorted(events, key=lambda each: each[:2])

    for path, result in results.items():
        is_unit = suffix_of(path) in UNIT_SUFFIXES and suffix_of(path) != ".c"
        if is_unit and not index.includers.get(path):
            for header in _Reading(program, events_in, path).exposed(path, is_conditional=False):
                result.headers[header] = result.top
            given = {
                f[2:].partition("=")[0]
                for flags in index.surveys[path].configurations
                for f in flags
                if f[:2] == "-D"
            }
            if macros := sorted(filter(_is_common, given)):
                reading = _Reading(program, events_in, path, macros)
                if headers := list(reading.exposed(path, is_conditional=False)):
                    result.shielded = macros, headers


def _added(result: FileResult) -> Iterator[tuple[int, str]]:
    """With the token before which each stands."""
    yield from result.mapped_includes
    yield from ((p.at, header) for header, p in result.headers.items() if header not in p.present)


class _Reading:
    """Goes through one unit in the preprocessor's order."""

    def __init__(
        self,
        program: Program,
        events_in: Callable[[str], list[_Event]],
        unit: str,
        given: Collection[str] = (),
    ) -> None:
        """`given` are macros on the command line."""
        self._views = program.as_built.get(unit, [])
        self._program, self._events_in, self._rules = program, events_in, program.index.rules
        self._seen: set[str] = set()
        self._macros: set[str] = set(given)
        self._has_common_macro = bool(given)

    def exposed(self, path: str, is_conditional: bool, in_scope: bool = False) -> Iterator[str]:
        views = [files[path] for files in self._views if path in files]
        can_skip = bool(views) and all(view.skipped for view in views)
        scoped = {at for view in views for at in view.scoped_includes}
        self._seen.add(path)
        for at, _, event in self._events_in(path):
            if can_skip and not any(view.reaches(at) for view in views):
                continue
            if isinstance(event, Macro):
                self._macros.add(event.name)
                self._has_common_macro |= _is_common(event.name)
            elif isinstance(event, str):
                is_sure = not is_conditional and (
                    suffix_of(path) == ".cu" or self._is_unconditional(path, at)
                )
                # The target's own header would break a build that leaves the GPU out.
                is_safe = event.startswith(SUPPORT_FOLDER) or (is_sure and event == self._runtime)
                if event not in self._seen and is_safe and (in_scope or self._is_exposed(event)):
                    yield event
                self._seen.add(event)
            elif isinstance(event, Inclusion) and not event.file:
                self._has_common_macro = True
            elif isinstance(event, Inclusion) and event.file and event.file not in self._seen:
                is_inner, may_not = in_scope or at in scoped, is_conditional or event.is_conditional
                yield from self.exposed(event.file, may_not, is_inner)

    def _is_exposed(self, header: str) -> bool:
        words, libraries = _contents(self._rules.target, header)
        reaches_library = self._has_common_macro and not libraries <= self._seen
        return reaches_library or not words.isdisjoint(self._macros)

    @property
    def _runtime(self) -> str:
        return self._rules.language.runtime_header

    def _is_unconditional(self, path: str, at: int) -> bool:
        includes = self._program.index.surveys[path].includes
        return any(each.at == at and not each.is_conditional for each in includes)


@cache
def _is_common(name: str) -> bool:
    """Libraries name their parameters and members like `T`, `BS`, `Size` and `warp_size`."""
    return bool(re.fullmatch(r"[A-Z]\w?\d?|[A-Z][a-z]+|[a-z][a-z\d_]*", name))


@cache
def _contents(target: str, header: str) -> tuple[frozenset[str], frozenset[str]]:
    """The words of our headers that it brings, and the headers of the target's libraries."""
    if not header.startswith(SUPPORT_FOLDER):
        return frozenset(), frozenset([header])
    names = (each.partition("/")[2] for each in {header, *included_by(target, header)})
    words, libraries = zip(*(_own_contents(target, name) for name in names), strict=True)
    return frozenset().union(*words), frozenset().union(*libraries)


@cache
def _own_contents(target: str, name: str) -> tuple[frozenset[str], frozenset[str]]:
    text = support_template(target, name).read_text()
    code = re.sub(r"(?m)//.*|/\*.*|^#\s*include.*", "", text)
    words = frozenset(re.findall(r"\b[A-Za-z]\w*", code))
    return words, frozenset(re.findall(r"include <(\w+/[^>]+)>", text))
