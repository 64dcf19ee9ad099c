/* SPDX-License-Identifier: MIT-0 */
// Fourier transforms on oneMKL. A plan only records the layout: oneMKL must also know the
// direction and whether the transform is in place, which each call decides.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_FFT_H)
#define PORTER_SUPPORT_FFT_H

#include <map>
#include <memory>
#include <oneapi/mkl/dft.hpp>

#include "data_types.h"
#include "in_order.h"

// That of the CUDA release that the ported sources see.
#define PORTER_CUFFT_VERSION 12000

namespace porter::fft {

// The numbers are CUDA's.
enum status {
  success, invalid_plan, alloc_failed, invalid_type, invalid_value, internal_error, exec_failed,
  setup_failed, invalid_size, unaligned_data, incomplete_parameter_list, invalid_device,
  parse_error, no_workspace, not_implemented, license_error, not_supported, missing_dependency,
  compile_failure, link_failure, communication_failure
};
enum type { c2c = 0x29, r2c = 0x2a, c2r = 0x2c, z2z = 0x69, d2z = 0x6a, z2d = 0x6c };
inline constexpr int forward = -1, inverse = 1;
using handle = int;
using real32 = float;
using real64 = double;

namespace detail {

namespace dft = oneapi::mkl::dft;
using porter::detail::native;
using porter::detail::real_t;
using sizes = std::vector<std::int64_t>;

struct layout {
  sizes strides;  // an offset, then one for each dimension; empty if the data is packed
  std::int64_t distance = 0;
};

inline layout embedded(const sizes &storage, std::int64_t stride, std::int64_t distance) {
  sizes strides(storage.size() + 1);
  for (size_t i = storage.size(); i; stride *= storage[--i]) strides[i] = stride;
  return {strides, distance};
}

inline layout packed(sizes lengths, std::int64_t last) {
  lengths.back() = last;
  const layout one = embedded(lengths, 1, 0);
  return {one.strides, one.strides[1] * lengths[0]};
}

struct plan {
  sizes lengths;
  layout input, output;
  std::int64_t count = 0;
  type kind = c2c;
  stream in = nullptr;
  // By the stream, the direction and whether it is in place.
  std::map<std::tuple<stream, int, bool>, std::shared_ptr<void>> descriptors;
};

struct registry {
  std::mutex mutex;
  std::map<handle, plan> plans;
  handle last = 0;
};
inline registry &all() {
  static registry &known = *new registry;  // outlives the global objects that hold plans
  return known;
}
inline plan *find(handle h) {
  const std::lock_guard lock(all().mutex);
  const auto found = all().plans.find(h);
  return found == all().plans.end() ? nullptr : &found->second;
}

template <class Descriptor>
std::shared_ptr<void> describe(const plan &p, bool is_real, int direction, bool in_place,
                               sycl::queue &q) {
  layout signal = direction == forward ? p.input : p.output;
  layout spectrum = direction == forward ? p.output : p.input;
  if (signal.strides.empty()) {
    const std::int64_t length = p.lengths.back(), kept = is_real ? length / 2 + 1 : length;
    signal = packed(p.lengths, is_real && in_place ? 2 * kept : length);
    spectrum = packed(p.lengths, kept);
  }
  using dft::config_param, dft::config_value;
  const auto made = std::make_shared<Descriptor>(p.lengths);
  made->set_value(config_param::PLACEMENT, in_place ? config_value::INPLACE : config_value::NOT_INPLACE);
  made->set_value(config_param::NUMBER_OF_TRANSFORMS, p.count);
  made->set_value(config_param::FWD_STRIDES, signal.strides);
  made->set_value(config_param::BWD_STRIDES, spectrum.strides);
  made->set_value(config_param::FWD_DISTANCE, signal.distance);
  made->set_value(config_param::BWD_DISTANCE, spectrum.distance);
  made->commit(q);
  return made;
}

template <int direction, class In, class Out>
status run(handle h, type kind, In *in, Out *out) {
  constexpr bool is_real = !std::is_same_v<In, Out>;
  using Signal = std::conditional_t<direction == forward, In, Out>;
  using Descriptor = dft::descriptor<sizeof(real_t<In>) == 4 ? dft::precision::SINGLE : dft::precision::DOUBLE,
                                     is_real ? dft::domain::REAL : dft::domain::COMPLEX>;
  plan *const p = find(h);
  if (!p || p->lengths.empty()) return invalid_plan;
  if (p->kind != kind) return invalid_type;
  if (!in || !out) return invalid_value;
  try {
    const bool in_place = (void *)in == (void *)out;
    sycl::queue &q = queue(p->in);
    std::shared_ptr<void> &kept = p->descriptors[{p->in, direction, in_place}];
    if (!kept) kept = describe<Descriptor>(*p, is_real, direction, in_place, q);
    const auto transform = [&](auto *...data) {
      if constexpr (direction == forward) dft::compute_forward(*(Descriptor *)kept.get(), native(data)...);
      else dft::compute_backward(*(Descriptor *)kept.get(), native(data)...);
    };
    porter::detail::in_order(q, [&] { in_place ? transform((Signal *)in) : transform(in, out); });
    return success;
  } catch (const std::exception &problem) {
    std::fprintf(stderr, "SYCL: %s\n", problem.what());
    return exec_failed;
  }
}

}  // namespace detail

inline status create(handle *made) {
  const std::lock_guard lock(detail::all().mutex);
  detail::all().plans[*made = ++detail::all().last];
  return success;
}

inline status destroy(handle h) {
  const detail::plan *const p = detail::find(h);
  if (!p) return invalid_plan;
  if (!p->descriptors.empty()) synchronize();
  const std::lock_guard lock(detail::all().mutex);
  detail::all().plans.erase(h);
  return success;
}

inline status set_stream(handle h, stream in) {
  detail::plan *const p = detail::find(h);
  return p ? (p->in = in, success) : invalid_plan;
}

// That of the CUDA release that the ported sources see.
inline status version(int *number) { return *number = 12000, success; }

// oneMKL allocates its own work area.
inline status set_work_area(handle h, void *) { return detail::find(h) ? success : invalid_plan; }
inline status set_auto_allocation(handle h, int) { return set_work_area(h, nullptr); }
inline status work_size(handle h, size_t *bytes) {
  if (bytes) *bytes = 0;
  return set_work_area(h, nullptr);
}

template <class Size>
status make_many(handle h, int rank, const Size *n, const Size *in_storage, Size in_stride,
                 Size in_distance, const Size *out_storage, Size out_stride, Size out_distance,
                 type kind, Size count, size_t *bytes) {
  detail::plan *const p = detail::find(h);
  if (!p || !p->lengths.empty()) return invalid_plan;
  if (rank < 1 || rank > 3 || count < 1 || *std::min_element(n, n + rank) < 1) return invalid_size;
  p->lengths.assign(n, n + rank), p->count = count, p->kind = kind;
  if (in_storage && out_storage) {
    p->input = detail::embedded(detail::sizes(in_storage, in_storage + rank), in_stride, in_distance);
    p->output = detail::embedded(detail::sizes(out_storage, out_storage + rank), out_stride, out_distance);
  }
  return work_size(h, bytes);
}
inline constexpr auto make_many64 = make_many<long long>;

namespace detail {
inline status make_packed(handle h, std::initializer_list<int> n, type kind, int count, size_t *bytes) {
  return make_many<int>(h, int(n.size()), n.begin(), nullptr, 1, 0, nullptr, 1, 0, kind, count, bytes);
}
}  // namespace detail

inline status make_1d(handle h, int n, type kind, int count, size_t *bytes) {
  return detail::make_packed(h, {n}, kind, count, bytes);
}
inline status make_2d(handle h, int slow, int fast, type kind, size_t *bytes) {
  return detail::make_packed(h, {slow, fast}, kind, 1, bytes);
}
inline status make_3d(handle h, int slow, int middle, int fast, type kind, size_t *bytes) {
  return detail::make_packed(h, {slow, middle, fast}, kind, 1, bytes);
}

inline status plan_1d(handle *made, int n, type kind, int count) {
  return create(made), make_1d(*made, n, kind, count, nullptr);
}
inline status plan_2d(handle *made, int slow, int fast, type kind) {
  return create(made), make_2d(*made, slow, fast, kind, nullptr);
}
inline status plan_3d(handle *made, int slow, int middle, int fast, type kind) {
  return create(made), make_3d(*made, slow, middle, fast, kind, nullptr);
}
inline status plan_many(handle *made, int rank, const int *n, const int *in_storage, int in_stride,
                        int in_distance, const int *out_storage, int out_stride, int out_distance,
                        type kind, int count) {
  return create(made), make_many<int>(*made, rank, n, in_storage, in_stride, in_distance,
                                      out_storage, out_stride, out_distance, kind, count, nullptr);
}

// `T` is the complex type. No transform is normalised.
template <class T>
status complex(handle h, T *in, T *out, int direction) {
  const type kind = sizeof(T) == 8 ? c2c : z2z;
  if (direction == forward) return detail::run<forward>(h, kind, in, out);
  return direction == inverse ? detail::run<inverse>(h, kind, in, out) : invalid_value;
}
template <class T>
status from_real(handle h, detail::real_t<T> *in, T *out) {
  return detail::run<forward>(h, sizeof(T) == 8 ? r2c : d2z, in, out);
}
template <class T>
status to_real(handle h, T *in, detail::real_t<T> *out) {
  return detail::run<inverse>(h, sizeof(T) == 8 ? c2r : z2d, in, out);
}

}  // namespace porter::fft

#endif
