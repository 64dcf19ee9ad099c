/* SPDX-License-Identifier: MIT-0 */
// Thrust's complex numbers. Unlike the standard library's, they are aligned as CUDA's vectors, and
// mix with numbers of other types.
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_DPL_COMPLEX_H)
#define PORTER_SUPPORT_DPL_COMPLEX_H
#include <complex>
#include <sycl/sycl.hpp>

namespace porter_dpl {

template <class T>
struct alignas(2 * sizeof(T)) complex {
  using value_type = T;

  complex() = default;
  constexpr complex(const T& real, const T& imaginary = T()) : re(real), im(imaginary) {}
  template <class U>
  constexpr complex(const complex<U>& other) : re(other.real()), im(other.imag()) {}
  template <class U>
  constexpr complex(const std::complex<U>& other) : re(other.real()), im(other.imag()) {}
  constexpr operator std::complex<T>() const { return {re, im}; }

  constexpr T real() const { return re; }
  constexpr T imag() const { return im; }
  void real(T value) { re = value; }
  void imag(T value) { im = value; }
#define PORTER_UPDATE(op) \
  template <class U>      \
  complex& operator op##=(const U& other) { return *this = *this op other; }
  PORTER_UPDATE(+) PORTER_UPDATE(-) PORTER_UPDATE(*) PORTER_UPDATE(/)
#undef PORTER_UPDATE

 private:
  T re, im;
};

namespace details {
template <class A, class B>
using Complex = std::enable_if_t<std::is_arithmetic_v<A> && std::is_arithmetic_v<B>, complex<std::common_type_t<A, B>>>;
}

#define PORTER_OPERATOR(op, Left, Right, ...) \
  template <class A, class B>                 \
  details::Complex<A, B> operator op(const Left& x, const Right& y) { return details::Complex<A, B>(__VA_ARGS__); }
PORTER_OPERATOR(+, complex<A>, complex<B>, x.real() + y.real(), x.imag() + y.imag())
PORTER_OPERATOR(+, complex<A>, B, x.real() + y, x.imag())
PORTER_OPERATOR(+, A, complex<B>, x + y.real(), y.imag())
PORTER_OPERATOR(-, complex<A>, complex<B>, x.real() - y.real(), x.imag() - y.imag())
PORTER_OPERATOR(-, complex<A>, B, x.real() - y, x.imag())
PORTER_OPERATOR(-, A, complex<B>, x - y.real(), -y.imag())
PORTER_OPERATOR(*, complex<A>, complex<B>, x.real() * y.real() - x.imag() * y.imag(),
                x.real() * y.imag() + x.imag() * y.real())
PORTER_OPERATOR(*, complex<A>, B, x.real() * y, x.imag() * y)
PORTER_OPERATOR(*, A, complex<B>, x * y.real(), x * y.imag())
PORTER_OPERATOR(/, complex<A>, B, x.real() / y, x.imag() / y)

template <class T> complex<T> operator+(const complex<T>& z) { return z; }
template <class T> complex<T> operator-(const complex<T>& z) { return {-z.real(), -z.imag()}; }
template <class T> complex<T> conj(const complex<T>& z) { return {z.real(), -z.imag()}; }
template <class T> T norm(const complex<T>& z) { return z.real() * z.real() + z.imag() * z.imag(); }
template <class T> T abs(const complex<T>& z) { return sycl::hypot(z.real(), z.imag()); }
template <class T> T arg(const complex<T>& z) { return sycl::atan2(z.imag(), z.real()); }

// Both are scaled first, so that the norm does not overflow.
template <class A, class B>
details::Complex<A, B> operator/(const complex<A>& x, const complex<B>& y) {
  const std::common_type_t<A, B> size = sycl::fabs(y.real()) + sycl::fabs(y.imag());
  return x / size * porter_dpl::conj(y / size) / porter_dpl::norm(y / size);
}
PORTER_OPERATOR(/, A, complex<B>, details::Complex<A, B>(x) / y)
#undef PORTER_OPERATOR

#define PORTER_COMPARE(Left, Right)                                                    \
  template <class A, class B, class Both = details::Complex<A, B>>                     \
  bool operator==(const Left& x, const Right& y) {                                     \
    return Both(x).real() == Both(y).real() && Both(x).imag() == Both(y).imag();       \
  }                                                                                    \
  template <class A, class B, class = details::Complex<A, B>>                          \
  bool operator!=(const Left& x, const Right& y) { return !(x == y); }
PORTER_COMPARE(complex<A>, complex<B>)
PORTER_COMPARE(complex<A>, std::complex<B>)
PORTER_COMPARE(std::complex<A>, complex<B>)
PORTER_COMPARE(complex<A>, B)
PORTER_COMPARE(A, complex<B>)
#undef PORTER_COMPARE

template <class A, class B = A>
details::Complex<A, B> polar(const A& size, const B& angle = B()) {
  const std::common_type_t<A, B> turn = angle;
  return {size * sycl::cos(turn), size * sycl::sin(turn)};
}

#define PORTER_STANDARD(name) \
  template <class T>          \
  complex<T> name(const complex<T>& z) { return std::name(std::complex<T>(z.real(), z.imag())); }
PORTER_STANDARD(exp) PORTER_STANDARD(log) PORTER_STANDARD(log10) PORTER_STANDARD(sqrt)
PORTER_STANDARD(sin) PORTER_STANDARD(cos) PORTER_STANDARD(tan)
PORTER_STANDARD(sinh) PORTER_STANDARD(cosh) PORTER_STANDARD(tanh)
#undef PORTER_STANDARD

#define PORTER_POWER(Left, Right)                               \
  template <class A, class B>                                   \
  details::Complex<A, B> pow(const Left& x, const Right& y) {   \
    return porter_dpl::exp(porter_dpl::log(details::Complex<A, B>(x)) * y); \
  }
PORTER_POWER(complex<A>, complex<B>)
PORTER_POWER(complex<A>, B)
PORTER_POWER(A, complex<B>)
#undef PORTER_POWER

template <class T>
std::ostream& operator<<(std::ostream& out, const complex<T>& z) { return out << '(' << z.real() << ',' << z.imag() << ')'; }

}  // namespace porter_dpl

#endif
