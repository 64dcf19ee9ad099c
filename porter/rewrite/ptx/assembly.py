"""One file's PTX statements: each is replaced whole, or left with a finding."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from porter.frontend.nodes import Kind, Node, Trait
from porter.model.findings import Severity
from porter.model.plan import PtxStatement
from porter.rewrite.ptx import KEYWORDS, sites
from porter.rewrite.ptx.carry import UNSET, CarryFlow
from porter.rewrite.ptx.lower import Context
from porter.rewrite.ptx.rewrite import Rewriter
from porter.rewrite.ptx.sites import Site
from porter.rewrite.ptx.variants import Macros, Unused
from porter.rewrite.unit import Unit
from porter.rules.ptx import FIDELITIES
from porter.text.lexer import is_string
from porter.text.lines import newline_of
from porter.text.macros import Word, read_macro
from porter.text.ptx_problems import Malformed, Untranslatable

LIBRARY = "PTX"
_FORMS_TO_TRY = 8  # of a statement that macros build, to tell PTX from host assembly
_STATEMENT_EDGES = (";", "{", "}")


class Assembly:
    def __init__(self, unit: Unit) -> None:
        self.unit, self.tokens, self.rules = unit, unit.tokens, unit.rules.ptx
        self.macros = Macros(unit)
        used = map(self.macros.nearest.get, self.tokens.distinct)
        self.keywords = KEYWORDS | {macro.name for macro in used if macro and sites.is_alias(macro)}
        # The registers that statements have declared for later ones, each up to a token.
        self.contexts: list[tuple[int, Context]] = []

    def port(self) -> None:
        found = (sites.site_at(self.tokens, at) for at in self.unit.sites(self.keywords))
        statements = [site for site in found if site and self.holds_ptx(site)]
        # nvcc is looser than clang about an asm statement's syntax too.
        lines = (
            (self.unit.line_of(each.first), self.unit.line_of(each.closer)) for each in statements
        )
        self.unit.mended.update(*(range(first, last + 1) for first, last in lines))
        unset = self.check_carries()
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
        if owner and (site.first < owner.first or owner.name in self.keywords):
            return False
        on_device = not directive and self.unit.model.is_only_on_device(site.first)
        on_device &= not self.unit.branches.at(site.first).native
        words = [Word(tokens[at]) for at in range(site.opener + 1, site.closer)]
        forms = []
        with suppress(Untranslatable):
            for variant in islice(self.macros.variants(words, owner), _FORMS_TO_TRY):
                forms.append(variant.words)
        return any(sites.holds_ptx(form, on_device, self.rules) for form in forms or [words])

    def is_called(self, function: Node, body: int) -> bool:
        """As opposed to inlined, which lets it share its caller's carry flag."""
        keywords = map(self.unit.context.spellings, self.unit.rules.language.called_functions)
        return not frozenset().union(*keywords).isdisjoint(self.tokens.texts[function.first : body])

    def check_carries(self) -> list[int]:
        """Flag the faults of the carry flag, and return where it is read while unset."""
        tokens, model = self.tokens, self.unit.model
        outermost = (f for f in model.of_kind(Kind.FUNCTION) if not f.function)
        functions = {span: f for f in outermost if f.body and (span := model.span_of(f.body))}
        counts = Counter(function.name for function in functions.values())
        bodies = {
            f.name: tokens.texts[first:last]
            for (first, last), f in functions.items()
            if counts[f.name] == 1
        }
        not_calls = self.keywords | sites.QUALIFIERS
        flow = CarryFlow(tokens, self.rules, self.macros.nearest, bodies, not_calls)
        unset = []
        for (first, last), function in functions.items():
            for at, finding, message in flow.faults(first, last, self.is_called(function, first)):
                if self.unit.is_portable(at):
                    self.unit.flag(finding, at, message, subject="carry", library=LIBRARY)
                    unset += [at] * (finding == UNSET)
        return unset

    def translate(self, site: Site) -> None:
        tokens = self.tokens
        if tokens.partner(site.opener) != site.closer:
            raise Untranslatable("the statement starts or ends in only one branch of an #if")
        block = tokens.brackets.enclosing(site.first)
        end = (block is not None and tokens[block] == "{" and tokens.partner(block)) or site.closer
        self.contexts = [entry for entry in self.contexts if site.first < entry[0]]
        # A macro's body cannot count on the registers of the code around its definition.
        inherits = self.contexts and not (
            tokens.directive_at(site.first) and self.contexts[-1][0] > end
        )
        context = self.contexts[-1][1] if inherits else Context()
        context = replace(context, in_kernel=self.is_in_kernel(site))
        rewriter = Rewriter(self.unit, self.rules, self.macros, site, context)
        lines, first = rewriter.lines(), rewriter.translations[0]
        opened = len(first.context.scopes) - len(context.scopes)
        if opened > 0 or any(each.declarations for each in rewriter.translations):
            later = tokens.texts[site.closer : end]
            text = "".join(filter(is_string, later))
            if opened > 0 and text.count("}") <= text.count("{"):
                raise Malformed("a `{` in the PTX is not closed in this block of C++")
            is_needed = not self.keywords.isdisjoint(later)
            if is_needed and len(rewriter.translations) == 1 and self.starts_statement(site):
                self.contexts.append(
                    (min(end, self.unit.branches.at(site.first).stop), first.context)
                )
                self.apply(rewriter, lines, first.declarations)
                return
            if opened:
                raise Untranslatable("the statement declares registers where C++ cannot")
            rewriter = Rewriter(self.unit, self.rules, self.macros, site, context, enclose=True)
            lines = rewriter.lines()
        elif opened:
            self.contexts[-1] = (self.contexts[-1][0], first.context)
        self.apply(rewriter, lines)

    def is_in_kernel(self, site: Site) -> bool:
        """And in no lambda or local class of it."""
        is_macro = self.tokens.directive_at(site.first)
        functions = [] if is_macro else self.unit.model.functions_at(site.first)
        return bool(functions) and all(f.ref and f.ref.has(Trait.KERNEL) for f in functions)

    def starts_statement(self, site: Site) -> bool:
        tokens, at = self.tokens, site.first - 1
        while not tokens.directive_at(site.first) and (directive := tokens.directive_at(at)):
            at = directive.first - 1
        return tokens[at] in _STATEMENT_EDGES

    def is_macro_argument(self, site: Site) -> bool:
        tokens, at = self.tokens, self.tokens.brackets.enclosing(site.first)
        while at is not None:
            name = tokens.before(at)
            if tokens[at] == "(" and (name in self.macros.nearest or name.isupper()):
                return True
            at = tokens.brackets.enclosing(at)
        return False

    def apply(self, rewriter: Rewriter, lines: list[str], before: tuple[str, ...] = ()) -> None:
        unit, tokens, site = self.unit, self.tokens, rewriter.site
        if lines[0].startswith("#"):
            lines = ["", *lines, ""]
        if self.is_macro_argument(site):  # where a comma outside parentheses would end it
            lines[0] = "({ " + lines[0]
            lines[-1] += "; })"
        lines = [*before, *lines]
        start = tokens.starts[site.first]
        lead = unit.text[start - tokens.position(start)[1] + 1 : start]
        indent = re.sub(r"\S.*", "", lead, flags=re.DOTALL)
        splice = " \\" if tokens.directive_at(site.first) else ""
        text = (splice + newline_of(unit.text) + indent).join(lines)
        if unit.replace(site.first, site.closer, text, "ptx: inline PTX", LIBRARY):
            self.take_effects(rewriter)
            worst = max((each.fidelity for each in rewriter.translations), key=FIDELITIES.index)
            self.record(site, "\n".join(lines).strip(), worst)

    def take_effects(self, rewriter: Rewriter) -> None:
        unit, at = self.unit, rewriter.site.first
        for header in sorted({name for each in rewriter.translations for name in each.includes}):
            unit.require(header, at)
        noted = {effects: name for each in rewriter.translations for name, effects in each.effects}
        for effects, name in noted.items():
            if effects.why:
                unit.flag(
                    "differs" if effects.fidelity == FIDELITIES[0] else effects.fidelity,
                    at,
                    f"{name}: {effects.why.split('. ')[0].rstrip('.')}",
                    subject=name,
                    library=LIBRARY,
                    why=effects.why,
                    advice=effects.advice,
                )
        if count := rewriter.known_texts:
            message = f"macros build this PTX, and the port knows {count} of its texts"
            unit.flag("ptx-from-macros", at, message, subject="macro", library=LIBRARY)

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
