"""`--branch` killed, interrupted, short of disk and twice at once, as real processes."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from helpers import ROOT, read_tree
from repositories import isolate_git, new_repo, port, port_and_diverge

from porter.model.errors import PorterError

GAP = "".join(f"int gap{n};\n" for n in range(8))
CODE = f"void first() {{ cudaFree(0); }}\n{GAP}void last() {{ cudaFree(0); }}\n"
# Stands before git on PATH, and runs $FAULT in place of one of its commands.
GIT_WITH_A_FAULT = """#!/bin/sh
git="{git}"
[ "$1" != "$AT" ] || eval "$FAULT"
exec "$git" "$@"
"""
# The real git takes its lock on the branch, and everything dies before it lets go.
DIE_WITH_THE_LOCK = """
{ printf 'start\\nupdate %s %s\\nprepare\\n' "$4" "$5"; sleep 60; } |
  "$git" update-ref --stdin | { read started; read prepared; kill -KILL 0; }
"""
COMMAND = """
import signal, sys
from porter.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
sys.exit(main(["migrate", ".", "--branch", "hip"]))
"""


@pytest.fixture
def repo(tmp_path, monkeypatch):
    """A branch with a hand fix, behind its upstream, beside work that is not committed."""
    isolate_git(monkeypatch)
    repo = new_repo(tmp_path / "repo", {"a.cpp": CODE})
    port_and_diverge(repo, "a.cpp")
    repo.write({"a.cpp": "staged"})
    repo.git("add", "-A")
    repo.write({"a.cpp": "edited"})
    return repo


def start(repo, at="", fault=""):
    tools = repo.path.parent / "tools"
    if not tools.exists():
        tools.mkdir()
        (tools / "git").write_text(GIT_WITH_A_FAULT.format(git=shutil.which("git")))
        (tools / "git").chmod(0o755)
    path = f"{tools}:{os.environ['PATH']}"
    env = {"PYTHONPATH": str(ROOT), "PATH": path, "TMPDIR": str(tools), "AT": at, "FAULT": fault}
    return subprocess.Popen(
        [sys.executable, "-c", COMMAND],
        cwd=repo.path,
        env={**os.environ, **env},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )


def state(repo):
    """All but git's objects, which are only added to."""
    return {p: data for p, data in read_tree(repo.path).items() if "/objects/" not in p}


def assert_recovers(repo, before):
    port(repo.path)
    text = repo.git("show", "hip:a.cpp")
    assert "fixed() { hipFree" in text and "moved() { hipFree" in text
    changed = {path for path, _ in state(repo).items() ^ before.items()}
    assert changed == {".git/refs/heads/hip", ".git/logs/refs/heads/hip"}
    assert os.listdir(repo.path.parent / "tools") == ["git"]
    repo.git("fsck", "--strict")


@pytest.mark.parametrize(
    ("at", "number"),
    [
        *((at, signal.SIGKILL) for at in ("cat-file", "merge-tree", "update-ref")),
        *((at, signal.SIGINT) for at in ("write-tree", "update-ref")),
    ],
)
def test_a_signal_moves_nothing_and_the_next_run_recovers(repo, at, number):
    before = state(repo)
    run = start(repo, at, f"kill -{+number} 0; exit 1")
    output = run.communicate()[0]
    assert run.returncode == (130 if number == signal.SIGINT else -9), output
    assert before.items() <= state(repo).items() and "Traceback" not in output
    assert_recovers(repo, before)


def test_the_next_run_clears_the_lock_of_a_git_that_died_with_it(repo):
    before = state(repo)
    start(repo, "update-ref", DIE_WITH_THE_LOCK).communicate()
    assert (repo.path / ".git/refs/heads/hip.lock").exists()
    assert_recovers(repo, before)


def test_the_lock_of_another_git_is_left(repo):
    repo.write({".git/refs/heads/hip.lock": ""})
    before = state(repo)
    with pytest.raises(PorterError, match=r"hip\.lock"):
        port(repo.path)
    assert state(repo) == before


@pytest.mark.parametrize(
    ("at", "fault", "cause"),
    [
        *((at, "ulimit -f 0", "File size limit") for at in ("hash-object", "merge-tree")),
        ("update-ref", "ulimit -f 0", "File size limit"),
        ("cat-file", '[ "$2" != --batch ] || { "$git" "$@" | head -c 80; exit; }', "middle"),
    ],
)
def test_a_git_that_finds_no_room_or_stops_short_changes_nothing(repo, at, fault, cause):
    before = state(repo)
    run = start(repo, at, fault)
    (line,) = run.communicate()[0].splitlines()
    assert run.returncode == 2 and cause in line
    assert state(repo) == before
    assert_recovers(repo, before)


def test_two_runs_at_once_update_the_branch_once(repo):
    before = state(repo)
    runs = [start(repo, "update-ref", "sleep 1") for _ in range(2)]
    outputs = [run.communicate()[0] for run in runs]
    assert [run.returncode for run in runs] == [0, 0], outputs
    assert sorted("up to date" in output for output in outputs) == [False, True]
    assert_recovers(repo, before)


def test_a_commit_made_during_the_run_is_kept(repo):
    commit = '"$git" branch -f hip $("$git" commit-tree -p hip -m Meanwhile hip^{tree})'
    before = state(repo)
    run = start(repo, "update-ref", commit)
    assert "but expected" in run.communicate()[0] and run.returncode == 2
    assert_recovers(repo, before)
    assert "Meanwhile" in repo.git("log", "--format=%s", "hip")
