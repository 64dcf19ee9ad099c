/* SPDX-License-Identifier: MIT-0 */
// Reductions and scans over a Team, which gives each work-item the Prefix before its value.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_CUB_SCAN_H)
#define PORTER_SUPPORT_CUB_SCAN_H
#include "cub_items.h"

namespace porter_cub {
namespace details {

template <class T>
struct Prefix {
  T before, total;  // in the first work-item, `before` means nothing
};

template <class Team, class T>
class Reduction : public Collective<Team, typename Team::template Storage<T>> {
 public:
  using Reduction::Collective::Collective;

  template <class Op>
  T Reduce(T value, Op op, int valid = Team::size) {
    return Team::reduce(this->storage, value, op, valid);
  }
  template <int Items, class Op>
  T Reduce(const T (&items)[Items], Op op) {
    T own = items[0];
    for (int i = 1; i < Items; i++) own = op(own, items[i]);
    return Reduce(own, op);
  }
  T Sum(T value, int valid = Team::size) { return Reduce(value, porter_cub::Sum(), valid); }
  template <int Items>
  T Sum(const T (&items)[Items]) { return Reduce(items, porter_cub::Sum()); }
};

// `in` and `out` are single values or arrays. `last`, if it is given, is either a T that gets the
// total, or a function of the total that returns what comes before the whole tile.
template <class Team, class T>
class Scanning : public Collective<Team, typename Team::template Storage<T>> {
  template <class Op>
  using IfOperator = std::enable_if_t<std::is_invocable_v<Op, T&, T&>>;

  template <class Item>
  static auto& item(Item& items, [[maybe_unused]] int i) {
    if constexpr (std::is_array_v<Item>) return items[i];
    else return items;
  }
  void finish(T total, std::optional<T>&, T& out) { out = total; }
  template <class Callback>
  void finish(T total, std::optional<T>& seed, Callback& callback) {
    seed = Team::broadcast(this->storage, Team::rank() < 32 ? T(callback(total)) : total, 0);
  }

  template <bool inclusive, class In, class Out, class Op, class... Last>
  void scan(const In& in, Out& out, std::optional<T> seed, Op op, Last&... last) {
    constexpr int count = std::is_array_v<Out> ? std::extent_v<Out> : 1;
    T own = item(in, 0);
    for (int i = 1; i < count; i++) own = op(own, item(in, i));
    const Prefix<T> prefix = Team::scan(this->storage, own, op);
    (finish(prefix.total, seed, last), ...);
    if (Team::rank()) seed = seed ? T(op(*seed, prefix.before)) : prefix.before;
    for (int i = 0; i < count; i++) {
      T value = item(in, i), through = seed ? T(op(*seed, value)) : value;
      item(out, i) = inclusive ? through : seed.value_or(value);
      seed = through;
    }
  }

 public:
  using Scanning::Collective::Collective;

#define PORTER_SCAN(name, inclusive, zero)                                             \
  template <class In, class Out, class Op, class... Last>                              \
  IfOperator<Op> name##Scan(const In& in, Out& out, Op op, Last&... last) {            \
    scan<inclusive>(in, out, std::nullopt, op, last...);                               \
  }                                                                                    \
  template <class In, class Out, class Op, class... Last>                              \
  IfOperator<Op> name##Scan(const In& in, Out& out, T initial, Op op, Last&... last) { \
    scan<inclusive>(in, out, initial, op, last...);                                    \
  }                                                                                    \
  template <class In, class Out, class... Last>                                        \
  void name##Sum(const In& in, Out& out, Last&... last) {                              \
    scan<inclusive>(in, out, zero, Sum(), last...);                                    \
  }
  PORTER_SCAN(Inclusive, true, std::nullopt)
  PORTER_SCAN(Exclusive, false, T())
#undef PORTER_SCAN
};

}  // namespace details
}  // namespace porter_cub

#endif
