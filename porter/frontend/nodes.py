"""The AST as plain records. Positions are indices of the lexer's tokens, and -1 is none."""

from collections.abc import Iterator
from enum import Enum, IntFlag, StrEnum, auto

from msgspec import Struct

from porter.text.expressions import ASSIGNMENTS


class Kind(Enum):
    # Declarations. `ref` is what they declare.
    FUNCTION = auto()
    CLASS = auto()
    NAMESPACE = auto()
    VARIABLE = auto()
    PARAMETER = auto()
    FIELD = auto()
    BINDINGS = auto()  # auto [a, b] = ...
    NAMESPACE_ALIAS = auto()
    USING_NAMESPACE = auto()
    DECLARATION = auto()  # any other
    STATIC_ASSERT = auto()
    # Statements.
    DECLARATIONS = auto()
    BLOCK = auto()
    IF = auto()
    SWITCH = auto()
    FOR = auto()
    RANGE_FOR = auto()
    WHILE = auto()
    DO = auto()
    RETURN = auto()
    BREAK = auto()
    CONTINUE = auto()
    GOTO = auto()
    LABEL = auto()
    ASM = auto()
    STATEMENT = auto()  # any other
    # A type, template or namespace that is named.
    MENTION = auto()
    # Expressions. An overloaded operator is an operator, whose `ref` is the function.
    NAME = auto()
    MEMBER = auto()
    CALL = auto()  # the callee, then the arguments
    LAUNCH = auto()  # the kernel, the configuration as a call, then the arguments
    CONSTRUCT = auto()
    BINARY = auto()
    PREFIX = auto()
    POSTFIX = auto()
    SUBSCRIPT = auto()
    CHOICE = auto()
    CAST = auto()  # `op` is its keyword, "()" for C's form, or "" for T(x)
    PAREN = auto()
    LIST = auto()
    LITERAL = auto()
    SIZEOF = auto()
    NEW = auto()
    DELETE = auto()
    THIS = auto()
    LAMBDA = auto()
    EXPRESSION = auto()  # any other, or one with an error in it

    __hash__ = object.__hash__  # Enum's own is written in Python, and slow


_KINDS = list(Kind)
EXPRESSIONS = frozenset(_KINDS[_KINDS.index(Kind.NAME) :])
DECLARATIONS = frozenset(_KINDS[: _KINDS.index(Kind.STATIC_ASSERT)])
FUNCTIONS = frozenset({Kind.FUNCTION, Kind.LAMBDA})
# The `op` of a name in a template that stands for several functions, and of one that may be the
# project's or CUDA's by the template's arguments.
OVERLOADED, MIXED = "overloaded", "mixed"
LOOPS = frozenset({Kind.FOR, Kind.RANGE_FOR, Kind.WHILE, Kind.DO})


class Scope(StrEnum):
    GLOBAL = "global"
    NAMESPACE = "namespace"
    MEMBER = "member"
    LOCAL = "local"


class Origin(StrEnum):
    PROJECT = "project"
    TOOLKIT = "toolkit"  # one of NVIDIA's headers
    STAND_IN = "stand-in"  # clang's or porter's declaration of a name of CUDA's
    SYSTEM = "system"
    UNKNOWN = "unknown"  # nothing declares it


class Trait(IntFlag):
    HOST = auto()
    DEVICE = auto()
    KERNEL = auto()
    SHARED = auto()
    CONSTANT = auto()
    MANAGED = auto()
    STATIC = auto()
    EXTERN = auto()
    INTERNAL = auto()  # no other unit can name it
    CONSTEXPR = auto()
    VIRTUAL = auto()
    TEMPLATE = auto()
    INLINE = auto()
    INITIALISED = auto()
    BIT_FIELD = auto()
    OVERLAID = auto()  # a union's member
    RESTRICTED = auto()  # a virtual method that is not public


SPACES = Trait.HOST | Trait.DEVICE | Trait.KERNEL


class Sort(StrEnum):
    INTEGER = "integer"
    FLOATING = "floating"
    POINTER = "pointer"
    ARRAY = "array"
    RECORD = "record"
    ENUM = "enum"
    FUNCTION = "function"
    OTHER = "other"
    UNKNOWN = "unknown"  # it depends on a template's parameter, or on what did not parse


class Type(Struct, frozen=True, array_like=True, gc=False, cache_hash=True):
    """Without its reference and qualifiers, which are flags."""

    sort: Sort = Sort.UNKNOWN
    canonical: str = ""
    names: tuple[str, ...] = ()  # its typedefs from the outermost, then its class without arguments
    size: int = -1
    inner: "Type | None" = None  # what it points to, or holds
    is_const: bool = False
    is_volatile: bool = False
    is_reference: bool = False
    is_projects: bool = False  # a class of the project's
    leader: tuple[str, ...] = ()  # for such a class, the names of its first member's type

    @property
    def is_known(self) -> bool:
        return self.sort is not Sort.UNKNOWN

    @property
    def element(self) -> "Type":
        """Itself, or what it is an array of."""
        return self.inner.element if self.sort is Sort.ARRAY and self.inner else self

    @property
    def leads_to_function(self) -> bool:
        pointee = self.inner if self.sort is Sort.POINTER and self.inner else self
        return pointee.sort is Sort.FUNCTION


UNKNOWN_TYPE = Type()
Key = tuple[str, int, str, str]


