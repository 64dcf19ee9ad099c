"""Keeps off a branch that was written for another SYCL build of the project."""

from porter.project.suffixes import suffix_of
from porter.rewrite.unit import LIBRARY, Unit


def keep_own_branches_off(unit: Unit) -> None:
    """Where the other branch has nothing of CUDA's, the port computes what the original did."""
    tokens, compilers = unit.tokens, unit.rules.guards.target_compilers
    groups = [group for group in unit.branches.groups if group.words & compilers]
    holders = unit.context.index.above([unit.path]) if groups else ()
    if not any(suffix_of(path) == ".cu" for path in holders):
        return  # in a port, such tests are porter's own
    branches = [branch for group in groups for branch in group.branches]
    words = {word for b in branches if b.foreign for word in tokens.texts[b.first : b.stop]}
    has_code = any(branch.native and branch.first < branch.stop for branch in branches)
    if not has_code or not words or not words.isdisjoint(unit.survey.names):
        return
    for branch in branches:
        for at in range(branch.directive.first if branch.directive else 0, branch.first):
            if tokens[at] in compilers:
                to = unit.rules.language.own_branch_macro
                unit.replace(at, at, to, "own SYCL branch", LIBRARY)
                unit.flag("sycl-own-branch", at, "this branch stays off", library=LIBRARY)
