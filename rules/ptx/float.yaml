# Floating-point arithmetic. Without a rounding modifier, PTX may fuse operations, as C++ may.
version: 1
ptx:
  - defaults:
      include: porter_support/ptx_float.h
      where:
        rnd: rn rz rm rp
        native: f32 f64
        real: {f32: float, f64: double, f32x2: porter_ptx_f32x2}
        half: f16 f16x2 bf16 bf16x2
        any: {f32: float, f64: double, f16: porter_ptx_f16, f16x2: porter_ptx_f16x2,
              bf16: porter_ptx_bf16, bf16x2: porter_ptx_bf16x2}
        op: add sub mul
        extreme: min max

  - match: $op.$native $d, $a, $b
    where: {op: {add: +, sub: "-", mul: "*"}}
    to: $d = $a $op $b
    include: []
  - match: $op{.$rnd}{.ftz}{.sat}.$real $d, $a, $b
    to: $d = porter_ptx_f$op<$real, $flags>($a, $b)
  - match: $op{.rn}{.ftz}{.sat}.$half $d, $a, $b
    to: $d = porter_ptx_f$op<porter_ptx_$half, $flags>($a, $b)
  - match: $fma{.$rnd}{.ftz}{.sat}.$real $d, $a, $b, $c
    where: {fma: fma mad}
    to: $d = porter_ptx_fma<$real, $flags>($a, $b, $c)
  - match: fma.rn{.ftz}{.sat}{.relu}.$half $d, $a, $b, $c
    to: $d = porter_ptx_fma<porter_ptx_$half, $flags>($a, $b, $c)

  - match: $op{.$rnd}{.sat}.f32.$half $d:f32, $a, $b:f32
    where: {op: add sub, half: f16 bf16}
    to: $d = porter_ptx_f$op<float, $flags>(porter_ptx_value<porter_ptx_$half>($a), $b)
  - match: fma{.$rnd}{.sat}.f32.$half $d:f32, $a, $b, $c:f32
    where: {half: f16 bf16}
    to: >-
      $d = porter_ptx_fma<float, $flags>(porter_ptx_value<porter_ptx_$half>($a),
      porter_ptx_value<porter_ptx_$half>($b), $c)

  - match: div{.$rnd}{.ftz}.$native $d, $a, $b
    to: $d = porter_ptx_fdiv<$native, $flags>($a, $b)
  - match: $op{.$rnd}{.ftz}.$native $d, $a
    where: {op: rcp sqrt}
    to: $d = porter_ptx_f$op<$native, $flags>($a)
  - match: $op{.ftz}.$any $d, $a
    where: {op: abs neg}
    to: $d = porter_ptx_f$op<$any, $flags>($a)
  - match: $extreme{.ftz}{.NaN}{.xorsign}{.abs}.$any $d, $a, $b
    to: $d = porter_ptx_f$extreme<$any, $flags>($a, $b)
  - match: $extreme{.ftz}{.NaN}{.abs}.f32 $d, $a, $b, $c
    to: $d = porter_ptx_f$extreme<float, $flags>(porter_ptx_f$extreme<float, $flags>($a, $b), $c)
  - match: copysign.$native $d, $sign, $magnitude
    to: $d = porter_ptx_copysign($sign, $magnitude)
  - match: testp.$class.$native $p:pred, $a
    where: {class: finite infinite number notanumber normal subnormal}
    to: $p = porter_ptx_testp(porter_ptx_class::$class, $a)

  - match: $op.approx{.ftz}.f32 $d, $a
    where: {op: ex2 lg2 sin cos tanh sqrt rsqrt rcp}
    to: $d = porter_ptx_${op}_approx<float, $flags>($a)
    fidelity: approximate
    why: &last_bits PTX defines this result only to within an error bound, so its last bits differ between vendors.
    advice: &tolerance Compare results with a tolerance.
  - match: $op.approx{.ftz}.f64 $d, $a
    where: {op: rsqrt rcp}
    to: $d = porter_ptx_${op}_approx<double, $flags>($a)
    fidelity: approximate
    why: *last_bits
    advice: *tolerance
  - match: $op.approx{.ftz}.$half $d, $a
    where: {op: ex2 tanh}
    to: $d = porter_ptx_${op}_approx<porter_ptx_$half, $flags>($a)
    fidelity: approximate
    why: *last_bits
    advice: *tolerance
  - match: div.$kind{.ftz}.f32 $d, $a, $b
    where: {kind: {approx: div_approx, full: fdiv}}
    to: $d = porter_ptx_$kind<float, $flags>($a, $b)
    fidelity: approximate
    why: *last_bits
    advice: *tolerance
