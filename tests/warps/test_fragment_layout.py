"""Fragments take the matrix cores' layout only in a unit whose results cannot depend on it."""

import pytest
from helpers import port

HEAD = """#include <mma.h>
#include <cooperative_groups.h>
using namespace nvcuda;
typedef wmma::fragment<wmma::accumulator, 16, 16, 16, float> Sums;
"""
KERNEL = """
__global__ void k(const half* in, float* out, float alpha, int n) {
  const int lane = threadIdx.x %% 32, warp = threadIdx.x / 32;
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> b;
  Sums c, more[2];
  wmma::fill_fragment(c, 0);
  if (warp >= n) return;
  wmma::load_matrix_sync(a, in + warp * 256, 16);
  wmma::load_matrix_sync(b, in, 16);
  wmma::mma_sync(c, a, b, c);
  %s
  wmma::store_matrix_sync(out, c, 16, wmma::mem_row_major);
}
"""
EACH = "for (int i = 0; i < c.num_elements; i++)"
STORE = "wmma::store_matrix_sync(out, c, 16, wmma::mem_row_major);"

# Each is a statement of the kernel, after any declarations and a bar.
FREE = {
    "nothing": "",
    "scaled": f"{EACH} c.x[i] = alpha * c.x[i] + more[1].x[i];",
    "counted": "for (int i = 0; i < 8; ++i) { float v = c.x[i]; if (v < 0) c.x[i] = expf(v); }",
    "operand": "for (int i = 0; i < a.num_elements; i++) a.x[i] = __hmul(a.x[i], half(2));",
    "by_warp": f"if (warp < 2) {{ {EACH} c.x[i] *= alpha; {STORE} }}",
    "copied": "int turn = 0; for (int j = 0; j < n; j++) more[turn ^= 1] = c;",
    "function": "__device__ float relu(float v) { return v > 0 ? v : 0; }"
    f" | {EACH} c.x[i] = relu(c.x[i]);",
    "template": "template <class F> __device__ void scale(F& f, float by) {"
    " for (int i = 0; i < F::num_elements; i++) f.x[i] *= by; } | scale(c, alpha);",
}
BOUND = {
    "one_element": "c.x[2] = 0;",
    "stored": f"{EACH} out[lane] = c.x[i];",
    "by_index": f"{EACH} c.x[i] += out[i];",
    "summed": f"float most = 0; {EACH} most = fmaxf(most, c.x[i]); out[lane] = most;",
    "neighbour": f"{EACH} c.x[i] = c.x[i ^ 1];",
    "some": "for (int i = 0; i < 4; i++) c.x[i] = 0;",
    "later": "for (int i = 4; i < 8; i++) c.x[i] = 0;",
    "left_early": f"{EACH} {{ if (c.x[i] < 0) break; c.x[i] = 0; }}",
    "by_lane": f"{EACH} c.x[i] *= out[lane / 4];",
    "by_rank": f"int r = cooperative_groups::this_thread_block().thread_rank();{EACH} c.x[i] *= r;",
    "one_lane": f"if (lane == 0) {EACH} c.x[i] = 0;",
    "skipped": f"for (int j = 0; j < n; j++) {{ if (lane > 3) continue; {EACH} c.x[i] = 0; }}",
    "filled": "wmma::fill_fragment(c, lane / 4);",
    "chosen": "c = more[lane % 2];",
    "shuffled": f"{EACH} c.x[i] += __shfl_xor_sync(~0u, c.x[i], 1);",
    "to_operand": f"{EACH} a.x[i] = c.x[i];",
    "other_count": "for (int i = 0; i < a.num_elements; i++) b.x[i] = 0;",
    "counted_operand": "for (int i = 0; i < 16; i++) a.x[i] = 0;",
    "array": "float* all = c.x; out[lane] = all[1];",
    "address": f"{EACH} (&c.x[i])[1] = 0;",
    "cast": "out[lane] = reinterpret_cast<float*>(&c)[3];",
    "reference": "out[lane] = reinterpret_cast<float4&>(c).y;",
    "bytes": "memcpy(out + lane * 8, &c, sizeof(float) * 8);",
    "from_memory": "c = ((Sums*)out)[0];",
    "union": "union { Sums f; float v[8]; } u{c}; out[lane] = u.v[0];",
    "field": "struct Box { Sums f; __device__ Box(const Sums& c) : f(c) {} };"
    " | Box box(c); *out = *(float*)&box;",
    "derived": "struct Mine : Sums {}; | Mine m; wmma::mma_sync(m, a, b, c); out[lane] = *m.x;",
    "assembly": 'asm("mov.f32 %0, 0f00000000;" : "=f"(c.x[0]));',
    "impure": "__device__ float f(float v) { return v + threadIdx.x; }"
    f" | {EACH} c.x[i] = f(c.x[i]);",
    "helper": "template <class F> __device__ float at(F& f) { return f.x[0]; } | *out = at(c);",
    "lambda": "auto first = [](auto& f) { return *f.x; }; *out = first(c);",
    "other_unit": "__device__ void elsewhere(Sums&); | elsewhere(c);",
    "for_other_units": "__device__ void zero(Sums& f) { wmma::fill_fragment(f, 0); } | zero(c);",
    "inactive": "\n#ifdef PEEK\n out[lane] = *(float*)&c;\n#endif\n",
    "inactive_macro": "\n#ifdef PEEK\n#define OF(f) f.x[0]\n#endif\n | *out = 1;",
    "missing_header": '#include "absent.h"\n | ',
}


def unit(case):
    before, _, statement = case.rpartition(" | ")
    return HEAD + before + KERNEL % statement


@pytest.fixture(scope="module")
def ported():
    files = {f"{name}.cu": unit(case) for name, case in (FREE | BOUND).items()}
    files["shared.cuh"] = unit("")
    files["with_header.cu"] = '#include "shared.cuh"\n'
    files["included.cu"] = unit("")
    files["includer.cu"] = '#include "included.cu"\n__device__ float f(Sums c) { return c.x[0]; }\n'
    return port(files)


def is_free(ported, path):
    return "#define PORTER_WMMA_ANY_LAYOUT" in ported[path]


@pytest.mark.parametrize("name", [*FREE, *BOUND])
def test_the_layout_is_free_or_a_note_says_why_not(ported, name):
    ids = [finding.id for finding in ported.findings if finding.file == f"{name}.cu"]
    assert "clang-error" not in ids
    assert is_free(ported, f"{name}.cu") == (name in FREE)
    assert ids.count("fragment-layout") == (name in BOUND)


def test_each_unit_decides_for_itself(ported):
    assert ported["with_header.cu"].index("ANY_LAYOUT") < ported["with_header.cu"].index(
        "shared.cuh"
    )
    assert not any(is_free(ported, path) for path in ("shared.cuh", "included.cu", "includer.cu"))
