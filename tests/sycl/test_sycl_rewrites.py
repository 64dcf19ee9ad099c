"""What the SYCL passes write and flag, where running a program would not show it."""

import subprocess

import pytest
from helpers import port
from hypothesis import given, settings
from hypothesis import strategies as st

WARPS = "reqd_sub_group_size(32)"

VIRTUAL = "struct A { __device__ virtual void f(int) {} };\n"
POINTER = "sycl-function-pointer"


def to_sycl(files):
    return port(files, to="sycl")


def text_of(source):
    return to_sycl(source)["main.cpp"]


@pytest.mark.parametrize(
    ("source", "finding"),
    [
        ("__device__ int f(int n) { return n ? f(n - 1) : 0; }", "sycl-recursion"),
        (
            "__device__ int g(int);\n__device__ int f(int n) { return g(n); }\n"
            "__device__ int g(int n) { return f(n); }",
            "sycl-recursion",
        ),
        *(
            (f"{classes}\n__global__ void k(A *a) {{ a->f(1); }}", "sycl-virtual")
            for classes in (
                VIRTUAL + "struct B : A { A *next; __device__ void f(int n) { next->f(n); } };",
                "struct A { __device__ virtual void f(int n = 0) {} };",
                "struct A { __device__ virtual void f(int) { __syncthreads(); } };",
                VIRTUAL + "class B : public A { __device__ void f(int) {} };",
                VIRTUAL + "template <int> struct B : A { __device__ void f(int) {} };",
                VIRTUAL + "struct B : virtual A { __device__ void f(int) {} };",
                VIRTUAL + "struct B : A { __device__ ~B() { f(1); } };",
            )
        ),
        *(
            (
                f"{f}\n__device__ int (*g)(int);\n__global__ void k() {{ g = {name}; g(1); }}",
                POINTER,
            )
            for f, name in (
                ("__device__ int f(int); __device__ int f(char) { return 0; }", "f"),
                ("template <int> __device__ int f(int) { return 0; }", "f<1>"),
                ("__device__ int f(int) { return __syncthreads_or(1); }", "f"),
                ("", "[](int) { return 0; }"),
            )
        ),
        ("__device__ int f(int (*g)(int)) { return g(1); }", "sycl-function-pointer"),
        ("typedef int (*Op)(int);\n__global__ void k(Op op) { op(1); }", "sycl-function-pointer"),
        ("void run(void (*k)(int)) { k<<<1, 1>>>(1); }", "sycl-function-pointer"),
        ("void run(Table t) { t.kernels[0]<<<1, 1>>>(1); }", "sycl-function-pointer"),
        ("__global__ void a() {}\n__global__ void b() { a<<<1, 1>>>(); }", "sycl-nested-launch"),
        ("#define END(p) delete p\n__global__ void k(int *p) { END(p); }", "sycl-device-heap"),
        (
            "struct A { __device__ void *operator new(size_t); };\n__global__ void k() { new A; }",
            "sycl-device-heap",
        ),
        ("__device__ int f() { static int n; return n++; }", "sycl-declaration"),
        ("__global__ void k() { __shared__ union { int a; float b; }; }", "sycl-declaration"),
        ("#define TABLE(name) __constant__ int name[4];", "sycl-declaration"),
        ("__device__ int a;\n__device__ int *p = &a;", "sycl-declaration"),
        ("#define OPEN k<<<1,\nvoid f() { OPEN 1>>>(); }", "sycl-launch"),
        ("void f();\nstruct A { ~A() { f(); } };\n__global__ void k(A a) {}", "sycl-argument"),
        (
            "struct A { A(const A &) {} };\nstruct B { A a; };\n"
            "template <class T> __global__ void k(T) {}\nvoid f(int *, B &b) { k<<<1, 1>>>(b); }",
            "sycl-argument",
        ),
        ("struct A { int n = 0; };\n__device__ A a;", "sycl-variable-type"),
        ("struct A { A(int); };\nstruct B : A {};\n__constant__ B b[2];", "sycl-variable-type"),
        ("__global__ void k(void **p) { *p = __builtin_alloca(4); }", "sycl-host-function"),
        ("void f() { cuModuleUnload(0); }", "unsupported"),
        ("#include <cudnn.h>", "unsupported"),
        ("void f() { ncclGroupStart(); }", "unsupported"),
        ("void f() { cudaGraphGetNodes(0, 0, 0); }", "unsupported"),
        ("void f(cudaKernelNodeParams *p, void *k) { p->func = k; }", "sycl-function-pointer"),
        ("void f(void **k) { cudaKernelNodeParams p{.func = *k}; }", "sycl-function-pointer"),
        ("int f(cudaDeviceProp p) { return p.pciBusID; }", "unsupported"),
    ],
)
def test_what_sycl_lacks_is_flagged(source, finding):
    assert set(to_sycl(source).ids) == {finding}


