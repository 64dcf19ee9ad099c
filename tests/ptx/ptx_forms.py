"""An instruction under test, the CUDA that runs it, and operands for it."""

import re
from dataclasses import dataclass

# Bits of exponent and of mantissa. tf32 stands in the top of an f32.
FORMATS = {
    "f16": (5, 10),
    "bf16": (8, 7),
    "f32": (8, 23),
    "f64": (11, 52),
    "e4m3": (4, 3),
    "e5m2": (5, 2),
    "tf32": (8, 10),
}
OUTPUTS, INPUTS = "dp", "abce"


def lane_of(t):
    return t.removesuffix("x2")


def width(t):
    if t.endswith("x2"):
        return 2 * width(lane_of(t))
    return 8 if t in ("e4m3", "e5m2") else int(re.sub(r"\D", "", t) or 32)


def extend(value, t):
    """The low bits of a number, signed if the type is."""
    value %= 2 ** width(t)
    return value - 2 ** width(t) if re.match(r"s\d|step", t) and value >> width(t) - 1 else value


def clamp(value, t):
    lowest = -(2 ** (width(t) - 1)) if t[0] == "s" else 0
    return max(lowest, min(value, lowest + 2 ** width(t) - 1))


@dataclass
class Form:
    """`text` names its outputs d and p, and its inputs a, b, c and e. Floats travel as bits."""

    text: str
    outputs: str | list
    inputs: list
    expected: object  # a function of the inputs; None is "unspecified", a function is a test

    def __post_init__(self):
        self.outputs = [self.outputs] if isinstance(self.outputs, str) else self.outputs
        if " " not in self.text:
            self.text += " " + ", ".join("d" + INPUTS[: len(self.inputs)])

    def ptx(self):
        names = OUTPUTS[: len(self.outputs)] + INPUTS[: len(self.inputs)]
        before, after, registers = "", "", {}
        for index, (name, t) in enumerate(zip(names, self.outputs + self.inputs, strict=True)):
            registers[name] = f"q{index}" if t == "pred" else f"%{index}"
            if t == "pred":
                before += f".reg .pred q{index}; "
                if name in OUTPUTS:
                    after += f" selp.u32 %{index}, 1, 0, q{index};"
                else:
                    before += f"setp.ne.u32 q{index}, %{index}, 0; "
        body = re.sub(r"(?<![\w.])[dpabce]\b", lambda name: registers[name[0]], self.text) + ";"
        return f"{{ {before}{body}{after} }}" if before else body

    def cuda(self, number):
        def operands(types, mode, name):
            return ", ".join(
                f'"{mode}{member(t)}"({name}[{i}].{member(t)})' for i, t in enumerate(types)
            )

        lists = f"{operands(self.outputs, '=', 'out')} : {operands(self.inputs, '', 'in')}"
        return f'FORM({number}) {{ asm volatile("{self.ptx()}" : {lists}); }}'


def member(t):
    """The constraint for a type, which is also the member of the test's union."""
    return {"f32": "f", "f64": "d"}.get(t) or {8: "h", 16: "h", 32: "r", 64: "l"}[width(t)]


def operand(t, random):
    if t in ("pred", "flag"):
        return random.getrandbits(1)
    if t == "step":
        return random.choice([random.randint(-4, 4), random.randint(-34, 34)]) % 2**32
    if t == "count":
        return random.choice(
            [
                0,
                1,
                15,
                16,
                31,
                32,
                33,
                63,
                64,
                65,
                255,
                256,
                260,
                2**32 - 1,
                *random.sample(range(66), 14),
            ]
        )
    if t.endswith("x2"):
        return operand(lane_of(t), random) << width(t) // 2 | operand(lane_of(t), random)
    return real(*FORMATS[t], random) if t in FORMATS else whole(max(width(t), 16), random)


def whole(bits, random):
    power = 2 ** random.randrange(bits)
    near_tie = (
        random.getrandbits(random.choice([8, 11, 24, 53])) * 2 + 1
    ) * power + random.randint(-1, 1)
    edges = [0, 1, -1, 2 ** (bits - 1), 2 ** (bits - 1) - 1, power, power - 1, -power, near_tie]
    each_byte = int.from_bytes(bytes(random.choices([0, 1, 127, 128, 255], k=8)))
    return (
        random.choice([*edges, each_byte, *(random.getrandbits(bits) for _ in range(5))]) % 2**bits
    )


def real(exponent_bits, mantissa_bits, random):
    top, bias = 2**exponent_bits - 1, 2 ** (exponent_bits - 1) - 1
    near = [bias + random.randint(-2, 2) for _ in range(5)]
    limits = bias + random.choice(
        [-150, -149, -127, -126, -25, -24, -15, -14, -10, -7, 7, 8, 15, 16, 31, 32, 63, 64, 127]
    )
    exponent = random.choice([0, 0, 1, top - 1, top, random.randrange(top), limits, limits, *near])
    short = random.getrandbits(mantissa_bits) & -(2 ** random.randrange(mantissa_bits))
    tie = short | 2 ** max(mantissa_bits - random.choice([3, 4, 8, 11, 24]), 0)
    mantissa = random.choice([0, 0, 1, -1, short, tie, tie + 1, random.getrandbits(mantissa_bits)])
    sign = random.getrandbits(1) << exponent_bits
    return (sign | max(0, min(exponent, top))) << mantissa_bits | mantissa % 2**mantissa_bits
