"""What other files must know of one file's trees."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from porter.frontend.constants import may_change
from porter.frontend.facts import FileFacts, Overload, Use, Variable
from porter.frontend.nodes import DECLARATIONS, Decl, Kind, Node, Scope, Sort, Trait, Type
from porter.rules.model import RuleSet

IN_DEVICE_MEMORY = Trait.DEVICE | Trait.CONSTANT | Trait.MANAGED | Trait.SHARED
ANY_KERNEL = "*"  # the type of what a template launches


def outline_of(roots: list[Node], contested: Collection[str], rules: RuleSet) -> FileFacts:
    """`contested` are the words that some rule knows."""
    nodes = [node for root in roots for node in root.walk() if node.ref]
    declared = [(node, node.ref) for node in nodes if node.kind in DECLARATIONS and node.ref]
    functions = [(node, decl) for node, decl in declared if node.kind is Kind.FUNCTION]
    variables = [(n, d) for n, d in declared if n.kind is Kind.VARIABLE and is_device_variable(d)]
    statements = defaultdict(list)
    for node, decl in variables:
        statements[node.first].append(decl.qualified)
    aliases = {d.name: _namespace(n) for n, d in declared if n.kind is Kind.NAMESPACE_ALIAS}
    opened = {_namespace(node) for node, _ in declared if node.kind is Kind.USING_NAMESPACE}
    overloads = (_overload(node, decl, rules) for node, decl in functions if node.body)
    uses = {(each.qualified, Use.EXTERN) for _, each in variables if each.has(Trait.EXTERN)}
    uses.update(use for node in nodes if node.kind is Kind.NAME for use in _uses(node, rules))
    names = {(d.name, d.scope) for n, d in declared if d.name in contested and _is_new(n)}
    on_device = {d.qualified for _, d in functions if d.has(Trait.DEVICE | Trait.KERNEL)}
    launched = {n.ref.qualified for n in nodes if n.ref and n.ref.has(Trait.KERNEL)}
    return FileFacts(
        declared=tuple(sorted(names)),
        aliases=tuple(sorted(aliases.items())),
        open_namespaces=tuple(sorted(opened)),
        overloads=tuple(filter(None, overloads)),
        variables=tuple(sorted({_variable(d, statements[n.first]) for n, d in variables})),
        uses=tuple(sorted(uses)),
        device_functions=tuple(sorted(on_device)),
        launched=tuple(sorted(launched)),
        addressed=tuple(sorted({signature for _, signature in addressed_kernels(nodes)})),
        by_pointer=tuple(sorted(set(_launched_by_pointer(roots)))),
        private_launchers=tuple(sorted({d.qualified for d in private_launchers(nodes)})),
    )


def addressed_kernels(nodes: Iterable[Node]) -> Iterator[tuple[Node, str]]:
    """The names of kernels that a pointer may come to hold, each with its type if that is known."""
    for name in (n for n in nodes if n.kind is Kind.NAME and n.ref and n.ref.has(Trait.KERNEL)):
        around = (n for n in name.ancestors() if n.kind not in (Kind.PAREN, Kind.CAST, Kind.PREFIX))
        user = next(around, name)
        is_launched = user.kind is Kind.LAUNCH and name in user.operands[0].walk()
        is_for_cuda = user.kind is Kind.CALL and user.ref is not None and user.ref.is_cudas
        in_template = any(up.ref and up.ref.has(Trait.TEMPLATE) for up in name.ancestors())
        if name.ref and not (is_launched or is_for_cuda or in_template):
            signature = name.ref.type.canonical
            yield name, "" if "type-parameter" in signature else signature


def signature_of(type_: Type) -> str:
    """Of a function, or of a pointer to one."""
    pointee = type_.inner if type_.sort is Sort.POINTER and type_.inner else type_
    return pointee.canonical.removesuffix(" noexcept")


def _launched_by_pointer(roots: list[Node]) -> Iterator[str]:
    launches = (node for root in roots for node in root.walk() if node.kind is Kind.LAUNCH)
    for callee in (launch.operands[0].bare for launch in launches):
        if not (callee.ref and callee.ref.kind is Kind.FUNCTION):
            yield signature_of(callee.type) if callee.type.leads_to_function else ANY_KERNEL


def private_launchers(nodes: Iterable[Node]) -> Iterator[Decl]:
    """The functions that name a kernel, and the kernels that are passed, if one unit has them."""
    for name in (n for n in nodes if n.kind is Kind.NAME and n.ref and n.ref.has(Trait.KERNEL)):
        around = [each.ref for each in name.ancestors() if each.kind is Kind.FUNCTION][-1:]
        is_passed = name.user is not None and name.user.kind is not Kind.LAUNCH
        for decl in filter(None, [*around, *[name.ref] * is_passed]):
            if decl.has(Trait.INTERNAL):
                yield decl


def is_device_variable(decl: Decl | None) -> bool:
    """One at namespace scope."""
    if decl is None or decl.kind is not Kind.VARIABLE or not decl.is_projects:
        return False
    return decl.scope in (Scope.GLOBAL, Scope.NAMESPACE) and decl.has(IN_DEVICE_MEMORY)


def is_texture_reference(decl: Decl | None, rules: RuleSet) -> bool:
    """A variable of CUDA's `texture<>` or `surface<>`, but no parameter."""
    is_variable = decl is not None and decl.kind is Kind.VARIABLE and not decl.type.is_reference
    return bool(is_variable and decl and is_reference_type(decl.type.element, rules))


