// Cooperative groups. For each way to form a group, the host lists its members and works out
// what every operation must give.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include <algorithm>
#include <cuda/atomic>
#include <functional>

#include "check.h"

namespace cg = cooperative_groups;

const int kThreads = 256;
const dim3 kBlock(8, 16, 2);

struct Seen {
  unsigned size, rank, meta_rank, meta_size;
  int picked, any, all, sum, least, most, both, either, parity, inclusive, exclusive, peak, elected;
  int stored, after_sync;
  double wide_sum;
  // Only within a warp:
  int up, down, all_same;
  unsigned ballot, peers, unanimous;
};

template <class Group>
__device__ void use(const Group& group, int value, Seen& seen) {
  __shared__ int box[kThreads];
  seen.size = cg::group_size(group), seen.rank = cg::thread_rank(group);
  seen.meta_rank = group.meta_group_rank(), seen.meta_size = group.meta_group_size();
  seen.picked = group.shfl(value, group.size() * 2 / 3);
  seen.any = group.any(value == 3), seen.all = group.all(value != 5);
  seen.sum = cg::reduce(group, value, cg::plus<int>());
  seen.least = cg::reduce(group, value, cg::less<int>());
  seen.most = cg::reduce(group, value, cg::greater<int>());
  seen.both = cg::reduce(group, value, cg::bit_and<int>());
  seen.either = cg::reduce(group, value, cg::bit_or<int>());
  seen.parity = cg::reduce(group, value, cg::bit_xor<int>());
  seen.wide_sum = cg::reduce(group, value * 0.25, [](double a, double b) { return a + b; });
  seen.inclusive = cg::inclusive_scan(group, value);
  seen.exclusive = cg::exclusive_scan(group, value);
  seen.peak = cg::exclusive_scan(group, value, cg::greater<int>());
  const int leader = cg::invoke_one_broadcast(group, [](int thread) { return thread; }, flat_thread());
  cg::invoke_one(group, [&] { seen.elected++; });
  cg::reduce_store_async(group, box + leader, value, cg::plus<int>());
  group.sync();
  seen.stored = box[leader];
  const int last = group.shfl(flat_thread(), group.size() - 1);
  cg::sync(group);
  box[flat_thread()] = value;
  cg::sync(group);
  seen.after_sync = box[last];
}

template <class Group>
__device__ void use_in_warp(const Group& group, int value, Seen& seen) {
  use(group, value, seen);
  seen.up = group.shfl_up(value, 2), seen.down = group.shfl_down(value, 3);
  seen.ballot = group.ballot(value & 1), seen.peers = group.match_any(value);
  seen.unanimous = group.match_all(value, seen.all_same);
}

using Members = std::vector<int>;
// Says which group a thread is in, or -1. Groups of one parent are numbered from `parent * 1000`.
using Partition = std::function<int(int thread)>;

static int* values;
static Seen* seen;

static Seen due_to(int thread, const Members& members, bool in_warp) {
  Seen due;
  memset(&due, 0, sizeof due);
  const int size = members.size(), own = values[thread];
  const int rank = std::find(members.begin(), members.end(), thread) - members.begin();
  due.size = size, due.rank = rank, due.elected = rank == 0, due.all = 1;
  due.least = due.most = own, due.both = -1, due.picked = values[members[size * 2 / 3]];
  for (int i = 0; i < size; i++) {
    const int value = values[members[i]];
    due.any |= value == 3, due.all &= value != 5, due.after_sync = value;
    due.least = std::min(due.least, value), due.most = std::max(due.most, value);
    due.both &= value, due.either |= value, due.parity ^= value, due.sum += value;
    if (i < rank) due.exclusive += value, due.peak = i ? std::max(due.peak, value) : value;
    if (in_warp) due.ballot |= unsigned(value & 1) << i, due.peers |= unsigned(value == own) << i;
  }
  due.inclusive = due.exclusive + own, due.stored = due.sum, due.wide_sum = due.sum * 0.25;
  if (!in_warp) return due;
  due.up = rank >= 2 ? values[members[rank - 2]] : own;
  due.down = rank + 3 < size ? values[members[rank + 3]] : own;
  due.all_same = due.least == due.most, due.unanimous = due.all_same ? due.peers : 0;
  return due;
}

