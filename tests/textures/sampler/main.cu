// Holds every fetch to the reference, for each shape, format, address mode, filter and read mode.
#include <cstring>
#include <random>

#include "check.h"
#include "reference.h"

enum Shape { LINEAR, PITCHED, LINE, PLANE, VOLUME, LINES, PLANES, CUBE, CUBES, SHAPES };
enum Form { PLAIN, LOD, GRAD, GATHER };
struct Query { float x, y, z, level; float4 a, b; int layer, channel; };
constexpr int QUERIES = 32;

__global__ void every_form(cudaTextureObject_t t, Shape shape, Form form, const Query *queries, float4 *out) {
  const Query q = queries[threadIdx.x];
  const float2 a = make_float2(q.a.x, q.a.y), b = make_float2(q.b.x, q.b.y);
  float4 &it = out[threadIdx.x];
  switch (4 * shape + form) {
    case 4 * LINEAR: it = tex1Dfetch<float4>(t, (int)floorf(q.x)); break;
    case 4 * LINE: it = tex1D<float4>(t, q.x); break;
    case 4 * LINE + LOD: it = tex1DLod<float4>(t, q.x, q.level); break;
    case 4 * LINE + GRAD: it = tex1DGrad<float4>(t, q.x, a.x, b.x); break;
    case 4 * PITCHED: case 4 * PLANE: tex2D(&it, t, q.x, q.y); break;
    case 4 * PLANE + LOD: it = tex2DLod<float4>(t, q.x, q.y, q.level); break;
    case 4 * PLANE + GRAD: it = tex2DGrad<float4>(t, q.x, q.y, a, b); break;
    case 4 * PLANE + GATHER: it = tex2Dgather<float4>(t, q.x, q.y, q.channel); break;
    case 4 * VOLUME: it = tex3D<float4>(t, q.x, q.y, q.z); break;
    case 4 * VOLUME + LOD: it = tex3DLod<float4>(t, q.x, q.y, q.z, q.level); break;
    case 4 * VOLUME + GRAD: it = tex3DGrad<float4>(t, q.x, q.y, q.z, q.a, q.b); break;
    case 4 * LINES: it = tex1DLayered<float4>(t, q.x, q.layer); break;
    case 4 * LINES + LOD: it = tex1DLayeredLod<float4>(t, q.x, q.layer, q.level); break;
    case 4 * LINES + GRAD: it = tex1DLayeredGrad<float4>(t, q.x, q.layer, a.x, b.x); break;
    case 4 * PLANES: it = tex2DLayered<float4>(t, q.x, q.y, q.layer); break;
    case 4 * PLANES + LOD: it = tex2DLayeredLod<float4>(t, q.x, q.y, q.layer, q.level); break;
    case 4 * PLANES + GRAD: it = tex2DLayeredGrad<float4>(t, q.x, q.y, q.layer, a, b); break;
    case 4 * CUBE: it = texCubemap<float4>(t, q.x, q.y, q.z); break;
    case 4 * CUBE + LOD: it = texCubemapLod<float4>(t, q.x, q.y, q.z, q.level); break;
    case 4 * CUBE + GRAD: it = texCubemapGrad<float4>(t, q.x, q.y, q.z, q.a, q.b); break;
    case 4 * CUBES: it = texCubemapLayered<float4>(t, q.x, q.y, q.z, q.layer); break;
    case 4 * CUBES + LOD: it = texCubemapLayeredLod<float4>(t, q.x, q.y, q.z, q.layer, q.level); break;
    case 4 * CUBES + GRAD: it = texCubemapLayeredGrad<float4>(t, q.x, q.y, q.z, q.layer, q.a, q.b); break;
  }
}

// A texel that is fetched as the type that it is stored in takes another path.
template <class T>
__global__ void own_type(cudaTextureObject_t t, Shape shape, Form, const Query *queries, float4 *out) {
  const Query q = queries[threadIdx.x];
  *(T *)&out[threadIdx.x] = shape == LINEAR ? tex1Dfetch<T>(t, (int)floorf(q.x)) : tex2D<T>(t, q.x, q.y);
}

