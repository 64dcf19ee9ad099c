"""What the rest of the project needs to know about one file."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from msgspec import msgpack

from porter.project.branches import Branches, Side
from porter.project.files import Project, Unreadable
from porter.project.includes import INCLUDE_DIRECTIVES, IncludeResolver, read_include
from porter.project.suffixes import CUDA_SUFFIXES, NATIVE_SUFFIXES, suffix_of
from porter.project.typedefs import read_typedefs
from porter.rules.model import RuleSet
from porter.text.declarations import Declaration, declaration_at, looks_declared
from porter.text.lexer import Tokens, is_name
from porter.text.macros import Macro, read_macro
from porter.text.signatures import Signature, declared_function, signature_at

MAX_NESTING = 256  # clang's own limit
_ALWAYS_READ = ("asm", "__asm", "__asm__", "__has_include")

Outliner = Callable[[Tokens, RuleSet], object]


class Written(NamedTuple):
    """An `#include`, before its file is looked for."""

    header: str
    quoted: bool
    nested: bool
    dead: bool
    side: Side


class Inclusion(NamedTuple):
    header: str
    file: str | None  # None if the project does not hold it
    nested: bool  # inside a function, class or namespace, where no other header can go
    dead: bool


class Overload(NamedTuple):
    """A function definition whose first parameter has one of CUDA's types."""

    at: int
    ported: tuple[str, ...]  # its name and its parameters' types, as they are in the port
    library: str
    certain: bool  # under no conditional


@dataclass
class Survey:
    path: str
    problem: str = ""  # why it cannot be ported
    size: int = 0  # in tokens
    written: list[Written] = field(default_factory=list)
    computed: list[tuple[Written, tuple[str, ...]]] = field(default_factory=list)  # by macros
    includes: list[Inclusion] = field(default_factory=list)
    side: Side = Side.BOTH
    included_sides: set[tuple[str, Side]] = field(default_factory=set)  # on NVIDIA's side too
    switches: set[str] = field(default_factory=set)  # such as USE_HIP, which it tests
    macros: list[Macro] = field(default_factory=list)
    mapped: set[str] = field(default_factory=set)  # CUDA names that it maps to the target itself
    kept: set[str] = field(default_factory=set)  # the same, for the header from --keep-cuda
    names: set[str] = field(default_factory=set)  # CUDA's names, and the target's
    declared: dict[str, list[Declaration]] = field(default_factory=dict)
    overloads: list[Overload] = field(default_factory=list)
    spaces: dict[Signature, str] = field(default_factory=dict)  # "__host__ __device__" and kin
    typedefs: list[tuple[str, str]] = field(default_factory=list)
    standard_names: set[str] = field(default_factory=set)  # from headers that only nvcc implies
    aliases: dict[str, str] = field(default_factory=dict)  # namespace aliases
    open_namespaces: set[str] = field(default_factory=set)
    is_cuda_source: bool = False
    worth_porting: bool = False
    outline: bytes = b""  # whatever the target asks for, encoded

    @cached_property
    def macros_by_name(self) -> dict[str, Macro]:
        """The first definition of each."""
        return {macro.name: macro for macro in reversed(self.macros)}

    def find_includes(self, resolver: IncludeResolver, more: Iterable[Written] = ()) -> None:
        """Of those that are written, or else of `more`."""
        for header, quoted, nested, dead, side in more or self.written:
            if file := resolver.resolve(self.path, header, quoted):
                self.included_sides.add((file, side))
            if side is not Side.NVIDIA:
                self.includes.append(Inclusion(header, file, nested and file is not None, dead))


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
    outliner: Outliner | None = None,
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
    _read_namespaces(survey, tokens)
    survey.typedefs = read_typedefs(tokens, branches) if survey.names else []
    survey.switches = {name for group in branches.groups for name in group.switches(rules.guards)}
    _read_execution_spaces(survey, tokens, branches, rules)
    survey.outline = msgpack.encode(outliner(tokens, rules)) if outliner else b""

    contestable = survey.names | (words & (rules.members.keys() | rules.namespace_roots))
    plain = {name for name in survey.names if _is_kept_silently(name, rules)}
    for at in tokens.indices(contestable - plain):
        if looks_declared(tokens, at) and not branches.at(at).dead:
            survey.declared.setdefault(tokens[at], []).append(declaration_at(tokens, at))
        elif overload := _overload(tokens, at, branches, rules):
            survey.overloads.append(overload)

    markers = tokens.indices(set(rules.language["markers"]) - survey.macros_by_name.keys())
    survey.is_cuda_source = suffix_of(path) in CUDA_SUFFIXES or any(
        branches.is_unconditional(at) and not tokens.directive_at(at) for at in markers
    )
    survey.worth_porting = bool(
        survey.names
        or markers
        or not words.isdisjoint([*rules.guards.by_name, *rules.namespace_roots, *_ALWAYS_READ])
        or any(rules.header_effects(i.header) for i in survey.written if i.side is not Side.NVIDIA)
        or any(rules.any_string.search(word.strip('"')) for word in words if word[-1] == '"')
    )
    return survey


