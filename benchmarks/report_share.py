"""How much of a run goes to writing the report.

    python benchmarks/report_share.py [SRC]

Without SRC, the tree is 5,000 generated files with 50,000 findings.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from porter.engine.migrate import plan_port
from porter.output.report.folder import write_report
from porter.output.tree.folder import write_tree
from porter.project.options import load_options


def generate(folder: Path) -> Path:
    for number in range(5000):
        file = folder / f"part{number % 50}" / f"file{number}.cu"
        file.parent.mkdir(parents=True, exist_ok=True)
        functions = (
            f"void step{n}(float* p) {{\n  cudaMalloc(&p, 4);\n"
            f"  cudaUnknown{(number + n) % 900}(p);\n  cudaFree(p);\n}}\n"
            for n in range(10)
        )
        file.write_text("#include <cuda_runtime.h>\n" + "".join(functions))
    return folder


def clocks() -> tuple[float, float]:
    return sum(os.times()[:4]), time.perf_counter()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(sys.argv[1]) if sys.argv[1:] else generate(Path(scratch, "source"))
        start = clocks()
        plan = plan_port(source, load_options(source))
        write_tree(plan, Path(scratch, "port"))
        ported = clocks()
        write_report(plan, Path(scratch, "report"))
        end = clocks()
    print(f"{plan.source_count:,} files, {len(plan.findings):,} findings")
    for clock, name in enumerate(("CPU", "elapsed")):
        report, run = end[clock] - ported[clock], end[clock] - start[clock]
        print(f"  {name:8} report {report:.2f} s of {run:.2f} s: {report / run:.0%}")