struct Format { int channels, bits; cudaChannelFormatKind kind; bool is_fraction, is_srgb; };
const auto SIGNED = cudaChannelFormatKindSigned, UNSIGNED = cudaChannelFormatKindUnsigned, REAL = cudaChannelFormatKindFloat;
std::mt19937 dice;
float between(float least, float most) { return least + (most - least) * float(dice() % 1000003) / 1000003; }
bool gives_floats(Format f) { return f.kind == REAL || f.is_fraction; }

// Writes a random channel, and returns what a fetch makes of it.
double invent(Format f, int channel, char *to) {
  unsigned bits = dice() % 8 ? dice() : dice() % 2 ? ~0u : 1u << (f.bits - 1);
  double value;
  if (f.kind == REAL && f.bits == 32) {
    const float real = between(-4, 4);
    memcpy(&bits, &real, 4), value = real;
  } else if (f.kind == REAL) {
    bits &= 0xbfff;
    const int exponent = bits >> 10 & 31;
    value = (bits >> 15 ? -1 : 1) * std::ldexp((bits & 1023) + (exponent ? 1024 : 0), std::max(exponent, 1) - 25);
  } else {
    const double range = std::ldexp(1, f.bits);
    value = std::fmod(bits, range);
    if (f.kind == SIGNED && value >= range / 2) value -= range;
    if (f.is_fraction) value = std::max(value / (f.kind == SIGNED ? range / 2 - 1 : range - 1), -1.0);
    if (f.is_srgb && channel < std::max(f.channels - 1, 1)) value = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  }
  memcpy(to, &bits, f.bits / 8);
  return value;
}

struct Resource {
  Shape shape;
  Format format;
  cudaResourceDesc desc = {};
  std::vector<Level> levels;

  Resource(Shape shape, Format f, bool has_levels) : shape(shape), format(f) {
    const int texel = f.channels * f.bits / 8, is_cube = shape >= CUBE;
    const auto wide = [&](int channel) { return channel < f.channels ? f.bits : 0; };
    const cudaChannelFormatDesc channels = cudaCreateChannelDesc(f.bits, wide(1), wide(2), wide(3), f.kind);
    const int height = shape == LINEAR || shape == LINE || shape == LINES ? 0 : is_cube ? 11 : 6;
    const int layers = shape == CUBES ? 12 : is_cube ? 6 : shape >= LINES ? 3 : 1;
    const cudaExtent extent = make_cudaExtent(11, height, shape == VOLUME ? 5 : layers > 1 ? layers : 0);
    const unsigned flags = (is_cube ? cudaArrayCubemap : 0) | (shape >= LINES && shape != CUBE ? cudaArrayLayered : 0);
    desc.resType = has_levels ? cudaResourceTypeMipmappedArray : cudaResourceTypeArray;
    if (has_levels) OK(cudaMallocMipmappedArray(&desc.res.mipmap.mipmap, &channels, extent, 9, flags));
    else if (shape >= LINE) OK(cudaMalloc3DArray(&desc.res.array.array, &channels, extent, flags));
    for (int n = 0; n < (has_levels ? 4 : 1); n++) {
      Level level = {{11 >> n, std::max(height >> n, 1), shape == VOLUME ? std::max(5 >> n, 1) : 1}, layers, {}};
      const size_t width = level.size[0], rows = level.size[1], slices = level.size[2] * layers;
      level.texels.resize(width * rows * slices);
      std::vector<char> bytes(level.texels.size() * texel);
      for (size_t at = 0; at < level.texels.size(); at++)
        for (int c = 0; c < f.channels; c++) level.texels[at][c] = invent(f, c, &bytes[at * texel + c * f.bits / 8]);
      levels.push_back(level);
      if (shape <= PITCHED) {
        void *memory;
        size_t pitch;
        OK(cudaMallocPitch(&memory, &pitch, width * texel, rows));
        OK(cudaMemcpy2D(memory, pitch, bytes.data(), width * texel, width * texel, rows, cudaMemcpyHostToDevice));
        desc.resType = shape == LINEAR ? cudaResourceTypeLinear : cudaResourceTypePitch2D;
        if (shape == LINEAR) desc.res.linear = {memory, channels, bytes.size()};
        else desc.res.pitch2D = {memory, channels, width, rows, pitch};
        continue;
      }
      cudaMemcpy3DParms copy = {};
      copy.dstArray = desc.res.array.array;
      if (has_levels) OK(cudaGetMipmappedArrayLevel(&copy.dstArray, desc.res.mipmap.mipmap, n));
      copy.srcPtr = make_cudaPitchedPtr(bytes.data(), width * texel, width, rows);
      copy.extent = make_cudaExtent(width, rows, slices), copy.kind = cudaMemcpyHostToDevice;
      OK(cudaMemcpy3D(&copy));
    }
  }
};

