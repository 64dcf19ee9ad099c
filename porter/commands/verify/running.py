"""Runs a program in the user's folder, and keeps what it prints."""

import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from porter.commands.verify.comparison import Run
from porter.model.errors import PorterError

MAX_OUTPUT = 64 << 20


class Launch(NamedTuple):
    arguments: Sequence[str]
    timeout: float
    expected: list[str] | None = None  # the lines that the original printed


def run_captured(program: Path, name: str, launch: Launch, env: Mapping[str, str]) -> Run:
    """`name` is its main file."""
    log, started = program.parent / "printed.txt", time.monotonic()
    with open(log, "w+b") as output:
        try:
            status: int | None = subprocess.run(
                [Path(name).stem, *launch.arguments],
                executable=program,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=launch.timeout,
            ).returncode
        except subprocess.TimeoutExpired:
            status = None
        except OSError as error:
            cause = f"cannot run the program: {error.strerror}"
            raise PorterError(f"{program.parent}: {cause}") from error
        if log.stat().st_size > MAX_OUTPUT:
            raise PorterError(
                f"{name}: printed more than {MAX_OUTPUT >> 20} MiB: give it a smaller input"
            )
        output.seek(0)
        text = output.read().decode(errors="backslashreplace")
    took = None if status is None else time.monotonic() - started
    return Run(_ending(status, launch.timeout), status == 0, text.splitlines(), took)


def _ending(status: int | None, seconds: float) -> str:
    if status is None:
        return f"still running after {seconds:g} s"
    return f"exit status {status}" if status >= 0 else f"killed ({signal.strsignal(-status)})"
