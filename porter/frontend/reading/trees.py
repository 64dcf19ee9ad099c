"""Trees of plain nodes from libclang's cursors."""

from collections.abc import Callable
from functools import cache

from porter.frontend.nodes import (
    DECLARATIONS,
    EXPRESSIONS,
    MIXED,
    OVERLOADED,
    Decl,
    Kind,
    Node,
    Origin,
    Scope,
    Sort,
    Type,
)
from porter.frontend.reading import libclang
from porter.frontend.reading.declarations import DECLARATION_KINDS, Declarations
from porter.frontend.reading.libclang import Cursor
from porter.frontend.reading.places import IN_MACRO, Place, Places
from porter.frontend.reading.sources import Source
from porter.rules.parsing import load_parsing

_LONGEST_LIST = 64  # past this, the numbers in a list are data
_NAMES = {
    Kind.DECLARATIONS: "DECL_STMT",
    Kind.BLOCK: "COMPOUND_STMT",
    Kind.RANGE_FOR: "CXX_FOR_RANGE_STMT",
    Kind.MENTION: "TYPE_REF TEMPLATE_REF NAMESPACE_REF MEMBER_REF VARIABLE_REF OVERLOADED_DECL_REF",
    Kind.NAME: "DECL_REF_EXPR",
    Kind.MEMBER: "MEMBER_REF_EXPR",
    Kind.CALL: "CALL_EXPR",
    Kind.BINARY: "BINARY_OPERATOR COMPOUND_ASSIGNMENT_OPERATOR",
    Kind.PREFIX: "UNARY_OPERATOR",
    Kind.SUBSCRIPT: "ARRAY_SUBSCRIPT_EXPR",
    Kind.CHOICE: "CONDITIONAL_OPERATOR",
    Kind.PAREN: "PAREN_EXPR",
    Kind.LIST: "INIT_LIST_EXPR",
    Kind.SIZEOF: "CXX_UNARY_EXPR",
    Kind.NEW: "CXX_NEW_EXPR",
    Kind.DELETE: "CXX_DELETE_EXPR",
    Kind.THIS: "CXX_THIS_EXPR",
    Kind.LAMBDA: "LAMBDA_EXPR",
}
_STATEMENTS = "IF SWITCH FOR WHILE DO RETURN BREAK CONTINUE GOTO LABEL ASM"
_FORMS = {
    **{name: (kind, "") for name, kind in DECLARATION_KINDS.items()},
    **{name: (kind, "") for kind, names in _NAMES.items() for name in names.split()},
    **{f"{name}_STMT": (Kind[name], "") for name in _STATEMENTS.split()},
    **{
        f"CXX_{word.upper()}_CAST_EXPR": (Kind.CAST, f"{word}_cast")
        for word in ("static", "dynamic", "reinterpret", "const")
    },
    "CSTYLE_CAST_EXPR": (Kind.CAST, "()"),
    "CXX_FUNCTIONAL_CAST_EXPR": (Kind.CAST, ""),
    "INTEGER_LITERAL": (Kind.LITERAL, "int"),
    "FLOATING_LITERAL": (Kind.LITERAL, "real"),
    "CHARACTER_LITERAL": (Kind.LITERAL, "char"),
    "STRING_LITERAL": (Kind.LITERAL, "string"),
    "CXX_BOOL_LITERAL_EXPR": (Kind.LITERAL, "bool"),
    "CXX_NULL_PTR_LITERAL_EXPR": (Kind.LITERAL, "null"),
    "GNU_NULL_EXPR": (Kind.LITERAL, "null"),
}
_NUMBER_OF = libclang.KIND_NUMBERS
_UNEXPOSED, _OVERLOADED = _NUMBER_OF["UNEXPOSED_EXPR"], _NUMBER_OF["OVERLOADED_DECL_REF"]
_LABEL_REF = _NUMBER_OF["LABEL_REF"]
_DATA = {_NUMBER_OF[name] for name in ("INTEGER_LITERAL", "FLOATING_LITERAL", "UNARY_OPERATOR")}
_TYPED = (Kind.VARIABLE, Kind.PARAMETER, Kind.FIELD)
_POSTFIX_KINDS = (1, 2)
_NAMING = frozenset({Kind.NAME, Kind.MEMBER, Kind.MENTION, Kind.CALL})
_NAMED = DECLARATIONS | _NAMING - {Kind.CALL}
_binary_spelling, _unary_spelling = cache(libclang.binary_spelling), cache(libclang.unary_spelling)


