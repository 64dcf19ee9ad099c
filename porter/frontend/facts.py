"""What the parse of one translation unit has found. Its trees are stored apart, by digest."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from porter.frontend.nodes import Scope, Trait
from porter.rules.model import RuleSet
from porter.rules.repairs import Repair

# Among a request's flags: a macro whose value the build computes, and one that it may define.
GUESSED, POSSIBLE = "?=", "?D"
FOR_NVIDIA = "?nvidia"  # also among them: it is a part of a program that nvcc builds
BY_NVCC = "?nvcc"  # also among them: nvcc compiles it, if only by passing it on
HOST_ONLY = "?host"  # also among them: no clang will compile the unit


class Request(NamedTuple):
    """A parse to make."""

    path: str
    flags: tuple[str, ...] = ()  # from its build
    reach: tuple[tuple[str, int], ...] = ()  # tokens in inactive branches, which are switched on
    is_header: bool = False  # that no unit includes


class Fact(StrEnum):
    """What an analysis of the whole unit says of a place."""

    JUMPS_PAST_BARRIER = "jumps-past-barrier"
    SKIPS_BARRIER = "skips-barrier"
    UNEVEN_BARRIER = "uneven-barrier"
    SKIPS_FOREIGN_CALL = "skips-foreign-call"  # the detail is a function that another unit defines
    GRID_BARRIER = "grid-barrier"
    SPLIT_MEETING = "split-meeting"  # the detail is the function at which threads should meet
    MAY_SPLIT_MEETING = "may-split-meeting"  # the same, if the condition differs within a warp
    PARTED_WAIT = "parted-wait"  # at a barrier that is an object, in a branch that not all take
    SHARED_POINTER = "shared-pointer"  # declares a variable that may point into shared memory
    WAITS = "waits"  # in a function that some threads leave; the detail starts with a Wait
    AWAITED = "awaited"  # declares a function in which others may wait for threads that have left
    UNIT_BOUND = "unit-bound"  # an inline function that reaches a unit's own variable
    RECURSION = "recursion"
    LACKS_SPACES = "lacks-spaces"  # the detail is the keywords of its other declaration
    EMPTY_MEMBER = "empty-member"  # the body of a constructor or destructor that should be trivial
    COPIED_ARGUMENT = "copied-argument"  # the detail is the class that is not trivial
    CONSTRUCTED_VARIABLE = "constructed-variable"
    GENERIC_FUNCTION = "generic-function"  # a function's name, passed where any callable would do
    INDIRECT_CALL = "indirect-call"  # whose callees are not all in sight
    KNOWN_CALL = "known-call"  # through a pointer, to one of the KNOWN_FUNCTIONS
    FUNCTION_ADDRESS = "function-address"
    KNOWN_FUNCTIONS = "known-functions"  # at the top of a unit; the detail lists them
    VIRTUAL_CALL = "virtual-call"  # the detail is why its classes are not known, if they are not
    ROOT_CLASS = "root-class"
    DERIVED_CLASS = "derived-class"
    KNOWN_CLASSES = "known-classes"  # at the top of a unit; the detail lists them
    OWN_ALLOCATOR = "own-allocator"  # a `new` or a `delete`, in a unit that overloads them
    NEEDS_LAYOUT = "needs-layout"  # of wmma's fragments, perhaps; the detail is the reason
    ANY_LAYOUT = "any-layout"  # at the top of a unit that has no such place
    NO_FRAGMENTS = "no-fragments"  # there too, from a parse that has no say in that
    READ_AS_C = "read-as-c"  # at the top of each file of a C unit
    CUDA_MACRO = "cuda-macro"  # the use of a macro that the toolkit defines


class Wait(StrEnum):
    """What a call that waits for the block is."""

    BARRIER = "barrier"
    VOTE = "vote"  # a barrier that also combines a value
    HELPER = "helper"  # one of the AWAITED. The positions of its reference parameters follow.
    OTHER = "other"


class _Record(Struct, frozen=True, array_like=True, gc=False):
    pass


class Mark(_Record, frozen=True, order=True):
    at: int
    fact: Fact
    detail: str = ""


class Note(_Record, frozen=True, order=True):
    message: str
    path: str  # empty outside the project
    at: int


class Error(_Record, frozen=True, order=True):
    """One of clang's errors, at a token. A fix is a range of the text, and what to put there."""

    at: int
    message: str
    word: str  # the token as clang saw it, which a macro may have made
    option: str = ""  # such as -Wregister, if it is a warning that counts as an error
    notes: tuple[Note, ...] = ()
    fixes: tuple[tuple[int, int, str], ...] = ()
    is_host_only: bool = False  # only CUDA's host pass has it
    in_template: bool = False
    is_sure: bool = True  # the parse had the real headers and the build's own branches
    cure: str = ""  # a flag with which it is gone

    def repair_in(self, rules: RuleSet) -> Repair | None:
        notes = [note.message for note in self.notes]
        return rules.repair_for(self.message, notes, self.word, self.is_host_only, self.in_template)


