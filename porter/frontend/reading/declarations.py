"""Records for the declarations and types of one parse."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from porter.frontend.nodes import SPACES, UNKNOWN_TYPE, Decl, Kind, Origin, Scope, Sort, Trait, Type
from porter.frontend.reading import libclang
from porter.frontend.reading.libclang import ClangType, Cursor, kind_of
from porter.frontend.reading.places import Places
from porter.frontend.reading.sources import Source
from porter.text.lexer import is_name

CLASSES = ("STRUCT_DECL", "CLASS_DECL", "UNION_DECL", "CLASS_TEMPLATE")
_FUNCTIONS = "FUNCTION_DECL CXX_METHOD CONSTRUCTOR DESTRUCTOR CONVERSION_FUNCTION FUNCTION_TEMPLATE"
DECLARATION_KINDS = {
    **dict.fromkeys(_FUNCTIONS.split(), Kind.FUNCTION),
    **dict.fromkeys((*CLASSES, "CLASS_TEMPLATE_PARTIAL_SPECIALIZATION"), Kind.CLASS),
    "NAMESPACE": Kind.NAMESPACE,
    "VAR_DECL": Kind.VARIABLE,
    "PARM_DECL": Kind.PARAMETER,
    "FIELD_DECL": Kind.FIELD,
    "NAMESPACE_ALIAS": Kind.NAMESPACE_ALIAS,
    "USING_DIRECTIVE": Kind.USING_NAMESPACE,
    "STATIC_ASSERT": Kind.STATIC_ASSERT,
}
_ATTRIBUTES = {
    "CUDAHOST_ATTR": Trait.HOST,
    "CUDADEVICE_ATTR": Trait.DEVICE,
    "CUDAGLOBAL_ATTR": Trait.KERNEL,
    "CUDASHARED_ATTR": Trait.SHARED,
    "CUDACONSTANT_ATTR": Trait.CONSTANT,
    "managed": Trait.MANAGED,  # the annotations of stubs/cuda.h
    "shared": Trait.SHARED,
}
_INTEGERS = """BOOL CHAR_U UCHAR CHAR16 CHAR32 USHORT UINT ULONG ULONGLONG UINT128 CHAR_S SCHAR
    WCHAR SHORT INT LONG LONGLONG INT128"""
_SORTS = {
    **dict.fromkeys(_INTEGERS.split(), Sort.INTEGER),
    **dict.fromkeys(("FLOAT", "DOUBLE", "LONGDOUBLE"), Sort.FLOATING),
    **dict.fromkeys(("POINTER", "NULLPTR"), Sort.POINTER),
    **dict.fromkeys(("CONSTANTARRAY", "INCOMPLETEARRAY"), Sort.ARRAY),
    **dict.fromkeys(("VARIABLEARRAY", "DEPENDENTSIZEDARRAY"), Sort.ARRAY),
    **dict.fromkeys(("FUNCTIONPROTO", "FUNCTIONNOPROTO"), Sort.FUNCTION),
    **dict.fromkeys(("INVALID", "UNEXPOSED", "DEPENDENT", "OVERLOAD", "AUTO"), Sort.UNKNOWN),
    "RECORD": Sort.RECORD,
    "ENUM": Sort.ENUM,
}
_WRITTEN = {"constexpr": Trait.CONSTEXPR, "inline": Trait.INLINE, "thread_local": Trait.STATIC}
_ON_VARIABLE_TEMPLATES = {"__device__": Trait.DEVICE, "__constant__": Trait.CONSTANT}
_STORAGE = {2: Trait.EXTERN, 3: Trait.STATIC}
_PRIVATE_LINKAGES = (2, 3)
_SHORT_NAME = re.compile(r" at /porter/[^)]*")
_INTEGRAL_ARGUMENT = 4
_MAX_ALIASES = 12


class _Owner(NamedTuple):
    """What holds a declaration."""

    prefix: str
    scope: Scope
    instance: str = ""


class Declarations:
    def __init__(self, places: Places) -> None:
        self._places = places
        self._decls: dict[int, Decl] = {}
        self._types: dict[int | None, Type] = {None: UNKNOWN_TYPE}
        self._owners: dict[int | None, _Owner] = {}
        self.instantiated: list[Cursor] = []  # the project's functions that templates have made
        self.records: dict[str, ClangType] = {}  # by their canonical spelling

    def forget(self) -> None:
        """So that each file's reading lists its own instantiations, whatever was read before."""
        self._decls = {at: decl for at, decl in self._decls.items() if not decl.instance}
        self.instantiated.clear()

    def decl(self, cursor: Cursor) -> Decl | None:
        if not libclang.is_declaration(cursor):
            return None
        if (found := self._decls.get(cursor.data0)) is None and (found := self._made(cursor)):
            self._decls[cursor.data0] = found
        return found

    def type(self, written: ClangType) -> Type:
        if (found := self._types.get(written.identity)) is None:
            found = self._types[written.identity] = self._made_type(written)
        return found

    def lambda_decl(self, expression: Cursor) -> Decl:
        """Its keywords are on its call operator, which a generic lambda does not show."""
        methods = libclang.methods_of(libclang.type_of(expression))
        call = next((m for m in methods if libclang.spelling_of(m) == "operator()"), None)
        traits = _attributes(call) if call is not None else self._written_spaces(expression)
        return Decl("", kind=Kind.LAMBDA, origin=Origin.PROJECT, scope=Scope.LOCAL, traits=traits)

    def _written_spaces(self, expression: Cursor) -> Trait:
        place = self._places.of_cursor(expression)
        if not (source := place.home.source):
            return Trait(0)
        closer = source.tokens.partner(source.token_at(place.home_offset)) or 0
        words = source.tokens.texts[closer + 1 : closer + 3]
        return Trait(Trait.DEVICE * ("__device__" in words) | Trait.HOST * ("__host__" in words))

    def _made(self, cursor: Cursor) -> Decl | None:
        clang_kind, name = kind_of(cursor), libclang.spelling_of(cursor)
        kind = DECLARATION_KINDS.get(clang_kind, Kind.DECLARATION)
        if clang_kind == "UNEXPOSED_DECL" and name:
            kind = Kind.BINDINGS if name.startswith("[") else Kind.VARIABLE
        name = "" if "(" in name and not name.startswith("operator") else name
        name = name if name.startswith("operator") else name.partition("<")[0]
        is_parameter = kind is Kind.PARAMETER or clang_kind.startswith("TEMPLATE_")
        owner = _Owner("", Scope.LOCAL) if is_parameter else self._owner(libclang.parent_of(cursor))
        first = cursor if kind is Kind.NAMESPACE else libclang.first_declaration(cursor)
        place = self._places.of_cursor(first)
        origin, source = place.file.origin, place.file.source
        if source and clang_kind == "FUNCTION_DECL" and _is_built_in(first):
            origin, source = Origin.STAND_IN, None
        if source and clang_kind == "VAR_DECL" and _is_misread(cursor, source, place.offset):
            return None
        is_typed = kind is Kind.FUNCTION or not (
            kind is Kind.NAMESPACE or libclang.is_invalid(cursor)
        )
        type_ = self.type(libclang.type_of(cursor)) if is_typed else UNKNOWN_TYPE
        instance, arguments = "", tuple[Type, ...]()
        if kind is Kind.FUNCTION and libclang.is_declaration(libclang.template_of(cursor)):
            shown = f"{owner.instance}{libclang.display_name_of(cursor)}"
            count = max(libclang.argument_count(cursor), 0)
            arguments = tuple(self.type(libclang.argument_type(cursor, n)) for n in range(count))
            spelled = (each.canonical or _constant(cursor, n) for n, each in enumerate(arguments))
            instance = _SHORT_NAME.sub("", shown) + ",".join(spelled)
            self.instantiated += [cursor] * bool(source)
        at = source.token_at(place.offset) if source else -1
        traits = self._traits(cursor, kind, clang_kind) if source else Trait(0)
        if instance and name == "operator()" and not traits & SPACES:
            traits |= self._spaces_around(cursor)
        if Trait.SHARED in traits:  # clang gives a function's `extern` variable to the namespace
            owner = self._owner(libclang.lexical_parent_of(cursor))
        path = place.file.path if source or origin is Origin.TOOLKIT else ""
        qualified = owner.prefix + name
        decl = Decl(
            name, qualified, kind, origin, owner.scope, path, at, traits, type_, instance, arguments
        )
        if Trait.KERNEL in traits:
            decl = replace(decl, parameter_names=_parameter_names(first))
        has_references = kind is Kind.FUNCTION and "&" in type_.canonical
        return self._with_references(decl, libclang.type_of(cursor)) if has_references else decl

    def _spaces_around(self, cursor: Cursor) -> Trait:
        """A generic lambda's instantiation is read alone, and runs where the lambda stands."""
        while libclang.is_declaration(cursor := libclang.parent_of(cursor)):
            is_function = DECLARATION_KINDS.get(kind_of(cursor)) is Kind.FUNCTION
            if is_function and (spaces := _attributes(cursor) & SPACES):
                return Trait.DEVICE if Trait.KERNEL in spaces else spaces
        return Trait(0)

    def _with_references(self, function: Decl, signature: ClangType) -> Decl:
        positions = range(libclang.parameter_count(signature))
        types = [self.type(libclang.parameter_type(signature, n)) for n in positions]
        references = tuple(n for n in positions if types[n].is_reference)
        outputs = tuple(n for n in references if not types[n].is_const)
        return replace(function, references=references, outputs=outputs)

    def _traits(self, cursor: Cursor, kind: Kind, clang_kind: str) -> Trait:
        if kind is Kind.FIELD:
            is_overlaid = kind_of(libclang.parent_of(cursor)) == "UNION_DECL"
            is_bits = bool(libclang.is_bit_field(cursor))
            return Trait(Trait.BIT_FIELD * is_bits | Trait.OVERLAID * is_overlaid)
        if kind not in (Kind.FUNCTION, Kind.VARIABLE):
            return Trait(0)
        traits = _attributes(cursor) | _STORAGE.get(libclang.storage_of(cursor), Trait(0))
        if libclang.linkage_of(cursor) in _PRIVATE_LINKAGES:
            traits |= Trait.INTERNAL
        if clang_kind in ("FUNCTION_TEMPLATE", "UNEXPOSED_DECL"):
            traits |= Trait.TEMPLATE
        if kind is Kind.FUNCTION:
            traits |= Trait.INLINE if libclang.is_inline(cursor) else Trait(0)
            if libclang.is_virtual(cursor):
                is_public = libclang.access_of(cursor) == libclang.PUBLIC
                traits |= Trait.VIRTUAL if is_public else Trait.VIRTUAL | Trait.RESTRICTED
        elif self._is_initialised(cursor):
            traits |= Trait.INITIALISED
        # libclang has no query for these.
        written = _WRITTEN | (_ON_VARIABLE_TEMPLATES if clang_kind == "UNEXPOSED_DECL" else {})
        for word in written.keys() & self._specifiers(cursor):
            traits |= written[word]
        return traits

    def _is_initialised(self, variable: Cursor) -> bool:
        """By a value that is written, and not by a constructor alone."""
        value = libclang.initialiser_of(variable)
        if not 100 <= value.kind < 200:
            return False
        return bool(libclang.extent_of(value).start != libclang.location_of(variable).raw) or any(
            libclang.extent_of(child).start for child in libclang.children_of(value)
        )

    def _specifiers(self, cursor: Cursor) -> list[str]:
        extent, name = libclang.extent_of(cursor), self._places.of_cursor(cursor)
        start, source = self._places.of(extent, extent.start), name.file.source
        if source is None or start.file is not name.file:
            return []
        first, last = source.token_at(start.offset), source.token_at(name.offset)
        return source.tokens.texts[max(first, last - 40) : last]

    def _owner(self, cursor: Cursor) -> _Owner:
        if (found := self._owners.get(cursor.data0)) is None:
            found = self._owners[cursor.data0] = self._made_owner(cursor)
        return found

    def _made_owner(self, cursor: Cursor) -> _Owner:
        clang_kind = kind_of(cursor)
        if not libclang.is_declaration(cursor):
            return _Owner("", Scope.GLOBAL)
        kind = DECLARATION_KINDS.get(clang_kind)
        if kind is Kind.FUNCTION:
            return _Owner("", Scope.LOCAL)
        outer = self._owner(libclang.parent_of(cursor))
        name = "" if libclang.is_anonymous(cursor) else libclang.spelling_of(cursor)
        prefix = f"{outer.prefix}{name}::" if name else outer.prefix
        if kind is Kind.CLASS:
            is_instance = libclang.is_declaration(libclang.template_of(cursor))
            spelling = libclang.type_spelling(libclang.type_of(cursor)) if is_instance else ""
            return _Owner(prefix, Scope.MEMBER, spelling or outer.instance)
        if clang_kind == "ENUM_DECL" and libclang.is_scoped_enum(cursor):
            return _Owner(prefix, Scope.MEMBER)
        if kind is Kind.NAMESPACE and name and not libclang.is_inline_namespace(cursor):
            return _Owner(prefix, Scope.NAMESPACE)
        return outer

    def _made_type(self, written: ClangType) -> Type:
        is_reference = "REFERENCE" in libclang.TYPE_KINDS.get(libclang.canonical(written).kind, "")
        written = libclang.without_reference(written) if is_reference else written
        real = libclang.canonical(written)
        sort = _SORTS.get(libclang.TYPE_KINDS.get(real.kind, ""), Sort.OTHER)
        spelling = _SHORT_NAME.sub("", libclang.type_spelling(libclang.unqualified(real)))
        names, inner, size, is_projects = self._aliases(written), None, -1, False
        if sort in (Sort.POINTER, Sort.ARRAY):
            within = libclang.pointee_of if sort is Sort.POINTER else libclang.element_of
            inner = self.type(within(written) if within(written).identity else within(real))
        elif sort in (Sort.RECORD, Sort.ENUM):
            declaration = libclang.declaration_of(real)
            is_projects = self._places.of_cursor(declaration).file.source is not None
            names += [self._qualified(declaration)] * (not libclang.is_anonymous(declaration))
            self.records[spelling] = real
        is_dependent = "type-parameter-" in spelling or not (inner or Type(Sort.OTHER)).is_known
        if sort in (Sort.INTEGER, Sort.FLOATING, Sort.POINTER, Sort.ARRAY, Sort.RECORD, Sort.ENUM):
            size = -1 if is_dependent else max(libclang.size_of(real), -1)
        qualifiers = bool(libclang.is_const(real)), bool(libclang.is_volatile(real))
        named, leader = tuple(dict.fromkeys(names)), self._leader(real) if is_projects else ()
        return Type(
            sort, spelling, named, size, inner, *qualifiers, is_reference, is_projects, leader
        )

    def _leader(self, record: ClangType) -> tuple[str, ...]:
        types = [libclang.type_of(field) for field in libclang.fields_of(record)[:1]]
        is_record = types and libclang.TYPE_KINDS.get(libclang.canonical(types[0]).kind) == "RECORD"
        return self.type(types[0]).names if is_record else ()

    def _aliases(self, written: ClangType) -> list[str]:
        names: list[str] = []
        while len(names) < _MAX_ALIASES:
            declaration = libclang.declaration_of(written)
            if kind_of(declaration) not in ("TYPEDEF_DECL", "TYPE_ALIAS_DECL"):
                break
            names.append(self._qualified(declaration))
            written = libclang.aliased_type(declaration)
        return names

    def _qualified(self, declaration: Cursor) -> str:
        owner = self._owner(libclang.parent_of(declaration))
        return owner.prefix + libclang.spelling_of(declaration)


