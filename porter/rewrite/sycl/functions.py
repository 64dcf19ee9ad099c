"""Calls SYCL's own math functions, which convert no argument, where the types are known to fit."""

from porter.frontend.nodes import Kind, Node, Sort, Trait
from porter.model.edits import EditKind
from porter.rewrite.unit import Unit
from porter.rules.language import Language

LIBRARY = "Device math"


def port_math(unit: Unit) -> None:
    tokens, language = unit.tokens, unit.rules.language
    forms = _forms(language)
    for at in unit.sites(forms):
        calls = unit.model.calls(at)
        if not calls or tokens.before(at) == "::" or not all(map(_is_library_call, calls)):
            continue
        types = {argument.type.canonical for call in calls for argument in call.arguments}
        # What replaces one of CUDA's functions may return another integer type.
        inner = (node for call in calls for node in call.walk() if node.kind is Kind.CALL)
        if any(
            n.ref and n.ref.is_cudas and n.type.sort is Sort.INTEGER and n.name not in forms
            for n in inner
        ):
            continue
        if len(types) == 1 and (name := forms[tokens[at]].get(types.pop())):
            text, label = (
                unit.form(language.math_form, at, name=name),
                f"sycl/math.yaml: {tokens[at]}",
            )
            unit.replace(at, at, text, label, LIBRARY, EditKind.RENAME)
            unit.claimed.add(at)


def _forms(language: Language) -> dict[str, dict[str, str]]:
    """For each name, SYCL's function for each type that all of the arguments may have."""
    forms: dict[str, dict[str, str]] = {}
    for name in language.real_functions:
        forms[name] = {"float": name, "double": name}
        forms[f"{name}f"] = {"float": name}
    for name in language.fast_functions:
        forms[f"__{name}f"] = {"float": name}
    for name in language.number_functions:
        forms[name] = {"float": f"f{name}", "double": f"f{name}"}
    for name in language.integer_functions:
        forms[name] |= {"int": name, "unsigned int": name}
    return forms


def _is_library_call(call: Node) -> bool:
    """On the host, SYCL's functions are slower than C's. And none of them is constexpr."""
    function, callee = call.function, call.operands[0].bare
    is_constexpr = function and function.ref and function.ref.has(Trait.CONSTEXPR)
    is_own = call.ref is None or call.ref.is_projects or callee.kind is not Kind.NAME
    return call.is_only_on_device and not (is_own or is_constexpr or callee.in_macro)