template <auto kernel>
static void check(Partition group_of, bool in_warp = true) {
  for (int spread : {1, 2, 7, 60, 100000}) {
    for (int t = 0; t < kThreads; t++) values[t] = int(generator() % spread) - spread / 7 + 1;
    memset(seen, 0, kThreads * sizeof(Seen));
    kernel<<<1, kBlock>>>(values, seen);
    finish();
    for (int t = 0; t < kThreads; t++) {
      if (group_of(t) < 0) continue;
      Members members, siblings;
      for (int other = 0; other < kThreads; other++) {
        const int group = group_of(other);
        if (group == group_of(t)) members.push_back(other);
        if (group >= 0 && group / 1000 == group_of(t) / 1000) siblings.push_back(group);
      }
      std::sort(siblings.begin(), siblings.end());
      siblings.erase(std::unique(siblings.begin(), siblings.end()), siblings.end());
      Seen due = due_to(t, members, in_warp);
      due.meta_size = siblings.size();
      due.meta_rank = std::find(siblings.begin(), siblings.end(), group_of(t)) - siblings.begin();
      for (size_t word = 0; word < sizeof due / 4; word++)
        EXPECT(reinterpret_cast<int*>(seen + t)[word], reinterpret_cast<int*>(&due)[word]);
    }
  }
}

#define OWN in[flat_thread()], out[flat_thread()]

template <unsigned Size>
__global__ void tiles(const int* in, Seen* out) {
  cg::thread_block_tile<Size> tile = cg::tiled_partition<Size>(cg::this_thread_block());
  use_in_warp(tile, OWN);
}
template <unsigned Size>
__global__ void wide_tiles(const int* in, Seen* out) {
  __shared__ cg::block_tile_memory<kThreads> memory;
  auto tile = cg::tiled_partition<Size>(cg::this_thread_block(memory));
#ifdef SYCL_LANGUAGE_VERSION
  use(tile, OWN);
#else
  if (tile.meta_group_rank() != 1) use(tile, OWN);  // a barrier for the whole block would hang
  if (tile.meta_group_rank() == 1) use(tile, OWN);
#endif
}
__global__ void nested_tiles(const int* in, Seen* out) {
  auto outer = cg::tiled_partition<64>(cg::tiled_partition<128>(cg::this_thread_block()));
  cg::thread_block_tile<4> tile = cg::tiled_partition<4>(outer);
  use_in_warp(tile, OWN);
}
__global__ void coalesced(const int* in, Seen* out) {
  if (in[flat_thread()] % 3) use_in_warp(cg::coalesced_threads(), OWN);
}
__global__ void coalesced_tiles(const int* in, Seen* out) {
  if (in[flat_thread()] % 3) use_in_warp(cg::tiled_partition(cg::coalesced_threads(), 4), OWN);
}
__global__ void two_sides(const int* in, Seen* out) {
  auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  use_in_warp(cg::binary_partition(tile, in[flat_thread()] & 2), OWN);
}
__global__ void labels(const int* in, Seen* out) {
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  use_in_warp(cg::labeled_partition(warp, in[flat_thread()] & 6), OWN);
}

#ifndef SYCL_LANGUAGE_VERSION  // which has no barrier for a grid
__device__ unsigned long long describe(cg::thread_group group) {
  group.sync();
  return group.size() * 10000 + group.thread_rank();
}

__global__ void any_group(unsigned long long* out) {
  cg::grid_group grid = cg::this_grid();
  cg::thread_block block = cg::this_thread_block();
  unsigned long long* own = out + grid.thread_rank() * 8;
  own[0] = grid.size() * 10000 + grid.thread_rank(), own[1] = describe(block), own[2] = describe(cg::this_thread());
  own[3] = describe(cg::tiled_partition(block, 16));
  own[4] = describe(cg::tiled_partition(cg::tiled_partition(block, 32), 4));
  own[5] = grid.num_blocks() * 100 + grid.block_rank();
  own[6] = grid.thread_index().y * 100 + block.group_index().y * 10 + block.thread_index().y;
  block.barrier_wait(block.barrier_arrive());
  grid.barrier_wait(grid.barrier_arrive());
  own[7] = out[(grid.size() - 1 - grid.thread_rank()) * 8];
}

