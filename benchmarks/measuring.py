"""The elapsed time and peak memory of commands."""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    memory: int  # bytes, summed over all processes
    largest: int  # bytes of one process

    def __str__(self) -> str:
        return (
            f"{self.seconds:7.2f} s {self.memory / 1e6:6.0f} MB ({self.largest / 1e6:.0f} in one)"
        )


def measure(commands: list[list[str]], cwd: Path, cache: Path) -> Cost:
    """Run the commands at once."""
    env = {**os.environ, "XDG_CACHE_HOME": str(cache)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    os.sync()  # so that no run pays for the writes of the one before
    samples, ended = [[0]], threading.Event()

    def watch() -> None:
        while not ended.wait(0.05):
            samples.append([0, *(size for each in running for size in _resident_bytes(each.pid))])

    start = time.perf_counter()
    running = [subprocess.Popen(command, cwd=cwd, env=env, **quiet) for command in commands]
    threading.Thread(target=watch).start()
    failed = [process for process in running if process.wait()]
    seconds = time.perf_counter() - start
    ended.set()
    if failed:
        sys.exit(f"{commands[0][0]} failed")
    return Cost(seconds, max(map(sum, samples)), max(map(max, samples)))


def migrate(source: Path, target: str, jobs: int, scratch: Path) -> Cost:
    """A port with its report. `scratch` holds them and the cache: a new one makes a cold run."""
    scratch.mkdir(exist_ok=True)
    options = ["--to", target, "--jobs", str(jobs), "--out", "port"]
    command = [sys.executable, "-m", "porter", "migrate", str(source), *options]
    return measure([command], scratch, scratch / "cache")


def _resident_bytes(pid: int) -> list[int]:
    """Of a process and its children, with shared pages counted in each."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        children = [int(child) for file in lists for child in file.read_text().split()]
    except OSError:
        return []
    below = (size for child in children for size in _resident_bytes(child))
    return [pages * os.sysconf("SC_PAGE_SIZE"), *below]
