"""Where the threads of a block may take different ways through one function."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from porter.rewrite.sycl.outline import Function
from porter.text.expressions import ASSIGNMENTS, Span, arguments, closing_angle
from porter.text.lexer import Tokens, is_name
from porter.text.statements import inner_functions, statement_end

CONTROLS = ("if", "switch", "for", "while")
_LOOPS = ("for", "while")


class Vocabulary(NamedTuple):
    """The names in sight, by what they mean for a block's threads."""

    varying: set[str]  # may give each thread another value
    votes: list[str]  # give all the same value, whatever they are given
    shared: frozenset[str]  # declare a variable of the whole block
    controls: Mapping[str, str]  # the keywords, and macros that stand for one with its condition
    returning: set[str]  # macros that may return


class Control(NamedTuple):
    keyword: str
    condition: Span
    body: Span

    def governs(self, at: int) -> bool:
        return self.body.first <= at <= self.body.last


class Skip(NamedTuple):
    at: int
    message: str
    is_uneven_loop: bool = False


class Flow:
    def __init__(
        self, tokens: Tokens, function: Function, words: Vocabulary, varying: Iterable[str] = ()
    ) -> None:
        """`varying` are the parameters that differ between threads."""
        self._tokens, self._words = tokens, words
        self._body = range((function.body or 0) + 1, function.last)
        self._varying = {*words.varying, *varying}
        self._varying_uses: set[int] = set()
        self._controls = list(self._find_controls())
        self._follow_values()
        self._divergent = [each for each in self._controls if self.varies(each.condition)]

    def varies(self, span: Span) -> bool:
        words = self._tokens.texts[span.first : span.last + 1]
        uses = range(span.first, span.last + 1)
        return not self._varying_uses.isdisjoint(uses) and set(words).isdisjoint(self._words.votes)

    def varying_arguments(self, call: int) -> frozenset[int]:
        tokens = self._tokens
        opener = ((tokens[call + 1] == "<" and closing_angle(tokens, call + 1)) or call) + 1
        spans = (tokens[opener] == "(" and arguments(tokens, opener)) or []
        return frozenset(position for position, span in enumerate(spans) if self.varies(span))

    def first_skip(self, barriers: list[int]) -> Skip | None:
        """The worst way in which some threads may miss one of the barriers."""
        for at in self._body:
            passed = self._jumped_over(at)
            misses_one = bool(passed) and any(barrier in passed for barrier in barriers)
            if misses_one and not inner_functions(self._tokens, at, self._body.start - 1):
                verb = "return" if self._tokens[at] in self._words.returning else "jump from"
                return Skip(at, f"some threads may {verb} here, past a barrier that others reach")
        around = [(each, at) for at in barriers for each in self._divergent if each.governs(at)]
        if skipped := [at for each, at in around if each.keyword not in _LOOPS]:
            return Skip(skipped[0], "some threads may skip this barrier")
        message = "some threads may reach this barrier more often than others"
        return Skip(around[0][1], message, is_uneven_loop=True) if around else None

    def _follow_values(self) -> None:
        tokens, shared = self._tokens, self._shared_variables()
        pending: dict[int, list[tuple[str, int]]] = {}  # assignments, by the token that ends them
        local: set[str] = set()
        for at in self._body:
            word = tokens[at]
            for name, start in pending.pop(at, ()):
                variable, dot, _ = name.partition(".")
                is_fresh = tokens[start] == "=" and self._starts_afresh(start - 1)
                by_some = variable in local and not is_fresh and self._is_reached_by_some(start)
                if (by_some or self.varies(Span(start, at - 1))) and variable not in shared:
                    self._varying |= {name, variable + dot}
                elif is_fresh:
                    self._varying.discard(name)
            if self._declares(at):
                local.add(word)
            if self._is_varying(at):
                self._varying_uses.add(at)
                if word in self._words.controls and is_name(tokens[at + 2]):
                    self._varying.add(tokens[at + 2])  # the index of a macro's loop
            if word in ASSIGNMENTS and (name := self._assigned(at - 1)):
                pending.setdefault(self._end_of_value(at), []).append((name, at))
            elif word in "({" and self._declares(at - 1) and (closer := tokens.partner(at)):
                pending[closer] = [(tokens[at - 1], at)]

    def _is_reached_by_some(self, at: int) -> bool:
        return any(each.governs(at) and self.varies(each.condition) for each in self._controls)

    def _is_varying(self, at: int) -> bool:
        """`p.x` in the set stands for one member, and `p.` for the whole of such a variable."""
        tokens, word = self._tokens, self._tokens[at]
        if tokens[at - 1] in (".", "->"):
            return word in self._words.varying
        if tokens[at + 1] == "=":
            return False
        member = tokens[at + 2] if tokens[at + 1] == "." else ""
        return word in self._varying or f"{word}.{member}" in self._varying

    def _starts_afresh(self, at: int) -> bool:
        """Another scope or loop uses the name again."""
        return self._declares(at) or self._tokens[at - 2] == "for"

    def _shared_variables(self) -> set[str]:
        tokens = self._tokens
        marks = (at for at in self._body if tokens[at] in self._words.shared)
        return {word for at in marks for word in tokens.texts[at : statement_end(tokens, at)]}

    def _declares(self, at: int) -> bool:
        tokens = self._tokens
        starts_statement = tokens[at - 1] in ("else", "do", "return") or tokens.directive_at(at - 1)
        is_variable = is_name(tokens[at]) and tokens[at] not in self._words.controls
        return is_variable and is_name(tokens[at - 1]) and not starts_statement

    def _assigned(self, at: int) -> str:
        """The variable, with the first member if any, that ends at a token."""
        tokens, first = self._tokens, at
        while tokens[first - 1] == ".":
            first -= 2
        is_variable = is_name(tokens[first]) and tokens[first - 1] != "->"
        return "".join(tokens.texts[first : at + 1][:3]) if is_variable else ""

    def _end_of_value(self, at: int) -> int:
        while self._tokens[at] not in (";", ",", ")", "}", ""):
            closer = self._tokens[at] == "<" and closing_angle(self._tokens, at)
            at = max(closer or self._tokens.partner(at) or at, at) + 1
        return at

    def _find_controls(self) -> Iterator[Control]:
        tokens = self._tokens
        for at in self._body:
            if tokens.directive_at(at):
                continue
            if tokens[at] == "do":
                last = self._end_of_statement(at + 1)
                condition = Span(last + 1, tokens.partner(last + 2) or last)
                yield Control("while", condition, Span(at + 1, last))
            elif closer := self._end_of_head(at):
                body = Span(closer + 1, self._end_of_statement(at))
                yield Control(self._words.controls[tokens[at]], Span(at, closer), body)

    def _end_of_head(self, at: int) -> int | None:
        is_control = self._tokens[at] in self._words.controls and self._tokens[at + 1] == "("
        return self._tokens.partner(at + 1) if is_control else None

    def _end_of_statement(self, at: int) -> int:
        tokens, limit = self._tokens, self._body.stop
        while at < limit:
            open_ifs = 0
            while closer := self._end_of_head(at):
                open_ifs += self._words.controls[tokens[at]] == "if"
                at = closer + 1
            at = statement_end(tokens, at)
            if not open_ifs or tokens[at + 1] != "else":
                return at
            at += 2
        return limit

    def _jumped_over(self, at: int) -> range:
        """The code that some threads miss by jumping from a token."""
        tokens, word = self._tokens, self._tokens[at]
        if word not in ("break", "continue", "goto") and word not in self._words.returning:
            return range(0)
        parting = [each.body.first for each in self._divergent if each.governs(at)]
        around = [each for each in self._controls if each.governs(at) and each.keyword != "if"]
        loops = [each for each in around if each.keyword in _LOOPS]
        if word in self._words.returning:
            use = Span(at, (tokens[at + 1] == "(" and tokens.partner(at + 1)) or at)
            if parting or (word != "return" and self.varies(use)):
                return range(loops[0].body.first if loops else at + 1, self._body.stop)
        elif word == "goto" and parting:
            labels = (p for p in self._body if tokens.texts[p : p + 2] == [tokens[at + 1], ":"])
            return range(*sorted([at, next(labels, at)]))
        elif left := (around if word == "break" else loops)[-1:]:
            first, last = left[0].body
            if parting and max(parting) > first:
                return range(first if word == "break" else at, last)
        return range(0)
