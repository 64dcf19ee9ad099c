"""Time `porter migrate` on a tree beside `hipify-perl -quiet-warnings -inplace`, on the same cores.

python benchmarks/port_tree.py [--jobs N] [--rounds N] SRC

A cold run has an empty cache and no earlier port. A repeat follows an edit to one .cu file: five
are tried, from the smallest to the largest. porter's times include its copy of the tree and its
report. The peer gets a copy that is made beforehand, and one batch of source files for each core.
Each figure is a median.
"""

import argparse
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from measuring import Cost, measure, migrate

from porter.project.files import Project
from porter.project.options import Options

EDIT = b"\nvoid *added(size_t size) { void *p = 0; cudaMalloc(&p, size); return p; }\n"
PEER, COLD, REPEAT, SYCL = "hipify-perl", "HIP, cold", "HIP, after one edit", "SYCL, cold"


def one_round(original: Path, files: list[str], jobs: int) -> Iterator[tuple[str, Cost]]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        copy = shutil.copytree(original, scratch / "peer", symlinks=True)
        peer = ["hipify-perl", "-quiet-warnings", "-inplace"]
        yield PEER, measure([peer + files[n::jobs] for n in range(jobs)], copy, scratch)
        source = shutil.copytree(original, scratch / "source", symlinks=True)
        yield SYCL, migrate(source, "sycl", jobs, scratch / "sycl")
        yield COLD, migrate(source, "hip", jobs, scratch / "hip")
        units = [path for path in files if path.endswith(".cu")] or files
        for step in range(5):
            with (source / units[step * (len(units) - 1) // 4]).open("ab") as file:
                file.write(EDIT)
            yield REPEAT, migrate(source, "hip", jobs, scratch / "hip")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", metavar="SRC", type=Path)
    parser.add_argument("--jobs", type=int, default=Options().workers)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    source = args.source.resolve()
    # The peer hands names to a shell unquoted. Largest first, so that the batches come out even.
    files = [path for path in Project(source, Options()).sources if not set(path) & set(" '()&")]
    files.sort(key=lambda path: -(source / path).stat().st_size)

    costs = defaultdict(list)
    for _ in range(args.rounds):
        for name, cost in one_round(source, files, args.jobs):
            costs[name].append(cost)
    median = {name: sorted(found)[len(found) // 2] for name, found in costs.items()}
    print(f"{len(files):,} source files, {args.jobs} jobs")
    for name in (PEER, COLD, REPEAT, SYCL):
        spread = f"{min(costs[name]).seconds:.2f} to {max(costs[name]).seconds:.2f} s"
        ratio = median[PEER].seconds / median[name].seconds
        print(f"  {name:20} {median[name]}  {ratio:4.1f} times the peer's speed  ({spread})")
    print(f"  SYCL takes {median[SYCL].seconds / median[COLD].seconds:.1f} times as long as HIP")


if __name__ == "__main__":
    main()
