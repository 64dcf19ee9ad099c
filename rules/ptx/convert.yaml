# cvt. Its registers may be wider than its types, which is why every operand names its type.
version: 1
ptx:
  - defaults:
      include: porter_support/ptx_convert.h
      where:
        rnd: rn rz rm rp
        whole: rni rzi rmi rpi
        to_int: &ints u8 u16 u32 u64 s8 s16 s32 s64
        from_int: *ints
        to: &reals {f32: float, f64: double, f16: porter_ptx_f16, bf16: porter_ptx_bf16}
        from: *reals

  - match: cvt.$to_int.$from_int $d:$to_int, $a:$from_int
    to: $d = $to_int($a)
    include: []
  - match: cvt.sat.$to_int.$from_int $d:$to_int, $a:$from_int
    to: $d = porter_ptx_clamp<$to_int>($a)
    include: []
  - match: cvt.rn.$native.$from_int $d:$native, $a:$from_int
    where: {native: f32 f64}
    to: $d = $native($a)
    include: []
  - match: cvt{.$rnd}{.ftz}{.sat}.$to.$from_int $d:$to, $a:$from_int
    to: $d = porter_ptx_from_integer<$to, $flags>($a)
  - match: cvt{.$whole}{.ftz}{.sat}.$to_int.$from $d:$to_int, $a:$from
    to: $d = porter_ptx_to_integer<$to_int, $from, $flags>($a)
  - match: cvt{.$rnd}{.$whole}{.ftz}{.sat}{.relu}{.satfinite}.$to.$from $d:$to, $a:$from
    to: $d = porter_ptx_cvt<$to, $from, $flags>($a)

  - match: cvt{.$rnd}{.relu}{.satfinite}.$pair.f32 $d:$pair, $high, $low
    where: {pair: f16x2 bf16x2, rnd: rn rz}
    to: $d = porter_ptx_cvt_pair<porter_ptx_$pair, $flags>($high, $low)
  - match: cvt.rna{.satfinite}.tf32.f32 $d:tf32, $a
    to: $d = porter_ptx_cvt_tf32<$flags>($a)
  - match: cvt{.$rnd}{.relu}{.satfinite}.tf32.f32 $d:tf32, $a
    where: {rnd: rn rz}
    to: $d = porter_ptx_cvt<porter_ptx_tf32, float, $flags>($a)

  - match: cvt.rn.satfinite{.relu}.$fp8.f32 $d:$fp8, $high, $low
    where: {fp8: e4m3x2 e5m2x2}
    to: $d = porter_ptx_cvt_pair<porter_ptx_$fp8, porter_ptx_satfinite | $flags>($high, $low)
  - match: cvt.rn.satfinite{.relu}.$fp8.$pair $d:$fp8, $a
    where: {fp8: e4m3x2 e5m2x2, pair: f16x2 bf16x2}
    to: $d = porter_ptx_cvt<porter_ptx_$fp8, porter_ptx_$pair, porter_ptx_satfinite | $flags>($a)
  - match: cvt.rn{.relu}.$pair.$fp8 $d:$pair, $a:$fp8
    where: {pair: f16x2 bf16x2, fp8: e4m3x2 e5m2x2}
    to: $d = porter_ptx_cvt<porter_ptx_$pair, porter_ptx_$fp8, $flags>($a)