@cache
def _form(number: int) -> tuple[Kind, str] | None:
    """None for an attribute."""
    if form := _FORMS.get(libclang.CURSOR_KINDS.get(number, "")):
        return form
    if 400 <= number < 600:
        return None
    if 100 <= number < 400:
        return (Kind.EXPRESSION if number < 200 else Kind.STATEMENT), ""
    return (Kind.MENTION if 40 <= number < 100 else Kind.DECLARATION), ""


class TreeMaker:
    """For the cursors of one parse."""

    def __init__(
        self, places: Places, declarations: Declarations, wants: Callable[[Node, Cursor], bool]
    ) -> None:
        """`wants` says whether to read what is in a function's body."""
        self._wants = wants
        self._places, self._declarations = places, declarations
        self._launchers = load_parsing().launch_functions
        self._stack: list[tuple[int | None, Node, int]] = []
        self._has_bodies = True
        self._failure: Exception | None = None
        self._visitor = libclang.Visitor(self._visit)
        # The stretch of raw locations that lies in the file last met.
        self._base, self._limit = 0, 0
        self._source: Source | None = None

    def tree(self, top: Cursor, has_bodies: bool = True) -> Node:
        holder, self._has_bodies = Node(Kind.STATEMENT), has_bodies
        self._stack = [(None, holder, 0)]
        if self._enter(top):
            libclang.visit(top, self._visitor, None)
        if self._failure:
            raise self._failure
        while self._stack[1:]:
            self._leave()
        root = holder.children[0] if holder.children else holder
        root.parent = None
        return root

    def _visit(self, cursor: Cursor, parent: Cursor, _data: object) -> int:
        try:
            key = parent.data1 if 100 <= parent.kind < 400 else parent.data0
            stack = self._stack
            if stack[-1][0] != key:
                for _ in range(len(stack) - 1 - self._depth_of(key)):
                    self._leave()
            return libclang.DESCEND if self._enter(cursor) else libclang.NEXT
        except Exception as error:  # ctypes would print it, and go on
            self._failure = error
            return libclang.STOP

    def _depth_of(self, key: int | None) -> int:
        """libclang skips the value of a capture and shows its parts, which go to the lambda."""
        stack = self._stack
        depths = range(len(stack) - 1, 0, -1)
        for depth in depths:
            if stack[depth][0] == key:
                return depth
        return next((n for n in depths if stack[n][1].kind is Kind.LAMBDA), len(stack) - 1)

    def _enter(self, cursor: Cursor) -> bool:
        """Returns whether its children are wanted."""
        number, parent = cursor.kind, self._stack[-1][1]
        if (form := _form(number)) is None:
            return False
        kind, declarations = form[0], self._declarations
        if kind is Kind.BLOCK and not self._has_bodies:
            return False
        if parent.kind is Kind.LIST and len(parent.children) > _LONGEST_LIST and number in _DATA:
            return False
        extent = libclang.extent_of(cursor)
        if not extent.start:  # a default argument
            return False
        is_declaration = kind in DECLARATIONS
        if is_declaration and (ref := declarations.decl(cursor)):
            node = Node(ref.kind, ref.type, ref)
        elif 200 <= number < 400:
            node = Node(kind)
        else:
            node = Node(kind, declarations.type(libclang.type_of(cursor)))
        node.op, node.parent = form[1], parent
        at = libclang.location_of(cursor).raw if kind in _NAMED else extent.start
        self._place(node, extent, at or extent.start)
        if not is_declaration:
            self._describe(node, cursor, number)
        key = cursor.data1 if 100 <= number < 400 else cursor.data0
        self._stack.append((key, node, number))
        return (
            kind is not Kind.BLOCK or parent.kind is not Kind.FUNCTION or self._wants(node, cursor)
        )

    def _describe(self, node: Node, cursor: Cursor, number: int) -> None:
        kind = node.kind
        if number == _OVERLOADED:
            self._overloads(node, cursor)
        elif kind is Kind.LABEL or number == _LABEL_REF:
            node.op = libclang.spelling_of(cursor)
        elif kind in _NAMING:
            target = libclang.referenced(cursor)
            ref = node.ref = self._declarations.decl(target)
            if ref and ref.kind in _TYPED and not ref.type.is_known:
                node.type = node.converted = ref.type  # an unknown type silently becomes int
            elif kind is Kind.NAME and ref and node.type.sort in (Sort.INTEGER, Sort.ENUM):
                is_constant = ref.type.is_const or ref.kind is Kind.DECLARATION
                node.value = libclang.integer_of(cursor) if is_constant else None
        elif kind is Kind.BINARY:
            node.op = _binary_spelling(libclang.binary_kind(cursor))
        elif kind is Kind.PREFIX:
            operator = libclang.unary_kind(cursor)
            node.op = _unary_spelling(operator)
            node.kind = Kind.POSTFIX if operator in _POSTFIX_KINDS else kind
        elif kind is Kind.LITERAL and node.op != "string" and node.op != "real":
            node.value = 0 if node.op == "null" else libclang.integer_of(cursor)
        elif kind is Kind.SIZEOF:
            node.value = libclang.integer_of(cursor)
        elif kind is Kind.LIST and node.type.canonical == "void":  # in a template
            is_whole = node.parent is not None and node.parent.kind is Kind.VARIABLE
            node.type = node.converted = node.parent.type if node.parent and is_whole else Type()
        elif kind is Kind.LAMBDA:
            node.ref = self._declarations.lambda_decl(cursor)

    def _overloads(self, node: Node, cursor: Cursor) -> None:
        """A name in a template. Of the functions that it may mean, the project's stand for all."""
        cursors = (libclang.overload(cursor, n) for n in range(libclang.overload_count(cursor)))
        found = list(filter(None, map(self._declarations.decl, cursors)))
        own = [decl for decl in found if decl.is_projects]
        name = libclang.spelling_of(cursor)
        node.ref = next(iter(own or found), Decl(name, name, origin=Origin.UNKNOWN))
        is_mixed = own and len(own) < len(found) and own[0].scope is not Scope.GLOBAL
        node.op = MIXED if is_mixed else OVERLOADED

    def _place(self, node: Node, extent: libclang.Range, at: int) -> None:
        start, end, base, source = extent.start, extent.end, self._base, self._source
        if source and base <= start <= end <= self._limit and base <= at <= self._limit:
            node.file = node.home = source.path
            node.first = node.lead = _token(source, start - base)
            node.at = node.first if at == start else _token(source, at - base)
            node.last = source.token_ending.get(end - base) or source.token_at(end - base - 1)
            return
        place = self._places.of
        begins, ends, name = place(extent, start), place(extent, end), place(extent, at)
        if source := begins.file.source:
            node.file, node.first = source.path, _token(source, begins.offset)
            node.in_macro = begins.in_body
            if not start & IN_MACRO:
                self._source, self._base = source, start - begins.offset
                self._limit = self._base + len(source.tokens.text)
            # libclang ends a node in a macro at the end of the outermost macro's use.
            is_open = start & IN_MACRO and not end & IN_MACRO
            if not is_open and ends.file is begins.file:
                node.last = source.token_at(ends.offset - 1)
            if node.in_macro:
                node.last = max(node.last, _end_of_use(source, node.first))
        if home := name.home.source:
            node.home, node.at = home.path, _token(home, name.home_offset)
            node.lead = _lead(begins, home)

    def _leave(self) -> None:
        _, node, number = self._stack.pop()
        parent, children = self._stack[-1][1], node.children
        if node.last < node.first or node.in_macro:
            self._close(node)
        if children:
            only = children[0] if len(children) == 1 else None
            if only and _is_wrapper(node, only) and (number == _UNEXPOSED or _is_conversion(node)):
                node = _collapsed(node, only)
            elif node.kind is Kind.CALL:
                self._classify_call(node)
            elif node.ref is None and node.kind in (Kind.NAME, Kind.MEMBER):
                _take_overloads(node)
        elif node.kind is Kind.CALL:
            node.kind = Kind.CONSTRUCT
        node.parent = parent
        parent.children.append(node)

    def _close(self, node: Node) -> None:
        inside = (child.last for child in node.children if child.file == node.file)
        node.last = max(node.first, node.last, *inside)

    def _classify_call(self, node: Node) -> None:
        operands = node.operands
        second = operands[1] if operands[1:] else None
        if second and second.kind is Kind.CALL and second.name in self._launchers:
            node.kind, node.ref = Kind.LAUNCH, operands[0].bare.ref
        elif second and second.kind is Kind.NAME and _is_operator(second):
            node.children.remove(second)
            node.ref, symbol = second.ref, second.name.removeprefix("operator")
            if symbol != "()":
                node.kind, node.op = _operator_kind(symbol, len(operands) - 1), symbol
            if node.kind is Kind.POSTFIX:
                del node.children[1:]
        elif not operands or _constructs(node):
            node.kind = Kind.CONSTRUCT
        elif node.ref is None:
            node.ref = operands[0].bare.ref


