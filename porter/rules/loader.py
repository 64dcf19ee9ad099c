"""Rule files to a checked RuleSet."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from porter.host.cache import cached, fingerprint, key_of
from porter.host.documents import Node, load_document
from porter.host.resources import RULES, SUPPORT_FOLDER, support_template
from porter.model.errors import PorterError
from porter.model.findings import FindingType, Severity
from porter.model.releases import is_release
from porter.rules.calls import read_call
from porter.rules.gpus import features
from porter.rules.language import KEYS
from porter.rules.model import Effects, ImplicitHeader, MemberRule, NameRule, RuleSet, rule_files
from porter.rules.patterns import PATTERN_KEYS, read_patterns
from porter.rules.repairs import read_repair

_TABLES = {"headers", "rename", "same", "namespaces"}
_EFFECTS = {"include", "fidelity", "why", "advice", "finding", "severity", "nvcc_only"}
_EFFECTS |= {"since", "until", "unless"}
_SECTIONS = _TABLES | {"groups", "calls", "members", "unsupported", "strings", "findings"}
_SECTIONS |= {"guards", "platform", "language", "implicit", "ptx", "build", "patterns", "repairs"}
_FILE_KEYS = {"version", "library", "nvcc_only", "reserved", "reserved_headers"}
_FINDING_BY_FIDELITY = {"exact": "differs", "approximate": "approximate", "emulated": "emulated"}
_SEVERITIES = [severity.value for severity in Severity]


def load_rules(target: str, user_folders: Sequence[Path] = ()) -> RuleSet:
    files = [RULES / "findings.yaml", *rule_files(RULES / "common"), *rule_files(RULES / target)]

    def read_own() -> RuleSet:
        rules = RuleSet(target)
        _Reader(rules, overrides=False).read_all([load_document(f, is_ours=True) for f in files])
        return rules

    code = sorted(Path(__file__).parent.glob("*.py"))
    rules = cached(key_of("rules", fingerprint([*files, *code])), RuleSet, read_own)
    add_user_rules(rules, [file for folder in user_folders for file in _user_files(folder)])
    return rules


def add_user_rules(rules: RuleSet, files: Sequence[Path]) -> None:
    rules.user_documents = [load_document(file) for file in files]
    _Reader(rules, overrides=True).read_all(rules.user_documents)
    if any("ptx" in document for document in rules.user_documents):
        _ = rules.ptx  # so that a mistake in it stops the command before any file is ported


def read_finding_types(document: Node, types: dict[str, FindingType]) -> None:
    for id_, node in document["findings"].items():
        keys = ("title", "severity", "why", "advice")
        node.check_keys(keys, required=keys)
        if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", id_):
            node.fail(f"the id {id_!r} must be lower-case words joined by hyphens")
        severity = Severity(node["severity"].text(_SEVERITIES))
        title, why, advice = (node[key].text() for key in ("title", "why", "advice"))
        types[id_] = FindingType(id_, title, severity, why, advice)


def check_header(node: Node, header: str, target: str) -> None:
    folder, _, name = header.partition("/")
    if not re.fullmatch(r'[^\s"<>\0]+', header):
        node.fail(f"{header!r} is not the name of a header: leave out quotes and brackets")
    is_plain = re.fullmatch(r"[\w-]{1,60}\.\w{1,9}", name, re.ASCII)
    if folder == SUPPORT_FOLDER and not (is_plain and support_template(target, name).is_file()):
        node.fail(f"porter has no support header {name!r}")


def _user_files(folder: Path) -> list[Path]:
    if not folder.exists():
        raise PorterError(f"{folder}: no such folder of rules")
    files = rule_files(folder) if folder.is_dir() else [folder]
    if not files:
        raise PorterError(f"{folder}: holds no .yaml rule file")
    return files


class _Reader:
    """Reads one layer of files, porter's or the user's. Within a layer a name has one rule."""

    def __init__(self, rules: RuleSet, overrides: bool) -> None:
        self.rules, self.overrides = rules, overrides
        self.origins: dict[tuple[int, str], str] = {}
        self.replaced: set[str] = set()

    def read_all(self, documents: Sequence[Node]) -> None:
        for document in documents:
            document.check_keys(_SECTIONS | _FILE_KEYS)
            read_finding_types(document, self.rules.findings)
        for document in documents:
            self.read(document)

    def read(self, document: Node) -> None:
        rules = self.rules
        file = document.file.name if self.overrides else document.file.relative_to(RULES).as_posix()
        library = document["library"].text() or document.file.stem
        base = Effects(file, library, document["nvcc_only"].flag(), self.overrides)
        if patterns := document["reserved"].patterns():
            rules.reserved.append(("|".join(patterns), base))
        rules.reserved_headers |= dict.fromkeys(
            filter(None, document["reserved_headers"].texts()), base
        )
        self.tables(document, base)
        for node in document["groups"].entries():
            node.check_keys(_TABLES | _EFFECTS)
            self.tables(node, self.effects(node, base))
        for node in document["calls"].entries():
            node.check_keys({"match", "where", "result", "to"} | _EFFECTS, ["match"])
            call = read_call(node, self.effects(node, base, "" if "to" in node else "unsupported"))
            self.take_over(call.name)
            rules.calls.setdefault(call.name, []).append(call)
        for node in document["patterns"].entries():
            node.check_keys(PATTERN_KEYS | _EFFECTS, ["match"])
            effects = self.effects(node, base, "" if "to" in node else "unsupported")
            rules.patterns += read_patterns(node, effects)
        repairs = [read_repair(node) for node in document["repairs"].entries()]
        # The first that fits is used: the user's, then the target's, then the shared ones.
        rules.repairs[:0] = repairs
        for node in document["members"].entries():
            self.members(node, base)
        for node in document["unsupported"].entries():
            self.unsupported(node, base)
        for node in document["strings"].entries():
            node.check_keys({"pattern"} | _EFFECTS, ["pattern"])
            pattern = "|".join(node["pattern"].patterns())
            rules.strings.append((pattern, self.effects(node, base, "cuda-string")))
        rules.guards.read(document, file)
        self.language(document["language"])
        for node in document["implicit"].entries():
            node.check_keys({"headers", "names", "through"}, ["headers", "names"])
            headers, names = tuple(node["headers"].texts()), frozenset(node["names"].texts())
            rules.implicit.append(ImplicitHeader(headers, names, tuple(node["through"].texts())))

    def language(self, section: Node) -> None:
        """A user's words join porter's lists. One set of rules may serve several targets."""
        section.check_keys(KEYS)
        for key, node in section.items():
            self.rules.word_lists.setdefault(key, []).extend(node.texts())

    def effects(self, node: Node, base: Effects, finding: str = "") -> Effects:
        fidelity = node["fidelity"].text(_FINDING_BY_FIDELITY) or "exact"
        why = node["why"].text()
        if not why and "finding" not in node and (finding or fidelity != "exact"):
            node.fail("'why' is missing")
        finding = node["finding"].text() or finding or (why and _FINDING_BY_FIDELITY[fidelity])
        if finding and finding not in self.rules.findings:
            node["finding"].fail(f"no 'findings' section declares the id {finding!r}")
        for header in node["include"].texts():
            check_header(node["include"], header, self.rules.target)
        severity = node["severity"].text(_SEVERITIES)
        return replace(
            base,
            nvcc_only=node["nvcc_only"].flag() if "nvcc_only" in node else base.nvcc_only,
            include=tuple(node["include"].texts()),
            fidelity=fidelity,
            finding=finding,
            severity=Severity(severity) if severity else None,
            why=why,
            advice=node["advice"].text(),
            since=self.release(node["since"]),
            until=self.release(node["until"]),
            unless=node["unless"].text(features()),
        )

    def release(self, node: Node) -> str:
        if node.text() and not is_release(node.text()):
            node.fail(f"{node.text()!r} is not a release, such as '7.2'")
        return node.text()

    def tables(self, node: Node, effects: Effects) -> None:
        rules = self.rules
        for header, entry in node["headers"].items():
            check_header(entry, entry.text(), self.rules.target)
            self.add(rules.headers, header, NameRule(entry.text(), effects), node["headers"])
        for key, table in (("rename", rules.names), ("namespaces", rules.namespaces)):
            section = node[key]
            for name, to in section.mapping().items():
                if not (_is_name(name) and _is_name(_without_argument(to))):
                    section[name].fail(f"'{key}' maps one name to another, unlike {name}: {to}")
                self.add(table, name, NameRule(to, effects), section)
        for name in self.names(node["same"]):
            self.add(rules.names, name, NameRule(name.rpartition("::")[2], effects), node["same"])

    def members(self, node: Node, base: Effects) -> None:
        node.check_keys({"of", "names", "rename", "to"} | _EFFECTS, ["of"])
        of, effects = frozenset(node["of"].texts()), self.effects(node, base)
        found = {name: (to.text(), "") for name, to in node["rename"].items()}
        found |= {name: ("", node["to"].text()) for name in self.names(node["names"])}
        for name, (rename, to) in found.items():
            rules = self.rules.members.setdefault(name, [])
            rules.insert(0 if self.overrides else len(rules), MemberRule(of, rename, to, effects))

    def unsupported(self, node: Node, base: Effects) -> None:
        node.check_keys({"names", "patterns", "headers"} | _EFFECTS)
        rules, rule = self.rules, NameRule(None, self.effects(node, base, "unsupported"))
        for name in self.names(node["names"]):
            self.add(rules.names, name, rule, node["names"])
        for header in node["headers"].texts():
            self.add(rules.headers, header, rule, node["headers"])
        if patterns := node["patterns"].patterns():
            at = 0 if self.overrides else len(rules.name_patterns)
            rules.name_patterns.insert(at, ("|".join(patterns), rule))

    def names(self, node: Node) -> list[str]:
        for name in node.texts():
            if not _is_name(name):
                node.fail(f"{name!r} is not a name")
        return node.texts()

    def add(self, table: dict[str, NameRule], name: str, rule: NameRule, section: Node) -> None:
        if origin := self.origins.get((id(table), name)):
            place = section[name] if isinstance(section.value, dict) else section
            place.fail(f"{name} already has a rule in {origin}")
        self.origins[id(table), name] = rule.effects.file
        if table is self.rules.names:
            self.take_over(name)
        table[name] = rule

    def take_over(self, name: str) -> None:
        """A user's first rule for a name ends porter's call rules for it."""
        if self.overrides and name not in self.replaced:
            self.replaced.add(name)
            self.rules.calls.pop(name, None)


def _without_argument(name: object) -> object:
    """`gemm<float>` names one function as `sgemm` does."""
    return re.sub(r"<[\w:]+>$", "", name) if isinstance(name, str) else name


def _is_name(value: object) -> bool:
    return isinstance(value, str) and value.replace("::", "_").isidentifier()
