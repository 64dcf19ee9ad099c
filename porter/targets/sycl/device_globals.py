"""`__device__` and `__constant__` variables become `device_global`s, and their uses follow."""

from typing import NamedTuple

from porter.edits import EditKind
from porter.encoding import newline_of
from porter.lexer import is_name
from porter.passes.ownership import qualifier_of
from porter.syntax.declarations import looks_declared
from porter.targets.sycl.code import LIBRARY, Code, code_of
from porter.targets.sycl.outline import Statement
from porter.targets.sycl.program import outline_in
from porter.targets.sycl.variables import Variable, Variables, read_variables, specifiers, type_of
from porter.unit import Change, Unit

HEADER = "porter_support/globals.h"
_IN_GLOBAL_MEMORY = ("__device__", "__constant__")


class _Global(NamedTuple):
    suffix: str  # what turns its new name into its value
    namespace: str
    can_index: bool  # without the suffix


def port_global_uses(unit: Unit) -> None:
    code, tokens = code_of(unit), unit.tokens
    known = _visible_globals(code)
    declaring = {
        variable.name.last
        for statement in outline_in(unit.survey).statements
        if _keywords(code, ("__shared__", *_IN_GLOBAL_MEMORY)) & set(statement.words)
        and (found := read_variables(tokens, statement.first))
        for variable in found.variables
    }
    for at in unit.sites(known):
        suffix, namespace, can_index = known[tokens[at]]
        directive = tokens.directive_at(at)
        if at in declaring or (
            directive and (directive.name != "define" or at == directive.first + 2)
        ):
            continue
        if can_index and tokens.after(at) == "[":
            continue
        if tokens.before(at) in (".", "->") or qualifier_of(unit, at) not in ("", namespace):
            continue
        if tokens.before(at) != "::" and _is_hidden(code, at):
            continue
        if suffix == "()" or _needs_value(code, at):
            end = tokens.ends[at]
            change = Change(tokens.starts[at], end, tokens[at] + suffix)
            unit.edit(at, [change], "device variable", LIBRARY, EditKind.RENAME)


def port_global_declarations(unit: Unit) -> None:
    code, tokens = code_of(unit), unit.tokens
    keywords = _keywords(code, _IN_GLOBAL_MEMORY)
    for statement in outline_in(unit.survey).statements:
        places = range(statement.first, statement.last)
        at = (
            next((at for at in places if tokens[at] in keywords), None)
            if keywords & set(statement.words)
            else None
        )
        if at is None or not unit.is_portable(at) or "__managed__" in statement.words:
            continue
        found = read_variables(tokens, statement.first)
        if _is_constant(code, statement):
            continue  # its keyword goes with the other specifiers
        if found and "template" not in statement.words:
            _port(code, at, found)
        else:
            message = (
                f"this {tokens[at]} variable is not ported: its declaration is not a plain one"
            )
            unit.flag("sycl-declaration", at, message, library=LIBRARY)
            unit.claimed.update(places)
    for at in unit.sites({"__constant__", "__device__"}):
        directive = tokens.directive_at(at)
        if directive and (
            directive.name != "define" or tokens[directive.first + 2] in keywords | {"__constant__"}
        ):
            continue
        if (directive or code.function_at(at)) and _declares_variable(code, at):
            place = "a macro" if directive else "a function"
            message = f"a {tokens[at]} variable that {place} declares is not ported"
            unit.flag("sycl-declaration", at, message, library=LIBRARY)
            unit.claimed.add(at)


def _keywords(code: Code, keywords: tuple[str, ...]) -> frozenset[str]:
    return frozenset().union(*map(code.spellings, keywords))


def _declares_variable(code: Code, at: int) -> bool:
    tokens = code.tokens
    found = read_variables(tokens, at) if tokens.before(at) != "]" else None
    if found is None:
        return False
    words = tokens.texts[at - 2 : found.variables[0].name.last]
    is_constant = found.variables[0].initializer and not {"const", "constexpr"}.isdisjoint(words)
    return not is_constant and "(" not in words[2:]


