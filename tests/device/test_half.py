"""Half, bfloat16 and fp8 against CUDA's host code, or exact arithmetic where it has none."""

import itertools
import math
import random
from functools import partial

import pytest
from device_harness import Case, call, check
from device_reference import (
    BF16,
    BF162,
    BOOL,
    F32,
    F64,
    FLOAT2,
    HALF,
    HALF2,
    I8,
    I16,
    I32,
    I64,
    INTEGERS,
    MODES,
    U8,
    U16,
    U32,
    U64,
    exact_fma,
    samples,
    to_integer,
)
from helpers import port, run

pytestmark = pytest.mark.needs("hipcc", "wavesim-cc", "g++")
HEADERS = ["cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h"]


def arithmetic(one, two):
    zeros = [(0, 0x8000), (0x8000, 0)]
    yield call("__hmin_nan", one, [one] * 2, lambda a, b: -0.0, rows=zeros)
    yield call("__hmax_nan", one, [one] * 2, lambda a, b: 0.0, rows=zeros)
    for name, suffix in [
        *itertools.product(["add", "sub", "mul"], ["", "_rn", "_sat"]),
        *itertools.product(["min", "max"], ["", "_nan"]),
    ]:
        for kind, n in (one, ""), (two, "2"):
            rows = samples([kind] * 2)
            if one is BF16 and suffix == "_nan":
                # CUDA 13.0's host code does not order the two zeros, as its manual does.
                rows = [
                    (a, b)
                    for a, b in rows
                    if (a | b) & 0x7FFF and (kind is one or (a | b) >> 16 & 0x7FFF)
                ]
            yield call(f"__h{name}{n}{suffix}", kind, [kind] * 2, rows=rows)
    for kind, n, divide in (one, "", "__hdiv"), (two, "2", "__h2div"):
        yield call(divide, kind, [kind] * 2)
        yield call(f"__habs{n}", kind, [kind])
        yield call(f"__hneg{n}", kind, [kind])
        yield from (Case(f"a {sign} b", kind, [kind] * 2) for sign in "+-*/")


def comparisons(one, two):
    for order, unordered in itertools.product(["eq", "ne", "lt", "le", "gt", "ge"], ["", "u"]):
        name = order + unordered
        yield call(f"__h{name}", BOOL, [one] * 2)
        yield call(f"__h{name}2", two, [two] * 2)
        yield call(f"__h{name}2_mask", U32, [two] * 2)
        yield call(f"__hb{name}2", BOOL, [two] * 2)
    for kind, sign in itertools.product([one, two], ["==", "!=", "<", "<=", ">", ">="]):
        yield Case(f"a {sign} b", BOOL, [kind] * 2)
    yield call("__hisnan", BOOL, [one])
    yield call("__hisinf", I32, [one])
    yield call("__hisnan2", two, [two])


def conversions(one, two, word):
    yield call(f"__double2{word}", one, [F64])
    yield call(f"__{word}2float", F32, [one])
    yield call(f"__float2{word}2_rn", two, [F32])
    yield call(f"__floats2{word}2_rn", two, [F32] * 2)
    yield call(f"__float22{word}2_rn", two, [FLOAT2])
    yield call(f"__{word}22float2", FLOAT2, [two])
    yield call(f"make_{word}2", two, [one] * 2)
    yield call(f"__{word}2char_rz", I8, [one])
    yield call(f"__{word}2uchar_rz", U8, [one])
    for mode in MODES:
        yield call(f"__float2{word}_{mode}", one, [F32])
        for name, whole in {**INTEGERS, "short": I16, "ushort": U16}.items():
            reference = partial(to_integer, mode=mode, source=one, target=whole)
            yield call(f"__{word}2{name}_{mode}", whole, [one], None if mode == "rz" else reference)
            exact = int if one is BF16 and mode != "rn" else None
            yield call(f"__{name}2{word}_{mode}", one, [whole], exact, mode=mode)
    for side in "low", "high":
        yield call(f"__{side}2float", F32, [two])
        yield call(f"__{side}2{word}", one, [two])
        yield call(f"__{side}2{word}2", two, [two])
        yield call(f"__{side}s2{word}2", two, [two] * 2)
    yield call("__lowhigh2highlow", two, [two])
    raw = "__half" if one is HALF else "__nv_bfloat16"
    yield Case(f"{raw}({raw}_raw{{a}})", one, [U16])
    yield Case(f"{raw}_raw(a).x", U16, [one])
    yield Case(f"{raw}2({raw}2_raw{{a, b}})", two, [U16] * 2)
    yield Case(f"{raw}2_raw(a).y", U16, [two])


