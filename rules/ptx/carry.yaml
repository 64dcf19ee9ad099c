# Extended precision. `reads` and `writes` say what each instruction does with the carry flag.
version: 1
ptx:
  - defaults:
      include: porter_support/ptx_carry.h
      where: {type: u32 s32 u64 s64}

  - match: add.cc.$type $d, $a:bits, $b:bits
    to: $d = porter_ptx_add_cc($a, $b)
    writes: carry
  - match: addc.cc.$type $d, $a:bits, $b:bits
    to: $d = porter_ptx_addc_cc($a, $b)
    reads: carry
    writes: carry
  - match: addc.$type $d, $a:bits, $b:bits
    to: $d = porter_ptx_addc($a, $b)
    reads: carry

  - match: sub.cc.$type $d, $a:bits, $b:bits
    to: $d = porter_ptx_sub_cc($a, $b)
    writes: borrow
  - match: subc.cc.$type $d, $a:bits, $b:bits
    to: $d = porter_ptx_subc_cc($a, $b)
    reads: borrow
    writes: borrow
  - match: subc.$type $d, $a:bits, $b:bits
    to: $d = porter_ptx_subc($a, $b)
    reads: borrow

  - match: mad.lo.cc.$type $d, $a:bits, $b:bits, $c:bits
    to: $d = porter_ptx_add_cc($a * $b, $c)
    writes: carry
  - match: madc.lo.cc.$type $d, $a:bits, $b:bits, $c:bits
    to: $d = porter_ptx_addc_cc($a * $b, $c)
    reads: carry
    writes: carry
  - match: madc.lo.$type $d, $a:bits, $b:bits, $c:bits
    to: $d = porter_ptx_addc($a * $b, $c)
    reads: carry

  - defaults:
      include: porter_support/ptx_carry.h
      where: {sum: {u32: uint32_t, s32: uint32_t, u64: uint64_t, s64: uint64_t}}
  - match: mad.hi.cc.$sum $d, $a, $b, $c
    to: $d = porter_ptx_add_cc<$sum>(porter_ptx_mul_hi($a, $b), $c)
    writes: carry
  - match: madc.hi.cc.$sum $d, $a, $b, $c
    to: $d = porter_ptx_addc_cc<$sum>(porter_ptx_mul_hi($a, $b), $c)
    reads: carry
    writes: carry
  - match: madc.hi.$sum $d, $a, $b, $c
    to: $d = porter_ptx_addc<$sum>(porter_ptx_mul_hi($a, $b), $c)
    reads: carry
