"""Barriers that not all threads of a block reach."""

import pytest
from helpers import port
from hypothesis import given, settings
from hypothesis import strategies as st

HELPERS = """
#include <cooperative_groups.h>
namespace cg = cooperative_groups;
#define ME threadIdx.x
#define EACH(i, n) for (int i = ME; i < (n); i += blockDim.x)
#define STEPS(i, n) for (int i = 0; i < (n); i++)
#define WITHIN(i, n) if ((i) >= (n)) return
__device__ int rank() { return ME; }
__device__ int total(int x) { __syncthreads(); return x + ME; }
template <int N = 1, int M = 1>
__device__ void below(int *v, const int i, int n = 4) { if (i >= n) return; __syncthreads(); }
__device__ void through(int j, int *v) { below<2, 3>(v, 2 * j); }
struct Tile { __device__ Tile() { total(1); } __device__ void operator+=(int) { total(1); } };
struct Guard { __device__ ~Guard() { __syncthreads(); } };
struct Me { int id; __device__ Me() : id(ME) {} };
struct Later { int id; __device__ void find() { id = ME; } };
template <class F> __device__ void when(bool holds, F f) { if (holds) f(); }
__device__ void meet(cg::thread_group group) { group.sync(); }
struct Ranked { int id = ME; };
struct Team { Ranked leader; };
struct Index { __device__ operator int() const { return ME; } };
struct Alias { int &to; __device__ void set() { to = ME; } };
struct Cell { int held; __device__ int &get() { return held; } };
struct View { int *data, size; __device__ void put(int x) { data[ME] = x; } };
__device__ int place(int at = ME) { return at; }
__device__ void fill(int *to) { int *same = to; *same = ME; }
__device__ void relay(int *to) { fill(to); }
__device__ int settled(int x) { __shared__ int s; s = x; __syncthreads(); return s; }
template <class F> __device__ void with_rank(F f) { f(ME); }
#define WAIT() asm volatile("bar.sync 0;")
__device__ void stride(int i) { for (; i < 99; i += 64) __syncthreads(); }
"""


def port_kernel(body):
    kernel = f'#include "helpers.cuh"\n__global__ void k(int n, int *v) {{ {body} }}'
    return port({"main.cu": kernel, "helpers.cuh": HELPERS}, to="sycl")


def findings(body):
    ported = port_kernel(body)
    rewritten = [("rewritten", "main.cu")] * ("bool live" in ported["main.cpp"])
    return rewritten + [(finding.id, finding.file) for finding in ported.findings]


@pytest.mark.parametrize(
    "body",
    [
        "int i = threadIdx.x; if (i > n) return; __syncthreads();",
        "if (ME < n) *v = 0; else return; __syncthreads();",
        "for (;;) { __syncthreads(); if (v[ME]++) return; }",
        "auto b = cg::this_thread_block(); if (ME) return; b.sync();",
        "if (ME < n) { *v = 0; __syncthreads(); }",
        "int i(ME); if (i) return; __syncthreads();",
        "int i{rank()}; if (i) return; __syncthreads();",
        "int2 p; p.y = ME; if (p.y) return; __syncthreads();",
        "int2 p; p.y = ME; int2 q = p; if (q.y) return; __syncthreads();",
        "int i, j; i = j = ME; if (i) return; __syncthreads();",
        "bool idle = true; if (ME < n) idle = false; if (idle) return; __syncthreads();",
        "n -= ME; if (n < 0) return; __syncthreads();",
        "int i = 0, j = ME; if (j) return; __syncthreads();",
        "if (atomicAdd(v, 1) > n) return; __syncthreads();",
        "for (int s = 0; s < n; s++) { __syncthreads(); if (s + ME > n) break; }",
        "EACH(i, n) { if (!v[i]) return; } __syncthreads();",
        "for (int i = ME; i < n; i += 64) __syncthreads();",
        "do { __syncthreads(); } while (v[ME]--);",
        "if (rank() > n) { *v = 0; return; } total(1);",
        "while (n--) { if (v[ME]) continue; __syncthreads(); }",
        "if (ME) return; *v = __syncthreads_count(n);",
        "auto all = cg::this_thread_block(); if (ME) return; meet(all);",
        'if (ME) return; asm volatile("bar.sync 0;");',
        'int i; asm("mov.u32 %0, %%laneid;" : "=r"(i)); if (i) return; __syncthreads();',
        "if (atomicOr(v, 1)) return; __syncthreads();",
        "Me me; if (me.id) return; __syncthreads();",
        "Later me; me.find(); if (me.id) return; __syncthreads();",
        "int i = 0, &same = i; same = ME; if (i) return; __syncthreads();",
        "int i = 0, *at = &i; *at = ME; if (i) return; __syncthreads();",
        "if (ME) return;\n#if WIDE\n*v = 1;\n#endif\n__syncthreads();",
    ],
)
def test_a_barrier_that_some_skip_is_rewritten(body):
    """corpus/answer-barriers runs such rewrites."""
    assert findings(body) == [("rewritten", "main.cu")]


