# RCCL numbers its releases as NCCL does, so a project's own version tests work in the port.
version: 1
versions:
  - code: NCCL_VERSION_CODE
    parts: [NCCL_MAJOR, NCCL_MINOR, NCCL_PATCH]
    encoder: NCCL_VERSION
    releases: [2.13.4, 2.18.6, 2.20.5, 2.21.5, 2.22.3, 2.26.6, 2.27.7]
    newest: RCCL 2.27, in ROCm 7.2
