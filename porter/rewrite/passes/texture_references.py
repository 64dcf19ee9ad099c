"""A texture or surface reference stays a host variable, and gets a sampler on the device.

texture<float, 2> image;    ->    static porter_texture<float, 2> image; PORTER_REFERENCE(image);
tex2D(image, x, y)          ->    tex2D(PORTER_BOUND(image), x, y)
"""

import re
from collections.abc import Iterator, Sequence

from porter.frontend.analyses.outline import is_reference_type, is_texture_reference
from porter.frontend.nodes import Kind, Node, Scope, Trait
from porter.rewrite.declarators import Variables, read_variables
from porter.rewrite.unit import Change, Unit, enclose
from porter.text.expressions import Span, arguments, closing_angle
from porter.text.macros import read_macro

RULE = "texture reference"
LIBRARY = "CUDA runtime"
_BEFORE_A_DECLARATION = (";", "{", "}")


def port_texture_references(unit: Unit) -> None:
    language, context = unit.rules.language, unit.context
    is_targets = context.has_target_headers and context.names.isdisjoint(language.reference_binders)
    if is_targets or not context.is_cuda_source:
        return
    templates = [at for at in unit.sites(language.reference_types) if _is_template(unit, at)]
    for at in templates:
        unit.replace(at, at, language.reference_types[unit.tokens[at]], RULE, LIBRARY)
        for header in language.reference_headers:
            unit.require(header, at)
    defined = _port_definitions(unit, templates)
    for span in sorted({*_parsed_uses(unit), *_pasted_uses(unit), *_unparsed_uses(unit, defined)}):
        before, after = unit.form_around(language.bound_reference_form, span.first, "name")
        start, end = unit.tokens.starts[span.first], unit.tokens.ends[span.last]
        unit.edit(span.first, enclose(start, end, before, after), RULE, LIBRARY)


def _is_template(unit: Unit, at: int) -> bool:
    tokens = unit.tokens
    if tokens[at + 1] != "<" or unit.branches.at(at).native:
        return False
    if referents := unit.model.referents(at):
        return all(decl.is_cudas for decl in referents)
    is_qualified = tokens.before(at) in (".", "->", "::")
    may_be_cudas = not (is_qualified or unit.model.is_reached(at))
    is_bound = not unit.context.names.isdisjoint(unit.rules.language.reference_binders)
    return may_be_cudas and is_bound and closing_angle(tokens, at + 1) is not None


def _port_definitions(unit: Unit, templates: list[int]) -> set[str]:
    """Returns the names that are defined."""
    starts = {*_parsed_definitions(unit), *_written_definitions(unit, templates)}
    defined = set()
    for first in sorted(starts):
        if found := _statement(unit, first):
            defined.update(_define(unit, found))
        else:
            _flag(unit, first, "this reference is not plainly defined")
    return defined


def _parsed_definitions(unit: Unit) -> Iterator[int]:
    for node in unit.model.of_kind(Kind.VARIABLE):
        if node.first < 0 or not is_texture_reference(node.ref, unit.rules):
            continue
        macro = unit.context.macros.get(unit.tokens[node.first])
        if unit.branches.at(node.first).native:
            continue
        if not _is_plain(node):
            _flag(unit, node.first, f"{node.name} is not defined here at namespace scope")
        elif not (macro and _declares(unit, macro.body)):
            yield node.first


def _declares(unit: Unit, body: Sequence[str]) -> bool:
    """Whether a macro has more than a reference's type."""
    return not unit.rules.language.reference_types.keys().isdisjoint(body) and body[-1] != ">"


def _written_definitions(unit: Unit, templates: list[int]) -> Iterator[int]:
    """Those in macros, and in branches that no parse reached."""
    tokens, model = unit.tokens, unit.model
    for at in templates:
        first, directive = at - (tokens[at - 1] in ("static", "extern")), tokens.directive_at(at)
        starts = first == 0 or tokens[first - 1] in _BEFORE_A_DECLARATION
        if directive and (macro := read_macro(tokens, directive, unit.path)):
            starts = starts or first == directive.stop - len(macro.body)
            is_outside = model.named(at) and not any(node.function for node in model.named(at))
            if starts and is_outside and _declares(unit, macro.body):
                yield first
        elif (starts or tokens.directive_at(first - 1)) and not model.is_reached(at):
            yield first


def _is_plain(variable: Node) -> bool:
    decl = variable.ref
    is_outside = decl is not None and decl.scope in (Scope.GLOBAL, Scope.NAMESPACE)
    return is_outside and decl is not None and not decl.has(Trait.EXTERN | Trait.TEMPLATE)


