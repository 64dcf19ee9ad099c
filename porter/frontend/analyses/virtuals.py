"""Virtual calls in device code, and the classes that their objects may have."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from porter.frontend.analyses.functions import CallGraph, Function, Placed, mark
from porter.frontend.analyses.indirect import has_way_back
from porter.frontend.facts import Fact, Mark
from porter.frontend.nodes import Kind, Node, Scope, Trait

_DESTRUCTOR = "~"


def classes_in(root: Node) -> Iterator[Node]:
    """Those that have a base or a virtual method."""
    for node in root.walk():
        if node.kind is Kind.CLASS and node.ref and (_bases(node) or any(_virtuals(node))):
            yield node


def _bases(node: Node) -> list[Node]:
    return [child for child in node.children if child.kind is Kind.MENTION and child.children]


def _virtuals(node: Node) -> Iterator[Node]:
    return (each for each in node.children if each.ref and each.ref.has(Trait.VIRTUAL))


def _slot(name: str) -> str:
    return _DESTRUCTOR if name.startswith(_DESTRUCTOR) else name


class VirtualCalls:
    """`main` is the unit's source, or empty if this parse cannot speak for a unit."""

    def __init__(self, graph: CallGraph, classes: Iterable[Node], main: str) -> None:
        self._graph, self._main = graph, main
        self._classes = {node.ref.qualified: node for node in classes if node.ref}
        self._calls: defaultdict[str, list[tuple[Function, Node, str]]] = defaultdict(list)
        for function in graph.on_device if self._classes else ():
            for node in function.node.walk():
                for owner, slot in self._dispatch_at(node):
                    for root in self._roots(owner) or [owner]:
                        self._calls[root].append((function, node, slot))
                        function.implied.update(m.name for m in self._methods(root, slot))

    def marks(self, waiters: set[Function]) -> Iterator[Placed]:
        known = set()
        for root, calls in self._calls.items():
            obstacle = next(self._obstacles(root, calls, waiters), "")
            for _, node, slot in calls:
                if obstacle or slot != _DESTRUCTOR:
                    yield mark(node, Fact.VIRTUAL_CALL, obstacle)
            for name, node in () if obstacle else self._family(root).items():
                known.add(f"::{name}")
                yield mark(node, Fact.ROOT_CLASS if name == root else Fact.DERIVED_CLASS)
        if known:
            yield self._main, Mark(0, Fact.KNOWN_CLASSES, ", ".join(sorted(known)))

    def _dispatch_at(self, node: Node) -> Iterator[tuple[str, str]]:
        """The class that a virtual call or a `delete` starts from, and its method."""
        if node.kind is Kind.DELETE and node.operands:
            pointee = node.operands[0].type.inner
            owner = pointee.names[-1] if pointee and pointee.names else ""
            if any(any(self._methods(root, _DESTRUCTOR)) for root in self._roots(owner)):
                yield owner, _DESTRUCTOR
        elif node.ref and node.ref.has(Trait.VIRTUAL) and node.ref.is_projects:
            is_qualified = any(child.kind is Kind.MENTION for child in node.children)
            is_operator = node.name.startswith("operator") and node.kind is not Kind.FUNCTION
            if (node.kind is Kind.MEMBER and not is_qualified) or is_operator:
                yield node.ref.qualified.rpartition("::")[0], node.name

    def _roots(self, name: str) -> list[str]:
        """The first classes above one, or itself, that have a virtual method."""
        node = self._classes.get(name)
        names = (base.ref.qualified for base in _bases(node) if base.ref) if node else ()
        above = [root for base in names if base != name for root in self._roots(base)]
        return above or [name] * bool(node and any(_virtuals(node)))

    def _family(self, root: str) -> dict[str, Node]:
        return {name: node for name, node in self._classes.items() if root in self._roots(name)}

    def _methods(self, root: str, slot: str) -> list[Node]:
        nodes = self._family(root).values()
        return [each for node in nodes for each in _virtuals(node) if _slot(each.name) == slot]

    def _obstacles(
        self, root: str, calls: list[tuple[Function, Node, str]], waiters: set[Function]
    ) -> Iterator[str]:
        if not self._main or root not in self._classes:
            yield "no source file shows all of its classes"
        for name, node in self._family(root).items():
            is_generic = any(
                c.kind is Kind.DECLARATION and c.first < node.at for c in node.children
            )
            is_free = node.ref and node.ref.scope in (Scope.GLOBAL, Scope.NAMESPACE)
            if is_generic or not is_free or node.in_macro or "<" in node.type.canonical:
                yield f"{name} is a template, or is declared in a class, a function or a macro"
            if len(self._roots(name)) > 1:
                yield f"{name} has several bases with virtual methods"
        for function, node, slot in calls:
            owner = function.decl.qualified.rpartition("::")[0].rpartition("::")[2]
            is_own = node.kind is Kind.MEMBER and not node.operands
            if is_own and function.decl.name.removeprefix(_DESTRUCTOR) == owner:
                yield "it is in a constructor or a destructor"
            if node.in_macro or (
                slot.startswith(("operator", _DESTRUCTOR)) and slot != _DESTRUCTOR
            ):
                yield f"{slot} is called in a macro, or is an operator or a destructor"
        for slot in sorted({slot for _, _, slot in calls}):
            callers = {function for function, _, called in calls if called == slot}
            yield from self._obstacles_in(self._methods(root, slot), callers, waiters)

    def _obstacles_in(
        self, methods: list[Node], callers: set[Function], waiters: set[Function]
    ) -> Iterator[str]:
        """Each class's method is called by its name, as an outsider would."""
        bodies = [body for each in methods if (body := self._graph.definition(each.ref))]
        for method in methods:
            namesakes = (
                [m for m in method.parent.children if m.name == method.name]
                if method.parent
                else []
            )
            if method.ref and method.ref.has(Trait.RESTRICTED):
                yield f"{method.ref.qualified} is not public"
            if len(namesakes) > 1 or any(each.operands for each in method.parameters):
                yield f"{method.name} is overloaded, or has a default argument"
        if not waiters.isdisjoint(bodies):
            yield f"{methods[0].name} holds a barrier"
        if has_way_back(self._graph, callers, bodies):
            yield f"{methods[0].name} may call itself"


def own_allocators(graph: CallGraph) -> Iterator[Placed]:
    if any(
        f.is_on_device and f.decl.name.startswith(("operator new", "operator delete"))
        for f in graph.functions
    ):
        nodes = (node for function in graph.on_device for node in function.node.walk())
        yield from (mark(n, Fact.OWN_ALLOCATOR) for n in nodes if n.kind in (Kind.NEW, Kind.DELETE))
