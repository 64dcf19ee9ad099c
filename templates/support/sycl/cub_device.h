/* SPDX-License-Identifier: MIT-0 */
// CUB's device-wide reductions, scans and histograms.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_CUB_DEVICE_H)
#define PORTER_SUPPORT_CUB_DEVICE_H
#include "cub_work.h"

namespace porter_cub {

#define PORTER_SIMPLE_REDUCTIONS(X)                 \
  X(Sum, (details::Result<Out, In>()))              \
  X(Min, details::extreme<details::Item<In>>(true)) \
  X(Max, details::extreme<details::Item<In>>(false))

struct DeviceReduce {
  template <class In, class Out, class Op, class T>
  PORTER_CUB(Reduce, In in, Out out, size_t count, Op op, T initial) {
    PORTER_RUN(put(policy, out, dpl::reduce(policy, plain(in), plain(in) + count, Total<Op, T, In>(initial), plain(op))));
  }
  template <class In, class Out, class Op, class Change, class T>
  PORTER_CUB(TransformReduce, In in, Out out, size_t count, Op op, Change change, T initial) {
    return Reduce(scratch, bytes, porter_dpl::make_transform_iterator(details::plain(in), change), out, count, op, initial, stream);
  }
#define PORTER_REDUCE(name, initial)                                                    \
  template <class In, class Out>                                                        \
  PORTER_CUB(name, In in, Out out, size_t count) {                                      \
    return Reduce(scratch, bytes, in, out, count, porter_cub::name(), initial, stream); \
  }
  PORTER_SIMPLE_REDUCTIONS(PORTER_REDUCE)
#undef PORTER_REDUCE

  // No items give the place 1.
#define PORTER_FIND(name, is_least)                                                                          \
  template <class In, class Out>                                                                             \
  PORTER_CUB(name, In in, Out out, size_t count) {                                                           \
    PORTER_RUN(const auto found = best<porter_cub::name>(policy, in, count, is_least);                       \
               put(policy, out, Item<Out>(found.key, found.value)));                                         \
  }                                                                                                          \
  template <class In, class Out, class Where, class = details::Item<Where>>                                  \
  PORTER_CUB(name, In in, Out out, Where where, size_t count) {                                              \
    PORTER_RUN(const auto found = best<porter_cub::name>(policy, in, count, is_least);                       \
               put(policy, out, found.value), put(policy, where, found.key));                                \
  }
  PORTER_FIND(ArgMin, true)
  PORTER_FIND(ArgMax, false)
#undef PORTER_FIND

  template <class Keys, class KeysOut, class In, class Out, class Runs, class Op>
  PORTER_CUB(ReduceByKey, Keys keys, KeysOut keys_out, In in, Out out, Runs runs, Op op, size_t count) {
    PORTER_RUN(const auto ends = dpl::reduce_by_segment(policy, plain(keys), plain(keys) + count,
                                                        as<Total<Op, Item<In>, In>>(in), plain(keys_out), plain(out),
                                                        std::equal_to<>(), plain(op));
               put(policy, runs, ends.first - plain(keys_out)));
  }

