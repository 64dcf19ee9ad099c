"""`__device__`, `__constant__` and `__managed__` variables become `device_global`s."""

from porter.frontend.analyses.outline import is_device_variable
from porter.frontend.facts import Use
from porter.frontend.nodes import Decl, Kind, Node, Sort, Trait
from porter.rewrite.declarators import (
    Variable,
    Variables,
    named_type,
    read_variables,
    specifiers,
    type_of,
)
from porter.rewrite.sycl.global_kinds import Storage, storage_of
from porter.rewrite.unit import LIBRARY, Change, Unit
from porter.text.expressions import Span, closing_angle
from porter.text.lines import newline_of
from porter.text.statements import statement_end

RULE = "device variable"
_KEYWORDS = ("__device__", "__constant__", "__managed__")
_UNUSED = "[[maybe_unused]]"  # the device's pass takes what only starts a variable for unused


def port_global_declarations(unit: Unit) -> None:
    tokens, seen = unit.tokens, set[int]()
    keywords = frozenset().union(*map(unit.context.spellings, _KEYWORDS))
    variables = (n for n in unit.model.of_kind(Kind.VARIABLE) if is_device_variable(n.ref))
    statements = {
        n.first: n for n in variables if 0 <= n.first <= n.at and not tokens.directive_at(n.at)
    }
    for first, node in sorted(statements.items(), key=lambda each: each[0]):
        places = [at for at in range(first, statement_end(tokens, first)) if tokens[at] in keywords]
        seen.update(places)
        if node.ref and places and unit.is_portable(places[0]):
            _port_statement(unit, places[0], Span(first, node.at), node.ref, keywords)
    for at in (at for at in unit.sites(_KEYWORDS) if at not in seen):
        directive = tokens.directive_at(at)
        if directive and (directive.name != "define" or tokens[directive.first + 2] in keywords):
            continue
        if _declares_variable(unit, at):
            in_function = unit.model.functions_at(at) and not directive
            place = "a macro" if directive else "a function" if in_function else "unparsed code"
            _flag(unit, at, f"{place} declares this {tokens[at]} variable")


def _port_statement(unit: Unit, at: int, head: Span, decl: Decl, keywords: frozenset[str]) -> None:
    tokens, storage = unit.tokens, storage_of(decl.qualified, unit.model.around)
    first, name = head
    if storage in (None, Storage.LOCAL, Storage.CONSTANT):
        return
    if tokens[first] == "template":
        first = (closing_angle(tokens, first + 1) or first) + 1
    # Its keyword may stand alone under a conditional.
    directives = filter(None, map(tokens.directive_at, range(first, name)))
    found = read_variables(tokens, max([first, *(directive.stop for directive in directives)]))
    if found and storage is Storage.NEVER_WRITTEN:
        _make_constant(unit, at, found)
    elif found and _can_port(decl, storage):
        _port(unit, decl, found, storage, keywords)
    else:
        _flag(unit, at, f"this {tokens[at]} variable is not plainly declared")


def _flag(unit: Unit, at: int, message: str) -> None:
    unit.flag("sycl-declaration", at, f"{message}, so it is not ported", library=LIBRARY)
    unit.claimed.add(at)


def _can_port(decl: Decl, storage: Storage | None) -> bool:
    if decl.has(Trait.TEMPLATE):
        return storage is Storage.DEVICE and not decl.has(Trait.INITIALISED)
    return storage is Storage.DEVICE or not decl.has(Trait.EXTERN)


def _declares_variable(unit: Unit, at: int) -> bool:
    tokens = unit.tokens
    found = read_variables(tokens, at) if tokens.before(at) != "]" else None
    if found is None:
        return False
    words = tokens.texts[at : found.variables[0].name.last]
    is_const = not {"const", "constexpr"}.isdisjoint([tokens[at - 2], tokens[at - 1], *words])
    return not (is_const and found.variables[0].initializer) and "(" not in words


def _make_constant(unit: Unit, at: int, found: Variables) -> None:
    if unit.tokens[at] == "__constant__" and at >= found.first:
        unit.replace(at, at, "const", RULE, LIBRARY)
        unit.claimed.add(at)
    else:
        end = unit.tokens.ends[found.variables[0].first - 1]
        unit.edit(at, [Change(end, end, " const")], RULE, LIBRARY)


