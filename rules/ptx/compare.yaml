# Comparisons, selections, predicates and moves.
version: 1
ptx:
  - defaults:
      where:
        int: b16 b32 b64 u16 u32 u64 s16 s32 s64
        any: b16 b32 b64 u16 u32 u64 s16 s32 s64 f32 f64
        is: {eq: ==, ne: "!=", lt: <, le: <=, gt: ">", ge: ">=", lo: <, ls: <=, hi: ">", hs: ">="}
        and: &logic {and: "&&", or: "||", xor: "!="}
        truth: &truth {u16: "0xffff", s16: "-1", u32: "0xffffffffu", s32: "-1", f32: "1.0f",
                       f16: "0x3c00", bf16: "0x3f80"}

  - match: setp.$is.$int $p:pred|$q:pred, $a, $b
    to: [$p = $a $is $b, $q = !($a $is $b)]
  - match: setp.$is.$and.$int $p:pred|$q:pred, $a, $b, $c:pred
    to: [$p = ($a $is $b) $and $c, $q = !($a $is $b) $and $c]
  - match: set.$is.$truth.$int $d:$truth, $a, $b
    to: "$d = $a $is $b ? $truth : 0"
  - match: set.$is.$and.$truth.$int $d:$truth, $a, $b, $c:pred
    to: "$d = (($a $is $b) $and $c) ? $truth : 0"
  - match: selp.$any $d, $a, $b, $c:pred
    to: "$d = $c ? $a : $b"
  - match: slct.$any.s32 $d:$any, $a:$any, $b:$any, $c
    to: "$d = $c >= 0 ? $a : $b"
  - match: slct{.ftz}.$any.f32 $d:$any, $a:$any, $b:$any, $c
    to: "$d = porter_ptx_value<float, $flags>($c) >= 0 ? $a : $b"
    include: porter_support/ptx_formats.h

  - match: $and.pred $d, $a, $b
    to: $d = $a $and $b
  - match: not.pred $d, $a
    to: $d = !$a

  - match: mov.$type $d, $a
    where: {type: pred b16 b32 b64 b128 u16 u32 u64 s16 s32 s64 f32 f64}
    to: $d = $a
  - match: mov.$whole $d, {$parts*2:half}
    where: {whole: b16 b32 b64 b128}
    to: $d = porter_ptx_as<$whole>($parts)
  - match: mov.$whole $d, {$parts*4:quarter}
    where: {whole: b32 b64 b128}
    to: $d = porter_ptx_as<$whole>($parts)
  - match: mov.$part {$d*2:half}, $a
    where: {part: {b16: uint8_t, b32: uint16_t, b64: uint32_t, b128: uint64_t}}
    to: $d = porter_ptx_split<$part, 2>($a)
  - match: mov.$part {$d*4:quarter}, $a
    where: {part: {b32: uint8_t, b64: uint16_t, b128: uint32_t}}
    to: $d = porter_ptx_split<$part, 4>($a)

  - defaults:
      include: porter_support/ptx_float.h
      where:
        is: eq ne lt le gt ge equ neu ltu leu gtu geu num nan
        and: *logic
        truth: *truth
        real: {f32: float, f64: double, f16: porter_ptx_f16, bf16: porter_ptx_bf16}
        pair: f16x2 bf16x2
        lane_truth: {u32: "0xffffu", s32: "0xffffu", f16x2: "0x3c00u", bf16x2: "0x3f80u"}

  - match: setp.$is{.ftz}.$real $p:pred|$q:pred, $a, $b
    to:
      - $p = porter_ptx_compare<$real, $flags>($a, porter_ptx_is_$is, $b)
      - $q = !porter_ptx_compare<$real, $flags>($a, porter_ptx_is_$is, $b)
  - match: setp.$is.$and{.ftz}.$real $p:pred|$q:pred, $a, $b, $c:pred
    to:
      - $p = porter_ptx_compare<$real, $flags>($a, porter_ptx_is_$is, $b) $and $c
      - $q = !porter_ptx_compare<$real, $flags>($a, porter_ptx_is_$is, $b) $and $c
  - match: setp.$is{.ftz}.$pair $p:pred|$q:pred, $a, $b
    to:
      - $p = porter_ptx_compare<porter_ptx_$pair, $flags>($a, porter_ptx_is_$is, $b, 0)
      - $q = porter_ptx_compare<porter_ptx_$pair, $flags>($a, porter_ptx_is_$is, $b, 1)
  - match: setp.$is.$and{.ftz}.$pair $p:pred|$q:pred, $a, $b, $c:pred
    to:
      - $p = porter_ptx_compare<porter_ptx_$pair, $flags>($a, porter_ptx_is_$is, $b, 0) $and $c
      - $q = porter_ptx_compare<porter_ptx_$pair, $flags>($a, porter_ptx_is_$is, $b, 1) $and $c
  - match: set.$is{.ftz}.$truth.$real $d:$truth, $a, $b
    to: "$d = porter_ptx_compare<$real, $flags>($a, porter_ptx_is_$is, $b) ? $truth : 0"
  - match: set.$is.$and{.ftz}.$truth.$real $d:$truth, $a, $b, $c:pred
    to: "$d = (porter_ptx_compare<$real, $flags>($a, porter_ptx_is_$is, $b) $and $c) ? $truth : 0"
  - match: set.$is{.ftz}.$lane_truth.$pair $d, $a, $b
    to: >-
      $d = $lane_truth * (porter_ptx_compare<porter_ptx_$pair, $flags>($a, porter_ptx_is_$is, $b, 0)
      + 0x10000u * porter_ptx_compare<porter_ptx_$pair, $flags>($a, porter_ptx_is_$is, $b, 1))
  - match: set.$is.$and{.ftz}.$lane_truth.$pair $d, $a, $b, $c:pred
    to: >-
      $d = $lane_truth *
      ((porter_ptx_compare<porter_ptx_$pair, $flags>($a, porter_ptx_is_$is, $b, 0) $and $c)
      + 0x10000u * (porter_ptx_compare<porter_ptx_$pair, $flags>($a, porter_ptx_is_$is, $b, 1) $and $c))
