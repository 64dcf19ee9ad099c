"""Keeps apart what nvcc leaves to each translation unit, and SYCL's device linker would merge."""

import re

from porter.frontend.analyses.outline import private_launchers
from porter.frontend.facts import Fact
from porter.frontend.nodes import Kind
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.rewrite.unit import LIBRARY, Unit


def keep_files_apart(unit: Unit) -> None:
    forms, model = unit.rules.language, unit.model
    # A kernel is named after the function that holds its lambda, static or not.
    launchers = private_launchers(model.of_kind(Kind.NAME)) if model.knowledge.namesakes else ()
    tag = forms.file_tag_form.fill(tag="in_" + re.sub(r"[^A-Za-z0-9]", "_", unit.path))
    clashing = {d for d in launchers if d.qualified in model.knowledge.namesakes}
    for path, at, name in sorted({(each.path, each.at, each.name) for each in clashing}):
        is_here = path == unit.path or not unit.path.isascii()
        if is_here and suffix_of(unit.path) in UNIT_SUFFIXES:
            _mark(unit, at, name, tag)
    if suffix_of(unit.path) not in UNIT_SUFFIXES:
        for mark in model.marks(Fact.UNIT_BOUND):
            if unit.tokens[mark.at] != "operator":
                _mark(unit, mark.at, unit.tokens[mark.at], forms.private_form.text)


def _mark(unit: Unit, at: int, name: str, attribute: str) -> None:
    """At a function's name in its first declaration."""
    tokens = unit.tokens
    is_declared = tokens[at] == name and unit.model.is_declaration(at)
    if is_declared and tokens.before(at) not in ("::", "~"):
        unit.insert(at, f"{attribute} ", "function of one file", LIBRARY)
    else:
        message = f"another file's {name} would be taken for this one: give it another name"
        unit.flag_language("sycl-launch", at, message)
