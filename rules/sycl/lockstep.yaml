version: 1
library: Warp operations

language:
  spin_message: this loop waits for another thread, which may not run until the loop ends

findings:
  warp-synchronous:
    title: Threads share volatile memory with no barrier
    severity: blocker
    why: >-
      This counts on the threads of a warp running in step, and work-items may run one after the
      other. porter adds the barrier, but not in this macro or in a function that the host shares.
    advice: Call __syncwarp between each write and the reads of it, or use a shuffle.
  unfenced-steps:
    title: A reduction or a scan has no barrier between its steps
    severity: blocker
    why: It counts on a warp running in step, and work-items may run one after the other.
    advice: Call __syncwarp after each step.
  sycl-fenced-rows:
    title: A fence stands in for a barrier, in a block of several rows
    severity: blocker
    why: >-
      That is a race if a row lies across two warps. A GPU runs the two together and mostly gets
      away with it. SYCL's CPU device runs one after the other, and computes something else.
    advice: Put a barrier for the whole block there. Nothing need change if a row's length divides 32.
  spin-wait:
    title: A thread waits for another in a loop
    severity: blocker
    why: >-
      SYCL does not promise that one work-item makes progress while another waits. A loop that
      waits for one in its own work-group, or in a group that has not started, may never end.
    advice: >-
      Do the work inside the loop: while (!done) if (try_lock()) { work(); unlock(); done = true; }
      Wait for a result with a barrier, or by ending the kernel and launching another.
  divergent-meeting:
    title: Threads meet at two different calls
    severity: blocker
    why: >-
      NVIDIA GPUs since Volta let threads in different branches wait for each other. A sub-group
      runs one branch and then the other, so each side goes on without the other's values.
    advice: Move the call out of the branches, so that all of the threads make the same one.
