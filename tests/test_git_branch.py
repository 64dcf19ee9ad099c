"""The commits of `--branch`, and a second port over hand fixes."""

import json
import re

import pytest
from helpers import port as port_files
from helpers import porter
from repositories import Repo, isolate_git, new_repo, port

from porter.model.errors import PorterError

GAP = "".join(f"int gap{n};\n" for n in range(8))
CODE = f"void first(void* p) {{ cudaFree(p); }}\n{GAP}void last(void* p) {{ cudaFree(p); }}\n"
FIX = ("first(void* p) { hipFree", "first(void* p) { if (p) hipFree")
ELSEWHERE = ("last(void* p)", "last(char* p)")
SAME_LINE = ("first(void* p)", "first(char* p)")


@pytest.fixture
def repo(tmp_path, monkeypatch):
    isolate_git(monkeypatch)
    repo = new_repo(tmp_path / "repo", {"a.cpp": CODE})
    port(repo.path)
    return repo


def fix_by_hand(repo, *commit_options):
    repo.git("switch", "hip")
    repo.replace("a.cpp", *FIX)
    repo.git("commit", "-a", *(commit_options or ("-m", "Fix by hand")))
    repo.git("switch", "main")
    return repo.git("rev-parse", "hip")


def move_upstream(repo, change=ELSEWHERE):
    repo.replace("a.cpp", *change)
    repo.commit({"new.cpp": "void added(void* p) { cudaFree(p); }\n"})


def assert_has_both(repo, name="a.cpp"):
    text = repo.git("show", f"hip:{name}")
    assert FIX[1] in text
    assert "last(char* p) { hipFree" in text
    assert "hipFree" in repo.git("show", "hip:new.cpp")
    repo.git("merge-base", "--is-ancestor", "main", "hip")
    assert port(repo.path).outcome == "Branch hip is up to date."


def suggested(error):
    return re.search(r"git (merge .*)$", str(error.value))[1].split()


def test_a_second_run_changes_nothing(repo):
    for tip in (repo.git("rev-parse", "hip"), None):
        tip = tip or fix_by_hand(repo)
        assert "up to date" in port(repo.path).outcome
        assert repo.git("rev-parse", "hip") == tip


def test_nothing_to_port_makes_no_branch(repo, tmp_path):
    plain = new_repo(tmp_path / "plain", {"a.c": "int x;\n"})
    assert "nothing to port" in port(plain.path).outcome
    assert plain.git("branch", "--list", "hip") == ""


def test_without_hand_fixes_an_update_equals_a_fresh_port(repo):
    old = repo.git("rev-parse", "hip")
    move_upstream(repo)
    port(repo.path)
    port(repo.path, "fresh")
    assert repo.git("diff", "hip", "fresh") == ""
    assert repo.git("rev-parse", "hip^1") == old


def test_a_hand_fix_is_kept_through_two_updates(repo):
    fix = fix_by_hand(repo)
    repo.commit({"between.txt": ""})
    assert "kept its hand fixes" in port(repo.path).outcome
    move_upstream(repo)
    port(repo.path)
    assert_has_both(repo)
    repo.git("merge-base", "--is-ancestor", fix, "hip")


def test_a_hand_fix_follows_a_renamed_file(repo):
    fix_by_hand(repo)
    move_upstream(repo)
    repo.git("mv", "a.cpp", "b.cpp")
    repo.commit({})
    port(repo.path)
    assert_has_both(repo, "b.cpp")


def test_a_conflict_names_the_file_and_can_be_resolved(repo):
    fix_by_hand(repo)
    move_upstream(repo, SAME_LINE)
    before = repo.git("for-each-ref")
    with pytest.raises(PorterError, match=r"conflict with the new port in a\.cpp;") as error:
        port(repo.path)
    assert repo.git("for-each-ref") == before
    assert repo.git("status", "--porcelain") == ""
    repo.git("switch", "hip")
    repo.attempt(*suggested(error))
    assert (repo.path / "a.cpp").read_text().count("<<<<<<<") == 1
    repo.git("checkout", "--ours", "a.cpp")
    repo.commit({}, "Resolve")
    repo.git("switch", "main")
    move_upstream(repo)
    port(repo.path)
    assert_has_both(repo)


@pytest.mark.parametrize("expiry", ["never", "now"])
def test_a_fix_amended_into_porters_commit_is_kept(repo, expiry):
    fix_by_hand(repo, "--amend", "--no-edit")
    repo.git("reflog", "expire", "--all", f"--expire={expiry}")
    repo.git("prune")
    move_upstream(repo)
    port(repo.path)
    assert_has_both(repo)


