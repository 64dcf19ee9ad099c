"""Orders the places where lanes wait, so that diverged lanes meet again as on the GPU."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from porter.wavesim.instructions import CONVERGE
from porter.wavesim.ir import callees


def reachable(roots: list[str], edges: dict[str, set[str]]) -> set[str]:
    seen, pending = set(roots), list(roots)
    while pending:
        fresh = edges.get(pending.pop(), set()) - seen
        seen |= fresh
        pending += fresh
    return seen


def reverse(edges: Mapping[str, Iterable[str]]) -> dict[str, set[str]]:
    result = defaultdict(set)
    for source, targets in edges.items():
        for target in targets:
            result[target].add(source)
    return result


def loop_nests(successors: dict[str, list[str]]) -> tuple[dict[str, int], dict[str, list[str]]]:
    """Return each block's place in reverse postorder, and its loops' headers, outermost first."""
    entry = next(iter(successors))
    postorder, seen, stack = [], {entry}, [(entry, list(successors[entry]))]
    while stack:
        block, rest = stack[-1]
        if not rest:
            postorder.append(stack.pop()[0])
        elif (successor := rest.pop()) not in seen:
            seen.add(successor)
            stack.append((successor, list(successors[successor])))
    rank = {block: place for place, block in enumerate(reversed(postorder))}
    predecessors = reverse({block: successors[block] for block in rank})
    nests: dict[str, list[str]] = {block: [] for block in rank}
    for header in rank:
        if any(rank[latch] >= rank[header] for latch in predecessors[header]):
            inside = {
                block: {before for before in predecessors[block] if rank[before] >= rank[header]}
                for block in rank
            }
            for block in reachable([header], inside):
                nests[block].append(header)
    return rank, nests


def number_sites(body: str, waiting: set[str], numbers: Iterator[int]) -> str:
    """Bracket each call that may wait with a number that grows along the flow of control.

    The scheduler always releases the lanes with the lowest numbers, so diverged lanes catch up
    with the others. A loop's header is numbered after its whole body: no lane starts an
    iteration until the others have finished the one before.
    """
    pieces = re.split(r'^("[^"]+"|[-\w.$]+):.*\n', body, flags=re.M)
    blocks = dict(zip(["", *pieces[1::2]], pieces[::2], strict=True))
    label = re.compile(r'label %("[^"]+"|[-\w.$]+)')
    rank, nests = loop_nests({name: label.findall(text) for name, text in blocks.items()})
    lines = {name: text.splitlines(keepends=True) for name, text in blocks.items()}
    sites = {}
    for name in rank:
        lines[name].insert(blocks[name].count(" = phi "), "")  # room for a loop header's site
        for index, line in enumerate(lines[name]):
            if callees(line) & waiting:
                sites[name, index] = [*(rank[header] for header in nests[name]), rank[name], index]
    for header in {header for name, _ in sites for header in nests[name]}:
        slot = lines[header].index("")
        lines[header][slot] = CONVERGE
        sites[header, slot] = [*(rank[outer] for outer in nests[header]), len(rank)]
    for name, index in sorted(sites, key=sites.__getitem__):
        enter = f"  call void @amdgcn.sim.enter(i32 {next(numbers)})\n"
        lines[name][index] = f"{enter}{lines[name][index]}  call void @amdgcn.sim.leave()\n"
    return "".join(f"{name}:\n" * bool(name) + "".join(text) for name, text in lines.items())
