// The references of CUDA 11.
#include "check.h"
#include "tables.cuh"

void other_unit(const int *memory, float *out);

typedef texture<unsigned char, cudaTextureType2D, cudaReadModeNormalizedFloat> Picture;
namespace scene {
Picture picture;
}
static texture<float, 2, cudaReadModeElementType> image;
texture<float, 1> never_read;
surface<void, 2> canvas;
DEFINE_TABLE(3);

template <class T, cudaTextureReadMode mode>
__device__ float corner(const texture<T, 2, mode> from) { return tex2D(from, 1.0f, 0.5f); }

__global__ void paint() { surf2Dwrite(10.0f * (threadIdx.x + 1), canvas, 4 * threadIdx.x, 0); }

__global__ void read_image(float *out) { *out = corner(image); }

__global__ void read_all(float *out) {
  const int texture = 2;
  out[0] = first_of_table() + FROM_TABLE(2, 1).y + FROM_TABLE(3, texture < 3).x;
  out[1] = tex1Dfetch(table2, 2).x;
  out[2] = tex2D(scene::picture, 1, 1) + corner(scene::picture);
  out[3] = tex2Dgather(image, 1, 0.5f).z + surf2Dread<float>(canvas, 0, 0);
}

void references() {
  int *numbers = shared_memory<int>(256);
  unsigned char *pixels = shared_memory<unsigned char>(64);
  float *out = shared_memory<float>(9);
  for (int n = 0; n < 256; n++) numbers[n] = n + 1;
  pixels[1] = 51, pixels[33] = 255;
  size_t offset = 1;
  OK(cudaBindTexture(&offset, table1, numbers));
  OK(cudaBindTexture(nullptr, table2, numbers, 16));
  const textureReference *third;
  OK(cudaGetTextureReference(&third, &table3));
  OK(cudaBindTexture(0, third, numbers, &third->channelDesc, 64));
  OK(cudaBindTexture(0, never_read, numbers));
  OK(cudaBindTexture2D(0, scene::picture, pixels, cudaCreateChannelDesc<unsigned char>(), 2, 2, 32));
  cudaArray *array;
  OK(cudaMallocArray(&array, &image.channelDesc, 2, 1, cudaArraySurfaceLoadStore));
  OK(cudaBindSurfaceToArray(canvas, array)), OK(cudaBindTextureToArray(image, array));
  paint<<<1, 2>>>();
  other_unit(numbers + 128, out + 4);
  read_all<<<1, 1>>>(out);

  // Each launch has the settings of its time, with no new binding.
  read_image<<<1, 1>>>(out + 5);
  image.filterMode = cudaFilterModeLinear;
  read_image<<<1, 1>>>(out + 6);
  image.normalized = true, image.filterMode = scene::picture.filterMode;
  read_image<<<1, 1>>>(out + 7);
  image.addressMode[0] = image.addressMode[1] = cudaAddressModeWrap;
  read_image<<<1, 1>>>(out + 8);
  OK(cudaUnbindTexture(image)), OK(cudaUnbindTexture(&table1));
  OK(cudaDeviceSynchronize());
  const float want[] = {8, 0, 1.2f, 30, 129, 20, 15, 20, 10};
  for (int n = 0; n < 9; n++) CHECK(out[n] == want[n] || !printf("[%d] is %g\n", n, out[n]));
  CHECK(offset == 0 && image.normalized && image.addressMode[2] == cudaAddressModeClamp);
}
