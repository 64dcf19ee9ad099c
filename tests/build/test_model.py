"""The model of the build, held to what Make and CMake really do."""

import json
import shlex

import pytest
from helpers import make_tree, port, run

from porter.build.evaluation.tree import Tree
from porter.build.model import BuildModel, read_build
from porter.build.steps import Tool
from porter.rules.builds import BuildRules
from porter.rules.loader import load_rules

RULES = BuildRules(load_rules("hip"))


def model(folder, files):
    return BuildModel(read_build(Tree(make_tree(folder, files), RULES, is_ported=False), files))


def macros(flags):
    return sorted({flag for flag in flags if flag.startswith("-D")})


def compiled(found):
    steps = (step for step in found.steps if step.is_default)
    return sorted((path, macros(step.flags)) for step in steps for path in step.sources)


def test_make_runs_what_the_model_says(tmp_path):
    makefile = """
        include parts.mk
        VPATH = src
        export SHARED = -DSHARED=$(words a b c)
        define PROGRAM
        bin/$(1): $(1).o $$(HELPERS) ; nvcc $$^ -o $$@
        all: bin/$(1)
        endef
        all:
        \t$(MAKE) -C sub LEVEL=2
        HELPERS := $(patsubst lib/%.cu,obj/%.o,$(wildcard lib/*.cu))
        $(foreach name,one two,$(eval $(call PROGRAM,$(name))))
        ifeq ($(OS),Windows_NT)
        FLAGS += -DWINDOWS
        else ifneq ($(findstring Linux,$(shell uname -s)),)
        FLAGS += -DLINUX
        endif
        two.o: FLAGS += -DTWO
        $(HELPERS): obj/%.o: lib/%.cu
        \tnvcc $(FLAGS) -DSTEM_$* -c $< -o $@
        .SUFFIXES: .cu
        .cu.o:
        \t@nvcc $(FLAGS) -c $< -o $@
    """
    sources = dict.fromkeys(["src/one.cu", "src/two.cu", "lib/a.cu", "lib/b.cu", "sub/c.cu"], "")
    below = "all:\n\tnvcc $(SHARED) -DLEVEL=$(LEVEL) -c ../sub/c.cu\n"
    files = {"Makefile": makefile, "parts.mk": "FLAGS ?= -DPART", "sub/Makefile": below, **sources}
    found = model(tmp_path, files)
    lines = map(shlex.split, run("env", "-u", "OS", "make", "-n", cwd=tmp_path).splitlines())
    real = [(w[w.index("-c") + 1].removeprefix("../"), macros(w)) for w in lines if "-c" in w]
    assert len(real) == 5 and compiled(found) == sorted(real)
    assert {each.name: each.sources for each in found.programs} == {
        "one": ["lib/b.cu", "lib/a.cu", "src/one.cu"],
        "two": ["lib/b.cu", "lib/a.cu", "src/two.cu"],
    }


@pytest.mark.needs("cmake", "g++")
def test_wildcards_among_prerequisites_are_expanded(tmp_path):
    makefile = "app: a.o lib/*.cu\n\tnvcc $^ -o $@\n%.o: %.cu *.h\n\tnvcc -DA -c $< -o $@\n"
    found = model(tmp_path, {"Makefile": makefile, "a.cu": "", "a.h": "", "lib/b.cu": ""})
    assert compiled(found) == [("a.cu", ["-DA"]), ("lib/b.cu", [])]
    assert [sorted(each.sources) for each in found.programs] == [["a.cu", "lib/b.cu"]]


def test_cmake_runs_what_the_model_says(tmp_path):
    top = """
        cmake_minimum_required(VERSION 3.18)
        project(top CXX)
        list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
        include(helpers)
        option(FAST "" ON)
        if((FAST AND NOT WIN32) AND (CMAKE_VERSION VERSION_GREATER 3.1 OR NEVER))
          add_definitions(-DFAST)
        elseif(UNIX)
          add_definitions(-DSLOW)
        endif()
        add_subdirectory(lib)
        foreach(name IN ITEMS one two)
          program(${name} MACROS ${FROM_BELOW} "$<$<COMPILE_LANGUAGE:C>:FOR_C>")
        endforeach()
    """
    helpers = """
        function(program name)
          cmake_parse_arguments(given "" "" MACROS ${ARGN})
          string(TOUPPER ${name} upper)
          add_executable(${name} ${name}.cpp)
          target_compile_definitions(${name} PRIVATE IS_${upper} ${given_MACROS})
          target_link_libraries(${name} acme::core)
        endfunction()
    """
    library = """
        file(GLOB_RECURSE sources *.cpp)
        list(FILTER sources EXCLUDE REGEX "old.cpp$")
        add_library(core ${sources})
        add_library(acme::core ALIAS core)
        target_compile_definitions(core PUBLIC SEEN PRIVATE HIDDEN INTERFACE USED)
        set(FROM_BELOW BELOW=1 PARENT_SCOPE)
    """
    files = {"CMakeLists.txt": top, "cmake/helpers.cmake": helpers, "lib/CMakeLists.txt": library}
    files |= dict.fromkeys(["one.cpp", "two.cpp", "lib/deep/a.cpp", "lib/old.cpp"], "")
    found = model(tmp_path / "src", files)
    run("cmake", "-S", "src", "-B", "out", "-DCMAKE_EXPORT_COMPILE_COMMANDS=1", cwd=tmp_path)
    entries = json.loads((tmp_path / "out/compile_commands.json").read_text())
    real = [
        (e["file"].removeprefix(f"{tmp_path}/src/"), macros(e["command"].split())) for e in entries
    ]
    assert len(real) == 3 and compiled(found) == sorted(real)
    assert sorted(found.programs[0].sources) == ["lib/deep/a.cpp", "one.cpp"]