class Overload(_Record, frozen=True, order=True):
    """A function's definition whose first parameter has one of CUDA's types."""

    at: int
    ported: tuple[str, ...]  # its name and its parameters' types, as they are in the port
    library: str


class Variable(_Record, frozen=True, order=True):
    """One in device memory, at namespace scope."""

    qualified: str
    traits: Trait
    is_array: bool
    is_const: bool
    holds_pointers: bool
    peers: tuple[str, ...]  # all that its statement declares


class Use(StrEnum):
    """Of a device variable."""

    EXTERN = "extern"  # some unit declares it so
    COPIED = "copied"  # the host names it to copy it, or to find its address
    EXPOSED = "exposed"  # other than by reading an element


class FileFacts(_Record, frozen=True, cache_hash=True):
    """One file, as one parse saw it."""

    trees: tuple[bytes, ...] = ()
    skipped: tuple[tuple[int, int], ...] = ()  # the ranges of tokens in inactive branches
    marks: tuple[Mark, ...] = ()
    errors: tuple[Error, ...] = ()
    declared: tuple[tuple[str, Scope], ...] = ()  # its own names that a rule knows too
    aliases: tuple[tuple[str, str], ...] = ()  # of namespaces
    open_namespaces: tuple[str, ...] = ()
    overloads: tuple[Overload, ...] = ()
    variables: tuple[Variable, ...] = ()
    uses: tuple[tuple[str, Use], ...] = ()
    device_functions: tuple[str, ...] = ()
    launched: tuple[str, ...] = ()
    addressed: tuple[str, ...] = ()  # the types of the kernels whose address it takes
    by_pointer: tuple[str, ...] = ()  # the types of those that it launches through a pointer
    private_launchers: tuple[str, ...] = ()  # whose names go into those of SYCL's kernels
    scoped_includes: tuple[int, ...] = ()  # its #includes that stand inside a declaration
    wanted: tuple[int, ...] = ()  # a token of each branch that a rewrite must see

    def reaches(self, at: int) -> bool:
        return not any(first <= at <= last for first, last in self.skipped)


class Linkable(_Record, frozen=True, order=True):
    """A kernel, or a device function that another unit could call, with all that it calls here."""

    qualified: str
    path: str
    is_defined: bool
    uses_warps: bool = False
    needs: tuple[str, ...] = ()  # the functions that it leaves to other units
    waits: bool = False  # for its block


class Gap(_Record, frozen=True, order=True):
    """Why a unit was not fully analysed."""

    path: str
    at: int
    cause: str
    subject: str = ""
    advice: str = ""


class UnitFacts(Struct, array_like=True):
    files: dict[str, FileFacts]
    linkables: tuple[Linkable, ...] = ()
    gaps: tuple[Gap, ...] = ()
    is_port: bool = False  # it includes the target's headers, which no parse has
