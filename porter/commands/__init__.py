"""One module for each command, with `add_arguments(parser)` and `run(args) -> int`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from porter.model.targets import TARGETS

COMMANDS = {
    "migrate": "port a folder or a file",
    "check": "list what would block a port, and CUDA that has crept back into one",
    "verify": "compile a port with hipcc or icpx, and run it without a GPU",
    "search": "list the places that a pattern matches",
    "explain": "say what becomes of a CUDA name, or what a finding means",
}


def add_port_options(parser: ArgumentParser) -> None:
    """The options that say how to read and port a tree."""
    add = parser.add_argument
    add(
        "--to",
        metavar="|".join(TARGETS),
        help="the target (default: that of an earlier port, or hip)",
    )
    add("--rules", metavar="DIR", type=Path, action="append", help="a folder of your own rules")
    add("-I", metavar="DIR", type=Path, action="append", dest="include", help="a folder of headers")
    add("-D", metavar="NAME", action="append", dest="define", help="a macro that the build defines")
    add("--cuda-path", metavar="DIR", type=Path, help="a CUDA toolkit whose headers to read")
    add("--rocm", metavar="VERSION", help="your release of ROCm: what it lacks is a blocker")
    add("--arch", metavar="GPU[,GPU]", help="the GPUs that the port is for, such as gfx950")
    add("--exclude", metavar="PATTERN", action="append", help="paths to leave as they are")
    add(
        "--include-ignored",
        action="store_true",
        default=None,
        help="also take what git ignores, build folders, virtual environments and earlier ports",
    )
    add("--jobs", "-j", metavar="N", type=int, help="processes to use (default: one a core)")


def port_options(args: Namespace) -> dict[str, Any]:
    """What `add_port_options` read, as keywords for `load_options`."""
    names = (
        "to",
        "rules",
        "include",
        "define",
        "cuda_path",
        "rocm",
        "arch",
        "exclude",
        "include_ignored",
        "jobs",
    )
    return {name: getattr(args, name) for name in names}
