"""Supplies what the build gave a file for nothing: nvcc's headers, and a switch for HIP."""

from collections.abc import Sequence
from itertools import takewhile
from pathlib import PurePosixPath

from porter.frontend.facts import FOR_NVIDIA
from porter.frontend.nodes import Kind, Origin, Scope
from porter.project.index import external_headers
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.rewrite.placement import Placement
from porter.rewrite.unit import Change, Unit
from porter.rules.builds import matches
from porter.text.lines import newline_of


def require_implicit_headers(unit: Unit) -> None:
    context = unit.context
    language = unit.rules.language
    if suffix_of(unit.path) == ".c" and not context.headers.isdisjoint(language.not_c):
        unit.needs.first += language.c_prelude
    if not context.kept:  # the header from --keep-cuda includes the runtime's
        _require_for_forward_declarations(unit)
    _require_included_in_passing(unit)
    if suffix_of(unit.path) == ".cu":
        _require_for_cu_file(unit)
    elif not context.is_in_cu_file and not context.has_target_headers:
        _require_where_used(unit)


def define_switches(unit: Unit) -> None:
    """Where a file with a HIP branch needs porting, or its build does, nothing chooses that."""
    is_ported = unit.edits or any(FOR_NVIDIA in flags for flags in unit.survey.configurations)
    if not is_ported or suffix_of(unit.path) not in UNIT_SUFFIXES:
        return
    for name in sorted({name for survey in unit.context.included for name in survey.switches}):
        is_defined = name in unit.context.macros or f"#define {name} " in unit.text
        if not is_defined and not unit.project.defines_switch(name):
            lines = f"#ifndef {name}\n#define {name} 1\n#endif\n".replace(
                "\n", newline_of(unit.text)
            )
            offset = Placement(unit).top().offset
            unit.edit(0, [Change(offset, offset, lines)], f"choose the {name} branch", "Guards")


def _require_for_forward_declarations(unit: Unit) -> None:
    """Where the target's name for a struct is a macro, `struct NAME` alone is another type."""
    tokens = unit.tokens
    for name, header in unit.rules.language.macro_structs.items():
        for edit in unit.edits if name in unit.survey.names else ():
            at = tokens.at_offset(edit.start)
            if tokens[at] == name and tokens[at - 1] in ("struct", "class"):
                headers = external_headers(unit.context.included)
                if suffix_of(unit.path) != ".cu" and not any(map(unit.rules.header_rule, headers)):
                    unit.require(header, at)


def _require_included_in_passing(unit: Unit) -> None:
    """One of CUDA's libraries includes parts of another, and the target's need not."""
    rules, headers = unit.rules, unit.context.headers
    passing = rules.language.passing_headers
    if not passing or not any(header.startswith(passing) for header in headers):
        return
    by_stem = {PurePosixPath(header).stem: header for header in rules.headers}
    for node in unit.model.of_kind(Kind.NAME, Kind.MENTION):
        decl = node.ref
        if (
            decl
            and decl.origin is Origin.TOOLKIT
            and decl.scope is Scope.NAMESPACE
            and node.at >= 0
        ):
            # Its first declaration may be in a header that is not for users.
            header = decl.path if decl.path in rules.headers else by_stem.get(decl.name, "")
            is_own = header.partition("/")[0] == decl.qualified.partition("::")[0]
            if is_own and header not in headers and not header.startswith(passing):
                for to in filter(None, [rules.headers[header].to] * unit.is_portable(node.at)):
                    unit.require(to, node.at)


def _uses_cuda(unit: Unit) -> bool:
    rules, own = unit.rules, unit.names.own
    if unit.edits or not unit.tokens.distinct.isdisjoint(rules.language.markers):
        return True
    return any(
        survey.names - own or any(rules.header_effects(i.header) for i in survey.includes)
        for survey in unit.context.included
    )


def _require_for_cu_file(unit: Unit) -> None:
    runtime = unit.rules.language.runtime_header
    headers = external_headers(unit.context.included)
    # Code that has a HIP branch knows when it needs the header.
    if runtime not in headers and _uses_cuda(unit):
        unit.needs.first.append(runtime)
    given = headers.union(*unit.survey.configurations)
    for header in unit.rules.implicit:
        is_given = not header.through or any(matches(each, header.through) for each in given)
        users = (each for each in unit.context.included if each.standard_names & header.names)
        if is_given and not all(_sees(unit, user.path, header.spellings) for user in users):
            unit.require(header.spellings[0], 0)


def _sees(unit: Unit, path: str, spellings: Sequence[str]) -> bool:
    """Through its own includes, or the unit's first. Another header's may come too late."""
    index = unit.context.index
    firsts = {each.header for each in takewhile(lambda each: not each.file, unit.survey.includes)}
    own = external_headers(index.surveys[file] for file in index.below([path]))
    return not (firsts | own).isdisjoint(spellings)


def _require_where_used(unit: Unit) -> None:
    """For a file that is compiled with `nvcc -x cu`, or a header whose .cu files are elsewhere."""
    rules, context, tokens = unit.rules, unit.context, unit.tokens
    runtime = rules.language.runtime_header
    mapped = [rule.to for rule in map(rules.header_rule, context.headers) if rule]
    if runtime in mapped:
        return
    markers = unit.sites(set(rules.language.markers) - context.macros.keys())
    places = [at for at in markers if not tokens.directive_at(at)]
    if not mapped and suffix_of(unit.path) in (*UNIT_SUFFIXES, ".cuh"):
        library = rules.headers[rules.language.preincluded[0]].effects.library
        renamed = {edit.start for edit in unit.edits if edit.library == library}
        places += [at for at in tokens.indices(unit.survey.names) if tokens.starts[at] in renamed]
    for at in places:
        unit.require(runtime, at)
