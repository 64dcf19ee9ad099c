"""What a Makefile and the ones that it runs know of each other: the variables that it exports."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from porter.build.shell.script import Kind, Statement, Variables, references
from porter.build.shell.words import Script
from porter.project.listing import folders_above

_RUNS_MAKE = re.compile(r"\$[({]MAKE[)}]|(?<![\w./-])g?make(?![\w./-])")
_EXPORT = re.compile(r"\s*(?:override\s+)?export(?![\w.-])")


def views_across_submakes(
    scripts: Mapping[str, Script], with_includes: Callable[[str], Sequence[Script]]
) -> dict[str, list[Script]]:
    """For each Makefile, others of which only the statements that bear on it are left.

    The folder that a recipe enters is often computed, so any Makefile below counts as run.
    """
    parents = defaultdict(list)
    for path, script in scripts.items():
        commands = (each.body.text for each in script.statements if each.kind is Kind.COMMAND)
        if any(map(_RUNS_MAKE.search, commands)) and (names := _exported(with_includes(path))):
            parents[posixpath.dirname(path)].append((path, names))
    views: defaultdict[str, list[Script]] = defaultdict(list)
    for path, child in scripts.items() if parents else ():
        own = [each for script in with_includes(path) for each in script.statements]
        used = {name for each in own for name in references(each.body.text)}
        used -= {each.name for each in own if _overrides(each)}
        above = folders_above(posixpath.dirname(path))
        for parent, names in (each for f in above for each in parents.get(f, ())):
            if inherited := _assignments(with_includes(parent), used & names):
                views[path] += inherited
                commands_alone = [each for each in child.statements if each.kind is Kind.COMMAND]
                views[parent].append(replace(child, statements=commands_alone, ported={}))
    return views


def _exported(scripts: Sequence[Script]) -> set[str]:
    names, assigned, exports_all = set(), set(), False
    for script in scripts:
        for each in script.statements:
            export = _EXPORT.match(script.file.text, each.start)
            if each.kind is Kind.ASSIGNMENT:
                assigned.add(each.name)
                names |= {each.name} if export else set()
            elif each.kind is Kind.OTHER and export:
                listed = each.body.text.split()[1:]
                names.update(listed)
                exports_all |= not listed
            exports_all |= each.name == ".EXPORT_ALL_VARIABLES"
    return assigned if exports_all else names


def _overrides(statement: Statement) -> bool:
    is_plain = statement.kind is Kind.ASSIGNMENT and not statement.conditional
    return is_plain and statement.operator not in ("+=", "?=")


def _assignments(scripts: Sequence[Script], names: set[str]) -> list[Script]:
    variables = Variables()
    variables.add(each for script in scripts for each in script.statements)
    needed = variables.reached(" ".join(f"$({name})" for name in names))
    views = (
        replace(
            script,
            statements=[
                each
                for each in script.statements
                if each.kind is Kind.ASSIGNMENT and each.name in needed
            ],
        )
        for script in scripts
    )
    return [view for view in views if view.statements]
