"""A whole asm statement as C++. Each operand is evaluated once, and before any is written."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from porter.rewrite.ptx.instruction import Lowered, Step, lower_instruction
from porter.rewrite.ptx.operands import Asm, Bindings
from porter.rewrite.ptx.registers import Namer, Registers, Scope
from porter.rules.ptx import FIDELITIES, Effects, PtxRules, Rule
from porter.text.ptx_problems import Malformed, NoPortableMeaning, Untranslatable
from porter.text.ptx_syntax import (
    MAX_DEPTH,
    Brace,
    Declaration,
    Instruction,
    Item,
    Label,
    Name,
    parse,
)
from porter.text.ptx_values import PREDICATE, Mismatch, written_to

BASE_HEADER = "porter_support/ptx.h"
INDENT = "  "


@dataclass(slots=True)
class Context:
    """What earlier statements left for this one: PTX blocks still open, and C++ names in use."""

    scopes: list[Scope] = field(default_factory=lambda: [Scope()])
    taken: set[str] = field(default_factory=set)
    in_kernel: bool = False  # directly, so that to return is to end the thread


@dataclass(frozen=True, slots=True)
class Translation:
    declarations: tuple[str, ...]  # of registers that outlive the statement; they go before it
    lines: tuple[str, ...]  # one C++ statement, less its final semicolon
    effects: tuple[tuple[str, Effects], ...]  # each with the instruction that has it
    rules: tuple[Rule, ...]  # in the order in which they run
    context: Context

    @property
    def includes(self) -> set[str]:
        names = {name for _, effects in self.effects for name in effects.includes}
        # Each of the headers for PTX includes the first.
        return (
            names
            if any(name.startswith(BASE_HEADER[:-2]) for name in names)
            else {*names, BASE_HEADER}
        )

    @property
    def fidelity(self) -> str:
        found = (effects.fidelity for _, effects in self.effects)
        return max(found, key=FIDELITIES.index, default=FIDELITIES[0])


def comment(text: str) -> str:
    """A comment that is safe anywhere, also on a macro's line."""
    return "/* " + re.sub(r"(?<=\*)(?=/)|(?<=/)(?=\*)", " ", " ".join(text.split())) + " */"


def translate(asm: Asm, rules: PtxRules, context: Context | None = None) -> Translation:
    """Translate the statement whole, or raise Untranslatable."""
    program = parse(asm.template)
    context = context or Context()
    # The first pass shows how each operand is used, and so which need a variable.
    draft = _Writer(asm, rules, context, program.items, None)
    draft.write()
    final = _Writer(asm, rules, context, program.items, draft)
    final.write()
    return final.finish([*asm.comments, *program.comments])


