/* SPDX-License-Identifier: MIT-0 */
// PTX's floating-point arithmetic and comparisons, with their rounding, .ftz and .sat.
#ifndef PORTER_SUPPORT_PTX_FLOAT_H
#define PORTER_SUPPORT_PTX_FLOAT_H
#include "target.h"
#ifdef PORTER_HAS_KERNELS
#include "ptx_formats.h"

namespace porter_ptx_real {

#define PORTER_PTX_ROUNDED(T, name)                       \
  template <class... Rest>                                      \
  PORTER_PTX T operator()(T a, Rest... rest) const {            \
    return mode == Round::rn   ? name##_rn(a, rest...)          \
           : mode == Round::rz ? name##_rz(a, rest...)          \
           : mode == Round::rd ? name##_rd(a, rest...)          \
                               : name##_ru(a, rest...);         \
  }
#define PORTER_PTX_ARITHMETIC(Name, for_float, for_double) \
  template <class Lane, Round mode>                        \
  struct Name {                                            \
    PORTER_PTX_ROUNDED(float, for_float)             \
    PORTER_PTX_ROUNDED(double, for_double)           \
  };
// float has over twice the digits of a half, so a sum or a product rounded through it is right.
PORTER_PTX_ARITHMETIC(Add, porter_fadd, porter_dadd)
PORTER_PTX_ARITHMETIC(Subtract, porter_fsub, porter_dsub)
PORTER_PTX_ARITHMETIC(Multiply, porter_fmul, porter_dmul)
PORTER_PTX_ARITHMETIC(Divide, porter_fdiv, porter_ddiv)
PORTER_PTX_ARITHMETIC(Reciprocal, porter_frcp, porter_drcp)
PORTER_PTX_ARITHMETIC(Root, porter_fsqrt, porter_dsqrt)
PORTER_PTX_ARITHMETIC(Fused, porter_fmaf, porter_fma)
#undef PORTER_PTX_ARITHMETIC
#undef PORTER_PTX_ROUNDED

template <>
struct Fused<Format<porter_ptx_f16>, Round::rn> {
  PORTER_PTX float operator()(float a, float b, float c) const {
    return float(__builtin_fmaf16(_Float16(a), _Float16(b), _Float16(c)));
  }
};

template <>
struct Fused<Format<porter_ptx_bf16>, Round::rn> {
  // An inexact sum is given an odd last digit, which the second rounding cannot take for a tie.
  PORTER_PTX double operator()(double a, double b, double c) const {
    const double product = porter_dmul_rn(a, b), up = porter_dadd_ru(product, c);
    const double down = porter_dadd_rd(product, c);
    return up == down || porter_ptx_as<uint64_t>(up) & 1 ? up : down;
  }
};

template <unsigned flags>
struct Extreme {
  template <class T>
  PORTER_PTX T operator()(T a, T b) const {
    const bool signs_differ = !__builtin_signbit(a) != !__builtin_signbit(b);
    if (flags & porter_ptx_abs) a = __builtin_elementwise_abs(a), b = __builtin_elementwise_abs(b);
    const bool a_is_less = a < b || (a == b && __builtin_signbit(a));
    T result = a_is_less == !(flags & porter_ptx_max) ? a : b;
    if (a != a || b != b) result = flags & porter_ptx_nan ? T(__builtin_nanf("")) : a != a ? b : a;
    return flags & porter_ptx_xorsign && signs_differ && result == result ? -result : result;
  }
};

// Each is at least as accurate as the PTX ISA promises, and keeps subnormal numbers unless .ftz.
#define PORTER_PTX_UNARY(Name, result)                       \
  template <bool ftz>                                        \
  struct Name {                                              \
    template <class T>                                       \
    PORTER_PTX T operator()(T x) const { return result; }    \
  };
PORTER_PTX_UNARY(Magnitude, __builtin_elementwise_abs(x))
PORTER_PTX_UNARY(Negation, -x)
PORTER_PTX_UNARY(Power, ftz ? porter_ptx_machine::exp2_ftz(x) : __builtin_exp2f(x))
PORTER_PTX_UNARY(Logarithm, ftz ? porter_ptx_machine::log2_ftz(x) : __builtin_log2f(x))
PORTER_PTX_UNARY(Sine, ::sinf(x))
PORTER_PTX_UNARY(Cosine, ::cosf(x))
PORTER_PTX_UNARY(Tanh, ::tanhf(x))
PORTER_PTX_UNARY(FastRoot, ftz ? porter_ptx_machine::sqrt_ftz(x) : __builtin_sqrtf(x))
PORTER_PTX_UNARY(FastReciprocal,
                 ftz && sizeof x == 4 ? T(porter_ptx_machine::rcp_ftz(float(x))) : 1 / x)
PORTER_PTX_UNARY(InverseRoot, porter_ptx_machine::inverse_root(x))
#undef PORTER_PTX_UNARY

struct FastDivide {
  // PTX multiplies by a reciprocal that is zero for the largest divisors.
  PORTER_PTX float operator()(float a, float b) const {
    return __builtin_fabsf(b) > 1 / __FLT_MIN__ ? a * __builtin_copysignf(0, b) : a / b;
  }
};

}  // namespace porter_ptx_real