def test_a_program_that_expects_to_outlive_an_assert_is_blocked():
    ported = to_sycl("bool f() { return cudaDeviceSynchronize() == cudaErrorAssert; }")
    assert [each.id for each in ported.plan.blockers] == ["survived-assert"]


@pytest.mark.parametrize(
    "source",
    [
        "template <int N> __device__ int f() { return f<N - 1>(); }",
        "__device__ int f(float x) { return 1; }\n__device__ int f(int n) { return f(1.0f); }",
        "__device__ void Sum() { typedef long Sum; Sum(1); }",
        "__device__ void f(char *place) { new (place) int; }",
        "__device__ __forceinline__ unsigned f(unsigned &s) { unsigned x = s; return x; }",
        "struct A { ~A(); };\nstruct B { A *a; };\n__global__ void k(A *a, B b) {}",
        "struct A { ~A(); typedef int N; };\n__global__ void k(A::N n) {}",
        "struct A { A() = default; A(int); static const int n = 1; };\n__device__ A a;",
    ],
)
def test_what_only_looks_forbidden_is_not_flagged(source):
    assert to_sycl(source).ids == []


def test_a_vector_type_that_is_pasted_from_the_builds_macro_is_declared():
    source = "#define PASTE(t) t ## 2\n#define PAIR(t) PASTE(t)\nPAIR(REAL) pair;\n"
    assert "porter_support/vectors.h" in text_of(source)


def test_an_index_that_is_cast_twice_gets_a_name():
    source = "__global__ void k(int n, int *v) {\n  if (threadIdx.y < n) v[threadIdx.y] = %s;\n}"
    assert "if (local_id_y < n) v[local_id_y] = local_id_y / n;" in text_of(
        source % "threadIdx.y / n"
    )
    assert "local_id_y" not in text_of(source % "0")


@pytest.mark.parametrize(
    ("argument", "stays"),
    [
        ("(char *)p", True),
        ("static_cast<void *>(p)", True),
        ("p + n * 2", True),
        ("*p", False),
        ("n * *p", False),
        ("g + 1", False),
    ],
)
def test_only_what_the_device_can_compute_stays_in_the_call(argument, stays):
    head = "int g;\ntemplate <class T> __global__ void k(T);"
    source = f"{head}\nvoid f(int *p, int n) {{ k<<<1, 1>>>({argument}); }}"
    assert (f"k({argument});" in text_of(source)) == stays


@pytest.mark.parametrize("template", ["", "template <class T = int>"])
def test_captures_are_named_after_the_kernels_parameters(template):
    kernel = f"{template} __global__ void k(int rows, int, float _scale);\n"
    text = text_of(kernel + "void f(int *p) { k<<<1, 1>>>(p[0], p[1], p[2]); }")
    assert "[=, rows_ = p[0], arg1 = p[1], scale_ = p[2]]" in text
    assert "k(rows_, arg1, scale_);" in text


