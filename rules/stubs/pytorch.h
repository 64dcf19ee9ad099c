// What kernels name of PyTorch, so that they parse where its headers are not at hand.
// The macros that dispatch on a tensor's type are left out: a kernel must be right for every type.
#if defined(__cplusplus) && !__has_include(<c10/macros/Macros.h>)
#include <cstdint>
#include <tuple>
#include <vector>

namespace c10 {
struct Half {
  Half() = default;
  constexpr Half(float) : x() {}
  constexpr operator float() const { return 0; }
  unsigned short x;
};
struct BFloat16 {
  BFloat16() = default;
  constexpr BFloat16(float) : x() {}
  constexpr operator float() const { return 0; }
  unsigned short x;
};
namespace cuda {}
}  // namespace c10

namespace at {
using namespace c10;
namespace cuda {}
namespace native::cuda_utils {}

template <class T> struct DefaultPtrTraits;
template <class T> struct RestrictPtrTraits;
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t>
struct TensorAccessor {
  constexpr decltype(auto) operator[](Index i) const {
    if constexpr (N == 1) return items[i];
    else return TensorAccessor<T, N - 1, Traits, Index>{items};
  }
  constexpr Index size(Index) const { return 0; }
  constexpr Index stride(Index) const { return 0; }
  constexpr T *data() const { return items; }
  T *items;
};
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t>
using GenericPackedTensorAccessor = TensorAccessor<T, N, Traits, Index>;
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t>
using PackedTensorAccessor = TensorAccessor<T, N, Traits, Index>;
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits>
using PackedTensorAccessor32 = TensorAccessor<T, N, Traits, int32_t>;
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits>
using PackedTensorAccessor64 = TensorAccessor<T, N, Traits, int64_t>;
}  // namespace at

namespace torch {
using namespace at;
}

#ifdef __CUDA__
#define C10_HOST_DEVICE __host__ __device__
#define C10_DEVICE __device__
#endif
#ifndef C10_WARP_SIZE
#define C10_WARP_SIZE 32
#endif
#endif
