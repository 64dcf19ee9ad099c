"""The `ptx` section of rule files, checked and indexed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from porter.host.documents import Node
from porter.host.resources import RULES
from porter.model.targets import TARGETS
from porter.rules.loader import check_header
from porter.rules.ptx_patterns import BadPattern, Choices, Pattern, parse_pattern

FLAGS = "flags"  # the capture that holds all of an instruction's optional modifiers
FIDELITIES = ("exact", "approximate", "emulated")  # from best to worst
PLACEHOLDER = re.compile(r"\$(?:\{(\w+)\}|(\w+))")

_EFFECTS = {"include", "fidelity", "why", "advice"}
_KEYS = {
    "match": {"match", "where", "to", "reads", "writes", *_EFFECTS},
    "registers": {"registers", *_EFFECTS},
    "names": {"names", "why", "advice"},
    "defaults": {"defaults"},
}


@dataclass(frozen=True, slots=True)
class Effects:
    includes: tuple[str, ...]
    fidelity: str
    why: str
    advice: str


@dataclass(frozen=True, slots=True)
class Rule:
    match: str
    pattern: Pattern
    statements: tuple[tuple[str, str], ...]  # the capture assigned to, if any, and the expression
    effects: Effects
    reads: str  # "carry" or "borrow", if the instruction takes the carry flag
    writes: str
    built_in: bool


class SpecialRegister(NamedTuple):
    text: str
    effects: Effects


class Refusal(NamedTuple):
    name: str
    why: str
    advice: str
    built_in: bool


@dataclass(slots=True)
class PtxRules:
    by_opcode: dict[str, list[Rule]] = field(default_factory=lambda: defaultdict(list))
    special_registers: dict[str, SpecialRegister] = field(default_factory=dict)
    refusals: dict[str, Refusal] = field(default_factory=dict)
    opcodes: set[str] = field(default_factory=set)

    def rules_for(self, name: str) -> list[Rule]:
        """The rules that take an opcode with at least these modifiers."""
        opcode, *modifiers = name.split(".")
        return [
            rule
            for rule in self.by_opcode.get(opcode, ())
            if all(any(m in slot.choices for slot in rule.pattern.modifiers) for m in modifiers)
        ]

    def refusal_for(self, name: str) -> Refusal | None:
        """A modifier that is refused says more than the instruction's name does."""
        parts = name.split(".")
        prefixes = [".".join(parts[:length]) for length in range(len(parts), 0, -1)]
        numbered = [re.sub(r"\d.*", "", name)] * name.startswith("%")
        names = [*(f".{part}" for part in parts[1:]), *prefixes, *numbered]
        return next((self.refusals[name] for name in names if name in self.refusals), None)


def load_rules(documents: Iterable[Node], target: str) -> PtxRules:
    """A user's rules are tried before porter's own."""
    rules = PtxRules()
    for document in sorted(documents, key=_is_built_in):
        reader = _Reader(rules, _is_built_in(document), target)
        for node in document["ptx"].entries():
            reader.read(node)
    return rules


def _is_built_in(document: Node) -> bool:
    return document.file.parent == RULES / "ptx"


class _Reader:
    """Reads one file. A `defaults` entry holds for the entries after it."""

    def __init__(self, rules: PtxRules, built_in: bool, target: str) -> None:
        self.rules, self.built_in, self.target = rules, built_in, target
        self.where: Choices = {}
        self.includes: tuple[str, ...] = ()

    def read(self, node: Node) -> None:
        kind = next((kind for kind in _KEYS if kind in node), None)
        if not kind:
            node.fail(f"a PTX rule needs one of the keys {', '.join(_KEYS)}")
        node.check_keys({*_KEYS[kind], "only"}, [kind])
        if node["only"].text(TARGETS) not in ("", self.target):
            return
        rules = self.rules
        if kind == "defaults":
            node[kind].check_keys({"where", "include"})
            self.where = _choices(node[kind]["where"])
            self.includes = self.headers(node[kind]["include"])
        elif kind == "match":
            rule = self.rule(node)
            for opcode in rule.pattern.opcode.choices:
                rules.by_opcode[opcode].append(rule)
                rules.opcodes.add(opcode)
        elif kind == "registers":
            for name, value in node[kind].items():
                if not value.text():
                    value.fail(f"{name} needs a C++ expression")
                special = SpecialRegister(value.text(), self.effects(node))
                rules.special_registers.setdefault(name, special)
        else:
            node.check_keys({*_KEYS[kind], "only"}, ["why"])
            for name in " ".join(node[kind].texts()).split():
                refusal = Refusal(name, node["why"].text(), node["advice"].text(), self.built_in)
                rules.refusals.setdefault(name, refusal)
                rules.opcodes.add(name.partition(".")[0])

    def headers(self, node: Node) -> tuple[str, ...]:
        for header in node.texts():
            check_header(node, header, self.target)
        return tuple(node.texts())

    def effects(self, node: Node) -> Effects:
        fidelity = node["fidelity"].text(FIDELITIES) or FIDELITIES[0]
        if fidelity != FIDELITIES[0] and not node["why"].text():
            node.fail("'why' is missing")
        includes = self.headers(node["include"]) if "include" in node else self.includes
        return Effects(includes, fidelity, node["why"].text(), node["advice"].text())

    def rule(self, node: Node) -> Rule:
        own, match = _choices(node["where"]), node["match"].text()
        try:
            pattern = parse_pattern(match, {**self.where, **own})
        except BadPattern as error:
            node["match"].fail(str(error))
        slots = {slot.name for slot in (pattern.opcode, *pattern.modifiers)}
        for name in own.keys() - slots:
            node["where"][name].fail(f"'match' has no modifier ${name}")
        if node["to"].value is None:
            node.fail("'to' is missing: to flag an instruction, list it under 'names'")
        statements = [_statement(node["to"], text, pattern, slots) for text in node["to"].texts()]
        reads, writes = (node[key].text(("carry", "borrow")) for key in ("reads", "writes"))
        effects = self.effects(node)
        return Rule(match, pattern, tuple(statements), effects, reads, writes, self.built_in)


def _choices(where: Node) -> Choices:
    choices: dict[str, Mapping[str, str | None]] = {}
    for name, node in where.items():
        if isinstance(node.value, dict):
            choices[name] = {
                modifier: str(text.number()) if isinstance(text.value, int) else text.text()
                for modifier, text in node.items()
            }
        else:
            choices[name] = dict.fromkeys(" ".join(node.texts()).split())
    return choices


def _statement(node: Node, text: str, pattern: Pattern, slots: set[str]) -> tuple[str, str]:
    readable, writable = {FLAGS, *slots}, set()
    for operand in pattern.operands:
        names = [capture.name for capture in operand.captures]
        if not operand.optional:
            readable.update(names[:1] if operand.shape == "pair" else names)
            readable.update(capture.selector for capture in operand.captures if capture.selector)
        if operand.shape != "address":
            writable.update(names)
    text = " ".join(text.split()).rstrip(";")
    assignment = re.match(r"\$(\w+) ?=(?!=) ?", text)
    destination, value = (assignment[1], text[assignment.end() :]) if assignment else ("", text)
    if destination and destination not in writable:
        node.fail(f"${destination} is not a register that 'match' captures")
    for braced, bare in PLACEHOLDER.findall(value):
        if (braced or bare) not in readable:
            node.fail(f"'match' does not always capture ${braced or bare}")
    if not value or re.search(r";|//|(?<![*\w])\$\w+ ?([-+*/%&|^]|<<|>>)?=(?!=)", value):
        node.fail("write each statement as '$d = expression', in a list if there are several")
    return destination, value
