/* SPDX-License-Identifier: MIT-0 */
// XORWOW (Marsaglia, 2003), Philox 4x32-10 (Salmon and others, 2011) and MRG32k3a (L'Ecuyer, 1999),
// seeded and split into sequences so that they give cuRAND's numbers. A state is plain data.
#if defined(__cplusplus) && !defined(PORTER_SUPPORT_RANDOM_ENGINES_H)
#define PORTER_SUPPORT_RANDOM_ENGINES_H

#ifdef __HIP__
#define PORTER_RANDOM __attribute__((host, device)) inline
#else
#define PORTER_RANDOM inline
#endif

namespace porter {
namespace random {

typedef unsigned long long wide;

// Normal numbers come in pairs, and the second waits here for the next call of the same kind.
struct spares {
  unsigned char kind[2];  // for float, and for double
  unsigned bits32;
  wide bits64;
};

namespace detail {

// Over GF(2), modulo the characteristic polynomial of XORWOW's shifts. x to the n is n steps.
struct polynomial {
  wide words[3];
  PORTER_RANDOM bool has(int power) const { return words[power / 64] >> power % 64 & 1; }
};

PORTER_RANDOM polynomial times(const polynomial &a, const polynomial &b) {
  const polynomial modulus = {{0x861003000060001, 0xf3c003500062121, 0x100000f0e}};
  polynomial sum = {};
  for (int power = 159; power >= 0; power--) {
    const wide overflows = 0 - wide(sum.has(159)), adds = 0 - wide(b.has(power));
    for (int i = 2; i >= 0; i--) {
      const wide doubled = sum.words[i] << 1 | (i ? sum.words[i - 1] >> 63 : 0);
      sum.words[i] = doubled ^ (modulus.words[i] & overflows) ^ (a.words[i] & adds);
    }
  }
  return sum;
}

template <wide modulus>
struct matrix {
  unsigned at[3][3];
};

template <wide modulus>
PORTER_RANDOM matrix<modulus> times(const matrix<modulus> &a, const matrix<modulus> &b) {
  matrix<modulus> product;
  for (int i = 0; i < 9; i++) {
    wide sum = 0;
    for (int k = 0; k < 3; k++) sum += wide(a.at[i / 3][k]) * b.at[k][i % 3] % modulus;
    product.at[i / 3][i % 3] = unsigned(sum % modulus);
  }
  return product;
}

// The exponent is not 0.
template <class T>
PORTER_RANDOM T power(const T &base, wide exponent) {
  T result = base;
  for (int bit = 62 - __builtin_clzll(exponent); bit >= 0; bit--) {
    result = times(result, result);
    if (exponent >> bit & 1) result = times(result, base);
  }
  return result;
}

}  // namespace detail

struct xorwow_state {
  unsigned counter, words[5];
  spares spare;
  wide unused;  // for the size of cuRAND's

  PORTER_RANDOM void seed(wide value) {
    const unsigned low = (unsigned(value) ^ 0xaad26b49) * 1099087573;
    const unsigned high = (unsigned(value >> 32) ^ 0xf7dcefdd) * 2591861531u;
    *this = {6615241 + low + high,
             {123456789 + low, 362436069 ^ low, 521288629 + high, 88675123 ^ high, 5783321 + low},
             {}, 0};
  }
  PORTER_RANDOM unsigned next() { return shift(), words[4] + (counter += 362437); }
  PORTER_RANDOM void skip(wide n) {
    if (n > 1000) jump(detail::power(detail::polynomial{{2, 0, 0}}, n));
    else for (wide i = 0; i < n; i++) shift();
    counter += 362437 * unsigned(n);
  }
  PORTER_RANDOM void skip_subsequences(wide n) {
    const detail::polynomial steps_2_to_67 = {{0x77bbc24826294934, 0x930052d41a87dad0, 0x947e6dd2}};
    if (n) jump(detail::power(steps_2_to_67, n));
  }
  PORTER_RANDOM void skip_sequences(wide n) { skip_subsequences(n); }

