"""SYCL wants trivial types for a kernel's arguments and for device variables. An empty constructor
or destructor that stands in the way is defaulted, and any other is flagged."""

from collections import defaultdict
from collections.abc import Iterator

from porter.rewrite.sycl.code import LIBRARY, Code, code_of, leading_to
from porter.rewrite.sycl.global_kinds import Kind, kind_of
from porter.rewrite.sycl.launch_syntax import find_chevrons
from porter.rewrite.sycl.outline import Outline, Special, Statement
from porter.rewrite.sycl.program import outline_in
from porter.rewrite.unit import Unit
from porter.text.expressions import arguments

_CONSTRUCTIBLE = {Special.DEFAULTED, Special.EMPTY_CONSTRUCTOR}


def default_empty_members(unit: Unit) -> None:
    code, members = code_of(unit), outline_in(unit.survey).special_members
    if not members or not unit.context.sees_nvcc:
        return
    held = {word for o in code.outlines for s in _device_variables(code, o) for word in s.words}
    used = {f.owner for f in code.visible_functions if code.on_device(f)}
    used.update(word for f in code.visible_functions if code.on_device(f) for word in f.words)
    wanted = {
        Special.EMPTY_CONSTRUCTOR: _with_parts(code, held),
        Special.EMPTY_DESTRUCTOR: _with_parts(code, held | used),
    }
    for function, kind in members:
        # A union's may be empty on purpose: defaulted, it could be deleted.
        has_union = any("union" in o.classes.get(function.owner, ()) for o in code.outlines)
        body = function.body or 0
        if function.owner in wanted.get(kind, ()) and not has_union and unit.is_portable(body):
            last = function.last + (code.tokens.after(function.last) == ";")
            unit.replace(body, last, "= default;", "trivial type", LIBRARY)


def flag_nontrivial_types(unit: Unit) -> None:
    code, kinds = code_of(unit), defaultdict[str, set[Special]](set)
    for outline in code.outlines:
        for function, kind in outline.special_members:
            kinds[function.owner].add(kind)
        for name in outline.preset:
            kinds[name].add(Special.DEFAULT_CONSTRUCTOR)
    if not kinds or not unit.context.sees_nvcc:
        return
    destroyed = {name for name, own in kinds.items() if Special.DESTRUCTOR in own}
    copied = {name for name, own in kinds.items() if Special.COPY_CONSTRUCTOR in own}
    constructed = {
        name
        for name, own in kinds.items()
        if Special.DEFAULT_CONSTRUCTOR in own
        or (own.isdisjoint(_CONSTRUCTIBLE) and Special.OTHER_CONSTRUCTOR in own)
    }
    _flag_variables(code, _with_holders(code, destroyed | constructed))
    (exemption,) = unit.rules.language["copyable_trait"]
    if not any(exemption in words for o in code.outlines for words in o.classes.values()):
        _flag_arguments(code, _with_holders(code, destroyed | copied))


def _device_variables(code: Code, outline: Outline) -> Iterator[Statement]:
    """Those that hold values, and become device_globals."""
    statements = (statement for statement in outline.statements if "*" not in statement.words)
    return (statement for statement in statements if kind_of(code, statement) is Kind.DEVICE)


def _with_parts(code: Code, names: set[str]) -> set[str]:
    found, size = set(names), 0
    while size != len(found):
        size = len(found)
        for outline in code.outlines:
            found.update(*(outline.parts[name] for name in found & outline.parts.keys()))
    return found


def _with_holders(code: Code, names: set[str]) -> set[str]:
    return leading_to(names, [each for outline in code.outlines for each in outline.parts.items()])


def _flag_variables(code: Code, classes: set[str]) -> None:
    for statement in _device_variables(code, outline_in(code.unit.survey)):
        for name in sorted(classes.intersection(statement.words))[: bool(statement.names)]:
            message = f"{statement.names[0]} has the type {name}, which is not trivial"
            code.flag("sycl-variable-type", statement.places[0], message)


def _flag_arguments(code: Code, classes: set[str]) -> None:
    """At a kernel's parameters. A template's do not tell, so also at its launches."""
    tokens, flagged = code.tokens, set[str]()

    def check(at: int, words: list[str], suspects: set[str]) -> None:
        if {"*", "&", "["}.isdisjoint(words) and "::" not in words[-2:]:
            for name in sorted(suspects.intersection(words) - flagged)[:1]:
                code.flag("sycl-argument", at, f"a kernel takes a {name} by value")
                flagged.add(name)

    for function in code.functions if classes else ():
        if not code.spellings("__global__").isdisjoint(function.head):
            for first, last in arguments(tokens, function.parameters) or ():
                check(first, tokens.texts[first:last], classes)
    for found in find_chevrons(code.unit) if classes else ():
        if not isinstance(found, int) and tokens.after(found.whole.last) == "(":
            for first, last in arguments(tokens, found.whole.last + 1) or ():
                if first == last and (declared := code.local_declaration(first)) is not None:
                    words = [
                        *_own_specifiers(code, declared),
                        *["["] * (tokens[declared + 1] == "["),
                    ]
                    check(first, words, classes - code.converting_classes)


def _own_specifiers(code: Code, declared: int) -> list[str]:
    """Without other parameters, and without `&`: a launch copies what a reference refers to."""
    words = code.tokens.texts[code.statement_start(declared) : declared]
    if code.tokens[code.tokens.brackets.enclosing(declared) or 0] == "(" and "," in words:
        words = words[len(words) - words[::-1].index(",") :]
    return [word for word in words if word != "&"]