def device_only(one, two):
    def fma(a, b, c):
        return one.value(one.bits(exact_fma(a, b, c)))

    def complex_fma(a, b, c):
        return fma(-a[1], b[1], fma(a[0], b[0], c[0])), fma(a[1], b[0], fma(a[0], b[1], c[1]))

    # Products of these often fall half way between two results, where a tiny c decides.
    rng = random.Random(4)
    ties = [
        (one.bits(1.5), one.bits(1) + rng.getrandbits(7), rng.choice([1, 0x8001]))
        for _ in range(99)
    ]
    for suffix, finish in {
        "": lambda x: x,
        "_sat": lambda x: min(x, 1) if x > 0 else 0,
        "_relu": lambda x: 0 if x <= 0 else x,
    }.items():

        def reference(a, b, c, finish=finish):
            return finish(fma(a, b, c))

        def paired(*pairs, reference=reference):
            return [*map(reference, *pairs)]

        yield call(f"__hfma{suffix}", one, [one] * 3, reference, rows=samples([one] * 3) + ties)
        yield call(f"__hfma2{suffix}", two, [two] * 3, paired)
    yield call("__hcmadd", two, [two] * 3, complex_fma)
    rows = [(one.bits(rng.uniform(0.01, 4)),) for _ in range(99)]
    functions = {"rint": round, "rcp": lambda x: 1 / x, "rsqrt": lambda x: x**-0.5}
    functions["exp10"] = lambda x: 10**x
    for name in "sqrt log log2 log10 exp exp2 sin cos tanh floor ceil trunc".split():
        functions[name] = getattr(math, name)
    for name, function in functions.items():
        yield call(f"h{name}", one, [one], function, ulps=1, rows=rows)
        yield Case(f"h2{name}({two.name}(-a, a)).y", one, [one], function, ulps=1, rows=rows)


def fp8(layout):
    every = [(bits,) for bits in range(256)]
    one, two, four = (f"__nv_fp8{count}_{layout}" for count in ("", "x2", "x4"))
    interpretation = f"__NV_{layout.upper()}"

    def holding(kind):
        return f"[=] {{ {kind} v; v.__x = a; return v; }}()"

    def inputs(kind):
        """From a double alone, CUDA makes a NaN with other bits than its usual one."""
        return [row for row in samples([kind]) if kind is not F64 or kind.canonical(*row) != "NaN"]

    for saturation in "__NV_NOSAT", "__NV_SATFINITE":
        for name, kind, width in [
            ("double_to_fp8(a", F64, U8),
            ("float_to_fp8(a", F32, U8),
            ("halfraw_to_fp8(a", HALF, U8),
            ("bfloat16raw_to_fp8(a", BF16, U8),
            ("double2_to_fp8x2(double2{a, 2 * a}", F64, U16),
            ("float2_to_fp8x2(a", FLOAT2, U16),
            ("halfraw2_to_fp8x2(a", HALF2, U16),
            ("bfloat16raw2_to_fp8x2(a", BF162, U16),
        ]:
            yield Case(
                f"__nv_cvt_{name}, {saturation}, {interpretation})",
                width,
                [kind],
                rows=inputs(kind),
            )
    yield Case(f"__nv_cvt_fp8_to_halfraw(a, {interpretation})", HALF, [U8], rows=every)
    yield Case(f"__nv_cvt_fp8x2_to_halfraw2(a, {interpretation})", HALF2, [U16])
    for kind in F64, F32, HALF, BF16, I16, U16, I32, U32, I64, U64:
        yield Case(f"{one}(a).__x", U8, [kind], rows=inputs(kind))
    for kind in F64, F32, HALF, BF16, BOOL, I8, U8, I16, U16, I32, U32, I64, U64:
        yield Case(f"({kind.name}){holding(one)}", kind, [U8], rows=every)
    yield from (Case(f"{two}(a).__x", U16, [kind]) for kind in (FLOAT2, HALF2, BF162))
    yield from (Case(f"({kind.name}){holding(two)}", kind, [U16]) for kind in (FLOAT2, HALF2))
    yield from (Case(f"{four}(a, b).__x", U32, [kind] * 2) for kind in (HALF2, BF162))
    yield Case(f"{four}(float4{{a.x, a.y, b.x, b.y}}).__x", U32, [FLOAT2] * 2)
    yield from (Case(f"((float4){holding(four)}).{part}", F32, [U32]) for part in "xyzw")


def all_cases():
    cases = [*fp8("e4m3"), *fp8("e5m2")]
    for one, two, word in (HALF, HALF2, "half"), (BF16, BF162, "bfloat16"):
        cases += [*arithmetic(one, two), *comparisons(one, two)]
        cases += [*conversions(one, two, word), *device_only(one, two)]
    return cases


def test_small_floats_give_cudas_results(tmp_path):
    check(all_cases(), HEADERS, tmp_path)


def test_fp8_instructions_give_cudas_results(tmp_path):
    def build(source, folder):
        port(source).write(folder)
        run("wavesim-cc", "-O1", "--offload-arch=gfx950", "main.cu", "-o", "port", cwd=folder)

    cases = [
        case for layout in ("e4m3", "e5m2") for case in fp8(layout) if "double" not in case.code(0)
    ]
    check(cases, HEADERS, tmp_path, build)


@pytest.mark.parametrize(("arch", "is_used"), [("gfx1201", True), ("gfx942", False)])
def test_fp8_instructions_are_used_where_the_format_is_cudas(tmp_path, arch, is_used):
    source = """
        #include <cuda_fp8.h>
        __global__ void k(__nv_fp8_e4m3 *p, __nv_fp8x2_e5m2 *q) {
          *p = __nv_fp8_e4m3(float(*p) * 3);
          *q = __nv_fp8x2_e5m2(make_float2(float(p[1]), float(p[2])));
        }
    """
    flags = ["--cuda-device-only", "-S", "-o-", f"--offload-arch={arch}"]
    code = run("hipcc", *flags, "main.cu", cwd=port(source).write(tmp_path))
    assert {name in code for name in ("v_cvt_pk_fp8_f32", "v_cvt_pk_bf8_f32", "v_cvt_f32_fp8")} == {
        is_used
    }
