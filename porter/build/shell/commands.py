"""Adds to a script's compiler commands what nvcc did unasked and its successor must be told."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from porter.build.file import Word
from porter.build.flags import ARCH
from porter.build.shell.invocations import C_SOURCE, OBJECT, SOURCE, Invocations
from porter.build.shell.script import Kind, Statement, references, split_commands, split_words
from porter.build.shell.words import Script
from porter.rules.builds import Effects

_NO_CODE = {"--version", "--help", "-h"}
_OBJECTS = "%.o %.a %.so"
_MAX_DEPTH = 5
_WHOLE_REFERENCE = re.compile(r"""[@"]*\$[({]?(\w+)(?:\[@\])?[)}]?"?""")
_MPI_WRAPPER = re.compile(r"\bmpi(cc|cxx|c\+\+)")
_THROUGH_MPI = Effects(
    "build-differs",
    why="The wrapper must run the compiler that the ported sources need.",
    advice="Name that compiler in OMPI_CXX, MPICH_CXX or I_MPI_CXX.",
)
_CXX_STANDARD = re.compile(r"-std(?:=|\s+)(?:c|gnu)\+\+")
_NEWER_THAN_DEFAULT = re.compile(_CXX_STANDARD.pattern + r"[2$]")
_TWO_LANGUAGES = Effects(
    "build-unported",
    why="clang applies the C++ standard to every source, and refuses it for C.",
    advice="Compile the C files in a command of their own.",
)
_HANDED_ON = Effects(
    "build-differs",
    why="Unlike nvcc, the new compiler needs flags for device code, and reads .c files as C++.",
    advice="Pass a C compiler if that build is plain C, and this build's device flags if not.",
)


class _Value(NamedTuple):
    order: int
    statement: Statement
    words: list[str]  # as ported


def _values(scripts: Sequence[Script]) -> dict[str, list[_Value]]:
    values: dict[str, list[_Value]] = {}
    statements = ((script, each) for script in scripts for each in script.statements)
    for order, (script, each) in enumerate(statements):
        if each.kind is Kind.ASSIGNMENT:
            value = _Value(order, each, script.ported.get(each.start, []))
            values.setdefault(each.name, []).append(value)
    return values


def _suffixes_in(command: Statement) -> set[str]:
    """Of the sources that a command or its rule names."""
    rule = f" {command.rule.body.text} {command.rule.name}" if command.rule else ""
    return set(re.findall(r"\.c(?:c|pp|xx|u)?\b", command.body.text + rule))


class CommandPorter:
    def __init__(
        self,
        script: Script,
        seen: Sequence[Script],
        related: Sequence[Script],
        invocations: Invocations,
    ) -> None:
        """`seen` ends with the script, after those it includes. `related` adds its includers."""
        self.script, self.file, self.related = script, script.file, related
        self.invocations, self.toolkit = invocations, invocations.toolkit
        self.values = {True: _values(seen), False: _values(related)}  # by how sure they are
        self.flags = {word for each in related for words in each.ported.values() for word in words}
        rules = self.file.rules
        self.relocatable, self.archive = map(rules.toolkit, ("relocatable_flag", "archive_flag"))
        self.no_link = set(rules.setting("toolkit", "stop_flags").texts())
        self.has_device_link = any(
            (self.relocatable, self.archive) in pairwise(words)
            for each in related
            for words in each.ported.values()
        )
        self._known: dict[tuple[str, str, bool, int], bool] = {}
        self.at_assignment: dict[str, list[str]] = {}

    def port(self) -> None:
        for statement in self.script.statements:
            if statement.kind is Kind.COMMAND:
                for command in split_commands(split_words(statement.body)):
                    self._command(command, statement)
        if self.script.dialect.is_make:
            self._implicit_rules()
        for name, flags in self.at_assignment.items():
            for each in self.invocations.variables.of(name):
                if each in self.script.statements and self.invocations.assigns_nvcc(each):
                    self.file.insert(each.body.end, "".join(f" {flag}" for flag in flags), name)
        self._define_variables()

    def _command(self, command: list[Word], statement: Statement) -> None:
        position = self.invocations.position(command)
        words = self.script.ported.get(command[0].start)
        if position is None and (host := self.invocations.host_command(command)):
            self._host_command(host, statement)
        if position is None or not words or self._needs_nothing(words):
            return
        compiler, arguments = command[position], command[position + 1 :]
        kinds = self.invocations.file_kinds(arguments, statement.rule)
        stops_early = any(self._holds(words, flag, surely=False) for flag in self.no_link)
        links = not stops_early or (OBJECT in "".join(kinds) and not self.no_link & set(words))
        if (
            self.archive in words
            and self.relocatable not in words
            and self.relocatable in self.flags
        ):
            self._archive(compiler, arguments, kinds)
            return
        has_device_code = self.relocatable in self.flags or not links or SOURCE in "".join(kinds)
        missing = []
        if (has_device_code or not any(kinds)) and not self._holds(words, ARCH):
            missing.append(self.script.arch_flag)
        if not links or SOURCE in "".join(kinds) or not any(kinds):
            missing += [*self._tolerance, *self._lacking_dialect(words)]
        links_device_code = links and not self.has_device_link
        if (
            links_device_code
            and self.relocatable in self.flags
            and not self._holds(words, self.relocatable)
        ):
            missing.append(self.relocatable)
        self._add_flags(compiler, missing)
        self._separate_objects(arguments, kinds)
        self._unpack_device_link(arguments, words)
        self._spare_c_sources(arguments, words, statement.rule)

    def _spare_c_sources(
        self, arguments: list[Word], words: list[str], rule: Statement | None
    ) -> None:
        """nvcc keeps a C++ standard from the C files that it is given, and clang refuses it."""
        kinds = "".join(self.invocations.exact_kinds(arguments, rule))
        may_hold = self.invocations.variables.may_hold
        holders = [word for word in arguments if may_hold(word.text, _CXX_STANDARD)]
        if C_SOURCE not in kinds or not holders or self._holds(words, "-x", surely=False):
            return
        if SOURCE not in kinds:
            flag = self.file.rules.setting("toolkit", "c_flags").texts()[-1]
            self.file.insert(arguments[-1].end, f" {flag}", "C source")
            return
        for word in holders:
            is_newer = may_hold(word.text, _NEWER_THAN_DEFAULT)
            if word.text.startswith("-") and not is_newer:
                self.file.edits.discard(word.start, word.end)
                self.file.remove_words(word.start, word.end, "C source")
            elif word.text.startswith("$") and self.script.dialect.is_make and not is_newer:
                self.file.wrap(word.start, word.end, "$(filter-out -std=%,", ")", "C source")
            else:
                self.file.flag(word.start, "-std", "one command compiles C and C++", _TWO_LANGUAGES)

    def _needs_nothing(self, words: list[str]) -> bool:
        """It compiles no code, or is ported already and only the compiler's variable is unknown."""
        return bool(_NO_CODE & set(words)) or self._holds(words, self.script.arch_flag)

    def _unpack_device_link(self, arguments: list[Word], words: list[str]) -> None:
        """An archive could not stand before the objects that need it, or go into a library."""
        rules = self.file.rules
        names = rules.setting("toolkit", "device_link_flags").texts()
        flag = next((word for word in arguments if word.text in names), None)
        outputs = [output for option, output in pairwise(words) if option == "-o"]
        if flag and outputs:
            unpack = rules.toolkit("unpack_device_link").replace("$output", outputs[-1])
            self.file.insert(arguments[-1].end, f" {unpack}", flag.text)
            self.file.withdraw_finding(flag.start)

    def _archive(self, compiler: Word, arguments: list[Word], kinds: list[str]) -> None:
        """hipcc would leave relocatable device code out of a library, and ar keeps it."""
        outputs = [word.text for flag, word in pairwise(arguments) if flag.text == "-o"]
        inputs = [word.text for word, kind in zip(arguments, kinds, strict=True) if kind]
        start = compiler.end - len(compiler.text.lstrip("@"))
        if outputs and set("".join(kinds)) == {OBJECT}:
            self.file.overwrite(
                start, arguments[-1].end, " ".join(["ar rcs", *outputs, *inputs]), "-lib"
            )
        else:
            effects = Effects(
                "build-unported", advice="Compile with -c, and archive the objects with ar."
            )
            self.file.flag(
                start,
                "-lib",
                f"{self.toolkit.successor} cannot archive relocatable device code",
                effects,
            )

    @property
    def _tolerance(self) -> list[str]:
        name = self.file.rules.toolkit("tolerance_variable")
        return [self.script.dialect.reference.format(name)] if name else []

    def _lacking_dialect(self, words: list[str]) -> list[str]:
        return [flag for flag in sorted(self.file.needs.flags) if not self._holds(words, flag)]

    def _add_flags(self, compiler: Word, flags: list[str]) -> None:
        if flags and self.invocations.may_be_another(compiler.text):
            self._add_to_variable(references(compiler.text)[-1], flags)
        elif flags:
            subject = self.file.rules.toolkit("device_variable")
            self.file.insert(compiler.end, "".join(f" {flag}" for flag in flags), subject)

    def _add_to_variable(self, name: str, flags: list[str]) -> None:
        self.at_assignment[name] = list(dict.fromkeys([*self.at_assignment.get(name, []), *flags]))

    def _implicit_rules(self) -> None:
        """Make's own rules run $(CC) and $(CXX), with no recipe to add a flag to."""
        uses = {name for each in self.invocations.commands for name in references(each[0].text)}
        for name, flags in (("CC", "$(CFLAGS)"), ("CXX", "$(CXXFLAGS)")):
            unused = name not in uses and self.invocations.names_nvcc(name)
            if unused and not self._holds([f"$({name})", flags], ARCH):
                self._add_to_variable(name, [self.script.arch_flag])
            if unused and not self._holds([f"$({name})", flags], self.script.arch_flag):
                self._add_to_variable(name, self._tolerance)
        if self.file.needs.has_c and self.invocations.names_nvcc("CC") and self._lacks_rule(".c"):
            *language, standard = self.file.rules.setting("toolkit", "c_flags").texts()
            names_standard = self.invocations.variables.may_hold("$(CFLAGS)", _CXX_STANDARD)
            if (language or names_standard) and not self._holds(["$(CFLAGS)"], "-x", surely=False):
                compiler = [self.toolkit.successor, *language] if language else ["$(CC)"]
                self._set_rule("COMPILE.c", *compiler, "$(CFLAGS) $(CPPFLAGS)", standard)

    def _lacks_rule(self, suffix: str) -> bool:
        """True for only one file of those that are read together."""
        commands = [each for script in self.related for each in script.statements if each.rule]
        is_last = all(each is self.script or not each.statements for each in self.related[-1:])
        return bool(commands) and is_last and all(suffix not in _suffixes_in(c) for c in commands)

    def _set_rule(self, name: str, *command: str) -> None:
        line = f"{name} = {' '.join(command)} -c"
        self.file.add_lines(self.script.statements[0].start, [line], "Make's own rule")

    def _host_command(self, command: list[Word], statement: Statement) -> None:
        named = _suffixes_in(statement)
        needy = self.file.needs.host_suffixes
        if not (needy & named if named else needy):
            return
        kinds = "".join(self.invocations.file_kinds(command[1:], statement.rule))
        compiles = any(word.text == "-c" for word in command)
        if not compiles and SOURCE not in kinds:
            return
        flags = []
        if not self._is_told_platform(command):
            root = self.script.dialect.reference.format(self.file.rules.toolkit("root"))
            flags += [self.toolkit.host_flag, f"-I{root}/include"]
        if self._holds([word.text for word in command], "-Werror", surely=False):
            flags += self.file.rules.setting("toolkit", "host_warning_flags").texts()
        self.file.insert(command[0].end, "".join(f" {flag}" for flag in flags), "host")

    def _is_told_platform(self, command: list[Word]) -> bool:
        """By the flag that follows the toolkit's folder, in the command or in a variable of it."""
        text = self.file.ported(command[0].start, command[-1].end)
        reached = self.invocations.variables.reached(text)
        return self.toolkit.host_flag in text or any(
            not reached.isdisjoint(each.with_host_flag) for each in self.related
        )

    def _separate_objects(self, arguments: list[Word], kinds: list[str]) -> None:
        """hipcc takes every file after a source for a source, until it meets `-x none`."""
        last, reset = "", False
        for word, kind in zip(arguments, kinds, strict=True):
            if SOURCE + OBJECT in kind and self.script.dialect.is_make:
                ordered = (
                    f"$(filter-out {_OBJECTS},{word.text}) -x none $(filter {_OBJECTS},{word.text})"
                )
                self.file.replace(word.start, word.end, ordered, "-x none")
                kind, reset = OBJECT, True
            elif last == SOURCE and kind.startswith(OBJECT):
                self.file.insert(word.start, "-x none ", "-x none")
                reset = True
            elif reset and last == OBJECT and kind.startswith(SOURCE):
                self.file.insert(
                    word.start, f"{self.file.rules.toolkit('language_flag')} ", "-x none"
                )
            last = kind[-1:] or last

    def _holds(
        self, words: list[str], flag: str, surely: bool = True, seen: tuple[_Value, ...] = ()
    ) -> bool:
        """Whether words expand to a flag: under every condition, or under any."""
        names = {found[1] for found in map(_WHOLE_REFERENCE.fullmatch, words) if found}
        names -= {value.statement.name for value in seen}
        return flag in words or any(self._variable_holds(n, flag, surely, seen) for n in names)

    def _variable_holds(self, name: str, flag: str, surely: bool, seen: tuple[_Value, ...]) -> bool:
        # What := or a shell expands at once sees no later assignment.
        is_make = self.script.dialect.is_make
        eager = [each.order for each in seen if ":" in each.statement.operator or not is_make]
        key = (name, flag, surely, min(eager, default=-1))
        if key in self._known:
            return self._known[key]
        holds, assigned = False, False
        for value in self.values[surely].get(name, ()) if len(seen) < _MAX_DEPTH else ():
            if surely and eager and value.order > min(eager):
                break
            statement, here = (
                value.statement,
                self._holds(value.words, flag, surely, (*seen, value)),
            )
            if not surely:
                holds |= here
            elif statement.operator == "+=" or name in references(statement.body.text):
                holds |= here and not statement.conditional
            elif statement.conditional or (statement.operator == "?=" and assigned):
                holds &= here
            else:
                holds = here
            assigned = True
        self._known[key] = holds
        return holds

    def _define_variables(self) -> None:
        statements, edits = self.script.statements, list(self.file.edits)
        for name, line in self.file.rules.table("toolkit", self.script.dialect.defaults).items():
            uses = [edit.start for edit in edits if name in edit.text]
            if not uses or any(each.name == name and each.start < uses[0] for each in statements):
                continue
            line = line.replace("$tolerance", " ".join(self.file.rules.tolerance_flags))
            is_devices = name == self.file.rules.toolkit("device_variable")
            if is_devices and (old := self._unused_architecture(uses[0])):
                self.file.overwrite(old.start, old.body.end, line, name)
            else:
                at = self.file.line_start(statements[0].start)
                self.file.add_lines(at, [line], name)

    def _unused_architecture(self, before: int) -> Statement | None:
        """A line such as `ARCH = sm_60` that nothing reads any more."""
        architecture = re.compile(self.file.rules.toolkit("architecture"))
        for each in self.script.statements:
            plain = each.kind is Kind.ASSIGNMENT and not each.conditional and each.start < before
            if plain and architecture.fullmatch(each.body.text) and self.script.dialect.is_make:
                use = re.compile(rf"(?:[({{]|def +|export +){re.escape(each.name)}\b")
                if not any(use.search(other.file.ported()) for other in self.related):
                    return each
        return None


class WholeProgramPorter(CommandPorter):
    """For a compiler that must also link, and compile the host code that uses CUDA."""

    def _command(self, command: list[Word], statement: Statement) -> None:
        position = self.invocations.position(command)
        if position is None:
            if host := self.invocations.host_command(command):
                self._host_command(host, statement)
            self._flag_handed_on(command)
            return
        words = self.script.ported.get(command[0].start)
        if not words or self._needs_nothing(words):
            return
        is_c = _suffixes_in(statement) == {".c"} and not self._holds(words, "c++", surely=False)
        if is_c and self._holds(words, "-c"):
            first, last = self.file.rules.setting("toolkit", "c_flags").texts()
            self.file.insert(command[position].end, f" {first}", "C source")
            self.file.insert(command[-1].end, f" {last}", "C source")
        else:
            self._add_flags(
                command[position], [self.script.arch_flag, *self._lacking_dialect(words)]
            )

    def _flag_handed_on(self, command: list[Word]) -> None:
        for word in command:
            name, _, value = word.text.partition("=")
            if name in ("CC", "CXX") and self.invocations.is_nvcc(value):
                self.file.flag(word.start, name, "another build is given the compiler", _HANDED_ON)

    def _host_command(self, command: list[Word], statement: Statement) -> None:
        named, needy = _suffixes_in(statement), self.file.needs.host_suffixes - {".c"}
        texts = [word.text for word in command]
        links = not any(self._holds(texts, flag, surely=False) for flag in self.no_link)
        kinds = "".join(self.invocations.file_kinds(command[1:], statement.rule))
        links_objects = links and (OBJECT in kinds or not kinds)
        # The parent of a recursive Make may pass nvcc as the compiler, to read .c files as CUDA.
        was_cuda = named == {".c"} and self._holds(texts, "c++", surely=False)
        if not (links_objects or was_cuda or (needy & named if named else needy)):
            return
        compiler = command[0]
        if _NO_CODE & {word.text for word in command} or not command[1:]:
            return
        if self.invocations.variables.may_hold(compiler.text, _MPI_WRAPPER):
            self.file.insert(compiler.end, f" {self.script.arch_flag}", "MPI")
            self.file.flag(compiler.start, "MPI", "an MPI wrapper builds the port", _THROUGH_MPI)
        else:
            start = compiler.end - len(compiler.text.lstrip("@-+"))
            new = f"{self.toolkit.successor} {self.script.arch_flag}"
            self.file.overwrite(start, compiler.end, new, "host compiler")

    def _implicit_rules(self) -> None:
        super()._implicit_rules()
        needy = self.file.needs.host_suffixes - {".c"}
        if any(map(self._lacks_rule, needy)) and not self.invocations.names_nvcc("CXX"):
            compiler = self.toolkit.successor, self.script.arch_flag
            self._set_rule("COMPILE.cc", *compiler, "$(CXXFLAGS) $(CPPFLAGS)")