@pytest.mark.parametrize("command", ["rebase", "merge"])
def test_a_branch_that_took_in_upstream_by_hand(repo, command):
    fix_by_hand(repo)
    repo.commit({"new.cpp": "void early(void* p) { cudaFree(p); }\n"})
    repo.git("switch", "hip")
    repo.git(command, "main")
    repo.git("switch", "main")
    port(repo.path)
    move_upstream(repo)
    port(repo.path)
    assert_has_both(repo)


def test_an_amended_upstream_is_followed(repo):
    fix_by_hand(repo)
    move_upstream(repo)
    repo.git("reset", "--soft", "HEAD^")
    repo.git("commit", "--amend", "--no-edit")
    port(repo.path)
    assert_has_both(repo)


def test_a_port_that_was_merged_upstream_goes_on(repo):
    fix_by_hand(repo)
    repo.git("merge", "--no-ff", "hip")
    move_upstream(repo)
    port(repo.path)
    assert_has_both(repo)


def test_another_line_of_work_is_refused(repo):
    repo.git("branch", "old")
    move_upstream(repo)
    port(repo.path)
    repo.git("switch", "old")
    with pytest.raises(PorterError, match="HEAD does not contain; switch to main"):
        port(repo.path)


def test_a_clone_knows_the_branch_but_not_a_copy_of_it(repo, tmp_path):
    fix_by_hand(repo)
    repo.git("clone", "-c", "user.name=Bo", "-c", "user.email=bo@example.com", ".", "../clone")
    clone = Repo(tmp_path / "clone")
    clone.git("branch", "hip", "origin/hip")
    clone.git("branch", "hi", "origin/hip")
    move_upstream(clone)
    port(clone.path)
    assert_has_both(clone)
    with pytest.raises(PorterError, match="did not create"):
        port(clone.path, "hi")
    with pytest.raises(PorterError, match=r"is a port of \."):
        port(clone.path / "a.cpp")


def test_a_branch_in_a_work_tree_is_not_moved_under_it(repo, tmp_path):
    fix = fix_by_hand(repo)
    move_upstream(repo)
    repo.git("worktree", "add", "../other", "hip")
    other = Repo(tmp_path / "other")
    with pytest.raises(PorterError, match=r"is checked out in .*other") as error:
        port(repo.path)
    other.attempt("rebase", "--exec", "false", "HEAD^")
    with pytest.raises(PorterError, match="being rebased"):
        port(repo.path)
    other.git("rebase", "--abort")
    assert repo.git("rev-parse", "hip") == fix
    other.git(*suggested(error))
    assert_has_both(repo)


def test_the_command_makes_commits_that_a_reviewer_can_read(repo, tmp_path):
    kernel = "__global__ void k(int* p) { *p = __shfl_sync(~0u, *p, 0); }\n"
    host = "void f(int* p, cudaDeviceProp d) { *p = d.warpSize; cudaFree(p); cudaNoSuchCall(); }\n"
    header = "int cudaOwn();\n"
    files = {
        "src/k.cu": f'#include "../own.h"\n{kernel}{host}int n = cudaOwn();\n',
        "own.h": header,
    }
    repo.commit(files)
    repo.write({"src/draft.cu": host})
    done = porter("migrate", "src", "--to", "hip", "--branch", "amd", "--strict", cwd=repo.path)
    assert done.returncode == 1
    assert "Not ported: uncommitted edits to draft.cu" in done.stdout
    assert (tmp_path / "repo-src-hip-report/index.html").exists()
    assert repo.git("status", "--porcelain") == "?? src/draft.cu"

    subjects = repo.git("log", "--reverse", "--format=%s", "main..amd").splitlines()
    assert [subject.split()[0] for subject in subjects] == ["Add", "Rename", "Rewrite"]
    support = repo.git("show", "--name-only", "--format=", "amd~2").splitlines()
    assert all(path.startswith("src/porter_support/") for path in support)
    renamed = repo.git("show", "amd~1:src/k.cu")
    assert "hipFree" in renamed
    assert "d.warpSize" in renamed
    assert repo.git("show", "amd:src/k.cu") + "\n" == port_files(files)["src/k.cu"].replace(
        "../porter_support", "porter_support"
    )
    message = repo.git("log", "-1", "--format=%B", "amd")
    assert "porter left 1 blocker" in message
    assert "cudaNoSuchCall. At k.cu:3." in " ".join(message.split())

    repo.git("switch", "amd")
    done = porter("check", "src", "--format", "json", cwd=repo.path)
    assert {f["file"] for f in json.loads(done.stdout)["findings"] if "port" in f["id"]} == {
        "src/draft.cu"
    }
