# What is flagged when no rule translates it. A name is the start of an instruction, a special
# register, or, with a leading dot, a modifier.
version: 1
ptx:
  - names: wgmma
    why: It is Hopper's asynchronous matrix instruction, for four warps and descriptors of shared memory.
    advice: Rewrite the tile loop with rocWMMA or Composable Kernel on AMD, or joint_matrix in SYCL.
  - names: tcgen05
    why: It uses Blackwell's tensor memory, which other GPUs do not have.
    advice: Rewrite the kernel with rocWMMA or Composable Kernel on AMD, or joint_matrix in SYCL.
  - names: wmma
    why: The layout of its fragments in registers is not specified.
    advice: Use the C++ interface of mma.h, rocWMMA on AMD, or joint_matrix in SYCL.
  - names: mma ldmatrix stmatrix
    why: Sparse, block-scaled, single-bit and 4- or 6-bit float shapes, and m8n8k4 on halves, are not emulated.
    advice: Use a dense m16n8 shape, or rewrite the tile loop with rocWMMA on AMD or joint_matrix in SYCL.
  - names: cp.async.bulk cp.reduce.async.bulk tensormap st.bulk fence.proxy membar.proxy .tensormap
    why: It belongs to NVIDIA's Tensor Memory Accelerator and its separate view of memory.
    advice: Copy the tile with ordinary loads and a barrier, or with async_work_group_copy in SYCL.
  - names: mbarrier cp.async.mbarrier
    why: It is a barrier object in shared memory that counts arrivals and bytes in hardware.
    advice: Use __syncthreads() on AMD or group_barrier in SYCL, or count arrivals with atomics.
  - names: multimem
    why: It reaches several GPUs' memory at once through NVLink's switch.
    advice: Use a collective of RCCL or rocSHMEM on AMD, or of oneCCL in SYCL.
  - names: >-
      barrier.cluster mapa getctarank clusterlaunchcontrol st.async red.async .cluster
      .shared::cluster %is_explicit_cluster %clusterid %nclusterid %cluster_ctaid %cluster_nctaid
      %cluster_ctarank %cluster_nctarank %aggr_smem_size
    why: Thread block clusters and their distributed shared memory exist only on NVIDIA GPUs.
    advice: Exchange the data through global memory, with a cooperative launch or a second kernel.
  - names: bar barrier
    why: A barrier for part of a block has no counterpart; other GPUs have one barrier for the whole block.
    advice: Let every thread reach __syncthreads(), or count arrivals with atomics in shared memory.
  - names: tex tld4 txq suld sust sured suq istypep
    why: It works on NVIDIA's texture and surface handles.
    advice: Call the C++ texture and surface functions, or read a plain array.
  - names: call ret exit brx
    why: It leaves the asm statement by a route that C++ in its place cannot take.
    advice: Write the call, the return or the switch in C++.
  - names: alloca stacksave stackrestore
    why: It changes the stack of NVIDIA's calling convention.
    advice: Use a local array of fixed size.
  - names: .param .param::entry .param::func
    why: It reads the parameter space of NVIDIA's calling convention.
    advice: Use the parameter in C++.
  - names: .rs .e2m1x2 .e2m1x4 .e2m3x2 .e2m3x4 .e3m2x2 .e3m2x4 .ue8m0x2 .s2f6x2
    why: Stochastic rounding and Blackwell's microscaling formats are not emulated.
    advice: Convert with a lookup table, or with HIP's own fp4 and fp6 types where ROCm has them.
  - names: .oob
    why: It tests for the NaN that the Tensor Memory Accelerator writes outside a tensor.
    advice: Test the bounds in C++.
  - names: vadd vsub vabsdiff vmin vmax vset vshl vshr vmad
    why: >-
      No rule merges into a part of the result, scales, or negates an operand. Only arithmetic on
      one type takes .sat, and only vmin and vmax of one type take .min or .max.
    advice: Write the arithmetic in C++ with 64-bit integers.
  - names: redux.sync
    why: No rule has the reduction of floats.
    advice: Reduce with shuffles.
  - names: atom
    why: No rule has the 128-bit exchange, or the 128-bit compare and swap.
    advice: Swap a 64-bit index or pointer instead.
  - names: isspacep
    why: HIP cannot tell constant or parameter memory by its address, and the rules for SYCL test no space.
    advice: Pass the kind of memory as a template argument.
  - names: .mmio
    why: It needs an access that reaches a device's registers exactly once.
    advice: Use a volatile access to memory that is mapped uncached.
  - names: >-
      %nsmid %nwarpid %gridid %pm %envreg %total_smem_size %dynamic_smem_size %current_graph_exec
      %reserved_smem_offset_begin %reserved_smem_offset_end %reserved_smem_offset_cap
      %reserved_smem_offset_
    why: It describes NVIDIA's hardware or driver.
    advice: Pass the value from the host as a kernel argument.
  - names: "%globaltimer %globaltimer_lo %globaltimer_hi %smid"
    only: sycl
    why: A SYCL kernel can read neither the time nor the number of its compute unit.
    advice: Time the kernel with event profiling, and index by work-group.