#define PORTER_PTX_FUNCTION(name, ...)                                            \
  template <class Tag, unsigned flags = 0, class... Registers>                    \
  PORTER_PTX porter_ptx_real::Register<Tag> porter_ptx_##name(Registers... all) { \
    return porter_ptx_real::each_lane<Tag, flags>(porter_ptx_real::__VA_ARGS__(), all...); \
  }
#define PORTER_PTX_ROUNDING(name, Operation) \
  PORTER_PTX_FUNCTION(name, Operation<porter_ptx_real::Lane<Tag>, porter_ptx_real::rounding(flags)>)
#define PORTER_PTX_FLUSHING(name, Operation) \
  PORTER_PTX_FUNCTION(name, Operation<(flags & porter_ptx_ftz) != 0>)
PORTER_PTX_ROUNDING(fadd, Add)
PORTER_PTX_ROUNDING(fsub, Subtract)
PORTER_PTX_ROUNDING(fmul, Multiply)
PORTER_PTX_ROUNDING(fdiv, Divide)
PORTER_PTX_ROUNDING(frcp, Reciprocal)
PORTER_PTX_ROUNDING(fsqrt, Root)
PORTER_PTX_ROUNDING(fma, Fused)
PORTER_PTX_FLUSHING(fabs, Magnitude)
PORTER_PTX_FLUSHING(fneg, Negation)
PORTER_PTX_FLUSHING(ex2_approx, Power)
PORTER_PTX_FLUSHING(lg2_approx, Logarithm)
PORTER_PTX_FLUSHING(sin_approx, Sine)
PORTER_PTX_FLUSHING(cos_approx, Cosine)
PORTER_PTX_FLUSHING(tanh_approx, Tanh)
PORTER_PTX_FLUSHING(sqrt_approx, FastRoot)
PORTER_PTX_FLUSHING(rcp_approx, FastReciprocal)
PORTER_PTX_FLUSHING(rsqrt_approx, InverseRoot)
PORTER_PTX_FUNCTION(div_approx, FastDivide)
PORTER_PTX_FUNCTION(fmin, Extreme<flags>)
PORTER_PTX_FUNCTION(fmax, Extreme<flags | porter_ptx_max>)
#undef PORTER_PTX_FLUSHING
#undef PORTER_PTX_ROUNDING
#undef PORTER_PTX_FUNCTION

template <class T>
PORTER_PTX T porter_ptx_copysign(T sign, T magnitude) {
  return __builtin_elementwise_copysign(magnitude, sign);
}

// A comparison is the set of outcomes for which it holds.
enum porter_ptx_comparison {
  porter_ptx_is_lt = 1,
  porter_ptx_is_eq = 2,
  porter_ptx_is_le,
  porter_ptx_is_gt = 4,
  porter_ptx_is_ne,
  porter_ptx_is_ge,
  porter_ptx_is_num,
  porter_ptx_is_nan = 8,
  porter_ptx_is_ltu,
  porter_ptx_is_equ,
  porter_ptx_is_leu,
  porter_ptx_is_gtu,
  porter_ptx_is_neu,
  porter_ptx_is_geu,
};

template <class Tag, unsigned flags, class Register>
PORTER_PTX bool porter_ptx_compare(Register a, porter_ptx_comparison holds, Register b,
                                   int lane = 0) {
  const auto x = porter_ptx_value<Tag, flags>(a, lane), y = porter_ptx_value<Tag, flags>(b, lane);
  return holds & (x < y    ? porter_ptx_is_lt
                  : x == y ? porter_ptx_is_eq
                  : x > y  ? porter_ptx_is_gt
                           : porter_ptx_is_nan);
}

enum class porter_ptx_class { finite, infinite, number, notanumber, normal, subnormal };

// PTX counts zero as normal.
template <class T>
PORTER_PTX bool porter_ptx_testp(porter_ptx_class asked, T x) {
  const bool finite = __builtin_isfinite(x), subnormal = finite && x != 0 && !__builtin_isnormal(x);
  const bool answers[] = {finite, !finite && x == x, x == x, x != x,
                          finite && !subnormal, subnormal};
  return answers[int(asked)];
}

#endif
#endif
