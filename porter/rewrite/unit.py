"""One file while it is being ported: what the passes read, and where they put their results."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from porter.frontend.constants import Constants
from porter.frontend.model import Model
from porter.frontend.nodes import Node
from porter.frontend.program import Knowledge
from porter.model.edits import Edit, EditConflict, EditKind, EditSet, apply_edits
from porter.model.findings import Finding, Severity
from porter.model.plan import PtxStatement
from porter.model.releases import has_it, range_of
from porter.project.branches import Branches
from porter.project.files import Project
from porter.project.includes import INCLUDE_DIRECTIVES
from porter.project.index import Context, Index
from porter.rewrite.notes import Notes
from porter.rules.language import Form
from porter.rules.model import Effects
from porter.text.lexer import Tokens
from porter.text.macros import read_macro

LIBRARY = "CUDA language"
_PROSE_DIRECTIVES = frozenset({*INCLUDE_DIRECTIVES, "error", "warning", "line"})


class Change(NamedTuple):
    """Replace the original text between two offsets."""

    start: int
    end: int
    text: str
    mate: int | None = None  # as in an Edit


def enclose(start: int, end: int, before: str, after: str) -> list[Change]:
    """Text around a range, which nests rightly with other such text."""
    return [Change(start, start, before, end), Change(end, end, after, start)]


class Paste(NamedTuple):
    """A name that a macro pastes together from a prefix in its body."""

    path: str
    at: int  # the prefix's token
    prefix: str | None  # what the prefix must become for this name; None if no prefix will do
    name: str
    to: str
    library: str


class Names(NamedTuple):
    """What holds for the whole project."""

    own: frozenset[str]  # like CUDA's, and declared or defined by the project
    collisions: frozenset[str]  # its globals that the target declares too
    capturing: frozenset[str]  # its macros that would change what porter writes


@dataclass
class Needs:
    """What must stand before a file's code, each with the tokens that depend on it."""

    first: list[str] = field(default_factory=list)  # headers that go before all others
    headers: dict[str, list[int]] = field(default_factory=dict)


