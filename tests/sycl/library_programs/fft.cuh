#include <cufft.h>

#define FFT(call) CHECK((call) == CUFFT_SUCCESS && cudaDeviceSynchronize() == cudaSuccess)

// One value of the transform of rows x columns values.
template <class At>
Z dft(int rows, int columns, int u, int v, int sign, At at) {
  Z sum;
  for (int r = 0; r < rows; ++r)
    for (int c = 0; c < columns; ++c)
      sum += Z(at(r, c)) * std::polar(1.0, sign * 2 * M_PI * (1.0 * u * r / rows + 1.0 * v * c / columns));
  return sum;
}

void transforms() {
  cufftHandle plan;
  // Two interleaved signals into two padded rows, in both directions.
  Z *in = filled_complex(10, 1), *out = filled_complex(14, 0);
  int n = 5;
  FFT(cufftPlanMany(&plan, 1, &n, &n, 2, 1, &n, 1, 7, CUFFT_Z2Z, 2));
  for (int sign : {CUFFT_FORWARD, CUFFT_INVERSE}) {
    FFT(cufftExecZ2Z(plan, (cufftDoubleComplex *)in, (cufftDoubleComplex *)out, sign));
    for (int i = 0; i < 10; ++i)
      CHECK(near(out[i / 5 * 7 + i % 5], dft(1, 5, 0, i % 5, sign, [&](int, int c) { return in[2 * c + i / 5]; })));
  }
  FFT(cufftDestroy(plan));
  CHECK(cufftDestroy(plan) == CUFFT_INVALID_PLAN);

  // Real rows are packed out of place, and padded in place.
  cufftHandle back;
  FFT(cufftPlan2d(&plan, 3, 6, CUFFT_R2C));
  FFT(cufftPlan2d(&back, 3, 6, CUFFT_C2R));
  for (int row : {6, 8}) {
    cufftReal *real = filled<float>(24, 2), *old = filled<float>(24, 2);
    cufftComplex *spectrum = (cufftComplex *)(row == 8 ? real : filled<float>(24, 0));
    FFT(cufftExecR2C(plan, real, spectrum));
    for (int i = 0; i < 12; ++i)
      CHECK(near({spectrum[i].x, spectrum[i].y}, dft(3, 6, i / 4, i % 4, -1, [&](int r, int c) { return old[r * row + c]; })));
    FFT(cufftExecC2R(back, spectrum, real));
    for (int i = 0; i < 18; ++i) CHECK(near(real[i / 6 * row + i % 6], 18 * old[i / 6 * row + i % 6]));
  }

  double *signals = filled<double>(10, 3);
  FFT(cufftPlan1d(&plan, 5, CUFFT_D2Z, 2));
  FFT(cufftExecD2Z(plan, signals, (cufftDoubleComplex *)out));
  for (int i = 0; i < 6; ++i)
    CHECK(near(out[i], dft(1, 5, 0, i % 3, -1, [&](int, int c) { return signals[i / 3 * 5 + c]; })));
  CHECK(cufftPlan1d(&plan, 0, CUFFT_C2C, 1) == CUFFT_INVALID_SIZE);
}