def _visible_globals(code: Code) -> dict[str, _Global]:
    found = {}
    shared, in_memory = code.spellings("__shared__"), _keywords(code, _IN_GLOBAL_MEMORY)
    for survey in code.unit.context.surveys:
        for statement in outline_in(survey).statements:
            if not shared.isdisjoint(statement.words):
                suffix = "()"
            elif (
                in_memory.isdisjoint(statement.words)
                or "__managed__" in statement.words
                or _is_constant(code, statement)
            ):
                continue
            else:
                suffix = ".get()"
            for name in statement.names:
                can_index = suffix != "()" and name in statement.arrays
                found[name] = _Global(suffix, statement.namespace, can_index)
    return found


def _is_constant(code: Code, statement: Statement) -> bool:
    """SYCL kernels may read a constant that has an initializer, so it can stay as it is."""
    if not statement.is_initialized or "extern" in statement.words:
        return False
    if not (code.program.external_variables | code.program.copied).isdisjoint(statement.names):
        return False
    words = statement.words
    own = words[len(words) - words[::-1].index("*") :] if "*" in words else words
    return "constexpr" in words or "const" in own


def _is_hidden(code: Code, at: int) -> bool:
    """Whether a parameter, local variable or member has the global's name at a token."""
    tokens, function = code.tokens, code.function_at(at)
    if code.local_declaration(at) is not None:
        return True
    if function is None:
        return not tokens.directive_at(at) and looks_declared(tokens, at)
    members = (outline_in(s).members.get(function.owner, ()) for s in code.unit.context.surveys)
    return at < function.parameters or any(tokens[at] in names for names in members)


def _needs_value(code: Code, at: int) -> bool:
    """Host code names the variable only to copy it, or to ask its size or type."""
    tokens = code.tokens
    opener = tokens.brackets.enclosing(at)
    caller = tokens[opener - 1] if opener is not None else ""
    if "sizeof" in (caller, tokens[at - 1]) or caller == "decltype":
        return True
    if caller in code.unit.rules.language["symbol_calls"]:
        return False
    return code.is_device_code(at)


def _port(code: Code, at: int, found: Variables) -> None:
    unit, tokens = code.unit, code.tokens
    words = tokens.texts[found.first : found.variables[0].first]
    dropped = {"static", "extern", "inline", *_keywords(code, _IN_GLOBAL_MEMORY)}
    if all(tokens[variable.first] != "*" for variable in found.variables):
        dropped |= {"const", "constexpr"}
    shared, lines = specifiers(code, found, dropped), []
    if "{" in words:
        alias = code.unused_name(tokens[found.variables[0].name.last] + "_type")
        lines.append(f"using {alias} = {shared};")
        shared = alias
    for variable in found.variables:
        name = tokens.source(*variable.name)
        is_shared = name in code.program.external_variables and "static" not in words
        linkage = "SYCL_EXTERNAL" if is_shared else "static"
        if "extern" in words and not variable.initializer:
            linkage = "extern SYCL_EXTERNAL"
        lines += _declaration(code, shared, variable, linkage)
    text = (newline_of(unit.text) + code.indentation(at)).join(lines)
    unit.replace(found.first, found.last + 1, text, "device variable", LIBRARY)
    unit.claimed.update(range(found.first, found.last + 1))
    unit.require(HEADER, at)


def _declaration(code: Code, shared: str, variable: Variable, linkage: str) -> list[str]:
    tokens = code.tokens
    name, kind = tokens.source(*variable.name), type_of(code, shared, variable)
    if variable.initializer is None:
        return [f"{linkage} porter::device_global<{kind}> {name};"]
    named = (
        word
        for word in tokens.texts[variable.initializer.first : variable.initializer.last + 1]
        if is_name(word)
    )
    addresses = _visible_globals(code).keys() | {
        f.name for f in code.visible_functions if code.only_on_device(f)
    }
    if address := next((word for word in named if word in addresses), None):
        message = (
            f"the first value of {name} holds the address of {address}, which only the device knows"
        )
        code.unit.flag("sycl-declaration", variable.name.last, message, library=LIBRARY)
    first = code.unused_name(f"{name}_initial")
    before = code.ported(variable.first, variable.name.first - 1)
    after = code.ported(variable.name.last + 1, variable.initializer.last)
    gap = code.unit.text[tokens.ends[variable.name.last] : tokens.starts[variable.name.last + 1]]
    return [
        f"static {shared} {before}{' ' * before[-1:].isalpha()}{first}{gap}{after};",
        f"{linkage} porter::device_global<decltype({first})> {name};",
        f"static porter::initializer {code.unused_name(f'{name}_initializer')}({name}, {first});",
    ]