@pytest.mark.parametrize("width", [80, 120])
@pytest.mark.parametrize("form", ["  {}", "#define RUN \\\n  {}\n  RUN"])
def test_a_launch_is_wrapped_to_the_width_of_its_file(width, form):
    parameters = ",\n".join(f"int coefficient{n}" for n in range(20))
    launch = f"k<<<1, 1, 64>>>({','.join(['*p'] * 20)});"
    source = f"{'/' * width}\n__global__ void k({parameters});\n"
    source += f"void f(int *p) {{\n{form.format(launch)}\n}}"
    lines = [line for line in text_of(source).splitlines() if line.count("coefficient") > 1]
    assert width - 25 < max(map(len, lines)) <= width + 1
    assert all(line.endswith("\\") == ("RUN" in form) for line in lines)


def test_sycls_headers_come_before_those_of_x11():
    source = '#include "gl.h"\n#include <cuda_runtime.h>\nvoid f() { cudaDeviceReset(); }\n'
    text = to_sycl({"gl.h": "#include <X11/Xlib.h>\n", "main.cpp": source})["main.cpp"]
    assert text.index("sycl/sycl.hpp") < text.index("gl.h")


def test_a_c_file_is_a_blocker():
    files = {
        "a.c": "#include <cuda_runtime.h>\nvoid f(void *p) { cudaFree(p); }\n",
    }
    found = [(f.file, f.line, f.id) for f in to_sycl(files).plan.blockers]
    assert found == [("a.c", 1, "sycl-c-source")]


@pytest.mark.parametrize(
    ("helper", "body", "wanted"),
    [
        ("", "*v = 1;", False),
        ("__device__ int unused() { return __any_sync(~0u, 1); }", "*v = 1;", False),
        ("__device__ int vote() { return __any_sync(~0u, 1); }", "*v = vote();", True),
        ("#define LANE (threadIdx.x % warpSize)", "*v = LANE;", True),
        ("struct S { int x; __device__ S() { __syncwarp(); } };", "S s;", True),
        ("__device__ A operator+(A, A b) { __syncwarp(); return b; }", "A() + A();", True),
        ("", "volatile int *w = v; w[0] += w[1];", True),
        ("", "v[0] += v[1]; __threadfence_block(); v[0] += v[2];", True),
    ],
)
def test_only_kernels_that_count_on_warps_ask_for_32(helper, body, wanted):
    source = f"{helper}\n__global__ void k(int *v) {{ {body} }}\nvoid f() {{ k<<<1, 32>>>(0); }}"
    assert (WARPS in text_of(source)) == wanted


@pytest.mark.parametrize(
    ("statement", "ported"),
    [
        (
            "cudaMalloc(&p, n * m * sizeof(float));",
            "p = sycl::aligned_alloc_device<float>(256, n * m, ",
        ),
        (
            "cudaMalloc((void**)&p, sizeof(float) * n);",
            "p = sycl::aligned_alloc_device<float>(256, n, ",
        ),
        (
            "cudaMalloc(&p, sizeof(float) * n * m);",
            "p = (float *)sycl::aligned_alloc_device(256, sizeof",
        ),
        (
            "cudaMalloc(&p, n + m * sizeof(float));",
            "p = (float *)sycl::aligned_alloc_device(256, n + m",
        ),
        (
            "cudaMallocHost(&p, n * sizeof(int));",
            "p = (float *)sycl::aligned_alloc_host(256, n * sizeof",
        ),
        ("cudaMalloc(&p, n); cudaGetLastError();", "porter::malloc_device(&p, n);"),
        ("return cudaMalloc(&p, n);", "return porter::malloc_device(&p, n);"),
        ("cudaMemset(p, 0, n);", "porter::queue().memset(p, 0, n).wait();"),
        ("CHECK(cudaMemset(p, 0, n));", "CHECK(porter::set_bytes(p, 0, n));"),
    ],
)
def test_a_call_whose_error_no_one_reads_is_sycls_own(statement, ported):
    assert ported in text_of(f"int f(int n, int m) {{\n  float *q, *p;\n  {statement}\n}}\n")


