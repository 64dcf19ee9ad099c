"""CUDA's libraries, ported to SYCL and run on the CPU."""

from pathlib import Path

import pytest
from helpers import port, port_fragment, read_tree, run

from porter.rules.loader import load_rules

PROGRAMS = Path(__file__).parent / "library_programs"
LIBRARIES = {"cuBLAS", "cuFFT", "cuRAND", "cuSOLVER", "cuSPARSE"}
MAKEFILE = """program: main.cu legacy.cu
\tnvcc -O0 $^ -o $@ -lcublas -lcublasLt -lcufft -lcurand -lcusolver -lcusparse
"""


def uses_of_every_target():
    """C++ that names what each rule writes. It instantiates and links the oneMKL calls."""
    rules = load_rules("sycl").names.values()
    targets = sorted({r.to for r in rules if r.to and r.effects.library in LIBRARIES})
    assert len(targets) > 300
    instances = [name for name in targets if "<" in name and "_batched" not in name]
    names = {name.partition("<")[0] for name in targets if "::" in name}
    lines = [f"auto *instance{i} = &{name};" for i, name in enumerate(instances)]
    lines.append('#include "porter_support/blas_legacy.h"')  # it overloads those
    lines += [f"namespace use{i} {{ using {name}; }}" for i, name in enumerate(sorted(names))]
    return "\n".join(lines).encode()


@pytest.mark.needs("icpx")
def test_results_match_host_references(tmp_path):
    ported = port({**read_tree(PROGRAMS), "Makefile": MAKEFILE}, to="sycl")
    assert {finding.id for finding in ported.plan.blockers} == {"random-stream"}  # Poisson draws
    assert port(ported.files, to="sycl").plan.changed == []
    ported.files["main.cpp"] += uses_of_every_target()
    run("make", cwd=ported.write(tmp_path))
    assert run(tmp_path / "program") == "PASS\n"


@pytest.mark.parametrize(
    ("name", "severity", "advice"),
    [
        ("curand_poisson", "blocker", "stored output"),
        ("curandGeneratePoisson", "blocker", "stored output"),
        ("curandStateSobol32", "blocker", "Sobol"),
        ("cublasSrotg", "blocker", "oneapi::mkl::blas"),
        ("cublasLtMatrixTransform", "blocker", "oneDNN"),
        ("cufftXtSetCallback", "blocker", "oneapi::mkl::dft"),
        ("cusparseSpGEMM_compute", "blocker", "oneapi::mkl::sparse"),
        ("cusolverSpCreate", "blocker", "oneapi::mkl::lapack"),
    ],
)
def test_differences_and_gaps_are_flagged(name, severity, advice):
    [finding] = port_fragment(f"void f() {{ {name}(x); }}", to="sycl").findings
    assert finding.severity == severity and advice in finding.advice


def test_sparse_operands_of_a_type_that_onemkl_lacks_are_blockers():
    source = """#include <cusparse.h>
        void f(cusparseDnVecDescr_t *v, void *p) {
          cusparseCreateDnVec(v, 4, p, CUDA_R_32F);
          cusparseCreateDnVec(v, 4, p, CUDA_R_16F);
        }"""
    [finding] = port({"a.cu": source}, to="sycl").findings
    assert (finding.severity, finding.line) == ("blocker", 4)


def test_nvtx_reaches_a_tracer_that_the_program_defines(tmp_path):
    source = """
        #include <nvtx3/nvToolsExt.h>
        #include <stdio.h>
        extern "C" int porterTraceRangePushA(const char *text) { return puts(text); }
        int main() { nvtxRangePushA("step"); nvtxMarkA("unheard"); nvtxRangePop(); }
    """
    folder = port({"main.cpp": source}, to="sycl").write(tmp_path)
    run("g++", "main.cpp", cwd=folder)
    assert run(folder / "a.out") == "step\n"
