# The net under every other rule: a header like these that the project does not hold is a blocker.
version: 1
library: CUDA toolkit
reserved_headers: [cuda_*, "cuda[A-Z]*.h", cudalibxt.h, crt/*, sm_*.h, sm_*.hpp, device_*_functions.*,
                   surface_*functions.h, fatbinary*.h, host_config.h, nv_decode.h, nvblas.h, nvperf_*.h, nvvm.h]
