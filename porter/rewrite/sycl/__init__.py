"""The passes of a SYCL port, in order."""

from porter.rewrite.dialect.errors import flag_errors, repair_errors
from porter.rewrite.dialect.spelling import (
    drop_register,
    drop_stray_unrolls,
    part_strings_from_macros,
    quote_pragmas,
)
from porter.rewrite.passes.argument_order import keep_argument_order
from porter.rewrite.passes.arithmetic import port_arithmetic, spell_out_bit_field_updates
from porter.rewrite.passes.assembly import port_assembly
from porter.rewrite.passes.blocks import note_meeting_blocks
from porter.rewrite.passes.collisions import rename_collisions
from porter.rewrite.passes.declared_types import keep_declared_types
from porter.rewrite.passes.guards import choose_fallbacks, port_guards
from porter.rewrite.passes.headers import port_headers
from porter.rewrite.passes.implicit import define_switches, require_implicit_headers
from porter.rewrite.passes.lockstep import keep_warps_in_step
from porter.rewrite.passes.malformed import flag_malformed
from porter.rewrite.passes.meetings import join_meetings
from porter.rewrite.passes.members import port_members
from porter.rewrite.passes.names import port_names
from porter.rewrite.passes.pastes import port_pastes
from porter.rewrite.passes.patterns import port_patterns
from porter.rewrite.passes.spins import flag_spins
from porter.rewrite.passes.strings import flag_strings
from porter.rewrite.passes.texture_references import port_texture_references
from porter.rewrite.passes.unreached import excuse_unreached_libraries
from porter.rewrite.sycl.allocations import port_allocations
from porter.rewrite.sycl.barriers import flag_wide_tiles, port_barriers
from porter.rewrite.sycl.chosen_kernels import register_kernels
from porter.rewrite.sycl.classes import default_empty_members, flag_nontrivial_types
from porter.rewrite.sycl.dispatch import list_known_callees, port_indirect_calls, port_virtual_calls
from porter.rewrite.sycl.doubles import flag_doubles
from porter.rewrite.sycl.fenced_rows import flag_fenced_rows
from porter.rewrite.sycl.file_names import new_names, port_included_names
from porter.rewrite.sycl.functions import port_math
from porter.rewrite.sycl.global_declarations import port_global_declarations
from porter.rewrite.sycl.global_uses import port_global_uses
from porter.rewrite.sycl.heap import port_heap
from porter.rewrite.sycl.includes import prune_includes
from porter.rewrite.sycl.item_names import name_items
from porter.rewrite.sycl.launches import port_launches
from porter.rewrite.sycl.library_forms import (
    flag_captured_waits,
    flag_clashing_calls,
    flag_library_forms,
)
from porter.rewrite.sycl.linkage import keep_files_apart
from porter.rewrite.sycl.local_memory import capture_local_memory, port_local_memory
from porter.rewrite.sycl.overloads import port_overloads
from porter.rewrite.sycl.own_branches import keep_own_branches_off
from porter.rewrite.sycl.pasted_vectors import require_pasted_vectors
from porter.rewrite.sycl.printing import port_printf
from porter.rewrite.sycl.restrictions import flag_restrictions, wrap_function_arguments
from porter.rewrite.sycl.specifiers import port_specifiers
from porter.rewrite.sycl.work_items import port_indices

__all__ = ["PASSES", "new_names"]

PASSES = (
    # These only report.
    flag_malformed,
    flag_spins,
    flag_wide_tiles,
    flag_fenced_rows,
    flag_nontrivial_types,
    flag_library_forms,
    flag_clashing_calls,
    flag_captured_waits,
    flag_strings,
    # These put text around statements and expressions, the outer first.
    port_barriers,
    keep_warps_in_step,
    port_arithmetic,
    port_heap,
    port_virtual_calls,
    port_indirect_calls,
    # These claim names, which the rules for names then leave alone.
    port_headers,
    port_included_names,
    port_guards,
    port_pastes,
    rename_collisions,
    port_indices,
    port_global_uses,
    keep_declared_types,
    port_printf,
    port_math,
    port_overloads,
    port_texture_references,
    port_members,
    port_names,
    # These are independent of each other.
    keep_own_branches_off,
    list_known_callees,
    require_pasted_vectors,
    default_empty_members,
    keep_files_apart,
    capture_local_memory,
    drop_register,
    drop_stray_unrolls,
    part_strings_from_macros,
    quote_pragmas,
    # These copy ported text, from the inside out.
    repair_errors,
    port_patterns,
    wrap_function_arguments,
    spell_out_bit_field_updates,
    port_allocations,
    port_assembly,
    port_local_memory,
    port_global_declarations,
    port_specifiers,
    join_meetings,
    keep_argument_order,
    port_launches,
    register_kernels,
    # These need all of the edits, and then all of the findings.
    name_items,
    flag_restrictions,
    require_implicit_headers,
    define_switches,
    prune_includes,
    flag_doubles,
    note_meeting_blocks,
    flag_errors,
    excuse_unreached_libraries,
    choose_fallbacks,
)
