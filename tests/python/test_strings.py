"""Kernels in strings, compiled by the real hipRTC and run in the simulator."""

import json
import sys
from pathlib import Path

import pytest
from helpers import make_tree, port, read_tree, run, simulate_port

from porter.host.resources import SUPPORT_FOLDER, TEMPLATES

PROGRAMS = read_tree(Path(__file__).parent / "programs")
PROGRAMS = {path: data for path, data in PROGRAMS.items() if "__pycache__" not in path}
RECORD = "import cupy, json, kernels; print(json.dumps(cupy.compiled))"
COMPILER = """
    #include <hip/hiprtc.h>
    #include <iostream>
    #include <string>
    int main(int count, const char **options) {
      std::string text, log(1 << 16, 0);
      std::getline(std::cin, text, '\\0');
      hiprtcProgram program;
      hiprtcCreateProgram(&program, text.c_str(), "kernel", 0, nullptr, nullptr);
      const int outcome = hiprtcCompileProgram(program, count - 1, options + 1);
      hiprtcGetProgramLog(program, &log[0]);
      std::cerr << log.c_str();
      return outcome;
    }
"""
DRIVER = """
    #include <hip/hip_runtime.h>
    #include <cstdio>
    %s
    int main() {
      int *in, *out, wrong = 0;
      (void)hipMallocManaged(&in, 96 * 4), (void)hipMallocManaged(&out, 96 * 4);
      for (int i = 0; i < 96; ++i) in[i] = i;
      for (auto kernel : {k0, k1, k2, k3, k4, k5}) {
        for (int i = 0; i < 96; ++i) out[i] = -1;
        kernel<<<1, 96>>>(in, out), (void)hipDeviceSynchronize();
        for (int i = 0; i < 96; ++i) wrong += out[i] != 496 + i / 32 * 1024 + i %% 32;
      }
      std::printf("%%d wrong", wrong);
    }
"""


def with_rtc(folder, *sources):
    run(
        "in-rocm",
        "g++",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-D__HIP_PLATFORM_AMD__",
        *sources,
        "-lhiprtc",
        cwd=folder,
    )
    return folder / "a.out"


@pytest.fixture(scope="module")
def compile_at_run_time(tmp_path_factory):
    folder = make_tree(tmp_path_factory.mktemp("rtc"), {"main.cpp": COMPILER})
    program = with_rtc(folder, "main.cpp")

    def compile(code, *options):
        (folder / "code").write_text(code)
        run(
            "in-rocm",
            "sh",
            "-c",
            '"$@" <code',
            "-",
            program,
            "--offload-arch=gfx942",
            *options,
            cwd=folder,
        )

    return compile


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    ported = port(PROGRAMS, exclude=("cupy.py",))
    assert ported.plan.blockers == []
    again = port(ported.files, exclude=("cupy.py",))
    assert again.files == ported.files and again.plan.blockers == []
    folder = ported.write(tmp_path_factory.mktemp("port"))
    return json.loads(run(sys.executable, "-c", RECORD, cwd=folder))


@pytest.mark.needs("hipcc")
def test_each_compiles_with_hiprtc_and_no_include_path(compiled, compile_at_run_time):
    assert len(compiled) == 6
    for code, options in compiled:
        compile_at_run_time(code, *options)


@pytest.mark.needs("wavesim-cc")
@pytest.mark.parametrize("arch", ["gfx942", "gfx1100"])
def test_warp_operations_and_ptx_give_cudas_answers(compiled, arch, tmp_path):
    sources = [code.replace("lane()", f"lane{n}()") for n, (code, _) in enumerate(compiled)]
    (tmp_path / "main.cu").write_text(DRIVER % "\n".join(sources))
    assert simulate_port(tmp_path, arch=arch) == "0 wrong"


@pytest.mark.needs("hipcc")
def test_the_support_for_kernels_compiles_at_run_time(compile_at_run_time):
    names = "warp atomics arithmetic fp16 bf16 fp8 intrinsics ptx ptx_float ptx_memory groups simd"
    names += " rounding operators pow vectors min_max extra_math convert wmma cuda_std cuda_atomic"
    folders = [f"-I{TEMPLATES}/support/{each}" for each in ("hip", "common")]
    compile_at_run_time("".join(f'#include "{name}.h"\n' for name in names.split()), *folders)


@pytest.mark.needs("hipcc")
@pytest.mark.parametrize("source", ["text.c_str()", "(head + BODY).c_str()"])
def test_nvrtc_from_cpp(source, tmp_path):
    main = r"""
        #include <nvrtc.h>
        #include <cstdio>
        #include <fstream>
        #include <iterator>
        #include <string>
        %s
        int main() {
          %s
          nvrtcProgram program;
          nvrtcCreateProgram(&program, %s, "kernel", 0, nullptr, nullptr);
          const char *options[] = {"--gpu-architecture=compute_80", "--fmad=false",
                                   "--offload-arch=gfx942"};
          const nvrtcResult outcome = nvrtcCompileProgram(program, 3, options);
          std::string log(1 << 16, 0);
          nvrtcGetProgramLog(program, &log[0]);
          std::fputs(log.c_str(), stderr);
          return outcome;
        }"""
    literals = r"""const std::string head = "extern \"C\" __global__ void k(int *v)";
        #define BODY R"({ asm("mov.u32 %0, %%laneid;" : "=r"(*v)); )" \
                     "*v = __any_sync(~0u, *v); }" """
    reading = """std::ifstream file("cuda/k5.cu");
          const std::string text(std::istreambuf_iterator<char>(file), {});"""
    parts = ("", reading) if "text" in source else (literals, "")
    ported = port({"main.cpp": main % (*parts, source), "cuda/k5.cu": PROGRAMS["cuda/k5.cu"]})
    assert ported.plan.blockers == []
    assert port(ported.files).files == ported.files
    folder = ported.write(tmp_path)
    program = with_rtc(folder, "main.cpp")
    (folder / SUPPORT_FOLDER).rename(folder / "out-of-reach")
    run("in-rocm", program, cwd=folder)


