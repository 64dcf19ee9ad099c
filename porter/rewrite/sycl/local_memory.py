"""`__shared__` variables become references to work-group local memory."""

from collections import defaultdict

from porter.frontend.analyses.outline import is_device_variable
from porter.frontend.nodes import Kind, Scope, Trait
from porter.rewrite.declarators import (
    Variable,
    Variables,
    alignment,
    named_type,
    read_variables,
    specifiers,
    type_of,
)
from porter.rewrite.unit import LIBRARY, Unit
from porter.text.lines import newline_of
from porter.text.statements import specifiers_start


def port_local_memory(unit: Unit) -> None:
    tokens = unit.tokens
    for at in unit.sites(unit.context.spellings("__shared__")):
        directive = tokens.directive_at(at)
        if directive and (
            directive.name != "define"
            or tokens[directive.first + 2] in unit.context.spellings("__shared__")
        ):
            continue
        found = read_variables(tokens, specifiers_start(tokens, at, unit.context.macros))
        if found is None or any(variable.initializer for variable in found.variables):
            message = "this __shared__ declaration is not ported: its variables cannot be told"
            unit.flag("sycl-declaration", at, message, library=LIBRARY)
        else:
            _port(unit, at, found)


def _port(unit: Unit, at: int, found: Variables) -> None:
    tokens = unit.tokens
    words = tokens.texts[found.first : found.variables[0].first]
    dropped = {
        "static",
        "extern",
        *unit.context.spellings("__shared__"),
        *unit.context.spellings("__device__"),
    }
    shared, lines = named_type(unit, found, specifiers(unit, found, dropped))
    is_dynamic = not unit.context.spellings("extern").isdisjoint(words)
    is_global = any(map(is_device_variable, unit.model.referents(found.variables[0].name.last)))
    for variable in found.variables:
        name = tokens.source(*variable.name)
        if is_dynamic:  # an array stays one, so its address is that of its first element
            type_ = type_of(unit, shared, variable)
            value = "*" + unit.form(unit.rules.language.dynamic_local_form, at, type=type_)
        else:
            value = _allocation(unit, found, variable, shared)
        if is_global and not tokens.directive_at(at):
            lines.append(f"static inline auto &{name}() {{ return {value}; }}")
        else:
            lines.append(f"auto &{name} = {value};")
    joint = " " if tokens.directive_at(at) else newline_of(unit.text) + unit.indentation(at)
    text = joint.join(lines)
    has_semicolon = tokens.after(found.last) == ";"
    last = found.last + has_semicolon
    unit.replace(found.first, last, text if has_semicolon else text[:-1], "__shared__", LIBRARY)
    unit.claimed.update(range(found.first, last + 1))


def _allocation(unit: Unit, found: Variables, variable: Variable, shared: str) -> str:
    in_macro = bool(unit.tokens.directive_at(found.first))
    tag = "" if in_macro else f"class {_tag(unit, found, variable)}"
    arguments = ", ".join(
        filter(None, [type_of(unit, shared, variable), tag, alignment(unit, found)])
    )
    return unit.form(
        unit.rules.language.local_form, found.first, arguments=arguments, tag="[] {}" * in_macro
    )


def _tag(unit: Unit, found: Variables, variable: Variable) -> str:
    tokens, functions = unit.tokens, unit.model.functions_at(found.first)
    start = min((n.first for f in functions for n in (f, *f.ancestors()) if n.body), default=0)
    tag = unit.unused_name(tokens[variable.name.last] + "_tag")
    earlier = tokens.texts[max(start, 0) : found.first]
    if tokens[variable.name.last] in earlier:  # an inner variable must not find an outer one's tag
        tag += str(tokens.position(tokens.starts[found.first])[0])
    return tag


def capture_local_memory(unit: Unit) -> None:
    """A lambda needs no capture for a `__shared__` variable, and `[=]` does not copy it."""
    tokens, wanted = unit.tokens, defaultdict(set)
    for name in unit.model.of_kind(Kind.NAME):
        if (decl := name.ref) and decl.has(Trait.SHARED) and decl.scope is Scope.LOCAL:
            lambdas = (each for each in name.ancestors() if each.kind is Kind.LAMBDA)
            for around in (each for each in lambdas if not each.first <= decl.at <= each.last):
                wanted[around.lead].add(decl.name)
    for opener, names in wanted.items():
        closer = tokens.partner(opener) if opener >= 0 and tokens[opener] == "[" else None
        if closer and tokens.texts[opener + 1 : opener + 3] not in (["&", "]"], ["&", ","]):
            text = ", " * (closer > opener + 1) + ", ".join(f"&{name}" for name in sorted(names))
            unit.insert(closer, text, "__shared__", LIBRARY)
