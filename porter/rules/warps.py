"""The words that show that code counts on warps of 32."""

import re
from collections.abc import Sequence
from itertools import takewhile

from porter.host.resources import included_by
from porter.rules.model import Effects, RuleSet


def warp_words(rules: RuleSet) -> frozenset[str]:
    def needs_warps(effects: Effects) -> bool:
        headers = ({header, *included_by(rules.target, header)} for header in effects.include)
        return any(rules.language.warp_header in each for each in headers)

    named = {**rules.names, **rules.namespaces}
    names = [name for name, rule in named.items() if needs_warps(rule.effects)]
    names += [n for n, calls in rules.calls.items() if any(needs_warps(c.effects) for c in calls)]
    return rules.language.warp_words.union(part for name in names for part in name.split("::"))


def without_plain_assembly(words: Sequence[str], rules: RuleSet) -> list[str]:
    """Without the keywords of each asm statement whose text is in sight, and is for one thread."""
    dropped: set[int] = set()
    for at in (at for at, word in enumerate(words) if word.strip("_") == "asm"):
        opener = at + 1 + ("".join(words[at + 1 : at + 2]).strip("_") == "volatile")
        strings = list(takewhile(lambda word: word[0] == '"', words[opener + 1 :]))
        is_whole = "".join(words[opener + 1 + len(strings) :][:1]) in (":", "::", ")")
        text = re.sub(r"\\.", " ", "".join(each[1:-1] for each in strings))
        if is_whole and not any(re.search(each, text) for each in rules.language.warp_assembly):
            dropped.update(range(at, opener))
    return [word for at, word in enumerate(words) if at not in dropped]
