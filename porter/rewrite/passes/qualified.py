"""Finds the names in CUDA's namespaces, through aliases and `using namespace`."""

from typing import NamedTuple

from porter.frontend.nodes import Kind
from porter.rewrite.passes.ownership import is_shadowed, qualifier_of
from porter.rewrite.unit import Unit
from porter.text.lexer import is_name


class QualifiedName(NamedTuple):
    name: str  # in full, with aliases resolved
    first: int  # the token at which its qualifier starts


def qualified_names(unit: Unit) -> dict[int, QualifiedName]:
    """Each part of each such name, by its token: `a::b::c` gives a, a::b and a::b::c."""
    tokens, rules = unit.tokens, unit.rules
    heads = _heads(unit)
    found: dict[int, QualifiedName] = {}
    for first in unit.sites(heads):
        name, word = heads[tokens[first]], tokens[first]
        if tokens.before(first) in (".", "->") or qualifier_of(unit, first):
            continue
        is_namespace = word in rules.namespace_roots or word in unit.model.around.aliases
        if _is_projects(unit, first) or (is_namespace and not _is_used_as_namespace(unit, first)):
            continue
        if name.rpartition("::")[2] == word:
            found[first] = QualifiedName(name, first)
        at = first
        while tokens.after(at) == "::" and is_name(tokens[at + 2]):
            if unit.is_macro_parameter(at + 2):
                break  # each use of the macro is checked instead
            at += 2
            name += "::" + tokens[at]
            found[at] = QualifiedName(name, first)
    # The project may add names of its own to a namespace that it also declares.
    return {
        at: site
        for at, site in found.items()
        if site.name in rules.names
        or site.name in rules.namespaces
        or site.name in rules.calls
        or site.name.partition("::")[0] not in unit.model.around.declared
    }


def _heads(unit: Unit) -> dict[str, str]:
    """The words of this file that can start such a name, and what each stands for."""
    rules, model, words = unit.rules, unit.model, unit.tokens.distinct
    roots = {root for root in rules.namespace_roots if _is_cudas(unit, root)}

    def resolve(name: str) -> str | None:
        head, separator, rest = name.partition("::")
        name = model.around.aliases.get(head, head) + separator + rest
        return name if name.partition("::")[0] in roots else None

    heads = {root: root for root in roots & words}
    opened = [name for name in map(resolve, model.around.open_namespaces) if name]
    opened += sorted(rules.language.entered_namespaces)
    opened += [f"{outer}::{inner}" for outer in opened for inner in model.around.open_namespaces]
    for alias, namespace in model.around.aliases.items():
        inner = (f"{outer}::{namespace}" for outer in opened)
        name = resolve(namespace) or next((n for n in inner if n in rules.known_qualified), None)
        if name and alias in words:
            heads[alias] = name
    for namespace in opened:
        known = (word for word in words if f"{namespace}::{word}" in rules.known_qualified)
        heads |= {word: f"{namespace}::{word}" for word in known if word not in heads}
    return heads


def _is_cudas(unit: Unit, root: str) -> bool:
    """A project's own `namespace cuda` is not CUDA's unless a header of that library is near."""
    is_entered = any(
        each.startswith(f"{root}::") for each in unit.rules.language.entered_namespaces
    )
    if is_entered or root not in unit.model.around.declared:
        return True
    headers = (header for header in unit.context.headers if unit.rules.header_effects(header))
    return any(header.startswith(root + "/") for header in headers) or (
        root in unit.rules.namespaces
        and unit.rules.namespaces[root].effects.library in unit.context.libraries
    )


def _is_used_as_namespace(unit: Unit, at: int) -> bool:
    tokens = unit.tokens
    is_aliased = tokens[at - 1] == "=" and tokens[at - 3] == "namespace"
    return tokens.after(at) == "::" or tokens.before(at) == "namespace" or is_aliased


def _is_projects(unit: Unit, at: int) -> bool:
    """An alias of a namespace is the project's, and what it names is not."""
    model, word = unit.model, unit.tokens[at]
    if referents := model.referents(at):
        kinds = (Kind.NAMESPACE, Kind.NAMESPACE_ALIAS)
        return any(decl.is_projects and decl.kind not in kinds for decl in referents)
    is_namespace = word in unit.rules.namespace_roots or word in model.around.aliases
    return is_shadowed(unit, word, at) if is_namespace else bool(model.scopes_of(word))
