import os
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from helpers import OLD_HIPCC, TOOLCHAINS, TORCH
from hypothesis import settings
from repositories import isolate_git

settings.register_profile("porter", derandomize=True, database=None, deadline=None)
settings.load_profile("porter")

# ROCm 7.2 is the main HIP, and comes before 6.4.
os.environ["PATH"] = os.pathsep.join(
    [str(TOOLCHAINS / "bin7"), os.environ["PATH"], str(TOOLCHAINS / "bin")]
)


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(*tools): skip unless these programs are on PATH")


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        for tool in mark.args:
            program = {"wavesim-cc": "hipcc", "old-hipcc": OLD_HIPCC}.get(tool, tool)
            if not ((TORCH / ".complete").exists() if tool == "torch" else shutil.which(program)):
                pytest.skip(f"{program} is not on PATH: see docs/development.md")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With PORTER_NO_SKIP set, as in CI, a skipped test is a failed one."""
    report = yield
    if report.skipped and os.environ.get("PORTER_NO_SKIP"):
        report.outcome = "failed"
        report.longrepr = f"no test may be skipped here: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    # The simulator's compiled runtime is slow to build and safe to share.
    os.environ.setdefault("WAVESIM_CACHE", str(Path.home() / ".cache/wavesim"))
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session", autouse=True)
def own_simulator(tmp_path_factory):
    """Put this checkout's wavesim-cc first on PATH, whichever porter is installed."""
    script = tmp_path_factory.mktemp("bin") / "wavesim-cc"
    root, python = shlex.quote(str(Path(__file__).parent.parent)), shlex.quote(sys.executable)
    script.write_text(f'#!/bin/sh\nPYTHONPATH={root} exec {python} -Pm porter.wavesim "$@"\n')
    script.chmod(0o755)
    os.environ["PATH"] = str(script.parent) + os.pathsep + os.environ["PATH"]


@pytest.fixture
def plain_git(monkeypatch):
    isolate_git(monkeypatch)
