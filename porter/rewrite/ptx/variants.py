"""The texts that an asm statement can have once its macros are expanded.

A statement in a macro may build its PTX from the macro's arguments, and one anywhere may use a
macro that has several definitions. Each text comes with a C++ test for when it is the one.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from porter.rewrite.ptx.gnu import top_level
from porter.rewrite.unit import Unit
from porter.text.lexer import Tokens, is_string
from porter.text.macros import Expander, Macro, TooLarge, Word
from porter.text.ptx_problems import Untranslatable

MAX_VARIANTS = 128

_BEGIN, _END = "\0begin", "\0end"
_KEY = re.compile("(\0\\d+\0)")  # stands for words that are kept from the expander
_STRINGIFIED_GAP = re.compile(r" ?(\.|::) ?|(%) ")

Tests = tuple[tuple[str, str], ...]
"""Strings in the port, each with the literal that it equals."""


class Variant(NamedTuple):
    tests: Tests
    words: list[Word]


class Unused(Untranslatable):
    """The statement is in a macro that nothing in the project uses."""


class _Held:
    """Words that stay as they are written, whatever the macros around them do."""

    def __init__(self) -> None:
        self.words: dict[str, Sequence[Word]] = {}

    def hold(self, words: Sequence[Word]) -> Word:
        key = f"\0{len(self.words)}\0"
        self.words[key] = words
        return Word(key)

    def restore(self, expanded: Sequence[Word]) -> list[Word]:
        words: list[Word] = []
        for word in expanded:
            if word.at < 0 and is_string(word.text):
                # The expander stringifies with a space between all tokens, also inside `add.f32`.
                words.append(Word(_STRINGIFIED_GAP.sub(lambda gap: gap[1] or gap[2], word.text)))
            elif "\0" in word.text:
                for at, piece in enumerate(filter(None, _KEY.split(word.text))):
                    words += [*[Word("##")] * bool(at), *self.words.get(piece, [Word(piece)])]
            else:
                words.append(word)
        return words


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

    @cached_property
    def _sources(self) -> dict[str, str]:
        paths = (survey.path for survey in self.unit.context.surveys if not survey.problem)
        return {path: self.unit.project.read(path)[0] for path in paths}

    def variants(self, words: Sequence[Word], owner: Macro | None) -> Iterator[Variant]:
        """`owner` is the macro whose body holds the statement."""
        held, own = _Held(), (owner and owner.parameters) or ()
        skeleton = self._hold_operands(words, own, held)
        names = {word.text for word in skeleton}
        if names.isdisjoint(own) and names.isdisjoint(self.nearest):
            yield Variant((), list(words))
            return
        choices = [self.definitions[name] for name in self._reached(names - set(own))]
        choices = [macros for macros in choices if len(macros) > 1 or self._is_default(macros[0])]
        count = 0
        try:
            for chosen in islice(product(*choices), MAX_VARIANTS + 1):
                macros = {**self.nearest, **{macro.name: macro for macro in chosen}}
                tests = tuple((f"PORTER_PTX_TEXT({m.name})", _text(m, macros)) for m in chosen)
                for more, expanded in self._expand(skeleton, owner, macros, held):
                    if (count := count + 1) > MAX_VARIANTS:
                        raise Untranslatable(f"macros give the statement over {MAX_VARIANTS} texts")
                    yield Variant(tests + more, held.restore(expanded))
        except TooLarge:
            raise Untranslatable("the macros in the statement expand too far") from None
        if not count:
            raise Unused("the PTX is built from a macro's arguments, and nothing uses the macro")

    def _hold_operands(self, words: Sequence[Word], own: Sequence[str], held: _Held) -> list[Word]:
        skeleton: list[Word] = []
        for part in top_level(words):
            name = skeleton[-1].text if skeleton else ""
            callee = None if name in own else self.nearest.get(name)
            is_operand = part[0].text == "(" and not (callee and callee.parameters is not None)
            skeleton += [held.hold(part)] if is_operand else part
        return skeleton

    def _reached(self, names: set[str]) -> list[str]:
        order = sorted(names & self.definitions.keys())
        for name in order:
            bodies = {word for macro in self.definitions[name] for word in macro.body}
            order += sorted((bodies & self.definitions.keys()) - set(order))
        return order

    def _is_default(self, macro: Macro) -> bool:
        """Whether the definition gives way to one from the compiler's command line."""
        test = rf"(?:ifndef\s+|!\s*defined[\s(]+){re.escape(macro.name)}\b"
        return macro.parameters is None and bool(re.search(test, self._sources[macro.path]))

    def _expand(
        self, skeleton: list[Word], owner: Macro | None, macros: dict[str, Macro], held: _Held
    ) -> Iterator[tuple[Tests, list[Word]]]:
        """Once for each use of `owner`, if its arguments reach more than the operands."""
        own = (owner and owner.parameters) or ()
        keys = {word.text: held.hold([word]) for word in skeleton if word.text in own}
        expanded = Expander(macros.get).expand([keys.get(word.text, word) for word in skeleton])
        outside, inside = "", ""
        for part in top_level(expanded):
            text = "".join(word.text for word in part)
            outside, inside = (
                (outside, inside + text) if text[0] == "(" else (outside + text, inside)
            )
        deciding = [name for name, key in keys.items() if key.text in outside]
        if not owner or not deciding:
            yield (), expanded
            return
        body = [w.text if w.text in deciding else keys.get(w.text, w).text for w in skeleton]
        uses = dict(self._uses(owner, deciding, body, macros))
        yield from uses.items()
        gives_operands = any(keys[name].text in inside for name in deciding) or any(
            '" (' in text for tests in uses for _, text in tests
        )
        if gives_operands and len(uses) > 1:  # one use's variables do not exist at another
            message = "a macro's arguments give the statement both its PTX and its operands"
            raise Untranslatable(message, subject="macro", advice="Write the asm at each use.")

    def _uses(
        self, owner: Macro, deciding: list[str], body: list[str], macros: dict[str, Macro]
    ) -> Iterator[tuple[Tests, list[Word]]]:
        """Expand every use of `owner`, with a body that shows its arguments and the statement."""
        shown = [text for name in deciding for text in ("#", name)]
        macros[owner.name] = owner._replace(body=(_BEGIN, *shown, *body, _END), path="")
        callers = {owner.name}
        while more := {n for n, m in macros.items() if not callers.isdisjoint(m.body)} - callers:
            callers |= more
        for use in self._calls(callers):
            expanded = Expander(macros.get).expand(use)
            texts = [word.text for word in expanded]
            for start in (at + 1 for at, text in enumerate(texts) if text == _BEGIN):
                stop, rest = texts.index(_END, start), start + len(deciding)
                tests = zip((f"#{name}" for name in deciding), texts[start:rest], strict=True)
                yield tuple(tests), expanded[rest:stop]

    def _calls(self, names: set[str]) -> Iterator[list[Word]]:
        for path, text in self._sources.items():
            tokens = Tokens(text if any(name in text for name in names) else "")
            for at in tokens.indices(names):
                if not tokens.directive_at(at):
                    last = (tokens[at + 1] == "(" and tokens.partner(at + 1)) or at
                    yield [Word(tokens[i], path, i) for i in range(at, last + 1)]


def _text(macro: Macro, macros: Mapping[str, Macro]) -> str:
    """The literal that stringifying the macro's expansion gives, or "" if it takes arguments."""
    words = Expander(macros.get).expand([Word(macro.name)])
    return json.dumps(" ".join(word.text for word in words)) if macro.parameters is None else ""
