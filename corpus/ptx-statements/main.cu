// The ways in which asm statements are written: built by macros, spread over several statements
// and functions, with labels, and with operands that have side effects or overlap.
#include <cstdio>

#include "wide.cuh"

DEFINE_UNSIGNED(highProduct, mul.hi)
DEFINE_UNSIGNED(least, min)
DEFINE_BINARY(greatest, float, max.f32, f)

#define SHIFT 3
#ifdef USE_ADDITION
#define COMBINE "add.u32"
#else
#define COMBINE "sub.u32"
#endif

#ifdef __CUDA_ARCH__
#define GIVE_UP asm("trap;")
#else
#define GIVE_UP throw 1
#endif
inline void giveUpOnTheHost() { GIVE_UP; }

#define TWICE(x) asm("add.u32 %0, %0, %0;" : "+r"(x))
#define SWAP(x, y) asm("mov.b64 {%1, %0}, %2;" : "=r"(x), "=r"(y) : "l"((limb)(y) << 32 | (x)))
#define PAIR(v) "r"(v[0]), "r"(v[1])
#define REPEAT(statement) statement; statement
#define COUNT_BITS(count, x)                                       \
  asm("{ .reg .pred done; .reg .b32 rest, less;\n"                 \
      "mov.b32 rest, %1; mov.u32 %0, 0; /* Kernighan's loop */\n"  \
      "again: setp.eq.u32 done, rest, 0; @done bra end;\n"         \
      "sub.u32 less, rest, 1; and.b32 rest, rest, less;\n"         \
      "add.u32 %0, %0, 1; bra again;\n"                            \
      "end: }"                                                     \
      : "=r"(count) : "r"(x))

#define CHECK(condition) (condition) ? 0 : atomicMax(failedLine, __LINE__)

__device__ void operands(unsigned x, int *failedLine) {
  unsigned v[3] = {x, x + 1, x + 2}, i = 0, r, s;
  TWICE(v[i++]);  // nvcc evaluates it for the place to write, and again for the value to read
  CHECK(i == 2 && v[0] == 2 * (x + 1) && v[1] == x + 1);
  asm("mul.lo.u32 %0, %1, %1;" : "=r"(r) : "r"(++i));
  CHECK(i == 3 && r == 9);
  asm("{ .reg .pred p; mov.pred p, 1; selp.u32 %0, %1, %2, p; }" : "=r"(r) : "r"(x), "r"(i++));
  CHECK(i == 4 && r == x);

  i = 0;  // the second output's place is found before the first is written
  asm("mov.u32 %0, 1; mov.u32 %1, 77;" : "=r"(i), "=r"(v[i]));
  CHECK(i == 1 && v[0] == 77 && v[1] == x + 1);
  r = x, s = 9;
  SWAP(r, s);
  CHECK(r == 9 && s == x);
  asm("add.u32 %0, %1, %2;" : "=r"(r) : "r"(x), "n"(SHIFT + 1));
  CHECK(r == x + 4);

  unsigned *next;
  asm("add.u64 %0, %1, 2 * %2;" : "=l"(next) : "l"(v), "n"(sizeof x));
  CHECK(next == v + 2);
  float f;
  asm("xor.b32 %0, %1, 0x80000000;" : "=f"(f) : "f"(1.5f));
  asm volatile("" : "+f"(f));
  asm("fma.rn.f32 %0, %0, 0f40000000, -0.25;" : "+f"(f));
  CHECK(f == -3.25f);

  r = 1;
  REPEAT(asm("lop3.b32 %0, %0, %1, %2, 0x96;" : "+r"(r) : "r"(x), "r"(i++)));
  CHECK(r == (1 ^ 1 ^ 2));
}

__device__ void macros(unsigned x, int *failedLine) {
  unsigned r, s, v[2] = {x, 5};
  CHECK(highProduct(x, 0x80000000u) == x / 2 && least(x, 7) == (x < 7 ? x : 7));
  CHECK(greatest(-1.0f, 2.0f) == 2.0f);
  PTX("shl.b32 %0, %1, " NUMBER(SHIFT) ";" : "=r"(r) : "r"(x));
  CHECK(r == x << 3);
  asm(COMBINE " %0, %1, %2;" : "=r"(r) : PAIR(v));
  asm(
#ifdef USE_ADDITION
      "add.u32 %0, %1, 5;"
#else
      "sub.u32 %0, %1, 5;"  // the same, chosen inside the statement
#endif
      : "=r"(s) : "r"(x));
#ifdef USE_ADDITION
  CHECK(r == x + 5 && s == r);
#else
  CHECK(r == x - 5 && s == r);
#endif
  COUNT_BITS(r, x);
  COUNT_BITS(s, ~x);
  CHECK(r == __popc(x) && s == 32 - r);
}

__device__ void chains(unsigned x, int *failedLine) {
  limb a[4] = {~0ull - x % 2, ~0ull, x % 3 ? ~0ull : 5, ~0ull}, sum[5];
  sum[0] = add_cc(a[0], 1);
  for (int i = 1; i < 4; i++) {
    __syncthreads();  // other threads run their chains in between
    sum[i] = addc_cc(a[i], 0);
  }
  addc(sum[4], 0ull, 0ull)
  CHECK(sum[1] == (x % 2 ? ~0ull : 0) && sum[4] == (x % 2 == 0 && x % 3));

  for (unsigned limit = 10; limit < 30; limit += 10) {
    asm volatile("{ .reg .pred %over;");
    unsigned r = x;
    asm volatile("setp.gt.u32 %over, %0, %1;" ::"r"(x), "r"(limit));
    asm volatile("@%over mov.b32 %0, %1;" : "+r"(r) : "r"(limit));
    asm volatile("}");
    asm volatile("{ .reg .pred %over; setp.eq.u32 %over, %0, 0;" ::"r"(r));
    asm volatile("@%over mov.b32 %0, 99; }" : "+r"(r));
    CHECK(r == (x ? least(x, limit) : 99));
  }
}

__global__ void run(int *failedLine) {
  unsigned x = (threadIdx.z * 4 + threadIdx.y) * 8 + threadIdx.x;
  operands(x, failedLine);
  macros(x, failedLine);
  chains(x, failedLine);
  if (x % 2) {
    asm("exit;");
  }
  CHECK(x % 2 == 0);
}

int main() {
  int *failedLine;
  cudaMallocManaged(&failedLine, sizeof(int));
  *failedLine = 0;
  run<<<2, dim3(8, 4, 4)>>>(failedLine);
  cudaDeviceSynchronize();
  *failedLine ? printf("line %d\n", *failedLine) : puts("PASS");
  return *failedLine != 0;
}
