// Streams and events.
#include "api.h"

using namespace wavesim;

struct ihipStream_t {
  unsigned flags;
  int priority;
};

struct ihipEvent_t {
  unsigned flags;
  u64 time;  // 0 until it is recorded
};

namespace {

bool is_created(hipStream_t stream) { return uintptr_t(stream) > uintptr_t(hipStreamPerThread); }

}  // namespace

extern "C" {

hipError_t hipStreamCreateWithPriority(hipStream_t* out, unsigned flags, int priority) {
  return give(out, new ihipStream_t{flags, std::clamp(priority, -1, 1)});
}
hipError_t hipStreamCreateWithFlags(hipStream_t* out, unsigned flags) {
  return hipStreamCreateWithPriority(out, flags, 0);
}
hipError_t hipStreamCreate(hipStream_t* out) { return hipStreamCreateWithFlags(out, 0); }
hipError_t hipStreamDestroy(hipStream_t stream) {
  REQUIRE(is_created(stream), hipErrorInvalidHandle);
  delete stream;
  return hipSuccess;
}
hipError_t hipStreamGetFlags(hipStream_t s, unsigned* out) {
  return give(out, is_created(s) ? s->flags : 0);
}
hipError_t hipStreamGetPriority(hipStream_t s, int* out) {
  return give(out, is_created(s) ? s->priority : 0);
}
hipError_t hipDeviceGetStreamPriorityRange(int* least, int* greatest) {
  if (least) *least = 1;
  if (greatest) *greatest = -1;
  return hipSuccess;
}
int hipGetStreamDeviceId(hipStream_t) { return 0; }
hipError_t hipStreamGetDevice(hipStream_t, hipDevice_t* device) { return give(device, 0); }
hipError_t hipStreamQuery(hipStream_t) { return hipSuccess; }
hipError_t hipStreamSynchronize(hipStream_t) { return hipSuccess; }
hipError_t hipStreamWaitEvent(hipStream_t, hipEvent_t event, unsigned) {
  return hipEventQuery(event);
}
hipError_t hipStreamIsCapturing(hipStream_t, hipStreamCaptureStatus* out) {
  return give(out, hipStreamCaptureStatusNone);
}
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data,
                                unsigned) {
  VALID(callback);
  callback(stream, hipSuccess, data);
  return hipSuccess;
}
hipError_t hipLaunchHostFunc(hipStream_t, hipHostFn_t callback, void* data) {
  VALID(callback);
  callback(data);
  return hipSuccess;
}

hipError_t hipEventCreateWithFlags(hipEvent_t* out, unsigned flags) {
  return give(out, new ihipEvent_t{flags, 0});
}
hipError_t hipEventCreate(hipEvent_t* out) { return hipEventCreateWithFlags(out, 0); }
hipError_t hipEventQuery(hipEvent_t event) {
  return event ? hipSuccess : fail(hipErrorInvalidHandle);
}
hipError_t hipEventSynchronize(hipEvent_t event) { return hipEventQuery(event); }
hipError_t hipEventDestroy(hipEvent_t event) {
  TRY(hipEventQuery(event));
  delete event;
  return hipSuccess;
}
hipError_t hipEventRecord(hipEvent_t event, hipStream_t) {
  TRY(hipEventQuery(event));
  return give(&event->time, nanoseconds());
}
hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop) {
  for (hipEvent_t event : {start, stop})
    REQUIRE(event && event->time && !(event->flags & hipEventDisableTiming), hipErrorInvalidHandle);
  return give(milliseconds, int64_t(stop->time - start->time) / 1e6);
}

}  // extern "C"
