"""Makes the program's own operators and overloads win over those that only HIP has.

float4 operator+(float4 a, float4 b)    ->    float4 PORTER_PREFER operator+(float4 a, float4 b)
"""

from collections.abc import Iterator
from typing import NamedTuple

from porter.frontend.nodes import Kind, Node, Scope, Sort, Trait, Type
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.rewrite.hip.initialisers import COMPONENTS
from porter.rewrite.hip.vector_types import rank_of, vector_ranks
from porter.rewrite.unit import LIBRARY, Change, Unit
from porter.text.expressions import Span, arguments
from porter.text.lexer import Tokens
from porter.text.lines import newline_of
from porter.text.statements import specifiers_start

PREFER = "PORTER_PREFER"
_RULE = "the program's overload"
_ARITHMETIC = ("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>")
_MIXED = frozenset({*_ARITHMETIC, *(f"{sign}=" for sign in _ARITHMETIC), "==", "!="})
_OPERATORS = _MIXED | {"~", "++", "--", "<", ">", "<=", ">="}
# Between two vectors, HIP has these as members or friends, which tie with the program's.
_NOT_TEMPLATES = frozenset({"*", "/", "+=", "-=", "*=", "/="})


class _Function(NamedTuple):
    """The text of a function that is no member. A macro makes several functions of it."""

    at: int
    first: int
    nodes: list[Node]
    is_template: bool
    is_specialisation: bool

    @property
    def body(self) -> Node | None:
        return self.nodes[0].body


def prefer_own_functions(unit: Unit) -> None:
    """A home-made atomicMin(float*) or a template min would be a redefinition, or ambiguous."""
    tokens, rules = unit.tokens, unit.rules
    templates, libraries = rules.language.target_templates, rules.language.wider_libraries
    known = {name: rules.names[name].effects for name in unit.survey.names & rules.names.keys()}
    names = {name for name in known if name in templates or known[name].library in libraries}
    for at in unit.sites(names) if unit.context.sees_nvcc else ():
        name = tokens[at]
        if unit.branches.at(at).native or tokens.before(at) in (".", "->", "::", PREFER):
            continue
        function = _free_function(unit, at)
        if function is None:
            # Even where the project has a function of this name, a call may mean CUDA's.
            if name in templates and tokens.after(at) == "(":
                unit.take_effect(known[name], at, name)
        elif not _clashes(function, with_template=name in templates):
            continue
        elif function.is_specialisation:
            unit.flag("specialised-overload", at, f"this specialises HIP's {name} as well")
        elif tokens.after(at) == "(" or (
            all(n.kind is Kind.FUNCTION for n in unit.model.named(at)) and not function.is_template
        ):
            _prefer(unit, at)
        elif all(_fits_anything(p.type) for node in function.nodes for p in node.parameters):
            # It is a macro's argument, which may also stand where no attribute can.
            unit.flag("specialised-overload", at, f"a macro defines a {name} that ties with HIP's")


def prefer_own_operators(unit: Unit) -> None:
    ranks, halves = vector_ranks(unit.rules), unit.rules.language.half_types
    declared: dict[tuple[str, ...], int] = {}
    defined = set()
    for function in _operators(unit):
        at, types = function.at, [p.type for node in function.nodes for p in node.parameters]
        if function.is_template and all(map(_fits_anything, types)):
            if not ranks.keys().isdisjoint(unit.survey.names):
                message = f"HIP's vector {function.nodes[0].name} may be chosen over this template"
                unit.flag("generic-operator", at, message)
                _prefer(unit, at)
        elif any(rank_of(each, ranks) or not halves.isdisjoint(each.names) for each in types):
            _prefer(unit, at)
            if not function.is_template and _settle_binary(unit, function, ranks):
                key = (function.nodes[0].name, *(each.canonical for each in types))
                declared.setdefault(key, at)
                defined.update([key] * (function.body is not None))
    for at in (at for key, at in declared.items() if key not in defined):
        message = "HIP's operator is chosen over this one if an operand needs a conversion"
        unit.flag("generic-operator", at, message)


def _operators(unit: Unit) -> Iterator[_Function]:
    tokens = unit.tokens
    for at in unit.sites({"operator"}) if unit.context.libraries else ():
        is_new = tokens.before(at) not in (PREFER, "::") and not unit.branches.at(at).native
        function = _free_function(unit, at) if is_new and tokens[at + 2] == "(" else None
        signs = {node.name.removeprefix("operator") for node in function.nodes} if function else ()
        if function and not function.is_specialisation and not _OPERATORS.isdisjoint(signs):
            yield function


def _free_function(unit: Unit, at: int) -> _Function | None:
    nodes = [node for node in unit.model.named(at) if node.kind is Kind.FUNCTION and node.ref]
    decls = [node.ref for node in nodes if node.ref]
    if not decls or decls[0].scope not in (Scope.GLOBAL, Scope.NAMESPACE):
        return None
    templates = [node for node in nodes if node.ref and node.ref.has(Trait.TEMPLATE)]
    first = specifiers_start(unit.tokens, at, unit.context.macros)
    is_specialisation = unit.tokens.texts[first - 3 : first] == ["template", "<", ">"]
    return _Function(at, first, templates or nodes, bool(templates), is_specialisation)


def _fits_anything(type_: Type) -> bool:
    is_parameter = type_.canonical.startswith("type-parameter-") and "::" not in type_.canonical
    return is_parameter or type_.sort in (Sort.INTEGER, Sort.FLOATING)


