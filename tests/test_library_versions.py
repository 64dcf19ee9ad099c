"""Code behind a test of a library's version."""

import pytest
from helpers import compile_port, port

PROGRAM = """#include <nccl.h>
#if NCCL_VERSION_CODE >= NCCL_VERSION(2, 28, 0)
#include <nccl_device.h>
#include "reduce.h"
__global__ void k(ncclDevComm comm) {}
#endif
int main() { int version; return ncclGetVersion(&version); }
"""
HEADERS = {
    "reduce.h": '#include "multimem.h"\n',
    "multimem.h": "__device__ void store(float* p) "
    '{ asm volatile("multimem.st.global.f32 [%0], %1;" :: "l"(p), "f"(1.0f)); }\n',
}


@pytest.mark.needs("hipcc")
def test_code_for_a_newer_nccl_is_for_review_and_the_rest_compiles(tmp_path):
    result = port({"main.cu": PROGRAM, **HEADERS})
    skipped = {(f.file, f.line) for f in result.plan.findings if "skips this code" in f.message}
    assert skipped == {("main.cu", 3), ("main.cu", 5), ("multimem.h", 1)}
    assert result.plan.blockers == []
    compile_port(result.write(tmp_path))


def test_a_version_test_is_read_as_the_newest_rccl_reads_it():
    test = "#if NCCL_VERSION_CODE >= NCCL_VERSION(2, 24, 0) && NCCL_MINOR > 9"
    source = (
        f"#include <nccl.h>\n{test}\nusing Wide = long;\n#endif\n__global__ void k(Wide *p) {{}}\n"
    )
    assert port(source).ids == []


def test_nccls_functions_and_constants_are_told_apart():
    source = """#include <nccl.h>
        const char *why(ncclComm_t comm, ncclResult_t *result) {
          int counts[ncclNumTypes] = {ncclSystemError};
          ncclCommGetAsyncError(comm, result);
          return ncclGetLastError(comm);
        }
        """
    assert port(source).ids == []


def test_a_header_that_is_also_included_plainly_still_blocks():
    result = port({"main.cu": PROGRAM, "other.cu": '#include "reduce.h"\n', **HEADERS})
    assert [finding.file for finding in result.plan.blockers] == ["multimem.h"]


@pytest.mark.parametrize(
    ("opening", "blocks"),
    [
        ("#if NCCL_VERSION_CODE >= 22800 && defined(FAST)", False),
        ("#if NCCL_MAJOR == 2 && NCCL_MINOR < 28\n#else", False),
        ("#if NCCL_VERSION_CODE >= NCCL_VERSION(2,27,0)", True),
        ("#if NCCL_VERSION_CODE >= NCCL_VERSION(2,27,0)\n#else", True),
        ("#if NCCL_VERSION_CODE >= 22800 || defined(FAST)", True),
    ],
)
def test_only_what_no_release_compiles_stops_blocking(opening, blocks):
    result = port({"a.cu": f"#include <nccl.h>\n{opening}\nncclDevComm comm;\n#endif\n"})
    assert bool(result.plan.blockers) == blocks
