version: 1
library: cuComplex

headers:
  cuComplex.h: porter_support/complex.h

groups:
  - include: porter_support/complex.h
    rename:
      cuCabs: porter_cabs
      cuCabsf: porter_cabsf
      cuCadd: porter_cadd
      cuCaddf: porter_caddf
      cuCdiv: porter_cdiv
      cuCdivf: porter_cdivf
      cuCfma: porter_cfma
      cuCfmaf: porter_cfmaf
      cuCimag: porter_cimag
      cuCimagf: porter_cimagf
      cuCmul: porter_cmul
      cuCmulf: porter_cmulf
      cuComplex: float2
      cuComplexDoubleToFloat: porter_complex_to_float
      cuComplexFloatToDouble: porter_complex_to_double
      cuConj: porter_conj
      cuConjf: porter_conjf
      cuCreal: porter_creal
      cuCrealf: porter_crealf
      cuCsub: porter_csub
      cuCsubf: porter_csubf
      cuDoubleComplex: double2
      cuFloatComplex: float2
      make_cuComplex: make_float2
      make_cuDoubleComplex: make_double2
      make_cuFloatComplex: make_float2
