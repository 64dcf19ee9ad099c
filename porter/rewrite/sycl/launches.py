"""`kernel<<<...>>>(...)` becomes a `parallel_for` whose lambda calls the kernel."""

from porter.rewrite.sycl.captures import capture_arguments, hides_commas
from porter.rewrite.sycl.code import LIBRARY, Code, code_of
from porter.rewrite.sycl.launch_syntax import (
    Chevrons,
    find_chevrons,
    kernel_before,
    split_at_commas,
)
from porter.rewrite.sycl.null_arguments import port_nulls, port_nulls_in_launching_macros
from porter.rewrite.sycl.sub_groups import needs_warps
from porter.rewrite.unit import Unit
from porter.text.declarations import declaration_at
from porter.text.expressions import Span, arguments
from porter.text.lexer import Tokens, is_name
from porter.text.lines import newline_of
from porter.text.macros import read_macro

RULE = "kernel launch"
_NOTHING = ("0", "NULL", "nullptr")
_WIDTH = 100


def port_launches(unit: Unit) -> None:
    code, tokens = code_of(unit), unit.tokens
    port_nulls_in_launching_macros(code)
    for found in reversed(list(find_chevrons(unit))):
        if isinstance(found, int):
            _give_up(unit, found, "its configuration does not end")
        elif _is_whole_macro(code, found):
            # Its uses pass the bare list to a launcher.
            unit.replace(*found.whole, code.ported(*found.inside), RULE, LIBRARY)
        else:
            _port(code, found)
    names = {m.name for m in code.macros if "".join(m.body[:3]).startswith("<<<")}
    for at in reversed(unit.sites(names)):
        if tokens[at - 1] not in ("define", "undef", "ifdef", "ifndef"):
            has_arguments = unit.context.macros[tokens[at]].parameters is not None
            use = Span(at, (has_arguments and tokens.partner(at + 1)) or at)
            _port(code, Chevrons(use, use))
    for at in unit.sites(unit.rules.language["launch_calls"]):
        _port_launch_call(code, at)
    for at in unit.sites(unit.rules.language["configured_launch_calls"]):
        _port_configured_launch(code, at)


def _give_up(unit: Unit, at: int, cause: str, id: str = "sycl-launch") -> None:
    unit.flag(id, at, f"this launch is not ported: {cause}", subject="<<<", library=LIBRARY)


def _is_whole_macro(code: Code, found: Chevrons) -> bool:
    directive = code.tokens.directive_at(found.whole.first)
    macro = directive and read_macro(code.tokens, directive, "")
    return bool(directive and macro and found.whole == (macro.first, directive.stop - 1))


def _port(code: Code, found: Chevrons) -> None:
    unit, tokens, at = code.unit, code.tokens, found.whole.first
    written = kernel_before(tokens, at)
    if written is None:
        _give_up(unit, at, "its kernel cannot be told")
        return
    if not tokens.directive_at(at) and code.is_device_code(at):
        _give_up(unit, at, "it is in device code", "sycl-nested-launch")
        return
    kernel = _direct(code, written)
    if kernel is None:
        _give_up(unit, at, "its kernel is chosen at run time", "sycl-function-pointer")
        return
    opener = found.whole.last + 1
    spans = arguments(tokens, opener) if tokens.after(found.whole.last) == "(" else None
    last = (tokens.partner(opener) if spans is not None else None) or found.whole.last
    words = tokens.texts[kernel.first : kernel.last + 1] + tokens.texts[opener:last]
    warps = needs_warps(code, code.kernel_name(kernel), words)
    shape = split_at_commas(tokens, found.inside)
    is_hidden = found.whole == found.inside or any(
        hides_commas(code, s) for s in [*shape, *(spans or [])]
    )
    if spans is None or is_hidden or not 2 <= len(shape) <= 4:
        text = _through_lambda(code, "launcher_form", kernel, warps, _configuration(code, found))
        unit.replace(written.first, found.whole.last, text, RULE, LIBRARY)
        port_nulls(code, spans or [], code.kernel_name(kernel))
    else:
        text = _submission(code, kernel, shape, Span(opener, last), spans, warps)
        unit.replace(written.first, last, text, RULE, LIBRARY)


def _through_lambda(code: Code, form: str, kernel: Span, warps: bool, configuration: str) -> str:
    pack = code.unused_name("arguments")
    call = f"[](auto... {pack}) {{ {code.ported(*kernel)}({pack}...); }}"
    return code.form(
        form, kernel.first, size="<32>" * warps, call=call, configuration=configuration
    )


def _configuration(code: Code, found: Chevrons) -> str:
    """With the line breaks that a directive at either end needs."""
    if found.whole == found.inside:
        return code.ported(*found.inside)
    tokens = code.tokens
    text = code.unit.rendered(
        tokens.ends[found.inside.first - 1], tokens.starts[found.inside.last + 1]
    )
    return text.strip(" \t")


def _direct(code: Code, kernel: Span) -> Span | None:
    """The kernel's own name. A variable stands for it only if it is set once, to a name."""
    tokens = code.tokens
    words = tokens.texts[kernel.first : kernel.last + 1]
    outer = words[: words.index("<") if "<" in words else None]
    if not {".", "->", "[", "*", "?"}.isdisjoint(outer):
        return None
    declared = code.local_declaration(kernel.first) if len(words) == 1 else None
    function = code.function_at(kernel.first)
    if declared is None:
        parameters = function and tokens.texts[function.parameters : function.body]
        is_pointer = len(words) == 1 and (
            words[0] in (parameters or ()) or code.is_variable(words[0])
        )
        return None if is_pointer else kernel
    last = min(declaration_at(tokens, declared).last, function.last if function else kernel.last)
    uses = (at for at in range(declared + 1, last) if tokens[at] == words[0])
    if tokens[declared + 1] != "=" or any(tokens[at + 1] == "=" for at in uses):
        return None
    first = end = declared + 2 + (tokens[declared + 2] == "&")
    while tokens[end + 1] not in (";", ""):
        end += 1
    is_named = kernel_before(tokens, end + 1) == (first, end) and tokens[end] != ")"
    return _direct(code, Span(first, end)) if is_named and end < kernel.first else None


