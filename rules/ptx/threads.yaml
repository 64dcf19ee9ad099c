# Special registers, barriers and warp instructions. A warp is 32 lanes, as it was.
version: 1
ptx:
  - defaults:
      include: porter_support/ptx_threads.h
      where:
        bar: bar barrier
        mode: up down bfly idx
        bits: b32 b64

  - registers:
      "%tid.x": porter_ptx_tid_x()
      "%tid.y": porter_ptx_tid_y()
      "%tid.z": porter_ptx_tid_z()
      "%ntid.x": porter_ptx_ntid_x()
      "%ntid.y": porter_ptx_ntid_y()
      "%ntid.z": porter_ptx_ntid_z()
      "%ctaid.x": porter_ptx_ctaid_x()
      "%ctaid.y": porter_ptx_ctaid_y()
      "%ctaid.z": porter_ptx_ctaid_z()
      "%nctaid.x": porter_ptx_nctaid_x()
      "%nctaid.y": porter_ptx_nctaid_y()
      "%nctaid.z": porter_ptx_nctaid_z()
      "%laneid": porter_lane_id()
      "%lanemask_eq": 1u << porter_lane_id()
      "%lanemask_lt": (1u << porter_lane_id()) - 1
      "%lanemask_le": (2u << porter_lane_id()) - 1
      "%lanemask_ge": ~0u << porter_lane_id()
      "%lanemask_gt": ~1u << porter_lane_id()
  - registers: {"%warpid": porter_ptx_warpid()}
    fidelity: approximate
    why: It is now the warp's index in its block. On NVIDIA it is a slot in the multiprocessor.
    advice: Do not use it with %smid to give each resident warp a place of its own.
  - registers: {"%smid": porter_ptx_smid()}
    only: hip
    fidelity: approximate
    why: AMD's compute units are numbered with gaps, so the value may exceed their count.
    advice: Do not index an array with it.
  - registers:
      "%clock": uint32_t(porter_ptx_clock())
      "%clock_hi": porter_ptx_clock() >> 32
      "%clock64": porter_ptx_clock()
  - registers:
      "%globaltimer": porter_ptx_nanoseconds()
      "%globaltimer_lo": uint32_t(porter_ptx_nanoseconds())
      "%globaltimer_hi": porter_ptx_nanoseconds() >> 32
    only: hip
    fidelity: approximate
    why: It counts nanoseconds on the GPU's own constant clock, which does not tell the time of day.
    advice: Use only differences.

  # With no thread count, every barrier is one for the whole block, whatever its number.
  - match: $bar{.cta}.sync{.aligned} $number
    to: porter_ptx_barrier()
  - match: $bar{.cta}.red.popc{.aligned}.u32 $d, $number, $vote:pred
    to: $d = porter_ptx_barrier_popc($vote)
  - match: $bar{.cta}.red.$op{.aligned}.pred $p, $number, $c
    where: {op: and or}
    to: $p = porter_ptx_barrier_$op($c)
  - match: bar.warp.sync $members:b32
    to: porter_syncwarp($members)

  - match: shfl{.sync}.$mode.b32 $d|$p:pred, $a, $b, $c, $members?
    to:
      - $d = porter_ptx_shfl(porter_ptx_shuffle::$mode, $a, $b, $c)
      - $p = porter_ptx_shfl_source(porter_ptx_shuffle::$mode, $b, $c) >= 0
  - match: vote.sync.$kind.pred $d, $a, $members:b32
    where: {kind: all any uni}
    to: $d = porter_${kind}_sync($members, $a)
  - match: vote.$kind.pred $d, $a
    where: {kind: all any uni}
    to: $d = porter_${kind}_sync(~0u, $a)
  - match: vote.sync.ballot.b32 $d, $a:pred, $members
    to: $d = porter_ballot_sync($members, $a)
  - match: vote.ballot.b32 $d, $a:pred
    to: $d = porter_ballot($a)
  - match: activemask.b32 $d
    to: $d = porter_activemask()
  - match: match.any.sync.$bits $d:b32, $a, $members:b32
    to: $d = porter_match_any_sync($members, $a)
  - match: match.all.sync.$bits $d:b32|$p:pred, $a, $members:b32
    to:
      - $d = porter_ptx_match_all($members, $a)
      - $p = porter_ptx_match_all($members, $a) != 0
  - match: redux.sync.$op.$type $d, $a, $members:b32
    where: {op: add min max and or xor, type: u32 s32 b32}
    to: $d = porter_reduce_${op}_sync($members, $a)
  - match: elect.sync $d:b32|$p:pred, $members:b32
    to:
      - $d = porter_ptx_elect($members)
      - $p = porter_ptx_elect($members) == porter_lane_id()

  - match: $stop
    where: {stop: trap brkpt}
    to: porter_ptx_$stop()
  - match: nanosleep.u32 $time
    to: porter_nanosleep($time)
    include: porter_support/intrinsics.h
  # A ported kernel starts only when the one before it has finished.
  - match: griddepcontrol.$action
    where: {action: launch_dependents wait}
    to: []
    include: []
  - match: setmaxnreg.$action.sync.aligned.u32 $count
    where: {action: inc dec}
    to: []
    include: []
  - match: pmevent{.mask} $event
    to: []
    include: []
