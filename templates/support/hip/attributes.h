/* SPDX-License-Identifier: MIT-0 */
// CUDA's hints to the optimiser that HIP lacks. None changes what a program computes.
#ifndef PORTER_SUPPORT_ATTRIBUTES_H
#define PORTER_SUPPORT_ATTRIBUTES_H

#define porter_grid_constant
#define porter_inline_hint
#define porter_maxnreg(registers)
#define porter_nv_pure __attribute__((pure))

#endif
