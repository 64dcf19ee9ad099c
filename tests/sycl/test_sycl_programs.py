"""Programs that are ported to SYCL, built by icpx and run on the CPU."""

import re
from pathlib import Path

import pytest
from helpers import CORPUS, SYCL_FLAGS, make_tree, port, porter, read_tree, run
from intel_gpus import compile_for_gpus

PROGRAMS = Path(__file__).parent / "programs"
TOPICS = ("syntax", "runtime", "dialect", "answer")
CASES = sorted(case for topic in TOPICS for case in CORPUS.glob(f"{topic}-*/"))
OWN = sorted(folder for folder in PROGRAMS.iterdir() if folder.is_dir())


def sources_of(case):
    return read_tree(case) | {"check.h": (PROGRAMS / "check.h").read_bytes()}


@pytest.mark.needs("icpx", "ocloc")
@pytest.mark.parametrize("case", CASES + OWN, ids=lambda case: case.name)
def test_port_builds_and_passes(case, tmp_path):
    ported = port(sources_of(case), to="sycl")
    assert ported.plan.blockers == []
    folder = ported.write(tmp_path)
    units = [path.name for path in folder.glob("*.cpp") if path.stem != "included"]
    flags = [word for file in case.glob("flags.txt") for word in file.read_text().split()]
    flags.append(f"-fsycl-dump-device-code={folder}")
    run("icpx", "-fsycl", *SYCL_FLAGS, "-std=c++17", *flags, *units, "-o", "program", cwd=folder)
    assert "PASS" in run(folder / "program", cwd=folder).splitlines()
    compile_for_gpus(folder)


def test_an_enumerator_loses_the_name_of_its_enumeration():
    ported = port("auto kind = cudaMemcpyKind::cudaMemcpyDeviceToHost;", to="sycl")
    assert ported["main.cpp"].endswith("auto kind = porter::device_to_host;")


@pytest.mark.parametrize("case", CASES + OWN, ids=lambda case: case.name)
def test_porting_a_port_changes_nothing(case):
    once = port(sources_of(case), to="sycl").files
    assert not any(path.endswith(".cu") for path in once)
    twice = port(once, to="sycl").files
    assert twice == once


@pytest.mark.needs("icpx")
def test_verify_runs_a_port_with_the_flags_of_its_makefile(tmp_path):
    source = """
        #include <cstdio>
        __global__ void set(int *v) { *v = ANSWER; }
        int main(int count, char **) {
          int *v;
          cudaMallocManaged(&v, sizeof(int));
          set<<<1, 1>>>(v);
          cudaDeviceSynchronize();
          printf("answer %d\\n", *v);
          return count;
        }
        """
    makefile = "main: main.cu\n\tnvcc -std=c++14 -DANSWER=42 main.cu -o main\n"
    make_tree(tmp_path / "src", {"main.cu": source, "Makefile": makefile})
    porter("migrate", "src", "--to", "sycl", cwd=tmp_path)
    done = porter("verify", "src-sycl", "--to", "sycl", "--run", "--", "a", "b", cwd=tmp_path)
    assert "answer 42" in done.stdout
    assert "ended with status 3" in done.stdout
    assert done.returncode == 1


@pytest.mark.needs("icpx")
def test_verify_leads_an_error_back_to_the_blocker_in_the_cu_file(tmp_path):
    source = "__global__ void k() {}\nint main() {\n  k<<<1, 1>>>();\n  cuModuleUnload(0);\n}\n"
    make_tree(tmp_path / "src", {"main.cu": source})
    porter("migrate", "src", "--to", "sycl", cwd=tmp_path)
    done = porter("verify", "src-sycl", "--to", "sycl", cwd=tmp_path)
    assert re.search(r"announced: main\.cu:4:3: blocker: cuModuleUnload", done.stdout), done.stdout
    assert done.returncode == 1


@pytest.mark.needs("icpx")
def test_a_constant_width_is_printed_as_cuda_prints_it(tmp_path):
    source = r"""
        #include <cstdio>
        constexpr int digits = 2;
        __global__ void k() { printf("%%*[%*d] [%.*f] " "[%*d]\n", 4, 7, digits, 1.2345, -3, 9); }
        int main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); }
        """
    folder = port(source, to="sycl").write(tmp_path)
    run("icpx", "-fsycl", "main.cpp", "-o", "program", cwd=folder)
    assert run(folder / "program") == "%*[   7] [1.23] [9  ]\n"
    assert port(source.replace("digits,", "int(threadIdx.x),"), to="sycl").ids == ["sycl-printf"]


def test_a_kernel_that_a_macro_hands_to_another_files_launch_is_a_blocker():
    files = {
        "run.cu": "void run(void (*kernel)(int *)) { kernel<<<1, 1>>>(nullptr); }",
        "main.cu": "#define RUN run(a)\nvoid run(void (*)(int *));\n"
        "__global__ void a(int *) {}\nint main() { RUN; }",
    }
    assert port(files, to="sycl").ids == ["sycl-function-pointer"]


@pytest.mark.parametrize(
    ("row", "between", "ids"),
    [
        ("threadIdx.y", "__threadfence();", ["sycl-fenced-rows"]),
        ("threadIdx.y", "__threadfence(); __syncthreads();", []),
        ("0", "__threadfence();", []),
    ],
)
def test_a_fence_for_a_barrier_is_a_blocker_where_rows_may_cross_warps(row, between, ids):
    source = f"""__global__ void k(int *out) {{
          extern __shared__ int cells[];
          int *best = cells + {row} * 7;
          best[threadIdx.x] = *out; {between} *out = best[*out];
        }}"""
    assert port(source, to="sycl").ids == ids
