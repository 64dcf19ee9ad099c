"""Which launches must ask for sub-groups of 32."""

from collections.abc import Iterable
from functools import lru_cache

from porter.rewrite.sycl.code import Code


def needs_warps(code: Code, kernel: str, words: Iterable[str]) -> bool:
    """Whether a kernel may reach a warp operation, given the other words of its launch."""
    program, near = code.program, set(code.paths)
    if not program.warp_words.isdisjoint(program.reached_from({kernel, *words}, near)):
        return True
    is_in_sight = kernel in code.named_functions and kernel not in code.unit.context.macros
    is_known = is_in_sight and kernel in program.definitions
    return _any_kernel_needs_warps(code, frozenset(near), is_known)


@lru_cache(maxsize=8)
def _any_kernel_needs_warps(code: Code, near: frozenset[str], is_known: bool) -> bool:
    """Through what it can reach without naming it. An unknown kernel can reach everything."""
    roots = {"operator"}
    if not is_known:
        roots |= {function.name for function in code.visible_functions if code.on_device(function)}
        roots |= code.unit.context.macros.keys()
    for outline in code.outlines:
        # A type alias, a `using namespace` or a device lambda can get anywhere without its name.
        roots.update(word for statement in outline.statements for word in statement.words)
        hosts = (function for function in outline.functions if not code.on_device(function))
        roots.update(host.name for host in hosts if "__device__" in host.words)
    return not code.program.warp_words.isdisjoint(code.program.reached_from(roots, set(near)))
