"""Follows a CMake project as it is configured, with its switch for the GPU on."""

import posixpath
import re
from collections import ChainMap
from collections.abc import Iterator, MutableMapping, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from functools import lru_cache
from itertools import repeat, takewhile
from typing import NamedTuple

from porter.build.cmake.project import renamer
from porter.build.cmake.syntax import Command, parse_cmake
from porter.build.evaluation.cmake_targets import Folder, Targets
from porter.build.evaluation.cmake_values import Argument, Condition, computed, is_true, items
from porter.build.evaluation.tree import MAX_DEPTH, MAX_LENGTH, Run, Tree
from porter.build.file import Word
from porter.build.steps import Place

LISTS = "CMakeLists.txt"
_PLATFORM = {
    "UNIX": "1",
    "LINUX": "1",
    "CMAKE_HOST_UNIX": "1",
    "CMAKE_SYSTEM_NAME": "Linux",
    "CMAKE_SYSTEM_PROCESSOR": "x86_64",
    "CMAKE_SIZEOF_VOID_P": "8",
    "CMAKE_VERSION": "3.31.0",
    "CMAKE_CXX_COMPILER_ID": "GNU",
    "CMAKE_CXX_COMPILER_VERSION": "12.2.0",
    "CMAKE_COMPILER_IS_GNUCXX": "1",
    "PROJECT_IS_TOP_LEVEL": "1",
}
_ALWAYS_THERE = ("OpenMP", "Threads")
_OPENERS = ("if", "foreach", "while", "function", "macro")
_REFERENCE = re.compile(r"(?<!\\)\$(ENV)?\{([^${}]*)\}")
_LONGEST_LOOP = 200
_parsed = lru_cache(maxsize=64)(parse_cmake)


class _Jump(Enum):
    RETURN = auto()
    BREAK = auto()
    CONTINUE = auto()


class _Definition(NamedTuple):
    file: str
    is_macro: bool
    parameters: list[str]
    body: Sequence[Command]


