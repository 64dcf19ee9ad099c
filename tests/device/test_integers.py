"""Integer, SIMD video and dot-product intrinsics against their definitions in CUDA's manual."""

import itertools
import operator
import random
from fractions import Fraction

import pytest
from device_harness import Case, call, check
from device_reference import I8, I16, I32, I64, U8, U16, U32, U64, Integer, samples

pytestmark = pytest.mark.needs("hipcc", "wavesim-cc")


def lanes(word, kind):
    return [kind.value(kind.bits(word >> shift)) for shift in range(0, 32, kind.width)]


def per_lane(kind, function):
    def reference(*words):
        results = map(function, *(lanes(word, kind) for word in words))
        return sum(kind.bits(result) << k * kind.width for k, result in enumerate(results))

    return reference


def average(a, b):
    """Halves round away from zero."""
    return int(Fraction(a + b, 2) + Fraction(1 if a + b >= 0 else -1, 2))


def video(count, signed, unsigned):
    def each(name, kind, function, arity=2):
        return call(f"__v{name}{count}", U32, [U32] * arity, per_lane(kind, function))

    def compare(name, kind):
        test = getattr(operator, name[:2])
        yield each(f"set{name}", kind, test)
        yield each(f"cmp{name}", kind, lambda a, b: -test(a, b))

    def by_sign(letter, kind):
        def distance(a, b):
            return sum(abs(x - y) for x, y in zip(lanes(a, kind), lanes(b, kind), strict=True))

        yield each(f"add{letter}s", kind, lambda a, b: kind.clamp(a + b))
        yield each(f"sub{letter}s", kind, lambda a, b: kind.clamp(a - b))
        yield each(f"avg{letter}", kind, average)
        yield each(f"min{letter}", kind, min)
        yield each(f"max{letter}", kind, max)
        yield each(f"absdiff{letter}", kind, lambda a, b: abs(a - b))
        yield call(f"__vsad{letter}{count}", U32, [U32] * 2, distance)
        for order in "lt", "le", "gt", "ge":
            yield from compare(order + letter, kind)

    yield from by_sign("s", signed)
    yield from by_sign("u", unsigned)
    yield from compare("eq", unsigned)
    yield from compare("ne", unsigned)
    yield each("add", unsigned, operator.add)
    yield each("sub", unsigned, operator.sub)
    yield each("haddu", unsigned, lambda a, b: (a + b) // 2)
    yield each("neg", signed, operator.neg, 1)
    yield each("abs", signed, abs, 1)
    yield each("negss", signed, lambda a: signed.clamp(-a), 1)
    yield each("absss", signed, lambda a: signed.clamp(abs(a)), 1)


def dynamic_programming(pick, suffix, kind):
    word = I32 if kind is I32 else U32

    def each(name, arity, function):
        name = f"__vi{name}_{suffix}"
        if name != f"__vi{pick.__name__}_{suffix}":
            yield call(name, word, [word] * arity, per_lane(kind, function))
        if kind.signed:
            relu = per_lane(kind, lambda *values: max(function(*values), 0))
            yield call(f"{name}_relu", word, [word] * arity, relu)

    yield from each(pick.__name__, 2, pick)
    yield from each(f"{pick.__name__}3", 3, pick)
    yield from each(f"add{pick.__name__}", 3, lambda a, b, c: pick(kind.value(a + b), c))
    flags = "&high, &low" if kind.width == 16 else "&low"
    for result, reference in [
        ("picked", pick),
        ("high << 16 | low", lambda a, b: pick(a, b) == a),
    ]:
        picked = f"auto picked = __vib{pick.__name__}_{suffix}(a, b, {flags})"
        expression = f"[=] {{ bool high = false, low; {picked}; return {result}; }}()"
        yield Case(expression, word, [word] * 2, per_lane(kind, reference))


def dot_products(word, half, byte, u):
    halves, bytes_ = (Integer(u + name, 32, word.signed) for name in ("short2", "char4"))
    for name, vector, kind, first in [
        ("__dp4a", bytes_, byte, 0),
        ("__dp2a_lo", halves, half, 0),
        ("__dp2a_hi", halves, half, 2),
    ]:

        def reference(a, b, c, kind=kind, first=first):
            return c + sum(map(operator.mul, lanes(a, kind), lanes(b, byte)[first:]))

        yield call(name, word, [word] * 3, reference)
        yield call(name, word, [vector, bytes_, word], reference)


def permute(a, b, selector):
    source = (b << 32 | a).to_bytes(8, "little")
    return sum(source[selector >> 4 * k & 7] << 8 * k for k in range(4))


def nth_set_bit(mask, base, offset):
    places = [base] if offset == 0 else range(base, 32) if offset > 0 else range(base, -1, -1)
    found = [place for place in places if mask >> place & 1][max(abs(offset) - 1, 0) :]
    return found[0] if found else -1


def scalar():
    i24, u24 = Integer("", 24, True), Integer("", 24, False)
    for suffix, signed, kind in ("", I32, U32), ("ll", I64, U64):
        size = kind.width
        yield Case(f"__popc{suffix}(a) - 40", I64, [kind], lambda a: a.bit_count() - 40)
        yield call(f"__clz{suffix}", I32, [kind], lambda a, size=size: size - a.bit_length())
        yield call(f"__ffs{suffix}", I32, [signed], lambda a: (a & -a).bit_length())
        yield call(f"__brev{suffix}", kind, [kind], lambda a, n=size: int(f"{a:0{n}b}"[::-1], 2))
    yield Case("__ffsll(size_t(a))", I32, [U64], lambda a: (a & -a).bit_length())
    for u, narrow, word, wide in ("", i24, I32, I64), ("u", u24, U32, U64):

        def low_product(a, b, narrow=narrow, word=word):
            return word.value(narrow.value(a) * narrow.value(b))

        yield call(f"__{u}mul24", I64, [word] * 2, low_product)
        yield call(f"__{u}mulhi", word, [word] * 2, lambda a, b: a * b >> 32)
        yield call(f"__{u}mul64hi", wide, [wide] * 2, lambda a, b: a * b >> 64)
        yield call(f"__{u}hadd", word, [word] * 2, lambda a, b: a + b >> 1)
        yield call(f"__{u}rhadd", word, [word] * 2, lambda a, b: a + b + 1 >> 1)
        yield call(f"__{u}sad", U32, [word, word, U32], lambda a, b, c: abs(a - b) + c)
    for name, reference in {
        "__byte_perm": permute,
        "__funnelshift_l": lambda a, b, c: (b << 32 | a) << c % 32 >> 32,
        "__funnelshift_lc": lambda a, b, c: (b << 32 | a) << min(c, 32) >> 32,
        "__funnelshift_r": lambda a, b, c: (b << 32 | a) >> c % 32,
        "__funnelshift_rc": lambda a, b, c: (b << 32 | a) >> min(c, 32),
    }.items():
        yield call(name, U32, [U32] * 3, reference)
    rng = random.Random(3)
    rows = [(*a, rng.randrange(32), I32.bits(rng.randint(-9, 9))) for a in samples([U32])]
    yield call("__fns", U32, [U32, U32, I32], nth_set_bit, rows=rows)


def all_cases():
    cases = [*video(4, I8, U8), *video(2, I16, U16), *scalar()]
    cases += [*dot_products(I32, I16, I8, ""), *dot_products(U32, U16, U8, "u")]
    kinds = {"s32": I32, "u32": U32, "s16x2": I16, "u16x2": U16}
    for pick, suffix in itertools.product([min, max], kinds):
        cases += dynamic_programming(pick, suffix, kinds[suffix])
    return cases


def test_integer_functions_give_cudas_results(tmp_path):
    check(all_cases(), [], tmp_path)
