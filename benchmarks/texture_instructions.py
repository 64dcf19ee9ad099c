"""What each texture function adds to a kernel for gfx942.

    python benchmarks/texture_instructions.py

A count is of all the code, for every format and mode. A fetch executes only one way through it.
"""

import re
import tempfile
from pathlib import Path

from matrix_cores import compiled

from porter.engine.migrate import plan_port
from porter.output.tree.folder import write_tree
from porter.project.options import Options

USES = {
    "pointer": "((const float *)t)[(int)p.x]",
    "tex1Dfetch": "tex1Dfetch<float>(t, (int)p.x)",
    "tex2D": "tex2D<float>(t, p.x, p.y)",
    "tex3D": "tex3D<float>(t, p.x, p.y, p.z)",
    "tex2DLod": "tex2DLod<float>(t, p.x, p.y, p.z)",
    "surf2Dread": "surf2Dread<float>(t, (int)p.x, (int)p.y, cudaBoundaryModeZero)",
}
KERNEL = """extern "C" __global__ void with_{}(cudaTextureObject_t t, float4 *at, float *out) {{
  const float4 p = at[threadIdx.x];
  out[threadIdx.x] = {};
}}
"""


def main(folder: Path) -> None:
    (folder / "source").mkdir()
    (folder / "source/main.cu").write_text("".join(KERNEL.format(*use) for use in USES.items()))
    write_tree(plan_port(folder / "source", Options()), folder / "port")
    print("function    instructions  loads  uses of scratch memory")
    for name, kernel in compiled(folder / "port/main.cu").items():
        everything, loads, scratch = (
            len(re.findall(rf"^\t{start}", kernel, re.M))
            for start in ("[a-z]", "global_load", "scratch_")
        )
        print(f"{name.removeprefix('with_'):11} {everything:12} {loads:6} {scratch:23}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
