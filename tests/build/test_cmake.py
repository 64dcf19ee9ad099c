import pytest
from helpers import port, run

from porter.wavesim.toolchain import find_toolchain

FAST = "-fgpu-approx-transcendentals -fgpu-flush-denormals-to-zero"
FAST += " -fno-hip-fp32-correctly-rounded-divide-sqrt"
INCLUDE = 'include("${CMAKE_CURRENT_LIST_DIR}/porter_support/hip.cmake")\n'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("project(CUDA LANGUAGES CUDA)", INCLUDE + "project(CUDA LANGUAGES CXX HIP)"),
        (
            "if(A)\n  enable_language(CUDA)\nendif()",
            INCLUDE + "if(A)\n  enable_language(HIP)\nendif()",
        ),
        ('set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -arch=sm_70") # why\nx()', "x()"),
        ("set(CMAKE_CUDA_FLAGS --use_fast_math)", f'set(CMAKE_HIP_FLAGS "{FAST}")'),
        (
            'set(F "-Xcompiler=-a,-b")\nstring(APPEND CMAKE_CUDA_FLAGS " ${F}")',
            'set(F "-a -b")\nstring(APPEND CMAKE_HIP_FLAGS " ${F}")',
        ),
        (
            "add_compile_options($<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-a,-b -G>)",
            "add_compile_options($<$<COMPILE_LANGUAGE:HIP>:-a;-b -g>)",
        ),
        (
            'add_compile_options(-O2 "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:SHELL:-Xptxas -v -G>")',
            'add_compile_options(-O2 "$<$<COMPILE_LANG_AND_ID:HIP,Clang>:SHELL:-g>")',
        ),
        (
            "add_compile_options(-O2 $<$<COMPILE_LANGUAGE:CUDA>:--restrict>)",
            "add_compile_options(-O2)",
        ),
        (
            "set_source_files_properties(a.cpp PROPERTIES LANGUAGE CUDA)",
            "set_source_files_properties(a.cpp PROPERTIES LANGUAGE HIP)",
        ),
        (
            "target_link_libraries(a cublas ${CUDA_cublas_LIBRARY} m)",
            INCLUDE
            + "find_package(hipblas REQUIRED)\n"
            + "target_link_libraries(a roc::hipblas roc::hipblas m)",
        ),
        (
            "link_directories(/usr/local/cuda/lib64 $ENV{CUDA_HOME}/lib64)",
            INCLUDE + "link_directories(${ROCM_PATH}/lib ${ROCM_PATH}/lib)",
        ),
        ("target_link_libraries(a CUDA::nppc)", "target_link_libraries(a nppc)"),
        (
            "set(A m cufile)\nlist(APPEND B ${A})\ntarget_link_libraries(a ${B})\nset(C cuda)",
            "set(A m hipfile)\nlist(APPEND B ${A})\ntarget_link_libraries(a ${B})\nset(C cuda)",
        ),
        (
            "add_custom_command(COMMAND ${CMAKE_CUDA_COMPILER} -G -cubin a.cu COMMAND tar -t 1)",
            INCLUDE + "add_custom_command(COMMAND ${HIP_HIPCC_EXECUTABLE} "
            '"--offload-arch=$<JOIN:${CMAKE_HIP_ARCHITECTURES},$<COMMA>>" '
            "${PORTER_FLAGS} -g --genco a.cu COMMAND tar -t 1)",
        ),
        (
            "find_library(VM NAMES nvvm PATHS a)\nlink_libraries(${VM})",
            "set(VM nvvm)\nlink_libraries(${VM})",
        ),
        (
            "find_library(RT cudadevrt)",
            INCLUDE + "find_package(hip REQUIRED)\nset(RT hip::host)",
        ),
        ("find_library(VM nvvm)\nif(VM)\n  link_libraries(${VM})\nendif()", None),
        ("cuda_add_library(a a.cu OPTIONS -arch=sm_35)", "porter_add_library(a a.cu)"),
        (
            "project(a C CUDA)\nif(A)\n  link_libraries(cuda)\nendif()\nlink_libraries(cudart)",
            INCLUDE + "project(a C HIP)\nfind_package(hip REQUIRED)\n"
            "if(A)\n  link_libraries(hip::host)\nendif()\nlink_libraries(hip::host)",
        ),
        ("add_library(cuda a.c)\ntarget_link_libraries(a cuda)", None),
        ("set(CMAKE_CUDA_ARCHITECTURES 80)\nlist(GET CMAKE_CUDA_ARCHITECTURES 0 first)", None),
        ('# project(a CUDA)\n#[[ enable_language(CUDA) ]]\nmessage("nvcc -G CUDA::cublas")', None),
    ],
)
def test_rewrites(before, after):
    assert port({"CMakeLists.txt": before})["CMakeLists.txt"] == (after or before)


