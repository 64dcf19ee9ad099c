version: 1
findings:
  needs-release:
    title: Only some releases of ROCm have this
    severity: review
    why: The port builds only with a release that has it. With --rocm, it is a blocker if that release does not.
    advice: Name your release with --rocm, or guard the code with HIP_VERSION.
