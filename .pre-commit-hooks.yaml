- id: porter-check
  name: porter check
  description: Block code that cannot be ported, and CUDA that creeps back into a port.
  entry: porter check
  language: python
  require_serial: true
