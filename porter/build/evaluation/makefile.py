"""Reads a Makefile into its variables and rules."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from porter.build.evaluation.make_text import Expander, Variable, arguments, stem_of
from porter.build.evaluation.tree import MAX_DEPTH, MAX_LENGTH, Tree
from porter.build.make.syntax import parse_make
from porter.build.shell.script import Kind, Statement
from porter.build.steps import Place

_BUILT_IN = {
    "CC": "cc",
    "CXX": "g++",
    "AR": "ar",
    "ARFLAGS": "rv",
    "MAKE": "make",
    "COMPILE.c": "$(CC) $(CFLAGS) $(CPPFLAGS) -c",
    "COMPILE.cc": "$(CXX) $(CXXFLAGS) $(CPPFLAGS) -c",
    "COMPILE.cpp": "$(COMPILE.cc)",
    "LINK.o": "$(CC) $(LDFLAGS)",
    "LINK.cc": "$(CXX) $(CXXFLAGS) $(CPPFLAGS) $(LDFLAGS)",
    "LINK.cpp": "$(LINK.cc)",
    "OUTPUT_OPTION": "-o $@",
}
_SUFFIX_RULE = re.compile(r"(\.[a-z]+)(\.[a-z]\w*)")
_COMPARED = re.compile(r"""\(\s*"?\$[({](?:strip \$\()?(\w+)[)}]+"?\s*,\s*"?(\w+)"?\s*\)""")
_ON = re.compile(r"(?i)1|y|yes|on|true")


@dataclass
class Rule:
    prerequisites: list[str]
    recipe: list[tuple[Place, str]] = field(default_factory=list)
    stem: str = ""


class Makefile:
    def __init__(
        self,
        tree: Tree,
        folder: str,
        environment: Mapping[str, str],
        given: Mapping[str, str],
        shell: Callable[[str, Place], str],
    ) -> None:
        """`given` are the variables on the command line."""
        self.tree, self.folder, self.given = tree, folder, dict(given)
        self.text = Expander(tree, folder, lambda run: shell(run, self.text.place), self._read)
        self.rules: defaultdict[str, list[Rule]] = defaultdict(list)
        self.patterns: list[tuple[str, Rule]] = []
        self.for_targets: list[tuple[str, Statement]] = []  # assignments, by a target's pattern
        self.searched: list[str] = []
        self.exported = set(environment)
        self.first_goal = ""
        self._globals = self.text.variables.maps[0]
        self._globals.update((name, Variable(text, False)) for name, text in _BUILT_IN.items())
        known = {**environment, "CURDIR": folder, "PWD": folder, **given}
        self._globals.update((name, Variable(text)) for name, text in known.items())
        self._nesting = 0

    def include(self, name: str) -> None:
        path = self.tree.absolute(self.folder, name)
        self.tree.entered.add(path)
        self._globals["MAKEFILE_LIST"] = Variable(f"{self.text.value('MAKEFILE_LIST')} {name}")
        self._read(self.tree.read(path), self.tree.relative(path))

    def assigned(self, statement: Statement) -> dict[str, Variable]:
        name, operator = self.text.expand(statement.name), statement.operator
        value = re.sub(r"\s*\\\r?\n\s*", " ", statement.body.text).replace(r"\#", "#")
        before = self.text.variables.get(name)
        if operator == "?=" and before:
            return {}
        if operator == "!=":
            return {name: Variable(self.text.expand(f"$(shell {value})"))}
        before = before if operator == "+=" else None
        is_expanded = before.is_expanded if before else ":" in operator
        value = self.text.expand(value) if is_expanded else value
        value = f"{before.text} {value}" if before and before.text else value
        return {name: Variable(value[:MAX_LENGTH], is_expanded)}

    def _read(self, text: str, file: str = "") -> None:
        """What `$(eval ...)` reads has no file, and stands where the call does."""
        if self._nesting >= MAX_DEPTH:
            return
        self._nesting += 1
        branches: list[bool | None] = []  # True: being taken; False: not yet; None: over
        recipe: list[tuple[Place, str]] = []
        definition: Statement | None = None
        for each in parse_make(text):
            self.tree.spend()
            self.text.place = Place(file, each.start) if file else self.text.place
            if definition:
                if each.name == "endef":
                    name = re.split(r"[\s:=]", definition.body.text)[0]
                    body = Variable(text[definition.end : each.start].strip("\r\n"), False)
                    self._globals.update({name: body} if all(branches) else {})
                    definition = None
            elif each.kind is Kind.OTHER and each.name == "define":
                definition = each
            elif each.kind is Kind.CONDITION:
                self._branch(each, branches)
            elif not all(branches):
                continue
            elif each.kind is Kind.COMMAND:
                recipe.append((self.text.place, each.body.text))
            elif each.kind is Kind.RULE:
                self._rule(each, recipe := [])
            else:
                self._statement(each, text[each.start : each.body.start].split())
        self._nesting -= 1

    def _statement(self, statement: Statement, prefixes: list[str]) -> None:
        if statement.kind is Kind.ASSIGNMENT and statement.target:
            targets = self.text.expand(statement.target).split()
            self.for_targets += [(target, statement) for target in targets]
        elif statement.kind is Kind.ASSIGNMENT:
            if statement.name not in self.given or "override" in prefixes:
                self._globals.update(self.assigned(statement))
            self.exported.update([statement.name] * ("export" in prefixes))
        elif statement.kind is Kind.INCLUDE:
            for pattern in self.text.expand(statement.body.text).split():
                for name in self.tree.glob(self.folder, pattern):
                    self.include(name)
        else:
            match self.text.expand(statement.body.text).split():
                case ["export", *names]:
                    self.exported.update(names or ["*"])
                case ["vpath", _, *folders]:
                    self.searched += ":".join(folders).split(":")

    def _rule(self, statement: Statement, recipe: list[tuple[Place, str]]) -> None:
        targets, written = (
            self.text.expand(re.sub(r"\\\r?\n", " ", text))
            for text in (statement.name, statement.body.text)
        )
        static, _, written = written.rpartition(":")
        words = (word.removeprefix("./") for word in written.partition("|")[0].split())
        needed = [name for word in words for name in self.tree.glob(self.folder, word) or [word]]
        for target in (word.removeprefix("./") for word in targets.split()):
            self.tree.spend(len(needed))
            if static:
                stem = stem_of(target, static.strip().removeprefix("./"))
                filled = [word.replace("%", stem or "", 1) for word in needed]
                self.rules[target] += [Rule(filled, recipe, stem or "")] * (stem is not None)
            elif "%" in target:
                self.patterns.append((target, Rule(needed, recipe)))
            elif suffixes := _SUFFIX_RULE.fullmatch(target):
                self.patterns.append((f"%{suffixes[2]}", Rule([f"%{suffixes[1]}"], recipe)))
            elif target == ".EXPORT_ALL_VARIABLES":
                self.exported.add("*")
            elif not re.fullmatch(r"\.[A-Z_]+", target):
                self.rules[target].append(Rule(needed, recipe))
            self.first_goal = self.first_goal or target * (target in self.rules)

    def _branch(self, statement: Statement, branches: list[bool | None]) -> None:
        name, argument = statement.name, statement.body.text
        if name.startswith("if"):
            branches.append(self._test(name, argument) if all(branches) else None)
        elif branches and name == "endif":
            branches.pop()
        elif branches and branches[-1] is False:
            chained = re.match(r"(if\w+)\s*(.*)", argument, re.S)
            branches[-1] = self._test(chained[1], chained[2]) if chained else True
        elif branches:
            branches[-1] = None

    def _test(self, name: str, argument: str) -> bool:
        if name.endswith("def"):
            self._switch_on(variable := self.text.expand(argument), "1")
            result = bool(self.text.variables.get(variable, Variable("")).text)
        else:
            if compared := _COMPARED.fullmatch(argument):
                self._switch_on(compared[1], compared[2])
            sides = (
                arguments(argument[1:-1], 2)
                if argument[:1] == "("
                else [each for _, each in re.findall(r"""(["'])(.*?)\1""", argument)]
            )
            result = len({self.text.expand(side).strip() for side in sides}) == 1
        return result != name.startswith("ifn")

    def _switch_on(self, name: str, value: str) -> None:
        """A port is for the GPU, so follow `make USE_CUDA=1` or `make DEVICE=GPU`."""
        is_switch = self.tree.switch.fullmatch
        is_on = is_switch(name) and _ON.fullmatch(value)
        if name not in self.given and (is_on or (is_switch(value) and not self.text.value(name))):
            self.tree.switched |= {name: value} if self.text.value(name) != value else {}
            self.given[name], self._globals[name] = value, Variable(value)
