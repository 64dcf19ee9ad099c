"""Wrong answers that no one translation unit shows."""

import pytest
from helpers import compile_port, port, simulate_port

MAKEFILE = "program:\n\tnvcc -rdc=true main.cu other.cu -o $@\n"


def blockers(files, **options):
    return [each.id for each in port({"Makefile": MAKEFILE, **files}, **options).plan.blockers]


@pytest.mark.parametrize(
    ("body", "other", "expected"),
    [
        ("if (threadIdx.x >= 8) return; step(p);", "__syncthreads();", ["sycl-early-return"]),
        ("if (threadIdx.x < 8) through(p);", "__syncthreads();", ["sycl-early-return"]),
        ("through(p);", "__syncthreads();", []),
        ("if (threadIdx.x < 8) step(p);", "*p = 1;", []),
    ],
)
def test_a_barrier_of_another_unit_that_some_threads_skip(body, other, expected):
    main = f"""
        __device__ void step(int *p);
        __device__ void through(int *p) {{ step(p); }}
        __global__ void k(int *p) {{ {body} }}
    """
    files = {"main.cu": main, "other.cu": f"__device__ void step(int *p) {{ {other} }}"}
    assert blockers(files, to="sycl") == expected


@pytest.mark.parametrize(
    ("name", "expected"), [("other.cu", ["reset-variables"]), ("apart.cu", [])]
)
def test_a_reset_that_the_variables_of_another_unit_outlive(name, expected):
    files = {
        "main.cu": "void count();\nint main() { count(); cudaDeviceReset(); count(); }",
        name: """
            constexpr int none = 0;
            __device__ int calls = none;
            __global__ void k() { calls++; }
            void count() { k<<<1, 1>>>(); }
        """,
    }
    assert blockers(files) == expected


@pytest.mark.needs("hipcc", "wavesim-cc")
def test_a_reset_in_c_gives_the_variables_of_other_units_their_first_values(tmp_path):
    files = {
        "Makefile": "a: main.cu other.cu again.c\n\tnvcc $^\n",
        "again.c": "#include <cuda_runtime.h>\nint again(void) { return cudaDeviceReset(); }",
        "main.cu": """
            extern "C" int again();
            void show();
            int main() { show(); show(); int failed = again(); show(); return failed; }
        """,
        "other.cu": """
            #include <cstdio>
            struct Pair { int a, b; };
            namespace acme { static __device__ int calls, ticket = -5; }
            __device__ volatile float weights[] = {1.5f, 2};
            __device__ Pair pairs[2];
            __constant__ int given;
            __global__ void k() {
              weights[1] = weights[1] * 2;
              const int sum = pairs[1].b++ + given;
              printf("%d %d %g %d,", acme::calls++, acme::ticket++, weights[1], sum);
            }
            void show() {
              const int next = 10;
              k<<<1, 1>>>();
              cudaMemcpyToSymbol(given, &next, sizeof next);
            }
        """,
    }
    ported = port(files)
    assert ported.plan.blockers == [] and port(ported.files).plan.changed == []
    assert simulate_port(ported.write(tmp_path), "again.c") == "0 -5 4 0,1 -4 8 11,0 -5 4 0,"
    compile_port(
        tmp_path,
        "-fgpu-rdc",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-Wno-unused-value",
        "-Wno-unused-result",
    )
