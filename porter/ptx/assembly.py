"""Translates inline PTX, or flags it. Host assembly is left alone."""

import re
from collections import Counter
from contextlib import suppress
from functools import cached_property

from porter.encoding import newline_of
from porter.findings import Severity
from porter.lexer import is_string
from porter.plan import PtxStatement
from porter.ptx import KEYWORDS, sites
from porter.ptx.carry import CarryFlow
from porter.ptx.lower import Context, Translation
from porter.ptx.problems import Malformed, Untranslatable
from porter.ptx.rewrite import Rewriter
from porter.ptx.rules import FIDELITIES
from porter.ptx.sites import Site
from porter.ptx.variants import Macros, Unused
from porter.syntax.macros import Word, read_macro
from porter.unit import Unit

LIBRARY = "PTX"


class Assembly:
    def __init__(self, unit: Unit) -> None:
        self.unit, self.tokens, self.rules = unit, unit.tokens, unit.rules.ptx
        self.macros = Macros(unit)
        self.aliases = sites.aliases(self.macros.nearest, self.tokens.distinct)
        self.keywords = KEYWORDS | self.aliases
        # The registers that statements have declared for later ones, each up to a token.
        self.contexts: list[tuple[int, Context]] = []

    @cached_property
    def newline(self) -> str:
        return newline_of(self.unit.text)

    def port(self) -> None:
        found = (sites.site_at(self.tokens, at) for at in self.unit.sites(self.keywords))
        statements = [site for site in found if site and self.holds_ptx(site)]
        unset = self.check_carries(statements)
        # One inside another's operand goes first, so that the operand's text holds its port.
        for site in sorted(statements, key=lambda site: site.closer):
            if any(site.first <= at <= site.closer for at in unset):
                self.record(site, "", "left")
                continue
            try:
                self.translate(site)
            except Untranslatable as problem:
                self.leave(site, problem)

    def holds_ptx(self, site: Site) -> bool:
        tokens, directive = self.tokens, self.tokens.directive_at(site.first)
        owner = directive and read_macro(tokens, directive, self.unit.path)
        is_alias = owner and sites.aliases({owner.name: owner}, frozenset([owner.name]))
        if is_alias or (directive and site.first == directive.first + 2):
            return False
        function = sites.function_at(tokens, site.first)
        on_device = bool(function and self.is_marked(function, "device_functions"))
        on_device = on_device and not (function and self.is_marked(function, "host_functions"))
        words = [Word(tokens[at]) for at in range(site.opener + 1, site.closer)]
        forms = [words]
        with suppress(Untranslatable):
            forms += [variant.words for variant in self.macros.variants(words, owner)]
        return any(sites.holds_ptx(form, on_device, self.rules) for form in forms[-1:] + forms[1:])

    def is_marked(self, function: sites.Function, key: str) -> bool:
        macros = self.macros.nearest
        bodies = (word for name in function.head if name in macros for word in macros[name].body)
        return not {*function.head, *bodies}.isdisjoint(self.unit.rules.language[key])

    def check_carries(self, statements: list[Site]) -> list[int]:
        """Flag the faults of the carry flag, and return where it is read while unset."""
        tokens, functions = self.tokens, list(sites.functions(self.tokens))
        counts = Counter(function.name for function in functions)
        bodies = {
            f.name: tokens.texts[f.opener : f.closer] for f in functions if counts[f.name] == 1
        }
        flow = CarryFlow(
            tokens, self.rules, self.macros.nearest, bodies, self.keywords | sites.QUALIFIERS
        )
        unset = []
        for function in functions:
            starts_unset = self.is_marked(function, "called_functions")
            for fault in flow.faults(function.opener, function.closer, starts_unset):
                if self.unit.is_portable(fault.at):
                    self.unit.flag(
                        fault.finding, fault.at, fault.message, subject="carry", library=LIBRARY
                    )
                    unset += [fault.at] * (fault.finding == "ptx-carry")
        return unset

    def translate(self, site: Site) -> None:
        tokens = self.tokens
        self.contexts = [entry for entry in self.contexts if site.first < entry[0]]
        shared = self.contexts and not tokens.directive_at(site.first)
        block = tokens.brackets.enclosing(site.first)
        block_end = block is not None and tokens[block] == "{" and tokens.partner(block)
        if tokens.directive_at(site.first) and self.contexts:
            shared = self.contexts[-1][0] <= (block_end or 0)
        context = self.contexts[-1][1] if shared else Context()
        rewriter = Rewriter(self.unit, self.rules, self.macros, site, context)
        lines = rewriter.lines()
        first = rewriter.translations[0]
        later = tokens.texts[site.closer : block_end or site.closer]
        text = "".join(filter(is_string, later))
        opens = len(first.context.scopes) - len(context.scopes)
        if opens > 0 and text.count("}") <= text.count("{"):
            raise Malformed("a `{` in the PTX is not closed in this block of C++")
        if any(translation.declarations for translation in rewriter.translations) or opens > 0:
            can_declare = tokens.before(site.first) in (";", "{", "}") or self.follows_directive(
                site
            )
            if (
                can_declare
                and len(rewriter.translations) == 1
                and not self.keywords.isdisjoint(later)
            ):
                end = min(block_end or 0, self.unit.branches.at(site.first).stop)
                self.contexts.append((end, first.context))
                lines = [*first.declarations, *lines]
            elif opens:
                raise Untranslatable("the statement declares registers where C++ cannot")
            else:
                rewriter = Rewriter(self.unit, self.rules, self.macros, site, context, enclose=True)
                lines = rewriter.lines()
        elif opens:
            self.contexts[-1] = (self.contexts[-1][0], first.context)
        self.apply(site, lines, rewriter.translations)

    def follows_directive(self, site: Site) -> bool:
        directive = self.tokens.directive_at(site.first - 1)
        outside = directive and not self.tokens.directive_at(site.first)
        return bool(directive and outside and self.tokens[directive.first - 1] in (";", "{", "}"))

    def apply(self, site: Site, lines: list[str], translations: list[Translation]) -> None:
        unit, tokens = self.unit, self.tokens
        block = tokens.brackets.enclosing(site.first)
        if block is not None and tokens[block] == "(":  # a macro's argument must hide its commas
            lines = ["({ " + lines[0], *lines[1:]]
            lines[-1] += "; })"
        start = tokens.starts[site.first]
        line_start = start - tokens.position(start)[1] + 1
        indent = re.sub(r"\S.*", "", unit.text[line_start:start], flags=re.DOTALL)
        if lines[0].startswith("#"):
            lines = ["", *lines, ""]
        splice = " \\" if tokens.directive_at(site.first) else ""
        text = (splice + self.newline + indent).join(lines)
        if not unit.replace(site.first, site.closer, text, "ptx: inline PTX", LIBRARY):
            return
        for header in sorted({name for each in translations for name in each.includes}):
            unit.require(header, site.first)
        noted = {effects: name for each in translations for name, effects in each.effects}
        for effects, name in noted.items():
            if effects.why:
                finding = "differs" if effects.fidelity == FIDELITIES[0] else effects.fidelity
                message = f"{name}: {effects.why.split('. ')[0].rstrip('.')}"
                details = {"why": effects.why, "advice": effects.advice, "library": LIBRARY}
                unit.flag(finding, site.first, message, subject=name, severity=None, **details)
        fidelity = max((each.fidelity for each in translations), key=FIDELITIES.index)
        self.record(site, "\n".join(lines).strip(), fidelity)

    def leave(self, site: Site, problem: Untranslatable) -> None:
        self.unit.flag(
            problem.finding,
            problem.at or site.first,
            str(problem),
            subject=problem.subject or "asm",
            library=LIBRARY,
            severity=Severity.REVIEW if isinstance(problem, Unused) else None,
            why=problem.why,
            advice=problem.advice,
        )
        self.record(site, "", "left")

    def record(self, site: Site, translation: str, fidelity: str) -> None:
        line = self.tokens.position(self.tokens.starts[site.first])[0]
        source = self.tokens.source(site.first, site.closer)
        self.unit.ptx.append(PtxStatement(self.unit.path, line, source, translation, fidelity))
