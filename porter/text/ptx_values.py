"""PTX's types and constants as C++, and what it takes to move bits between two types."""

import math
import re
import struct
from typing import NamedTuple


class Type(NamedTuple):
    """The C++ type that holds a PTX type's bits."""

    kind: str  # u, s, f or p (a predicate)
    bits: int

    def __str__(self) -> str:
        if self.kind == "p":
            return "bool"
        if self.kind == "f":
            return "float" if self.bits == 32 else "double"
        if self.bits == 128:
            return "porter_ptx_b128"
        return f"{'u' * (self.kind == 'u')}int{self.bits}_t"

    @property
    def unsigned(self) -> "Type":
        return Type("u", self.bits)


PREDICATE = Type("p", 1)
SCALARS = {
    **{f"{kind}{bits}": Type(kind, bits) for kind in "us" for bits in (8, 16, 32, 64)},
    **{f"b{bits}": Type("u", bits) for bits in (8, 16, 32, 64, 128)},
    "f32": Type("f", 32),
    "f64": Type("f", 64),
    "pred": PREDICATE,
}
# C++ has no portable type for these, so they travel as their bits.
_ENCODED = {
    16: ("f16", "bf16", "e4m3x2", "e5m2x2"),
    32: ("f16x2", "bf16x2", "tf32", "u16x2", "s16x2"),
    64: ("f32x2",),
}
TYPES = SCALARS | {name: Type("u", bits) for bits, names in _ENCODED.items() for name in names}
CONSTRAINTS = {
    letter: TYPES[name]
    for letter, name in zip("hrlqfd", ("b16", "b32", "b64", "b128", "f32", "f64"), strict=True)
}


class Mismatch(Exception):
    """An operand is not what the instruction takes."""


def read_as(text: str, held: Type, wanted: Type, exact: bool) -> str:
    """A register's low bits as another type. Unless `exact`, `text` only converts to `held`."""
    _check_fits(held, wanted)
    if held == wanted and exact:
        return text
    if "f" not in (held.kind, wanted.kind) or held == wanted:
        # A pointer can be cast only to an integer that is as wide.
        narrows_pointer = not exact and held.bits == 64 and wanted.bits < 64
        return f"{wanted}({held}({text}))" if narrows_pointer else f"{wanted}({text})"
    if not exact:
        text = f"{held}({text})"
    if held.bits == wanted.bits:
        return f"porter_ptx_as<{wanted}>({text})"
    if held.kind == "f":
        text = f"porter_ptx_as<{held.unsigned}>({text})"
    return read_as(f"{wanted.unsigned}({text})", wanted.unsigned, wanted, True)


def written_to(text: str, given: Type, held: Type) -> str:
    """A result as the value to assign to a register, which it fills by extension."""
    _check_fits(held, given)
    if given.bits == held.bits and (given.kind == "f") == (held.kind == "f"):
        return text
    text = f"{given}({text})"
    if given.kind == "f":
        text = f"porter_ptx_as<{given.unsigned}>({text})"
    return f"porter_ptx_as<{held}>({held.unsigned}({text}))" if held.kind == "f" else text


def _check_fits(register: Type, value: Type) -> None:
    if (register == PREDICATE) != (value == PREDICATE):
        raise Mismatch("a predicate and a number are mixed up")
    if register.bits < value.bits:
        raise Mismatch(f"a {register.bits}-bit register stands for a {value.bits}-bit operand")


def integer(text: str) -> int | None:
    """The value of an integer constant, or None for a floating one."""
    digits = text.removesuffix("U")
    if not re.fullmatch(r"0[xX]\w+|0[bB][01]+|\d+", digits):
        return None
    octal = digits.isdecimal() and digits.startswith("0")
    if len(digits) > 66 or (octal and not set(digits) <= set("01234567")):
        raise Mismatch(f"{text[:24]} is not a number")
    value = int(digits, 8 if octal else 0)
    if value >> 64:
        raise Mismatch(f"{text} does not fit in 64 bits")
    return value


def wide_constant(text: str) -> str:
    """An integer constant with the 64 bits that it has in PTX's constant expressions."""
    value = integer(text)
    if value is None:
        raise Mismatch("porter does not compute with floating-point constants")
    unsigned = text.endswith("U") or value >> 63
    return _spelled(text, value) + ("ULL" if unsigned else "LL")


def constant(text: str, negative: bool, wanted: Type) -> str:
    value = integer(text)
    if value is None:
        return _floating(text, negative, wanted)
    if wanted == PREDICATE:
        return "true" if value else "false"
    sign = "-" * negative
    if wanted.kind == "f":
        return f"{wanted}({sign}{wide_constant(text)})"
    if wanted == TYPES["u32"] and not negative and value < 2**32:
        return _spelled(text, value) + "u"
    if value >= 2**31:
        return f"{wanted}({sign}{wide_constant(text)})"
    plain = _spelled(text, value)
    return plain if wanted == TYPES["s32"] and not negative else f"{wanted}({sign}{plain})"


def _spelled(text: str, value: int) -> str:
    return str(value) if text[:2].lower() not in ("0x", "0b") else hex(value)


def _floating(text: str, negative: bool, wanted: Type) -> str:
    if text[:2].lower() in ("0f", "0d"):
        raw = bytes.fromhex(text[2:])
    else:
        raw = struct.pack(">d", float(text))
    written = Type("f", 8 * len(raw))
    bits = int.from_bytes(raw) ^ negative << written.bits - 1
    if wanted.kind != "f":
        if wanted.bits != written.bits:
            raise Mismatch(f"{text} is not a {wanted.bits}-bit constant")
        return constant(hex(bits), False, wanted)
    (value,) = struct.unpack(">f" if written.bits == 32 else ">d", bits.to_bytes(len(raw)))
    if not math.isfinite(value):
        spelled = f"porter_ptx_as<{written}>({constant(hex(bits), False, written.unsigned)})"
    elif written.bits == 32:
        spelled = f"{float(f'{value:.9g}')!r}f"
    else:
        spelled = repr(value)
    return spelled if wanted == written and spelled[0] != "-" else f"{wanted}({spelled})"
