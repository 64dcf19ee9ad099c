/* SPDX-License-Identifier: MIT-0 */
/* The complex functions in which a square could leave the range of its type. */
#ifndef PORTER_SUPPORT_COMPLEX_RANGE_H
#define PORTER_SUPPORT_COMPLEX_RANGE_H

#define PORTER_COMPLEX_RANGE(specifiers, T, f, make)                             \
  specifiers T porter_cabs##f(T##2 a) { return hypot##f(a.x, a.y); }             \
  /* Smith's method: it divides by the larger part first. */                     \
  specifiers T##2 porter_cdiv##f(T##2 a, T##2 b) {                               \
    if (fabs##f(b.x) < fabs##f(b.y)) a = make(a.y, -a.x), b = make(b.y, -b.x);   \
    const T ratio = b.y / b.x, size = b.x + b.y * ratio;                         \
    return make((a.x + a.y * ratio) / size, (a.y - a.x * ratio) / size);         \
  }

#endif
