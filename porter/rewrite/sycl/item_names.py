"""A function that only runs on the device asks for its work-item once, at its top, and names
there the indices that it would otherwise cast again and again."""

import re
from collections import Counter, defaultdict

from porter.frontend.nodes import Kind, Node, Trait
from porter.model.edits import Edit, EditKind, EditSet
from porter.rewrite.unit import LIBRARY, Unit
from porter.text.expressions import Span
from porter.text.lines import newline_of


def name_items(unit: Unit) -> None:
    item = unit.rules.language.item_form.text
    users: defaultdict[Span, list[Edit]] = defaultdict(list)
    functions: dict[Span, Node] = {}
    for edit in (edit for edit in unit.edits if item in edit.text):
        at = unit.tokens.at_offset(edit.start)
        around = [] if unit.tokens.directive_at(at) else unit.model.functions_at(at)
        body = around[0].body if around and all(map(_may_ask_once, around)) else None
        if body and not body.in_macro and at > body.first:
            users[span := Span(body.first, body.last)].append(edit)
            functions[span] = around[0]
    renamed: dict[Edit, Edit] = {}
    for span, edits in users.items():
        if not _has_top(unit, span):
            continue
        declarations, replacements = _names(unit, functions[span], item, edits)
        for edit in edits:
            text = edit.text
            for old, new in replacements:
                text = text.replace(old, new)
            renamed[edit] = edit._replace(text=text)
        _declare(unit, span.first, declarations, edits[0].site)
    unit.edits = EditSet(renamed.get(edit, edit) for edit in unit.edits)


def _names(
    unit: Unit, function: Node, item: str, edits: list[Edit]
) -> tuple[list[str], list[tuple[str, str]]]:
    """The declarations, and in order what their names replace."""
    taken = {*unit.tokens.texts[function.first : function.last], *unit.context.macros}
    name = "item" if "item" not in taken else unit.unused_name("work_item")
    declarations, replacements = [f"const auto {name} = {item};"], [(item, name)]
    cast = re.compile(rf"\bunsigned\({re.escape(item)}\.(\w+)\(([012])\)\)")
    casts = Counter(found for edit in edits for found in cast.findall(edit.text))
    for (query, dimension), count in casts.items():
        if count > 1:
            index = unit.unused_name(f"{query.removeprefix('get_')}_{'zyx'[int(dimension)]}")
            value = f"{name}.{query}({dimension})"
            declarations.append(f"const unsigned {index} = {value};")
            replacements += [(f"unsigned({value})", index), (value, index)]
    return declarations, replacements


def _declare(unit: Unit, body: int, declarations: list[str], site: int) -> None:
    tokens = unit.tokens
    if tokens.starts_line(body + 1):
        statement = body + 1
        while directive := tokens.directive_at(statement):
            statement = directive.stop
        offset, margin = tokens.next_line(body), unit.indentation(statement)
        text = "".join(margin + line + newline_of(unit.text) for line in declarations)
    else:
        offset, text = tokens.ends[body], " " + " ".join(declarations)
    unit.edits.add([Edit(offset, offset, text, "work-item query", EditKind.MEANING, LIBRARY, site)])


def _may_ask_once(function: Node) -> bool:
    is_constexpr = function.ref is not None and function.ref.has(Trait.CONSTEXPR)
    return function.kind is Kind.FUNCTION and function.is_only_on_device and not is_constexpr


def _has_top(unit: Unit, body: Span) -> bool:
    is_whole = unit.branches.at(body.first) is unit.branches.at(body.last)
    return is_whole and unit.line_of(body.first) < unit.line_of(body.last)
