// CUB's block-wide collectives, in a block of two rows that is not a whole number of warps.
#include <cub/cub.cuh>

#include <algorithm>
#include <numeric>

#include "check.h"

const int kWidth = 40, kThreads = 2 * kWidth, kItems = 3, kTile = kThreads * kItems, kValid = 200;

// Composing these maps is associative, and does not commute.
struct Line { unsigned slope, offset; };
struct Compose {
  __host__ __device__ Line operator()(Line f, Line g) const {
    return {f.slope * g.slope, f.offset * g.slope + g.offset};
  }
};
struct Running {
  int total;
  __device__ int operator()(int tile) { return (total += tile) - tile; }
};
struct ByLastDigit {
  __host__ __device__ bool operator()(int a, int b) const { return a % 10 < b % 10; }
};
#ifndef BEFORE_CUB_3
struct Max {
  __device__ int operator()(int a, int b) const { return a < b ? b : a; }
};
struct Difference {
  __device__ int operator()(int a, int b) const { return a - b; }
};
#endif

struct Seen {
  int sum, sum_of_50, most, total, second_tile;
  cub::KeyValuePair<int, int> least;
  Line whole, before;
  int guarded[kItems], inclusive[kItems], striped[kItems], left[kItems], right[kItems];
  int heads[kItems], tails[kItems], places[kItems];
  float falling[kItems];
};

__host__ __device__ Line line_of(int value) { return {2u * value + 1, 7u * value}; }

template <class Collective>
__device__ Collective with_storage() {
  __shared__ typename Collective::TempStorage storage;
  return Collective(storage);
}

__global__ void collectives(const int* in, int* copy, Seen* out) {
  using namespace cub;
  using Reduce = BlockReduce<int, kWidth, BLOCK_REDUCE_RAKING, 2>;
  using Scan = BlockScan<int, kWidth, BLOCK_SCAN_RAKING, 2>;
  using Pair = KeyValuePair<int, int>;
  const int t = flat_thread();
  Seen& seen = out[t];
  int items[kItems];
  BlockLoad<int, kWidth, kItems, BLOCK_LOAD_TRANSPOSE, 2>().Load(in, items);
  BlockLoad<int, kWidth, kItems, BLOCK_LOAD_STRIPED, 2>().Load(in, seen.guarded, kValid, -1);
  BlockStore<int, kWidth, kItems, BLOCK_STORE_DIRECT, 2>().Store(copy, items, kValid);

  seen.sum = Reduce().Sum(items);
  seen.sum_of_50 = with_storage<Reduce>().Sum(in[t], 50);
  __syncthreads();
  seen.most = with_storage<Reduce>().Reduce(in[t], Max(), 33);
  seen.least = BlockReduce<Pair, kWidth, BLOCK_REDUCE_WARP_REDUCTIONS, 2>().Reduce(Pair(t, in[t] % 7), ArgMin());
  seen.whole = BlockReduce<Line, kWidth, BLOCK_REDUCE_WARP_REDUCTIONS, 2>().Reduce(line_of(in[t]), Compose());

  with_storage<Scan>().InclusiveSum(items, seen.inclusive, seen.total);
  Running running{1000};
  for (int tile = 0; tile < 2; tile++)
    __syncthreads(), Scan().ExclusiveSum(in[tile * kThreads + t], seen.second_tile, running);
  BlockScan<Line, kWidth, BLOCK_SCAN_RAKING, 2>().ExclusiveScan(line_of(in[t]), seen.before, Line{3, 5}, Compose());

  with_storage<BlockExchange<int, kWidth, kItems, false, 2>>().BlockedToStriped(items, seen.striped);
  BlockAdjacentDifference<int, kWidth, 2>().SubtractLeft(items, seen.left, Difference(), 9);
  __syncthreads();
  BlockAdjacentDifference<int, kWidth, 2>().SubtractRightPartialTile(items, seen.right, Difference(),
                                                                    kValid);
  BlockDiscontinuity<int, kWidth, 2>().FlagHeadsAndTails(seen.heads, seen.tails, items,
                                                        ByLastDigit());

  for (int i = 0; i < kItems; i++)
    seen.falling[i] = items[i] - 500.5f, seen.places[i] = t * kItems + i;
}

