/* SPDX-License-Identifier: MIT-0 */
// The primitives of cuda_pipeline.h. A copy is done at once, so there is nothing to wait for.
#ifndef PORTER_SUPPORT_PIPELINE_H
#define PORTER_SUPPORT_PIPELINE_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS

// `size` is 4, 8 or 16, and both pointers are aligned to it. The last `zeros` bytes are not read.
PORTER_ON_DEVICE inline void porter_pipeline_memcpy_async(void* to, const void* from, size_t size,
                                                    size_t zeros = 0) {
  __builtin_memcpy(__builtin_assume_aligned(to, 4), __builtin_assume_aligned(from, 4),
                   size - zeros);
  __builtin_memset(static_cast<char*>(to) + size - zeros, 0, zeros);
}
PORTER_ON_DEVICE inline void porter_pipeline_commit() {}
PORTER_ON_DEVICE inline void porter_pipeline_wait_prior(size_t) {}

#endif
#endif
