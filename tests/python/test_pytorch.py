"""PyTorch extensions, through PyTorch's real hipify and with its headers and flags."""

import ast
import importlib
import json
import sys

import pytest
from helpers import HIP_FLAGS, TORCH, make_tree, port, run, simulate_port

from porter.host.resources import TEMPLATES
from porter.rules.loader import load_rules

SETUP = """
    from glob import glob
    from setuptools import setup
    from torch.utils.cpp_extension import CUDAExtension
    setup(ext_modules=[CUDAExtension("ext", glob("cuda/*.cu") + ["cuda/plain.cpp"])])
"""
KERNELS = """\ufeff#include <c10/cuda/CUDAStream.h>
#include <c10/macros/Macros.h>
#include <cuda_fp16.h>
#include <cuda/std/limits>
#include <ATen/cuda/DeviceUtils.cuh>
#include <ATen/native/cuda/block_reduce.cuh>
#include <algorithm>
#include <cstdio>
#define MAJOR_VERSION 3
template <int N> struct Tile { static constexpr int width = std::min(N, 8); };
__global__ void total(int *out) {
  __shared__ int shared[32];
  int v = threadIdx.x, w = threadIdx.x;
  for (int d = C10_WARP_SIZE / 2; d > 0; d /= 2) v += __shfl_down_sync(0xffffffff, v, d);
  if (threadIdx.x % C10_WARP_SIZE == 0) atomicAdd(out, v);
  atomicAdd(out + 1, WARP_SHFL(w, 0) + __popc(WARP_BALLOT(true)));
  w = at::native::cuda_utils::BlockReduceSum(w, shared);
  if (threadIdx.x == 0) out[2] = w;
  out[3] = __half2float(cuda::std::numeric_limits<__half>::lowest());
}
int main() {
  int *out;
  cudaMallocManaged(&out, 16);
  cudaMemset(out, 0, 16);
  total<<<1, 96>>>(out);
  cudaDeviceSynchronize();
  cudaDataType_t type = CUDA_R_16F;
  printf("%d %d %d %d %d", out[0], out[1], out[2], out[3], Tile<20>::width + (type == CUDA_R_32F));
}
"""
RECORDER = """
    import json
    ROCM_HOME = "/opt/rocm"
    def load(**given): print(json.dumps(given))
    load_inline = CUDAExtension = load
"""


def hipify_module():
    sys.path.append(str(TORCH))
    return importlib.import_module("hipify.hipify_python")


def pytorch_flags():
    tree = ast.parse((TORCH / "cpp_extension.py").read_text())
    wanted = ("COMMON_HIP_FLAGS", "COMMON_HIPCC_FLAGS")
    lists = (
        n.value
        for n in tree.body
        if isinstance(n, ast.Assign) and ast.unparse(n.targets[0]) in wanted
    )
    return [
        *(flag for each in lists for flag in ast.literal_eval(each)),
        "-std=c++20",
        f"-isystem{TORCH}/include",
    ]


def is_left_alone(folder, *sources):
    """As CUDAExtension calls it."""
    paths = [str(folder / source) for source in sources]
    results = hipify_module().hipify(
        str(folder),
        output_directory=str(folder),
        includes=[f"{folder}/*"],
        extra_files=paths,
        is_pytorch_extension=True,
        hipify_extra_files_only=True,
        show_progress=False,
    )
    return all(results[path].hipified_path is None for path in paths)


def recorded(script, tmp_path, name="jit.py"):
    ported = port({name: script})
    assert ported.plan.blockers == [] and port(ported.files).files == ported.files
    folder = make_tree(ported.write(tmp_path), {"torch/utils/cpp_extension.py": RECORDER})
    return json.loads(run(sys.executable, folder / name))


@pytest.mark.needs("torch", "wavesim-cc")
@pytest.mark.parametrize("arch", ["gfx942", "gfx1100"])
def test_an_extension_passes_hipify_and_keeps_warps_of_32(arch, tmp_path):
    files = {"cuda/a.cu": KERNELS.encode(), "cuda/plain.cpp": "int MAJOR_VERSION;\n"}
    ported = port({"setup.py": SETUP, **files})
    assert ported.plan.blockers == [] and port(ported.files).files == ported.files
    assert not is_left_alone(make_tree(tmp_path / "original", files), "cuda/plain.cpp")
    folder = ported.write(tmp_path / "port")
    assert is_left_alone(folder, *files)
    unused = ["-ffunction-sections", "-Wl,--gc-sections"]  # PyTorch's libraries are not at hand
    assert simulate_port(folder, *pytorch_flags(), *unused, arch=arch) == "4560 6144 4560 -65504 8"


