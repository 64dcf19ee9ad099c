/* SPDX-License-Identifier: MIT-0 */
// A printf that kernels can call. On the host it is the ordinary one.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_PRINT_H)
#define PORTER_PRINT_H

#include <sycl/sycl.hpp>

namespace porter::kernel {
using sycl::ext::oneapi::experimental::printf;
}

#endif
