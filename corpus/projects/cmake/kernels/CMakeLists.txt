file(GLOB sources *.cu)
add_library(kernels STATIC ${sources})
set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_ARCHITECTURES "80;90")
target_compile_options(kernels PRIVATE
  "$<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda;-DFACTOR=3;--default-stream=per-thread>")
