"""Finds the uses of the carry flag that nothing sets, or that mix a carry with a borrow.

The port keeps the flag for each thread (see ptx_carry.h), so a chain needs no analysis to cross
statements, macros, loops and inlined functions. PTX does not keep it across a real call, and a
kernel starts without one.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from porter.rewrite.ptx.gnu import string_value
from porter.rules.ptx import PtxRules
from porter.text.expressions import EXPRESSION_KEYWORDS
from porter.text.lexer import Tokens, is_name, is_string
from porter.text.macros import Macro
from porter.text.ptx_syntax import Instruction

UNSET = "ptx-carry"

_NAME = re.compile(r"(?<![\w.%])[a-z]+(?:\.\w+)+")
_UNKNOWN = "unknown"  # a call that may set the flag
_MAX_DEPTH = 30


class Use(NamedTuple):
    reads: str
    writes: str


class Fault(NamedTuple):
    at: int
    finding: str
    message: str


class CarryFlow:
    def __init__(
        self,
        tokens: Tokens,
        rules: PtxRules,
        macros: Mapping[str, Macro],
        functions: Mapping[str, Sequence[str]],
        keywords: frozenset[str],
    ) -> None:
        """`functions` has the bodies of the file's functions, and `keywords` are not calls."""
        self.tokens, self.rules, self.macros, self.functions = tokens, rules, macros, functions
        self.keywords = keywords | EXPRESSION_KEYWORDS
        self._summaries: dict[str, list[Use]] = {}

    def faults(self, opener: int, closer: int, starts_unset: bool) -> Iterator[Fault]:
        """Follow one function's body in the order of its text."""
        words = self.tokens.texts[opener:closer]
        uses = list(self._uses(words, 0))
        # In a loop, the instruction that starts the chain may come later in the text.
        loop = next((at for at, word in enumerate(words) if word in ("for", "while", "do")), None)
        starts_chain = any(use.writes and not use.reads for _, use in uses)
        flag = "" if starts_unset else _UNKNOWN
        for at, use in uses:
            if use.reads and not flag and not (starts_chain and loop is not None and loop < at):
                yield Fault(opener + at, UNSET, "the carry flag is read before it is set")
            elif use.reads and flag not in ("", _UNKNOWN, use.reads):
                message = f"a {flag} is read as a {use.reads}"
                yield Fault(opener + at, "ptx-mixed-carry", message)
            flag = use.writes or flag

    def _uses(self, words: Sequence[str], depth: int) -> Iterator[tuple[int, Use]]:
        for at, word in enumerate(words):
            if is_string(word):
                yield from ((at, use) for use in self._in_text(string_value(word)))
            elif word in self.keywords or not is_name(word):
                continue
            elif word in self.macros or "".join(words[at + 1 : at + 2]) in ("(", "<"):
                is_call = word in self.macros or word in self.functions or words[at + 1] == "("
                yield from ((at, use) for use in (self._summary(word, depth) if is_call else ()))

    def _summary(self, name: str, depth: int) -> list[Use]:
        """What a macro or a function needs first, and what it leaves behind."""
        if name not in self._summaries:
            self._summaries[name] = [Use("", _UNKNOWN)]
            body = self.macros[name].body if name in self.macros else self.functions.get(name)
            if body is not None and depth < _MAX_DEPTH:
                uses = [use for _, use in self._uses(body, depth + 1)]
                writes = [use.writes for use in uses if use.writes]
                # With a choice inside, the first use in the text need not be the first to run.
                reads = uses[0].reads if uses and not {"if", "?"} & set(body) else ""
                self._summaries[name] = [Use(reads, "".join(writes[-1:]))] if uses else []
        return self._summaries[name]

    def _in_text(self, text: str) -> Iterator[Use]:
        for name in _NAME.findall(text):
            opcode, *modifiers = name.split(".")
            instruction = Instruction(opcode, tuple(modifiers), (), None, name, 0)
            rules = self.rules.by_opcode.get(opcode, ())
            rule = next((rule for rule in rules if rule.pattern.fill_slots(instruction)), None)
            if rule and (rule.reads or rule.writes):
                yield Use(rule.reads, rule.writes)
            elif not rule and "cc" in modifiers:  # a macro supplies the rest of its name
                yield Use("", _UNKNOWN)