// CUB ranks keys only in whole warps.
__global__ void sort_tile(Seen* out) {
  Seen& seen = out[threadIdx.x % kThreads];
  float keys[kItems];
  int places[kItems];
  for (int i = 0; i < kItems; i++) keys[i] = threadIdx.x < kThreads ? seen.falling[i] : -1e9f, places[i] = seen.places[i];
  __syncthreads();
  with_storage<cub::BlockRadixSort<float, 96, kItems, int>>().SortDescending(keys, places);
  for (int i = 0; i < kItems && threadIdx.x < kThreads; i++) seen.falling[i] = keys[i], seen.places[i] = places[i];
}

// CUB merges only in a block whose size is a power of two.
__global__ void merge_tile(const int* in, int* out) {
  int items[4];
  cub::BlockLoad<int, 64, 4>().Load(in, items, kValid, 9);
  cub::BlockMergeSort<int, 64, 4>().StableSort(items, ByLastDigit(), kValid, 9);
  cub::BlockStore<int, 64, 4>().Store(out, items, kValid);
}

int main() {
  int *in = managed<int>(kTile), *copy = managed<int>(kTile), *sorted = managed<int>(kValid);
  Seen* out = managed<Seen>(kThreads);
  std::generate_n(in, kTile, [] { return generator() % 1000; });
  collectives<<<1, dim3(kWidth, 2)>>>(in, copy, out);
  sort_tile<<<1, 96>>>(out);
  merge_tile<<<1, 64>>>(in, sorted);
  finish();

  const auto sum = [&](int count) { return std::accumulate(in, in + count, 0); };
  std::vector<int> merged(in, in + kValid), places(kTile);
  std::stable_sort(merged.begin(), merged.end(), ByLastDigit());
  std::iota(places.begin(), places.end(), 0);
  std::stable_sort(places.begin(), places.end(), [&](int a, int b) { return in[a] > in[b]; });
  Line before = {3, 5}, whole = {1, 0};
  for (int t = 0; t < kThreads; t++) {
    const Seen& seen = out[t];
    EXPECT(seen.total, sum(kTile)), EXPECT(seen.second_tile, 1000 + sum(kThreads + t));
    EXPECT(seen.before, before);
    before = Compose()(before, line_of(in[t])), whole = Compose()(whole, line_of(in[t]));
    for (int i = 0, at = t * kItems; i < kItems; i++, at++) {
      const int stripe = i * kThreads + t;
      EXPECT(seen.guarded[i], stripe < kValid ? in[stripe] : -1),
          EXPECT(seen.striped[i], in[stripe]);
      EXPECT(copy[at], at < kValid ? in[at] : 0), EXPECT(seen.inclusive[i], sum(at + 1));
      EXPECT(seen.left[i], in[at] - (at ? in[at - 1] : 9));
      EXPECT(seen.right[i], in[at] - (at + 1 < kValid ? in[at + 1] : 0));
      EXPECT(seen.heads[i], at == 0 || ByLastDigit()(in[at - 1], in[at]));
      EXPECT(seen.tails[i], at == kTile - 1 || ByLastDigit()(in[at], in[at + 1]));
      if (at < kValid) EXPECT(sorted[at], merged[at]);
      EXPECT(seen.places[i], places[at]), EXPECT(seen.falling[i], in[places[at]] - 500.5f);
    }
  }
  const int t = 0;
  const int* least =
      std::min_element(in, in + kThreads, [](int a, int b) { return a % 7 < b % 7; });
  EXPECT(out->sum, sum(kTile)), EXPECT(out->sum_of_50, sum(50)), EXPECT(out->whole, whole);
  EXPECT(out->most, *std::max_element(in, in + 33)), EXPECT(out->least.key, least - in);
  return verdict();
}
