version: 1
library: cuComplex

headers:
  cuComplex.h: hip/hip_complex.h

rename:
  cuCadd: hipCadd
  cuCaddf: hipCaddf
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

groups:
  - include: porter_support/complex.h
    rename: {cuCabs: porter_cabs, cuCabsf: porter_cabsf, cuCdiv: porter_cdiv, cuCdivf: porter_cdivf}
