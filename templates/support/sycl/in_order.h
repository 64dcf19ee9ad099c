/* SPDX-License-Identifier: MIT-0 */
// Keeps a library's work in its stream's order. On a CPU, oneMKL 2025.3 can start a routine before
// the earlier commands of an in-order queue have finished, so there each call runs alone.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_IN_ORDER_H)
#define PORTER_SUPPORT_IN_ORDER_H

#include "queues.h"

namespace porter::detail {

template <class Action>
void in_order(sycl::queue &q, Action action) {
  const bool alone = q.get_device().is_cpu() && !is_recording(q);
  if (alone) q.wait_and_throw();
  action();
  if (alone) q.wait_and_throw();
}

}  // namespace porter::detail

#endif
