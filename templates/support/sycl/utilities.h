/* SPDX-License-Identifier: MIT-0 */
// The small utilities of libcu++ that the standard library lacks.
#ifndef PORTER_SUPPORT_UTILITIES_H
#define PORTER_SUPPORT_UTILITIES_H
#include <type_traits>

namespace porter {

#define PORTER_CHOOSER(name, choice)                                              \
  template <class Value = void>                                                   \
  struct name {                                                                   \
    constexpr Value operator()(const Value &a, const Value &b) const { return choice; } \
  };                                                                              \
  template <>                                                                     \
  struct name<void> {                                                             \
    template <class Left, class Right>                                            \
    constexpr std::common_type_t<Left, Right> operator()(const Left &a, const Right &b) const { \
      return choice;                                                              \
    }                                                                             \
  };
PORTER_CHOOSER(maximum, a < b ? b : a)
PORTER_CHOOSER(minimum, a < b ? a : b)
#undef PORTER_CHOOSER

template <class Left, class Right>
constexpr std::common_type_t<Left, Right> ceil_div(Left a, Right b) { return a / b + (a % b != 0); }
template <class Left, class Right>
constexpr std::common_type_t<Left, Right> round_up(Left a, Right b) { return ceil_div(a, b) * b; }
template <class Left, class Right>
constexpr std::common_type_t<Left, Right> round_down(Left a, Right b) { return a / b * b; }

}  // namespace porter

#endif
