"""What each variable at namespace scope becomes. Its declaration and its uses must agree."""

from enum import Enum, auto

from porter.frontend.facts import Use, Variable
from porter.frontend.nodes import Trait
from porter.frontend.program import Surroundings


class Storage(Enum):
    CONSTANT = auto()  # SYCL kernels may read a constant that has an initializer
    NEVER_WRITTEN = auto()  # so it can be made one
    DEVICE = auto()
    MANAGED = auto()
    LOCAL = auto()


def storage_of(qualified: str, around: Surroundings) -> Storage | None:
    """The variables of one statement share theirs."""
    peers = around.variables[qualified].peers if qualified in around.variables else ()
    found = {_own_storage(around.variables[name], around.uses[name]) for name in peers}
    return Storage.DEVICE if len(found) > 1 else next(iter(found), None)


def _own_storage(variable: Variable, uses: tuple[Use, ...]) -> Storage:
    traits = variable.traits
    if Trait.SHARED in traits:
        return Storage.LOCAL
    if Trait.MANAGED in traits:
        return Storage.MANAGED
    if Trait.INITIALISED not in traits or Use.EXTERN in uses or Use.COPIED in uses:
        return Storage.DEVICE
    if variable.is_const:
        return Storage.CONSTANT
    # `const` would change the type of a pointer into the table.
    is_table = variable.is_array and not variable.holds_pointers and Use.EXPOSED not in uses
    return Storage.NEVER_WRITTEN if is_table and Trait.CONSTANT in traits else Storage.DEVICE
