import pytest
from helpers import port

from porter.model.findings import Severity


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("#ifdef __CUDA_ARCH__", "#ifdef __HIP_DEVICE_COMPILE__"),
        ("#if __CUDA_ARCH__ >= 700", "#if PORTER_CUDA_ARCH >= 700"),
        ("#if !defined(__CUDACC__)", "#if !defined(__HIPCC__)"),
        ("#if CUDA_VERSION >= 11000", "#if PORTER_CUDA_VERSION >= 11000"),
        ("#if defined(__CUDACC__) || defined(__HIPCC__)",) * 2,
    ],
)
def test_guard(before, after):
    result = port({"a.h": f"{before}\nint a;\n#endif\n"})
    assert f"{after}\nint a;" in result["a.h"]
    assert ("porter_support/guards.h" in result.files) == ("PORTER_" in after)
    assert port(result.files).files == result.files


@pytest.mark.parametrize(
    "text",
    [
        "#ifdef __HIP_PLATFORM_AMD__\n#include <hip/hip_ext.h>\n#else\n#include <cuda.h>\n#endif\n",
        "#if defined(__CUDACC__)\nCUstream s;\n#elif defined(__HIPCC__)\nhipStream_t s;\n#endif\n",
        "#ifdef __CUDACC__\ncudaStream_t s;\n#endif\n#ifdef __HIPCC__\nhipStream_t s;\n#endif\n",
        "#ifdef WITH_CUDA\ncudaStream_t s;\n#elif defined(WITH_HIP)\nhipStream_t s;\n#endif\n",
        "#ifndef USE_ROCM\nint e = cudaTeleport();\n#endif\n",
        "#ifdef USE_HIP\n#define cudaFree hipFree\n#endif\ninline void f() { cudaFree(0); }\n",
    ],
)
def test_code_with_a_hip_branch_is_left_alone(text):
    result = port({"a.h": text})
    assert result["a.h"] == text
    assert result.plan.blockers == []


def test_a_hip_branch_behind_the_projects_switch_is_announced():
    files = {"a.h": "#ifdef USE_HIP\nhipStream_t s;\n#else\ncudaStream_t s;\n#endif\n"}
    assert [(f.id, f.subject) for f in port(files).findings] == [("own-hip-branch", "USE_HIP")]
    assert port(files, define=("USE_HIP",)).findings == ()


def test_a_file_that_needs_porting_anyway_gets_the_switch():
    header = "#ifndef USE_ROCM\n#include <cuda_runtime.h>\n#endif\n"
    result = port({"a.h": header, "main.cu": '#include "a.h"\nint e = cudaSuccess;\n'})
    assert result["a.h"] == header
    assert result.text.startswith("#ifndef USE_ROCM\n#define USE_ROCM 1\n#endif\n#include <hip/")
    assert port(result.files).files == result.files


def test_a_neighbouring_hip_block_that_supplies_other_things_is_no_hip_branch():
    cuda = "#ifdef __CUDACC__\n#define CUDA_OK cudaSuccess\n#endif\n"
    result = port({"a.h": cuda + "#ifdef __HIPCC__\n#define HIP_OK hipSuccess\n#endif\n"})
    assert result["a.h"].startswith("#ifdef __HIPCC__\n#define CUDA_OK hipSuccess\n")


def test_a_comparison_with_an_unknown_version_is_a_blocker_and_a_switch_is_not():
    assert port("#if cudaNewVersion >= 3\n#endif\n").ids == ["unknown-name"]
    assert port("#ifdef CUDNN_ENABLED\n#endif\n").ids == []


@pytest.mark.parametrize("target", ["hip", "sycl"])
@pytest.mark.parametrize("macro", ["_COOPERATIVE_GROUPS_H_", "__DEVICE_TYPES_H__"])
def test_a_test_of_a_toolkit_macro_that_no_rule_knows_is_a_blocker(macro, target):
    source = f"#include <cooperative_groups.h>\n#ifdef {macro}\nint steps = 2;\n#endif\n"
    assert [(f.id, f.subject) for f in port(source, to=target).findings] == [
        ("unknown-name", macro)
    ]


def test_a_header_for_each_vendor_is_left_alone():
    files = {
        "gpu.h": '#ifdef __HIPCC__\n#include "amd.h"\n#else\n#include "nvidia.h"\n#endif\n',
        "amd.h": "#include <hip/hip_runtime.h>\n#define __shfl_sync(m, v, l) __shfl(v, l, 32)\n",
        "nvidia.h": "#include <cuda.h>\ninline int e = cudaTeleport();\n",
        "main.cu": '#include "gpu.h"\n__device__ int f() { return __shfl_sync(~0u, 1, 0); }\n',
    }
    result = port(files)
    assert result.plan.changed == [] and result.findings == ()


def test_a_switch_that_turns_hip_off_is_no_hip_branch():
    assert "hipStream_t" in port({"a.h": "#ifndef NO_HIP\n#else\ncudaStream_t s;\n#endif\n"})["a.h"]


def test_a_path_for_newer_gpus_is_announced():
    assert port("#if __CUDA_ARCH__ >= 1000\nint a;\n#endif\n").ids == ["guard-path"]


def test_a_guard_that_cuda_does_not_define_is_no_finding():
    assert port("#ifdef __CUDA_NEW_THING__\n#endif\n").ids == []


def test_a_blocker_that_is_never_compiled_is_a_note():
    [finding] = port("#if CUDART_VERSION < 9000\nint e = cudaTeleport();\n#endif\n").findings
    assert finding.severity is Severity.NOTE


def guarded(fallback):
    body = f"#if __CUDA_ARCH__ >= 900\ncudaTeleport(p);\n#else\n{fallback}\n#endif"
    return port(f"void f(int *p) {{\n{body}\n}}")


def test_a_plain_fallback_is_taken_instead_of_a_blocker():
    result = guarded("*p = p[1] + 1;")
    assert "#if PORTER_CUDA_ARCH_800 >= 900" in result.text
    assert result.plan.blockers == [] and "guard-fallback" in result.ids
    again = port(result.files)
    assert again.files == result.files and again.plan.blockers == []


@pytest.mark.parametrize(
    "fallback",
    ["", "return;", "*p = 0;", "(void)p;", "assert(false);", "#error needs sm_90", "cudaOther(p);"],
)
def test_a_fallback_that_does_not_do_the_work_is_not_taken(fallback):
    result = guarded(fallback)
    assert "#if PORTER_CUDA_ARCH >= 900" in result.text
    assert result.plan.blockers[0].subject == "cudaTeleport"
