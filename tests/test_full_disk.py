"""Each way of writing, on a small file system of its own that is really full."""

import os
import sys

import pytest
from helpers import ROOT, read_tree, run
from repositories import Repo, isolate_git, new_repo

FILES = {f"{n}.cu": f"void f{n}() {{ cudaFree(0); }}\n// {'x' * 5000}\n" for n in range(3)}
# Leaves $1 pages free and ports, then makes room and ports again. Each state is copied out.
SCRIPT = """
pages=$1; shift
cp -a repo disk/ && cd disk/repo
cat /dev/zero > ../filler 2>/dev/null; truncate -s -$((pages * 4))K ../filler
"$@" > ../../output 2>&1; echo "status $?" >> ../../output
rm ../filler && cp -a .. ../../full && "$@" && cp -a .. ../../after
"""


def work_in(folder):
    return {path: data for path, data in read_tree(folder).items() if "/objects/" not in path}


@pytest.mark.needs("bwrap")
@pytest.mark.parametrize(
    ("mode", "pages"),
    [
        ("--in-place", 3),
        ("--out=../out", 3),
        *(("--branch=hip", n) for n in (3, 15, 20)),
    ],
)
def test_a_full_disk_loses_nothing_and_the_next_run_recovers(tmp_path, monkeypatch, mode, pages):
    isolate_git(monkeypatch)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    before = work_in(new_repo(tmp_path / "repo", FILES).path)
    (tmp_path / "disk").mkdir()
    small = ["bwrap", "--dev-bind", "/", "/", "--size", 2 << 20, "--tmpfs", tmp_path / "disk"]
    command = [sys.executable, "-m", "porter", "migrate", ".", mode]
    run(*small, "sh", "-c", SCRIPT, "sh", pages, *command, cwd=tmp_path)

    *_, error, status = (tmp_path / "output").read_text().splitlines()
    assert status == "status 2" and "space" in error
    if "but not its report" not in error:
        assert work_in(tmp_path / "full/repo") == before and os.listdir(tmp_path / "full") == [
            "repo"
        ]

    after = Repo(tmp_path / "after/repo")
    after.git("fsck", "--strict")
    if mode == "--branch=hip":
        after.git("switch", "hip")
    port = tmp_path / "after/out" if "out" in mode else after.path
    for name, text in FILES.items():
        assert (port / name).read_text().endswith(text.replace("cudaFree", "hipFree"))
    assert list((tmp_path / "after").glob("*-report/index.html"))
