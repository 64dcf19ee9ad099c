- id: porter-check
  name: porter check
  description: Block code that cannot be ported to HIP, and CUDA that creeps back into a port.
  entry: porter check --to hip
  language: python
  files: '(?i)(\.(cu|cuh|hip|c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|inl|ipp|tpp|tcc|cmake|mk)|(^|/)(CMakeLists\.txt|(GNU)?makefile|setup\.py))(\.in)?$'
  require_serial: true