def test_a_script_with_a_loop_and_a_switch_for_the_gpu(tmp_path):
    files = {
        "Makefile": "all:\nifdef USE_CUDA\n\tsh build.sh -DGIVEN\nendif\n",
        "build.sh": 'cd src\nfor f in *.cu; do\n  ${NVCC:-nvcc} $1 -c "$f" -o "${f%.cu}.o"\ndone\n',
        "src/a.cu": "",
        "src/b.cu": "",
    }
    steps = model(tmp_path, files).steps
    assert [(s.tool, s.flags, s.sources, s.outputs) for s in steps] == [
        (Tool.DEVICE, ("-DGIVEN",), (f"src/{name}.cu",), (f"src/{name}.o",)) for name in "ab"
    ]


@pytest.mark.parametrize(
    "files",
    [
        {"Makefile": "A = $(A) $(B)$(B)\nB = $(call B)$(call B)\nall:\n\tnvcc $(A) a.cu\n"},
        {"Makefile": "all:\n\t$(MAKE) X=$(X)x\n\t$(MAKE) X=$(X)y\n"},
        {"CMakeLists.txt": "macro(m)\nm()\nm()\nendmacro()\nwhile(1)\nm()\nendwhile()"},
        {"build.sh": "sh build.sh\nsh build.sh\n"},
    ],
)
def test_a_build_without_end_is_given_up(tmp_path, files):
    others = {"later/Makefile": "all:\n\tnvcc b.cu\n", "later/b.cu": ""}
    assert "later/b.cu" in model(tmp_path, files | others).compiling


def test_each_way_in_which_a_file_is_compiled_is_parsed():
    source = "#ifdef SECOND\nint broken = nowhere;\n#endif\n__global__ void k() {}\n"
    makefile = "all:\n\tnvcc -DFIRST -c a.cu\n\tnvcc -DSECOND -c a.cu\n"
    blockers = port({"a.cu": source, "Makefile": makefile}).plan.blockers
    assert [(each.id, each.line) for each in blockers] == [("clang-error", 2)]


@pytest.mark.parametrize(("compiler", "ids"), [("g++", []), ("nvcc", ["clang-error"])])
def test_clangs_errors_count_only_where_clang_will_compile(compiler, ids):
    source = "#include <cuda_runtime.h>\nvoid f(int n) { int a[n] = {1}; cudaFree(a); }\n"
    ported = port({"a.cpp": source, "Makefile": f"all:\n\t{compiler} -c a.cpp\n"})
    assert [each.id for each in ported.plan.blockers] == ids


@pytest.mark.parametrize(
    ("name", "text", "subject"),
    [
        ("Makefile", "N = nv\nall:\n\t$(N)cc -c a.cu\n\tnvcc -c a.cu\n", "nvcc"),
        ("Makefile", "L = cublas\nall:\n\tnvcc a.cu $(subst x,-l,x$(L))\n", "cublas"),
        (
            "Makefile",
            "T = local/cuda\nall:\n\tnvcc a.cu /usr/$(T)/lib64/crt.o\n",
            "/usr/local/cuda",
        ),
        ("Makefile", "G = gencode\nall:\n\tnvcc -$(G) arch=compute_70 a.cu\n", "-gencode"),
        (
            "Makefile",
            "A = -arch=sm_70\nifeq ($(findstring sm_,$(A)),)\n$(error no)\nendif\n"
            "all:\n\tnvcc $(A) a.cu\n",
            "error",
        ),
        (
            "CMakeLists.txt",
            "find_package(CUDA)\ncuda_link_separable_compilation_objects(a)\n",
            "cuda_link_separable_compilation_objects",
        ),
        (
            "CMakeLists.txt",
            "project(p CUDA)\nset(P CUDAToolkit)\nfind_package(${P})\n",
            "CUDAToolkit",
        ),
    ],
)
def test_what_the_ported_build_still_reaches_is_a_blocker(name, text, subject):
    assert [each.subject for each in port({name: text, "a.cu": ""}).plan.blockers] == [subject]


def test_what_it_cannot_reach_is_none():
    makefile = "N = nv\nall:\n\tnvcc a.cu\nifeq ($(OS),Windows_NT)\n\t$(N)cc a.cu\nendif\n"
    assert port({"Makefile": makefile, "a.cu": ""}).plan.blockers == []


def test_a_build_that_was_given_up_is_said_to_be():
    makefile = "all:\n\tnvcc a.cu\n\t$(MAKE) X=$(X)x\n\t$(MAKE) X=$(X)y\n"
    found = port({"Makefile": makefile, "a.cu": ""}).findings
    assert [(each.file, each.id) for each in found] == [("Makefile", "not-analysed")]
