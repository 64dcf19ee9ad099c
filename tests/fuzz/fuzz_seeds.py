"""Where each fuzz target starts: small pieces of the project's own files."""

import re
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
SHELL = b"""#!/bin/sh
export CUDA_HOME=${CUDA_HOME:-/usr/local/cuda}
FLAGS="-O2 -arch=sm_70 -Xcompiler -Wall,-fopenmp --use_fast_math"
command -v nvcc >/dev/null || exit 1
$CUDA_HOME/bin/nvcc $FLAGS -I"$CUDA_HOME/include" -dc a.cu \\
  -gencode arch=compute_80,code=sm_80 && g++ a.o -L$CUDA_HOME/lib64 -lcudart -lculibos
cat <<END
$(nvcc --version | tail -1)
END
"""
SETUP = b"""flags = ("-G", '--ptxas-options=-v', f"-arch=sm_{n}", "-lineinfo")
if a: more.append("-gencode"); more.append("arch=compute_70,code=sm_70")
CUDAExtension("a", libraries=["cublas", "culibos"], extra_compile_args={"nvcc": flags + more})
"""


def files(pattern):
    return [path.read_bytes() for path in sorted(ROOT.glob(pattern))]


def ptx():
    forms = re.findall(rb"match: *[\"']?([^\"'\n#]+)", b"".join(files("rules/ptx/*.yaml")))
    typed = (re.sub(rb"\.\$\w+\??", b".u32", form) for form in forms)
    block = b"{ .reg .pred p; .reg .v2 .b32 v; L: setp.lt.u32 p, %3, (1<<2); @!p bra L; /* a */ }"
    return [block, *(re.sub(rb"\$\w+", b"%0", form) + b";" for form in typed)]


def rules():
    def start_of(value):
        if isinstance(value, dict):
            return {key: start_of(item) for key, item in list(value.items())[:5]}
        return list(map(start_of, value[:2])) if isinstance(value, list) else value

    sections = {
        (key, number % 8): {key: start_of(value)}
        for number, data in enumerate(files("rules/**/*.yaml"))
        for key, value in yaml.load(data, yaml.CSafeLoader).items()
    }
    return [yaml.safe_dump(section).encode() for section in sections.values()]


SEEDS = {
    "lexer": lambda: [data[:600] for data in files("corpus/syntax-*/*.cu")],
    "ptx": ptx,
    "make": lambda: files("corpus/**/Makefile") + files("corpus/**/*.mk"),
    "cmake": lambda: files("corpus/**/CMakeLists.txt"),
    "shell": lambda: [SHELL],
    "setup": lambda: [SETUP, *files("corpus/**/setup.py")],
    "rules": rules,
}
WORDS = {
    "lexer": "rules/hip/guards.yaml",
    "ptx": "rules/ptx/*.yaml",
    "rules": "docs/rules.md",
    **dict.fromkeys(("make", "cmake", "shell", "setup"), "rules/build/**/*.yaml"),
}
SYNTAX = rb"""$( ${ $< $(shell [[ ]] \ /* */ // R"( #if #elif #else #endif #define defined( << ##
    ifeq endif define endef if( endif() set( !!set !!binary !!timestamp &a *a <<: (?i) (?P<a> \1"""


def words(name):
    """What the fuzzer may put into an input whole."""
    text = b" ".join([*files(WORDS[name]), *SEEDS[name]()])
    return sorted({*re.findall(rb"[-\w]{2,40}", text), *SYNTAX.split(), b"\r\n", b"\\\n"})
