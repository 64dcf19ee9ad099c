"""Says how two runs of a program differ."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple

TOLERANCE = 1e-5  # relative: some roundings of a float
_MAX_ALIGNED = 5000  # lines; longer outputs are compared line by line
_FRACTION = re.compile(r"(-?\d+\.\d+(?:[eE][-+]?\d+)?)")
_WORD = re.compile(r"\w+(?:\.\w+)?|\S")


class Run(NamedTuple):
    ending: str
    succeeded: bool
    lines: list[str]
    seconds: float | None  # None if it was stopped


class Difference(NamedTuple):
    line: int  # of the wide run's output
    wide: str | None
    narrow: str | None


class Verdict(Enum):
    SAME = auto()
    REORDERED = auto()
    ROUNDED = auto()
    DIFFERENT = auto()


class Comparison(NamedTuple):
    verdict: Verdict
    differences: list[Difference]
    unsteady: list[Difference]  # these also change from one run to the next with the same lanes


def compare(wide: Run, narrow: Run, wide_again: Callable[[], Run]) -> Comparison:
    """`wide_again` is called only if the outputs differ, to tell noise from the lanes' effect."""
    found = list(_differences(wide.lines, narrow.lines))
    if wide.ending != narrow.ending:
        return Comparison(Verdict.DIFFERENT, found, [])
    if not found:
        return Comparison(Verdict.SAME, [], [])
    if Counter(wide.lines) == Counter(narrow.lines):
        return Comparison(Verdict.REORDERED, found, [])
    noise = {each.line: each for each in _differences(wide.lines, wide_again().lines)}
    unsteady = [each for each in found if each.line in noise and _is_noise(each, noise[each.line])]
    excused = set(unsteady)
    found = [each for each in found if each not in excused]
    verdict = Verdict.ROUNDED if all(map(_is_rounding, found)) else Verdict.DIFFERENT
    return Comparison(verdict if found else Verdict.SAME, found, unsteady)


def _differences(wide: list[str], narrow: list[str]) -> Iterator[Difference]:
    blocks = [(0, len(wide), 0, len(narrow))]
    if len(wide) != len(narrow) and max(len(wide), len(narrow)) <= _MAX_ALIGNED:
        blocks = [opcode[1:] for opcode in SequenceMatcher(None, wide, narrow).get_opcodes()]
    for start, end, other_start, other_end in blocks:
        pairs = zip_longest(wide[start:end], narrow[other_start:other_end])
        for line, (one, other) in enumerate(pairs, start + 1):
            if one != other:
                yield Difference(line, one, other)


def _is_noise(difference: Difference, noise: Difference) -> bool:
    """Whether only those words differ that also changed in a second run, or are rounded."""
    lines = (difference.wide, difference.narrow, noise.narrow)
    first, other, again = (_WORD.findall(line or "") for line in lines)
    if not len(first) == len(other) == len(again):
        return False
    steady = ((a, b) for a, b, c in zip(first, other, again, strict=True) if a == c)
    return all(a == b or _is_rounding(Difference(0, a, b)) for a, b in steady)


def _is_rounding(difference: Difference) -> bool:
    one, other = _FRACTION.split(difference.wide or ""), _FRACTION.split(difference.narrow or "")
    numbers = zip(map(float, one[1::2]), map(float, other[1::2]), strict=False)
    return (
        one[::2] == other[::2]
        and bool(one[1:])
        and all(math.isclose(a, b, rel_tol=TOLERANCE) for a, b in numbers)
    )
