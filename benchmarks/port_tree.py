"""Time `porter migrate` on a tree beside `hipify-perl -quiet-warnings -inplace`, on the same cores.

python benchmarks/port_tree.py [--jobs N] [--rounds N] SRC

A cold run has no earlier port and an empty cache, so it precompiles the headers too. A repeat
follows an edit to one .cu file: five are tried, from the largest to the smallest. porter's times
include its copy of the tree and its report. The peer gets a copy that is made beforehand, and one
batch of source files for each core. Each figure is a median.
"""

import argparse
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from measuring import Cost, measure, migrate

from porter.model.targets import TARGETS
from porter.project.files import Project
from porter.project.options import Options

EDIT = b"\nvoid *added(size_t size) { void *p = 0; cudaMalloc(&p, size); return p; }\n"
PEER = "hipify-perl"


def one_round(original: Path, files: list[str], jobs: int) -> Iterator[tuple[str, Cost]]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        copy = shutil.copytree(original, scratch / "peer", symlinks=True)
        peer = ["hipify-perl", "-quiet-warnings", "-inplace"]
        yield PEER, measure([peer + files[n::jobs] for n in range(jobs)], copy, scratch)
        units = [path for path in files if path.endswith(".cu")] or files
        for target in TARGETS:
            source = shutil.copytree(original, scratch / f"{target}-source", symlinks=True)
            yield f"{target}, cold", migrate(source, target, jobs, scratch / target)
            for step in range(5):
                with (source / units[step * (len(units) - 1) // 4]).open("ab") as file:
                    file.write(EDIT)
                yield f"{target}, after one edit", migrate(source, target, jobs, scratch / target)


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
    for name, found in costs.items():
        spread = f"{min(found).seconds:.2f} to {max(found).seconds:.2f} s"
        ratio = median[name].seconds / median[PEER].seconds
        print(f"  {name:20} {median[name]}  {ratio:5.2f} times the peer's time  ({spread})")


if __name__ == "__main__":
    main()
