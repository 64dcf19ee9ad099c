/* SPDX-License-Identifier: MIT-0 */
/* In CUDA and HIP 7 an error stays until it is read. HIP 6.4 forgets it at the next call that
   succeeds, unless it is told otherwise before it starts. */
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_LAST_ERROR_H)
#define PORTER_SUPPORT_LAST_ERROR_H

#include <hip/hip_runtime_api.h>

#if HIP_VERSION_MAJOR < 7 && defined(__linux__)
#include <stdlib.h>
#ifndef __cplusplus
int setenv(const char*, const char*, int); /* which strict C hides */
#endif

__attribute__((constructor(101), unused)) static void porter_keep_last_error(void) {
  setenv("DEBUG_HIP_7_PREVIEW", "1", 0);
}
#endif

#endif
