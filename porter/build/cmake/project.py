"""What one CMake file needs to know of the others."""

import posixpath
import re
from collections.abc import Callable, Sequence

from porter.build.cmake.syntax import Command, parse_cmake
from porter.build.file import BuildFile
from porter.build.toolkit import Toolkit
from porter.rules.builds import BuildRules

LINK_COMMANDS = {"target_link_libraries", "link_libraries"}
CONDITIONS = {"if", "elseif", "while"}


class CMakeProject:
    def __init__(self, files: Sequence[BuildFile], rules: BuildRules) -> None:
        self.rules = rules
        self.commands = {file.path: parse_cmake(file.text) for file in files}
        everything = [command for commands in self.commands.values() for command in commands]
        self.targets = {
            c.values[0] for c in everything if c.name.endswith("add_library") and c.arguments
        }
        self.defined = {
            c.values[0].lower()
            for c in everything
            if c.name in ("macro", "function") and c.arguments
        }
        self.renamed = renamer(rules)
        self.mentioned = {value for command in everything for value in command.values}
        self.tested = {
            value.strip("${}")
            for command in everything
            if command.name in CONDITIONS or command.name.startswith("find_package_handle")
            for value in command.values
        }
        self.linked: set[str] = set()  # the variables that hold libraries
        for command in reversed(everything):
            if command.name in LINK_COMMANDS or command.assigned in self.linked:
                first = command.name.startswith("target_")
                whole = (re.fullmatch(r"\$\{(\w+)\}", value) for value in command.values[first:])
                self.linked.update(found[1] for found in whole if found)
        self.folders_with_module: set[str] = set()
        self.toolkit = Toolkit(rules, f"${{{rules.toolkit('root')}}}")
        self.flagged = rules.flagged("cmake", "flagged")
        self.unported = rules.flagged("cmake", "unported")
        self.flag_variables = re.compile(rules.setting("cmake", "flag_variables").text())
        self._readers = {
            name: [path for path, commands in self.commands.items() if _reads(commands, name)]
            for name in self.names("dropped_unless_read")
        }

    def names(self, key: str) -> list[str]:
        return self.rules.setting("cmake", key).texts()

    def setting(self, key: str) -> str:
        return self.rules.setting("cmake", key).text()

    def is_older(self, standard: str, needed: int) -> bool:
        """Whether a C++ standard, or each value that its variable is set to, is too old."""
        years = [standard]
        if variable := re.fullmatch(r"\$\{(\w+)\}", standard):
            commands = (each for commands in self.commands.values() for each in commands)
            years = [v for c in commands if c.assigned == variable[1] for v in c.values[1:2]]
        return bool(years) and all(year.isdigit() and int(year) % 98 < needed for year in years)

    def is_dropped(self, name: str, path: str) -> bool:
        if name not in self._readers:
            return name in self.names("dropped")
        folder = posixpath.dirname(path)
        sees = (
            path.endswith(".cmake") or each.endswith(".cmake") or each.startswith(folder)
            for each in self._readers[name]
        )
        return not any(sees)


def renamer(rules: BuildRules) -> Callable[[str], str]:
    """Gives the port's name for a variable, a property or a feature."""
    renames = [(re.compile(old), new) for old, new in rules.table("cmake", "rename").items()]

    def renamed(name: str) -> str:
        matched = ((old.fullmatch(name), new) for old, new in renames)
        return next((match.expand(new) for match, new in matched if match), name)

    return renamed


def _reads(commands: list[Command], name: str) -> bool:
    return any(
        f"${{{name}}}" in value or (value == name and command.name in ("list", "foreach"))
        for command in commands
        for value in command.values
    )
