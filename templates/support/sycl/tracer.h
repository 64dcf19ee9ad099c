/* SPDX-License-Identifier: MIT-0 */
// SYCL has no tracer. The calls do nothing unless the program defines porterTraceRangePushA and the
// others that nvtx.h declares, say to pass them to ITT.
#ifndef PORTER_SUPPORT_TRACER_H
#define PORTER_SUPPORT_TRACER_H

#define PORTER_TRACER(name) porterTrace##name

#endif
