"""The driver's device pointer is an integer in CUDA and a `void *` in HIP: adds the casts."""

from functools import lru_cache
from itertools import count

from porter.frontend.facts import Node
from porter.project.files import Project
from porter.project.includes import header_tokens
from porter.rewrite.passes.types import plain_type
from porter.rewrite.unit import Change, Unit
from porter.text.declarations import (
    STATEMENT_EDGES,
    Scope,
    declaration_at,
    declared_type,
    looks_declared,
)
from porter.text.expressions import Span, has_side_effects, is_primary
from porter.text.lexer import is_name

STUB_TYPE = "unsigned __int128"  # in rules/stubs, so that it shows through typedefs and sums
_BYTES, _NUMBER = "(char *)", "(uintptr_t)"
_ARITHMETIC = frozenset("+ - * / % & | ^ << >> ~".split())
_COMPOUND = frozenset(symbol + "=" for symbol in _ARITHMETIC)
_COMPARISONS = frozenset("== != < > <= >=".split())
_CASTS = ("CSTYLE_CAST_EXPR", "CXX_FUNCTIONAL_CAST_EXPR")
_NAMED_CASTS = ("CXX_STATIC_CAST_EXPR", "CXX_REINTERPRET_CAST_EXPR")


def cast_device_pointers(unit: Unit) -> None:
    for name in unit.context.names.intersection(unit.rules.language["integer_pointers"]):
        rule = unit.rules.names[name]
        library, is_mapped = rule.effects.library, name in unit.context.mapped
        if rule.to and not is_mapped and _may_hold_pointers(unit, name, library):
            _Caster(unit, name, rule.to, library).run()


def _may_hold_pointers(unit: Unit, name: str, library: str) -> bool:
    """Whether the parse, which leaves out the file's includers, can find a value of the type."""
    included, rules = unit.context.included, unit.rules
    words, macros = set(unit.tokens.distinct), unit.context.macros
    pending = list(macros.keys() & words)
    while pending:
        body = macros[pending.pop()].body
        pending += macros.keys() & set(body) - words
        words.update(body)
    if any(rules.names[word].effects.library == library for word in rules.names.keys() & words):
        return True
    for survey in included:
        if name in survey.names:
            carriers = _carriers(unit.project, survey.path, name)
            if carriers is None or not carriers.isdisjoint(words):
                return True
    return False


@lru_cache(maxsize=256)
def _carriers(project: Project, path: str, name: str) -> set[str] | None:
    """What a header declares with the type, or None if it may give the type another name."""
    tokens, found = header_tokens(project, path), set()
    for at in tokens.indices({name}):
        first = last = at
        while tokens[first - 1] not in STATEMENT_EDGES:
            first -= 1
        while tokens[last] not in STATEMENT_EDGES:
            last += 1
        if not {"typedef", "using", "struct", "class"}.isdisjoint(tokens.texts[first:last]):
            return None
        declared = (
            i for i in range(first, last) if is_name(tokens[i]) and looks_declared(tokens, i)
        )
        found |= {tokens[i] for i in declared if declaration_at(tokens, i).scope is not Scope.LOCAL}
    return found


