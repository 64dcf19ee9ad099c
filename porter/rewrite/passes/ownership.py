"""Whose name a site is: CUDA's, the project's, or not to be told."""

from enum import Enum

from porter.project.index import Context
from porter.rewrite.unit import Unit
from porter.rules.model import Effects
from porter.text.declarations import Scope, declaration_at, enclosing_owners, looks_declared
from porter.text.expressions import EXPRESSION_KEYWORDS
from porter.text.lexer import is_name


class Owner(Enum):
    CUDA = "cuda"
    PROJECT = "project"
    UNKNOWN = "unknown"


def owner_of(unit: Unit, at: int, effects: Effects, parse: bool = True) -> Owner:
    """Decide for a name that a rule knows. Without `parse`, tokens alone decide."""
    tokens, context, name = unit.tokens, unit.context, unit.tokens[at]
    scopes = context.scopes_of(name)
    if tokens.before(at) in (".", "->") or name in context.mapped:
        return Owner.PROJECT
    if qualifier := qualifier_of(unit, at):
        is_enum = qualifier in unit.rules.names
        is_reexported = not scopes and unit.rules.reserver(name) is not None
        return Owner.CUDA if is_enum or is_reexported else Owner.PROJECT
    if not _may_be_cuda(unit, name, effects):
        return Owner.PROJECT
    if scopes <= {Scope.GLOBAL}:
        return Owner.CUDA
    if parse and (referent := unit.ast.referent(tokens.starts[at], name)):
        if referent.overloaded and referent.scope is not Scope.GLOBAL:
            return Owner.UNKNOWN
        if referent.scope not in (None, Scope.GLOBAL):
            return Owner.PROJECT
        # A header is parsed alone, without the declarations that its includers put before it.
        if not any(name in survey.declared for survey in context.not_parsed):
            return Owner.CUDA
    if tokens.before(at) != "::" and is_shadowed(unit, name, at):
        return Owner.PROJECT
    return Owner.UNKNOWN if _macro_is_used_under_shadow(unit, at) else Owner.CUDA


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
    tokens = unit.tokens
    if tokens[at] == name and looks_declared(tokens, at) and tokens.after(at) not in (")", ","):
        return declaration_at(tokens, at).scope is not Scope.GLOBAL
    for path, declaration in unit.context.declarations.get(name, ()):
        if declaration.scope is Scope.GLOBAL:
            continue
        if path == unit.path and declaration.first <= at <= declaration.last:
            if _is_operand(unit, declaration.at):
                continue
            return True
        if declaration.owner and (
            declaration.owner in enclosing_owners(tokens, at)
            or any(opened.endswith(declaration.owner) for opened in unit.context.open_namespaces)
        ):
            return True
    return False


def _is_operand(unit: Unit, at: int) -> bool:
    """In a function or a macro, `(flags & cudaStreamNonBlocking)` only looks like a parameter."""
    tokens = unit.tokens
    opener = tokens.brackets.enclosing(at)
    if tokens[at - 1] not in ("*", "&", "&&") or tokens[at + 1] not in (",", ")") or not opener:
        return False
    if tokens[opener - 1] in ("if", "while", "switch", "return"):
        return True
    following = tokens[(tokens.partner(opener) or opener) + 1]
    if tokens[opener - 1] in ("]", "catch") or following in ("{", "const", "noexcept", "->"):
        return False
    return bool(tokens.directive_at(at)) or declaration_at(tokens, opener - 1).scope is Scope.LOCAL


def _may_be_cuda(unit: Unit, name: str, effects: Effects) -> bool:
    """Whether CUDA's declaration of a name can be in sight at all.

    Where it is, a global of the project's with the same name is an overload, a fallback or a
    forward declaration of CUDA's, and must be renamed along with it.
    """
    context, rules = unit.context, unit.rules
    if effects.nvcc_only and not context.sees_nvcc and not name.startswith("__"):
        return False
    if Scope.GLOBAL not in context.scopes_of(name) and name not in context.macros:
        return bool(context.libraries or rules.reserver(name) or effects.is_users)
    if effects.is_users or effects.library in context.libraries:
        return True
    if effects.nvcc_only:
        return context.sees_nvcc
    # A header's forward declaration is renamed for all of its includers, if one of them sees CUDA.
    declaring = {path for path, _ in context.declarations.get(name, ())} - {unit.path}
    if any(effects.library in Context(context.index, path).libraries for path in declaring):
        return True
    # One library's header includes another's: the use of any other of its names shows that.
    others = context.names - context.declarations.keys() - context.macros.keys()
    return any(
        rules.names[n].effects.library == effects.library for n in others & rules.names.keys()
    )


def _macro_is_used_under_shadow(unit: Unit, at: int) -> bool:
    directive = unit.tokens.directive_at(at)
    if directive is None or directive.name != "define":
        return False
    uses = unit.tokens.indices({unit.tokens[directive.first + 2]})
    return any(is_shadowed(unit, unit.tokens[at], use) for use in uses if use >= directive.stop)
