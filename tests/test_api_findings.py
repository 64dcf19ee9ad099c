"""What the runtime, driver and library rules flag, and what they leave alone."""

import pytest
from helpers import port, port_fragment

from porter.rules.loader import load_rules


def in_main(statement):
    return f"int main() {{\n  {statement}\n}}\n"


def found(ported):
    return [(finding.id, finding.severity.value) for finding in ported.findings]


@pytest.mark.parametrize(
    ("statement", "id_", "severity"),
    [
        ("cuGreenCtxCreate(a, b, c, 0);", "green-context", "blocker"),
        ("cuCheckpointProcessLock(a, b);", "checkpoint", "blocker"),
        ("cuGetProcAddress(a, b, 12000, 0);", "unsupported", "blocker"),
        ("cuMemFrobnicate(a);", "unknown-name", "blocker"),
        ("cublasFrobnicate(a);", "unknown-name", "blocker"),
        ("cudaGraphAddDependencies(g, a, b, &edge, 1);", "graph-edge-data", "blocker"),
        ("attribute.id = cudaLaunchAttributeClusterDimension;", "cluster", "blocker"),
        ("cuOccupancyMaxPotentialBlockSize(a, b, f, &sizer, 0, 0);", "unsupported", "blocker"),
        ("cuModuleLoadData(&module, image);", "code-object", "review"),
        ("curand_poisson(state, 2.0);", "random-stream", "blocker"),
        ("curandCreateGenerator(g, CURAND_RNG_PSEUDO_MTGP32);", "random-stream", "blocker"),
        ("cudnnConvolutionForward(a);", "unsupported", "blocker"),
        ("nvmlDeviceSetPersistenceMode(d, 1);", "unsupported", "blocker"),
        ("ncclCommRevoke(a, 0);", "unsupported", "review"),
        ("cuda::counting_semaphore<> s;", "unsupported", "blocker"),
        ("cuda::frobnicate(a);", "unknown-name", "blocker"),
        ("cub::DeviceTopK::MaxKeys(a);", "unsupported", "blocker"),
        ("nppiFilterBox_8u_C1R(a);", "npp", "blocker"),
        ("cuFileReadAsync(a);", "cufile", "blocker"),
        ("nvshmemx_barrier_all_block();", "nvshmem", "blocker"),
        ("cutlass::half_t h;", "cutlass", "blocker"),
        ("cuptiActivityEnable(a);", "cupti", "blocker"),
        ("optixLaunch(a);", "optix", "blocker"),
        ('dlopen("libcuda.so.1", 2);', "cuda-string", "blocker"),
        ('dlopen("/opt/lib/libcublasLt.so.12", 2);', "cuda-string", "blocker"),
        ('popen("nvidia-smi -L", "r");', "cuda-string", "review"),
        ('getenv("CUDA_VISIBLE_DEVICES");', "cuda-string", "note"),
        ('open("kernels/add.ptx");', "cuda-string", "review"),
        ('add("--gpu-architecture=compute_%d%d");', "cuda-string", "blocker"),
        ('add("--use_fast_math");', "cuda-string", "blocker"),
    ],
)
def test_flags(statement, id_, severity):
    assert found(port_fragment(in_main(statement))) == [(id_, severity)]


@pytest.mark.parametrize(
    "statement",
    [
        "cube(current, CUT, cuboid, cursor, cuBool, cuMatrix, CURLcode, CU_ASSERT, CUPS, cubic);",
        'puts("built by nvcc for compute_70, see notes.ptx.txt");',
        "cv::cuda::GpuMat m; at::cuda::current_device();",
    ],
)
def test_other_names_are_left_alone(statement):
    ported = port_fragment(in_main(statement))
    assert found(ported) == []
    assert statement in ported.text


@pytest.mark.parametrize(
    ("operand", "is_flagged"),
    [
        ("(cublasOperation_t)transposed", True),
        ("(cublasOperation_t)(a == 'T')", False),
        ("static_cast<cublasFillMode_t>(1)", True),
        ("cudaDeviceAttr(75)", True),
        ("(cublasOperation_t)CUBLAS_OP_T", False),
        ("sizeof(cublasOperation_t) * 2", False),
        ("std::vector<cublasOperation_t>(2)", False),
        ("(cudaMemcpyKind)1", False),
    ],
)
def test_casts_to_renumbered_enumerations(operand, is_flagged):
    head = "#include <cublas_v2.h>\n#include <vector>\nint transposed, a;\n"
    ported = port(head + in_main(f"auto value = {operand};"))
    assert ported.ids == ["renumbered-enum"] * is_flagged


def test_renumbered_enumerations_are_names_that_rules_port():
    rules = load_rules("hip")
    assert all(rules.names[name].to for name in rules.language.renumbered)


@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_going_on_after_a_failed_assert_is_a_blocker(target):
    tested = "bool f() { return cudaDeviceSynchronize() == cudaErrorAssert; }"
    named = "int f(cudaError_t e) { switch (e) { case cudaErrorAssert: return 1; } }"
    assert [each.id for each in port(tested, to=target).plan.blockers] == ["survived-assert"]
    assert not port(named, to=target).plan.blockers


@pytest.mark.parametrize(
    ("host", "is_blocked"),
    [
        ("void once() { k<<<1, 1>>>(); cudaDeviceReset(); }", True),
        ("int main() { for (int i : {1, 2}) { k<<<1, 1>>>(); cudaDeviceReset(); } }", True),
        ("int main() { k<<<1, 1>>>(); cudaDeviceReset(); k<<<1, 1>>>(); }", True),
        ("int main() { k<<<1, 1>>>(); cudaDeviceReset(); }", False),
        ("int main() { cudaDeviceReset(); k<<<1, 1>>>(); }", False),
        ("void fail() { cudaDeviceReset(); exit(1); }", False),
    ],
)
def test_a_reset_between_kernels_that_change_a_variable_is_a_blocker(host, is_blocked):
    device = "__device__ int calls = sizeof(int2);\n__global__ void k() { calls++; }\n"
    assert port(device + host).ids == ["reset-variables"] * is_blocked
    assert not port(device.replace("__device__", "__managed__") + host).ids
    assert not port("__global__ void k() {}\n" + host).ids
