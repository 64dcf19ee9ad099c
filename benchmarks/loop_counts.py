"""How many instructions one turn of a kernel's loop executes, from hipcc's assembly."""

import re
from functools import cache
from typing import NamedTuple

MATRIX = ("v_mfma", "v_wmma")


class Block(NamedTuple):
    name: str
    instructions: list[str]
    is_header: bool  # of an outermost loop


def kernels_in(assembly: str) -> dict[str, str]:
    return dict(re.findall(r"^(\w+): +; @(.*?)^\.Lfunc_end", assembly, re.M | re.S))


def fast_turn(kernel: str) -> int:
    """The longest way round the loop that enters no inner loop. Each slow path is such a loop."""
    return _longest_turn(kernel, inner_turns=0)


def slow_turn(kernel: str, inner_turns: int) -> int:
    """The longest way round that meets no matrix instruction."""
    return _longest_turn(kernel, inner_turns)


def _longest_turn(kernel: str, inner_turns: int) -> int:
    blocks = _blocks(kernel)
    numbers = {block.name: number for number, block in enumerate(blocks)}
    [header] = (number for number, block in enumerate(blocks) if block.is_header)

    def exits(number: int) -> list[tuple[int, int]]:
        """Each block that may come next, after how many instructions."""
        lines = blocks[number].instructions
        branches = ((at, line) for at, line in enumerate(lines) if re.match("s_c?branch", line))
        found = [(numbers[line.split()[1]], at + 1) for at, line in branches]
        falls = not (lines and lines[-1].startswith(("s_branch", "s_endpgm")))
        return found + [(number + 1, len(lines))] * (falls and number + 1 < len(blocks))

    @cache
    def from_block(number: int) -> float:
        again = [count for to, count in exits(number) if to == number != header]
        has_matrix = any(line.startswith(MATRIX) for line in blocks[number].instructions)
        if has_matrix if inner_turns else again:
            return float("-inf")
        onward = (
            count + (0 if to == header else from_block(to))
            for to, count in exits(number)
            if to != number or to == header
        )
        return sum(again) * (inner_turns - 1) + max(onward, default=float("-inf"))

    if from_block(header) < 0:
        raise ValueError("the loop has no such way round")
    return int(from_block(header))


def _blocks(kernel: str) -> list[Block]:
    parts = re.split(r"^(\.LBB\w+|; %bb\.\d+):", kernel, flags=re.M)
    return [
        Block(name, re.findall(r"^\t([a-z][^;\n]*)", text, re.M), "Loop Header: Depth=1" in text)
        for name, text in zip(parts[1::2], parts[2::2], strict=True)
    ]
