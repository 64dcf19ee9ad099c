import pytest
from helpers import compile_port, port, run

from porter.wavesim.toolchain import find_toolchain

OPERATORS = """
    #include <cuda_runtime.h>
    inline float2 operator/(float2 a, float2 b) { return make_float2(a.x / b.x, a.y / b.y); }
    inline void operator+=(float2 &a, float2 b) { a.x += b.x; a.y += b.y; }
    inline float2 operator*(float2 a, float2 b) { return make_float2(a.x * b.y, a.y * b.x); }
"""


@pytest.mark.needs("hipcc")
def test_gcc_compiles_host_code_with_componentwise_operators(tmp_path):
    main = """
        #include "operators.h"
        int main() {
          float2 a = make_float2(6, 8), b = make_float2(3, 2);
          a += a / b;
          uint3 triple = make_uint3(1, 2, 3);
          dim3 size = triple;
          uint3 back(size);
          return a.x != 8 || a.y != 12 || back.y != 2 || back.z != 3;
        }
    """
    result = port({"operators.h": OPERATORS, "main.cpp": main})
    assert [(finding.id, finding.line) for finding in result.findings] == [("host-operator", 4)]
    assert port(result.files).plan.changed == []
    launcher = find_toolchain().launcher
    run(*launcher, "g++", "-D__HIP_PLATFORM_AMD__", "main.cpp", cwd=result.write(tmp_path))
    run(*launcher, "./a.out", cwd=tmp_path)


def test_a_uint3_can_size_a_launch():
    text = port("__global__ void k(); void f(uint3 n, dim3 m) { k<<<n, m>>>(); }").text
    assert "k<<<(dim3{n.x, n.y, n.z}), m>>>" in text


def test_a_thrust_algorithm_gets_the_header_that_nvidias_others_include():
    text = port("""
        #include "thrust/sort.h"
        void f(int *p) { thrust::sequence(p, p); thrust::sort(p, p); }
    """).text
    assert text.count("thrust/sequence.h") == text.count("thrust/sort.h") == 1


@pytest.mark.needs("hipcc")
def test_a_number_is_converted_for_an_update_that_returns_nothing(tmp_path):
    ported = port("""
        inline __device__ void operator*=(uint2 &a, uint2 b) { a.x *= b.x; a.y *= b.y; }
        inline __device__ void operator*=(uint2 &a, unsigned b) { a.x *= b; a.y *= b; }
        __global__ void k(uint2 *v, int n) { *v *= n + 1; *v *= 2u; *v *= *v; }
    """)
    assert "*v *= (unsigned int)(n + 1); *v *= 2u; *v *= *v;" in ported.text
    compile_port(ported.write(tmp_path), "--cuda-device-only", "-fsyntax-only")
