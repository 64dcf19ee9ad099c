"""The flags and precompiled headers that all parses of one language share."""

import os
import shutil
import tempfile
import zlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from enum import StrEnum
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from clang import cindex

from porter.frontend.toolkit import Toolkit
from porter.host.cache import fingerprint, key_of, recall, remember
from porter.host.locks import locked
from porter.host.resources import RULES, cache_folder
from porter.rules.parsing import Level, load_parsing

STUBS = str(RULES / "stubs")
HEADERS_KEPT = 24
KEEP_GOING = 0x200  # without it, one missing header costs the rest of the file
UNFINISHED = 0x2  # leaves out the checks at a unit's end, and its templates unless INSTANTIATE
INSTANTIATE = "-fpch-instantiate-templates"
RECORD_MACROS = 0x1
_TO_PRECOMPILE = KEEP_GOING | UNFINISHED | RECORD_MACROS | 0x10
_SKIP_BODIES = 0x40
_COMMON = "-w -ferror-limit=0 -fno-spell-checking -Xclang -fno-validate-pch".split()
_LARGEST_HEADER = 64 << 20
_FOLDER = "/porter/"


class Language(StrEnum):
    DEVICE = "device"
    HOST = "host"  # CUDA's host pass
    CXX = "c++"
    C = "c"

    @property
    def is_cuda(self) -> bool:
        return self in (Language.DEVICE, Language.HOST)


class Environment(NamedTuple):
    flags: tuple[str, ...]
    files: tuple[tuple[str, str], ...]  # what is read in place of some of the toolkit's headers
    lacking: str = ""  # a standard header that the machine does not have
    precompiled: tuple[str, int] | None = None  # its file and checksum
    included: tuple[str, ...] = ()  # the shared headers that could not be precompiled

    @property
    def all_flags(self) -> list[str]:
        shared = ["-include-pch", self.precompiled[0]] if self.precompiled else []
        return [*self.flags, *shared, *(f for name in self.included for f in ("-include", name))]


def level_for(language: Language, headers: Collection[str]) -> int:
    """The first precompiled header that holds the large libraries which a unit includes."""
    levels = enumerate(_levels(language), 1)
    served = (
        n for n, each in levels for p in each.serves if any(fnmatchcase(h, p) for h in headers)
    )
    return max(served, default=1)


def parse_text(name: str, flags: Sequence[str], files: Sequence[tuple[str, str]], how: int) -> Any:
    return cindex.TranslationUnit.from_source(name, list(flags), list(files), how, _index())


def environment(toolkit: Toolkit, language: Language, standard: str, level: int) -> Environment:
    """Level 0 declares no more than nvcc does.

    The others are faster and looser: they declare more, and skip the libraries' function bodies.
    """
    plain = _plain(toolkit, language, standard)
    if language is Language.C:
        return plain
    texts = ["".join(f"#include <{h}>\n" for h in each.include) for each in _levels(language)]
    first = f'#include "{STUBS}/cuda.h"\n' * language.is_cuda + texts[0] * bool(level)
    found = plain
    for number, text in enumerate([first, *texts[1:level]] * bool(first)):
        header = f"{_FOLDER}precompiled-{number}.h", text
        found = _precompiled(found, header, bool(level), toolkit.identity, cache_folder())
    return found


def _levels(language: Language) -> tuple[Level, ...]:
    parsing = load_parsing()
    for_host = parsing.precompiled[0], parsing.precompiled_for_host
    return parsing.precompiled if language.is_cuda else for_host


@cache
def _index() -> Any:
    return cindex.Index.create(excludeDecls=True)


@cache
def _plain(toolkit: Toolkit, language: Language, standard: str) -> Environment:
    parsing, resources = load_parsing(), cindex.Config.resource_dir
    by_language = {Language.DEVICE: parsing.device_flags, Language.HOST: parsing.host_flags}
    flags = [*by_language.get(language, ("-x", language)), *_COMMON, f"-std={standard}"]
    folders = [*toolkit.folders, STUBS]
    if language.is_cuda:
        flags += parsing.cuda_flags
        folders.insert(0, f"{resources}/include/cuda_wrappers")
    library, lacking = _standard_library(toolkit.identity)
    if library and language is not Language.C:
        flags.append("-nostdinc++")
        folders.append(library)
    flags += ["-resource-dir", resources, *(word for f in folders for word in ("-isystem", f))]
    patched = [
        (place, text.replace(patch.old, patch.new, 1))
        for patch in parsing.patches
        if (place := toolkit.find(patch.header))
        if (text := Path(place).read_text("latin-1"))
        and not (patch.unless and patch.unless in text)
    ]
    return Environment(tuple(flags), tuple(patched), lacking)


@cache
def _standard_library(identity: object) -> tuple[str, str]:
    """libclang's own C++ library, if the machine has none, and any header that is still missing."""

    def lacks(header: str) -> bool:
        text = f"#if !__has_include(<{header}>)\n#error\n#endif\n"
        name = f"{_FOLDER}probe.h"
        unit = parse_text(name, ["-x", "c++", "-isystem", STUBS], [(name, text)], 0)
        return len(unit.diagnostics) > 0

    return cindex.Config.libcxx_dir * lacks("cstddef"), "stdio.h" * lacks("stdio.h")


@cache
def _precompiled(
    base: Environment, header: tuple[str, str], is_loose: bool, identity: object, cache_root: Path
) -> Environment:
    """It holds only what its base lacks. Without a cache, the text is read by each parse."""
    how = _TO_PRECOMPILE | _SKIP_BODIES * is_loose
    key = key_of(base.all_flags, base.precompiled, header, how, identity, _own_files())
    folder = cache_root / "headers" / key.hex()[:24]
    file, base = folder / "all.pch", base._replace(files=(*base.files, header))
    with suppress(OSError, cindex.TranslationUnitSaveError, cindex.TranslationUnitLoadError):
        cache_root.mkdir(0o700, parents=True, exist_ok=True)
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            checksum = recall(key, int)
            if checksum is None or not file.is_file() or checksum != zlib.crc32(file.read_bytes()):
                _save(base, header[0], how, file)
                remember({key: (checksum := zlib.crc32(file.read_bytes()))})
                _forget_oldest(folder.parent)
            os.utime(folder)
        return base._replace(precompiled=(str(file), checksum), included=())
    return base._replace(included=(*base.included, header[0]))


def _save(base: Environment, header: str, how: int, file: Path) -> None:
    flags = [*base.all_flags, INSTANTIATE]
    with tempfile.TemporaryDirectory(dir=file.parent) as drafts:
        draft = Path(drafts, file.name)
        draft.write_bytes(bytes(_LARGEST_HEADER))  # libclang would end the process if out of room
        draft.unlink()
        parse_text(header, flags, base.files, how).save(str(draft))
        os.replace(draft, file)


def _forget_oldest(folder: Path) -> None:
    entries = sorted(os.scandir(folder), key=lambda entry: -entry.stat().st_mtime_ns)
    for entry in entries[HEADERS_KEPT:]:
        shutil.rmtree(entry, ignore_errors=True)


@cache
def _own_files() -> str:
    return fingerprint([RULES / "parsing.yaml", *sorted(Path(STUBS).iterdir())])
