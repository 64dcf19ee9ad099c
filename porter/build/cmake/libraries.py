"""CUDA's libraries in a CMake file, and the packages that their ports come from."""

import re
from string import Template

from porter.build.cmake.project import CONDITIONS, LINK_COMMANDS, CMakeProject
from porter.build.cmake.syntax import Command, outermost, unquoted
from porter.build.file import BuildFile, Word

_EVERY_COMMAND = -1


class LibraryPorter:
    def __init__(self, file: BuildFile, project: CMakeProject) -> None:
        self.file, self.project, commands = file, project, project.commands[file.path]
        targets, variables = map(project.setting, ("library_targets", "library_variables"))
        self.pattern = re.compile(rf"\b{targets}|\$\{{(?:{variables})\}}|\b(?:{variables})\b")
        self.runtime = project.setting("runtime")
        self.assigned = {
            c.values[:1][0] for c in commands if c.name in ("set", "find_library") and c.arguments
        }
        self.found: set[tuple[str, int]] = set()  # packages, each with the command that it is for
        self.found_runtime = False
        self.has_language = False  # under no condition, so the runtime is there in any case

    def port(self, command: Command) -> None:
        if command.name == "message":
            return
        if command.name == "find_library" and self._name_instead_of_searching(command):
            return
        for index, argument in enumerate(command.arguments):
            word = unquoted(argument)
            if index and command.name == "find_library":
                self._searched(word)
            elif index and command.name == "find_path":
                header = self.file.rules.table("toolkit", "headers").get(word.text, word.text)
                self.file.replace(word.start, word.end, header, word.text)
            elif self._names_library(command, index) and word.text not in self.project.targets:
                self._replace(word, word.text, command, any_case=False)
            for match in self.pattern.finditer(word.text):
                name = next(filter(None, match.groups()), self.runtime)
                span = Word(word.start + match.start(), word.start + match.end(), match[0])
                if match[0].strip("${}") in self.assigned:
                    continue
                if match[1] or match[0].startswith("$"):
                    self._replace(span, name, command, any_case=not match[1])
                elif command.name in CONDITIONS and self.file.rules.library(name, any_case=True):
                    found = self.file.rules.setting("cmake", "found").text()
                    self.file.replace(span.start, span.end, found, match[0])

    def _names_library(self, command: Command, index: int) -> bool:
        if command.name in LINK_COMMANDS:
            return index > 0 or not command.name.startswith("target_")
        return index > 0 and command.assigned in self.project.linked

    def target_for(self, name: str, command: Command, any_case: bool = False) -> str:
        """A library's target, whose package is then found before the command."""
        library = self.file.rules.library(name, any_case)
        if library is None:
            return ""
        runtime = self.file.rules.library(self.runtime)
        is_runtime = runtime is not None and library.package == runtime.package
        required = "QUIET" if command.name in CONDITIONS else "REQUIRED"
        if is_runtime and self.has_language and required == "REQUIRED":
            command = outermost(self.project.commands[self.file.path], command)
        is_found = {(library.package, at) for at in (command.start, _EVERY_COMMAND)} & self.found
        if library.package and not is_found and not (is_runtime and self.found_runtime):
            self.file.add_lines(
                command.start, [f"find_package({library.package} {required})"], name
            )
            lasts = not command.depth and required == "REQUIRED"
            self.found.add((library.package, _EVERY_COMMAND if lasts else command.start))
        return library.target

    def _name_instead_of_searching(self, command: Command) -> bool:
        """Linking what find_library did not find would stop the whole project from generating."""
        variable = command.values[0] if command.arguments else ""
        known = ((w, self.file.rules.library(w.text)) for w in map(unquoted, command.arguments[1:]))
        word, library = next((pair for pair in known if pair[1]), (None, None))
        if word is None or library is None or len(library.names) == 1:
            return False
        if library.to is None:
            is_optional = variable in self.project.tested and "REQUIRED" not in command.values
            if is_optional or variable not in self.project.linked:
                return False
            self.file.flag_library(word.start, word.text, library)
            linked = word.text
        else:
            linked = self.target_for(word.text if library.to else self.runtime, command)
        self.file.overwrite(command.start, command.end, f"set({variable} {linked})", word.text)
        return True

    def name_instead(self, command: Command, form: str) -> None:
        """For FindCUDA's own ways to find a library. `form` gives the variable and the name."""
        first, second, *_ = [*command.values, ""]
        variable, name = Template(form).substitute(first=first, second=second).partition(" ")[::2]
        library = self.file.rules.library(name)
        if library and library.to is not None:
            new = (
                f"set({variable} {self.target_for(name if library.to else self.runtime, command)})"
            )
        else:
            new = f"find_library({variable} {name})"
        if library and library.to is None:
            self.file.flag_library(command.start, name, library)
        self.file.replace(command.start, command.end, new, command.name)

    def _searched(self, word: Word) -> None:
        library = self.file.rules.library(word.text)
        if library and len(library.names) == 1:
            self.file.replace(word.start, word.end, library.names[0], word.text)
        elif library:
            self.file.flag_library(word.start, word.text, library)

    def _replace(self, span: Word, name: str, command: Command, any_case: bool) -> None:
        library = self.file.rules.library(name, any_case)
        if library is None:
            return
        if library.to is None:
            if command.name not in CONDITIONS:
                self.file.flag_library(span.start, name, library)
            # An unknown target would stop the whole project; a plain name stops only its users.
            if command.name not in CONDITIONS and "::" in span.text:
                self.file.replace(span.start, span.end, name, name)
        elif not self.file.edits.overlaps(span.start, span.end):
            if command.name.startswith("try_") and "CMAKE_FLAGS" in command.values:
                # The probe is a project of its own, which has none of this one's targets.
                self.file.replace(span.start, span.end, ";".join(library.names), name)
                return
            # One that needs nothing becomes the runtime, which is valid wherever it stood.
            target = self.target_for(name if library.to else self.runtime, command, any_case)
            self.file.replace(span.start, span.end, target, name)
