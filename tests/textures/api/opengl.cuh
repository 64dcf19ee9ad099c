// A buffer goes to a kernel and back, with an OpenGL that has only buffers.
#include <cuda_gl_interop.h>

#include <cstring>
#include <map>
#include <string>
#include <vector>

namespace fake_gl {

std::map<unsigned, std::vector<char>> buffers;
std::map<unsigned, unsigned> bound;
std::vector<char> &at(unsigned target) { return buffers.at(bound[target]); }

const std::map<std::string, void *> FUNCTIONS = {
    {"glGetIntegerv", (void *)+[](unsigned target, int *name) { *name = bound[target]; }},
    {"glBindBuffer", (void *)+[](unsigned target, unsigned name) { bound[target] = name; }},
    {"glGenBuffers", (void *)+[](int, unsigned *name) { buffers[*name = 99]; }},
    {"glDeleteBuffers", (void *)+[](int, const unsigned *name) { buffers.erase(*name); }},
    {"glGetBufferParameteriv", (void *)+[](unsigned target, unsigned, int *size) {
       if (buffers.count(bound[target])) *size = at(target).size();
     }},
    {"glGetBufferSubData", (void *)+[](unsigned target, long, long size, void *to) { memcpy(to, at(target).data(), size); }},
    {"glBufferData", (void *)+[](unsigned target, long size, const char *from, unsigned) { at(target).assign(from, from + size); }},
    {"glCopyBufferSubData", (void *)+[](unsigned from, unsigned to, long, long, long) { at(to) = at(from); }}};

}  // namespace fake_gl

extern "C" void *glXGetProcAddressARB(const char *name) { return fake_gl::FUNCTIONS.at(name); }

__global__ void brighten(char *pixels) { pixels[threadIdx.x] += 10; }

bool shares_a_buffer() {
  fake_gl::buffers[5] = {1, 2};
  struct cudaGraphicsResource *shared;
  bool ok = cudaGraphicsGLRegisterBuffer(&shared, 6, cudaGraphicsRegisterFlagsNone) && cudaGetLastError();
  ok &= !cudaGraphicsGLRegisterBuffer(&shared, 5, cudaGraphicsRegisterFlagsNone);
  for (int frame = 0; frame < 3; frame++) {
    char *pixels = nullptr;
    size_t bytes = 0;
    if (frame == 1) fake_gl::buffers[5].push_back(3);
    if (frame == 2) ok &= !cudaGraphicsResourceSetMapFlags(shared, cudaGraphicsMapFlagsReadOnly);
    ok &= !cudaGraphicsMapResources(1, &shared) && !cudaGraphicsResourceGetMappedPointer((void **)&pixels, &bytes, shared);
    brighten<<<1, bytes>>>(pixels);
    ok &= !cudaGraphicsUnmapResources(1, &shared);
  }
  for (const auto &[target, name] : fake_gl::bound) ok &= name == 0;
  ok &= !cudaGraphicsUnregisterResource(shared) && fake_gl::buffers.size() == 1;
  return ok && fake_gl::buffers[5] == std::vector<char>{21, 22, 13};
}
