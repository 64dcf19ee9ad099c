version: 1
library: Cooperative groups
reserved_headers: [cooperative_groups/*]

headers:
  cooperative_groups.h: porter_support/groups.h
  cooperative_groups/memcpy_async.h: porter_support/group_copy.h
  cooperative_groups/reduce.h: porter_support/group_algorithms.h
  cooperative_groups/scan.h: porter_support/group_algorithms.h

namespaces: {cooperative_groups: porter_groups}

unsupported:
  - names: [cooperative_groups::this_multi_grid, cooperative_groups::multi_grid_group]
    why: Groups that span several devices are not ported. CUDA 13 has dropped them too.
    advice: Launch a kernel on each device, and order the launches with events.
  - names: [cooperative_groups::details]
    why: This namespace is private to NVIDIA's implementation.
    advice: Use the public functions of cooperative groups.
