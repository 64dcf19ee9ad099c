/* SPDX-License-Identifier: MIT-0 */
// cuda::barrier, cuda::pipeline and cuda::memcpy_async. A copy is done when its call returns, so
// all that is left to wait for is the other threads.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_CUDA_BARRIER_H)
#define PORTER_SUPPORT_CUDA_BARRIER_H

#ifdef __cplusplus
#include "cuda_atomic.h"

namespace cuda {

template <thread_scope Scope>
class barrier {
 public:
  using arrival_token = unsigned;

  barrier() = default;
  __host__ __device__ explicit barrier(::std::ptrdiff_t count) { init(this, count); }
  __host__ __device__ friend void init(barrier* made, ::std::ptrdiff_t count) {
    made->expected = int(count), made->pending = int(count), made->phase = 0;
  }

  __host__ __device__ arrival_token arrive(::std::ptrdiff_t count = 1) {
    const arrival_token token = phase.load(memory_order_relaxed);
    if (pending.fetch_sub(int(count), memory_order_acq_rel) == count) {
      pending.store(expected.load(memory_order_relaxed), memory_order_relaxed);
      phase.store(token + 1, memory_order_release);
    }
#ifdef __HIP_DEVICE_COMPILE__
    // The last lane to arrive must end the phase before the others of its wavefront start to spin.
    __builtin_amdgcn_wave_barrier();
#endif
    return token;
  }
  __host__ __device__ void wait(arrival_token&& token) const {
    phase.wait(token, memory_order_acquire);
  }
  __host__ __device__ void arrive_and_wait() { wait(arrive()); }
  __host__ __device__ void arrive_and_drop() {
    expected.fetch_sub(1, memory_order_relaxed);
    arrive();
  }

 private:
  atomic<int, Scope> expected, pending;
  atomic<unsigned, Scope> phase;
};

template <thread_scope Scope, unsigned char Stages>
struct pipeline_shared_state {
  barrier<Scope> threads;
};

// Every thread both produces and consumes, so all meet before a stage is read and after.
template <thread_scope Scope>
struct pipeline {
  barrier<Scope>* threads;  // null if the pipeline is one thread's

  __host__ __device__ void producer_acquire() {}
  __host__ __device__ void producer_commit() {}
  __host__ __device__ void consumer_wait() {
    if (threads) threads->arrive_and_wait();
  }
  __host__ __device__ void consumer_release() { consumer_wait(); }
};

__host__ __device__ inline pipeline<thread_scope_thread> make_pipeline() { return {nullptr}; }

template <class Group, thread_scope Scope, unsigned char Stages>
__host__ __device__ pipeline<Scope> make_pipeline(const Group& group,
                                                  pipeline_shared_state<Scope, Stages>* state) {
  if (group.thread_rank() == 0) init(&state->threads, group.size());
  group.sync();
  return {&state->threads};
}

template <unsigned char Prior>
__host__ __device__ void pipeline_consumer_wait_prior(pipeline<thread_scope_thread>&) {}

template <thread_scope Scope>
__host__ __device__ void pipeline_producer_commit(pipeline<thread_scope_thread>&, barrier<Scope>&) {}

template <::std::size_t Alignment>
struct aligned_size_t {
  static constexpr ::std::size_t align = Alignment;
  ::std::size_t value;
  constexpr explicit aligned_size_t(::std::size_t bytes) : value(bytes) {}
  constexpr operator ::std::size_t() const { return value; }
};

template <class Waiter>
__host__ __device__ void memcpy_async(void* to, const void* from, ::std::size_t bytes, Waiter&) {
  __builtin_memcpy(to, from, bytes);
}

template <class Group, class Waiter>
__host__ __device__ void memcpy_async(const Group& group, void* to, const void* from,
                                      ::std::size_t bytes, Waiter&) {
  const ::std::size_t piece = 16, whole = bytes / piece * piece;
  char* target = static_cast<char*>(to);
  const char* source = static_cast<const char*>(from);
  for (::std::size_t at = group.thread_rank() * piece; at < whole; at += group.size() * piece)
    __builtin_memcpy(target + at, source + at, piece);
  for (::std::size_t at = whole + group.thread_rank(); at < bytes; at += group.size())
    target[at] = source[at];
}

}  // namespace cuda
#endif

#endif
