# Integer arithmetic, logic and bit fields. `:bits` makes an operand unsigned, so that it wraps.
version: 1
ptx:
  - defaults:
      include: porter_support/ptx_integer.h
      where:
        int: u16 u32 u64 s16 s32 s64
        signed: s16 s32 s64
        word: u32 s32
        long: u32 s32 u64 s64
        bits: b16 b32 b64
        wide_bits: b32 b64
        mode: clamp wrap
        atype: u32 s32
        btype: u32 s32

  - match: $op.$int $d, $a:bits, $b:bits
    where: {op: {add: +, sub: "-"}}
    to: $d = $a $op $b
    include: []
  - match: $op.sat.s32 $d, $a, $b
    where: {op: {add: +, sub: "-"}}
    to: $d = porter_ptx_clamp<int32_t>(int64_t($a) $op $b)
  - match: $op{.relu}.$pair $d, $a, $b
    where: {op: add min max, pair: {u16x2: uint16_t, s16x2: int16_t}}
    to: $d = porter_ptx_halves<$pair, porter_ptx_$op | $flags>($a, $b)

  - match: mul.lo.$long $d, $a:bits, $b:bits
    to: $d = $a * $b
    include: []
  - match: mad.lo.$long $d, $a:bits, $b:bits, $c:bits
    to: $d = $a * $b + $c
    include: []
  - match: mul.lo.$short $d, $a, $b
    where: {short: u16 s16}
    to: $d = uint32_t($a) * $b
  - match: mad.lo.$short $d, $a, $b, $c
    where: {short: u16 s16}
    to: $d = uint32_t($a) * $b + $c
  - match: mul.hi.$int $d, $a, $b
    to: $d = porter_ptx_mul_hi($a, $b)
  - match: mad.hi.$int $d, $a, $b, $c:bits
    to: $d = porter_ptx_mul_hi($a, $b) + $c
  - match: mad.hi.sat.s32 $d, $a, $b, $c
    to: $d = porter_ptx_clamp<int32_t>(int64_t(porter_ptx_mul_hi($a, $b)) + $c)
  - match: mul.wide.$short $d:b32, $a, $b
    where: {short: u16 s16}
    to: $d = uint32_t($a) * $b
  - match: mad.wide.$short $d:b32, $a, $b, $c:b32
    where: {short: u16 s16}
    to: $d = uint32_t($a) * $b + $c
  - match: mul.wide.$word $d:b64, $a, $b
    to: $d = uint64_t($a) * $b
  - match: mad.wide.$word $d:b64, $a, $b, $c:b64
    to: $d = uint64_t($a) * $b + $c
  - match: mul24.$half.$word $d, $a, $b
    where: {half: {lo: 0, hi: 16}}
    to: $d = uint32_t(porter_ptx_mul24($a, $b) >> $half)
  - match: mad24.$half.$word $d, $a, $b, $c:bits
    where: {half: {lo: 0, hi: 16}}
    to: $d = uint32_t(porter_ptx_mul24($a, $b) >> $half) + $c
  - match: mad24.hi.sat.s32 $d, $a, $b, $c
    to: $d = porter_ptx_clamp<int32_t>((porter_ptx_mul24($a, $b) >> 16) + $c)

  - match: sad.$int $d, $a, $b, $c:bits
    to: $d = porter_ptx_distance($a, $b) + $c
  - match: $op.$int $d, $a, $b
    where: {op: {div: div, rem: rem, min: least, max: greatest}}
    to: $d = porter_ptx_$op($a, $b)
  - match: $op.relu.s32 $d, $a, $b
    where: {op: {min: least, max: greatest}}
    to: $d = porter_ptx_greatest(porter_ptx_$op($a, $b), 0)
  - match: abs.$signed $d, $a
    to: $d = porter_ptx_distance($a, $signed(0))
  - match: neg.$signed $d, $a:bits
    to: $d = 0 - $a

  - match: dp4a.s32.s32 $d, $a, $b, $c
    to: $d = porter_dp4a($a, $b, $c)
    include: porter_support/dot.h
  - match: dp4a.u32.u32 $d, $a, $b, $c
    to: $d = porter_dp4a($a, $b, $c)
    include: porter_support/dot.h
  - match: dp4a.$atype.$btype $d, $a:$atype, $b:$btype, $c:bits
    to: $d = porter_ptx_dot<4>($a, $b, $c)
  - match: dp2a.$half.$atype.$btype $d, $a:$atype, $b:$btype, $c:bits
    where: {half: {lo: 0, hi: 16}}
    to: $d = porter_ptx_dot<2>($a, $b >> $half, $c)

  - match: $op.$bits $d, $a, $b
    where: {op: {and: "&", or: "|", xor: ^}}
    to: $d = $a $op $b
    include: []
  - match: not.$bits $d, $a
    to: $d = ~$a
    include: []
  - match: cnot.$bits $d, $a
    to: $d = !$a
    include: []
  - match: lop3.b32 $d, $a, $b, $c, $table:const
    to: $d = porter_ptx_lop3<$table>($a, $b, $c)
  - match: lop3.$op.b32 $d|$p:pred, $a, $b, $c, $table:const, $q:pred
    where: {op: {and: "&&", or: "||"}}
    to:
      - $d = porter_ptx_lop3<$table>($a, $b, $c)
      - $p = porter_ptx_lop3<$table>($a, $b, $c) != 0 $op $q

  - match: shl.$bits $d, $a, $count:u32
    to: $d = porter_ptx_shl($a, $count)
  - match: shr.$type $d, $a, $count:u32
    where: {type: b16 b32 b64 u16 u32 u64 s16 s32 s64}
    to: $d = porter_ptx_shr($a, $count)
  - match: shf.$side.$mode.b32 $d, $low, $high, $count
    where: {side: l r}
    to: $d = porter_ptx_shf_$side($low, $high, porter_ptx_count_$mode($count))

  - match: $op.$wide_bits $d:u32, $a
    where: {op: popc clz}
    to: $d = porter_ptx_$op($a)
  - match: brev.$wide_bits $d, $a
    to: $d = porter_ptx_brev($a)
  - match: bfind{.$shift}.$long $d:u32, $a
    where: {shift: {shiftamt: "true", default: "false"}}
    to: $d = porter_ptx_bfind<$shift>($a)
  - match: fns.b32 $d, $mask, $base, $offset:s32
    to: $d = porter_ptx_fns($mask, $base, $offset)
  - match: bfe.$long $d, $a, $position:u32, $length:u32
    to: $d = porter_ptx_bfe($a, $position, $length)
  - match: bfi.$wide_bits $d, $a, $b, $position:u32, $length:u32
    to: $d = porter_ptx_bfi($a, $b, $position, $length)
  - match: szext.$mode.$word $d, $a, $length:u32
    to: $d = porter_ptx_bfe($a, 0, porter_ptx_count_$mode($length))
  - match: bmsk.$mode.b32 $d, $position, $length
    to: $d = porter_ptx_bfi(~0u, 0u, porter_ptx_count_$mode($position), porter_ptx_count_$mode($length))

  - match: prmt.b32 $d, $a, $b, $selector
    to: $d = porter_ptx_prmt($a, $b, $selector)
  - match: prmt.b32.$selectors $d, $a, $b, $c
    where:
      selectors: # for c = 3, 2, 1 and 0
        f4e: "0x6543543243213210"
        b4e: "0x0123701267015670"
        rc8: "0x3333222211110000"
        ecl: "0x3333322232113210"
        ecr: "0x3210221011100000"
        rc16: "0x3232101032321010"
    to: $d = porter_ptx_prmt($a, $b, uint32_t(${selectors}ULL >> $c % 4 * 16))

  - match: cvt.pack.sat.$to.s32 $d, $a, $b
    where: {to: {u16: "uint32_t, 16", s16: "int32_t, 16"}}
    to: $d = porter_ptx_pack_saturated<$to>($a, $b)
  - match: cvt.pack.sat.$to.s32.b32 $d, $a, $b, $c
    where:
      to: {u2: "uint32_t, 2", s2: "int32_t, 2", u4: "uint32_t, 4", s4: "int32_t, 4",
           u8: "uint32_t, 8", s8: "int32_t, 8"}
    to: $d = porter_ptx_pack_saturated<$to>($a, $b, $c)
