"""The flags that a tree's own build gives each file, read without running it."""

import os
import re
import shlex
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from porter.build.cmake.syntax import Command, parse_cmake
from porter.build.make.values import Makefile, Recipe
from porter.host.decoding import NotText, decode
from porter.project import compile_commands
from porter.project.suffixes import UNIT_SUFFIXES

_PATH_FLAG = re.compile(r"(-I|-isystem|-iquote|-include)=?(.*)", re.S)
# Only flags that choose or interpret code: a repository must not make the compiler load plugins.
_PLAIN_FLAG = re.compile(
    r"-[DU]\w.*|-std=\w+\+\+\w+|-x(cu|c\+\+)|-f(gpu-rdc|delayed-template-parsing|openmp|gpu-default-stream=[\w-]+|ms-extensions)"
    r"|-m(s?sse[\d.]*|avx\w*|fma|f16c|bmi2?|adx|popcnt|arch=[\w-]+)",
    re.S,
)
_MACRO_LIST = re.compile(r"-D\w+(=[\w.]*)?(,[A-Za-z_]\w*(=[\w.]*)?)+")  # nvcc's own form
_MENTIONED = re.compile(r"(?<![\w-])-D\s*([A-Za-z_]\w*)(?:=([\w.+-]+))?")
_DEFINITIONS = re.compile(r"compile_definitions\s*\(([^)]*)\)", re.I)
_FLAG_VARIABLES = "CMAKE_CXX_FLAGS CMAKE_CUDA_FLAGS CUDA_NVCC_FLAGS CMAKE_HIP_FLAGS HIP_HIPCC_FLAGS"
_STANDARD_VARIABLES = ("CMAKE_HIP_STANDARD", "CMAKE_CUDA_STANDARD", "CMAKE_CXX_STANDARD")
_MAKEFILES = ("GNUmakefile", "makefile", "Makefile")
_COMPILER = re.compile(r"(nvcc|hipcc|icpx|g\+\+|gcc|cc|c\+\+|clang\+*|mpic\S*)(-[\d.]+)?(\s|$)")


class Build(NamedTuple):
    flags: tuple[str, ...] = ()
    folder: Path | None = None  # of the build file
    sources: frozenset[Path] = frozenset()  # of the programs that the file is a part of, if known


def build_of(unit: Path, root: Path) -> Build:
    if flags := _database(root).get(unit):
        return Build(flags)
    folders = [folder for folder in unit.parents if folder.is_relative_to(root)]
    for folder in folders:
        makefile = next((folder / name for name in _MAKEFILES if (folder / name).is_file()), None)
        if makefile and (build := _from_make(unit, makefile)):
            return build
        if (folder / "CMakeLists.txt").is_file():
            return _from_cmake(unit, folders[::-1])
    return Build()


@cache
def macros_mentioned(build_file: Path) -> dict[str, str]:
    """Each with a value that it may have, under any condition and in any command."""
    text = _text(build_file)
    listed = (f" -D{word}" for words in _DEFINITIONS.findall(text) for word in words.split())
    return {name: value or "1" for name, value in _MENTIONED.findall(text + "".join(listed))}


def forget_builds() -> None:
    for remembered in (_database, _make, _cmake_commands, macros_mentioned):
        remembered.cache_clear()


def _split(command: str) -> list[str]:
    try:
        return shlex.split(command)
    except ValueError:
        return command.split()


def _kept(words: Iterable[str], folder: Path) -> Iterator[str]:
    rest = iter(words)
    for word in rest:
        word = re.sub(r"^--?x(=|$)", "-x", word)
        word += next(rest, "") if word in ("-D", "-U", "-x") else ""
        word = re.sub(r"^--?std(=|$)", "-std=", word)
        word += next(rest, "") if word == "-std=" else ""
        if found := _PATH_FLAG.fullmatch(word):
            path = os.path.normpath(folder / (found[2] or next(rest, "")))
            if os.path.exists(path):
                yield found[1] + path
        elif _MACRO_LIST.fullmatch(word):
            yield from (f"-D{each}" for each in word[2:].split(","))
        elif _PLAIN_FLAG.fullmatch(word):
            yield word


