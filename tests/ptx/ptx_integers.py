"""Integer instructions with their results, written bit by bit from the PTX ISA's semantics."""

import operator
from itertools import product

from ptx_forms import Form, clamp, extend, width

INTS = ["u16", "u32", "u64", "s16", "s32", "s64"]
WORDS, LONGS, BITS = ["u32", "s32"], ["u32", "s32", "u64", "s64"], ["b16", "b32", "b64"]
ORDER = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
UNSIGNED_ORDER = {"lo": operator.lt, "ls": operator.le, "hi": operator.gt, "hs": operator.ge}
LOGIC = {"and": operator.and_, "or": operator.or_, "xor": operator.xor}


def bit(value, position):
    return value >> position & 1


def join(parts, bits):
    return sum((part % 2**bits) << bits * at for at, part in enumerate(parts))


def split(value, bits, count, sign="u"):
    return [extend(value >> bits * at, f"{sign}{bits}") for at in range(count)]


def quotient(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def arithmetic():
    for t in INTS:
        n, wide = width(t), f"{t[0]}{2 * width(t)}"
        for name, op in ("add", operator.add), ("sub", operator.sub), ("min", min), ("max", max):
            yield Form(f"{name}.{t}", t, [t, t], op)
        yield Form(f"div.{t}", t, [t, t], lambda a, b: quotient(a, b) if b else None)
        yield Form(f"rem.{t}", t, [t, t], lambda a, b: a - quotient(a, b) * b if b else None)
        yield Form(f"sad.{t}", t, [t, t, t], lambda a, b, c: c + abs(a - b))
        for mode, shift, out in [("lo", 0, t), ("hi", n, t), ("wide", 0, wide)][: 3 - (n == 64)]:
            yield Form(f"mul.{mode}.{t}", out, [t, t], lambda a, b, s=shift: a * b >> s)
            yield Form(
                f"mad.{mode}.{t}", out, [t, t, out], lambda a, b, c, s=shift: (a * b >> s) + c
            )
        if t[0] == "s":
            yield Form(f"abs.{t}", t, [t], abs)
            yield Form(f"neg.{t}", t, [t], operator.neg)
    s = "s32"
    yield Form("add.sat.s32", s, [s, s], lambda a, b: clamp(a + b, s))
    yield Form("sub.sat.s32", s, [s, s], lambda a, b: clamp(a - b, s))
    yield Form("mad.hi.sat.s32", s, [s] * 3, lambda a, b, c: clamp((a * b >> 32) + c, s))
    yield Form("min.relu.s32", s, [s, s], lambda a, b: max(min(a, b), 0))
    yield Form("max.relu.s32", s, [s, s], lambda a, b: max(a, b, 0))
    halves = {"add": operator.add, "min": min, "max": max, "max.relu": lambda a, b: max(a, b, 0)}
    for (name, op), sign in product(halves.items(), "us"):

        def each(a, b, op=op, sign=sign):
            return join(map(op, split(a, 16, 2, sign), split(b, 16, 2, sign)), 16)

        if sign == "s" or "relu" not in name:
            yield Form(f"{name}.{sign}16x2", "b32", ["b32", "b32"], each)
    for t, (mode, shift) in product(WORDS, [("lo", 0), ("hi", 16)]):

        def times(a, b, c=0, sign=t[0], shift=shift):
            return (extend(a, sign + "24") * extend(b, sign + "24") >> shift) + c

        yield Form(f"mul24.{mode}.{t}", t, [t, t], times)
        yield Form(f"mad24.{mode}.{t}", t, [t, t, t], times)
    yield Form("mad24.hi.sat.s32", s, [s] * 3, lambda a, b, c: clamp(times(a, b, c), s))
    for x, y in product(WORDS, WORDS):
        for name, lanes, first in ("dp4a", 4, 0), ("dp2a.lo", 2, 0), ("dp2a.hi", 2, 2):

            def dot(a, b, c, x=x, y=y, lanes=lanes, first=first):
                left, right = split(a, 32 // lanes, lanes, x[0]), split(b, 8, 4, y[0])[first:]
                return c + sum(map(operator.mul, left, right))

            yield Form(f"{name}.{x}.{y}", "b32", [x, y, "b32"], dot)


def carries():
    """Each runs between an instruction that sets the flag from `e` and one that reads it back."""
    for t in LONGS:
        n, u = width(t), f"u{width(t)}"
        adders = {"add": None, "mad.lo": 0, "mad.hi": n}
        for (name, shift), takes, gives in product(adders.items(), (0, 1), (0, 1)):

            def total(*values, n=n, shift=shift, takes=takes, gives=gives):
                *terms, flag = values
                first = terms[0] if shift is None else terms[0] * terms[1] >> shift
                exact = first % 2**n + terms[-1] % 2**n + (flag and takes)
                return exact, exact >> n if gives else flag

            opcode, dot, mode = name.partition(".")
            ins = "a, b" if shift is None else "a, b, c"
            flag = "c" if shift is None else "e"
            body = f"{opcode}{'c' * takes}{dot}{mode}{'.cc' * gives}.{t} d, {ins}"
            text = f"add.cc.u32 p, {flag}, -1; {body}; addc.u32 p, 0, 0"
            if takes or gives:
                yield Form(text, [u, "u32"], [t] * len(ins.split()) + ["flag"], total)
        for takes, gives in (0, 1), (1, 0), (1, 1):

            def difference(a, b, flag, n=n, takes=takes, gives=gives):
                exact = a % 2**n - b % 2**n - (flag and takes)
                return exact, -(exact < 0 if gives else flag)

            body = f"sub{'c' * takes}{'.cc' * gives}.{t} d, a, b"
            text = f"sub.cc.u32 p, 0, c; {body}; subc.u32 p, 0, 0"
            yield Form(text, [u, "u32"], [t, t, "flag"], difference)
    # What ptxas folds these to: after a subtraction, the flag is set if there was no borrow.
    yield Form("sub.cc.u32 d, a, b; addc.u32 d, 0, 0", "u32", ["u32"] * 2, operator.ge)


def bfe(t):
    def field(a, position, length):
        msb, position, length = width(t) - 1, position & 255, length & 255
        sign = bit(a, min(position + length - 1, msb)) if t[0] == "s" and length else 0
        inside = [i < length and position + i <= msb for i in range(msb + 1)]
        return join([bit(a, position + i) if it else sign for i, it in enumerate(inside)], 1)

    return field


def bfi(a, b, position, length):
    for i in range(length & 255):
        b = b & ~(1 << (position & 255) + i) | bit(a, i) << (position & 255) + i
    return b


def fns(mask, base, offset):
    base &= 31
    places = range(base, 32) if offset > 0 else range(base, -1, -1) if offset else [base]
    found = [place for place in places if bit(mask, place)][max(abs(offset) - 1, 0) :]
    return found[0] if found else -1


def lop3(table):
    return lambda a, b, c: join(
        [bit(table, 4 * bit(a, i) + 2 * bit(b, i) + bit(c, i)) for i in range(32)], 1
    )


def prmt(a, b, c):
    source = split(a, 8, 4) + split(b, 8, 4)
    return join([-bit(source[k & 7], 7) if k & 8 else source[k] for k in split(c, 4, 4)], 8)


PERMUTATIONS = {  # the source of byte i, for the selector c
    "f4e": lambda c, i: c + i,
    "b4e": lambda c, i: (c - i) % 8,
    "rc8": lambda c, i: c,
    "ecl": max,
    "ecr": min,
    "rc16": lambda c, i: c % 2 * 2 + i % 2,
}


def bit_fields():
    w, n = "b32", "count"
    for t in BITS:
        yield from (Form(f"{name}.{t}", t, [t, t], op) for name, op in LOGIC.items())
        yield Form(f"not.{t}", t, [t], operator.invert)
        yield Form(f"cnot.{t}", t, [t], operator.not_)
        yield Form(f"shl.{t}", t, [t, n], lambda a, b: a << min(b, 64))
    yield from (Form(f"shr.{t}", t, [t, n], lambda a, b: a >> min(b, 64)) for t in BITS + INTS)
    for t in BITS[1:]:
        size = width(t)
        yield Form(f"popc.{t}", w, [t], int.bit_count)
        yield Form(f"clz.{t}", w, [t], lambda a, size=size: size - a.bit_length())
        yield Form(f"brev.{t}", t, [t], lambda a, size=size: int(f"{a:0{size}b}"[::-1], 2))
        yield Form(f"bfi.{t}", t, [t, t, n, n], bfi)
    for t in LONGS:

        def top(a):
            return max(a, ~a).bit_length() - 1

        yield Form(f"bfe.{t}", t, [t, n, n], bfe(t))
        yield Form(f"bfind.{t}", w, [t], top)
        yield Form(
            f"bfind.shiftamt.{t}",
            w,
            [t],
            lambda a, t=t: -1 if top(a) < 0 else width(t) - 1 - top(a),
        )
    yield Form("and.b32 d, b, 31; fns.b32 d, a, d, c", w, [w, n, "step"], fns)
    for mode, limit in ("clamp", lambda c: min(c, 32)), ("wrap", lambda c: c & 31):
        yield Form(
            f"shf.l.{mode}.b32", w, [w, w, n], lambda a, b, c, f=limit: (b << 32 | a) << f(c) >> 32
        )
        yield Form(
            f"shf.r.{mode}.b32", w, [w, w, n], lambda a, b, c, f=limit: (b << 32 | a) >> f(c)
        )
        yield Form(f"bmsk.{mode}.b32", w, [n, n], lambda a, b, f=limit: 2 ** f(b) - 1 << f(a))
        for t in WORDS:
            yield Form(
                f"szext.{mode}.{t}",
                t,
                [t, n],
                lambda a, b, f=limit, s=t[0]: f(b) and extend(a, f"{s}{f(b)}"),
            )
    for table in (0x00, 0x1A, 0x40, 0x80, 0x96, 0xCA, 0xE8, 0xFE, 0xFF):
        yield Form(f"lop3.b32 d, a, b, c, {table}", w, [w] * 3, lop3(table))
    yield Form("lop3.b32 d, a, b, c, (0xf0 & 0xcc) | 0xaa", w, [w] * 3, lambda a, b, c: a & b | c)
    for name in ("and", "or"):

        def both(a, b, c, q, op=LOGIC[name]):
            return a & b & c, op(a & b & c != 0, q)

        yield Form(f"lop3.{name}.b32 d|p, a, b, c, 0x80, e", [w, "pred"], [w, w, w, "pred"], both)
    yield Form("prmt.b32", w, [w] * 3, prmt)
    for mode, source in PERMUTATIONS.items():
        yield Form(
            f"prmt.b32.{mode}",
            w,
            [w] * 3,
            lambda a, b, c, f=source: prmt(a, b, join([f(c & 3, i) for i in range(4)], 4)),
        )
    for t in (f"{sign}{bits}" for sign in "us" for bits in (2, 4, 8, 16)):

        def pack(a, b, c=0, t=t):
            return join([clamp(b, t), clamp(a, t)], width(t)) | c << 2 * width(t)

        more = [w] * (width(t) < 16)
        yield Form(".".join([f"cvt.pack.sat.{t}.s32", *more]), w, ["s32", "s32", *more], pack)
    for to, source in product(["u8", "s8", *INTS], repeat=2):
        yield Form(f"cvt.{to}.{source}", to, [source], int)
        if clamp(-(2**64), to) > clamp(-(2**64), source) or clamp(2**64, to) < clamp(2**64, source):
            yield Form(f"cvt.sat.{to}.{source}", to, [source], lambda a, to=to: clamp(a, to))


def selections():
    p = "pred"
    for t in ("b32", "u16", "s32", "u64", "s64"):
        orders = {**ORDER, **(UNSIGNED_ORDER if t[0] == "u" else {})}
        for name in list(orders)[: 2 if t[0] == "b" else None]:
            yield Form(
                f"setp.{name}.{t} d|p, a, b",
                [p, p],
                [t, t],
                lambda a, b, f=orders[name]: (f(a, b), not f(a, b)),
            )
    for name, op in LOGIC.items():
        yield Form(f"{name}.pred", p, [p, p], op)
        yield Form(
            f"setp.lt.{name}.s32 d|p, a, b, !c",
            [p, p],
            ["s32", "s32", p],
            lambda a, b, c, f=op: (f(a < b, not c), f(a >= b, not c)),
        )
        yield Form(
            f"set.ge.{name}.u32.u64", "u32", ["u64", "u64", p], lambda a, b, c, f=op: -f(a >= b, c)
        )
    for t, true in {"u32": -1, "s32": -1, "f32": 0x3F800000, "f16": 0x3C00, "bf16": 0x3F80}.items():
        yield Form(f"set.lt.{t}.s16", t, ["s16", "s16"], lambda a, b, true=true: true * (a < b))
    yield Form("not.pred", p, [p], operator.not_)
    for t in ("pred", "b16", "s32", "u64", "f32", "f64"):
        yield Form(f"mov.{t}", t, [t], int)
        if t != p:
            yield Form(f"selp.{t}", t, [t, t, p], lambda a, b, c: a if c else b)
            yield Form(f"slct.{t}.s32", t, [t, t, "s32"], lambda a, b, c: a if c >= 0 else b)
    yield Form("mov.b32 d, a", "f32", ["b32"], int)
    yield Form("mov.b64 d, a", "b64", ["f64"], int)
    for whole, part, count in (
        ("b32", "b16", 2),
        ("b64", "b32", 2),
        ("b64", "f32", 2),
        ("b64", "b16", 4),
    ):
        bits = width(part)
        yield Form(
            f"mov.{whole} d, {{{', '.join('abce'[:count])}}}",
            whole,
            [part] * count,
            lambda *parts, bits=bits: join(parts, bits),
        )
        yield Form(
            f"mov.{whole} {{d, {'_, ' * (count - 2)}p}}, a",
            [part, part],
            [whole],
            lambda a, bits=bits, count=count: (a, a >> bits * (count - 1)),
        )


VIDEO = {
    "vadd": operator.add,
    "vsub": operator.sub,
    "vabsdiff": lambda a, b: abs(a - b),
    "vmin": min,
    "vmax": max,
}


def part(word, selector, t):
    bits = {"b": 8, "h": 16}[selector[1]] if selector else 32
    return extend(word >> bits * int(selector[2:] or 0), f"{t[0]}{bits}")


def scalar_video(name, op, types, sat, then, x, y):
    """`types` are those of d, a and b. `x` and `y` are the selectors of a and b."""

    def result(a, b, c=0):
        value = op(part(a, x, types[1]), part(b, y, types[2]))
        value = clamp(value, types[0]) if sat else value
        return VIDEO["v" + then[1:]](value, extend(c, types[0])) if then else value

    third = bool(then)
    text = f"{name}{then} d, a{x}, b{y}{', c' * third}"
    return Form(text, "b32", ["b32", "count" if "vsh" in name else "b32"] + ["b32"] * third, result)


def simd_video(name, op, lanes, types, mode, mask, x, y):
    bits = 32 // lanes

    def result(a, b, c):
        def picked(selector, t, first):
            pool = split(b << 32 | a, bits, 2 * lanes, t[0])
            return [pool[int(k)] for k in selector[:1:-1] or range(first, first + lanes)]

        values = list(map(op, picked(x, types[1], 0), picked(y, types[2], lanes)))
        values = [clamp(v, f"{types[0][0]}{bits}") if mode == ".sat" else v for v in values]
        chosen = [not mask or str(lane) in mask for lane in range(lanes)]
        if mode == ".add":
            return c + sum(v for v, it in zip(values, chosen, strict=True) if it)
        return join(
            [
                v if it else k
                for v, it, k in zip(values, chosen, split(c, bits, lanes), strict=True)
            ],
            bits,
        )

    return Form(f"{name}{mode} d{mask}, a{x}, b{y}, c", "b32", ["b32"] * 3, result)


def video(random):
    pick = random.choice
    selectors = ["", "", ".b0", ".b1", ".b2", ".b3", ".h0", ".h1"]

    def shape(thens=("", ".add")):
        return pick(thens), pick(selectors), pick(selectors)

    for name, then, t in product(["vmin", "vmax"], [".min", ".max"], WORDS):
        yield scalar_video(f"{name}.{t}.{t}.{t}", VIDEO[name], [t] * 3, "", *shape([then]))
    for (name, op), t in product(VIDEO.items(), WORDS):
        yield scalar_video(f"{name}.{t}.{t}.{t}.sat", op, [t] * 3, ".sat", *shape([""]))
    for turn, types in enumerate(product(WORDS, repeat=3)):
        for name, op in VIDEO.items():
            yield scalar_video(f"{name}.{'.'.join(types)}", op, types, "", *shape())
        order, test = list(ORDER.items())[turn % 6]
        yield scalar_video(
            f"vset.{types[1]}.{types[2]}.{order}", test, ["u32", *types[1:]], "", *shape()
        )
        mode, limit = pick([("clamp", lambda c: min(c, 32)), ("wrap", lambda c: c & 31)])
        shifted = [*types[:2], "u32"]
        suffix = ".".join(shifted)
        yield scalar_video(
            f"vshr.{suffix}.{mode}", lambda a, b, f=limit: a >> f(b), shifted, "", *shape()
        )
        yield scalar_video(
            f"vshl.{suffix}.{mode}", lambda a, b, f=limit: a << f(b), shifted, "", *shape()
        )

        plus, x, y = pick(["", ".po"]), pick(selectors), pick(selectors)

        def vmad(a, b, c, types=types, plus=plus, x=x, y=y):
            return part(a, x, types[1]) * part(b, y, types[2]) + c + bool(plus)

        name = f"vmad.{'.'.join(types)}{plus}"
        yield Form(f"{name} d, a{x}, b{y}, c", "b32", ["b32"] * 3, vmad)

    simd = {**VIDEO, "vavrg": lambda a, b: a + b + (a + b >= 0) >> 1}
    for (lanes, letter), mode in product([(2, "h"), (4, "b")], ["", ".sat", ".add"]):

        def selection(lanes=lanes, letter=letter):
            digits = sorted(random.sample(range(lanes), random.randint(1, lanes)), reverse=True)
            sources = ["".join(random.choices("01234567"[: 2 * lanes], k=lanes)) for _ in "ab"]
            return [
                pick(["", f".{letter}{text}"]) for text in ("".join(map(str, digits)), *sources)
            ]

        for name, op in simd.items():
            types = [pick(WORDS) for _ in range(3)]
            yield simd_video(
                f"{name}{lanes}.{'.'.join(types)}", op, lanes, types, mode, *selection()
            )
        for order, test in ORDER.items() if mode != ".sat" else ():
            types = ["u32", pick(WORDS), pick(WORDS)]
            yield simd_video(
                f"vset{lanes}.{types[1]}.{types[2]}.{order}", test, lanes, types, mode, *selection()
            )


def forms(random):
    return [*arithmetic(), *carries(), *bit_fields(), *selections(), *video(random)]
