"""Build files in a port to SYCL. Make and CMake say what they would run, or really build."""

import re

import pytest
from helpers import CORPUS, SYCL_FLAGS, port, read_tree, run

KERNEL = "__global__ void k() {}\n"
USES_CUDA = "#include <cuda_runtime.h>\nvoid wait() { cudaDeviceSynchronize(); }\n"
ICPX = " ".join(["icpx -fsycl", *SYCL_FLAGS])


def commands(files, folder, *goals):
    once = port(files, to="sycl")
    assert port(once.files, to="sycl").plan.changed == []
    printed = run("make", "-n", "--no-print-directory", *goals, cwd=once.write(folder))
    return [" ".join(line.split()) for line in printed.splitlines()]


def test_suffixes_flags_and_libraries(tmp_path):
    makefile = """
        CC = nvcc
        ARCH = sm_60
        source = main.cu
        main: $(source:.cu=.o)
        \t$(CC) $^ -o $@ -lcufft -lm
        %.o: %.cu
        \t$(CC) -std=c++11 -Xcompiler -Wall -arch=$(ARCH) --use_fast_math -dc $< -o $@
    """
    assert commands({"Makefile": makefile, "main.cu": KERNEL}, tmp_path) == [
        f"{ICPX} -std=c++17 -Wall -c main.cpp -o main.o",
        f"{ICPX} main.o -o main -lmkl_sycl_dft -lmkl_intel_ilp64 -lmkl_sequential -lmkl_core -lm",
    ]


@pytest.mark.parametrize(
    "rules",
    [
        ("%.o: %.cu\n\tnvcc -DDEVICE -c $<\n", "%.o: %.cpp\n\tg++ -DHOST -c $<\n"),
        ("%.o: %.cpp\n\tg++ -DHOST -c $<\n", "%.o: %.cu\n\tnvcc -DDEVICE -c $<\n"),
        (".SUFFIXES: .cu\n.cu.o:\n\tnvcc -DDEVICE -c $<\n", ".cpp.o:\n\tg++ -DHOST -c $<\n"),
    ],
)
def test_each_file_keeps_its_rule_where_the_suffixes_meet(tmp_path, rules):
    lists = "cuda = $(wildcard *.cu)\nhost = $(shell find . -name '*.cpp')\n"
    link = "main: $(cuda:.cu=.o) $(host:.cpp=.o)\n\tg++ $+ -o $@\n"
    files = {"Makefile": lists + "".join(rules) + link, "a.cu": KERNEL, "b.cpp": "int b;"}
    assert commands(files, tmp_path) == [
        f"{ICPX} -DDEVICE -c a.cpp",
        "g++ -DHOST -c b.cpp",
        f"{ICPX} a.o b.o -o main",
    ]


def test_a_name_that_was_taken(tmp_path):
    makefile = "main: a.cu a.cpp\n\tnvcc $^ -o $@\nglob:\n\tnvcc *.cu *.cpp\n"
    files = {"Makefile": makefile, "a.cu": KERNEL, "a.cpp": "int a;"}
    assert commands(files, tmp_path, "main", "glob") == [
        f"{ICPX} a.sycl.cpp a.cpp -o main",
        f"{ICPX} *.cpp",
    ]


def test_c_stays_c_and_makes_own_rule_compiles_sycl(tmp_path):
    makefile = "main: a.o b.o\n\tnvcc $^\n%.o: %.c\n\tnvcc -std=c++17 -c $<\n"
    files = {"Makefile": makefile, "a.c": "int a;", "b.cpp": USES_CUDA}
    assert commands(files, tmp_path)[:2] == [
        "icpx -x c -std=c++17 -c a.c -std=gnu17",
        f"{ICPX} -c -o b.o b.cpp",
    ]


def test_a_shell_script(tmp_path):
    script = "icpx() { echo $@; }\n/bin/echo nothing.cuh\nnvcc -arch=sm_80 -O3 main.cu -lcudart\n"
    folder = port({"build.sh": script, "main.cu": KERNEL}, to="sycl").write(tmp_path)
    printed = run("sh", "build.sh", cwd=folder)
    assert printed == f"nothing.cuh\n{ICPX.removeprefix('icpx ')} -O3 main.cpp -lsycl\n"


def test_what_is_not_ported_is_flagged_with_advice_for_sycl():
    files = {
        "Makefile": "all:\n\tnvcc -ptx a.cu -lcudnn\n\tnvidia-smi\n\tnvcc *.cu\n\tmake CC=nvcc",
        "setup.py": "from torch.utils.cpp_extension import CUDAExtension\nCUDAExtension('a', [])",
        "train.py": "import cupy\nimport cudf\n",
        "a.cu": KERNEL,
        "b.cpp": "int b;",
    }
    found = port(files, to="sycl").findings
    assert [(each.subject, each.severity) for each in found] == [
        ("-ptx", "blocker"),
        ("cudnn", "blocker"),
        ("nvidia-smi", "review"),
        ("*.cu", "review"),
        ("CC", "review"),
        ("CUDAExtension", "blocker"),
        ("import cupy", "review"),
        ("import cudf", "review"),
    ]
    assert not re.search("(?i)rocm|amd|hip", " ".join(each.why + each.advice for each in found))


def test_a_cmake_glob_finds_the_same_files(tmp_path):
    lists = """
        file(GLOB device RELATIVE ${CMAKE_CURRENT_LIST_DIR} src/*.cu)
        file(GLOB host RELATIVE ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/src/*.cpp)
        message(STATUS "${device} ${host}")
    """
    files = {"CMakeLists.txt": lists, "src/a.cu": KERNEL, "src/b.cpp": "int b;"}
    folder = port(files, to="sycl").write(tmp_path)
    assert run("cmake", "-P", "CMakeLists.txt", cwd=folder) == "-- src/a.cpp src/b.cpp\n"


def ported_project(name, folder, blockers=()):
    once = port(read_tree(CORPUS / "projects" / name), to="sycl")
    assert [each.subject for each in once.plan.blockers] == list(blockers)
    assert port(once.files, to="sycl").plan.changed == []
    return once.write(folder)


@pytest.mark.needs("icpx")
def test_make_project(tmp_path):
    run("make", "program", cwd=ported_project("make", tmp_path, blockers=["-fatbin"]))
    assert run(tmp_path / "program") == "PASS\n"


@pytest.mark.needs("icpx")
@pytest.mark.parametrize(("name", "program"), [("cmake", "app/program"), ("findcuda", "program")])
def test_cmake_project(tmp_path, name, program):
    run("env", "-u", "CXX", "cmake", "-B", "build", cwd=ported_project(name, tmp_path))
    run("cmake", "--build", "build", cwd=tmp_path)
    assert run(tmp_path / "build" / program) == "PASS\n"