 private:
  template <class Better, class Policy, class In, class Pair = KeyValuePair<details::Place, details::Item<In>>>
  static Pair best(Policy policy, In in, size_t count, bool is_least) {
    using namespace details;
    if (!count) return Pair(1, extreme<Item<In>>(is_least));
    const auto pair = [from = plain(in)](Place at) { return Pair(at, from[at]); };
    const auto better = [](const Pair& a, const Pair& b) { return a.key < 0 ? b : b.key < 0 ? a : Better()(a, b); };
    return dpl::transform_reduce(policy, places, places + count, Pair(-1, {}), better, pair);
  }
};

// One work-item takes each segment, so a few long ones are slow.
struct DeviceSegmentedReduce {
  template <class In, class Out, class Begins, class Ends, class Op, class T>
  PORTER_CUB(Reduce, In in, Out out, size_t segments, Begins begins, Ends ends, Op op, T initial) {
    PORTER_RUN(on::for_each_place(policy, segments, [=, from = plain(in), to = plain(out), begin = plain(begins),
                                                     end = plain(ends), add = plain(op)](Place segment) {
      Total<Op, T, In> total = initial;
      for (Place at = begin[segment], stop = end[segment]; at < stop; at++) total = add(total, from[at]);
      to[segment] = total;
    }));
  }
#define PORTER_REDUCE(name, initial)                                                                     \
  template <class In, class Out, class Begins, class Ends>                                               \
  PORTER_CUB(name, In in, Out out, size_t segments, Begins begins, Ends ends) {                          \
    return Reduce(scratch, bytes, in, out, segments, begins, ends, porter_cub::name(), initial, stream); \
  }
  PORTER_SIMPLE_REDUCTIONS(PORTER_REDUCE)
#undef PORTER_REDUCE

#define PORTER_FIND(name, is_least)                                                                              \
  template <class In, class Out, class Begins, class Ends>                                                       \
  PORTER_CUB(name, In in, Out out, size_t segments, Begins begins, Ends ends) {                                  \
    PORTER_RUN(on::for_each_place(policy, segments, [from = plain(in), to = plain(out), begin = plain(begins),   \
                                                     end = plain(ends)](Place segment) {                         \
      const Place first = begin[segment];                                                                        \
      Item<Out> found(1, extreme<Item<In>>(is_least));                                                           \
      for (Place at = first, stop = end[segment]; at < stop; at++) {                                             \
        const Item<Out> next(at - first, from[at]);                                                              \
        found = at == first ? next : porter_cub::name()(found, next);                                            \
      }                                                                                                          \
      to[segment] = found;                                                                                       \
    }));                                                                                                         \
  }
  PORTER_FIND(ArgMin, true)
  PORTER_FIND(ArgMax, false)
#undef PORTER_FIND
};
#undef PORTER_SIMPLE_REDUCTIONS

struct DeviceScan {
  template <class In, class Out, class Op, class = details::Item<Out>>
  PORTER_CUB(InclusiveScan, In in, Out out, Op op, size_t count) {
    PORTER_RUN(const auto items = as<Total<Op, Item<In>, In>>(in);
               dpl::inclusive_scan(policy, items, items + count, plain(out), plain(op)));
  }
  template <class In, class Out, class Op, class T>
  PORTER_CUB(InclusiveScanInit, In in, Out out, Op op, T initial, size_t count) {
    PORTER_RUN(const auto items = as<Total<Op, T, In>>(in);
               dpl::inclusive_scan(policy, items, items + count, plain(out), plain(op), Total<Op, T, In>(initial)));
  }
  template <class In, class Out, class Op, class T, class = details::Item<Out>>
  PORTER_CUB(ExclusiveScan, In in, Out out, Op op, T initial, size_t count) {
    PORTER_RUN(const auto items = as<Total<Op, T, In>>(in);
               dpl::exclusive_scan(policy, items, items + count, plain(out), Total<Op, T, In>(initial), plain(op)));
  }
  template <class In, class Out, class = details::Item<Out>>
  PORTER_CUB(InclusiveSum, In in, Out out, size_t count) {
    return InclusiveScan(scratch, bytes, in, out, Sum(), count, stream);
  }
  template <class In, class Out, class = details::Item<Out>>
  PORTER_CUB(ExclusiveSum, In in, Out out, size_t count) {
    return ExclusiveScan(scratch, bytes, in, out, Sum(), details::Item<In>(), count, stream);
  }

  template <class Data, class Op, class = details::Total<Op, details::Item<Data>, Data>>
  PORTER_CUB(InclusiveScan, Data data, Op op, size_t count) {
    return InclusiveScan(scratch, bytes, data, data, op, count, stream);
  }
  template <class Data, class Op, class T, class = details::Total<Op, T, Data>>
  PORTER_CUB(ExclusiveScan, Data data, Op op, T initial, size_t count) {
    return ExclusiveScan(scratch, bytes, data, data, op, initial, count, stream);
  }
  template <class Data>
  PORTER_CUB(InclusiveSum, Data data, size_t count) { return InclusiveSum(scratch, bytes, data, data, count, stream); }
  template <class Data>
  PORTER_CUB(ExclusiveSum, Data data, size_t count) { return ExclusiveSum(scratch, bytes, data, data, count, stream); }

