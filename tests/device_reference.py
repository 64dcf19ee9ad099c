"""Number formats as exact arithmetic, and test values: the reference for device functions."""

import itertools
import math
import random
from dataclasses import dataclass
from fractions import Fraction

MODES = {"rn": round, "rz": math.trunc, "ru": math.ceil, "rd": math.floor}


@dataclass(frozen=True)
class Integer:
    name: str
    width: int
    signed: bool

    @property
    def lowest(self):
        return -(1 << self.width - 1) if self.signed else 0

    def value(self, bits):
        return (bits - self.lowest) % (1 << self.width) + self.lowest

    def bits(self, value):
        return value % (1 << self.width)

    def clamp(self, value):
        return min(max(value, self.lowest), self.lowest + (1 << self.width) - 1)

    def canonical(self, bits):
        return bits

    def edges(self):
        top = 1 << self.width - 1
        patterns = [0, 1, -1, top, top - 1, top + 1, 31, 32, 33, 2049, 65519, 65520, 2**24 + 1]
        return [self.bits(x) for x in [*patterns, 0x80007FFF, 0x7F80FF01, 2**60 + 2**52 + 1]]

    def random(self, rng):
        size = rng.choice([self.width, rng.randint(1, self.width)])
        return self.bits(rng.choice([1, -1]) * rng.getrandbits(size))


@dataclass(frozen=True)
class Real:
    name: str
    exponent: int
    mantissa: int

    @property
    def width(self):
        return 1 + self.exponent + self.mantissa

    @property
    def bias(self):
        return (1 << self.exponent - 1) - 1

    @property
    def infinity(self):
        return (1 << self.exponent) - 1 << self.mantissa

    def value(self, bits):
        negative, size = divmod(bits, 1 << self.width - 1)
        if size > self.infinity:
            return math.nan
        field, digits = divmod(size, 1 << self.mantissa)
        digits += bool(field) << self.mantissa
        scale = max(field, 1) - self.bias - self.mantissa
        size = math.inf if size == self.infinity else math.ldexp(digits, scale)
        return -size if negative else size

    def bits(self, value, mode="rn"):
        """Round an int, a float or a Fraction."""
        if value != value:
            return self.infinity + 1
        negative = value < 0 or (value == 0 and math.copysign(1, value) < 0)
        sign = negative << self.width - 1
        if abs(value) in (0, math.inf):
            return sign | (self.infinity if value else 0)
        exact = Fraction(value)
        scale = exact.numerator.bit_length() - exact.denominator.bit_length()
        scale = max(scale - (abs(exact) < Fraction(2) ** scale), 1 - self.bias)
        digits = abs(MODES[mode](exact / Fraction(2) ** (scale - self.mantissa)))
        overflows = mode in ("rn", "rd" if negative else "ru")
        size = (scale + self.bias - 1 << self.mantissa) + digits
        return sign | min(size, self.infinity - (not overflows))

    def canonical(self, bits):
        return "NaN" if math.isnan(self.value(bits)) else bits

    def edges(self):
        one = self.bits(1)
        sizes = [0, 1, 1 << self.mantissa, one, one + 1, self.infinity - 1, self.infinity]
        sizes += [self.bits(x) for x in (0.5, 2.5, 448, 464, 61440, 65520, 2**31, 2**63)]
        return [*sizes, *(size | 1 << self.width - 1 for size in sizes), self.infinity + 1]

    def random(self, rng):
        """Any bits, or a moderate value: often with few digits, or a step from one, to hit ties."""
        if rng.random() < 0.3:
            return rng.getrandbits(self.width)
        digits = rng.randint(1, self.mantissa + 1)
        value = math.ldexp(rng.getrandbits(digits), rng.randint(-12, 14) - digits)
        near = self.bits(rng.choice([1, -1]) * value) + rng.choice([0, 0, 1, -1])
        return near % (1 << self.width)


@dataclass(frozen=True)
class Pair:
    name: str
    of: Real

    def value(self, bits):
        return tuple(self.of.value(part) for part in divmod(bits, 1 << self.of.width)[::-1])

    def bits(self, values):
        return self.of.bits(values[0]) | self.of.bits(values[1]) << self.of.width

    def canonical(self, bits):
        return [self.of.canonical(part) for part in divmod(bits, 1 << self.of.width)]

    def edges(self):
        parts = [self.of.bits(x) for x in (0.0, -0.0, 1, 2, math.nan)]
        return [low | high << self.of.width for low in parts for high in parts]

    def random(self, rng):
        return self.of.random(rng) | self.of.random(rng) << self.of.width


BOOL = Integer("bool", 8, False)
I8, U8 = Integer("signed char", 8, True), Integer("unsigned char", 8, False)
I16, U16 = Integer("short", 16, True), Integer("unsigned short", 16, False)
I32, U32 = Integer("int", 32, True), Integer("unsigned", 32, False)
I64, U64 = Integer("long long", 64, True), Integer("unsigned long long", 64, False)
F32, F64 = Real("float", 8, 23), Real("double", 11, 52)
HALF, BF16 = Real("__half", 5, 10), Real("nv_bfloat16", 8, 7)
FLOAT2, HALF2, BF162 = Pair("float2", F32), Pair("half2", HALF), Pair("__nv_bfloat162", BF16)
INTEGERS = {"int": I32, "uint": U32, "ll": I64, "ull": U64}


def samples(types, count=500):
    """Rows of bits: combinations of edge values, then random ones."""
    rng = random.Random(0)
    rows = list(itertools.product(*(kind.edges() for kind in types)))
    rows = rng.sample(rows, min(len(rows), 1000))
    return rows + [tuple(kind.random(rng) for kind in types) for _ in range(count)]


def to_integer(x, mode, source, target):
    """PTX's cvt: it saturates, and NaN gives 0 unless a type has 64 bits."""
    if math.isnan(x):
        return 1 << target.width - 1 if 64 in (source.width, target.width) else 0
    return target.clamp(x if math.isinf(x) else MODES[mode](x))


def exact_fma(a, b, c, mode="rn"):
    """a * b + c unrounded, with IEEE 754's infinities and signs of zero."""
    if not (math.isfinite(a) and math.isfinite(b)):
        return a * b + c
    if not math.isfinite(c):
        return c
    if total := Fraction(a) * Fraction(b) + Fraction(c):
        return total
    return -(-a * b - c) if mode == "rd" else a * b + c
