"""What CUDA allows in device code and SYCL does not: some is replaced, and the rest is flagged."""

from collections.abc import Iterator

from porter.frontend.facts import Fact, Mark
from porter.frontend.nodes import Kind, Node, Scope, Trait
from porter.project.suffixes import suffix_of
from porter.rewrite.unit import LIBRARY, Unit
from porter.text.expressions import Span


def wrap_function_arguments(unit: Unit) -> None:
    """A template that is given a function would call it through a pointer. A lambda has none."""
    for mark in unit.model.marks(Fact.GENERIC_FUNCTION):
        spans = {unit.model.span_of(name) for name in unit.model.named(mark.at)}
        if len(spans) != 1 or not isinstance(span := spans.pop(), Span):
            unit.flag_language("sycl-function-pointer", mark.at, "a macro passes a function")
        elif unit.is_portable(mark.at):
            values = {"function": unit.ported(*span), "pack": unit.unused_name("arguments")}
            text = unit.form(unit.rules.language.function_argument_form, mark.at, **values)
            first = span.first - (unit.tokens[span.first - 1] == "&")
            unit.replace(first, span.last, text, "function as an argument", LIBRARY)


def _flag_c_source(unit: Unit) -> None:
    is_c = suffix_of(unit.path) == ".c" and not unit.survey.is_built_with("-xc++")
    if is_c and not unit.context.is_cuda_source:
        message = "this C file uses CUDA"
        at = next((unit.tokens.at_offset(edit.start) for edit in unit.edits), None)
    else:
        message, at = "a C file includes this use of CUDA", next(_edits_that_c_reads(unit), None)
    if at is not None:
        unit.flag("sycl-c-source", at, message, subject="", library=LIBRARY)


def _edits_that_c_reads(unit: Unit) -> Iterator[int]:
    """A removal, a ported condition and a macro's body are no harm to a C compiler."""
    views = [v for v in unit.model.knowledge.views if Mark(0, Fact.READ_AS_C) in v.marks]
    for edit in (each for each in unit.edits if views and each.text.strip()):
        line = unit.tokens.directive_at(at := unit.tokens.at_offset(edit.start))
        if (line is None or line.name == "include") and any(view.reaches(at) for view in views):
            yield at


def flag_restrictions(unit: Unit) -> None:
    model = unit.model
    _flag_c_source(unit)
    for mark in model.marks(Fact.RECURSION):
        unit.flag_language("sycl-recursion", mark.at, mark.detail)
    callers = {mark.detail: mark.at for mark in reversed(model.marks(Fact.INDIRECT_CALL))}
    for name, at in callers.items():
        message = f"{name or 'a lambda'} uses a pointer to a function"
        unit.flag_language("sycl-function-pointer", at, message)
    for node in filter(_is_static_in_kernel, model.of_kind(Kind.VARIABLE)):
        if (place := unit.written(node)) is not None:
            unit.flag_language("sycl-declaration", place, "a kernel cannot have a static variable")


def _is_static_in_kernel(variable: Node) -> bool:
    decl = variable.ref
    if not (decl and decl.scope is Scope.LOCAL and decl.has(Trait.STATIC)):
        return False
    is_placed = decl.has(Trait.SHARED | Trait.DEVICE | Trait.CONSTANT)
    return variable.is_only_on_device and not (is_placed or decl.type.element.is_const)
