// Calls whose HIP counterparts have another shape. This is only compiled: it needs a real GPU.
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda.h>
#include <cudnn.h>
#include <cufft.h>
#include <cusparse.h>
#include <nccl.h>
#include <nvrtc.h>
#include <nvtx3/nvtx3.hpp>

void graphs(cudaGraph_t graph, cudaGraphExec_t exec, cudaGraphNode_t node, cudaStream_t stream) {
  size_t count;
  cudaGraphExecUpdateResult result;
  cudaGraphExecUpdateResultInfo info;
  cudaStreamCaptureStatus status;
  cudaUserObject_t object;
  const cudaGraphNode_t* nodes;
  cudaGraphNodeParams params = {};
  cudaGraphInstantiate(&exec, graph);
  cudaGraphInstantiate(&exec, graph, cudaGraphInstantiateFlagAutoFreeOnLaunch);
  cudaGraphInstantiate(&exec, graph, &node, nullptr, 0);
  cudaGraphExecUpdate(exec, graph, &info);
  cudaGraphExecUpdate(exec, graph, &node, &result);
  cudaGraphAddNode(&node, graph, nullptr, 0, &params);
  cudaGraphAddNode(&node, graph, nullptr, NULL, 0, &params);
  cudaGraphGetEdges(graph, &node, &node, nullptr, &count);
  cudaStreamGetCaptureInfo(stream, &status);
  cudaStreamGetCaptureInfo(stream, &status, nullptr, &graph, &nodes, &count);
  cudaStreamGetCaptureInfo(stream, &status, nullptr, &graph, &nodes, nullptr, &count);
  cudaStreamUpdateCaptureDependencies(stream, &node, nullptr, 1);
  cudaStreamUpdateCaptureDependencies(stream, &node, 1, cudaStreamSetCaptureDependencies);
  cudaUserObjectCreate(&object, new int, 1, cudaUserObjectNoDestructorSync);
}

void array_nodes(cudaGraph_t graph, cudaGraphExec_t exec, cudaMemcpy3DParms* copy, CUDA_MEMCPY3D* job) {
  cudaGraphNode_t node;
  cudaGraphAddMemcpyNode(&node, graph, nullptr, 0, copy);
  cudaGraphExecMemcpyNodeSetParams(exec, node, copy);
  cuGraphAddMemcpyNode(&node, graph, nullptr, 0, job, nullptr);
}

void modules(const char* const* options, char* code) {
  NVTX3_FUNC_RANGE();
  nvtx3::scoped_range range{"compile"};
  nvrtcProgram program;
  CUlibrary library;
  CUkernel kernel;
  CUfunction function;
  CUlaunchConfig config = {};
  int grid, block;
  nvrtcCreateProgram(&program, code, "kernel", 0, NULL, NULL);
  nvrtcCompileProgram(program, 1, options);
  nvrtcGetCUBIN(program, code);
  cuLibraryLoadData(&library, code, nullptr, nullptr, 0, nullptr, nullptr, 0);
  cuLibraryGetKernel(&kernel, library, "kernel");
  cuKernelGetFunction(&function, kernel);
  cuOccupancyMaxPotentialBlockSize(&grid, &block, function, nullptr, 0, 0);
  cuLaunchKernelEx(&config, function, nullptr, nullptr);
}

void libraries(cublasHandle_t blas, cublasLtMatmulDesc_t product, cufftHandle plan,
               cudnnHandle_t dnn, cudnnTensorDescriptor_t shape, ncclComm_t peers) {
  __half* h = nullptr;
  cuComplex *z = nullptr, one = make_cuComplex(1, 0);
  const float* const* factors = nullptr;
  const cudaDataType scale = CUDA_R_32F;
  cublasHgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, h, h, 1, h, 1, h, h, 1);
  cublasCaxpy_v2(blas, 1, &one, z, 1, z, 1);
  cublasSgetriBatched(blas, 1, factors, 1, nullptr, nullptr, 1, nullptr, 1);
  cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &scale, sizeof scale);
  cufftExecC2C(plan, z, z, CUFFT_INVERSE);
  cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NHWC, CUDNN_DATA_FLOAT, 1, 2, 3, 4);
  cudnnSoftmaxForward(dnn, CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_CHANNEL, h, shape, h, h, shape, h);
  ncclAllReduce(h, h, 1, ncclHalf, ncclSum, peers, nullptr);
}
