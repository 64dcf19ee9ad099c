"""Makes the program's own operators and overloads win over those that only HIP has."""

from porter.project.suffixes import UNIT_SUFFIXES, suffix_of
from porter.rewrite.dialect.spelling import LIBRARY
from porter.rewrite.hip.vector_types import sees_any, type_aliases, vector_ranks
from porter.rewrite.unit import Change, Unit
from porter.text.declarations import Scope, declaration_at, looks_declared
from porter.text.expressions import Span, arguments, closing_angle
from porter.text.lexer import Tokens, is_name
from porter.text.lines import newline_of

PREFER = "PORTER_PREFER"
_ARITHMETIC = ("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>")
_MIXED = frozenset({*_ARITHMETIC, *(f"{sign}=" for sign in _ARITHMETIC), "==", "!="})
_OPERATORS = _MIXED | {"~", "++", "--", "<", ">", "<=", ">="}
# Between two vectors, HIP has these as members or friends, which tie with the program's.
_NOT_TEMPLATES = frozenset({"*", "/", "+=", "-=", "*=", "/="})
_TYPE_WORDS = frozenset({"bool", "char", "short", "int", "long", "unsigned", "float", "double"})
_DECORATION = frozenset({"const", "volatile", "struct", "&", "&&", "__restrict__", "::"})


def prefer_own_functions(unit: Unit) -> None:
    """A home-made atomicMin(float*) or a template min would be a redefinition, or ambiguous."""
    tokens, rules = unit.tokens, unit.rules
    templates, libraries = rules.language["target_templates"], rules.language["wider_libraries"]
    known = {name: rules.names[name].effects for name in unit.survey.names & rules.names.keys()}
    names = {name for name in known if name in templates or known[name].library in libraries}
    for at in unit.sites(names) if unit.context.sees_nvcc else ():
        name = tokens[at]
        if unit.branches.at(at).native or tokens.before(at) in (".", "->", "::"):
            continue
        if not _declares_function(tokens, at):
            # Even where the project has a function of this name, a call may mean CUDA's.
            if name in templates and tokens.after(at) == "(":
                unit.take_effect(known[name], at, name)
            continue
        head = tokens.texts[_head_start(unit, at) : at]
        if ("template" in head) != (name in templates):
            continue
        if name in templates and not _may_run_on_device(unit, head):
            continue
        if head[:3] == ["template", "<", ">"]:
            unit.flag("specialised-overload", at, f"this specialises HIP's {name} as well")
        else:
            _prefer(unit, at)


def prefer_own_operators(unit: Unit) -> None:
    tokens = unit.tokens
    if "operator" not in tokens.distinct:
        return
    vectors = set(vector_ranks(unit.rules))
    if not sees_any(unit, vectors | set(unit.rules.language["half_types"])):
        return
    mixed: dict[tuple[str, ...], list[tuple[int, bool]]] = {}
    for at in unit.sites({"operator"}):
        if not (parameters := _free_operator(unit, at)):
            continue
        head = tokens.texts[_head_start(unit, at) : at]
        types = [_type_of(tokens, span) for span in parameters]
        is_generic = all("<" not in _plain(tokens, span) for span in types)
        sides = [_is(unit, s, vectors) or (is_generic and _is_given(unit, s)) for s in types]
        named = {tokens[i] for span in types for i in range(span.first, span.last + 1)}
        if "template" in head and named - _DECORATION <= _template_parameters(head) | _TYPE_WORDS:
            if not vectors.isdisjoint(unit.survey.names):
                message = f"HIP's vector operator{tokens[at + 1]} may be chosen over this template"
                unit.flag("generic-operator", at, message)
                _prefer(unit, at)
            continue
        if not any(sides) and named.isdisjoint(type_aliases(unit)):
            continue
        _prefer(unit, at)
        is_binary = len(types) == 2 and (tokens[at + 1] in _MIXED or is_name(tokens[at + 1]))
        words = [_plain(tokens, span) for span in types]
        if is_binary and words[0] == words[1] and "template" not in head:
            _settle_for_gcc(unit, at, parameters, head)
        if is_binary and "template" not in head and words[0] != words[1] and any(sides):
            body = _body(tokens, at + 2)
            key = (tokens[at + 1], *(" ".join(side) for side in words))
            mixed.setdefault(key, []).append((at, body is not None))
            for side in (0, 1) if body is not None else ():
                if sides[1 - side] and not _is(unit, types[side], vectors):
                    _convert_operand(unit, at, parameters, side, body or at)
    for places in mixed.values():
        if not any(is_defined for _, is_defined in places):
            message = "HIP's operator is chosen over this one if an operand needs a conversion"
            unit.flag("generic-operator", places[0][0], message)