def test_what_cannot_be_ported_is_flagged():
    text = """
        target_link_libraries(a CUDA::nvjpeg)
        set_property(TARGET a PROPERTY CUDA_PTX_COMPILATION ON)
        cuda_compile_ptx(out a.cu)
        find_package(Thrust)
        find_library(VM nvvm)
        include_directories(${CUDA_SDK_ROOT_DIR} ${CUDA_OURS} ${CUDA_INCLUDE_DIRS})
        target_link_libraries(a OpenMP::OpenMP_CUDA)
        set(CUDA_OURS x)
    """
    assert [finding.line for finding in port({"CMakeLists.txt": text}).findings] == [
        1,
        2,
        3,
        4,
        5,
        6,
        7,
    ]


def test_thrust_needs_a_newer_standard():
    text = "set(CMAKE_CXX_STANDARD 11)\nset_property(TARGET a PROPERTY CUDA_STANDARD 14)\n"
    assert port({"CMakeLists.txt": text, "a.cu": "#include <thrust/sort.h>"})["CMakeLists.txt"] == (
        "set(CMAKE_HIP_STANDARD 17)\nset(CMAKE_CXX_STANDARD 11)\n"
        "set_property(TARGET a PROPERTY HIP_STANDARD 17)\n"
    )


def test_a_command_that_copies_cudas_headers_is_a_blocker():
    text = """
        list(GET CUDAToolkit_INCLUDE_DIRS 0 FIRST)
        include_directories(${FIRST}/cccl)
        file(COPY ${FIRST}/mma.h ${OURS}/a.h DESTINATION .)
    """
    blockers = port({"CMakeLists.txt": text}).plan.blockers
    assert [(finding.line, finding.subject) for finding in blockers] == [(3, "mma.h")]


@pytest.mark.needs("hipcc")
def test_what_came_with_cusolver_links_beside_a_target_that_cannot(tmp_path):
    result = port(
        {
            "CMakeLists.txt": """
                cmake_minimum_required(VERSION 3.21)
                project(solve CXX)
                find_package(CUDAToolkit REQUIRED)
                add_compile_options(-Wall -Werror)
                add_executable(solve solve.cpp)
                target_link_libraries(solve CUDA::cusolver CUDA::cudart)
                find_library(VM nvvm)
                add_executable(unportable solve.cpp)
                target_link_libraries(unportable ${VM})
            """,
            "solve.cpp": """
                #include <cusparse.h>
                int main() { cudaFree(0); return cusparseGetMatIndexBase(nullptr); }
            """,
        }
    )
    assert [finding.subject for finding in result.plan.blockers] == ["nvvm"]
    cmake = [*find_toolchain().launcher, "cmake"]
    lenient = "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined"
    run(*cmake, "-B", "build", lenient, cwd=result.write(tmp_path))
    run(*cmake, "--build", "build", "--target", "solve", cwd=tmp_path)


def test_a_standard_in_a_variable_is_raised_if_each_of_its_values_is_too_old():
    text = """set(OLD 14)\nset(OLD 11)\nset(NEW 20)\nset(CMAKE_CUDA_STANDARD ${OLD})
list(APPEND CUDA_NVCC_FLAGS -std=c++${OLD} "-std=c++${NEW}" -std=c++${UNKNOWN})\n"""
    ported = port({"CMakeLists.txt": text, "a.cu": "#include <thrust/sort.h>"})["CMakeLists.txt"]
    assert "set(OLD 11)" in ported and "set(CMAKE_HIP_STANDARD 17)" in ported
    assert '-std=c++17 "-std=c++${NEW}" -std=c++${UNKNOWN})' in ported
