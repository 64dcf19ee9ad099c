"""--keep-cuda: one source for both vendors."""

import pytest
from helpers import CORPUS, make_tree, port, porter, read_tree, run, simulate_port

HEADER = "porter_support/cuda_to_hip.h"
CASES = sorted(case for case in CORPUS.glob("*-*/") if (case / "main.cu").exists())
CASES.remove(CORPUS / "dialect-absolute-include")  # it would read the machine's toolkit
REPAIRED = "bare-instantiation braced-launch default-argument dependent-base device-constexpr"
EDITED_FOR_BOTH = {
    "syntax-dialect",
    "device-clashes",
    *(f"dialect-{n}" for n in [*REPAIRED.split(), "needs-types"]),
}
STAND_INS = ("-D__CUDACC__", "-D__CUDA_ARCH__=900", "-DCUDART_VERSION=13000")


def seen_by_nvcc(folder, *flags):
    """main.cu, preprocessed with empty system headers, without its white space."""
    command = ["g++", "-x", "c++", "-nostdinc", "-I.", "-w", "-D__LINE__=0", *flags, "main.cu"]
    for header in run(*command, "-M", "-MG", cwd=folder).replace("\\\n", "").split()[1:]:
        if not (folder / header).exists():
            make_tree(folder / "system", {header: ""})
    return "".join(run(*command, "-E", "-P", "-Isystem", cwd=folder).split())


@pytest.mark.needs("g++")
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_nvcc_reads_what_it_read_before(case, tmp_path):
    once = port(read_tree(case), keep_cuda=True)
    assert once.plan.blockers == [] and HEADER in once.files
    assert port(once.files, keep_cuda=True).files == once.files
    before = seen_by_nvcc(make_tree(tmp_path / "before", read_tree(case)), *STAND_INS)
    after = seen_by_nvcc(once.write(tmp_path / "after"), *STAND_INS)
    assert (after == before) == (case.name not in EDITED_FOR_BOTH)


@pytest.mark.needs("nvcc")
@pytest.mark.parametrize("name", sorted(EDITED_FOR_BOTH))
def test_nvcc_takes_the_edits_that_are_for_both(name, tmp_path):
    folder = port(read_tree(CORPUS / name), keep_cuda=True).write(tmp_path)
    run("nvcc", "-arch=sm_90", "-cuda", "main.cu", cwd=folder)


@pytest.mark.needs("wavesim-cc")
@pytest.mark.parametrize("name", ["syntax-guards", "syntax-names", "warp-reduce", "ptx-carry"])
def test_the_same_source_runs_as_hip(name, tmp_path):
    folder = port(read_tree(CORPUS / name), keep_cuda=True).write(tmp_path)
    assert simulate_port(folder, "-DUSE_HIP").splitlines()[-1] == "PASS"


def test_cuda_spelling_stays_and_only_names_in_use_are_mapped():
    source = b"#include <cuda_runtime.h>\r\nvoid f() { cudaFree(0); }"
    result = port({"main.cu": source}, keep_cuda=True)
    assert result.text == (
        f'#include "{HEADER}"\r\n#ifndef USE_HIP\r\n#include <cuda_runtime.h>\r\n#endif\r\n'
        "void f() { cudaFree(0); }"
    )
    assert [line for line in result[HEADER].splitlines() if "define cu" in line] == [
        "#define cudaFree hipFree"
    ]


@pytest.mark.parametrize(("directive", "sign"), [("elifdef", ""), ("elifndef", "!")])
def test_an_elifdef_holds_both_conditions(directive, sign):
    result = port({"a.h": f"#ifdef A\n#{directive} __CUDACC__\n#endif\n"}, keep_cuda=True)
    both = f"defined(USE_HIP) ? {sign}defined(__HIPCC__) : {sign}defined(__CUDACC__)"
    assert result["a.h"].endswith(f"#ifdef A\n#elif {both}\n#endif\n")


def test_check_tells_when_the_header_is_out_of_date(tmp_path):
    make_tree(tmp_path / "app", {"main.cu": "void f() { cudaFree(0); }\n"})
    assert porter("migrate", "app", "--keep-cuda", "--in-place", cwd=tmp_path).returncode == 0
    assert porter("check", "app", cwd=tmp_path).returncode == 0
    with (tmp_path / "app/main.cu").open("a") as file:
        file.write("void g() { cudaDeviceSynchronize(); }\n")
    for path in ("app", "app/main.cu"):
        stale = porter("check", path, cwd=tmp_path)
        assert (
            stale.returncode == 1 and "lacks cudaDeviceSynchronize [stale-header]" in stale.stdout
        )
    porter("migrate", "app", "--in-place", cwd=tmp_path)
    assert porter("check", "app", cwd=tmp_path).returncode == 0
    assert "cudaDeviceSynchronize" in (tmp_path / "app/main.cu").read_text()


MAKEFILE = """
NVCC := nvcc
ifeq ($(DEBUG),1)
FLAGS = -G \\
  -arch=sm_80
endif
define COMPILE
$(NVCC) -lineinfo -c $< -o $@
endef
app: main.o
\t$(NVCC) $(FLAGS) -lcublas $^ -o $@
%.o: %.cu
\t$(COMPILE)
"""


@pytest.mark.needs("make")
@pytest.mark.parametrize("debug", ["DEBUG=0", "DEBUG=1"])
def test_a_makefile_gives_each_vendor_its_own_commands(tmp_path, debug):
    files = {"Makefile": MAKEFILE, "main.cu": "int e = cudaSuccess;\n"}

    def commands(folder, *switch):
        return run("make", "-n", debug, *switch, cwd=folder)

    both = port(files, keep_cuda=True)
    kept = both.write(tmp_path / "both")
    assert commands(kept) == commands(make_tree(tmp_path / "cuda", files))
    assert commands(kept, "USE_HIP=1") == commands(port(files).write(tmp_path / "hip"))
    assert commands(kept, "USE_HIP=1") != commands(kept)
    assert port(both.files).files == both.files


def test_no_macro_hides_a_wrapper_from_pytorchs_own_renaming():
    code = "void f() { cudaProfilerStart(); cudaFree(0); }\n"
    plain = port({"a.cu": code}, keep_cuda=True)
    assert code in plain["a.cu"] and "#define cudaProfilerStart porter_" in plain[HEADER]
    extension = port({"a.cu": "#include <torch/extension.h>\n" + code}, keep_cuda=True)
    assert "cudaProfilerStart" not in extension["a.cu"] and "cudaFree" in extension["a.cu"]
    assert " cudaProfilerStart\n" in extension[HEADER].partition("#else")[2]