class Unit:
    """Positions are token indices, except in a Change and in `rendered`, which take offsets."""

    def __init__(
        self,
        project: Project,
        index: Index,
        path: str,
        knowledge: Knowledge,
        trees: Mapping[bytes, bytes],
        names: Names,
    ) -> None:
        self.project, self.path, self.rules = project, path, index.rules
        self.text, self.encoding = project.read(path)
        self.tokens = Tokens(self.text, project.lexed.get(path))
        self.branches = Branches(self.tokens, self.rules.guards, index.surveys[path].side)
        self.survey, self.context = index.surveys[path], Context(index, path)
        self.model, self.names = Model(self.tokens, knowledge, trees), names
        self.edits = EditSet()
        self.needs = Needs()
        self.support: set[str] = set()  # support headers that its own #include lines now name
        self.claimed: set[int] = set()  # tokens that a pass has dealt with: `sites` skips them
        self.flagged: list[tuple[int, Finding]] = []
        self.pastes: list[Paste] = []
        self.prefixes: list[int] = []  # tokens that are pasted to the front of CUDA-like names
        self.mapped_includes: list[tuple[int, str]] = []  # the directive, and the target's header
        self.flags: dict[str, Finding] = {}  # that its build needs, with the finding if it has none
        self.mended: set[int] = set()  # the lines whose errors a repair has dealt with
        self.ptx: list[PtxStatement] = []
        self.notes = Notes()

    @cached_property
    def constants(self) -> Constants:
        return Constants(self.model)

    def sites(self, words: Collection[str]) -> list[int]:
        """Where these words are code that is porter's to port, in order."""
        return [at for at in self.tokens.indices(words) if self.is_portable(at)]

    def is_portable(self, at: int) -> bool:
        branch = self.branches.at(at)
        if at in self.claimed or branch.foreign:
            return False
        if branch.native and self.tokens[at] in self.context.kept:
            return False
        directive = self.tokens.directive_at(at)
        if directive is None:
            return True
        if directive.name in _PROSE_DIRECTIVES or at == directive.first + 1:
            return False
        return not self.is_macro_parameter(at)

    def is_macro_parameter(self, at: int) -> bool:
        directive = self.tokens.directive_at(at)
        macro = directive and read_macro(self.tokens, directive, self.path)
        return bool(macro and self.tokens[at] in (macro.parameters or ()))

    def rendered(self, start: int, end: int) -> str:
        """A range of the text, with the edits made in it so far."""
        return apply_edits(self.text, self.edits.within(start, end), start, end)

    def ported(self, first: int, last: int) -> str:
        """Tokens as they now read, with what was inserted at their edges."""
        return (
            self.rendered(self.tokens.starts[first], self.tokens.ends[last])
            if first <= last
            else ""
        )

    def written(self, node: Node) -> int | None:
        """The token by which to flag a node, if its text is in this file and porter's to port."""
        at = node.at if node.at >= 0 else node.lead
        return at if at >= 0 and not self.branches.at(at).foreign else None

    def line_of(self, at: int) -> int:
        return self.tokens.position(self.tokens.starts[at])[0]

    def indentation(self, at: int) -> str:
        start = self.tokens.starts[at]
        line = self.text[start - self.tokens.position(start)[1] + 1 : start]
        return line[: len(line) - len(line.lstrip(" \t"))]

    def unused_name(self, name: str) -> str:
        while name in self.tokens.distinct or name in self.context.macros:
            name += "_"
        return name

    def form(self, form: Form, at: int, /, **values: object) -> str:
        """A form of the rules, filled in for the construct at a token."""
        for header in form.headers:
            self.require(header, at)
        return form.fill(**values)

    def form_around(self, form: Form, at: int, *holes: str) -> list[str]:
        """Its text before, between and after the named holes."""
        return self.form(form, at, **dict.fromkeys(holes, "\0")).split("\0")

    def insert(self, at: int, text: str, rule: str, library: str, neutral: bool = False) -> bool:
        """Put text before a token."""
        start = self.tokens.starts[at]
        return self.edit(at, [Change(start, start, text)], rule, library, neutral=neutral)

    def replace(
        self,
        first: int,
        last: int,
        text: str,
        rule: str,
        library: str,
        kind: EditKind = EditKind.MEANING,
    ) -> bool:
        """Replace whole tokens, and any edits already made inside them."""
        start, end = self.tokens.starts[first], self.tokens.ends[last]
        self.edits.discard(start, end)
        return self.edit(first, [Change(start, end, text)], rule, library, kind)

    def edit(
        self,
        at: int,
        changes: Iterable[Change],
        rule: str,
        library: str,
        kind: EditKind = EditKind.MEANING,
        neutral: bool = False,
    ) -> bool:
        """Make all of the changes for the construct at a token, or none and a blocker."""
        if self.branches.at(at).foreign:
            return True  # only nvcc reads it
        site = self.tokens.starts[at]
        real = (change for change in changes if self.text[change.start : change.end] != change.text)
        try:
            self.edits.add([Edit(*c[:3], rule, kind, library, site, neutral, c.mate) for c in real])
        except EditConflict:
            self.flag(
                "conflicting-rewrites", at, f"'{rule}' overlaps another rewrite", library=library
            )
            return False
        return True

    def require(self, header: str, at: int) -> None:
        if not self.branches.at(at).foreign:
            self.needs.headers.setdefault(header, []).append(at)

    def flag(
        self,
        id: str,
        at: int,
        message: str,
        *,
        subject: str | None = None,
        library: str = "",
        severity: Severity | None = None,
        why: str = "",
        advice: str = "",
    ) -> None:
        """Make a finding at a token. What is not given comes from the id's catalogue entry."""
        line, column = self.tokens.position(self.tokens.starts[at] if len(self.tokens) else 0)
        finding = self.rules.findings[id].at(self.path, message, line, column)
        finding = replace(
            finding,
            severity=severity or finding.severity,
            subject=self.tokens[at] if subject is None else subject,
            library=library,
            why=why or finding.why,
            advice=advice or finding.advice,
        )
        self.flagged.append((at, finding))

    def flag_language(self, id: str, at: int, message: str) -> None:
        """A finding about the language itself, unless the code is for another platform."""
        if not self.branches.at(at).foreign:
            self.flag(id, at, message, library=LIBRARY)

    def gpus_have(self, feature: str) -> bool:
        return all(feature in gpu.features for gpu in self.project.options.gpus)

    def take_effect(self, effects: Effects, at: int, subject: str, ported: bool = True) -> None:
        """Give a site the headers and the finding that its rule asks for."""
        for header in effects.include:
            self.require(header, at)
        if effects.finding and not (effects.unless and self.gpus_have(effects.unless)):
            lead = subject if ported else f"{subject} is not ported"
            why = effects.why or self.rules.findings[effects.finding].title
            self.flag(
                effects.finding,
                at,
                f"{lead}: {why.split('. ')[0].rstrip('.')}",
                subject=subject,
                library=effects.library,
                severity=effects.severity,
                why=effects.why,
                advice=effects.advice,
            )
        if (effects.since or effects.until) and "needs-release" in self.rules.findings:
            self._flag_release(effects, at, subject)

    def _flag_release(self, effects: Effects, at: int, subject: str) -> None:
        release = self.project.options.rocm
        if not (release and has_it(release, effects.since, effects.until)):
            need = range_of(effects.since, effects.until)
            message = f"{subject} needs ROCm {need}" + f", and the port is for {release}" * bool(
                release
            )
            severity = Severity.BLOCKER if release else None
            self.flag(
                "needs-release",
                at,
                message,
                subject=subject,
                library=effects.library,
                severity=severity,
            )

    def findings(self) -> list[Finding]:
        """The findings, of which those in code that the port never compiles are only notes."""
        return [
            replace(finding, severity=Severity.NOTE, message=f"{finding.message} (never compiled)")
            if self.branches.at(at).dead
            else finding
            for at, finding in self.flagged
        ]
