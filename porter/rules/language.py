"""The `language` sections of rule files: the words that passes look for, and the text they write.

In a file each is a list of texts. Lists of one name are joined, porter's first.
"""

from collections.abc import Mapping
from string import Template
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import fields

Words = frozenset[str]
Texts = tuple[str, ...]
Pairs = dict[str, str]  # each entry is a word, then what goes with it

NO_LONGER_READ = frozenset(
    """device_functions kernels host_functions device_code_marks shared_qualifiers execution_spaces
    variable_spaces shared_keyword device_keywords host_keyword type_sizes complex_types
    capability_queries integer_handles policy_words stencil_forms""".split()
)
"""Lists that a version 1 rule file may extend, and that porter no longer needs."""


class Form(NamedTuple):
    """Text with `$names` to fill in, and the headers that it needs."""

    text: str = ""
    headers: Texts = ()

    def fill(self, **values: object) -> str:
        return Template(self.text).substitute(values)


class Language(Struct, frozen=True, kw_only=True):
    # Files and headers.
    runtime_header: str = ""
    preincluded: Texts = ()
    target_prefixes: Texts = ()
    markers: Words = Words()
    giving_up: Words = Words()
    reset_calls: Words = Words()
    ending_calls: Words = Words()
    standard_headers: Words = Words()
    code_evidence: Texts = ()
    never_built: Texts = ()
    rechecked_findings: Words = Words()
    include_guards: Pairs = {}
    macro_structs: Pairs = {}
    not_c: Words = Words()
    differing_in_c: Pairs = {}
    c_prelude: Texts = ()
    rewritten: Texts = ()
    macro_headers: Texts = ()
    passing_headers: Texts = ()
    device_pass_test: str = ""
    host_unit_header: str = ""
    driver_macros: Words = Words()
    cuda_unit_form: Form = Form()

    # Threads that work together.
    per_thread_indices: Words = Words()
    varying_words: Words = Words()
    varying_classes: Words = Words()
    block_barriers: Words = Words()
    live_votes: Pairs = {}
    barrier_assembly: Texts = ()
    varying_assembly: Texts = ()
    leaving_assembly: Texts = ()
    barriers: Words = Words()
    group_barriers: Words = Words()
    group_waits: Words = Words()
    block_groups: Words = Words()
    block_objects: Words = Words()
    grid_groups: Words = Words()
    block_collectives: Words = Words()
    warp_collectives: Words = Words()
    fences: Words = Words()
    lock_calls: Words = Words()
    counter_calls: Words = Words()
    pauses: Words = Words()
    spin_message: str = ""
    warp_spin_message: str = ""
    warp_wait_form: Form = Form()
    called_functions: Words = Words()
    meeting_words: Words = Words()
    meeting_patterns: Texts = ()
    symbol_calls: Words = Words()

    # Arithmetic.
    lesser_functions: Words = Words()
    greater_functions: Words = Words()
    rounding_functions: Words = Words()
    count_form: Form = Form()
    saturate_form: Form = Form()
    saturate_any_form: Form = Form()
    saturate_half_form: Form = Form()
    half_classes: Texts = ()
    stateful_functions: Words = Words()
    stateful_classes: Words = Words()

    # Texture and surface references.
    reference_types: Pairs = {}
    reference_headers: Texts = ()
    reference_form: Form = Form()
    bound_reference_form: Form = Form()
    reference_readers: Texts = ()
    reference_binders: Words = Words()

    # HIP.
    both_passes_macro: str = ""
    vector_families: Words = Words()
    wide_vectors: Words = Words()
    half_types: Words = Words()
    fp16_types: Words = Words()
    bf16_types: Words = Words()
    half_pairs: Words = Words()
    convertible_triples: Texts = ()
    integer_pointers: Words = Words()
    thread_indices: Words = Words()
    wider_libraries: Words = Words()
    target_templates: Words = Words()
    target_globals: Words = Words()
    built_in_variables: Words = Words()
    leaked_namespaces: Words = Words()
    leaking_headers: Texts = ()
    leaked_macros: Words = Words()
    logical_warp_templates: Words = Words()
    merged_statuses: Words = Words()
    global_on_device: Words = Words()
    shared_opt_ins: Words = Words()
    restoring_resets: Pairs = {}
    restore_forms: Texts = ()
    restore_header: str = ""
    kernel_lookups: Words = Words()
    early_starts: Words = Words()
    device_choices: Words = Words()
    scalar_types: Pairs = {}
    device_runtime: Words = Words()
    renumbered: Words = Words()
    warp_size_fields: Words = Words()
    entered_namespaces: Words = Words()
    pretending_calls: Words = Words()
    wavefront_words: Words = Words()
    wide_field_types: Pairs = {}
    offset_enums: Pairs = {}
    enum_number_form: Form = Form()
    enum_member_form: Form = Form()

    # wmma's fragments.
    fragment_class: str = ""
    fragment_sums: str = ""
    fragment_elements: str = ""
    fragment_counts: Words = Words()
    fragment_meetings: Words = Words()
    lane_words: Words = Words()
    lane_calls: str = ""
    any_layout_line: str = ""

    # --keep-cuda.
    unused_by_target: Texts = ()
    renaming_build_headers: Texts = ()
    renamed_by_build: Texts = ()

    # SYCL.
    index_queries: Pairs = {}
    index_idioms: Texts = ()
    dropped_specifiers: Words = Words()
    dropped_attributes: Words = Words()
    respelled_specifiers: Pairs = {}
    double_headers: Texts = ()
    warp_header: str = ""
    warp_words: Words = Words()
    warp_assembly: Texts = ()
    copyable_trait: str = ""
    host_only: Words = Words()
    heap_words: Words = Words()
    real_functions: Texts = ()
    fast_functions: Texts = ()
    number_functions: Texts = ()
    integer_functions: Texts = ()
    missing_functions: Words = Words()
    missing_methods: Words = Words()
    allocations: Words = Words()
    freeing_calls: Words = Words()
    error_queries: Words = Words()
    launch_calls: Words = Words()
    configured_launch_calls: Words = Words()
    kernel_holders: Pairs = {}
    library_folders: Texts = ()
    host_headers: Words = Words()
    clashing_calls: Pairs = {}
    capture_calls: Pairs = {}
    waiting_calls: Texts = ()
    vector_header: str = ""
    vector_suffixes: Words = Words()
    tile_makers: Words = Words()
    tile_groups: Words = Words()
    tile_waits: Words = Words()

    raw_storage_form: Form = Form()
    item_form: Form = Form()
    whole_index_form: Form = Form()
    queue_form: Form = Form()
    range_form: Form = Form()
    kernel_head_form: Form = Form()
    warp_attribute_form: Form = Form()
    parallel_for_form: Form = Form()
    submit_form: Form = Form()
    accessor_form: Form = Form()
    publish_form: Form = Form()
    argument_form: Form = Form()
    launcher_form: Form = Form()
    chosen_launcher_form: Form = Form()
    launch_with_array_form: Form = Form()
    held_kernel_form: Form = Form()
    launch_with_configuration_form: Form = Form()
    local_form: Form = Form()
    dynamic_local_form: Form = Form()
    alignment_form: Form = Form()
    global_form: Form = Form()
    initializer_form: Form = Form()
    managed_form: Form = Form()
    external_form: Form = Form()
    private_form: Form = Form()
    file_tag_form: Form = Form()
    any_form: Form = Form()
    if_live_form: Form = Form()
    live_target_form: Form = Form()
    live_parameter_form: Form = Form()
    live_argument_form: Form = Form()
    live_received_form: Form = Form()
    math_form: Form = Form()
    printf_form: Form = Form()
    allocation_form: Form = Form()
    untyped_allocation_form: Form = Form()
    function_argument_form: Form = Form()
    registered_kernel_form: Form = Form()
    registered_launcher_form: Form = Form()
    own_branch_macro: str = ""
    cooperative_launch_calls: Words = Words()
    cooperative_launch_form: Form = Form()
    indirect_form: Form = Form()
    device_function_form: Form = Form()
    either_function_form: Form = Form()
    known_functions_form: Form = Form()
    virtual_form: Form = Form()
    root_class_form: Form = Form()
    derived_class_form: Form = Form()
    known_classes_form: Form = Form()
    new_form: Form = Form()
    delete_form: Form = Form()
    delete_array_form: Form = Form()


KEYS = frozenset(Language.__struct_fields__) | NO_LONGER_READ


def language_of(lists: Mapping[str, list[str]]) -> Language:
    found = (field for field in fields(Language) if lists.get(field.name))
    return Language(**{field.name: _shaped(field.type, lists[field.name]) for field in found})


def _shaped(kind: object, texts: list[str]) -> Any:
    if kind is str:
        return texts[-1]
    if kind is Form:
        return Form(texts[0], tuple(texts[1:]))
    if kind == Pairs:
        return {word: rest for word, _, rest in (text.partition(" ") for text in texts)}
    return frozenset(texts) if kind == Words else tuple(texts)
