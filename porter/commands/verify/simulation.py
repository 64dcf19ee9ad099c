"""Builds and runs one program in the simulator, with 64 lanes and with 32."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from porter.commands.verify.comparison import Run
from porter.commands.verify.units import Compilation
from porter.host.resources import PACKAGE
from porter.model.errors import PorterError
from porter.wavesim.tables import wave_size_of

USUAL_ARCHS = {64: "gfx942", 32: "gfx1100"}
MAX_OUTPUT = 64 << 20


@dataclass
class Simulation:
    root: Path
    units: Sequence[Compilation]
    arch: str
    scratch: Path

    def build(self, workers: int) -> None:
        jobs = [(lanes, number) for lanes in USUAL_ARCHS for number in range(len(self.units))]
        with ThreadPoolExecutor(workers) as pool:
            list(pool.map(lambda job: self._compile(*job), jobs))
        openmp = {"-fopenmp"} & {flag for unit in self.units for flag in unit.flags}
        for lanes in USUAL_ARCHS:
            objects = [f"{self.scratch}/{lanes}-{number}.o" for number in range(len(self.units))]
            self._wavesim(lanes, self.units[0], *objects, *openmp, "-o", f"{self.scratch}/{lanes}")

    def _compile(self, lanes: int, number: int) -> None:
        unit, output = self.units[number], f"{self.scratch}/{lanes}-{number}.o"
        self._wavesim(lanes, unit, "-O2", "-w", *unit.flags, "-c", unit.argument, "-o", output)

    def _wavesim(self, lanes: int, unit: Compilation, *arguments: str) -> None:
        arch = (USUAL_ARCHS | {wave_size_of(self.arch): self.arch})[lanes]
        command = [
            sys.executable,
            "-Pm",
            "porter.wavesim",
            f"--offload-arch={arch}",
            *arguments,
        ]
        env = os.environ | {"PYTHONPATH": str(PACKAGE.parent)}
        done = subprocess.run(
            command, cwd=self.root, env=env, capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            causes = re.findall(
                r"(?:not simulated|error: (?!.*not simulated)|undefined ref|multiple def).*",
                done.stderr,
            )
            cause = causes[0].removeprefix("error: ") if causes else f"status {done.returncode}"
            raise PorterError(f"{unit.path}: cannot be simulated for {arch}: {cause}")

    def run(self, lanes: int, arguments: Sequence[str], seconds: float) -> Run:
        """Run in the user's folder, with clocks and a device name that are the same every time."""
        env = os.environ | {"WAVESIM_REPEATABLE": "1", "WAVESIM_REPORT_ARCH": self.arch}
        name, log = self.units[0].path, self.scratch / "output"
        started = time.monotonic()
        with open(log, "w+b") as output:
            try:
                status: int | None = subprocess.run(
                    [Path(name).stem, *arguments],
                    executable=self.scratch / str(lanes),
                    env=env,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    timeout=seconds,
                ).returncode
            except subprocess.TimeoutExpired:
                status = None
            except OSError as error:
                raise PorterError(
                    f"{self.scratch}: cannot run the program: {error.strerror}"
                ) from error
            if log.stat().st_size > MAX_OUTPUT:
                raise PorterError(
                    f"{name}: printed more than {MAX_OUTPUT >> 20} MiB: give it a smaller input"
                )
            output.seek(0)
            text = output.read().decode(errors="backslashreplace")
        if cause := re.search(r"wavesim: error: (not simulated: .*)", text):
            raise PorterError(f"{name}: cannot be simulated: {cause[1]}")
        took = None if status is None else time.monotonic() - started
        return Run(_ending(status, seconds), status == 0, text.splitlines(), took)


def _ending(status: int | None, seconds: float) -> str:
    if status is None:
        return f"still running after {seconds:g} s"
    return f"exit status {status}" if status >= 0 else f"killed ({signal.strsignal(-status)})"
