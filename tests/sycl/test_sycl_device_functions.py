"""The references that HIP's device functions are held to, for their SYCL ports."""

import pytest
from device import test_arithmetic, test_half, test_integers
from device_harness import check
from helpers import port, run, units_of


def build(source, folder):
    # `volatile` would ask for sub-groups of 32, which need the vectoriser.
    ported = port(source.replace("volatile ", ""), to="sycl")
    assert ported.plan.blockers == []
    units = units_of(ported.write(folder))
    exact = "-fp-model=precise", "-foffload-fp32-prec-div", "-foffload-fp32-prec-sqrt"
    run("icpx", "-fsycl", "-O1", *exact, *units, "-o", "port", cwd=folder)


@pytest.mark.needs("icpx", "g++")
def test_functions_give_cudas_results(tmp_path, monkeypatch):
    # Vectorising one kernel with every function in it would take minutes.
    monkeypatch.setenv("CL_CONFIG_USE_VECTORIZER", "False")
    cases = [
        case for topic in (test_arithmetic, test_half, test_integers) for case in topic.all_cases()
    ]
    check(cases, test_half.HEADERS, tmp_path, build)
