"""YAML files that users write, read with errors that name the file and the line."""

import hashlib
import marshal
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from porter.host.cache import recall, remember
from porter.host.decoding import NotText, decode
from porter.model.errors import PorterError

MAX_BYTES = 8 << 20
FORMAT_VERSION = 1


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

    def mapping(self) -> dict[str, Any]:
        if not isinstance(self.value, dict | None):
            self._expected("a mapping")
        return self.value or {}

    def check_keys(self, allowed: Collection[str], required: Collection[str] = ()) -> None:
        for key in (key for key in self.mapping() if key not in allowed):
            from difflib import get_close_matches

            close = get_close_matches(str(key), list(allowed), 1)
            hint = f"did you mean '{close[0]}'?" if close else f"use {', '.join(sorted(allowed))}"
            self[key].fail(f"unknown key {key!r}: {hint}")
        for key in required:
            if self[key].value is None:
                self.fail(f"'{key}' is missing")

    def items(self) -> Iterator[tuple[str, "Node"]]:
        for key in self.mapping():
            if not isinstance(key, str):
                self[key].fail(f"the key {key!r} must be text: put it in quotes")
            yield key, self[key]

    def entries(self) -> list["Node"]:
        if not isinstance(self.value, list | None):
            self._expected("a list")
        values = enumerate(self.value or ())
        return [Node(self.file, value, (*self.keys, at)) for at, value in values]

    def text(self, choices: Collection[str] = ()) -> str:
        if not isinstance(self.value, str | None):
            self._expected("text")
        if choices and self.value is not None and self.value not in choices:
            self._expected("one of " + ", ".join(choices))
        return (self.value or "").strip()

    def texts(self) -> list[str]:
        """A list of texts, or one text that stands for such a list."""
        if isinstance(self.value, list) and all(isinstance(item, str) for item in self.value):
            return self.value
        if isinstance(self.value, str):
            return [self.value]
        return [entry.text() or entry._expected("text") for entry in self.entries()]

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
        if not isinstance(self.value, bool | None):
            self._expected("true or false")
        return bool(self.value)

    def number(self) -> int | None:
        if isinstance(self.value, bool) or not isinstance(self.value, int | None):
            self._expected("a whole number")
        return self.value

    def _expected(self, shape: str) -> NoReturn:
        key = next((f"'{key}'" for key in reversed(self.keys) if isinstance(key, str)), "the file")
        in_list = bool(self.keys) and isinstance(self.keys[-1], int)
        self.fail(f"{'an entry of ' * in_list}{key} must be {shape}")


def load_document(file: Path, cached: bool = False) -> Node:
    """Read a versioned YAML file. `cached` is for porter's own files, which are large."""
    text = _read(file)
    root = Node(file, _parse_cached(file, text) if cached else _parse(file, text))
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


def _parse(file: Path, text: str, is_ours: bool = False) -> object:
    from porter.host.yaml_reader import parse

    return parse(file, text, is_ours)


def _parse_cached(file: Path, text: str) -> object:
    name = f"rules/{hashlib.sha256(text.encode()).hexdigest()}"
    with suppress(ValueError, EOFError):
        return marshal.loads(recall(name) or b"")
    value: Any = _parse(file, text, is_ours=True)
    with suppress(ValueError):
        remember(name, marshal.dumps(value))
    return value
