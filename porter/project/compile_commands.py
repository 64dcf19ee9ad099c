"""The -I and -D flags in a compile_commands.json."""

import json
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from porter.host.decoding import NotText, decode

PLACES = ("compile_commands.json", "build/compile_commands.json")
_FLAG = re.compile(r"(-I|-isystem|-iquote|--include-path|-D|--define-macro)=?(.*)", re.DOTALL)


class BadDatabase(Exception):
    """The file is not a compilation database."""


def read_flags(database: Path) -> tuple[list[Path], list[str]]:
    """The include folders and the definitions of all its commands, each once."""
    folders: dict[Path, None] = {}
    definitions: dict[str, str] = {}
    try:
        for entry in json.loads(decode(database.read_bytes())[0]):
            directory = database.parent / entry.get("directory", "")
            for flag, value in _flags(entry.get("arguments") or shlex.split(entry["command"])):
                if flag in ("-D", "--define-macro"):
                    definitions.setdefault(value.partition("=")[0], value)
                else:
                    folders[directory / value] = None
    except (OSError, NotText, ValueError, RecursionError) as error:
        raise BadDatabase(str(error)) from error
    except (KeyError, TypeError, AttributeError) as error:
        raise BadDatabase("it is not a list of commands") from error
    return list(folders), list(definitions.values())


def _flags(words: list[str]) -> Iterator[tuple[str, str]]:
    remaining = iter(words)
    for word in remaining:
        if found := _FLAG.fullmatch(word):
            yield found[1], found[2] or next(remaining, "")
