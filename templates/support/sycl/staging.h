/* SPDX-License-Identifier: MIT-0 */
// libcu++'s barrier and pipeline for a whole work-group, on the group's own barrier. A copy is done
// when its call returns, so all that is left to wait for is the other work-items.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_STAGING_H)
#define PORTER_SUPPORT_STAGING_H
#include <cassert>

#include "atomic_ref.h"
#include "item.h"

namespace porter {

template <sycl::memory_scope scope>
struct barrier {
  static_assert(scope == sycl::memory_scope::work_group, "only a work-group has a barrier");
  struct arrival_token {};

  friend void init(barrier *, [[maybe_unused]] std::ptrdiff_t count) {
    assert(size_t(count) == this_item().get_local_range().size());
  }
  arrival_token arrive() { return {}; }
  void wait(arrival_token &&) const { sycl::group_barrier(this_item().get_group()); }
  void arrive_and_wait() { wait(arrive()); }
};

template <sycl::memory_scope, unsigned char stages>
struct pipeline_shared_state {};

// Every work-item both produces and consumes, so all meet before a stage is read and after.
template <sycl::memory_scope scope>
struct pipeline {
  void producer_acquire() {}
  void producer_commit() {}
  void consumer_wait() {
    if (scope != sycl::memory_scope::work_item) sycl::group_barrier(this_item().get_group());
  }
  void consumer_release() { consumer_wait(); }
};

inline pipeline<sycl::memory_scope::work_item> make_pipeline() { return {}; }

template <class Group, sycl::memory_scope scope, unsigned char stages>
pipeline<scope> make_pipeline(const Group &group, pipeline_shared_state<scope, stages> *) {
  assert(group.size() == this_item().get_local_range().size());
  group.sync();
  return {};
}

template <unsigned char prior>
void pipeline_consumer_wait_prior(pipeline<sycl::memory_scope::work_item> &) {}

template <size_t alignment>
struct aligned_size {
  size_t value;
  constexpr explicit aligned_size(size_t bytes) : value(bytes) {}
  constexpr operator size_t() const { return value; }
};

template <class Waiter>
void stage_copy(void *to, const void *from, size_t bytes, Waiter &) {
  __builtin_memcpy(to, from, bytes);
}

template <class Group, class Waiter>
void stage_copy(const Group &group, void *to, const void *from, size_t bytes, Waiter &) {
  for (size_t at = group.thread_rank(); at < bytes; at += group.size())
    static_cast<char *>(to)[at] = static_cast<const char *>(from)[at];
}

}  // namespace porter

#endif
