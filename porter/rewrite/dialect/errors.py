"""clang's errors in the original. hipcc and icpx are clang too: each is repaired or a blocker."""

import re
from collections.abc import Callable
from dataclasses import replace

from porter.frontend.facts import Error
from porter.frontend.nodes import Kind, Scope, Trait
from porter.model.findings import Severity
from porter.rewrite.declarators import named_type, read_variables, specifiers, type_of
from porter.rewrite.launch_syntax import find_chevrons
from porter.rewrite.placement import Placement
from porter.rewrite.unit import LIBRARY, Change, Unit
from porter.rules.repairs import Action, Repair
from porter.text.expressions import arguments, closing_angle, split_at_commas
from porter.text.lines import newline_of
from porter.text.statements import specifiers_start

FINDING = "clang-error"


def repair_errors(unit: Unit) -> None:
    done: set[tuple[int, str]] = set()
    for error in _errors(unit):
        repair = error.repair_in(unit.rules)
        if repair and ((error.at, repair.name) in done or _repair(unit, error, repair)):
            done.add((error.at, repair.name))
            unit.mended.add(unit.line_of(error.at))


def flag_errors(unit: Unit) -> None:
    """One error on a line stands for the rest, and so does another finding that blocks it."""
    blocked = {f.line for _, f in unit.flagged if f.severity is Severity.BLOCKER} | unit.mended
    for error in _errors(unit):
        if error.is_sure and (line := unit.line_of(error.at)) not in blocked:
            blocked.add(line)
            _flag(unit, error)


def _errors(unit: Unit) -> list[Error]:
    return [error for error in unit.model.errors if not unit.branches.at(error.at).foreign]


def _flag(unit: Unit, error: Error) -> None:
    subject = re.sub(r"'[^']*'|\(aka .*?\)", "...", error.message)[:80]
    unit.flag(
        FINDING, error.at, f"clang refuses this: {error.message}", subject=subject, library=LIBRARY
    )


def _repair(unit: Unit, error: Error, repair: Repair) -> bool:
    if repair.before:
        return unit.insert(error.at, repair.before, repair.name, LIBRARY, neutral=True)
    if repair.action:
        return repair.action in _ACTIONS and _ACTIONS[repair.action](unit, error, repair.name)
    if error.cure == repair.flag and error.is_sure:
        _flag(unit, error)
        finding = unit.flagged.pop()[1]
        advice = f"Pass {repair.flag} to the compiler. porter found no build file to add it to."
        unit.flags.setdefault(repair.flag, replace(finding, advice=advice))
    return error.cure == repair.flag


def _fix(unit: Unit, error: Error, rule: str) -> bool:
    changes = [Change(*fix) for fix in error.fixes]
    return bool(changes) and unit.edit(error.at, changes, rule, LIBRARY, neutral=True)


def _silence(unit: Unit, error: Error, rule: str) -> bool:
    line = f'#pragma clang diagnostic ignored "{error.option}"'
    if error.option and not any(line in edit.text for edit in unit.edits):
        offset, newline = Placement(unit).top().offset, newline_of(unit.text)
        text = newline.join(["#ifdef __clang__", line, "#endif", ""])
        unit.edit(0, [Change(offset, offset, text)], rule, LIBRARY, neutral=True)
    return bool(error.option)


def _cast(unit: Unit, error: Error, rule: str) -> bool:
    """clang's cast names the type of this parse, which a template or a macro could vary."""
    lists = [
        node
        for node in unit.model.of_kind(Kind.LIST, Kind.CONSTRUCT)
        if node.first <= error.at <= node.last
    ]
    is_cudas = any(not unit.survey.names.isdisjoint(node.type.names[:1]) for node in lists)
    cast = tuple(re.findall(r"\w+", error.fixes[0][2])[1:]) if error.fixes else ()
    in_template = any("in instantiation" in note.message for note in error.notes)
    may_vary = in_template or any(macro.body == cast for macro in unit.context.macros.values())
    return ((is_cudas or not may_vary) and _fix(unit, error, rule)) or _silence(unit, error, rule)


def _name_configuration(unit: Unit, error: Error, rule: str) -> bool:
    """`kernel<<<{2, 3}, {4, 2}>>>`"""
    launches = (each for each in find_chevrons(unit) if not isinstance(each, int))
    launch = next(
        (each for each in launches if each.inside.first <= error.at <= each.inside.last), None
    )
    sizes = split_at_commas(unit.tokens, launch.inside)[:2] if launch else []
    size = unit.rules.names[unit.rules.language.convertible_triples[0]]
    lists = [span.first for span in sizes if unit.tokens[span.first] == "{"]
    for at in lists if unit.line_of(error.at) not in unit.mended else ():
        unit.insert(at, size.to or "", rule, LIBRARY, neutral=True)
        unit.take_effect(size.effects, at, "{")
    return error.at in lists


