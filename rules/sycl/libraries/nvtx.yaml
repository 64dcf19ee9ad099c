# The names are in rules/common/nvtx.yaml.
version: 1
library: NVTX

groups:
  - severity: note
    why: SYCL has no tracer, so ranges and marks are not recorded.
    advice: To see them in VTune, define the functions that porter_support/tracer.h names, and call ITT from them.
    headers:
      nvToolsExt*.h: porter_support/nvtx.h
      nvtx3/nvToolsExt*.h: porter_support/nvtx.h
      nvtx3/nvtx3.hpp: porter_support/nvtx.h
