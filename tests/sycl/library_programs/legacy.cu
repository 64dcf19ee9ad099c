// The interface of cublas.h, which cannot share a file with that of cublas_v2.h.
#include <cublas.h>

bool old_interface_works() {
  const float given[] = {1, 2, -3, 4};
  float *a, *c, got[4];
  if (cublasInit() || cublasAlloc(4, sizeof(float), (void **)&a) || cublasAlloc(4, sizeof(float), (void **)&c)) return false;
  cublasSetMatrix(2, 2, sizeof(float), given, 2, a, 2);
  cublasSgemm('t', 'N', 2, 2, 2, 2, a, 2, a, 2, 0, c, 2);
  cublasSaxpy(2, -10.0, a, 1, c, 2);
  cublasStrmm('L', 'u', 'N', 'U', 2, 1, 1.0f, a, 2, c, 2);
  cublasGetVector(4, sizeof(float), c, 1, got, 1);
  bool is_right = got[0] == -30 && got[1] == 10 && got[2] == -10 && got[3] == 50;
  is_right &= cublasIsamax(4, a, 1) == 4 && cublasSdot(2, a, 1, a, 2) == -5 && cublasGetError() == CUBLAS_STATUS_SUCCESS;
  cublasSgemv('n', 2, 2, 1, a, 1, a, 1, 0, c, 1);
  const cublasStatus refused = cublasGetError();
  return is_right && refused == CUBLAS_STATUS_INVALID_VALUE && !cublasGetError() && !cublasFree(a) && !cublasShutdown();
}
