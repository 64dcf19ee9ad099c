/* SPDX-License-Identifier: MIT-0 */
// The cuDNN descriptors whose MIOpen counterparts take their settings in another form.
// cuDNN is often an option of the build, and this header may be included outside that option.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && \
    __has_include(<miopen/miopen.h>) && !defined(PORTER_SUPPORT_DNN_H)
#define PORTER_SUPPORT_DNN_H

#include <hip/hip_runtime.h>
#ifndef __cplusplus  // MIOpen's header leaves this out, and is not C without it
typedef struct miopenTensorArgument_t miopenTensorArgument_t;
#endif
#include <miopen/miopen.h>

static inline miopenStatus_t porter_dnn_set_tensor_4d(miopenTensorDescriptor_t tensor,
                                                      miopenTensorLayout_t layout,
                                                      miopenDataType_t type, int n, int c, int h,
                                                      int w) {
  if (layout == miopenTensorNCHW) return miopenSet4dTensorDescriptor(tensor, type, n, c, h, w);
  if (layout != miopenTensorNHWC) return miopenStatusNotImplemented;
  return miopenSet4dTensorDescriptorEx(tensor, type, n, c, h, w, h * w * c, 1, w * c, c);
}

// MIOpen's tanh is beta * tanh(alpha * x). Its clipped ReLU and ELU take cuDNN's one coefficient.
static inline miopenStatus_t porter_dnn_set_activation(miopenActivationDescriptor_t activation,
                                                       miopenActivationMode_t mode,
                                                       miopenNanPropagation_t nans,
                                                       double coefficient) {
  (void)nans;
  return miopenSetActivationDescriptor(activation, mode,
                                       mode == miopenActivationTANH ? 1.0 : coefficient, 1.0, 1.0);
}

#endif
