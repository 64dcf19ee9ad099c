#include <cusparse.h>

#define SPARSE(call) CHECK((call) == CUSPARSE_STATUS_SUCCESS && cudaDeviceSynchronize() == cudaSuccess)

template <class T>
T *listed(std::initializer_list<T> items) { return copied(items.begin(), items.size()); }

void sparse_matrices() {
  const int n = 3;
  const Z full[n][n] = {{2, 0, {1, 1}}, {0, 4, 0}, {{0, 3}, 5, 8}};
  Z *by_rows = listed<Z>({2, {1, 1}, 4, {0, 3}, 5, 8}), *by_columns = listed<Z>({2, {0, 3}, 4, 5, {1, 1}, 8});
  int *offsets = listed({1, 3, 4, 7}), *columns = listed({1, 3, 2, 1, 2, 3}), *rows = filled<int>(6, 0), *again = filled<int>(4, 0);
  cusparseHandle_t h;
  SPARSE(cusparseCreate(&h));
  SPARSE(cusparseXcsr2coo(h, offsets, 6, n, rows, CUSPARSE_INDEX_BASE_ONE));
  SPARSE(cusparseXcoo2csr(h, rows, 6, n, again, CUSPARSE_INDEX_BASE_ONE));
  CHECK(rows[1] == 1 && rows[3] == 3 && std::equal(again, again + 4, offsets));

  cusparseSpMatDescr_t forms[3];
  SPARSE(cusparseCreateCsr(forms, n, n, 6, offsets, columns, by_rows, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                           CUSPARSE_INDEX_BASE_ONE, CUDA_C_64F));
  SPARSE(cusparseCreateCoo(forms + 1, n, n, 6, rows, columns, by_rows, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ONE, CUDA_C_64F));
  SPARSE(cusparseCreateCsc(forms + 2, n, n, 6, listed<int64_t>({0, 2, 4, 6}), listed<int64_t>({0, 2, 1, 2, 0, 2}), by_columns,
                           CUSPARSE_INDEX_64I, CUSPARSE_INDEX_64I, CUSPARSE_INDEX_BASE_ZERO, CUDA_C_64F));
  const Z alpha(2, 1), beta = -1, *in = filled_complex(12, 1), *old = filled_complex(12, 2);
  void *buffer = filled<char>(100000, 0);
  for (cusparseSpMatDescr_t a : forms)
    for (cusparseOperation_t op : {CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_TRANSPOSE}) {
      const auto entry = [&](int i, int j) { return op ? full[j][i] : full[i][j]; };
      Z *out = copied(old, 12);
      cusparseConstDnVecDescr_t x;
      cusparseDnVecDescr_t y;
      size_t bytes = 0;
      SPARSE(cusparseCreateConstDnVec(&x, n, in, CUDA_C_64F));
      SPARSE(cusparseCreateDnVec(&y, n, out, CUDA_C_64F));
      SPARSE(cusparseSpMV_bufferSize(h, op, &alpha, a, x, &beta, y, CUDA_C_64F, CUSPARSE_SPMV_ALG_DEFAULT, &bytes));
      SPARSE(cusparseSpMV(h, op, &alpha, a, x, &beta, y, CUDA_C_64F, CUSPARSE_SPMV_ALG_DEFAULT, buffer));
      CHECK(all_near(n, 1, out, n, [&](int i, int) { return alpha * sum(n, [&](int l) { return entry(i, l) * in[l]; }) - old[i]; }));

      for (cusparseOrder_t order : {CUSPARSE_ORDER_COL, CUSPARSE_ORDER_ROW}) {
        cusparseDnMatDescr_t b, c;
        SPARSE(cusparseCreateDnMat(&b, 2, n, 4, (void *)in, CUDA_C_64F, order));
        SPARSE(cusparseCreateDnMat(&c, n, 2, 5, out = copied(old, 12), CUDA_C_64F, CUSPARSE_ORDER_COL));
        SPARSE(cusparseSpMM(h, op, CUSPARSE_OPERATION_TRANSPOSE, &alpha, a, b, &beta, c, CUDA_C_64F, CUSPARSE_SPMM_ALG_DEFAULT, buffer));
        CHECK(all_near(n, 2, out, 5, [&](int i, int j) {
          const auto term = [&](int l) { return entry(i, l) * in[order == CUSPARSE_ORDER_COL ? j + 4 * l : 4 * j + l]; };
          return alpha * sum(n, term) - old[i + 5 * j];
        }));
        SPARSE(cusparseDestroyDnMat(c));
      }
    }
  // Last, since cuSPARSE multiplies by no matrix that has a fill mode. It solves with no CSC matrix.
  for (cusparseSpMatDescr_t a : {forms[0], forms[1]})
    for (cusparseOperation_t op : {CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_TRANSPOSE}) {
      const auto entry = [&](int i, int j) { return op ? full[j][i] : full[i][j]; };
      Z *out = copied(old, 12);
      cusparseConstDnVecDescr_t x;
      cusparseDnVecDescr_t y;
      SPARSE(cusparseCreateConstDnVec(&x, n, in, CUDA_C_64F));
      SPARSE(cusparseCreateDnVec(&y, n, out, CUDA_C_64F));
      cusparseSpSVDescr_t solver;
      cusparseFillMode_t part = CUSPARSE_FILL_MODE_LOWER;
      SPARSE(cusparseSpMatSetAttribute(a, CUSPARSE_SPMAT_FILL_MODE, &part, sizeof part));
      SPARSE(cusparseSpSV_createDescr(&solver));
      size_t bytes = 0;
      SPARSE(cusparseSpSV_bufferSize(h, op, &alpha, a, x, y, CUDA_C_64F, CUSPARSE_SPSV_ALG_DEFAULT, solver, &bytes));
      SPARSE(cusparseSpSV_analysis(h, op, &alpha, a, x, y, CUDA_C_64F, CUSPARSE_SPSV_ALG_DEFAULT, solver, buffer));
      SPARSE(cusparseSpSV_solve(h, op, &alpha, a, x, y, CUDA_C_64F, CUSPARSE_SPSV_ALG_DEFAULT, solver));
      CHECK(all_near(n, 1, in, n, [&](int i, int) {
        return sum(n, [&](int l) { return (op ? l >= i : l <= i) ? entry(i, l) * out[l] : 0; }) / alpha;
      }));
    }
  SPARSE(cusparseDestroySpMat(forms[0]));
  SPARSE(cusparseDestroy(h));
}
