"""Macro definitions, and a small expander that finds the names made by token pasting."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from porter.text.lexer import Directive, Tokens

MAX_EXPANSION = 20_000
"""Tokens that one use of a macro may produce before porter stops following it."""


class Macro(NamedTuple):
    name: str
    parameters: tuple[str, ...] | None  # None for an object-like macro
    variadic: bool  # the last parameter takes the remaining arguments
    body: tuple[str, ...]
    path: str
    first: int  # the token at which its body starts, in its own file


class Word(NamedTuple):
    """A token in an expansion, with the place where it was written."""

    text: str
    path: str = ""
    at: int = -1
    parts: tuple["Word", ...] = ()  # the written tokens that were pasted to make it


class TooLarge(Exception):
    """An expansion is past MAX_EXPANSION."""


def read_macro(tokens: Tokens, directive: Directive, path: str) -> Macro | None:
    name, first = directive.first + 2, directive.first + 3
    if directive.name != "define" or name >= directive.stop:
        return None
    words = tokens.texts[first : directive.stop]
    if words[:1] != ["("] or tokens.starts[first] != tokens.ends[name] or ")" not in words:
        return Macro(tokens[name], None, False, tuple(words), path, first)
    listed = words[1 : words.index(")")]
    parameters = [word for word in listed if word not in (",", "...")]
    if listed[-2:] in (["..."], [",", "..."]):
        parameters.append("__VA_ARGS__")
    skip = len(listed) + 2
    body = tuple(words[skip:])
    return Macro(tokens[name], tuple(parameters), "..." in listed, body, path, first + skip)


def explodes(macros: Mapping[str, Macro]) -> bool:
    """Whether macros that use each other would expand to more than a compiler can hold."""
    sizes: dict[str, int] = {}

    def size(word: str) -> int:
        if word in macros and word not in sizes:
            sizes[word] = 1  # a macro is not expanded within itself
            sizes[word] = sum(map(size, macros[word].body))
        return sizes.get(word, 1)

    try:
        return any(size(name) > 500 * MAX_EXPANSION for name in macros)
    except RecursionError:
        return True


class Expander:
    """Expands macros, and keeps every token that pasting made along the way in `pasted`."""

    def __init__(self, lookup: Callable[[str], Macro | None]) -> None:
        self.pasted: list[Word] = []
        self._lookup = lookup
        self._budget = MAX_EXPANSION

    def expand(self, words: Sequence[Word], active: frozenset[str] = frozenset()) -> list[Word]:
        if len(active) > 100:
            raise TooLarge
        result: list[Word] = []
        pending = list(reversed(words))
        while pending:
            word = pending.pop()
            macro = None if word.text in active else self._lookup(word.text)
            arguments = _take_arguments(pending, macro) if macro else None
            if macro is None or arguments is None:
                result.append(word)
                continue
            body = self._substitute(macro, arguments, active)
            self._budget -= len(body) + 1
            if self._budget < 0:
                raise TooLarge
            expansion = self.expand(body, active | {macro.name})
            # An expansion can end in the name of a macro whose arguments follow it.
            if (
                expansion
                and pending
                and pending[-1].text == "("
                and expansion[-1].text != word.text
            ):
                pending.append(expansion.pop())
            result += expansion
        return result

    def _substitute(
        self, macro: Macro, arguments: dict[str, list[Word]], active: frozenset[str]
    ) -> list[Word]:
        result: list[Word] = []
        for group in _paste_groups(macro):
            if len(group) == 1:
                word = group[0]
                if result and result[-1].text == "#" and word.text in arguments:
                    spelling = " ".join(item.text for item in arguments[word.text])
                    result[-1] = Word(
                        '"' + spelling.replace("\\", "\\\\").replace('"', '\\"') + '"'
                    )
                elif word.text in arguments:
                    result += self.expand(arguments[word.text], active)
                else:
                    result.append(word)
                continue
            joined: list[Word] = []
            for word in group:
                operand = arguments.get(word.text, [word])
                if joined and operand and joined[-1].text != ",":
                    left, right = joined.pop(), operand[0]
                    parts = (left.parts or (left,)) + (right.parts or (right,))
                    operand = [Word(left.text + right.text, parts=parts), *operand[1:]]
                joined += operand
            if len(joined) == 1 and not joined[0].parts:  # pasted to an empty argument
                joined = [Word(joined[0].text, parts=(joined[0],))]
            self.pasted += [word for word in joined if word.parts]
            result += joined
        return result


def _paste_groups(macro: Macro) -> Iterator[list[Word]]:
    """The body, with the operands of each run of `##` together."""
    group: list[Word] = []
    for offset, text in enumerate(macro.body):
        if text == "##":
            continue
        if group and macro.body[offset - 1] != "##":
            yield group
            group = []
        group.append(Word(text, macro.path, macro.first + offset))
    if group:
        yield group


def _take_arguments(pending: list[Word], macro: Macro) -> dict[str, list[Word]] | None:
    """Remove a call's arguments from the reversed list, or return None if no call follows."""
    if macro.parameters is None:
        return {}
    if not pending or pending[-1].text != "(":
        return None
    arguments: list[list[Word]] = [[]]
    depth = 1
    for at in range(len(pending) - 2, -1, -1):
        word = pending[at]
        depth += {"(": 1, ")": -1}.get(word.text, 0)
        if depth == 0:
            del pending[at:]
            arguments += [[]] * len(macro.parameters)
            return dict(zip(macro.parameters, arguments, strict=False))
        takes_rest = macro.variadic and len(arguments) == len(macro.parameters)
        if word.text == "," and depth == 1 and not takes_rest:
            arguments.append([])
        else:
            arguments[-1].append(word)
    return None


def leading_to(words: Iterable[str], meanings: Sequence[tuple[str, Iterable[str]]]) -> set[str]:
    """The words, and each name whose meaning holds one of them or another such name."""
    found, size = set(words), 0
    while size != len(found):
        size = len(found)
        found.update([name for name, body in meanings if not found.isdisjoint(body)])
    return found
