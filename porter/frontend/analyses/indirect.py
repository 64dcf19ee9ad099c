"""Calls through pointers in device code, and the functions that those pointers may hold."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from porter.frontend.analyses.functions import CallGraph, Function, Placed, mark, reaching
from porter.frontend.analyses.outline import is_device_variable, signature_of
from porter.frontend.facts import Fact, Mark
from porter.frontend.nodes import Kind, Node, Scope, Trait


def addresses_in(root: Node) -> Iterator[Node]:
    """Of functions and lambdas, where a kernel could come to see them."""
    for node in root.walk():
        is_function = node.kind is Kind.NAME and node.ref and node.ref.kind is Kind.FUNCTION
        if is_function or (node.kind is Kind.LAMBDA and node.converted.leads_to_function):
            is_seen = node.is_on_device or node.function is None
            yield from [node] if is_seen and _is_value(node) else ()


def _is_value(name: Node) -> bool:
    """Not what is called, a template's argument, or a kernel."""
    around = (n for n in name.ancestors() if n.kind is not Kind.PAREN and n.op not in ("&", "*"))
    user = next(around, None)
    if user is None or (name.ref and name.ref.has(Trait.KERNEL)):
        return False
    if user.kind is Kind.CALL:
        return name not in user.operands[0].walk()
    return user.kind not in (Kind.NAME, Kind.MENTION, Kind.MEMBER, Kind.SIZEOF, Kind.DECLARATION)


def has_way_back(graph: CallGraph, callers: set[Function], callees: Iterable[Function]) -> bool:
    """Whether a choice among the callees would be a recursion, which SYCL forbids."""
    return not reaching(callers, graph.device_edges).isdisjoint(callees)


class IndirectCalls:
    """`main` is the unit's source, or empty if this parse cannot speak for a unit."""

    def __init__(self, graph: CallGraph, addresses: Iterable[Node], main: str) -> None:
        self._graph, self._main = graph, main
        self._calls: defaultdict[str, list[tuple[Function, Node]]] = defaultdict(list)
        self._passed: list[Placed] = []
        for function in graph.on_device:
            for call in (node for node in function.node.walk() if node.kind is Kind.CALL):
                if _is_indirect(call) and not _is_callers_choice(function, call):
                    self._calls[signature_of(call.operands[0].bare.type)].append((function, call))
                self._passed += self._functions_passed(function, call)
        self._addresses: defaultdict[str, list[Node]] = defaultdict(list)
        for node in addresses if self._calls else ():
            if mark(node, Fact.GENERIC_FUNCTION) not in self._passed and not _is_hosts(node):
                type_ = node.converted if node.kind is Kind.LAMBDA else node.type
                self._addresses[signature_of(type_)].append(node)
        for signature, calls in self._calls.items():
            for function, _ in calls:
                function.implied.update(node.name for node in self._addresses[signature])

    def marks(self, waiters: set[Function]) -> Iterator[Placed]:
        yield from self._passed
        known: set[str] = set()
        for signature, calls in self._calls.items():
            addresses = self._addresses[signature]
            if self._can_choose(calls, addresses, waiters):
                known.update(f"::{node.ref.qualified}" for node in addresses if node.ref)
                yield from (mark(node, Fact.FUNCTION_ADDRESS) for node in addresses)
                yield from ((c.file, Mark(c.last, Fact.KNOWN_CALL)) for _, c in calls)
            else:
                yield from (mark(c, Fact.INDIRECT_CALL, f.decl.name) for f, c in calls)
        if known:
            yield self._main, Mark(0, Fact.KNOWN_FUNCTIONS, ", ".join(sorted(known)))

    def _can_choose(
        self, calls: list[tuple[Function, Node]], addresses: list[Node], waiters: set[Function]
    ) -> bool:
        callees = [each for node in addresses if (each := self._graph.definition(node.ref))]
        overloads = Counter(each.decl.qualified for each in self._graph.definitions.values())
        is_named = (overloads[each.decl.qualified] == 1 and _is_plain(each) for each in callees)
        return (
            bool(self._main and addresses)
            and len(callees) == len(addresses)
            and all(is_named)
            and all(map(_is_for_device, addresses))
            and not any(call.in_macro for _, call in calls)
            and waiters.isdisjoint(callees)
            and not has_way_back(self._graph, {function for function, _ in calls}, callees)
        )

    def _functions_passed(self, caller: Function, call: Node) -> Iterator[Placed]:
        definitions = self._graph.definitions
        template = call.ref and call.ref.instance and definitions.get((*call.ref.key[:3], ""))
        pairs = zip(call.arguments, template.node.parameters, strict=False) if template else ()
        for argument, parameter in pairs:
            if argument.type.leads_to_function and not parameter.type.is_known:
                named = argument.operands[0] if argument.op == "&" else argument
                if named.ref and named.ref.kind is Kind.FUNCTION:
                    yield mark(named, Fact.GENERIC_FUNCTION)
                elif not caller.decl.instance:
                    yield mark(argument, Fact.INDIRECT_CALL, caller.decl.name)


def _is_plain(function: Function) -> bool:
    decl = function.decl
    is_free = decl.scope in (Scope.GLOBAL, Scope.NAMESPACE) and "(" not in decl.qualified
    return is_free and not decl.instance and not decl.has(Trait.TEMPLATE)


def _holder(address: Node) -> Node | None:
    return next((up for up in address.ancestors() if up.kind is Kind.VARIABLE), None)


def _is_hosts(address: Node) -> bool:
    """Only a constant of the host's can be read in a kernel."""
    holder = None if address.is_on_device else _holder(address)
    if holder is None or holder.ref is None or is_device_variable(holder.ref):
        return False
    is_on_device = address.ref is not None and address.ref.has(Trait.DEVICE)
    return not (is_on_device and holder.type.element.is_const)


def _is_for_device(address: Node) -> bool:
    holder = _holder(address)
    return not address.in_macro and (
        address.is_on_device or bool(holder and is_device_variable(holder.ref))
    )


def _is_indirect(call: Node) -> bool:
    callee = call.operands[0].bare
    is_named = callee.ref is not None and callee.ref.kind is Kind.FUNCTION
    is_parameter = callee.ref is None or callee.ref.kind is Kind.DECLARATION  # of a template
    is_fixed = callee.kind is Kind.NAME and is_parameter
    return callee.type.leads_to_function and not is_named and not is_fixed


def _is_callers_choice(function: Function, call: Node) -> bool:
    """A template that calls its parameter is judged where it is given one."""
    is_parameter = call.ref is not None and call.ref.kind is Kind.PARAMETER
    return bool(function.decl.instance) and is_parameter and not function.decl.has(Trait.KERNEL)
