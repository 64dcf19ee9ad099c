/* SPDX-License-Identifier: MIT-0 */
// CUB's device-wide selections, partitions and runs.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_CUB_SELECT_H)
#define PORTER_SUPPORT_CUB_SELECT_H
#include "cub_device.h"

namespace porter_cub {
namespace details {
struct IsSet {
  template <class Flag>
  bool operator()(const Flag& flag) const { return bool(flag); }
};
}  // namespace details

struct DeviceSelect {
  template <class In, class Flags, class Out, class Count, class Test, class = details::Item<Count>>
  PORTER_CUB(FlaggedIf, In in, Flags flags, Out out, Count kept, size_t count, Test test) {
    PORTER_RUN(put(policy, kept, on::copy_if(policy, plain(in), plain(in) + count, plain(flags), plain(out), plain(test)) - plain(out)));
  }
  template <class In, class Flags, class Out, class Count, class = details::Item<Count>>
  PORTER_CUB(Flagged, In in, Flags flags, Out out, Count kept, size_t count) {
    return FlaggedIf(scratch, bytes, in, flags, out, kept, count, details::IsSet(), stream);
  }
  template <class In, class Out, class Count, class Test, class = details::Item<Count>>
  PORTER_CUB(If, In in, Out out, Count kept, size_t count, Test test) {
    PORTER_RUN(put(policy, kept, dpl::copy_if(policy, plain(in), plain(in) + count, plain(out), plain(test)) - plain(out)));
  }

  template <class Data, class Flags, class Count, class Test>
  PORTER_CUB(FlaggedIf, Data data, Flags flags, Count kept, size_t count, Test test) {
    PORTER_RUN(const auto fails = [passes = plain(test)](const auto& flag) { return !passes(flag); };
               put(policy, kept, on::remove_if(policy, plain(data), plain(data) + count, plain(flags), fails) - plain(data)));
  }
  template <class Data, class Flags, class Count>
  PORTER_CUB(Flagged, Data data, Flags flags, Count kept, size_t count) {
    return FlaggedIf(scratch, bytes, data, flags, kept, count, details::IsSet(), stream);
  }
  template <class Data, class Count, class Test>
  PORTER_CUB(If, Data data, Count kept, size_t count, Test test) {
    return FlaggedIf(scratch, bytes, data, data, kept, count, test, stream);
  }

  template <class In, class Out, class Count>
  PORTER_CUB(Unique, In in, Out out, Count kept, size_t count) {
    PORTER_RUN(put(policy, kept, dpl::unique_copy(policy, plain(in), plain(in) + count, plain(out)) - plain(out)));
  }
  template <class Keys, class In, class KeysOut, class Out, class Count>
  PORTER_CUB(UniqueByKey, Keys keys, In in, KeysOut keys_out, Out out, Count kept, size_t count) {
    PORTER_RUN(const auto ends = on::unique_by_key_copy(policy, plain(keys), plain(keys) + count, plain(in), plain(keys_out), plain(out));
               put(policy, kept, ends.first - plain(keys_out)));
  }
};

// The items that fail fill the output from its end.
struct DevicePartition {
  template <class In, class Flags, class Out, class Count>
  PORTER_CUB(Flagged, In in, Flags flags, Out out, Count kept, size_t count) {
    PORTER_RUN(part(policy, plain(in), plain(flags), plain(out), kept, count, IsSet()));
  }
  template <class In, class Out, class Count, class Test>
  PORTER_CUB(If, In in, Out out, Count kept, size_t count, Test test) {
    PORTER_RUN(part(policy, plain(in), plain(in), plain(out), kept, count, plain(test)));
  }
  template <class In, class First, class Second, class Rest, class Counts, class One, class Other>
  PORTER_CUB(If, In in, First first, Second second, Rest rest, Counts kept, size_t count, One one, Other other) {
    PORTER_RUN(const auto take = [&](auto out, int part) {
      const auto belongs = [=, a = plain(one), b = plain(other)](const auto& item) { return part == (a(item) ? 0 : b(item) ? 1 : 2); };
      return dpl::copy_if(policy, plain(in), plain(in) + count, out, belongs) - out;
    };
    put(policy, kept, take(plain(first), 0)), put(policy, kept + 1, take(plain(second), 1)), take(plain(rest), 2));
  }

 private:
  template <class Policy, class In, class Flags, class Out, class Count, class Test>
  static void part(Policy policy, In in, Flags flags, Out out, Count kept, size_t count, Test test) {
    const auto ends = details::on::partition_copy(policy, in, in + count, flags, out, std::make_reverse_iterator(out + count), test);
    details::put(policy, kept, ends.first - out);
  }
};

struct DeviceRunLengthEncode {
  template <class In, class Out, class Lengths, class Runs>
  PORTER_CUB(Encode, In in, Out out, Lengths lengths, Runs runs, size_t count) {
    const porter_dpl::constant_iterator<details::Result<Lengths, int*>> ones(1);
    return DeviceReduce::ReduceByKey(scratch, bytes, in, out, ones + 0, lengths, runs, Sum(), count, stream);
  }
  // The runs of two items or more.
  template <class In, class Starts, class Lengths, class Runs>
  PORTER_CUB(NonTrivialRuns, In in, Starts starts, Lengths lengths, Runs runs, size_t count) {
    PORTER_RUN(
        const auto repeats = [=, from = plain(in)](Place at) { return at > 0 && at < Place(count) && from[at] == from[at - 1]; };
        const auto lasts = on::scratch<Place>(policy, count);
        dpl::copy_if(policy, places, places + count, lasts.get(), [=](Place at) { return repeats(at) && !repeats(at + 1); });
        const Place found = dpl::copy_if(policy, places, places + count, plain(starts),
                                         [=](Place at) { return !repeats(at) && repeats(at + 1); }) - plain(starts);
        dpl::transform(policy, lasts.get(), lasts.get() + found, plain(starts), plain(lengths),
                       [](Place last, Place first) { return last - first + 1; });
        put(policy, runs, found));
  }
};

}  // namespace porter_cub

#endif
