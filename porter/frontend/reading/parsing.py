"""Parses one unit in one language, as often as it takes to tell its errors from porter's own."""

import re
from collections.abc import Iterable, Iterator, Sequence
from ctypes import c_void_p, cast
from functools import cached_property
from typing import Any

from porter.frontend.facts import GUESSED, POSSIBLE, Error, Note, Request
from porter.frontend.nodes import Origin
from porter.frontend.reading import libclang, sources, stand_ins
from porter.frontend.reading.environment import (
    INSTANTIATE,
    KEEP_GOING,
    RECORD_MACROS,
    UNFINISHED,
    Language,
    environment,
    level_for,
    parse_text,
)
from porter.frontend.reading.places import Place, Places
from porter.frontend.reading.sources import Condition, Source, files_of, private_name, source_of
from porter.frontend.toolkit import Toolkit
from porter.project.files import Project
from porter.project.index import Index
from porter.rules.parsing import load_parsing
from porter.rules.repairs import Repair

_ERROR = 3
_MISSING = re.compile(r"'(.*)' file not found")
_UNDECLARED = re.compile(r"(?:undeclared (?:identifier|function)|unknown type name) '(\w+)'")
_NO_TEMPLATE = re.compile(r"no template named '(\w+)'")
# An instantiation is of the kind of a plain function or class, so only its USR shows a template.
_TEMPLATE = re.compile(r"[^#]*[<>]")
_STANDARD = re.compile(r"-std=(?:c|gnu)\+\+(\w\w)")
_YEARS = {"98": 3, "0x": 11, "1y": 14, "1z": 17, "2a": 20, "2b": 23, "2c": 26}
_USUAL_YEAR = 17
_MAX_ERRORS = 2000
_NOT_PASSED = ("-std=", "-x", "-f", "?")


class Parse:
    def __init__(
        self, unit: Any, places: Places, language: Language, lacking: str, cure: Sequence[str]
    ) -> None:
        self.unit, self.places, self.language = unit, places, language
        self.handle = cast(unit.obj, c_void_p)
        self.errors: list[tuple[str, Error]] = []  # in the project, with the file
        self.missing: list[tuple[str, int, str]] = []  # the file, the token and the header
        self.foreign: list[str] = []  # errors in others' headers, or about a stand-in
        self.lacking, self.cure = lacking, cure
        errors = (each for each in unit.diagnostics if each.severity >= _ERROR)
        for error, _ in zip(errors, range(_MAX_ERRORS), strict=False):
            self._read(error)

    def _read(self, error: Any) -> None:
        message, place = error.spelling, self.places.of_location(error.location)
        notes = [(note.spelling, self.places.of_location(note.location)) for note in error.children]
        if missing := _MISSING.match(message):
            self.missing.append((*_position(place, place.file.source), missing[1]))
            return
        about = (where.file.path for _, where in notes if where.file.origin is Origin.STAND_IN)
        is_about_stand_in = any("porter_" in text for text in (message, *about, *dict(notes)))
        source = place.home.source or place.file.source
        if source is None or is_about_stand_in:
            self.foreign.append(f"{place.file.path}: {message}")
            return
        fixes = [
            (start.offset, self.places.of_location(fix.range.end).offset, fix.value)
            for each in (error, *error.children)
            for fix in each.fixits
            if (start := self.places.of_location(fix.range.start)).file.source is source
        ]
        path, at = _position(place, source)
        undeclared = _UNDECLARED.search(message)
        found = Error(
            at,
            re.sub(r" at /porter/[^)]*", "", message),
            undeclared[1] if undeclared else source.tokens[at],
            error.option,
            tuple(Note(text, *_position(where, where.file.source)) for text, where in notes[:12]),
            tuple(fixes),
            is_host_only=self.language is Language.HOST,
            in_template=self._is_in_template(error.location),
        )
        self.errors.append((path, found))

    def _is_in_template(self, location: Any) -> bool:
        """A name that clang left unresolved has no parent, and only a template has such names."""
        cursor = libclang.cursor_at(self.handle, libclang.Location.from_buffer_copy(location))
        while cursor.data0 and not _TEMPLATE.match(libclang.identifier_of(cursor)):
            if libclang.kind_of(cursor) == "TRANSLATION_UNIT":
                return False
            cursor = libclang.parent_of(cursor)
        return True


def _position(place: Place, source: Source | None) -> tuple[str, int]:
    if source is None:
        return "", -1
    offset = place.home_offset if source is place.home.source else place.offset
    return source.path, source.token_at(offset)