def test_nvrtc_from_python_keeps_its_count_of_options(tmp_path):
    script = """
        from cuda.bindings import nvrtc
        source = b"__global__ void k(int *v) { *v = warpSize; }"
        options = [b"--fmad=false", b"--gpu-architecture=compute_80"]
        nvrtc.nvrtcCreateProgram(source, b"k.cu", 0, [], [])
        nvrtc.nvrtcCompileProgram(None, 2, options)
    """
    fake = """
        def nvrtcCreateProgram(source, *_): print(b"porter_warp_size = 32" in source)
        def nvrtcCompileProgram(_, count, options): print(count - len(options), options[-1])
    """
    folder = port({"main.py": script}).write(tmp_path)
    make_tree(folder, {"cuda/bindings/nvrtc.py": fake})
    assert run(sys.executable, folder / "main.py") == "True\n0 b'-ffp-contract=off'\n"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("cupy.RawKernel(other.CODE, 'k')", "outside this file"),
        ("cupy.RawKernel(f'__global__ void k() {{ int n; {other.body} }}', 'k')", "cannot see"),
        ("cupy.RawKernel(*other.arguments)", "not written out"),
        ("cupy.RawModule(path='k.ptx')", "compiled for NVIDIA"),
        ("cupy.RawKernel('__global__ void k() {}', 'k', ('-rdc=true',))", "-rdc=true"),
        ("other.compile('__global__ void k() {}')", "reach a compiler"),
        ("cupy.RawKernel('__global__ void k(cudaTextureObject_t t) {}', 'k')", "at run time"),
    ],
)
def test_what_cannot_be_followed_is_a_blocker(call, cause):
    [blocker] = port({"a.py": f"import cupy, other\n{call}\n"}).plan.blockers
    assert (blocker.id, blocker.line) == ("kernel-string", 2) and cause in blocker.message


def test_what_the_program_or_the_kernel_defines_itself_is_no_error():
    script = """
        import cupy
        cupy.RawKernel(open("k.cu").read(), "k", ("-DTILE=4",))
        cupy.RawKernel("typedef long long int64_t; __global__ void k(int64_t *) {}", "k")
        cupy.ElementwiseKernel("T x", "T y", "y = f(x)",
                               preamble="__device__ T f(T x) { return x; }")
    """
    ported = port({"a.py": script, "k.cu": "__global__ void k(int *v) { *v = TILE; }"})
    assert [(each.file, each.id) for each in ported.findings] == [
        ("a.py", "other-language"),
        ("k.cu", "not-analysed"),
    ]


def test_branches_that_build_a_kernel_are_followed_one_at_a_time():
    script = """
        import cupy
        def make(wide):
            code = f"__global__ void k({'int *all' if wide else 'int *one'}) {{"
            if wide:
                code += "*all = __all_sync(~0u, 1); }"
            elif wide is False:
                code += "*one = __any_sync(~0u, 1); }"
            else:
                raise TypeError
            return cupy.RawKernel(code, "k")
    """
    ported = port({"a.py": script})
    assert ported.ids == ["other-language"]
    assert "porter_all_sync" in ported["a.py"] and "porter_any_sync" in ported["a.py"]


def test_a_finding_stands_at_its_line_of_the_host_file():
    script = """
        import cupy
        cupy.RawKernel("__global__ void k() {\\n"
                       "  asm(\\"wgmma.fence.sync.aligned;\\"); }", "k")
    """
    assert [(each.file, each.line) for each in port({"a.py": script}).plan.blockers] == [
        ("a.py", 3)
    ]


@pytest.mark.parametrize("options", [{"to": "sycl"}, {"keep_cuda": True}])
def test_they_stay_findings_for_sycl_and_in_one_source(options):
    ported = port({"kernels.py": PROGRAMS["kernels.py"]}, **options)
    assert [each.library for each in ported.plan.blockers] == ["Kernels in strings"]
    assert ported.files["kernels.py"] == PROGRAMS["kernels.py"]


def test_packages_that_have_a_drop_in_are_swapped():
    listed = "cupy-cuda12x>=13\ncuda-python>=12.1,<13  # pinned\nnvidia-ml-py\npycuda\n"
    setup = "import pynvml\nrequires = ['pynvml==11.5', 'numpy']\n"
    ported = port({"requirements.txt": listed, "setup.py": setup})
    assert ported["requirements.txt"].splitlines() == [
        "cupy-rocm-7-0>=13",
        "hip-python-interop  # pinned",
        "hip-python-interop",
        "pycuda",
    ]
    assert ported["setup.py"] == "import pynvml\nrequires = ['hip-python-interop', 'numpy']\n"
    assert [each.subject for each in ported.findings if each.file.endswith(".txt")] == ["pycuda"]
