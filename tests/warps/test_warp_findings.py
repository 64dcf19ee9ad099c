import pytest
from helpers import port, port_fragment

SHARED, SYNC = "__shared__ int s[128];", "__syncthreads();"


def kernel(body, parameters="int* p"):
    head = f"enum : unsigned {{ UNLOCKED = 0, FULL_MASK = ~0u }}; __global__ void k({parameters})"
    return f"{head} {{\nint t = threadIdx.x, lane = t % 32;\n{body}\n}}\n"


@pytest.mark.parametrize(
    ("body", "waits"),
    [
        ("volatile int* v = p; v[t] += v[t + 16];\nv[t] += v[t + 8]; v[t] += v[t + 4];", 2),
        ("int volatile* const v = p;\nfor (int s = 16; s; s /= 2) v[t] += v[t + s];", 1),
        ("__shared__ volatile int s[32]; s[lane] = t;\np[t] = s[0];", 1),
        ("__shared__ int s[64]; for (int d = 1; d < 32; d <<= 1) { s[t] += s[t - d]; }", 1),
        ("#define TWO { v[t] += v[t + 2]; v[t] += v[t + 1]; }\nvolatile int* v = p; TWO", 1),
        ("__shared__ int s[64]; s[t] = 1; __threadfence_block(); p[t] = s[t + 3];", 1),
        ("__shared__ int s[64]; s[2 * t] = 1; s[2 * t] += s[2 * t + 1];", 0),
        ("__shared__ int s; if (!lane) s = *p; p[t] = s;", 1),
        ("__shared__ int s; if (!lane) s = *p; __syncthreads(); p[t] = s;", 0),
        ("volatile int* v = p; if (lane == 0) *v = 1; p[t] = *v;", 1),
        ("__shared__ volatile int s[2][48]; s[0][t] += s[0][t + 2]; s[0][t] += s[0][t + 1];", 1),
        ("__shared__ int s[32]; s[t] = 1; p[t] = s[31 - t % 32];", 1),
        ("__shared__ int s[8][8]; s[t / 8][t % 8] = 1; p[t] = s[t % 8][t / 8];", 1),
        ("__shared__ int s[64]; int *a = s + t, *b = &s[t % 8 * 8]; a[0] = 1; p[t] = b[1];", 1),
        ("__shared__ int s[99]; int *a = s + t; a[32 * *p] = 1; p[t] = s[p[t] * 32 + t];", 0),
        ("__shared__ int s[99]; s[3 * t] = 1; for (int i = 0; i < 3; i++) *p += s[t * 3 + i];", 0),
        (f"{SHARED} for (int d = 64; d; d /= 2) {{ s[t] += s[t + d]; if (d > 32) {SYNC} }}", 1),
        (f"{SHARED} for (int d = 64; d; d /= 2) {{ if (t < d) s[t] += s[t + d]; {SYNC} }}", 0),
        (f"{SHARED} for (int d = 8; d; d /= 2) if (*p) {{ s[t] += s[t + d]; {SYNC} }}", 0),
        (f"{SHARED} for (int i = 0; i < 5; i++) s[t] += s[t ^ 1 << i];", 1),
        (f"{SHARED} for (int d = 1; d < 32; d += d) {{ int v = s[t - d]; s[t] += v; }}", 2),
        (f"{SHARED} int d = 16; while (d) {{ int o = t + d; s[t] += s[o]; d = d >> 1; }}", 1),
        (f"{SHARED} for (int i = 1; i < 4; i++) s[4 * t + i] += s[4 * t + i - 1];", 0),
        (f"{SHARED} int *a = (int *)&s[32]; if (!lane) a[0] = *p; p[t] = a[0];", 1),
        (f"{SHARED} int *a = p + s[0]; for (int d = 16; d; d /= 2) a[t] += a[t + d];", 0),
    ],
)
@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_a_warp_waits_before_it_reads_what_others_wrote(body, waits, target):
    ported = port(kernel(body), to=target)
    assert ported.ids == []
    assert (
        b"".join(ported.files[p] for p in ported.files if "/" not in p).count(b"syncwarp") == waits
    )


