- id: porter-check
  name: porter check
  description: Block code that cannot be ported to HIP, and CUDA that creeps back into a port.
  entry: porter check --to hip
  language: python
  require_serial: true
