// Thrust's stencils, searches, vector edits, random numbers and complex numbers. The expected
// values are what Thrust itself gives on the host, with the normal distribution that it has under nvcc.
#include <thrust/binary_search.h>
#include <thrust/complex.h>
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/device_vector.h>
#include <thrust/gather.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/partition.h>
#include <thrust/random.h>
#include <thrust/remove.h>
#include <thrust/replace.h>
#include <thrust/scatter.h>
#include <thrust/reverse.h>
#include <thrust/tabulate.h>
#include <thrust/transform_scan.h>
#include <thrust/unique.h>

#include "check.h"

using Ints = thrust::device_vector<int>;
using Complex = thrust::complex<float>;

// The first items, as the digits of one number.
long digits(const Ints& all, size_t count = 99) {
  long number = 0;
  for (size_t at = 0; at < count && at < all.size(); at++) number = 10 * number + all[at];
  return number;
}

struct IsOdd {
  __host__ __device__ bool operator()(int x) const { return x & 1; }
};
struct Twice {
  __host__ __device__ int operator()(int x) const { return 2 * x; }
};
struct Subtract {
  template <class Tuple>
  __host__ __device__ void operator()(Tuple both) const { thrust::get<1>(both) -= thrust::get<0>(both); }
};
struct Through {
  thrust::device_ptr<int> items;
  __host__ __device__ int operator()(int at) const { return items[at]++; }
};
struct Draw {
  __host__ __device__ int operator()(int skipped) const {
    thrust::default_random_engine engine(7);
    engine.discard(skipped * 1000000000ull);
    const int die = thrust::uniform_int_distribution<int>(1, 6)(engine);
    const int share = 100 * thrust::uniform_real_distribution<float>(2, 3)(engine);
    return die + 10 * share + 10000 * int(100 * thrust::normal_distribution<float>(9, 2)(engine));
  }
};
struct Turn {
  __host__ __device__ Complex operator()(Complex z) const {
    z *= 2;
    return thrust::sqrt(z * thrust::conj(z)) / (1.0 + Complex(0, 1)) + thrust::exp(z - z);
  }
};

int main() {
  int t = 0;
  const Ints given{1, 2, 2, 4, 7}, marks{1, 0, 3, 2, 5};
  Ints a = given, b(5);
  a.erase(a.begin()), a.insert(a.begin() + 1, 2, 9), a.insert(a.end(), marks.begin(), marks.begin() + 2);
  a[0]++, a[1] %= 5, *a.insert(a.begin(), 5) |= 2;
  EXPECT(digits(a), 734924710), EXPECT(digits(Ints(given.rbegin(), given.rend())), 74221);
  EXPECT(a != given && Ints(thrust::device_vector<short>(given)) == given && 1 + a.begin() >= a.begin(), true);

  a = given;
  EXPECT(digits(a, thrust::remove_if(a.begin(), a.end(), marks.begin(), IsOdd()) - a.begin()), 24);
  a = given;
  EXPECT(thrust::stable_partition(a.begin(), a.end(), marks.begin(), IsOdd()) - a.begin(), 3);
  thrust::replace_if(a.begin(), a.end(), given.begin(), IsOdd(), 0);
  EXPECT(digits(a), 2720);
  const auto ends = thrust::partition_copy(given.begin(), given.end(), a.begin(), b.rbegin(), IsOdd());
  EXPECT(digits(a, ends.first - a.begin()), 17), EXPECT(digits(b), 422);
  thrust::transform_if(given.begin(), given.end(), marks.begin(), b.begin(), Twice(), thrust::logical_not<int>());
  thrust::scatter_if(given.begin(), given.begin() + 3, marks.begin(), marks.begin(), b.begin() + 1);
  EXPECT(digits(b), 4122);
  thrust::gather_if(marks.begin(), marks.begin() + 4, given.begin(), given.begin(), b.begin(), IsOdd());
  EXPECT(digits(b), 24122);

  a = given, b = marks;
  EXPECT(digits(b, thrust::unique_by_key(a.begin(), a.end(), b.begin()).second - b.begin()), 1025);
  thrust::lower_bound(given.begin(), given.end(), marks.begin(), marks.end(), a.begin());
  thrust::upper_bound(given.begin(), given.end(), marks.begin(), marks.end(), b.begin(), thrust::less<int>());
  EXPECT(digits(a), 314), EXPECT(digits(b), 10334);
  const auto twos = thrust::equal_range(given.begin(), given.end(), 2);
  EXPECT(10 * (twos.first - given.begin()) + (twos.second - given.begin()), 13);
  EXPECT(thrust::binary_search(given.begin(), given.end(), 3), false);
  const thrust::constant_iterator<int> ones(1);
  thrust::transform_exclusive_scan(ones, ones + 5, a.begin(), Twice(), 1, thrust::plus<int>());
  EXPECT(digits(a), 13579);

  const thrust::device_ptr<int> own = thrust::device_malloc<int>(5);
  thrust::copy(given.begin(), given.end(), own);
  thrust::zip_iterator<thrust::tuple<thrust::device_ptr<int>, Ints::iterator>> pairs(thrust::make_tuple(own, a.begin()));
  thrust::for_each(pairs, pairs + 5, Subtract());
  thrust::reverse(own, own + 5);
  thrust::tabulate(b.begin(), b.end(), Through{own});
  EXPECT(digits(a), 1332), EXPECT(digits(b), 74221), EXPECT(digits(Ints(own, own + 5)), 85332);
  thrust::device_free(own);
  static_assert(std::is_same_v<thrust::iterator_value<Ints::iterator>::type, int>);
  static_assert(std::is_same_v<thrust::iterator_difference<Ints::iterator>::type, std::ptrdiff_t>);
  using Evens = thrust::transform_iterator<Twice, thrust::counting_iterator<int>>;
  const thrust::permutation_iterator<Ints::iterator, Evens> strided(b.begin(), Evens(thrust::counting_iterator<int>(0), Twice()));
  EXPECT(thrust::reduce(strided, strided + 3), 7 + 2 + 1);

  thrust::tabulate(b.begin(), b.end(), Draw());
  const int drawn[] = {7382591, 11192392, 8682451, 8742104, 8872225};
  for (; t < 5; t++) EXPECT(int(b[t]), drawn[t]);

  thrust::device_vector<Complex> waves(1, Complex(3, 4));
  thrust::transform(waves.begin(), waves.end(), waves.begin(), Turn());
  EXPECT(thrust::abs(Complex(waves[0]) - thrust::complex<double>(6, -5)) < 1e-5, true), EXPECT(alignof(Complex), 8);
  return verdict();
}
