#pragma once
#include <cstdio>

static int failures = 0;
#define EXPECT(got, want)                                                                  \
  do {                                                                                     \
    const double value = (got);                                                            \
    if (value != double(want)) failures++, std::printf("%s is %g, not %s\n", #got, value, #want); \
  } while (0)

static int finish() {
  if (!failures) std::puts("PASS");
  return failures != 0;
}