@pytest.mark.needs("torch")
def test_each_header_gets_the_name_that_pytorch_gives_it():
    rules, top = load_rules("hip"), TORCH / "include"
    folders = ("c10/cuda", "ATen/cuda", "ATen/native/cuda", "THC")
    headers = [p.relative_to(top).as_posix() for f in folders for p in (top / f).rglob("*.*h")]
    assert len(headers) > 100
    theirs = {header: hipify_module().get_hip_file_path(header, True) for header in headers}
    assert {header: rules.header_rule(header).to for header in headers} == theirs


@pytest.mark.needs("torch", "hipcc")
def test_the_host_reads_the_pretended_gpu(tmp_path):
    source = """#include <ATen/cuda/CUDAContextLight.h>
        int lanes() { return at::cuda::getCurrentDeviceProperties()->warpSize; }
        int more() { return at::cuda::warp_size(); }
    """
    ported = port({"a.cpp": source})
    assert ported.plan.blockers == [] and ported["a.cpp"].count("porter_torch::") == 2
    run("in-rocm", "g++", "-fsyntax-only", *pytorch_flags(), "a.cpp", cwd=ported.write(tmp_path))


@pytest.mark.needs("torch", "hipcc")
def test_every_name_that_a_rule_writes_exists(tmp_path):
    rules = [each for each in load_rules("hip").names.values() if each.effects.library == "PyTorch"]
    lines = {f'#include "{each.effects.include[0].partition("/")[2]}"': None for each in rules}
    uses = [f"using ::{each.to.removeprefix('::')};" for each in rules]
    (tmp_path / "a.hip").write_text("\n".join([*lines, "namespace probe {", *uses, "}"]))
    folders = [f"-I{TEMPLATES}/support/{each}" for each in ("hip", "common")]
    flags = ["--offload-arch=gfx942", "--cuda-device-only", "-fsyntax-only", *folders]
    run("hipcc", *flags, *pytorch_flags(), "a.hip", cwd=tmp_path)


@pytest.mark.parametrize(
    ("before", "use", "after"),
    [
        ("namespace at::native {", "cuda_utils::WarpReduceSum", "}"),
        ("namespace utils = at::native::cuda_utils;", "utils::WarpReduceSum", ""),
        ("using namespace at::native::cuda_utils;", "WarpReduceSum", ""),
        ("using at::native::cuda_utils::WarpReduceSum;", "WarpReduceSum", ""),
    ],
)
def test_atens_helpers_are_found_by_any_route(before, use, after):
    source = "#include <ATen/native/cuda/block_reduce.cuh>\n"
    source += f"{before} __global__ void k(int *v) {{ *v = {use}(1); }} {after}"
    assert "porter_torch::WarpReduceSum" in port(source).text


def test_load_gets_ported_flags_and_other_lists_stay(tmp_path):
    script = """
        from torch.utils import cpp_extension
        flags = ["--expt-relaxed-constexpr", "-Xptxas -O3", "-maxrregcount 60", "-DWITH_CUDA"]
        flags.append("-lineinfo")
        cpp_extension.load(name=["-lineinfo", "-arch=sm_80"], extra_cuda_cflags=flags,
                           extra_ldflags=["-lcublas"])
    """
    given = recorded(script, tmp_path)
    assert given["name"] == ["-lineinfo", "-arch=sm_80"] and given["extra_ldflags"] == ["-lhipblas"]
    assert given["extra_cuda_cflags"][:5] == [*HIP_FLAGS, "-D", "WITH_CUDA"]
    assert "-lineinfo" not in given["extra_cuda_cflags"]