// How far NVIDIA's hardware is from the port: see docs/textures.md.
double tolerance([[maybe_unused]] Format f, [[maybe_unused]] Form form, [[maybe_unused]] bool is_intricate) {
#ifdef ON_NVIDIA
  if (form == GRAD) return INFINITY;
  if (is_intricate) return f.kind == REAL ? 8.0 / 256 : 1.0 / 256;
  if (f.is_srgb) return 1.0 / 128;
  if (f.kind == REAL && f.bits == 16) return 2e-3;
  if (f.is_fraction) return f.kind != SIGNED ? 2e-5 : f.bits == 8 ? 1.0 / 127 : 6e-5;
#endif
  return 2e-6;
}

Query *queries;
float4 *results;
long compared = 0, left_out = 0;

// `mode` counts through the filter, the kind of coordinate and the first axis's address mode.
template <class Channel, class Launch>
void compare(const Resource &resource, Form form, int mode, int channels, Launch launch) {
  const Shape shape = resource.shape;
  const Format f = resource.format;
  Reference want;
  want.levels = resource.levels, want.is_cube = shape >= CUBE;
  want.axes = shape == VOLUME ? 3 : shape == LINEAR || shape == LINE || shape == LINES ? 1 : 2;
  want.is_line = shape == LINE, want.is_computed = form == GRAD;
  want.is_linear = mode & 1 && gives_floats(f) && shape != LINEAR;
  want.is_normalized = shape != LINEAR && (mode & 2 || want.is_cube || want.levels.size() > 1);
  want.is_seamless = want.is_cube && mode & 2;
  cudaTextureDesc how = {};
  for (int axis = 0; axis < 3; axis++) {
    want.edges[axis] = shape == LINEAR ? BORDER : Edge(axis ? dice() % 4 : mode / 4);
    how.addressMode[axis] = cudaTextureAddressMode(shape == LINEAR ? mode / 4 : want.edges[axis]);
  }
  for (int c = 0; c < f.channels && shape != LINEAR; c++) {
    const int whole = 3 + c;
    if (gives_floats(f)) want.border[c] = how.borderColor[c] = 0.25f * c;
    else want.border[c] = whole, memcpy(&how.borderColor[c], &whole, 4);
    const double steps = std::ldexp(1, f.bits - (f.kind == SIGNED)) - 1;
    if (f.is_fraction && !f.is_srgb) want.border[c] = std::ceil(want.border[c] * steps - 0.5) / steps;
  }
  how.filterMode = want.is_linear ? cudaFilterModeLinear : cudaFilterModePoint;
  how.readMode = f.is_fraction ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
  how.normalizedCoords = want.is_normalized, how.sRGB = f.is_srgb, how.seamlessCubemap = want.is_seamless;
  if (form == LOD || form == GRAD) {
    want.blends_levels = dice() % 2 && gives_floats(f);
    how.mipmapFilterMode = want.blends_levels ? cudaFilterModeLinear : cudaFilterModePoint;
    want.bias = how.mipmapLevelBias = between(-1, 1), want.anisotropy = how.maxAnisotropy = form == GRAD ? 1 + dice() % 3 : 1;
    want.lowest = how.minMipmapLevelClamp = between(-1, 1), want.highest = how.maxMipmapLevelClamp = between(2, 5);
  }
  cudaTextureObject_t texture;
  OK(cudaCreateTextureObject(&texture, &resource.desc, &how, nullptr));
  for (Query *q = queries; q < queries + QUERIES; q++) {
    const float reach = dice() % 2 ? 0.1f : 2.5f;
    const auto place = [&](int axis) {
      if (want.is_cube) return dice() % 2 ? between(-1, 1) : between(0.95f, 1) * (dice() % 2 ? 1 : -1);
      const int size = want.levels[0].size[axis];
      if (form != GRAD && dice() % 4 == 0) return float(dice() % (2 * size)) / (want.is_normalized ? 2 * size : 2);  // an edge or a centre
      return between(-reach, 1 + reach) * (want.is_normalized ? 1 : want.levels[0].size[axis]);
    };
    const auto step = [] { return make_float4(between(-0.4f, 0.4f), between(-0.4f, 0.4f), between(-0.4f, 0.4f), 0); };
    *q = {place(0), place(1), place(2), between(-1, 5), step(), step(), int(dice() % 4), int(dice() % f.channels)};
  }
  launch(texture);
  OK(cudaDeviceSynchronize());
  OK(cudaDestroyTextureObject(texture));
  for (int n = 0; n < QUERIES; n++) {
    const Query &q = queries[n];
    const Triple at = {q.x, q.y, q.z};
    want.is_near_tie = false;
    const Value value = form == PLAIN ? want.at_level(0, at, q.layer)
                        : form == LOD ? want.by_level(q.level, at, q.layer)
                        : form == GRAD ? want.by_steps({q.a.x, q.a.y, q.a.z}, {q.b.x, q.b.y, q.b.z}, at, q.layer)
                                       : want.gather(at, q.channel);
    (want.is_near_tie ? left_out : compared)++;
    Channel got[4];
    memcpy(got, &results[n], sizeof got);
    for (int c = 0; c < channels && !want.is_near_tie; c++)
      if (!(std::fabs(got[c] - value[c]) <= tolerance(f, form, want.is_seamless || (shape == VOLUME && form == LOD))) && failures++ < 20)
        printf("shape %d, form %d, mode %d, %d x %d bits of kind %d, at %g %g %g: [%d] is %.9g, not %.9g\n", shape, form,
               mode, f.channels, f.bits, f.kind, q.x, q.y, q.z, c, double(got[c]), value[c]);
  }
}

