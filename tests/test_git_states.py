"""`--branch` in every state of a repository: a minimal diff, and nothing else touched."""

import os

import pytest
from repositories import Repo, isolate_git, new_repo, port

from porter.model.errors import PorterError

CODE = "void release(void* p) {\n  cudaFree(p);\n}\n"
FILES = {"src/a.cpp": CODE, "docs/notes.txt": "cudaFree\n"}


@pytest.fixture
def repo(tmp_path, monkeypatch):
    isolate_git(monkeypatch)
    return new_repo(tmp_path / "repo", FILES)


def snapshot(folder):
    """Every file of every work tree and .git folder, but objects and the new branch."""
    return {
        path: (path.read_bytes(), path.stat().st_mode)
        for path in folder.rglob("*")
        if path.is_file() and "objects" not in path.parts and path.name != "hip"
    }


def assert_minimal(repo, tmp_path, source="."):
    before = snapshot(tmp_path)
    result = port(repo.path / source)
    assert snapshot(tmp_path) == before
    (change,) = repo.git("diff-tree", "-r", "HEAD", "hip").splitlines()
    old_mode, new_mode, old, new, _, path = change[1:].split()
    assert (old_mode, path) == (new_mode, "src/a.cpp")
    assert new_and_old_agree(repo.git("cat-file", "blob", new), repo.git("cat-file", "blob", old))
    return result


def new_and_old_agree(new, old):
    lines = [line for line in new.split("\n") if not line.startswith("#include <hip/")]
    return "\n".join(lines) == old.replace("cudaFree", "hipFree")


def dirty(repo):
    repo.write({"src/a.cpp": "staged"})
    repo.git("add", "-A")
    repo.write({"src/a.cpp": "unstaged", "new.cu": CODE})


def autocrlf(repo):
    repo.git("config", "core.autocrlf", "true")
    repo.commit({"src/a.cpp": (CODE + "\n").replace("\n", "\r\n")})


def eol_attribute(repo):
    repo.commit({".gitattributes": "* text eol=crlf\n", "src/a.cpp": CODE.replace("\n", "\r\n")})


def utf16_attribute(repo):
    attribute = "*.cpp working-tree-encoding=UTF-16\n"
    repo.commit({".gitattributes": attribute, "src/a.cpp": CODE.encode("utf-16")})


def file_mode_off(repo):
    repo.git("config", "core.fileMode", "false")
    repo.git("update-index", "--chmod=+x", "src/a.cpp")
    repo.git("commit", "-m", "Executable")


def submodule(repo):
    new_repo(repo.path / "vendor", FILES)
    repo.commit({})


def filtered(repo):
    repo.git("config", "filter.case.clean", "tr R r")
    repo.git("config", "filter.case.smudge", "tr r R")
    repo.commit({".gitattributes": "*.cpp filter=case\n", "src/a.cpp": CODE.replace("r", "R")})
    os.utime(repo.path / "src/a.cpp", (1, 1))  # or git may trust its index, and not read the file


def required_filter_missing(repo):
    repo.commit({".gitattributes": "* filter=gone\n"})
    repo.git("config", "filter.gone.clean", "no-such-program")
    repo.git("config", "filter.gone.required", "true")
    repo.write(FILES)


def index_v3(repo):
    repo.write({"planned.cu": CODE})
    repo.git("add", "--intent-to-add", "planned.cu")


def index_v4(repo):
    repo.git("update-index", "--index-version", "4")


def split_index(repo):
    repo.git("config", "core.splitIndex", "true")
    repo.git("update-index", "--split-index")


def sparse_index(repo):
    repo.git("sparse-checkout", "set", "--cone", "--sparse-index", "docs")
    assert not (repo.path / "src").exists()


def detached(repo):
    repo.git("switch", "--detach")


def no_identity(repo):
    repo.git("config", "--remove-section", "user")
    repo.git("config", "user.useConfigOnly", "true")


def linked_worktree(repo):
    repo.git("worktree", "add", "../linked")
    return Repo(repo.path.parent / "linked")


def index_locked(repo):
    repo.write({".git/index.lock": ""})


def sha256(repo):
    return new_repo(repo.path.parent / "sha256", FILES, "--object-format=sha256")


def signed_commits(repo):
    repo.git("config", "commit.gpgsign", "true")
    repo.git("config", "gpg.program", "false")


def symlink(repo):
    (repo.path / "link.cu").symlink_to("src/a.cpp")
    repo.commit({})


