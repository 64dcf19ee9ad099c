/* SPDX-License-Identifier: MIT-0 */
// Settles which function is called when HIP declares one that CUDA does not.
//
// To clang, a function with enable_if is another overload, and among overloads that fit equally
// well, the one with more enable_ifs wins.
#ifndef PORTER_SUPPORT_OVERLOADS_H
#define PORTER_SUPPORT_OVERLOADS_H

#if defined(__clang__) && !defined(__NVCC__)
// On porter's functions: they win over HIP's, whether or not this version of HIP has them.
#define PORTER_OVER_HIP __attribute__((enable_if(true, "")))
// On the program's functions: they win over both.
#define PORTER_PREFER PORTER_OVER_HIP PORTER_OVER_HIP
#define PORTER_YIELD
#else
#define PORTER_OVER_HIP
#define PORTER_PREFER
// On an operator that does what HIP's does: as a template, it loses the tie.
#define PORTER_YIELD template <int = 0>
#endif

// A function of porter's that joins an overload set. The name is in parentheses, for many programs
// make min and max macros.
#define PORTER_OVERLOAD(Result, name, parameters) inline Result(name) parameters PORTER_OVER_HIP

#endif
