"""How the C++ operands of an asm statement become registers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from porter.rewrite.ptx.registers import Namer, Register
from porter.text.ptx_problems import Malformed, Untranslatable
from porter.text.ptx_values import CONSTRAINTS, Type

_CONSTRAINT = re.compile(r"([=+]?)&?([hrlqfdn]|\d{1,3})")
_PLAIN = re.compile(r"(?:[\w\s.\[\]*/&%-]|->|\+(?!\+))*")
_FIXED_PLACE = re.compile(r"\w+(?:\.\w+|\[\d+\])*")


class Operand(NamedTuple):
    constraint: str
    text: str
    name: str = ""  # the `sum` of `[sum] "=r"(x)`
    opaque: bool = False  # it holds a macro or a macro's parameter, which could be anything

    @property
    def is_plain(self) -> bool:
        """Whether evaluating it twice, or never, changes nothing."""
        return not self.opaque and "--" not in self.text and bool(_PLAIN.fullmatch(self.text))


@dataclass(frozen=True, slots=True)
class Asm:
    template: str
    outputs: tuple[Operand, ...] = ()
    inputs: tuple[Operand, ...] = ()
    comments: tuple[str, ...] = ()

    @property
    def operands(self) -> tuple[Operand, ...]:
        return self.outputs + self.inputs


class Bindings:
    """Operands stand in the code as they are where that is safe, and in variables elsewhere."""

    class Usage(NamedTuple):
        registers: Sequence[Register]  # from a draft, with their reads and writes counted
        alone: bool  # the statement is one instruction, which always runs
        lazy: bool  # its C++ may skip an operand
        stores: int
        empty: bool  # it has no instruction, and is there to hide its operands from the optimiser

    def __init__(self, asm: Asm, namer: Namer, usage: Usage | None) -> None:
        self.asm = asm
        self.namer = namer
        self.usage = usage
        self.before: list[str] = []
        self.after: list[str] = []
        self.registers: list[Register] = []
        self.by_name: dict[str, Register] = {}
        self.tied = {
            int(operand.constraint) for operand in asm.inputs if operand.constraint.isdecimal()
        }
        for index, operand in enumerate(asm.operands):
            register = self._bind(index, operand)
            self.registers.append(register)
            self.by_name[f"%{index}"] = register
            if operand.name:
                self.by_name[f"%[{operand.name}]"] = register

    def store(self, register: Register, value: str) -> str:
        if not register.is_variable and register.type == CONSTRAINTS["l"]:
            value = f"porter_ptx_word({value})"  # the operand may be a pointer
        return f"{register.text} = {value};"

    def _bind(self, index: int, operand: Operand) -> Register:
        is_output = index < len(self.asm.outputs)
        parts = _CONSTRAINT.fullmatch(operand.constraint)
        if not parts:
            message = f'the constraint "{operand.constraint}" has no translation'
            raise Untranslatable(message, subject="constraint")
        mode, letter = parts.groups()
        if bool(mode) != is_output or (is_output and letter not in CONSTRAINTS):
            role = "an output" if is_output else "an input"
            raise Malformed(f'"{operand.constraint}" is not a constraint for {role}')
        if letter == "n":
            return Register(operand.text, None)
        if letter.isdecimal():
            if int(letter) >= len(self.asm.outputs):
                raise Malformed(f'the constraint "{letter}" names no output')
            output = self.registers[int(letter)]
            self.before.append(f"{output.text} = {output.type}({operand.text});")
            return output
        type_ = CONSTRAINTS[letter]
        if not self.usage:
            return Register(f"%{index}", type_)
        bind = self._output if is_output else self._input
        return bind(index, operand, type_, self.usage)

    def _variable(self, index: int, type_: Type, value: str) -> Register:
        register = Register(self.namer(str(index)), type_)
        self.before.append(f"{type_} {register.text} = {value};")
        return register

    def _input(self, index: int, operand: Operand, type_: Type, usage: Usage) -> Register:
        used = usage.registers[index]
        if not used.reads and not used.written:
            self.before.append(f"(void)({self._kept(f'{type_}({operand.text})', usage)});")
            return Register(operand.text, type_, is_variable=False)
        once = used.reads == 1 and (operand.is_plain or not usage.lazy)
        if usage.alone and once and not used.written:
            return Register(operand.text, type_, is_variable=False)
        return self._variable(index, type_, f"{type_}({operand.text})")

    def _output(self, index: int, operand: Operand, type_: Type, usage: Usage) -> Register:
        used, updates = usage.registers[index], operand.constraint[0] == "+"
        direct = usage.alone and used.written and index not in self.tied
        # nvcc evaluates an operand that is read and written twice: for its place, then its value.
        direct = direct and (operand.is_plain if updates else not used.reads)
        place = operand.text
        if not (self._stays_put(operand) or (direct and usage.stores == 1 and not used.reads)):
            place = self.namer(f"out{index}")
            self.before.append(f"auto &{place} = ({operand.text});")
        elif operand.opaque or not operand.is_plain:
            place = f"({place})"
        target = Register(place, type_, is_variable=False)
        if direct:
            return target
        register = self._variable(index, type_, f"{type_}({operand.text})" if updates else "0")
        self.after.append(self.store(target, self._kept(register.text, usage)))
        return register

    @staticmethod
    def _kept(value: str, usage: Usage) -> str:
        return f"porter_ptx_opaque({value})" if usage.empty else value

    def _stays_put(self, operand: Operand) -> bool:
        """Whether the expression names the same object before and after the other stores."""
        if not operand.is_plain:
            return False
        others = [other.text for other in self.asm.outputs if other is not operand]
        if any(operand.text.startswith(other + "[") for other in others):
            return False
        return not others or bool(_FIXED_PLACE.fullmatch(operand.text))
