"""The program model for one file: what every pass asks instead of guessing from tokens.

A token has one node for each time that clang read it: in each instantiation of its template, each
use of its macro, and each parse of its unit. No node means unknown, never "not CUDA".
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import takewhile

from porter.frontend.facts import Error, Fact, Mark
from porter.frontend.nodes import (
    DECLARATIONS,
    EXPRESSIONS,
    FUNCTIONS,
    Decl,
    Kind,
    Node,
    Scope,
    Type,
)
from porter.frontend.packing import unpack
from porter.frontend.program import Knowledge
from porter.text.expressions import Span
from porter.text.lexer import Tokens
from porter.text.syntax import NoExpression, read_expression

_NAMING = DECLARATIONS | {Kind.NAME, Kind.MEMBER, Kind.MENTION}
_CALLS = (Kind.CALL, Kind.LAUNCH)
_OPERAND_FIRST = (*_CALLS, Kind.BINARY, Kind.CHOICE, Kind.SUBSCRIPT, Kind.MEMBER, Kind.POSTFIX)


class Model:
    def __init__(self, tokens: Tokens, knowledge: Knowledge, trees: Mapping[bytes, bytes]) -> None:
        self._tokens, self.knowledge, self._trees = tokens, knowledge, trees
        self.around = knowledge.around

    @cached_property
    def nodes(self) -> list[Node]:
        digests = sorted({digest for view in self.knowledge.views for digest in view.trees})
        return [node for digest in digests for node in unpack(self._trees[digest])]

    def of_kind(self, *kinds: Kind) -> list[Node]:
        return [node for kind in kinds for node in self._by_kind.get(kind, ())]

    def calls_through(self, kind: Kind) -> list[Node]:
        """The calls whose callee is of a kind."""
        return self._by_callee_kind.get(kind, [])

    def of_type(self, *canonical: str) -> list[Node]:
        return [node for each in canonical for node in self._by_type.get(each, ())]

    def marks(self, *facts: Fact) -> list[Mark]:
        views = self.knowledge.views
        return sorted({mark for view in views for mark in view.marks if mark.fact in facts})

    @cached_property
    def errors(self) -> list[Error]:
        return sorted({error for view in self.knowledge.views for error in view.errors})

    def is_reached(self, at: int) -> bool:
        """Whether some parse compiled a token. A macro's body needs a use as well."""
        directive = self._tokens.directive_at(at)
        if directive and directive.name == "define":
            return bool(self._macro_nodes.get(directive.first))
        return any(view.reaches(at) for view in self.knowledge.views)

    def named(self, at: int) -> list[Node]:
        """The nodes that declare or use the name at a token."""
        return self._by_name_token.get(at, [])

    def referents(self, at: int) -> set[Decl]:
        return {node.ref for node in self.named(at) if node.ref}

    def is_declaration(self, at: int) -> bool:
        return any(node.kind in DECLARATIONS for node in self.named(at))

    def scopes_of(self, name: str) -> Mapping[Scope, tuple[str, ...]]:
        """Where the project declares a name that a rule knows too, with the files."""
        return self.around.declared.get(name, {})

    def calls(self, at: int) -> list[Node]:
        """The calls and launches whose callee is named at a token."""
        users = ((node, node.user) for node in self.named(at))
        return [u for node, u in users if u and u.kind in _CALLS and u.operands[0].bare is node]

    def expressions(self, span: Span) -> list[Node]:
        """The nodes that are exactly these tokens."""
        if not self._tokens.directive_at(span.first):
            return self._by_span.get(span, [])
        starting = (n for n in self._by_lead.get(span.first, []) if n.kind in EXPRESSIONS)
        return [node for node in starting if self._in_body(node) == span]

    def types(self, span: Span) -> set[Type]:
        """Those that are known. A variable has one even in a statement that clang gave up on."""
        nodes = self.expressions(span)
        if not nodes and span.first == span.last and not self._tokens.directive_at(span.first):
            nodes = list(self._in_sight(self._tokens[span.first], span.first))
        return {node.type for node in nodes if node.type.is_known}

    def span_of(self, node: Node) -> Span | None:
        """The text that is this node and no more, if there is such a thing in this file."""
        if node.first < 0 or (node.in_macro and not self._is_whole_use(node)):
            return None
        enclosing, (first, last) = self._tokens.brackets.enclosing, (node.first, node.last)
        opener = self._tokens.partner(last) if self._tokens[last] in ")]}" else None
        is_balanced = enclosing(first) == enclosing(last if opener is None else opener)
        return Span(first, last) if is_balanced and first <= (opener or last) else None

    def text_of(self, node: Node) -> Span | None:
        """Its span, or for an expression in a macro's body, its span there."""
        return self.span_of(node) or self._in_body(node)

    def _in_body(self, node: Node) -> Span | None:
        if node.lead < 0 or not (directive := self._tokens.directive_at(node.lead)):
            return None
        try:
            spine = [read_expression(self._tokens, node.lead, directive.stop)]
        except NoExpression:
            return None
        # Both trees are followed down their left edges, and meet at the bottom.
        while spine[-1].parts and spine[-1].parts[0].span.first == node.lead:
            spine.append(spine[-1].parts[0])
        depth, lowest = 1, node
        while lowest.operands and lowest.operands[0].lead == node.lead:
            depth, lowest = depth + 1, lowest.operands[0]
        is_alike = depth <= len(spine) and spine[-depth].shape.name == node.kind.name
        return spine[-depth].span if is_alike else None

    def functions_at(self, at: int) -> list[Node]:
        """The innermost function or lambda around a token. For a macro's body, around each use."""
        if directive := self._tokens.directive_at(at):
            nodes = self._by_lead.get(at) or self._macro_nodes.get(directive.first, [])
            found = (node if node.kind in FUNCTIONS else node.function for node in nodes)
            if directive.name == "define":
                return list(dict.fromkeys(filter(None, found)))
        ranges, parents = self._function_ranges
        number = bisect_right(ranges, at, key=lambda each: each[0].first) - 1
        while number >= 0 and ranges[number][0].last < at:
            number = parents[number]
        return ranges[number] if number >= 0 else []

    def is_on_device(self, at: int) -> bool:
        """Whether a token may be compiled for the device."""
        return any(function.is_on_device for function in self.functions_at(at))

    def is_only_on_device(self, at: int) -> bool:
        functions = self.functions_at(at)
        return bool(functions) and all(function.is_only_on_device for function in functions)

    def is_at_file_scope(self, at: int) -> bool:
        """Whether a line could go before a token, outside every namespace and declaration."""
        return not any(first < at <= last for first, last in self._root_ranges)

    def is_shadowed(self, name: str, at: int) -> bool:
        """Whether the name, written at a token, would mean a local or a member of the project's."""
        return any(self._in_sight(name, at))

    def _in_sight(self, name: str, at: int) -> Iterator[Node]:
        for function in self.functions_at(at):
            for holder in (function, *function.ancestors()):
                yield from (n for n in self._declared_in(holder, name) if self._is_in_sight(n, at))

    def _declared_in(self, holder: Node, name: str) -> Iterator[Node]:
        for node in self._declarations.get(name, ()):
            owner = node.function or node.parent
            is_members = holder.ref and node.ref and _owner(node.ref) == _owner(holder.ref) != ""
            if owner is holder or is_members:
                yield node

    def _is_in_sight(self, declaration: Node, at: int) -> bool:
        if declaration.ref is None or declaration.ref.scope is not Scope.LOCAL:
            return True
        block = next(
            (up for up in declaration.ancestors() if up.kind is not Kind.DECLARATIONS), None
        )
        is_before = declaration.first < at or bool(self._tokens.directive_at(at))
        return is_before and (block is None or block.last < 0 or at <= block.last)

    def _is_whole_use(self, node: Node) -> bool:
        """What else starts in the same use must only add to it, as `USE + 4` does."""
        end, inner = node.last, node
        for outer in takewhile(lambda up: up.in_macro and up.first == node.first, node.ancestors()):
            first, *others = outer.children
            is_added = outer.last > end and all(other.first > end + 1 for other in others)
            if first is not inner or outer.kind not in _OPERAND_FIRST or not is_added:
                return False
            inner = outer
        return True

    @cached_property
    def _by_kind(self) -> dict[Kind, list[Node]]:
        found = defaultdict(list)
        for node in self.nodes:
            found[node.kind].append(node)
        return found

    @cached_property
    def _by_callee_kind(self) -> dict[Kind, list[Node]]:
        found = defaultdict(list)
        for node in self.of_kind(Kind.CALL):
            for callee in node.operands[:1]:
                found[callee.bare.kind].append(node)
        return found

    @cached_property
    def _by_type(self) -> dict[str, list[Node]]:
        found = defaultdict(list)
        for node in self.nodes:
            found[node.type.canonical].append(node)
        return found

    @cached_property
    def _by_name_token(self) -> dict[int, list[Node]]:
        found, texts = defaultdict(list), self._tokens.texts
        for node in self.of_kind(*sorted(_NAMING, key=lambda kind: kind.value)):
            is_operator = node.kind is Kind.FUNCTION and node.name.startswith("operator")
            if node.at >= 0 and node.ref and (is_operator or texts[node.at] == node.ref.name):
                found[node.at].append(node)
        return found

    @cached_property
    def _by_span(self) -> dict[Span, list[Node]]:
        found = defaultdict(list)
        for node in self.nodes:
            if node.kind in EXPRESSIONS and (not node.in_macro or self._is_whole_use(node)):
                found[Span(node.first, node.last)].append(node)
        return found

    @cached_property
    def _by_lead(self) -> dict[int, list[Node]]:
        found = defaultdict(list)
        for node in self.nodes:
            if node.in_macro and node.lead >= 0:
                found[node.lead].append(node)
        return found

    @cached_property
    def _macro_nodes(self) -> dict[int, list[Node]]:
        """By the first token of the macro's definition."""
        found = defaultdict(list)
        for node in self.nodes:
            is_elsewhere = node.at >= 0 and not node.first <= node.at <= node.last
            if is_elsewhere and (directive := self._tokens.directive_at(node.at)):
                found[directive.first].append(node)
        return found

    @cached_property
    def _declarations(self) -> dict[str, list[Node]]:
        found = defaultdict(list)
        for node in self.nodes:
            if node.kind in DECLARATIONS and node.ref and node.ref.scope is not Scope.GLOBAL:
                found[node.ref.name].append(node)
        return found

    @cached_property
    def _root_ranges(self) -> set[tuple[int, int]]:
        return {(node.first, node.last) for node in self.nodes if node.parent is None}

    @cached_property
    def _function_ranges(self) -> tuple[list[list[Node]], list[int]]:
        """The functions of each range of tokens, in order, and the range that holds each."""
        by_range = defaultdict(list)
        for function in self.of_kind(Kind.FUNCTION, Kind.LAMBDA):
            first, last = function.first, function.last
            if first < 0:  # a stand-in, around text that is included inside a function
                inside = [node for node in function.children if node.first >= 0]
                first, last = (inside[0].first, inside[0].last) if inside else (-1, -1)
                function.first, function.last = first, last
            if first >= 0:
                by_range[first, -last].append(function)
        ranges = [by_range[key] for key in sorted(by_range)]
        parents, open_ranges = [], list[int]()
        for number, (function, *_) in enumerate(ranges):
            while open_ranges and ranges[open_ranges[-1]][0].last < function.first:
                open_ranges.pop()
            parents.append(open_ranges[-1] if open_ranges else -1)
            open_ranges.append(number)
        return ranges, parents


def _owner(decl: Decl) -> str:
    return decl.qualified.rpartition("::")[0]