static void check_any_group() {
  auto* out = managed<unsigned long long>(4 * 72 * 8);
  void* arguments[] = {&out};
  cudaLaunchCooperativeKernel((void*)any_group, dim3(2, 2), dim3(9, 8), arguments, 0, 0);
  finish();
  for (int t = 0; t < 4 * 72; t++, out += 8) {
    const int rank = t % 72, block = t / 72;
    EXPECT(out[0], 2880000 + t), EXPECT(out[1], 720000 + rank), EXPECT(out[2], 10000);
    EXPECT(out[3], (rank < 64 ? 160000 : 80000) + rank % 16), EXPECT(out[4], 40000 + rank % 4);
    EXPECT(out[5], 400 + block), EXPECT(out[7], 2880000 + 287 - t);
    EXPECT(out[6], (block / 2 * 8 + rank / 9) * 100 + block / 2 * 10 + rank / 9);
  }
}
#endif

// Each tile has four totals of its own, so the order in which tiles run does not matter.
template <unsigned Size>
__global__ void accumulate(const int* in, int* totals, int* out) {
  using Total = cuda::atomic_ref<int, cuda::thread_scope_device>;
  auto tile = cg::tiled_partition<Size>(cg::this_thread_block());
  const int t = flat_thread();
  totals += t / Size * 4;
  cg::reduce_update_async(tile, Total(totals[0]), in[t], cg::plus<int>());
  cg::reduce_store_async(tile, Total(totals[1]), in[t], cg::plus<int>());
  out[t * 2] = cg::inclusive_scan_update(tile, Total(totals[2]), in[t]);
  out[t * 2 + 1] = cg::exclusive_scan_update(tile, Total(totals[3]), in[t]);
}

template <unsigned Size>
void check_totals() {
  int *totals = managed<int>(kThreads), *out = managed<int>(kThreads * 2), sum = 0;
  std::fill_n(totals, kThreads, 500);
  accumulate<Size><<<1, kBlock>>>(values, totals, out);
  finish();
  for (int t = 0; t < kThreads; t++) {
    sum = (t % Size ? sum : 0) + values[t];
    EXPECT(out[t * 2], 500 + sum), EXPECT(out[t * 2 + 1], 500 + sum - values[t]);
    if (t % Size == Size - 1)
      for (int i = 0; i < 4; i++) EXPECT(totals[t / Size * 4 + i], i == 1 ? sum : 500 + sum);
  }
}

__global__ void copy(const char* in, int bytes, char* out) {
  __shared__ __align__(16) char staged[2048];
  cg::thread_block block = cg::this_thread_block();
  cg::memcpy_async(block, staged, in, bytes);
  cg::wait(block);
  auto warp = cg::tiled_partition<32>(block);
  if (warp.meta_group_rank() == 1) cg::memcpy_async(warp, out, bytes - 1, staged, bytes);
  cg::wait_prior<0>(warp);
}

static void check_copies() {
  char *in = managed<char>(2100), *out = managed<char>(2100);
  for (int offset : {0, 4, 3})
    for (int bytes : {1, 16, 17, 1028, 2048}) {
      for (int t = 0; t < 2100; t++) in[t] = generator() | 1, out[t] = 0;
      copy<<<1, 96>>>(in + offset, bytes, out);
      finish();
      for (int t = 0; t < 2100; t++) EXPECT(out[t], t < bytes - 1 ? in[offset + t] : 0);
    }
}

int main() {
  values = managed<int>(kThreads), seen = managed<Seen>(kThreads);
  check<tiles<32>>([](int t) { return t / 32; });
  check<tiles<1>>([](int t) { return t; });
  check<wide_tiles<64>>([](int t) { return t / 64; }, false);
  check<wide_tiles<128>>([](int t) { return t / 128; }, false);
  check<nested_tiles>([](int t) { return t / 64 * 1000 + t % 64 / 4; });
  check<coalesced>([](int t) { return values[t] % 3 ? t / 32 * 1000 : -1; });
  check<coalesced_tiles>([](int t) {
    const auto rank = std::count_if(values + t / 32 * 32, values + t, [](int v) { return v % 3; });
    return values[t] % 3 ? t / 32 * 1000 + int(rank) / 4 : -1;
  });
  check<two_sides>([](int t) { return t / 16 * 1000 + (values[t] & 2); });
  check<labels>([](int t) {
    int leader = t / 32 * 32;
    while ((values[leader] ^ values[t]) & 6) leader++;
    return t / 32 * 1000 + leader % 32;
  });
  check_totals<16>();
  check_totals<128>();
#ifndef SYCL_LANGUAGE_VERSION
  check_any_group();
#endif
  check_copies();
  return verdict();
}
