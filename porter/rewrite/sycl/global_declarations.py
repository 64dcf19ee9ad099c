"""`__device__`, `__constant__` and `__managed__` variables become `device_global`s."""

from porter.rewrite.sycl.code import LIBRARY, Code, code_of
from porter.rewrite.sycl.global_kinds import Kind, kind_of, visible_globals
from porter.rewrite.sycl.outline import Statement
from porter.rewrite.sycl.program import outline_in
from porter.rewrite.sycl.variables import (
    Variable,
    Variables,
    named_type,
    read_variables,
    specifiers,
    type_of,
)
from porter.rewrite.unit import Change, Unit
from porter.text.lines import newline_of

RULE = "device variable"
_KEYWORDS = ("__device__", "__constant__", "__managed__")


def port_global_declarations(unit: Unit) -> None:
    code, tokens = code_of(unit), unit.tokens
    keywords = frozenset().union(*map(code.spellings, _KEYWORDS))
    for statement in outline_in(unit.survey).statements:
        kind = kind_of(code, statement)
        if kind in (None, Kind.LOCAL, Kind.CONSTANT):
            continue
        at = next(at for at in range(statement.first, statement.last) if tokens[at] in keywords)
        if not unit.is_portable(at):
            continue
        found = read_variables(tokens, statement.start)
        if found and kind is Kind.NEVER_WRITTEN:
            _make_constant(code, at, found)
        elif found and _can_port(statement, kind):
            _port(code, statement, found, kind, keywords)
        else:
            _flag(unit, at, f"this {tokens[at]} variable is not plainly declared")
    for at in unit.sites(_KEYWORDS):
        directive, function = tokens.directive_at(at), code.function_at(at)
        in_macro = (
            directive and directive.name == "define" and tokens[directive.first + 2] not in keywords
        )
        in_body = function and at > (function.body or at)
        if (in_macro or in_body) and _declares_variable(code, at):
            place = "macro" if in_macro else "function"
            _flag(unit, at, f"a {place} declares this {tokens[at]} variable")


def _flag(unit: Unit, at: int, message: str) -> None:
    unit.flag("sycl-declaration", at, f"{message}, so it is not ported", library=LIBRARY)
    unit.claimed.add(at)


def _can_port(statement: Statement, kind: Kind | None) -> bool:
    if "template" in statement.words:
        return kind is Kind.DEVICE and not statement.is_initialized
    return kind is Kind.DEVICE or "extern" not in statement.words


def _declares_variable(code: Code, at: int) -> bool:
    tokens = code.tokens
    found = read_variables(tokens, at) if tokens.before(at) != "]" else None
    if found is None:
        return False
    words = tokens.texts[at - 2 : found.variables[0].name.last]
    is_constant = found.variables[0].initializer and not {"const", "constexpr"}.isdisjoint(words)
    return not is_constant and "(" not in words[2:]


def _make_constant(code: Code, at: int, found: Variables) -> None:
    if code.tokens[at] == "__constant__" and at >= found.first:
        code.unit.replace(at, at, "const", RULE, LIBRARY)
        code.unit.claimed.add(at)
    else:
        end = code.tokens.ends[found.variables[0].first - 1]
        code.unit.edit(at, [Change(end, end, " const")], RULE, LIBRARY)


def _port(
    code: Code, statement: Statement, found: Variables, kind: Kind | None, keywords: frozenset[str]
) -> None:
    unit, words, at = code.unit, statement.words, found.first
    dropped = {"static", "extern", "inline", *keywords}
    if "*" not in words:
        dropped |= {"const", "__const__", "constexpr"}
    shared, lines = named_type(code, found, specifiers(code, found, dropped))
    for variable in found.variables:
        name = code.tokens.source(*variable.name)
        value_type, arguments = type_of(code, shared, variable), ""
        if variable.initializer:
            initial = code.unused_name(f"{name}_initial")
            lines.append(_initial_value(code, shared, variable, initial))
            value_type, arguments = f"decltype({initial})", f", {initial}"
        starter = code.unused_name(f"{name}_initializer")
        if kind is Kind.MANAGED:
            address = code.unused_name(f"{name}_address")
            pointer = code.form("global_form", at, type=f"std::add_pointer_t<{value_type}>")
            managed = code.form("managed_form", at, address=address)
            lines += [
                f"static {pointer} {address};",
                f"static {managed} {starter}{{{arguments.removeprefix(', ')}}};",
                f"static inline auto &{name}() {{ return {managed}::get(); }}",
            ]
        else:
            linkage = _linkage(code, statement, variable)
            lines.append(f"{linkage} {code.form('global_form', at, type=value_type)} {name};")
            if arguments:
                lines.append(
                    f"static {code.form('initializer_form', at)} {starter}({name}{arguments});"
                )
    text = (newline_of(unit.text) + code.indentation(found.first)).join(lines)
    unit.replace(found.first, found.last + 1, text, RULE, LIBRARY)
    unit.claimed.update(range(found.first, found.last + 1))


def _linkage(code: Code, statement: Statement, variable: Variable) -> str:
    """As under nvcc, each translation unit has its own unless another declares it `extern`."""
    external = code.form("external_form", variable.first)
    if "extern" in statement.words and not variable.initializer:
        return f"extern {external}"
    is_shared = code.tokens[variable.name.last] in code.program.external_variables
    return external if is_shared and "static" not in statement.words else "static"


def _initial_value(code: Code, shared: str, variable: Variable, name: str) -> str:
    """The declaration as it was, under another name and on the host."""
    tokens = code.tokens
    first, last = variable.initializer or variable.name
    on_device = {f.name for f in code.visible_functions if code.only_on_device(f)}
    for address in sorted(
        (on_device | visible_globals(code).keys()) & set(tokens.texts[first : last + 1])
    )[:1]:
        message = f"this value holds the address of {address}, which only the device knows"
        code.unit.flag("sycl-declaration", variable.name.last, message, library=LIBRARY)
    before = code.ported(variable.first, variable.name.first - 1)
    after = code.unit.rendered(tokens.ends[variable.name.last], tokens.ends[last])
    return f"static {shared} {before}{' ' * before[-1:].isalpha()}{name}{after};"