class _Writer:
    def __init__(
        self,
        asm: Asm,
        rules: PtxRules,
        context: Context,
        items: Sequence[Item],
        draft: "_Writer | None",
    ) -> None:
        self.items = items
        words = {word for operand in asm.operands for word in re.findall(r"\w+", operand.text)}
        self.namer = Namer(context.taken | words)
        self.context = context
        self.scopes = [Scope(dict(scope.registers)) for scope in context.scopes]
        self.bindings = Bindings(asm, self.namer, draft.usage() if draft else None)
        self.registers = Registers(rules, self.bindings.by_name, self.scopes)
        self.declared: list[tuple[Scope, list[str], str]] = []
        self.labels: list[str] = []
        self.body: list[tuple[list[str], str]] = []  # statements, and the PTX that they stand for
        self.lowered: list[Lowered] = []
        self.effects: list[tuple[str, Effects]] = []

    def usage(self) -> "Bindings.Usage":
        instructions = [item for item in self.items if isinstance(item, Instruction)]
        alone = len(instructions) == len(self.lowered) == 1 and not instructions[0].guard
        rules = [lowered.rule for lowered in self.lowered]
        lazy = any(re.search(r"\?|&&|\|\|", text) for rule in rules for _, text in rule.statements)
        stores = sum(len(step.targets) for lowered in self.lowered for step in lowered.steps)
        return Bindings.Usage(self.bindings.registers, alone, lazy, stores, not self.items)

    def write(self) -> None:
        problems: list[Untranslatable] = []
        self.find_labels(0)
        for index, item in enumerate(self.items):
            try:
                self.write_item(item, index)
            except Mismatch as error:
                problems.append(Malformed(str(error), item.offset))
            except Untranslatable as problem:
                problems.append(problem)
        if problems:
            # An instruction that cannot be ported matters more than the trouble around it.
            raise min(problems, key=lambda problem: not isinstance(problem, NoPortableMeaning))

    def find_labels(self, start: int) -> None:
        """A branch may name a label that comes later in its block."""
        depth = 0
        for item in map(self.items.__getitem__, range(start, len(self.items))):
            if isinstance(item, Brace):
                depth += 1 if item.opens else -1
                if depth < 0:
                    return
            elif isinstance(item, Label) and depth == 0:
                if item.name in self.scopes[-1].labels:
                    raise Malformed(f"the label {item.name} is defined twice", item.offset)
                self.labels.append(self.namer(item.name))
                self.scopes[-1].labels[item.name] = self.labels[-1]

    def write_item(self, item: Item, index: int) -> None:
        match item:
            case Brace(opens=True):
                if len(self.scopes) > MAX_DEPTH:
                    raise Untranslatable(f"blocks nest more than {MAX_DEPTH} deep", item.offset)
                self.scopes.append(Scope())
                self.find_labels(index + 1)
            case Brace():
                if len(self.scopes) == 1:
                    raise Malformed("this `}` closes no block", item.offset)
                self.scopes.pop()
            case Declaration():
                for register in self.registers.declare(item, self.namer):
                    text = f"[[maybe_unused]] {register.type} {register.text} = 0;"
                    self.declared.append((self.scopes[-1], [register.text], text))
            case Label():
                if item.name not in self.scopes[-1].labels:
                    raise Untranslatable("a label follows the end of its block", item.offset)
                self.body.append(([self.scopes[-1].labels[item.name] + ":;"], ""))
            case Instruction():
                self.registers.offset = item.offset
                guard = item.guard and self.registers.read(item.guard, PREDICATE)
                statements = self.branch(item) if item.opcode == "bra" else self.execute(item)
                if guard and statements:
                    statements = _nested(f"if ({guard}) ", statements)
                self.body.append((statements, item.text))

    def branch(self, instruction: Instruction) -> list[str]:
        match instruction.operands:
            case (Name(name, ""),) if instruction.modifiers in ((), ("uni",)):
                for scope in reversed(self.scopes):
                    if name in scope.labels:
                        return [f"goto {scope.labels[name]};"]
                message = f"the label {name} is outside this statement"
                raise Untranslatable(message, instruction.offset, instruction.opcode)
        raise Mismatch("a branch takes one label")

    def execute(self, instruction: Instruction) -> list[str]:
        if instruction.name == "exit" and self.context.in_kernel and not instruction.operands:
            return ["return;"]
        lowered = lower_instruction(instruction, self.registers)
        self.lowered.append(lowered)
        self.effects.append((instruction.name, lowered.rule.effects))
        self.effects += [(instruction.text.split()[-1][:-1], e) for e in self.registers.effects]
        self.registers.effects.clear()
        steps = lowered.steps
        if all(not step.targets for step in steps):
            return [f"{step.value};" for step in steps]
        if len(steps) == len(steps[0].targets) == 1:
            stores = list(self.stores(steps[0], steps[0].value))
            return stores or [f"(void)({steps[0].value});"]
        values, stores = [], []
        for step in steps:
            if any(target.register for target in step.targets):
                result = self.namer("result")
                values.append(f"const auto {result} = {step.value};")
                stores += self.stores(step, result)
            else:
                values.append(f"(void)({step.value});")
        return values + stores

    def stores(self, step: Step, value: str) -> Iterator[str]:
        for index, (register, given) in enumerate(step.targets):
            if register and register.type:
                element = f"{value}[{index}]" if step.is_vector else value
                yield self.bindings.store(register, written_to(element, given, register.type))

    def finish(self, comments: Sequence[str]) -> Translation:
        lasting = [entry for entry in self.declared if any(entry[0] is s for s in self.scopes)]
        local = [entry[2] for entry in self.declared if entry not in lasting]
        before = [*local, *self.bindings.before]
        if self.labels:
            before.insert(0, f"__label__ {', '.join(self.labels)};")
        notes = [comment(text) for text in comments]
        is_short = len(self.body) <= 1 and all(len(code) <= 1 for code, _ in self.body)
        if is_short and not before:
            lines = self.expression(notes)
        else:
            inside = [*notes, *before, *self.annotated_body(), *self.bindings.after]
            lines = ["do {", *(INDENT + line for line in inside), "} while (0)"]
        for scope in self.scopes:
            scope.labels.clear()
        taken = self.context.taken | {name for _, names, _ in lasting for name in names}
        return Translation(
            tuple(text for _, _, text in lasting),
            tuple(lines),
            tuple(self.effects),
            tuple(lowered.rule for lowered in self.lowered),
            Context(self.scopes, taken),
        )

    def expression(self, notes: list[str]) -> list[str]:
        code, source = self.body[0] if self.body else ([], "")
        text = code[0].removesuffix(";") if code else "(void)0"
        if text.startswith(("if (", "goto ")):
            text = f"do {{ {text}; }} while (0)"
        return [" ".join([*notes, text, *([comment(source)] if source else [])])]

    def annotated_body(self) -> Iterator[str]:
        for statements, source in self.body:
            # A jump may not pass a variable's initialisation.
            if self.labels and statements[:1] and statements[0].startswith("const "):
                statements = _nested("", statements)
            if len(statements) == 1:
                yield f"{statements[0]} {comment(source)}" if source else statements[0]
            else:
                yield comment(source)
                yield from statements


def _nested(head: str, statements: list[str]) -> list[str]:
    if head and len(statements) == 1:
        return [head + statements[0]]
    return [head + "{", *(INDENT + statement for statement in statements), "}"]
