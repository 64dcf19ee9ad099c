"""The `match` of a PTX rule: an instruction's shape, written as the PTX ISA writes it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from porter.text.ptx_syntax import Instruction
from porter.text.ptx_values import TYPES

ABSENT = "default"  # the key, among a capture's choices, for a modifier that is left out
PARTS = {"half": 2, "quarter": 4}  # operands that are a part of the instruction's type
VIEWS = ("bits", "const", *PARTS)

_PART = r"\$?[\w:]+"
_HEAD = re.compile(rf"({_PART})((?:\.{_PART}|\{{\.{_PART}\}})*)")
_SLOT = re.compile(rf"(\{{)?\.({_PART})")
_CAPTURE = re.compile(r"\$(\w+)(?:\.\$(\w+))?(?:\*(\d{1,2}|\d?\$\w+))?(?::(\$?\w+))?")
_OPERAND = re.compile(r"\s*(\{[^{}]*\}|[^,{}]+?)(\??)\s*(?:,|$)")

Choices = Mapping[str, Mapping[str, str | None]]
"""For each modifier capture, the modifiers that it takes, and the text for each if it has one."""


class BadPattern(Exception):
    """The message says what is wrong with the rule."""


@dataclass(frozen=True, slots=True)
class Slot:
    """A place for the opcode or for one modifier."""

    name: str
    choices: Mapping[str, str | None]
    optional: bool


@dataclass(frozen=True, slots=True)
class Capture:
    name: str
    selector: str | None  # the capture for the `b0` of `a.b0`
    count: str | None  # of a vector: `4`, `$modifier` or, for twice as many, `2$modifier`
    type: str | None


@dataclass(frozen=True, slots=True)
class OperandPattern:
    shape: str  # scalar, pair, address, vector (one capture for all), list or number
    captures: tuple[Capture, ...]
    optional: bool
    number: int = 0


@dataclass(frozen=True, slots=True)
class Pattern:
    opcode: Slot
    modifiers: tuple[Slot, ...]
    operands: tuple[OperandPattern, ...]

    @property
    def captures(self) -> Iterator[Capture]:
        return (capture for operand in self.operands for capture in operand.captures)

    def takes(self, count: int) -> bool:
        return sum(not operand.optional for operand in self.operands) <= count <= len(self.operands)

    def fill_slots(self, instruction: Instruction) -> dict[str, str] | None:
        """Give each modifier to the first free slot that takes it: only types have an order."""
        filled = {self.opcode.name: instruction.opcode}
        for modifier in instruction.modifiers:
            for slot in self.modifiers:
                if modifier in slot.choices and slot.name not in filled and modifier != ABSENT:
                    filled[slot.name] = modifier
                    break
            else:
                return None
        complete = all(slot.optional or slot.name in filled for slot in self.modifiers)
        return filled if complete else None


def parse_pattern(text: str, choices: Choices) -> Pattern:
    head, _, rest = " ".join(text.removesuffix(";").split()).partition(" ")
    if not (parts := _HEAD.fullmatch(head)):
        raise BadPattern(f"`{head}` is not an opcode with modifiers")
    slots = [_slot(parts[1], False, choices, [])]
    for brace, part in _SLOT.findall(parts[2]):
        slots.append(_slot(part, bool(brace), choices, slots))
    pattern = Pattern(slots[0], tuple(slots[1:]), tuple(_operands(rest)))
    _check(pattern, {slot.name: slot for slot in slots})
    return pattern


def _slot(part: str, optional: bool, choices: Choices, earlier: Sequence[Slot]) -> Slot:
    if not part.startswith("$"):
        return Slot(f".{len(earlier)}", {part: None}, optional)
    if part[1:] not in choices:
        raise BadPattern(f"`where` does not list the modifiers that {part} takes")
    if any(slot.name == part[1:] for slot in earlier):
        raise BadPattern(f"{part} is captured twice")
    return Slot(part[1:], choices[part[1:]], optional)


def _operands(text: str) -> Iterator[OperandPattern]:
    at = 0
    while at < len(text):
        if not (match := _OPERAND.match(text, at)):
            raise BadPattern(f"cannot read the operands from `{text[at:]}`")
        at, body, optional = match.end(), match[1], bool(match[2])
        if re.fullmatch(r"\d{1,9}", body):
            yield OperandPattern("number", (), optional, int(body))
            continue
        if body[0] + body[-1] == "[]":
            shape, parts = "address", [body[1:-1]]
        elif body[0] == "{":
            shape, parts = "vector" if "*" in body else "list", body[1:-1].split(",")
        else:
            shape, parts = "pair" if "|" in body else "scalar", body.split("|", 1)
        captures = []
        for part in parts:
            found = _CAPTURE.fullmatch(part.strip())
            if not found or bool(found[3]) != (shape == "vector") or (found[3] and len(parts) > 1):
                raise BadPattern(f"`{body}` is not an operand")
            captures.append(Capture(*found.groups()))
        yield OperandPattern(shape, tuple(captures), optional)


def _check(pattern: Pattern, slots: Mapping[str, Slot]) -> None:
    names = set(slots)
    for capture in pattern.captures:
        for name in filter(None, (capture.name, capture.selector)):
            if name in names:
                raise BadPattern(f"${name} is captured twice")
            names.add(name)
        if capture.type and capture.type not in (*TYPES, *VIEWS):
            slot = slots.get(capture.type[1:]) if capture.type[0] == "$" else None
            if not slot or slot.optional or not set(slot.choices) <= set(TYPES):
                raise BadPattern(f"`{capture.type}` is not a PTX type")
        if capture.count and not capture.count.isdecimal():
            slot = slots.get(capture.count.partition("$")[2])
            counted = slot and all((text or "").isdecimal() for text in slot.choices.values())
            if not slot or not counted or (slot.optional and ABSENT not in slot.choices):
                raise BadPattern(f"`{capture.count}` does not give a number of elements")
