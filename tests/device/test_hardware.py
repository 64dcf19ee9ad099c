import re
from importlib.metadata import distribution

import pytest
from helpers import compile_port, port

from porter.rules.loader import load_rules

HALF_OF_IT = "__shared__ int a[8193];"
INTERNAL = ("__builtin_", "__cuda", "__has_", "__is_")
OPT_IN = "cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, {});"


def findings(code):
    declared = "__global__ void k(); cudaStream_t stream; int fitting(int);\n"
    return [(finding.id, finding.severity) for finding in port(declared + code).findings]


@pytest.mark.parametrize(
    "code",
    [
        "__global__ void k() { __shared__ float tile[128][128 + EXTRA]; }",
        "const int n = 1 << 12; __global__ void k() { __shared__ double a[n], b[n + EXTRA]; }",
        "__global__ void k() { __shared__ float4 a[4096]; __shared__ unsigned char b[EXTRA]; }",
        "void f() { k<<<dim3(1, 2), 32, 16384 * sizeof(float) + EXTRA>>>(); }",
        "void f() { size_t bytes = 64 * 1024 + EXTRA; k<<<1, 32, bytes, stream>>>(); }",
        "enum { A = 2, SIZE = A * 32768 + EXTRA }; void f() { k<<<1, 32, SIZE>>>(); }",
        f"void f() {{ {OPT_IN.format('65536 + EXTRA')} }}",
    ],
)
def test_shared_memory_is_flagged_from_one_byte_over_the_limit(code):
    assert findings(f"#define EXTRA 0\n{code}") == []
    assert findings(f"#define EXTRA 1\n{code}") == [("shared-memory-limit", "blocker")]


@pytest.mark.parametrize(
    "code",
    [
        "".join(f"__global__ void {name}() {{ {HALF_OF_IT} }}" for name in "ijk"),
        f"__global__ void k() {{\n#if A\n{HALF_OF_IT}\n#else\n{HALF_OF_IT}\n#endif\n}}",
        "void f() { int bytes = 99999; bytes = fitting(bytes); k<<<1, 32, bytes>>>(); }",
        "__host__ __device__ void f() {\n#ifndef __CUDA_ARCH__\ncudaFree(0);\n#endif\n}",
        "__global__ void k() {} void f() { if (1) { k<<<1, 1>>>(); } cudaDeviceSynchronize(); }",
        "struct V { int major; }; int f(V v) { return v.major + __builtin_ctz(__LINE__); }",
    ],
)
def test_code_within_the_limits_is_not_flagged(code):
    assert findings(code) == []


@pytest.mark.parametrize(
    ("code", "finding", "severity"),
    [
        (f"void f(int n) {{ {OPT_IN.format('n')} }}", "shared-memory-limit", "review"),
        (
            "__global__ void k(int n) { if (n) { k<<<1, 1>>>(0); } }",
            "dynamic-parallelism",
            "blocker",
        ),
        (
            "#define D __device__\nD void f() { cudaGetLastError(); }",
            "dynamic-parallelism",
            "blocker",
        ),
        ("auto f = [] __device__ (int) { k<<<1, 1>>>(); };", "dynamic-parallelism", "blocker"),
        ("__global__ void __cluster_dims__(2, 1, 1) k() {}", "cluster", "blocker"),
        ("__device__ int f(int a) { return __vadd4(a, a); }", "emulated", "review"),
        ("__device__ int f(int a) { return __vrotate4(a); }", "unknown-name", "blocker"),
        ("__nv_fp4_e2m1 x;", "unsupported", "blocker"),
    ],
)
def test_a_limit_of_the_hardware_is_flagged(code, finding, severity):
    assert findings(code) == [(finding, severity)]


@pytest.mark.needs("hipcc")
def test_hints_compile(tmp_path):
    ported = port("""
        __global__ void __maxnreg__(32) k(int *n) {
          *n = __dp4a(*n, *n, 0);
          if (!*n) __brkpt();
        }
    """)
    compile_port(ported.write(tmp_path), "--cuda-device-only", arch="gfx1100")


def test_each_intrinsic_in_nvidias_headers_is_ported_or_flagged():
    include = distribution("nvidia-cuda-runtime").locate_file("nvidia/cu13/include")
    patterns = ["sm_*.h", "cuda_?[pf][0-9]*.h", "crt/sm_*_rt.h", "crt/device_f*functions.h"]
    text = "".join(file.read_text() for pattern in patterns for file in include.glob(pattern))
    code = re.sub(r"/\*.*?\*/|//[^\n]*|^ *#(\\\n|[^\n])*", "", text, flags=re.S | re.M)
    names = set(re.findall(r"\b(__[a-z]\w*[^_\W]|atomic[A-Z]\w+|h2?[a-z]\w+) *\(", code))
    rules = load_rules("hip")
    assert len(names) > 500
    unknown = {name for name in names if not rules.effects_of(name)}
    assert [name for name in unknown if not name.startswith(INTERNAL)] == []


@pytest.mark.parametrize("shape", ["{}, 1024", "dim3({}, 2), dim3(1024)", "grid, 1024"])
def test_a_grid_is_flagged_from_2_to_the_32_threads_on_an_axis(shape):
    def launch(blocks):
        return f"void f() {{ dim3 grid({blocks}); k<<<{shape.format(blocks)}>>>(); }}"

    assert findings(launch(2**22 - 1)) == []
    assert findings(launch(2**22)) == [("grid-limit", "blocker")]