@pytest.mark.parametrize(
    ("call", "waits"),
    [
        ("sum(s, t);", True),
        ("sum(t < 32 ? s : s + 32, lane);", True),
        ("outer(&s[32]);", True),
        ("int *a = Dynamic(); sum(a, t);", True),
        ("sum(second_half(s), t);", True),
        ("int own[64]; sum(own, 0);", False),
        ("sum(p + s[t], t);", False),
    ],
)
def test_shared_memory_is_followed_into_helpers(call, waits):
    helpers = """
        template <class T> __device__ void sum(T *v, int t) {
          for (int d = 16; d; d /= 2) if (t < d) v[t] += v[t + d];
        }
        __device__ void outer(int *v) { sum(v + 1, threadIdx.x); }
        __device__ int *second_half(int *v) { return v + 64; }
        struct Dynamic { __device__ operator int *() { extern __shared__ int m[]; return m; } };
        """
    source = helpers + kernel(SHARED + call) + "void f(int *p) { k<<<1, 64>>>(p); }"
    assert ("porter_syncwarp(); if (t < d)" in port(source).text) == waits
    assert ("reqd_sub_group_size(32)" in port(source, to="sycl")["main.cpp"]) == waits


def test_a_volatile_parameter_counts_in_device_code_only():
    function = "void f(volatile int* v, int t) { v[t] += v[t + 2]; v[t] += v[t + 1]; }\n"
    assert "; porter_syncwarp(); v[t] += v[t + 1];" in port("__device__ " + function).text
    assert function in port(kernel("") + function).text
    for target in ("hip", "sycl"):
        found = port("__host__ __device__ " + function, to=target).findings
        assert [(f.id, f.severity) for f in found] == [("warp-synchronous", "blocker")]


@pytest.mark.parametrize(
    "body",
    [
        "while (atomicCAS(p, 0, 1) != 0);",
        "while (atomicExch(p, 1)) { __nanosleep(10); }",
        "do {} while (atomicCAS(p, 0, 1));",
        "for (;;) { if (atomicCAS(p, UNLOCKED, t) == UNLOCKED) break; }",
        "int seen; do { seen = atomicAdd(p, 0); } while (seen < t);",
        "volatile int* flag = p; if (threadIdx.x == 1) *flag = 1; while (*flag == 0) {}",
    ],
)
@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_a_spin_is_a_blocker(body, target):
    assert [f.id for f in port(kernel(body), to=target).plan.blockers] == ["spin-wait"]


@pytest.mark.parametrize(
    ("before", "severity"),
    [
        ("if (threadIdx.x == 0)", "review"),
        ("if (*p && 31 == threadIdx.x)", "review"),
        ("if (threadIdx.x % 32 == 0)", "blocker"),
        ("if (threadIdx.x == 0) *p = 1; else", "blocker"),
    ],
)
def test_a_spin_by_one_thread_of_a_block_is_for_review(before, severity):
    found = port(kernel(f"{before} while (atomicCAS(p, 0, 1));")).findings
    assert [(f.id, f.severity) for f in found] == [("spin-wait", severity)]


@pytest.mark.parametrize(
    "body",
    [
        "if (lane < 16) { *p = __shfl_sync(~0u, t, 0); __syncwarp(); } else __syncwarp();",
        "if (t & 1) { int v = *p; *p = __shfl_sync(~0u, v, 0); } else *p = __shfl_sync(~0u, t, 1);",
        "if (t < 8) *p = t ? __shfl_sync(FULL_MASK, t, 0) : 0; else *p = __shfl_sync(~0u, t, 1);",
        "int warp = t / 32; if (warp == 0) { *p = 1; __syncthreads(); } else { __syncthreads(); }",
    ],
)
def test_meeting_in_two_branches_is_flagged(body):
    assert port(kernel(body)).ids == ["divergent-meeting"]
    assert "divergent-meeting" in port(kernel(body), to="sycl").ids


