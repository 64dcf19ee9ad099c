"""The compatibility header: the names in use, and no others."""

import re

from porter.frontend.program import Program
from porter.host.resources import TEMPLATES
from porter.project.index import Index
from porter.text.lexer import Tokens, is_name
from porter.text.macros import read_macro

SWITCH = "USE_HIP"


class NameMap:
    def __init__(self, program: Program, earlier: str) -> None:
        self._own_names, self._rules = program.own_names, program.index.rules
        self._unused_by_target = re.compile("|".join(self._rules.language.unused_by_target))
        self._rewritten = _rewritten_by_build(program.index)
        self.forward, self.backward = _read_header(earlier)
        self.added: set[str] = set()

    def keeps_spelling(self, name: str, to: str) -> bool:
        """Map a CUDA name with a macro, if that can touch nothing else."""
        rules = self._rules
        rule = rules.names.get(name) or rules.namespaces.get(name)
        if not rule or rule.to != to or name in self._own_names or name in rules.members:
            return False
        if self._rewritten and self._rewritten.fullmatch(name) and _is_porters(to):
            return False
        # The macro is also in force in the target's headers, where some of these names are its own.
        is_cudas_alone = rules.reserver(name) and not name.startswith("__")
        return bool(is_cudas_alone or self._unused_by_target.fullmatch(name)) and self._add(
            self.forward, name, to
        )

    def takes_new_spelling(self, name: str, to: str) -> bool:
        """Let the source say one of porter's names, which on NVIDIA is CUDA's again."""
        is_ours = _is_porters(to) and is_name(to) and is_name(name)
        return is_ours and self._add(self.backward, to, name)

    def _add(self, table: dict[str, str], name: str, to: str) -> bool:
        if name not in table:
            self.added.add(name)
        return table.setdefault(name, to) == to


def _read_header(text: str) -> tuple[dict[str, str], dict[str, str]]:
    """What it maps for the target and for nvcc, however it has been formatted since."""
    tokens, on_target, on_nvidia = Tokens(text), dict[str, str](), dict[str, str]()
    table = on_target
    for directive in tokens.directives:
        table = on_nvidia if directive.name == "else" else table
        macro = read_macro(tokens, directive, "")
        if macro and macro.body and macro.parameters is None and macro.name != SWITCH:
            table[macro.name] = "".join(macro.body)
    return on_target, on_nvidia


def _is_porters(name: str) -> bool:
    return name.lower().startswith("porter_")


def _rewritten_by_build(index: Index) -> re.Pattern[str] | None:
    """The names that the project's build renames by itself, in the header too.

    A macro for one of them would then take the target's name from the function that wraps it.
    """
    language = index.rules.language
    marks = tuple(language.renaming_build_headers)
    includes = (include for survey in index.surveys.values() for include in survey.includes)
    renames = any(not each.file and each.header.startswith(marks) for each in includes)
    return re.compile("|".join(language.renamed_by_build)) if renames else None


def header_text(names: NameMap) -> str:
    def lines(table: dict[str, str]) -> str:
        return "".join(f"#define {name} {to}\n" for name, to in sorted(table.items()))

    template = (TEMPLATES / "cuda_to_hip.h.in").read_text()
    return template.replace("@FORWARD@\n", lines(names.forward)).replace(
        "@BACKWARD@\n", lines(names.backward)
    )
