"""Calls SYCL's own math functions, which convert no argument, where the types are known to fit."""

from porter.model.edits import EditKind
from porter.rewrite.passes.types import has_type
from porter.rewrite.sycl.code import Code, code_of
from porter.rewrite.unit import Unit
from porter.text.declarations import looks_declared
from porter.text.expressions import arguments

LIBRARY = "Device math"


def port_math(unit: Unit) -> None:
    code, tokens = code_of(unit), unit.tokens
    forms = _forms(unit.rules.language)
    for at in unit.sites(forms):
        # On the host, SYCL's functions are slower than C's.
        function = code.function_at(at)
        fits = function and code.only_on_device(function) and _is_library_call(code, at)
        spans = arguments(tokens, at + 1) if fits else None
        for type_, name in forms[tokens[at]].items() if spans else ():
            if all(has_type(unit, span, [type_]) for span in spans or ()):
                label = f"sycl/math.yaml: {tokens[at]}"
                unit.replace(
                    at, at, code.form("math_form", at, name=name), label, LIBRARY, EditKind.RENAME
                )
                unit.claimed.add(at)
                break
    for at in unit.sites(unit.rules.language["missing_functions"]):
        if code.is_device_code(at) and _is_library_call(code, at):
            message = f"{tokens[at]} cannot be called in a SYCL kernel"
            unit.flag("sycl-missing-math", at, message, library=LIBRARY)


def _forms(language: dict[str, list[str]]) -> dict[str, dict[str, str]]:
    """For each name, SYCL's function for each type that all of the arguments may have."""
    forms: dict[str, dict[str, str]] = {}
    for name in language["real_functions"]:
        forms[name] = {"float": name, "double": name}
        forms[f"{name}f"] = {"float": name}
    for name in language["fast_functions"]:
        forms[f"__{name}f"] = {"float": name}
    for name in language["number_functions"]:
        forms[name] = {"float": f"f{name}", "double": f"f{name}"}
    for name in language["integer_functions"]:
        forms[name] |= {"int": name, "unsigned int": name}
    return forms


def _is_library_call(code: Code, at: int) -> bool:
    tokens, name = code.tokens, code.tokens[at]
    return (
        tokens.after(at) == "("
        and tokens.before(at) not in (".", "->", "::")
        and not looks_declared(tokens, at)
        and name not in code.named_functions
        and name not in code.unit.context.macros
        and code.local_declaration(at) is None
    )
