# How libclang is made to read CUDA. The headers that it is given beside CUDA's are in stubs/.
version: 1

device_flags: [-x, cuda, --cuda-device-only, --cuda-gpu-arch=sm_90]
host_flags: [-x, cuda, --cuda-host-only, --cuda-gpu-arch=sm_90]
# Without an SDK version, clang looks for the launch function of CUDA 9.
cuda_flags: [-nocudainc, -nocudalib, --cuda-path=/none, -fgpu-rdc, -Xclang, -target-sdk-version=12.9,
             -Xclang, -fcuda-allow-variadic-functions, -D_CG_CLUSTER_INTRINSICS_AVAILABLE]
launch_functions: [__cudaPushCallConfiguration]
# A file that holds this is read for the host as well.
device_pass_macro: __CUDA_ARCH__
refused_shared: initialization is not supported for __shared__ variables
# clang checks a function for both sides, and a template's virtual function, only at a unit's end.
# A file that has one holds all the words of one of these lists.
checked_at_end: [[__host__], [__CUDA_HOSTDEVICE__], [constexpr], [template, virtual]]

# Where a toolkit has its headers, and the one by which such a folder is known.
toolkit_folders: [include, include/cccl]
toolkit_mark: cuda_runtime.h
wheel: {package: nvidia, folder: cu13}

# nvcc's own macros. CUDA's headers must not see them under clang, so only the project's files do.
nvcc_macros:
  __NVCC__: 1
  __CUDACC_VER_MAJOR__: 13
  __CUDACC_VER_MINOR__: 0
  __CUDACC_VER_BUILD__: 88
  __CUDACC_EXTENDED_LAMBDA__: 1
  __CUDACC_RELAXED_CONSTEXPR__: 1
  __CUDA_ARCH_LIST__: 900

# A type that nothing else has shows through containers and arithmetic.
integer_pointer_type: unsigned __int128
patches:
  - header: cuda.h
    old: typedef unsigned long long CUdeviceptr_v2;
    new: typedef unsigned __int128 CUdeviceptr_v2;
  # The fields that CUDA 13 removed.
  - header: driver_types.h
    old: luidDeviceNodeMask;
    new: >-
      luidDeviceNodeMask; int clockRate, memoryClockRate, deviceOverlap, kernelExecTimeoutEnabled,
      computeMode, maxTexture1DLinear, singleToDoublePrecisionPerfRatio, cooperativeMultiDeviceLaunch;
  # The templates that Thrust 3 removed.
  - header: thrust/functional.h
    old: THRUST_NAMESPACE_BEGIN
    new: >-
      THRUST_NAMESPACE_BEGIN template <class A, class R> struct unary_function { using argument_type = A; using result_type = R; };
      template <class A, class B, class R> struct binary_function { using result_type = R; };
      template <class T = void> struct identity { template <class U> __host__ __device__ const U &operator()(const U &x) const { return x; } };
    unless: unary_function

