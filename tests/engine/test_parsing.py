"""What a parse must find, and what porter does where it cannot parse."""

import os
import shutil
import sys

import pytest
from helpers import ROOT, make_tree, port, porter, run

from porter.engine.analysis import FURTHER_PARSES
from porter.frontend.toolkit import find_toolkit
from porter.model.errors import PorterError


@pytest.mark.parametrize(
    ("header", "use"),
    [
        ("CUdeviceptr base();", "base() + 4"),
        ("struct Buffer { int size; CUdeviceptr at; }; extern Buffer buffer;", "buffer.at + 4"),
        ("typedef CUdeviceptr Address;\nAddress base();", "base() + 4"),
        ("extern CUdeviceptr start;\n#define INNER start\n#define OUTER INNER", "OUTER + 4"),
    ],
)
def test_a_device_pointer_is_seen_in_a_file_that_never_names_its_type(header, use):
    files = {"pool.h": f"#include <cuda.h>\n{header}\n"}
    files["main.cu"] = f'#include "pool.h"\nvoid f() {{ auto next = {use}; }}\n'
    ported = port(files)
    assert f"(char *){use}" in ported.text and "(char *)" not in ported["pool.h"]


NARROWED = "void f(Count n) { dim3 grid{n}; }\n"
CAST = "static_cast<unsigned int>(n)"


@pytest.mark.parametrize(
    "build",
    [
        {"Makefile": "a.o: main.cu\n\tnvcc -DCount=int -c main.cu\n"},
        {"CMakeLists.txt": "add_compile_definitions(Count=int)\nadd_executable(a main.cu)\n"},
        {
            "compile_commands.json": '[{"directory": ".", "file": "main.cu",'
            ' "command": "nvcc -DCount=int -c main.cu"}]'
        },
    ],
)
def test_a_unit_is_parsed_with_its_builds_macros(build):
    assert CAST in port({"main.cu": NARROWED, **build}).text


def test_the_build_chooses_between_headers_of_one_name():
    files = {"app/near/types.h": "struct Other;\n", "far/types.h": "typedef int Count;\n"}
    files["app/main.cu"] = f"#include <types.h>\n{NARROWED}"
    guessed = port(files)
    assert guessed.ids == ["not-analysed"] and "-I" in guessed.findings[0].advice
    told = port({**files, "app/Makefile": "a.o: main.cu\n\tnvcc -I../far -c main.cu\n"})
    assert CAST in told["app/main.cu"] and "not-analysed" not in told.ids


def test_the_template_of_a_generated_header_stands_in_for_it():
    template = """
        #cmakedefine USE_MORE
        #cmakedefine01 USE_LESS
        #define LANES @LANES@
        #define NAME "${NAME}"
        typedef int Count;
    """
    source = f'#include "config.h"\nint lanes[LANES + USE_LESS];\nauto name = NAME;\n{NARROWED}'
    ported = port({"config.h.in": template, "main.cu": source})
    assert CAST in ported.text and ported.ids == []


def test_a_template_that_cannot_stand_in_gives_way_to_the_generated_header(tmp_path):
    files = {"config.h.in": "typedef @COUNT@ Count;\n"}
    files["main.cu"] = f'#include "config.h"\n{NARROWED}'
    assert [(f.id, f.subject) for f in port(files).findings] == [("not-analysed", "config.h.in")]
    ported = port(files, include=(make_tree(tmp_path, {"config.h": "typedef int Count;\n"}),))
    assert CAST in ported.text and ported.ids == []


def test_an_inactive_branch_has_types_too():
    source = f"#ifdef SELDOM\ntypedef int Count;\n{NARROWED}#endif\n"
    assert CAST in port(source).text


def test_a_branch_past_the_bound_is_named():
    lines = (f"#elif MODE == {n}\ndim3 grid;\n" for n in range(1, FURTHER_PARSES + 2))
    ported = port(f"#if MODE == 0\n{''.join(lines)}#endif\n")
    assert [(f.id, f.subject) for f in ported.findings] == [("not-analysed", "#if")]


