version: 1
library: cuComplex

headers:
  cuComplex.h: hip/hip_complex.h

rename:
  cuCabs: hipCabs
  cuCabsf: hipCabsf
  cuCadd: hipCadd
  cuCaddf: hipCaddf
  cuCdiv: hipCdiv
  cuCdivf: hipCdivf
  cuCfma: hipCfma
  cuCfmaf: hipCfmaf
  cuCimag: hipCimag
  cuCimagf: hipCimagf
  cuCmul: hipCmul
  cuCmulf: hipCmulf
  cuComplex: hipComplex
  cuComplexDoubleToFloat: hipComplexDoubleToFloat
  cuComplexFloatToDouble: hipComplexFloatToDouble
  cuConj: hipConj
  cuConjf: hipConjf
  cuCreal: hipCreal
  cuCrealf: hipCrealf
  cuCsub: hipCsub
  cuCsubf: hipCsubf
  cuDoubleComplex: hipDoubleComplex
  cuFloatComplex: hipFloatComplex
  make_cuComplex: make_hipComplex
  make_cuDoubleComplex: make_hipDoubleComplex
  make_cuFloatComplex: make_hipFloatComplex
