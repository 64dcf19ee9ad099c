"""usage: wavesim-cc [--offload-arch=gfx942] [clang flags] [-c] FILES... [-o OUTPUT]"""

import fcntl
import hashlib
import os
import re
import shlex
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from porter.host.resources import cache_folder
from porter.model.errors import PorterError
from porter.wavesim.ir import NotSimulated
from porter.wavesim.options import Options, parse
from porter.wavesim.retarget import retarget
from porter.wavesim.tables import describe_gpu
from porter.wavesim.toolchain import find_toolchain

RUNTIME = Path(__file__).resolve().parent / "runtime"
# Both sides of an intrinsic's call may see an uninitialised value, and any type of pointer.
TOLERANT = "-fno-strict-aliasing -Xclang -no-enable-noundef-analysis"
# Device code leaves the front end unoptimised, with its control flow as it was written.
DEVICE_FLAGS = shlex.split(
    "--cuda-device-only -S -emit-llvm -O1 -g0 -mprintf-kind=hostcall"
    " -Xclang -disable-llvm-passes -Xclang -disable-lifetime-markers"
)
# Without vectorisation an oversized shift count wraps on x86 as it does on the GPU.
X86_FLAGS = shlex.split("-c -O2 -march=native -fPIC -fno-vectorize -fno-slp-vectorize -w")
X86_FLAGS += ["-mno-avx512bf16", "-mno-avxneconvert"]  # these take a subnormal bf16 for zero
RUNTIME_FLAGS = shlex.split(f"-std=c++20 -O2 -fPIC -fno-math-errno {TOLERANT}")


def clang(*arguments: str | Path) -> None:
    if subprocess.run([*find_toolchain().clang, "-Qunused-arguments", *arguments]).returncode:
        raise PorterError("compilation failed")


def build_runtime(folder: Path, *flags: str) -> None:
    """Write intrinsics.bc, which is linked into device code, and runtime.o."""
    common = [*RUNTIME_FLAGS, *find_toolchain().host_flags, *flags, "-c"]
    intrinsics, rest = RUNTIME / "intrinsics.cpp", folder / "runtime.cpp"
    clang(*common, "-emit-llvm", intrinsics, "-o", folder / "intrinsics.bc")
    # As one unit, so that the headers are read once.
    others = sorted(set(RUNTIME.glob("*.cpp")) - {intrinsics})
    rest.write_text("".join(f'#include "{path.name}"\n' for path in others))
    clang(*common, "-I", RUNTIME, rest, "-o", folder / "runtime.o")


@cache
def built_runtime() -> Path:
    """Return the cache folder that holds the runtime, building it once."""
    key = hashlib.sha256(f"{find_toolchain().version}{RUNTIME_FLAGS}".encode())
    for path in sorted(RUNTIME.iterdir()):
        key.update(path.read_bytes())
    home = Path(os.environ.get("WAVESIM_CACHE") or cache_folder() / "wavesim")
    folder = home / key.hexdigest()[:16]
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "complete").exists():
            build_runtime(folder)
            (folder / "complete").touch()
    return folder


def compile_source(source: str, language: str, output: Path, stem: Path, options: Options) -> None:
    """Compile one file to one object. The files in between are named after `stem`."""
    if language != "hip":
        flags = [f for f in options.flags if language != "c" or not re.match(r"-std=\w+\+\+", f)]
        flags += [*options.host_flags, *find_toolchain().host_flags]
        clang(*flags, "-c", "-x", language, source, "-o", output)
        return
    amdgcn, x86, device, host = map(stem.with_suffix, [".gpu.ll", ".x86.ll", ".x86.o", ".host.o"])
    unit = hashlib.sha256(os.fsencode(f"{Path(source).resolve()}{options}")).hexdigest()[:16]
    hip = [
        *options.flags,
        *find_toolchain().host_flags,
        f"--offload-arch={options.arch}",
        f"-cuid={unit}",
    ]
    hip += ["-x", "hip", source]
    clang(*hip, *DEVICE_FLAGS, "-o", amdgcn)
    try:
        x86.write_text(retarget(amdgcn.read_text(), options.arch, options.relocatable))
    except NotSimulated as error:
        raise PorterError(f"{source}: not simulated: {error}") from error
    intrinsics = built_runtime() / "intrinsics.bc"
    clang(*X86_FLAGS, "-Xclang", "-mlink-builtin-bitcode", "-Xclang", intrinsics, x86, "-o", device)
    clang(*hip, *options.host_flags, "--cuda-host-only", "-c", "-o", host)
    clang("-r", host, device, "-o", output)


def link(objects: list[Path], options: Options, work: Path) -> None:
    toolchain = find_toolchain()
    gpu = work / "gpu.ll"  # for a program that has no HIP source file
    gpu.write_text(describe_gpu(options.arch))
    command: list[str | Path] = [*toolchain.clang, "-Qunused-arguments", "-w", *options.flags]
    command += [*objects, *options.link_args, gpu, built_runtime() / "runtime.o", "-pthread"]
    # Programs keep shared-memory addresses in 32 bits, so LDS has to lie in the first 4 GiB.
    command += ["-no-pie", "-o", options.output or "a.out"]
    if toolchain.launcher:  # the program runs outside the compiler's root
        command += ["-static", *["-lgomp"] * options.openmp]
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True, errors="replace")
    undefined = re.findall(r"undefined (?:reference to `|symbol: )([^'\n]+)", done.stderr)
    gpu_name = re.compile(r"amdgcn\.|(__)?(hip|roc|nccl|miopen)[a-z]*[A-Z_]")
    if missing := {name.removeprefix("amdgcn.") for name in undefined if gpu_name.match(name)}:
        raise PorterError(f"not simulated: {', '.join(sorted(missing))}")
    sys.stderr.write(done.stderr)
    if done.returncode:
        raise PorterError("link failed")


def build(options: Options, work: Path) -> None:
    objects = []
    for number, (source, language) in enumerate(options.sources):
        stem = work / str(number)
        if options.compile_only:
            objects.append(Path(options.output or Path(source).stem + ".o"))
        else:
            objects.append(stem.with_suffix(".o"))
        compile_source(source, language, objects[-1], stem, options)
    if not options.compile_only:
        link(objects, options, work)


def main() -> int:
    if {"-h", "--help"} & set(sys.argv):
        print(__doc__)
        return 0
    try:
        with tempfile.TemporaryDirectory(prefix="wavesim-") as scratch:
            work = Path(os.environ.get("WAVESIM_KEEP", scratch))
            work.mkdir(parents=True, exist_ok=True)
            build(parse(sys.argv[1:]), work)
    except (PorterError, OSError) as error:
        print(f"wavesim-cc: error: {error}", file=sys.stderr)
        return 1
    return 0