class Configuration:
    def __init__(self, tree: Tree, folder: str, listed: Sequence[str]) -> None:
        """`listed` are the folders that have a CMakeLists.txt. Those left out are entered too."""
        self.tree, self._targets, self._listed = tree, Targets(tree), listed
        self._cache = _PLATFORM | {
            "CMAKE_SOURCE_DIR": folder,
            "CMAKE_BINARY_DIR": f"{folder}/build",
        }
        renamed = renamer(tree.rules) if tree.is_ported else str
        for name, value in tree.rules.table("cmake", "set_by_toolkit").items():
            self._cache[renamed(name)] = value.replace("$compiler", tree.compiler)
        self._folder = Folder(folder, {})
        self._values = ChainMap(self._folder.values, self._cache)
        self._parent: MutableMapping[str, str] = {}
        self._defined: dict[str, _Definition] = {}
        self._folders: dict[str, Folder] = {}
        self._texts: dict[str, str] = {}
        self._is_default, self._depth = True, 0
        self._has_every_package = self._lacks_package = False

    def run(self) -> None:
        """Adds to the tree's runs, also those of targets that need an optional package."""
        self._configure()
        self.tree.runs += self._targets.runs(self._targets.by_name)
        if self._lacks_package:
            self.tree.start_build()
            full = Configuration(self.tree, self._cache["CMAKE_SOURCE_DIR"], self._listed)
            full._has_every_package, full._is_default = True, False
            known = len(self.tree.runs)
            full._configure()
            del self.tree.runs[known:]
            names = [name for name in full._targets.by_name if name not in self._targets]
            self.tree.runs += full._targets.runs(names)

    def _configure(self) -> None:
        top = self._folder.path
        self._enter(top)
        self._is_default = False
        for path in self._listed:
            above = (
                self._folders.get(path[:end])
                for end in range(len(path), 0, -1)
                if path[end : end + 1] == "/"
            )
            is_left = path not in self._folders and path.startswith(f"{top}/")
            if is_left and not re.search(
                r"(?im)^\s*project\s*\(", self.tree.read(f"{path}/{LISTS}")
            ):
                self._folder = next(filter(None, above))
                self._values.maps[0] = self._folder.values
                self._enter(path)

    def _enter(self, path: str) -> None:
        if path in self._folders:
            return
        outer, values = self._folder, dict(self._values.maps[0])
        top = self._cache["CMAKE_SOURCE_DIR"]
        values["CMAKE_CURRENT_SOURCE_DIR"] = path
        values["CMAKE_CURRENT_BINARY_DIR"] = f"{top}/build{path.removeprefix(top)}"
        self._folder = self._folders[path] = outer.child(path, values)
        with self._scope(values):
            self._include(f"{path}/{LISTS}")
        self._folder = outer

    def _include(self, path: str) -> None:
        self.tree.entered.add(path)
        own = {"CMAKE_CURRENT_LIST_DIR": posixpath.dirname(path), "CMAKE_CURRENT_LIST_FILE": path}
        before = {name: self._values.get(name, "") for name in own}
        self._values.update(own)
        file = self.tree.relative(path)
        self._texts[file] = self.tree.read(path)
        self._block(file, _parsed(self._texts[file]))
        self._values.update(before)

    def _block(self, file: str, commands: Sequence[Command]) -> _Jump | None:
        index, jump = 0, None
        self._depth += 1
        while index < len(commands) and not jump and self._depth < 2 * MAX_DEPTH:
            command, index = commands[index], index + 1
            if command.name in _OPENERS:
                end = next(
                    (n for n in range(index, len(commands)) if commands[n].depth <= command.depth),
                    len(commands),
                )
                self.tree.spend((end - index) // 20 + 1)
                jump, index = self._compound(file, command, commands[index:end]), end + 1
            elif command.name in ("return", "break", "continue"):
                jump = _Jump[command.name.upper()]
            else:
                jump = self._command(command.name, self._words(command), Place(file, command.start))
        self._depth -= 1
        return jump

    def _compound(self, file: str, head: Command, body: Sequence[Command]) -> _Jump | None:
        if head.name == "if":
            forks = [
                n
                for n, c in enumerate(body)
                if c.depth == head.depth + 1 and c.name in ("else", "elseif")
            ]
            tests = [head, *(body[n] for n in forks)]
            for test, start, end in zip(tests, [-1, *forks], [*forks, len(body)], strict=True):
                if test.name == "else" or self._test(file, test):
                    return self._block(file, body[start + 1 : end])
        elif head.name in ("function", "macro"):
            name, *parameters = self._words(head) or [""]
            self._defined[name.lower()] = _Definition(file, head.name == "macro", parameters, body)
        else:
            for _ in self._turns(file, head):
                if (jump := self._block(file, body)) in (_Jump.RETURN, _Jump.BREAK):
                    return jump if jump is _Jump.RETURN else None
        return None

    def _turns(self, file: str, head: Command) -> Iterator[None]:
        if head.name == "while":
            yield from takewhile(lambda _: self._test(file, head), repeat(None, _LONGEST_LOOP))
            return
        name, *values = self._words(head) or [""]
        match values:
            case ["RANGE", *bounds]:
                numbers = [int(each) for each in bounds if re.fullmatch(r"\d{1,9}", each)]
                first, last = [0, 0, *numbers[:2]][-2:]
                values = list(map(str, range(first, last + 1)[:_LONGEST_LOOP]))
            case ["IN", "LISTS", *lists]:
                values = [item for each in lists for item in items(self._values.get(each, ""))]
            case ["IN", "ITEMS", *rest]:
                values = rest
        for self._values[name] in values:
            self.tree.spend()
            yield

    def _test(self, file: str, command: Command) -> bool:
        def holds(test: str, word: str) -> bool | None:
            match test:
                case "DEFINED":
                    return word in self._values
                case "EXISTS" | "IS_DIRECTORY":
                    return self.tree.exists(Tree.absolute(self._folder.path, word))
                case "TARGET":
                    return word in self._targets or "::" in word
                case "COMMAND":
                    return word.lower() in self._defined
            return True if test == "POLICY" else None

        text = self._texts[file]
        arguments, end = [], text.index("(", command.start) + 1
        for word in command.arguments:  # the parser leaves out the brackets between them
            arguments += [
                Argument(each, False) for each in re.findall("[()]", text[end : word.start])
            ]
            arguments += self._expand(word)
            end = word.end
        return Condition(self._values, holds).test(arguments)

    def _words(self, command: Command) -> list[str]:
        return [each.text for word in command.arguments for each in self._expand(word)]

    def _expand(self, word: Word) -> list[Argument]:
        is_quoted = word.text.startswith('"')
        text = word.text[1:-1] if is_quoted else word.text
        text = re.sub(
            r"\\(.)", lambda m: {"\n": "", "$": m[0], ";": m[0]}.get(m[1], m[1]), text, flags=re.S
        )
        for _ in range(MAX_DEPTH):
            text, found = _REFERENCE.subn(self._value, text[:MAX_LENGTH])
            if not found:
                break
        self.tree.spend(1 + len(text) // 200)
        return [Argument(each, is_quoted) for each in ([text] if is_quoted else items(text))]

    def _value(self, reference: re.Match[str]) -> str:
        value = "" if reference[1] else self._values.get(reference[2], "")
        self.tree.spend(len(value) // 200)
        return value

    def _command(self, name: str, words: list[str], place: Place) -> _Jump | None:
        folder, values = self._folder.path, self._values
        if name in self._defined:
            return self._call(self._defined[name], words)
        match name, words:
            case "set", [variable, *rest] if "CACHE" in rest:
                value = ";".join(rest[: rest.index("CACHE")])
                self._set_in_cache(
                    variable, value, "BOOL" in rest, "FORCE" in rest or "INTERNAL" in rest
                )
            case "set", [variable, *rest, "PARENT_SCOPE"]:
                self._parent[variable] = ";".join(rest)
            case "set" | "unset", [variable, *rest]:
                values.maps[0].pop(variable, None)
                values.update({variable: ";".join(rest)} if rest and name == "set" else {})
            case "option" | "cmake_dependent_option", [variable, *rest]:
                self._set_in_cache(variable, "".join(rest[1:2]), True, False)
            case "project", [project, *_]:
                binary = values["CMAKE_CURRENT_BINARY_DIR"]
                self._cache |= {f"{project}_SOURCE_DIR": folder, f"{project}_BINARY_DIR": binary}
                self._cache.setdefault("CMAKE_PROJECT_NAME", project)
                values.update(
                    PROJECT_NAME=project, PROJECT_SOURCE_DIR=folder, PROJECT_BINARY_DIR=binary
                )
            case "find_package", [package, *rest]:
                is_found = "REQUIRED" in rest or package in _ALWAYS_THERE or self._has_every_package
                spellings = (package, package.upper(), f"{package}_CXX")
                values.update({f"{each}_FOUND": "1" for each in spellings if is_found})
                self._lacks_package |= not is_found
            case "add_subdirectory", [path, *_]:
                self._enter(Tree.absolute(folder, path))
            case "include", [module, *_]:
                places = (
                    f"{each}/{module}.cmake" for each in items(values.get("CMAKE_MODULE_PATH", ""))
                )
                paths = (Tree.absolute(folder, each) for each in (module, *places))
                for path in list(filter(self.tree.is_file, paths))[:1]:
                    self._include(path)
            case "cmake_parse_arguments", _:
                values.update(_parsed_arguments(words, values))
            case "message", ["FATAL_ERROR" | "SEND_ERROR", *text] if self._is_default:
                self.tree.stops.append((place, "".join(text)))
            case "add_custom_command" | "add_custom_target" | "execute_process", _:
                for at in (at for at, word in enumerate(words) if word == "COMMAND"):
                    command = tuple(
                        takewhile(lambda w: not re.fullmatch("[A-Z_]{4,}", w), words[at + 1 :])
                    )
                    self.tree.runs += [Run(place, folder, command, self._is_default)] * bool(
                        command
                    )
        self.tree.called += [(place, name, "".join(words[:1]))] * self._is_default
        values.update(computed(name, words, values, self.tree, folder))
        self._targets.command(name, words, place, self._folder, self._is_default)
        return None

    def _set_in_cache(self, name: str, value: str, is_option: bool, is_forced: bool) -> None:
        if is_forced or name not in self._cache:
            if is_option and not (is_forced or is_true(value)) and self.tree.switch.fullmatch(name):
                self.tree.switched[name] = value = "ON"
            self._cache[name] = value

    def _call(self, definition: _Definition, words: list[str]) -> _Jump | None:
        self.tree.spend(10)
        given = dict(zip(definition.parameters, words, strict=False))
        given |= {f"ARGV{number}": word for number, word in enumerate(words)}
        rest = words[len(definition.parameters) :]
        given |= {"ARGC": str(len(words)), "ARGV": ";".join(words), "ARGN": ";".join(rest)}
        if definition.is_macro:
            before = {name: self._values[name] for name in given if name in self._values}
            self._values.update(given)
            jump = self._block(definition.file, definition.body)
            self._values.update(before)
            return jump
        with self._scope(dict(self._values.maps[0]) | given):
            self._block(definition.file, definition.body)
        return None

    @contextmanager
    def _scope(self, values: dict[str, str]) -> Iterator[None]:
        self.tree.spend(len(values) // 20)
        parent, self._parent = self._parent, self._values.maps[0]
        self._values.maps[0] = values
        yield
        self._values.maps[0], self._parent = self._parent, parent


def _parsed_arguments(words: list[str], values: ChainMap[str, str]) -> dict[str, str]:
    if words[:1] == ["PARSE_ARGV"]:
        words = [*words[2:], *items(values.get("ARGN", ""))]
    prefix, switches, single, lists, *given = [*words, *[""] * (4 - len(words))]
    found: dict[str, list[str]] = {}
    key = "UNPARSED_ARGUMENTS"
    for word in given:
        if word in items(switches):
            found[word] = ["TRUE"]
        elif word in items(f"{single};{lists}"):
            key = word
        else:
            found.setdefault(key, []).append(word)
    return {f"{prefix}_{key}": ";".join(each) for key, each in found.items()}