@pytest.mark.parametrize(
    "launch",
    [
        "#define GO(plain) plain<<<1, 32>>>()\nvoid f() { GO(warped); }",
        "#define GO(name) name##plain<<<1, 32>>>()\nvoid f() { GO(warped); }",
        "template <void (*plain)()> void go() { plain<<<1, 32>>>(); }\nvoid f() { go<warped>(); }",
        "template <auto far> struct Go { Go() { far<<<1, 32>>>(); } };\nGo<warped> go;",
    ],
)
def test_a_parameter_is_not_taken_for_the_kernel_of_its_name(launch):
    kernels = "__global__ void plain() {}\n__global__ void warped() { __syncwarp(); }\n"
    ported = to_sycl({"main.cu": kernels + launch, "other.cu": "__global__ void far() {}"})
    assert WARPS in ported["main.cpp"]


def test_another_program_in_the_tree_changes_nothing():
    plain = "__global__ void k();\nvoid f() { k<<<1, 32>>>(); }"
    files = {
        "a/main.cu": plain,
        "a/k.cu": "__global__ void k() {}",
        "b/main.cu": plain + "\n__device__ A operator+(A, A);",
        "b/k.cu": "__global__ void k() { __syncwarp(); }\nA operator+(A, A) { __syncwarp(); }",
    }
    ported = to_sycl(files)
    assert [WARPS in ported[f"{name}/main.cpp"] for name in "ab"] == [False, True]


def test_line_endings_and_comments_are_kept():
    source = (
        b"__global__\r\nvoid k(int *v) {\r\n  __shared__ int a, b; // two\r\n"
        b"  a = threadIdx.x;\r\n}\r\n"
        b"void f(int *v) {\r\n  k<<<1, 1>>>(v /* \xe9 */);\r\n}"
    )
    data = to_sycl({"main.cu": source}).files["main.cpp"]
    assert data.count(b"\n") == data.count(b"\r\n") > source.count(b"\n")
    assert b"// two" in data
    assert b"k(v /* \xe9 */);" in data


WORDS = (
    "__global__ __device__ __shared__ __constant__ __managed__ extern static template operator "
    "struct namespace int k v threadIdx . x <<< >>> < > ( ) [ ] { } ; , = * & :: ## 1 sizeof "
    "cudaMalloc cudaLaunchKernel __syncthreads __launch_bounds__ __align__ alignas return if"
)
PIECES = [*WORDS.split(), "\n", "\n#define M ", "\n#if A\n", "\n#else\n", "\n#endif\n"]


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_tokens_port_without_a_fault(pieces):
    ported = to_sycl(" ".join(pieces) + "\n")
    assert "main.cpp" in ported.files
    assert (
        "<<<" not in ported["main.cpp"] or ported.findings or "operator" in pieces or "<" in pieces
    )


def test_a_global_qualifier_goes_where_it_cannot_stay():
    source = (
        '__device__ double f(float x) { return ::nan("") + std::nan("") + ::__float_as_int(x); }'
    )
    assert 'return double(NAN) + std::nan("") + (sycl::bit_cast<int>(x));' in text_of(source)


