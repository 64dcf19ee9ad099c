"""Ports CMake files to the target's language and packages."""

import posixpath
import re
from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import pairwise

from porter.build.cmake.flags import port_flags
from porter.build.cmake.installs import place_support
from porter.build.cmake.libraries import LibraryPorter
from porter.build.cmake.project import CMakeProject
from porter.build.cmake.sources import follow_renames
from porter.build.cmake.syntax import Command, outermost, unquoted
from porter.build.file import BuildFile, Word
from porter.build.steps import PLACER
from porter.rules.builds import Effects, matches

_NO_FLAGS = {"message", "option", "if", "elseif", "else", "endif", "add_test", "install", "file"}
_RUNS_PROGRAMS = {"add_custom_command", "add_custom_target", "execute_process"}
_READS_FILES = {*_RUNS_PROGRAMS, "file", "configure_file", "install"}
_NAMES_LANGUAGES = {"project", "enable_language", "check_language"}
_SET_POLICIES = {"cmake_minimum_required", "cmake_policy"}
_PROBES = {"try_compile", "try_run"}
_COUNTS = re.compile(r"set_\w+_properties|string")
_FINDS = {"find_package", "find_dependency"}
_FIND_MODULE = re.compile(r"(?:.*/)?Find(CUDA\w*)(/\w+)?(?:\.cmake)?")
_COMPUTED_STANDARD = re.compile(r"-std=(?:c|gnu)\+\+(\$\{\w+\})")
_PACKAGE_FILE = re.compile(r"(?i).*config\.cmake\.in")
_EMPTY = r"""(?:\s|"|PRIVATE|PUBLIC|INTERFACE|\$<\$<[\w$<>:,]*>:|>|;|SHELL:)*"""
# What is left of a command whose every flag or property was dropped.
_DOES_NOTHING = re.compile(
    rf"""(?ix)(?:target_\w+\s*\(\s*\S+|add_compile_options\s*\(|(?:list|string)\s*\(\s*APPEND\s+\w+){_EMPTY}\)
    |set\s*\(\s*(\w+)\s+"?\s*\$\{{\1\}}{_EMPTY}\)|set_target_properties\s*\(.*\sPROPERTIES\s*\)""",
    re.S,
)
_UNSET = Effects(
    "build-differs",
    why="If CMake's CUDA modules set this variable, it is now empty.",
    advice="Set it yourself, or remove its use.",
)
_NOT_SHIPPED = Effects(
    "build-unported",
    why="The port's toolkit has other headers, so the command fails.",
    advice="Remove the command, or name the header that the ported sources include.",
)


def port_cmake(files: Sequence[BuildFile]) -> None:
    project = CMakeProject(files, files[0].rules)
    ordered = sorted(files, key=lambda file: (file.path.count("/"), file.path))
    porters = [_CMakePorter(file, project) for file in ordered]
    for porter in porters:
        porter.port()
    emptied = {name for porter in porters for name in porter.emptied}
    for porter in porters:
        porter.keep_arguments(emptied)
        porter.serve_users([file.path for file in files if file.support])
    if project.rules.builds_whole_program:
        users = [file.path for file in files if file.support]
        for porter in porters:
            porter.choose_compiler(users)
    for file in files:
        follow_renames(file, project.commands[file.path])


