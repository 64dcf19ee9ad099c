"""Kinds of code, found in real repositories, whose port must build and have no blocker."""

import pytest
from helpers import port, run

KINDS = {
    "the host's memcpy, which nvcc includes": """
        void f(char *p) { memcpy(p, p + 8, 8); cudaFree(p); }
    """,
    "limits that CUB includes": """
        #include <cub/cub.cuh>
        __global__ void k(float *p) { *p = -FLT_MAX; }
    """,
    "a call as CUDA 12 has it": """
        void f(int *p) { cudaMemAdvise(p, 4, cudaMemAdviseSetReadMostly, 0); }
    """,
    "half through cuBLAS": """
        #include <cublas_v2.h>
        size_t f(half *p, cublasHandle_t) { return sizeof *p + cublasGetCudartVersion(); }
    """,
    "a base that Thrust 3 removed, and a namespace that rocPRIM has too": """
        #include <thrust/device_vector.h>
        #include <thrust/functional.h>
        struct Same : thrust::unary_function<int, int> { result_type value; };
        namespace acme { namespace detail { struct Tag {}; } }
        using namespace acme;
        detail::Tag tag;
    """,
    "an intrinsic that only the device pass puts in a host function": """
        #ifdef __CUDA_ARCH__
        #define SWAP(x) __byte_perm(x, 0, 0x123)
        #else
        #define SWAP(x) __builtin_bswap32(x)
        #endif
        unsigned on_host(unsigned x) { return SWAP(x); }
        __global__ void k(unsigned *p) { *p = SWAP(*p); }
    """,
    "a device constructor that the host calls": """
        struct Lock { __device__ Lock() : n(0) {} __device__ Lock(int n) : n(n) {} int n; };
        struct Memory { Memory() {} };
        struct Pool { Memory memory; Lock lock, other{1}; };
        template <int N> struct Scale { __device__ Scale(float by) : by(by) {} float by; };
        template <int N> __global__ void k(Scale<N>) {}
        template <int N> void launch() { Pool pool; const Scale<N> by(2); k<N><<<1, 1>>>(by); }
        template void launch<1>();
    """,
    "keywords for the device pass alone, in a library's kernel": """
        #include <thrust/execution_policy.h>
        #include <thrust/sort.h>
        #ifdef __CUDA_ARCH__
        #define BOTH __host__ __device__
        #else
        #define BOTH
        #endif
        struct Less { BOTH bool operator()(char a, char b) const { return a < b; } };
        void f(char *p) { thrust::sort(thrust::device, p, p + 8, Less()); }
    """,
    "overloads that a macro makes, and a macro that pastes and is not used": """
        template <class T> struct Pair { T a, b; };
        #define BINARY(op) template <class T> __device__ Pair<T> op(Pair<T> x, Pair<T> y) \\
          { return {op(x.a, y.a), op(x.b, y.b)}; }
        BINARY(min)
        #define CALL(name) cuda##name
        __global__ void k(Pair<int> *p) { p[0] = min(p[0], p[1]); }
    """,
    "a function with the name of a built-in": """
        static inline unsigned long __rdtsc() { return 1; }
        __global__ void k() {}
    """,
}


@pytest.mark.needs("hipcc")
@pytest.mark.parametrize("source", KINDS.values(), ids=KINDS)
def test_it_builds(source, tmp_path):
    ported = port({"main.cu": source, "Makefile": "all:\n\tnvcc -O0 -c main.cu\n"})
    assert ported.plan.blockers == []
    run("make", cwd=ported.write(tmp_path))


@pytest.mark.needs("hipcc")
def test_a_projects_own_hip_branch_is_chosen_in_all_that_nvcc_built(tmp_path):
    header = """
        #ifdef ACME_WITH_HIP
        typedef struct ihipStream_t *Stream;
        #else
        typedef struct CUstream_st *Stream;
        #endif
        void wait(Stream);
    """
    files = {
        "api.h": header,
        "main.cpp": '#include "api.h"\nint main() { wait(nullptr); }\n',
        "wait.cu": '#include "api.h"\nvoid wait(Stream s) { cudaStreamSynchronize(s); }\n',
        "Makefile": "all:\n\tg++ -c main.cpp\n\tnvcc main.o wait.cu\n",
    }
    run("in-rocm", "make", cwd=port(files).write(tmp_path))


def test_a_standard_header_is_not_taken_for_the_projects():
    files = {
        "acme/math.h": "BOTH int twice(int);\n",
        "acme/common.h": "#include <math.h>\n#define BOTH __host__ __device__\n",
        "main.cu": '#include "acme/common.h"\n#include "acme/math.h"\n',
    }
    assert port(files).plan.blockers == []


def test_a_source_that_the_build_links_to_its_name_is_ported():
    ported = port({"solve.cpp.Cuda": "#include <cuda_runtime.h>\nint n = cudaDeviceReset();\n"})
    assert "hipDeviceReset" in ported["solve.cpp.Cuda"] and "stray-code" not in ported.ids


@pytest.mark.needs("hipcc")
def test_a_standard_header_that_comes_after_its_use(tmp_path):
    files = {
        "early.cuh": "inline void clear(char *p) { memset(p, 0, 8); cudaFree(p); }\n",
        "late.h": "#include <string.h>\n",
        "main.cu": '#include "early.cuh"\n#include "late.h"\n',
    }
    ported = port(files)
    assert port(ported.files).files == ported.files
    run("hipcc", "--offload-arch=gfx942", "-c", "main.cu", cwd=ported.write(tmp_path))
