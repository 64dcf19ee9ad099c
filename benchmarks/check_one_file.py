"""Time `porter check` on one file beside `hipify-perl -quiet-warnings`.

python benchmarks/check_one_file.py [--runs N] [FILE...]
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def measure(command: list[str]) -> tuple[float, float]:
    """Seconds of CPU time, workers included, and of elapsed time."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    done = subprocess.run(command, cwd=ROOT, capture_output=True)
    elapsed, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode > 1 or b"Traceback" in done.stderr:
        sys.exit(done.stderr.decode(errors="replace"))
    return sum(after[:2]) - sum(before[:2]), elapsed


def compare(file: Path, runs: int) -> None:
    commands = (
        [sys.executable, "-m", "porter", "check", "--to", "hip", str(file)],
        ["hipify-perl", "-quiet-warnings", str(file)],
    )
    # The two take turns, so that a busy machine slows both. The first round fills the caches.
    rounds = [[measure(command) for command in commands] for _ in range(runs + 1)][1:]
    print(f"{file.name}, {len(file.read_bytes().splitlines())} lines")
    for clock, name in enumerate(("CPU", "elapsed")):
        ours, peer = (statistics.median(row[tool][clock] for row in rounds) for tool in (0, 1))
        print(f"  {name:8} porter {ours:.3f} s, hipify-perl {peer:.3f} s: {ours / peer:.2f} times")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", metavar="FILE", type=Path, nargs="*")
    parser.add_argument("--runs", type=int, default=11)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as bytecode:
        # An installed porter has its bytecode, whatever this shell's settings are.
        os.environ.update(PYTHONPYCACHEPREFIX=bytecode, PYTHONDONTWRITEBYTECODE="")
        for file in args.files or [ROOT / "corpus/projects/fluid/src/solver/pressure.cu"]:
            compare(file.resolve(), args.runs)
