# Shifts and conversions whose result NVIDIA's GPUs define and C++ does not.
version: 1
library: CUDA language

language:
  count_form: [porter_count, porter_support/arithmetic.h]
  saturate_form: ['porter_saturate<$type>', porter_support/arithmetic.h]
  saturate_any_form: [porter_saturating, porter_support/arithmetic.h]
  saturate_half_form: ['porter_saturate_half<$type>', porter_support/arithmetic.h]
  half_classes: [__half, __nv_bfloat16]
  # The functions through which a value's range is followed.
  lesser_functions: [min, fmin, fminf, umin]
  greater_functions: [max, fmax, fmaxf, umax]
  rounding_functions: [floor, floorf, ceil, ceilf, round, roundf, rint, rintf, trunc, truncf]

patterns:
  - match: [ilogb($x), ilogbf($x), 'std::ilogb($x)']
    in: [device, both]
    to: porter_ilogb($x)
    include: porter_support/arithmetic.h
