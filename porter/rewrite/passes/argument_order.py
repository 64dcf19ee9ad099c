"""Keeps the order in which host code computes arguments that depend on each other.

    make_int2(rand(), rand())
    ->  [&] { auto argument_2 = rand(); return make_int2(rand(), argument_2); }()

nvcc leaves host code to GCC, which on x86 goes from the last to the first. clang goes forward.
"""

from collections import Counter
from collections.abc import Iterator

from porter.frontend.nodes import Kind, Node, Sort, Trait
from porter.rewrite.unit import LIBRARY, Change, Unit, enclose
from porter.rules.language import Language
from porter.text.expressions import Span

_UNEVALUATED = (Kind.SIZEOF, Kind.STATIC_ASSERT)
_SURELY, _PERHAPS = "surely", "perhaps"


def keep_argument_order(unit: Unit) -> None:
    """A launch that becomes a lambda is left to the pass that writes its captures."""
    if unit.model.knowledge.is_port:
        return
    words = unit.rules.language
    kinds = [Kind.CALL, Kind.CONSTRUCT, *[Kind.LAUNCH] * (not words.kernel_head_form.text)]
    calls = (call for call in unit.model.of_kind(*kinds) if len(call.arguments) > 1)
    distinct = {(c.last - c.first, c.first, c.lead): c for c in calls if not c.is_on_device}
    for _, call in sorted(distinct.items()):  # the inner first
        positions, is_sure = dependent_arguments(call, words)
        if not positions or _is_in_braces(unit, call) or _reverse(unit, call, positions[1:]):
            continue
        if is_sure and (at := unit.written(call)) is not None:
            message = "these arguments depend on each other, and the port may swap their values"
            unit.flag_language("argument-order", at, message)


def dependent_arguments(call: Node, words: Language) -> tuple[list[int], bool]:
    """The positions of those that may depend on each other, and whether they surely do."""
    states = [set(_advanced(each, words)) for each in call.arguments]
    counts = Counter(state for each in states for state in each)
    common = {state for state, count in counts.items() if count > 1}
    positions = [position for position, each in enumerate(states) if each & common]
    return positions, any(state[0] == _SURELY for state in common)


def _advanced(argument: Node, words: Language) -> Iterator[tuple[object, ...]]:
    """What computing it moves on, such as a counter or a generator."""
    for node in argument.walk() if argument.kind is not Kind.LAMBDA else ():
        decl = node.ref
        if node.is_update and node.operands and not decl:
            yield _SURELY, *_shape(node.operands[0])
        elif node.kind is not Kind.CALL or decl is None:
            continue
        elif not decl.is_projects and decl.name in words.stateful_functions:
            yield _SURELY, decl.name
        elif decl.is_projects and _may_have_state(node):
            yield _PERHAPS, *_shape(node)
        elif decl.name == "operator()" or decl.is_projects:
            for each in node.operands:
                if not words.stateful_classes.isdisjoint(each.type.names):
                    yield _SURELY, *_shape(each)


def _may_have_state(call: Node) -> bool:
    """Nobody writes the same call twice for one number, if it takes no variable's value."""
    decl = call.ref
    if decl is None or decl.has(Trait.CONSTEXPR) or decl.type.canonical.endswith("const"):
        return False
    copied = (each for n, each in enumerate(call.arguments) if n not in decl.outputs)
    names = (n for each in copied if not each.type.inner for n in each.walk() if n.ref)
    is_number = call.type.sort in (Sort.INTEGER, Sort.FLOATING)
    return is_number and all(name.value is not None for name in names)


def _shape(node: Node) -> Iterator[object]:
    return ((each.kind, each.op, each.name, each.value) for each in node.walk())


def _is_in_braces(unit: Unit, call: Node) -> bool:
    """There C++ fixes the order."""
    return call.kind is Kind.CONSTRUCT and unit.tokens[call.last] == "}"


def _reverse(unit: Unit, call: Node, later: list[int]) -> bool:
    """Computes those arguments before the call. Returns whether it could."""
    tokens, arguments = unit.tokens, [call.arguments[position] for position in later]
    is_new = call.parent is not None and call.parent.kind is Kind.NEW
    whole = unit.model.text_of(call.parent if call.parent and is_new else call)
    spans = [span for span in map(unit.model.text_of, arguments) if span and span != whole]
    uses = Counter(map(unit.model.text_of, call.arguments))  # one macro may make several
    spans = [span for span in spans if uses[span] == 1]
    is_written_out = len(spans) == len(arguments) and not any(
        unit.edits.overlaps(tokens.ends[span.first - 1] - 1, tokens.ends[span.first - 1])
        for span in spans
    )
    if not (whole and call.function and is_written_out):
        return False
    if any(node.kind in _UNEVALUATED for node in call.ancestors()):
        return True
    steps, changes = [], []
    for position, argument, span in zip(later, arguments, spans, strict=True):
        name = unit.unused_name(f"argument_{position + 1}")
        steps.append(f"auto {name} = {unit.ported(*span)}; ")
        is_moved = argument.type.sort is Sort.RECORD
        use = f"static_cast<decltype({name}) &&>({name})" if is_moved else name
        changes.append(Change(tokens.starts[span.first], tokens.ends[span.last], use))
        unit.edits.discard(*changes[-1][:2], with_ends=True)
    head = "[&]() -> decltype(auto)" if call.ref and call.ref.returns_reference else "[&]"
    before, after = f"{head} {{ {''.join(reversed(steps))}return ", "; }()"
    if _is_declared_with(call):  # Point p(rand(), rand());
        before, after = f"{before}decltype({tokens[whole.first]})(", f"){after}"
        whole = Span(whole.first + 2, whole.last - 1)
    changes += enclose(tokens.starts[whole.first], tokens.ends[whole.last], before, after)
    return unit.edit(whole.first, changes, "order of arguments", LIBRARY)


def _is_declared_with(call: Node) -> bool:
    variable = call.parent
    return variable is not None and variable.kind is Kind.VARIABLE and variable.at == call.lead
