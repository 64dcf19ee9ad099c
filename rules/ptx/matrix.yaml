# Warp-wide matrix instructions. A shape fixes how many registers each fragment has.
version: 1
ptx:
  - defaults:
      include: porter_support/ptx_matrix.h
      where:
        count: {x1: 1, x2: 2, x4: 4}
        transposed: {trans: "true", default: "false"}
        space: {default: generic, shared: shared, "shared::cta": shared}

  - match: ldmatrix.sync.aligned.m8n8.$count{.$transposed}{.$space}.b16 {$d*$count:b32}, [$row]
    to: $d = porter_ptx_ldmatrix<$count, $transposed>(porter_ptx_$space($row))
    fidelity: emulated
    why: &addresses Each lane gets a row's address by a shuffle, and then moves its own elements.
    advice: &route For full speed, rewrite the tile loop with rocWMMA on AMD, or joint_matrix in SYCL.
  - match: stmatrix.sync.aligned.m8n8.$count{.$transposed}{.$space}.b16 [$row], {$a*$count:b32}
    to: porter_ptx_stmatrix<$transposed>(porter_ptx_$space($row), $a)
    fidelity: emulated
    why: *addresses
    advice: *route
  - match: movmatrix.sync.aligned.m8n8.trans.b16 $d:b32, $a:b32
    to: $d = porter_ptx_transpose($a)
    fidelity: emulated
    why: The port moves the elements with shuffles.
    advice: *route

  - match: mma.sync.aligned.$k.row.col.f32.$x.$y.f32 {$d*4:f32}, {$a*2$k:b32}, {$b*$k:b32}, {$c*4:f32}
    where:
      k: {m16n8k8: 1, m16n8k16: 2}
      x: f16 bf16
      y: f16 bf16
    to: $d = porter_ptx_mma<porter_ptx_$x, porter_ptx_$y>($a, $b, $c)
    fidelity: emulated
    why: &cores >-
      HIP uses matrix cores where the GPU has the type, and SYCL uses shuffles, which are far slower.
      So does HIP while the other warp of a 64-lane wavefront is elsewhere, or if a block has only one.
      Floating-point sums may round differently.
    advice: *route
  - match: mma.sync.aligned.$k.row.col.f16.$x.$y.f16 {$d*2:b32}, {$a*2$k:b32}, {$b*$k:b32}, {$c*2:b32}
    where:
      k: {m16n8k8: 1, m16n8k16: 2}
      x: f16
      y: f16
    to: $d = porter_ptx_mma_half<porter_ptx_$x, porter_ptx_$y>($a, $b, $c)
    fidelity: emulated
    why: *cores
    advice: *route
  - match: mma.sync.aligned.$k.row.col.f32.$x.$y.f32 {$d*4:f32}, {$a*2$k:b32}, {$b*$k:b32}, {$c*4:f32}
    where:
      k: {m16n8k4: 1, m16n8k8: 2}
      x: tf32
      y: tf32
    to: $d = porter_ptx_mma<porter_ptx_$x, porter_ptx_$y>($a, $b, $c)
    fidelity: emulated
    why: *cores
    advice: *route
  - match: mma.sync.aligned.$k.row.col.f32.$x.$y.f32 {$d*4:f32}, {$a*2$k:b32}, {$b*$k:b32}, {$c*4:f32}
    where:
      k: {m16n8k16: 1, m16n8k32: 2}
      x: e4m3 e5m2
      y: e4m3 e5m2
    to: $d = porter_ptx_mma<porter_ptx_$x, porter_ptx_$y>($a, $b, $c)
    fidelity: emulated
    why: &shuffles The port multiplies the fragments with shuffles, which is far slower than matrix cores.
    advice: *route
  - match: mma.sync.aligned.$k.row.col.f16.$x.$y.f16 {$d*2:b32}, {$a*2$k:b32}, {$b*$k:b32}, {$c*2:b32}
    where:
      k: {m16n8k16: 1, m16n8k32: 2}
      x: e4m3 e5m2
      y: e4m3 e5m2
    to: $d = porter_ptx_mma_half<porter_ptx_$x, porter_ptx_$y>($a, $b, $c)
    fidelity: emulated
    why: *shuffles
    advice: *route
  - match: mma.sync.aligned.$k.row.col{.rn}.f64.$x.$y.f64 {$d*2:f64}, {$a*$k:f64}, {$b*$k:f64}, {$c*2:f64}
    where:
      k: {m8n8k4: 1}
      x: f64
      y: f64
    to: $d = porter_ptx_mma<$x, $y>($a, $b, $c)
    fidelity: emulated
    why: *shuffles
    advice: *route
  - match: mma.sync.aligned.$k.row.col{.rn}.f64.$x.$y.f64 {$d*4:f64}, {$a*2$k:f64}, {$b*$k:f64}, {$c*4:f64}
    where:
      k: {m16n8k4: 1, m16n8k8: 2, m16n8k16: 4}
      x: f64
      y: f64
    to: $d = porter_ptx_mma<$x, $y>($a, $b, $c)
    fidelity: emulated
    why: *shuffles
    advice: *route
  - match: mma.sync.aligned.$k.row.col{.satfinite}.s32.$x.$y.s32 {$d*2:s32}, {$a*$k:b32}, {$b*$k:b32}, {$c*2:s32}
    where:
      k: {m8n8k16: 1}
      x: {s8: s8, u8: u8}
      y: {s8: s8, u8: u8}
    to: $d = porter_ptx_mma_integer<porter_ptx_$x, porter_ptx_$y, $flags>($a, $b, $c)
    fidelity: emulated
    why: *cores
    advice: *route
  - match: mma.sync.aligned.$k.row.col{.satfinite}.s32.$x.$y.s32 {$d*4:s32}, {$a*2$k:b32}, {$b*$k:b32}, {$c*4:s32}
    where:
      k: {m16n8k16: 1, m16n8k32: 2}
      x: {s8: s8, u8: u8}
      y: {s8: s8, u8: u8}
    to: $d = porter_ptx_mma_integer<porter_ptx_$x, porter_ptx_$y, $flags>($a, $b, $c)
    fidelity: emulated
    why: *cores
    advice: *route
  - match: mma.sync.aligned.$k.row.col{.satfinite}.s32.$x.$y.s32 {$d*2:s32}, {$a*$k:b32}, {$b*$k:b32}, {$c*2:s32}
    where:
      k: {m8n8k32: 1}
      x: s4 u4
      y: s4 u4
    to: $d = porter_ptx_mma_integer<porter_ptx_$x, porter_ptx_$y, $flags>($a, $b, $c)
    fidelity: emulated
    why: *shuffles
    advice: *route
  - match: mma.sync.aligned.$k.row.col{.satfinite}.s32.$x.$y.s32 {$d*4:s32}, {$a*2$k:b32}, {$b*$k:b32}, {$c*4:s32}
    where:
      k: {m16n8k32: 1, m16n8k64: 2}
      x: s4 u4
      y: s4 u4
    to: $d = porter_ptx_mma_integer<porter_ptx_$x, porter_ptx_$y, $flags>($a, $b, $c)
    fidelity: emulated
    why: *shuffles
    advice: *route