HIDDEN_INDICES = {
    "Team team;": "team.leader.id",
    "": "place()",
    "int i = Index();": "i",
    "int i = total(1);": "i",
    "int i; relay(&i);": "i",
    "int i = 0; Alias alias{i}; alias.set();": "i",
    "Cell cell; cell.get() = ME;": "cell.held",
    "int a[2], *p; p = a; p[1] = ME;": "a[1]",
    "int a[2] = {}; a[ME % 2] = 1;": "a[0]",
    "int a[2]; for (int &each : a) each = ME;": "a[0]",
    "union { int i; float f; } u; u.i = ME;": "u.f > 0",
    "float s, c; sincosf(ME, &s, &c);": "s < 0",
    "int i; memcpy(&i, v + ME, 4);": "i",
    "int i = atomicExch_block(v, 1);": "i",
    "int i = *(volatile int *)v;": "i",
    "int i = cg::coalesced_threads().size();": "i < 32",
    "int i = 0; for (; i < n; i++) if (v[ME] == i) break;": "i",
    "int i = 0; auto f = [&] { i = ME; }; auto g = f; g();": "i",
    "int i = 0; with_rank([&](int r) { i = r; });": "i",
    "__shared__ Me all[64];": "all[ME].id",
}


def test_the_threads_index_is_followed_wherever_it_goes():
    kernels = [
        f"__global__ void k{number}(int n, int *v) {{ {start} if ({test}) return; WAIT(); }}"
        for number, (start, test) in enumerate(HIDDEN_INDICES.items())
    ]
    source = "\n".join(['#include "helpers.cuh"', *kernels])
    ported = port({"main.cu": source, "helpers.cuh": HELPERS}, to="sycl")
    assert ported.findings == ()
    bodies = zip(HIDDEN_INDICES, ported["main.cpp"].split("void k")[1:], strict=True)
    assert [start for start, body in bodies if "live = false" not in body] == []


@pytest.mark.parametrize(("target", "id"), [("hip", "spin-wait"), ("sycl", "sycl-early-return")])
def test_a_barrier_object_at_which_only_some_wait_is_a_blocker(target, id):
    source = """
        #include <cuda/barrier>
        using Barrier = cuda::barrier<cuda::thread_scope_block>;
        __device__ void meet(Barrier &all) { all.arrive_and_wait(); }
        __global__ void together() { __shared__ Barrier all; all.arrive_and_wait(); }
        __global__ void apart() { __shared__ Barrier all; if (threadIdx.x < 32) meet(all); }
    """
    blockers = port(source, to=target).plan.blockers
    assert {each.id for each in blockers} == {id}
    assert 4 not in {each.line for each in blockers}


@pytest.mark.parametrize(
    "body",
    [
        'if (ME) asm("exit;"); __syncthreads();',
        "int i = 0; again: __syncthreads(); if (i > n) return; i += ME; goto again;",
        "if (ME > n) goto done; __syncthreads(); done: *v = 0;",
        "switch (ME) { case 0: __syncthreads(); }",
        "WITHIN(ME, n); __syncthreads();",
        "STEPS(s, n) { __syncthreads(); if (s + ME > n) break; }",
        "if (ME) return; below(v, n);",
        "if (ME) return; v[v[0]] = total(n);",
        "if (ME) return; *v = n && total(n);",
        "if (ME) return; n /= total(n);",
        "if (ME) return; Tile tile;",
        "if (ME) return; Guard guard;",
        "Tile tile; if (ME) return; tile += 1;",
        "when(ME < n, [] { __syncthreads(); });",
        "auto wait = [] { __syncthreads(); }; when(ME < n, wait);",
        "if (ME) return; auto wait = [] { __syncthreads(); }; wait();",
        "if (ME) return; auto call = &total; *v = total(n);",
        "if (ME) return;\n#if WIDE\nif (n) {\n#else\nif (!n) {\n#endif\n__syncthreads(); }",
        "if (ME) return; int &at = v[v[0]]; __syncthreads();",
    ],
)
def test_one_that_cannot_be_rewritten_is_a_blocker(body):
    assert findings(body) == [("sycl-early-return", "main.cu")]


@pytest.mark.parametrize(("size", "is_blocked"), [(32, False), (64, True)])
def test_a_wide_tile_that_goes_its_own_way_is_a_blocker(size, is_blocked):
    tile = f"auto tile = cg::tiled_partition<{size}>(cg::this_thread_block());"
    assert not port_kernel(f"{tile} tile.sync();").plan.blockers
    parted = port_kernel(f"{tile} if (tile.meta_group_rank()) *v = tile.shfl(n, 0);")
    assert bool(parted.plan.blockers) == is_blocked


