// The matrix instructions: CDNA's MFMA, and RDNA's WMMA on 32 lanes. matrix.py makes the calls.
//
// Each computes D = A B + C for one or more independent blocks. A "line" is a row of A or a column
// of B. A lane holds a run of one line of each, and some elements of one column of C.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "wavesim.h"

namespace wavesim::matrix {

enum class Type : u32 { f32, xf32, f16, bf16, i8 };

struct Registers {
  const char *a, *b;
  u32* sums;
};

struct Place {
  u32 lane, index;
};

template <class T>
T element(const char* registers, u32 index) {
  T value;
  memcpy(&value, registers + index * sizeof value, sizeof value);
  return value;
}

u32 bytes_of(Type type) { return type == Type::i8 ? 1 : type >= Type::f16 ? 2 : 4; }

double half_value(u32 bits) {
  if ((bits & 0x7c00) == 0x7c00) return bits & 0x3ff ? NAN : bits >> 15 ? -INFINITY : INFINITY;
  return std::bit_cast<double>(u64{bits >> 15} << 63 | u64{bits & 0x7fff} << 42) * 0x1p1008;
}

double value_of(Type type, bool is_signed, const char* registers, u32 index) {
  if (type == Type::i8)
    return is_signed ? element<int8_t>(registers, index) : element<uint8_t>(registers, index);
  if (type == Type::f32) return element<float>(registers, index);
  if (type == Type::xf32) return std::bit_cast<float>(element<u32>(registers, index) & ~0x1fffu);
  static const bool flushes = !strncmp(wavesim_arch, "gfx90a", 6);
  u32 bits = element<uint16_t>(registers, index);
  if (flushes && !(bits & (type == Type::f16 ? 0x7c00 : 0x7f80))) bits &= 0x8000;
  return type == Type::f16 ? half_value(bits) : std::bit_cast<float>(bits << 16);
}

struct Layout {
  bool wmma;
  u32 lines, depth, run;

  // On RDNA 3 each half of the wave holds all of A and B, and computes every other row from its own
  // copy. rocWMMA counts on that, for its two copies order k differently.
  bool repeats_operands() const { return wmma && run == depth; }
  u32 blocks() const { return wavesim_wave_size * run / (lines * depth); }
  bool computes(u32 block, u32 row) const { return !repeats_operands() || row % 2 == block; }

  // RDNA 4 orders k otherwise for 16-bit types, but alike in A and B, so the sums are the same.
  Place operand(u32 block, u32 line, u32 k) const {
    return {(k / run * blocks() + block) * lines + line, k % run};
  }

  Place sum(u32 block, u32 row, u32 column) const {
    if (repeats_operands()) return {row % 2 * 16 + column, row / 2};
    if (wmma) return {row / 8 * 16 + column, row % 8};
    if (lines == 4) return {block * 4 + column, row};
    const u32 groups = 64 / lines;
    return {row / 4 % groups * lines + column,
            block * lines / groups + row / 4 / groups * 4 + row % 4};
  }
};

void accumulate(u32& sum, double products, Type type, bool clamp) {
  if (type != Type::i8) {
    sum = std::bit_cast<u32>(float(std::bit_cast<float>(sum) + products));
    return;
  }
  const int64_t total = int(sum) + int64_t(products);
  sum = clamp ? std::clamp<int64_t>(total, INT32_MIN, INT32_MAX) : total;
}

int threads_in_wave() {
  const uint16_t* size = implicit_arguments.block;
  const int thread = lane->thread[0] + size[0] * (lane->thread[1] + size[1] * lane->thread[2]);
  return std::min<int>(size[0] * size[1] * size[2] - (thread - lane->index), wavesim_wave_size);
}

// With `cbsz`, each group of 2^cbsz blocks takes its A from the group's block number `abid`.
void multiply(bool wmma, Type type, u32 lines, u32 depth, u64 operand_size, const char* a,
              const char* b, u32* sums, bool a_signed, bool b_signed, bool clamp, u32 cbsz,
              u32 abid, u32 blgp) asm("amdgcn.sim.matrix");
void multiply(bool wmma, Type type, u32 lines, u32 depth, u64 operand_size, const char* a,
              const char* b, u32* sums, bool a_signed, bool b_signed, bool clamp, u32 cbsz,
              u32 abid, u32 blgp) {
  const Layout layout{wmma, lines, depth, u32(operand_size / bytes_of(type))};
  if (blgp) fatal("not simulated: the lane patterns (BLGP) of MFMA");
  if (1u << cbsz > layout.blocks() || abid >> cbsz) fatal("an MFMA broadcasts a block that it lacks");
  if (wmma && wavesim_wave_size != 32) fatal("not simulated: WMMA on 64 lanes");
  const Registers own{a, b, sums};
  const Meeting& all = meet(u64(&own));
  if (std::popcount(all.active) != threads_in_wave())
    fatal("a matrix instruction in part of a wave: it would use the other lanes' registers");
  if (lane->index) return;  // lane 0 goes on first, and works for all

  char garbage[32];  // in the lanes that the block never had
  u32 lost[32] = {};
  memset(garbage, kGarbage, sizeof garbage);
  auto of = [&](u32 index) {
    return all.active >> index & 1 ? *reinterpret_cast<const Registers*>(all.values[index])
                                   : Registers{garbage, garbage, lost};
  };
  for (u32 block = 0; block < layout.blocks(); block++) {
    double rows[32][64], columns[32][64];
    for (u32 line = 0; line < lines; line++)
      for (u32 k = 0; k < depth; k++) {
        const Place in_a = layout.operand((block >> cbsz << cbsz) + abid, line, k);
        const Place in_b = layout.operand(block, line, k);
        rows[line][k] = value_of(type, a_signed, of(in_a.lane).a, in_a.index);
        columns[line][k] = value_of(type, b_signed, of(in_b.lane).b, in_b.index);
      }
    for (u32 row = 0; row < lines; row++)
      for (u32 column = 0; column < lines && layout.computes(block, row); column++) {
        double products = 0;
        for (u32 k = 0; k < depth; k++) products += rows[row][k] * columns[column][k];
        const Place to = layout.sum(block, row, column);
        accumulate(of(to.lane).sums[to.index], products, type, clamp);
      }
  }
}

}  // namespace wavesim::matrix
