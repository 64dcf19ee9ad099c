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
HEADERS_KEPT = 16
KEEP_GOING = 0x200  # without it, one missing header costs the rest of the file
_TO_PRECOMPILE = KEEP_GOING | 0x2 | 0x10
_SKIP_BODIES = 0x40
_COMMON = "-w -ferror-limit=0 -fno-spell-checking -Xclang -fno-validate-pch".split()
_LARGEST_HEADER = 64 << 20
_HEADER = "/porter/precompiled.h"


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
    levels = _levels(language)[:level]
    lines = [f'#include "{STUBS}/cuda.h"'] * language.is_cuda
    lines += [f"#include <{header}>" for each in levels for header in each.include]
    if not lines:
        return plain
    found = _precompiled(plain, "\n".join(lines), bool(level), toolkit.identity, cache_folder())
    return found._replace(lacking=plain.lacking)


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
        (place, Path(place).read_text("latin-1").replace(patch.old, patch.new, 1))
        for patch in parsing.patches
        if (place := toolkit.find(patch.header))
    ]
    return Environment(tuple(flags), tuple(patched), lacking)


@cache
def _standard_library(identity: object) -> tuple[str, str]:
    """libclang's own C++ library, if the machine has none, and any header that is still missing."""

    def lacks(header: str) -> bool:
        text = f"#if !__has_include(<{header}>)\n#error\n#endif\n"
        unit = parse_text(_HEADER, ["-x", "c++", "-isystem", STUBS], [(_HEADER, text)], 0)
        return len(unit.diagnostics) > 0

    return cindex.Config.libcxx_dir * lacks("cstddef"), "stdio.h" * lacks("stdio.h")


@cache
def _precompiled(
    plain: Environment, text: str, is_loose: bool, identity: object, cache_root: Path
) -> Environment:
    """Without a cache to keep it in, the same text is read again by each parse."""
    key = key_of(plain.flags, text, is_loose, identity, _own_files())
    folder = cache_root / "headers" / key.hex()[:24]
    file, files = folder / "all.pch", (*plain.files, (_HEADER, text))
    with suppress(OSError, cindex.TranslationUnitSaveError, cindex.TranslationUnitLoadError):
        cache_root.mkdir(0o700, parents=True, exist_ok=True)
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            if not file.is_file() or recall(key, int) != zlib.crc32(file.read_bytes()):
                _save(plain, text, is_loose, file)
                remember({key: zlib.crc32(file.read_bytes())})
                _forget_oldest(folder.parent)
            os.utime(folder)
        return Environment((*plain.flags, "-include-pch", str(file)), files)
    return Environment((*plain.flags, "-include", _HEADER), files)


def _save(plain: Environment, text: str, is_loose: bool, file: Path) -> None:
    flags, files = [*plain.flags, "-fpch-instantiate-templates"], [*plain.files, (_HEADER, text)]
    with tempfile.TemporaryDirectory(dir=file.parent) as drafts:
        draft = Path(drafts, file.name)
        draft.write_bytes(bytes(_LARGEST_HEADER))  # libclang would end the process if out of room
        draft.unlink()
        parse_text(_HEADER, flags, files, _TO_PRECOMPILE | _SKIP_BODIES * is_loose).save(str(draft))
        os.replace(draft, file)


def _forget_oldest(folder: Path) -> None:
    entries = sorted(os.scandir(folder), key=lambda entry: -entry.stat().st_mtime_ns)
    for entry in entries[HEADERS_KEPT:]:
        shutil.rmtree(entry, ignore_errors=True)


@cache
def _own_files() -> str:
    return fingerprint([RULES / "parsing.yaml", *sorted(Path(STUBS).iterdir())])
