#pragma once

struct Shape {
  int *ended = nullptr;
  __device__ virtual int area() const = 0;
  __device__ virtual void grow(int &calls, int by) { calls += by; }
  __device__ int twice() const { return 2 * area(); }
  __device__ virtual ~Shape() {
    if (ended) atomicAdd(ended, 1);
  }
};

class Square : public Shape {
  int side;

 public:
  __device__ explicit Square(int side) : side(side) {}
  __device__ int area() const override { return side * side; }
  __device__ void grow(int &calls, int by) override { Shape::grow(calls, 1), side += by; }
};

namespace solids {
struct Cube : Square {
  __device__ explicit Cube(int side) : Square(side) {}
  __device__ int area() const override { return 6 * Square::area() + threadIdx.x; }
  __device__ ~Cube() {
    if (ended) atomicAdd(ended, 1000);
  }
};
}  // namespace solids

typedef int (*Operation)(int, int);
inline __device__ int apply(Operation how, int a, int b) { return (*how)(a, b); }