def _port(
    unit: Unit, decl: Decl, found: Variables, storage: Storage | None, keywords: frozenset[str]
) -> None:
    at, forms = found.first, unit.rules.language
    dropped = {"static", "extern", "inline", *keywords}
    if decl.type.element.sort is not Sort.POINTER:
        dropped |= {"const", "__const__", "constexpr"}
    shared, lines = named_type(unit, found, specifiers(unit, found, dropped))
    for variable in found.variables:
        name = unit.tokens.source(*variable.name)
        value_type, arguments = type_of(unit, shared, variable), ""
        if variable.initializer:
            initial = unit.unused_name(f"{name}_initial")
            lines.append(_initial_value(unit, shared, variable, initial))
            value_type, arguments = f"decltype({initial})", f", {initial}"
        starter = unit.unused_name(f"{name}_initializer")
        if storage is Storage.MANAGED:
            address = unit.unused_name(f"{name}_address")
            pointer = unit.form(forms.global_form, at, type=f"std::add_pointer_t<{value_type}>")
            managed = unit.form(forms.managed_form, at, address=address)
            lines += [
                f"static {pointer} {address};",
                f"{_UNUSED} static {managed} {starter}{{{arguments.removeprefix(', ')}}};",
                f"static inline auto &{name}() {{ return {managed}::get(); }}",
            ]
        else:
            is_inline = "inline" in unit.tokens.texts[found.first : found.variables[0].first]
            linkage = _linkage(unit, decl, variable, is_inline)
            lines.append(f"{linkage} {unit.form(forms.global_form, at, type=value_type)} {name};")
            is_defined = variable.initializer or not decl.has(Trait.EXTERN | Trait.TEMPLATE)
            if is_defined:
                storage_class = "inline" if linkage.startswith("inline") else "static"
                initializer = unit.form(forms.initializer_form, at)
                start = f"{storage_class} {initializer} {starter}({name}{arguments});"
                lines.append(f"{_UNUSED} {start}")
    text = (newline_of(unit.text) + unit.indentation(found.first)).join(lines)
    unit.replace(found.first, found.last + 1, text, RULE, LIBRARY)
    unit.claimed.update(range(found.first, found.last + 1))


def _linkage(unit: Unit, decl: Decl, variable: Variable, is_inline: bool) -> str:
    """As under nvcc, each translation unit has its own unless another declares it `extern`."""
    external = unit.form(unit.rules.language.external_form, variable.first)
    if decl.has(Trait.EXTERN) and not variable.initializer:
        return f"extern {external}"
    if is_inline and not decl.has(Trait.INTERNAL):
        return f"inline {external}"
    names = (each.qualified for each in unit.model.referents(variable.name.last))
    is_shared = any(Use.EXTERN in unit.model.around.uses.get(name, ()) for name in names)
    return external if is_shared and not decl.has(Trait.STATIC) else "static"


def _initial_value(unit: Unit, shared: str, variable: Variable, name: str) -> str:
    """The declaration as it was, under another name and on the host."""
    tokens, last = unit.tokens, (variable.initializer or variable.name).last
    values = filter(None, (node.initialiser for node in unit.model.named(variable.name.last)))
    addresses = {node.name for value in values for node in value.walk() if _is_address(unit, node)}
    for address in sorted(addresses)[:1]:
        message = f"this value holds the address of {address}, which only the device knows"
        unit.flag("sycl-declaration", variable.name.last, message, library=LIBRARY)
    before = unit.ported(variable.first, variable.name.first - 1)
    after = unit.rendered(tokens.ends[variable.name.last], tokens.ends[last])
    return f"static {shared} {before}{' ' * before[-1:].isalpha()}{name}{after};"


def _is_address(unit: Unit, name: Node) -> bool:
    if name.kind is not Kind.NAME or (decl := name.ref) is None:
        return False
    if decl.kind is Kind.FUNCTION:
        is_called = name.user is not None and name.user.kind is Kind.CALL
        is_numbered = name.at in unit.claimed
        return decl.has(Trait.DEVICE) and not (decl.has(Trait.HOST) or is_called or is_numbered)
    return storage_of(decl.qualified, unit.model.around) in (Storage.DEVICE, Storage.MANAGED)
