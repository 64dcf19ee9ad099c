"""The passes of a SYCL port, in order."""

from porter.passes.guards import choose_fallbacks, port_guards
from porter.passes.headers import port_headers
from porter.passes.implicit import require_implicit_headers
from porter.passes.malformed import flag_malformed
from porter.passes.members import port_members
from porter.passes.names import port_names
from porter.passes.pastes import port_pastes
from porter.passes.strings import flag_strings
from porter.targets.sycl.launches import port_kernels

PASSES = (
    flag_malformed,
    port_headers,
    port_guards,
    port_pastes,
    port_members,
    port_names,
    port_kernels,
    flag_strings,
    require_implicit_headers,
    choose_fallbacks,  # last: it needs to know where the blockers are
)