def shallow(repo):
    repo.commit({"more": ""})
    repo.git("clone", "--depth=1", repo.path.as_uri(), "../shallow")
    return Repo(repo.path.parent / "shallow")


def clean(repo):
    return repo


STATES = [
    *(clean, dirty, autocrlf, eol_attribute, utf16_attribute, file_mode_off, submodule, filtered),
    *(required_filter_missing, index_v3, index_v4, split_index, sparse_index, detached),
    *(no_identity, linked_worktree, index_locked, sha256, signed_commits, symlink, shallow),
]


@pytest.mark.parametrize("prepare", STATES)
def test_state(repo, tmp_path, prepare):
    result = assert_minimal(prepare(repo) or repo, tmp_path)
    # porter runs no filter, so it cannot tell that a filtered file is unchanged.
    assert bool(result.uncovered) == (prepare in (dirty, submodule, index_v3, filtered, shallow))


@pytest.mark.parametrize("source", ["src", "src/a.cpp"])
def test_a_subfolder_or_a_file_is_ported_alone(repo, tmp_path, source):
    repo.commit({"src2/b.cpp": CODE})
    repo.write({"docs/notes.txt": "edited"})
    assert assert_minimal(repo, tmp_path, source).uncovered == ()


@pytest.mark.parametrize("index", [".git/index", ".git/index.lock", ".git/next-index-1.lock"])
def test_a_hooks_environment(repo, tmp_path, monkeypatch, index):
    repo.write({index: (repo.path / ".git/index").read_bytes()})
    monkeypatch.setenv("GIT_INDEX_FILE", index)
    monkeypatch.setenv("GIT_DIR", ".git")
    assert_minimal(repo, tmp_path, "src")


def test_what_is_not_covered_is_named(repo):
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 9\n"
    repo.commit({"big.cu": pointer})
    submodule(repo)
    dirty(repo)
    result = port(repo.path)
    assert result.uncovered == (
        "Not ported: uncommitted edits to new.cu, src/a.cpp",
        "Not ported: the submodules vendor",
        "Not ported: the Git LFS files big.cu",
    )
    assert [f.file for f in result.plan.findings if f.id == "not-in-commit"] == ["big.cu", "vendor"]


@pytest.mark.parametrize(
    ("existing", "name", "message"),
    [
        ("hip", "hip", "porter did not create it"),
        ("porter", "porter/hip", "cannot hold it beside branch porter"),
        ("hip/old", "hip", "cannot hold it beside branch hip/old"),
        ("other", "main", "is checked out"),
        *(("other", name, "not a valid branch name") for name in ("a b", "-x", "HEAD", "", "a..b")),
    ],
)
def test_a_branch_is_refused(repo, tmp_path, existing, name, message):
    repo.git("branch", existing)
    before = snapshot(tmp_path), repo.git("for-each-ref")
    with pytest.raises(PorterError, match=message):
        port(repo.path, name)
    assert (snapshot(tmp_path), repo.git("for-each-ref")) == before


def test_there_must_be_something_committed(repo, tmp_path):
    repo.write({"new/a.cu": CODE})
    for source, message in (
        (new_repo(tmp_path / "empty").path, "no commits yet"),
        (tmp_path, "not a git repository"),
        (repo.path / "new", "is not in commit"),
        (repo.path / "gone", "no such file"),
    ):
        with pytest.raises(PorterError, match=message):
            port(source)


def test_a_partial_clone_is_refused_without_fetching(repo):
    repo.git("config", "uploadpack.allowFilter", "true")
    repo.git("clone", "--filter=blob:none", "--no-checkout", repo.path.as_uri(), "../partial")
    with pytest.raises(PorterError, match="not in this clone"):
        port(repo.path.parent / "partial")


def test_odd_names_stay_text(repo):
    names = ['-x "q".cu', "caf\udce9.cu", "a\nPorter-Step: 9\n.cu", ":(glob)é/*.cu"]
    repo.commit(dict.fromkeys(names, CODE + "int odd = cudaNoSuchValue;\n"))
    port(repo.path, "amd/é")
    assert all("hipFree" in repo.git("show", f"amd/é:{name}") for name in names)
    assert repo.git("log", "-1", "--format=%B", "amd/é").count("\nPorter-Step") == 1
    assert "up to date" in port(repo.path, "amd/é").outcome
    assert "Created" in port(repo.path / ":(glob)é", "part").outcome
