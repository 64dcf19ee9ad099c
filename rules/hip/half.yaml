version: 1
library: Half precision

headers:
  cuda_fp16.h: hip/hip_fp16.h
  cuda_bf16.h: hip/hip_bf16.h
  cuda_fp8.h: hip/hip_fp8.h
