"""Sizes that the source fixes: integer expressions over macros, constants and sizeof."""

from collections.abc import Mapping
from math import prod

from porter.text.conditions import MacroState, evaluate
from porter.text.declarations import declaration_at, looks_declared
from porter.text.expressions import ASSIGNMENTS, Span
from porter.text.lexer import Tokens, is_name
from porter.text.macros import Expander, Macro, TooLarge, Word

_DEEPEST = 8


class Constants:
    """Errs towards not knowing. `sizes` has the bytes of each type that is one word."""

    def __init__(
        self, tokens: Tokens, macros: Mapping[str, Macro], sizes: Mapping[str, int]
    ) -> None:
        self._tokens, self._macros, self._sizes = tokens, macros, sizes
        self._variables: dict[int, int | None] = {}
        self._places: dict[str, list[int]] = {}

    def value(self, span: Span, depth: int = 0) -> int | None:
        words, plain = self._expanded(span), []
        while words:
            word = words.pop(0)
            if word == "sizeof" and ")" in words:
                size = self._size(words[1 : words.index(")")])
                word, words = str(size or word), words[words.index(")") + 1 :]
            plain.append(word)
        return evaluate(plain, lambda name: MacroState(None, self._named(name, span.first, depth)))

    def declared_bytes(self, at: int) -> int:
        """The least that the arrays can take in the declaration that holds a token."""
        tokens, first, total, size = self._tokens, at, 0, 0
        while is_name(tokens.before(first)):
            first -= 1
        while tokens.after(at) not in ("", ";", "{"):
            at += 1
            if tokens[at] == "(":
                at = tokens.partner(at) or at
            elif tokens[at] == "[":
                size = size or self._size(self._expanded(Span(first, at - 2))) or 1
                lengths = []
                while tokens[at] == "[" and (closer := tokens.partner(at)):
                    length = self.value(Span(at + 1, closer - 1))
                    lengths.append(1 if length is None else length)
                    at = closer + 1
                total += size * prod(lengths)
                at -= bool(lengths)
        return total

    def _size(self, words: list[str]) -> int | None:
        known = [self._sizes[word] for word in words if word in self._sizes]
        pick = max if "long" in words else min  # as in `long int`, and in `unsigned char`
        return None if "*" in words else pick(known, default=None)

    def _expanded(self, span: Span) -> list[str]:
        words = [Word(text) for text in self._tokens.texts[span.first : span.last + 1]]
        try:
            return [word.text for word in Expander(self._macros.get).expand(words)]
        except TooLarge:
            return []

    def _named(self, name: str, use: int, depth: int) -> int | None:
        """The value of a variable that is in sight, and that is only ever initialised."""
        tokens = self._tokens
        if name not in self._places:
            self._places[name] = tokens.indices({name})
        for at in reversed(self._places[name]):
            if at >= use or depth > _DEEPEST:
                continue
            if looks_declared(tokens, at) and tokens.after(at) != ")":
                if declaration_at(tokens, at).last >= use:
                    return self._initial(at, depth) if tokens.after(at) == "=" else None
            elif tokens.after(at) in ASSIGNMENTS or tokens.before(at) == "&":
                return None
        return None

    def _initial(self, at: int, depth: int) -> int | None:
        if at not in self._variables:
            tokens, last = self._tokens, at + 1
            while tokens.after(last) not in ("", ";", ",", "}", ")", ">"):
                last = (tokens[last + 1] == "(" and tokens.partner(last + 1)) or last + 1
            is_default = tokens.after(last) in (")", ">")
            self._variables[at] = None if is_default else self.value(Span(at + 2, last), depth + 1)
        return self._variables[at]
