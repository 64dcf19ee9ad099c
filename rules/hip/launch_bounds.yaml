version: 1
library: CUDA language

language:
  # Through these a program may launch a kernel that it names only in a string.
  kernel_lookups: [cuModuleGetFunction, cuModuleEnumerateFunctions, cuLibraryGetKernel, cudaLibraryGetKernel,
                   cuLibraryEnumerateKernels, cudaLibraryEnumerateKernels]
