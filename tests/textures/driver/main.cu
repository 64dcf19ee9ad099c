#include <cuda.h>

#include "check.h"

extern "C" int make_objects(CUarray *array, CUtexObject *texture, CUsurfObject *surface);

__global__ void mirror(CUtexObject texture, CUsurfObject surface, float *out) {
  *out = tex2D<float>(texture, 1.5f, 0.75f) + tex2D<float>(texture, 1.9f, 0.75f);
  surf2Dwrite((unsigned char)7, surface, 2, 1);
}

int main() {
  float *out = shared_memory<float>(1);
  CUarray array;
  CUtexObject texture;
  CUsurfObject surface;
  OK(make_objects(&array, &texture, &surface));
  mirror<<<1, 1>>>(texture, surface, out);
  OK(cudaDeviceSynchronize());
  unsigned char row[2] = {};
  CUDA_MEMCPY3D copy = {};
  copy.srcMemoryType = CU_MEMORYTYPE_ARRAY, copy.srcArray = array, copy.srcXInBytes = copy.srcY = 1;
  copy.dstMemoryType = CU_MEMORYTYPE_HOST, copy.dstHost = row, copy.WidthInBytes = 2, copy.Height = copy.Depth = 1;
  OK(cuMemcpy3D(&copy));
  int widest = 0;
  OK(cuDeviceGetAttribute(&widest, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH, 0));
  CHECK(*out == 1.8f && row[0] == 255 && row[1] == 7 && widest == 131072);
  OK(cuTexObjectDestroy(texture)), OK(cuSurfObjectDestroy(surface)), OK(cuArrayDestroy(array));
  puts(failures ? "FAIL" : "PASS");
}
