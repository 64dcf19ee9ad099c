version: 1
library: CUDA language

language:
  vector_families: [char, uchar, short, ushort, int, uint, long, ulong, longlong, ulonglong, float,
                    double]
  wide_vectors: [long4_16a, long4_32a, ulong4_16a, ulong4_32a, longlong4_16a, longlong4_32a,
                 ulonglong4_16a, ulonglong4_32a, double4_16a, double4_32a]
  # A member of one of these types gets the second, which has CUDA's alignment.
  wide_field_types: [long4 porter_long4, ulong4 porter_ulong4, longlong4 porter_longlong4,
                     ulonglong4 porter_ulonglong4, double4 porter_double4, long4_16a porter_long4,
                     ulong4_16a porter_ulong4, longlong4_16a porter_longlong4,
                     ulonglong4_16a porter_ulonglong4, double4_16a porter_double4]
  enum_number_form: ['porter_to_number<$first>', porter_support/enumerations.h]
  enum_member_form: ['porter_from_number<$first>', porter_support/enumerations.h]
  half_types: [half, half2, __half, __half2, nv_half, nv_half2, nv_bfloat16, nv_bfloat162,
               __nv_bfloat16, __nv_bfloat162]
  fp16_types: [half, __half, nv_half]
  bf16_types: [nv_bfloat16, __nv_bfloat16]
  half_pairs: [half2, __half2, nv_bfloat162, __nv_bfloat162]
  thread_indices: [threadIdx, blockIdx]
  # The libraries in which HIP or porter's support headers may have more overloads than CUDA.
  wider_libraries: [Atomics, Half precision]
  # Functions that HIP also has as templates.
  target_templates: [min, max]
  # Global names in HIP's headers that do not look like HIP's.
  target_globals: [powi, powif, pArgs, Cond_t, Enable_if_t, ucharHolder, uchar2Holder,
                   atomicAddNoRet, safeAtomicAdd, safeAtomicMin, safeAtomicMax, unsafeAtomicAdd,
                   unsafeAtomicMin, unsafeAtomicMax, __rdtsc]
  # rocPRIM declares these outside its own namespace.
  leaked_namespaces: [detail]
  leaking_headers: [cub/, thrust/]
  leaked_macros: [HW_ID, MASK1, MASK2, XCC_ID]

patterns:
  # HIP finds a cast between half and bfloat16 ambiguous.
  - match: ($T)$value
    where: {T: '@fp16_types', value: '@bf16_types'}
    to: &through_float porter_cast<$T>($value)
    any_type: true
    include: porter_support/half_casts.h
  - match: ($T)$value
    where: {T: '@bf16_types', value: '@fp16_types'}
    to: *through_float
    any_type: true
    include: porter_support/half_casts.h
  # HIP has pow(float, int) in single precision. C++ and nvcc compute it in double.
  - match: ['pow($base, $exponent)', 'std::pow($base, $exponent)']
    where: {base: float, exponent: integer}
    in: [device, both]
    to: porter_pow($base, $exponent)
    any_type: true
    include: porter_support/pow.h

findings:
  generic-operator:
    title: One of HIP's vector operators may replace the program's
    severity: blocker
    why: >-
      HIP's vector types come with operators that work on each component and accept any operand.
      Where one of them fits better than the program's, it is called, and nothing warns.
    advice: >-
      If this operator does anything else with CUDA's vector types, define it for each of them in
      the header that declares it, or call a named function.
  specialised-overload:
    title: A specialisation also fits one of HIP's templates
    severity: blocker
    why: HIP declares a global template of the same name and shape, so this one is ambiguous.
    advice: Remove `template <>`, which makes it an ordinary overload.
  vector-initialiser:
    title: A vector's initialiser may mean something else in HIP
    severity: blocker
    why: >-
      CUDA's vectors are plain structs, in which components without a value are zero. HIP's are
      classes, whose constructors take one value for all components, or one for each.
    advice: Give every component, in order.
  host-operator:
    title: GCC cannot choose between this operator and HIP's
    severity: review
    why: HIP's vectors have the same operator, and only clang can be told to prefer the program's.
    advice: If a file that is not CUDA uses the operator, compile it with hipcc or clang.
  vector-class:
    title: The code needs a vector to be a plain struct
    severity: blocker
    why: HIP's vector types are classes with constructors, and their components lie in a union.
    advice: >-
      Put each vector's values in braces of their own, read components by name, and keep values
      that must be constants in scalars.
