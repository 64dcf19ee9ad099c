"""The `build` sections of rule files, checked."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from porter.host.documents import Node
from porter.model.findings import Severity
from porter.model.targets import TARGETS
from porter.rules.model import RuleSet

_EFFECTS = {"finding", "severity", "why", "advice", "library"}
_SETTINGS = {
    "toolkit": "compiler to compiler_variables folders variables host_flag version name root "
    "device_variable device_flag make_defaults shell_defaults whole_program standard c_flags "
    "architecture stop_flags relocatable_flag language_flag "
    "host_warning_flags tolerance_variable tolerance_flags switches "
    "no_link_flags helped_flags helped_since lenient_flag openmp_variable headers early_macros "
    "early_header make_for_gpus shell_for_gpus",
    "cmake": "language compiler_id packages reserved commands link_commands "
    "arch_commands unported rename library_variables flag_variables compiler_variables "
    "dropped dropped_unless_read dropped_properties flagged module old_module find old_find "
    "found needs_module command runtime library_targets set_by_toolkit device_flags separable "
    "own_commands library_finders idle_commands package_module for_gpus",
    "setup": "marker ported_marker extensions flags_argument device_key device_arguments"
    " library_arguments rename refused for_gpus loaders loader_signature loader_flags hipify_mark"
    " headers version_flags version_answer attributes runners downloads idle_flag",
    "strings": "compilers evidence kernel_word types array_form before_body body_form"
    " options refused_options built_in not_at_run_time cpp_call cpp_library",
}
_LISTS = {"flags", "host_flags", "libraries", "macros", "needs", "inventory"}


@dataclass(frozen=True, slots=True)
class Effects:
    """The finding that a rule makes. Empty fields take the finding type's."""

    finding: str = ""
    severity: Severity | None = None
    why: str = ""
    advice: str = ""
    library: str = ""


class FlagRule(NamedTuple):
    value: re.Pattern[str] | None  # None if the flag takes none
    to: tuple[str, ...] | None  # None if it is left unported
    each: bool  # the value is a list
    host: bool  # its items are the host compiler's flags
    ambiguous: bool  # other programs have a flag of this name
    effects: Effects


class Library(NamedTuple):
    to: str | None  # None if it is left unported; else the names to link, if any
    package: str
    target: str
    effects: Effects

    @property
    def names(self) -> list[str]:
        return (self.to or "").split()


class Need(NamedTuple):
    headers: tuple[str, ...]
    standard: int


class InventoryRule(NamedTuple):
    files: tuple[str, ...]
    pattern: Node | str  # or the modules that Python imports; compiled only once a file fits
    effects: Effects
    to: str = ""  # what each match becomes, in place of a finding
    each: bool = False  # a finding at each match, and not only the first

    def fits(self, path: str) -> bool:
        return _any_glob(self.files).match(f"/{path}") is not None

    def compiled(self) -> re.Pattern[str] | None:
        if isinstance(self.pattern, Node):
            return _pattern(self.pattern)
        return re.compile(rf'(?m)^[ \t"]*(?:import (?:[\w.]+, *)*|from )(?:{self.pattern})\b')


