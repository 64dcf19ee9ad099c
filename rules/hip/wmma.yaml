version: 1
library: wmma

# What shows whether a unit counts on NVIDIA's layout of fragments.
language:
  fragment_class: ["nvcuda::wmma::fragment"]
  fragment_sums: [accumulator]
  fragment_elements: [x]
  fragment_counts: [num_elements, num_storage_elements]
  fragment_meetings: [load_matrix_sync, store_matrix_sync, mma_sync, bmma_sync]
  lane_words: [thread_rank, thread_index, LaneId, __activemask]
  # A regular expression for the functions whose result comes from other lanes.
  lane_calls: ['^__(shfl|ballot|any|all|uni|match|reduce)|^(shfl|reduce|\w+_scan)']
  any_layout_line: ["#define PORTER_WMMA_ANY_LAYOUT  // nothing here counts on where a fragment's elements are"]

findings:
  fragment-layout:
    title: Fragments keep NVIDIA's layout
    severity: note
    why: >-
      The file may count on which lane holds which element of a wmma fragment. So each product moves
      its operands and sums between lanes, which takes about three times the instructions.
    advice: >-
      If it does not, define PORTER_WMMA_ANY_LAYOUT in the source file's first line. Elements may then be
      reached only by loops up to the fragment's own num_elements.
