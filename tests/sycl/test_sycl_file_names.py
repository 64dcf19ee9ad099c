"""Every kind of output gives .cu files the same new names."""

import pytest
from helpers import make_tree, port, porter, read_tree, run

FILES = {
    "main.cu": '#include "lib/part.cu"\nint main() { k<<<1, 1>>>(); }\n',
    "lib/part.cu": "__global__ void k() {}\n",
    "lib/Part.cpp": "int unrelated;\n",
    "plain words.cu": "int no_cuda_here;\n",
}


@pytest.fixture(scope="module")
def expected():
    files = port(FILES, to="sycl").files
    return {path: data for path, data in files.items() if not path.startswith(".")}


def test_names_do_not_collide_and_includes_follow(expected):
    own = sorted(path for path in expected if not path.startswith("porter_support/"))
    assert own == ["lib/Part.cpp", "lib/part.sycl.cpp", "main.cpp", "plain words.cpp"]
    assert b'#include "lib/part.sycl.cpp"' in expected["main.cpp"]


def test_in_place(expected, tmp_path):
    source = make_tree(tmp_path / "src", FILES)
    assert porter("migrate", source, "--to", "sycl", "--in-place").returncode == 0
    assert read_tree(source) == expected
    assert porter("check", source, "--to", "sycl").returncode == 0
    (source / "main.cpp").write_bytes(expected["main.cpp"] + b"void f() { cudaFree(0); }\n")
    assert "porter::wait_and_free" in porter("check", source, "--to", "sycl").stdout


@pytest.mark.needs("git")
def test_diff(expected, tmp_path):
    source = make_tree(tmp_path / "src", FILES)
    patch = tmp_path / "port.diff"
    patch.write_bytes(porter("migrate", source, "--to", "sycl", "--diff", text=False).stdout)
    run("git", "apply", patch, cwd=source)
    assert read_tree(source) == expected


@pytest.mark.needs("git")
def test_branch(expected, tmp_path):
    source = make_tree(tmp_path / "src", FILES)
    git = ["git", "-c", "user.name=A", "-c", "user.email=a@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "CUDA"]):
        run(*git, *command, cwd=source)
    for outcome in ("Created", "up to date"):
        assert outcome in porter("migrate", source, "--to", "sycl", "--branch", "port").stdout
    run(*git, "checkout", "-q", "port", cwd=source)
    assert {p: data for p, data in read_tree(source).items() if not p.startswith(".")} == expected
    assert "CUDA" in run(*git, "log", "--follow", "--format=%s", "main.cpp", cwd=source).split("\n")


def test_explain():
    assert "get_local_id" in porter("explain", "threadIdx", "--to", "sycl").stdout
    assert "porter::copy" in porter("explain", "cudaMemcpy", "--to", "sycl").stdout
