"""Which launches must ask for sub-groups of 32."""

from collections.abc import Iterable

from porter.targets.sycl.code import Code
from porter.targets.sycl.program import outline_in


def needs_warps(code: Code, kernel: str, words: Iterable[str]) -> bool:
    """Whether a kernel may reach a warp operation, given the other words of its launch."""
    program, surveys = code.program, code.unit.context.surveys
    roots = {kernel, *words, "operator"}  # operators are called without being named
    is_known = kernel in program.definitions and kernel not in code.unit.context.macros
    if not is_known:
        roots |= {function.name for function in code.visible_functions if code.on_device(function)}
        roots |= {macro.name for survey in surveys for macro in survey.macros}
    for survey in surveys:
        outline = outline_in(survey)
        # A type alias, a `using namespace` or a device lambda can get anywhere without its name.
        roots.update(word for statement in outline.statements for word in statement.words)
        hosts = (function for function in outline.functions if not code.on_device(function))
        roots.update(host.name for host in hosts if "__device__" in host.words)
    reached = program.reached_from(roots, (survey.path for survey in surveys))
    return not program.warp_words.isdisjoint(reached)
