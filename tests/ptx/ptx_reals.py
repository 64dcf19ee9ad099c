"""Floating-point instructions with their results, computed in exact fractions and rounded once."""

import math
import operator
from fractions import Fraction
from itertools import product

from ptx_forms import FORMATS, Form, clamp, lane_of, width
from ptx_integers import INTS, LOGIC, ORDER, join, split

ROUNDINGS = [".rn", ".rz", ".rm", ".rp"]
WHOLE = {".rni": round, ".rzi": math.trunc, ".rmi": math.floor, ".rpi": math.ceil}
HALVES = ["f16", "f16x2", "bf16", "bf16x2"]
ONE = {"f16": 0x3C00, "bf16": 0x3F80, "f32": 0x3F800000}


def decode(bits, t, ftz=False):
    """A Python float, which holds every format's values exactly."""
    e, m = FORMATS[t]
    bits >>= 13 * (t == "tf32")
    field, mantissa = bits >> m & 2**e - 1, bits % 2**m
    if field == 2**e - 1 and (t != "e4m3" or mantissa == 7):
        size = math.nan if mantissa else math.inf
    elif field == 0 and ftz:
        size = 0.0
    else:
        size = math.ldexp(mantissa + bool(field) * 2**m, max(field, 1) - 2 ** (e - 1) + 1 - m)
    return -size if bits >> e + m & 1 else size


def nearest(exact, t, modifiers):
    """A fraction that is not zero, rounded to a format."""
    e, m = FORMATS[t]
    size, bias, negative = abs(exact), 2 ** (e - 1) - 1, exact < 0
    power = size.numerator.bit_length() - size.denominator.bit_length()
    step = Fraction(2) ** (max(power - (size < Fraction(2) ** power), 1 - bias) - m)
    down = ".rz" in modifiers or (".rp" if negative else ".rm") in modifiers
    up = (".rm" if negative else ".rp") in modifiers
    steps = size / step + Fraction(".rna" in modifiers, 2)
    size = step * (math.floor if down or ".rna" in modifiers else math.ceil if up else round)(steps)
    if size > greatest(t):
        size = greatest(t) if down else math.inf
    return -float(size) if negative else float(size)


def greatest(t):
    e, m = FORMATS[t]
    return 448.0 if t == "e4m3" else math.ldexp(2 - 2.0**-m, 2 ** (e - 1) - 1)


def finish(value, t, modifiers):
    value = nearest(value, t, modifiers) if isinstance(value, Fraction) else value
    if ".ftz" in modifiers and abs(value) < decode(2 ** FORMATS[t][1], t):
        value = math.copysign(0, value)
    if ".satfinite" in modifiers:
        value = math.copysign(greatest(t), value) if abs(value) > greatest(t) else value
    elif ".sat" in modifiers:
        value = min(value, 1.0) if value > 0 else 0.0
    return 0.0 if ".relu" in modifiers and value <= 0 else value


def is_value(t, wanted):
    """A test of a register: any NaN is as good as another, and zeros differ by their sign."""
    lane = lane_of(t)
    return lambda bits: (
        [repr(decode(b, lane)) for b in split(bits, width(lane), len(wanted))]
        == [*map(repr, wanted)]
    )


def lanes(bits, t, modifiers=""):
    return [
        decode(b, lane_of(t), ".ftz" in modifiers)
        for b in split(bits, width(lane_of(t)), 1 + t.endswith("x2"))
    ]


def fma(a, b, c, modifiers):
    if not all(map(math.isfinite, (a, b, c))):
        return c if math.isfinite(a) and math.isfinite(b) else a * b + c
    if exact := Fraction(a) * Fraction(b) + Fraction(c):
        return exact
    signs = {math.copysign(1, a) * math.copysign(1, b), math.copysign(1, c)}
    return -0.0 if signs == {-1} or (len(signs) == 2 and ".rm" in modifiers) else 0.0


def multiply(a, b, _):
    return Fraction(a) * Fraction(b) if a and b and math.isfinite(a) and math.isfinite(b) else a * b


def divide(a, b, _=""):
    if a and b and math.isfinite(a) and math.isfinite(b):
        return Fraction(a) / Fraction(b)
    return a / b if b else a * math.copysign(math.inf, b)


