"""Make's variables and functions."""

import posixpath
import re
from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import zip_longest
from typing import NamedTuple

from porter.build.evaluation.tree import MAX_DEPTH, MAX_LENGTH, Tree
from porter.build.file import Word
from porter.build.shell.script import split_arguments
from porter.build.steps import Place

_TOKEN = re.compile(r"\$[({]|\$.|[(){}]", re.S)
_CALL = re.compile(r"([a-z-]+)\s+(.*)", re.S)
_MANY = 1000


class Variable(NamedTuple):
    text: str
    is_expanded: bool = True


class Expander:
    """`shell` and `evaluate` serve the functions of those names."""

    def __init__(
        self,
        tree: Tree,
        folder: str,
        shell: Callable[[str], str],
        evaluate: Callable[[str], None],
    ) -> None:
        self.tree, self.folder, self._shell, self._evaluate = tree, folder, shell, evaluate
        self.variables: ChainMap[str, Variable] = ChainMap()
        self.place = Place("", 0)
        self._depth = 0

    @contextmanager
    def scope(self, values: dict[str, Variable]) -> Iterator[None]:
        self.variables.maps.insert(0, values)
        try:
            yield
        finally:
            del self.variables.maps[0]

    def value(self, name: str) -> str:
        text, is_expanded = self.variables.get(name, ("", True))
        if is_expanded:
            return text
        with self.scope({name: Variable("")}):  # Make would stop at a variable that holds itself
            return self.expand(text)

    def expand(self, text: str) -> str:
        if "$" not in text or self._depth > MAX_DEPTH:
            return text
        self._depth += 1
        pieces, start, level = [], 0, 0
        for token in _TOKEN.finditer(text):
            if level:
                level += (token[0][-1] in "({") - (token[0][-1] in ")}")
                if not level:
                    pieces.append(self._reference(text[start : token.start()]))
                    start = token.end()
            elif token[0][0] == "$":
                pieces.append(text[start : token.start()])
                start, level = token.end(), int(token[0][1] in "({")
                pieces.append("" if level else "$" if token[0] == "$$" else self.value(token[0][1]))
        self._depth -= 1
        result = "".join([*pieces, text[start:]])[:MAX_LENGTH]
        self.tree.spend(len(pieces) + len(result) // 200)
        return result

    def _reference(self, text: str) -> str:
        if call := _CALL.match(text):
            if call[1] not in _PURE:
                return self._special(call[1], call[2])
            count, function = _PURE[call[1]]
            given = [self.expand(each) for each in arguments(call[2], count)]
            self.tree.spend(len(given[0]) * len(given[-1]) // 2000)
            return " ".join(function(*[*given, "", ""][:count]))
        name, _, change = self.expand(text).partition(":")
        old, equals, new = change.partition("=")
        stem, value = "" if "%" in old else "%", self.value(name)
        return " ".join(_substitute(stem + old, stem + new, value)) if equals else value

    def _special(self, function: str, text: str) -> str:
        match function, arguments(text, 3 if function in ("if", "foreach") else _MANY):
            case "if", [condition, then, *otherwise]:
                return self.expand(then if self.expand(condition).strip() else "".join(otherwise))
            case "or", choices:
                return next(filter(None, (self.expand(each).strip() for each in choices)), "")
            case "and", conditions:
                values = [self.expand(each).strip() for each in conditions]
                return values[-1] * all(values)
            case "foreach", [name, words, body]:
                name, values = self.expand(name).strip(), self.expand(words).split()
                return " ".join(self._with({name: each}, body) for each in values)
            case "call", [name, *given]:
                name = self.expand(name).strip()
                numbered = {str(n): self.expand(each) for n, each in enumerate(given, 1)}
                return self._with(numbered, self.variables.get(name, Variable("")).text)
            case "wildcard", _:
                patterns = self.expand(text).split()
                return " ".join(p for each in patterns for p in self.tree.glob(self.folder, each))
            case "abspath" | "realpath", _:
                return " ".join(Tree.absolute(self.folder, p) for p in self.expand(text).split())
            case "origin", _:
                return "file" if self.expand(text) in self.variables else "undefined"
            case "value", _:
                return self.variables.get(self.expand(text), Variable("")).text
            case "shell", _:
                return self._shell(self.expand(text))
            case "eval", _:
                self._evaluate(self.expand(text))
            case "error", _:
                self.tree.stops.append((self.place, self.expand(text)))
        return ""

    def _with(self, values: dict[str, str], text: str) -> str:
        with self.scope({name: Variable(value) for name, value in values.items()}):
            return self.expand(text)


def arguments(text: str, most: int) -> list[str]:
    return [each.text for each in split_arguments(Word(0, len(text), text), most)]


def stem_of(word: str, pattern: str) -> str | None:
    """What `%` stands for, if the word fits."""
    before, percent, after = pattern.partition("%")
    if not percent:
        return "" if word == pattern else None
    fits = len(word) >= len(pattern) - 1 and word.startswith(before) and word.endswith(after)
    return word[len(before) : len(word) - len(after)] if fits else None


def _among(word: str, patterns: str) -> bool:
    return any(stem_of(word, pattern) is not None for pattern in patterns.split())


def _substitute(old: str, new: str, words: str) -> list[str]:
    stems = ((word, stem_of(word, old.strip())) for word in words.split())
    return [word if stem is None else new.strip().replace("%", stem, 1) for word, stem in stems]


def _numbered(first: str, last: str, words: str) -> list[str]:
    are_numbers = re.fullmatch(r"(\s*\d{1,9}\s*,){2}", f"{first},{last},")
    return words.split()[max(int(first) - 1, 0) : int(last)] if are_numbers else []


_PURE: dict[str, tuple[int, Callable[..., list[str]]]] = {
    "strip": (1, str.split),
    "sort": (1, lambda words: sorted(set(words.split()))),
    "words": (1, lambda words: [str(len(words.split()))]),
    "firstword": (1, lambda words: words.split()[:1]),
    "lastword": (1, lambda words: words.split()[-1:]),
    "dir": (1, lambda words: [(posixpath.dirname(w) or ".") + "/" for w in words.split()]),
    "notdir": (1, lambda words: [posixpath.basename(word) for word in words.split()]),
    "basename": (1, lambda words: [posixpath.splitext(word)[0] for word in words.split()]),
    "suffix": (1, lambda words: [posixpath.splitext(word)[1] for word in words.split()]),
    "word": (2, lambda number, words: _numbered(number, number, words)),
    "findstring": (2, lambda part, text: [part] * (part in text)),
    "addprefix": (2, lambda prefix, words: [prefix + word for word in words.split()]),
    "addsuffix": (2, lambda suffix, words: [word + suffix for word in words.split()]),
    "join": (2, lambda a, b: list(map("".join, zip_longest(a.split(), b.split(), fillvalue="")))),
    "filter": (2, lambda kept, words: [w for w in words.split() if _among(w, kept)]),
    "filter-out": (2, lambda gone, words: [w for w in words.split() if not _among(w, gone)]),
    "wordlist": (3, _numbered),
    "subst": (3, lambda old, new, text: [text.replace(old, new) if old else text]),
    "patsubst": (3, _substitute),
}
