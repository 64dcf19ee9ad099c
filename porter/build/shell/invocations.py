"""Which commands of a script run a compiler, and which variables reach them."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from porter.build.file import Word
from porter.build.shell.script import (
    Kind,
    Statement,
    Variables,
    references,
    split_commands,
    split_words,
)
from porter.build.toolkit import Toolkit
from porter.rules.builds import BuildRules

_LAUNCHER = re.compile(
    r"[@+-]*(\w+=.*|\$.*|then|do|else|if|!|\{|time|exec|env|eval|s?ccache|)", re.S
)
_HOST_COMPILER = re.compile(
    r"(?:^|[/@)-])(?:g\+\+|gcc|c\+\+|cc|clang\+*|mpi(?:cc|cxx|c\+\+))(?:-[\d.]+)?$|\$[({]?(?:CC|CXX)[)}]?$"
)
_LAST_REFERENCE = re.compile(r"""\$[({]?([\w.-]+)[)}]?["']?$""")
_FILE_KIND = re.compile(r"\.(?:(cu|cpp|cc|cxx|c)|o|obj|a|so)(?![\w.])")
_TAKES_FILE = re.compile(r"-(?:o|M[FTQ]|include|isystem|[IL]|X\w+)|--output-file")
_AS_LIBRARY = re.compile(
    r"(?<![\w-])-l\$\S+|\$[({]\w+:%=-l%[)}]|(?:addprefix +-l *|patsubst +%, *-l%),[^\n]*"
    r"|foreach +\w+,[^\n]*, *-l\$"
)
_IMPLICIT_FLAGS = {"CC": "$(CFLAGS) $(LDFLAGS) $(LDLIBS)", "CXX": "$(CXXFLAGS) $(LDFLAGS)"}
_HERE = re.compile(r"[\w.][\w./-]*$|\$[({]?(CURDIR|PWD|shell pwd|pwd|abspath [\w.]|dir \$)")
_MAX_ALIASES = 5
_WHOLE = re.compile(r"(?<!\S)\$[({]?(\w+)[)}]?(?!\S)")
# A command whose output could be flags, as a word of its own.
_COMPUTED = re.compile(
    r"(?:^|\s)(?:\$\(shell\s+|`|\$\$\()(?!\S*(?:config|find|ls|pwd|which|command|uname|nproc|date|git|cd|mpic\S*|dirname|basename|realpath)\b)\S"
)
SOURCE, C_SOURCE, OBJECT = "s", "c", "o"


