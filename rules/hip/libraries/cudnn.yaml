version: 1
library: cuDNN

headers:
  cudnn.h: miopen/miopen.h
  cudnn_ops*.h: miopen/miopen.h

language:
  renumbered: [cudnnActivationMode_t, cudnnDataType_t, cudnnPoolingMode_t]

calls:
  - match: cudnnBatchNormalizationForwardInference($handle, $mode, $alpha, $beta, $x_shape, $x, $y_shape, $y, $shape, $scale, $bias, $mean, $variance, $epsilon)
    to: miopenBatchNormalizationForwardInference($handle, $mode, (void*)$alpha, (void*)$beta, $x_shape, $x, $y_shape, $y, $shape, (void*)$scale, (void*)$bias, (void*)$mean, (void*)$variance, $epsilon)
    finding: dnn-blending
  - match: cudnnBatchNormalizationForwardTraining($handle, $mode, $alpha, $beta, $x_shape, $x, $y_shape, $y, $shape, $scale, $bias, $rest...)
    to: miopenBatchNormalizationForwardTraining($handle, $mode, (void*)$alpha, (void*)$beta, $x_shape, $x, $y_shape, $y, $shape, (void*)$scale, (void*)$bias, $rest...)
    finding: dnn-blending
  - match: cudnnSoftmaxForward($handle, $algorithm, $mode, $alpha, $x_shape, $x, $beta, $y_shape, $y)
    to: miopenSoftmaxForward_V2($handle, $alpha, $x_shape, $x, $beta, $y_shape, $y, $algorithm, $mode)
  - match: cudnnSoftmaxBackward($handle, $algorithm, $mode, $alpha, $y_shape, $y, $dy_shape, $dy, $beta, $dx_shape, $dx)
    to: miopenSoftmaxBackward_V2($handle, $alpha, $y_shape, $y, $dy_shape, $dy, $beta, $dx_shape, $dx, $algorithm, $mode)
  - match: cudnnSetPooling2dDescriptor($pooling, $mode, $nans, $rest...)
    to: miopenSet2dPoolingDescriptor($pooling, $mode, $rest...)
  - match: cudnnPoolingForward($handle, $pooling, $alpha, $x_shape, $x, $beta, $y_shape, $y)
    to: miopenPoolingForward($handle, $pooling, $alpha, $x_shape, $x, $beta, $y_shape, $y, false, NULL, 0)
    finding: dnn-blending

groups:
  - include: porter_support/dnn.h
    rename:
      cudnnSetActivationDescriptor: porter_dnn_set_activation
      cudnnSetTensor4dDescriptor: porter_dnn_set_tensor_4d
  - finding: dnn-blending
    rename:
      cudnnActivationBackward: miopenActivationBackward
      cudnnActivationForward: miopenActivationForward
      cudnnBatchNormalizationBackward: miopenBatchNormalizationBackward
      cudnnBatchNormalizationForwardInference: miopenBatchNormalizationForwardInference
      cudnnBatchNormalizationForwardTraining: miopenBatchNormalizationForwardTraining

