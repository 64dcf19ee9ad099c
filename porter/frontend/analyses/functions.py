"""A unit's device functions, and which calls which."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from porter.frontend.analyses.outline import is_device_variable, is_texture_reference
from porter.frontend.facts import Fact, Linkable, Mark
from porter.frontend.nodes import FUNCTIONS, OVERLOADED, SPACES, Decl, Key, Kind, Node, Trait, Type
from porter.rules.model import RuleSet
from porter.text.lexer import Tokens

T = TypeVar("T")
Placed = tuple[str, Mark]
_ON_DEVICE = Trait.DEVICE | Trait.KERNEL
_KEYWORDS = {Trait.HOST: "__host__", Trait.DEVICE: "__device__", Trait.KERNEL: "__global__"}


@dataclass(eq=False)
class Function:
    """A definition or a declaration of a function, or a lambda with keywords of its own."""

    node: Node
    decl: Decl
    calls: list[tuple[Node, Decl]] = field(default_factory=list)  # of the project's functions
    words: set[str] = field(default_factory=set)  # the names in it that are not the project's
    implied: set[str] = field(default_factory=set)  # functions that it may call unseen, by name
    text: frozenset[str] = frozenset()
    assembly: dict[Node, str] = field(default_factory=dict)  # each statement's strings

    @property
    def is_on_device(self) -> bool:
        return self.decl.has(_ON_DEVICE)


def mark(node: Node, fact: Fact, detail: str = "") -> Placed:
    """At a node's name, or at the use of the macro that holds it."""
    is_here = node.home == node.file and node.first <= node.at <= node.last
    return node.file, Mark(node.at if is_here else node.first, fact, detail)


def fields_in(root: Node) -> Iterator[Function]:
    """Those that have a default value, which is code too, and those that are references."""
    for node in root.walk():
        if node.kind is Kind.FIELD and node.ref and (node.operands or node.type.is_reference):
            yield Function(node, node.ref)


def functions_in(root: Node, tokens_of: Callable[[str], Tokens]) -> Iterator[Function]:
    for node in root.walk():
        if node.kind in FUNCTIONS and node.ref:
            function = Function(node, node.ref)
            if function.is_on_device or node.ref.has(Trait.CONSTEXPR):
                _read_body(function, tokens_of)
            if node.kind is Kind.FUNCTION or function.is_on_device:
                yield function


def _read_body(function: Function, tokens_of: Callable[[str], Tokens]) -> None:
    own = set()
    for node in function.node.walk():
        for decl in filter(None, (node.ref, node.via)):
            if not decl.is_projects:
                function.words.update(decl.qualified.split("::"))
            elif decl.kind is Kind.FUNCTION and node.kind is not Kind.FUNCTION:
                function.calls.append((node, decl))
            if decl.is_projects and decl.kind is not Kind.NAMESPACE_ALIAS:
                own.add(decl.name)
        if node.type.is_volatile:
            function.words.add("volatile")
        if node.kind is Kind.ASM:
            function.assembly[node] = _strings_of(node, tokens_of)
        if node.type.is_projects and node.type.names:
            name = node.type.names[-1].rpartition("::")[2]
            is_handed_on = node.parent and node.parent.ref and not node.parent.ref.is_projects
            function.implied.update([f"~{name}", *["operator()"] * bool(is_handed_on)])
    whole = function.node
    function.text = frozenset(tokens_of(whole.file).texts[whole.first : whole.last + 1])
    function.words |= function.text - own


def _strings_of(statement: Node, tokens_of: Callable[[str], Tokens]) -> str:
    texts = tokens_of(statement.file).texts[statement.first : statement.last + 1]
    if statement.in_macro and statement.lead >= 0:
        tokens = tokens_of(statement.home)
        if line := tokens.directive_at(statement.lead):
            texts += tokens.texts[line.first : line.stop]
    return "".join(text for text in texts if text[0] == '"')


