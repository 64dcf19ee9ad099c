"""What nvcc accepts and clang refuses. corpus/dialect-* has the kinds that need no build file."""

import pytest
from helpers import compile_port, make_tree, port, run

from porter.model.errors import PorterError

FLAG = "-fdelayed-template-parsing"
LATE = """
    struct Grid;
    template <int N> __device__ int cell(const Grid *g) { return g->origin + N; }
    struct Grid { int origin; };
    template <class T> __device__ T never_used(T v) { return v + misspelt; }
    __global__ void fill(Grid g, int *out) { *out = cell<3>(&g); }
    int main() { fill<<<1, 1>>>(Grid{40}, nullptr); }
"""
MAKEFILE = "program: main.cu\n\tnvcc -arch=sm_80 main.cu -o program\n"
CMAKE = (
    "cmake_minimum_required(VERSION 3.21)\nproject(p CXX CUDA)\nadd_executable(program main.cu)\n"
)


@pytest.mark.needs("hipcc", "icpx")
@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_a_makefile_passes_the_flag_that_late_templates_need(tmp_path, target):
    ported = port({"main.cu": LATE, "Makefile": MAKEFILE}, to=target)
    assert ported.plan.blockers == [] and FLAG in ported["Makefile"]
    run("make", cwd=ported.write(tmp_path))


@pytest.mark.needs("hipcc", "cmake")
def test_cmake_passes_it_too(tmp_path):
    ported = port({"main.cu": LATE, "CMakeLists.txt": CMAKE})
    assert ported.plan.blockers == []
    ported.write(tmp_path)
    run("in-rocm", "sh", "-c", "cmake -B build && cmake --build build", cwd=tmp_path)


def test_with_no_build_file_the_flag_is_asked_for():
    [blocker] = port(LATE).plan.blockers
    assert (blocker.id, blocker.line) == ("clang-error", 2) and FLAG in blocker.advice


def test_the_flag_is_not_passed_for_an_error_that_it_does_not_cure():
    source = "template <class T> T f(T v) { return v + misspelt; }\nint n = f(1);\n"
    ported = port({"main.cu": source, "Makefile": MAKEFILE})
    assert [(f.id, f.line) for f in ported.plan.blockers] == [("clang-error", 1)]
    assert FLAG not in ported["Makefile"]


@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_an_error_that_no_rule_repairs_is_a_blocker_at_its_line(target):
    files = {"a.cuh": "\ninline void f(int n) {\n  int table[n] = {1};\n}\n"}
    files["main.cu"] = '#include "a.cuh"\n__global__ void k() {}\n'
    [blocker] = port(files, to=target).plan.blockers
    assert (blocker.file, blocker.line, blocker.id) == ("a.cuh", 2, "clang-error")


def test_a_name_that_only_cudas_headers_know_is_a_blocker():
    source = """
        #include <cuda_fp16.h>
        __device__ float f(__half_raw one) { return __internal_half2float(one.x); }
    """
    assert [(f.id, f.subject) for f in port(source).plan.blockers] == [
        ("unknown-name", "__internal_half2float")
    ]


@pytest.mark.needs("hipcc")
def test_repairs_in_templates_compile(tmp_path):
    source = """
        template <class T> struct Base { static T one(T) { return 1; } T two(T) { return 2; } };
        template <class T> struct Derived : Base<T> {
          static T first() { return one(T()); }
          T second() { return two(T()); }
        };
        template <class T> struct Cast { template <int N> static void to(T *, T *) {} };
        template <class T, int N> void convert(T *p) { Cast<T>::to<N>(p, p); }
        __global__ void k() {}
        int main() {
          convert<int, 2>(nullptr);
          return Derived<int>::first() + Derived<int>().second();
        }
    """
    ported = port(source)
    assert ported.ids == [] and "Derived::one(" in ported.text and "this->two(" in ported.text
    compile_port(ported.write(tmp_path))


def test_a_users_repair_goes_before_porters(tmp_path):
    rule = "repairs:\n  - {name: own, error: cannot be narrowed, before: (unsigned)}\n"
    ported = port("void f(int n) { dim3 grid{n}; }", rules=(make_tree(tmp_path, {"a.yaml": rule}),))
    assert "grid{(unsigned)n}" in ported.text and ported.ids == []


@pytest.mark.parametrize("flag", ["-fplugin=evil.so", "-o/tmp/x", "-Xclang"])
def test_a_repair_cannot_hand_clang_any_flag(tmp_path, flag):
    rule = f"repairs:\n  - {{name: own, error: x, flag: '{flag}'}}\n"
    with pytest.raises(PorterError, match="language flags"):
        port("", rules=(make_tree(tmp_path, {"a.yaml": rule}),))


@pytest.mark.needs("icpx")
def test_the_projects_macros_do_not_capture_what_porter_writes(tmp_path):
    files = {
        "names.h": "#define queue 3\n#define nd_range(n) (n + queue)\n",
        "host.cpp": '#include "names.h"\nint host() { return nd_range(1); }\n',
        "main.cu": """
            #include "names.h"
            int host();
            __global__ void k(int *p) { *p = nd_range(queue); }
            int main() {
              int *p;
              cudaMallocManaged(&p, 4);
              k<<<1, 1>>>(p);
              cudaDeviceSynchronize();
              return *p + host() != 10;
            }
        """,
    }
    port(files, to="sycl").write(tmp_path)
    run("icpx", "-fsycl", "main.cpp", "host.cpp", "-o", "program", cwd=tmp_path)
    run(tmp_path / "program")


def test_a_macro_that_is_only_sometimes_defined_keeps_its_name():
    source = '#ifdef MEX\n#define printf mexPrintf\n#endif\nvoid f() { printf("%d", cudaSuccess); }'
    assert "own_" not in port(source, to="sycl")["main.cpp"]
