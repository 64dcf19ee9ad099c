"""Reads a hipcc command line."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from porter.model.errors import PorterError
from porter.wavesim.toolchain import find_toolchain

LANGUAGES = dict.fromkeys([".hip", ".cu", ".cpp", ".cc", ".cxx"], "hip") | {".c": "c"}
TAKES_VALUE = re.compile(r"-([oxIDULl]|include|isystem|iquote|idirafter|M[FTQ]|X\w+|mllvm)")
# Dropped from the link, so that each missing function is reported by its name.
ROCM_LIBRARY = re.compile(r"-l(amdhip64|hip\w+|roc\w+|rccl|MIOpen)")


@dataclass
class Options:
    arch: str = ""
    output: str = ""
    compile_only: bool = False
    relocatable: bool = False
    openmp: bool = False
    sources: list[tuple[str, str]] = field(default_factory=list)  # path and language
    flags: list[str] = field(default_factory=lambda: ["-O3"])
    host_flags: list[str] = field(default_factory=list)
    link_args: list[str] = field(default_factory=list)


def parse(arguments: list[str]) -> Options:
    options, language, words = Options(), "none", iter(arguments)
    for word in words:
        if word[:2] in {"-o", "-x", "-l", "-L"} and word[2:]:
            word, value = word[:2], [word[2:]]
        else:
            value = [next(words, "")] if TAKES_VALUE.fullmatch(word) else []
        if value == [""]:
            raise PorterError(f"{word} needs a value")
        if word == "-o":
            options.output = value[0]
        elif word == "-x":
            language = "hip" if value[0] == "cu" else value[0]
        elif word == "-c":
            options.compile_only = True
        elif word.startswith(("--offload-arch=", "--amdgpu-target=")):
            arch = word.partition("=")[2]
            if "," in arch or options.arch not in {"", arch}:
                raise PorterError("a program simulates one GPU: give one --offload-arch")
            options.arch = arch
        elif word in {"-fgpu-rdc", "-fno-gpu-rdc"}:
            options.relocatable = word == "-fgpu-rdc"
        elif word in {"-shared", "-E", "-S", "-M", "-MM", "--genco", "-fsyntax-only"}:
            raise PorterError(f"{word} is not supported: use hipcc")
        elif word in {"-l", "-L"}:
            if not ROCM_LIBRARY.fullmatch(word + value[0]):
                options.link_args.append(word + value[0])
        elif word.startswith(("-Wl,", "-Xlinker")):
            options.link_args += [word, *value]
        elif word == "-fopenmp" and find_toolchain().launcher:
            # There is no static libomp: parallel regions run serially.
            options.openmp = True
        elif word.startswith("-M"):
            options.host_flags += [word, *value]
        elif word.startswith("-"):
            options.flags += [word, *value] if word != "--hip-link" else []
        elif Path(word).suffix in {".o", ".a"}:
            options.link_args.append(word)
        elif kind := LANGUAGES.get(Path(word).suffix) if language == "none" else language:
            options.sources.append((word, kind))
        else:
            options.link_args.append(word)  # as clang does
    options.arch = options.arch or os.environ.get("WAVESIM_ARCH", "gfx942")
    if not options.sources and not options.link_args:
        raise PorterError("no input files")
    if options.compile_only and options.output and len(options.sources) > 1:
        raise PorterError("-c with -o takes one source file")
    return options
