# SYCL has no execution spaces, so the port has none of these errors.
version: 1
library: CUDA language

repairs:
  - name: execution spaces
    error: "__(host|device|global|shared|constant)__"
    action: ignore
  - name: a call across execution spaces
    error: ""
    note: "call to __(host|device|global)__ function from|target attributes do not match"
    action: ignore

language:
  passing_headers: [cub/]
