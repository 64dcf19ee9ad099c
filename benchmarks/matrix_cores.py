"""The gfx942 instructions of ported matrix products, beside the same GEMM in rocWMMA.

    python benchmarks/matrix_cores.py [FLAG...]

The flags are for the rocWMMA program, such as -I and the folder of its headers. Each GEMM is first
run in the simulator on both widths, and must match the host. These are counts, not times.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from loop_counts import fast_turn, kernels_in, slow_turn

from porter.engine.migrate import plan_port
from porter.output.tree.folder import write_tree
from porter.project.options import Options
from porter.rules.builds import BuildRules
from porter.rules.loader import load_rules

KERNELS = Path(__file__).parent / "matrix_kernels"
FLAGS = ["-std=c++17", "-O3", "-w", *BuildRules(load_rules("hip")).tolerance_flags]
WIDTHS = {"gfx942": 64, "gfx1100": 32}
# How often the slow paths' loops turn: once for each lane of a quad, or for each of a lane's sums.
QUAD, SUMS = 4, 8


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed\n{done.stderr[-2000:]}")
    return done.stdout


def compiled(source: Path, *flags: str) -> dict[str, str]:
    to_assembly = ["--offload-arch=gfx942", "--cuda-device-only", "-S", "-o", "-"]
    return kernels_in(run("hipcc", *FLAGS, *flags, *to_assembly, source))


def gemms(source: Path, *flags: str) -> dict[tuple[int, ...], str]:
    """By the rows and columns of their tiles."""
    for arch, lanes in WIDTHS.items():
        program, width = source.with_suffix(".run"), f"-DWAVEFRONT={lanes}"
        simulator = [sys.executable, "-m", "porter.wavesim", f"--offload-arch={arch}"]
        run(*simulator, *FLAGS, *flags, width, source, "-o", program)
        run(program)
    kernels = compiled(source, *flags, "-DWAVEFRONT=64").items()
    return {tuple(map(int, re.findall(r"Li(\d+)E", name))): body for name, body in kernels}


def main(folder: Path, peers_flags: list[str]) -> None:
    write_tree(plan_port(KERNELS, Options()), folder)
    kernel = compiled(folder / "mma_sync.cu")["mma_sync"]
    print(f"mma.sync: {fast_turn(kernel)} a turn, and {slow_turn(kernel, QUAD)} for a warp alone\n")

    bound = folder / "bound.cu"
    bound.write_text(re.sub("#define PORTER_WMMA.*", "", (folder / "wmma.cu").read_text()))
    free, kept = gemms(folder / "wmma.cu"), gemms(bound)
    peer = gemms(folder / "rocwmma.hip", *peers_flags)
    print("Instructions of a turn, for each 16x16x16 product. A ported wavefront is two warps.")
    print("tiles  rocWMMA  ported  ratio  rocWMMA, two warps' tiles  NVIDIA's layout  a warp alone")
    for (rows, columns), kernel in free.items():
        tiles = rows * columns
        theirs, ours = fast_turn(peer[rows, columns]) / tiles, fast_turn(kernel) / tiles / 2
        print(
            f"{rows}x{columns} {theirs:10.1f} {ours:7.1f} {ours / theirs:6.2f}"
            f" {fast_turn(peer[2 * rows, columns]) / tiles / 2:26.1f}"
            f" {fast_turn(kept[rows, columns]) / tiles / 2:16.1f}"
            f" {slow_turn(kernel, SUMS) / tiles:13.1f}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch, "port"), sys.argv[1:])
