"""The passes of a HIP port, in order."""

from porter.rewrite.dialect.errors import flag_errors, repair_errors
from porter.rewrite.dialect.spaces import repeat_execution_spaces
from porter.rewrite.dialect.spelling import (
    drop_register,
    drop_stray_unrolls,
    join_chevrons,
    part_strings_from_macros,
    quote_pragmas,
)
from porter.rewrite.hip.block_sizes import note_launches
from porter.rewrite.hip.c_files import flag_differences_in_c
from porter.rewrite.hip.conversions import convert_operands, convert_triples
from porter.rewrite.hip.device_pointers import cast_device_pointers
from porter.rewrite.hip.enumerations import number_enums
from porter.rewrite.hip.fragments import free_fragment_layout
from porter.rewrite.hip.hardware import flag_hardware_limits
from porter.rewrite.hip.initialisers import mend_vector_lists
from porter.rewrite.hip.kernel_heads import note_kernels
from porter.rewrite.hip.libraries import flag_late_devices, flag_scalar_types
from porter.rewrite.hip.overloads import prefer_own_functions, prefer_own_operators
from porter.rewrite.hip.resets import note_device_variables, note_resets
from porter.rewrite.hip.standard_library import call_global_overloads
from porter.rewrite.hip.symbols import name_static_symbols
from porter.rewrite.hip.vectors import (
    align_wide_fields,
    port_vector_syntax,
    port_whole_indices,
    undefine_leaked_macros,
)
from porter.rewrite.hip.warp_sizes import flag_warp_sizes, hold_own_warp_sizes
from porter.rewrite.passes.argument_order import keep_argument_order
from porter.rewrite.passes.arithmetic import port_arithmetic, spell_out_bit_field_updates
from porter.rewrite.passes.assembly import port_assembly
from porter.rewrite.passes.blocks import note_meeting_blocks
from porter.rewrite.passes.collisions import qualify_leaked_namespaces, rename_collisions
from porter.rewrite.passes.declared_types import keep_declared_types
from porter.rewrite.passes.guards import choose_fallbacks, port_guards
from porter.rewrite.passes.headers import port_headers
from porter.rewrite.passes.implicit import define_switches, require_implicit_headers
from porter.rewrite.passes.lockstep import keep_warps_in_step
from porter.rewrite.passes.malformed import flag_malformed
from porter.rewrite.passes.meetings import join_meetings
from porter.rewrite.passes.members import port_members
from porter.rewrite.passes.merged import drop_impossible_cases, port_merged_overloads
from porter.rewrite.passes.names import port_names
from porter.rewrite.passes.pastes import port_pastes
from porter.rewrite.passes.patterns import port_patterns
from porter.rewrite.passes.spins import flag_parted_waits, flag_spins
from porter.rewrite.passes.strings import flag_strings
from porter.rewrite.passes.texture_references import port_texture_references
from porter.rewrite.passes.unreached import excuse_unreached_libraries

PASSES = (
    # These only report.
    flag_malformed,
    flag_spins,
    note_resets,
    note_kernels,
    note_launches,
    flag_parted_waits,
    flag_warp_sizes,
    flag_hardware_limits,
    flag_late_devices,
    flag_scalar_types,
    flag_differences_in_c,
    flag_strings,
    # These claim names, which the rules for names then leave alone.
    port_headers,
    port_guards,
    port_pastes,
    rename_collisions,
    drop_impossible_cases,
    port_merged_overloads,
    align_wide_fields,
    # These put text around a statement or an expression, which a call's rule may then move.
    keep_warps_in_step,
    port_arithmetic,
    number_enums,
    convert_operands,
    cast_device_pointers,
    convert_triples,
    mend_vector_lists,
    port_whole_indices,
    port_texture_references,
    port_members,
    port_names,
    # These are independent of each other.
    join_chevrons,
    drop_register,
    drop_stray_unrolls,
    part_strings_from_macros,
    quote_pragmas,
    call_global_overloads,
    repeat_execution_spaces,
    name_static_symbols,
    qualify_leaked_namespaces,
    hold_own_warp_sizes,
    port_vector_syntax,
    undefine_leaked_macros,
    prefer_own_functions,
    free_fragment_layout,
    # These copy or move text, which must be ported by now.
    port_patterns,
    repair_errors,
    prefer_own_operators,
    spell_out_bit_field_updates,
    port_assembly,
    join_meetings,
    keep_argument_order,
    keep_declared_types,
    # These need all of the edits, and then all of the findings.
    require_implicit_headers,
    define_switches,
    note_device_variables,
    note_meeting_blocks,
    flag_errors,
    excuse_unreached_libraries,
    choose_fallbacks,
)
