"""Where new `#include` and `#define` lines go in a file."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from porter.project.branches import Branch
from porter.project.includes import Include, read_include
from porter.rewrite.unit import Unit
from porter.text.lexer import Directive


class Placement:
    def __init__(self, unit: Unit) -> None:
        self._unit, self._tokens = unit, unit.tokens
        self._files = {include.header: include.file for include in unit.survey.includes}

    def top(self) -> "Place":
        """The first place for an include: after the opening comment and the include guard."""
        at = self._first_token(self._unit.branches.body)
        present = {self._ported(include) for _, include in self._leading_includes(at)}
        return Place(self._line_of(at), frozenset(present), at)

    def before(self, uses: Iterable[int]) -> "Place":
        """After the system includes that open the innermost branch that holds all of the uses.

        That is early enough to be clear of the project's macros, and keeps a header out of a
        build that its conditional leaves out.
        """
        uses = sorted(uses)
        branches = self._unit.branches
        around = [b for b in branches.at(uses[0]).ancestry() if uses[-1] < b.stop or not b.parent]
        branch = next(b for b in around if not b.directive or self._is_at_file_scope(b.directive))
        if branch is branches.root:
            branch = branches.body
        at = self._first_token(branch)
        offset = self._line_of(at)
        for directive, _ in self._leading_includes(at):
            offset = self._tokens.next_line(directive.stop - 1)
        present = {
            self._ported(include)
            for directive in self._tokens.directives
            if (include := read_include(self._tokens, directive))
            and ((own := branches.at(directive.first)) in around or _on_target(own) in around)
            and (directive.first <= uses[0] or self._tokens.starts[directive.first] <= offset)
        }
        return Place(offset, frozenset(present), at)

    def _ported(self, include: Include) -> str:
        """The header that an include names in the port."""
        rule = self._unit.rules.header_rule(include.header)
        return self._files.get(include.header) or (rule and rule.to) or include.header

    def _is_at_file_scope(self, directive: Directive) -> bool:
        tokens = self._tokens
        at = directive.first - 1
        while earlier := tokens.directive_at(at):
            at = earlier.first - 1
        is_outside = (
            tokens[at] in ("", ";", "}") and tokens.brackets.enclosing(directive.first) is None
        )
        return is_outside and self._unit.model.is_at_file_scope(directive.first)

    def _first_token(self, branch: Branch) -> int:
        at = branch.first
        directive = self._tokens.directive_at(at)
        if directive and branch is self._unit.branches.body and branch.directive:
            at = directive.stop
        while self._tokens.texts[at : at + 3] == ["#", "pragma", "once"]:
            at += 3
        return at

    def _line_of(self, at: int) -> int:
        """Where a line can go before a token, without parting it from the comment above it."""
        tokens, text = self._tokens, self._unit.text
        if at > 0:
            return tokens.next_line(at - 1)
        opening = text[: tokens.starts[0]] if len(tokens) else ""
        line = max(opening.rfind("\n"), opening.rfind("\r")) + 1
        return line if "*/" not in opening[line:] else 0

    def _leading_includes(self, at: int) -> Iterator[tuple[Directive, Include]]:
        while (directive := self._tokens.directive_at(at)) and (
            include := read_include(self._tokens, directive)
        ):
            file = self._files.get(include.header)
            # A quoted header that is nowhere to be found is one that the build generates.
            rules = self._unit.rules
            is_known = include.header in rules.language.standard_headers
            is_own = include.quoted and not (is_known or rules.header_effects(include.header))
            if not self._unit.project.is_support(file) if file else is_own:
                return
            yield directive, include
            at = directive.stop


def _on_target(branch: Branch) -> Branch:
    """A branch that is there for the target is as good as no conditional."""
    parent = branch.parent
    return parent if branch.native and parent and not parent.native else branch


class Place(NamedTuple):
    offset: int
    present: frozenset[str]  # the headers that code at this place already has
    at: int = 0  # the first token of its branch
