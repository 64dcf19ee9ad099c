# The video instructions: arithmetic on selected bytes and halves of words.
version: 1
ptx:
  - defaults:
      include: porter_support/ptx_video.h
      where:
        dtype: u32 s32
        atype: u32 s32
        btype: u32 s32
        op: vadd vsub vabsdiff vmin vmax
        then: add min max
        cmp: eq ne lt le gt ge
        mode: clamp wrap
        simd:
          {vadd2: "vadd, 2", vsub2: "vsub, 2", vavrg2: "vavrg, 2", vabsdiff2: "vabsdiff, 2",
           vmin2: "vmin, 2", vmax2: "vmax, 2", vadd4: "vadd, 4", vsub4: "vsub, 4",
           vavrg4: "vavrg, 4", vabsdiff4: "vabsdiff, 4", vmin4: "vmin, 4", vmax4: "vmax, 4"}

  - match: $op.$dtype.$atype.$btype{.sat} $d, $a.$x:$atype, $b.$y:$btype
    to: >-
      $d = porter_ptx_video<$dtype, $flags>(porter_ptx_$op()(porter_ptx_part($a, "$x"),
      porter_ptx_part($b, "$y")), "")
  - match: $op.$dtype.$atype.$btype{.sat}{.$then} $d.$z, $a.$x:$atype, $b.$y:$btype, $c:$dtype
    to: >-
      $d = porter_ptx_video<$dtype, $flags>(porter_ptx_$op()(porter_ptx_part($a, "$x"),
      porter_ptx_part($b, "$y")), "$z", $c)

  - match: vset.$atype.$btype.$cmp $d, $a.$x:$atype, $b.$y:$btype
    to: $d = porter_ptx_v$cmp()(porter_ptx_part($a, "$x"), porter_ptx_part($b, "$y"))
  - match: vset.$atype.$btype.$cmp{.$then} $d.$z, $a.$x:$atype, $b.$y:$btype, $c:u32
    to: >-
      $d = porter_ptx_video<uint32_t, $flags>(porter_ptx_v$cmp()(porter_ptx_part($a, "$x"),
      porter_ptx_part($b, "$y")), "$z", $c)

  - match: vshr.$dtype.$atype.u32{.sat}.$mode $d, $a.$x:$atype, $b.$y
    to: >-
      $d = porter_ptx_video<$dtype, $flags>(porter_ptx_part($a, "$x") >>
      porter_ptx_count_$mode(porter_ptx_part($b, "$y")), "")
  - match: vshr.$dtype.$atype.u32{.sat}.$mode{.$then} $d.$z, $a.$x:$atype, $b.$y, $c:$dtype
    to: >-
      $d = porter_ptx_video<$dtype, $flags>(porter_ptx_part($a, "$x") >>
      porter_ptx_count_$mode(porter_ptx_part($b, "$y")), "$z", $c)
  # vshl can overflow the 34 bits of the intermediate result, so .sat, .min and .max have no rule.
  - match: vshl.$dtype.$atype.u32.$mode $d, $a.$x:$atype, $b.$y
    to: >-
      $d = porter_ptx_shl(uint32_t(porter_ptx_part($a, "$x")),
      porter_ptx_count_$mode(porter_ptx_part($b, "$y")))
  - match: vshl.$dtype.$atype.u32.$mode{.add} $d.$z, $a.$x:$atype, $b.$y, $c:$dtype
    to: >-
      $d = porter_ptx_video<$dtype, $flags>(porter_ptx_shl(uint32_t(porter_ptx_part($a, "$x")),
      porter_ptx_count_$mode(porter_ptx_part($b, "$y"))), "$z", $c)

  - match: vmad.$dtype.$atype.$btype{.$plus}{.$sat}{.$scale} $d, $a.$x:$atype, $b.$y:$btype, $c:u32
    where:
      plus: {po: 1, default: 0}
      sat: {sat: "true", default: "false"}
      scale: {shr7: 7, shr15: 15, default: 0}
    to: >-
      $d = porter_ptx_vmad<$atype, $btype, $sat>(porter_ptx_part($a, "$x"),
      porter_ptx_part($b, "$y"), $c, $plus, $scale)

  - match: $simd.$dtype.$atype.$btype{.sat}{.add} $d.$z, $a.$x, $b.$y, $c
    to: >-
      $d = porter_ptx_simd<porter_ptx_$simd, $dtype, $atype, $btype, $flags>("$z", $a, "$x",
      $b, "$y", $c)
  - match: $lanes.$atype.$btype.$cmp{.add} $d.$z, $a.$x, $b.$y, $c
    where: {lanes: {vset2: 2, vset4: 4}}
    to: >-
      $d = porter_ptx_simd<porter_ptx_v$cmp, $lanes, uint32_t, $atype, $btype, $flags>("$z",
      $a, "$x", $b, "$y", $c)