class _Caster:
    def __init__(self, unit: Unit, name: str, target: str, library: str) -> None:
        self.unit, self.tokens = unit, unit.tokens
        self.name, self.to_pointer, self.library = name, f"({target})", library
        self.first_at = dict(zip(self.tokens.starts, count()))
        self.last_at = dict(zip(self.tokens.ends, count()))
        self.done: set[tuple[str, int, int]] = set()  # a macro can use its argument twice
        self.parsed: set[int] = set()

    def run(self) -> None:
        for root in self.unit.ast.declarations_with_wide_integers():
            for node in filter(_is_near_stub_type, root.walk()):
                span = self.span(node)
                if span and self.unit.is_portable(span.first):
                    self.visit(node, span)
        self.cast_unparsed()

    def visit(self, node: Node, span: Span) -> None:
        self.convert(node, span)  # first, so that its cast goes outside those of the operands
        symbol = self.operator(node)
        if _has_stub_type(node) and span.first == span.last:
            self.parsed.add(span.first)
        operands = [child for child in node.children if self.is_pointer(child)]
        if operands and (symbol in _COMPOUND or symbol in ("++", "--")):
            if operands[0] is node.children[0]:
                self.expand_update(node, span, symbol)
        elif symbol in _ARITHMETIC and self.is_pointer(node):
            if self.operator(_unbracketed(operands[0])) not in _ARITHMETIC:
                self.cast(operands[0], _BYTES)
        elif symbol in _ARITHMETIC or self.compares_with_number(node, symbol):
            for operand in operands:
                self.cast(operand, _NUMBER)
        elif node.kind in _NAMED_CASTS and node.children:
            self.loosen_cast(node, span)
        elif node.kind in _CASTS and operands and _is_narrow(node.canonical):
            self.cast(operands[-1], _NUMBER)

    def convert(self, node: Node, span: Span) -> None:
        """Spell out a conversion that was implicit between two integers."""
        parent = node.parent
        if parent is None or parent.kind in (*_CASTS, *_NAMED_CASTS, "PAREN_EXPR") or not node.type:
            return
        symbol = self.operator(parent)
        if symbol in _ARITHMETIC or symbol in _COMPARISONS:
            return
        wanted = plain_type(node.converted)
        if self.is_pointer(node):
            is_updated = symbol in _COMPOUND and node is parent.children[0]
            if not is_updated and (symbol in _COMPOUND or wanted not in (STUB_TYPE, "bool", "")):
                self.cast(node, _NUMBER)
        elif wanted == STUB_TYPE and symbol not in _COMPOUND and not self.is_null(span):
            is_distance = parent.kind == "CALL_EXPR" and self.operator(node) in ("-", "%", "/")
            if node.kind.endswith(("_EXPR", "_OPERATOR", "_LITERAL")) and not is_distance:
                self.cast(node, self.to_pointer)

    def is_pointer(self, node: Node) -> bool:
        """Whether an expression is a pointer in the port."""
        if not _has_stub_type(node) or not node.kind.endswith(("_EXPR", "_OPERATOR")):
            return False
        node = _unbracketed(node)
        symbol = self.operator(node)
        if symbol not in _ARITHMETIC:
            return True
        sides = [self.is_pointer(child) for child in node.children]
        return (symbol, sides) in (("+", [True, False]), ("+", [False, True]), ("-", [True, False]))

    def operator(self, node: Node) -> str:
        """An operator's symbol. That of `*p` and `&x` is left out, as neither is arithmetic."""
        span = self.span(node)
        inner = self.span(node.children[0]) if node.children else None
        if not (span and inner and node.kind.endswith("_OPERATOR")):
            return ""
        if inner.first == span.first:
            return self.tokens[inner.last + 1] if inner.last < span.last else ""
        return "" if self.tokens[span.first] in ("*", "&") else self.tokens[span.first]

    def compares_with_number(self, node: Node, symbol: str) -> bool:
        others = (self.span(child) for child in node.children if not self.is_pointer(child))
        return symbol in _COMPARISONS and any(
            symbol not in ("==", "!=") or not (span and self.is_null(span)) for span in others
        )

    def is_null(self, span: Span) -> bool:
        words = self.tokens.texts[span.first : span.last + 1]
        return len(words) == 1 and words[0].rstrip("uUlL") in ("0", "N")

    def span(self, node: Node) -> Span | None:
        first, last = self.first_at.get(node.start), self.last_at.get(node.end)
        return None if first is None or last is None or last < first else Span(first, last)

    def cast(self, node: Node, cast: str) -> None:
        if span := self.span(node):
            changes = [Change(node.start, node.start, cast)]
            if node.kind.startswith(("BINARY", "CONDITIONAL", "COMPOUND")):
                changes = [
                    Change(node.start, node.start, cast + "("),
                    Change(node.end, node.end, ")"),
                ]
            self.edit(span, cast, changes)

    def loosen_cast(self, node: Node, span: Span) -> None:
        """static_cast does not turn a pointer into an integer, nor reinterpret_cast drop const."""
        operand = node.children[-1]
        if node.kind == _NAMED_CASTS[0]:
            needed = self.is_pointer(node) != self.is_pointer(operand)
        else:
            needed = self.is_pointer(node) and operand.canonical.startswith("const ")
        opener = self.tokens.partner(span.last)
        if needed and opener and self.tokens[opener - 1] == ">":
            starts, ends = self.tokens.starts, self.tokens.ends
            closing = ")" + _NUMBER * _is_narrow(node.canonical) * self.is_pointer(operand)
            changes = [
                Change(node.start, ends[span.first + 1], "("),
                Change(starts[opener - 1], ends[opener - 1], closing),
            ]
            self.edit(span, "cast", changes)

    def expand_update(self, node: Node, span: Span, symbol: str) -> None:
        target = self.span(node.children[0])
        is_statement = self.tokens.after(span.last) == ";" or self.tokens.before(span.first) == ";"
        is_postfix = symbol in ("++", "--") and target is not None and target.first == span.first
        value_is_used = is_postfix and not (is_statement and self.tokens[span.first - 1] in ";{})")
        if target is None or value_is_used or not self.rewrite_update(target, span, symbol):
            self.flag(span.first)

    def rewrite_update(self, target: Span, span: Span, symbol: str) -> bool:
        tokens = self.tokens
        if has_side_effects(tokens.texts[target.first : target.last + 1]):
            return False
        name, sign = tokens.source(*target), symbol[:-1]
        start, end = tokens.starts[span.first], tokens.ends[span.last]
        if symbol in ("++", "--"):
            changes = [Change(start, end, f"{name} = {_BYTES}{name} {sign} 1")]
        else:
            bracket = not is_primary(tokens.texts[target.last + 2 : span.last + 1])
            additive = sign in ("+", "-")
            lead = f"{_BYTES}{name}" if additive else f"{self.to_pointer}({_NUMBER}{name}"
            opening = f"= {lead} {sign} " + "(" * bracket
            changes = [
                Change(tokens.starts[target.last + 1], tokens.starts[target.last + 2], opening),
                Change(end, end, ")" * (bracket + (not additive))),
            ]
        self.edit(span, "update", changes)
        return True

    def cast_unparsed(self) -> None:
        """In macro bodies and skipped branches, mend `pointer + offset` and flag the rest."""
        tokens = self.tokens
        variables = {
            tokens[at + step]
            for at in tokens.indices({self.name})
            for step in range(1, 12, 2)
            if looks_declared(tokens, at + step) and tokens[at + step].isidentifier()
        }
        for at in self.unit.sites(variables):
            before, after = tokens.before(at), tokens.after(at)
            is_operand = after in _ARITHMETIC | _COMPOUND | {"++", "--"} or before in ("+", "-")
            if at in self.parsed or not is_operand or before in (".", "->", "&", "*", ")"):
                continue
            if declared_type(tokens, at) not in (
                self.name,
                None if tokens.directive_at(at) else "",
            ):
                continue
            end = next((i for i in range(at, at + 40) if tokens[i] == ";"), None)
            if (
                after in ("+", "-")
                and tokens[at + 2] not in variables
                and before in ("(", ",", "=")
            ):
                self.edit(
                    Span(at, at), _BYTES, [Change(tokens.starts[at], tokens.starts[at], _BYTES)]
                )
            elif not (
                after in _COMPOUND
                and end
                and self.rewrite_update(Span(at, at), Span(at, end - 1), after)
            ):
                self.flag(at)

    def edit(self, span: Span, what: str, changes: list[Change]) -> None:
        if (what, *span) not in self.done:
            self.done.add((what, *span))
            self.unit.edit(span.first, changes, f"arithmetic on {self.name}", self.library)

    def flag(self, at: int) -> None:
        message = f"this arithmetic on a {self.name} is not ported"
        self.unit.flag("pointer-arithmetic", at, message, subject=self.name, library=self.library)


def _has_stub_type(node: Node) -> bool:
    return STUB_TYPE in node.canonical and plain_type(node.canonical) == STUB_TYPE


def _is_near_stub_type(node: Node) -> bool:
    return STUB_TYPE in node.converted or any(map(_has_stub_type, [node, *node.children]))


def _unbracketed(node: Node) -> Node:
    while node.kind == "PAREN_EXPR" and node.children:
        node = node.children[0]
    return node


def _is_narrow(canonical: str) -> bool:
    return plain_type(canonical).removeprefix("unsigned ") in (
        "int",
        "short",
        "char",
        "float",
        "double",
    )
