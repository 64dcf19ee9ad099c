// A seed gives cuRAND's numbers. The values are from curand_kernel.h of CUDA 13, run on the host.
#include <cmath>
#include <cstdio>
#include <curand_kernel.h>

constexpr int count = 14;

template <class State>
__device__ void draw(State *s, unsigned long long seed, double *out) {
  curand_init(seed, 0, 0, s);
  *out++ = curand(s);
  curand_init(seed + (7ull << 32), 123457, 5000000003, s);
  *out++ = curand(s);
  *out++ = curand_uniform(s);
  *out++ = curand_uniform_double(s);
  *out++ = curand_normal(s);
  *out++ = curand_normal_double(s);
  *out++ = curand_normal(s);
  *out++ = curand_normal_double(s);
  *out++ = curand_log_normal(s, 1, 0.5f);
  *out++ = curand_normal2(s).y;
  *out++ = curand_log_normal_double(s, 1, 0.5);
  *out++ = curand_log_normal(s, 1, 0.5f);
  skipahead(3ull, s);
  *out++ = curand(s);
  skipahead_sequence(9ull, s);
  *out++ = curand(s);
}

__global__ void draw_all(double *out) {
  curandState xorwow;
  curandStateMRG32k3a mrg;
  curandStatePhilox4_32_10_t philox;
  draw(&xorwow, 2026, out);
  draw(&mrg, 0, out + count);
  draw(&philox, 99, out + 2 * count);
  out += 3 * count;
  *out++ = curand4(&philox).w;
  *out++ = curand_uniform4(&philox).z;
  *out++ = curand_normal4(&philox).w;
  *out++ = curand_uniform2_double(&philox).y;
}

const double wanted[3 * count + 4] = {
    3183818895, 3776325446, 0.332005918, 0.4539341049, 0.03621372208, -0.9520775302, 0.5463290811,
    1.150853871, 3.636563301, -0.8900035024, 2.020476673, 6.360308647, 1336752378, 622033112,
    545508615, 3498765597, 0.8972244859, 0.9594054885, -0.2496236116, 1.015146912, 2.248785019,
    0.7103323066, 1.598985672, 0.359457761, 1.869787029, 3.632112741, 1795059022, 3039331307,
    3035011784, 2616188742, 0.6463262439, 0.9958091644, -1.189953327, -0.2839789219, -0.5978110433,
    0.03763235098, 1.45763588, -1.379834056, 1.670065481, 2.402670622, 1156855293, 3234026299,
    1005132063, 0.376722157, 0.5735259652, 0.7893442511};

int main() {
  double *out;
  cudaMallocManaged(&out, sizeof wanted);
  draw_all<<<1, 1>>>(out);
  cudaDeviceSynchronize();
  int wrong = 0;
  for (int i = 0; i < 3 * count + 4; i++)
    if (!(std::fabs(out[i] - wanted[i]) < 2e-5)) wrong++, printf("%d: got %.10g\n", i, out[i]);
  puts(wrong ? "FAIL" : "PASS");
  return wrong;
}