@pytest.mark.parametrize(
    ("macro", "use", "ported"),
    [
        ("GO(f, s, ...) f<<<1, 1, 0, s>>>(__VA_ARGS__)", "GO(k, 0, 0, 0)", "GO(k, 0, nullptr, 0)"),
        ("GO(p, n) k<<<1, 1>>>(p, n)", "GO(0, 0)", "GO(nullptr, 0)"),
        ("GO(f, list) f<<<1, 1>>> list", "GO(k, (0, 0))", "GO(k, (nullptr, 0))"),
        ("GO(f, ...) f<<<1, 1>>>(__VA_ARGS__)", "GO(k, NULL, 0)", "GO(k, nullptr, 0)"),
        ("GO(n, p) k<<<1, 1>>>(p, n + 1)", "GO(0, 0)", "GO(0, nullptr)"),
        ("GO(n, m) k<<<1, 1, n>>>(data, m)", "GO(0, 0)", "GO(0, 0)"),
        ("SHAPE 1, 1", "k<<<SHAPE>>>(0, 0)", "SHAPE)(nullptr, 0)"),
    ],
)
def test_a_null_pointer_stays_one_through_a_macro(macro, use, ported):
    source = f"#define {macro}\n__global__ void k(int *p, int n) {{}}\nvoid f() {{ {use}; }}"
    assert ported in text_of(source)


def test_a_program_is_ported_alike_beside_one_that_uses_its_names():
    mine = {
        "a/main.cu": """
            __device__ float half_of(float x) { return sqrtf(x) / 2; }
            __global__ void k(void **p) { *p = malloc(4); }
            void (*chosen)(void **);
            void f() { chosen<<<1, 1>>>(0); }
        """
    }
    other = {
        "b/main.cu": "__device__ float half_of(float);\nvoid *malloc(char) {}\nvoid chosen() {}",
        "b/more.cu": "__device__ float half_of(float) {}\n__device__ float sqrtf(int) {}",
    }
    alone, together = to_sycl(mine), to_sycl(mine | other)
    assert together["a/main.cpp"] == alone["a/main.cpp"]
    assert (
        together.ids == alone.ids == ["sycl-function-pointer"]
        and "heap_malloc" in alone["a/main.cpp"]
    )
    assert "SYCL_EXTERNAL float half_of" in together["b/more.cpp"]


def test_registered_memory_that_a_kernel_may_use_is_a_blocker():
    pinned = "void pin(void *p) { cudaHostRegister(p, 64, cudaHostRegisterDefault); }\n"
    mapped = "void map(void **to, void *p) { cudaHostGetDevicePointer(to, p, 0); }\n"
    for source, lines in ((pinned, []), (mapped, []), (pinned + mapped, [2])):
        assert [each.line for each in port(source, to="sycl").plan.blockers] == lines


@pytest.mark.parametrize(
    ("statement", "needs_warps"),
    [
        ('asm volatile("add.cc.u32 %0, %0, 1;" : "+r"(*p))', False),
        ("ADD(*p)", False),
        ('asm volatile("{\\n" "shfl.sync.up.b32 %0, %0, 1, 0, -1; }" : "+r"(*p))', True),
        ('asm("mov.u32 %0, %%laneid;" : "=r"(*p))', True),
        ('asm(MOVE "%%laneid;" : "=r"(*p))', True),
        ("ADD(*(volatile int *)p)", True),
    ],
)
def test_only_ptx_for_a_warp_asks_for_sub_groups(statement, needs_warps):
    ported = to_sycl(f"""
        #define ADD(x) asm volatile("add.u32 %0, %0, 1;" : "+r"(x))
        #define MOVE "mov.u32 %0, "
        __global__ void k(int *p) {{ {statement}; }}
        void f(int *p) {{ k<<<1, 32>>>(p); }}
    """)
    assert (WARPS in ported["main.cpp"]) == needs_warps


def test_a_branch_for_another_sycl_build_stays_off():
    source = """
        int red(uchar4 colour) {
        #if defined(SYCL_LANGUAGE_VERSION)
          return colour.x();
        #else
          return colour.x;
        #endif
        }
    """
    once = to_sycl(source)
    assert (
        once.ids == ["sycl-own-branch"] and "#if defined(PORTER_OWN_BRANCHES)" in once["main.cpp"]
    )
    assert "SYCL_LANGUAGE_VERSION" in to_sycl(source.replace("colour.x;", "__popc(1);"))["main.cpp"]


