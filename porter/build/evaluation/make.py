"""Follows Make from its goals down to their recipes."""

import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack

from porter.build.evaluation.make_text import Variable, stem_of
from porter.build.evaluation.makefile import Makefile, Rule
from porter.build.evaluation.shell import Shell
from porter.build.evaluation.tree import MAX_DEPTH, Tree
from porter.build.steps import Place
from porter.project.suffixes import UNIT_SUFFIXES

MAKEFILES = ("GNUmakefile", "makefile", "Makefile")
_OWN_RULES = [
    ("%.o", "%.c", "$(COMPILE.c) -o $@ $<"),
    ("%.o", "%.cc", "$(COMPILE.cc) -o $@ $<"),
    ("%.o", "%.cpp", "$(COMPILE.cpp) -o $@ $<"),
    ("%", "%.o", "$(LINK.o) $^ $(LDLIBS) -o $@"),
]
_LONGEST_CHAIN = 2
_TO_START = 200  # the work of one more Make


def run_make(shell: Shell, arguments: Sequence[str], every_goal: bool = False) -> None:
    """With `every_goal`, all that the Makefile can build follows what it builds unasked."""
    tree, names, given, goals = shell.tree, list(MAKEFILES), {}, []
    words = iter(arguments)
    for word in words:
        if option := re.fullmatch(r"(-C|--directory=?|-f|--file=?)(.*)", word):
            value = option[2] or next(words, "")
            if "f" in option[1]:
                names = [value]
            else:
                shell.folder = tree.absolute(shell.folder, value)
        elif "=" in word and word[0] != "-":
            given[word.partition("=")[0]] = word.partition("=")[2]
        elif word[0] != "-" and not word.isdigit():
            goals.append(word)
    name = next((each for each in names if tree.is_file(tree.absolute(shell.folder, each))), None)
    if name and (key := (shell.folder, name, *arguments)) not in tree.followed:
        tree.followed.add(key)
        tree.spend(_TO_START)
        _Make(shell, name, given).run(goals, every_goal)


class _Make:
    def __init__(self, caller: Shell, name: str, given: dict[str, str]) -> None:
        self.tree, self.folder, self._caller = caller.tree, caller.folder, caller
        self._is_default, self._environment = caller.is_default, caller.variables | given
        self.file = Makefile(self.tree, self.folder, caller.variables, given, self._shell)
        self.file.include(name)
        self.text = self.file.text
        exported = self.text.variables if "*" in self.file.exported else self.file.exported
        self._environment |= {each: self.text.value(each) for each in list(exported)}
        own = Place(self.tree.relative(Tree.absolute(self.folder, name)), 0)
        self._patterns = [(target, rule) for target, rule in self.file.patterns if rule.recipe]
        self._patterns += [(t, Rule([needed], [(own, line)])) for t, needed, line in _OWN_RULES]
        self._searched = [
            "",
            *self.file.searched,
            *re.findall(r"[^:\s]+", self.text.value("VPATH")),
        ]
        self._done: set[str] = set()
        self._used: set[str] = set()

    def run(self, goals: list[str], every_goal: bool) -> None:
        for goal in goals or [self.text.value(".DEFAULT_GOAL").strip() or self.file.first_goal]:
            self._build(goal, 0)
        self._is_default = False
        if every_goal or self._caller.is_default:
            for goal in list(self.file.rules):
                self._build(goal, 0)
            for goal in list(self._goals_of_patterns()):
                self._build(goal, 0)

    def _goals_of_patterns(self) -> Iterator[str]:
        """Those for the sources that no target has named, as in `make bin/example`."""
        for target, rule in self.file.patterns:
            source = "".join(rule.prerequisites[:1])
            if "%" in source and source.endswith(tuple(UNIT_SUFFIXES)):
                folder = posixpath.dirname(source.partition("%")[0])
                for path in self.tree.below(Tree.absolute(self.folder, folder)):
                    stem = stem_of(path := posixpath.join(folder, path), source)
                    if stem and path not in self._used:
                        yield target.replace("%", stem, 1)

    def _shell(self, text: str, place: Place) -> str:
        depth = self._caller.depth + 1
        shell = Shell(self.tree, self.folder, self._environment, run_make, self._is_default, depth)
        return shell.run(text, place)

    def _build(self, target: str, depth: int) -> None:
        if target in self._done or depth > MAX_DEPTH:
            return
        self._done.add(target)
        self.tree.spend(len(self._patterns) + len(self.file.for_targets))
        rules = self.file.rules.get(target, [])
        rule = next((each for each in reversed(rules) if each.recipe), None)
        rule = rule or self._by_pattern(target, _LONGEST_CHAIN) or Rule([])
        needed = [name for each in (rule, *rules) for name in each.prerequisites]
        needed = [self._found(name) or name for name in dict.fromkeys(needed)]
        self._used.update(needed)
        with ExitStack() as scopes:
            for pattern, assignment in self.file.for_targets:
                if stem_of(target, pattern) is not None:
                    scopes.enter_context(self.text.scope(self.file.assigned(assignment)))
            for name in needed:
                self._build(name, depth + 1)
            scopes.enter_context(self.text.scope(_automatic(target, needed, rule.stem)))
            for self.text.place, line in rule.recipe:
                for command in self.text.expand(re.sub(r"\\\r?\n", " ", line)).splitlines():
                    self._shell(command.lstrip("@-+ \t"), self.text.place)

    def _found(self, name: str) -> str | None:
        places = (posixpath.join(folder, name) for folder in self._searched)
        return next((p for p in places if self.tree.is_file(Tree.absolute(self.folder, p))), None)

    def _by_pattern(self, target: str, chain: int) -> Rule | None:
        """Of the rules whose prerequisites can be had, the one with the shortest stem."""
        fitting = []
        for pattern, rule in self._patterns:
            folder, name = ("", target) if "/" in pattern else posixpath.split(target)
            if (stem := stem_of(name, pattern)) and (pattern != "%" or "." not in name):
                needed = [
                    posixpath.join(folder, each.replace("%", stem, 1)) if "%" in each else each
                    for each in rule.prerequisites
                ]
                fitting.append(Rule(needed, rule.recipe, posixpath.join(folder, stem)))
        fitting.sort(key=lambda rule: len(rule.stem))
        self.tree.spend(len(self._patterns))
        usable = (
            rule
            for length in range(chain + 1)
            for rule in fitting
            if all(self._can_have(name, length) for name in rule.prerequisites)
        )
        return next(usable, None)

    def _can_have(self, name: str, chain: int) -> bool:
        is_there = name in self.file.rules or self._found(name)
        return bool(is_there or (chain and self._by_pattern(name, chain - 1)))


def _automatic(target: str, needed: list[str], stem: str) -> dict[str, Variable]:
    values = {"@": [target], "<": needed[:1], "*": [stem], **dict.fromkeys("^+?", needed)}
    parts: dict[str, Callable[[str], str]] = {
        "": str,
        "D": lambda path: posixpath.dirname(path) or ".",
        "F": posixpath.basename,
    }
    return {
        name + letter: Variable(" ".join(map(part, words)))
        for name, words in values.items()
        for letter, part in parts.items()
    }
