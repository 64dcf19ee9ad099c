/* SPDX-License-Identifier: MIT-0 */
// The texture and surface references of CUDA 11 and before. The program's variable is the host's.
// PORTER_REFERENCE(name) gives it a sampler on the device, which kernels name as PORTER_BOUND(name).
#ifndef PORTER_SUPPORT_TEXTURE_REFERENCES_H
#define PORTER_SUPPORT_TEXTURE_REFERENCES_H
#include "texture_objects.h"
#if defined(PORTER_HAS_TEXTURES) && defined(__cplusplus)
extern "C++" {
#include <map>
#include <mutex>

#include "surface_access.h"
#include "textures.h"

#ifdef PORTER_SAMPLING
#define PORTER_BOTH_SIDES PORTER_ANYWHERE
#else
#define PORTER_BOTH_SIDES
#endif

struct porter_texture_reference;
inline void porter_rebind(const porter_texture_reference &changed);

// CUDA reads a reference's settings at each launch, so changing one takes effect with no new binding.
template <class T>
struct porter_setting {
  T value;
  const porter_texture_reference *owner;

  porter_setting() = default;
  porter_setting(const porter_setting &) = default;
  operator T() const { return value; }
  T operator=(const porter_setting &other) { return *this = other.value; }
  T operator=(T wanted) {
    const bool changes = value != wanted;
    value = wanted;
    if (changes && owner) porter_rebind(*owner);
    return wanted;
  }
};

// It has its own copy of an array's records, for a setting may change after the array is freed.
struct porter_binding {
  porter_resource_desc resource;
  porter_mipmap arrays;
};

struct porter_bindings {
  porter_status (*publish)(const porter_sampler &);
  porter_read_mode read_mode;
  std::mutex mutex;
  std::map<int, porter_binding> on_device;
};

struct porter_texture_reference {
  porter_setting<int> normalized, sRGB, disableTrilinearOptimization;
  porter_setting<porter_filter_mode> filterMode, mipmapFilterMode;
  porter_setting<porter_address_mode> addressMode[3];
  porter_setting<unsigned> maxAnisotropy;
  porter_setting<float> mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  porter_channel_format channelDesc;

  porter_bindings *bindings;      // on the host
  const porter_sampler *sampler;  // on the device

  PORTER_BOTH_SIDES explicit porter_texture_reference(const porter_sampler *bound = nullptr)
      : normalized(), sRGB(), disableTrilinearOptimization(), filterMode(), mipmapFilterMode(), addressMode(),
        maxAnisotropy(), mipmapLevelBias(), minMipmapLevelClamp(), maxMipmapLevelClamp(), channelDesc(), bindings(),
        sampler(bound) {}

  // The bindings are never freed, since the destructor of a global object may still unbind.
  bool start(porter_status (*publish)(const porter_sampler &), porter_channel_format format, porter_read_mode mode) {
    for (auto &each : addressMode) each.value = porter_address_clamp, each.owner = this;
    normalized.owner = sRGB.owner = filterMode.owner = mipmapFilterMode.owner = maxAnisotropy.owner = this;
    mipmapLevelBias.owner = minMipmapLevelClamp.owner = maxMipmapLevelClamp.owner = this;
    channelDesc = format;
    bindings = new porter_bindings{publish, mode, {}, {}};
    return true;
  }
};

struct porter_surface_reference : porter_texture_reference {
  PORTER_BOTH_SIDES explicit porter_surface_reference(const porter_sampler *bound = nullptr) : porter_texture_reference(bound) {}
};

template <class T, int shape = porter_shape_1d, porter_read_mode mode = porter_read_element>
struct porter_texture : porter_texture_reference {
  PORTER_BOTH_SIDES explicit porter_texture(const porter_sampler *bound = nullptr) : porter_texture_reference(bound) {}
  bool link(porter_status (*publish)(const porter_sampler &)) { return start(publish, porter_format_of<T>(), mode); }
};

template <class T, int shape = porter_shape_1d>
struct porter_surface : porter_surface_reference {
  PORTER_BOTH_SIDES explicit porter_surface(const porter_sampler *bound = nullptr) : porter_surface_reference(bound) {}
  bool link(porter_status (*publish)(const porter_sampler &)) { return start(publish, {}, porter_read_element); }
};

// Kernels that were launched before must keep what they were given, so this waits for them.
inline porter_status porter_publish(const porter_texture_reference &it, porter_binding &binding) {
  porter_resource_desc resource = binding.resource;
  if (resource.resType == porter_resource_array) resource.res.array.array = (porter_array_handle)binding.arrays.levels;
  if (resource.resType == porter_resource_mipmap) resource.res.mipmap.mipmap = &binding.arrays;
  porter_texture_desc how = {};
  for (int axis = 0; axis < 3; axis++) how.addressMode[axis] = it.addressMode[axis];
  how.filterMode = it.filterMode, how.mipmapFilterMode = it.mipmapFilterMode, how.readMode = it.bindings->read_mode;
  how.normalizedCoords = it.normalized, how.sRGB = it.sRGB, how.maxAnisotropy = it.maxAnisotropy;
  how.mipmapLevelBias = it.mipmapLevelBias;
  how.minMipmapLevelClamp = it.minMipmapLevelClamp, how.maxMipmapLevelClamp = it.maxMipmapLevelClamp;
  porter_sampler sampler;
  porter_status status = porter_make_sampler(&sampler, &resource, &how, nullptr);
  if (status == PORTER_DONE) status = porter_wait_for_device();
  return status == PORTER_DONE ? it.bindings->publish(sampler) : status;
}

inline void porter_rebind(const porter_texture_reference &changed) {
  const std::lock_guard<std::mutex> lock(changed.bindings->mutex);
  int current;
  if (changed.bindings->on_device.empty() || porter_current_device(&current) != PORTER_DONE) return;
  for (auto &each : changed.bindings->on_device)
    if (porter_use_device(each.first) == PORTER_DONE) (void)porter_publish(changed, each.second);
  (void)porter_use_device(current);
}

// CUDA's C functions take a reference and a format by address, and their C++ forms by reference.
template <class T>
struct porter_either {
  const T *address;
  porter_either(const T *given) : address(given) {}
  porter_either(const T &given) : address(&given) {}
};
using porter_any_reference = porter_either<porter_texture_reference>;
using porter_any_format = porter_either<porter_channel_format>;

inline bool porter_is_linked(porter_any_reference it) { return it.address && it.address->bindings; }

// A null binding unbinds. Any address can be bound, so the offset is always 0.
inline porter_status porter_bind(size_t *offset, porter_any_reference reference, porter_binding *binding) {
  if (!porter_is_linked(reference)) return porter_refuse(PORTER_BAD_REFERENCE);
  int device;
  porter_status status = porter_current_device(&device);
  if (status != PORTER_DONE) return status;
  if (offset) *offset = 0;
  porter_bindings &all = *reference.address->bindings;
  const std::lock_guard<std::mutex> lock(all.mutex);
  all.on_device.erase(device);
  if (binding && (status = porter_publish(*reference.address, *binding)) == PORTER_DONE) all.on_device[device] = *binding;
  return status;
}

inline porter_status porter_unbind_texture(porter_any_reference reference) { return porter_bind(nullptr, reference, nullptr); }

inline porter_status porter_bind_texture(size_t *offset, porter_any_reference reference, const void *memory,
                                         porter_any_format format, size_t bytes = UINT_MAX) {
  if (!format.address) return porter_refuse(PORTER_BAD_FORMAT);
  porter_binding binding = {};
  binding.resource.resType = porter_resource_linear;
  binding.resource.res.linear = {const_cast<void *>(memory), *format.address, bytes};
  return porter_bind(offset, reference, &binding);
}
inline porter_status porter_bind_texture(size_t *offset, const porter_texture_reference &reference, const void *memory,
                                         size_t bytes = UINT_MAX) {
  return porter_bind_texture(offset, &reference, memory, reference.channelDesc, bytes);
}

inline porter_status porter_bind_texture_2d(size_t *offset, porter_any_reference reference, const void *memory,
                                            porter_any_format format, size_t width, size_t height, size_t pitch) {
  if (!format.address) return porter_refuse(PORTER_BAD_FORMAT);
  porter_binding binding = {};
  binding.resource.resType = porter_resource_pitched;
  binding.resource.res.pitch2D = {const_cast<void *>(memory), *format.address, width, height, pitch};
  return porter_bind(offset, reference, &binding);
}
inline porter_status porter_bind_texture_2d(size_t *offset, const porter_texture_reference &reference,
                                            const void *memory, size_t width, size_t height, size_t pitch) {
  return porter_bind_texture_2d(offset, &reference, memory, reference.channelDesc, width, height, pitch);
}

// An array has a format of its own.
inline porter_status porter_bind_texture_to_array(porter_any_reference reference, porter_const_array_handle array,
                                                  porter_any_format = nullptr) {
  if (!array) return porter_refuse(PORTER_BAD_HANDLE);
  porter_binding binding = {};
  binding.resource.resType = porter_resource_array, binding.arrays.levels[0] = *porter_record_of(array);
  return porter_bind(nullptr, reference, &binding);
}
inline porter_status porter_bind_surface_to_array(porter_any_reference reference, porter_const_array_handle array,
                                                  porter_any_format = nullptr) {
  return porter_bind_texture_to_array(reference, array);
}
inline porter_status porter_bind_texture_to_mipmap(porter_any_reference reference, porter_const_mipmap_handle mipmap,
                                                   porter_any_format = nullptr) {
  if (!mipmap) return porter_refuse(PORTER_BAD_HANDLE);
  porter_binding binding = {};
  binding.resource.resType = porter_resource_mipmap, binding.arrays = *mipmap;
  return porter_bind(nullptr, reference, &binding);
}

inline porter_status porter_binding_offset(size_t *offset, porter_any_reference reference) {
  if (!porter_is_linked(reference)) return porter_refuse(PORTER_BAD_REFERENCE);
  return offset ? *offset = 0, PORTER_DONE : porter_refuse(PORTER_BAD_VALUE);
}

inline porter_status porter_find_texture(const porter_texture_reference **found, const void *variable) {
  return found && variable ? *found = static_cast<const porter_texture_reference *>(variable), PORTER_DONE
                           : porter_refuse(PORTER_BAD_REFERENCE);
}
inline porter_status porter_find_surface(const porter_surface_reference **found, const void *variable) {
  return found && variable ? *found = static_cast<const porter_surface_reference *>(variable), PORTER_DONE
                           : porter_refuse(PORTER_BAD_REFERENCE);
}

#ifdef PORTER_SAMPLING
// Each expands its argument before it pastes it.
#define PORTER_REFERENCE(name) PORTER_REFERENCE_NAMED(name)
#define PORTER_REFERENCE_NAMED(name)                            \
  PORTER_DEVICE_VARIABLE(porter_sampler, name##_sampler_);      \
  static const bool name##_is_linked_ __attribute__((unused)) = \
      name.link([](const porter_sampler &given_) { return PORTER_SET_DEVICE_VARIABLE(name##_sampler_, given_); })
#define PORTER_BOUND(name) PORTER_BOUND_NAMED(name)
#define PORTER_BOUND_NAMED(name) (decltype(name)(&PORTER_DEVICE_VALUE(name##_sampler_)))

namespace porter_sampling {

template <class Channel> struct Four;
template <> struct Four<char> { using type = char4; };
template <> struct Four<signed char> { using type = char4; };
template <> struct Four<unsigned char> { using type = uchar4; };
template <> struct Four<short> { using type = short4; };
template <> struct Four<unsigned short> { using type = ushort4; };
template <> struct Four<int> { using type = int4; };
template <> struct Four<unsigned> { using type = uint4; };
template <> struct Four<float> { using type = float4; };

template <bool which, class Yes, class No>
using Either = typename std::conditional<which, Yes, No>::type;
template <class T>
using Fractions = Either<std::is_arithmetic<T>::value, float,
                         Either<Texel<T>::channels == 1, float1, Either<Texel<T>::channels == 2, float2, float4>>>;
template <class T, porter_read_mode mode>
using Fetched = Either<mode == porter_read_normalized, Fractions<T>, T>;

PORTER_SAMPLING Surface surface_of(const porter_surface_reference &reference) { return {*reference.sampler}; }

}  // namespace porter_sampling

#define PORTER_FETCH_AS(Result, name, parameters, ...)                                                       \
  template <class Stored, int shape, porter_read_mode mode, class T = Result>                                \
  PORTER_SAMPLING T name(const porter_texture<Stored, shape, mode> &reference, PORTER_SPREAD parameters) {   \
    using namespace porter_sampling;                                                                         \
    const porter_sampler &sampler = *reference.sampler;                                                      \
    return (__VA_ARGS__).value();                                                                            \
  }
#define PORTER_FETCHED porter_sampling::Fetched<Stored, mode>
#define PORTER_FETCH(...) PORTER_FETCH_AS(PORTER_FETCHED, __VA_ARGS__)
PORTER_EACH_FETCH(PORTER_FETCH)
PORTER_FETCH_AS(typename porter_sampling::Four<typename porter_channel_of<PORTER_FETCHED>::type>::type, tex2Dgather,
                (float x, float y, int channel = 0), gather<T>(sampler, x, y, channel))
#undef PORTER_FETCH
#undef PORTER_FETCHED
#undef PORTER_FETCH_AS

PORTER_ALL_SURFACE_FUNCTIONS(const porter_surface_reference &)
#endif

}  // extern "C++"
#endif
#endif
