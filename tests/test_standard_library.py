import pytest
from helpers import port, run

SOURCE = """#include <cstdio>
#include <ctime>
#define LOG(x) ::std::printf("%d", x)
namespace app {
using std::printf;
__device__ void say() { printf("a"); }
}
__host__ __device__ void both() { std::printf("b"); }
__global__ void k(long* t) { app::say(), both(), LOG(1), *t = std::clock(); }
int main() { std::printf("host"); }
"""


@pytest.mark.needs("hipcc")
def test_device_code_may_call_printf_and_clock_through_std(tmp_path):
    result = port({"main.cu": SOURCE})
    assert 'std::printf("host")' in result.text
    flags = ["--offload-arch=gfx942", "--cuda-device-only", "-fsyntax-only"]
    run("hipcc", *flags, "main.cu", cwd=result.write(tmp_path))
