/* Comes before the declarations that stand in for a library's header. */
#ifndef PORTER_STUBS_LIBRARIES_H
#define PORTER_STUBS_LIBRARIES_H
#include <cuComplex.h>
#include <cuda_runtime.h>
#include <library_types.h>
#include <stdint.h>
#include <stdio.h>

struct porter_file_status { int err, cu_err; };

#ifdef __cplusplus
#define PORTER_FUNCTION(result, name) \
  template <class... A> __host__ __device__ result name(const A &...);
struct porter_anything {
  porter_anything() = default;
  template <class T> __host__ __device__ constexpr porter_anything(const T &) {}
  template <class T> __host__ __device__ operator T() const;
};
template <int Kind> struct porter_state { unsigned words[12]; };
#else
#define PORTER_FUNCTION(result, name) result name();
struct porter_anything { int value; };
#endif
#endif