# Each level is precompiled with those before it, and serves the units that include one of `for`.
precompiled:
  - include: [algorithm, array, cassert, cfloat, chrono, climits, cmath, complex, cstdint, cstdio, cstdlib,
              cstring, fstream, functional, iomanip, iostream, limits, map, memory, numeric, random, set,
              sstream, string, unordered_map, utility, vector, assert.h, math.h, stdint.h, stdio.h, stdlib.h]
  - for: [cooperative_groups*, cuda/*, mma.h, cuda_fp*, cuda_bf16.h, cuda_pipeline*]
    include: [cuda_fp16.h, cuda_bf16.h, cuda_fp8.h, mma.h, cooperative_groups.h, cooperative_groups/reduce.h,
              cooperative_groups/scan.h, cuda/atomic, cuda/barrier, cuda/pipeline]
  - for: [thrust/*, cub/*]
    include: [cub/cub.cuh, thrust/copy.h, thrust/device_vector.h, thrust/execution_policy.h, thrust/host_vector.h,
              thrust/random.h, thrust/reduce.h, thrust/scan.h, thrust/sequence.h, thrust/sort.h]
# A host file has the first level, and this one too if it always includes one of `for`.
precompiled_for_host: {for: [cuda_runtime.h], include: [cuda_runtime.h]}

# A host file that uses their names without them is read again with them.
counted_on: [cuda.h, cuda_runtime.h, vector_types.h]

# A unit that lacks one of these templates is read again with its stub. Newer code may own the name.
removed_templates: {texture: references.h, surface: references.h}

# A unit that includes one of these headers is read with the stub. The header still counts as missing.
outlined: {pytorch.h: [torch/*, ATen/*, c10/*, THC/*]}

# The words for which a stand-in includes a header of the toolkit, as the real library's does.
brought: {cuda_fp16.h: [half, half2, __half, __half2], cuda_bf16.h: [__nv_bfloat16, nv_bfloat16, __nv_bfloat162]}

# A library that has the status and the constants of another.
parts_of: {cuBLASLt: cuBLAS}

# A library whose headers are not in the toolkit is declared from the names that HIP's rules know.
# The first shape that fits a name is used. $enum is the one type of all of a library's constants.
shapes:
  # The newest of versions/hip/nccl.yaml, so that a parse takes the branches that the port's build does.
  - {names: NCCL_VERSION, as: '#define $name(major, minor, patch) (((major) * 100 + (minor)) * 100 + (patch))'}
  - {names: NCCL_VERSION_CODE, as: '#define $name 22707'}
  - {names: NCCL_MAJOR, as: '#define $name 2'}
  - {names: NCCL_MINOR, as: '#define $name 27'}
  - {names: NCCL_PATCH, as: '#define $name 7'}
  - {names: 'cufftHandle|cusolver_int_t', as: 'typedef int $name;'}
  - {names: 'cudaLibXtDesc', as: 'typedef struct { struct { int nGPUs, *GPUs; void **data; size_t *size; } *descriptor; } $name;'}
  - {names: CUfileError_t, as: 'typedef struct porter_file_status $name;'}
  - {names: CUfileDescr_t, as: 'typedef struct { int type; union { int fd; } handle; } $name;'}
  - {names: CUfileOpError, as: 'typedef int $name;'}
  - {names: 'cuFile(Read|Write|UseCount)|IS_CUFILE_ERR', returns: long}
  - {names: CUFILE_ERRSTR|cufileop_status_error, returns: const char *}
  - {names: 'cuFile\w+', returns: 'struct porter_file_status'}
  - {names: 'nvshmem_(malloc|ptr)', returns: void *}
  - {names: 'nvshmem_(team_)?(my_pe|n_pes)|nvshmem_\w+_test', returns: int}
  - {names: 'nvshmem_\w+_(g|atomic_\w+)|nvshmem_signal_\w+', returns: struct porter_anything}
  - {names: cutensorDataType_t, as: 'typedef cudaDataType $name;'}
  - {names: 'CUTENSOR_R_\w+', as: 'static const cudaDataType $name = CUDA_R_32F;'}
  - {names: cutensorComputeDescriptor_t, as: 'typedef enum $enum $name;'}
  - {names: cufftReal, as: 'typedef float $name;'}
  - {names: cufftDoubleReal, as: 'typedef double $name;'}
  - {names: cufftComplex, as: 'typedef float2 $name;'}
  - {names: cufftDoubleComplex, as: 'typedef double2 $name;'}
  - {names: cublasDataType_t, as: 'typedef cudaDataType $name;'}
  - {names: 'curandDirectionVectors32_t', as: 'typedef unsigned $name[32];'}
  - {names: 'curandDirectionVectors64_t', as: 'typedef unsigned long long $name[64];'}
  - {names: 'cufftCallback(Load|Store)[CDRZ]|\w+Callback_t', as: 'typedef struct porter_anything $name;'}
  - {names: 'curandState(_t|XORWOW(_t)?)?', as: 'typedef porter_state<0> $name;'}
  - {names: 'curandStatePhilox\w+', as: 'typedef porter_state<1> $name;'}
  - {names: 'curandStateMRG\w+', as: 'typedef porter_state<2> $name;'}
  - {names: 'curandState\w*32(_t)?', as: 'typedef porter_state<3> $name;'}
  - {names: 'curandState\w+', as: 'typedef porter_state<4> $name;'}
  - {names: 'mtgp32_\w+?(_t)?|ncclUniqueId|\w+(Algo|Opaque)_t(?<!GemmAlgo_t)(?<!FwdAlgo_t)', as: 'typedef struct { int fields[8]; } $name;'}
  - {names: cublasLtMatmulHeuristicResult_t, as: 'typedef struct { struct porter_anything algo, workspaceSize, state; } $name;'}
  - {names: 'nvml(Memory|Utilization)_t', as: 'typedef struct { unsigned long long total, free, used, gpu, memory; } $name;'}
  - names: '\w+(Handle|Descr|Desc|Descriptor|Info|InfoHost|Generator|Layout|Preference|Params|Comm|Device|Distribution|Plan)_t|nvrtcProgram'
    as: 'typedef struct ${name}_target *$name;'
  - {names: '\w+_t|cufft(Result|Type)|curand(Status|RngType|Ordering)|cublasStatus|nvrtcResult', as: 'typedef enum $enum $name;'}
  - {names: '[A-Z0-9_x]+|nccl(Success|Sum|Prod|Max|Min|Avg|Char|Half|Double|U?[Ii]nt\d*|Float\d*|Bfloat16|(?!Get|Comm)\w+Error|Invalid\w+|InProgress|Num\w+|MaxRedOp|Scalar(Device|HostImmediate))', constant: true}
  - {names: '\w+(String|StatusName|ErrorName)|ncclGetLastError', returns: const char *}
  - {names: 'curand_\w+2_double', returns: double2}
  - {names: 'curand_\w+4_double', returns: double4}
  - {names: 'curand_\w+_double', returns: double}
  - {names: 'curand_(uniform|normal|log_normal)2', returns: float2}
  - {names: 'curand_(uniform|normal|log_normal)4', returns: float4}
  - {names: 'curand_(uniform|normal|log_normal)', returns: float}
  - {names: 'curand(_\w+)?4', returns: uint4}
  - {names: 'curand(_\w+)?|skipahead\w*', returns: unsigned}
  - {names: 'cuda[A-Z]\w+', returns: cudaError_t}
  - {names: 'cu[A-Z]\w+', returns: CUresult}
  - {names: '__f(add|mul|fma)2_\w+', returns: float2}
  - {names: '__\w+', returns: struct porter_anything}
  - {names: '\w+', returns: enum $enum}