rename:
  CUDNN_16BIT_INDICES: MIOPEN_16BIT_INDICES
  CUDNN_32BIT_INDICES: MIOPEN_32BIT_INDICES
  CUDNN_64BIT_INDICES: MIOPEN_64BIT_INDICES
  CUDNN_8BIT_INDICES: MIOPEN_8BIT_INDICES
  CUDNN_ACTIVATION_CLIPPED_RELU: miopenActivationCLIPPEDRELU
  CUDNN_ACTIVATION_ELU: miopenActivationELU
  CUDNN_ACTIVATION_IDENTITY: miopenActivationPASTHRU
  CUDNN_ACTIVATION_RELU: miopenActivationRELU
  CUDNN_ACTIVATION_SIGMOID: miopenActivationLOGISTIC
  CUDNN_ACTIVATION_TANH: miopenActivationTANH
  CUDNN_BATCHNORM_PER_ACTIVATION: miopenBNPerActivation
  CUDNN_BATCHNORM_SPATIAL: miopenBNSpatial
  CUDNN_DATA_BFLOAT16: miopenBFloat16
  CUDNN_DATA_DOUBLE: miopenDouble
  CUDNN_DATA_FLOAT: miopenFloat
  CUDNN_DATA_HALF: miopenHalf
  CUDNN_DATA_INT32: miopenInt32
  CUDNN_DATA_INT64: miopenInt64
  CUDNN_DATA_INT8: miopenInt8
  CUDNN_NOT_PROPAGATE_NAN: MIOPEN_NOT_PROPAGATE_NAN
  CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: miopenPoolingAverage
  CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: miopenPoolingAverageInclusive
  CUDNN_POOLING_MAX: miopenPoolingMax
  CUDNN_PROPAGATE_NAN: MIOPEN_PROPAGATE_NAN
  CUDNN_REDUCE_TENSOR_ADD: MIOPEN_REDUCE_TENSOR_ADD
  CUDNN_REDUCE_TENSOR_AMAX: MIOPEN_REDUCE_TENSOR_AMAX
  CUDNN_REDUCE_TENSOR_AVG: MIOPEN_REDUCE_TENSOR_AVG
  CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: MIOPEN_REDUCE_TENSOR_FLATTENED_INDICES
  CUDNN_REDUCE_TENSOR_MAX: MIOPEN_REDUCE_TENSOR_MAX
  CUDNN_REDUCE_TENSOR_MIN: MIOPEN_REDUCE_TENSOR_MIN
  CUDNN_REDUCE_TENSOR_MUL: MIOPEN_REDUCE_TENSOR_MUL
  CUDNN_REDUCE_TENSOR_NORM1: MIOPEN_REDUCE_TENSOR_NORM1
  CUDNN_REDUCE_TENSOR_NORM2: MIOPEN_REDUCE_TENSOR_NORM2
  CUDNN_REDUCE_TENSOR_NO_INDICES: MIOPEN_REDUCE_TENSOR_NO_INDICES
  CUDNN_SOFTMAX_ACCURATE: MIOPEN_SOFTMAX_ACCURATE
  CUDNN_SOFTMAX_FAST: MIOPEN_SOFTMAX_FAST
  CUDNN_SOFTMAX_LOG: MIOPEN_SOFTMAX_LOG
  CUDNN_SOFTMAX_MODE_CHANNEL: MIOPEN_SOFTMAX_MODE_CHANNEL
  CUDNN_SOFTMAX_MODE_INSTANCE: MIOPEN_SOFTMAX_MODE_INSTANCE
  CUDNN_STATUS_ALLOC_FAILED: miopenStatusAllocFailed
  CUDNN_STATUS_BAD_PARAM: miopenStatusBadParm
  CUDNN_STATUS_INTERNAL_ERROR: miopenStatusInternalError
  CUDNN_STATUS_INVALID_VALUE: miopenStatusInvalidValue
  CUDNN_STATUS_NOT_INITIALIZED: miopenStatusNotInitialized
  CUDNN_STATUS_NOT_SUPPORTED: miopenStatusUnsupportedOp
  CUDNN_STATUS_SUCCESS: miopenStatusSuccess
  CUDNN_TENSOR_NCHW: miopenTensorNCHW
  CUDNN_TENSOR_NHWC: miopenTensorNHWC
  cudnnActivationDescriptor_t: miopenActivationDescriptor_t
  cudnnActivationMode_t: miopenActivationMode_t
  cudnnBatchNormMode_t: miopenBatchNormMode_t
  cudnnCreate: miopenCreate
  cudnnCreateActivationDescriptor: miopenCreateActivationDescriptor
  cudnnCreatePoolingDescriptor: miopenCreatePoolingDescriptor
  cudnnCreateReduceTensorDescriptor: miopenCreateReduceTensorDescriptor
  cudnnCreateTensorDescriptor: miopenCreateTensorDescriptor
  cudnnDataType_t: miopenDataType_t
  cudnnDeriveBNTensorDescriptor: miopenDeriveBNTensorDescriptor
  cudnnDestroy: miopenDestroy
  cudnnDestroyActivationDescriptor: miopenDestroyActivationDescriptor
  cudnnDestroyPoolingDescriptor: miopenDestroyPoolingDescriptor
  cudnnDestroyReduceTensorDescriptor: miopenDestroyReduceTensorDescriptor
  cudnnDestroyTensorDescriptor: miopenDestroyTensorDescriptor
  cudnnGetErrorString: miopenGetErrorString
  cudnnGetPooling2dForwardOutputDim: miopenGetPoolingForwardOutputDim
  cudnnGetReduceTensorDescriptor: miopenGetReduceTensorDescriptor
  cudnnGetReductionIndicesSize: miopenGetReductionIndicesSize
  cudnnGetReductionWorkspaceSize: miopenGetReductionWorkspaceSize
  cudnnGetStream: miopenGetStream
  cudnnGetTensor4dDescriptor: miopenGet4dTensorDescriptor
  cudnnGetTensorSizeInBytes: miopenGetTensorNumBytes
  cudnnHandle_t: miopenHandle_t
  cudnnIndicesType_t: miopenIndicesType_t
  cudnnNanPropagation_t: miopenNanPropagation_t
  cudnnPoolingDescriptor_t: miopenPoolingDescriptor_t
  cudnnPoolingMode_t: miopenPoolingMode_t
  cudnnReduceTensor: miopenReduceTensor
  cudnnReduceTensorDescriptor_t: miopenReduceTensorDescriptor_t
  cudnnReduceTensorIndices_t: miopenReduceTensorIndices_t
  cudnnReduceTensorOp_t: miopenReduceTensorOp_t
  cudnnScaleTensor: miopenScaleTensor
  cudnnSetReduceTensorDescriptor: miopenSetReduceTensorDescriptor
  cudnnSetStream: miopenSetStream
  cudnnSetTensor: miopenSetTensor
  cudnnSetTensor4dDescriptorEx: miopenSet4dTensorDescriptorEx
  cudnnSoftmaxAlgorithm_t: miopenSoftmaxAlgorithm_t
  cudnnSoftmaxMode_t: miopenSoftmaxMode_t
  cudnnStatus_t: miopenStatus_t
  cudnnTensorDescriptor_t: miopenTensorDescriptor_t
  cudnnTensorFormat_t: miopenTensorLayout_t