class _CMakePorter:
    def __init__(self, file: BuildFile, project: CMakeProject) -> None:
        self.file, self.project, self.rules = file, project, file.rules
        self.commands = project.commands[file.path]
        self.languages = self.rules.table("cmake", "language")
        ported = "|".join(["CXX", *self.languages.values()])
        self.empty_expression = re.compile(rf'"?\$<\$<[\w$<>:,]*(?:{ported})>+:>"?')
        self.libraries = LibraryPorter(file, project)
        self.flag_variables, self.string_variables = self._flag_variables()
        # Other projects read a package's file, which must not change how they are built.
        is_found = any(command.name == "find_dependency" for command in self.commands)
        self.is_package = file.path.endswith(".in") and bool(
            is_found or _PACKAGE_FILE.fullmatch(file.path)
        )
        self.module = project.setting("package_module" if self.is_package else "module")
        self.emptied: set[str] = set()  # the variables that lost flags, and may now have none
        self.included: set[str] = set()
        self.header_folders: set[str] = set()  # its own variables that hold the toolkit's

    def port(self) -> None:
        for command in self.commands:
            before = len(self.file.edits)
            if self._drop(command):
                continue
            self._command(command)
            self._flags(command)
            self._standard(command)
            self._flag_toolkit_files(command)
            self.libraries.port(command)
            for previous, argument in zip(["", *command.values], command.arguments, strict=False):
                self._names(command, argument, previous)
                if command.name != "message":
                    self.project.toolkit.port(self.file, argument.start, argument.end)
                if self.empty_expression.fullmatch(self.file.ported(argument.start, argument.end)):
                    self.file.edits.discard(argument.start, argument.end)
                    self.file.remove_words(argument.start, argument.end, argument.text, r"\s")
            changed = len(self.file.edits) > before
            if changed and command.name in _PROBES and (flag := self.project.toolkit.host_flag):
                self._tell_probe(command, flag)
            if any(
                not edit.text for edit in self.file.edits.within(command.start - 1, command.end)
            ):
                self.emptied.add(command.assigned)
            if changed and not self.included and not self._inherits_module():
                edits = self.file.edits.within(self.file.line_start(command.start), command.end)
                if any(
                    re.search(self.project.setting("needs_module"), edit.text) for edit in edits
                ):
                    self._include(self.module, command)
            if changed and _DOES_NOTHING.fullmatch(self.file.ported(command.start, command.end)):
                self.file.remove_statement(command.start, command.end, command.name)
        self._add_needed_flags()

    def _add_needed_flags(self) -> None:
        project, (language, *_) = self._project_command(), self.languages.values()
        later = [command for command in self.commands if project and command.start > project.start]
        flags = (flag for flag in sorted(self.file.needs.flags) if flag not in self.file.text)
        lines = [f"add_compile_options($<$<COMPILE_LANGUAGE:{language}>:{flag}>)" for flag in flags]
        if later and lines:
            self.file.add_lines(outermost(self.commands, later[0]).start, lines, "clang's dialect")

    def _tell_probe(self, command: Command, flag: str) -> None:
        given = next((w for w in command.arguments if w.text == "COMPILE_DEFINITIONS"), None)
        at = (given or command.arguments[-1]).end
        self.file.insert(at, " COMPILE_DEFINITIONS" * (not given) + f" {flag}", command.name)

    def keep_arguments(self, emptied: Set[str]) -> None:
        """An empty variable is no argument at all unless it is quoted, and some commands count."""
        for command in filter(lambda each: _COUNTS.fullmatch(each.name), self.commands):
            for word in command.arguments[-1:] if command.name == "string" else command.arguments:
                if (found := re.fullmatch(r"\$\{(\w+)\}", word.text)) and found[1] in emptied:
                    self.file.wrap(word.start, word.end, '"', '"', found[1])

    def serve_users(self, with_module: Sequence[str]) -> None:
        self._allow_new_cmake(bool(with_module))
        packages = [path for path in with_module if path.endswith(".in")]
        copied = {*packages, *self.file.needs.supported}
        if with_module and (first := place_support(self.file, self.commands, copied)):
            if not self._inherits_module():
                self._include(self.module, first)
            self.file.support |= {PLACER, self.project.setting("package_module")}

    def _allow_new_cmake(self, needs_it: bool) -> None:
        """The port needs a recent CMake, and CMake 4 refuses a project with only old policies."""
        for command in self.commands if needs_it else ():
            version = command.arguments[1:2] if command.name in _SET_POLICIES else []
            if version and re.fullmatch(r"(2\.\d+|3\.[0-4])(\.\d+)*", version[0].text):
                self.file.insert(version[0].end, "...3.5", command.name)

    def choose_compiler(self, users: Sequence[str]) -> None:
        """The module sets the C++ compiler, so it goes before each project above its users."""
        flags = " ".join(flag for step in self.file.steps for flag in step.flags)
        if users and re.search(self.rules.toolkit("early_macros"), flags):
            self.file.support.add(self.rules.toolkit("early_header"))
        folder = self.file.path.removesuffix("CMakeLists.txt")
        if any(path.startswith(folder) for path in users) and (first := self._project_command()):
            self._include(self.module, first)

    def _project_command(self) -> Command | None:
        return next((command for command in self.commands if command.name == "project"), None)

    def _flag_variables(self) -> tuple[set[str], set[str]]:
        """The variables that may reach nvcc, and those of them that reach it inside a string."""
        flags: set[str] = set()
        strings: set[str] = set()
        for command in reversed(self.commands):
            name, text = command.assigned, " ".join(command.values)
            used = set(re.findall(r"\$\{(\w+)\}", text))
            runs_nvcc = command.name in _RUNS_PROGRAMS and used & set(
                self.project.names("compiler_variables")
            )
            for_language = any(f"LANGUAGE:{each}>" in text for each in self.languages)
            if (
                name in flags
                or self.project.flag_variables.fullmatch(name)
                or runs_nvcc
                or for_language
            ):
                flags |= used | {name}
            if name in strings or (name.startswith("CMAKE_") and name in flags):
                strings |= used | {name}
        return flags - {""}, strings

    def _drop(self, command: Command) -> bool:
        values = command.values
        dropped = self.project.names("dropped_properties")
        if command.name == "set_target_properties":
            for key, value in zip(command.arguments, command.arguments[1:], strict=False):
                if key.text in dropped:
                    self.file.remove_words(key.start, value.end, key.text, r"\s")
        sets_property = command.name == "set_property" and any(each in dropped for each in values)
        sets_variable = (
            command.name == "set" and values and self.project.is_dropped(values[0], self.file.path)
        )
        if sets_property or sets_variable:
            self.file.remove_statement(command.start, command.end, values[0])
        return bool(sets_property or sets_variable)

    def _command(self, command: Command) -> None:
        file, name, arguments = self.file, command.name, command.arguments
        name_span = (command.start, command.start + len(name))
        if name in self.project.defined or not (
            arguments or name in self.project.names("idle_commands")
        ):
            return
        if name in _NAMES_LANGUAGES:
            self._enable(command)
        elif name in _FINDS and command.values[0] in self.project.names("packages"):
            self._find_toolkit(command)
        elif name == "include" and (module := _FIND_MODULE.fullmatch(command.values[0])):
            package = Word(0, 0, module[1])
            if module[1] in self.project.names("packages") and not module[2]:
                self._find_toolkit(replace(command, arguments=[package]))
            elif module[1] in self.project.names("packages"):
                file.remove_statement(command.start, command.end, module[0])
        elif name in self.project.names("idle_commands"):
            file.remove_statement(command.start, command.end, name)
        elif form := self.rules.table("cmake", "library_finders").get(name):
            self.libraries.name_instead(command, form)
        elif to := self.rules.table("cmake", "commands").get(name):
            file.replace(*name_span, to, name)
        elif library := self.rules.table("cmake", "link_commands").get(name):
            target = self.libraries.target_for(library, command)
            new = (
                f"set_property(TARGET {arguments[0].text} APPEND PROPERTY LINK_LIBRARIES {target})"
            )
            file.replace(command.start, command.end, new, name)
        elif name in self.project.names("arch_commands"):
            file.replace(command.start, command.end, f'set({arguments[0].text} "")', name)
            self.emptied.add(arguments[0].text)
        else:
            subject = command.values[0] if name == "find_package" else name
            for names, effects in self.project.unported:
                if subject in names:
                    file.flag(command.start, subject, f"{subject} is not ported", effects)

    def _enable(self, command: Command) -> None:
        listed = [unquoted(word) for word in command.arguments[command.name == "project" :]]
        for before, word in zip([None, *listed], listed, strict=False):
            if word.text in self.languages and not (before and before.text == "DESCRIPTION"):
                # ROCm's packages cannot be found with HIP as the only language.
                alone = command.name == "project" and not {"C", "CXX"} & set(command.values)
                new = dict.fromkeys(["CXX"] * alone + [self.languages[word.text]])
                if self.languages[word.text] in command.values:
                    self.file.remove_words(word.start, word.end, word.text)
                else:
                    self.file.replace(word.start, word.end, " ".join(new), word.text)
                self._include(self.module, command)
                self.libraries.has_language |= not command.depth

    def _find_toolkit(self, command: Command) -> None:
        is_old = command.values[0] in self.languages
        kept = [value for value in command.values if value in ("REQUIRED", "QUIET")]
        age = "old_" * (is_old and not self.is_package)
        new = self.project.setting(f"{age}find").replace("$options", " ".join(kept))
        new = new.replace(" )", ")")
        self.file.replace(command.start, command.end, new, command.values[0])
        self._include(self.project.setting("old_module") if age else self.module, command)
        self.libraries.found_runtime = True

    def _inherits_module(self) -> bool:
        folders = () if self.is_package else self.project.folders_with_module
        return any(map(self.file.path.startswith, folders))

    def _include(self, module: str, command: Command) -> None:
        if module not in self.included:
            if self.rules.builds_whole_program:
                command = min(command, self._project_command() or command, key=lambda c: c.start)
            path = f"${{CMAKE_CURRENT_LIST_DIR}}/{self.file.to_support}/{module}"
            # In a macro or function, CMAKE_CURRENT_LIST_DIR would be the caller's.
            at = outermost(self.commands, command).start
            gpus = "" if self.is_package else ",".join(self.file.needs.gpus)
            choice = [self.project.setting("for_gpus").replace("$gpus", gpus)] * bool(gpus)
            self.file.add_lines(at, [*choice, f'include("{path}")'], module, first=True)
            if self.file.path.endswith("CMakeLists.txt"):
                self.project.folders_with_module.add(self.file.path.removesuffix("CMakeLists.txt"))
            self.file.support |= {module, self.module}
            self.included |= {module, self.module}

    def _flags(self, command: Command) -> None:
        if command.name in _NO_FLAGS or (command.name == "string" and not command.assigned):
            return
        for_nvcc = command.assigned in self.flag_variables or "OPTIONS" in command.values
        if command.name in _RUNS_PROGRAMS:
            compiler = next(filter(self._is_compiler, command.arguments), None)
            if compiler is None:
                return
            for_nvcc = True
            later = [word for word in command.arguments if word.start > compiler.start]
            ends = (
                index for index, word in enumerate(later) if re.fullmatch("[A-Z_]{4,}", word.text)
            )
            command = replace(command, arguments=later[: next(ends, len(later))])
            if command.name != "execute_process":
                self.file.replace(*compiler[:2], self.project.setting("command"), "nvcc")
            else:
                self.file.flag(
                    compiler.start,
                    "nvcc",
                    "the build runs nvcc while it is configured",
                    Effects("build-probe"),
                )
        as_string = command.assigned in self.string_variables or command.name == "string"
        port_flags(self.file, command, self.project.toolkit, for_nvcc, as_string)
        for word in (
            command.arguments if command.name in self.rules.table("cmake", "commands") else ()
        ):
            if word.text == "OPTIONS" and not self.file.ported(word.end, command.end - 1).strip():
                self.file.remove_words(word.start, word.end, word.text, r"\s")

    def _standard(self, command: Command) -> None:
        """Raise the standard of device code to what its libraries need."""
        needed, (language, *_) = self.file.needs.standard, self.languages.values()
        own = f"CMAKE_{language}_STANDARD"
        for name, value in pairwise(map(unquoted, command.arguments)) if needed else ():
            setting = re.fullmatch(r"(CMAKE_)?(\w+)_STANDARD", name.text)
            if not setting or not self.project.is_older(value.text, needed):
                continue
            if setting[2] in self.languages:
                self.file.replace(value.start, value.end, str(needed), name.text)
            elif name.text == "CMAKE_CXX_STANDARD" and own not in self.file.text:
                # The language follows C++ unless it has a standard of its own.
                self.file.add_lines(command.start, [f"set({own} {needed})"], name.text)
        if needed and self.project.flag_variables.fullmatch(command.assigned):
            for flag in _COMPUTED_STANDARD.finditer(self.file.text, command.start, command.end):
                if self.project.is_older(flag[1], needed):
                    self.file.replace(*flag.span(1), str(needed), command.assigned)

    def _flag_toolkit_files(self, command: Command) -> None:
        """A header of NVIDIA's that the build copies or reads is not in the new toolkit."""

        def is_folder(variable: str) -> bool:
            is_toolkits = "INCLUDE" in variable and self.project.renamed(variable) != variable
            return is_toolkits or variable in self.header_folders

        values = command.values
        if command.name == "list" and values[:1] == ["GET"] and values[2:] and is_folder(values[1]):
            self.header_folders.add(values[-1])
        elif command.name == "set" and values[1:] and is_folder(values[1].strip("${}")):
            self.header_folders.add(values[0])
        for word in map(unquoted, command.arguments) if command.name in _READS_FILES else ():
            path = re.fullmatch(r"\$\{(\w+)\}/(.+)", word.text)
            if path and is_folder(path[1]):
                message = f"the build reads {path[2]} from CUDA's headers"
                self.file.flag(word.start, path[2], message, _NOT_SHIPPED)

    def _is_compiler(self, word: Word) -> bool:
        text = unquoted(word).text
        is_variable = text.strip("${}") in self.project.names("compiler_variables")
        return is_variable or posixpath.basename(text) == self.project.toolkit.compiler

    def _names(self, command: Command, argument: Word, before: str) -> None:
        """Variables, properties and languages in one argument."""
        ids = self.rules.table("cmake", "compiler_id")
        for match in re.finditer(r"[A-Za-z_]\w*", argument.text):
            name, start = match[0], argument.start + match.start()
            ahead = argument.text[max(match.start() - 80, 0) : match.start()]
            new = self.project.renamed(name)
            if re.search(r"(?:LANGUAGE|LANG_AND_ID):[\w,]*$", ahead):
                new = self.languages.get(name) or ids.get(name, name)
            elif before in ("LANGUAGE", "LINKER_LANGUAGE"):
                new = self.languages.get(name, name)
            elif name.removesuffix("_COMPILER_ID") in self.languages and ahead.endswith("$<"):
                new = self.languages[name.removesuffix("_COMPILER_ID")] + "_COMPILER_ID"
            if ahead.endswith("$ENV{") and name in self.project.toolkit.variables:
                root = "{" + self.rules.toolkit("root")
                self.file.replace(start - len("ENV{"), start + len(name), root, name)
            if ahead.endswith(("-D", "ENV{")):
                continue
            self.file.replace(start, start + len(name), new, name)
            if command.name != "message":
                self._flag_name(
                    start,
                    name,
                    is_read=ahead.endswith("${") and argument.text.startswith("}", match.end()),
                )

    def _flag_name(self, at: int, name: str, is_read: bool) -> None:
        for names, effects in self.project.flagged:
            if matches(name, names):
                if all(finding.subject != name for finding in self.file.findings):
                    self.file.flag(at, name, f"{name} belongs to CUDA", effects)
                return
        is_cudas = is_read and matches(name, self.project.names("reserved"))
        if (
            is_cudas
            and name not in self.project.mentioned
            and not self.file.edits.overlaps(at, at + 1)
        ):
            self.file.flag(at, name, f"nothing sets {name} in the port", _UNSET)
