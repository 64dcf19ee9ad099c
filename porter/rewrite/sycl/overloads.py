"""A project's overload of a CUDA function joins the overloads of the function that replaces it."""

from porter.rewrite.sycl.code import LIBRARY, code_of
from porter.rewrite.unit import Change, Unit
from porter.text.lines import newline_of


def port_overloads(unit: Unit) -> None:
    """It stays in its own scope, where its body finds the same names as before."""
    code, tokens, rules = code_of(unit), unit.tokens, unit.rules
    for function in code.functions:
        rule, at = rules.names.get(function.name), function.parameters - 1
        # A call that a rule rewrites by its shape would no longer reach the overload.
        if not rule or function.name in rules.calls or function.body is None:
            continue
        namespace, _, name = (rule.to or "").partition("::")
        is_global = not function.owner and tokens.brackets.enclosing(at) is None
        is_free = name.isidentifier() and name not in code.named_functions
        if not (namespace and is_global and is_free and tokens[at] == function.name):
            continue
        # One under a conditional is most likely there for a build without CUDA.
        if unit.branches.is_unconditional(at) and unit.is_portable(at):
            end = tokens.ends[function.last]
            joining = f"{newline_of(unit.text)}namespace {namespace} {{ using ::{name}; }}"
            changes = [Change(tokens.starts[at], tokens.ends[at], name), Change(end, end, joining)]
            unit.edit(at, changes, f"overload of {function.name}", LIBRARY)
            unit.claimed.add(at)
            unit.take_effect(rule.effects, at, function.name)
