/* SPDX-License-Identifier: MIT-0 */
// cuFFT's statuses that hipFFT never returns.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_FFT_H)
#define PORTER_SUPPORT_FFT_H

#include <hipfft/hipfft.h>

#define porter_fft_license_error ((hipfftResult)15)
#define porter_fft_missing_dependency ((hipfftResult)17)
#define porter_fft_nvrtc_failure ((hipfftResult)18)
#define porter_fft_nvjitlink_failure ((hipfftResult)19)
#define porter_fft_nvshmem_failure ((hipfftResult)20)

#endif
