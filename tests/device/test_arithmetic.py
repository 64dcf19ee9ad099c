"""Floating-point intrinsics and maths functions against exact arithmetic."""

import math
import random
from fractions import Fraction
from functools import partial
from statistics import NormalDist

import pytest
from device_harness import Case, call, check
from device_reference import (
    F32,
    F64,
    FLOAT2,
    I32,
    I64,
    INTEGERS,
    MODES,
    U32,
    U64,
    exact_fma,
    samples,
    to_integer,
)

pytestmark = pytest.mark.needs("hipcc", "wavesim-cc")


def multiply(a, b):
    return Fraction(a) * Fraction(b) if all(math.isfinite(x) and x for x in (a, b)) else a * b


def divide(a, b):
    if b == 0:
        return a * math.copysign(math.inf, b)
    return Fraction(a) / Fraction(b) if math.isfinite(a) and math.isfinite(b) and a else a / b


def square_root(a):
    """Far more digits than a double has, with a last one set if any are left over."""
    if not 0 < a < math.inf:
        return math.nan if a < 0 else a
    scaled = int(Fraction(a) * 4**700)
    root = math.isqrt(scaled)
    return Fraction(2 * root + (root * root != scaled), 2**701)


def reciprocal_root(a):
    root = square_root(a)
    return 1 / root if isinstance(root, Fraction) else divide(1.0, root)


def cancelling(kind):
    """Rows in which c is within a step of -a * b, so that the product's low digits decide."""
    rng = random.Random(1)
    rows = [(a, b, kind.bits(-kind.value(a) * kind.value(b))) for a, b in samples([kind] * 2)]
    return [(a, b, c ^ rng.getrandbits(1)) for a, b, c in rows[-500:]]


def rounded_arithmetic(mode):
    for kind, letter, fma in (F32, "f", "fmaf"), (F64, "d", "fma"):
        for name, arity, reference in [
            ("add", 2, lambda a, b: exact_fma(a, 1.0, b, mode)),
            ("sub", 2, lambda a, b: exact_fma(b, -1.0, a, mode)),
            ("mul", 2, multiply),
            ("div", 2, divide),
            ("rcp", 1, partial(divide, 1.0)),
            ("sqrt", 1, square_root),
        ]:
            yield call(f"__{letter}{name}_{mode}", kind, [kind] * arity, reference, mode=mode)
        rows = samples([kind] * 3) + cancelling(kind)
        fused = partial(exact_fma, mode=mode)
        yield call(f"__{fma}_{mode}", kind, [kind] * 3, fused, mode=mode, rows=rows)
    for part, k in ("x", 0), ("y", 1):
        for expression, arity, reference in [
            (f"__fadd2_{mode}(a, b)", 2, lambda a, b, k=k: exact_fma(a[k], 1.0, b[k], mode)),
            (f"__fmul2_{mode}(a, b)", 2, lambda a, b, k=k: multiply(a[k], b[k])),
            (f"__ffma2_{mode}(a, b, c)", 3, lambda a, b, c, k=k: fused(a[k], b[k], c[k])),
        ]:
            types = [FLOAT2] * arity
            yield Case(
                f"{expression}.{part}", F32, types, reference, mode, rows=samples(types)[-99:]
            )


def conversions(mode):
    yield call(f"__double2float_{mode}", F32, [F64], lambda x: x, mode=mode)
    for real in F32, F64:
        for word, whole in INTEGERS.items():
            reference = partial(to_integer, mode=mode, source=real, target=whole)
            yield call(f"__{real.name}2{word}_{mode}", whole, [real], reference)
            if mode == "rn" or whole.width > real.mantissa:
                yield call(f"__{word}2{real.name}_{mode}", real, [whole], int, mode=mode)


def unfused(a, b, c):
    return exact_fma(F32.value(F32.bits(multiply(a, b))), 1.0, c)


