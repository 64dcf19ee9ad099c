"""Takes back the findings of flags that the helper script ports as the build runs."""

from collections.abc import Sequence

from porter.build.shell.invocations import Invocations
from porter.build.shell.script import Kind
from porter.build.shell.words import Script


def withdraw_helped_findings(
    script: Script, related: Sequence[Script], invocations: Invocations
) -> None:
    """A variable's flags are ported only if each command that takes them goes through it."""
    flags = script.file.rules.setting("toolkit", "helped_flags").texts()
    if all(finding.subject not in flags for finding in script.file.findings):
        return
    reached: dict[bool, set[str]] = {True: set(), False: set()}
    for command, is_helped in (pair for each in related for pair in each.is_helped.items()):
        reached[is_helped] |= invocations.variables.reached(command.text)
    for each in script.statements:
        is_variable = each.kind is Kind.ASSIGNMENT and each.name in reached[True] - reached[False]
        if is_variable or script.is_helped.get(each.body):
            script.file.withdraw_findings(flags, each.start, each.end)
