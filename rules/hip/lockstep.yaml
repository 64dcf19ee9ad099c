version: 1
library: Warp operations

language:
  block_objects: [barrier]
  group_waits: [wait, arrive_and_wait, wait_parity]
  spin_message: this loop waits for another thread, and hangs if that is in its wavefront
  # Where warps wait as a whole, every warp takes the lock, and with it the two in one wavefront.
  warp_spin_message: a warp waits here for another, and hangs if the two share a wavefront

findings:
  warp-synchronous:
    title: Threads share volatile memory with no barrier
    severity: blocker
    why: >-
      This counts on the threads of a warp running in step. A wavefront does, but neither CUDA nor
      HIP promises that threads which have branched apart join again before the next access.
    advice: Call __syncwarp between each write and the reads of it, or use a shuffle.
  unfenced-steps:
    title: A reduction or a scan has no barrier between its steps
    severity: blocker
    why: A wavefront runs in step as a warp does, but neither compiler need keep the loads in order.
    advice: Call __syncwarp after each step.
  spin-wait:
    title: A thread waits for another in a loop
    severity: blocker
    why: >-
      The threads of a wavefront do not make progress one without another, and on a 64-lane GPU
      that takes in two neighbouring warps. A loop that waits for one of them, or for a lock that
      one of them holds, never ends. Waiting for another block is as safe as it was.
    advice: >-
      Do the work inside the loop: while (!done) if (try_lock()) { work(); unlock(); done = true; }
      Where whole warps take locks, pass the code from taking to releasing, with no __syncthreads
      in it, to porter_one_warp_at_a_time([&] { ... }) from porter_support/warp.h.
  divergent-meeting:
    title: Threads meet at two different calls
    severity: blocker
    why: >-
      NVIDIA GPUs since Volta let threads in different branches wait for each other. A wavefront
      runs one branch and then the other, so each side goes on without the other's values.
    advice: Move the call out of the branches, so that all of the threads make the same one.
