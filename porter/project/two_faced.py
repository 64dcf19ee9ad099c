"""Conditionals that give a name one meaning under nvcc, and another under the host's compiler.

Any other test for nvcc is true in every file of a port, since the target's compiler has the
keywords and functions that the host's side would define.
"""

from porter.project.branches import Branch, Branches
from porter.rules.model import RuleSet
from porter.text.lexer import Tokens

_NUMBER_TYPES = frozenset("float double int long short char unsigned signed".split())


def two_faced_tests(tokens: Tokens, branches: Branches, rules: RuleSet) -> list[int]:
    """The tokens that test for nvcc in them."""
    guards = rules.guards
    tests = {name for name in guards.compilers if not guards.by_name[name].device_only}
    found: list[int] = []
    for group in branches.groups:
        if len(group.branches) == 2 and group.words & tests and not group.knows_target:
            one, other = group.branches
            words = tokens.texts[one.first : other.stop]
            names = _defined(tokens, one) & _defined(tokens, other)
            if names - rules.cuda_names(names) and rules.language.markers.isdisjoint(words):
                opening = range(one.directive.first if one.directive else 0, one.first)
                found += (at for at in opening if tokens[at] in tests)
    return found


def _defined(tokens: Tokens, branch: Branch) -> set[str]:
    """Its aliases, its constants, and its macros that stand for a number or the type of one."""
    names, is_typedef = set(), False
    for at in range(branch.first, branch.stop):
        word, value = tokens[at], tokens[at + 2]
        is_plain = value in _NUMBER_TYPES or value[:1].isdigit()
        if (word == ";" and is_typedef) or (word == "=" and not tokens.directive_at(at)):
            names.add(tokens[at - 1])
        elif word == "define" and is_plain:
            names.add(tokens[at + 1])
        is_typedef = word == "typedef" or (is_typedef and word != ";")
    return names
