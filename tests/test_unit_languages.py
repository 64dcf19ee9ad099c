"""The build, and not a file's suffix, says what language it is and who compiles it."""

import pytest
from helpers import port, run

WORD = "#ifdef TEST\ntypedef int word;\n#else\ntypedef long word;\n#endif\n"
FILES = {
    "main.cu": '#include "word.h"\n__global__ void k(word *) {}\n',
    "host.cpp": '#include "word.h"\nword w;\n',
}
CMAKE = """project(p CXX CUDA)
set_source_files_properties(host.cpp PROPERTIES LANGUAGE CUDA)
add_executable(p main.cu host.cpp)
"""


@pytest.mark.parametrize(
    ("macro", "build", "differs"),
    [
        ("__NVCC__", {"Makefile": "p:\n\tnvcc main.cu host.cpp\n"}, False),
        ("__NVCC__", {"Makefile": "p:\n\tg++ -c host.cpp\n\tnvcc main.cu host.o\n"}, True),
        ("__CUDACC__", {"Makefile": "p:\n\tnvcc main.cu host.cpp\n"}, True),
        ("__CUDACC__", {"Makefile": "p:\n\tnvcc -x cu main.cu host.cpp\n"}, False),
        ("__CUDACC__", {"CMakeLists.txt": CMAKE}, False),
    ],
)
def test_a_host_file_sees_nvccs_macros_only_if_it_did(macro, build, differs):
    ported = port(FILES | build | {"word.h": WORD.replace("TEST", macro)})
    assert ("PORTER_CUDA_UNIT" in ported["word.h"]) == differs


@pytest.mark.needs("icpx")
def test_a_c_file_that_gxx_compiles_is_cpp(tmp_path):
    files = {
        "main.c": "#include <cuda_runtime.h>\nint main() { return bool(cudaFree(nullptr)); }",
        "Makefile": "p: main.o\n\tnvcc main.o -o p\nmain.o: main.c\n\tg++ -c main.c\n",
    }
    ported = port(files, to="sycl")
    assert ported.plan.blockers == []
    run("make", cwd=ported.write(tmp_path))
    run(tmp_path / "p")


@pytest.mark.needs("icpx")
def test_a_c_file_that_is_compiled_as_it_is_linked_stays_c(tmp_path):
    files = {
        "main.c": "int count(void);\nint main(void) { int class = count(); return class - N; }\n",
        "count.cu": 'extern "C" int count() { return 3 + cudaFree(nullptr); }\n',
        "Makefile": "p:\n\tnvcc -c count.cu\n\tgcc -D N=3 -std=c99 main.c count.o -o p -lcudart\n",
    }
    run("make", cwd=port(files, to="sycl").write(tmp_path))
    run(tmp_path / "p")


def test_a_cu_file_with_no_cuda_still_gets_the_headers_that_nvcc_gave_it():
    ported = port('int main(int, char **words) { return strcmp(*words, "a"); }\n', to="sycl")
    assert ported["main.cpp"].startswith("#include <string.h>\nint main")


@pytest.mark.needs("in-rocm")
def test_nvccs_output_folder_names_the_object_in_a_dependency_file(tmp_path):
    makefile = 'all:\n\tnvcc -odir "out" -M -o a.d a.cu\n'
    ported = port({"a.cu": "__global__ void k() {}\n", "Makefile": makefile})
    assert ported.plan.blockers == []
    run("in-rocm", "make", cwd=ported.write(tmp_path))
    assert (tmp_path / "a.d").read_text().startswith("out/a.o:")
