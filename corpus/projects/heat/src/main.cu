#include <cmath>
#include <utility>
#include <vector>

#include "heat.h"

constexpr float RATE = 0.2f, HEAT = 1000;

static std::vector<float> on_cpu(std::vector<float> plate, int size, int steps) {
  std::vector<float> next(plate.size());
  const auto at = [&](int x, int y) { return plate[(y + size) % size * size + (x + size) % size]; };
  for (int step = 0; step < steps; step++, plate.swap(next))
    for (int y = 0; y < size; y++)
      for (int x = 0; x < size; x++)
        next[y * size + x] = at(x, y) + RATE * (at(x, y - 1) + at(x, y + 1) + at(x - 1, y) + at(x + 1, y) - 4 * at(x, y));
  return plate;
}

int main(int argc, char **argv) {
  const int size = argc > 1 ? atoi(argv[1]) : 40, steps = argc > 2 ? atoi(argv[2]) : 50;
  std::vector<float> plate(size * size);
  plate[size / 2 * size + size / 2] = HEAT;
  const std::vector<float> expected = on_cpu(plate, size, steps);

  const size_t bytes = plate.size() * sizeof(float);
  float *before, *after;
  cudaStream_t stream;
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaMalloc(&before, bytes));
  CHECK(cudaMalloc(&after, bytes));
  CHECK(cudaMemcpy(before, plate.data(), bytes, cudaMemcpyHostToDevice));
  set_conductivity(RATE);
  for (int step = 0; step < steps; step++, std::swap(before, after)) diffuse(before, after, size, stream);
  const float total = total_heat(before, size * size, stream);
  CHECK(cudaMemcpy(plate.data(), before, bytes, cudaMemcpyDeviceToHost));

  bool is_right = std::fabs(total - HEAT) < 0.1f;
  for (size_t cell = 0; cell < plate.size(); cell++) is_right &= std::fabs(plate[cell] - expected[cell]) < 1e-3f;
  printf("After %d steps the centre is at %.2f, and the plate holds %.0f.\n", steps, plate[size / 2 * size + size / 2], total);
  puts(is_right ? "PASS" : "FAIL");
  return !is_right;
}
