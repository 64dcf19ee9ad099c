"""Runs that are killed, interrupted, short of disk or at the same time, as real processes."""

import os
import resource
import signal
import subprocess
import sys

import pytest
from helpers import ROOT, make_tree, porter, read_tree

# Half of this port, ported again, would not give the whole: the two hipFrees become one.
FILES = {
    "a.h": "void hipFree(int joint);\n",
    "b.cu": '#include "a.h"\nvoid f() { hipFree(CUDART_VERSION); cudaFree(0); }\n',
    "c.cpp": '#include "a.h"\nvoid hipFree(int joint) {}\n// ' + "x" * 9000,
}
SIGNAL_AT_NTH_WRITE = """
import os, signal, sys
from porter.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
left = int(sys.argv[1])
def count(event, arguments):
    global left
    if event == "os.rename" or event == "open" and arguments[1] in ("x", "xb"):
        left -= "porter-draft" in str(arguments[0])
        if left == 0:
            left = -1
            os.kill(os.getpid(), int(sys.argv[2]))
sys.addaudithook(count)
sys.exit(main(sys.argv[3:]))
"""
MODES = pytest.mark.parametrize("mode", [["--in-place"], ["--out", "out"]], ids=["in-place", "out"])


def start(folder, *arguments, **options):
    env = {**os.environ, "PYTHONPATH": str(ROOT)}
    return subprocess.Popen(
        [sys.executable, *arguments],
        cwd=folder,
        env=env,
        stderr=subprocess.PIPE,
        text=True,
        **options,
    )


def fresh(folder):
    return make_tree(folder / "app", FILES).parent


def undisturbed(tmp_path, mode):
    assert porter("migrate", "app", *mode, cwd=fresh(tmp_path / "clean")).returncode == 0
    return result(tmp_path / "clean")


def result(folder):
    return {path: data for path, data in read_tree(folder).items() if "-report/" not in path}


@MODES
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
def test_the_next_run_recovers(tmp_path, mode, number):
    expected = undisturbed(tmp_path, mode)
    for nth in (2, 4, 8, 9) if "--in-place" in mode else (2, 6, 7):
        folder = fresh(tmp_path / str(nth))
        run = start(
            folder, "-c", SIGNAL_AT_NTH_WRITE, str(nth), str(+number), "migrate", "app", *mode
        )
        assert "Traceback" not in run.communicate()[1] and run.returncode in (-9, 130)
        for name, original in FILES.items():
            whole = (original.encode(), expected[f"app/{name}"])
            assert (folder / "app" / name).read_bytes() in whole
        assert porter("migrate", "app", *mode, cwd=folder).returncode == 0
        assert result(folder) == expected


@MODES
def test_a_write_that_finds_no_room_changes_nothing(tmp_path, mode):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192))

    before = read_tree(fresh(tmp_path))
    run = start(tmp_path, "-B", "-m", "porter", "migrate", "app", *mode, preexec_fn=limit_file_size)
    assert run.communicate()[1].endswith("File too large\n") and run.returncode == 2
    assert read_tree(tmp_path) == before


@MODES
def test_two_runs_at_once_leave_one_good_port(tmp_path, mode):
    folder = fresh(tmp_path / "raced")
    runs = [start(folder, "-m", "porter", "migrate", "app", *mode) for _ in range(2)]
    assert not any("Traceback" in run.communicate()[1] for run in runs)
    assert [run.returncode for run in runs] == [0, 0]
    assert result(folder) == undisturbed(tmp_path, mode)


KILL_FROM_A_WORKER = """
import os, signal, sys
from porter.cli import main
os.register_at_fork(after_in_child=lambda run=os.getpid(): os.kill(run, signal.SIGKILL))
main(["migrate", "app", "--in-place", "--jobs", "2"])
"""


def test_the_workers_of_a_killed_run_end_and_free_its_lock(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))  # so that there is work
    folder = fresh(tmp_path / "killed")
    run = start(folder, "-c", KILL_FROM_A_WORKER)
    run.communicate(timeout=120)  # which waits for all that share its standard error
    assert run.returncode == -9
    assert porter("migrate", "app", "--in-place", cwd=folder).returncode == 0
    assert result(folder) == undisturbed(tmp_path, ["--in-place"])
