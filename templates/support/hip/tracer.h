/* SPDX-License-Identifier: MIT-0 */
// NVTX goes to ROCTx. The calls do nothing unless it is preloaded by a profiler, or linked:
// -Wl,--no-as-needed -lrocprofiler-sdk-roctx, or -lroctx64 for the older ROCTracer.
#ifndef PORTER_SUPPORT_TRACER_H
#define PORTER_SUPPORT_TRACER_H

#define PORTER_TRACER(name) roctx##name

#endif
