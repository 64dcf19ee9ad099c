/* SPDX-License-Identifier: MIT-0 */
// HIP's vector operators take any type for their other operand, so `v * 2` would call HIP's in
// place of the program's operator*(float4, float). porter follows such an operator with a template
// that converts the operand and calls it.
#ifndef PORTER_SUPPORT_OPERATORS_H
#define PORTER_SUPPORT_OPERATORS_H
#include "overloads.h"

#ifdef __cplusplus
#include <type_traits>

// int, if `Given` is another type than `Wanted` and is a number like it, or derives from it.
template <class Given, class Wanted, class From = typename std::decay<Given>::type,
          class To = typename std::decay<Wanted>::type>
using porter_converts = typename std::enable_if<
    !std::is_same<From, To>::value &&
        (std::is_arithmetic<To>::value ? std::is_convertible<From, To>::value
                                       : std::is_convertible<From*, To*>::value),
    int>::type;

#endif
#endif
