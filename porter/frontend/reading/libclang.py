"""libclang's C functions, called directly: the bindings' checks cost several times the work."""

from collections.abc import Callable
from ctypes import (
    CFUNCTYPE,
    POINTER,
    PyDLL,
    Structure,
    c_char_p,
    c_int,
    c_longlong,
    c_uint,
    c_void_p,
)
from typing import Any

from clang import cindex

STOP, NEXT, DESCEND = range(3)  # what a visitor returns


class Cursor(Structure):
    _fields_ = (("kind", c_int), ("extra", c_int), *((f"data{n}", c_void_p) for n in range(3)))


class ClangType(Structure):
    _fields_ = (("kind", c_int), ("identity", c_void_p), ("unit", c_void_p))


class Location(Structure):
    _fields_ = (("manager", c_void_p), ("options", c_void_p), ("raw", c_uint))


class Range(Structure):
    _fields_ = (("manager", c_void_p), ("options", c_void_p), ("start", c_uint), ("end", c_uint))


class Ranges(Structure):
    _fields_ = (("count", c_uint), ("ranges", POINTER(Range)))


class _String(Structure):
    _fields_ = (("data", c_void_p), ("flags", c_uint))


Visitor = CFUNCTYPE(c_int, Cursor, Cursor, c_void_p)
_MemberVisitor = CFUNCTYPE(c_int, Cursor, c_void_p)
CURSOR_KINDS: dict[int, str] = {kind.value: kind.name for kind in cindex.CursorKind}
KIND_NUMBERS = {name: number for number, name in CURSOR_KINDS.items()}
_LIBRARY = PyDLL(cindex.conf.get_filename())  # whose calls are too short to give up Python's lock
TYPE_KINDS = {kind.value: kind.name for kind in cindex.TypeKind}


def _function(name: str, result: Any, *arguments: Any) -> Callable[..., Any]:
    function: Any = _LIBRARY[f"clang_{name}"]
    function.restype = result
    if not all(issubclass(each, Structure) for each in arguments):  # those need no conversion
        function.argtypes = arguments
    return function  # type: ignore[no-any-return]


_characters = _function("getCString", c_char_p, _String)
_free_string = _function("disposeString", None, _String)


def _text(name: str, *arguments: Any) -> Callable[..., str]:
    function = _function(name, _String, *arguments)

    def call(*values: Any) -> str:
        string = function(*values)
        data: bytes = _characters(string) or b""
        _free_string(string)
        return data.decode(errors="replace")

    return call


root_of = _function("getTranslationUnitCursor", Cursor, c_void_p)
cursor_at = _function("getCursor", Cursor, c_void_p, Location)
visit = _function("visitChildren", c_uint, Cursor, Visitor, c_void_p)
extent_of = _function("getCursorExtent", Range, Cursor)
location_of = _function("getCursorLocation", Location, Cursor)
# These two also take references to a file, a line, a column and an offset, or None for each.
file_place = _function("getFileLocation", None, Location)
spelled_place = _function("getSpellingLocation", None, Location)
file_name = _text("getFileName", c_void_p)
skipped_ranges = _function("getAllSkippedRanges", POINTER(Ranges), c_void_p)
free_ranges = _function("disposeSourceRangeList", None, POINTER(Ranges))
included_file = _function("getIncludedFile", c_void_p, Cursor)

