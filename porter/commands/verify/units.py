"""A port's translation units, each with the flags that it needs."""

import posixpath
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from porter.build.evaluation.tree import Tree
from porter.build.kinds import kind_of
from porter.build.model import BuildModel, read_build
from porter.host.resources import SUPPORT_FOLDER
from porter.model.errors import PorterError
from porter.project.files import Project, Unreadable
from porter.project.includes import IncludeResolver
from porter.project.index import Index
from porter.project.suffixes import CUDA_SUFFIXES, NATIVE_SUFFIXES, UNIT_SUFFIXES, suffix_of
from porter.project.survey import survey_file
from porter.rules.builds import BuildRules
from porter.rules.model import RuleSet
from porter.text.lexer import Tokens

_GPU_HEADER = re.compile(rf"(hip|roc|thrust|sycl)\w*/|(.*/)?{SUPPORT_FOLDER}/")


class Compilation(NamedTuple):
    path: str
    flags: tuple[str, ...]

    @property
    def is_c(self) -> bool:
        return self.path.endswith(".c")

    @property
    def argument(self) -> str:
        """The path as a compiler that runs in the port's root must be given it."""
        return f"./{self.path}"


class Units:
    def __init__(self, project: Project, rules: RuleSet, extra_flags: Sequence[str]) -> None:
        self.project, self._rules, self.build_rules = project, rules, BuildRules(rules)
        self.extra_flags = [*self.build_rules.tolerance_flags, *extra_flags]
        tree = Tree(project.root, self.build_rules, is_ported=True)
        self.build = BuildModel(read_build(tree, filter(kind_of, project.files)))
        self.switches = tree.switched

    @cached_property
    def index(self) -> Index:
        project, rules = self.project, self._rules
        resolver = IncludeResolver(project, rules, self.build.copies)
        surveys = {path: survey_file(project, rules, resolver, path) for path in project.sources}
        return Index(surveys, rules, ())

    @cached_property
    def paths(self) -> list[str]:
        """A source that another file includes is compiled there."""
        sources = (path for path in self.project.sources if not path.endswith(".in"))
        return [p for p in sources if suffix_of(p) in UNIT_SUFFIXES and not self.index.includers[p]]

    def for_gpu(self) -> list[Compilation]:
        return [self.compilation(path) for path in self.paths if self._uses_gpu(path)]

    def _uses_gpu(self, path: str) -> bool:
        surveys = [self.index.surveys[file] for file in self.index.below([path])]
        headers = (each.header for survey in surveys for each in survey.includes)
        return suffix_of(path) in CUDA_SUFFIXES + NATIVE_SUFFIXES or any(
            _GPU_HEADER.match(header) or self.index.rules.header_effects(header)
            for header in headers
        )

    def compilation(self, path: str, built_with: str = "") -> Compilation:
        """`built_with` is a file whose flags stand in if this one's cannot be found."""
        root, options = self.project.root, self.project.options
        own = self.build.flags_of(path)[0] or self.build.flags_of(built_with or path)[0]
        flags = [*(f"-I{folder.resolve()}" for folder in options.include), *own, f"-I{root}"]
        flags += [f"-I{root / folder}" for folder in self._guessed_folders(path)]
        flags += [*(f"-D{name}" for name in options.define), *self.extra_flags]
        if suffix_of(path) == ".c":
            flags = [flag for flag in flags if not flag.startswith("-std=")]
        return Compilation(path, tuple(flags))

    def _guessed_folders(self, path: str) -> dict[str, None]:
        """The folders in which the port found headers that are not beside their includers."""
        folders: dict[str, None] = {}
        for file in self.index.below([path]):
            for each in self.index.surveys[file].includes:
                beside = posixpath.normpath(posixpath.join(posixpath.dirname(file), each.header))
                if each.file and each.file != beside and each.file.endswith(f"/{each.header}"):
                    folders[each.file.removesuffix(f"/{each.header}")] = None
        return folders

    def program(self, chosen: Path | None) -> list[Compilation]:
        """The units of one program, the one with `main` first."""
        mains = [path for path in self.paths if self._defines_main(path)]
        main = self._chosen(chosen, mains) if chosen else self._only(mains)
        paths = self._linked_with(main)
        if not paths:
            others = {posixpath.dirname(path) for path in mains} - {posixpath.dirname(main), ""}
            paths = [p for p in self.paths if p not in mains and posixpath.dirname(p) not in others]
        return [self.compilation(path, main) for path in dict.fromkeys([main, *paths])]

    def _linked_with(self, main: str) -> list[str]:
        """The sources of the first program that has it, if all of them are there."""
        lists = (each.sources for each in self.build.programs if main in each.sources)
        return next((sorted(each) for each in lists if self.project.files.issuperset(each)), [])

    def _chosen(self, chosen: Path, mains: list[str]) -> str:
        for path in map(self.project.relative, (self.project.root / chosen, chosen)):
            if path in mains:
                return path
        raise PorterError(f"{chosen}: is not a file of the port that defines main")

    def _only(self, mains: list[str]) -> str:
        root = self.project.root
        built = [path for path in mains if self._linked_with(path)]
        found = built or mains
        if not found:
            raise PorterError(f"{root}: no file defines main, so there is nothing to simulate")
        if found[1:]:
            listed = ", ".join(found[:5]) + ", ..." * bool(found[5:])
            raise PorterError(
                f"{root}: holds {len(found)} programs ({listed}): choose one with --main"
            )
        return found[0]

    def _defines_main(self, path: str) -> bool:
        for file in self.index.below([path]):
            try:
                text = self.project.read(file)[0]
            except Unreadable:
                continue
            tokens = Tokens(text if "main" in text else "")
            if any(
                tokens[at + 1] == "(" and tokens[at - 1] in ("int", "auto")
                for at in tokens.indices({"main"})
            ):
                return True
        return False
