"""Ports Makefiles and shell scripts, each in the light of those that it includes."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from porter.build.file import BuildFile
from porter.build.flags import translate
from porter.build.make.submakes import views_across_submakes
from porter.build.make.syntax import parse_make
from porter.build.shell.commands import CommandPorter
from porter.build.shell.helped import withdraw_helped_findings
from porter.build.shell.invocations import Invocations
from porter.build.shell.script import Kind, split_words
from porter.build.shell.sources import follow_renames
from porter.build.shell.syntax import parse_shell
from porter.build.shell.whole_program import WholeProgramPorter
from porter.build.shell.words import Dialect, Script, WordPorter
from porter.build.toolkit import Toolkit

MAKE = Dialect(parse_make, "$({})", "make_defaults", "make_for_gpus", is_make=True)
SHELL = Dialect(parse_shell, "${{{}}}", "shell_defaults", "shell_for_gpus", is_make=False)


def port_scripts(files: Sequence[BuildFile], dialect: Dialect) -> None:
    scripts = {file.path: Script(file, dialect, dialect.parse(file.text)) for file in files}
    by_name = defaultdict(list)
    for path in scripts:
        by_name[posixpath.basename(path)].append(path)
    includes = {path: _included(script, by_name) for path, script in scripts.items()}
    includers = defaultdict(list)
    seen = {path: _closure([path], includes.__getitem__) for path in scripts}
    for path, closure in seen.items():
        for other in closure:
            includers[other].append(path)

    def with_includes(path: str) -> list[Script]:
        return [scripts[other] for other in seen[path]]

    rules = files[0].rules
    root = dialect.reference.format(rules.toolkit("root"))
    views = views_across_submakes(scripts, with_includes) if dialect.is_make else {}
    cuda_users = {path for path, script in scripts.items() if _uses_cuda(script, root)}
    shared: dict[frozenset[str], Invocations] = {}
    porters = []
    for path, script in scripts.items():
        family = _closure(includers[path], includes.__getitem__)
        borrowed = [view for other in family for view in views.get(other, ())]
        related = [*borrowed, *(scripts[other] for other in family)]
        if any(each.file.path in cuda_users for each in related):
            if (key := frozenset(family)) not in shared:
                statements = [statement for each in related for statement in each.statements]
                shared[key] = Invocations(statements, rules, root)
            WordPorter(script, shared[key]).port()
            sure = [*views.get(path, ()), *with_includes(path)]
            porters.append((script, sure, related, shared[key]))
    porter = WholeProgramPorter if rules.builds_whole_program else CommandPorter
    for arguments in porters:
        porter(*arguments).port()
    for script, _, related, invocations in porters:
        withdraw_helped_findings(script, related, invocations)
    for script in scripts.values():
        follow_renames(script, [scripts[other] for other in includers[script.file.path]])


def _uses_cuda(script: Script, root: str) -> bool:
    """Whether its code names nvcc, one of its flags, or a library or folder of CUDA's."""
    rules = script.file.rules
    compiler = rules.setting("toolkit", "compiler").text()
    names = [compiler, *rules.setting("toolkit", "compiler_variables").texts()]
    code = "\n".join(each.body.text for each in script.statements)
    if re.search(rf"(?<![\w-])(?:{'|'.join(map(re.escape, names))})(?![\w-])", code):
        return True
    if any(rules.library(name) for name in re.findall(r"(?<![\w-])-l([\w-]+)", code)):
        return True
    needs = script.file.needs
    if (
        needs.api_users
        or needs.supported
        or (needs.host_suffixes and Toolkit(rules, root).any_root.search(code))
    ):
        return True
    values = (each.body.text for each in script.statements if each.kind is Kind.ASSIGNMENT)
    words = [(0, word) for value in values for word in value.split()]
    return any(translate(BuildFile("", "", rules), words, for_nvcc=False))


def _included(script: Script, by_name: Mapping[str, list[str]]) -> list[str]:
    found = []
    for statement in script.statements:
        if statement.kind is not Kind.INCLUDE and not re.match(
            r"\s*(source|\.)\s", statement.body.text
        ):
            continue
        words = [word.text.strip("\"'") for word in split_words(statement.body)]
        for word in words if statement.kind is Kind.INCLUDE else words[1:2]:
            candidates = by_name.get(posixpath.basename(word), [])
            beside = posixpath.normpath(posixpath.join(posixpath.dirname(script.file.path), word))
            tail = "/" + re.split(r"[)}]|\.\./", word)[-1].lstrip("/")
            likely = [path for path in candidates if f"/{path}".endswith(tail)]
            found += [beside] if beside in candidates else likely if len(likely) == 1 else []
    return found


def _closure(roots: Iterable[str], includes: Callable[[str], list[str]]) -> list[str]:
    """The roots and all that they include, the included first."""
    order = dict.fromkeys(roots)
    pending = list(order)
    while pending:
        fresh = [path for path in includes(pending.pop()) if path not in order]
        order |= dict.fromkeys(fresh)
        pending += fresh
    return list(reversed(order))