def _token(source: Source, offset: int) -> int:
    return source.token_starting.get(offset) or source.token_at(offset)


def _lead(begins: Place, home: Source) -> int:
    return _token(home, begins.home_offset) if begins.home.source is home else -1


def _end_of_use(source: Source, macro: int) -> int:
    """A macro with no parameters may be followed by a bracket too, but seldom is."""
    return (source.tokens[macro + 1] == "(" and source.tokens.partner(macro + 1)) or macro


def _take_overloads(name: Node) -> None:
    mentions = (child for child in name.children if child.kind is Kind.MENTION and child.op)
    if overloads := next(mentions, None):
        name.ref, name.at, name.op = overloads.ref, overloads.at, overloads.op
        name.children.remove(overloads)
    elif name.kind is Kind.MEMBER and not name.in_macro and name.home == name.file:
        name.at = name.last  # of an object whose type a template's argument decides


def _constructs(call: Node) -> bool:
    if call.ref is None:  # T(x) in a template
        return call.children[0].kind is Kind.MENTION
    owner = call.ref.qualified.rpartition("::")[0].rpartition("::")[2]
    return (
        call.ref.kind is Kind.FUNCTION and call.ref.name == owner and call.ref.scope is Scope.MEMBER
    )


def _is_wrapper(node: Node, inner: Node) -> bool:
    is_expression = inner.kind in EXPRESSIONS and inner.in_macro == node.in_macro
    is_same_start = node.lead in (inner.lead, -1) or node.home != inner.home
    return is_expression and is_same_start and (inner.first, inner.last) == (node.first, node.last)


def _is_conversion(node: Node) -> bool:
    """A constructor or a conversion operator that nothing in the text calls."""
    is_call = node.kind is Kind.CALL or node.kind is Kind.MEMBER
    return (
        is_call
        and node.ref is not None
        and (_constructs(node) or node.name.startswith("operator "))
    )


def _collapsed(wrapper: Node, inner: Node) -> Node:
    if wrapper.kind is Kind.MEMBER:
        inner.via = wrapper.ref
    elif wrapper.type.is_known or wrapper.kind is Kind.CALL:
        inner.converted = wrapper.type
    if wrapper.kind is Kind.CALL and inner.type.canonical != wrapper.type.canonical:
        inner.via = inner.via or wrapper.ref
    return inner


def _is_operator(name: Node) -> bool:
    symbol = name.name.removeprefix("operator")
    return symbol != name.name and not (symbol[:1].isalnum() or symbol[:1] in ("", "_", " "))


def _operator_kind(symbol: str, operands: int) -> Kind:
    if symbol == "[]":
        return Kind.SUBSCRIPT
    if operands == 1:
        return Kind.PREFIX
    return Kind.POSTFIX if symbol in ("++", "--") else Kind.BINARY
