/* SPDX-License-Identifier: MIT-0 */
/* NVRTC's calls on hipRTC. A kernel gets the support headers from memory, and its options are translated. */
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_RTC_H)
#define PORTER_SUPPORT_RTC_H

#include <hip/hiprtc.h>
#include <stdlib.h>
#include <string.h>

#include "rtc_table.h"

/* One list after another, in memory that the caller frees. */
static inline const char **porter_rtc_joined(const char *const *own, int count, const char *const *given, int *total) {
  int own_count = 0;
  while (own[own_count]) ++own_count;
  *total = own_count + (count > 0 ? count : 0);
  const char **all = (const char **)malloc((*total + 1) * sizeof *all);
  for (int i = 0; all && i < *total; ++i) all[i] = i < own_count ? own[i] : given[i - own_count];
  return all;
}

static inline hiprtcResult porter_rtc_create(hiprtcProgram *program, const char *source, const char *name, int count,
                                             const char *const *headers, const char *const *header_names) {
  if (!source || (count > 0 && !(headers && header_names))) return HIPRTC_ERROR_INVALID_INPUT;
  int total;
  const char **texts = porter_rtc_joined(porter_rtc_texts, count, headers, &total);
  const char **names = porter_rtc_joined(porter_rtc_names, count, header_names, &total);
  char *text = (char *)malloc(strlen(source) + 1), *up;
  hiprtcResult outcome = HIPRTC_ERROR_OUT_OF_MEMORY;
  if (texts && names && text) {
    /* A source that was read from a subfolder names the support by its way from there. */
    strcpy(text, source);
    while ((up = strstr(text, "../porter_support/"))) memmove(up, up + 3, strlen(up + 3) + 1);
    outcome = hiprtcCreateProgram(program, text, name, total, texts, names);
  }
  free(texts), free(names), free(text);
  return outcome;
}

static inline hiprtcResult porter_rtc_compile(hiprtcProgram program, int count, const char *const *options) {
  if (count > 0 && !options) return HIPRTC_ERROR_INVALID_INPUT;
  int total, kept = 0;
  const char **all = porter_rtc_joined(porter_rtc_always, count, options, &total);
  if (!all) return HIPRTC_ERROR_OUT_OF_MEMORY;
  for (int i = 0; i < total; ++i) {
    const char *const *pair = porter_rtc_options;
    while (*pair && strncmp(all[i], *pair, strlen(*pair))) pair += 2;
    const char *option = *pair ? pair[1] : all[i];
    if (*option) all[kept++] = option;
  }
  const hiprtcResult outcome = hiprtcCompileProgram(program, kept, all);
  free(all);
  return outcome;
}

#endif