class Parser:
    def __init__(self, project: Project, index: Index, toolkit: Toolkit, request: Request) -> None:
        self._project, self._index, self._toolkit, self._request = project, index, toolkit, request
        paths = files_of(project, index, request.path)
        self.sources = {path: source_of(project, index, path) for path in paths}
        self._names = {path: str(number) for number, path in enumerate(paths)}
        self._declared: set[str] = set()
        self._forced_headers: Sequence[str] = ()
        self._assumed: dict[str, str] = {}

    @cached_property
    def forced(self) -> dict[Condition, bool]:
        """As many of the wanted branches as can be on at once."""
        forced: dict[Condition, bool] = {}
        for path, at in self._request.reach:
            wanted = self.sources[path].conditions_for(at)
            if all(forced.get(condition, value) == value for condition, value in wanted.items()):
                forced |= wanted
        return forced

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset().union(*(source.tokens.distinct for source in self.sources.values()))

    def parse(self, language: Language) -> Parse:
        level = level_for(language, self._headers if language.is_cuda else self._sure_headers)
        found = self._parse(language, level)
        if not language.is_cuda and self._toolkit.folders and self._lacks_runtime(found):
            self._forced_headers = load_parsing().counted_on  # a missing header may include them
            found = self._parse(language, level)
        if language.is_cuda and (stubs := self._stubs_for(found)):
            self._forced_headers = stubs
            found = self._parse(language, level)
        if assumed := self._possible_macros(found):
            self._assumed |= assumed
            found = self._parse(language, level)
        if undeclared := self._undeclared(found):
            self._declared |= undeclared
            is_hopeless = all(map(stand_ins.is_unported, undeclared))
            found = found if is_hopeless else self._parse(language, level)
        is_exact = not (self._request.reach or found.missing or found.lacking or self.lacks_names)
        # The shared header may declare what clashes with the project's own names.
        if is_exact and (found.foreign or any(self._counts(error) for _, error in found.errors)):
            found, level = self._parse(language, 0), 0
        return self._with_shared_objects(found, level)

    def _with_shared_objects(self, found: Parse, level: int) -> Parse:
        """clang gives up on a `__shared__` object with a constructor, and on all that uses it."""
        refusal = load_parsing().refused_shared
        places = {(path, error.at) for path, error in found.errors if refusal in error.message}
        if not places:
            return found
        whole = self._parse(found.language, level, as_local=places)
        whole.errors, whole.foreign = found.errors, found.foreign
        return whole

    def cure(self, found: Parse) -> Iterator[tuple[Parse, str]]:
        """The parse with each flag that a repair names for one of its errors."""
        repairs = (self.repair_for(error) for _, error in found.errors)
        for flag in sorted({repair.flag for repair in repairs if repair and repair.flag}):
            yield self._parse(found.language, 0, [flag]), flag

    def repair_for(self, error: Error) -> Repair | None:
        return error.repair_in(self._index.rules)

    def unexplained(self, found: Parse) -> list[Error]:
        return [error for _, error in found.errors if not self.repair_for(error)]

    @cached_property
    def uses_cuda(self) -> bool:
        return any(map(self._index.rules.header_effects, self._headers))

    @property
    def lacks_names(self) -> bool:
        """Whether it uses a name that nothing declares, and that is a blocker anyway."""
        return any(map(stand_ins.is_unported, self._declared | self._library_names))

    @property
    def guessed_macros(self) -> list[str]:
        computed = (f.removeprefix(GUESSED) for f in self._request.flags if f.startswith(GUESSED))
        return sorted(self.words.intersection([*computed, *self._assumed]))

    def _possible_macros(self, found: Parse) -> dict[str, str]:
        """The undeclared names that a build file defines somewhere."""
        words = {error.word for _, error in found.errors if _UNDECLARED.search(error.message)}
        flags = (f.removeprefix(POSSIBLE) for f in self._request.flags if f.startswith(POSSIBLE))
        return {
            name: value for name, _, value in (f.partition("=") for f in flags) if name in words
        }

    def _stubs_for(self, found: Parse) -> list[str]:
        stubs = load_parsing().removed_templates
        lacking = (_NO_TEMPLATE.match(error.message) for _, error in found.errors)
        return sorted({stubs[each[1]] for each in lacking if each and each[1] in stubs})

    def _lacks_runtime(self, found: Parse) -> bool:
        rules = stand_ins.known()
        libraries = {rules.headers[header].effects.library for header in load_parsing().counted_on}
        effects = map(rules.effects_of, self._undeclared(found))
        return any(each and each.library in libraries for each in effects)

    def _counts(self, error: Error) -> bool:
        repair = self.repair_for(error)
        return repair is None or not repair.action

    def _undeclared(self, found: Parse) -> set[str]:
        """The names of other CUDA versions, and those that nvcc has built in."""
        words = {error.word for _, error in found.errors if _UNDECLARED.search(error.message)}
        return words & self._known_names - self._declared

    @cached_property
    def _known_names(self) -> set[str]:
        rules = stand_ins.known()
        macros = {macro.name for each in self.sources.values() for macro in each.survey.macros}
        names = rules.cuda_names(self.words) - macros - rules.guards.by_name.keys()
        return {name for name in names if name in rules.calls or rules.name_rule(name)}

    @cached_property
    def _headers(self) -> set[str]:
        includes = (each for source in self.sources.values() for each in source.survey.includes)
        headers = (each.header for each in includes if each.file not in self.sources)
        return set(map(self._index.rules.as_spelled, headers))

    @property
    def _sure_headers(self) -> set[str]:
        """A host file may declare CUDA's names itself in a branch that goes without CUDA."""
        includes = self.sources[self._request.path].survey.includes
        return self._headers & {each.header for each in includes if not each.is_conditional}

    @cached_property
    def _stood_in(self) -> dict[str, str]:
        """CUDA's headers that the toolkit lacks and that rules describe, with their libraries."""
        found = ((header, stand_ins.known().header_rule(header)) for header in self._headers)
        return {
            header: rule.effects.library
            for header, rule in found
            if rule and rule.to and not (self._toolkit.find(header) or stand_ins.outlines([header]))
        }

    @cached_property
    def _outlines(self) -> list[str]:
        return stand_ins.outlines(self._headers)

    def _parse(
        self,
        language: Language,
        level: int,
        more: Sequence[str] = (),
        as_local: Iterable[tuple[str, int]] = (),
    ) -> Parse:
        standard = "gnu17" if language is Language.C else f"gnu++{self._year}"
        shared = environment(self._toolkit, language, standard, level)
        flags = [
            *shared.all_flags,
            INSTANTIATE,
            f"-I{sources.FOLDER}",
            "-isystem",
            stand_ins.FOLDER,
            *more,
        ]
        flags += (flag for flag in self._request.flags if not flag.startswith(_NOT_PASSED))
        flags += (f"-D{name}={value}" for name, value in self._assumed.items())
        if language.is_cuda:
            flags += (f"-D{private_name(n)}={v}" for n, v in load_parsing().nvcc_macros.items())
        flags += (word for header in self._forced_headers for word in ("-include", header))
        flags += (word for stub in self._outlines for word in ("-include", stub))
        flags += ["-include", stand_ins.ALL] * bool(self._declared)
        own = dict(self._own_files)
        for path, at in as_local:
            name = sources.FOLDER + self._names[path]
            own[name] = self.sources[path].with_local_variable(own[name], at)
        files = [*shared.files, *own.items(), *self._stand_in_files()]
        main = sources.FOLDER + self._names[self._request.path]
        is_finished = not language.is_cuda or level != 1 or self._may_fail_at_end
        how = KEEP_GOING | RECORD_MACROS | (0 if is_finished else UNFINISHED)
        unit = parse_text(main, flags, files, how)
        by_name = {sources.FOLDER + self._names[path]: each for path, each in self.sources.items()}
        return Parse(unit, Places(by_name, self._toolkit), language, shared.lacking, more)

    @cached_property
    def _may_fail_at_end(self) -> bool:
        """The last checks load every function of CUDA's headers, which is half of a small parse."""
        texts = [source.tokens.distinct for source in self.sources.values()]
        texts.append(frozenset(re.findall(r"\w+", " ".join(self._request.flags))))
        return any(words <= each for words in load_parsing().checked_at_end for each in texts)

    @cached_property
    def _year(self) -> int:
        """An older standard is read as the one that the target's headers need."""
        named = [found[1] for flag in self._request.flags if (found := _STANDARD.fullmatch(flag))]
        years = (_YEARS.get(name) or (int(name) if name.isdigit() else 0) for name in named[-1:])
        return max([_USUAL_YEAR, *years])

    @cached_property
    def _library_names(self) -> set[str]:
        """One library's header includes another's, so any stand-in declares the names of all."""
        absent = stand_ins.absent_libraries(self._toolkit) if self._stood_in else frozenset()
        effects = {name: stand_ins.known().effects_of(name) for name in self._known_names}
        return {name for name, each in effects.items() if each and each.library in absent}

    def _stand_in_files(self) -> list[tuple[str, str]]:
        if not (self._stood_in or self._declared):
            return []
        return stand_ins.stand_in_files(
            self._stood_in, self._library_names | self._declared, self.words
        )

    @cached_property
    def _own_files(self) -> list[tuple[str, str]]:
        files = {
            self._names[p]: each.text(self._names, self.forced) for p, each in self.sources.items()
        }
        for source in self.sources.values():  # for includes that a macro names
            for include in source.survey.includes if source.survey.computed else ():
                if include.file in self._names and ".." not in include.header:
                    name = sources.FOLDER + self._names[include.file]
                    files.setdefault(include.header, f'#include "{name}"')
        return [(sources.FOLDER + name, text) for name, text in files.items()]
