"""The passes of a HIP port, in order."""

from porter.rewrite.dialect.spelling import (
    drop_register,
    drop_stray_unrolls,
    join_chevrons,
    part_strings_from_macros,
)
from porter.rewrite.dialect.strictness import cast_narrowed_values, name_dependent_templates
from porter.rewrite.hip.conversions import convert_triples, flag_handle_arithmetic
from porter.rewrite.hip.device_pointers import cast_device_pointers
from porter.rewrite.hip.half_casts import port_half_casts
from porter.rewrite.hip.hardware import flag_hardware_limits
from porter.rewrite.hip.overloads import prefer_own_functions, prefer_own_operators
from porter.rewrite.hip.spaces import repeat_execution_spaces
from porter.rewrite.hip.standard_library import call_global_overloads
from porter.rewrite.hip.symbols import name_static_symbols
from porter.rewrite.hip.vectors import (
    port_vector_syntax,
    port_whole_indices,
    undefine_leaked_macros,
)
from porter.rewrite.hip.warp_sizes import flag_warp_sizes
from porter.rewrite.passes.assembly import port_assembly
from porter.rewrite.passes.collisions import rename_collisions
from porter.rewrite.passes.enum_casts import flag_enum_casts
from porter.rewrite.passes.guards import choose_fallbacks, port_guards
from porter.rewrite.passes.headers import port_headers
from porter.rewrite.passes.implicit import define_switches, require_implicit_headers
from porter.rewrite.passes.lockstep import flag_lockstep_hazards
from porter.rewrite.passes.malformed import flag_malformed
from porter.rewrite.passes.members import port_members
from porter.rewrite.passes.merged import drop_impossible_cases, port_merged_overloads
from porter.rewrite.passes.names import port_names
from porter.rewrite.passes.pastes import port_pastes
from porter.rewrite.passes.strings import flag_strings
from porter.rewrite.passes.unreached import excuse_unreached_libraries

PASSES = (
    flag_malformed,
    flag_lockstep_hazards,
    flag_warp_sizes,
    flag_enum_casts,
    port_headers,
    port_guards,
    port_pastes,
    rename_collisions,
    cast_device_pointers,
    flag_handle_arithmetic,
    convert_triples,
    cast_narrowed_values,
    name_dependent_templates,
    drop_impossible_cases,
    port_merged_overloads,
    port_members,
    port_names,
    join_chevrons,
    drop_register,
    call_global_overloads,
    repeat_execution_spaces,
    name_static_symbols,
    port_vector_syntax,
    port_half_casts,
    port_whole_indices,
    undefine_leaked_macros,
    prefer_own_functions,
    prefer_own_operators,  # after the names, for it copies ported text
    flag_hardware_limits,
    drop_stray_unrolls,
    part_strings_from_macros,
    flag_strings,
    port_assembly,  # after the names, which its operands may hold
    require_implicit_headers,
    define_switches,
    excuse_unreached_libraries,
    choose_fallbacks,  # last: it needs to know where the blockers are
)
