"""One instruction as C++, by the first rule that fits it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from porter.rewrite.ptx.registers import Register, Registers
from porter.rules.ptx import FLAGS, PLACEHOLDER, Rule
from porter.rules.ptx_patterns import ABSENT, PARTS, Capture, OperandPattern, Slot
from porter.text.ptx_problems import Malformed, NoPortableMeaning, Untranslatable
from porter.text.ptx_syntax import Expression, Group, Instruction, Name, Number, Term
from porter.text.ptx_values import PREDICATE, SCALARS, TYPES, Mismatch, Type, integer


class Target(NamedTuple):
    register: Register | None  # None for the sink
    type: Type


class Step(NamedTuple):
    """An expression, and where its value goes. A vector has a target for each element."""

    value: str
    targets: tuple[Target, ...] = ()
    is_vector: bool = False


@dataclass(frozen=True, slots=True)
class Lowered:
    rule: Rule
    steps: tuple[Step, ...]


class _OtherForm(Exception):
    """The instruction may be valid, but it is not the one that the rule is for."""


def lower_instruction(instruction: Instruction, registers: Registers) -> Lowered:
    rules, offset, name = registers.rules, instruction.offset, instruction.name
    registers.offset = offset
    refusal = rules.refusal_for(name)
    mismatch, other_form = "", False
    for rule in rules.by_opcode.get(instruction.opcode, ()):
        slots = rule.pattern.fill_slots(instruction)
        if slots is None or (rule.built_in and refusal and not refusal.built_in):
            continue
        if not rule.pattern.takes(len(instruction.operands)):
            count = len(instruction.operands)
            other_form |= bool(refusal) and count > len(rule.pattern.operands)
            mismatch = mismatch or f"it does not take {count} operand{'s' * (count != 1)}"
            continue
        try:
            return Lowered(rule, _Binding(rule, slots, instruction, registers).steps())
        except Mismatch as error:
            mismatch = str(error)
        except _OtherForm:
            other_form = True
    if mismatch and not other_form:
        raise Malformed(f"{name}: {mismatch}", offset, name)
    if refusal:
        message = f"{name} has no translation"
        raise NoPortableMeaning(message, offset, refusal.name, refusal.why, refusal.advice)
    if instruction.opcode not in rules.opcodes:
        message = f"{name} is not a PTX instruction that porter knows"
        raise Malformed(message, offset, instruction.opcode)
    raise Untranslatable(f"no rule translates this form of {name}", offset, name)


class _Binding:
    """A rule's captures, bound to one instruction's modifiers and operands."""

    def __init__(
        self, rule: Rule, slots: dict[str, str], instruction: Instruction, registers: Registers
    ) -> None:
        self.rule = rule
        self.slots = slots
        self.registers = registers
        types = [modifier for modifier in instruction.modifiers if modifier in TYPES]
        self.default_type = TYPES[types[-1]] if types else None
        self.texts = dict(self._modifier_texts())
        self.operands: dict[str, tuple[str, Capture, tuple[Term, ...]]] = {}
        for pattern, term in zip(rule.pattern.operands, instruction.operands, strict=False):
            self._bind(pattern, term)

    def _modifier_texts(self) -> Iterator[tuple[str, str]]:
        pattern = self.rule.pattern
        for slot in (pattern.opcode, *pattern.modifiers):
            yield slot.name, self._text_of(slot)
        present = [self.slots.get(slot.name) for slot in pattern.modifiers if slot.optional]
        yield FLAGS, " | ".join(f"porter_ptx_{name.lower()}" for name in present if name) or "0"

    def _text_of(self, slot: Slot) -> str:
        modifier = self.slots.get(slot.name)
        text = slot.choices.get(modifier or ABSENT)
        if text is None and modifier:
            return str(SCALARS.get(modifier, modifier))
        return text or ""

    def _bind(self, pattern: OperandPattern, term: Term) -> None:
        terms: tuple[Term, ...] = (term,)
        if pattern.shape == "number":
            if not isinstance(term, Number) or integer(term.text) != pattern.number:
                raise _OtherForm
            return
        if pattern.shape in ("vector", "list"):
            terms = self.registers.elements(term)
            count = pattern.captures[0].count or str(len(pattern.captures))
            factor, _, modifier = count.partition("$")
            if len(terms) != int(factor or 1) * int(self.texts[modifier] if modifier else 1):
                raise Mismatch(f"a vector of {len(terms)} does not fit")
        elif pattern.shape == "pair" and isinstance(term, Expression):
            first, *rest = term.parts
            if isinstance(first, str) or len(rest) != 2 or rest[0] != "|":
                raise Mismatch("the destination is not a register")
            terms = tuple(part for part in term.parts if not isinstance(part, str))
        elif (
            pattern.captures[0].selector
            and isinstance(term, Expression)
            and isinstance(term.parts[-1], Name)
        ):
            raise _OtherForm  # a negated register
        elif pattern.shape == "scalar" and len(self.registers.elements(term)) > 1:
            raise Mismatch("a vector stands where one value belongs")
        if pattern.shape == "vector":
            self.operands[pattern.captures[0].name] = ("vector", pattern.captures[0], terms)
            return
        for capture, part in zip(pattern.captures, terms, strict=False):
            self.operands[capture.name] = (pattern.shape, capture, (part,))
            if capture.selector:
                self.texts[capture.selector] = self.registers.selector(part)
            elif self.registers.selector(part):
                raise _OtherForm
            if capture.type == "pred" and self.registers.type_of(part) not in (None, PREDICATE):
                raise Mismatch("a number stands where a predicate belongs")

    def _type(self, capture: Capture, term: Term) -> Type:
        if capture.type and capture.type[0] == "$":
            return TYPES[self.slots[capture.type[1:]]]
        if capture.type in TYPES:
            return TYPES[capture.type]
        own = self.registers.type_of(term)
        wanted = self.default_type or own or TYPES["s32"]
        if capture.type in PARTS:
            wanted = Type("u", wanted.bits // PARTS[capture.type])
        if own and PREDICATE in (own, wanted) and not self.rule.built_in:
            return own
        if own and own.bits != wanted.bits:
            if self.rule.built_in:
                raise Mismatch(f"a {own.bits}-bit register stands for a {wanted.bits}-bit operand")
            wanted = own if "f" in (own.kind, wanted.kind) else Type(wanted.kind, own.bits)
        return wanted.unsigned if capture.type == "bits" else wanted

    def _read(self, name: str) -> str:
        shape, capture, terms = self.operands[name]
        if shape == "address":
            return self.registers.address(terms[0])
        if capture.type == "const":
            if self.registers.type_of(terms[0]):
                raise Mismatch("a register stands where a constant belongs")
            return self.registers.read(terms[0], TYPES["u32"])
        values = [self.registers.read(term, self._type(capture, term)) for term in terms]
        return f"porter_ptx_vec({', '.join(values)})" if shape == "vector" else values[0]

    def _substitute(self, match: re.Match[str]) -> str:
        name = match[1] or match[2]
        text = self.texts[name] if name in self.texts else self._read(name)
        before, after = match.string[: match.start()].rstrip(), match.string[match.end() :]
        is_argument = before[-1:] in ("(", ",", "<") and after[:1] in (")", ",", ">")
        is_sum = name == FLAGS or (name in self.operands and self.operands[name][0] == "address")
        return f"({text})" if is_sum and " " in text and not is_argument else text

    def steps(self) -> tuple[Step, ...]:
        steps = []
        for destination, template in self.rule.statements:
            if destination and destination not in self.operands:
                continue  # the second of a pair, left out
            value = PLACEHOLDER.sub(self._substitute, template)
            if not destination:
                steps.append(Step(value))
                continue
            shape, capture, terms = self.operands[destination]
            targets = (self._target(capture, term) for term in terms)
            steps.append(Step(value, tuple(targets), shape == "vector"))
        return tuple(steps)

    def _target(self, capture: Capture, term: Term) -> Target:
        if isinstance(term, Group) and term.bracket == "{":
            term = term.items[0]
        return Target(self.registers.destination(term), self._type(capture, term))
