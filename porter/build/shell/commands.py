"""Adds to a script's compiler commands what nvcc did unasked and its successor must be told."""

import posixpath
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from porter.build.file import Word
from porter.build.flags import ARCH
from porter.build.shell.defaults import Defaults
from porter.build.shell.invocations import C_SOURCE, OBJECT, SOURCE, Invocations
from porter.build.shell.script import Kind, Statement, references, split_commands, split_words
from porter.build.shell.words import Script
from porter.build.steps import COPIERS, HELPER, PLACER, Tool
from porter.model.releases import has_it
from porter.rules.builds import Effects

NO_CODE = {"--version", "--help", "-h"}
_DEVICE_LINK = ("-dlink", "--device-link")
_COPIER = re.compile(rf"(^|[/@-])({'|'.join(COPIERS)})( |$)")
_SUPPORT = "PORTER_SUPPORT"
_OBJECTS = "%.o %.a %.so"
_MAX_DEPTH = 5
_WHOLE_REFERENCE = re.compile(r"""[@"]*\$[({]?(\w+)(?:\[@\])?[)}]?"?""")
_CXX_STANDARD = re.compile(r"-std(?:=|\s+)(?:c|gnu)\+\+")
_NEWER_THAN_DEFAULT = re.compile(_CXX_STANDARD.pattern + r"[2$]")
_TWO_LANGUAGES = Effects(
    "build-unported",
    why="clang applies the C++ standard to every source, and refuses it for C.",
    advice="Compile the C files in a command of their own.",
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


def suffixes_in(command: Statement) -> set[str]:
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
        self.relocatable = rules.toolkit("relocatable_flag")
        self.helped = rules.setting("toolkit", "helped_flags").texts()
        self.no_link = set(rules.setting("toolkit", "stop_flags").texts())
        self.has_device_link = not self.flags.isdisjoint(_DEVICE_LINK)
        self.steps = [step for each in related for step in each.file.steps]
        self.has_openmp = any("-fopenmp" in s.flags for s in self.steps if s.tool is Tool.DEVICE)
        self._known: dict[tuple[str, str, bool, int], bool] = {}
        self.at_assignment: dict[str, list[str]] = {}

    def port(self) -> None:
        for statement in self.script.statements:
            if statement.kind is Kind.COMMAND:
                for command in split_commands(split_words(statement.body)):
                    self._any_command(command, statement)
        if self.script.dialect.is_make:
            self._implicit_rules()
        for name, flags in self.at_assignment.items():
            for each in self.invocations.variables.of(name):
                if each in self.script.statements and self.invocations.assigns_nvcc(each):
                    self.file.insert(each.body.end, "".join(f" {flag}" for flag in flags), name)
        Defaults(self.script, self.related).define()

    def _any_command(self, command: list[Word], statement: Statement) -> None:
        position, steps = self.invocations.position(command), self.file.steps_at(statement.start)
        if any(word.text.strip('"').endswith((HELPER, PLACER)) for word in command[:2]):
            return
        if position is None:
            if host := self.invocations.host_command(command):
                self._host_command(host, statement)
            self._other_command(command, statement)
        elif (words := self.script.ported.get(command[0].start)) and not self._needs_nothing(words):
            is_mostly_host = steps and all(step.tool is not Tool.DEVICE for step in steps)
            self._help(command[position:], words, statement)
            self._command(command[position], command[position + 1 :], words, statement)
            if is_mostly_host and self.invocations.may_be_another(command[position].text):
                self._host_command(command[position:], statement)
            else:
                self._relax_warnings(command)

    def _other_command(self, command: list[Word], statement: Statement) -> None:
        """A copy of a ported header needs the support files beside it."""
        copied = (path for step in self.file.steps_at(statement.start) for path in step.inputs)
        may_hold, texts = self.invocations.variables.may_hold, [word.text for word in command]
        is_copy = may_hold(texts[0], _COPIER) and texts[2:] and not {"-d", "ln"} & set(texts)
        if (
            is_copy
            and PLACER not in statement.body.text
            and self.file.needs.supported & set(copied)
        ):
            goal = next((w for flag, w in pairwise(command) if flag.text == "-t"), command[-1])
            placing = f" && {self._run(PLACER)} {self.file.ported(goal.start, goal.end)}"
            self.file.insert(command[-1].end, placing, "support files")

    def _run(self, helper: str) -> str:
        return f"sh {self._support_file(helper)}"

    def _support_file(self, name: str) -> str:
        self.file.support.add(name)
        return f'"{self.script.dialect.reference.format(_SUPPORT)}/{name}"'

    def _help(self, command: list[Word], words: list[str], statement: Statement) -> None:
        """Where flags cannot be ported as text, the helper ports them as the command runs."""
        release, since = self.file.needs.release, self.file.rules.toolkit("helped_since")
        is_helped = not self.invocations.may_be_another(command[0].text) and bool(
            (release and since and has_it(release, since, ""))
            or any(self._holds(words, flag, surely=False) for flag in self.helped)
            or any(word.partition("=")[0] in self.helped for word in words)
            or self.invocations.computes_flags(command[1:])
            or self._has_misread_inputs(statement)
        )
        if is_helped or self.invocations.may_be_another(command[0].text):
            earlier = self.script.is_helped.get(statement.body, True)
            self.script.is_helped[statement.body] = is_helped and earlier
        if is_helped:
            start = command[0].end - len(command[0].text.lstrip("@-+"))
            self.file.add_before(
                start, f"{self._run(HELPER)} ", "flags that are ported as the build runs"
            )

    def _has_misread_inputs(self, statement: Statement) -> bool:
        """A link whose objects have a suffix of their own, or that has C beside device code."""
        if not (self.file.rules.builds_whole_program or self.relocatable in self.flags):
            return False
        made = (name for s in self.steps if s.sources and not s.links for name in s.outputs)
        odd = {name for name in made if not name.endswith((".o", ".obj"))}
        links = [step for step in self.file.steps_at(statement.start) if step.links]
        as_named = (step for step in links if not any(flag[:2] == "-x" for flag in step.flags))
        has_c = any(path.endswith(".c") for step in as_named for path in step.sources)
        is_odd = any(odd.intersection(step.inputs) for step in links)
        return is_odd or (has_c and self.file.rules.builds_whole_program)

    def _relax_warnings(self, command: list[Word]) -> None:
        texts = [self.file.ported(word.start, word.end) for word in command]
        if self._holds(texts, "-Werror", surely=False):
            self.file.insert(
                command[-1].end, f" {self.file.rules.toolkit('lenient_flag')}", "-Werror"
            )

    def _link_openmp(self, command: list[Word]) -> None:
        if self.has_openmp:
            libraries = self.script.dialect.reference.format(
                self.file.rules.toolkit("openmp_variable")
            )
            texts = [word.text for word in command]
            if libraries not in texts:
                # Before GCC's own, so that one runtime serves all objects.
                later = (w for w in command[1:] if self._holds([w.text], "-lgomp", surely=False))
                if other := next(later, None):
                    self.file.add_before(other.start, f"{libraries} ", "OpenMP")
                else:
                    self.file.insert(command[-1].end, f" {libraries}", "OpenMP")

    def _command(
        self, compiler: Word, arguments: list[Word], words: list[str], statement: Statement
    ) -> None:
        kinds = self.invocations.file_kinds(arguments, statement.rule)
        stops_early = any(self._holds(words, flag, surely=False) for flag in self.no_link)
        links = not stops_early or (OBJECT in "".join(kinds) and not self.no_link & set(words))
        has_device_code = self.relocatable in self.flags or not links or SOURCE in "".join(kinds)
        missing = []
        if (has_device_code or not any(kinds)) and not self._holds(words, ARCH):
            missing.append(self.script.arch_flag)
        if not links or SOURCE in "".join(kinds) or not any(kinds):
            missing += [*self._tolerance, *self._lacking_dialect(words)]
        links_device_code = links and not self._has_linked_code(statement)
        if (
            links_device_code
            and self.relocatable in self.flags
            and not self._holds(words, self.relocatable)
        ):
            missing.append(self.relocatable)
        self._add_flags(compiler, missing)
        self._separate_objects(arguments, kinds)
        if links and not self._holds(words, "-fopenmp"):
            self._link_openmp([compiler, *arguments])
        self._spare_c_sources(arguments, words, statement.rule)

    def _has_linked_code(self, link: Statement) -> bool:
        """Whether a step of its own has linked the device code of a command's inputs."""
        if not self.has_device_link:
            return False
        steps = self.steps
        inputs = {name for step in self.file.steps_at(link.start) for name in step.inputs}
        for step in (step for step in steps if step.tool is Tool.ARCHIVER):
            library = "-l" + posixpath.basename(step.outputs[0]).removeprefix("lib").removesuffix(
                ".a"
            )
            inputs.update(() if inputs.isdisjoint([*step.outputs, library]) else step.inputs)
        linkers = (
            s for s in steps if s.tool is Tool.DEVICE and s.inputs and not (s.links or s.sources)
        )
        return not inputs or any(inputs.intersection(step.outputs) for step in linkers)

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
        return bool(NO_CODE & set(words)) or self._holds(words, self.script.arch_flag)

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
        own_rules = (step for step in self.file.steps_at(0) if step.tool is Tool.HOST)
        if (
            self.toolkit.host_flag
            and any(self.file.needs.api_users & set(s.sources) for s in own_rules)
            and not self._is_told_platform("$(CFLAGS) $(CXXFLAGS) $(CPPFLAGS)")
        ):
            line = " ".join(["override CPPFLAGS +=", *self._platform_flags])
            self.file.insert(
                len(self.file.text), f"{self.file.newline}{line}{self.file.newline}", "host"
            )

    @property
    def _platform_flags(self) -> list[str]:
        root = self.script.dialect.reference.format(self.file.rules.toolkit("root"))
        return [self.toolkit.host_flag, f"-I{root}/include"]

    def _lacks_rule(self, suffix: str) -> bool:
        """True for only one file of those that are read together."""
        commands = [each for script in self.related for each in script.statements if each.rule]
        is_last = all(each is self.script or not each.statements for each in self.related[-1:])
        return bool(commands) and is_last and all(suffix not in suffixes_in(c) for c in commands)

    def _set_rule(self, name: str, *command: str) -> None:
        line = f"{name} = {' '.join(command)} -c"
        self.file.add_lines(self.script.statements[0].start, [line], "Make's own rule")

    def _host_command(self, command: list[Word], statement: Statement) -> None:
        steps, needs = self.file.steps_at(statement.start), self.file.needs
        if any(step.links for step in steps) and "-c" not in [word.text for word in command]:
            self._link_openmp(command)
        named, kinds = (
            suffixes_in(statement),
            self.invocations.file_kinds(command[1:], statement.rule),
        )
        compiles = SOURCE in "".join(kinds) or any(word.text == "-c" for word in command)
        may_need = compiles and (needs.host_suffixes & named if named else needs.host_suffixes)
        if not may_need and all(needs.api_users.isdisjoint(step.sources) for step in steps):
            return
        is_told = self._is_told_platform(self.file.ported(command[0].start, command[-1].end))
        flags = [] if is_told else self._platform_flags
        if self._holds([word.text for word in command], "-Werror", surely=False):
            flags += self.file.rules.setting("toolkit", "host_warning_flags").texts()
        self.file.insert(command[0].end, "".join(f" {flag}" for flag in flags), "host")

    def _is_told_platform(self, text: str) -> bool:
        """By the flag that follows the toolkit's folder, in the command or in a variable of it."""
        reached = self.invocations.variables.reached(text)
        is_written = self.invocations.variables.may_hold(
            text, re.compile(f"^{self.toolkit.host_flag}")
        )
        return (
            is_written
            or self.toolkit.host_flag in text
            or any(not reached.isdisjoint(each.with_host_flag) for each in self.related)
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
