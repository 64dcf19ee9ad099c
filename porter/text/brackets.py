"""Bracket pairs, in spite of `#if` branches that each open or close the same bracket."""

from bisect import bisect_left
from collections.abc import Sequence

_OPENER = {")": "(", "]": "[", "}": "{"}


class Brackets:
    def __init__(
        self, texts: Sequence[str], brackets: list[int], directives: Sequence[tuple[str, int, int]]
    ) -> None:
        self.partners: dict[int, int] = {}
        self.unmatched: list[int] = []  # outside directives, where brackets must balance
        self._depths: dict[int | None, int] = {None: 0}
        self._texts, self._brackets = texts, brackets
        self._parents: dict[int, int | None] = {}
        # The innermost open bracket after each token at which that changes.
        self._changes: list[int] = []
        self._open_after: list[int | None] = []

        top: int | None = None
        groups: list[list[int | None]] = []  # what was open at each #if, and after its branches
        position = 0
        for name, first, stop in directives:
            top = self._scan(position, first, top, self.unmatched)
            self._mark(first, None)
            self._scan(first, stop, None, [])
            if name.startswith("if"):
                groups.append([top])
                if texts[first + 2 : stop] == ["0"]:
                    groups[-1].append(top)  # what `#if 0` holds need not be code
            elif groups and (name.startswith("el") or name == "endif"):
                groups[-1].append(top)
                top = groups.pop()[1] if name == "endif" else groups[-1][0]
                if name != "endif" and groups[-1][1] == groups[-1][0]:
                    del groups[-1][1:]
            self._mark(stop - 1, top)
            position = stop
        top = self._scan(position, len(texts), top, self.unmatched)
        while top is not None:
            self.unmatched.append(top)
            top = self._parents[top]

    @property
    def depth(self) -> int:
        """Of the deepest nesting."""
        return max(self._depths.values())

    def enclosing(self, index: int) -> int | None:
        """The innermost bracket that is open at a token, within its directive if it is in one."""
        at = bisect_left(self._changes, index) - 1
        return self._open_after[at] if at >= 0 else None

    def _mark(self, index: int, top: int | None) -> None:
        self._changes.append(index)
        self._open_after.append(top)

    def _scan(self, first: int, stop: int, top: int | None, unmatched: list[int]) -> int | None:
        texts, brackets = self._texts, self._brackets
        for index in brackets[bisect_left(brackets, first) : bisect_left(brackets, stop)]:
            opener = _OPENER.get(texts[index])
            if opener is None:
                self._depths[index] = self._depths[top] + 1
                self._parents[index], top = top, index
            elif top is not None and texts[top] == opener:
                self.partners[index] = top
                self.partners.setdefault(top, index)
                top = self._parents[top]
            else:
                unmatched.append(index)
            self._changes.append(index)
            self._open_after.append(top)
        return top
