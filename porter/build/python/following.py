"""The texts that a Python expression may stand for, as far as its file shows. Nothing is run."""

import ast
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from porter.build.python.literals import literals_in, read_literals
from porter.build.python.syntax import PythonFile
from porter.build.python.variables import Function, Variables
from porter.text.pieces import Piece, Range, Unfollowable, between, text_of

Text = list[Piece]
Texts = list[Text]  # one for each way through the program

_KEEPING = "dedent cleandoc strip lstrip rstrip encode decode str bytes Template".split()
_FIELDS = {
    "%": re.compile(r"%%|%(?:\((?P<key>\w+)\))?[-#0 +]*\d*(?:\.\d+)?[a-zA-Z]"),
    "{}": re.compile(r"\{\{|\}\}|\{(?P<key>\w*)(?P<path>[.\[][^!:{}]*)?(?:[!:][^{}]*)?\}"),
    "$": re.compile(r"\$\$|\$(\{)?(?P<key>[A-Za-z_]\w*)(?(1)\})"),
}
_MOST_STEPS, _MOST_TEXTS = 20_000, 64


class Follower:
    def __init__(self, file: PythonFile) -> None:
        self.file, self.variables = file, Variables(file)
        self.read: set[ast.AST] = set()  # the literals that some text has come from
        self._open: list[ast.AST] = []
        self._in_fields: dict[ast.AST, Range] = {}
        self._truths: dict[str, bool] = {}
        self._steps = 0

    def texts(self, node: ast.expr) -> Texts:
        """For each way through the tests that choose its parts. Tests that read alike agree."""
        found: dict[object, Text] = {}
        self._steps, self._truths = 0, {}
        while True:
            for text in self._forms(node):
                found.setdefault(tuple((piece.at, piece.text) for piece in text), text)
            if len(found) > _MOST_TEXTS:
                raise Unfollowable(f"it has over {_MOST_TEXTS} forms")
            while self._truths and not self._truths[next(reversed(self._truths))]:
                self._truths.popitem()
            if not self._truths:
                return list(found.values())
            self._truths[next(reversed(self._truths))] = False

    def _holds(self, test: ast.expr) -> bool:
        return self._truths.setdefault(ast.unparse(test), True)

    def _is_reached(self, statement: ast.AST) -> bool:
        """A branch whose alternative only raises is always taken."""
        path = [statement, *self.file.around(statement)]
        for inner, outer in reversed(list(pairwise(path))):
            if isinstance(outer, ast.If):
                is_first = inner in outer.body
                other = outer.orelse if is_first else outer.body
                is_forced = other and isinstance(other[0], ast.Raise)
                if not is_forced and self._holds(outer.test) != is_first:
                    return False
        return True

    def _forms(self, node: ast.expr) -> Texts:
        self._steps += 1
        if self._steps > _MOST_STEPS or len(self._open) > 100:
            raise Unfollowable("it is made in too many steps")
        if node in self._open:
            return self._hole(node)
        self._open.append(node)
        try:
            found = self._texts(node) or self._hole(node)
        finally:
            self._open.pop()
        if len(found) > _MOST_STEPS:
            raise Unfollowable("it has too many forms")
        return found

    def _texts(self, node: ast.expr) -> Texts | None:
        match node:
            case ast.Constant(str() | bytes()) | ast.JoinedStr():
                return self._literal(node)
            case ast.BinOp(left, ast.Add(), right):
                return self._as_text([self._forms(left), self._forms(right)])
            case ast.BinOp(left, ast.Mod(), right):
                values = right.elts if isinstance(right, ast.Tuple) else [right]
                return self._filled(left, "%", values, self.variables.entries(right))
            case ast.IfExp(test, one, other):
                return self._forms(one if self._holds(test) else other)
            case ast.Name() | ast.Attribute(ast.Name()):
                return self._variable(node)
            case ast.Subscript(holder):
                return self._any_of(self.variables.elements(holder))
            case ast.Call():
                return self._result(node)
        return None

    def _hole(self, node: ast.expr, name: str = "") -> Texts:
        name = name or ast.unparse(node)
        return [[Piece("\0", self.file.span(node)[0], hole=name)]]

    def _any_of(self, nodes: Iterable[ast.expr]) -> Texts:
        return [text for node in nodes for text in self._forms(node)]

    def _as_text(self, parts: Sequence[Texts]) -> Texts | None:
        """None for a sum of unknowns, which may as well be a number."""
        texts = joined(parts)
        return texts if any(piece.spell for text in texts for piece in text) else None

    def _literal(self, node: ast.expr) -> Texts:
        self.read.add(node)
        inner = node.values if isinstance(node, ast.JoinedStr) else []
        fields = iter(each.value for each in inner if isinstance(each, ast.FormattedValue))
        parts = []
        for piece in read_literals(
            self.file.text, *self._in_fields.get(node) or self.file.span(node)
        ):
            parts.append(
                [[piece]] if isinstance(piece, Piece) else self._field(next(fields), piece, node)
            )
        return joined(parts)

    def _field(self, value: ast.expr, field: Range, literal: ast.expr) -> Texts:
        """Before Python 3.12, what stands in a field has no place of its own in the file."""
        strings = [
            n for n in ast.walk(value) if isinstance(n, ast.Constant) and isinstance(n.value, str)
        ]
        places = literals_in(self.file.text, field)
        if len(places) != len(strings):
            return self._hole(literal, ast.unparse(value))
        if self._in_fields.keys().isdisjoint(strings):
            strings.sort(key=lambda each: (each.lineno, each.col_offset))
            self._in_fields |= zip(strings, places, strict=True)
        for each in ast.walk(value):
            ast.copy_location(each, literal)
        return self._forms(value)

    def _result(self, call: ast.Call) -> Texts | None:
        owner = call.func.value if isinstance(call.func, ast.Attribute) else None
        name, named = ast.unparse(call.func).rpartition(".")[2], self.variables.keywords(call)
        if owner and name == "format":
            return self._filled(owner, "{}", call.args, named)
        if owner and name in ("substitute", "safe_substitute", "format_map"):
            named |= self.variables.entries(call.args[0]) if call.args else {}
            return self._filled(owner, "{}" if name == "format_map" else "$", [], named)
        if owner and name == "replace" and len(call.args) == 2:
            return self._replaced(owner, *call.args)
        if (
            owner
            and name == "join"
            and call.args
            and (items := self.variables.elements(call.args[0]))
        ):
            return joined([self._forms(each) for item in items for each in (owner, item)][1:])
        if name in _KEEPING:
            is_method = (owner and not call.args) or name.endswith(("strip", "code"))
            is_method = is_method and ast.unparse(call.func) != "str.encode"
            given = [owner] if owner and is_method else call.args[:1]
            return self._as_text([self._forms(each) for each in given])
        is_own = owner is None or ast.unparse(owner) in ("self", "cls")
        functions = [f for f in self.file.nodes if isinstance(f, Function) and f.name == name]
        returns = (n for n in self.file.nodes if isinstance(n, ast.Return) and is_own and functions)
        return self._any_of(
            n.value
            for n in returns
            if n.value and self.variables.scope(n) in functions and self._is_reached(n)
        )

    def _filled(
        self, form: ast.expr, kind: str, values: Sequence[ast.expr], named: dict[str, ast.expr]
    ) -> Texts | None:
        known = {str(position): value for position, value in enumerate(values)} | named

        def fill(found: re.Match[str], position: int) -> Texts:
            key = found["key"] or str(position)
            value = None if found.groupdict().get("path") else known.get(key)
            return self._forms(value) if value else self._hole(form, found[0])

        return self._split(form, _FIELDS[kind], kind, fill)

    def _replaced(self, whole: ast.expr, old: ast.expr, new: ast.expr) -> Texts | None:
        if not (isinstance(old, ast.Constant) and isinstance(old.value, str) and old.value):
            return None
        return self._split(whole, re.compile(re.escape(old.value)), "", lambda *_: self._forms(new))

    def _split(
        self,
        form: ast.expr,
        fields: re.Pattern[str],
        doubled: str,
        fill: Callable[[re.Match[str], int], Texts],
    ) -> Texts | None:
        results = []
        for text in self._forms(form):
            whole, parts, done = text_of(text), list[Texts](), 0
            found = [m for m in fields.finditer(whole) if m[0] not in [c * 2 for c in doubled]]
            for position, field in enumerate([*found, None]):
                plain = between(text, done, field.start() if field else len(whole))
                parts.append([[p.undoubled(doubled) if doubled else p for p in plain]])
                if field:
                    parts.append(fill(field, position))
                    done = field.end()
            results += self._as_text(parts) or []
        return results

    def _variable(self, node: ast.expr) -> Texts | None:
        """A store that may not have run, in a loop or another scope, gives one more form."""
        texts = self._any_of(self.variables.arguments(node))
        for store in filter(self._is_reached, self.variables.stores(node)):
            around = (n for n in self.file.around(store) if not isinstance(n, ast.If | ast.With))
            is_sure = next(around) is self.variables.scope(node)
            if isinstance(store, ast.AugAssign):
                is_sum = isinstance(store.op, ast.Add)
                added = self._as_text([texts or self._hole(node), self._forms(store.value)])
                texts = added if added and is_sum else self._hole(node)
            elif isinstance(store, ast.For):
                texts += self._any_of(self.variables.elements(store.iter)) or self._hole(node)
            elif store.value:
                texts = ([] if is_sure else texts) + self._forms(store.value)
        return texts if any(piece.spell for text in texts for piece in text) else None


def joined(parts: Sequence[Texts]) -> Texts:
    """Each form of each part is in some result. Forms that one test chooses stay together."""
    count = max(map(len, parts), default=1)
    return [[piece for part in parts for piece in part[n % len(part)]] for n in range(count)]
