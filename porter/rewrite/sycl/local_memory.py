"""`__shared__` variables become references to work-group local memory."""

from porter.rewrite.sycl.code import LIBRARY, Code, code_of
from porter.rewrite.sycl.program import outline_in
from porter.rewrite.sycl.variables import (
    Variable,
    Variables,
    alignment,
    named_type,
    read_variables,
    specifiers,
    type_of,
)
from porter.rewrite.unit import Unit
from porter.text.expressions import opening_angle
from porter.text.lexer import is_name
from porter.text.lines import newline_of
from porter.text.macros import read_macro


def port_local_memory(unit: Unit) -> None:
    code, tokens = code_of(unit), unit.tokens
    for at in unit.sites(code.spellings("__shared__")):
        directive = tokens.directive_at(at)
        if directive and (
            directive.name != "define"
            or tokens[directive.first + 2] in code.spellings("__shared__")
        ):
            continue
        found = read_variables(tokens, _start(code, at))
        if found is None or any(variable.initializer for variable in found.variables):
            message = "this __shared__ declaration is not ported: its variables cannot be told"
            unit.flag("sycl-declaration", at, message, library=LIBRARY)
        else:
            _port(code, at, found)


def _start(code: Code, at: int) -> int:
    tokens, lowest = code.tokens, 0
    if directive := tokens.directive_at(at):
        macro = read_macro(tokens, directive, "")
        lowest = macro.first if macro else at
    while at > lowest:
        before = tokens.before(at)
        if before == ")" and (opener := tokens.partner(at - 1)):
            if tokens[opener - 1] not in ("__align__", "alignas", "__attribute__"):
                break
            at = opener
        elif before in (">", ">>") and (angle := opening_angle(tokens, at - 1)):
            at = angle
        elif before == "::" or (is_name(before) and before not in ("else", "do")):
            if before in code.unit.context.macros and tokens.starts_line(at):
                break
            at -= 1
        else:
            break
    return at


def _port(code: Code, at: int, found: Variables) -> None:
    unit, tokens = code.unit, code.tokens
    words = tokens.texts[found.first : found.variables[0].first]
    dropped = {"static", "extern", *code.spellings("__shared__"), *code.spellings("__device__")}
    shared, lines = named_type(code, found, specifiers(code, found, dropped))
    is_dynamic = not code.spellings("extern").isdisjoint(words)
    statements = outline_in(unit.survey).statements  # a class is one, with its functions
    is_global = not code.function_at(at) and any(s.first <= at <= s.last for s in statements)
    for variable in found.variables:
        name = tokens.source(*variable.name)
        if is_dynamic:
            is_array = tokens[variable.name.last + 1] == "["
            value = code.form(
                "dynamic_local_form", at, type=type_of(code, shared, variable, is_array)
            )
            declared, value = (
                (f"auto *{name}", value) if is_array else (f"auto &{name}", f"*{value}")
            )
        else:
            declared, value = f"auto &{name}", _allocation(code, found, variable, shared)
        if is_global and not tokens.directive_at(at):
            lines.append(f"static inline {declared}() {{ return {value}; }}")
        else:
            lines.append(f"{declared} = {value};")
    joint = " " if tokens.directive_at(at) else newline_of(unit.text) + code.indentation(at)
    text = joint.join(lines)
    has_semicolon = tokens.after(found.last) == ";"
    last = found.last + has_semicolon
    unit.replace(found.first, last, text if has_semicolon else text[:-1], "__shared__", LIBRARY)
    unit.claimed.update(range(found.first, last + 1))


def _allocation(code: Code, found: Variables, variable: Variable, shared: str) -> str:
    in_macro = bool(code.tokens.directive_at(found.first))
    tag = "" if in_macro else f"class {_tag(code, found, variable)}"
    arguments = ", ".join(
        filter(None, [type_of(code, shared, variable), tag, alignment(code, found)])
    )
    return code.form("local_form", found.first, arguments=arguments, tag="[] {}" * in_macro)


def _tag(code: Code, found: Variables, variable: Variable) -> str:
    tokens, function = code.tokens, code.function_at(found.first)
    tag = code.unused_name(tokens[variable.name.last] + "_tag")
    earlier = tokens.texts[function.first if function else 0 : found.first]
    if tokens[variable.name.last] in earlier:  # an inner variable must not find an outer one's tag
        tag += str(tokens.position(tokens.starts[found.first])[0])
    return tag
