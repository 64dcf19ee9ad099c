import json
import re

import pytest
from helpers import make_tree, porter

needs_hipcc = pytest.mark.needs("hipcc")
needs_simulator = pytest.mark.needs("hipcc", "wavesim-cc")

BROKEN = {
    "src/main.cu": """
        #include <settings.h>
        __global__ void shift(int* p) { *p = __shfl_xor_sync(0xffffffff, *p, SHIFT); }
        void flush() {
          cudaDeviceFlushGPUDirectRDMAWrites(0, 0);
        }
        int wrong = 0;
    """,
    "src/host.c": "#include <cuda_runtime_api.h>\nint f(void) { return cudaDeviceReset(); }\n",
    "src/plain.cpp": "this is not compiled, for it does not use the GPU\n",
    "config/settings.h": "#define SHIFT FROM_MAKE\n",
    "Makefile": "FLAGS = -DFROM_MAKE=1\nall: src/main.cu\n\tnvcc $(FLAGS) -c $<\n",
}

# HIP as a careless port leaves it: every 32 threads are taken for a warp.
REDUCTION = """
    #include <hip/hip_runtime.h>
    #include <chrono>
    #include <cstdio>
    #include <ctime>
    extern "C" int scale();
    __global__ void sum(int* total, int width) {
      int value = threadIdx.x;
      if (!width) width = warpSize;
      for (int step = 16; step; step /= 2) value += __shfl_down(value, step, width);
      if (threadIdx.x % 32 == 0) atomicAdd(total, __shfl(value, 0, width));
    }
    int main(int, char** argv) {
      auto start = std::chrono::steady_clock::now();
      hipDeviceProp_t device;
      int* total;
      (void)hipGetDeviceProperties(&device, 0);
      (void)hipMallocManaged(&total, sizeof(int));
      srand(time(nullptr));
      printf("%s, %d at %p\\n", device.name, rand(), (void*)&total);
      while (*++argv) {
        *total = 0;
        sum<<<1, 128>>>(total, atoi(*argv));
        long took = (std::chrono::steady_clock::now() - start).count();
        printf("sum %d in %ld ns\\n", *total * scale(), took);
      }
    }
"""


def findings(report):
    return json.loads((report / "report.json").read_text())["findings"]


@needs_hipcc
def test_errors_lead_to_the_original_line_and_its_finding(tmp_path):
    make_tree(tmp_path / "app", BROKEN)
    porter("migrate", "app", cwd=tmp_path)
    main = tmp_path / "app-hip/src/main.cu"
    main.write_text("// a hand edit\n\n" + main.read_text().replace("wrong = 0", "wrong = nowhere"))
    before = sorted(tmp_path.glob("app-hip/**/*"))

    done = porter("verify", "app-hip", "--to", "hip", cwd=tmp_path)

    assert done.returncode == 1, done.stderr
    assert "Compiled 1 of 2 files for gfx942: 2 errors." in done.stdout
    assert "announced: src/main.cu:4:3: blocker" in done.stdout
    assert "src/main.cu:6:13: blocker: use of undeclared identifier 'nowhere'" in done.stdout
    errors = [f for f in findings(tmp_path / "app-hip-report") if f["id"] == "compile-error"]
    assert [(f["line"], "announced" in f["message"]) for f in errors] == [(4, True), (6, False)]
    assert [f["severity"] for f in errors] == ["note", "blocker"]
    assert sorted(tmp_path.glob("app-hip/**/*")) == before

    main.write_text(main.read_text().replace("nowhere", "0"))
    done = porter("verify", "app-hip", cwd=tmp_path)
    assert done.returncode == 1 and ": 1 error." in done.stdout

    main.write_text("")
    assert porter("verify", "app-hip", cwd=tmp_path).returncode == 0
    assert "compile-error" not in [f["id"] for f in findings(tmp_path / "app-hip-report")]