class CallGraph:
    def __init__(self, functions: Iterable[Function], fields: Iterable[Function]) -> None:
        self.functions = list(functions)
        self.fields = {each.decl.key: each for each in fields}
        named = (each for each in self.functions if each.node.kind is Kind.FUNCTION)
        self.definitions: dict[Key, Function] = {f.decl.key: f for f in named if f.node.body}
        self.on_device = [each for each in self.functions if each.is_on_device and each.node.body]

    def definition(self, decl: Decl | None) -> Function | None:
        """Its own, or else that of its template."""
        if decl is None or not decl.is_projects:
            return None
        return self.definitions.get(decl.key) or self.definitions.get((*decl.key[:3], ""))

    def destructors(self, type_: Type) -> list[Function]:
        name = type_.names[-1].rpartition("::")[2] if type_.is_projects and type_.names else ""
        return self._by_name.get(f"~{name}", [])

    def range_ends(self, type_: Type) -> list[Function]:
        """What a range's `for` calls."""
        found = (each for name in ("begin", "end") for each in self._by_name.get(name, []))
        return [f for f in found if f.decl.qualified.rpartition("::")[0] in type_.names]

    def defaults(self, function: Function, given: int) -> list[Function]:
        """The default arguments of a call with so many of its own."""
        return self._defaults.get(function.decl.key[:3], [])[given:]

    @cached_property
    def _defaults(self) -> dict[object, list[Function]]:
        return {
            each.decl.key[:3]: [Function(node, each.decl) for node in each.node.parameters]
            for each in self.functions
            if any(node.operands for node in each.node.parameters)
        }

    @cached_property
    def binding_classes(self) -> set[str]:
        references = (each.decl for each in self.fields.values() if each.decl.type.is_reference)
        return {decl.qualified.rpartition("::")[0] for decl in references}

    @cached_property
    def absent(self) -> dict[str, list[Function]]:
        """The device functions that are left to other units, with their callers."""
        absent = defaultdict(list)
        for function in self.functions:
            for _, decl in function.calls:
                if decl.has(_ON_DEVICE) and not self.definition(decl):
                    absent[decl.qualified].append(function)
        return dict(absent)

    def linkables(
        self, warp_users: set[Function], waiters: set[Function], gappy: set[Function]
    ) -> Iterator[Linkable]:
        """`gappy` functions hold text that this parse did not understand."""
        edges = {each: self.callees(each, each in gappy) for each in self.functions}
        warps, waiting = reaching(warp_users, edges), reaching(waiters, edges)
        needers = {name: reaching(callers, edges) for name, callers in self.absent.items()}
        for function in self.functions:
            decl, is_defined = function.decl, function.node.body is not None
            is_private = decl.has(Trait.INTERNAL | Trait.INLINE) or decl.instance
            is_public = decl.has(Trait.DEVICE) and decl.name and not is_private
            if (decl.has(Trait.KERNEL) or is_public) and (is_defined or not self.definition(decl)):
                needs = tuple(sorted(name for name in needers if function in needers[name]))
                path = function.node.file
                yield Linkable(
                    decl.qualified, path, is_defined, function in warps, needs, function in waiting
                )

    def callees(self, function: Function, is_gappy: bool) -> set[Function]:
        found, names = set(), set(function.implied)
        for node, decl in function.calls:
            if definition := self.definition(decl):
                found.add(definition)
            if node.op == OVERLOADED or not definition:
                names.add(decl.name)
        if is_gappy or function.decl.has(Trait.TEMPLATE):
            names |= function.text
        for name in self._by_name.keys() & names:
            found.update(self._by_name[name])
        return found

    @cached_property
    def device_edges(self) -> dict[Function, set[Function]]:
        return {each: self.callees(each, False) for each in self.on_device}

    @cached_property
    def _by_name(self) -> dict[str, list[Function]]:
        by_name = defaultdict(list)
        for function in self.on_device:
            by_name[function.decl.name or "operator()"].append(function)
        return by_name

    def recursions(self) -> Iterator[Placed]:
        """The first call of each function that leads back to it."""
        concrete = (f for f in self.on_device if not f.decl.has(Trait.TEMPLATE | Trait.CONSTEXPR))
        calls = {function: self._sure_calls(function) for function in concrete}
        edges = {function: {callee for _, callee in each} for function, each in calls.items()}
        try:
            TopologicalSorter(edges).prepare()
        except CycleError:
            for function, each in calls.items():
                back = reaching([function], edges)
                if found := next(((n, callee) for n, callee in each if callee in back), None):
                    way = f" through {found[1].decl.name}" * (found[1] is not function)
                    yield mark(found[0], Fact.RECURSION, f"{function.decl.name} calls itself{way}")

    def _sure_calls(self, function: Function) -> list[tuple[Node, Function]]:
        sure = (
            (n, d) for n, d in function.calls if n.kind in (Kind.NAME, Kind.MEMBER) and not n.op
        )
        called = ((node, decl) for node, decl in sure if not decl.has(Trait.KERNEL))
        return [(node, self.definitions[d.key]) for node, d in called if d.key in self.definitions]

    def unit_bound(self, rules: RuleSet) -> Iterator[Placed]:
        """nvcc links no device code across units, so each has its own copy of such a function."""
        users = [f for f in self.on_device if any(_is_units_own(n, rules) for n in f.node.walk())]
        edges = self.device_edges if users else {}
        for decl in (function.decl for function in reaching(users, edges)):
            is_shared = decl.has(Trait.INLINE | Trait.TEMPLATE) and not decl.has(Trait.INTERNAL)
            if is_shared and decl.kind is Kind.FUNCTION and not decl.instance:
                yield decl.path, Mark(decl.at, Fact.UNIT_BOUND)

    def lacking_spaces(self) -> Iterator[Placed]:
        """nvcc merges the keywords of a function's declarations. To clang they must all agree."""
        twins = defaultdict(list)
        for function in self.functions:
            if function.node.kind is Kind.FUNCTION and not function.decl.instance:
                decl = function.decl
                twins[decl.qualified, decl.type.canonical, decl.has(Trait.TEMPLATE)].append(
                    function
                )
        for group in twins.values():
            marked = [each for each in group if each.is_on_device]
            for bare in (each for each in group if marked and not each.decl.has(SPACES)):
                if twin := next((m for m in marked if not (m.node.body and bare.node.body)), None):
                    yield mark(bare.node, Fact.LACKS_SPACES, keywords_of(twin.decl.traits))


def keywords_of(traits: Trait) -> str:
    return " ".join(word for trait, word in _KEYWORDS.items() if trait in traits)


def _is_units_own(name: Node, rules: RuleSet) -> bool:
    decl = name.ref
    if is_texture_reference(decl, rules):
        return True
    is_fixed = decl is not None and decl.has(Trait.INITIALISED) and decl.type.element.is_const
    return bool(is_device_variable(decl) and decl and decl.has(Trait.INTERNAL) and not is_fixed)


def reaching(goals: Iterable[T], edges: dict[T, set[T]]) -> set[T]:
    callers = defaultdict(list)
    for caller, callees in edges.items():
        for callee in callees:
            callers[callee].append(caller)
    pending = list(goals)
    found = set(pending)
    while pending:
        fresh = [caller for caller in callers[pending.pop()] if caller not in found]
        found.update(fresh)
        pending += fresh
    return found