def _text(path: Path) -> str:
    try:
        return decode(path.read_bytes())[0] if path.is_file() else ""
    except (OSError, NotText):
        return ""


@cache
def _database(root: Path) -> dict[Path, tuple[str, ...]]:
    """A database that was copied with the sources names the original's folders: use the port's."""
    flags: dict[Path, tuple[str, ...]] = {}
    for place in compile_commands.PLACES:
        with suppress(compile_commands.BadDatabase):
            for file, words in compile_commands.read_database(root / place, root)[0]:
                kept = (flag for flag in _kept(words, root) if not _is_toolkit(flag))
                flags.setdefault(file, tuple(kept))
    return flags


def _is_toolkit(flag: str) -> bool:
    found = _PATH_FLAG.fullmatch(flag)
    return found is not None and any(
        Path(found[2], *up, "bin/nvcc").exists() for up in ([".."], [".."] * 3)
    )


@cache
def _make(path: Path) -> tuple[Makefile, list[Recipe]]:
    makefile = Makefile(path)
    return makefile, list(makefile.recipes())


def _from_make(unit: Path, path: Path) -> Build | None:
    makefile, recipes = _make(path)
    compiles = [recipe for recipe in recipes if _COMPILER.search(recipe.command)]

    def names_unit(recipe: Recipe) -> bool:
        words = [Path(word).name for word in (*recipe.files, *recipe.command.split())]
        return (
            unit.name in words
            or (recipe.files[:1] and Path(recipe.files[0]).name) == f"{unit.stem}.o"
        )

    def fits_pattern(recipe: Recipe) -> bool:
        return any(word.endswith((f"%{unit.suffix}", f"{unit.suffix}.o")) for word in recipe.files)

    chosen = next(filter(names_unit, compiles), None) or next(filter(fits_pattern, compiles), None)
    implicit = makefile.expand(
        "$(CPPFLAGS) $(CFLAGS)" if unit.suffix == ".c" else "$(CPPFLAGS) $(CXXFLAGS)"
    )
    if not compiles and not implicit.strip():
        return None
    flags = _kept(_split(chosen.command if chosen else implicit), path.parent)
    return Build(tuple(flags), path.parent, _make_sources(unit, makefile, recipes))


def _make_sources(unit: Path, makefile: Makefile, recipes: list[Recipe]) -> frozenset[Path]:
    """The sources behind the first command that links the unit."""
    places = [".", *re.split(r"[:\s]+", makefile.expand("$(VPATH)"))]
    patterns = [
        r.files[1] for r in recipes if r.files[1:] and "%" in r.files[0] and "%" in r.files[1]
    ]

    def source_of(word: str) -> Path | None:
        stem, suffix = os.path.splitext(word)
        names = [word] if suffix in UNIT_SUFFIXES else []
        if suffix == ".o":
            stems = [stem.split("/", skip)[-1] for skip in range(stem.count("/") + 1)]
            names = [name for r in recipes if r.files[:1] == [word] for name in r.files[1:2]]
            names += [pattern.replace("%", each) for each in stems for pattern in patterns]
            names += [each + ending for each in stems for ending in UNIT_SUFFIXES]
        paths = (
            Path(os.path.normpath(makefile.folder / place / name))
            for name in names
            for place in places
        )
        return next((p for p in paths if p.suffix in UNIT_SUFFIXES and os.path.isfile(p)), None)

    for recipe in recipes:
        words = recipe.command.split()
        if _COMPILER.search(recipe.command) and "-c" not in words:
            sources = frozenset(filter(None, map(source_of, [*recipe.files[1:], *words])))
            # What is in a library of the project's is not followed.
            if unit in sources:
                return frozenset() if any(word.endswith(".a") for word in recipe.files) else sources
    return frozenset()


