"""What the rules for SYCL's device API write, and what they refuse."""

import pytest
from helpers import make_tree, port, run
from test_rule_targets import ported_name

from porter.host.resources import SUPPORT_FOLDER, TEMPLATES
from porter.rules.loader import load_rules


def in_kernel(statement, before=""):
    source = f"{before}\n__global__ void k(float x, double d, int n, unsigned u) {{ {statement} }}"
    return port(source, to="sycl")


@pytest.mark.parametrize(
    ("call", "ported"),
    [
        ("sqrtf(x * 2)", "sycl::sqrt(x * 2)"),
        ("pow(d, 0.5)", "sycl::pow(d, 0.5)"),
        ("__expf(-x)", "sycl::exp(-x)"),
        ("max(x, 0.f)", "sycl::fmax(x, 0.f)"),
        ("min(n, 4)", "sycl::min(n, 4)"),
        # SYCL's would refuse these arguments, or compute in another precision.
        ("sqrtf(d)", " sqrtf(d)"),
        ("sqrt(n)", " sqrt(n)"),
        ("pow(x, 2)", " pow(x, 2)"),
        ("min(n, u)", " min(n, u)"),
        ("abs(n)", " abs(n)"),
        ("__expf(d)", " expf(d)"),
        ("fabs(unknown(x))", " fabs(unknown(x))"),
    ],
)
def test_sycls_math_is_called_only_where_the_types_fit(call, ported):
    assert ported in in_kernel(f"x = {call};")["main.cpp"]


@pytest.mark.parametrize(
    "own", ["\n#define min(a, b) (a)\n", "auto min = [](int a, int) { return a; };"]
)
def test_a_programs_own_function_is_not_replaced(own):
    assert "sycl::min" not in in_kernel(f"{own} n = min(n, 4);")["main.cpp"]


def test_host_code_keeps_cs_math():
    ported = port("__host__ __device__ float f(float x) { return sqrtf(x); }", to="sycl")
    assert "return sqrtf(x)" in ported["main.cpp"]


@pytest.mark.parametrize(
    ("statement", "header"),
    [
        ("n = __isShared(&x);", ""),
        ("x = j0f(x);", ""),
        ('asm("mov.u32 %0, %%smid;" : "=r"(u));', ""),
        ('asm("{.reg .pred p; isspacep.shared p, %0;}" :: "l"(&x));', ""),
        ("cub::BlockHistogram<int, 32, 1, 8> h;", "cub/cub.cuh"),
        ("cub::DeviceSpmv::CsrMV(n);", "cub/cub.cuh"),
        ("using namespace cub; BlockShuffle<int, 32> s;", "cub/cub.cuh"),
        ("thrust::taus88 engine;", "thrust/random.h"),
        ("thrust::fill(thrust::device, &x, &x + 1, 0);", "thrust/fill.h"),
        ("exchange.ScatterToStripedFlagged(a, b, c, d);", "cub/cub.cuh"),
        ("cuda::latch<> a(1);", "cuda/atomic"),
    ],
)
def test_what_is_not_ported_is_a_blocker_with_advice(statement, header):
    blockers = in_kernel(statement, header and f"#include <{header}>").plan.blockers
    assert [(blocker.line, bool(blocker.advice)) for blocker in blockers] == [
        (1 + bool(header), True)
    ]


def test_a_variable_may_have_a_bessel_functions_name():
    assert in_kernel("float y0(x), y1 = y0 * 2;").ids == []


@pytest.mark.parametrize(("size", "ids"), [("32", []), ("WIDE", ["sycl-wide-tile"])])
def test_tiles_ask_for_sub_groups_and_wide_ones_are_flagged(size, ids):
    before = (
        "#include <cooperative_groups.h>\n#define WIDE 128\nusing namespace cooperative_groups;"
    )
    source = f"{before}\n__global__ void k() {{ tiled_partition<{size}>(this_thread_block()); }}"
    ported = port(source + "\nvoid f() { k<<<1, 128>>>(); }", to="sycl")
    assert ported.ids == ids
    assert "reqd_sub_group_size(32)" in ported["main.cpp"]


@pytest.mark.needs("icpx")
def test_the_headers_compile_cleanly_and_hold_the_names_that_rules_write(tmp_path):
    rules = load_rules("sycl")
    wanted = {
        (header, ported_name(rules, name, rule.to))
        for name, rule in rules.names.items()
        for header in rule.effects.include
        if rule.to and header.startswith(SUPPORT_FOLDER) and not rule.to.startswith("porter::")
    }
    # A class's members cannot be named in a using-declaration, nor a scoped enumeration's.
    names = {name for _, name in wanted if name.count("::") < 2}
    names -= {"porter_dpl::cuda", "porter_dpl::random", *rules.language.dropped_specifiers}
    lines = [f'#include "{header}"' for header in sorted({header for header, _ in wanted})]
    for name in sorted(names):
        guard = f"#ifndef {name}" if name.isidentifier() else "#if 1"
        lines += [guard, f"namespace probe{len(lines)} {{ using ::{name}; }}", "#endif"]
    support = TEMPLATES / "support"
    files = {
        f"{SUPPORT_FOLDER}/{f.name}": f.read_bytes()
        for own in ("common", "sycl")
        for f in (support / own).iterdir()
    }
    make_tree(tmp_path, {**files, "probe.cpp": "\n".join(lines)})
    assert len(names) > 700
    flags = "-fsycl -fsycl-device-only -fsyntax-only -Wall -Wextra -Werror"
    run("icpx", *flags.split(), "probe.cpp", cwd=tmp_path)


@pytest.mark.parametrize(
    ("step", "is_asked"),
    [
        ("butterfly(tile[at], tile[at + gap]);", True),
        ("butterfly(alias[at], alias[at + gap]);", True),
        ("alias[at] += alias[at ^ gap];", True),
        ("butterfly(alias[at], alias[at + gap]); __syncthreads();", False),
        ("tile[at] += out[gap];", False),
        ("out[at] += tile[at] * tile[at + gap];", False),
    ],
)
def test_a_loop_that_may_pass_values_with_no_barrier_asks_for_sub_groups(step, is_asked):
    source = f"""
        __device__ void butterfly(int &a, int &b) {{ int sum = a + b; b = a - b, a = sum; }}
        __global__ void k(int *out) {{
          __shared__ int tile[64];
          int *alias = reinterpret_cast<int *>(tile);
          for (int gap = 32; gap; gap /= 2) {{
            int at = threadIdx.x / gap * gap + threadIdx.x;
            {step}
          }}
        }}
        void f(int *out) {{ k<<<1, 32>>>(out); }}
        """
    assert ("reqd_sub_group_size(32)" in port(source, to="sycl")["main.cpp"]) == is_asked


def test_such_a_loop_asks_in_a_function_for_both_sides_too():
    source = """
        __host__ __device__ void pass_on(int at) {
        #ifdef __CUDA_ARCH__
          __shared__ int tile[64];
          for (int turn = 1; turn < 4; turn++) tile[at] += tile[(at + turn) % 32];
        #endif
        }
        __global__ void k() { pass_on(threadIdx.x); }
        void f() { k<<<1, 32>>>(); }
        """
    assert "reqd_sub_group_size(32)" in port(source, to="sycl")["main.cpp"]