def _settle_for_gcc(unit: Unit, at: int, parameters: list[Span], head: list[str]) -> None:
    """Host code may go to GCC, which has no way to prefer it. If the two agree, HIP's is used."""
    tokens, index = unit.tokens, unit.context.index
    sign = tokens[at + 1]
    units = (path for path in index.above([unit.path]) if suffix_of(path) in UNIT_SUFFIXES)
    if sign not in _NOT_TEMPLATES or all(index.surveys[path].is_cuda_source for path in units):
        return
    body = _body(tokens, at + 2)
    end = None if body is None else tokens.partner(body)
    is_private = not {"inline", "static"}.isdisjoint(head) and "friend" not in head
    if body and end and is_private and _is_componentwise(unit, at, parameters, Span(body, end)):
        first = _head_start(unit, at)  # replaced, so that a new #include line stays before it
        text = "PORTER_YIELD " + unit.rendered(tokens.starts[first], tokens.ends[first])
        unit.replace(first, first, text, "the program's overload", LIBRARY)
    elif body:
        unit.flag("host-operator", at, f"GCC finds this operator{sign} ambiguous with HIP's")


def _is_componentwise(unit: Unit, at: int, parameters: list[Span], braces: Span) -> bool:
    tokens, sign = unit.tokens, unit.tokens[at + 1]
    a, b = (tokens[span.last] for span in parameters)
    vector = "".join(_plain(tokens, _type_of(tokens, parameters[0])))
    return _is_usual(unit, vector, f"{a}.@{sign}{b}.@", Span(braces.first + 1, braces.last - 1))


def _is_usual(unit: Unit, vector: str, term: str, body: Span) -> bool:
    """Whether a body is only a term for each component, whose name stands at `@`."""
    parts = "xyzw"[: vector_ranks(unit.rules).get(vector, 0)]
    terms = [term.replace("@", part) for part in parts]
    usual = (f"returnmake_{vector}({','.join(terms)});", ";".join(terms) + ";")
    return "".join(unit.tokens.texts[body.first : body.last + 1]) in usual


def _may_run_on_device(unit: Unit, head: list[str]) -> bool:
    keywords = unit.rules.language["device_keywords"]
    return any(
        word in keywords or word in unit.context.macros or word == "constexpr" for word in head
    )


def _prefer(unit: Unit, at: int) -> None:
    start = unit.tokens.starts[at]
    space = "" if unit.text[start - 1] in " \t\n\r*&" else " "
    unit.edit(at, [Change(start, start, f"{space}{PREFER} ")], "the program's overload", LIBRARY)
    unit.require("porter_support/overloads.h", at)


def _convert_operand(unit: Unit, at: int, parameters: list[Span], side: int, body: int) -> None:
    """Follow an operator with one that takes whatever converts to its operand on that side."""
    tokens, end = unit.tokens, unit.tokens.partner(body)
    if end is None or _acts_like_hips(unit, at, parameters, side, Span(body + 1, end - 1)):
        return

    def ported(first: int, last: int) -> str:
        words = Tokens(unit.rendered(tokens.starts[first], tokens.ends[last]))
        gaps = (words.starts[i] > words.ends[i - 1] for i in range(len(words)))
        return "".join(" " * gap + word for gap, word in zip(gaps, words.texts, strict=True))

    types = [ported(*_type_of(tokens, span)) for span in parameters]
    declared, operands = [f"{types[0]} a_", f"{types[1]} b_"], ["a_", "b_"]
    wanted = types[side]
    declared[side] = f"U_ &&{operands[side]}"
    operands[side] = f"static_cast<{wanted}>({operands[side]})"
    text = (
        f"template <class U_, porter_converts<U_, {wanted}> = 0> "
        f"{ported(_head_start(unit, at), at + 1)}({', '.join(declared)}) "
        f"{{ return {operands[0]} {tokens[at + 1]} {operands[1]}; }}"
    )
    offset = tokens.ends[end]
    text = (" " if tokens.directive_at(at) else newline_of(unit.text)) + text
    unit.edit(at, [Change(offset, offset, text)], "the program's overload", LIBRARY)
    unit.require("porter_support/operators.h", at)


