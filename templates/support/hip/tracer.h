/* SPDX-License-Identifier: MIT-0 */
// NVTX goes to ROCTx. The calls do nothing unless it is linked (-Wl,--no-as-needed -lroctx64) or
// preloaded by a profiler.
#ifndef PORTER_SUPPORT_TRACER_H
#define PORTER_SUPPORT_TRACER_H

#define PORTER_TRACER(name) roctx##name

#endif
