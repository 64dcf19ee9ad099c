"""Calls through pointers and virtual calls become a choice among what the unit can name."""

from porter.frontend.facts import Fact
from porter.frontend.nodes import Kind, Node, Sort
from porter.rewrite.unit import LIBRARY, Change, Unit, enclose
from porter.text.lines import newline_of

_POINTER, _VIRTUAL = "call through a pointer", "virtual call"


def port_indirect_calls(unit: Unit) -> None:
    model, tokens, forms = unit.model, unit.tokens, unit.rules.language
    closers = {mark.at for mark in model.marks(Fact.KNOWN_CALL)}
    calls = {call.last: call for call in model.of_kind(Kind.CALL) if call.last in closers}
    for call in calls.values():
        opener = tokens.partner(call.last) or call.last
        before, after = unit.form_around(forms.indirect_form, call.first, "value")
        changes = enclose(tokens.starts[call.first], tokens.ends[opener - 1], before, after)
        unit.edit(call.first, changes, _POINTER, LIBRARY)
    for mark in model.marks(Fact.FUNCTION_ADDRESS):
        for name in model.named(mark.at)[:1]:
            is_either = name.function is not None and not name.is_only_on_device
            form = forms.either_function_form if is_either else forms.device_function_form
            text = unit.form(form, mark.at, name=tokens.source(name.first, name.last))
            first = name.first - bool(name.parent and name.parent.op == "&")
            unit.replace(first, name.last, text, _POINTER, LIBRARY)
            unit.claimed.update(range(first, name.last + 1))


def port_virtual_calls(unit: Unit) -> None:
    model, forms = unit.model, unit.rules.language
    for mark in model.marks(Fact.VIRTUAL_CALL):
        calls = [] if mark.detail else model.calls(mark.at)
        if not (calls and _port_virtual_call(unit, calls[0], mark.at)):
            reason = mark.detail or "its object is not a plain pointer or reference"
            unit.flag_language("sycl-virtual", mark.at, f"this call is not ported: {reason}")
    for mark in model.marks(Fact.ROOT_CLASS, Fact.DERIVED_CLASS):
        node = next(each for each in model.named(mark.at) if each.kind is Kind.CLASS)
        form = forms.root_class_form if mark.fact is Fact.ROOT_CLASS else forms.derived_class_form
        if "virtual" in unit.tokens.texts[mark.at : unit.tokens.partner(node.last)]:
            unit.flag_language("sycl-virtual", mark.at, f"{node.name} has a virtual base")
        text = unit.form(form, mark.at, name=node.name) + " "
        if unit.line_of(node.last - 1) < unit.line_of(node.last):
            text = f"  {text.strip()}{newline_of(unit.text)}{unit.indentation(node.last)}"
        unit.insert(node.last, text, _VIRTUAL, LIBRARY)


def _port_virtual_call(unit: Unit, call: Node, name: int) -> bool:
    tokens, objects = unit.tokens, call.operands[0].bare.operands
    form = unit.rules.language.virtual_form
    before, between, after = unit.form_around(form, name, "object", "call")
    start, end = tokens.starts[call.first], tokens.ends[call.last]
    if call.first == name:
        changes = enclose(start, end, f"{before}*this{between}", after)
    else:
        is_arrow = tokens[name - 1] == "->"
        is_pointer = bool(objects) and objects[0].type.sort is Sort.POINTER
        is_smart = is_pointer and objects[0].name == "operator->"
        if unit.model.span_of(call) is None or (is_arrow and (is_smart or not is_pointer)):
            return False
        opener, closer = ("(", ")") if "," in tokens.texts[call.first : name] else ("", "")
        changes = enclose(start, end, before + "*" * is_arrow + opener, after)
        changes.append(Change(tokens.starts[name - 1], tokens.starts[name], closer + between))
    return unit.edit(name, changes, _VIRTUAL, LIBRARY)


def list_known_callees(unit: Unit) -> None:
    """The linker keeps one copy of an inline function, so a program can have only one list."""
    forms, end = unit.rules.language, len(unit.text)
    for fact, form, finding, rule in (
        (Fact.KNOWN_FUNCTIONS, forms.known_functions_form, "sycl-function-pointer", _POINTER),
        (Fact.KNOWN_CLASSES, forms.known_classes_form, "sycl-virtual", _VIRTUAL),
    ):
        own = unit.model.marks(fact)
        others = (mark for mark in unit.model.knowledge.known_elsewhere if mark.fact is fact)
        if own and len({*own, *others}) > 1:
            message = "another source file, or another branch, gives this one's calls other callees"
            unit.flag_language(finding, 0, message)
        for mark in own[:1]:
            newline = newline_of(unit.text)
            text = unit.form(form, 0, names=mark.detail)
            unit.edit(0, [Change(end, end, newline + text + newline)], rule, LIBRARY)
