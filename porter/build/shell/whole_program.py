"""Commands for a compiler that must also link, and compile the host code that uses CUDA."""

import re

from porter.build.file import Word
from porter.build.shell.commands import NO_CODE, CommandPorter, suffixes_in
from porter.build.shell.invocations import OBJECT
from porter.build.shell.script import Statement
from porter.build.steps import HELPER
from porter.rules.builds import Effects

_MPI_WRAPPER = re.compile(r"\bmpi(cc|cxx|c\+\+)")
_THROUGH_MPI = Effects(
    "build-differs",
    why="The wrapper must run the compiler that the ported sources need.",
    advice="Name that compiler in OMPI_CXX, MPICH_CXX or I_MPI_CXX.",
)
_HANDED_ON = Effects(
    "build-differs",
    why="Unlike nvcc, the new compiler needs flags for device code, and reads .c files as C++.",
    advice="Pass a C compiler if that build is plain C, and this build's device flags if not.",
)


class WholeProgramPorter(CommandPorter):
    def _command(
        self, compiler: Word, arguments: list[Word], words: list[str], statement: Statement
    ) -> None:
        is_c = suffixes_in(statement) == {".c"} and not self._holds(words, "c++", surely=False)
        if is_c and self._holds(words, "-c"):
            first, last = self.file.rules.setting("toolkit", "c_flags").texts()
            self.file.insert(compiler.end, f" {first}", "C source")
            self.file.insert([compiler, *arguments][-1].end, f" {last}", "C source")
        else:
            flags = [self.script.arch_flag, *self._lacking_dialect(words)]
            self._add_flags(compiler, [*flags, *self._hiding_macros(arguments)])

    def _hiding_macros(self, arguments: list[Word]) -> list[str]:
        rules, text = self.file.rules, " ".join(word.text for word in arguments)
        if self.invocations.variables.may_hold(text, re.compile(rules.toolkit("early_macros"))):
            return [f"-include {self._support_file(rules.toolkit('early_header'))}"]
        return []

    def _other_command(self, command: list[Word], statement: Statement) -> None:
        super()._other_command(command, statement)
        for word in command:
            name, _, value = word.text.partition("=")
            if name in ("CC", "CXX") and self.invocations.is_nvcc(value):
                self.file.flag(word.start, name, "another build is given the compiler", _HANDED_ON)

    def _host_command(self, command: list[Word], statement: Statement) -> None:
        named, needy = suffixes_in(statement), self.file.needs.host_suffixes - {".c"}
        texts = [word.text for word in command]
        links = not any(self._holds(texts, flag, surely=False) for flag in self.no_link)
        kinds = "".join(self.invocations.file_kinds(command[1:], statement.rule))
        links_objects = links and (OBJECT in kinds or not kinds)
        # The parent of a recursive Make may pass nvcc as the compiler, to read .c files as CUDA.
        was_cuda = named == {".c"} and self._holds(texts, "c++", surely=False)
        steps = self.file.steps_at(statement.start)
        compiled = {path for step in steps for path in step.sources}
        as_cpp = {p for step in steps if "-xc++" in step.flags for p in step.sources}
        is_retyped = any(p.endswith(".c") for p in as_cpp & self.file.needs.api_users)
        uses_api = any(not path.endswith(".c") for path in compiled & self.file.needs.api_users)
        is_needy = needy & named if named else needy
        if not (links_objects or was_cuda or uses_api or is_retyped or is_needy):
            return
        compiler = command[0]
        if NO_CODE & {word.text for word in command} or not command[1:]:
            return
        if self.invocations.variables.may_hold(compiler.text, _MPI_WRAPPER):
            self.file.insert(compiler.end, f" {self.script.arch_flag}", "MPI")
            self.file.flag(compiler.start, "MPI", "an MPI wrapper builds the port", _THROUGH_MPI)
        else:
            start = compiler.end - len(compiler.text.lstrip("@-+"))
            new = " ".join(
                [self.toolkit.successor, self.script.arch_flag, *self._hiding_macros(command)]
            )
            new += " -x c++" * (is_retyped and not links and not was_cuda)
            new = f"{self._run(HELPER)} {new}" if self._has_misread_inputs(statement) else new
            self.file.overwrite(start, compiler.end, new, "host compiler")
        self._relax_warnings(command)

    def _implicit_rules(self) -> None:
        super()._implicit_rules()
        needy = self.file.needs.host_suffixes - {".c"}
        if any(map(self._lacks_rule, needy)) and not self.invocations.names_nvcc("CXX"):
            compiler = self.toolkit.successor, self.script.arch_flag
            self._set_rule("COMPILE.cc", *compiler, "$(CXXFLAGS) $(CPPFLAGS)")
