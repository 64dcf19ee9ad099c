/* SPDX-License-Identifier: MIT-0 */
// Random numbers in kernels. They need no library.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_RANDOM_DEVICE_H)
#define PORTER_SUPPORT_RANDOM_DEVICE_H

#include <sycl/sycl.hpp>

#include "random_draws.h"
#include "random_status.h"

#endif
