"""Each project in corpus/builds/ is ported and built by its own build. As SYCL it is run too."""

import os

import pytest
from helpers import CORPUS, make_tree, port, read_tree, run

CASES = sorted((CORPUS / "builds").iterdir())
TARGETS = [
    pytest.param("hip", marks=pytest.mark.needs("hipcc")),
    pytest.param("sycl", marks=pytest.mark.needs("icpx")),
]
SEVEN = """
    __global__ void k(int *o) { *o = acme_peer(7); }
    int acme_seven() {
      int *d, h = 0;
      cudaMalloc(&d, 4);
      k<<<1, 32>>>(d);
      cudaMemcpy(&h, d, 4, cudaMemcpyDeviceToHost);
      return h;
    }
"""


def shell(script, target, cwd):
    return run(*["in-rocm"] * (target == "hip"), "env", "-u", "CXX", "sh", "-ec", script, cwd=cwd)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_it_builds_with_no_blocker(case, target, tmp_path):
    ported = port(read_tree(case), to=target)
    assert ported.plan.blockers == []
    assert port(ported.files, to=target).plan.changed == []
    is_cmake = (case / "CMakeLists.txt").exists()
    shell("cmake -B . && make" if is_cmake else "make", target, ported.write(tmp_path))
    if target == "sycl":
        assert run(tmp_path / "program") == "PASS\n"
    else:
        assert b"amdgcn-amd-amdhsa--gfx942" in (tmp_path / "program").read_bytes()


@pytest.mark.parametrize("target", TARGETS)
def test_a_program_builds_against_the_installed_package_alone(target, tmp_path):
    library = {
        "CMakeLists.txt": """
            cmake_minimum_required(VERSION 3.21)
            project(Acme CXX CUDA)
            find_package(CUDAToolkit REQUIRED)
            add_library(acme STATIC lib.cu)
            target_include_directories(acme PUBLIC
              $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
            target_link_libraries(acme PUBLIC CUDA::cudart)
            install(TARGETS acme EXPORT Acme)
            install(DIRECTORY include/ DESTINATION include FILES_MATCHING PATTERN "*.cuh")
            install(EXPORT Acme FILE AcmeConfig.cmake DESTINATION lib/cmake/Acme)
        """,
        "include/acme/acme.cuh": """
            #pragma once
            __device__ inline int acme_peer(int v) { return __shfl_xor_sync(~0u, v, 1); }
            int acme_seven();
        """,
        "lib.cu": f"#include <acme/acme.cuh>\n{SEVEN}",
    }
    language, compiler = ("HIP", "") if target == "hip" else ("CXX", "-DCMAKE_CXX_COMPILER=icpx")
    user = {
        "CMakeLists.txt": f"""
            cmake_minimum_required(VERSION 3.21)
            project(user CXX {language})
            find_package(Acme REQUIRED)
            add_executable(program main.cpp)
            set_source_files_properties(main.cpp PROPERTIES LANGUAGE {language})
            target_link_libraries(program acme)
        """,
        "main.cpp": "#include <acme/acme.cuh>\nint main() { return acme_seven() != 7; }\n",
    }
    port(library, to=target).write(tmp_path / "library")
    make_tree(tmp_path / "user", user)
    script = f"""
        cmake -S library -B library/build && cmake --build library/build
        cmake --install library/build --prefix "$PWD/prefix" && rm -r library
        export CMAKE_PREFIX_PATH="$PWD/prefix"
        cmake -S user -B out -DCMAKE_HIP_ARCHITECTURES=gfx942 {compiler}
        cmake --build out
    """
    shell(script, target, tmp_path)
    assert os.access(tmp_path / "out/program", os.X_OK)
    if target == "sycl":
        run(tmp_path / "out/program")


