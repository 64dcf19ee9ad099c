"""What keeps a class from being trivial, where a kernel takes it or device memory holds it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from porter.frontend.analyses.functions import Placed, mark
from porter.frontend.facts import Fact, Mark
from porter.frontend.nodes import Kind, Node, Scope, Sort, Trait, Type
from porter.frontend.reading import libclang
from porter.frontend.reading.declarations import Declarations
from porter.frontend.reading.libclang import ClangType, Cursor, kind_of
from porter.frontend.reading.places import Places

_MAX_DEPTH = 8


class _Duty(Enum):
    CONSTRUCT = auto()
    COPY = auto()
    DESTROY = auto()


class _Special(NamedTuple):
    duty: _Duty
    owner: str
    empty_body: Placed | None  # if it does nothing, so that `= default` would serve


class Classes:
    def __init__(self, places: Places, declarations: Declarations) -> None:
        self._places, self._declarations = places, declarations
        self._specials: dict[int, list[_Special]] = {}

    def marks(self, root: Node) -> Iterator[Placed]:
        for node in root.walk():
            if node.ref is None:
                continue
            if node.kind is Kind.FUNCTION and node.ref.has(Trait.KERNEL) and node.body:
                for each in (p for p in node.parameters if not p.type.is_reference):
                    yield from self._check(each, (_Duty.COPY, _Duty.DESTROY), Fact.COPIED_ARGUMENT)
            elif node.kind is Kind.VARIABLE and _is_in_device_memory(node):
                duties = (_Duty.CONSTRUCT, _Duty.DESTROY)
                yield from self._check(node, duties, Fact.CONSTRUCTED_VARIABLE)
            elif node.kind in (Kind.VARIABLE, Kind.PARAMETER, Kind.FIELD) and _is_for_device(node):
                # A library may copy it to a kernel of its own.
                types = (node.type, node.parent.type if node.parent else node.type)
                destructors = (s for t in types for s in self._of(t) if s.duty is _Duty.DESTROY)
                yield from filter(None, (special.empty_body for special in destructors))

    def _check(self, node: Node, duties: tuple[_Duty, ...], fact: Fact) -> Iterator[Placed]:
        specials = [special for special in self._of(node.type) if special.duty in duties]
        yield from filter(None, (special.empty_body for special in specials))
        if any(special.empty_body is None for special in specials):
            yield mark(node, fact, node.type.element.names[-1] if node.type.element.names else "")

    def _of(self, type_: Type) -> list[_Special]:
        is_own_class = type_.element.sort is Sort.RECORD and type_.element.is_projects
        record = self._declarations.records.get(type_.element.canonical) if is_own_class else None
        return self._of_record(record, 0) if record else []

    def _of_record(self, record: ClangType, depth: int) -> list[_Special]:
        declaration = libclang.declaration_of(record)
        if declaration.data0 not in self._specials and depth < _MAX_DEPTH:
            found = self._specials[declaration.data0] = []
            if self._places.of_cursor(declaration).file.source:
                parts = [*libclang.fields_of(record), *libclang.bases_of(record)]
                found += self._own(record, declaration)
                for part in filter(None, map(_record_in, parts)):
                    found += self._of_record(part, depth + 1)
        return self._specials.get(declaration.data0, [])

    def _own(self, record: ClangType, declaration: Cursor) -> Iterator[_Special]:
        name, methods = libclang.spelling_of(declaration), libclang.methods_of(record)
        # A union's may be empty on purpose: defaulted, it could be deleted.
        members = [declaration, *libclang.children_of(declaration)]
        may_default = not any(kind_of(member) == "UNION_DECL" for member in members)
        constructors = [each for each in methods if kind_of(each) == "CONSTRUCTOR"]
        for method in methods:
            is_given = libclang.is_defaulted(method) or libclang.is_deleted(method)
            if not is_given and (duty := _duty_of(method)):
                is_empty = may_default and duty is not _Duty.COPY
                yield _Special(duty, name, self._empty_body(method) if is_empty else None)
        is_written = not all(map(libclang.is_defaulted, constructors))
        lacks_default = is_written and not any(map(libclang.is_default_constructor, constructors))
        if lacks_default or any(map(_has_first_value, libclang.fields_of(record))):
            yield _Special(_Duty.CONSTRUCT, name, None)

    def _empty_body(self, method: Cursor) -> Placed | None:
        template = libclang.template_of(method)
        definition = libclang.definition_of(
            template if libclang.is_declaration(template) else method
        )
        if not libclang.is_declaration(definition):
            return None
        parts = [part for part in libclang.children_of(definition) if 100 <= part.kind < 400]
        if len(parts) != 1 or libclang.children_of(parts[0]):
            return None
        place = self._places.of_cursor(parts[0])
        if place.file.source is None or place.in_body:
            return None
        return place.file.path, Mark(place.file.source.token_at(place.offset), Fact.EMPTY_MEMBER)


def _is_in_device_memory(variable: Node) -> bool:
    decl = variable.ref
    if decl is None or decl.scope is Scope.LOCAL or decl.has(Trait.SHARED | Trait.MANAGED):
        return False
    is_constant = decl.has(Trait.INITIALISED) and decl.type.element.is_const
    return decl.has(Trait.DEVICE | Trait.CONSTANT) and not is_constant


def _is_for_device(node: Node) -> bool:
    members = node.parent.children if node.kind is Kind.FIELD and node.parent else [node]
    return any(member.is_on_device for member in members)


def _duty_of(method: Cursor) -> _Duty | None:
    if kind_of(method) == "DESTRUCTOR":
        return _Duty.DESTROY
    if libclang.is_copy_constructor(method):
        return _Duty.COPY
    return _Duty.CONSTRUCT if libclang.is_default_constructor(method) else None


def _record_in(member: Cursor) -> ClangType | None:
    found: ClangType = libclang.canonical(libclang.type_of(member))
    while (element := libclang.element_of(found)).identity:
        found = element
    return found if libclang.TYPE_KINDS.get(found.kind) == "RECORD" else None


def _has_first_value(field: Cursor) -> bool:
    """`int count = 0;`, and not the bound of an array or the width of a bit field."""
    values = [child for child in libclang.children_of(field) if 100 <= child.kind < 200]
    type_ = libclang.canonical(libclang.type_of(field))
    types = (libclang.canonical(libclang.type_of(value)) for value in values[-1:])
    return not libclang.is_bit_field(field) and any(t.identity == type_.identity for t in types)
