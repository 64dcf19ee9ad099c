version: 1
library: CUDA language

# nvcc includes <math.h>. With <cmath> alone, the host's sqrt(2.f) is a double, and abs(-1.5f) may be 1.
implicit:
  - headers: [math.h]
    names:
      [abs, labs, llabs, fabs, sqrt, cbrt, exp, exp2, expm1, log, log2, log10, log1p, pow, hypot,
       sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh, asinh, acosh, atanh, erf, erfc,
       lgamma, tgamma, floor, ceil, trunc, round, rint, nearbyint, lround, lrint, llround, llrint,
       fmod, remainder, remquo, fmin, fmax, fdim, fma, copysign, nextafter, frexp, ldexp, scalbn,
       modf, logb, ilogb, isnan, isinf, isfinite, signbit]