  PORTER_RANDOM void shift() {
    const unsigned mixed = words[0] ^ words[0] >> 2, last = words[4];
    for (int i = 0; i < 4; i++) words[i] = words[i + 1];
    words[4] = last ^ last << 4 ^ mixed ^ mixed << 1;
  }
  PORTER_RANDOM void jump(const detail::polynomial &steps) {
    unsigned sum[5] = {};
    for (int power = 0; power < 160; power++, shift())
      for (int i = 0; i < 5; i++) sum[i] ^= steps.has(power) ? words[i] : 0;
    for (int i = 0; i < 5; i++) words[i] = sum[i];
  }
};

struct philox_state {
  wide key, sequence, block_number;
  unsigned block[4], used;
  spares spare;

  PORTER_RANDOM void seed(wide value) { *this = {value, 0, 0, {}, 0, {}}; }
  PORTER_RANDOM unsigned next() {
    const unsigned drawn = used < 2 ? (used ? block[1] : block[0]) : (used == 2 ? block[2] : block[3]);
    if (++used == 4) skip(0);
    return drawn;
  }
  PORTER_RANDOM void skip(wide n) {
    const wide blocks = n / 4 + (used + n % 4) / 4;
    used = unsigned(used + n) % 4;
    block_number += blocks;
    skip_sequences(block_number < blocks);
  }
  PORTER_RANDOM void skip_subsequences(wide n) { skip_sequences(n); }
  PORTER_RANDOM void skip_sequences(wide n) {
    sequence += n;
    unsigned key0 = unsigned(key), key1 = unsigned(key >> 32);
    unsigned a = unsigned(block_number), b = unsigned(block_number >> 32);
    unsigned c = unsigned(sequence), d = unsigned(sequence >> 32);
    for (int round = 0; round < 10; ++round, key0 += 0x9e3779b9, key1 += 0xbb67ae85) {
      const wide first = 0xd2511f53ull * a, second = 0xcd9e8d57ull * c;
      a = unsigned(second >> 32) ^ b ^ key0, b = unsigned(second);
      c = unsigned(first >> 32) ^ d ^ key1, d = unsigned(first);
    }
    block[0] = a, block[1] = b, block[2] = c, block[3] = d;
  }
};

struct mrg32k3a_state {
  static constexpr wide m1 = 4294967087, m2 = 4294944443;
  unsigned first[3], second[3];
  spares spare;
  wide unused;  // for the size of cuRAND's

  PORTER_RANDOM void seed(wide value) {
    const wide halves[2] = {unsigned(value) ^ 0x55555555u, unsigned(value >> 32) ^ 0xaaaaaaaau};
    *this = {};
    for (int i = 0; i < 3; i++) {
      first[i] = unsigned(12345 * (value ? halves[i % 2] : 1) % m1);
      second[i] = unsigned(12345 * (value ? halves[1 - i % 2] : 1) % m2);
    }
  }
  // From 1 to m1.
  PORTER_RANDOM unsigned step() {
    const unsigned a = unsigned((1403580ull * first[1] + 810728 * (m1 - first[0])) % m1);
    const unsigned b = unsigned((527612ull * second[2] + 1370589 * (m2 - second[0])) % m2);
    first[0] = first[1], first[1] = first[2], first[2] = a;
    second[0] = second[1], second[1] = second[2], second[2] = b;
    return a - b + (a <= b ? unsigned(m1) : 0);
  }
  PORTER_RANDOM unsigned next() { return unsigned(step() * 1.000000048662); }
  PORTER_RANDOM void skip(wide n) { jump(n, 0); }
  PORTER_RANDOM void skip_subsequences(wide n) { jump(n, 76); }
  PORTER_RANDOM void skip_sequences(wide n) { jump(n, 127); }

  PORTER_RANDOM void jump(wide n, int doublings) {
    if (!n) return;
    advance(first, detail::matrix<m1>{{{0, 1, 0}, {0, 0, 1}, {m1 - 810728, 1403580, 0}}}, n, doublings);
    advance(second, detail::matrix<m2>{{{0, 1, 0}, {0, 0, 1}, {m2 - 1370589, 0, 527612}}}, n, doublings);
  }
  template <class Matrix>
  static PORTER_RANDOM void advance(unsigned (&words)[3], Matrix steps, wide n, int doublings) {
    while (doublings--) steps = detail::times(steps, steps);
    const Matrix column = {{{words[0], 0, 0}, {words[1], 0, 0}, {words[2], 0, 0}}};
    steps = detail::times(detail::power(steps, n), column);
    for (int i = 0; i < 3; i++) words[i] = steps.at[i][0];
  }
};

}  // namespace random
}  // namespace porter

#endif