spelling_of = _text("getCursorSpelling", Cursor)
identifier_of = _text("getCursorUSR", Cursor)
display_name_of = _text("getCursorDisplayName", Cursor)
referenced = _function("getCursorReferenced", Cursor, Cursor)
definition_of = _function("getCursorDefinition", Cursor, Cursor)
first_declaration = _function("getCanonicalCursor", Cursor, Cursor)
parent_of = _function("getCursorSemanticParent", Cursor, Cursor)
lexical_parent_of = _function("getCursorLexicalParent", Cursor, Cursor)
template_of = _function("getSpecializedCursorTemplate", Cursor, Cursor)
templated_kind = _function("getTemplateCursorKind", c_int, Cursor)
overload_count = _function("getNumOverloadedDecls", c_uint, Cursor)
overload = _function("getOverloadedDecl", Cursor, Cursor, c_uint)
parameter_count = _function("getNumArgTypes", c_int, ClangType)
parameter_type = _function("getArgType", ClangType, ClangType, c_uint)
argument_count = _function("Cursor_getNumTemplateArguments", c_int, Cursor)
argument_type = _function("Cursor_getTemplateArgumentType", ClangType, Cursor, c_uint)
argument_value = _function("Cursor_getTemplateArgumentValue", c_longlong, Cursor, c_uint)
argument_kind = _function("Cursor_getTemplateArgumentKind", c_int, Cursor, c_uint)
storage_of = _function("Cursor_getStorageClass", c_int, Cursor)
linkage_of = _function("getCursorLinkage", c_int, Cursor)
initialiser_of = _function("Cursor_getVarDeclInitializer", Cursor, Cursor)
is_invalid = _function("isInvalidDeclaration", c_uint, Cursor)
is_inline = _function("Cursor_isFunctionInlined", c_uint, Cursor)
is_inline_namespace = _function("Cursor_isInlineNamespace", c_uint, Cursor)
is_anonymous = _function("Cursor_isAnonymous", c_uint, Cursor)
is_scoped_enum = _function("EnumDecl_isScoped", c_uint, Cursor)
is_bit_field = _function("Cursor_isBitField", c_uint, Cursor)
access_of = _function("getCXXAccessSpecifier", c_uint, Cursor)
PUBLIC = 1
is_virtual = _function("CXXMethod_isVirtual", c_uint, Cursor)
is_defaulted = _function("CXXMethod_isDefaulted", c_uint, Cursor)
is_deleted = _function("CXXMethod_isDeleted", c_uint, Cursor)
is_copy_constructor = _function("CXXConstructor_isCopyConstructor", c_uint, Cursor)
is_default_constructor = _function("CXXConstructor_isDefaultConstructor", c_uint, Cursor)
binary_kind = _function("getCursorBinaryOperatorKind", c_int, Cursor)
unary_kind = _function("getCursorUnaryOperatorKind", c_int, Cursor)
binary_spelling = _text("getBinaryOperatorKindSpelling", c_int)
unary_spelling = _text("getUnaryOperatorKindSpelling", c_int)

type_of = _function("getCursorType", ClangType, Cursor)
canonical = _function("getCanonicalType", ClangType, ClangType)
unqualified = _function("getUnqualifiedType", ClangType, ClangType)
without_reference = _function("getNonReferenceType", ClangType, ClangType)
pointee_of = _function("getPointeeType", ClangType, ClangType)
element_of = _function("getArrayElementType", ClangType, ClangType)
declaration_of = _function("getTypeDeclaration", Cursor, ClangType)
aliased_type = _function("getTypedefDeclUnderlyingType", ClangType, Cursor)
size_of = _function("Type_getSizeOf", c_longlong, ClangType)
is_const = _function("isConstQualifiedType", c_uint, ClangType)
is_volatile = _function("isVolatileQualifiedType", c_uint, ClangType)
type_spelling = _text("getTypeSpelling", ClangType)

_evaluate = _function("Cursor_Evaluate", c_void_p, Cursor)
_result_kind = _function("EvalResult_getKind", c_int, c_void_p)
_result_value = _function("EvalResult_getAsLongLong", c_longlong, c_void_p)
_free_result = _function("EvalResult_dispose", None, c_void_p)
_INTEGER_RESULT = 1


def integer_of(cursor: Cursor) -> int | None:
    if not (result := _evaluate(cursor)):
        return None
    value: int | None = _result_value(result) if _result_kind(result) == _INTEGER_RESULT else None
    _free_result(result)
    return value


def kind_of(cursor: Cursor) -> str:
    return CURSOR_KINDS.get(cursor.kind, "")


def is_declaration(cursor: Cursor) -> bool:
    return bool(cursor.kind < 40 or 600 <= cursor.kind < 700)


def children_of(cursor: Cursor) -> list[Cursor]:
    children: list[Cursor] = []

    def collect(child: Cursor, *_: object) -> int:
        children.append(child)
        return NEXT

    visit(cursor, Visitor(collect), None)
    return children


def _members(name: str) -> Callable[[ClangType], list[Cursor]]:
    """Unlike a class's children, these are there for an instantiation too."""
    function = _function(name, c_uint, ClangType, _MemberVisitor, c_void_p)

    def members_of(record: ClangType) -> list[Cursor]:
        members: list[Cursor] = []

        def collect(member: Cursor, _: object) -> int:
            members.append(member)
            return NEXT

        function(record, _MemberVisitor(collect), None)
        return members

    return members_of


fields_of = _members("Type_visitFields")
bases_of = _members("visitCXXBaseClasses")
methods_of = _members("visitCXXMethods")
