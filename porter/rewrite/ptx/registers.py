"""The registers of one asm statement, and its operands as C++ values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from porter.rules.ptx import Effects, PtxRules
from porter.text.ptx_problems import Malformed, NoPortableMeaning, Untranslatable
from porter.text.ptx_syntax import Declaration, Expression, Group, Name, Number, Term
from porter.text.ptx_values import (
    PREDICATE,
    TYPES,
    Mismatch,
    Type,
    constant,
    read_as,
    wide_constant,
)

LANES = "xyzw"
MAX_NUMBERED = 1024


@dataclass(slots=True, eq=False)
class Register:
    text: str  # a variable, or the expression of an operand
    type: Type | None  # None for an "n" operand, which is a constant of any integer type
    is_variable: bool = True  # and so has exactly that type
    reads: int = 0
    written: bool = False


@dataclass(slots=True)
class Scope:
    """The names that one pair of PTX braces declares."""

    registers: dict[str, Register] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)


class Registers:
    def __init__(
        self, rules: PtxRules, operands: Mapping[str, Register], scopes: list[Scope]
    ) -> None:
        self.rules = rules
        self.operands = operands
        self.scopes = scopes
        self.effects: list[Effects] = []  # of the special registers that were read
        self.offset = 0  # of the instruction in hand

    def declare(self, declaration: Declaration, variable: "Namer") -> list[Register]:
        if declaration.type not in TYPES:
            raise Malformed(f".{declaration.type} is not a register's type", declaration.offset)
        names = [declaration.name]
        if declaration.count is not None:
            if declaration.count > MAX_NUMBERED:
                message = f"more than {MAX_NUMBERED} registers are declared at once"
                raise Untranslatable(message, declaration.offset)
            names = [f"{declaration.name}{number}" for number in range(declaration.count)]
        if declaration.lanes > 1:
            names = [f"{name}.{lane}" for name in names for lane in LANES[: declaration.lanes]]
        declared = {name: Register(variable(name), TYPES[declaration.type]) for name in names}
        self.scopes[-1].registers.update(declared)
        return list(declared.values())

    def find(self, name: Name) -> Register | None:
        """The operand or declared register. A vector's lanes are registers of their own."""
        if re.match(r"%[\d\[]", name.text):
            if name.text not in self.operands:
                raise Malformed(f"the statement has no operand {name.text}", self.offset)
            return self.operands[name.text]
        lane = f"{name.text}.{name.suffix.translate(str.maketrans('rgba', LANES))}"
        for scope in reversed(self.scopes):
            if found := scope.registers.get(lane) or scope.registers.get(name.text):
                return found
        return None

    def selector(self, term: Term) -> str:
        """The `b0` of `a.b0`."""
        picks = isinstance(term, Name) and re.fullmatch(r"[bh][0-7]{1,4}", term.suffix)
        return picks[0] if picks else ""

    def elements(self, term: Term) -> tuple[Term, ...]:
        if isinstance(term, Group) and term.bracket == "{":
            return term.items
        if isinstance(term, Name) and not term.suffix and not self.find(term):
            lanes = [Name(term.text, lane) for lane in LANES]
            return tuple(filter(self.find, lanes)) or (term,)
        return (term,)

    def type_of(self, term: Term) -> Type | None:
        register = self.find(term) if isinstance(term, Name) else None
        return register.type if register else None

    def destination(self, term: Term) -> Register | None:
        """None stands for the sink, `_`."""
        if term == Name("_"):
            return None
        register = self.find(term) if isinstance(term, Name) else None
        if isinstance(term, Name) and not register and not self.is_special(term):
            raise self.unknown(term)
        if not register or not register.type:
            raise Mismatch("the destination is not a register")
        register.written = True
        return register

    def is_special(self, name: Name) -> bool:
        return _spelling(name) in self.rules.special_registers

    def read(self, term: Term, wanted: Type) -> str:
        match term:
            case Number(text):
                return constant(text, False, wanted)
            case Expression(("-", Number(text))):
                return constant(text, True, wanted)
            case Expression(("!", Name() as name)) if self.type_of(name) == PREDICATE:
                return "!" + self.read(name, wanted)
            case Group("(" | "{", (only,)):
                return self.read(only, wanted)
            case Name() if register := self.find(term):
                register.reads += 1
                if not register.type:
                    return f"{wanted}({register.text})"
                return read_as(register.text, register.type, wanted, register.is_variable)
            case Name() if self.is_special(term):
                special = self.rules.special_registers[_spelling(term)]
                self.effects.append(special.effects)
                return f"{wanted}({special.text})"
        return f"{wanted}({self.constant(term)})"

    def constant(self, term: Term | str) -> str:
        match term:
            case str():
                return term
            case Number(text):
                return wide_constant(text)
            case Expression(parts):
                return " ".join(map(self.constant, parts))
            case Group("(", (only,)):
                return f"({self.constant(only)})"
            case Name("WARP_SZ"):
                return "32LL"
            case Name() if register := self.find(term):
                if not register.type:
                    return f"int64_t({register.text})"
            case Name() if not self.is_special(term):
                raise self.unknown(term)
        raise Mismatch("an operand is not the register or the constant that belongs there")

    def address(self, term: Term) -> str:
        """`[base]` or `[base+offset]` as a 64-bit number."""
        if not isinstance(term, Group) or term.bracket != "[" or len(term.items) != 1:
            raise Mismatch("an address belongs in square brackets")
        inner = term.items[0]
        base, *rest = inner.parts if isinstance(inner, Expression) else (inner,)
        held = None if isinstance(base, str) else self.type_of(base)
        if isinstance(base, str) or not held:
            return f"uint64_t({self.constant(inner)})"
        if held.kind == "f" or held.bits not in (32, 64) or rest[:1] not in ([], ["+"], ["-"]):
            raise Mismatch("an address is a 32- or 64-bit register plus a constant")
        text = self.read(base, held.unsigned)
        if not rest:
            return text
        offset = " ".join(map(self.constant, rest[1:]))
        return f"{text} {rest[0]} " + (f"({offset})" if len(rest) > 2 else offset)

    def unknown(self, name: Name) -> Untranslatable:
        text = name.text
        if refusal := text.startswith("%") and self.rules.refusal_for(text):
            message = f"{text} has no portable meaning"
            return NoPortableMeaning(message, self.offset, text, refusal.why, refusal.advice)
        return Untranslatable(
            f"{_spelling(name)} is not a register that this statement can see",
            self.offset,
            text,
            "It names a variable, or a register that is declared where porter cannot follow it.",
            "Pass the value or the address as an operand.",
        )


def _spelling(name: Name) -> str:
    return f"{name.text}.{name.suffix}" if name.suffix else name.text


class Namer:
    """Makes C++ names for PTX ones, none of them twice."""

    def __init__(self, taken: set[str]) -> None:
        self.taken = taken

    def __call__(self, name: str) -> str:
        stem = "ptx_" + re.sub(r"[\W_]+", "_", name).strip("_")
        unique, number = stem, 1
        while unique in self.taken:
            number += 1
            unique = f"{stem}_{number}"
        self.taken.add(unique)
        return unique
