"""What a file's passes leave for the stages that see the whole program."""

from dataclasses import dataclass, field
from typing import NamedTuple

from porter.model.findings import Finding


class KernelHead(NamedTuple):
    """A declaration or a definition of a kernel that has no launch bounds."""

    name: str
    at: int  # the name's token
    start: int  # and its offset
    is_definition: bool
    is_internal: bool  # no other unit can name it
    is_global: bool  # it is in no namespace, so a name before it means what it does at a launch
    parameters: tuple[str, ...]  # of its template
    may_spill: bool


class Constant(NamedTuple):
    """One in no namespace."""

    path: str
    at: int


class Launch(NamedTuple):
    """One whose block has a size that the source states."""

    name: str
    start: int  # the offset of the kernel's name
    threads: int
    macros: tuple[str, ...] | None  # those that `threads` depends on; None if on anything else too
    factors: tuple[str, ...]  # its extents, if each is a number, a macro or one of `constants`
    constants: tuple[Constant, ...]
    by_arguments: str = ""  # the size, with {0} and so on for the kernel's template arguments


class Reset(NamedTuple):
    """A reset of the device that kernels may follow."""

    start: int
    variables: tuple[str, ...]  # that it must give their first values
    otherwise: Finding


class DeviceVariable(NamedTuple):
    qualified: str
    end: int  # of its statement
    restoring: str  # what goes after that to make a reset restore it; empty if nothing would


@dataclass
class Notes:
    kernels: list[KernelHead] = field(default_factory=list)
    launches: list[Launch] = field(default_factory=list)
    resets: list[Reset] = field(default_factory=list)
    variables: list[DeviceVariable] = field(default_factory=list)
    registered: set[str] = field(default_factory=set)  # the types of kernels that launches look up
    blocks_may_meet: bool = False  # one may read what another writes, within a kernel
