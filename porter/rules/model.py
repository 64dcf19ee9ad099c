"""Rules as the passes see them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from porter.host.documents import Node, load_document
from porter.host.resources import RULES
from porter.model.findings import FindingType, Severity
from porter.rules.guards import Guards
from porter.rules.language import Form, Language, language_of
from porter.rules.repairs import Repair
from porter.text.syntax import Shape

if TYPE_CHECKING:
    from porter.rules.ptx import PtxRules

_WORD = re.compile(r"(?<![$\w])[A-Za-z_]\w*")


@dataclass(frozen=True, slots=True)
class Effects:
    """Where a rule comes from, and what it does besides changing text."""

    file: str
    library: str
    nvcc_only: bool = False
    is_users: bool = False  # from --rules
    include: tuple[str, ...] = ()
    fidelity: str = "exact"
    finding: str = ""  # empty if the rule makes none
    severity: Severity | None = None
    why: str = ""
    advice: str = ""
    since: str = ""  # the first release of the target that has it
    until: str = ""  # the first that no longer does
    unless: str = ""  # there is no finding if each GPU of the port has this


class NameRule(NamedTuple):
    to: str | None  # None if the name is left unported
    effects: Effects


class CallRule(NamedTuple):
    name: str
    arguments: tuple[tuple[str, ...], ...]  # each a capture such as ("$x",), or literal tokens
    where: dict[str, tuple[str, ...]]
    to: str | None
    effects: Effects
    match: str
    unused_result: bool = False  # it fits only a call that is a statement of its own


class Pattern(NamedTuple):
    """A name that starts with `$` is a capture, and so is such a member or type."""

    shape: Shape
    text: str
    parts: "tuple[Pattern, ...]"
    types: tuple[str, ...]

    @property
    def capture(self) -> str:
        is_capture = self.shape is Shape.NAME and self.text.startswith("$")
        return self.text.strip("$.") if is_capture else ""

    @property
    def takes_rest(self) -> bool:
        return self.text.endswith("...")

    def words(self) -> Iterator[str]:
        """The names that any match spells out."""
        named = (part for part in self.walk() if part.shape in (Shape.NAME, Shape.MEMBER))
        return (part.text.rpartition("::")[2] for part in named if not part.text.startswith("$"))

    def walk(self) -> "Iterator[Pattern]":
        yield self
        for part in self.parts:
            yield from part.walk()


class Place(StrEnum):
    """Where a function runs."""

    DEVICE = "device"
    HOST = "host"
    BOTH = "both"


class PatternRule(NamedTuple):
    match: str
    pattern: Pattern
    where: dict[str, tuple[str, ...]]  # the types that a capture may have
    names: dict[str, tuple[str, ...]]  # the names that it may be
    places: frozenset[Place]
    to: str | None
    any_type: bool  # `to` is right whatever the types, so one fitting instantiation is enough
    message: str
    effects: Effects


class MemberRule(NamedTuple):
    of: frozenset[str]
    rename: str
    to: str
    effects: Effects


class ImplicitHeader(NamedTuple):
    """A standard header that nvcc includes by itself and the target does not."""

    spellings: tuple[str, ...]  # the first is the one to add
    names: frozenset[str]
    through: tuple[str, ...] = ()  # or CUDA's headers of these patterns do


@dataclass
class RuleSet:
    target: str
    names: dict[str, NameRule] = field(default_factory=dict)
    namespaces: dict[str, NameRule] = field(default_factory=dict)
    calls: dict[str, list[CallRule]] = field(default_factory=dict)
    members: dict[str, list[MemberRule]] = field(default_factory=dict)
    headers: dict[str, NameRule] = field(default_factory=dict)
    patterns: list[PatternRule] = field(default_factory=list)
    repairs: list[Repair] = field(default_factory=list)
    name_patterns: list[tuple[str, NameRule]] = field(default_factory=list)
    strings: list[tuple[str, Effects]] = field(default_factory=list)
    reserved: list[tuple[str, Effects]] = field(default_factory=list)
    reserved_headers: dict[str, Effects] = field(default_factory=dict)
    findings: dict[str, FindingType] = field(default_factory=dict)
    guards: Guards = field(default_factory=Guards)
    word_lists: dict[str, list[str]] = field(default_factory=dict)
    implicit: list[ImplicitHeader] = field(default_factory=list)
    user_documents: list[Node] = field(default_factory=list)
    _known: dict[str, bool] = field(default_factory=dict)
    _reservers: dict[str, Effects | None] = field(default_factory=dict)
    _header_rules: dict[str, NameRule | None] = field(default_factory=dict)
    _header_reservers: dict[str, Effects | None] = field(default_factory=dict)

    def documents(self, section: str) -> list[Node]:
        """The files of a section that has its own loader: shared, the target's, the user's."""
        shared = sorted((RULES / section).glob("*.yaml"))
        files = [*shared, *rule_files(RULES / section / self.target)]
        own = [load_document(file, is_ours=True) for file in files]
        return own + [document for document in self.user_documents if section in document]

    @cached_property
    def language(self) -> Language:
        return language_of(self.word_lists)

    def listed(self, entries: Iterable[str]) -> set[str]:
        """With each `@name` replaced by that list of `language`."""
        lists = (self.word_lists.get(e[1:], []) if e.startswith("@") else [e] for e in entries)
        return set().union(*lists)

    @cached_property
    def ptx(self) -> "PtxRules":
        from porter.rules.ptx import load_rules

        return load_rules(self.documents("ptx"), self.target)

    def name_rule(self, name: str) -> NameRule | None:
        if rule := self.names.get(name):
            return rule
        if not self.cuda_names((name,)):
            return None
        return next(
            (rule for pattern, rule in self.name_patterns if re.fullmatch(pattern, name)), None
        )

    def repair_for(
        self, message: str, notes: list[str], word: str, in_host_pass: bool, in_template: bool
    ) -> Repair | None:
        """The first that fits an error of clang's at a word."""
        is_known = bool(self.cuda_names([word])) or word in self.members or word in self.last_names
        is_known = is_known or word in self.target_names
        fitting = (
            repair
            for repair in self.repairs
            if is_known >= repair.at_known_name and in_host_pass >= repair.in_host_pass
            if in_template >= repair.in_template and repair.fits(message, notes)
        )
        return next(fitting, None)

    @cached_property
    def last_names(self) -> frozenset[str]:
        return frozenset(name.rpartition("::")[2] for name in self.known_qualified)

    def effects_of(self, name: str) -> Effects | None:
        """The origin of whatever rule knows a name, or reserves it."""
        if rule := self.name_rule(name):
            return rule.effects
        return self.calls[name][0].effects if name in self.calls else self.reserver(name)

    def reserver(self, name: str) -> Effects | None:
        if name not in self._reservers:
            fitting = (effects for pattern, effects in self.reserved if re.fullmatch(pattern, name))
            self._reservers[name] = next(fitting, None)
        return self._reservers[name]

    def header_rule(self, header: str, any_case: bool = True) -> NameRule | None:
        header = self.toolkit_name(header)
        if header not in self._header_rules:
            key = header if header in self.headers else _matching(self._header_globs, header)
            rule = self.headers[key] if key else None
            if rule and rule.to and rule.to.endswith("*"):
                rule = rule._replace(to=rule.to[:-1] + header[key.find("*") :])
            self._header_rules[header] = rule
        if any_case and not self._header_rules[header]:
            spelling = self._header_spellings.get(header.lower(), header.lower())
            rule = self.header_rule(spelling, any_case=False)
            return rule if rule and (rule.to or spelling in self.headers) else None
        return self._header_rules[header]

    def as_spelled(self, header: str) -> str:
        """One of CUDA's headers as the toolkit spells it."""
        name = self.toolkit_name(header)
        is_other_case = self.header_rule(name) and not self.header_rule(name, any_case=False)
        return self._header_spellings.get(name.lower(), name.lower()) if is_other_case else name

    def toolkit_name(self, header: str) -> str:
        """Without the path to the toolkit, if one of its headers is named in full."""
        name = header.rpartition("/include/")[2] if re.match(r"/|\w:/", header) else header
        return name if name == header or self.header_rule(name, any_case=False) else header

    def header_effects(self, header: str) -> Effects | None:
        if rule := self.header_rule(header):
            return rule.effects
        if header not in self._header_reservers:
            glob = _matching(self.reserved_headers, header)
            self._header_reservers[header] = self.reserved_headers.get(glob)
        return self._header_reservers[header]

    def cuda_names(self, words: Iterable[str]) -> set[str]:
        """The words that a rule knows or reserves."""
        known = self._known
        found = set()
        for word in words:
            if (is_known := known.get(word)) is None:
                is_known = word in self.names or word in self.calls
                known[word] = is_known = is_known or bool(self._any_pattern.fullmatch(word))
            if is_known:
                found.add(word)
        return found

    @cached_property
    def target_names(self) -> frozenset[str]:
        """Names that the target's own headers declare, and that CUDA's do not."""
        prefixes = self.language.target_prefixes
        renamed = (rule.to for name, rule in self.names.items() if rule.to != name)
        prefixed = (to for to in renamed if to and to.startswith(prefixes))
        return frozenset(prefixed).union(self.language.target_globals)

    @cached_property
    def namespace_roots(self) -> frozenset[str]:
        patterns = (pattern for pattern, _ in [*self.name_patterns, *self.reserved])
        roots = {root for text in patterns for root in re.findall(r"(?:^|\|)[(?:]*(\w+)::", text)}
        return frozenset(roots | {name for name in self.known_qualified if "::" not in name})

    @cached_property
    def known_qualified(self) -> frozenset[str]:
        """The namespaces and qualified names that have rules, and the namespaces around them."""
        qualified = (name for name in (*self.names, *self.calls) if "::" in name)
        chains = (name.split("::") for name in (*qualified, *self.namespaces))
        return frozenset("::".join(c[: n + 1]) for c in chains for n in range(len(c)))

    @cached_property
    def pattern_words(self) -> list[frozenset[str]]:
        """For each pattern of the user's, words without which a file cannot match it."""
        own = (rule.pattern for rule in self.patterns if rule.effects.is_users)
        return [frozenset(pattern.words()) for pattern in own]

    @cached_property
    def forms(self) -> list[Form]:
        values = (getattr(self.language, key) for key in self.language.__struct_fields__)
        return [value for value in values if isinstance(value, Form)]

    @cached_property
    def emitted_words(self) -> frozenset[str]:
        """The words that the rules write, and that CUDA does not have."""
        named = (*self.names.values(), *self.namespaces.values())
        calls = (rule for rules in self.calls.values() for rule in rules)
        rules: list[NameRule | CallRule | PatternRule] = [*named, *calls, *self.patterns]
        texts = {rule.to or "" for rule in rules}
        texts.update(form.text for form in self.forms)
        return frozenset(_WORD.findall(" ".join(texts))) - self.names.keys()

    @cached_property
    def any_string(self) -> re.Pattern[str]:
        return _union(pattern for pattern, _ in self.strings)

    @cached_property
    def _any_pattern(self) -> re.Pattern[str]:
        return _union(pattern for pattern, _ in [*self.name_patterns, *self.reserved])

    @cached_property
    def _header_spellings(self) -> dict[str, str]:
        return {header.lower(): header for header in self.headers}

    @cached_property
    def _header_globs(self) -> list[str]:
        return sorted((key for key in self.headers if set("*?[") & set(key)), key=len, reverse=True)


def rule_files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.suffix.lower() in (".yaml", ".yml"))


def _matching(globs: Iterable[str], header: str) -> str:
    """The first that fits. A first character rules most out, without their being compiled."""
    likely = (glob for glob in globs if glob[0] in (header[:1], "*", "?", "["))
    return next((glob for glob in likely if fnmatchcase(header, glob)), "")


def _union(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns) or "(?!)")
