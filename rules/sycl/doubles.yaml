version: 1
library: Hardware features

language:
  # Their functions for floats compute in double.
  double_headers: [porter_support/special_math.h]

findings:
  sycl-doubles:
    title: The GPU has no double precision
    severity: blocker
    why: dg2 (Arc A-series) has no doubles, so the kernel's launch throws. A number such as 0.5 is a double.
    advice: Compute in float, write 0.5f, and do without special functions such as erfinvf.