def test_a_missing_header_gives_a_port_and_is_named_in_the_summary_and_the_report(tmp_path):
    source = "#include <acme/pool.h>\nvoid f(acme::Pool p) { cudaFree(p.base); }\n"
    make_tree(tmp_path / "app", {"a.cu": source})
    done = porter("migrate", "app", "--strict", cwd=tmp_path)
    assert done.returncode == 0 and "hipFree(p.base)" in (tmp_path / "app-hip/a.cu").read_text()
    for text in (done.stdout, (tmp_path / "app-hip-report/index.html").read_text()):
        assert "fully analysed" in text and "acme/pool.h" in text and "with -I" in text
    make_tree(tmp_path / "sdk", {"acme/pool.h": "namespace acme { struct Pool { void *base; }; }"})
    assert "analysed" not in porter("migrate", "app", "-I", "sdk", cwd=tmp_path).stdout


@pytest.mark.needs("bwrap")
@pytest.mark.parametrize(
    ("hidden", "is_whole"), [("/usr/include/c++", True), ("/usr/include", False)]
)
def test_a_machine_without_headers_gives_a_port(tmp_path, hidden, is_whole):
    source = (
        "#include <vector>\nvoid f(std::vector<int> v) { int n = v[0]; dim3 g{n}; cudaFree(0); }"
    )
    make_tree(tmp_path / "app", {"a.cu": source})
    jail = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", hidden, "--setenv", "PYTHONPATH", ROOT]
    said = run(*jail, sys.executable, "-m", "porter", "migrate", "app", "--strict", cwd=tmp_path)
    ported = (tmp_path / "app-hip/a.cu").read_text()
    assert "hipFree(0)" in ported
    assert CAST in ported if is_whole else "apt install" in said
    assert ("Not fully analysed" not in said) == is_whole


def test_cuda_path_picks_the_headers(tmp_path):
    [folder, *_] = find_toolkit(None).folders
    shutil.copytree(folder, tmp_path / "include", copy_function=os.symlink)
    make_tree(tmp_path / "include", {"only_here.h": "typedef int Count;\n"})
    source = f"#include <only_here.h>\n{NARROWED}"
    assert CAST not in port(source).text
    assert CAST in port(source, cuda_path=tmp_path).text
    with pytest.raises(PorterError, match="is no CUDA toolkit"):
        port(source, cuda_path=tmp_path / "include")


def test_instantiations_that_differ_in_a_number_are_no_recursion():
    source = """
        template <int N> __device__ int sum() { return N + sum<N - 1>(); }
        template <> __device__ int sum<0>() { return 0; }
        __global__ void k(int *p) { *p = sum<3>(); }
    """
    assert port(source, to="sycl").ids == []


def test_a_functions_extern_shared_array_is_its_own():
    source = "__global__ void k(int *p) { extern __shared__ int all[]; *p = all[0]; }"
    assert "*p = all[0];" in port(source, to="sycl")["main.cpp"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Makefile", "all:\n\tnvcc -DOTHER,SIZE=4 main.cu\n"),
        ("build.sh", "nvcc -D SIZE=4 main.cu\n"),
        ("CMakeLists.txt", "if(BIG)\n  add_compile_definitions(SIZE=4)\nendif()\n"),
    ],
)
def test_a_macro_that_a_build_file_defines_is_no_error(name, text):
    source = '__global__ void k() { int a[SIZE]; static_assert(SIZE == 4, ""); }\n'
    assert port({"main.cu": source, name: text}).ids == []
    assert port(source).ids == ["clang-error"]


def test_an_error_under_a_guessed_value_asks_for_the_real_one():
    makefile = "all:\n\tnvcc -DSIZE=$(shell nproc) main.cu\n"
    [finding] = port({"main.cu": 'static_assert(SIZE > 1, "");', "Makefile": makefile}).findings
    assert finding.id == "not-analysed" and "-DSIZE=VALUE" in finding.advice
