"""A project's overload of a CUDA function joins the overloads of the function that replaces it."""

from porter.frontend.nodes import Kind, Scope
from porter.rewrite.unit import LIBRARY, Change, Unit
from porter.text.lines import newline_of


def port_overloads(unit: Unit) -> None:
    """It stays in its own scope, where its body finds the same names as before."""
    tokens, rules = unit.tokens, unit.rules
    for at in unit.sites(unit.survey.names & rules.names.keys() - rules.calls.keys()):
        # A call that a rule rewrites by its shape would no longer reach the overload.
        rule, nodes = rules.names[tokens[at]], unit.model.named(at)
        at_top = (n for n in nodes if not n.parent and n.ref and n.ref.scope is Scope.GLOBAL)
        function = next((n for n in at_top if n.kind is Kind.FUNCTION and n.body), None)
        namespace, _, name = (rule.to or "").partition("::")
        is_free = name.isidentifier() and Scope.GLOBAL not in unit.model.scopes_of(name)
        if not (function and namespace and is_free) or tokens.directive_at(at):
            continue
        # One under a conditional is most likely there for a build without CUDA.
        if unit.branches.is_unconditional(at):
            end = tokens.ends[function.last]
            joining = f"{newline_of(unit.text)}namespace {namespace} {{ using ::{name}; }}"
            changes = [Change(tokens.starts[at], tokens.ends[at], name), Change(end, end, joining)]
            unit.edit(at, changes, f"overload of {function.name}", LIBRARY)
            unit.claimed.add(at)
            unit.take_effect(rule.effects, at, function.name)
