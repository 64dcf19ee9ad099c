"""Findings for names whose faithful port is C++, in a file that is compiled as C."""

from porter.project.suffixes import suffix_of
from porter.rewrite.unit import Unit


def flag_differences_in_c(unit: Unit) -> None:
    findings = unit.rules.language.differing_in_c
    if suffix_of(unit.path) == ".c" and not unit.context.is_cuda_source:
        for at in unit.sites(findings):
            name = unit.tokens[at]
            message = f"{name} gives CUDA's results only if this file is compiled as C++"
            unit.flag(findings[name], at, message, library=unit.rules.names[name].effects.library)
