/* The driver API's forms, from C. */
#include <cuda.h>
#include <string.h>

static const unsigned char PIXELS[2][4] = {{0, 51, 102, 153}, {204, 255, 0, 0}};

/* Returns how many calls went wrong. */
int make_objects(CUarray *array, CUtexObject *texture, CUsurfObject *surface) {
  const CUDA_ARRAY3D_DESCRIPTOR shape = {3, 2, 0, CU_AD_FORMAT_UNSIGNED_INT8, 1, CUDA_ARRAY3D_SURFACE_LDST};
  CUDA_ARRAY_DESCRIPTOR found;
  CUDA_MEMCPY2D copy = {0};
  CUDA_RESOURCE_DESC resource, again;
  CUDA_TEXTURE_DESC how;
  int bad = !!cuArray3DCreate(array, &shape) + !!cuArrayGetDescriptor(&found, *array);
  bad += found.Width != 3 || found.Format != shape.Format || found.NumChannels != 1;
  copy.srcMemoryType = CU_MEMORYTYPE_HOST, copy.srcHost = PIXELS, copy.srcPitch = 4;
  copy.dstMemoryType = CU_MEMORYTYPE_ARRAY, copy.dstArray = *array, copy.WidthInBytes = 4, copy.Height = 2;
  bad += cuMemcpy2D(&copy) != CUDA_ERROR_INVALID_VALUE;
  copy.WidthInBytes = 3;
  bad += !!cuMemcpy2D(&copy);
  memset(&resource, 0, sizeof resource), memset(&how, 0, sizeof how);
  resource.resType = CU_RESOURCE_TYPE_ARRAY, resource.res.array.hArray = *array;
  how.addressMode[0] = CU_TR_ADDRESS_MODE_MIRROR, how.flags = CU_TRSF_NORMALIZED_COORDINATES;
  bad += !!cuTexObjectCreate(texture, &resource, &how, NULL) + !!cuSurfObjectCreate(surface, &resource);
  bad += !!cuTexObjectGetResourceDesc(&again, *texture) + !!cuTexObjectGetTextureDesc(&how, *texture);
  return bad + (again.res.array.hArray != *array) + (how.flags != CU_TRSF_NORMALIZED_COORDINATES);
}
