"""Wrong answers that no one translation unit shows."""

import pytest
from helpers import port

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
            __device__ int calls;
            __global__ void k() { calls++; }
            void count() { k<<<1, 1>>>(); }
        """,
    }
    assert blockers(files) == expected