def test_a_barrier_in_a_macros_uneven_loop_is_a_blocker():
    assert findings("EACH(i, n) { __syncthreads(); }") == [("sycl-divergent-barrier", "main.cu")]


@pytest.mark.parametrize("body", ["below(v, ME);", "through(rank(), v);", "stride(ME);"])
def test_a_helper_is_rewritten_if_its_arguments_part_the_threads(body):
    ported = port_kernel(body)
    assert not ported.findings
    assert "bool live" in ported["helpers.cuh"]
    assert "live" not in ported["main.cpp"]


def test_a_helper_that_all_call_together_keeps_its_parameters():
    ported = port_kernel("n = total(n); if (ME > n) return; __syncthreads();")
    assert "bool live" in ported["main.cpp"]
    assert "caller" not in ported["main.cpp"] + ported["helpers.cuh"]


def test_a_helper_that_is_also_instantiated_by_name_is_a_blocker():
    source = """
        template <class T> __device__ void wait(T) { __syncthreads(); }
        template __device__ void wait<int>(int);
        __global__ void k() { if (threadIdx.x) return; wait(1); }
    """
    blockers = port({"main.cu": source}, to="sycl").plan.blockers
    assert [(each.id, each.line) for each in blockers] == [("sycl-early-return", 1)]


@pytest.mark.parametrize(
    "body",
    [
        "cg::grid_group all = cg::this_grid(); all.sync();",
        "auto all = cg::this_grid(); cg::sync(all);",
        "cg::this_grid().sync();",
    ],
)
def test_a_barrier_for_the_grid_is_a_blocker(body):
    assert findings(body) == [("sycl-grid-barrier", "main.cu")]


@pytest.mark.parametrize(
    "body",
    [
        "*v = cg::this_grid().size(); cg::this_thread_block().sync();",
        "int b = blockIdx.x, i = ME; if (b > n) return; __syncthreads();",
        "int x = ME; if (blockIdx.x > n) return; __syncthreads();",
        "for (int i = ME; i < n; i++) v[i]++; for (int i = 0; i < n; i++) __syncthreads();",
        "EACH(i, n) v[i]++; __syncthreads();",
        "int i = ME; v[i]++; for (i = 0; i < n; i++) __syncthreads();",
        "int2 p; p.x = ME, p.y = n; if (p.y) return; __syncthreads();",
        "__syncthreads(); if (ME) return; *v = 1;",
        "if (ME) *v = 1; if (n) return; __syncthreads();",
        "if (__syncthreads_or(v[ME])) return; __syncthreads();",
        "__shared__ int s; s = ME; __syncthreads(); if (s) return; __syncthreads();",
        "auto f = [&] { if (ME) return; }; __syncthreads();",
        "while (n--) { STEPS(s, 4) if (s == ME) break; __syncthreads(); }",
        "while (n--) { __syncthreads(); if (ME) continue; *v = n; }",
        "while (n--) { switch (ME) { case 0: break; } __syncthreads(); }",
        "if (ME) goto meet; *v = 0; meet: __syncthreads();",
        "WITHIN(blockIdx.x, n); __syncthreads();",
        "Tile tile; Guard guard; tile += ME; when(blockIdx.x < n, [] { __syncthreads(); });",
        "below(v + ME, blockIdx.x); through(n, v + ME);",
        "View view{v, n}; view.put(ME); if (view.size < n) return; __syncthreads();",
        "relay(v); if (place(n) || settled(ME) || __ldg(v)) return; __syncthreads();",
        "int i = 0; again: __syncthreads(); if (i++ < n) goto again;",
    ],
)
def test_a_barrier_that_all_reach_is_not_flagged(body):
    assert findings(body) == []


PIECES = "if else for while do switch break; continue; goto return int i = . , ; : < ME EACH below"
SOUP = st.recursive(
    st.lists(st.sampled_from(PIECES.split()), max_size=6).map(" ".join),
    lambda inner: st.tuples(inner, st.sampled_from(["(%s)", "{%s}"]), inner, inner).map(
        lambda parts: f"{parts[0]} {parts[1] % parts[2]} {parts[3]}"
    ),
    max_leaves=8,
)


@settings(max_examples=15)
@given(SOUP)
def test_any_code_after_it_leaves_a_skipped_barrier_rewritten_or_flagged(rest):
    found = findings(f"if (ME) return; __syncthreads(); {rest}")
    assert {("rewritten", "main.cu"), ("sycl-early-return", "main.cu")} & set(found)


@pytest.mark.parametrize("captures", ["=", "n", "m = n + 1, n", "&"])
def test_what_follows_a_lambda_is_still_part_of_its_function(captures):
    body = f"if (ME) return; *v = [{captures}] {{ return n; }}(); __syncthreads();"
    assert findings(body) == [("rewritten", "main.cu")]