def is_reference_type(type_: Type, rules: RuleSet) -> bool:
    is_cudas = type_.sort is Sort.RECORD and not type_.is_projects
    return is_cudas and type_.canonical.partition("<")[0] in rules.language.reference_types


def _variable(decl: Decl, peers: list[str]) -> Variable:
    element, is_array = decl.type.element, decl.type.sort is Sort.ARRAY
    is_const = element.is_const or decl.type.is_const or decl.has(Trait.CONSTEXPR)
    holds_pointers = element.sort is Sort.POINTER
    return Variable(decl.qualified, decl.traits, is_array, is_const, holds_pointers, tuple(peers))


def _is_new(declaration: Node) -> bool:
    """`using std::max;` declares nothing."""
    is_using = any(child.kind is Kind.MENTION and child.op for child in declaration.children)
    return declaration.kind is not Kind.USING_NAMESPACE and not is_using


def _namespace(declaration: Node) -> str:
    """As it is written: an alias in it stays one."""
    named = [child.ref for child in declaration.children if child.ref]
    is_alias = any(decl.kind is Kind.NAMESPACE_ALIAS for decl in named)
    return "::".join(d.name for d in named) if is_alias or not named else named[-1].qualified


def _uses(name: Node, rules: RuleSet) -> Iterator[tuple[str, Use]]:
    if name.ref is None or not is_device_variable(name.ref):
        return
    if is_copied(name, rules):
        yield name.ref.qualified, Use.COPIED
    element, parts = name, (Kind.SUBSCRIPT, Kind.MEMBER)
    while (user := element.user) and user.kind in parts and _is_first(element, user):
        element = user
    is_method = element.ref is not None and element.ref.kind is Kind.FUNCTION
    is_whole = name.type.sort is not Sort.ARRAY or element.type.sort is Sort.ARRAY or is_method
    is_target = user and (user.is_update or user.op == "&") and _is_first(element, user)
    is_referred = user and user.kind in (Kind.CALL, Kind.VARIABLE) and may_change(element)
    if is_whole or is_target or is_referred:
        yield name.ref.qualified, Use.EXPOSED


def is_copied(name: Node, rules: RuleSet) -> bool:
    around = (node for node in name.ancestors() if node.kind in (Kind.CALL, Kind.SIZEOF))
    return any(call.name in rules.language.symbol_calls for call in islice(around, 1))


def _is_first(operand: Node, user: Node) -> bool:
    is_binary_and = user.kind is Kind.BINARY and user.op == "&"
    return not is_binary_and and user.operands[0].bare is operand


def _overload(function: Node, decl: Decl, rules: RuleSet) -> Overload | None:
    types = [parameter.type for parameter in function.parameters]
    first = next((rules.names[n] for t in types[:1] for n in _written(t) if n in rules.names), None)
    if not first or not first.to or function.home != function.file:
        return None
    ported = tuple(_ported(each, rules) for each in types)
    return Overload(function.at, (decl.qualified, *ported), first.effects.library)


def _written(type_: Type) -> tuple[str, ...]:
    return _written(type_.inner) if type_.inner and not type_.names else type_.names


def _ported(type_: Type, rules: RuleSet) -> str:
    if rule := next((rules.names[name] for name in type_.names if name in rules.names), None):
        return (rule.to or type_.canonical) + "&" * type_.is_reference
    return f"{_ported(type_.inner, rules)}*" if type_.inner else type_.canonical