class BuildRules:
    """A later document's entries go before an earlier one's, so a user's rule wins."""

    def __init__(self, rules: RuleSet) -> None:
        self.findings, self.target = rules.findings, rules.target
        documents = rules.documents("build")
        for document in documents:
            document["build"].check_keys(_LISTS | _SETTINGS.keys())
            for section, keys in _SETTINGS.items():
                document["build"][section].check_keys(keys.split())
        self._sections = [document["build"] for document in reversed(documents)]

        self.flags: dict[str, list[FlagRule]] = {}
        for node in self._entries("flags"):
            rule = self._flag(node)
            for name in node["names"].texts():
                self.flags.setdefault(name, []).append(rule)
        self._host_flags = [
            (n["names"].texts(), self._flag(n)) for n in self._entries("host_flags")
        ]
        self._libraries = [
            (n["names"].texts(), self._library(n)) for n in self._entries("libraries")
        ]
        self.macros = {
            name: to.text()
            for section in self._sections[::-1]
            for name, to in section["macros"].items()
        }
        self.needs = [_need(node) for node in self._entries("needs")]
        self.inventory = [self._inventory(node) for node in self._entries("inventory")]
        self.inventory_by_files = list({rule.files: rule for rule in self.inventory}.values())
        self._settings: dict[tuple[str, str], Node] = {}
        self._tables: dict[tuple[str, str], dict[str, str]] = {}

    def setting(self, section: str, key: str) -> Node:
        if (section, key) not in self._settings:
            nodes = [each[section][key] for each in self._sections]
            self._settings[section, key] = next((n for n in nodes if n.value is not None), nodes[0])
        return self._settings[section, key]

    def toolkit(self, key: str) -> str:
        return self.setting("toolkit", key).text()

    @property
    def builds_whole_program(self) -> bool:
        """Whether nvcc's successor must also link, and compile the host code that uses CUDA."""
        return self.setting("toolkit", "whole_program").flag()

    @property
    def tolerance_flags(self) -> list[str]:
        """Those under which the target's compiler keeps what CUDA code counts on."""
        return self.setting("toolkit", "tolerance_flags").texts()

    def table(self, section: str, key: str) -> dict[str, str]:
        if (section, key) not in self._tables:
            nodes = (each[section][key] for each in reversed(self._sections))
            self._tables[section, key] = {old: to.text() for n in nodes for old, to in n.items()}
        return self._tables[section, key]

    def flagged(self, section: str, key: str) -> list[tuple[list[str], Effects]]:
        nodes = [node for each in self._sections for node in each[section][key].entries()]
        for node in nodes:
            node.check_keys({"names"} | _EFFECTS, ["names"])
        return [(node["names"].texts(), self._effects(node, unported=True)) for node in nodes]

    def host_flag(self, flag: str) -> FlagRule | None:
        return next((rule for names, rule in self._host_flags if matches(flag, names)), None)

    def library(self, name: str, any_case: bool = False) -> Library | None:
        for spelling in (name, name.removesuffix("_static")):
            for names, library in self._libraries:
                lowered = any_case and matches(spelling.lower(), map(str.lower, names))
                if lowered or matches(spelling, names):
                    return library
        return None

    def _entries(self, key: str) -> list[Node]:
        return [node for section in self._sections for node in section[key].entries()]

    def _effects(self, node: Node, unported: bool) -> Effects:
        usual = "build-unported" if unported else "build-differs" if "why" in node else ""
        finding = node["finding"].text() or usual
        if finding and finding not in self.findings:
            node["finding"].fail(f"no 'findings' section declares the id {finding!r}")
        severity = node["severity"].text([each.value for each in Severity])
        why, advice, library = (self._text(node[key]) for key in ("why", "advice", "library"))
        return Effects(finding, Severity(severity) if severity else None, why, advice, library)

    def _text(self, node: Node) -> str:
        """One text, or one for each target."""
        if not isinstance(node.value, dict):
            return node.text()
        node.check_keys(TARGETS)
        return node[self.target].text()

    def _flag(self, node: Node) -> FlagRule:
        node.check_keys({"names", "value", "to", "each", "host", "ambiguous"} | _EFFECTS, ["names"])
        return FlagRule(
            _pattern(node["value"]),
            tuple(node["to"].text().split()) if "to" in node else None,
            node["each"].flag(),
            node["host"].flag(),
            node["ambiguous"].flag(),
            self._effects(node, "to" not in node),
        )

    def _library(self, node: Node) -> Library:
        node.check_keys({"names", "to", "package", "target"} | _EFFECTS, ["names"])
        to = node["to"].text() if "to" in node else None
        target = node["target"].text() or to or ""
        return Library(to, node["package"].text(), target, self._effects(node, to is None))

    def _inventory(self, node: Node) -> InventoryRule:
        node.check_keys(
            {"files", "pattern", "imports", "to", "each"} | _EFFECTS, ["files", "finding"]
        )
        modules = "|".join(map(re.escape, node["imports"].texts()))
        effects = self._effects(node, unported=True)
        to = node["to"][self.target].text()
        return InventoryRule(
            tuple(node["files"].texts()),
            modules or node["pattern"],
            effects,
            to,
            node["each"].flag(),
        )


def matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, each) if "*" in each else name == each for each in patterns)


@cache
def _any_glob(globs: tuple[str, ...]) -> re.Pattern[str]:
    """A glob is for a file's name, or for the end of its path."""
    escaped = (re.escape(glob).replace(r"\*", "[^/]*") for glob in globs)
    return re.compile(rf"(?s:.*)/(?:{'|'.join(escaped)})\Z")


def _pattern(node: Node) -> re.Pattern[str] | None:
    try:
        return re.compile(node.text()) if node.text() else None
    except (re.error, RecursionError, OverflowError) as error:
        node.fail(f"{node.text()!r} is not a regular expression: {error}")


def _need(node: Node) -> Need:
    node.check_keys({"headers", "standard"}, ["headers", "standard"])
    return Need(tuple(node["headers"].texts()), node["standard"].number() or 0)
