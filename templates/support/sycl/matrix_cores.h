/* SPDX-License-Identifier: MIT-0 */
// A SYCL port uses no matrix cores: joint_matrix does not say which lane holds which element.
#include "matrix_types.h"
