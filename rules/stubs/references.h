// The texture and surface references that CUDA 12 removed, for a unit that still has one.
struct textureReference {
  int normalized, sRGB, disableTrilinearOptimization;
  cudaTextureFilterMode filterMode, mipmapFilterMode;
  cudaTextureAddressMode addressMode[3];
  cudaChannelFormatDesc channelDesc;
  unsigned maxAnisotropy;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
};
struct surfaceReference { cudaChannelFormatDesc channelDesc; };

template <class T, int shape = 1, cudaTextureReadMode mode = cudaReadModeElementType>
struct __attribute__((device_builtin_texture_type)) texture : textureReference {
  texture(int = 0, cudaTextureFilterMode = {}, cudaTextureAddressMode = {}, cudaChannelFormatDesc = {}) {}
};
template <class T, int shape = 1>
struct __attribute__((device_builtin_surface_type)) surface : surfaceReference {};

namespace porter_types {
template <class T, bool is_normalized> struct fetched { using type = T; };
template <class T> struct fetched<T, true> {
  template <class U> static __host__ __device__ float4 of(U, decltype(U::w) *, int);
  template <class U> static __host__ __device__ float2 of(U, decltype(U::y) *, long);
  template <class U> static __host__ __device__ float1 of(U, decltype(U::x) *, ...);
  static __host__ __device__ float of(...);
  using type = decltype(of(T(), nullptr, 0));
};
template <class T> __host__ __device__ auto channel(T texel, int) -> decltype(texel.x);
template <class T> __host__ __device__ T channel(T, long);
#define PORTER_FOUR(T, name) __host__ __device__ name##4 four(T);
PORTER_FOUR(char, char) PORTER_FOUR(signed char, char) PORTER_FOUR(unsigned char, uchar)
PORTER_FOUR(short, short) PORTER_FOUR(unsigned short, ushort)
PORTER_FOUR(int, int) PORTER_FOUR(unsigned, uint) PORTER_FOUR(float, float)
#undef PORTER_FOUR
template <class T, cudaTextureReadMode mode>
using texel = typename fetched<T, mode == cudaReadModeNormalizedFloat>::type;
}

#define PORTER_FETCH(name)                                         \
  template <class T, int shape, cudaTextureReadMode mode, class... A> \
  __device__ porter_types::texel<T, mode> name(texture<T, shape, mode>, A...);
#define PORTER_FETCHES(name) PORTER_FETCH(name) PORTER_FETCH(name##Lod) PORTER_FETCH(name##Grad)
PORTER_FETCH(tex1Dfetch)
PORTER_FETCHES(tex1D) PORTER_FETCHES(tex2D) PORTER_FETCHES(tex3D) PORTER_FETCHES(texCubemap)
PORTER_FETCHES(tex1DLayered) PORTER_FETCHES(tex2DLayered) PORTER_FETCHES(texCubemapLayered)
#undef PORTER_FETCHES
#undef PORTER_FETCH
template <class T, int shape, cudaTextureReadMode mode>
__device__ auto tex2Dgather(texture<T, shape, mode>, float, float, int = 0)
    -> decltype(porter_types::four(porter_types::channel(porter_types::texel<T, mode>(), 0)));

#define PORTER_ACCESS(name)                                                                            \
  template <class T, int shape, class... A> __device__ T name##read(surface<void, shape>, A...);       \
  template <class T, int shape, class... A> __device__ void name##read(T *, surface<void, shape>, A...); \
  template <class T, int shape, class... A> __device__ void name##write(T, surface<void, shape>, A...);
PORTER_ACCESS(surf1D) PORTER_ACCESS(surf2D) PORTER_ACCESS(surf3D) PORTER_ACCESS(surfCubemap)
PORTER_ACCESS(surf1DLayered) PORTER_ACCESS(surf2DLayered) PORTER_ACCESS(surfCubemapLayered)
#undef PORTER_ACCESS
