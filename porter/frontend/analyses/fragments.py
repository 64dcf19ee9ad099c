"""Whether a unit's results can depend on which lane holds which element of a wmma fragment.

CUDA leaves that open, and programs count on it all the same. They cannot if fragments are only
passed around, and elements are reached only by loops that do the same to each:

    for (int i = 0; i < c.num_elements; i++) c.x[i] = alpha * sums.x[i] + beta * c.x[i];
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from porter.frontend.analyses.functions import CallGraph, Function, Placed, mark
from porter.frontend.analyses.threads import varying_nodes
from porter.frontend.analyses.varying import slot_of
from porter.frontend.facts import Fact, Mark
from porter.frontend.nodes import EXPRESSIONS, LOOPS, Key, Kind, Node, Scope, Trait, Type
from porter.rules.language import Language
from porter.text.lexer import Tokens

Ranges = Mapping[str, Sequence[tuple[int, int]]]
_JUMPS = (Kind.RETURN, Kind.BREAK, Kind.CONTINUE, Kind.GOTO)
_BRANCHES = (Kind.IF, Kind.SWITCH, Kind.CHOICE, *LOOPS)
_OBSCURE = (Kind.ASM, Kind.LAMBDA, Kind.NEW, Kind.THIS, Kind.EXPRESSION, Kind.GOTO)
_REVEALING = (*_OBSCURE, Kind.CAST, Kind.SIZEOF, Kind.LAUNCH, Kind.LIST)
_PRIVATE = Trait.INLINE | Trait.INTERNAL
_DEEPEST_CALL = 4


class Fragments:
    def __init__(self, graph: CallGraph, words: Language) -> None:
        self._graph, self._words = graph, words
        self._functions = [f for f in graph.on_device if not f.decl.has(Trait.TEMPLATE)]
        self._nodes = {function: list(function.node.walk()) for function in self._functions}
        self._users = [f for f, nodes in self._nodes.items() if any(map(self._is_fragment, nodes))]

    def exist(self) -> bool:
        return bool(self._users)

    def obstacles(self, files: Mapping[str, Tokens], unread: Ranges) -> Iterator[Placed]:
        """The places that may depend on the layout, each with the reason."""
        for function in self._users:
            for node in self._nodes[function]:
                if reason := self._objection(node, function):
                    yield mark(node, Fact.NEEDS_LAYOUT, reason)
        seen = {(node.home, node.at) for nodes in self._nodes.values() for node in nodes}
        for path, tokens in files.items():
            for at in self._mentions(path, tokens, unread.get(path, ())):
                if (path, at) not in seen:
                    yield path, Mark(at, Fact.NEEDS_LAYOUT, "this code was not compiled")

    def _mentions(
        self, path: str, tokens: Tokens, unread: Sequence[tuple[int, int]]
    ) -> Iterator[int]:
        """The tokens that must have been understood."""
        for at in tokens.indices({self._words.fragment_elements}):
            if tokens.before(at) in (".", "->") and tokens.after(at) == "[":
                yield at
        operations = tokens.indices(self._words.fragment_meetings)
        yield from (at for at in operations if any(a <= at <= b for a, b in unread))
        for function in (each for each in self._users if each.node.file == path):
            names = {n.name for n in self._nodes[function] if n.ref and self._is_fragment(n)}
            inside = range(function.node.first, function.node.last)
            spelled = tokens.indices(names - {self._words.fragment_class.rpartition("::")[2]})
            yield from (at for at in spelled if at in inside)

    def _objection(self, node: Node, function: Function) -> str:
        if node.kind in _JUMPS and self._jumps_over_fragments(node):
            return "only some threads may go on to use a fragment"
        if not self._is_fragment(node):
            return ""
        if not self._stays_private(node, function):
            return "a fragment is kept or passed where its bytes may be read"
        user = node.user
        is_elements = (
            user and user.kind is Kind.MEMBER and user.name == self._words.fragment_elements
        )
        is_elementwise = user and is_elements and self._is_elementwise(user)
        # Inside such a loop, a branch may depend on the element.
        place = next(up for up in node.ancestors() if up.kind in LOOPS) if is_elementwise else node
        if self._is_parted(place) or (user and self._is_chosen_by_thread(node, user)):
            return "the threads of a warp may treat this fragment differently"
        if is_elements and not is_elementwise:
            return "this is not a loop that does the same to every element"
        return ""

    def _is_fragment(self, node: Node) -> bool:
        """Or anything else with one in its type."""
        is_value = node.kind in (*EXPRESSIONS, Kind.VARIABLE, Kind.PARAMETER)
        spelled = node.type.canonical + node.converted.canonical
        is_function = node.type.leads_to_function
        return is_value and not is_function and f"{self._words.fragment_class}<" in spelled

    def _is_member(self, node: Node) -> bool:
        return node.kind is Kind.MEMBER and any(map(self._is_fragment, node.operands))

    def _stays_private(self, node: Node, function: Function) -> bool:
        """Whether it is a local or a parameter, used as a fragment by code that has been read."""
        user, type_, namespace = (
            node.user,
            node.type,
            self._words.fragment_class.rpartition("::")[0],
        )
        while type_.inner:
            type_ = type_.inner
        is_plain = type_.canonical.startswith(f"{self._words.fragment_class}<")
        is_kept = node.converted.canonical.removeprefix("const ").startswith(namespace)
        if not is_plain or not is_kept or node.kind in (*_REVEALING, Kind.MEMBER):
            return False
        if node.function is not function.node or function.node.kind is Kind.LAMBDA:
            return False
        if node.kind in (Kind.PARAMETER, Kind.CALL) and not self._is_private(node, function):
            return False
        if node.kind in (Kind.NAME, Kind.VARIABLE) and not _is_local(node):
            return False
        is_for_field = user is function.node and node.kind in EXPRESSIONS
        if user is None or user.kind in _REVEALING or is_for_field:
            return False
        if user.kind not in (Kind.CALL, Kind.CONSTRUCT, Kind.BINARY, Kind.PREFIX, Kind.POSTFIX):
            return True
        if user.ref is None:
            return user.kind is not Kind.CALL
        is_read = self._graph.definitions.get(user.ref.key) in self._nodes
        return is_read or user.ref.qualified.startswith(namespace)

    def _is_private(self, node: Node, function: Function) -> bool:
        """Another unit, with another layout, must not share the function."""
        decl = node.ref if node.kind is Kind.CALL else function.decl
        if decl is None or decl.has(Trait.KERNEL):
            return False
        return decl.key in self._graph.definitions and bool(decl.has(_PRIVATE) or decl.instance)

    @cached_property
    def _varying(self) -> set[Node]:
        words = replace(self._words, varying_words=self._words.lane_words, varying_assembly=("",))
        return varying_nodes(self._graph, words)

    def _varies(self, node: Node, known: frozenset[Key] = frozenset()) -> bool:
        """Between threads, in other things than fragments and the `known` variables."""
        if self._is_fragment(node) or self._is_member(node) or (node.ref and node.ref.key in known):
            return any(self._varies(each, known) for each in node.operands)
        is_query = node.kind is Kind.CALL and not node.arguments
        if node.kind is Kind.NAME or slot_of(node) or is_query:
            return node in self._varying
        return any(self._varies(each, known) for each in node.children)

    def _is_chosen_by_thread(self, fragment: Node, user: Node) -> bool:
        """The pointer and the stride of a load or a store must be the same for a whole warp."""
        is_filled = user.kind is Kind.CALL and user.ref is not None and user.ref.is_cudas
        if is_filled and not self._is_meeting(user):
            return self._varies(user)
        return self._varies(fragment)

    def _is_meeting(self, node: Node, depth: int = _DEEPEST_CALL) -> bool:
        """A call that all threads of a warp must make."""
        if node.kind is not Kind.CALL or node.ref is None:
            return False
        if callee := self._graph.definition(node.ref):
            return depth > 0 and any(self._is_meeting(n, depth - 1) for n in callee.node.walk())
        return node.name in self._words.fragment_meetings

    def _is_parted(self, node: Node) -> bool:
        """Whether part of a warp may get here."""
        for inner in (node, *node.ancestors()):
            outer = inner.parent
            if outer and (outer.kind in _BRANCHES or outer.op in ("&&", "||")):
                if any(map(self._is_meeting, inner.walk())):
                    return False
                if self._varies_in_head(outer):
                    return True
        return False

    def _varies_in_head(self, branch: Node) -> bool:
        """What controls it. The counter of a loop over elements is judged with the loop."""
        if branch.kind is Kind.FOR and self._counter(branch):
            return False
        head = branch.children[1:] if branch.kind is Kind.DO else branch.children[:-1]
        is_fork = branch.kind not in LOOPS
        return any(map(self._varies, branch.operands[:1] if is_fork else head))

    def _jumps_over_fragments(self, jump: Node) -> bool:
        scope = jump.left or jump.function
        nodes = list(scope.walk()) if scope else [jump]
        after = nodes if jump.kind is Kind.GOTO else nodes[nodes.index(jump) :]
        skips = any(map(self._is_fragment, after)) and not any(map(self._is_meeting, after))
        return skips and self._is_parted(jump)

    def _is_elementwise(self, elements: Node) -> bool:
        loop = next((up for up in elements.ancestors() if up.kind in LOOPS), None)
        counter = loop and loop.kind is Kind.FOR and self._counter(loop)
        if not loop or not counter or not self._covers(loop.children[1].operands[1].bare, elements):
            return False
        body = list(loop.children[3].walk())
        own = frozenset(n.ref.key for n in body if n.kind is Kind.VARIABLE and n.ref)
        shapes = set()
        for node in body:
            if self._is_member(node):
                if not _is_subscript_by(node.user, counter):
                    return False
                shapes.add(self._shape(node.operands[0].type))
            elif node.kind is Kind.NAME and node.ref and node.ref.key == counter:
                if not node.user or not self._is_member(node.user.children[0].bare):
                    return False
            elif node.kind in _JUMPS or not self._is_arithmetic(node, own, _DEEPEST_CALL):
                return False
        return len(shapes) == 1 and not self._varies(loop.children[3], own | {counter})

    def _counter(self, loop: Node) -> Key | None:
        """Of `for (int i = 0; i < COUNT; i++)`, where the count is a number or a fragment's."""
        if len(loop.children) != 4 or loop.children[0].kind is not Kind.DECLARATIONS:
            return None
        (variable, *others), test, step = loop.children[0].children, *loop.children[1:3]
        start = variable.initialiser
        if others or not variable.ref or not start or (test.op, step.op) != ("<", "++"):
            return None
        count = test.operands[1].bare
        is_fixed = count.kind is Kind.LITERAL or count.name in self._words.fragment_counts
        is_counted = all(each.operands[0].bare.ref == variable.ref for each in (test, step))
        return variable.ref.key if is_fixed and is_counted and start.bare.is_null else None

    def _covers(self, count: Node, elements: Node) -> bool:
        """An accumulator has as many elements in any layout. An operand need not."""
        shape = self._shape(elements.operands[0].type)
        if count.kind is Kind.MEMBER and count.operands:
            return self._shape(count.operands[0].type) == shape
        length = elements.type.size // elements.type.element.size
        return shape[0] == self._words.fragment_sums and count.value == length

    def _shape(self, fragment: Type) -> tuple[str, ...]:
        """The template's arguments that decide its layout."""
        spelled = (fragment.inner or fragment).canonical.partition("<")[2]
        arguments = re.sub(r"\w+::", "", spelled).rstrip(">").split(", ")
        return tuple(arguments[: 4 if arguments[0] == self._words.fragment_sums else 5])

    def _is_arithmetic(self, node: Node, own: frozenset[Key], depth: int) -> bool:
        """Whether it changes only elements and its `own` variables, and asks no other thread."""
        is_alias = node.kind in (Kind.VARIABLE, Kind.CAST) and node.type.is_reference
        is_address = node.kind is Kind.PREFIX and node.op == "&"
        is_shared = node.kind is Kind.VARIABLE and (node.type.inner or not _is_local(node))
        if node.kind in _OBSCURE or is_alias or is_address or is_shared:
            return False
        if node.is_update and not self._is_own(node.operands[0].bare, own):
            return False
        for decl in filter(None, [node.via, node.ref if node.kind in EXPRESSIONS else None]):
            if decl.kind is Kind.FUNCTION and decl.is_projects:
                callee = self._graph.definitions.get(decl.key)
                if not callee or not depth or decl.outputs or not self._is_pure(callee, depth - 1):
                    return False
        if node.kind is not Kind.CALL:
            return True
        if node.ref is None or node.ref.kind is not Kind.FUNCTION or node.ref.outputs:
            return False
        is_asking = re.search(self._words.lane_calls, node.name) or not node.arguments
        return not is_asking and not any(each.type.inner for each in node.arguments)

    def _is_own(self, target: Node, own: frozenset[Key]) -> bool:
        if target.kind is Kind.SUBSCRIPT:
            return self._is_member(target.operands[0].bare)
        return target.kind is Kind.NAME and target.ref is not None and target.ref.key in own

    def _is_pure(self, function: Function, depth: int) -> bool:
        nodes = list(function.node.walk())
        declared = (n.ref for n in nodes if n.kind in (Kind.VARIABLE, Kind.PARAMETER) and n.ref)
        own = frozenset(decl.key for decl in declared)
        is_arithmetic = all(self._is_arithmetic(node, own, depth) for node in nodes)
        return is_arithmetic and not self._varies(function.node, own)


def _is_local(variable: Node) -> bool:
    decl = variable.ref
    return bool(decl and decl.scope is Scope.LOCAL and not decl.has(Trait.SHARED | Trait.STATIC))


def _is_subscript_by(node: Node | None, counter: Key) -> bool:
    index = node.operands[-1].bare if node and node.kind is Kind.SUBSCRIPT else None
    return bool(index and index.kind is Kind.NAME and index.ref and index.ref.key == counter)
