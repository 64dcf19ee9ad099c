/* SPDX-License-Identifier: MIT-0 */
// icpx reads these headers before a source's first line, where a macro such as -DN=24 would break
// them. Given with -include, this file reads them first, with such macros hidden.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_SHORT_MACROS_H)
#define PORTER_SUPPORT_SHORT_MACROS_H
#pragma push_macro("AS")
#undef AS
#pragma push_macro("Cond")
#undef Cond
#pragma push_macro("Decorated")
#undef Decorated
#pragma push_macro("Dims")
#undef Dims
#pragma push_macro("Dummy")
#undef Dummy
#pragma push_macro("E")
#undef E
#pragma push_macro("Func")
#undef Func
#pragma push_macro("I")
#undef I
#pragma push_macro("Idx")
#undef Idx
#pragma push_macro("L")
#undef L
#pragma push_macro("N")
#undef N
#pragma push_macro("Name")
#undef Name
#pragma push_macro("S")
#undef S
#pragma push_macro("T")
#undef T
#pragma push_macro("U")
#undef U
#pragma push_macro("V")
#undef V
#pragma push_macro("Z")
#undef Z

#include <sycl/access/access.hpp>
#include <sycl/detail/kernel_desc.hpp>
#if __has_include(<sycl/ext/oneapi/experimental/free_function_traits.hpp>)
#include <sycl/ext/oneapi/experimental/free_function_traits.hpp>
#endif

#pragma pop_macro("AS")
#pragma pop_macro("Cond")
#pragma pop_macro("Decorated")
#pragma pop_macro("Dims")
#pragma pop_macro("Dummy")
#pragma pop_macro("E")
#pragma pop_macro("Func")
#pragma pop_macro("I")
#pragma pop_macro("Idx")
#pragma pop_macro("L")
#pragma pop_macro("N")
#pragma pop_macro("Name")
#pragma pop_macro("S")
#pragma pop_macro("T")
#pragma pop_macro("U")
#pragma pop_macro("V")
#pragma pop_macro("Z")
#endif
