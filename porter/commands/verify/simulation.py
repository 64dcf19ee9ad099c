"""Builds and runs one program in the simulator, with 64 lanes and with 32."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from porter.commands.verify.comparison import Run
from porter.commands.verify.running import Launch, run_captured
from porter.commands.verify.units import Compilation
from porter.host.resources import PACKAGE
from porter.model.errors import PorterError
from porter.wavesim.tables import wave_size_of

USUAL_ARCHS = {64: "gfx942", 32: "gfx1100"}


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

    def run(self, lanes: int, launch: Launch, is_repeatable: bool = True) -> Run:
        """A repeatable run has clocks and a device name that are the same every time."""
        env = os.environ | {"WAVESIM_REPORT_ARCH": self.arch}
        env |= {"WAVESIM_REPEATABLE": "1"} if is_repeatable else {}
        name = self.units[0].path
        run = run_captured(self.scratch / str(lanes), name, launch, env)
        if cause := re.search(r"wavesim: error: (not simulated: .*)", "\n".join(run.lines)):
            raise PorterError(f"{name}: cannot be simulated: {cause[1]}")
        return run
