/* SPDX-License-Identifier: MIT-0 */
// The outcome of a call to a random number generator. The numbers are CUDA's.
#ifndef PORTER_SUPPORT_RANDOM_STATUS_H
#define PORTER_SUPPORT_RANDOM_STATUS_H

namespace porter::random {

enum status {
  success = 0, version_mismatch = 100, not_initialized, allocation_failed, type_error, out_of_range,
  length_not_multiple, double_precision_required, launch_failure = 201, preexisting_failure,
  initialization_failed, arch_mismatch, internal_error = 999
};

}  // namespace porter::random

#endif
