"""The texts that an asm statement can have once its macros are expanded.

A statement in a macro may build its PTX from the macro's arguments, and one anywhere may use a
macro that has several definitions. Each text comes with a C++ test for when it is the one.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from math import prod
from typing import NamedTuple

from porter.lexer import Tokens, is_string
from porter.project import Unreadable
from porter.ptx.gnu import top_level
from porter.ptx.problems import Untranslatable
from porter.syntax.macros import Expander, Macro, TooLarge, Word
from porter.unit import Unit

MAX_VARIANTS = 128

_BEGIN, _END = "\0begin", "\0end"
_HELD = "\0operand"
_STRINGIFIED_GAP = re.compile(r" ?(\.|::) ?|(%) ")


class Variant(NamedTuple):
    tests: tuple[tuple[str, str], ...]  # a string in the port, and the text that it has
    words: list[Word]


class Unused(Untranslatable):
    """The statement is in a macro that nothing in the project uses."""


class Macros:
    """The project's macros, as one file sees them."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.nearest = unit.context.macros

    @cached_property
    def definitions(self) -> Mapping[str, list[Macro]]:
        found: defaultdict[str, dict[tuple[str, ...], Macro]] = defaultdict(dict)
        for survey in self.unit.context.surveys:
            for macro in survey.macros:
                found[macro.name].setdefault(macro.body, macro)
        return {name: list(bodies.values()) for name, bodies in found.items()}

    def variants(self, words: Sequence[Word], owner: Macro | None) -> list[Variant]:
        """`owner` is the macro whose body holds the statement."""
        skeleton, held = self._hold_operands(words, owner)
        texts = {word.text for word in skeleton}
        parameters = [name for name in (owner and owner.parameters) or () if name in texts]
        if not parameters and texts.isdisjoint(self.nearest):
            return [Variant((), list(words))]
        open_choices = [self.definitions[name] for name in self._reached(texts - set(parameters))]
        open_choices = [macros for macros in open_choices if len(macros) > 1]
        _limit(prod(map(len, open_choices)))
        found: dict[tuple[tuple[str, str], ...], list[Word]] = {}
        try:
            for chosen in product(*open_choices):
                macros = {**self.nearest, **{macro.name: macro for macro in chosen}}
                tests = tuple((f"PORTER_PTX_TEXT({m.name})", _text(m, macros)) for m in chosen)
                if owner and parameters:
                    for more, expanded in self._uses(owner, parameters, skeleton, macros):
                        found[tests + more] = expanded
                        _limit(len(found))
                else:
                    found[tests] = Expander(macros.get).expand(skeleton)
        except TooLarge:
            raise Untranslatable("the macros in the statement expand too far") from None
        if not found:
            raise Unused("the PTX is built from a macro's arguments, and nothing uses the macro")
        return [Variant(tests, _restore(expanded, held)) for tests, expanded in found.items()]

    def _hold_operands(
        self, words: Sequence[Word], owner: Macro | None
    ) -> tuple[list[Word], dict[str, Sequence[Word]]]:
        """Take out the operands' expressions, which stay as they are written."""
        skeleton: list[Word] = []
        held: dict[str, Sequence[Word]] = {}
        parameters = (owner and owner.parameters) or ()
        for part in top_level(words):
            name = skeleton[-1].text if skeleton else ""
            callee = None if name in parameters else self.nearest.get(name)
            if part[0].text == "(" and not (callee and callee.parameters is not None):
                key = f"{_HELD}{len(held)}"
                held[key] = part
                skeleton.append(Word(key))
            else:
                skeleton += part
        return skeleton, held

    def _reached(self, names: set[str]) -> list[str]:
        order = sorted(names & self.definitions.keys())
        for name in order:
            bodies = {word for macro in self.definitions[name] for word in macro.body}
            order += sorted((bodies & self.definitions.keys()) - set(order))
        return order

    def _uses(
        self, owner: Macro, parameters: list[str], skeleton: list[Word], macros: dict[str, Macro]
    ) -> Iterator[tuple[tuple[tuple[str, str], ...], list[Word]]]:
        """Expand every use of `owner`, with a body that shows its arguments and the statement."""
        shown = [text for name in parameters for text in ("#", name)]
        body = (_BEGIN, *shown, *(word.text for word in skeleton), _END)
        macros[owner.name] = owner._replace(body=body, path="")
        callers = {owner.name}
        while more := {n for n, m in macros.items() if not callers.isdisjoint(m.body)} - callers:
            callers |= more
        for use in self._calls(callers):
            expanded = Expander(macros.get).expand(use)
            texts = [word.text for word in expanded]
            for start in (at + 1 for at, text in enumerate(texts) if text == _BEGIN):
                stop, rest = texts.index(_END, start), start + len(parameters)
                tests = zip((f"#{name}" for name in parameters), texts[start:rest], strict=True)
                yield tuple(tests), expanded[rest:stop]

    def _calls(self, names: set[str]) -> Iterator[list[Word]]:
        for survey in self.unit.context.surveys:
            try:
                text = self.unit.project.read(survey.path)[0]
            except Unreadable:
                continue
            tokens = Tokens(text if any(name in text for name in names) else "")
            for at in tokens.indices(names):
                if not tokens.directive_at(at):
                    last = (tokens[at + 1] == "(" and tokens.partner(at + 1)) or at
                    yield [Word(tokens[i], survey.path, i) for i in range(at, last + 1)]


def _limit(count: int) -> None:
    if count > MAX_VARIANTS:
        raise Untranslatable(f"macros give the statement more than {MAX_VARIANTS} texts")


def _text(macro: Macro, macros: Mapping[str, Macro]) -> str:
    """The literal that stringifying the macro's expansion gives, or "" if it takes arguments."""
    words = Expander(macros.get).expand([Word(macro.name)])
    return json.dumps(" ".join(word.text for word in words)) if macro.parameters is None else ""


def _restore(expanded: Sequence[Word], held: Mapping[str, Sequence[Word]]) -> list[Word]:
    words: list[Word] = []
    for word in expanded:
        if word.at < 0 and is_string(word.text):
            # The expander stringifies with a space between all tokens, also inside `add.f32`.
            word = Word(_STRINGIFIED_GAP.sub(lambda gap: gap[1] or gap[2], word.text))
        words += held.get(word.text, [word])
    return words