def _acts_like_hips(unit: Unit, at: int, parameters: list[Span], side: int, body: Span) -> bool:
    """Whether an operator only applies its sign to each component and a scalar of their type."""
    tokens, sign = unit.tokens, unit.tokens[at + 1]
    scalar, vector = (
        "".join(_plain(tokens, _type_of(tokens, parameters[k]))) for k in (side, ~side)
    )
    if scalar != vector[:-1] or scalar not in unit.rules.language["vector_families"]:
        return False
    a, b = (tokens[span.last] for span in parameters)
    return _is_usual(unit, vector, f"{a}.@{sign}{b}" if side else f"{a}{sign}{b}.@", body)


def _free_operator(unit: Unit, at: int) -> list[Span] | None:
    """The parameters, if this declares an operator that is no member and is not marked yet."""
    tokens = unit.tokens
    is_sign = tokens[at + 1] in _OPERATORS or unit.is_macro_parameter(at + 1)
    if not is_sign or tokens[at + 2] != "(" or unit.branches.at(at).native:
        return None
    if tokens.before(at) in (PREFER, "::", ".", "->", "return", "=", "(", ","):
        return None
    head = tokens.texts[_head_start(unit, at) : at]
    if head[:3] == ["template", "<", ">"]:
        return None
    is_free = "friend" in head or declaration_at(tokens, at).scope in (
        Scope.GLOBAL,
        Scope.NAMESPACE,
    )
    return arguments(tokens, at + 2) if is_free else None


def _declares_function(tokens: Tokens, at: int) -> bool:
    if tokens.after(at) != "(" or tokens.before(at) == PREFER or not looks_declared(tokens, at):
        return False
    if declaration_at(tokens, at).scope not in (Scope.GLOBAL, Scope.NAMESPACE):
        return False
    if _body(tokens, at + 1) is not None:
        return True
    parameters = arguments(tokens, at + 1) or []
    is_typed = all(is_name(tokens[span.first]) for span in parameters)
    return bool(parameters) and is_typed and not tokens.directive_at(at)


def _body(tokens: Tokens, opener: int) -> int | None:
    """The brace that opens the body after a list of parameters."""
    at = tokens.partner(opener)
    while at is not None and (is_name(word := tokens.after(at)) or word in ("(", "->", "::", "&")):
        at = tokens.partner(at + 1) if word == "(" else at + 1
    return at + 1 if at is not None and tokens.after(at) == "{" else None


def _head_start(unit: Unit, name: int) -> int:
    """The first token of the declaration that holds a function's name."""
    tokens, macros = unit.tokens, unit.context.macros
    at, directive = name, tokens.directive_at(name)
    lowest = max(name - 200, 0)
    if directive:
        lowest = directive.first + 3
        if tokens[lowest] == "(" and tokens.starts[lowest] == tokens.ends[lowest - 1]:
            lowest = (tokens.partner(lowest) or lowest) + 1
    while at > lowest and (before := tokens.before(at)) not in ("", ";", "{", "}", ":"):
        if before in macros and not {"{", "}", ";"}.isdisjoint(macros[before].body):
            break
        if before == ")":
            opener = tokens.partner(at - 1) or at
            if tokens.starts_line(at) and not tokens[opener - 1].startswith("__"):
                break  # the use of a macro that needs no semicolon
            at = min(opener + 1, at)
        at -= 1
    return at


def _template_parameters(head: list[str]) -> set[str]:
    end = closing_angle(Tokens(" ".join(head)), head.index("template") + 1) or 0
    return {head[at + 1] for at in range(end) if head[at] in ("class", "typename")}


def _type_of(tokens: Tokens, parameter: Span) -> Span:
    """A parameter without its name."""
    first, last = parameter
    is_named = is_name(tokens[last]) and tokens[last] not in _TYPE_WORDS | _DECORATION
    if is_named and tokens[last - 1] not in ("::", "##") and _plain(tokens, Span(first, last - 1)):
        return Span(first, last - 1)
    return parameter


def _plain(tokens: Tokens, span: Span) -> list[str]:
    return [word for word in tokens.texts[span.first : span.last + 1] if word not in _DECORATION]


def _is(unit: Unit, span: Span, types: set[str]) -> bool:
    words = _plain(unit.tokens, span)
    return bool(words) and not types.isdisjoint(type_aliases(unit).get(words[-1], ()))


def _is_given(unit: Unit, span: Span) -> bool:
    """In a macro, a type that comes from its arguments may be anything."""
    words = _plain(unit.tokens, span)
    has_parameter = any(map(unit.is_macro_parameter, range(span.first, span.last + 1)))
    return has_parameter and (len(words) == 1 or "##" in words)