def _is_kept_silently(name: str, rules: RuleSet) -> bool:
    """Whose such a name is makes no difference to the port."""
    rule = rules.names.get(name)
    if not rule or rule.to != name or name in rules.calls or name in rules.members:
        return False
    return not (rule.effects.finding or rule.effects.include)


def _overload(tokens: Tokens, at: int, branches: Branches, rules: RuleSet) -> Overload | None:
    opener = at - 1 - (tokens[at - 1] in ("const", "enum"))
    rule = rules.names.get(tokens[at]) if tokens[opener] == "(" else None
    if not rule or not rule.to or tokens[(tokens.partner(opener) or opener) + 1] != "{":
        return None
    if branches.at(at).dead or not looks_declared(tokens, opener - 1):
        return None
    words = [declaration_at(tokens, opener - 1).owner, tokens[opener - 1]]
    for i in range(opener + 1, tokens.partner(opener) or opener):
        is_label = tokens[i + 1] in (",", ")", "=") and looks_declared(tokens, i)
        if not is_label and tokens[i] not in ("const", "enum"):
            known = rules.names.get(tokens[i])
            words.append((known and known.to) or tokens[i])
    return Overload(opener - 1, tuple(words), rule.effects.library, branches.is_unconditional(at))


def _read_directives(survey: Survey, tokens: Tokens, branches: Branches, rules: RuleSet) -> None:
    opening = 0  # the end of the directives that come before any code
    for directive in tokens.directives:
        opening = directive.stop if directive.first == opening else opening
        branch = branches.at(directive.first)
        if directive.name in INCLUDE_DIRECTIVES:
            at = directive.first
            nested = at > opening and tokens.brackets.enclosing(at) is not None
            written = Written("", False, nested, branch.dead, branch.side)
            if include := read_include(tokens, directive):
                survey.written.append(
                    written._replace(header=include.header, quoted=include.quoted)
                )
            elif words := tuple(tokens.texts[at + 2 : directive.stop]):
                survey.computed.append((written, words))
        elif (macro := read_macro(tokens, directive, survey.path)) and not branch.dead:
            survey.macros.append(macro)
            if macro.name in survey.names or macro.name in rules.namespaces:
                rule = rules.names.get(macro.name)
                if branch.native or (rule and rule.to != macro.name and rule.to in macro.body):
                    survey.mapped.add(macro.name)


def _read_execution_spaces(
    survey: Survey, tokens: Tokens, branches: Branches, rules: RuleSet
) -> None:
    words: dict[int, list[str]] = {}
    for at in tokens.indices(rules.language.get("execution_spaces", ())):
        if branches.is_unconditional(at) and (name := declared_function(tokens, at)):
            words.setdefault(name, []).append(tokens[at])
    for name, specifiers in words.items():
        if specifiers != rules.language["host_functions"] and (
            signature := signature_at(tokens, name)
        ):
            survey.spaces[signature] = " ".join(specifiers)


def _read_namespaces(survey: Survey, tokens: Tokens) -> None:
    for at in tokens.indices({"namespace"}):
        is_alias = tokens[at + 2] == "="
        if is_alias or tokens[at - 1] == "using":
            first = last = at + (3 if is_alias else 1)
            while tokens[last] == "::" or is_name(tokens[last]):
                last += 1
            namespace = "".join(tokens.texts[first:last]).removeprefix("::")
            if is_alias:
                survey.aliases[tokens[at + 1]] = namespace
            else:
                survey.open_namespaces.add(namespace)
