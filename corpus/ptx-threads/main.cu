// PTX between threads: special registers, warp instructions, barriers, loads, stores and atomics.
#include <cstdio>

const unsigned THREADS = 96, BLOCKS = 2, ALL = THREADS * BLOCKS;

struct alignas(16) Memory {
  unsigned words[4];
  float vector[4];
  double real;
  unsigned long long wide, bits;
  unsigned sum, up, down, swaps, halves, brains, published[ALL];
  int lowest, failedLine;
  signed char byte;
};

#define CHECK(condition) (condition) ? 0 : atomicMax(&m->failedLine, __LINE__)
#define READ(name) ({ unsigned r; asm volatile("mov.u32 %0, %%" #name ";" : "=r"(r)); r; })
#define SHUFFLE(mode, b, c)                                                              \
  asm volatile("{ .reg .pred p; shfl.sync." mode ".b32 %0|p, %2, %3, %4, -1;"            \
               "selp.u32 %1, 1, 0, p; }" : "=r"(r), "=r"(ok) : "r"(t), "r"(b), "r"(c))
#define VOTE(kind, condition)                                                            \
  ({ unsigned r; asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; " kind              \
     "; selp.u32 %0, 1, 0, p; }" : "=r"(r) : "r"((unsigned)(condition))); r; })

__device__ void warps(Memory *m, unsigned t) {
  const unsigned lane = t % 32, base = t - lane, own = 1u << lane;
  CHECK(READ(tid.x) == threadIdx.x && READ(tid.y) == threadIdx.y && READ(ntid.y) == 6);
  CHECK(READ(ctaid.x) == blockIdx.x && READ(nctaid.x) == BLOCKS && READ(warpid) == t / 32);
  CHECK(READ(lanemask_eq) == own && READ(lanemask_le) == (own | (own - 1)));
  CHECK(READ(lanemask_ge) == ~(own - 1) && READ(lanemask_gt) == (~(own - 1) ^ own));

  unsigned r, ok;
  SHUFFLE("down", 3, 0x181f);  // in segments of 8
  CHECK(ok == (lane % 8 < 5) && r == t + 3 * ok);
  SHUFFLE("up", 2, 0x1000);
  CHECK(ok == (lane % 16 >= 2) && r == t - 2 * ok);
  SHUFFLE("bfly", 16, 20);
  CHECK(ok == ((lane ^ 16) <= 20) && r == (ok ? t ^ 16 : t));
  SHUFFLE("idx", 37, 0x101f);
  CHECK(ok && r == (t & ~15u) + 5);

  CHECK(VOTE("vote.sync.any.pred p, p, -1", t == 40) == (base == 32));
  CHECK(VOTE("vote.sync.all.pred p, !p, -1", t == 40) == (base != 32));
  CHECK(VOTE("vote.sync.uni.pred p, p, -1", t < 40) == (base != 32));
  CHECK(VOTE("elect.sync _|p, -1", 0) == (lane == 0));
  CHECK(VOTE("bar.red.or.pred p, 0, p", t == 40) && !VOTE("bar.red.and.pred p, 0, p", t));
  asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, 70; bar.red.popc.u32 %0, 0, p; }" : "=r"(r) : "r"(t));
  CHECK(r == 70);

  asm volatile("match.any.sync.b64 %0, %1, -1;" : "=r"(r) : "l"((unsigned long long)(t % 4) << 40));
  CHECK(r == 0x11111111u << lane % 4);
  asm volatile("match.all.sync.b32 %0, %1, -1;" : "=r"(r) : "r"(t / 40));
  CHECK(r == (base ? 0 : ~0u));
  asm volatile("redux.sync.min.s32 %0, %1, -1;" : "=r"(r) : "r"(5 - t));
  CHECK(r == 5 - (base + 31));
  if (lane >= 30) {
    asm volatile("redux.sync.add.u32 %0, %1, 0xc0000000;" : "=r"(r) : "r"(t));
    asm volatile("activemask.b32 %0;" : "=r"(ok));
    CHECK(r == 2 * base + 61 && ok == 0xc0000000u);
  }
  asm volatile("bar.warp.sync -1;");
}

