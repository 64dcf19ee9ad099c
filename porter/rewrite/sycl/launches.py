"""`kernel<<<...>>>(...)` becomes a `parallel_for` whose lambda calls the kernel."""

from collections import defaultdict
from functools import partial

from porter.frontend.analyses.outline import signature_of
from porter.frontend.nodes import Kind, Node
from porter.rewrite.launch_syntax import Chevrons, find_chevrons, kernel_before
from porter.rewrite.passes.calls import argument_spans
from porter.rewrite.sycl.captures import capture_arguments, hides_commas
from porter.rewrite.sycl.chosen_kernels import LAUNCH_RULE as RULE
from porter.rewrite.sycl.chosen_kernels import is_registered, kernels_to_choose_from
from porter.rewrite.sycl.launched_kernels import (
    direct_kernel,
    kernel_in_casts,
    needs_warps,
    values_of_first_field,
)
from porter.rewrite.sycl.null_arguments import port_nulls, port_nulls_in_launching_macros
from porter.rewrite.sycl.split_launches import written_out
from porter.rewrite.sycl.submissions import submission
from porter.rewrite.unit import LIBRARY, Unit
from porter.rules.language import Form
from porter.text.expressions import Span, split_at_commas
from porter.text.macros import read_macro


def port_launches(unit: Unit) -> None:
    tokens = unit.tokens
    port_nulls_in_launching_macros(unit)
    by_token = defaultdict(list)
    for launch in unit.model.of_kind(Kind.LAUNCH):
        for at in {launch.operands[1].lead, launch.operands[1].first}:
            by_token[at].append(launch)
    for found in reversed(list(find_chevrons(unit))):
        if isinstance(found, int):
            _give_up(unit, found, "its configuration does not end")
        elif _is_whole_macro(unit, found):
            # Its uses pass the bare list to a launcher.
            unit.replace(*found.whole, unit.ported(*found.inside), RULE, LIBRARY)
        else:
            opening = range(found.whole.first, found.inside.first)
            _port(unit, found, [launch for at in opening for launch in by_token[at]])
    macros = (macro for each in unit.context.definitions.values() for macro in each)
    names = {macro.name for macro in macros if "".join(macro.body[:3]).startswith("<<<")}
    for at in reversed(unit.sites(names)):
        if tokens[at - 1] not in ("define", "undef", "ifdef", "ifndef"):
            has_arguments = unit.context.macros[tokens[at]].parameters is not None
            use = Span(at, (has_arguments and tokens.partner(at + 1)) or at)
            _port(unit, Chevrons(use, use), by_token[at])
    for at in unit.sites(unit.rules.language.launch_calls):
        _port_launch_call(unit, at, unit.rules.language.launch_with_array_form)
    for at in unit.sites(unit.rules.language.cooperative_launch_calls):
        _port_launch_call(unit, at, unit.rules.language.cooperative_launch_form)
        if not unit.project.options.gpus:
            unit.flag_language("sycl-grid-barrier", at, "this launch is cooperative")
    for at in unit.sites(unit.rules.language.configured_launch_calls):
        _port_configured_launch(unit, at)
    for holder, field in unit.rules.language.kernel_holders.items():
        for value in values_of_first_field(unit, holder, field):
            _port_held_kernel(unit, value)


def _give_up(unit: Unit, at: int, cause: str, id: str = "sycl-launch") -> None:
    unit.flag(id, at, f"this launch is not ported: {cause}", subject="<<<", library=LIBRARY)


def _is_whole_macro(unit: Unit, found: Chevrons) -> bool:
    directive = unit.tokens.directive_at(found.whole.first)
    macro = directive and read_macro(unit.tokens, directive, "")
    return bool(directive and macro and found.whole == (macro.first, directive.stop - 1))