class Decl(Struct, frozen=True, array_like=True, gc=False, cache_hash=True):
    """A declaration. `path` and `at` are those of the first one of the same thing."""

    name: str
    qualified: str = ""  # without inline namespaces and template arguments
    kind: Kind = Kind.DECLARATION
    origin: Origin = Origin.UNKNOWN
    scope: Scope = Scope.GLOBAL
    path: str = ""  # for one of CUDA's, the header
    at: int = -1
    traits: Trait = Trait(0)
    type: Type = UNKNOWN_TYPE
    instance: str = ""  # tells a template's instantiations apart
    arguments: tuple[Type, ...] = ()  # a function template's
    references: tuple[int, ...] = ()  # the positions of a function's reference parameters
    outputs: tuple[int, ...] = ()  # those of them that are not const
    parameter_names: tuple[str, ...] = ()  # a kernel's, as its first declaration has them

    @property
    def key(self) -> Key:
        return self.path, self.at, self.name, self.instance

    @property
    def is_projects(self) -> bool:
        return self.origin is Origin.PROJECT

    @property
    def is_cudas(self) -> bool:
        return self.origin in (Origin.TOOLKIT, Origin.STAND_IN)

    @property
    def returns_reference(self) -> bool:
        return self.type.canonical.partition("(")[0].endswith("&")

    def has(self, traits: Trait) -> bool:
        """Any of them."""
        return int(self.traits) & int(traits) != 0


class Node:
    """Implicit conversions are left out: `converted` is their result, and `via` their function.

    `first` and `last` are in the file where the code stands, and for a macro's body they are the
    macro's use. `at` (a name's token) and `lead` (the first token) are where the text is written.
    """

    __slots__ = (
        *("kind", "op", "type", "converted", "via", "ref", "value", "parent", "children"),
        *("file", "first", "last", "home", "at", "lead", "in_macro"),
    )

    def __init__(self, kind: Kind, type: Type = UNKNOWN_TYPE, ref: Decl | None = None) -> None:
        self.kind, self.type, self.converted, self.ref = kind, type, type, ref
        self.op = self.file = self.home = ""
        self.via: Decl | None = None
        self.value: int | None = None  # of a literal, a sizeof or a constant that is named
        self.parent: Node | None = None
        self.children: list[Node] = []
        self.first = self.last = self.at = self.lead = -1
        self.in_macro = False  # it starts in a macro's body

    def __repr__(self) -> str:
        return f"<{self.kind.name} {self.op or self.name} {self.first}-{self.last}>"

    @property
    def name(self) -> str:
        return self.ref.name if self.ref else ""

    @property
    def operands(self) -> "list[Node]":
        return [child for child in self.children if child.kind in EXPRESSIONS]

    @property
    def arguments(self) -> "list[Node]":
        skipped = {Kind.CALL: 1, Kind.LAUNCH: 2}.get(self.kind, 0)
        return self.operands[skipped:]

    @property
    def parameters(self) -> "list[Node]":
        return [child for child in self.children if child.kind is Kind.PARAMETER]

    @property
    def body(self) -> "Node | None":
        """Of a function or a lambda."""
        return next((child for child in self.children[-1:] if child.kind is Kind.BLOCK), None)

    @property
    def loop_body(self) -> "Node":
        return self.children[0 if self.kind is Kind.DO else -1]

    @property
    def initialiser(self) -> "Node | None":
        has_one = self.ref is not None and self.ref.has(Trait.INITIALISED)
        return next(iter(self.operands[-1:]), None) if has_one else None

    @property
    def bare(self) -> "Node":
        """Without the parentheses around it."""
        node = self
        while node.kind is Kind.PAREN and node.children:
            node = node.children[0]
        return node

    @property
    def user(self) -> "Node | None":
        """What takes its value, past any parentheses."""
        return next((node for node in self.ancestors() if node.kind is not Kind.PAREN), None)

    @property
    def is_update(self) -> bool:
        is_step = self.op in ("++", "--") and self.kind in (Kind.PREFIX, Kind.POSTFIX)
        return is_step or (self.kind is Kind.BINARY and self.op in ASSIGNMENTS)

    @property
    def is_null(self) -> bool:
        """A null pointer constant: 0, NULL or nullptr."""
        node = self.bare
        return node.kind is Kind.LITERAL and node.value == 0 and node.op in ("int", "null")

    @property
    def function(self) -> "Node | None":
        """The innermost function or lambda that holds it."""
        return next((node for node in self.ancestors() if node.kind in FUNCTIONS), None)

    @property
    def left(self) -> "Node | None":
        """The statement that a `break` or a `continue` leaves."""
        if self.kind not in (Kind.BREAK, Kind.CONTINUE):
            return None
        kinds = {*LOOPS, Kind.SWITCH} if self.kind is Kind.BREAK else LOOPS
        return next((node for node in self.ancestors() if node.kind in kinds), None)

    @property
    def spaces(self) -> Trait:
        """Where it runs. A lambda or a local class runs where it stands, unless it says more."""
        for node in (self, *self.ancestors()):
            if node.kind in FUNCTIONS and node.ref and node.ref.has(SPACES):
                return node.ref.traits & SPACES
        return Trait.HOST

    @property
    def is_on_device(self) -> bool:
        return self.spaces is not Trait.HOST

    @property
    def is_only_on_device(self) -> bool:
        return Trait.HOST not in self.spaces

    @property
    def has_side_effects(self) -> bool:
        acts = (Kind.CALL, Kind.LAUNCH, Kind.NEW, Kind.DELETE, Kind.EXPRESSION)
        return any(node.is_update or node.kind in acts for node in self.walk())

    def ancestors(self) -> "Iterator[Node]":
        node = self.parent
        while node:
            yield node
            node = node.parent

    def walk(self) -> "Iterator[Node]":
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            if node.children:
                pending += node.children[::-1]
