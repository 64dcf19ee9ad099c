"""Gives a default to each variable that the port of a script has brought in."""

import re
from collections.abc import Sequence

from porter.build.shell.script import Kind, Statement
from porter.build.shell.words import Script

_EXPORTS = re.compile(r"\s*export\s*$")


class Defaults:
    def __init__(self, script: Script, related: Sequence[Script]) -> None:
        self.script, self.file, self.related = script, script.file, related

    def define(self) -> None:
        statements, edits = self.script.statements, list(self.file.edits)
        for name, line in self.file.rules.table("toolkit", self.script.dialect.defaults).items():
            uses = [edit.start for edit in edits if name in edit.text]
            if not uses or any(each.name == name and each.start < uses[0] for each in statements):
                continue
            is_devices = name == self.file.rules.toolkit("device_variable")
            if is_devices and (gpus := ",".join(self.file.needs.gpus)):
                line = self.file.rules.toolkit(self.script.dialect.for_gpus).replace("$gpus", gpus)
            line = line.replace("$tolerance", " ".join(self.file.rules.tolerance_flags))
            line = line.replace("$support", self.file.to_support)
            if is_devices and (old := self._unused_architecture(uses[0])):
                self.file.overwrite(old.start, old.body.end, line, name)
            else:
                at = self.file.line_start(statements[0].start)
                self.file.add_lines(at, [line, *self._kept_from_compiler(name)], name)

    def _kept_from_compiler(self, name: str) -> list[str]:
        """A guess at the toolkit's folder must not reach the compiler, which knows better."""
        if not self.script.dialect.is_make or name != self.file.rules.toolkit("root"):
            return []
        others = (
            each for s in self.related for each in s.statements if each.kind is not Kind.COMMAND
        )
        exports = any(
            _EXPORTS.match(each.body.text) or each.name == ".EXPORT_ALL_VARIABLES"
            for each in others
        )
        return [f"ifeq ($(origin {name}),file)", f"unexport {name}", "endif"] * exports

    def _unused_architecture(self, before: int) -> Statement | None:
        """A line such as `ARCH = sm_60` that nothing reads any more."""
        architecture = re.compile(self.file.rules.toolkit("architecture"))
        for each in self.script.statements:
            plain = each.kind is Kind.ASSIGNMENT and not each.conditional and each.start < before
            if plain and architecture.fullmatch(each.body.text) and self.script.dialect.is_make:
                use = re.compile(rf"(?:[({{]|def +|export +){re.escape(each.name)}\b")
                if not any(use.search(other.file.ported()) for other in self.related):
                    return each
        return None