def _port(unit: Unit, found: Chevrons, launches: list[Node]) -> None:
    tokens, at, form = unit.tokens, found.whole.first, unit.rules.language.launcher_form
    callees = [launch.operands[0] for launch in launches]
    warps, written = needs_warps(unit, callees), kernel_before(tokens, at)
    if unit.model.is_on_device(at):
        _give_up(unit, at, "it is in device code", "sycl-nested-launch")
    elif written is None:
        if split := written_out(unit, at, partial(_through_lambda, unit, form, at, warps)):
            unit.replace(*split[0], split[1], RULE, LIBRARY)
        else:
            _give_up(unit, at, "its kernel cannot be told")
    elif not direct_kernel(unit, written, callees) and (
        kernels := kernels_to_choose_from(unit, at, callees)
    ):
        values = {
            "pointer": unit.ported(*written),
            "kernels": ", ".join(kernels),
            "size": 32 * warps,
        }
        form = unit.rules.language.chosen_launcher_form
        text = unit.form(form, at, configuration=_configuration(unit, found), **values)
        unit.replace(written.first, found.whole.last, text, RULE, LIBRARY)
    elif not direct_kernel(unit, written, callees) and is_registered(unit, callees):
        unit.notes.registered.update(signature_of(callee.type) for callee in callees)
        values = {"pointer": unit.ported(*written), "configuration": _configuration(unit, found)}
        text = unit.form(unit.rules.language.registered_launcher_form, at, **values)
        unit.replace(written.first, found.whole.last, text, RULE, LIBRARY)
    elif kernel := _kernel(unit, at, written, callees):
        opener = found.whole.last + 1
        spans = argument_spans(unit, opener, launches) if tokens.after(opener - 1) == "(" else None
        shape = split_at_commas(tokens, found.inside)
        is_hidden = any(hides_commas(unit, span) for span in [*shape, *(spans or [])])
        if spans is None or is_hidden or found.whole == found.inside or not 2 <= len(shape) <= 4:
            if any(launch.ref and launch.ref.references for launch in launches):
                _give_up(unit, at, "a macro or a pack hides an argument that goes by reference")
            configuration = _configuration(unit, found)
            text = _through_lambda(unit, form, at, warps, unit.ported(*kernel), configuration)
            unit.replace(written.first, found.whole.last, text, RULE, LIBRARY)
            port_nulls(unit, (argument for launch in launches for argument in launch.arguments))
        else:
            brackets = Span(opener, tokens.partner(opener) or opener)
            captured = capture_arguments(unit, kernel, spans, launches)
            text = submission(unit, kernel, shape, brackets, spans, captured, warps)
            unit.replace(written.first, brackets.last, text, RULE, LIBRARY)


def _kernel(unit: Unit, at: int, written: Span | None, callees: list[Node]) -> Span | None:
    """None, with a blocker, if the text does not name one."""
    kernel = written and direct_kernel(unit, written, callees)
    if kernel is None:
        _give_up(unit, at, "its kernel is chosen at run time", "sycl-function-pointer")
    return kernel


def _through_lambda(
    unit: Unit, form: Form, at: int, warps: bool, kernel: str, configuration: str
) -> str:
    pack = unit.unused_name("arguments")
    call = f"[](auto... {pack}) {{ {kernel}({pack}...); }}"
    return unit.form(form, at, size="<32>" * warps, call=call, configuration=configuration)


def _configuration(unit: Unit, found: Chevrons) -> str:
    """With the line breaks that a directive at either end needs."""
    if found.whole == found.inside:
        return unit.ported(*found.inside)
    tokens = unit.tokens
    text = unit.rendered(tokens.ends[found.inside.first - 1], tokens.starts[found.inside.last + 1])
    return text.strip(" \t")


def _kernel_argument(unit: Unit, at: int, position: int) -> tuple[list[Span], Span | None, bool]:
    """A call's arguments, the kernel that one of them names, and whether that needs warps."""
    is_call = unit.tokens.after(at) == "("
    spans = (is_call and argument_spans(unit, at + 1, unit.model.calls(at))) or []
    written = kernel_in_casts(unit, spans[position]) if len(spans) > 1 else None
    callees = unit.model.expressions(written) if written else []
    return spans, _kernel(unit, at, written, callees), needs_warps(unit, callees)


def _port_launch_call(unit: Unit, at: int, form: Form) -> None:
    """A call with the kernel, the shape and an array of the kernel's arguments."""
    spans, kernel, warps = _kernel_argument(unit, at, 0)
    if kernel:
        function = unit.form(form, at, kernel=unit.ported(*kernel), size=", 32" * warps)
        if "," in function:  # the call is often a macro's argument
            function = f"({function})"
        unit.replace(at, spans[1].last, f"{function}({unit.ported(*spans[1])}", RULE, LIBRARY)


def _port_configured_launch(unit: Unit, at: int) -> None:
    """A call with a configuration, the kernel and then its arguments."""
    spans, kernel, warps = _kernel_argument(unit, at, 1)
    if kernel:
        form = unit.rules.language.launch_with_configuration_form
        text = _through_lambda(unit, form, at, warps, unit.ported(*kernel), unit.ported(*spans[0]))
        unit.replace(at, spans[1].last, text, RULE, LIBRARY)
        port_nulls(unit, (each for call in unit.model.calls(at) for each in call.arguments[2:]))


def _port_held_kernel(unit: Unit, value: Node) -> None:
    """The address of a kernel that is stored for a later launch."""
    span = unit.model.text_of(value)
    written = span and kernel_in_casts(unit, span)
    callees = unit.model.expressions(written) if written else []
    if (kernel := _kernel(unit, value.first, written, callees)) and span:
        values = {"kernel": unit.ported(*kernel), "size": ", 32" * needs_warps(unit, callees)}
        text = unit.form(unit.rules.language.held_kernel_form, span.first, **values)
        unit.replace(*span, text, RULE, LIBRARY)
