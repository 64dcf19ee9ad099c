# The names are in rules/common/nvtx.yaml.
version: 1
library: NVTX

groups:
  - severity: note
    why: Ranges and marks go to ROCTx, without colours, domains or the names of streams and threads.
    advice: To see them in a profile, link with -Wl,--no-as-needed -lrocprofiler-sdk-roctx.
    headers:
      nvToolsExt*.h: porter_support/nvtx.h
      nvtx3/nvToolsExt*.h: porter_support/nvtx.h
      nvtx3/nvtx3.hpp: porter_support/nvtx.h
