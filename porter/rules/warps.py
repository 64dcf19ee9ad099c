"""The words that show that code counts on warps of 32."""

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