def _qualify_member(unit: Unit, error: Error, rule: str) -> bool:
    around = (n.ref for f in unit.model.functions_at(error.at) for n in (f, *f.ancestors()))
    method = next(
        (d for d in around if d and (d.kind, d.scope) == (Kind.FUNCTION, Scope.MEMBER)), None
    )
    if method is None or unit.tokens[error.at] != error.word:
        return False
    owner = f"{method.qualified.split('::')[-2]}::" if method.has(Trait.STATIC) else "this->"
    return unit.insert(error.at, owner, rule, LIBRARY, neutral=True)


def _name_template(unit: Unit, error: Error, rule: str) -> bool:
    """The error is at the start of `Traits<T>::get<2>()`, or at its member."""
    tokens, at = unit.tokens, error.at
    while tokens[at] not in ("", ";", "(", ")", ","):
        closer = closing_angle(tokens, at + 1) if tokens[at + 1] == "<" else None
        if closer and tokens[closer + 1] == "(" and tokens[at - 1] in ("::", ".", "->"):
            is_done = unit.ported(at, at).startswith("template ")
            return is_done or unit.insert(at, "template ", rule, LIBRARY, neutral=True)
        at = (closer or at) + 1
    return False


def _drop_default(unit: Unit, error: Error, rule: str) -> bool:
    """A call that counted on the default has an error of its own."""
    tokens, opener = unit.tokens, unit.tokens.brackets.enclosing(error.at)
    changes = []
    for first, last in (opener is not None and arguments(tokens, opener)) or ():
        if equals := next((at for at in range(first, last) if tokens[at] == "="), None):
            changes.append(Change(tokens.ends[equals - 1], tokens.ends[last], ""))
    is_done = bool(changes) and unit.edits.overlaps(*changes[0][:2])
    return is_done or (bool(changes) and unit.edit(error.at, changes, rule, LIBRARY, neutral=True))


def _device_pass_only(unit: Unit, error: Error, rule: str) -> bool:
    """nvcc checks a device function's body in the device pass alone."""
    functions = unit.model.functions_at(error.at)
    outermost = [[each, *each.ancestors()] for each in functions[:1] if each.is_only_on_device]
    bodies = [n.body for nodes in outermost for n in nodes if n.body and n.is_only_on_device]
    if not bodies or bodies[-1].in_macro or unit.tokens[bodies[-1].first] != "{":
        return False
    tokens, body, test = unit.tokens, bodies[-1], f"#if {unit.rules.language.device_pass_test}"
    start, end, newline = tokens.ends[body.first], tokens.starts[body.last], newline_of(unit.text)
    if unit.rendered(start, end).lstrip().startswith(test):
        return True
    opening = newline + test + newline * (not tokens.starts_line(body.first + 1))
    if tokens.starts_line(body.last):
        end = tokens.next_line(body.last - 1)
    closing = newline * (not tokens.starts_line(body.last)) + "#endif" + newline
    changes = [Change(start, start, opening), Change(end, end, closing)]
    return unit.edit(body.first, changes, rule, LIBRARY, neutral=True)


def _raw_storage(unit: Unit, error: Error, rule: str) -> bool:
    """nvcc runs no constructor for a `__shared__` variable."""
    tokens = unit.tokens
    statements = (node.parent for node in unit.model.named(error.at) if node.parent)
    names = (each.children[0].at for each in statements if each.kind is Kind.DECLARATIONS)
    first = specifiers_start(tokens, next(names, -1), unit.context.macros)
    found = read_variables(tokens, first) if first >= 0 else None
    if found is None or any(variable.initializer for variable in found.variables):
        return False
    types = (n for node in unit.model.named(error.at) for n in node.type.element.names[-1:])
    rules = filter(None, map(unit.rules.names.get, types))
    is_replaced = any(rule.effects.include for rule in rules)
    if found.first in unit.claimed or is_replaced:  # by a type of porter's, with no constructor
        return True
    shared, lines = named_type(
        unit, found, specifiers(unit, found, ("static", "__shared__", "__device__"))
    )
    for variable in found.variables:
        name = unit.ported(*variable.name)
        values = {"name": name, "storage": unit.unused_name(f"{name}_storage")}
        type_ = type_of(unit, shared, variable)
        lines.append(unit.form(unit.rules.language.raw_storage_form, first, type=type_, **values))
    unit.claimed.add(found.first)
    return unit.replace(found.first, found.last, " ".join(lines).removesuffix(";"), rule, LIBRARY)


_ACTIONS: dict[Action, Callable[[Unit, Error, str], bool]] = {
    Action.IGNORE: lambda *_: True,
    Action.FIX_IT: _fix,
    Action.SILENCE: _silence,
    Action.CAST: _cast,
    Action.NAME_CONFIGURATION: _name_configuration,
    Action.QUALIFY_MEMBER: _qualify_member,
    Action.NAME_TEMPLATE: _name_template,
    Action.DROP_DEFAULT: _drop_default,
    Action.DEVICE_PASS_ONLY: _device_pass_only,
    Action.RAW_STORAGE: _raw_storage,
}