@needs_simulator
def test_simulation_shows_only_what_the_lanes_change(tmp_path):
    make_tree(tmp_path, {"main.hip": REDUCTION, "scale.c": "int scale(void) { return 2; }"})
    done = porter("verify", ".", "--simulate", "--", "32", "0", cwd=tmp_path)
    assert done.returncode == 1, done.stdout + done.stderr
    assert re.findall(r"Line \d+ differs", done.stdout) == ["Line 3 differs"]
    assert "64 | sum 12160 in" in done.stdout and "32 | sum 16256 in" in done.stdout


@needs_simulator
@pytest.mark.parametrize(
    ("body", "status", "said"),
    [
        ('puts("PASS")', 0, "64 lanes and 32 lanes give the same result"),
        ("return 3", 1, "give the same failure (exit status 3)"),
        ("sleep(60)", 2, "still running after 3 s: give it a smaller input"),
        ("hipblasCreate()", 2, "cannot be simulated for gfx942: not simulated: hipblasCreate"),
    ],
)
def test_outcomes_of_a_simulation(tmp_path, body, status, said):
    source = f"int hipblasCreate(void), puts(const char*), sleep(int);\nint main() {{ {body}; }}\n"
    done = porter("verify", make_tree(tmp_path, {"main.c": source}), "--simulate", "--timeout=3")
    assert done.returncode == status
    assert said in done.stdout + done.stderr


def test_with_no_compiler_it_says_how_to_get_one(tmp_path):
    nowhere = dict.fromkeys(["PATH", "ROCM_PATH", "TOOLCHAINS"], str(tmp_path))
    done = porter("verify", make_tree(tmp_path, {"a.cu": ""}), **nowhere)
    assert done.returncode == 2
    assert "hipcc: not found" in done.stderr and "rocm-hip-sdk" in done.stderr


@needs_hipcc
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing"], "missing: no such folder"),
        (["empty"], "holds no source file that uses HIP"),
        (["empty", "--simulate"], "no file defines main"),
        (["two", "--simulate"], "2 programs (a.cu, b.cu): choose one with --main"),
        (["two", "--simulate", "--main", "c.cu"], "c.cu: is not a file of the port"),
        (["two", "--arch", "sm_90"], "name AMD GPUs"),
        (["two", "--arch", "gfx1"], "gfx1"),
        (["two", "--report", "empty"], "empty: is not a porter report"),
        (["two", "--", "1"], "need --simulate"),
    ],
)
def test_refusals(tmp_path, arguments, cause):
    make_tree(
        tmp_path, {"empty/notes": "", "two/a.cu": "int main() {}", "two/b.cu": "int main() {}"}
    )
    done = porter("verify", *arguments, cwd=tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr


TIMED = """
    #include <chrono>
    #include <cstdio>
    __global__ void third(float *v) { *v /= 3; }
    int main(int count, char **) {
      float *v;
      cudaMallocManaged(&v, sizeof *v);
      *v = count;
      third<<<1, 1>>>(v);
      cudaDeviceSynchronize();
      const long now = std::chrono::steady_clock::now().time_since_epoch().count();
      printf("%.7f at %ld\\n", *v, now);
    }
"""


@pytest.mark.needs("hipcc", "wavesim-cc", "icpx")
@pytest.mark.parametrize(
    ("target", "value", "status"), [("hip", "0.3333331", 0), ("sycl", "0.34", 1)]
)
def test_the_output_is_held_to_the_originals(tmp_path, target, value, status):
    saved = f"{value} at 5\r\n".encode("utf-16")  # as PowerShell writes it
    make_tree(tmp_path, {"src/main.cu": TIMED, "cuda.txt": saved})
    porter("migrate", "src", "--to", target, "--out", "port", cwd=tmp_path)
    done = porter("verify", "port", "--to", target, "--expect", "cuda.txt", cwd=tmp_path)
    assert done.returncode == status, done.stdout + done.stderr
    assert ("CUDA | 0.34 at 5" if status else "On 32 lanes, the port prints what") in done.stdout
    assert ("output-differs" in (tmp_path / "port-report/report.json").read_text()) == bool(status)


def test_expected_output_that_cannot_be_read_is_refused(tmp_path):
    done = porter("verify", ".", "--expect", "absent.txt", cwd=tmp_path)
    assert done.returncode == 2 and "absent.txt: cannot be read" in done.stderr
