// CUB's device-wide algorithms by key, by flag and by segment, on a few digits.
#include <cub/cub.cuh>

#include "check.h"

#define RUN(algorithm, ...)                                                 \
  {                                                                         \
    size_t bytes = 0;                                                       \
    CubDebugExit(cub::algorithm(nullptr, bytes, __VA_ARGS__));              \
    CubDebugExit(cub::algorithm(managed<char>(bytes), bytes, __VA_ARGS__)); \
    finish();                                                               \
  }

int *items(const char *text) {
  int *all = managed<int>(10);
  for (int at = 0; text[at]; at++) all[at] = text[at] - '0';
  return all;
}
long digits(const int *all, int count) { return count ? 10 * digits(all, count - 1) + all[count - 1] : 0; }

struct Below {
  int limit;
  __host__ __device__ bool operator()(int x) const { return x < limit; }
};
struct ByThirds {
  __host__ __device__ bool operator()(int a, int b) const { return a / 3 > b / 3; }
};
struct Plus {
  __host__ __device__ int operator()(int a, int b) const { return a + b; }
};

int main() {
  const int t = 0, n = 8;
  int *in = items("31412714"), *keys = items("11233341"), *flags = items("10020011");
  int *begins = items("505"), *ends = items("835"), *a = items(""), *b = items(""), *c = items(""), *count = items("");
  auto *found = managed<cub::KeyValuePair<int, int>>(3);

  RUN(DeviceReduce::ReduceByKey, keys, a, in, b, count, Plus(), n - 2)
  EXPECT(digits(a, *count), 123), EXPECT(digits(b, 2), 44), EXPECT(b[2], 10);
  RUN(DeviceReduce::ArgMin, in, found, n)
  EXPECT(found->key, 1), EXPECT(found->value, 1);
  RUN(DeviceSegmentedReduce::ArgMax, in, found, 3, begins, ends)
  EXPECT(found[0].key, 0), EXPECT(found[1].key, 2), EXPECT(found[1].value, 4), EXPECT(found[2].key, 1);
  RUN(DeviceSegmentedReduce::Sum, keys, a, 3, begins, ends)
  EXPECT(digits(a, 3), 840);
  RUN(DeviceScan::ExclusiveSumByKey, keys, in, a, n)
  EXPECT(digits(a, n), 3001300);
  RUN(DeviceHistogram::HistogramEven, in, a, 4, 1, 7, n)
  RUN(DeviceHistogram::HistogramRange, in, b, 3, items("248"), 3, 2, 4 * sizeof(int))
  EXPECT(digits(a, 3), 430), EXPECT(digits(b, 2), 22);

  RUN(DeviceSelect::Flagged, in, flags, a, count, n)
  EXPECT(digits(a, *count), 3114);
  RUN(DeviceSelect::If, a, count, 4, Below{4})
  EXPECT(digits(a, *count), 311);
  RUN(DeviceSelect::UniqueByKey, keys, in, a, b, count, n)
  EXPECT(digits(a, *count), 12341), EXPECT(digits(b, *count), 34114);
  RUN(DevicePartition::If, in, a, count, n, Below{3})
  EXPECT(digits(a, n), 11214743), EXPECT(*count, 4);
  RUN(DevicePartition::If, in, a, b, c, count, n, Below{2}, Below{4})
  EXPECT(digits(a, count[0]), 111), EXPECT(digits(b, count[1]), 32), EXPECT(digits(c, 3), 474);
  RUN(DeviceRunLengthEncode::Encode, keys, a, b, count, n)
  EXPECT(digits(a, *count), 12341), EXPECT(digits(b, *count), 21311);
  RUN(DeviceRunLengthEncode::NonTrivialRuns, keys, a, b, count, n)
  EXPECT(digits(a, *count), 3), EXPECT(digits(b, *count), 23);

  a = items("99999999"), b = items("99999999");
  RUN(DeviceSegmentedRadixSort::SortPairsDescending, in, a, keys, b, n, 3, begins, ends)
  EXPECT(digits(a, n), 43199741), EXPECT(digits(b, n), 21199314);
  RUN(DeviceMergeSort::StableSortPairs, in, keys, n, ByThirds())
  EXPECT(digits(in, n), 73441121), EXPECT(digits(keys, n), 31211334);
  return verdict();
}