def _attributes(cursor: Cursor) -> Trait:
    traits = Trait(0)
    for child in libclang.children_of(cursor):
        kind = kind_of(child)
        name = libclang.spelling_of(child) if kind == "ANNOTATE_ATTR" else kind
        traits |= _ATTRIBUTES.get(name, Trait(0))
    return traits


def _is_misread(variable: Cursor, source: Source, offset: int) -> bool:
    """`MACRO call(0);` and `MACRO int *f()` read as variables if nothing defines the macro."""
    following = source.tokens[source.token_at(offset) + 1]
    return bool(libclang.is_invalid(variable)) and (
        following in ("(", "*", "&") or is_name(following)
    )


def _constant(function: Cursor, position: int) -> str:
    is_number = libclang.argument_kind(function, position) == _INTEGRAL_ARGUMENT
    return str(libclang.argument_value(function, position)) if is_number else ""


def _is_built_in(function: Cursor) -> bool:
    """clang declares such a function at its first use, with no type before its name."""
    is_nameless = libclang.extent_of(function).start == libclang.location_of(function).raw
    return bool(is_nameless) and libclang.spelling_of(function).startswith("__")


def _parameter_names(function: Cursor) -> tuple[str, ...]:
    template = libclang.template_of(function)
    children = libclang.children_of(template if libclang.is_declaration(template) else function)
    return tuple(libclang.spelling_of(each) for each in children if kind_of(each) == "PARM_DECL")