  template <class Keys, class In, class Out, class Op, class Same = Equality>
  PORTER_CUB(InclusiveScanByKey, Keys keys, In in, Out out, Op op, size_t count, Same same = {}) {
    PORTER_RUN(on::inclusive_scan_by_key(policy, plain(keys), plain(keys) + count, as<Total<Op, Item<In>, In>>(in),
                                         plain(out), plain(same), plain(op)));
  }
  template <class Keys, class In, class Out, class Op, class T, class Same = Equality>
  PORTER_CUB(ExclusiveScanByKey, Keys keys, In in, Out out, Op op, T initial, size_t count, Same same = {}) {
    PORTER_RUN(on::exclusive_scan_by_key(policy, plain(keys), plain(keys) + count, as<Total<Op, T, In>>(in), plain(out),
                                         Total<Op, T, In>(initial), plain(same), plain(op)));
  }
  template <class Keys, class In, class Out, class Same = Equality>
  PORTER_CUB(InclusiveSumByKey, Keys keys, In in, Out out, size_t count, Same same = {}) {
    return InclusiveScanByKey(scratch, bytes, keys, in, out, Sum(), count, same, stream);
  }
  template <class Keys, class In, class Out, class Same = Equality>
  PORTER_CUB(ExclusiveSumByKey, Keys keys, In in, Out out, size_t count, Same same = {}) {
    return ExclusiveScanByKey(scratch, bytes, keys, in, out, Sum(), details::Item<In>(), count, same, stream);
  }
};

// A bin holds the samples from its level up to the next. `stride` is the bytes from one row to the next.
struct DeviceHistogram {
  template <class In, class Counter, class Level>
  PORTER_CUB(HistogramEven, In in, Counter* bins, int levels, Level low, Level high, size_t width, size_t rows, size_t stride) {
    using Common = std::common_type_t<Level, details::Item<In>>;
    const auto bin_of = [=, least = Common(low), most = Common(high)](Common sample) -> int {
      if (!(sample >= least && sample < most)) return -1;
      if constexpr (std::is_integral_v<Common>) return std::uint64_t(sample - least) * (levels - 1) / std::uint64_t(most - least);
      else return (sample - least) * (Common(levels - 1) / (most - least));
    };
    PORTER_RUN(tally(policy, plain(in), bins, levels - 1, width, rows, stride / sizeof(Item<In>), bin_of));
  }
  template <class In, class Counter, class Level>
  PORTER_CUB(HistogramRange, In in, Counter* bins, int levels, const Level* edges, size_t width, size_t rows, size_t stride) {
    const auto bin_of = [=](Level sample) -> int { return details::on::search<details::on::Search::upper>(edges, levels, sample) - 1; };
    PORTER_RUN(tally(policy, plain(in), bins, levels - 1, width, rows, stride / sizeof(Item<In>), bin_of));
  }
  template <class In, class Counter, class Level>
  PORTER_CUB(HistogramEven, In in, Counter* bins, int levels, Level low, Level high, size_t count) {
    return HistogramEven(scratch, bytes, in, bins, levels, low, high, count, 1, 0, stream);
  }
  template <class In, class Counter, class Level>
  PORTER_CUB(HistogramRange, In in, Counter* bins, int levels, const Level* edges, size_t count) {
    return HistogramRange(scratch, bytes, in, bins, levels, edges, count, 1, 0, stream);
  }

 private:
  template <class Policy, class In, class Counter, class BinOf>
  static void tally(Policy policy, In in, Counter* bins, int count, size_t width, size_t rows, size_t stride, BinOf bin_of) {
    details::dpl::fill_n(policy, bins, count, 0);
    details::on::for_each_place(policy, width * rows, [=](size_t at) {
      const int bin = bin_of(in[at / width * stride + at % width]);
      if (bin >= 0 && bin < count) sycl::atomic_ref<Counter, sycl::memory_order::relaxed, sycl::memory_scope::device>{bins[bin]} += 1;
    });
  }
};

}  // namespace porter_cub

#endif