unsupported:
  - patterns: ['cudnn\w*(?:Convolution|Filter)\w*', 'CUDNN_(?:CONVOLUTION|CROSS_CORRELATION)\w*']
    why: >-
      MIOpen orders a convolution's arguments differently, needs a search on real buffers first, and
      means cross-correlation by miopenConvolution.
    advice: >-
      Describe filters as tensors, call miopenFindConvolutionForwardAlgorithm, then
      miopenConvolutionForward with the algorithm it found.
  - headers: [cudnn_frontend*.h, cudnn_backend*.h, cudnn_graph*.h]
    patterns: ['cudnnBackend\w+', 'cudnn_frontend', 'CUDNN_(?:ATTR|BACKEND|TYPE|HEUR|KNOB|POINTWISE)_\w+']
    why: MIOpen's graph interface is experimental, and fuses only a few patterns.
    advice: Use MIOpen's single operations. For attention, use Composable Kernel or AOTriton.
  - headers: [cudnn_*.h]
    patterns: ['cudnn[A-Z]\w*', 'CUDNN_\w+', CUDNNWINAPI]
    why: MIOpen has nothing with the same arguments and meaning.
    advice: Rewrite this part from MIOpen's reference. It has recurrent layers, dropout, LRN and CTC in other forms.

findings:
  dnn-blending:
    title: MIOpen does not blend into the output
    severity: blocker
    why: For this operation it takes only alpha = 1 and beta = 0, and may refuse doubles or NHWC tensors.
    advice: Check the scalars. To accumulate, write to a second tensor and add it with miopenOpTensor.
