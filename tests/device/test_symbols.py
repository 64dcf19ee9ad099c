import pytest
from helpers import port, run

SOURCE = """
    #include <stdio.h>
    static __constant__ int table[4] = {1, 2}, unseen[2];
    namespace { __device__ __align__(16) volatile float total; }
    __device__ int everywhere;
    static __device__ int twice(int x) { return 2 * x + unseen[0]; }
    __global__ void kernel() { total = twice(table[threadIdx.x]) + unseen[1] + everywhere; }
    int main() {
      float sum = 0;
      cudaMemcpyToSymbol(table, &sum, 4);
      cudaMemcpyToSymbol(everywhere, &sum, 4);
      return cudaMemcpyFromSymbol(&sum, total, 4);
    }
"""


@pytest.mark.needs("hipcc")
def test_static_symbols_link_as_relocatable_device_code(tmp_path):
    result = port(SOURCE)
    assert result.text.count("PORTER_HOST_SYMBOL") == 2
    assert port(result.files).plan.changed == []
    flags = ["--offload-arch=gfx942", "-fgpu-rdc", "-Wall", "-Wextra", "-Werror"]
    ignored = ["-Wno-unused-result", "-Wno-unused-value"]
    run("hipcc", *flags, *ignored, "main.cu", cwd=result.write(tmp_path))
