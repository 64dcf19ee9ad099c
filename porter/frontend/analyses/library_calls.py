"""What a call of CUDA's, or of the standard library's, means for a block's threads."""

from porter.frontend.analyses.references import Given, Place, References
from porter.frontend.analyses.waits import is_wide_tile
from porter.frontend.facts import Wait
from porter.frontend.nodes import Kind, Node, Sort
from porter.rules.language import Language


class LibraryCall:
    def __init__(self, call: Node, words: Language, references: References) -> None:
        self._call, self._words, self._references = call, words, references
        self._callee = call.operands[0].bare
        holder = self._callee.operands[:1] if self._callee.kind is Kind.MEMBER else []
        self._group = holder or call.arguments[:1]
        self._classes = {name for node in holder or call.arguments for name in class_names(node)}
        scopes = call.ref.qualified.split("::")[:-1] if call.ref else []
        self._is_collective = not words.block_collectives.isdisjoint(scopes)

    @property
    def waits_for_grid(self) -> bool:
        return self._waits_for(self._words.grid_groups)

    @property
    def waits_at_object(self) -> bool:
        return self._waits_for(self._words.block_objects)

    @property
    def wait(self) -> Wait | None:
        """How it waits for the block."""
        name, words = self._call.name, self._words
        if self._is_of_wide_tile or self._is_collective or self.waits_at_object:
            return Wait.OTHER
        if name in words.block_barriers | words.barriers or self._waits_for(words.block_groups):
            return Wait.VOTE if name in words.live_votes else Wait.BARRIER
        return None

    @property
    def is_threads_own(self) -> bool:
        """Whether threads may get different results from the same arguments."""
        call = self._call
        if self._is_of_wide_tile or self._is_collective or call.name in self._words.varying_words:
            return True
        is_cudas = call.ref is not None and call.ref.is_cudas
        return is_cudas and any(map(self._is_shared_target, call.arguments))

    def outputs(self) -> set[Place]:
        """What it may store to."""
        call, references = self._call, self._references
        positions = call.ref.outputs if call.ref else ()
        bound = [each for n, each in enumerate(call.arguments) if n in positions]
        if self._is_collective:  # the scalars after the first get a total, which all share
            bound = bound[:1] + [each for each in bound[1:] if each.type.sort is Sort.ARRAY]
        found = {place for each in bound for place in references.places(each)}
        found.update(*map(references.pointees, filter(_may_be_written, call.arguments)))
        if self._callee.kind is Kind.MEMBER and not (call.ref and call.ref.is_cudas):
            found |= references.object_of(self._callee) if call.type.canonical == "void" else set()
        return found

    @property
    def _is_of_wide_tile(self) -> bool:
        is_tiles = not self._classes.isdisjoint(self._words.tile_groups)
        waits = is_tiles and self._call.name in self._words.tile_waits
        return waits and any(map(is_wide_tile, self._group))

    def _waits_for(self, groups: frozenset[str]) -> bool:
        return self._call.name in self._words.group_waits and not self._classes.isdisjoint(groups)

    def _is_shared_target(self, argument: Node) -> bool:
        """As that of an atomic, or a generator's state, which each call moves on."""
        if not _may_be_written(argument):
            return False
        return all(isinstance(each, Given) for each in self._references.pointees(argument))


def class_names(node: Node) -> list[str]:
    return [name.rpartition("::")[2] for name in node.type.names]


def _may_be_written(argument: Node) -> bool:
    pointer = argument.converted
    return pointer.sort is Sort.POINTER and pointer.inner is not None and not pointer.inner.is_const