def root(a, _=""):
    if not 0 < a < math.inf:
        return math.nan if a < 0 else a
    scaled = int(Fraction(a) * 4**700)
    floor = math.isqrt(scaled)
    return Fraction(2 * floor + (floor * floor != scaled), 2**701)


def extreme(pick):
    def result(*arguments):
        *values, modifiers = arguments
        sign = (
            math.prod(math.copysign(1, value) for value in values) if ".xorsign" in modifiers else 1
        )
        numbers = [abs(v) if ".abs" in modifiers else v for v in values if not math.isnan(v)]
        if not numbers or (".NaN" in modifiers and len(numbers) < len(values)):
            return math.nan
        return sign * pick(numbers, key=lambda value: (value, math.copysign(1, value)))

    return result


OPERATIONS = {
    "add": (2, lambda a, b, modifiers: fma(a, 1.0, b, modifiers)),
    "sub": (2, lambda a, b, modifiers: fma(b, -1.0, a, modifiers)),
    "mul": (2, multiply),
    "fma": (3, fma),
    "mad": (3, fma),
    "div": (2, divide),
    "rcp": (1, lambda a, _: divide(1.0, a)),
    "sqrt": (1, root),
    "abs": (1, lambda a, _: abs(a)),
    "neg": (1, lambda a, _: -a),
    "min": (2, extreme(min)),
    "max": (2, extreme(max)),
    "copysign": (2, lambda a, b, _: math.copysign(b, a)),
}


def exact_form(name, modifiers, t, inputs=None, suffix=""):
    count, operation = OPERATIONS[name]
    inputs = inputs or [t] * count

    def expected(*registers):
        columns = [
            lanes(bits, source, modifiers) for bits, source in zip(registers, inputs, strict=True)
        ]
        return is_value(
            t,
            [
                finish(operation(*row, modifiers), lane_of(t), modifiers)
                for row in zip(*columns, strict=True)
            ],
        )

    return Form(f"{name}{modifiers}.{t}{suffix}", t, inputs, expected)


def arithmetic():
    for name, rounding in product(["add", "sub", "mul", "fma", "div", "rcp", "sqrt"], ROUNDINGS):
        yield exact_form(name, rounding, "f32")
        yield exact_form(name, rounding, "f64")
    for name in ("add", "sub", "mul", "fma"):
        yield exact_form(name, ".rn.ftz", "f32")
        yield exact_form(name, ".rz.ftz.sat", "f32")
        yield exact_form(name, ".rp", "f32x2")
        yield from (exact_form(name, ".rn", t) for t in HALVES)
        yield exact_form(name, ".rn.ftz.sat", "f16x2")
        if name != "fma":
            yield from (exact_form(name, "", t) for t in ("f32", "f64", "f16"))
    yield exact_form("mad", ".rn", "f32")
    yield from (exact_form("fma", ".rn.relu", t) for t in HALVES)
    yield from (exact_form(name, ".rn.ftz", "f32") for name in ("div", "rcp", "sqrt"))
    for t in ("f16", "bf16"):
        yield exact_form("sub", ".rm", "f32", [t, "f32"], f".{t}")
        yield exact_form("fma", ".rn.sat", "f32", [t, t, "f32"], f".{t}")
    for name, t in product(["abs", "neg", "min", "max"], ["f32", "f64", "f16", "bf16x2"]):
        yield exact_form(name, "", t)
    for name in ("min", "max"):
        yield from (
            exact_form(name, m, t)
            for m in (".ftz", ".NaN", ".xorsign.abs")
            for t in ("f32", "f16x2")
        )
        yield exact_form(name, ".NaN.abs", "f32", ["f32"] * 3)
    yield exact_form("neg", ".ftz", "f32")
    yield from (exact_form("copysign", "", t) for t in ("f32", "f64"))


def power(a):
    return math.inf if a > 1000 else 2.0**a


