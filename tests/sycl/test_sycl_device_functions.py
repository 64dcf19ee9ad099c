"""The references that HIP's device functions are held to, for their SYCL ports."""

import pytest
from device import test_arithmetic, test_half, test_integers
from device_harness import check
from helpers import port, run, units_of

pytestmark = pytest.mark.needs("icpx", "g++")
HEADERS = ["cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h"]


def build(source, folder):
    ported = port(source, to="sycl")
    assert ported.plan.blockers == []
    units = units_of(ported.write(folder))
    run("icpx", "-fsycl", "-O1", "-x", "c++", *units, "-o", "port", cwd=folder)


@pytest.mark.parametrize("topic", [test_arithmetic, test_half, test_integers])
def test_functions_give_cudas_results(topic, tmp_path):
    check(topic.all_cases(), HEADERS, tmp_path, build)
