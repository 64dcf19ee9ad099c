/* SPDX-License-Identifier: MIT-0 */
/* What rtc.h hands to hipRTC. porter fills these lists for each port, and a null pointer ends each. */
#ifndef PORTER_SUPPORT_RTC_TABLE_H
#define PORTER_SUPPORT_RTC_TABLE_H

/* Pairs: how an option of NVRTC's starts, and what it becomes. */
static const char *const porter_rtc_options[] = {0};
static const char *const porter_rtc_always[] = {0};
static const char *const porter_rtc_names[] = {0};
static const char *const porter_rtc_texts[] = {0};

#endif
