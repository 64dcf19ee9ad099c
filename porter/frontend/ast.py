"""Questions about a parsed file. An answer of None means unknown, never "not CUDA"."""

from bisect import bisect_right
from collections.abc import Iterator
from ctypes import c_void_p, cast
from functools import cached_property

from clang.cindex import Cursor, SourceLocation, TranslationUnit, conf

from porter.frontend.cursors import (
    TreeMaker,
    children_of,
    extent_of,
    file_of,
    file_offset,
    has_wide_integer,
    kind_of,
)
from porter.frontend.facts import Node, ParseError, Referent
from porter.text.declarations import Scope

_CONTAINERS = {"NAMESPACE", "LINKAGE_SPEC", "UNEXPOSED_DECL"}
_CLASSES = {"STRUCT_DECL", "CLASS_DECL", "UNION_DECL", "CLASS_TEMPLATE"}
_CLASSES |= {"CLASS_TEMPLATE_PARTIAL_SPECIALIZATION"}


class Ast:
    def __init__(self, unit: TranslationUnit | None, main: str, stubs: str) -> None:
        self._unit, self._main, self._stubs = unit, main, stubs
        self._maker = TreeMaker()
        self._trees: dict[int, Node] = {}
        self._expressions: dict[Node, dict[tuple[int, int], Node]] = {}

    def referent(self, offset: int, name: str) -> Referent | None:
        """Whose declaration the name at an offset refers to, or makes."""
        if self._unit is None:
            return None
        location = SourceLocation.from_offset(self._unit, self._unit.get_file(self._main), offset)
        cursor = Cursor.from_location(self._unit, location)
        target = cursor.referenced if cursor is not None else None
        if target is None:
            return None
        candidates = [target]
        if kind_of(target) == "OVERLOADED_DECL_REF":
            count = conf.lib.clang_getNumOverloadedDecls(target)
            candidates = [conf.lib.clang_getOverloadedDecl(target, n) for n in range(count)]
        if not candidates or any(candidate.spelling != name for candidate in candidates):
            return None
        scopes = [self._scope(candidate) for candidate in candidates]
        own = next((scope for scope in scopes if scope), None)
        return Referent(own, overloaded=own is not None and None in scopes)

    def errors(self, words: str) -> Iterator[ParseError]:
        """The errors whose message holds these words."""
        for error in self._unit.diagnostics if self._unit else ():
            file = error.location.file if words in error.spelling else None
            if file is not None and file.name == self._main:
                fixes = [
                    (fix.range.start.offset, fix.range.end.offset, fix.value)
                    for source in (error, *error.children)
                    for fix in source.fixits
                ]
                in_template = any("in instantiation" in note.spelling for note in error.children)
                yield ParseError(file_offset(error.location), error.spelling, in_template, fixes)

    def declarations_with_wide_integers(self) -> Iterator[Node]:
        """The trees at namespace scope in which something is an `unsigned __int128`."""
        starts = (start for start, _, cursor in self._declarations if has_wide_integer(cursor))
        return filter(None, map(self.declaration_around, starts))

    def declaration_around(self, offset: int) -> Node | None:
        """The tree of the function, class or variable at namespace scope that holds an offset."""
        at = bisect_right(self._declarations, offset, key=lambda item: item[0]) - 1
        if at < 0 or offset >= self._declarations[at][1]:
            return None
        if at not in self._trees:
            self._trees[at] = self._maker.tree(self._declarations[at][2])
        return self._trees[at]

    def expression(self, start: int, end: int) -> Node | None:
        """The expression that is exactly this range of the text."""
        root = self.declaration_around(start)
        if root and root not in self._expressions:
            self._expressions[root] = {(n.start, n.end): n for n in root.walk() if n.type}
        return self._expressions[root].get((start, end)) if root else None

    @cached_property
    def _declarations(self) -> list[tuple[int, int, Cursor]]:
        if self._unit is None:
            return []
        found, pending = [], children_of(self._unit.cursor)
        main = cast(self._unit.get_file(self._main).obj, c_void_p).value
        while pending:
            if file_of(cursor := pending.pop()) != main:
                continue
            if kind_of(cursor) in _CONTAINERS:
                pending += children_of(cursor)
            else:
                found.append((*extent_of(cursor), cursor))
        return sorted(found, key=lambda item: item[:2])

    def _scope(self, declaration: Cursor) -> Scope | None:
        file = declaration.location.file
        if file is None or file.name == self._stubs:
            return None
        if kind_of(declaration).startswith(("PARM_", "TEMPLATE_")):
            return Scope.LOCAL
        parent = declaration.semantic_parent
        while parent is not None and _is_transparent(parent):
            parent = parent.semantic_parent
        kind = kind_of(parent) if parent is not None else "TRANSLATION_UNIT"
        if kind in _CLASSES or kind == "ENUM_DECL":
            return Scope.MEMBER
        return {"TRANSLATION_UNIT": Scope.GLOBAL, "NAMESPACE": Scope.NAMESPACE}.get(
            kind, Scope.LOCAL
        )


def _is_transparent(scope: Cursor) -> bool:
    kind = kind_of(scope)
    if kind == "ENUM_DECL":
        return not scope.is_scoped_enum()
    return kind in _CONTAINERS and not (kind == "NAMESPACE" and scope.spelling)
