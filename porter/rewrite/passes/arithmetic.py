"""Keeps the results that NVIDIA's GPUs give where C++ gives none.

1u << (lane + 1)    ->    1u << porter_count(lane + 1)
pixel = 2 * a - b    ->    pixel = porter_saturate<unsigned char>(2 * a - b)
total += weight * x    ->    total += porter_saturating(weight * x)
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from porter.frontend.nodes import EXPRESSIONS, Kind, Node, Sort, Trait
from porter.frontend.ranges import Range, Ranges, range_of_type
from porter.project.suffixes import suffix_of
from porter.rewrite.unit import LIBRARY, Change, Unit, enclose
from porter.rules.language import Form
from porter.text.expressions import Span
from porter.text.syntax import NoExpression, read_expression

_SHIFTS = ("<<", ">>", "<<=", ">>=")
_UPDATES = ("+=", "-=", "*=", "/=")
_INT_BYTES = 4
_REALS = ("float", "double")


def port_arithmetic(unit: Unit) -> None:
    if not unit.model.knowledge.is_port:
        ranges = Ranges(unit.model, unit.constants, unit.tokens, unit.rules.language)
        _clamp_counts(unit, ranges)
        _saturate_updates(unit)
        _saturate(unit, ranges)
        _saturate_classes(unit)
        _saturate_halves(unit)


def spell_out_bit_field_updates(unit: Unit) -> None:
    """No reference binds to a bit-field, so `f <<= porter_count(n)` must be `f = f << ...`."""
    forms, tokens = unit.rules.language, unit.tokens
    updates = (n for n in unit.model.of_kind(Kind.BINARY) if n.is_update and _is_bit_field(n))
    for span, nodes in _by_span((_right_of(unit, node), node) for node in updates).items():
        whole, operator = unit.model.text_of(nodes[0]), span.first - 1
        value = unit.ported(*span).lstrip()
        if not value.startswith((forms.count_form.text, forms.saturate_any_form.text)):
            continue
        if whole is None or any(node.operands[0].has_side_effects for node in nodes):
            message = "this bit-field's update must be written as `field = field ...`"
            unit.flag_language("unsupported", operator, message)
        else:
            text = f"= {unit.ported(whole.first, operator - 1)} {tokens[operator][:-1]}"
            change = Change(tokens.starts[operator], tokens.ends[operator], text)
            unit.edit(operator, [change], "update of a bit-field", LIBRARY)


def _is_bit_field(update: Node) -> bool:
    field = update.operands[0].bare.ref if update.operands else None
    return update.op != "=" and field is not None and field.has(Trait.BIT_FIELD)


def _saturate_updates(unit: Unit) -> None:
    updates = (node for node in unit.model.of_kind(Kind.BINARY) if node.op in _UPDATES)
    typed = [node for node in updates if all(each.type.is_known for each in node.operands)]
    places = {(node.first, node.lead) for node in typed if _is_by_real(node) and node.is_on_device}
    alike = (node for node in typed if (node.first, node.lead) in places)
    for span, nodes in _by_span((_right_of(unit, node), node) for node in alike).items():
        sorts = {each.type.sort for node in nodes for each in node.operands}
        if sorts <= {Sort.INTEGER, Sort.FLOATING} and any(map(_is_by_real, nodes)):
            _wrap(unit, span, unit.rules.language.saturate_any_form, "real to integer")


def _is_by_real(update: Node) -> bool:
    types = [each.type for each in update.operands]
    is_integer = len(types) == 2 and types[0].sort is Sort.INTEGER and types[0].canonical != "bool"
    return is_integer and types[1].canonical in _REALS


def _clamp_counts(unit: Unit, ranges: Ranges) -> None:
    shifts = (node for node in unit.model.of_kind(Kind.BINARY) if node.op in _SHIFTS)
    for span, nodes in _by_span((_right_of(unit, node), node) for node in shifts).items():
        typed = [node for node in nodes if all(each.type.is_known for each in node.operands)]
        is_built_in = all(node.ref is None for node in typed)
        if is_built_in and any(node.is_on_device and _may_be_wide(node, ranges) for node in typed):
            _wrap(unit, span, unit.rules.language.count_form, "shift's count")


def _may_be_wide(shift: Node, ranges: Ranges) -> bool:
    value, count = shift.operands
    if value.type.sort is not Sort.INTEGER or count.type.sort is not Sort.INTEGER:
        return False
    return not Range(0, 8 * max(value.type.size, _INT_BYTES) - 1).holds(ranges.of(count))


def _right_of(unit: Unit, binary: Node) -> Span | None:
    """A macro's parameter has no node, so in a macro the operand is found from the whole."""
    tokens, whole = unit.tokens, unit.model.text_of(binary)
    if whole and (directive := tokens.directive_at(whole.first)):
        with suppress(NoExpression):
            syntax = read_expression(tokens, whole.first, min(whole.last + 1, directive.stop))
            return syntax.parts[1].span if syntax.text == binary.op else None
    span = unit.model.span_of(binary.operands[-1]) if binary.operands else None
    return span if span and tokens[span.first - 1] == binary.op else None


