/* SPDX-License-Identifier: MIT-0 */
// NVTX ranges and marks, passed to the target's tracer. Like NVTX 3, it needs no library.
#ifndef PORTER_SUPPORT_NVTX_H
#define PORTER_SUPPORT_NVTX_H

#include <stddef.h>
#include <stdint.h>

#include "tracer.h"

#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak)) void PORTER_TRACER(MarkA)(const char* message);
__attribute__((weak)) int PORTER_TRACER(RangePushA)(const char* message);
__attribute__((weak)) int PORTER_TRACER(RangePop)(void);
__attribute__((weak)) uint64_t PORTER_TRACER(RangeStartA)(const char* message);
__attribute__((weak)) void PORTER_TRACER(RangeStop)(uint64_t range);
#ifdef __cplusplus
}
#endif

typedef uint64_t porter_nvtx_range;
typedef const struct porter_nvtx_domain_name* porter_nvtx_domain;
typedef const struct porter_nvtx_string_text* porter_nvtx_string;

enum { porter_nvtx_version = 3, porter_nvtx_untracked = -2 };
typedef enum { porter_nvtx_color_unknown, porter_nvtx_color_argb } porter_nvtx_color_type;
typedef enum {
  porter_nvtx_message_unknown,
  porter_nvtx_message_ascii,
  porter_nvtx_message_unicode,
  porter_nvtx_message_registered
} porter_nvtx_message_type;
typedef enum {
  porter_nvtx_payload_unknown,
  porter_nvtx_payload_uint64,
  porter_nvtx_payload_int64,
  porter_nvtx_payload_double,
  porter_nvtx_payload_uint32,
  porter_nvtx_payload_int32,
  porter_nvtx_payload_float
} porter_nvtx_payload_type;

typedef union {
  const char* ascii;
  const wchar_t* unicode;
  porter_nvtx_string registered;
} porter_nvtx_message;

typedef struct {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  porter_nvtx_message message;
} porter_nvtx_event;

#define porter_nvtx_event_size ((uint16_t)sizeof(porter_nvtx_event))

static inline void porter_nvtx_mark(const char* message) {
  if (PORTER_TRACER(MarkA)) PORTER_TRACER(MarkA)(message);
}
static inline int porter_nvtx_push(const char* message) {
  return PORTER_TRACER(RangePushA) ? PORTER_TRACER(RangePushA)(message) : porter_nvtx_untracked;
}
static inline int porter_nvtx_pop(void) {
  return PORTER_TRACER(RangePop) ? PORTER_TRACER(RangePop)() : porter_nvtx_untracked;
}
static inline porter_nvtx_range porter_nvtx_start(const char* message) {
  return PORTER_TRACER(RangeStartA) ? PORTER_TRACER(RangeStartA)(message) : 0;
}
static inline void porter_nvtx_end(porter_nvtx_range range) {
  if (PORTER_TRACER(RangeStop)) PORTER_TRACER(RangeStop)(range);
}

static inline const char* porter_nvtx_text(const porter_nvtx_event* event) {
  if (event->messageType == porter_nvtx_message_registered)
    return (const char*)event->message.registered;
  return event->messageType == porter_nvtx_message_ascii ? event->message.ascii : "";
}
static inline void porter_nvtx_mark_event(const porter_nvtx_event* event) {
  porter_nvtx_mark(porter_nvtx_text(event));
}
static inline int porter_nvtx_push_event(const porter_nvtx_event* event) {
  return porter_nvtx_push(porter_nvtx_text(event));
}
static inline porter_nvtx_range porter_nvtx_start_event(const porter_nvtx_event* event) {
  return porter_nvtx_start(porter_nvtx_text(event));
}

// The tracer has one domain.
static inline porter_nvtx_domain porter_nvtx_domain_create(const char* name) {
  return (porter_nvtx_domain)name;
}
#define porter_nvtx_domain_mark(domain, event) ((void)(domain), porter_nvtx_mark_event(event))
#define porter_nvtx_domain_push(domain, event) ((void)(domain), porter_nvtx_push_event(event))
#define porter_nvtx_domain_pop(domain) ((void)(domain), porter_nvtx_pop())
#define porter_nvtx_domain_start(domain, event) ((void)(domain), porter_nvtx_start_event(event))
#define porter_nvtx_domain_end(domain, range) ((void)(domain), porter_nvtx_end(range))
#define porter_nvtx_domain_destroy(domain) ((void)(domain))
#define porter_nvtx_domain_name(domain, id, name) ((void)(domain), (void)(id), (void)(name))
#define porter_nvtx_name(object, name) ((void)(object), (void)(name))

// A registered string lasts as long as the program.
static inline porter_nvtx_string porter_nvtx_register(porter_nvtx_domain domain, const char* text) {
  (void)domain;
  return (porter_nvtx_string)__builtin_strdup(text);
}

#ifdef __cplusplus
extern "C++" {
namespace nvtx3 {

inline const char* porter_text(const char* message) { return message; }
template <class String>
auto porter_text(const String& message) -> decltype(message.c_str()) {
  return message.c_str();
}

struct scoped_range {
  template <class Text>
  explicit scoped_range(const Text& message) {
    porter_nvtx_push(porter_text(message));
  }
  scoped_range(const scoped_range&) = delete;
  ~scoped_range() { porter_nvtx_pop(); }
};

template <class Text>
void mark(const Text& message) {
  porter_nvtx_mark(porter_text(message));
}

}  // namespace nvtx3
}  // extern "C++"

#define PORTER_NVTX_FUNC_RANGE() const ::nvtx3::scoped_range porter_function_range(__func__)
#endif

#endif
