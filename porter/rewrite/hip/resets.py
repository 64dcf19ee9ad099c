"""Finds a reset after which the program may count on its device variables starting again.

CUDA's reset gives all but the managed their first values back. HIP's leaves them as they are.
The engine has the variables restored, in whichever file, or else makes the finding.
"""

from string import Template

from porter.frontend.analyses.outline import is_device_variable
from porter.frontend.facts import Use, Variable
from porter.frontend.nodes import LOOPS, Decl, Kind, Node, Sort, Trait
from porter.rewrite.notes import DeviceVariable, Reset
from porter.rewrite.unit import Unit
from porter.text.statements import statement_end

_OF_NUMBERS = (Kind.LITERAL, Kind.LIST, Kind.PAREN, Kind.PREFIX, Kind.BINARY)
_LONGEST = 64  # tokens of a first value, which the port repeats


def note_resets(unit: Unit) -> None:
    words, around = unit.rules.language, unit.model.around
    own = ((each, around.uses[name]) for name, each in around.variables.items())
    changed = [
        v.qualified for v, uses in (*own, *unit.model.knowledge.of_program) if _changes(v, uses)
    ]
    for at in unit.sites(words.reset_calls) if changed else ():
        if not all(_is_at_an_end(call, words.ending_calls) for call in unit.model.calls(at)):
            before, message = (
                len(unit.flagged),
                f"{changed[0]} does not get its first value back here",
            )
            unit.flag_language("reset-variables", at, message)
            if (
                unit.flagged[before:]
                and unit.tokens[at] in words.restoring_resets
                and not unit.branches.at(at).dead
            ):
                finding = unit.flagged.pop()[1]
                unit.notes.resets.append(Reset(unit.tokens.starts[at], tuple(changed), finding))


def note_device_variables(unit: Unit) -> None:
    tokens = unit.tokens
    for variable in unit.model.of_kind(Kind.VARIABLE):
        decl = variable.ref
        if decl and is_device_variable(decl) and not decl.has(Trait.EXTERN):
            end = statement_end(tokens, max(variable.at, 0))
            opener = tokens.brackets.enclosing(max(variable.at, 0))
            is_written = variable.at >= 0 and (opener is None or tokens[opener] == "{")
            is_written = is_written and tokens[end] == ";"
            text = _restoring(unit, variable, decl, end) if is_written else ""
            unit.notes.variables.append(
                DeviceVariable(decl.qualified, tokens.ends[end] if text else 0, text)
            )


def _restoring(unit: Unit, variable: Node, decl: Decl, end: int) -> str:
    tokens, at = unit.tokens, variable.at
    is_plain = tokens[at] == decl.name and tokens[at - 1] != "::"
    if not is_plain or decl.has(Trait.TEMPLATE) or decl.instance:
        return ""
    if any(map(tokens.directive_at, range(at, end))):
        return ""
    first = ""
    # A class without a value is constructed by nothing, as CUDA demands, but clang shows a call.
    if (value := variable.initialiser) and (value.operands or value.kind is not Kind.CONSTRUCT):
        span = unit.model.span_of(value)
        is_numbers = all(each.kind in _OF_NUMBERS for each in value.walk())
        is_simple = decl.type.element.sort in (Sort.INTEGER, Sort.FLOATING)
        if not (span and is_numbers and is_simple) or span.last - span.first > _LONGEST:
            return ""
        first = unit.ported(*span)
    form = unit.rules.language.restore_forms[bool(first)]
    return Template(form).substitute(name=decl.name, first=first) if "\n" not in first else ""


def _changes(variable: Variable, uses: tuple[Use, ...]) -> bool:
    if Trait.CONSTANT in variable.traits:
        return Use.COPIED in uses
    outlives_or_ends = variable.traits & (Trait.MANAGED | Trait.SHARED)
    return not variable.is_const and not outlives_or_ends and Use.EXPOSED in uses


def _is_at_an_end(reset: Node, endings: frozenset[str]) -> bool:
    """Whether no kernel can run after it, or none can have run before it."""
    for inner in (reset, *reset.ancestors()):
        if (block := inner.parent) and block.kind is Kind.BLOCK:
            rest = block.children[block.children.index(inner) + 1 :]
            if any(each.kind is Kind.CALL and each.name in endings for each in rest[:2]):
                return True
    function = reset.function
    if not function or function.name != "main" or any(up.kind in LOOPS for up in reset.ancestors()):
        return False
    work = [node.first for node in function.walk() if _may_launch(node, reset)]
    return all(at < reset.first for at in work) or all(at > reset.first for at in work)


def _may_launch(node: Node, reset: Node) -> bool:
    """A call around the reset only checks its result."""
    is_own = node.kind is Kind.CALL and (node.ref is None or node.ref.is_projects)
    return (is_own or node.kind is Kind.LAUNCH) and node not in reset.ancestors()