def _saturate(unit: Unit, ranges: Ranges) -> None:
    reals = (node for node in unit.model.of_type(*_REALS) if node.kind in EXPRESSIONS)
    risky = (node for node in reals if _may_not_fit(node, ranges) and node.is_on_device)
    places = ((_whole_value(unit, node) or _own_text(unit, node), node) for node in risky)
    for span, found in _by_span(places).items():
        nodes = [node for node in unit.model.expressions(span) or found if node.converted.is_known]
        types, forms = {node.converted.canonical for node in nodes}, unit.rules.language
        if len(types) == 1:
            _wrap(unit, span, forms.saturate_form, "real to integer", type=types.pop())
        elif nodes and all(map(_is_stored, nodes)):
            _wrap(unit, span, forms.saturate_any_form, "real to integer")


def _saturate_classes(unit: Unit) -> None:
    """A class of the project's may become an integer by way of a real."""
    converted = (node for node in unit.model.nodes if node.via and node.via.is_projects)
    risky = (n for n in converted if _real_of(n) and n.converted.sort is Sort.INTEGER)
    for span in _by_span((_own_text(unit, node), node) for node in risky if node.is_on_device):
        nodes = [node for node in unit.model.expressions(span) if node.converted.is_known]
        ways = {(node.converted.canonical, _real_of(node)) for node in nodes}
        if len(ways) == 1 and "bool" not in (way := ways.pop()):
            form = unit.rules.language.saturate_form
            _wrap(unit, span, form, "real to integer", type=", ".join(way))


def _real_of(node: Node) -> str:
    result = node.via.type.canonical.partition(" (")[0] if node.via else ""
    return result if result in _REALS else ""


def _saturate_halves(unit: Unit) -> None:
    """CUDA's classes saturate in their own conversion functions, on the host too."""
    forms = unit.rules.language
    halves = (n for n in unit.model.of_type(*forms.half_classes) if n.kind in EXPRESSIONS)
    whole = (n for n in halves if n.via and n.via.is_cudas and n.converted.sort is Sort.INTEGER)
    for span in _by_span((_own_text(unit, node), node) for node in whole):
        nodes = [node for node in unit.model.expressions(span) if node.converted.is_known]
        types = {node.converted.canonical for node in nodes}
        if len(types) == 1 and types != {"bool"} and not any(map(_is_tested, nodes)):
            _wrap(unit, span, forms.saturate_half_form, "real to integer", type=types.pop())


def _is_tested(node: Node) -> bool:
    """A bool may be promoted after its conversion."""
    return node.via is not None and node.via.name == "operator bool"


def _may_not_fit(real: Node, ranges: Ranges) -> bool:
    room = range_of_type(real.converted)
    if room is None or real.converted.canonical == "bool" or real.via:
        return False
    return not Range(room.low - 0.5, room.high).holds(ranges.of(real))


def _own_text(unit: Unit, node: Node) -> Span | None:
    """A macro may use its argument twice, and convert it once."""
    span = unit.model.text_of(node)
    return span if span and node.parent and unit.model.text_of(node.parent) != span else None


def _whole_value(unit: Unit, node: Node) -> Span | None:
    """For one that starts in a macro's argument, as `SQUARE(x)` does, and is all that is stored."""
    user, tokens = node.parent, unit.tokens
    if user is None or user.in_macro or user.operands[-1] is not node:
        return None
    if user.kind not in (Kind.VARIABLE, Kind.RETURN) and user.op != "=":
        return None
    opener = tokens.brackets.enclosing(node.first)
    end = opener and tokens.partner(opener)
    if not (opener and end and user.first < opener and tokens[opener - 2] in ("=", "return")):
        return None
    is_macro = tokens[opener - 1] in unit.context.macros
    return Span(opener - 1, end) if is_macro and tokens[end + 1] == ";" else None


def _is_stored(node: Node) -> bool:
    """Whether one type is wanted of it, so that what converts to any type will do."""
    user = node.parent
    if user is None or node.type.is_reference:
        return False
    if user.kind is Kind.BINARY:
        is_value = user.op == "=" and user.operands[-1] is node
        return is_value and user.ref is None
    is_number = user.type.sort is not Sort.RECORD and node.converted.sort is not Sort.RECORD
    return is_number and user.kind in (Kind.CAST, Kind.CONSTRUCT, Kind.VARIABLE, Kind.RETURN)


def _by_span(pairs: Iterable[tuple[Span | None, Node]]) -> dict[Span, list[Node]]:
    """The outer ones first."""
    found = defaultdict(list)
    for span, node in pairs:
        if span:
            found[span].append(node)
    return dict(sorted(found.items(), key=lambda each: (each[0].first, -each[0].last)))


def _wrap(unit: Unit, span: Span, form: Form, rule: str, **values: str) -> None:
    tokens, branch = unit.tokens, unit.branches.at(span.first)
    may_be_c = tokens.directive_at(span.first) and any(
        suffix_of(survey.path) == ".c" for survey in unit.context.surveys
    )
    if branch.native or may_be_c:
        return
    is_bracketed = tokens[span.first] == "(" and tokens.partner(span.first) == span.last
    is_bracketed = is_bracketed and "," not in tokens.texts[span.first : span.last]
    start, end = tokens.starts[span.first], tokens.ends[span.last]
    space = " " * (unit.text[start - 1].isalnum() or unit.text[start - 1] == "_")
    name = space + unit.form(form, span.first, **values)
    opener, closer = ("", "") if is_bracketed else ("(", ")")
    changes = enclose(start, end, name + opener, closer)
    unit.edit(span.first, changes, rule, LIBRARY)
