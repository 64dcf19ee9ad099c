"""Keeps the support files in reach of the ported files that CMake copies or installs."""

import posixpath
from collections.abc import Sequence, Set
from itertools import pairwise

from porter.build.cmake.syntax import Command
from porter.build.file import BuildFile

_CONFIGURES = {"configure_file", "configure_package_config_file"}
_OF_HEADERS = {"FILES", "DIRECTORY", "PUBLIC_HEADER", "PRIVATE_HEADER", "FILE_SET"}


def place_support(file: BuildFile, commands: Sequence[Command], ported: Set[str]) -> Command | None:
    """`ported` are the files that include support. Returns the first command that needs it."""
    names = {posixpath.basename(path) for path in ported}
    needy = []
    for command, following in pairwise([*commands, None]):
        is_done = following and following.name.startswith("porter_") and "support" in following.name
        if command and not is_done and (line := _line_for(command, names)):
            indent = file.text[file.line_start(command.start) : command.start]
            file.insert(
                command.end, file.newline + indent * indent.isspace() + line, "support files"
            )
            needy.append(command)
    return next(iter(needy), None)


def _line_for(command: Command, names: Set[str]) -> str:
    values, written = command.values, [word.text for word in command.arguments]
    after = dict(pairwise(written))
    if command.name == "install" and (
        values[:1] == ["EXPORT"] or (names and _OF_HEADERS & set(values))
    ):
        component = f"COMPONENT {after['COMPONENT']}" if "COMPONENT" in after else ""
        return f"porter_install_support({component})"
    if command.name in _CONFIGURES and values[1:]:
        name = posixpath.basename(values[0])
        if name in names or (
            "${" in name and any(each.endswith(name.rpartition("}")[2]) for each in names)
        ):
            return f"porter_place_support({written[1]})"
    if command.name == "file" and values[:1] == ["COPY"] and names and "DESTINATION" in after:
        return f"porter_place_support({after['DESTINATION']})"
    return ""
