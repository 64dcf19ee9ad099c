"""A CMake project's targets, and the commands that compile and link them."""

import posixpath
import re
import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from porter.build.evaluation.cmake_values import generated, is_true, items
from porter.build.evaluation.tree import Run, Tree
from porter.build.steps import Place
from porter.project.suffixes import CUDA_SUFFIXES, NATIVE_SUFFIXES, UNIT_SUFFIXES, suffix_of

Properties = defaultdict[str, list[str]]
_SET_BY = {
    "include_directories": "INCLUDE_DIRECTORIES",
    "compile_definitions": "COMPILE_DEFINITIONS",
    "compile_options": "COMPILE_OPTIONS",
    "definitions": "COMPILE_OPTIONS",
    "compile_features": "COMPILE_FEATURES",
    "link_libraries": "LINK_LIBRARIES",
    "link_options": "LINK_OPTIONS",
    "sources": "SOURCES",
}
_SCOPES = {"PUBLIC": ("", "INTERFACE_"), "PRIVATE": ("",), "INTERFACE": ("INTERFACE_",)}
_KEYWORDS = {"SYSTEM", "BEFORE", "AFTER"}


def no_properties() -> Properties:
    return defaultdict(list)


@dataclass
class Folder:
    path: str
    values: dict[str, str]
    properties: Properties = field(default_factory=no_properties)

    def child(self, path: str, values: dict[str, str]) -> "Folder":
        inherited = {name: list(each) for name, each in self.properties.items()}
        return Folder(path, values, defaultdict(list, inherited))


@dataclass
class Target:
    place: Place
    folder: Folder
    is_program: bool
    is_default: bool
    properties: Properties = field(default_factory=no_properties)


