"""What the rest of the project needs to know about one file."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from porter.project.branches import Branches, Side
from porter.project.files import Project, Unreadable
from porter.project.includes import INCLUDE_DIRECTIVES, IncludeResolver, read_include
from porter.project.suffixes import CUDA_SUFFIXES, NATIVE_SUFFIXES, suffix_of
from porter.project.two_faced import two_faced_tests
from porter.rules.model import RuleSet
from porter.text.lexer import Tokens
from porter.text.macros import Macro, read_macro

MAX_NESTING = 256  # clang's own limit
_ASSEMBLY = ("asm", "__asm", "__asm__")
_ALWAYS_READ = (*_ASSEMBLY, "__has_include")


class Written(NamedTuple):
    """An `#include`, before its file is looked for."""

    header: str
    quoted: bool
    nested: bool
    dead: bool
    side: Side
    at: int
    is_conditional: bool


class Inclusion(NamedTuple):
    header: str
    file: str | None  # None if the project does not hold it
    nested: bool  # inside a function, class or namespace, where no other header can go
    dead: bool
    at: int
    is_conditional: bool
    is_guess: bool = False  # the project has several files of this name, and no -I to choose one


@dataclass
class Survey:
    path: str
    problem: str = ""  # why it cannot be ported
    size: int = 0  # in tokens
    written: list[Written] = field(default_factory=list)
    computed: list[tuple[Written, tuple[str, ...]]] = field(default_factory=list)  # by macros
    includes: list[Inclusion] = field(default_factory=list)
    for_nvidia: dict[str, str] = field(default_factory=dict)  # includes that only the parse follows
    configurations: tuple[tuple[str, ...], ...] = ((),)  # the flags that its build gives a unit
    linked_with: tuple[str, ...] = ()  # the units of the programs that it is a part of
    side: Side = Side.BOTH
    included_sides: set[tuple[str, Side]] = field(default_factory=set)  # on NVIDIA's side too
    switches: set[str] = field(default_factory=set)  # such as USE_HIP, which it tests
    macros: list[Macro] = field(default_factory=list)
    conditional_macros: set[str] = field(default_factory=set)
    mapped: set[str] = field(default_factory=set)  # CUDA names that it maps to the target itself
    kept: set[str] = field(default_factory=set)  # the same, for the header from --keep-cuda
    names: set[str] = field(default_factory=set)  # CUDA's names, and the target's
    standard_names: set[str] = field(default_factory=set)  # from headers that only nvcc implies
    digest: bytes = b""  # of all else here: what other files' ports depend on
    is_cuda_source: bool = False
    is_two_faced: bool = False  # it means one thing to nvcc, and another to the host's compiler
    worth_porting: bool = False
    contested: set[str] = field(default_factory=set)  # its words that any rule knows
    worth_reaching: list[int] = field(default_factory=list)  # a token of each branch with CUDA

    @cached_property
    def macros_by_name(self) -> dict[str, Macro]:
        """The first definition of each."""
        return {macro.name: macro for macro in reversed(self.macros)}

    @property
    def parsed_includes(self) -> dict[str, str | None]:
        return {**self.for_nvidia, **{include.header: include.file for include in self.includes}}

    def find_includes(self, resolver: IncludeResolver, more: Iterable[Written] = ()) -> None:
        """Of those that are written, or else of `more`."""
        for header, quoted, nested, dead, side, at, is_conditional in more or self.written:
            if file := resolver.resolve(self.path, header, quoted):
                self.included_sides.add((file, side))
            if side is Side.NVIDIA and file:
                self.for_nvidia[header] = file
            elif side is not Side.NVIDIA:
                is_nested = nested and file is not None
                is_guess = (self.path, header) in resolver.guessed
                self.includes.append(
                    Inclusion(header, file, is_nested, dead, at, is_conditional, is_guess)
                )

    def is_built_with(self, flag: str) -> bool:
        return all(flag in flags for flags in self.configurations)

    def settle(self, number: int, file: str) -> None:
        """Puts a file in place of the guess for one of its includes."""
        guess = self.includes[number]
        self.includes[number] = guess._replace(file=file, is_guess=False)
        self.included_sides = {(file if f == guess.file else f, s) for f, s in self.included_sides}


def survey_file(project: Project, rules: RuleSet, resolver: IncludeResolver, path: str) -> Survey:
    try:
        survey = survey_tokens(project.tokens(path), rules, path)
    except Unreadable as error:
        return Survey(path, problem=str(error))
    survey.find_includes(resolver)
    return survey


def survey_tokens(
    tokens: Tokens,
    rules: RuleSet,
    path: str,
    side: Side = Side.BOTH,
) -> Survey:
    """What the file alone shows: its includes are still to be found."""
    if tokens.count("([{") > MAX_NESTING and tokens.brackets.depth > MAX_NESTING:
        return Survey(path, problem=f"its brackets nest deeper than the limit of {MAX_NESTING}")
    side = Side.TARGET if suffix_of(path) in NATIVE_SUFFIXES else side
    survey, words = Survey(path, size=len(tokens), side=side), tokens.distinct
    branches = Branches(tokens, rules.guards, side)
    survey.names = rules.cuda_names(words) | (words & rules.target_names)
    survey.standard_names = {name for header in rules.implicit for name in header.names & words}
    _read_directives(survey, tokens, branches, rules)
    survey.switches = {name for group in branches.groups for name in group.switches(rules.guards)}
    survey.is_two_faced = bool(two_faced_tests(tokens, branches, rules))
    indices = rules.language.index_queries.keys()
    survey.contested = survey.names | (words & (rules.members.keys() | rules.namespace_roots))
    survey.contested |= words & (
        rules.last_names | rules.emitted_words | indices | {rules.language.copyable_trait}
    )

    markers = tokens.indices(set(rules.language.markers) - survey.macros_by_name.keys())
    survey.is_cuda_source = suffix_of(path) in CUDA_SUFFIXES or any(
        branches.is_unconditional(at) and not tokens.directive_at(at) for at in markers
    )
    matchable = [each for each in rules.pattern_words if words.issuperset(each)]
    watched = {*survey.names, *rules.language.markers, *rules.namespace_roots, *_ASSEMBLY}
    cudas = tokens.indices(watched.union(*matchable))
    survey.worth_reaching = worth_reaching(tokens, branches, cudas)
    survey.worth_porting = bool(
        survey.names
        or markers
        or matchable
        or not words.isdisjoint([*rules.guards.by_name, *rules.namespace_roots, *_ALWAYS_READ])
        or any(rules.header_effects(i.header) for i in survey.written if i.side is not Side.NVIDIA)
        or any(rules.any_string.search(word.strip('"')) for word in words if word[-1] == '"')
    )
    return survey


def worth_reaching(tokens: Tokens, branches: Branches, places: list[int]) -> list[int]:
    """One token of each conditional branch that holds one of the places and may be built."""
    firsts = {branches.at(at): at for at in reversed(places) if not _is_condition(tokens, at)}
    return sorted(
        at
        for branch, at in firsts.items()
        if branch not in (branches.root, branches.body) and not (branch.dead or branch.native)
        if not branches.is_commented_out(branch)
    )


def _is_condition(tokens: Tokens, at: int) -> bool:
    directive = tokens.directive_at(at)
    return directive is not None and directive.name != "define"


def _read_directives(survey: Survey, tokens: Tokens, branches: Branches, rules: RuleSet) -> None:
    opening = 0  # the end of the directives that come before any code
    for directive in tokens.directives:
        opening = directive.stop if directive.first == opening else opening
        branch = branches.at(directive.first)
        if directive.name in INCLUDE_DIRECTIVES:
            at = directive.first
            nested = at > opening and tokens.brackets.enclosing(at) is not None
            written = Written(
                "", False, nested, branch.dead, branch.side, at, not branches.is_unconditional(at)
            )
            if include := read_include(tokens, directive):
                survey.written.append(
                    written._replace(header=include.header, quoted=include.quoted)
                )
            elif words := tuple(tokens.texts[at + 2 : directive.stop]):
                survey.computed.append((written, words))
        elif (macro := read_macro(tokens, directive, survey.path)) and not branch.dead:
            survey.macros.append(macro)
            if not branches.is_unconditional(directive.first):
                survey.conditional_macros.add(macro.name)
            if macro.name in survey.names or macro.name in rules.namespaces:
                rule = rules.names.get(macro.name)
                if branch.native or (rule and rule.to != macro.name and rule.to in macro.body):
                    survey.mapped.add(macro.name)
