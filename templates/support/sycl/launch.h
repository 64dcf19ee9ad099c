#ifndef PORTER_LAUNCH_H
#define PORTER_LAUNCH_H

#include "item.h"

namespace porter {

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
};

inline sycl::nd_range<3> nd_range(dim3 groups, dim3 size) {
  const sycl::range<3> local(size.z, size.y, size.x);
  return {sycl::range<3>(groups.z, groups.y, groups.x) * local, local};
}

inline sycl::queue &queue() {
  static sycl::queue only{sycl::property::queue::in_order()};
  return only;
}

using error = int;
constexpr error success = 0;
inline error last_error() { return success; }
inline error synchronize() { return queue().wait(), success; }
template <class Element>
error malloc_shared(Element **pointer, size_t bytes) {
  return *pointer = (Element *)sycl::malloc_shared(bytes, queue()), success;
}
inline error free(void *pointer) { return synchronize(), sycl::free(pointer, queue()), success; }
enum copy_kind { host_to_device, device_to_host };
inline error memcpy(void *to, const void *from, size_t bytes, copy_kind) {
  return queue().memcpy(to, from, bytes).wait(), success;
}
inline error memset(void *to, int value, size_t bytes) {
  return queue().memset(to, value, bytes).wait(), success;
}

}  // namespace porter

#endif