class Targets:
    def __init__(self, tree: Tree) -> None:
        self.tree, self.by_name = tree, dict[str, Target]()
        self._aliases: dict[str, str] = {}
        self._of_sources: defaultdict[str, Properties] = defaultdict(no_properties)
        ((old, new),) = tree.rules.table("cmake", "language").items()
        self._language = new if tree.is_ported else old
        self._old_commands = tree.rules.table("cmake", "commands")
        self._flag_variables = re.compile(tree.rules.setting("cmake", "device_flags").text())

    def __contains__(self, name: str) -> bool:
        return name in self.by_name or name in self._aliases

    def command(
        self, name: str, words: list[str], place: Place, folder: Folder, is_default: bool
    ) -> None:
        is_old = name in (*self._old_commands, *self._old_commands.values())
        name = name.partition("_")[2] if is_old and name not in _SET_BY else name
        match name.split("_", 1), words:
            case ["add", "library" | "executable"], [alias, "ALIAS", target]:
                self._aliases[alias] = target
            case ["add", "library" | "executable" as kind], [target, *sources]:
                is_program = kind == "executable" or not {"SHARED", "MODULE"}.isdisjoint(sources)
                is_default &= "EXCLUDE_FROM_ALL" not in sources
                self.by_name[target] = made = Target(place, folder, is_program, is_default)
                count = sources.index("OPTIONS") if "OPTIONS" in sources else len(sources)
                made.properties["SOURCES"] = sources[:count]
                made.properties["DEVICE_OPTIONS"] = sources[count + 1 :]
                for key in filter(
                    lambda key: re.fullmatch(r"CMAKE_\w+_STANDARD", key), folder.values
                ):
                    made.properties[key.removeprefix("CMAKE_")] = [folder.values[key]]
            case ["target", what], [target, *values] if what in _SET_BY and target in self.by_name:
                self._add(self.by_name[target].properties, _SET_BY[what], values, folder, "PUBLIC")
            case ["set", "target_properties" | "source_files_properties"], _ if (
                "PROPERTIES" in words
            ):
                count = words.index("PROPERTIES")
                for key, value in zip(words[count + 1 :: 2], words[count + 2 :: 2], strict=False):
                    self._set("target" in name, words[:count], key, items(value), False, folder)
            case ["set", "property"], ["TARGET" | "SOURCE" as kind, *rest] if (
                "PROPERTY" in rest[:-1]
            ):
                count = rest.index("PROPERTY")
                key, *values = rest[count + 1 :]
                self._set(kind == "TARGET", rest[:count], key, values, "APPEND" in rest, folder)
            case _ if (what := name.removeprefix("add_")) in _SET_BY:
                self._add(folder.properties, _SET_BY[what], words, folder, "PRIVATE")

    def _add(
        self, properties: Properties, key: str, words: list[str], folder: Folder, scope: str
    ) -> None:
        for word in (word for word in words if word not in _KEYWORDS):
            if word in _SCOPES:
                scope = word
                continue
            is_path = key in ("SOURCES", "INCLUDE_DIRECTORIES") and not word.startswith("$<")
            for prefix in _SCOPES[scope]:
                properties[prefix + key] += [
                    Tree.absolute(folder.path, each) if is_path else each for each in items(word)
                ]

    def _set(
        self,
        of_targets: bool,
        names: list[str],
        key: str,
        values: list[str],
        appends: bool,
        folder: Folder,
    ) -> None:
        self.tree.spend(len(names))
        targets = [self.by_name[name].properties for name in names if name in self.by_name]
        sources = [self._of_sources[Tree.absolute(folder.path, name)] for name in names]
        for properties in targets if of_targets else sources:
            properties[key] = properties[key] * appends + values

    def runs(self, names: Iterable[str]) -> Iterator[Run]:
        for name in names:
            target = self.by_name[name]
            linked = self._linked(target)
            objects, folder = [], target.folder.path
            flags: dict[str, list[str]] = {}
            for source in self._property(target, linked, "SOURCES", "CXX"):
                path = Tree.absolute(folder, source)
                if source in self.by_name:
                    objects.append(self._output(source))
                elif language := self._language_of(path):
                    if language not in flags:
                        flags[language] = self._flags(target, linked, language)
                    objects.append(f"{self._output(name)}.dir/{self.tree.relative(path)}.o")
                    own = _flags_in(self._of_sources[path])
                    own += ["-xcu"] * (language == "CUDA" and suffix_of(path) not in CUDA_SUFFIXES)
                    words = (*flags[language], *own, "-c", path, "-o", objects[-1])
                    self.tree.spend(len(words) // 10)
                    yield Run(target.place, folder, words, target.is_default)
            libraries = self._property(target, linked, "LINK_LIBRARIES", "CXX")
            objects += [self._output(each) for each in linked]
            objects += [
                each if each[0] == "-" else f"-l{each}" for each in libraries if each not in self
            ]
            output = self._output(name)
            words = (
                ("c++", *objects, "-o", output)
                if target.is_program
                else ("ar", "rc", output, *objects)
            )
            yield Run(target.place, folder, words, target.is_default)

    def _output(self, name: str) -> str:
        target = self.by_name[name]
        return posixpath.join(target.folder.path, name if target.is_program else f"lib{name}.a")

    def _linked(self, target: Target) -> list[str]:
        """The project's targets whose usage requirements it gets."""
        found: dict[str, None] = {}
        pending = [
            *target.folder.properties["LINK_LIBRARIES"],
            *target.properties["LINK_LIBRARIES"],
        ]
        while pending:
            self.tree.spend()
            name = generated(pending.pop(0), "CXX")
            name = self._aliases.get(name, name)
            if name in self.by_name and name not in found:
                found[name] = None
                pending += self.by_name[name].properties["INTERFACE_LINK_LIBRARIES"]
        return list(found)

    def _property(self, target: Target, linked: list[str], key: str, language: str) -> list[str]:
        values = [*target.folder.properties[key], *target.properties[key]]
        values += [v for name in linked for v in self.by_name[name].properties[f"INTERFACE_{key}"]]
        return items(generated(";".join(values), language))

    def _language_of(self, path: str) -> str:
        chosen = self._of_sources[path]
        if is_true("".join(chosen["HEADER_FILE_ONLY"])) or suffix_of(path) not in UNIT_SUFFIXES:
            return ""
        is_device = suffix_of(path) in (*CUDA_SUFFIXES, *NATIVE_SUFFIXES)
        usual = self._language if is_device else "C" if suffix_of(path) == ".c" else "CXX"
        return "".join(chosen["LANGUAGE"]) or usual

    def _flags(self, target: Target, linked: list[str], language: str) -> list[str]:
        values, own = target.folder.values, target.properties
        is_device = language == self._language or language not in ("C", "CXX")
        compiler = self.tree.compiler if is_device else "cc" if language == "C" else "c++"
        names = [
            f"CMAKE_{language}_FLAGS",
            *filter(self._flag_variables.fullmatch, values if is_device else ()),
        ]
        general = " ".join(values.get(name, "") for name in dict.fromkeys(names))
        merged = {
            key: self._property(target, linked, key, language) for key in set(_SET_BY.values())
        }
        years = [*own[f"{language}_STANDARD"], *own["CXX_STANDARD"]][:1]
        years += re.findall(r"_std_(2\d)", " ".join(merged["COMPILE_FEATURES"]))
        flags = [compiler, *_split(general.replace(";", " ")), *own["DEVICE_OPTIONS"] * is_device]
        flags += _flags_in(merged | {"COMPILE_FLAGS": own["COMPILE_FLAGS"]})
        flags += [f"-std=c++{year}" for year in years[-1:] if language != "C"]
        separable = self.tree.rules.setting("cmake", "separable").text()
        settings = [
            *own[separable],
            values.get(separable, ""),
            values.get(f"CMAKE_{separable}", ""),
        ]
        is_separable = is_device and any(map(is_true, settings))
        return flags + self.tree.rules.toolkit("relocatable_flag").split() * is_separable


def _flags_in(properties: Mapping[str, list[str]]) -> list[str]:
    flags = [f"-I{folder}" for folder in properties["INCLUDE_DIRECTORIES"]]
    flags += [f"-D{name.removeprefix('-D')}" for name in properties["COMPILE_DEFINITIONS"]]
    for option in [*properties["COMPILE_OPTIONS"], *properties["COMPILE_FLAGS"]]:
        flags += _split(option.removeprefix("SHELL:")) if " " in option else [option]
    return flags


def _split(text: str) -> list[str]:
    with suppress(ValueError):
        return shlex.split(text)
    return text.split()