def extremes(host):
    numbers = [row for row in samples([F64, F32]) if F64.value(row[0]) and F32.value(row[1])]
    for pick in min, max:
        name = pick.__name__

        def real(*values, pick=pick):
            return pick((x for x in values if x == x), default=math.nan)

        yield call(name, F64, [F64, F32], real, host=host, rows=numbers)
        yield Case(f"{name}(b, a)", F64, [F64, F32], real, host=host, rows=numbers)
        yield Case(f"{name}(a, 0.5f)", F32, [F32], partial(real, 0.5), host=host)
        yield Case(f"{name}(a, 0.5)", F64, [F64], partial(real, 0.5), host=host)
        for kind, prefix in (I32, ""), (U32, "u"), (I64, "ll"), (U64, "ull"):
            yield call(name, kind, [kind] * 2, pick, host=host)
            yield call(prefix + name, kind, [kind] * 2, pick, host=host)
        yield Case(f"{name}(size_t(a), size_t(b))", U64, [U64] * 2, pick, host=host)
        for signed, unsigned in (I32, U32), (I64, U64):

            def mixed(a, b, pick=pick, unsigned=unsigned):
                return pick(unsigned.bits(a), unsigned.bits(b))

            yield call(name, unsigned, [signed, unsigned], mixed, host=host)
            yield call(name, unsigned, [unsigned, signed], mixed, host=host)


def extra_maths(host):
    rng, normal = random.Random(2), NormalDist()
    for name, reference, low, high in [
        ("rsqrt", reciprocal_root, 1e-3, 1e3),
        ("rcbrt", lambda x: 1 / math.cbrt(x), -9, 9),
        ("sinpi", lambda x: math.sin(math.pi * (x - 40)), 40.1, 40.9),
        ("cospi", lambda x: -math.cos(math.pi * (x + 7)), -7.4, -6.6),
        ("erfinv", lambda x: normal.inv_cdf((x + 1) / 2) / math.sqrt(2), 0.2, 0.9),
        ("erfcinv", lambda x: -normal.inv_cdf(x / 2) / math.sqrt(2), 1e-9, 1.99),
        ("erfcx", lambda x: math.exp(x * x) * math.erfc(x), -3, 26),
        ("normcdf", normal.cdf, -1, 4),
        ("normcdfinv", normal.inv_cdf, 0, 1),
    ]:
        values = [F32.value(F32.bits(rng.uniform(low, high))) for _ in range(200)]
        for kind, suffix in (F64, ""), (F32, ""), (F32, "f"):
            rows = [(kind.bits(x),) for x in values]
            yield call(name + suffix, kind, [kind], reference, host=host, ulps=16, rows=rows)
    for name, answers in {
        "sinpi": {2.0**60: 0.0, 2.5: 1, math.inf: math.nan},
        "cospi": {1.5: 0.0, 3.0: -1},
        "erfinv": {-0.0: -0.0, 1.0: math.inf, -1.0: -math.inf, 1.5: math.nan},
        "erfcinv": {0.0: math.inf, 2.0: -math.inf, -1.0: math.nan},
        "normcdfinv": {0.0: -math.inf, 1.0: math.inf, 2.0: math.nan},
        "erfcx": {math.inf: 0.0, -30.0: math.inf},
        "rsqrt": {0.0: math.inf, -1.0: math.nan},
    }.items():
        yield call(name, F64, [F64], answers.get, host=host, rows=[(F64.bits(x),) for x in answers])
    angles = [(F32.bits(rng.uniform(0.1, 0.4)), 0, 0) for _ in range(50)]
    for name, turn in ("sincos", 1), ("sincospi", math.pi):

        def tangent(a, b, c, turn=turn):
            return math.tan(turn * a)

        expression = f"({name}(a, &b, &c), b / c)"
        yield Case(expression, F32, [F32] * 3, tangent, host=host, ulps=8, rows=angles)


def all_cases():
    cases = [
        call("__frsqrt_rn", F32, [F32], reciprocal_root),
        call("__saturatef", F32, [F32], lambda x: min(x, 1) if x > 0 else 0),
        Case("__fadd_rn(__fmul_rn(a, b), c)", F32, [F32] * 3, unfused, rows=cancelling(F32)),
        Case("__fmul_rn(a, b) + c", F32, [F32] * 3, unfused, rows=cancelling(F32)),
    ]
    for mode in MODES:
        cases += [*rounded_arithmetic(mode), *conversions(mode)]
    for host in True, False:
        cases += [*extremes(host), *extra_maths(host)]
    return cases


def test_floating_point_functions_give_cudas_results(tmp_path):
    check(all_cases(), [], tmp_path)