APPROXIMATE = {  # the function, and the relative and absolute errors that the ISA allows for f32
    "ex2": (power, 2**-22, 0),
    "lg2": (lambda a: math.log2(a) if a > 0 else -math.inf if a == 0 else math.nan, 2**-22, 2**-22),
    "sin": (lambda a: math.sin(a) if math.isfinite(a) else math.nan, 0, 2**-20),
    "cos": (lambda a: math.cos(a) if math.isfinite(a) else math.nan, 0, 2**-20),
    "tanh": (math.tanh, 2**-11, 0),
    "sqrt": (root, 2**-23, 0),
    "rsqrt": (lambda a: divide(1.0, float(root(a))), 2**-22, 0),
    "rcp": (lambda a: divide(1.0, a), 2**-23, 0),
    "div.full": (divide, 2**-22, 0),
    "div.approx": (
        lambda a, b: a * math.copysign(0, b) if abs(b) > 2**126 else divide(a, b),
        2**-22,
        0,
    ),
}


def approximate_form(name, modifiers, t):
    function, relative, absolute = APPROXIMATE[name]
    lane = lane_of(t)
    relative = max(relative, 2.0 ** -FORMATS[lane][1])
    absolute = max(absolute, decode(2 ** FORMATS[lane][1] if modifiers else 1, lane))

    def expected(*registers):
        exact = map(function, *(lanes(bits, t, modifiers) for bits in registers))
        wanted = [
            finish(Fraction(v) if v and v == v and abs(v) != math.inf else v, lane, modifiers)
            for v in exact
        ]
        return lambda bits: all(
            repr(got) == repr(value) or math.isclose(got, value, rel_tol=relative, abs_tol=absolute)
            for got, value in zip(lanes(bits, t), wanted, strict=True)
        )

    return Form(
        f"{name}{'.approx' * ('.' not in name)}{modifiers}.{t}",
        t,
        [t] * (1 + ("." in name)),
        expected,
    )


def approximations():
    for name in APPROXIMATE:
        yield from (approximate_form(name, m, "f32") for m in ["", ".ftz"][: 2 - (name == "tanh")])
    yield approximate_form("rcp", ".ftz", "f64")
    yield from (approximate_form("rsqrt", m, "f64") for m in ("", ".ftz"))
    for t in HALVES:
        yield approximate_form("tanh", "", t)
        yield approximate_form("ex2", ".ftz" * (t[0] == "b"), t)


def conversion(modifiers, to, source, count=1):
    whole = next((WHOLE[name] for name in WHOLE if name in modifiers), None)

    def expected(*registers):
        if lane_of(source) not in FORMATS:
            return is_value(to, [finish(Fraction(registers[0]) or 0.0, to, modifiers)])
        values = [
            v
            for bits in reversed(registers)
            for v in lanes(bits, source, modifiers * (source == "f32"))
        ]
        if lane_of(to) not in FORMATS:
            (value,) = values
            if math.isnan(value):
                return 1 << width(to) - 1 if 64 in (width(source), width(to)) else 0
            return clamp(value if math.isinf(value) else whole(value), to)
        if whole:
            values = [math.copysign(whole(v), v) if math.isfinite(v) else v for v in values]
        rest = modifiers if to == "f32" else modifiers.replace(".ftz", "")
        return is_value(
            to,
            [
                finish(Fraction(v) if v and math.isfinite(v) else v, lane_of(to), rest)
                for v in values
            ],
        )

    return Form(f"cvt{modifiers}.{to}.{source}", to, [source] * count, expected)


def conversions(random):
    reals = ["f64", "f32", "f16", "bf16"]
    for real, whole in product(reals, ["u8", "s8", *INTS]):
        if real != "bf16" or width(whole) > 8:
            yield conversion(random.choice(list(WHOLE)), whole, real)
            yield from (
                conversion(m, real, whole) for m in sorted({".rn", random.choice(ROUNDINGS)})
            )
    for to, source in product(reals, repeat=2):
        kinds = WHOLE if to == source else [""] if width(to) > width(source) else ROUNDINGS
        yield from (conversion(m, to, source) for m in kinds)
    for modifiers, to, source in [
        (".rpi.ftz", "s32", "f32"),
        (".rmi.ftz.sat", "u64", "f32"),
        (".rn.sat", "f32", "s32"),
        (".sat", "f32", "f32"),
        (".ftz", "f32", "f32"),
        (".ftz", "f64", "f32"),
        (".rz.ftz", "f32", "f64"),
        (".rp.ftz", "f16", "f32"),
        (".rn.sat", "f16", "f32"),
        (".rn.relu", "f16", "f32"),
        (".rn.satfinite", "bf16", "f32"),
        (".rna", "tf32", "f32"),
        (".rna.satfinite", "tf32", "f32"),
        (".rn", "tf32", "f32"),
        (".rz.relu", "tf32", "f32"),
    ]:
        yield conversion(modifiers, to, source)
    for to, modifiers in product(["f16x2", "bf16x2"], [".rn", ".rz", ".rn.relu.satfinite"]):
        yield conversion(modifiers, to, "f32", 2)
    for t, relu in product(["e4m3x2", "e5m2x2"], ["", ".relu"]):
        yield conversion(f".rn.satfinite{relu}", t, "f32", 2)
        yield conversion(f".rn.satfinite{relu}", t, "f16x2")
        yield conversion(f".rn{relu}", "f16x2", t)


