# Loads, stores, atomics, fences and addresses. Hints about eviction and prefetching are dropped.
version: 1
ptx:
  - defaults:
      include: porter_support/ptx_memory.h
      where:
        type: b8 b16 b32 b64 b128 u8 u16 u32 u64 s8 s16 s32 s64 f32 f64
        count: &count {default: 1, v2: 2, v4: 4, v8: 8}
        space: &space
          {default: generic, global: global, const: global, local: generic,
           shared: shared, "shared::cta": shared}
        scope: cta gpu sys
        l1: L1::evict_normal L1::evict_unchanged L1::evict_first L1::evict_last L1::no_allocate
        l2: L2::evict_normal L2::evict_first L2::evict_last
        ahead: L2::64B L2::128B L2::256B
        level: ca cg

  - match: $ld{.weak}{.$space}{.$cache}{.$l1}{.$l2}{.L2::cache_hint}{.$ahead}{.$count}.$type {$d*$count:$type}, [$a], $policy?
    where: {ld: ld ldu, cache: ca cs lu}
    to: $d = porter_ptx_ld<$type, $count>(porter_ptx_$space($a))
  - match: ld.global.nc{.$cache}{.$l1}{.$l2}{.L2::cache_hint}{.$ahead}{.$count}.$type {$d*$count:$type}, [$a], $policy?
    where: {cache: ca cg cs}
    to: $d = porter_ptx_ld<$type, $count>(porter_ptx_global($a))
  # Programs use .cg and .cv to see what other blocks wrote.
  - match: ld{.weak}.$fresh{.$space}{.L2::cache_hint}{.$ahead}{.$count}.$type {$d*$count:$type}, [$a], $policy?
    where: {fresh: volatile cg cv}
    to: $d = porter_ptx_ld<$type, $count, porter_ptx_volatile>(porter_ptx_$space($a))
  - match: ld.$order.$scope{.$space}{.$l1}{.$l2}{.L2::cache_hint}{.$ahead}{.$count}.$type {$d*$count:$type}, [$a], $policy?
    where: {order: relaxed acquire}
    to: $d = porter_ptx_ld<$type, $count, porter_ptx_$order, porter_ptx_$scope>(porter_ptx_$space($a))

  - match: st{.weak}{.$space}{.$cache}{.$l1}{.$l2}{.L2::cache_hint}{.$count}.$type [$a], {$b*$count:$type}, $policy?
    where: {cache: wb cs}
    to: porter_ptx_st(porter_ptx_$space($a), $b)
  - match: st{.weak}.$fresh{.$space}{.L2::cache_hint}{.$count}.$type [$a], {$b*$count:$type}, $policy?
    where: {fresh: volatile cg wt}
    to: porter_ptx_st<porter_ptx_volatile>(porter_ptx_$space($a), $b)
  - match: st.$order.$scope{.$space}{.$l1}{.$l2}{.L2::cache_hint}{.$count}.$type [$a], {$b*$count:$type}, $policy?
    where: {order: relaxed release}
    to: porter_ptx_st<porter_ptx_$order, porter_ptx_$scope>(porter_ptx_$space($a), $b)

  - match: fence{.$order}.$scope
    where: {order: {default: acq_rel, acq_rel: acq_rel, sc: sc, acquire: acquire, release: release}}
    to: porter_ptx_fence<porter_ptx_$order, porter_ptx_$scope>()
  - match: membar.$scope
    where: {scope: {cta: cta, gl: gpu, sys: sys}}
    to: porter_ptx_fence<porter_ptx_sc, porter_ptx_$scope>()

  - match: cvta.to.$shared.$size $d, $a
    where: {shared: "shared shared::cta", size: u32 u64}
    to: $d = porter_cvta_generic_to_shared(porter_ptx_generic($a))
  - match: cvta.$shared.u64 $d, $a
    where: {shared: "shared shared::cta"}
    to: $d = uint64_t(porter_ptx_shared($a))
  - match: cvta{.to}.$flat.u64 $d, $a
    where: {flat: global const local}
    to: $d = $a
  - match: isspacep.$space $p:pred, $a:u64
    where: {space: {global: Global, local: Local, shared: Shared, "shared::cta": Shared}}
    to: $p = porter_is$space(porter_ptx_generic($a))
    only: hip

  - match: cp.async.$level.$shared.global{.$ahead} [$to], [$from], $size:const, $skip:pred
    where: {shared: "shared shared::cta"}
    to: "porter_ptx_copy<$size>(porter_ptx_shared($to), porter_ptx_global($from), $skip ? 0 : $size)"
    fidelity: emulated
    why: &at_once The copy is done at once, so it no longer overlaps the computation.
    advice: &measure Measure the kernel, and prefetch through registers if it has slowed.
  - match: cp.async.$level.$shared.global{.$ahead} [$to], [$from], $size:const, $present:u32
    where: {shared: "shared shared::cta"}
    to: porter_ptx_copy<$size>(porter_ptx_shared($to), porter_ptx_global($from), $present)
    fidelity: emulated
    why: *at_once
    advice: *measure
  - match: cp.async.$level.$shared.global.L2::cache_hint{.$ahead} [$to], [$from], $size:const, $skip:pred, $policy
    where: {shared: "shared shared::cta"}
    to: "porter_ptx_copy<$size>(porter_ptx_shared($to), porter_ptx_global($from), $skip ? 0 : $size)"
    fidelity: emulated
    why: *at_once
    advice: *measure
  - match: cp.async.$level.$shared.global.L2::cache_hint{.$ahead} [$to], [$from], $size:const, $present:u32, $policy
    where: {shared: "shared shared::cta"}
    to: porter_ptx_copy<$size>(porter_ptx_shared($to), porter_ptx_global($from), $present)
    fidelity: emulated
    why: *at_once
    advice: *measure
  - match: cp.async.$level.$shared.global{.L2::cache_hint}{.$ahead} [$to], [$from], $size:const, $policy?
    where: {shared: "shared shared::cta"}
    to: porter_ptx_copy<$size>(porter_ptx_shared($to), porter_ptx_global($from))
    fidelity: emulated
    why: *at_once
    advice: *measure
  - match: cp.async.$wait $pending?
    where: {wait: commit_group wait_group wait_all}
    to: []

  - match: $prefetch{.$space}.$cache [$a]
    where: {prefetch: prefetch prefetchu, cache: L1 L2 L2::evict_last L2::evict_normal}
    to: []
  - match: $hint{.global}.$cache [$a], $size
    where: {hint: applypriority discard, cache: L2 L2::evict_normal}
    to: []
  - match: createpolicy.$kind{.global}{.$first}{.$second}{.L2}.b64 $policy, $a?, $b?, $c?
    where:
      kind: fractional range cvt
      first: L2::evict_last L2::evict_normal L2::evict_first L2::evict_unchanged
      second: L2::evict_first L2::evict_unchanged
    to: $policy = 0

  - defaults:
      include: porter_support/ptx_atomic.h
      where:
        space: *space
        count: *count
        order: {default: relaxed, relaxed: relaxed, acquire: acquire, release: release, acq_rel: acq_rel}
        scope: {default: gpu, cta: cta, gpu: gpu, sys: sys}
        op: add and or xor min max inc dec exch
        type: b32 b64 u32 u64 s32 s64 f32 f64
        each: add min max
        real: {f32: float, f16: porter_ptx_f16, f16x2: porter_ptx_f16x2,
               bf16: porter_ptx_bf16, bf16x2: porter_ptx_bf16x2}

  - match: atom{.$order}{.$scope}{.$space}.$op{.L2::cache_hint}.$type $d, [$a], $b, $policy?
    to: $d = porter_ptx_atom_$op<porter_ptx_$order, porter_ptx_$scope>(porter_ptx_$space($a), $b)
  - match: red{.$order}{.$scope}{.$space}.$op{.L2::cache_hint}.$type [$a], $b, $policy?
    to: porter_ptx_atom_$op<porter_ptx_$order, porter_ptx_$scope>(porter_ptx_$space($a), $b)
  - match: atom{.$order}{.$scope}{.$space}.cas.$bits $d, [$a], $expected, $b
    where: {bits: b16 b32 b64}
    to: $d = porter_ptx_atom_cas<porter_ptx_$order, porter_ptx_$scope>(porter_ptx_$space($a), $expected, $b)
  - match: atom{.$order}{.$scope}{.$space}.$each{.noftz}{.L2::cache_hint}{.$count}.$real {$d*$count}, [$a], {$b*$count}, $policy?
    to: >-
      $d = porter_ptx_atom_each<porter_ptx_$order, porter_ptx_$scope, $real,
      porter_ptx_$each>(porter_ptx_$space($a), $b)
  - match: red{.$order}{.$scope}{.$space}.$each{.noftz}{.L2::cache_hint}{.$count}.$real [$a], {$b*$count}, $policy?
    to: >-
      porter_ptx_atom_each<porter_ptx_$order, porter_ptx_$scope, $real,
      porter_ptx_$each>(porter_ptx_$space($a), $b)
