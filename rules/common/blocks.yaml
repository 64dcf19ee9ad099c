version: 1
library: Build files

# What shows that a block may read what another writes, within a kernel.
language:
  meeting_words: [atomic, atomic_ref, atomic_thread_fence, this_grid, grid_group, ThreadLoad, GridBarrier]
  # In CUDA's names and in PTX.
  meeting_patterns: ['atomic', '__threadfence', '\b(membar|fence|atom|red)\.', '\.(volatile|acquire|release|relaxed)\b']

findings:
  load-cache:
    title: The build makes loads pass the first cache
    severity: blocker
    why: With this flag a block sees what others write during a kernel, and no flag does that here.
    advice: Read such data with __ldcg or through a volatile pointer. If the flag only tunes, remove it.
