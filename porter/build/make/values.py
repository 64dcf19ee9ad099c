"""What a Makefile would run with no arguments, as far as that can be read without running it."""

import re
from collections.abc import Callable, Iterator
from glob import glob
from pathlib import Path
from typing import NamedTuple

from porter.build.file import Word
from porter.build.make.syntax import parse_make
from porter.build.shell.script import Kind, Statement, split_arguments
from porter.host.decoding import NotText, decode

_MAX_DEPTH, _MAX_EXPANSIONS, _MAX_LENGTH = 40, 100_000, 1 << 20


class Recipe(NamedTuple):
    files: list[str]  # its rule's targets and prerequisites
    command: str


class Makefile:
    """`$(shell ...)` and the functions that are not listed here expand to nothing."""

    def __init__(self, path: Path) -> None:
        self.folder = path.parent
        self.values = {
            "CURDIR": str(self.folder),
            "PWD": str(self.folder),
            "CC": "cc",
            "CXX": "g++",
        }
        self._read_files: set[Path] = set()
        self._expansions = 0
        self._live: list[Statement] = []
        self._read(path)

    def recipes(self) -> Iterator[Recipe]:
        for each in self._live:
            rule = each.rule if each.kind is Kind.COMMAND else each
            if rule and rule.kind is Kind.RULE:
                files = self.expand(f"{rule.name} {rule.body.text}").split()
                yield Recipe(files, "" if rule is each else self.expand(each.body.text))

    def _read(self, path: Path) -> None:
        try:
            fresh = path.is_file() and path.resolve() not in self._read_files
            text = (
                decode(path.read_bytes())[0] if fresh and len(self._read_files) < _MAX_DEPTH else ""
            )
        except (OSError, NotText, ValueError):
            return
        self._read_files.add(path.resolve())
        branches: list[bool | None] = []  # True: being taken; False: not yet; None: over
        for each in parse_make(text):
            if each.kind is Kind.CONDITION:
                self._branch(each, branches)
            elif not all(branches):
                continue
            elif each.kind is Kind.INCLUDE:
                for name in self.expand(each.body.text).split():
                    self._read(self.folder / name)
            elif each.kind is Kind.ASSIGNMENT and (branches or not each.conditional):
                self._assign(each)
            else:
                self._live.append(each)

    def _branch(self, statement: Statement, branches: list[bool | None]) -> None:
        name, argument = statement.name, statement.body.text
        if name.startswith("if"):
            branches.append(self._test(name, argument))
        elif branches and name == "endif":
            branches.pop()
        elif branches and branches[-1] is False:
            chained = re.match(r"(if\w+)\s*(.*)", argument, re.S)
            branches[-1] = self._test(chained[1], chained[2]) if chained else True
        elif branches:
            branches[-1] = None

    def _test(self, name: str, argument: str) -> bool:
        if name.endswith("def"):
            result = bool(self.values.get(self.expand(argument)))
        else:
            sides = (
                _arguments(argument[1:-1], 2)
                if argument[:1] == "("
                else re.findall(r"""["'](.*?)["']""", argument)
            )
            result = len({self.expand(side).strip() for side in sides}) == 1
        return result != name.startswith("ifn")

    def _assign(self, statement: Statement) -> None:
        name, operator, value = self.expand(statement.name), statement.operator, statement.body.text
        if operator == "+=":
            value = f"{self.values.get(name, '')} {value}"
        elif operator.startswith(":"):
            value = self.expand(value)
        if operator != "?=" or name not in self.values:
            self.values[name] = "" if operator == "!=" else value

    def expand(self, text: str, depth: int = 0) -> str:
        self._expansions += 1
        if depth > _MAX_DEPTH or self._expansions > _MAX_EXPANSIONS:
            return ""
        pieces, start, level = [], 0, 0
        text = re.sub(r"\\\r?\n", " ", text)
        for token in re.finditer(r"\$\$|\$?[({]|[)}]", text):
            if not level and token[0] in ("$(", "${"):
                pieces.append(text[start : token.start()])
                start, level = token.end(), 1
            elif level and token[0] != "$$":
                level += 1 if token[0][-1] in "({" else -1
                if not level:
                    pieces.append(self._reference(text[start : token.start()], depth + 1))
                    start = token.end()
        return "".join([*pieces, text[start:]])[:_MAX_LENGTH]

    def _reference(self, text: str, depth: int) -> str:
        if call := re.match(r"([a-z-]+)\s+(.*)", text, re.S):
            count, function = self._functions().get(call[1], (0, None))
            arguments = [self.expand(each, depth) for each in _arguments(call[2], count)]
            return " ".join(function(*[*arguments, "", ""][:count])) if function else ""
        name, _, change = self.expand(text, depth).partition(":")
        value = self.expand(self.values.get(name, ""), depth)
        old, equals, new = change.partition("=")
        stem = "" if "%" in old else "%"
        return " ".join(_substitute(stem + old, stem + new, value)) if equals else value

    def _functions(self) -> dict[str, tuple[int, Callable[..., list[str]]]]:
        return {
            "strip": (1, str.split),
            "sort": (1, lambda words: sorted(set(words.split()))),
            "firstword": (1, lambda words: words.split()[:1]),
            "notdir": (1, lambda words: [Path(word).name for word in words.split()]),
            "abspath": (1, lambda words: [str(self.folder / word) for word in words.split()]),
            "realpath": (1, lambda words: [str(self.folder / word) for word in words.split()]),
            "wildcard": (1, self._wildcard),
            "addprefix": (2, lambda prefix, words: [prefix + word for word in words.split()]),
            "addsuffix": (2, lambda suffix, words: [word + suffix for word in words.split()]),
            "filter": (2, lambda kept, words: [w for w in words.split() if _among(w, kept)]),
            "filter-out": (
                2,
                lambda gone, words: [w for w in words.split() if not _among(w, gone)],
            ),
            "subst": (3, lambda old, new, text: [text.replace(old, new) if old else text]),
            "patsubst": (3, _substitute),
            "if": (
                3,
                lambda condition, then, otherwise: [then if condition.strip() else otherwise],
            ),
        }

    def _wildcard(self, patterns: str) -> list[str]:
        return [
            path for each in patterns.split() for path in sorted(glob(each, root_dir=self.folder))
        ]


def _arguments(text: str, most: int) -> list[str]:
    return [each.text for each in split_arguments(Word(0, len(text), text), most)]


def stem_of(word: str, pattern: str) -> str | None:
    """What `%` stands for, if the word fits."""
    found = re.fullmatch(re.escape(pattern.strip()).replace("%", "(.*)", 1), word)
    return "".join(found.groups()) if found else None


def _among(word: str, patterns: str) -> bool:
    return any(stem_of(word, pattern) is not None for pattern in patterns.split())


def _substitute(old: str, new: str, words: str) -> list[str]:
    stems = ((word, stem_of(word, old)) for word in words.split())
    return [word if stem is None else new.strip().replace("%", stem, 1) for word, stem in stems]
