// Streams and events.
#include "api.h"

using namespace wavesim;

// Where a stream or an event stands in a graph that is being captured.
struct Capture {
  hipGraph_t graph = nullptr;
  std::vector<hipGraphNode_t> last;
};

struct ihipStream_t {
  unsigned flags;
  int priority;
};

struct ihipEvent_t {
  unsigned flags;
  u64 time;  // 0 until it is recorded
  Capture capture;
};

namespace {

bool is_created(hipStream_t stream) { return uintptr_t(stream) > uintptr_t(hipStreamPerThread); }

std::map<hipStream_t, Capture>& captures() {
  static auto* all = new std::map<hipStream_t, Capture>;
  return *all;
}

}  // namespace

bool wavesim::is_capturing(hipStream_t stream) { return Locked(), captures().contains(stream); }

hipError_t wavesim::submit(hipStream_t stream, hipGraphNodeType type, Work work) {
  if (!is_capturing(stream)) return work();
  Locked device;
  Capture& capture = captures()[stream];
  capture.last = {add_node(capture.graph, type, work, capture.last)};
  return hipSuccess;
}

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
hipError_t hipStreamQuery(hipStream_t stream) {
  return is_capturing(stream) ? fail(hipErrorStreamCaptureUnsupported) : hipSuccess;
}
hipError_t hipStreamSynchronize(hipStream_t stream) { return hipStreamQuery(stream); }
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned) {
  TRY(hipEventQuery(event));
  Locked device;
  auto is_open = [&](auto& each) { return each.second.graph == event->capture.graph; };
  if (std::ranges::any_of(captures(), is_open)) {
    Capture& joined = captures()[stream];
    joined.graph = event->capture.graph;
    joined.last.insert(joined.last.end(), event->capture.last.begin(), event->capture.last.end());
  }
  return hipSuccess;
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode) {
  REQUIRE(stream && stream != hipStreamLegacy, hipErrorStreamCaptureUnsupported);
  REQUIRE(!is_capturing(stream), hipErrorIllegalState);
  return Locked(), hipGraphCreate(&captures()[stream].graph, 0);
}
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* out) {
  REQUIRE(is_capturing(stream), hipErrorIllegalState);
  Locked device;
  hipGraph_t graph = captures()[stream].graph;
  std::erase_if(captures(), [&](auto& each) { return each.second.graph == graph; });
  return give(out, graph);
}
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* out) {
  return give(out, is_capturing(stream) ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone);
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data,
                                unsigned) {
  VALID(callback);
  callback(stream, hipSuccess, data);
  return hipSuccess;
}
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t callback, void* data) {
  VALID(callback);
  return submit(stream, hipGraphNodeTypeHost, [=] { return callback(data), hipSuccess; });
}

hipError_t hipEventCreateWithFlags(hipEvent_t* out, unsigned flags) {
  return give(out, new ihipEvent_t{flags, 0, {}});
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
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  TRY(hipEventQuery(event));
  Locked device;
  event->capture = is_capturing(stream) ? captures()[stream] : Capture{};
  return give(&event->time, nanoseconds());
}
hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned) {
  return hipEventRecord(event, stream);
}
hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop) {
  for (hipEvent_t event : {start, stop})
    REQUIRE(event && event->time && !(event->flags & hipEventDisableTiming), hipErrorInvalidHandle);
  return give(milliseconds, int64_t(stop->time - start->time) / 1e6);
}

}  // extern "C"
