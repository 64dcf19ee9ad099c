"""A function that only runs on the device asks for its work-item once, at its top, and names
there the indices that it would otherwise cast again and again."""

import re
from collections import Counter, defaultdict

from porter.model.edits import Edit, EditKind, EditSet
from porter.rewrite.sycl.code import LIBRARY, Code, code_of
from porter.rewrite.sycl.outline import Function
from porter.rewrite.unit import Unit
from porter.text.lines import newline_of


def name_items(unit: Unit) -> None:
    code, item = code_of(unit), unit.rules.language["item_form"][0]
    users: defaultdict[Function, list[Edit]] = defaultdict(list)
    for edit in unit.edits:
        function = code.function_at(at := code.token_at(edit.start)) if item in edit.text else None
        is_in_body = function and at > (function.body or at) and not code.inner_functions(at)
        if function and is_in_body and _has_top(code, function):
            users[function].append(edit)
    renamed: dict[Edit, Edit] = {}
    for function, edits in users.items():
        declarations, replacements = _names(code, function, item, edits)
        for edit in edits:
            text = edit.text
            for old, new in replacements:
                text = text.replace(old, new)
            renamed[edit] = edit._replace(text=text)
        _declare(code, function.body or 0, declarations, edits[0].site)
    unit.edits = EditSet(renamed.get(edit, edit) for edit in unit.edits)


def _names(
    code: Code, function: Function, item: str, edits: list[Edit]
) -> tuple[list[str], list[tuple[str, str]]]:
    """The declarations, and in order what their names replace."""
    taken = function.words | code.unit.context.macros.keys() | set(function.head)
    name = "item" if "item" not in taken else code.unused_name("work_item")
    declarations, replacements = [f"const auto {name} = {item};"], [(item, name)]
    cast = re.compile(rf"\bunsigned\({re.escape(item)}\.(\w+)\(([012])\)\)")
    casts = Counter(found for edit in edits for found in cast.findall(edit.text))
    for (query, dimension), count in casts.items():
        if count > 1:
            index = code.unused_name(f"{query.removeprefix('get_')}_{'zyx'[int(dimension)]}")
            value = f"{name}.{query}({dimension})"
            declarations.append(f"const unsigned {index} = {value};")
            replacements += [(f"unsigned({value})", index), (value, index)]
    return declarations, replacements


def _declare(code: Code, body: int, declarations: list[str], site: int) -> None:
    unit, tokens = code.unit, code.tokens
    if tokens.starts_line(body + 1):
        statement = body + 1
        while directive := tokens.directive_at(statement):
            statement = directive.stop
        offset, margin = tokens.next_line(body), code.indentation(statement)
        text = "".join(margin + line + newline_of(unit.text) for line in declarations)
    else:
        offset, text = tokens.ends[body], " " + " ".join(declarations)
    unit.edits.add([Edit(offset, offset, text, "work-item query", EditKind.RENAME, LIBRARY, site)])


def _has_top(code: Code, function: Function) -> bool:
    at = code.unit.branches.at
    if not code.only_on_device(function) or at(function.body or 0) is not at(function.last):
        return False
    return len(code.tokens.source(function.body or 0, function.last).splitlines()) > 1