class Invocations:
    def __init__(self, statements: Sequence[Statement], rules: BuildRules, root: str) -> None:
        self.statements, self.rules = statements, rules
        self.variables = Variables()
        self.variables.add(statements)
        own = list(filter(self._is_own_folder, rules.setting("toolkit", "variables").texts()))
        self.toolkit = Toolkit(rules, root, self._aliases(Toolkit(rules, root, own=own)), own)
        self._named = re.compile(
            rf"""(?:^|[\s/@"'`)]|:-){self.toolkit.compiler}(?:\.exe)?(?![\w./=-])"""
        )
        self._is_nvcc: dict[str, bool] = {}
        self._known_kinds: dict[str, str] = {}

    def _is_own_folder(self, name: str, depth: int = 0) -> bool:
        """Whether each value of a variable is a path that starts in the project."""

        def starts_here(value: str) -> bool:
            if _HERE.match(value):
                return True
            head = re.match(r"\$[({]?(\w+)[)}/]", value)
            return bool(head and depth < _MAX_ALIASES and self._is_own_folder(head[1], depth + 1))

        values = [each.body.text.strip("\"'") for each in self.variables.of(name)]
        return bool(values) and all(map(starts_here, values))

    def _aliases(self, plain: Toolkit) -> set[str]:
        """The project's own names for CUDA's folder."""
        found: set[str] = set()
        for each in self.statements:
            value = re.sub(r"""^\$\{\w+:-(.*)\}$""", r"\1", each.body.text.strip("\"'/"))
            value = "/" + value if each.body.text.strip("\"'").startswith("/") else value
            if each.kind is Kind.ASSIGNMENT and (
                plain.any_root.fullmatch(value)
                or (_LAST_REFERENCE.fullmatch(value) and found & set(references(value)))
            ):
                found.add(each.name)
        return found

    def position(self, command: Sequence[Word]) -> int | None:
        """Which word of a command is nvcc."""
        for index, word in enumerate(command):
            if "=" not in word.text and self.is_nvcc(word.text):
                return index
            if not _LAUNCHER.fullmatch(word.text):
                return None
        return None

    def is_nvcc(self, text: str) -> bool:
        if self._named.search(text):
            return True
        last = _LAST_REFERENCE.search(text)
        return last is not None and self.names_nvcc(last[1])

    def names_nvcc(self, variable: str) -> bool:
        if variable not in self._is_nvcc:
            self._is_nvcc[variable] = False  # against cycles
            usual = variable in self.rules.setting("toolkit", "compiler_variables").texts()
            assigned = self.variables.of(variable)
            self._is_nvcc[variable] = any(map(self.assigns_nvcc, assigned)) or (
                usual and not assigned
            )
        return self._is_nvcc[variable]

    def assigns_nvcc(self, assignment: Statement) -> bool:
        if "--version" in assignment.body.text or "dirname" in assignment.body.text:
            return False
        words = split_words(assignment.body)
        looks_up = [word.text for word in words[:1]] in (["which"], ["command"])
        return self.is_nvcc(words[-1].text) if looks_up else self.position(words) is not None

    def may_be_another(self, text: str) -> bool:
        """Whether a word that can be nvcc can also be another compiler."""
        last = None if self._named.search(text) else _LAST_REFERENCE.search(text)
        assigned = self.variables.of(last[1]) if last else []
        has_default = (
            last and last[1] in _IMPLICIT_FLAGS and all(each.conditional for each in assigned)
        )
        return bool(has_default and assigned) or any(
            each.body.text and each.operator != "+=" and not self.assigns_nvcc(each)
            for each in assigned
        )

    def computes_flags(self, words: Sequence[Word]) -> bool:
        """Whether a program that the build runs may print some of a command's flags."""
        texts = [word.text for word in words]
        seen: set[str] = set()
        for text in texts:
            wholes = {found[1] for found in _WHOLE.finditer(text)} - seen
            seen |= wholes
            assigned = [each for name in sorted(wholes) for each in self.variables.of(name)]
            texts += [f"`{a.body.text}" if a.operator == "!=" else a.body.text for a in assigned]
        return any(map(_COMPUTED.search, texts))

    def host_command(self, command: list[Word]) -> list[Word]:
        """A command that is not nvcc's from its compiler on, or nothing if it runs none."""
        for index, word in enumerate(command):
            if "=" not in word.text and self.variables.may_hold(word.text, _HOST_COMPILER):
                return command[index:]
            is_program = "$" in word.text and "=" not in word.text and not self._is_prefix(word)
            if is_program or not _LAUNCHER.fullmatch(word.text):
                break
        return []

    def _is_prefix(self, word: Word) -> bool:
        """Whether a variable holds only such things as `@` and ccache."""
        values = [each for name in references(word.text) for each in self.variables.of(name)]
        texts = [each.body.text for each in values]
        return bool(texts) and all("$" not in t and _LAUNCHER.fullmatch(t) for t in texts)

    @cached_property
    def commands(self) -> list[list[Word]]:
        recipes = (each.body for each in self.statements if each.kind is Kind.COMMAND)
        return [command for body in recipes for command in split_commands(split_words(body))]

    @cached_property
    def for_nvcc(self) -> set[str]:
        """The variables that may hold nvcc's flags."""
        named = {
            name for name in self.variables.assignments if self.toolkit.compiler in name.lower()
        }
        return named | self._reaching(nvcc=True)

    @cached_property
    def for_others(self) -> set[str]:
        return self._reaching(nvcc=False)

    @cached_property
    def library_names(self) -> set[str]:
        """The variables that hold libraries' names without the -l."""
        texts = "\n".join(each.body.text for each in self.statements)
        return self.variables.reached(" ".join(_AS_LIBRARY.findall(texts)))

    def _reaching(self, nvcc: bool) -> set[str]:
        commands = (each for each in self.commands if (self.position(each) is not None) == nvcc)
        texts = [word.text for command in commands for word in command]
        texts += [
            f"{flags} $(CPPFLAGS)"
            for name, flags in _IMPLICIT_FLAGS.items()
            if self.names_nvcc(name) == nvcc
        ]
        return self.variables.reached(" ".join(texts))

    def file_kinds(self, words: Iterable[Word], rule: Statement | None) -> list[str]:
        """For each word, the sources and objects that it may stand for, as a string in order."""
        return [kinds.replace(C_SOURCE, SOURCE) for kinds in self.exact_kinds(words, rule)]

    def exact_kinds(self, words: Iterable[Word], rule: Statement | None) -> list[str]:
        """The same, with C told from the other sources."""
        kinds, previous = [], ""
        for word in words:
            is_input = not word.text.startswith("-") and not _TAKES_FILE.fullmatch(previous)
            kinds.append(self._kinds(word.text, rule) if is_input else "")
            previous = word.text
        return kinds

    def _kinds(self, text: str, rule: Statement | None) -> str:
        if suffixes := _FILE_KIND.findall(text):
            return {"": OBJECT, "c": C_SOURCE}.get(suffixes[-1], SOURCE)
        if rule and text in ("$^", "$+", "$<"):
            kinds = self.exact_kinds(split_words(rule.body), None)
            if suffix_rule := re.fullmatch(r"(\.\w+)\.o", rule.name):
                kinds = [self._kinds(suffix_rule[1], None)]
            return "".join(kinds)[:1] if text == "$<" else "".join(kinds)
        return "".join(self._variable_kinds(name, rule) for name in references(text))

    def _variable_kinds(self, name: str, rule: Statement | None) -> str:
        bodies = [each.body for each in self.variables.of(name)]
        if name not in self._known_kinds:
            self._known_kinds[name] = ""  # against cycles
            kinds = (kind for body in bodies for kind in self.exact_kinds(split_words(body), rule))
            self._known_kinds[name] = re.sub(r"(.)\1+", r"\1", "".join(kinds))
        # With $^ in it, a variable means something else in each rule.
        is_automatic = len(bodies) == 1 and "$^" in bodies[0].text
        return self._known_kinds.pop(name) if is_automatic else self._known_kinds[name]