def _statement(unit: Unit, first: int) -> Variables | None:
    """One that only names its variables."""
    found = read_variables(unit.tokens, first)
    if found is None or not {"extern", "const"}.isdisjoint(unit.tokens.texts[first : found.last]):
        return None
    are_bare = (Span(v.first, v.last) == v.name and not v.initializer for v in found.variables)
    return found if all(are_bare) else None


def _define(unit: Unit, found: Variables) -> list[str]:
    """As under nvcc, each translation unit has its own."""
    tokens = unit.tokens
    names = [tokens.source(*variable.name) for variable in found.variables]
    links = (unit.rules.language.reference_form.fill(name=name) for name in names)
    specifiers, end = range(found.first, found.variables[0].first), tokens.ends[found.last]
    # The host writes to it, which it may not do to a device variable.
    for at in (at for at in specifiers if tokens[at] in ("__device__", "__constant__")):
        unit.replace(at, at, "", RULE, LIBRARY)
        unit.claimed.add(at)
    if all(tokens[at] != "static" for at in specifiers):
        # The word is replaced, so that a new #include line stays before it.
        word = f"static {unit.ported(found.first, found.first)}".strip()
        unit.replace(found.first, found.first, word, RULE, LIBRARY)
    unit.edit(
        found.first, [Change(end, end, "".join(f"; {link}" for link in links))], RULE, LIBRARY
    )
    return names


def _parsed_uses(unit: Unit) -> list[Span]:
    tokens, spans = unit.tokens, []
    for name in unit.model.of_kind(Kind.NAME):
        if not (is_texture_reference(name.ref, unit.rules) and name.is_on_device):
            continue
        if name.at >= 0 and tokens[name.at] == name.name:
            first = name.at
            while tokens[first - 1] == "::" and unit.model.named(first - 2):
                first -= 2
            first -= tokens[first - 1] == "::"
            if all(each.is_on_device for each in unit.model.named(name.at)):
                spans.append(Span(first, name.at))
            else:
                _flag(unit, name.at, f"a macro gives {name.name} to both the host and the device")
        elif name.first >= 0 and not _is_ported_in_a_macro(unit, name):
            _flag(unit, name.first, f"a macro makes the name {name.name}")
    return [span for span in spans if not unit.branches.at(span.first).native]


def _is_ported_in_a_macro(unit: Unit, name: Node) -> bool:
    """One that spells it, or one that pastes it together as the argument of a call."""
    macros, call = unit.context.macros, name.user
    if any(name.name in macro.body for macro in macros.values()):
        return True
    used = macros.get(unit.tokens[name.first])
    is_argument = call is not None and call.kind is Kind.CALL and call.first == name.first
    return bool(is_argument and used and "##" in used.body and call and call.name in used.body)


def _pasted_uses(unit: Unit) -> Iterator[Span]:
    """As in `#define FETCH(n, i) tex1Dfetch(table##n, i)`."""
    tokens = unit.tokens
    for call in unit.model.of_kind(Kind.CALL) if "##" in tokens.distinct else ():
        at = call.operands[0].at if call.operands and call.is_on_device else -1
        if at < 0 or not tokens.directive_at(at):
            continue
        last = (tokens[at + 1] == "<" and closing_angle(tokens, at + 1)) or at
        given = arguments(tokens, last + 1) if tokens[last + 1] == "(" else None
        for argument, span in zip(call.arguments, given or (), strict=False):
            is_pasted = "##" in tokens.texts[span.first : span.last]
            if is_pasted and is_reference_type(argument.type, unit.rules):
                yield span


def _unparsed_uses(unit: Unit, defined: set[str]) -> list[Span]:
    """In a branch that no parse reached, a reference is known only if this file defines it."""
    tokens, spans = unit.tokens, []
    if unit.context.names.isdisjoint(unit.rules.language.reference_binders):
        return []
    is_reader = re.compile("|".join(unit.rules.language.reference_readers)).fullmatch
    for at in unit.sites(set(filter(is_reader, unit.survey.names))):
        is_call = tokens[at + 1] == "(" and not unit.branches.at(at).native
        given = (arguments(tokens, at + 1) if is_call and not unit.model.named(at) else None) or []
        words = [span for span in given[:2] if span.first == span.last]
        known = [s for s in words if tokens[s.first] in defined and not unit.model.named(s.first)]
        spans += known
        if given and not (known or unit.model.is_reached(at) or tokens.directive_at(at)):
            _flag(unit, at, f"no parse reached this {tokens[at]}, which may read a reference")
    return spans


def _flag(unit: Unit, at: int, message: str) -> None:
    if not unit.branches.at(at).foreign:
        unit.flag("texture-reference", at, message, library=LIBRARY)
