// CUB's device-wide algorithms, each called once for its scratch size and once to run.
#include <cub/cub.cuh>

#include <algorithm>
#include <numeric>

#include "check.h"

#define TWICE(algorithm, ...)                                          \
  {                                                                    \
    size_t bytes = 0;                                                  \
    CubDebugExit(algorithm(nullptr, bytes, __VA_ARGS__));              \
    CubDebugExit(algorithm(managed<char>(bytes), bytes, __VA_ARGS__)); \
  }

struct IsOdd {
  __host__ __device__ bool operator()(int x) const { return x & 1; }
};

int main() {
  const int n = 3000;
  int *in = managed<int>(n), *sums = managed<int>(n), *odd = managed<int>(n),
      *one = managed<int>(3);
  int *places = managed<int>(n), *keys = managed<int>(n), *moved = managed<int>(n);
  std::generate_n(in, n, [] { return int(generator() % 1000) - 1200; });
  std::iota(places, places + n, 0);
  TWICE(cub::DeviceReduce::Sum, in, one, n)
  TWICE(cub::DeviceReduce::Max, in, one + 1, n)
  TWICE(cub::DeviceScan::ExclusiveSum, in, sums, n)
  TWICE(cub::DeviceSelect::If, in, odd, one + 2, n, IsOdd())
  TWICE(cub::DeviceRadixSort::SortPairsDescending, in, keys, places, moved, n, 2, 8)
  int *marked = managed<int>(n);
  bool *marks = managed<bool>(n);
  std::fill_n(marks, n, true);
  TWICE(cub::DeviceScan::InclusiveSum, marks, marked, n)
  finish();

  std::stable_sort(places, places + n,
                   [=](int a, int b) { return (in[a] & 0xfc) > (in[b] & 0xfc); });
  int t = 0, sum = 0, kept = 0;
  for (; t < n; sum += in[t++]) {
    EXPECT(sums[t], sum), EXPECT(moved[t], places[t]), EXPECT(keys[t], in[places[t]]);
    EXPECT(marked[t], t + 1);
    if (in[t] & 1) EXPECT(odd[kept++], in[t]);
  }
  EXPECT(one[0], sum), EXPECT(one[1], *std::max_element(in, in + n)), EXPECT(one[2], kept);
  return verdict();
}