def _clashes(function: _Function, with_template: bool) -> bool:
    """HIP's templates are for the device alone."""
    is_generic = function.is_template or function.is_specialisation
    decls = (node.ref for node in function.nodes if node.ref)
    on_device = any(decl.has(Trait.DEVICE | Trait.CONSTEXPR) for decl in decls)
    return is_generic and on_device if with_template else not is_generic


def _prefer(unit: Unit, at: int) -> None:
    space = "" if unit.text[unit.tokens.starts[at] - 1] in " \t\n\r*&" else " "
    unit.insert(at, f"{space}{PREFER} ", _RULE, LIBRARY)
    unit.require("porter_support/overloads.h", at)


def _settle_binary(unit: Unit, function: _Function, ranks: dict[str, int]) -> bool:
    """Returns whether it mixes a vector with another type."""
    pairs = [[parameter.type for parameter in node.parameters] for node in function.nodes]
    signs = {node.name.removeprefix("operator") for node in function.nodes}
    if any(len(pair) != 2 for pair in pairs) or signs.isdisjoint(_MIXED):
        return False
    if all(left.canonical == right.canonical for left, right in pairs):
        _settle_for_gcc(unit, function, ranks)
        return False
    is_vector = [[bool(rank_of(each, ranks)) for each in pair] for pair in pairs]
    for side in (0, 1):
        if any(each[1 - side] for each in is_vector) and not any(each[side] for each in is_vector):
            _convert_operand(unit, function, side, ranks)
    return any(map(any, is_vector))


def _settle_for_gcc(unit: Unit, function: _Function, ranks: dict[str, int]) -> None:
    """Host code may go to GCC, which has no way to prefer it. If the two agree, HIP's is used."""
    index, node, sign = unit.context.index, function.nodes[0], unit.tokens[function.at + 1]
    units = (path for path in index.above([unit.path]) if suffix_of(path) in UNIT_SUFFIXES)
    if sign not in _NOT_TEMPLATES or all(index.surveys[path].is_cuda_source for path in units):
        return
    is_friend = any(holder.kind is Kind.CLASS for holder in node.ancestors())
    is_private = node.ref and node.ref.has(Trait.INLINE | Trait.STATIC) and not is_friend
    a, b = (parameter.name for parameter in node.parameters)
    if is_private and _is_usual(unit, node, node.parameters[0].type, f"{a}.@{sign}{b}.@", ranks):
        first = function.first  # replaced, so that a new #include line stays before it
        unit.replace(first, first, f"PORTER_YIELD {unit.ported(first, first)}", _RULE, LIBRARY)
    elif function.body:
        message = f"GCC finds this operator{sign} ambiguous with HIP's"
        unit.flag("host-operator", function.at, message)


def _is_usual(unit: Unit, function: Node, vector: Type, term: str, ranks: dict[str, int]) -> bool:
    """Whether a body is only a term for each component, whose name stands at `@`."""
    terms = [term.replace("@", part) for part in COMPONENTS[: rank_of(vector, ranks)]]
    usual = (f"{{returnmake_{vector.canonical}({','.join(terms)});}}", f"{{{';'.join(terms)};}}")
    span = function.body and unit.model.span_of(function.body)
    return span is not None and "".join(unit.tokens.texts[span.first : span.last + 1]) in usual


def _convert_operand(unit: Unit, function: _Function, side: int, ranks: dict[str, int]) -> None:
    """Follow an operator with one that takes whatever converts to its operand on that side."""
    tokens, at, node = unit.tokens, function.at, function.nodes[0]
    end = tokens.partner(function.body.lead) if function.body and function.body.lead >= 0 else None
    spans = arguments(tokens, at + 2) or []
    if end is None or len(spans) != 2 or _acts_like_hips(unit, node, side, ranks):
        return

    def on_one_line(span: Span) -> str:
        words = Tokens(unit.ported(*span))
        gaps = (words.starts[i] > words.ends[i - 1] for i in range(len(words)))
        return "".join(" " * gap + word for gap, word in zip(gaps, words.texts, strict=True))

    is_named = [bool(parameter.name) for parameter in node.parameters]
    types = [on_one_line(Span(s.first, s.last - n)) for s, n in zip(spans, is_named, strict=True)]
    declared, operands = [f"{types[0]} a_", f"{types[1]} b_"], ["a_", "b_"]
    declared[side] = f"U_ &&{operands[side]}"
    operands[side] = f"static_cast<{types[side]}>({operands[side]})"
    text = (
        f"template <class U_, porter_converts<U_, {types[side]}> = 0> "
        f"{on_one_line(Span(function.first, at + 1))}({', '.join(declared)}) "
        f"{{ return {operands[0]} {tokens[at + 1]} {operands[1]}; }}"
    )
    text = (" " if tokens.directive_at(at) else newline_of(unit.text)) + text
    unit.edit(at, [Change(tokens.ends[end], tokens.ends[end], text)], _RULE, LIBRARY)
    unit.require("porter_support/operators.h", at)


def _acts_like_hips(unit: Unit, function: Node, side: int, ranks: dict[str, int]) -> bool:
    """Whether an operator only applies its sign to each component and a scalar of their type."""
    scalar, vector = (function.parameters[k].type for k in (side, ~side))
    a, b = (parameter.name for parameter in function.parameters)
    sign = function.name.removeprefix("operator")
    term = f"{a}.@{sign}{b}" if side else f"{a}{sign}{b}.@"
    is_component = vector.canonical[:-1] in (scalar.canonical, *scalar.names)
    return is_component and _is_usual(unit, function, vector, term, ranks)