def _submission(
    code: Code, kernel: Span, shape: list[Span], brackets: Span, spans: list[Span], warps: bool
) -> str:
    tokens, unit = code.tokens, code.unit
    groups, size, local_bytes, stream = [*(code.ported(*span) for span in shape), "0", "0"][:4]
    captures, passed = capture_arguments(code, kernel, spans)
    at, indentation = kernel.first, code.indentation(kernel.first)
    step = "\t" if indentation.endswith("\t") else "  "
    hanging = indentation + step * (3 if local_bytes == "0" else 4)
    call, position = code.ported(*kernel), tokens.starts[brackets.first]
    for span, text in zip(spans, passed, strict=True):  # the comments between them are kept
        gap = unit.text[position : tokens.starts[span.first]]
        if gap.rstrip(" \t").endswith(("\n", "\r")) and not tokens.directive_at(span.first):
            gap = gap.rstrip(" \t") + hanging
        call, position = call + gap + text, tokens.ends[span.last]
    call += unit.text[position : tokens.ends[brackets.last]] + ";"

    queue = code.form("queue_form", at, stream="" if stream in _NOTHING else stream)
    space = code.form("range_form", at, groups=groups, size=size) + ","
    head = code.form("kernel_head_form", at, captures=", ".join(["=", *captures]))
    head += f" {code.form('warp_attribute_form', at)}" * warps + " {"
    if local_bytes == "0":
        start = code.form("parallel_for_form", at, target=queue)
        lines = _parallel_for(start, space, head, [call], indentation)
        lines[-1] = (0, "})")
    else:
        handler, local = code.unused_name("handler"), code.unused_name("local")
        start = code.form("parallel_for_form", at, target=handler)
        body = [code.form("publish_form", at, name=local), call]
        inner = _parallel_for(start, space, head, body, indentation + "  ")
        lines = [
            (0, code.form("submit_form", at, queue=queue, handler=handler)),
            (1, code.form("accessor_form", at, name=local, bytes=local_bytes, handler=handler)),
            *((depth + 1, line) for depth, line in inner),
            (0, "})"),
        ]
    if tokens.directive_at(brackets.first):
        return " ".join(line for _, line in lines)
    margin = newline_of(unit.text) + indentation
    return margin.join(step * depth + line for depth, line in lines)


def _parallel_for(
    start: str, space: str, head: str, body: list[str], margin: str
) -> list[tuple[int, str]]:
    """Its lines, each with its depth."""
    opening = [(0, f"{start}{space} {head}")]
    if len(margin + opening[0][1]) > _WIDTH:
        opening = [(0, start + space), (2, head)]
    return [*opening, *((1, line) for line in body), (0, "});")]


def _kernel_argument(code: Code, at: int, spans: list[Span], position: int) -> Span | None:
    """The kernel that an argument names, inside any casts. None, with a blocker, if it does not."""
    tokens = code.tokens
    first, last = spans[position] if len(spans) > 1 else (at, at - 1)
    while first < last:
        if tokens[first] == "(" and tokens.partner(first) == last:
            first, last = first + 1, last - 1
        elif tokens[first] in ("(", "&"):
            first = (tokens.partner(first) or first) + 1
        elif tokens[first].endswith("_cast") and tokens[last] == ")":
            first = tokens.partner(last) or last
        else:
            break
    kernel = _direct(code, Span(first, last)) if first <= last and is_name(tokens[first]) else None
    if kernel is None:
        _give_up(code.unit, at, "its kernel is chosen at run time", "sycl-function-pointer")
    return kernel


def _arguments_after(tokens: Tokens, at: int) -> list[Span]:
    return (tokens.after(at) == "(" and arguments(tokens, at + 1)) or []


def _port_launch_call(code: Code, at: int) -> None:
    """A call with the kernel, the shape and an array of the kernel's arguments."""
    spans = _arguments_after(code.tokens, at)
    if kernel := _kernel_argument(code, at, spans, 0):
        size = ", 32" * needs_warps(code, code.kernel_name(kernel), ())
        function = code.form("launch_with_array_form", at, kernel=code.ported(*kernel), size=size)
        if "," in function:  # the call is often a macro's argument
            function = f"({function})"
        code.unit.replace(at, spans[1].last, f"{function}({code.ported(*spans[1])}", RULE, LIBRARY)


def _port_configured_launch(code: Code, at: int) -> None:
    """A call with a configuration, the kernel and then its arguments."""
    spans = _arguments_after(code.tokens, at)
    if kernel := _kernel_argument(code, at, spans, 1):
        words = code.tokens.texts[kernel.first : spans[-1].last + 1]
        warps = needs_warps(code, code.kernel_name(kernel), words)
        configuration = code.ported(*spans[0])
        text = _through_lambda(code, "launch_with_configuration_form", kernel, warps, configuration)
        code.unit.replace(at, spans[1].last, text, RULE, LIBRARY)
        port_nulls(code, spans[2:], code.kernel_name(kernel))
