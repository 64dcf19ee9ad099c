// Votes, matches and reductions among random sets of lanes, while others branch away or have left.
#include <algorithm>
#include <climits>

#include "check.h"

struct Voter {
  int team;  // -1 exits; the odd teams take another branch than the even ones
  unsigned mask;
  int value, vote;
  double wide;
};
struct Votes {
  unsigned active, ballot, peers, wide_peers, unanimous;
  int any, all, uni, all_same, neighbour, sum, least, most;
  unsigned unsigned_least, unsigned_most, both, either, parity;
};

__device__ void cast(const Voter& me, int* box, Votes& out) {
  out.active = __activemask();
  out.ballot = __ballot_sync(me.mask, me.vote);
  out.any = __any_sync(me.mask, me.vote);
  out.all = __all_sync(me.mask, me.vote);
  out.uni = __uni_sync(me.mask, me.vote);
  out.peers = __match_any_sync(me.mask, me.value);
  out.wide_peers = __match_any_sync(me.mask, me.wide);
  out.unanimous = __match_all_sync(me.mask, me.value, &out.all_same);
  out.sum = __reduce_add_sync(me.mask, me.value);
  out.least = __reduce_min_sync(me.mask, me.value);
  out.most = __reduce_max_sync(me.mask, me.value);
  out.unsigned_least = __reduce_min_sync(me.mask, unsigned(me.value));
  out.unsigned_most = __reduce_max_sync(me.mask, unsigned(me.value));
  out.both = __reduce_and_sync(me.mask, me.value);
  out.either = __reduce_or_sync(me.mask, me.value);
  out.parity = __reduce_xor_sync(me.mask, me.value);
  box[flat_thread()] = me.value;
  __syncwarp(me.mask);
  out.neighbour = box[flat_thread() / 32 * 32 + 31 - __clz(me.mask & out.active)];
}

__global__ void vote(const Voter* in, Votes* out) {
  __shared__ int box[160];
  const int t = flat_thread();
  if (in[t].team < 0) return;
  if (in[t].team % 2) {
    cast(in[t], box, out[t]);
    out[t].sum++;
  } else {
    cast(in[t], box, out[t]);
  }
}

static Votes count_votes(const Voter* warp, int lanes, const Voter& me) {
  Votes due = {};
  due.all = due.all_same = 1, due.least = INT_MAX, due.most = INT_MIN;
  due.unsigned_least = due.both = ~0u;
  for (int lane = 0; lane < lanes; lane++) {
    const Voter& other = warp[lane];
    const unsigned bit = 1u << lane, value = other.value;
    if (other.team >= 0 && other.team % 2 == me.team % 2) due.active |= bit;
    if (other.team != me.team) continue;
    if (other.vote) due.ballot |= bit, due.any = 1;
    if (!other.vote) due.all = 0;
    if (other.value == me.value) due.peers |= bit;
    if (other.value != me.value) due.all_same = 0;
    if (!memcmp(&other.wide, &me.wide, 8)) due.wide_peers |= bit;
    due.sum = due.sum + value, due.neighbour = value;
    due.least = std::min(due.least, other.value), due.most = std::max(due.most, other.value);
    due.unsigned_least = std::min(due.unsigned_least, value);
    due.unsigned_most = std::max(due.unsigned_most, value);
    due.both &= value, due.either |= value, due.parity ^= value;
  }
  due.uni = due.all || !due.any;
  due.unanimous = due.all_same ? due.peers : 0;
  due.sum = due.sum + unsigned(me.team % 2);
  return due;
}

void check_votes() {
  Voter* in = managed<Voter>(160);
  Votes* out = managed<Votes>(160);
  const int edges[] = {0, -1, INT_MIN, INT_MAX - 1, 1};
  const double wides[] = {0.0, -0.0, __builtin_nan(""), 1.0, 1.0000000000000002};
  const dim3 blocks[] = {128, {5, 7, 3}, 33, {16, 10}, 1, 64, 95};
  for (int round = 0; round < 420; round++) {
    const dim3 block = blocks[round % 7];
    const int threads = block.x * block.y * block.z, teams = 1 + round % 4, kinds = 1 + round % 5;
    for (int t = 0; t < threads; t++) {
      in[t].team = round % 3 == 0 && generator() % 4 == 0 ? -1 : int(generator() % teams);
      in[t].value = kinds == 5 ? int(generator() >> 2) : edges[(t / 32 + generator() % kinds) % 5];
      in[t].vote = kinds == 1 ? t / 32 % 2 * 256 : generator() % 3 * 2;
      in[t].wide = wides[generator() % 5];
    }
    // A mask may also name lanes that have exited or that the block never had.
    for (int t = 0; t < threads; t++) {
      in[t].mask = 0;
      for (int lane = 0, other = t / 32 * 32; lane < 32; lane++, other++)
        if (other >= threads || in[other].team < 0 || in[other].team == in[t].team)
          in[t].mask |= 1u << lane;
    }
    vote<<<1, block>>>(in, out);
    finish();
    for (int t = 0; t < threads; t++)
      if (in[t].team >= 0)
        EXPECT(out[t], count_votes(in + t / 32 * 32, std::min(32, threads - t / 32 * 32), in[t]));
  }
}