@pytest.mark.needs("torch", "hipcc")
def test_load_inline_passes_hipify_and_compiles(tmp_path):
    script = """
        from torch.utils.cpp_extension import load_inline
        code = "__global__ void k(int *v) { *v = __shfl_sync(~0u, *v, C10_WARP_SIZE - 1); }"
        load_inline(name="k", cpp_sources="", cuda_sources=[code], no_implicit_headers=True,)
    """
    given = recorded(script, tmp_path)
    assert given["no_implicit_headers"] is True
    files = {"main.cpp": given["cpp_sources"], "cuda.cu": given["cuda_sources"]}
    folder = make_tree(
        tmp_path / "build", {name: "\n".join(parts).encode() for name, parts in files.items()}
    )
    assert is_left_alone(folder, *files)
    flags = [*pytorch_flags(), *given["extra_cuda_cflags"], "--offload-arch=gfx942"]
    run("hipcc", *flags, "-c", "cuda.cu", cwd=folder)


@pytest.mark.parametrize(
    "asking",
    [
        'subprocess.check_output([CUDA_HOME + "/bin/nvcc", "-V"], text=True)',
        'subprocess.run([compiler, "--version"], capture_output=True, text=True).stdout',
        'os.popen(f"{CUDA_HOME}/bin/nvcc --version").read()',
    ],
)
def test_a_probe_of_nvcc_gets_the_pretended_version(asking, tmp_path):
    script = f"""
        import os, subprocess
        from torch.utils.cpp_extension import CUDA_HOME, load
        compiler = os.path.join(CUDA_HOME, "bin", "nvcc")
        load(name={asking})
    """
    assert "release 13.0," in recorded(script, tmp_path)["name"]


@pytest.mark.parametrize(
    ("flags", "for_host", "for_device"),
    [
        ('["-O2"]', ["-O2"], ["-O2"]),
        ('{"cxx": ["-g"]}', ["-g"], []),
        ('{"cxx": [], "nvcc": more()}', [], ["-O2"]),
        ('{"cxx": [], "nvcc": [f"-Xcompiler=-std=c++{10 + 10}"]}', [], ["-std=c++20"]),
    ],
)
def test_an_extension_gets_its_flags_in_any_form(flags, for_host, for_device, tmp_path):
    script = f"""
        from torch.utils.cpp_extension import CUDAExtension
        def more():
            return ["--threads", str(2) or "4", "-O2"]
        flags = {flags}
        CUDAExtension(extra_compile_args=flags)
    """
    given = recorded(script, tmp_path, name="setup.py")["extra_compile_args"]
    assert given == {"cxx": for_host, "nvcc": [*HIP_FLAGS, *for_device]}


def test_a_flag_in_a_variable_and_an_entry_that_is_stored_later(tmp_path):
    script = """
        from torch.utils.cpp_extension import CUDAExtension
        flags, own = {"cxx": []}, []
        host = "-ccbin={}".format("g++")
        own.append(host)
        flags["nvcc"] = own
        extension = CUDAExtension
        extension(extra_compile_args=flags)
    """
    given = recorded(script, tmp_path, name="setup.py")["extra_compile_args"]
    assert given["nvcc"] == [*HIP_FLAGS, "-Qunused-arguments"]


def test_a_macro_that_a_script_defines_is_no_error():
    script = "from torch.utils.cpp_extension import load\nload('k', ['k.cu'], [], [f'-DN={n}'])\n"
    kernel = "__global__ void k(int *v) { __shared__ int s[N]; *v = s[0]; }"
    assert port({"run.py": script, "k.cu": kernel}).plan.blockers == []


def test_an_extension_with_no_cuda_is_left_alone():
    files = {"setup.py": SETUP.replace("CUDAExtension", "CppExtension"), "cuda/plain.cpp": "int n;"}
    assert port(files).plan.changed == []


def test_an_extension_that_supports_rocm_keeps_its_script_and_its_aliases():
    script = SETUP + "    FOR_ROCM = torch.version.hip\n"
    source = """#ifdef USE_ROCM
        #include <hipcub/hipcub.hpp>
        namespace cub = hipcub;
        #else
        #include <cub/cub.cuh>
        #endif
        using Sum = cub::BlockReduce<float, 64>;
    """
    ported = port({"setup.py": script, "cuda/a.cu": source})
    assert [each.path for each in ported.plan.changed] == ["cuda/a.cu"]
    assert ported.plan.blockers == [] and "namespace cub = hipcub;" in ported["cuda/a.cu"]


def test_any_other_run_of_nvcc_is_a_blocker():
    script = 'import os, torch.utils.cpp_extension\nos.system("nvcc -c a.cu")\n'
    assert [(f.id, f.line) for f in port({"setup.py": script}).plan.blockers] == [
        ("build-unported", 2)
    ]