__device__ void accesses(Memory *m, unsigned t) {
  __shared__ uint4 tile[THREADS];
  unsigned slot, a, b, c, d;
  asm("{ .reg .u64 wide; cvta.to.shared.u64 wide, %1; cvt.u32.u64 %0, wide; }" : "=r"(slot) : "l"(tile + t));
  CHECK(slot == (unsigned)__cvta_generic_to_shared(tile + t));
  uint4 *back;
  asm("cvta.shared.u64 %0, %1;" : "=l"(back) : "l"((unsigned long long)slot));
  CHECK(back == tile + t);
#ifndef SYCL_LANGUAGE_VERSION  // which cannot tell
  asm("{ .reg .pred p; isspacep.shared p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(a) : "l"(back));
  CHECK(a);
#endif

  asm volatile("st.shared.v4.u32 [%0], {%1, %1, %1, 7};" ::"r"(slot), "r"(t) : "memory");
  asm volatile("bar.sync 0;" ::: "memory");
  asm volatile("ld.volatile.shared.v2.u32 {%0, %1}, [%2+-8];" : "=r"(a), "=r"(b) : "r"(t ? slot : slot + 16));
  CHECK(a == (t ? t - 1 : 0) && b == 7);
  asm volatile("barrier.sync 1;" ::: "memory");

  asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2; cp.async.wait_all;"
               ::"r"(slot), "l"(m->words), "r"(t % 2 ? 5 : 16) : "memory");
  CHECK(tile[t].x == 0x01020304 && tile[t].y == (t % 2 ? 8 : 0x05060708) && tile[t].w == (t % 2 ? 0 : 4));
  asm volatile("{ .reg .pred skip; setp.ne.u32 skip, %2, 0; cp.async.ca.shared.global [%0], [%1], 4, skip; }"
               "cp.async.wait_all;" ::"r"(slot), "l"(m->words + 2), "r"(t % 2) : "memory");
  CHECK(tile[t].x == (t % 2 ? 0 : 3));

  asm volatile("ld.global.s8 %0, [%1];" : "=r"(a) : "l"(&m->byte));
  asm volatile("ld.relaxed.gpu.u8 %0, [%1];" : "=r"(b) : "l"(&m->byte));
  CHECK(a == -3u && b == 253);
  asm volatile("{ .reg .b64 policy; createpolicy.fractional.L2::evict_last.b64 policy, 1.0;"
               "prefetch.global.L2 [%4]; ld.acquire.sys.global.L2::cache_hint.v4.b32 {%0, %1, %2, %3}, [%4], policy; }"
               : "=r"(a), "=r"(b), "=r"(c), "=r"(d) : "l"(m->words));
  CHECK(a == 0x01020304 && c == 3 && d == 4);
  asm volatile("{ .reg .v2 .u32 v; ldu.global.v2.u32 v, [%1+8]; sub.u32 %0, v.y, v.x; }" : "=r"(a) : "l"(m->words));
  CHECK(a == 1);
}

__device__ void atomics(Memory *m, unsigned id) {
  unsigned old, seen = 0;
  asm volatile("atom.global.add.u32 %0, [%1], 1;" : "=r"(old) : "l"(&m->sum));
  asm volatile("fence.acq_rel.gpu; membar.gl; nanosleep.u32 10;" ::: "memory");
  asm volatile("st.release.gpu.global.u32 [%0], 1;" ::"l"(m->published + old) : "memory");
  asm volatile("red.relaxed.sys.inc.u32 [%0], 9; atom.dec.u32 _, [%1], 9;" ::"l"(&m->up), "l"(&m->down));
  asm volatile("red.global.min.s32 [%0], %1;" ::"l"(&m->lowest), "r"(5 - id));
  asm volatile("red.release.gpu.or.b64 [%0], %1;" ::"l"(&m->bits), "l"(1ull << id % 40));
  asm volatile("red.add.u64 [%0], 0x100000001; red.add.f64 [%1], 0.5;" ::"l"(&m->wide), "l"(&m->real));
  asm volatile("red.global.add.noftz.f16x2 [%0], %1;" ::"l"(&m->halves), "r"(0x40003c00));
  asm volatile("red.global.add.noftz.bf16 [%0+2], %1;" ::"l"(&m->brains), "h"((unsigned short)0x3f80));
  asm volatile("red.global.add.v2.f32 [%0], {%1, %2};" ::"l"(m->vector), "f"(1.0f), "f"(-2.0f));
  do {
    old = seen;
    asm volatile("atom.acq_rel.gpu.cas.b32 %0, [%1], %2, %3;" : "=r"(seen) : "l"(&m->swaps), "r"(old), "r"(old + 2));
  } while (seen != old);
}

__global__ void run(Memory *m) {
  const unsigned t = threadIdx.y * blockDim.x + threadIdx.x;
  warps(m, t);
  accesses(m, t);
  atomics(m, blockIdx.x * THREADS + t);
}

int main() {
  Memory *m;
  cudaMallocManaged(&m, sizeof *m);
  *m = Memory{{0x01020304, 0x05060708, 3, 4}};
  m->byte = -3;
  run<<<BLOCKS, dim3(16, 6)>>>(m);
  cudaDeviceSynchronize();

  unsigned published = 0;
  for (unsigned flag : m->published) published += flag;
  const bool right[] = {
      m->failedLine == 0, m->sum == ALL && published == ALL, m->up == 2 && m->down == 8,
      m->lowest == 6 - int(ALL), m->bits == (1ull << 40) - 1, m->wide == 0x100000001ull * ALL,
      m->real == 96, m->halves == 0x5e005a00, m->brains == 0x43400000,
      m->vector[0] == 192 && m->vector[1] == -384, m->swaps == 2 * ALL};
  int bad = 0;
  for (const bool &each : right)
    if (!each) bad += printf("check %d failed, line %d\n", int(&each - right), m->failedLine);
  if (!bad) puts("PASS");
  return bad != 0;
}
