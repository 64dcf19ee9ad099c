"""The inputs with which fuzzing broke a target, and the seeds, so that each target stays fit."""

import pytest
from fuzz_seeds import SEEDS, words
from fuzz_targets import FUZZ_TARGETS

FINDS = [
    ("rules", b"headers: {a.h: porter_support/" + b"\xff" * 200 + b".h}"),
    ("rules", b"platform: {switches: {target: ['A)|(B']}}"),
    ("cmake", b"endif(CUDA_FOUND)"),
]


@pytest.mark.parametrize(("target", "data"), FINDS, ids=lambda value: ascii(value)[:40])
def test_a_find_stays_mended(target, data):
    FUZZ_TARGETS[target](data)


@pytest.mark.parametrize("target", FUZZ_TARGETS)
def test_a_target_holds_for_its_seeds(target):
    seeds = SEEDS[target]()
    assert seeds and words(target)
    for seed in seeds:
        FUZZ_TARGETS[target](seed)
