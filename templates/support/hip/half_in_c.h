/* SPDX-License-Identifier: MIT-0 */
/* hipRAND's header names the type __half, which HIP declares only for C++. */
#ifndef PORTER_SUPPORT_HALF_IN_C_H
#define PORTER_SUPPORT_HALF_IN_C_H
#ifndef __cplusplus
typedef struct __half __half;
#endif
#endif