void check_forms(Shape shape, Format f) {
  const Resource plain(shape, f, false), mipmap(shape, f, shape >= LINE);
  for (Form form : {PLAIN, LOD, GRAD, GATHER})
    for (int mode = 0; mode < 16 && (form == GATHER ? shape == PLANE : form == PLAIN || shape >= LINE); mode++) {
      const Resource &it = form == LOD || form == GRAD ? mipmap : plain;
      const auto launch = [&](cudaTextureObject_t t) { every_form<<<1, QUERIES>>>(t, shape, form, queries, results); };
      if (gives_floats(f)) compare<float>(it, form, mode, 4, launch);
      else if (f.kind == SIGNED) compare<int>(it, form, mode, 4, launch);
      else compare<unsigned>(it, form, mode, 4, launch);
    }
}

template <class T, class Channel>
void check_own_type() {
  const cudaChannelFormatDesc it = cudaCreateChannelDesc<T>();
  const Format f = {1 + !!it.y + !!it.z + !!it.w, it.x, it.f, false, false};
  CHECK(f.channels * sizeof(Channel) == sizeof(T));
  for (Shape shape : {LINEAR, PITCHED, PLANE}) {
    const Resource resource(shape, f, false);
    for (int mode = 0; mode < 16; mode++)
      compare<Channel>(resource, PLAIN, mode, f.channels,
                       [&](cudaTextureObject_t t) { own_type<T><<<1, QUERIES>>>(t, shape, PLAIN, queries, results); });
  }
}

int main() {
  queries = shared_memory<Query>(QUERIES), results = shared_memory<float4>(QUERIES);
  for (int shape = 0; shape < SHAPES; shape++)
    for (Format f : {Format{4, 32, REAL, false, false}, {2, 8, UNSIGNED, true, false}, {1, 16, SIGNED, false, false}})
      check_forms(Shape(shape), f);
  for (int channels : {1, 2, 4})
    for (int bits : {8, 16, 32})
      for (auto kind : {SIGNED, UNSIGNED, REAL})
        for (int reading = 0; reading < (kind == REAL ? bits > 8 : bits == 32 ? 1 : 2 + (bits == 8 && kind == UNSIGNED)); reading++)
          for (Shape shape : {LINEAR, PITCHED}) check_forms(shape, {channels, bits, kind, reading > 0, reading > 1});
  check_own_type<float, float>(), check_own_type<float2, float>(), check_own_type<int2, int>();
  check_own_type<unsigned char, unsigned char>(), check_own_type<char4, signed char>(), check_own_type<ushort2, unsigned short>();
  CHECK(left_out < compared / 30);
  printf("%ld fetches compared\n%s\n", compared, failures ? "FAIL" : "PASS");
}
