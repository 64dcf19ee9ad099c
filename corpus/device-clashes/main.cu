// The program's own operators, overloads and names, where HIP has others that would take their
// place, and vectors initialised as the plain structs that they are in CUDA.
#include <cstdio>

#include "algebra.cuh"

using namespace geometry;
#define CHECK(test) if (!(test)) return __LINE__

__host__ __device__ int operators(int two) {
  Body body = {1, 2, 3, 10};
  CHECK((body * 2.0f).w == 10 && (body * two).w == 10 && (0.5 * body).w == 10);
  body *= two;
  body += body;
  CHECK(body.z == 12 && body.w == 10 && body == make_float4(4, 8, 12, 0));
  Complex i = make_double2(0, 1);
  CHECK((i * i).x == -1 && (i + two).y == 1);
  CHECK((make_int2(2, 3) * make_int2(5, 7)).x == 14 && (make_int2(8, 9) / make_int2(3, 4)).x == 2);
  CHECK((make_uint2(5, 5) - two).y == 5);
  CHECK(make_float3(1, 2, 3) * make_float3(1, 1, 1) == 6);
  CHECK((make_float2(1, 1) * Doubling()).y == 1 && (Scale{3} * make_float2(2, 0)).by == 6);
  CHECK(min(Scale{3}, Scale{2}).by == 2 && min(0.75, 0.5f) == 0.5 && (MASK1 | MASK2) == 3);
  return 0;
}

struct Particle { float3 at; int id; };
__host__ __device__ float2 halfGiven() { return {1}; }

__host__ __device__ int braces(float two) {
  Particle particles[2] = {0};
  particles[1].at = {two};
  CHECK(particles[0].id == 0 && particles[1].at.x == 2 && particles[1].at.y == 0);
  CHECK(halfGiven().y == 0);
  float4 zero = {0}, first{two}, part = {1, 2}, copy{part};
  struct int3 one{1};
  Body named = {.x = 1, .z = 3};
  int2 flat[2] = {1, 2, 3, 4}, nested[2] = {{1}, {3, 4}}, none[2] = {0};
  CHECK(zero.w == 0 && first.x == 2 && first.y == 0 && part.z == 0 && copy.y == 2);
  CHECK(one.y == 0 && (float2{5}).y == 0 && named.y == 0 && named.z == 3);
  CHECK(flat[1].x == 3 && nested[0].y == 0 && none[1].y == 0);
  return 0;
}

struct State { float least; unsigned long word; int line; };

__device__ int overloads(State *s) {
  atomicMin(&s->least, -2.0f);
  CHECK(s->least == 2 && atomicExch(&s->word, 1ul) == -5 && powif(2, 3) == 5);
  CHECK(min(Scale{1}, Scale{2}).by == 1 && min(3u, 7) == 3);
  uint3 thread = threadIdx;
  dim3 block = blockIdx;
  CHECK(thread.x == 0 && block.y == 0);
  return 0;
}

__global__ void onDevice(State *s) { s->line = max(max(operators(2), braces(2)), overloads(s)); }

int main() {
  State s = {9, 5, -1}, *dev;
  cudaMalloc(&dev, sizeof s);
  cudaMemcpy(dev, &s, sizeof s, cudaMemcpyHostToDevice);
  onDevice<<<1, 1>>>(dev);
  cudaMemcpy(&s, dev, sizeof s, cudaMemcpyDeviceToHost);
  int host = max(operators(2), braces(2));
  if (host || s.line) return printf("line %d failed on the host, %d on the device\n", host, s.line);
  puts("PASS");
}