def compare(name, a, b, t, modifiers=""):
    def one(x, y):
        if math.isnan(x) or math.isnan(y):
            return name == "nan" or name[2:] == "u"
        return name == "num" or (name != "nan" and ORDER[name[:2]](x, y))

    return list(map(one, lanes(a, t, modifiers), lanes(b, t, modifiers)))


def comparisons():
    p = "pred"
    for name in [*ORDER, *(name + "u" for name in ORDER), "num", "nan"]:
        for t, ftz in ("f32", ".ftz"), ("f64", ""), ("bf16", ""):
            yield Form(
                f"setp.{name}{ftz}.{t}",
                p,
                [t, t],
                lambda a, b, k=(name, t, ftz): compare(k[0], a, b, *k[1:])[0],
            )
    yield Form(
        "setp.lt.f32 d|p, a, b",
        [p, p],
        ["f32"] * 2,
        lambda a, b: (it := compare("lt", a, b, "f32")[0], not it),
    )
    yield Form(
        "setp.le.xor.f64 d|p, a, b, c",
        [p, p],
        ["f64", "f64", p],
        lambda a, b, c: (it := compare("le", a, b, "f64")[0] ^ c, not it),
    )
    yield Form(
        "set.gtu.f32.f64",
        "f32",
        ["f64"] * 2,
        lambda a, b: ONE["f32"] * compare("gtu", a, b, "f64")[0],
    )
    yield Form("set.ne.u16.f16", "u16", ["f16"] * 2, lambda a, b: -compare("ne", a, b, "f16")[0])
    yield Form(
        "set.ge.or.s32.f32",
        "s32",
        ["f32", "f32", p],
        lambda a, b, c: -(compare("ge", a, b, "f32")[0] | c),
    )
    for t in ("f16x2", "bf16x2"):

        def less(a, b, c=1, t=t):
            return tuple(LOGIC["and"](it, c) for it in compare("lt", a, b, t))

        yield Form(f"setp.lt.{t} d|p, a, b", [p, p], [t, t], less)
        yield Form(f"setp.lt.and.{t} d|p, a, b, c", [p, p], [t, t, p], less)
        yield Form(
            f"set.lt.{t}.{t}",
            t,
            [t, t],
            lambda a, b, f=less, t=t: join([ONE[lane_of(t)] * it for it in f(a, b)], 16),
        )
        yield Form(
            f"set.lt.and.u32.{t}",
            "u32",
            [t, t, p],
            lambda a, b, c, f=less: join(map(operator.neg, f(a, b, c)), 16),
        )
    for ftz in ("", ".ftz"):
        yield Form(
            f"slct{ftz}.u32.f32",
            "u32",
            ["u32", "u32", "f32"],
            lambda a, b, c, ftz=ftz: a if decode(c, "f32", ftz) >= 0 else b,
        )
    for t in ("f32", "f64"):
        least = decode(2 ** FORMATS[t][1], t)
        classes = {
            "finite": math.isfinite,
            "infinite": math.isinf,
            "number": lambda x: not math.isnan(x),
            "notanumber": math.isnan,
            "normal": lambda x, least=least: x == 0 or least <= abs(x) < math.inf,
            "subnormal": lambda x, least=least: 0 < abs(x) < least,
        }
        for name, test in classes.items():
            yield Form(f"testp.{name}.{t}", p, [t], lambda a, test=test, t=t: test(decode(a, t)))


def forms(random):
    return [*arithmetic(), *approximations(), *conversions(random), *comparisons()]
