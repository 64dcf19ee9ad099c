// Thrust's vectors, iterators and algorithms, on the device and on the host.
#include <thrust/adjacent_difference.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/host_vector.h>
#include <thrust/inner_product.h>
#include <thrust/sort.h>
#include <thrust/transform_reduce.h>

#include <algorithm>
#include <numeric>

#include "check.h"

#ifdef BEFORE_CUB_3
using Unary = thrust::unary_function<int, long>;
#else
struct Unary {};
#endif

// Neither is const, as Thrust allows.
struct Scaled : Unary {
  long by;
  __host__ __device__ long operator()(int x) { return by * x; }
};
struct AddInto {
  template <class Tuple>
  __host__ __device__ void operator()(Tuple both) { thrust::get<1>(both) += thrust::get<0>(both); }
};

int main() {
  const int n = 500;
  int t = 0;
  thrust::host_vector<int> in(n), places(n);
  thrust::generate(in.begin(), in.end(), [] { return generator() % 50; });
  thrust::sequence(places.begin(), places.end());
  thrust::device_vector<int> keys = in, moved(n, 7);
  keys.push_back(60);
  EXPECT(int(keys.back()), 60), EXPECT(int(moved[3]), 7);
  keys.erase(keys.end() - 1, keys.end());

  const long sum = std::accumulate(in.begin(), in.end(), 0);
  EXPECT(
      thrust::transform_reduce(keys.begin(), keys.end(), Scaled{{}, 3}, 5l, thrust::plus<long>()),
      3 * sum + 5);
  EXPECT(thrust::reduce(in.begin(), in.end()), sum);
  const auto highest = thrust::max_element(keys.begin(), keys.end());
  EXPECT(highest - keys.begin(), std::max_element(in.begin(), in.end()) - in.begin());
  EXPECT(int(*highest), 49);

  int* raw;
  cudaMalloc(&raw, n * sizeof(int));
  thrust::device_ptr<int> sums(raw);
  thrust::exclusive_scan(thrust::device, thrust::raw_pointer_cast(keys.data()),
                         thrust::raw_pointer_cast(&keys[0]) + n, raw);
  thrust::sequence(moved.begin(), moved.end(), 10, 2);
  const auto both = thrust::make_zip_iterator(thrust::make_tuple(moved.begin(), sums));
  thrust::for_each(both, both + n, AddInto());
  std::vector<int> got(n);
  thrust::copy(sums, sums + n, got.begin());
  for (int before = 0; t < n; before += in[t++]) EXPECT(got[t], before + 10 + 2 * t);

  const auto end = thrust::copy_if(moved.begin(), moved.end(), keys.begin(), sums,
                                   [] __device__(int key) { return key == 49; });
  EXPECT(end - sums, std::count(in.begin(), in.end(), 49)),
      EXPECT(int(sums[0]), 10 + 2 * (highest - keys.begin()));

  thrust::copy(places.begin(), places.end(), moved.begin());
  thrust::sort_by_key(keys.begin(), keys.end(), moved.begin(),
                      [] __device__(int a, int b) { return a > b; });
  std::stable_sort(places.begin(), places.end(), [&](int a, int b) { return in[a] > in[b]; });
  thrust::copy(moved.begin(), moved.end(), got.begin());
#ifdef BEFORE_CUB_3
  got = moved;
#endif
  for (t = 0; t < n; t++) EXPECT(got[t], places[t]);

  // In place, and in a type wider than the items'.
  thrust::sequence(moved.begin(), moved.end(), 3, 3);
  thrust::adjacent_difference(moved.begin(), moved.end(), moved.begin());
  thrust::generate(keys.begin(), keys.end(), [] __device__() { return 1 << 30; });
  EXPECT(thrust::inner_product(keys.begin(), keys.end(), moved.begin(), 0l), 3l * n << 30);
  thrust::exclusive_scan_by_key(keys.begin(), keys.end(), moved.begin(), moved.begin());
  thrust::copy(moved.begin(), moved.end(), got.begin());
  for (t = 0; t < n; t++) EXPECT(got[t], 3 * t);
  EXPECT(thrust::minmax_element(in.begin(), in.end()).second - in.begin(), highest - keys.begin());
  return verdict();
}
