"""Time `porter migrate` on a tree beside `hipify-perl -quiet-warnings -inplace`, on the same cores.

python benchmarks/port_tree.py [--to hip] [--jobs N] SRC

porter starts with an empty cache, and its time includes copying the tree and writing the report.
The peer gets a copy that is made beforehand, with the source files in one batch for each core.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from porter.options import Options
from porter.project import Project


def resident_bytes(pid: int) -> int:
    """Of a process and its children, with shared pages counted in each."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        children = [int(child) for file in lists for child in file.read_text().split()]
    except OSError:
        return 0
    return pages * os.sysconf("SC_PAGE_SIZE") + sum(map(resident_bytes, children))


def measure(commands: list[list[str]], cwd: Path, env: dict[str, str]) -> tuple[float, int]:
    """Elapsed seconds and peak memory of commands that run at once."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    start, peak = time.perf_counter(), 0
    running = [subprocess.Popen(command, cwd=cwd, env=env, **quiet) for command in commands]
    while any(process.poll() is None for process in running):
        peak = max(peak, sum(resident_bytes(process.pid) for process in running))
        time.sleep(0.05)
    if any(process.returncode for process in running):
        sys.exit(f"{commands[0][0]} failed")
    return time.perf_counter() - start, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", metavar="SRC", type=Path)
    parser.add_argument("--to", default="hip")
    parser.add_argument("--jobs", type=int, default=Options().workers)
    args = parser.parse_args()
    source = args.source.resolve()
    # The peer hands names to a shell unquoted. Largest first, so that the batches come out even.
    files = [path for path in Project(source, Options()).sources if not set(path) & set(" '()&")]
    files.sort(key=lambda path: -(source / path).stat().st_size)

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        env = {**os.environ, "XDG_CACHE_HOME": str(scratch / "cache")}
        porter = [sys.executable, "-m", "porter", "migrate", str(source), "--to", args.to]
        ours = measure([[*porter, "--jobs", str(args.jobs), "--out", "port"]], scratch, env)
        copy = shutil.copytree(source, scratch / "peer", symlinks=True)
        peer = ["hipify-perl", "-quiet-warnings", "-inplace"]
        theirs = measure([peer + files[n :: args.jobs] for n in range(args.jobs)], copy, env)

    print(f"{len(files):,} source files, {args.jobs} jobs")
    for tool, (seconds, peak) in (("porter", ours), ("hipify-perl", theirs)):
        print(f"  {tool:12} {seconds:6.1f} s {peak / 1e6:6.0f} MB")
    print(f"  porter is {theirs[0] / ours[0]:.1f} times as fast")


if __name__ == "__main__":
    main()
