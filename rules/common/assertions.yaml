version: 1
library: CUDA runtime

patterns:
  - match: [$status == cudaErrorAssert, cudaErrorAssert == $status, $status != cudaErrorAssert,
            cudaErrorAssert != $status]
    finding: survived-assert
    message: the program expects to go on after a kernel's assert has failed

findings:
  survived-assert:
    title: The program goes on after a failed assert
    severity: blocker
    why: Under CUDA the next call returns an error. In the port, a kernel's failed assert ends the program.
    advice: Have the kernel set a flag in memory and return.
