/* SPDX-License-Identifier: MIT-0 */
/* The limits of compute capability 9.0, which the port's textures meet. A GPU with no texture unit
   reports none of its own. The alignments are those of the target's allocations. */
#ifndef PORTER_SUPPORT_TEXTURE_LIMITS_H
#define PORTER_SUPPORT_TEXTURE_LIMITS_H
#include <stddef.h>

static const struct {
  int line, linear, line_mipmap, cube;
  int plane[2], plane_mipmap[2], gather[2], lines[2], cubes[2];
  int volume[3], other_volume[3], planes[3], pitched[3];
  size_t alignment, pitch_alignment;
} porter_texture_limits __attribute__((unused)) = {
    131072, 1 << 28, 32768, 32768,
    {131072, 65536}, {32768, 32768}, {32768, 32768}, {32768, 2048}, {32768, 2046},
    {16384, 16384, 16384}, {8192, 8192, 32768}, {32768, 32768, 2048}, {131072, 65000, 2097120},
    256, 32};

#endif
