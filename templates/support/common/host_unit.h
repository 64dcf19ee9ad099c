/* SPDX-License-Identifier: MIT-0 */
/* Comes first in a file that nvcc passed to the host's compiler. See cuda_unit.h. */
#define PORTER_HOST_UNIT
