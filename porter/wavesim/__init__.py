"""A stand-in for hipcc whose programs run on the CPU with AMD's wavefront semantics."""
