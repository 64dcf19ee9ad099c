"""The text of a bound that is right however the program is configured."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from porter.project.branches import Branches
from porter.project.files import Project
from porter.project.index import Index
from porter.project.survey import Inclusion
from porter.rewrite.notes import KernelHead, Launch
from porter.text.conditions import ARITHMETIC_WORDS
from porter.text.macros import Macro


def by_parameters(path: str, head: KernelHead, launches: Sequence[Launch], project: Project) -> str:
    """Where each launch gives the kernel's template what its block's size is made of."""
    forms = {each.by_arguments for each in launches}
    form = forms.pop() if len(forms) == 1 else ""
    used = [int(number) for number in re.findall(r"{(\d+)}", form)]
    if not used or max(used) >= len(head.parameters) or not all(head.parameters[n] for n in used):
        return ""
    tokens = project.tokens(path)
    start = max((at for at in tokens.indices({"template"}) if at < head.at), default=0)
    is_plain = {"...", "#"}.isdisjoint(tokens.texts[start : head.at])
    return form.format(*head.parameters) if is_plain else ""


class Sizes:
    def __init__(self, project: Project, index: Index, texts: Mapping[str, str]) -> None:
        """`texts` are those of the files that could launch the kernel."""
        self._project, self._index = project, index
        self._macros: defaultdict[str, list[Macro]] = defaultdict(list)
        for macro in (macro for file in texts for macro in index.surveys[file].macros):
            self._macros[macro.name].append(macro)
        self._undefined = {n for text in texts.values() for n in re.findall(r"undef\s+(\w+)", text)}
        units = [file for file in texts if not index.includers[file]]
        includes = (each for unit in units for each in index.surveys[unit].includes)
        self._always_read = self._surely_included(includes).union(units)

    def bound(self, path: str, head: KernelHead, launches: Sequence[Launch]) -> str:
        """For the file that defines the kernel; empty if there is none."""
        if by_name := self._by_name(path, head, launches):
            return by_name
        for launch in launches:
            used = None if launch.macros is None else self._behind(launch.macros)
            if used is None or not all(map(self._is_always_defined, used)):
                return ""
        return str(max(each.threads for each in launches))

    def _by_name(self, path: str, head: KernelHead, launches: Sequence[Launch]) -> str:
        """The launches' own macros and constants keep the bound right when they change."""
        factors, constants = launches[0].factors, launches[0].constants
        names = [word for word in factors if not word.isdecimal()]
        macros = [name for name in names if name in self._macros]
        used = self._behind(macros)
        is_shared = all((each.factors, each.constants) == (factors, constants) for each in launches)
        if used is None or not (names and is_shared and len(macros) + len(constants) == len(names)):
            return ""
        if constants and (not head.is_global or set(names) & set(head.parameters)):
            return ""
        definitions = (each for name in used for each in self._macros[name])
        homes = [*constants, *((each.path, each.first) for each in definitions)]
        is_in_sight = (
            all(self._comes_before(home, path, head.at, {path}) for home in homes)
            and all(self._is_always_defined(name, may_be_given=True) for name in used)
            and all(self._is_unconditional(*home) for home in constants)
        )
        words = map(self._as_factor, factors) if factors[1:] else factors
        return " * ".join(words) if is_in_sight else ""

    def _as_factor(self, word: str) -> str:
        bodies = ("".join(macro.body) for macro in self._macros.get(word, ()))
        return word if all(body.isdecimal() for body in bodies) else f"({word})"

    def _behind(self, names: Iterable[str]) -> set[str] | None:
        """Macros, with those that they use. None unless all of them are arithmetic on numbers."""
        pending = list(dict.fromkeys(names))
        for name in pending:
            definitions = self._macros.get(name, [])
            if (
                not definitions
                or name in self._undefined
                or any(m.parameters is not None for m in definitions)
            ):
                return None
            words = {word for macro in definitions for word in macro.body} - ARITHMETIC_WORDS
            pending += sorted(w for w in words if not w[0].isdigit() and w not in pending)
        return set(pending)

    def _is_always_defined(self, name: str, may_be_given: bool = False) -> bool:
        """By one definition, which may yield to the command line's."""
        macro, *others = self._macros[name]
        guard = self._project.tokens(macro.path).texts[macro.first - 6 : macro.first - 3]
        depth = may_be_given and guard == ["#", "ifndef", name]
        return not others and self._is_unconditional(macro.path, macro.first, depth)

    def _is_unconditional(self, path: str, at: int, depth: int = 0) -> bool:
        """But for so many conditionals around it."""
        branches = Branches(self._project.tokens(path), self._index.rules.guards)
        around = list(branches.at(at).ancestry())
        return path in self._always_read and around[depth] in (branches.root, branches.body)

    def _comes_before(self, home: tuple[str, int], path: str, at: int, below: set[str]) -> bool:
        """In every unit. `below` are the files that this one was reached from."""
        surveys, includers = self._index.surveys, self._index.includers[path]
        included = self._surely_included(each for each in surveys[path].includes if each.at < at)
        if not below.isdisjoint([*included, *includers]):
            return False  # headers that include each other may come in either order
        if home[0] in included or (home[0] == path and home[1] < at):
            return True
        places = [
            (f, each.at) for f in includers for each in surveys[f].includes if each.file == path
        ]
        return bool(places) and all(
            self._comes_before(home, f, at, below | {f}) for f, at in places
        )

    def _surely_included(self, includes: Iterable[Inclusion]) -> set[str]:
        surveys, pending, seen = self._index.surveys, list(includes), set[str]()
        for each in pending:
            is_sure = not (each.is_conditional or each.is_guess)
            if is_sure and each.file and each.file in surveys and each.file not in seen:
                seen.add(each.file)
                pending += surveys[each.file].includes
        return seen
