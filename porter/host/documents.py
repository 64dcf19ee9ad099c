"""YAML files that users write, read with errors that name the file and the line."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import UnionType
from typing import Any, NoReturn, TypeVar

import msgspec

from porter.host.cache import cached, key_of
from porter.host.decoding import NotText, decode
from porter.model.errors import PorterError

MAX_BYTES = 8 << 20
FORMAT_VERSION = 1
_SHAPES = {
    "object": "a mapping",
    "array": "a list",
    "str": "text",
    "bool": "true or false",
    "int": "a whole number",
}

Texts = list[str] | str | None
"""A list of texts, or one text that stands for such a list."""

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class Node:
    """A value in a YAML file. Each accessor checks the value's shape, or fails at its line."""

    file: Path
    value: Any
    keys: tuple[str | int, ...] = ()

    def fail(self, cause: str) -> NoReturn:
        from porter.host.yaml_reader import line_of

        raise PorterError(f"{self.file}:{line_of(_read(self.file), self.keys)}: {cause}")

    def __contains__(self, key: str) -> bool:
        return key in self.mapping()

    def __getitem__(self, key: str) -> "Node":
        """The value of a key. A missing one reads as empty."""
        return Node(self.file, self.mapping().get(key), (*self.keys, key))

    def read(self, kind: type[Value] | UnionType) -> Value:
        """The value as a type, which may be a record. It fails at the part that does not fit."""
        try:
            value: Value = msgspec.convert(self.value, kind)
        except msgspec.ValidationError as error:
            cause, _, path = str(error).partition(" - at `")
            steps = re.findall(r"\.(\w+)|\[(\d+)\]", path.partition("[...]")[0])
            keys = (*self.keys, *(name or int(at) for name, at in steps))
            unknown = re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL)
            if unknown and not path:
                self._unknown(unknown[1], getattr(kind, "__struct_fields__", ()))
            Node(self.file, None, keys)._misfit(cause)
        return value

    def mapping(self) -> dict[str, Any]:
        return self.value if type(self.value) is dict else self.read(dict | None) or {}

    def check_keys(self, allowed: Collection[str], required: Collection[str] = ()) -> None:
        for key in (key for key in self.mapping() if key not in allowed):
            self._unknown(key, allowed)
        for key in required:
            if self[key].value is None:
                self.fail(f"'{key}' is missing")

    def items(self) -> Iterator[tuple[str, "Node"]]:
        for key in self.mapping():
            if not isinstance(key, str):
                self[key].fail(f"the key {key!r} must be text: put it in quotes")
            yield key, self[key]

    def entries(self) -> list["Node"]:
        values = enumerate(self.read(list | None) or ())
        return [Node(self.file, value, (*self.keys, at)) for at, value in values]

    def text(self, choices: Collection[str] = ()) -> str:
        text: str | None = self.read(str | None)
        if choices and text is not None and text not in choices:
            self.fail(f"{self._name} must be one of {', '.join(choices)}")
        return (text or "").strip()

    def texts(self) -> list[str]:
        return listed(self.read(Texts))

    def patterns(self) -> list[str]:
        """Regular expressions that keep their meaning when they are joined to others."""
        for pattern in self.texts():
            try:
                re.compile(f"(?:{pattern})")
                groups = re.compile(pattern).groupindex
            except (re.error, RecursionError, OverflowError) as error:
                self.fail(f"{pattern!r} is not a regular expression: {error}")
            if groups or re.search(r"\\[1-9]|\(\?\(", pattern.replace("\\\\", "")):
                self.fail(f"{pattern!r} may not name a group, or refer to one")
        return self.texts()

    def flag(self) -> bool:
        return bool(self.read(bool | None))

    def number(self) -> int | None:
        return self.read(int | None)

    @property
    def _name(self) -> str:
        key = next((f"'{key}'" for key in reversed(self.keys) if isinstance(key, str)), "the file")
        return "an entry of " * any(isinstance(last, int) for last in self.keys[-1:]) + key

    def _misfit(self, cause: str) -> NoReturn:
        if expected := re.match(r"Expected `(\w+)[^`]*`, got", cause):
            self.fail(f"{self._name} must be {_SHAPES.get(expected[1], expected[1])}")
        if missing := re.fullmatch(r"Object missing required field `(.*)`", cause):
            self.fail(f"'{missing[1]}' is missing")
        self.fail(f"{self._name}: {cause}")

    def _unknown(self, key: str, allowed: Collection[str]) -> NoReturn:
        from difflib import get_close_matches

        close = get_close_matches(str(key), list(allowed), 1)
        hint = f"did you mean '{close[0]}'?" if close else f"use {', '.join(sorted(allowed))}"
        Node(self.file, None, (*self.keys, key)).fail(f"unknown key {key!r}: {hint}")


def listed(texts: Texts) -> list[str]:
    return [texts] if isinstance(texts, str) else texts or []


def load_document(file: Path, is_ours: bool = False) -> Node:
    """Read a versioned YAML file. porter's own are large, and are cached."""
    text = _read(file)
    parse = partial(_parse, file, text, is_ours)
    root = Node(file, cached(key_of("yaml", text), dict, parse) if is_ours else parse())
    if (version := root["version"].number()) not in (None, FORMAT_VERSION):
        root["version"].fail(
            f"this porter reads version {FORMAT_VERSION}, not {version}: upgrade it"
        )
    return root


def _read(file: Path) -> str:
    try:
        if file.exists() and not file.is_file():
            raise PorterError(f"{file}: not a regular file")
        if file.stat().st_size > MAX_BYTES:
            raise PorterError(f"{file}: larger than the limit of {MAX_BYTES >> 20} MiB")
        return decode(file.read_bytes())[0]
    except OSError as error:
        raise PorterError(f"{file}: {error.strerror}") from error
    except NotText as error:
        raise PorterError(f"{file}: not text: {error}") from error


def _parse(file: Path, text: str, is_ours: bool) -> Any:
    from porter.host.yaml_reader import parse

    return parse(file, text, is_ours)
