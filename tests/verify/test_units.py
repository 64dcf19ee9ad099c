import json

from helpers import HIP_FLAGS, make_tree

from porter.commands.verify.compiling import read_errors
from porter.commands.verify.units import Units
from porter.project.files import Project
from porter.project.options import Options
from porter.rules.loader import load_rules

MAIN = "int main() {}\n"


def units(folder, files):
    return Units(Project(make_tree(folder, files), Options()), load_rules("hip"), [])


def flags(found, path):
    own = (flag for flag in found.compilation(path).flags if flag not in HIP_FLAGS)
    return [flag.replace(str(found.project.root), "") for flag in own]


def test_flags_and_sources_come_from_the_makefile(tmp_path):
    makefile = """
        include flags.mk
        OBJECTS = $(patsubst %.cu,obj/%.o,main.cu) obj/util.o
        program: $(OBJECTS)
        \thipcc $(OBJECTS) -o $@ $(shell touch ran)
        obj/util.o: lib/util.cu
        \thipcc -DUTIL -fplugin=evil.so -c $< -o $@
        obj/%.o: %.cu
        \thipcc $(FLAGS) -c $< -o $@
    """
    settings = """
        DEBUG = no
        FLAGS := -std=c++20 $(addprefix -I,lib missing) -DNAME='"a b"'
        ifeq ($(DEBUG),yes)
        FLAGS += -DDEBUG
        else ifdef DEBUG
        FLAGS += -D FAST
        else
        FLAGS += -DNEITHER
        endif
    """
    sources = {"main.cu": MAIN, "old.cu": MAIN, "lib/util.cu": "", "lib/unused.cu": ""}
    found = units(tmp_path, {"Makefile": makefile, "flags.mk": settings, **sources})
    assert flags(found, "main.cu") == ["-std=c++20", "-I/lib", '-DNAME="a b"', "-DFAST", "-I"]
    assert flags(found, "lib/util.cu") == ["-DUTIL", "-I"]
    assert [unit.path for unit in found.program(None)] == ["main.cu", "lib/util.cu"]
    assert not (tmp_path / "ran").exists()


def test_flags_come_from_cmake(tmp_path):
    top = """
        project(top HIP)
        set(CMAKE_HIP_STANDARD 20)
        include_directories(${PROJECT_SOURCE_DIR}/common)
        if(DEBUG)
          add_definitions(-DDEBUG)
        endif()
    """
    own = """
        add_executable(a a.cu)
        add_executable(b b.cu)
        target_compile_definitions(a PRIVATE ONLY_A=1)
        set_target_properties(b PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
    """
    files = {"CMakeLists.txt": top, "x/CMakeLists.txt": own, "common/c.h": ""}
    found = units(tmp_path, {**files, "x/a.cu": MAIN, "x/b.cu": MAIN})
    assert flags(found, "x/a.cu") == ["-I/common", "-DONLY_A=1", "-std=c++20", "-I"]
    assert flags(found, "x/b.cu") == ["-I/common", "-std=c++20", "-fgpu-rdc", "-I"]


def test_a_copied_database_leads_into_the_port_not_the_original(tmp_path):
    original = make_tree(tmp_path / "app", {"inc/a.h": ""})
    entry = {
        "directory": str(original),
        "file": "a.cu",
        "command": f"nvcc -I{original}/inc -DA a.cu",
    }
    files = {"compile_commands.json": json.dumps([entry]), "a.cu": "", "inc/a.h": ""}
    assert flags(units(tmp_path / "port", files), "a.cu") == ["-I/inc", "-DA", "-I"]


def test_included_sources_and_plain_ones_are_not_compiled(tmp_path):
    files = {
        "a.cu": '#include "k.cu"',
        "k.cu": "",
        "p.cpp": "",
        "h.cpp": "#include <hip/hip_runtime.h>",
    }
    assert [unit.path for unit in units(tmp_path, files).for_gpu()] == ["a.cu", "h.cpp"]


def test_an_error_in_a_library_is_shown_in_the_users_code(tmp_path):
    project = Project(make_tree(tmp_path, {"a.cu": "", "b.h": ""}), Options())
    output = """\
./a.cu:1:1: warning: unused
./a.cu:2:1: note: of the warning
In file included from ./a.cu:3:
In file included from ./b.h:4:
/opt/rocm/include/x.h:90:5: error: static assertion failed
./a.cu:7:9: note: in instantiation of 'f<int>' requested here
/opt/rocm/include/x.h:95:5: error: redefinition
error: <unknown>:0:0: local memory (70000) exceeds limit (65536) in function 'k'
clang++: error: amdgcn-link command failed with exit code 1
"""
    errors = list(read_errors(output, "a.cu", project))
    assert [error.places[0] for error in errors] == [("a.cu", 7, 9), ("b.h", 4, 1), ("a.cu", 1, 1)]
    assert errors[2].message.startswith("local memory")