@cache
def _cmake_commands(path: Path) -> list[Command]:
    return parse_cmake(_text(path))


def _from_cmake(unit: Path, folders: list[Path]) -> Build:
    """Conditions are not evaluated: conditional folders count, and conditional macros do not."""
    values = {"CMAKE_SOURCE_DIR": str(folders[0])}
    flags: list[str] = []
    by_target: dict[str, list[str]] = {}
    sources: dict[str, set[Path]] = {}
    libraries: list[str] = []
    for folder in folders:
        values |= dict.fromkeys(("CMAKE_CURRENT_SOURCE_DIR", "CMAKE_CURRENT_LIST_DIR"), str(folder))
        for command in _cmake_commands(folder / "CMakeLists.txt"):
            words = [word for value in command.values for word in _expand(value, values)]
            name, first, rest = command.name, "".join(words[:1]), words[1:]
            if name == "project":
                values |= {
                    "PROJECT_NAME": first,
                    "PROJECT_SOURCE_DIR": str(folder),
                    f"{first}_SOURCE_DIR": str(folder),
                }
            elif name == "set" and not command.depth:
                values[first] = ";".join(rest[: rest.index("CACHE")] if "CACHE" in rest else rest)
            elif (name, first) == ("list", "APPEND") and rest and not command.depth:
                values[rest[0]] = ";".join([values.get(rest[0], ""), *rest[1:]])
            elif re.fullmatch(r"(porter_|cuda_)?add_(executable|library)|target_sources", name):
                paths = (Path(os.path.normpath(folder / word)) for word in rest)
                sources.setdefault(first, set()).update(
                    p for p in paths if p.suffix in UNIT_SUFFIXES
                )
                libraries += [first] * name.endswith("library")
            elif name.startswith(("target_", "set_target")):
                by_target.setdefault(first, []).extend(_kept(_cmake_flags(command, rest), folder))
            else:
                flags += _kept(_cmake_flags(command, words), folder)
    general = " ".join(values.get(name, "") for name in _FLAG_VARIABLES.split())
    standard = next(filter(None, map(values.get, _STANDARD_VARIABLES)), "17")
    flags += _kept([f"-std=c++{standard}", *_split(general.replace(";", " "))], folders[-1])
    own = next((target for target, files in sources.items() if unit in files), None)
    for target, each in by_target.items():
        flags += (flag for flag in each if own in (None, target) or flag.startswith("-I"))
    is_whole = own is not None and not libraries and all(map(os.path.isfile, sources[own]))
    return Build(tuple(flags), folders[-1], frozenset(sources[own] if own and is_whole else ()))


def _expand(text: str, values: dict[str, str]) -> list[str]:
    text = re.sub(r"\$\{(\w+)\}", lambda name: values.get(name[1], ""), text)[: 1 << 20]
    text = re.sub(
        r"\$<(?:BUILD_INTERFACE|\$<COMPILE_LANGUAGE:(?:HIP|CUDA)>):([^<>]*)>", r"\1", text
    )
    return [word.replace('\\"', '"') for word in text.split(";") if word and "$<" not in word]


def _cmake_flags(command: Command, words: list[str]) -> list[str]:
    words = [word for word in words if word not in ("PUBLIC", "PRIVATE", "INTERFACE")]
    if command.name.endswith("include_directories"):
        return [f"-I{word}" for word in words]
    if command.depth:
        return []
    if command.name.endswith("compile_definitions"):
        return [f"-D{word.removeprefix('-D')}" for word in words]
    if command.name == "target_compile_features":
        return [re.sub(r"(cxx|hip|cuda)_std_(2\d)", r"-std=c++\2", word) for word in words]
    if "CUDA_SEPARABLE_COMPILATION" in words:
        return ["-fgpu-rdc"]
    return words if command.name.endswith(("add_definitions", "compile_options")) else []
