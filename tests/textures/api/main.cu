// Arrays and their copies, surfaces, views, errors, and the fetches at exact edges.
#include <cmath>
#include <cstring>
#include <numeric>
#include <vector>

#include "check.h"
#ifdef COPIES_GL_BUFFERS
#include "opengl.cuh"
#endif

void references();

const cudaChannelFormatDesc INT = cudaCreateChannelDesc<int>(), FLOAT = cudaCreateChannelDesc<float>();
using Ints = std::vector<int>;

Ints counted(int count, int first = 0) {
  Ints made(count);
  std::iota(made.begin(), made.end(), first);
  return made;
}

cudaResourceDesc resource_of(cudaArray_t array) {
  cudaResourceDesc it = {cudaResourceTypeArray};
  it.res.array.array = array;
  return it;
}

Ints contents(cudaArray_t array) {
  cudaExtent size;
  OK(cudaArrayGetInfo(nullptr, &size, nullptr, array));
  size.height += !size.height, size.depth += !size.depth;
  Ints found(size.width * size.height * size.depth);
  cudaMemcpy3DParms copy = {0};
  copy.srcArray = array, copy.dstPtr = make_cudaPitchedPtr(found.data(), 4 * size.width, size.width, size.height);
  copy.extent = size, copy.kind = cudaMemcpyDeviceToHost;
  OK(cudaMemcpy3D(&copy));
  return found;
}