@pytest.mark.parametrize(
    "body",
    [
        "volatile int* v = p; v[t] = t; __syncwarp(); *p = v[t + 1];",
        "volatile int* v = p; for (int s = 16; s; s /= 2) { v[t] += v[t + s]; __syncthreads(); }",
        "volatile int* parent = p; parent[t] = 1; *p = parent[*p];",
        "int old = *p; do { old = *p; } while (atomicCAS(p, old, old * 2) != old);",
        "int old = *p, was; do { was = old; old = atomicCAS(p, was, 2); } while (old != was);",
        "while (t) if (!atomicCAS(p, 0, 1)) { p[1] = 2; atomicExch(p, 0); t = 0; }",
        "do { t = atomicAdd(p, 1); } while (t % 3);",
        "for (int i = 0; i < 9; i++) t = atomicExch(p + i, 0);",
        "if (blockIdx.x) __syncthreads(); else __syncthreads();",
        "if (p[t / 32]) __syncwarp(); else __syncwarp();",
        "if (t < 32) __syncwarp(); else __syncwarp();",
        "if (lane < 16) __syncwarp(0xffff); else __syncwarp(0xffff0000);",
    ],
)
def test_sound_code_is_not_flagged(body):
    assert port(kernel(body)).ids == []


def test_the_projects_own_warp_size_stays():
    own = "struct S { int warpSize; };\n__device__ int f(S s, int warpSize) {\n"
    own += "  return s.warpSize + warpSize; }\n"
    ported = port(own + kernel("*p = warpSize;"))
    assert own in ported.text and "*p = porter_warp_size;" in ported.text
    assert ported.ids == []


@pytest.mark.parametrize(
    ("call", "ids"),
    [
        ("cudaDeviceGetAttribute(&n, cudaDevAttrWarpSize, 0)", []),
        ("cuDeviceGetAttribute(&n, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0)", []),
        ("n = framework::properties()->warpSize", ["wavefront-size"]),
    ],
)
def test_a_host_query_gives_32_or_a_finding(call, ids):
    ported = port_fragment(f"void f() {{ int n; {call}; }}\n")
    assert ported.ids == ids
    assert ("porter_get_attribute(&n, " in ported.text) == (not ids)


@pytest.mark.parametrize(
    ("header", "body", "finding"),
    [
        (
            "cooperative_groups.h",
            "using namespace cooperative_groups; details::laneid();",
            "unsupported",
        ),
        ("mma.h", "using namespace nvcuda; wmma::mma_sync(c, a, b, c);", "emulated"),
        ("cub/cub.cuh", "cub::WarpReduce<int, 7>::TempStorage memory;", "odd-warp"),
        (
            "cub/cub.cuh",
            "int v[2]; cub::BlockExchange<int, 64, 2>().BlockedToWarpStriped(v, v);",
            "differs",
        ),
    ],
)
def test_what_differs_in_a_library_is_flagged(header, body, finding):
    assert port_fragment(f"#include <{header}>\n" + kernel(body)).ids == [finding]


@pytest.mark.parametrize("alias", ["typedef {}<int> WarpScan;", "using WarpScan = {}<int>;"])
def test_an_alias_with_the_templates_own_name_gets_32_lanes(alias):
    body = alias + " WarpScan::TempStorage memory;"
    ported = port(
        "#include <cub/cub.cuh>\nusing namespace cub;\n" + kernel(body.format("WarpScan"))
    )
    assert body.format("porter_cub::WarpScan") in ported.text


OWN_WIDTH = """#if defined(__HIP_PLATFORM_AMD__)
constexpr int kLanes = 64;
%s
#else
constexpr int kLanes = 32;
#endif
"""


def test_a_projects_own_64_lanes_become_32_beside_ported_warp_code():
    ported = port(OWN_WIDTH % "" + kernel("*p = __shfl_sync(~0u, *p, kLanes - 1);"))
    assert ported.ids == [] and "64" not in ported.text
    assert "kLanes = 64" in port(OWN_WIDTH % "" + kernel("*p = kLanes;")).text


def test_its_own_64_lanes_are_a_blocker_if_it_has_wavefront_code_too():
    own = OWN_WIDTH % "__device__ long votes(int v) { return __ballot(v); }"
    ported = port(own + kernel("*p = __shfl_sync(~0u, *p, kLanes - 1);"))
    assert [finding.id for finding in ported.plan.blockers] == ["wavefront-size"]
