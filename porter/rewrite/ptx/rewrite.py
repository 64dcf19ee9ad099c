"""The text that replaces one asm statement in a file, in all the forms that it can take."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from porter.rewrite.ptx.gnu import read_statement
from porter.rewrite.ptx.lower import INDENT, Context, Translation, translate
from porter.rewrite.ptx.sites import Site
from porter.rewrite.ptx.variants import MAX_VARIANTS, Macros, Variant
from porter.rewrite.unit import Unit
from porter.rules.ptx import PtxRules
from porter.text.lexer import Directive, is_name
from porter.text.macros import Word, read_macro
from porter.text.ptx_problems import Untranslatable

_COMMENT = re.compile(r"/\*(.*?)\*/|//((?:[^\\\r\n]|\\\r?\n?)*)", re.DOTALL)
_SPLICE = re.compile(r"[ \t]*\\[ \t]*(?:\r\n?|\n)[ \t]*")


@dataclass(slots=True)
class Rewriter:
    unit: Unit
    rules: PtxRules
    macros: Macros
    site: Site
    context: Context
    enclose: bool = False  # make the statement's registers its own, whatever its braces say
    translations: list[Translation] = field(default_factory=list)
    known_texts: int = 0  # how many the port chooses among, if macros decide

    def lines(self) -> list[str]:
        return self._conditional(list(range(self.site.opener + 1, self.site.closer)))

    def _conditional(self, indices: list[int]) -> list[str]:
        """Move an #if that is inside the statement to the outside of whole statements."""
        tokens = self.unit.tokens
        own = tokens.directive_at(self.site.first)
        inside = (tokens.directive_at(at) for at in indices)
        directives = list(dict.fromkeys(d for d in inside if d and d is not own))
        if not directives:
            return self._expanded([Word(tokens[at], self.unit.path, at) for at in indices])
        group = _first_group(directives)
        outside = [at for at in indices if not group[0].first <= at < group[-1].stop]
        lines = []
        for directive, following in pairwise(group):
            branch = [at for at in indices if directive.stop <= at < following.first]
            head = self.unit.rendered(
                tokens.starts[directive.first], tokens.ends[directive.stop - 1]
            )
            lines += [head, *self._conditional(sorted(outside + branch))]
        if group[-2].name != "else":
            lines += ["#else", *self._conditional(outside)]
        return [*lines, "#endif"]

    def _expanded(self, words: list[Word]) -> list[str]:
        directive = self.unit.tokens.directive_at(self.site.first)
        owner = directive and read_macro(self.unit.tokens, directive, self.unit.path)
        variants = list(self.macros.variants(words, owner))
        translated = [self._translate(variant) for variant in variants]
        codes = {re.sub(r"/\*.*?\*/", "", "".join(lines)) for lines in translated}
        # Code that is the same for several definitions, as with a cache hint, needs no test.
        by_arguments = any(string[0] == "#" for string, _ in variants[0].tests)
        if not variants[0].tests or (len(codes) == 1 < len(variants) and not by_arguments):
            return translated[0]
        self.known_texts = len(variants)
        return _dispatch(variants, translated)

    def _translate(self, variant: Variant) -> list[str]:
        if len(self.translations) > MAX_VARIANTS:
            raise Untranslatable(f"the statement has more than {MAX_VARIANTS} forms")
        statement = read_statement(variant.words, self._render)
        asm = replace(statement.asm, comments=self._comments(statement.asm.operands))
        if self.enclose:
            asm = replace(asm, template=f"{{{asm.template}\n}}")
        try:
            self.translations.append(translate(asm, self.rules, self.context))
        except Untranslatable as problem:
            word = statement.word_at(problem.offset)
            if word.path == self.unit.path and self.site.first < word.at < self.site.closer:
                problem.at = word.at
            raise
        return list(self.translations[-1].lines)

    def _comments(self, operands: Sequence[tuple[str, str, str, bool]]) -> tuple[str, ...]:
        """The comments between the statement's tokens, except those that an operand carries."""
        tokens, kept = self.unit.tokens, "".join(operand[1] for operand in operands)
        places = range(self.site.first, self.site.closer)
        gaps = (self.unit.text[tokens.ends[at] : tokens.starts[at + 1]] for at in places)
        found = (match for gap in gaps for match in _COMMENT.finditer(gap) if match[0] not in kept)
        return tuple(_SPLICE.sub(" ", match[1] or match[2] or "") for match in found)

    def _render(self, words: Sequence[Word]) -> tuple[str, bool]:
        unit, tokens = self.unit, self.unit.tokens
        own = [word.path == unit.path and tokens[word.at] == word.text for word in words]
        opaque = any(
            word.text in self.macros.nearest or (is_own and unit.is_macro_parameter(word.at))
            for word, is_own in zip(words, own, strict=True)
            if is_name(word.text)
        )
        places = [word.at for word in words]
        if all(own) and places == list(range(places[0], places[-1] + 1)):
            text = unit.rendered(tokens.starts[places[0]], tokens.ends[places[-1]])
            return _SPLICE.sub(" ", text) if "//" not in text else text, opaque
        for word in words:
            rule = unit.rules.name_rule(word.text) if is_name(word.text) else None
            if word.text in unit.rules.calls or (rule and rule.to != word.text):
                message = f"a macro puts {word.text} into an operand, where it cannot be ported"
                raise Untranslatable(message, subject="macro")
        return " ".join(word.text for word in words), True


def _first_group(directives: Sequence[Directive]) -> list[Directive]:
    """The directives of the first conditional, from its #if to its #endif."""
    group, depth = [], 0
    for directive in directives:
        opens, closes = directive.name.startswith("if"), directive.name == "endif"
        depth += opens
        if depth == 0 or not (opens or closes or directive.name.startswith("el")):
            break
        if depth == 1:
            group.append(directive)
        depth -= closes
        if depth == 0:
            return group
    raise Untranslatable("a directive that is not a whole conditional is inside the statement")


def _dispatch(variants: Sequence[Variant], translated: Sequence[list[str]]) -> list[str]:
    """A choice that the compiler makes, and that fails to compile for a text that is new."""
    if not all(text for variant in variants for _, text in variant.tests):
        message = "the PTX depends on a macro with arguments that has several definitions"
        raise Untranslatable(message, subject="macro")
    tests = [
        " && ".join(f"PORTER_PTX_IS({string}, {text})" for string, text in variant.tests)
        for variant in variants
    ]
    known = " || ".join(f"({test})" if "&&" in test else test for test in tests)
    lines = [f'static_assert({known}, "porter has not translated this PTX");']
    for test, code in zip(tests, translated, strict=True):
        lines += [f"if ({test})", *(INDENT + line for line in code)]
        lines[-1] += ";"
    return ["do {", *(INDENT + line for line in lines), "} while (0)"]
