"""Findings for what AMD's GPUs cannot do: large shared memory, and launches from device code."""

from collections import Counter

from porter.model.findings import Severity
from porter.rewrite.unit import Unit
from porter.text.constants import Constants
from porter.text.expressions import Span, arguments
from porter.text.lexer import Tokens, is_name

LIBRARY = "Hardware features"
SHARED_BYTES = 64 * 1024


def flag_hardware_limits(unit: Unit) -> None:
    _flag_shared_memory(unit)
    _flag_dynamic_parallelism(unit)
    for at in unit.sites(unit.rules.language["capability_queries"]):
        message = f"{unit.tokens[at]} gives the gfx version, not a compute capability"
        unit.flag("compute-capability", at, message, library=LIBRARY)


def _flag_shared_memory(unit: Unit) -> None:
    tokens, language = unit.tokens, unit.rules.language
    sizes = {name: int(size) for name, size in map(str.split, language["type_sizes"])}
    for family in language["vector_families"]:
        sizes |= {f"{family}{n}": n * sizes[family] for n in range(1, 5)}
    constants = Constants(tokens, unit.context.macros, sizes)

    totals: Counter[tuple[int | None, int]] = Counter()
    for at in unit.sites(language["shared_keyword"]):
        # Of arrays in #if branches, only those of one branch exist at once.
        owner = device_body(unit, at), id(unit.branches.at(at))
        before = totals[owner]
        totals[owner] += constants.declared_bytes(at)
        if before <= SHARED_BYTES:
            _check(unit, at, totals[owner], "its __shared__ variables take")
    for at in unit.sites({"<<<"}):
        if size := launch_argument(tokens, at, 2):
            _check(unit, at, constants.value(size), "this launch asks for")
    for at in tokens.indices(language["shared_opt_ins"]):
        opener = tokens.brackets.enclosing(at)
        spans = arguments(tokens, opener) if opener is not None else None
        if not spans or len(spans) != 3 or spans[1].last != at or unit.branches.at(at).foreign:
            continue
        if (asked := constants.value(spans[2])) is not None:
            _check(unit, at, asked, "the kernel is allowed")
        else:
            message = "this raises a kernel's shared memory, which cannot go over 64 KiB"
            unit.flag("shared-memory-limit", at, message, library=LIBRARY, severity=Severity.REVIEW)


def _flag_dynamic_parallelism(unit: Unit) -> None:
    tokens, language = unit.tokens, unit.rules.language
    if tokens.distinct.isdisjoint(language["device_keywords"]):
        return
    for at in tokens.indices({"<<<", *language["device_runtime"]}):
        is_use = tokens[at] == "<<<" or tokens.after(at) == "("
        if is_use and not unit.branches.at(at).foreign and device_body(unit, at) is not None:
            what = "launches a kernel" if tokens[at] == "<<<" else f"calls {tokens[at]}"
            unit.flag("dynamic-parallelism", at, f"device code {what}", library=LIBRARY)


def _check(unit: Unit, at: int, size: int | None, lead: str) -> None:
    if size is not None and size > SHARED_BYTES:
        message = f"{lead} {size:,} bytes of shared memory, and a block has {SHARED_BYTES:,}"
        unit.flag("shared-memory-limit", at, message, library=LIBRARY)


def launch_argument(tokens: Tokens, at: int, number: int) -> Span | None:
    edges = [at]
    while tokens[at] != ">>>":
        at += 1
        if tokens[at] in ("(", "[", "{"):
            at = tokens.partner(at) or at
        elif tokens[at] in (",", ">>>"):
            edges.append(at)
        elif tokens[at] in ("", ";"):
            return None
    return Span(edges[number] + 1, edges[number + 1] - 1) if len(edges) > number + 1 else None


def device_body(unit: Unit, at: int, or_host: bool = False) -> int | None:
    """The brace of the function or lambda around a token, if that runs on the device."""
    tokens, language, macros = unit.tokens, unit.rules.language, unit.context.macros
    opener = tokens.brackets.enclosing(at)
    while opener is not None:
        first, head = opener, set[str]()
        while tokens[opener] == "{" and tokens.before(first) not in ("", ";", "{", "}", "(", ","):
            first = tokens.partner(first - 1) or 0 if tokens[first - 1] == ")" else first - 1
            if is_name(word := tokens[first]):
                head.update(macros[word].body if word in macros else [word])
        if not head.isdisjoint(language["device_keywords"]):
            return opener if or_host or head.isdisjoint(language["host_keyword"]) else None
        opener = tokens.brackets.enclosing(opener)
    return None
