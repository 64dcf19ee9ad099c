# The video instructions: arithmetic on selected bytes and halves of words.
# An H100 departs from the manual where a scalar one merges into a part of its result, scales, or
# clamps after an overflow or with mixed signs. Those forms have no rule.
version: 1
ptx:
  - defaults:
      include: porter_support/ptx_video.h
      where:
        dtype: u32 s32
        atype: u32 s32
        btype: u32 s32
        op: vadd vsub vabsdiff vmin vmax
        limit: vmin vmax
        then: min max
        cmp: eq ne lt le gt ge
        mode: clamp wrap
        simd:
          {vadd2: "vadd, 2", vsub2: "vsub, 2", vavrg2: "vavrg, 2", vabsdiff2: "vabsdiff, 2",
           vmin2: "vmin, 2", vmax2: "vmax, 2", vadd4: "vadd, 4", vsub4: "vsub, 4",
           vavrg4: "vavrg, 4", vabsdiff4: "vabsdiff, 4", vmin4: "vmin, 4", vmax4: "vmax, 4"}

  - match: $op.$dtype.$atype.$btype $d, $a.$x:$atype, $b.$y:$btype
    to: $d = uint32_t(porter_ptx_$op()(porter_ptx_part($a, "$x"), porter_ptx_part($b, "$y")))
  - match: $op.u32.u32.u32.sat $d, $a.$x:u32, $b.$y:u32
    to: >-
      $d = porter_ptx_clamp<uint32_t>(porter_ptx_$op()(porter_ptx_part($a, "$x"),
      porter_ptx_part($b, "$y")))
  - match: $op.s32.s32.s32.sat $d, $a.$x:s32, $b.$y:s32
    to: >-
      $d = porter_ptx_clamp<int32_t>(porter_ptx_$op()(porter_ptx_part($a, "$x"),
      porter_ptx_part($b, "$y")))
  - match: $op.$dtype.$atype.$btype.add $d, $a.$x:$atype, $b.$y:$btype, $c:u32
    to: >-
      $d = uint32_t(porter_ptx_$op()(porter_ptx_part($a, "$x"), porter_ptx_part($b, "$y"))) + $c
  - match: $limit.u32.u32.u32.$then $d, $a.$x:u32, $b.$y:u32, $c:u32
    to: >-
      $d = porter_ptx_v$then()(porter_ptx_$limit()(porter_ptx_part($a, "$x"),
      porter_ptx_part($b, "$y")), int64_t($c))
  - match: $limit.s32.s32.s32.$then $d, $a.$x:s32, $b.$y:s32, $c:s32
    to: >-
      $d = porter_ptx_v$then()(porter_ptx_$limit()(porter_ptx_part($a, "$x"),
      porter_ptx_part($b, "$y")), int64_t($c))

  - match: vset.$atype.$btype.$cmp $d, $a.$x:$atype, $b.$y:$btype
    to: $d = porter_ptx_v$cmp()(porter_ptx_part($a, "$x"), porter_ptx_part($b, "$y"))
  - match: vset.$atype.$btype.$cmp.add $d, $a.$x:$atype, $b.$y:$btype, $c:u32
    to: $d = porter_ptx_v$cmp()(porter_ptx_part($a, "$x"), porter_ptx_part($b, "$y")) + $c

  - match: vshr.$dtype.$atype.u32.$mode $d, $a.$x:$atype, $b.$y
    to: >-
      $d = uint32_t(porter_ptx_part($a, "$x") >>
      porter_ptx_count_$mode(porter_ptx_part($b, "$y")))
  - match: vshr.$dtype.$atype.u32.$mode.add $d, $a.$x:$atype, $b.$y, $c:u32
    to: >-
      $d = uint32_t(porter_ptx_part($a, "$x") >>
      porter_ptx_count_$mode(porter_ptx_part($b, "$y"))) + $c
  - match: vshl.$dtype.$atype.u32.$mode $d, $a.$x:$atype, $b.$y
    to: >-
      $d = porter_ptx_shl(uint32_t(porter_ptx_part($a, "$x")),
      porter_ptx_count_$mode(porter_ptx_part($b, "$y")))
  - match: vshl.$dtype.$atype.u32.$mode.add $d, $a.$x:$atype, $b.$y, $c:u32
    to: >-
      $d = porter_ptx_shl(uint32_t(porter_ptx_part($a, "$x")),
      porter_ptx_count_$mode(porter_ptx_part($b, "$y"))) + $c

  - match: vmad.$dtype.$atype.$btype{.$plus} $d, $a.$x:$atype, $b.$y:$btype, $c:u32
    where: {plus: {po: 1, default: 0}}
    to: >-
      $d = uint32_t(porter_ptx_part($a, "$x")) * uint32_t(porter_ptx_part($b, "$y")) + $c + $plus

  - match: $simd.$dtype.$atype.$btype{.sat}{.add} $d.$z, $a.$x, $b.$y, $c
    to: >-
      $d = porter_ptx_simd<porter_ptx_$simd, $dtype, $atype, $btype, $flags>("$z", $a, "$x",
      $b, "$y", $c)
  - match: $lanes.$atype.$btype.$cmp{.add} $d.$z, $a.$x, $b.$y, $c
    where: {lanes: {vset2: 2, vset4: 4}}
    to: >-
      $d = porter_ptx_simd<porter_ptx_v$cmp, $lanes, uint32_t, $atype, $btype, $flags>("$z",
      $a, "$x", $b, "$y", $c)
