add_executable(program main.cpp)
target_link_libraries(program PRIVATE kernels CUDA::cudart CUDA::cufft)
