"""Flags the barriers that CUDA code can count on and SYCL code cannot.

CUDA's barrier does not wait for threads that have ended, and SYCL's does.
"""

from collections.abc import Iterator

from porter.rewrite.sycl.code import Code, code_of, leading_to
from porter.rewrite.sycl.divergence import CONTROLS, Flow, Skip, Vocabulary
from porter.rewrite.sycl.outline import Function
from porter.rewrite.unit import Unit
from porter.text.expressions import arguments
from porter.text.lexer import Tokens, is_name

_DEEPEST_CALL = 8


def flag_barriers(unit: Unit) -> None:
    code = code_of(unit)
    functions = [f for f in code.functions if f.body is not None and code.on_device(f)]
    if not functions:
        return
    barriers = _Barriers(code)
    for function in functions:
        for at in barriers.of_groups(code.tokens, function, "grid_groups"):
            code.flag("sycl-grid-barrier", at, "this barrier is for the whole grid")
        if skip := barriers.first_skip(code.tokens, function):
            id = "sycl-divergent-barrier" if skip.is_uneven_loop else "sycl-early-return"
            code.flag(id, skip.at, skip.message)


class _Barriers:
    def __init__(self, code: Code) -> None:
        self._code, self._language = code, code.unit.rules.language
        self._skips: dict[tuple[str, int, frozenset[int]], Skip | None] = {}
        self._files = {code.unit.path: code.tokens}
        language = self._language
        functions = (
            f for f in code.visible_functions if f.name != "operator" and code.on_device(f)
        )
        meanings = [(macro.name, frozenset(macro.body)) for macro in code.macros]
        meanings += [(function.name, function.words) for function in functions]
        self._waiting = leading_to(
            [*language["barriers"], *language["block_collectives"]], meanings
        )
        heads = (m for m in code.macros if m.body and m.body[0] in CONTROLS and m.body[-1] == ")")
        controls = {word: word for word in CONTROLS} | {
            macro.name: macro.body[0] for macro in heads if "return" not in macro.body
        }
        self._words = Vocabulary(
            # What a function with a barrier returns may be the same for all, as after a reduction.
            varying=leading_to(language["varying_words"], meanings) - self._waiting,
            votes=language["barriers"],
            shared=code.spellings("__shared__"),
            controls=controls,
            returning={"return", *(m.name for m in code.macros if "return" in m.body)},
        )

    def first_skip(
        self, tokens: Tokens, function: Function, varying: list[str] | None = None, depth: int = 0
    ) -> Skip | None:
        """In a function, or else in one to which it passes a value that depends on the thread."""
        if not (barriers := self._barriers_in(tokens, function)):
            return None
        flow = Flow(tokens, function, self._words, varying or ())
        skips = [flow.first_skip(barriers)]
        if depth < _DEEPEST_CALL:
            skips += (skip for at in barriers for skip in self._in_call(tokens, flow, at, depth))
        return min(filter(None, skips), key=lambda skip: skip.is_uneven_loop, default=None)

    def _in_call(self, tokens: Tokens, flow: Flow, at: int, depth: int) -> Iterator[Skip]:
        if not (positions := flow.varying_arguments(at)):
            return
        for path, callee in self._code.program.definitions.get(tokens[at], ()):
            if path in self._code.paths:
                skip = self._skip_given(path, callee, positions, depth + 1)
                # What goes wrong whatever the arguments is flagged where it is defined.
                if skip and not self._skip_given(path, callee, frozenset(), depth + 1):
                    message = (
                        f"with these arguments, some threads may miss a barrier in {callee.name}"
                    )
                    yield Skip(at, message, skip.is_uneven_loop)

    def _skip_given(
        self, path: str, callee: Function, positions: frozenset[int], depth: int
    ) -> Skip | None:
        key = path, callee.first, positions
        if key not in self._skips:
            self._skips[key] = None  # while it is being worked out, for a recursive call
            if path not in self._files:
                self._files[path] = self._code.unit.project.tokens(path)
            tokens = self._files[path]
            names = _parameter_names(tokens, callee)
            varying = [name for position, name in enumerate(names) if position in positions]
            self._skips[key] = self.first_skip(tokens, callee, varying, depth)
        return self._skips[key]

    def _barriers_in(self, tokens: Tokens, function: Function) -> list[int]:
        blocks = self.of_groups(tokens, function, "block_groups")
        if self._waiting.isdisjoint(function.words):
            return blocks
        body = range(function.body or 0, function.last)
        macros = self._code.unit.context.macros
        used = (at for at in body if tokens[at] in self._waiting and not tokens.directive_at(at))
        return sorted([*blocks, *(a for a in used if tokens[a + 1] in "(<" or tokens[a] in macros)])

    def of_groups(self, tokens: Tokens, function: Function, scope: str) -> list[int]:
        """Where a function waits for a group. `scope` lists the group's type and what makes one."""
        kinds, waits = self._language[scope], self._language["group_waits"]
        if function.words.isdisjoint(kinds) or function.words.isdisjoint(waits):
            return []
        groups, found = set(kinds), []
        for at in range(function.parameters, function.last):
            if tokens[at] in kinds:
                start = at - 2 * (tokens[at - 1] == "::")
                if tokens[start - 1] == "=" and tokens[at + 3] == ";":
                    groups.add(tokens[start - 2])
                elif is_name(name := tokens[at + 1 + (tokens[at + 1] == "&")]):
                    groups.add(name)
            elif tokens[at] in waits and tokens[at + 1] == "(":
                owner = tokens[at - (4 if tokens[at - 2] == ")" else 2)]
                passed = tokens.texts[at : tokens.partner(at + 1) or at]
                if not groups.isdisjoint([owner] if tokens[at - 1] == "." else passed):
                    found.append(at)
        return found


def _parameter_names(tokens: Tokens, function: Function) -> Iterator[str]:
    for first, last in arguments(tokens, function.parameters) or ():
        end = next((at for at in range(first, last + 1) if tokens[at] in ("=", "[")), last + 1)
        yield tokens[end - 1]