@pytest.mark.needs("hipcc")
@pytest.mark.parametrize("driver", ["--offload-new-driver", "--no-offload-new-driver"])
def test_device_code_is_linked_for_the_hosts_linker_under_both_drivers(driver, tmp_path):
    makefile = """
        program: main.o scale.o
        \tnvcc $(DRIVER) -dlink $^ -o linked.o
        \tnvcc $(DRIVER) -lib scale.o linked.o -o libscale.a
        \tg++ main.o -Wl,--whole-archive libscale.a -Wl,--no-whole-archive -lcudart -o $@
        %.o: %.cu
        \tnvcc $(DRIVER) -dc $< -o $@
    """
    ported = port(read_tree(CORPUS / "builds/nvcc-lib") | {"Makefile": makefile})
    assert ported.plan.blockers == []
    shell(f"make DRIVER={driver}", "hip", ported.write(tmp_path))
    sections = run("readelf", "-SW", tmp_path / "program")
    assert ".hip_fatbin" in sections and b"gfx942" in (tmp_path / "program").read_bytes()


@pytest.mark.needs("hipcc")
def test_what_an_old_and_probing_cmake_project_needs(tmp_path):
    lists = """
        cmake_minimum_required(VERSION 2.8)
        project(old)
        find_package(CUDA REQUIRED)
        try_compile(WORKS ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/probe.cpp
          CMAKE_FLAGS -DLINK_LIBRARIES:STRING=${CUDA_CUDART_LIBRARY})
        if(NOT WORKS OR NOT CMAKE_CUDA_ARCHITECTURES)
          message(SEND_ERROR "no toolkit")
        endif()
        set(ARCH "-arch=sm_86")
        set_source_files_properties(main.cu PROPERTIES COMPILE_FLAGS ${ARCH})
        cuda_add_executable(program main.cu)
        set_target_properties(program PROPERTIES LINK_FLAGS "-arch=sm_86")
    """
    probe = "#include <cuda_runtime.h>\nint main() { return cudaDeviceSynchronize(); }\n"
    ported = port({"CMakeLists.txt": lists, "probe.cpp": probe, "main.cu": "int main() {}"})
    assert ported.plan.blockers == []
    shell("cmake -B build && cmake --build build", "hip", ported.write(tmp_path))


@pytest.mark.needs("hipcc")
def test_a_makefile_that_exports_everything_and_asks_pkg_config(tmp_path):
    makefile = """
        export
        program: host.o kernel.o
        \t$(CXX) $^ $(shell pkg-config --libs cudart-12.4) -o $@
        kernel.o: kernel.cu
        \tnvcc -c $<
    """
    host = "#include <cuda_runtime.h>\nint main() { return cudaDeviceSynchronize(); }\n"
    ported = port({"Makefile": makefile, "host.cpp": host, "kernel.cu": "__global__ void k() {}"})
    assert ported.plan.blockers == []
    shell("make", "hip", ported.write(tmp_path))


def test_placing_support_files_leaves_the_port_and_other_projects_alone(tmp_path):
    peer = "__device__ inline int peer(int v) { return __shfl_xor_sync(~0u, v, 1); }\n"
    files = {
        "Makefile": "all:\n\tcp src/a.cuh .\n\tcp src/a.cuh ../prefix\nnever:\n\tnvcc main.cu\n",
        "src/a.cuh": peer,
        "src/CMakeLists.txt": "project(p CUDA)\n",
        "main.cu": '#include "src/a.cuh"\n',
    }
    other = {"other/b.h": '#include "porter_support/warp.h"\n', "other/porter_support/warp.h": "//"}
    prefix, ported = make_tree(tmp_path / "prefix", other), port(files)
    (prefix / "other/porter_support").touch()
    before = read_tree(prefix)
    run("make", cwd=(folder := ported.write(tmp_path / "port")))
    assert ported.files.items() <= read_tree(folder).items()
    assert before.items() <= read_tree(prefix).items()
    for copy in (folder / "a.cuh", prefix / "a.cuh"):
        assert (copy.parent / copy.read_text().split('"')[1]).is_file()
