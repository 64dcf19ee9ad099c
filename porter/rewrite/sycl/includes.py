"""Keeps a ported file's list of includes short."""

from porter.host.resources import SUPPORT_FOLDER, included_by, support_template
from porter.model.edits import EditSet
from porter.project.includes import read_include
from porter.rewrite.unit import Unit


def prune_includes(unit: Unit) -> None:
    needs = unit.needs.headers
    for header in sorted(needs):
        if wider := next(
            (other for other in sorted(needs) if header in included_by("sycl", other)), None
        ):
            needs[wider] += needs.pop(header)
    _drop_provided(unit)
    _drop_repeats(unit)


def _drop_provided(unit: Unit) -> None:
    """In a file that is already ported, a support header may bring in what a name needs."""
    needs, branches = unit.needs.headers, unit.branches
    for directive in unit.tokens.directives if SUPPORT_FOLDER in unit.text else ():
        include = read_include(unit.tokens, directive)
        _, folder, name = include.header.rpartition(f"{SUPPORT_FOLDER}/") if include else ("",) * 3
        if folder and support_template("sycl", name).is_file():
            here = branches.at(directive.first)
            for header in included_by("sycl", folder + name) & needs.keys():
                if all(directive.first < at < here.stop or not here.parent for at in needs[header]):
                    del needs[header]


def _drop_repeats(unit: Unit) -> None:
    """Several of CUDA's headers become SYCL's one."""
    tokens, runtime = unit.tokens, unit.rules.language.runtime_header
    edits = {edit.start: edit for edit in unit.edits if edit.text == runtime}
    seen: set[int] = set()
    kept = list(unit.edits)
    for directive in tokens.directives:
        opener = directive.first + 2
        if directive.name != "include" or opener >= directive.stop:
            continue
        edit, branch = edits.get(tokens.starts[opener] + 1), unit.branches.at(directive.first)
        if edit and not seen.isdisjoint(map(id, branch.ancestry())):
            start, end = tokens.starts[directive.first], tokens.next_line(directive.stop - 1)
            if unit.text[start - 1] in "\r\n" and "/" not in unit.text[edit.end : end]:
                kept[kept.index(edit)] = edit._replace(start=start, end=end, text="")
        elif edit:
            seen.add(id(branch))
    unit.edits = EditSet(sorted(kept, key=lambda edit: edit[:2]))
