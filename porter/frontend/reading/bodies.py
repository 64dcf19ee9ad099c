"""Which function bodies are worth a tree. Much of a program has nothing of CUDA's."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property

from porter.frontend.analyses.outline import is_device_variable
from porter.frontend.nodes import Node, Trait, Type
from porter.frontend.reading import libclang
from porter.frontend.reading.declarations import Declarations
from porter.frontend.reading.libclang import Cursor
from porter.frontend.reading.sources import Source
from porter.rules.model import RuleSet
from porter.rules.parsing import load_parsing
from porter.text.macros import leading_to

_CALL, _NAME = libclang.KIND_NUMBERS["CALL_EXPR"], libclang.KIND_NUMBERS["DECL_REF_EXPR"]
_TYPED = {
    _CALL,
    _NAME,
    *map(libclang.KIND_NUMBERS.get, ("MEMBER_REF_EXPR", "INIT_LIST_EXPR", "TYPE_REF")),
}
_NO_LINKAGE = 1
# As arguments, whose order may matter.
_CALLED_TWICE = re.compile(r" (\w+ \( [^();{}]*\))[^;{}]{0,200} , [^;{}]{0,200}?\1")


class Bodies:
    def __init__(
        self, sources: Mapping[str, Source], rules: RuleSet, declarations: Declarations
    ) -> None:
        self._sources, self._rules, self._declarations = sources, rules, declarations
        self._touches: dict[int | None, bool] = {}
        self._visitor = libclang.Visitor(self._visit)

    def is_wanted(self, body: Node, cursor: Cursor, has_errors: Collection[int]) -> bool:
        """`has_errors` are the tokens of the errors in its file."""
        function = body.parent and body.parent.ref
        if not function or function.has(Trait.DEVICE | Trait.KERNEL | Trait.CONSTEXPR):
            return True
        if body.in_macro or body.file not in self._sources:
            return True
        texts = self._sources[body.file].tokens.texts[body.first : body.last]
        words = set(texts)
        return (
            not self._watched.isdisjoint(words)
            or _CALLED_TWICE.search(" ".join(texts)) is not None
            or any(body.first <= at <= body.last for at in has_errors)
            or any(words.issuperset(each) for each in self._rules.pattern_words)
            or bool(libclang.visit(cursor, self._visitor, None))
        )

    @cached_property
    def _watched(self) -> set[str]:
        """The words whose meaning a pass may ask, and the macros that lead to one."""
        rules, surveys = self._rules, [source.survey for source in self._sources.values()]
        contested = {word for survey in surveys for word in survey.contested}
        words = {*rules.language.markers, *rules.members, *rules.namespace_roots}
        words |= rules.language.stateful_functions
        words.update(*(survey.names for survey in surveys), *rules.pattern_words)
        if any(
            "using" in s.tokens.distinct and s.survey.contested & rules.namespace_roots
            for s in self._sources.values()
        ):
            words |= contested & rules.last_names
        return leading_to(words, [(m.name, m.body) for survey in surveys for m in survey.macros])

    def _visit(self, cursor: Cursor, *_: object) -> int:
        """Stops at what has one of CUDA's types, or names a kernel or a device variable."""
        if (kind := cursor.kind) not in _TYPED:
            return libclang.DESCEND
        written = libclang.type_of(cursor)
        if (touches := self._touches.get(written.identity)) is None:
            touches = self._touches[written.identity] = self._is_cudas(
                self._declarations.type(written)
            )
        if not touches and kind in (_CALL, _NAME):
            target = libclang.referenced(cursor)
            # Reading a function's declaration also notes it, if it is an instantiation.
            is_local = kind == _NAME and libclang.linkage_of(target) == _NO_LINKAGE
            decl = None if is_local else self._declarations.decl(target)
            touches = decl is not None and (decl.has(Trait.KERNEL) or is_device_variable(decl))
        return libclang.STOP if touches else libclang.DESCEND

    def _is_cudas(self, type_: Type) -> bool:
        spelling = " ".join([type_.canonical, *type_.names, *type_.element.leader])
        words = set(re.findall(r"\w+", spelling))
        is_named = self._rules.cuda_names(words) or words & self._rules.namespace_roots
        return bool(is_named) or load_parsing().integer_pointer_type in spelling