void copies() {
  struct cudaArray *a, *b, *volume;
  cudaStream_t stream;
  OK(cudaStreamCreate(&stream));
  OK(cudaMallocArray(&a, &INT, 3, 3)), OK(cudaMallocArray(&b, &INT, 4, 2));
  OK(cudaMemcpyToArray(a, 0, 0, counted(9).data(), 36, cudaMemcpyHostToDevice));
  OK(cudaMemcpy2DToArrayAsync(b, 0, 0, counted(10, 10).data(), 20, 16, 2, cudaMemcpyHostToDevice, stream));
  OK(cudaStreamSynchronize(stream));
  OK(cudaMemcpy2DArrayToArray(b, 8, 0, a, 4, 1, 8, 2));
  CHECK(contents(b) == Ints{10, 11, 4, 5, 15, 16, 7, 8});
  OK(cudaMemcpyArrayToArray(a, 8, 0, b, 12, 0, 12));
  CHECK(contents(a) == Ints{0, 1, 5, 15, 16, 5, 6, 7, 8});
  Ints part(4);
  OK(cudaMemcpy2DFromArray(part.data(), 8, a, 4, 1, 4, 2, cudaMemcpyDeviceToHost));
  OK(cudaMemcpyFromArray(&part[3], a, 8, 2, 4, cudaMemcpyDeviceToHost));
  CHECK(part == Ints{16, 0, 7, 8});

  // An array's positions count texels, and plain memory's count bytes.
  Ints source = counted(27);
  OK(cudaMalloc3DArray(&volume, &INT, make_cudaExtent(2, 2, 2)));
  cudaMemcpy3DParms copy = {0};
  copy.srcPtr = make_cudaPitchedPtr(source.data(), 12, 3, 3), copy.srcPos = make_cudaPos(4, 1, 1);
  copy.dstArray = volume, copy.extent = make_cudaExtent(2, 2, 2), copy.kind = cudaMemcpyHostToDevice;
  OK(cudaMemcpy3DAsync(&copy, stream)), OK(cudaStreamSynchronize(stream));
  copy = {a, make_cudaPos(2, 1, 0), {}, volume, make_cudaPos(1, 0, 1), {}, make_cudaExtent(1, 2, 1), cudaMemcpyDeviceToDevice};
  OK(cudaMemcpy3D(&copy));
  CHECK(contents(volume) == Ints{13, 14, 16, 17, 22, 5, 25, 8});

  OK(cudaGetLastError());
  copy.extent.width = 2;
  CHECK(cudaMemcpy3D(&copy) == cudaErrorInvalidValue && cudaGetLastError() == cudaErrorInvalidValue);
  CHECK(cudaMemcpy2DToArray(a, 4, 0, source.data(), 12, 12, 1, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);
  CHECK(cudaMemcpyToArray(a, 4, 0, source.data(), 36, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);
  OK(cudaFreeArray(a)), OK(cudaFreeArray(b)), OK(cudaFreeArray(volume)), OK(cudaFreeArray(nullptr));
}

__global__ void use_surfaces(cudaSurfaceObject_t line, cudaSurfaceObject_t plane, cudaSurfaceObject_t volume,
                             cudaSurfaceObject_t lines, cudaSurfaceObject_t cubes, int *out) {
  surf1Dwrite(make_int2(5, 6), line, 0);
  surf1Dwrite((unsigned char)1, line, 5);
  surf1Dwrite(9, line, 8, cudaBoundaryModeZero), surf1Dwrite(9, line, -4, cudaBoundaryModeZero);
  for (int n = 0; n < 48; n++) {
    surf2Dwrite(n % 4, plane, n % 2 * 4, n / 2 % 2);
    surf3Dwrite(n % 8, volume, n % 2 * 4, n / 2 % 2, n / 4 % 2);
    surf1DLayeredwrite(n % 6, lines, n % 2 * 4, n / 2 % 3);
    surfCubemapLayeredwrite(n, cubes, n % 2 * 4, n / 2 % 2, n / 4);
  }
  surf2Dwrite(7, plane, 40, -3, cudaBoundaryModeClamp);
  out[0] = surf2Dread<int>(plane, -8, 9, cudaBoundaryModeClamp);
  out[1] = surf2Dread<int>(plane, 4, 2, cudaBoundaryModeZero);
  surf3Dread(&out[2], volume, 4, 0, 1);
  out[3] = surf1DLayeredread<int2>(lines, 0, 2).y;
  out[4] = surfCubemapLayeredread<int>(cubes, 4, 1, 7);
  out[5] = surf1Dread<short>(line, 4);
}

void surfaces() {
  const cudaExtent sizes[] = {{2, 0, 0}, {2, 2, 0}, {2, 2, 2}, {2, 0, 3}, {2, 2, 12}};
  const unsigned flags[] = {0, 0, 0, cudaArrayLayered, cudaArrayLayered | cudaArrayCubemap};
  cudaArray_t arrays[5];
  cudaSurfaceObject_t made[5];
  for (int n = 0; n < 5; n++) {
    OK(cudaMalloc3DArray(&arrays[n], &INT, sizes[n], flags[n] | cudaArraySurfaceLoadStore));
    const cudaResourceDesc resource = resource_of(arrays[n]);
    OK(cudaCreateSurfaceObject(&made[n], &resource));
  }
  int *out = shared_memory<int>(6);
  use_surfaces<<<1, 1>>>(made[0], made[1], made[2], made[3], made[4], out);
  OK(cudaDeviceSynchronize());
  CHECK(Ints(out, out + 6) == Ints{2, 0, 5, 5, 31, 262});
  CHECK(contents(arrays[0]) == Ints{5, 262} && contents(arrays[1]) == Ints{0, 7, 2, 3});
  CHECK(contents(arrays[2]) == counted(8) && contents(arrays[3]) == counted(6) && contents(arrays[4]) == counted(48));
  cudaResourceDesc found;
  OK(cudaGetSurfaceObjectResourceDesc(&found, made[2]));
  CHECK(found.res.array.array == arrays[2]);
  OK(cudaDestroySurfaceObject(made[2]));
}

__global__ void at_edges(uint2 halves, cudaTextureObject_t nearest, cudaTextureObject_t view, float *out) {
  const cudaTextureObject_t smooth = (cudaTextureObject_t)halves.y << 32 | halves.x;
  const float places[] = {1.5f, 2.0f, 2.49805f, NAN, -INFINITY, 1e30f};
  for (int n = 0; n < 6; n++) out[n] = tex2D<float>(smooth, places[n], 0.5f), out[6 + n] = tex2D<float>(nearest, places[n], 0);
  out[12] = tex2Dgather<float4>(smooth, 2.49805f, 0.5f).w;  // the programming guide's example
  out[13] = tex2DLayeredLod<int>(view, 0.75f, 0.75f, 0, 0);
  out[14] = tex2DLayeredLod<int>(view, 0.75f, 0.75f, 5, 1);
}

void edges_and_views() {
  const float row[] = {1, 2, 4, INFINITY};
  cudaArray_t array, level;
  OK(cudaMallocArray(&array, &FLOAT, 4, 1, cudaArrayTextureGather));
  OK(cudaMemcpy2DToArray(array, 0, 0, row, 16, 16, 1, cudaMemcpyHostToDevice));
  cudaResourceDesc resource = resource_of(array);
  cudaTextureDesc how = {}, found;
  cudaTextureObject_t smooth, nearest, view;
  OK(cudaCreateTextureObject(&nearest, &resource, &how, nullptr));
  how.filterMode = cudaFilterModeLinear;
  OK(cudaCreateTextureObject(&smooth, &resource, &how, nullptr));
  OK(cudaGetTextureObjectTextureDesc(&found, smooth));
  CHECK(!memcmp(&found, &how, sizeof how));

  resource.resType = cudaResourceTypeMipmappedArray;
  OK(cudaMallocMipmappedArray(&resource.res.mipmap.mipmap, &FLOAT, make_cudaExtent(4, 4, 4), 3, cudaArrayLayered));
  for (int n = 1; n < 3; n++) {
    Ints texels = counted(16, 100 * n);
    cudaMemcpy3DParms copy = {0};
    OK(cudaGetMipmappedArrayLevel(&copy.dstArray, resource.res.mipmap.mipmap, n));
    copy.srcPtr = make_cudaPitchedPtr(texels.data(), 16 >> n, 4 >> n, 4 >> n);
    copy.extent = make_cudaExtent(4 >> n, 4 >> n, 4), copy.kind = cudaMemcpyHostToDevice;
    OK(cudaMemcpy3D(&copy));
  }
  const cudaResourceViewDesc part = {cudaResViewFormatSignedInt1, 4, 4, 4, 1, 2, 1, 2};
  how.normalizedCoords = 1, how.maxMipmapLevelClamp = 9;
  CHECK(cudaCreateTextureObject(&view, &resource, &how, &part) == cudaErrorInvalidFilterSetting);
  how.filterMode = cudaFilterModePoint;
  OK(cudaCreateTextureObject(&view, &resource, &how, &part));

  float *out = shared_memory<float>(15);
  at_edges<<<1, 1>>>(make_uint2(smooth, smooth >> 32), nearest, view, out);
  OK(cudaDeviceSynchronize());
  const float want[] = {2, 3, 4, 1, 1, INFINITY, 2, 4, 4, 1, 1, INFINITY, 4, 107, 202};
  for (int n = 0; n < 15; n++) CHECK(out[n] == want[n] || !printf("[%d] is %g\n", n, out[n]));
  CHECK(cudaGetMipmappedArrayLevel(&level, resource.res.mipmap.mipmap, 3) == cudaErrorInvalidValue);
  OK(cudaDestroyTextureObject(view)), OK(cudaDestroyTextureObject(0)), OK(cudaFreeMipmappedArray(resource.res.mipmap.mipmap));
}

void refusals_and_limits() {
  cudaArray_t array;
  const cudaChannelFormatDesc three = cudaCreateChannelDesc<float3>(), half = cudaCreateChannelDescHalf2();
  CHECK(cudaMallocArray(&array, &three, 4) == cudaErrorInvalidChannelDescriptor);
  CHECK(cudaMalloc3DArray(&array, &half, make_cudaExtent(4, 2, 6), cudaArrayCubemap) == cudaErrorInvalidValue);
  CHECK(cudaMallocArray(&array, &half, 0) == cudaErrorInvalidValue);
  cudaTextureObject_t texture;
  const cudaResourceDesc none = resource_of(nullptr);
  const cudaTextureDesc how = {};
  CHECK(cudaCreateTextureObject(&texture, &none, &how, nullptr) != cudaSuccess);
  CHECK(cudaGetLastError() != cudaSuccess);
  cudaDeviceProp device;
  OK(cudaGetDeviceProperties(&device, 0));
  CHECK(device.maxTexture2D[0] == 131072 && device.maxSurface2DLayered[2] == 2048 && device.texturePitchAlignment == 32);
}

int main() {
  copies(), surfaces(), edges_and_views(), refusals_and_limits(), references();
#ifdef COPIES_GL_BUFFERS
  CHECK(shares_a_buffer());
#endif
  puts(failures ? "FAIL" : "PASS");
}