def test_two_files_of_a_program_cannot_dispatch_among_different_functions():
    def unit(name):
        return f"""__device__ int {name}(int) {{ return 1; }}
            __global__ void k{name}(int (**p)(int)) {{ p[1] = {name}; p[0](1); }}"""

    files = {"a.cu": unit("a"), "b.cu": unit("b"), "Makefile": "p:\n\tnvcc a.cu b.cu -o p\n"}
    assert port(files, to="sycl").ids == [POINTER] * 2
    apart = "p:\n\tnvcc a.cu -o p\n\tnvcc b.cu -o q\n"
    assert port(files | {"Makefile": apart}, to="sycl").ids == []


@pytest.mark.parametrize(
    ("header", "is_blocked"),
    [
        ("#include <cuda_runtime.h>\nvoid run(cudaStream_t stream);\n", True),
        ("#ifdef __cplusplus\n#include <cuda_runtime.h>\nvoid run(cudaStream_t);\n#endif\n", False),
        ("#ifdef __CUDACC__\n__global__ void k(float4 *p);\n#endif\nvoid run(void);\n", False),
        ("#define FREE(p) cudaFree(p)\nvoid run(void);\n", False),
    ],
)
def test_a_header_is_a_blocker_just_if_its_port_breaks_a_c_file(header, is_blocked, tmp_path):
    users = {"main.c": "int main(void) { return 0; }", "k.cu": "__global__ void other() {}"}
    result = to_sycl({"api.h": header} | {p: f'#include "api.h"\n{t}\n' for p, t in users.items()})
    assert [(f.file, f.id) for f in result.plan.blockers] == [
        ("api.h", "sycl-c-source")
    ] * is_blocked
    compiled = subprocess.run(["gcc", "-fsyntax-only", "main.c"], cwd=result.write(tmp_path))
    assert bool(compiled.returncode) == is_blocked


@pytest.mark.parametrize(
    ("text", "severity"),
    [("libcuda.so.1", "blocker"), (".target sm_80", "blocker"), ("nvidia-smi -L", "review")],
)
def test_a_string_that_needs_nvidia_is_flagged(text, severity):
    found = to_sycl(f'const char *name = "{text}";\n__global__ void k() {{}}\n').findings
    assert [(f.id, f.severity) for f in found] == [("cuda-string", severity)]


@pytest.mark.parametrize(
    "call",
    [
        "cusparseSpMV(0, CUSPARSE_OPERATION_TRANSPOSE, p, 0, 0, p, 0, CUDA_R_32F, "
        "CUSPARSE_SPMV_ALG_DEFAULT, p);",
        "cusolverDnSpotrf(0, CUBLAS_FILL_MODE_LOWER, 1, p, 1, p, 1, 0);",
        "size_t size; cub::DeviceReduce::Sum(p, size, p, p, 1, s);",
    ],
)
@pytest.mark.parametrize(
    ("code", "is_blocked"),
    [
        ("void f(ARGS) { BEGIN CALL END }", True),
        ("void g(ARGS) { CALL } void f(ARGS) { BEGIN g(p, s); END }", True),
        ("void f(ARGS) { { CALL } BEGIN END CALL }", False),
        ("void f(ARGS) { CALL }", False),
    ],
)
def test_a_call_that_waits_is_a_blocker_in_a_capture(call, code, is_blocked):
    parts = {
        "ARGS": "float *p, cudaStream_t s",
        "BEGIN": "cudaStreamBeginCapture(s, cudaStreamCaptureModeGlobal);",
        "END": "cudaGraph_t graph; cudaStreamEndCapture(s, &graph);",
        "CALL": call,
    }
    for word, text in parts.items():
        code = code.replace(word, text)
    headers = "#include <cusparse.h>\n#include <cusolverDn.h>\n#include <cub/cub.cuh>\n"
    blockers = to_sycl(headers + code).plan.blockers
    assert [each.id for each in blockers] == ["sycl-captured-wait"] * is_blocked
