"""Once a launch has captured `NULL` or `0`, it is an integer, so a null pointer must say so."""

from collections.abc import Sequence

from porter.rewrite.sycl.code import LIBRARY, Code, leading_to
from porter.rewrite.sycl.launch_syntax import kernel_before
from porter.text.expressions import Span, arguments
from porter.text.lexer import Tokens
from porter.text.macros import Macro

_RULE = "null pointer in a launch"


def port_nulls_in_launching_macros(code: Code) -> None:
    tokens = code.tokens
    for at in code.unit.sites(_launching_macros(code)):
        given = (tokens.after(at) == "(" and arguments(tokens, at + 1)) or []
        macros = code.macros_named(tokens[at])
        kernel, passed = _launch_in(code, macros[0], given) if len(macros) == 1 else ("", [])
        port_nulls(code, passed, kernel)
        port_nulls(code, [span for span in given if span not in passed], "")


def port_nulls(code: Code, spans: Sequence[Span | None], kernel: str) -> None:
    """`spans` are the kernel's arguments, or None for one that is written elsewhere."""
    shapes = {function.pointers for function in code.named_functions.get(kernel, ())}
    fitting = [shape for shape in shapes if len(shape) == len(spans)]
    for position, span in enumerate(spans):
        words = code.tokens.texts[span.first : span.last + 1] if span else []
        is_pointer = bool(fitting) and all(shape[position] for shape in fitting)
        if span and (words == ["NULL"] or (words == ["0"] and is_pointer)):
            code.unit.replace(*span, "nullptr", _RULE, LIBRARY)


def _launch_in(code: Code, macro: Macro, given: list[Span]) -> tuple[str, list[Span | None]]:
    """The kernel of a macro's one launch, and those of its arguments that only pass through."""
    body = Tokens(" ".join(macro.body))
    is_single = body.texts.count("<<<") == body.texts.count(">>>") == 1
    if not (named := is_single and kernel_before(body, body.texts.index("<<<"))):
        return "", []
    bound = {name: given[at : at + 1] for at, name in enumerate(macro.parameters or ())}
    if macro.variadic and macro.parameters:
        bound[macro.parameters[-1]] = given[len(macro.parameters) - 1 :]
    kernel = body[named.first]
    kernel = code.kernel_name(bound[kernel][0]) if bound.get(kernel) else kernel
    bound = {name: spans for name, spans in bound.items() if macro.body.count(name) == 1}
    after = body.texts.index(">>>") + 1
    if whole_list := bound.get(body[after]):
        is_list = code.tokens[whole_list[0].first] == "("
        return kernel, [*((is_list and arguments(code.tokens, whole_list[0].first)) or ())]
    passed: list[Span | None] = []
    for first, last in (body[after] == "(" and arguments(body, after)) or ():
        passed += bound[body[first]] if first == last and body[first] in bound else [None]
    return kernel, passed


def _launching_macros(code: Code) -> set[str]:
    return leading_to({"<<<"}, [(macro.name, macro.body) for macro in code.macros]) - {"<<<"}
