"""Findings for what AMD's GPUs cannot do: large shared memory or grids, and nested launches."""

from collections import Counter
from collections.abc import Iterator
from math import prod

from porter.frontend.nodes import Kind, Node, Sort, Trait
from porter.model.findings import Severity
from porter.rewrite.unit import Unit

LIBRARY = "Hardware features"
THREADS_ON_AN_AXIS = 2**32


def flag_hardware_limits(unit: Unit) -> None:
    gpu = min(unit.project.options.gpus, key=lambda gpu: gpu.shared_bytes)
    limit = gpu.shared_bytes
    largest = {at: (size, lead) for size, at, lead in sorted(_shared_sizes(unit, limit))}
    for at, (size, lead) in largest.items():
        if size > limit:
            message = f"{lead} {size:,} bytes of shared memory, and {gpu.name} has {limit:,}"
            unit.flag("shared-memory-limit", at, message, library=LIBRARY)
    for at in filter(unit.model.is_only_on_device, unit.sites({"<<<"})):
        unit.flag("dynamic-parallelism", at, "device code launches a kernel", library=LIBRARY)
    for at in sorted(set(_long_grids(unit))):
        message = "this launch has 2^32 threads or more along one axis"
        unit.flag("grid-limit", at, message, library=LIBRARY)


def _long_grids(unit: Unit) -> Iterator[int]:
    for configuration in (launch.operands[1] for launch in unit.model.of_kind(Kind.LAUNCH)):
        shape = [_length(unit, each) or 1 for each in configuration.arguments[:2]]
        if prod(shape) >= THREADS_ON_AN_AXIS and (at := unit.written(configuration)):
            yield at


def _length(unit: Unit, extent: Node) -> int | None:
    """Along x, the only axis on which CUDA allows so many."""
    if extent.type.sort is not Sort.RECORD:
        return unit.constants.value(extent)
    parts = unit.constants.initialisers(extent) if extent.kind is Kind.NAME else extent.arguments
    return _length(unit, parts[0]) if parts else None


def _shared_sizes(unit: Unit, limit: int) -> Iterator[tuple[int, int, str]]:
    """Each with its token, and what asks for it."""
    totals: Counter[Node] = Counter()
    for variable in unit.model.of_kind(Kind.VARIABLE):
        if variable.ref and variable.ref.has(Trait.SHARED) and (at := unit.written(variable)):
            owner = variable.function or variable
            if totals[owner] <= limit:
                totals[owner] += max(variable.type.size, 0)
                yield totals[owner], at, "its __shared__ variables take"
    for launch in unit.model.of_kind(Kind.LAUNCH):
        configuration = launch.operands[1]
        sizes = map(unit.constants.value, configuration.arguments[2:3])
        if (size := next(sizes, None)) and (at := unit.written(configuration)):
            yield size, at, "this launch asks for"
    for at in unit.sites(unit.rules.language.shared_opt_ins):
        calls = [name.user for name in unit.model.named(at) if name.user]
        values = [each for call in calls if call.kind is Kind.CALL for each in call.arguments[2:]]
        asked = list(map(unit.constants.value, values))
        yield from ((size, at, "the kernel is allowed") for size in asked if size)
        if None in asked or not calls:
            message = (
                f"this raises a kernel's shared memory, which cannot go over {limit >> 10} KiB"
            )
            unit.flag("shared-memory-limit", at, message, library=LIBRARY, severity=Severity.REVIEW)
