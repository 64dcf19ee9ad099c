"""Ports the words of a Makefile or a shell script: flags, paths and probes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from porter.build.file import BuildFile, Word
from porter.build.flags import ARCH, translate
from porter.build.shell.invocations import Invocations
from porter.build.shell.script import (
    Kind,
    Statement,
    calls_in,
    part,
    split_arguments,
    split_commands,
    split_words,
)
from porter.rules.builds import Effects

_MAX_NESTING = 12
# Make's functions whose last arguments may be flags: how many arguments, and how many are not.
_FLAG_FUNCTIONS = {"foreach": (3, 2), "if": (3, 1), "eval": (1, 0), "strip": (1, 0), "or": (9, 0)}
_FLAGS_FROM_WORDS = re.compile(r"\w+:%=(-.*)|patsubst\s+%\s*,\s*(-[^,]*(?:,code=[^,]*)?),[^,]*")
_MESSAGES = {"info", "warning", "error"}
_REACHES_DEVICE = Effects(
    "build-differs",
    why="nvcc gave this variable's flags to the host compiler alone.",
    advice="Put -Xarch_host before the flag.",
)
_VERSION_PROBE = Effects(
    "build-probe",
    why="The port answers CUDA 13.0, the version that its sources see.",
    advice="Keep the branch for that version, and delete the test.",
)


@dataclass(frozen=True)
class Dialect:
    parse: Callable[[str], list[Statement]]
    reference: str  # a format for the value of a variable
    defaults: str  # the setting with a line for the default of each of the port's variables
    for_gpus: str  # the setting with the line that chooses the GPUs which the user has named
    is_make: bool


@dataclass
class Script:
    file: BuildFile
    dialect: Dialect
    statements: list[Statement]
    # The ported words of each assignment and command, by where it starts.
    ported: dict[int, list[str]] = field(default_factory=dict)
    with_host_flag: set[str] = field(default_factory=set)  # the variables that were given it
    # The commands that now go through the helper, and as False those that cannot.
    is_helped: dict[Word, bool] = field(default_factory=dict)

    @property
    def arch_flag(self) -> str:
        variable = self.dialect.reference.format(self.file.rules.toolkit("device_variable"))
        return self.file.rules.toolkit("device_flag").replace("$targets", variable)


class WordPorter:
    def __init__(self, script: Script, invocations: Invocations) -> None:
        self.script, self.file, self.invocations = script, script.file, invocations
        self.toolkit = invocations.toolkit

    def port(self) -> None:
        for statement in self.script.statements:
            if statement.kind is Kind.ASSIGNMENT:
                self._assignment(statement)
            elif statement.kind is Kind.COMMAND:
                self._commands(statement.body, 0)
            else:
                self._calls(statement.body, False, 0)
            name = statement.start if statement.kind is Kind.RULE else statement.body.start
            self.toolkit.port(self.file, name, statement.body.end)

    def _assignment(self, statement: Statement) -> None:
        if statement.name in self.toolkit.variables:
            if statement.conditional and not self.script.dialect.is_make:
                self.file.replace(statement.start, statement.end, " :", statement.name)
            elif self.file.text[statement.end : statement.end + 1] == ";":
                self.file.replace(statement.start, statement.end, ":", statement.name)
            else:
                self.file.remove_statement(statement.start, statement.end, statement.name)
            return
        if statement.operator == "!=" or self.file.text[statement.body.start - 1] == "`":
            self._commands(statement.body, 1)
            return
        words = split_words(statement.body)
        if statement.name in self.invocations.library_names:
            self._library_names(words)
        for_nvcc = statement.name in self.invocations.for_nvcc
        self.script.ported[statement.start] = self._flags(words, for_nvcc, 0)
        for_host = statement.name in self.invocations.for_others or not for_nvcc
        if for_host and self._mark_platform(words):
            self.script.with_host_flag.add(statement.name)

    def _library_names(self, words: Sequence[Word]) -> None:
        for word in words:
            for rewrite in translate(self.file, [(word.start, f"-l{word.text}")], False):
                if rewrite.to:
                    names = " ".join(flag[2:] for flag in rewrite.to)
                    self.file.replace(word.start, word.end, names, word.text)
                else:
                    self.file.remove_words(word.start, word.end, word.text)

    def _commands(self, span: Word, depth: int) -> None:
        for command in split_commands(split_words(span)):
            position = self.invocations.position(command)
            if position is None:
                self._probe(command)
                self._answer_pkg_config(command)
                for word in command:
                    if re.match("-([lDU]|std=)", word.text):
                        self._flags([word], False, depth)
                    else:
                        self._calls(word, False, depth)
                self._mark_platform(command)
            elif [word.text for word in command[position + 1 :]] in (["--version"], ["-V"]):
                if depth or "|" in span.text[command[-1].end - span.start :]:
                    self._answer_version(command[position], command[-1])
            else:
                ported = self._flags(command[position + 1 :], True, depth)
                self.script.ported[command[0].start] = [command[position].text, *ported]

    def _probe(self, command: Sequence[Word]) -> None:
        """A test for a part of CUDA's toolkit asks whether the toolkit is there."""
        for test, word in pairwise(command):
            found = (
                self.toolkit.probed.search(word.text)
                if re.fullmatch("-[defr]", test.text)
                else None
            )
            if found and not {"test", "[", "[["}.isdisjoint(each.text for each in command):
                end = word.start + len(word.text.rstrip("\"'"))
                new = "/bin" if test.text == "-d" else f"/bin/{self.toolkit.successor}"
                self.file.replace(word.start + found.start(), end, new, found[0])

    def _answer_pkg_config(self, command: Sequence[Word]) -> None:
        """Of CUDA's libraries, whose successors have no files for it."""
        if command[0].text != "pkg-config":
            return
        options = [word.text for word in command[1:] if word.text.startswith("-")]
        modules = [re.sub(r"-(\d|\$).*", "", w.text) for w in command[1:] if w.text not in options]
        found = [self.file.rules.library(name) for name in modules]
        libraries = [each for each in found if each and each.to is not None]
        if libraries and len(libraries) == len(found):
            root = self.toolkit.root
            answers = {
                "--cflags": [f"-I{root}/include", self.toolkit.host_flag],
                "--libs": [f"-L{root}/lib", *(f"-l{n}" for each in libraries for n in each.names)],
            }
            printed = [
                w
                for key in answers
                if any(o.startswith(key) for o in options)
                for w in answers[key]
            ]
            self.file.replace(
                command[0].start,
                command[-1].end,
                " ".join(["echo", *printed]).rstrip(),
                "pkg-config",
            )

    def _answer_version(self, first: Word, last: Word) -> None:
        version = self.file.rules.setting("toolkit", "version").text()
        start = first.end - len(first.text.lstrip("@"))
        self.file.replace(start, last.end, f"echo '{version}'", "--version")
        self.file.flag(start, "nvcc --version", "the build asks for nvcc's version", _VERSION_PROBE)

    def _flags(self, words: Sequence[Word], for_nvcc: bool, depth: int) -> list[str]:
        ported = [[word.text] for word in words]
        has_arch = False
        for rewrite in translate(self.file, [(word.start, word.text) for word in words], for_nvcc):
            to = [word for word in rewrite.to if word != ARCH or not has_arch]
            has_arch |= ARCH in to
            if self._is_for_host(rewrite.subject):
                to = [self._keep_on_host(word, words[rewrite.first].start) for word in to]
            covered = slice(rewrite.first, rewrite.first + rewrite.length)
            ported[covered] = [to, *([[]] * (rewrite.length - 1))]
            start, end = words[covered][0].start, words[covered][-1].end
            if to:
                self.file.replace(start, end, self._spell(to), rewrite.subject)
            else:
                self.file.remove_words(start, end, rewrite.subject)
        for word, result in zip(words, ported, strict=True):
            if result == [word.text]:
                self._calls(word, for_nvcc, depth)
        return [word for result in ported for word in result]

    def _is_for_host(self, flag: str) -> bool:
        return any(rule.host for rule in self.file.rules.flags.get(flag, ()))

    def _keep_on_host(self, text: str, at: int) -> str:
        """Port the host compiler's flags that are in a variable, which other commands also use."""
        variables = self.invocations.variables
        values = (each.body.text for name in variables.reached(text) for each in variables.of(name))
        for flag in sorted({word for value in values for word in value.split()}):
            rule = self.file.rules.host_flag(flag)
            if rule and rule.to is not None and self.script.dialect.is_make:
                text = f"$(patsubst {flag},{' '.join(rule.to).replace('$value', flag)},{text})"
            elif rule:
                self.file.flag(at, flag, f"{flag} now also applies to device code", _REACHES_DEVICE)
        return text

    def _spell(self, words: Sequence[str]) -> str:
        return self.toolkit.respell(" ".join(words)).replace(ARCH, self.script.arch_flag)

    def _calls(self, span: Word, for_nvcc: bool, depth: int) -> None:
        """Port what is inside `$(...)`."""
        for call in calls_in(span) if depth < _MAX_NESTING else ():
            function = re.match(r"([\w-]+)\s", call.text)
            name = function[1] if function else ""
            rest = part(call, function.end(), len(call.text)) if function else call
            if not self.script.dialect.is_make or self.file.text[call.start - 3] == "$":
                self._commands(call, depth + 1)
            elif made := _FLAGS_FROM_WORDS.fullmatch(call.text):
                self._pattern(call, part(call, *made.span(made.lastindex or 0)), for_nvcc)
            elif name == "shell":
                self._commands(rest, depth + 1)
            elif name == "addprefix":
                self._prefix(call, split_arguments(rest, 2), for_nvcc)
            elif name in _FLAG_FUNCTIONS:
                most, skipped = _FLAG_FUNCTIONS[name]
                for index, argument in enumerate(split_arguments(rest, most)):
                    if index < skipped:
                        self._calls(argument, False, depth + 1)
                    else:
                        self._flags(split_words(argument), for_nvcc, depth + 1)
            elif name not in _MESSAGES:
                self._calls(rest, for_nvcc, depth + 1)

    def _pattern(self, call: Word, flag: Word, for_nvcc: bool) -> None:
        """Port a flag that is made for each word of a list, in which `%` stands for the word."""
        words = [(word.start, word.text) for word in split_words(flag)]
        rewrites = list(translate(self.file, words, for_nvcc))
        if rewrites and sum(rewrite.length for rewrite in rewrites) == len(words):
            new = self._spell([word for rewrite in rewrites for word in rewrite.to])
            span = (flag.start, flag.end) if "%" in new else (call.start - 2, call.end + 1)
            self.file.replace(*span, new, rewrites[0].subject)

    def _prefix(self, call: Word, arguments: list[Word], for_nvcc: bool) -> None:
        """Port a flag whose values `$(addprefix ...)` supplies."""
        prefix, item = arguments[0], "$item"
        words = [(prefix.start, word) for word in (prefix.text + item).split()]
        for rewrite in translate(self.file, words, for_nvcc):
            new = self._spell(rewrite.to)
            if new.endswith(item):
                self.file.replace(prefix.start, prefix.end, new.removesuffix(item), rewrite.subject)
                for values in arguments[1:] if self._is_for_host(rewrite.subject) else ():
                    kept = self._keep_on_host(values.text, values.start)
                    self.file.replace(values.start, values.end, kept, rewrite.subject)
            else:
                self.file.replace(call.start - 2, call.end + 1, new, rewrite.subject)

    def _mark_platform(self, words: Sequence[Word]) -> bool:
        """A host compiler that is given the toolkit's headers must also be told the platform."""
        if not self.toolkit.host_flag:
            return False
        for before, word in zip([None, *words], words, strict=False):
            names_folder = word.text.startswith("-I") or (
                before and before.text in ("-I", "-isystem")
            )
            if names_folder and self.invocations.variables.may_hold(
                word.text, self.toolkit.any_root
            ):
                self.file.insert(word.end, f" {self.toolkit.host_flag}", word.text)
                return True
        return False
