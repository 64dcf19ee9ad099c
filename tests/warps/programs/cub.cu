// CUB's warp primitives with their default width, and its lane utilities.
#include <cub/cub.cuh>

#include <algorithm>

#include "check.h"

const int kWarps = 3, kThreads = kWarps * 32;

struct Seen {
  int sum, first_20, segment, eighth, inclusive, total, index, up, down, sorted[2], striped[2];
  unsigned mask, matches, threads;
#ifdef BEFORE_CUB_3
  unsigned lane, warp, below, up_to, above, from, ballot, any, all, word;
#endif
};
struct Ascending {
  __device__ bool operator()(int a, int b) const { return a < b; }
};

__global__ void primitives(const int* in, int* copy, Seen* out) {
  using namespace cub;
  using Reduce = cub::WarpReduce<int>;
  using Load = WarpLoad<int, 2, WARP_LOAD_TRANSPOSE>;
  using Store = cub::WarpStore<int, 2, cub::WARP_STORE_STRIPED>;
  __shared__ struct {
    typename Reduce::TempStorage reduce;
    cub::WarpReduce<int, 8>::TempStorage eighths[4];
    cub::WarpScan<int>::TempStorage scan;
    Load::TempStorage load;
    Store::TempStorage store;
    cub::WarpExchange<int, 2>::TempStorage exchange;
    cub::WarpMergeSort<int, 2>::TempStorage sort;
  } memories[kWarps];
  const int t = threadIdx.x, warp = t / 32, value = in[t];
  auto& memory = memories[warp];
  Seen& seen = out[t];
  seen.sum = Reduce(memory.reduce).Sum(value);
  seen.first_20 = Reduce(memory.reduce).Sum(value, 20);
  seen.segment = Reduce(memory.reduce).HeadSegmentedSum(value, t % 32 % 12 == 0);
  seen.eighth = cub::WarpReduce<int, 8>(memory.eighths[t % 32 / 8]).Sum(value);
  cub::WarpScan<int>(memory.scan).InclusiveSum(value, seen.inclusive, seen.total);
  seen.index = cub::ShuffleIndex<32>(value, 7, ~0u);
  seen.up = cub::ShuffleUp<32>(value, 2, 5, ~0u);
  seen.down = cub::ShuffleDown<16>(value, 3, 11, ~0u);
  seen.mask = cub::WarpMask<8>(t % 32 / 8);
  seen.matches = cub::MatchAny<2>(value);
  seen.threads = CUB_PTX_WARP_THREADS + CUB_WARP_THREADS(0) + CUB_PTX_LOG_WARP_THREADS;
  int items[2];
  Load(memory.load).Load(in + warp * 64, items);
  cub::WarpExchange<int, 2>(memory.exchange).BlockedToStriped(items, seen.striped);
  Store(memory.store).Store(copy + warp * 64, seen.striped);
  cub::WarpMergeSort<int, 2>(memory.sort).Sort(items, Ascending());
  seen.sorted[0] = items[0], seen.sorted[1] = items[1];
#ifdef BEFORE_CUB_3
  seen.lane = cub::LaneId(), seen.warp = cub::WarpId();
  seen.below = cub::LaneMaskLt(), seen.up_to = cub::LaneMaskLe();
  seen.above = cub::LaneMaskGt(), seen.from = cub::LaneMaskGe();
  cub::WARP_SYNC(~0u);
  seen.ballot = cub::WARP_BALLOT(t % 33 == 0, ~0u), seen.word = cub::SHFL_IDX_SYNC(t, 4, ~0u);
  seen.any = cub::WARP_ANY(t == 40, ~0u), seen.all = cub::WARP_ALL(t != 40, ~0u);
#endif
}

int main() {
  int *in = managed<int>(kThreads * 2), *copy = managed<int>(kThreads * 2);
  Seen* out = managed<Seen>(kThreads);
  for (int t = 0; t < kThreads * 2; t++) in[t] = generator() % 1000;
  primitives<<<1, kThreads>>>(in, copy, out);
  finish();
  for (int t = 0; t < kThreads; t++) {
    const int lane = t % 32, *warp = in + t - lane, *tile = in + (t - lane) * 2;
    const Seen& seen = out[t];
    auto sum = [&](int from, int to) {
      int total = 0;
      for (int i = from; i < std::min(to, 32); i++) total += warp[i];
      return total;
    };
    if (lane == 0) EXPECT(seen.sum, sum(0, 32)), EXPECT(seen.first_20, sum(0, 20));
    if (lane % 12 == 0) EXPECT(seen.segment, sum(lane, lane + 12));
    if (lane % 8 == 0) EXPECT(seen.eighth, sum(lane, lane + 8));
    EXPECT(seen.inclusive, sum(0, lane + 1)), EXPECT(seen.total, sum(0, 32));
    EXPECT(seen.index, warp[7]), EXPECT(seen.up, warp[lane >= 7 ? lane - 2 : lane]);
    EXPECT(seen.down, warp[lane % 16 <= 8 ? lane + 3 : lane]);
    EXPECT(seen.mask, 0xffu << lane / 8 * 8), EXPECT(seen.threads, 69);
    unsigned matches = 0;
    for (int i = 0; i < 32; i++) matches |= unsigned(warp[i] % 4 == warp[lane] % 4) << i;
    EXPECT(seen.matches, matches);
    std::vector<int> sorted(tile, tile + 64);
    std::sort(sorted.begin(), sorted.end());
    for (int i : {0, 1}) {
      EXPECT(seen.striped[i], tile[i * 32 + lane]), EXPECT(copy[t * 2 + i], in[t * 2 + i]);
      EXPECT(seen.sorted[i], sorted[lane * 2 + i]);
    }
#ifdef BEFORE_CUB_3
    const unsigned below = (1ull << lane) - 1, up_to = (2ull << lane) - 1;
    EXPECT(seen.lane, lane), EXPECT(seen.warp, t / 32), EXPECT(seen.word, t - lane + 4);
    EXPECT(seen.below, below), EXPECT(seen.up_to, up_to);
    EXPECT(seen.above, ~up_to), EXPECT(seen.from, ~below), EXPECT(seen.ballot, 1u << t / 32);
    EXPECT(seen.any, t / 32 == 1), EXPECT(seen.all, t / 32 != 1);
#endif
  }
  return verdict();
}
