/* SPDX-License-Identifier: MIT-0 */
/* The constants of math_constants.h that <math.h> has no name for. */
#ifndef PORTER_SUPPORT_CONSTANTS_H
#define PORTER_SUPPORT_CONSTANTS_H
#include <float.h>
#include <math.h>

#define PORTER_PI_F ((float)M_PI)
#define PORTER_PIO2_F ((float)M_PI_2)
#define PORTER_PIO4_F ((float)M_PI_4)
#define PORTER_SQRT_TWO_F ((float)M_SQRT2)
#define PORTER_SQRT_HALF_F ((float)M_SQRT1_2)
#define PORTER_L2E_F ((float)M_LOG2E)
#define PORTER_LGE_F ((float)M_LOG10E)
#define PORTER_LN2_F ((float)M_LN2)
#define PORTER_LNT_F ((float)M_LN10)
#define PORTER_2_OVER_PI_F ((float)M_2_PI)
#define PORTER_NAN ((double)NAN)
#define PORTER_ZERO 0.0
#define PORTER_ZERO_F 0.0f
#define PORTER_ONE 1.0
#define PORTER_ONE_F 1.0f
#define PORTER_THIRD (1.0 / 3)
#define PORTER_THIRD_F (1.0f / 3)
#define PORTER_L2T 3.321928094887362
#define PORTER_L2T_F ((float)PORTER_L2T)
#define PORTER_LG2 0.3010299956639812
#define PORTER_LG2_F ((float)PORTER_LG2)
#define PORTER_SQRT_2OPI 0.79788456080286535588
#define PORTER_SQRT_2_OVER_PI_F ((float)PORTER_SQRT_2OPI)
#define PORTER_SQRT_2PI 2.50662827463100050242

#endif
