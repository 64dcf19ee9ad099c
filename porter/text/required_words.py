"""Words that a text must hold for a pattern to match: far cheaper to look for than the pattern."""

import re
from functools import cache
from re import _parser  # type: ignore[attr-defined]
from typing import Any, NamedTuple


class _Required(NamedTuple):
    words: list[str]  # all of these, in lower case
    choices: "list[list[_Required]]"  # and one from each of these

    def is_met(self, text: str) -> bool:
        return all(word in text for word in self.words) and all(
            any(option.is_met(text) for option in choice) for choice in self.choices
        )


def may_match(pattern: re.Pattern[str], lower_text: str) -> bool:
    return _of_pattern(pattern.pattern, pattern.flags).is_met(lower_text)


@cache
def _of_pattern(pattern: str, flags: int) -> _Required:
    return _of_sequence(_parser.parse(pattern, flags))


def _of_sequence(items: Any) -> _Required:
    words, choices = [""], []
    for operation, value in items:
        if operation is _parser.LITERAL and value < 128:
            words[-1] += chr(value).lower()
            continue
        words.append("")
        if operation is _parser.SUBPATTERN:
            choices.append([_of_sequence(value[-1])])
        elif operation is _parser.BRANCH:
            choices.append(list(map(_of_sequence, value[1])))
    return _Required(sorted(filter(None, words), key=len, reverse=True), choices)
