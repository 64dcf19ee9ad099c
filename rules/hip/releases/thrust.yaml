# What only some releases of ROCm have.
version: 1
library: Thrust

groups:
  - since: '7.2'
    headers: {thrust/iterator/tabulate_output_iterator.h: thrust/iterator/tabulate_output_iterator.h}
    same: [
      thrust::not_fn, thrust::tabulate_output_iterator, thrust::make_tabulate_output_iterator,
      thrust::universal_host_pinned_vector]
