"""Follows renamed sources through a CMake file."""

import posixpath
import re
from collections.abc import Sequence

from porter.build.cmake.syntax import Command
from porter.build.file import BuildFile
from porter.build.renames import NEW, OLD
from porter.build.shell.sources import rename_suffixes


def follow_renames(file: BuildFile, commands: Sequence[Command]) -> None:
    for command in commands if file.renames else ():
        if command.name != "message":
            for argument in command.arguments:
                rename_suffixes(file, argument.start, argument.end)
        if command.name == "file" and command.values[2:] and command.values[0].startswith("GLOB"):
            _narrow_glob(file, command)


def _narrow_glob(file: BuildFile, command: Command) -> None:
    """Keep from a glob the files that only the new suffix would bring in."""
    folder, renames = posixpath.dirname(file.path), file.renames

    def found(suffix: str, renamed: bool) -> set[str]:
        globs = (value for value in command.values[2:] if value.endswith(suffix))
        below = renames.new_below if renamed else renames.native_below
        return {path for glob in globs for path in below(folder, glob)}

    unwanted = (found(OLD, False) - found(NEW, False)) | (found(NEW, True) - found(OLD, True))
    if unwanted:
        names = (re.sub(r"[^\w/-]", ".", path.split("../")[-1]) for path in sorted(unwanted))
        indent = re.sub(r"\S", " ", file.text[file.line_start(command.start) : command.start])
        line = f'list(FILTER {command.values[1]} EXCLUDE REGEX "(^|/)({"|".join(names)})$")'
        file.insert(command.end, file.newline + indent + line, "file name")
