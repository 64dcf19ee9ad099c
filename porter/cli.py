"""Arguments and exit codes."""

import atexit
import gc
import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from porter.commands import COMMANDS
from porter.model.errors import PorterError
from porter.model.version import __version__

REFUSED = 2
INTERRUPTED = 130
READER_GONE = 141


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PorterError(f"{message} (see '{self.prog} --help')")


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(2_000_000)  # a port makes many small objects, and most live to its end
    atexit.register(gc.freeze)  # or Python would walk them all once more
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            sys.stdout.flush()
    except PorterError as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        print("porter: interrupted", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return READER_GONE
    except OSError as error:
        _drop_output()
        return _refuse(f"{error.filename or 'cannot print'}: {error.strerror}")


def _refuse(cause: str) -> int:
    from porter.output.terminal import say

    with suppress(OSError):
        say(f"porter: error: {cause}", "red", sys.stderr)
    return REFUSED


def _drop_output() -> None:
    """Or Python would try again to write it, as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(argv: list[str]) -> int:
    parser = _Parser(
        prog="porter", description="Port CUDA code bases to HIP or SYCL.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"porter {__version__}")
    commands = parser.add_subparsers(metavar="|".join(COMMANDS), required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if argv[:1] == [name]:  # only the command that runs pays for its imports
            module = import_module(f"porter.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    status: int = args.run(args)
    return status
