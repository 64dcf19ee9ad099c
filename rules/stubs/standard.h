// What libclang sees in place of the standard library: enough to keep common statements parsed.
typedef unsigned long size_t, uintptr_t, uint64_t;
typedef long ptrdiff_t, intptr_t, int64_t, ssize_t;
typedef signed char int8_t;
typedef unsigned char uint8_t;
typedef short int16_t;
typedef unsigned short uint16_t, ushort;
typedef int int32_t;
typedef unsigned uint32_t, uint;
typedef struct porter_file FILE;
extern FILE *stdout, *stderr;
#define NULL nullptr
#define assert(condition) ((void)(condition))
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1

extern "C" {
PORTER_BOTH int printf(const char *, ...);
PORTER_BOTH void *malloc(size_t);
PORTER_BOTH void free(void *);
PORTER_BOTH void *memcpy(void *, const void *, size_t);
PORTER_BOTH void *memset(void *, int, size_t);
int fprintf(FILE *, const char *, ...);
void exit(int);
}

#define PORTER_MATH(name, ...)                                          \
  PORTER_BOTH float name(float __VA_OPT__(, float));                    \
  PORTER_BOTH double name(double __VA_OPT__(, double));                 \
  PORTER_BOTH float name##f(float __VA_OPT__(, float));
PORTER_MATH(sqrt) PORTER_MATH(exp) PORTER_MATH(log) PORTER_MATH(sin) PORTER_MATH(cos)
PORTER_MATH(tanh) PORTER_MATH(fabs) PORTER_MATH(floor) PORTER_MATH(ceil)
PORTER_MATH(pow, 2) PORTER_MATH(fmin, 2) PORTER_MATH(fmax, 2)

namespace std {
using ::int32_t, ::int64_t, ::size_t, ::uint32_t, ::uint64_t, ::uint8_t, ::uintptr_t;
struct string : porter_unknown { using porter_unknown::porter_unknown; const char *c_str() const; };
template <class T, class = void> struct vector {
  template <class... A> vector(A...);
  T &operator[](size_t) const;
  T &at(size_t) const;
  T &front() const, &back() const;
  T *data() const, *begin() const, *end() const;
  size_t size() const;
  void push_back(const T &);
};
template <class T, size_t> struct array : vector<T> { using vector<T>::vector; };
extern struct ostream { template <class T> ostream &operator<<(const T &); } cout, cerr;
extern const char endl;
}
