"""Whose name a site is: CUDA's, the project's, or not to be told."""

from enum import Enum

from porter.frontend.nodes import MIXED, Origin, Scope
from porter.rewrite.unit import Unit
from porter.rules.model import Effects
from porter.text.expressions import EXPRESSION_KEYWORDS
from porter.text.lexer import is_name


class Owner(Enum):
    CUDA = "cuda"
    PROJECT = "project"
    UNKNOWN = "unknown"


def owner_of(unit: Unit, at: int, effects: Effects) -> Owner:
    """For a name that a rule knows."""
    tokens, model, name = unit.tokens, unit.model, unit.tokens[at]
    if tokens.before(at) in (".", "->") or name in unit.context.mapped:
        return Owner.PROJECT
    referents = {decl for decl in model.referents(at) if decl.origin is not Origin.UNKNOWN}
    own = {decl for decl in referents if decl.is_projects and decl.scope is not Scope.GLOBAL}
    if any(node.op == MIXED for node in model.named(at)) or (own and own != referents):
        return Owner.UNKNOWN
    if own:
        return Owner.PROJECT
    if qualifier := qualifier_of(unit, at):
        # The project may hand CUDA's name on from a namespace of its own.
        is_passed_on = unit.rules.reserver(name) and (referents or not model.scopes_of(name))
        return Owner.CUDA if qualifier in unit.rules.names or is_passed_on else Owner.PROJECT
    if not referents and tokens.before(at) != "::" and is_shadowed(unit, name, at):
        return Owner.PROJECT
    # No parse reads the target's side, where a name that was CUDA's would have been changed.
    if unit.branches.at(at).native and model.scopes_of(name).keys() - {Scope.GLOBAL}:
        return Owner.PROJECT
    return Owner.CUDA if _may_be_cuda(unit, name, effects) else Owner.PROJECT


def qualifier_of(unit: Unit, at: int) -> str:
    """The class or namespace written before a name."""
    tokens = unit.tokens
    if tokens.before(at) != "::":
        return ""
    word = tokens.before(at - 1)
    touches = (
        tokens.ends[at - 2] == tokens.starts[at - 1] or tokens.starts[at] > tokens.ends[at - 1]
    )
    names_scope = word == ">" or (is_name(word) and word not in EXPRESSION_KEYWORDS)
    return word if names_scope and touches else ""


def is_shadowed(unit: Unit, name: str, at: int) -> bool:
    """Whether a local, member or namespace name of the project's is visible at a token."""
    return bool(unit.model.scopes_of(name).keys() - {Scope.GLOBAL}) and unit.model.is_shadowed(
        name, at
    )


def is_macros_variable(unit: Unit, at: int) -> bool:
    """Whether the macro around a name declares it. No parse reads a macro that is not used."""
    tokens, line = unit.tokens, unit.tokens.directive_at(at)
    if line is None or line.name != "define":
        return False
    # Past `# define NAME`, with a type before it.
    uses = (each for each in range(line.first + 4, at + 1) if tokens[each] == tokens[at])
    return any(
        is_name(tokens[each - 1])
        and tokens[each - 1] not in EXPRESSION_KEYWORDS
        and tokens[each + 1] == "="
        for each in uses
    )


def _may_be_cuda(unit: Unit, name: str, effects: Effects) -> bool:
    """Whether CUDA's declaration of a name can be in sight at all.

    Where it is, a global of the project's with the same name is an overload, a fallback or a
    forward declaration of CUDA's, and must be renamed along with it.
    """
    context, rules = unit.context, unit.rules
    if effects.nvcc_only and not context.sees_nvcc and not name.startswith("__"):
        return False
    declaring = unit.model.scopes_of(name).get(Scope.GLOBAL, ())
    if not declaring and name not in context.macros:
        return bool(context.libraries or rules.reserver(name) or effects.is_users)
    if effects.is_users or effects.library in context.libraries:
        return True
    if effects.nvcc_only:
        return context.sees_nvcc
    # A header's forward declaration is renamed for all of its includers, if one of them sees CUDA.
    if any(effects.library in context.index.libraries_around(path) for path in declaring):
        return True
    # One library's header includes another's: the use of any other of its names shows that.
    others = context.names - unit.model.around.declared.keys() - context.macros.keys()
    return any(
        rules.names[n].effects.library == effects.library for n in others & rules.names.keys()
    )
