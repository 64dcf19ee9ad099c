"""What only lies in a working tree is not edited, reported or copied."""

import json
import os
import shutil
import stat
import subprocess

import pytest
from helpers import KERNEL, blockers_in, make_tree, porter, read_tree, run
from repositories import new_repo

pytestmark = pytest.mark.usefixtures("plain_git")

NVIDIAS = "extern cudaError_t cudaMalloc(void **p, size_t n); cudaSecretCall();\n"
LITTER = {
    "a virtual environment": {"env/pyvenv.cfg": "", "env/include/api.h": NVIDIAS},
    "a conda environment": {"env/conda-meta/history": "", "env/include/api.h": NVIDIAS},
    "CMake's folder": {"out/CMakeCache.txt": "", "out/id.cu": NVIDIAS},
    "CMake in the source": {
        "CMakeCache.txt": "",
        "CMakeFiles/id.cu": NVIDIAS,
        "Makefile": "# CMAKE generated file: DO NOT EDIT!\nall:\n\tnvcc -run a.cu\n",
    },
    "setuptools' folder": {"temp.linux-x86_64-cpython-311/a.cu": NVIDIAS},
    "nvcc --keep": {"a.cudafe1.cpp": NVIDIAS, "a.ptx": ".version 9.0", "a.sm_90.cubin": ""},
    "an object": {"a.o": b"\x7fELF", "a.d": "a.o: a.cu\n"},
    "a program": {"app": b"\x7fELF...\0.nv_fatbin\0"},
}
ELF = b"\x7fELF\0"


def port_of(source, *options):
    out = source.with_name(f"{source.name}-port")
    done = porter("migrate", source, "--out", out, *options)
    assert done.returncode == 0, done.stderr
    report = json.loads(out.with_name(f"{out.name}-report").joinpath("report.json").read_text())
    return read_tree(out), report["findings"], done.stdout


@pytest.mark.parametrize("in_git", [False, True])
@pytest.mark.parametrize("litter", LITTER)
def test_what_tools_leave_changes_nothing(tmp_path, litter, in_git):
    clean = make_tree(tmp_path / "clean", {"a.cu": KERNEL})
    if in_git:
        new_repo(tmp_path / "used", {"a.cu": KERNEL})
    used = make_tree(tmp_path / "used", {"a.cu": KERNEL} | LITTER[litter])
    *result, summary = port_of(used)
    assert tuple(result) == port_of(clean)[:2] and "Left out" in summary
    before = read_tree(used)
    assert porter("migrate", used, "--in-place").returncode == 0
    assert [path for path, data in read_tree(used).items() if data != before[path]] == ["a.cu"]


@pytest.mark.needs("nvcc", "cmake")
@pytest.mark.parametrize("ignore", ["", "build/\n.venv/\n*.o\n"], ids=["untracked", "ignored"])
@pytest.mark.parametrize("to", ["hip", "sycl"])
def test_a_tree_that_nvcc_has_built_ports_as_its_clean_clone(tmp_path, ignore, to):
    files = {
        ".gitignore": ignore,
        "src/a.cu": '#include "config.h"\n' + KERNEL,
        "config.h.in": "#include <cuda_runtime.h>\n#define N @N@\n",
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.20)\nproject(a CUDA)\nset(N 1)\n"
        "configure_file(config.h.in config.h)\nadd_executable(a src/a.cu)\n"
        "target_include_directories(a PRIVATE ${CMAKE_BINARY_DIR})\n",
        "tool/b.cu": KERNEL,
        "tool/Makefile": "b: b.o\n\tnvcc b.o -o b\nb.o: b.cu\n\tnvcc -MMD --keep -c b.cu\n",
    }
    used = new_repo(tmp_path / "used", files)
    used.git("clone", ".", tmp_path / "clean")
    settings = ("-DCMAKE_CUDA_ARCHITECTURES=90", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    run("cmake", "-B", "build", *settings, cwd=used.path)
    run("cmake", "--build", "build", cwd=used.path)
    run("make", "-C", "tool", cwd=used.path)
    run("python3", "-m", "venv", "--without-pip", ".venv", cwd=used.path)
    used.write({".venv/lib/nvidia/include/cuda_runtime_api.h": NVIDIAS})
    assert port_of(used.path, "--to", to)[:2] == port_of(tmp_path / "clean", "--to", to)[:2]


def test_what_git_ignores_is_left_out_unless_it_is_asked_for(tmp_path):
    repo = new_repo(tmp_path / "app", {"a.cu": KERNEL, "kept.tmp.cu": KERNEL})
    repo.commit({".gitignore": "*.tmp.cu\nlocal.sh\n"})
    repo.write({"x.tmp.cu": KERNEL, "local.sh": "TOKEN=hunter2 nvidia-smi\n", "new.cu": KERNEL})
    inner = new_repo(repo.path / "vendor", {"v.cu": KERNEL, ".gitignore": "secret/\n"})
    inner.write({"secret/key.cu": "cudaOdd(); // hunter2\n"})

    files, _, summary = port_of(repo.path)
    sources = {"a.cu", "kept.tmp.cu", "new.cu", "vendor/v.cu"}
    assert {path for path in files if path.endswith((".cu", ".sh"))} == sources
    assert "Left out 1 folder and 2 files (ignored by git: vendor/secret/" in summary
    assert not any(b"hunter2" in d for d in read_tree(tmp_path / "app-port-report").values())
    assert b"hipFree" in port_of(repo.path, "--include-ignored")[0]["x.tmp.cu"]
    assert porter("check", repo.path).returncode == 0
    assert porter("check", "vendor/secret/key.cu", cwd=repo.path).returncode == 1
    assert "key.cu" in port_of(inner.path / "secret")[0]


def test_a_tracked_script_in_a_build_folder_is_the_projects(tmp_path):
    repo = new_repo(tmp_path / "app", {"a.cu": KERNEL, "build/make.sh": "nvcc ../a.cu\n"})
    repo.write({"build/CMakeCache.txt": "", "build/id.cu": KERNEL})
    assert [path for path in port_of(repo.path)[0] if "build/" in path] == ["build/make.sh"]


def test_without_git_a_repository_is_refused_with_the_way_round(tmp_path):
    repo = new_repo(tmp_path / "app", {"a.cu": KERNEL})
    done = porter("check", repo.path, PATH="")
    assert done.returncode == 2 and "git is not on PATH" in done.stderr
    assert porter("check", repo.path, "--include-ignored", PATH="").returncode == 0


@pytest.mark.parametrize("include", ['"gen/config.h"', '"config.h"', "<config.h>"])
def test_an_ignored_header_is_read_and_goes_into_the_port_alone(tmp_path, include):
    main = f"#include {include}\nvoid f() {{ cudaMine(); }}\n"
    repo = new_repo(tmp_path / "app", {"a.cu": main, ".gitignore": "gen/\n"})
    header = "inline void cudaMine() { cudaFree(0); } // hunter2\n"
    repo.write({"gen/config.h": header, "gen/other.h": header})

    files, findings, _ = port_of(repo.path)
    assert b"hipFree" in files["gen/config.h"] and "gen/other.h" not in files and not findings
    assert not any(b"hunter2" in d for d in read_tree(tmp_path / "app-port-report").values())
    assert porter("migrate", repo.path, "--in-place").returncode == 0
    assert (repo.path / "gen/config.h").read_text() == header
    assert blockers_in(tmp_path / "app-hip-report") == [("gen/config.h", "ignored-header")]


@pytest.mark.parametrize("mode", ["--out=port", "--in-place"])
def test_what_nvcc_made_never_looks_up_to_date(tmp_path, mode):
    files = {
        "Makefile": "libk.a: k.o\n\tar r $@ k.o\nk.o: k.cu\n\tnvcc -c k.cu\n",
        "k.cu": "int twice(int x) { return 2 * x; }\n",
        "a.cu": KERNEL,
    }
    repo = new_repo(tmp_path / "app", files)
    os.utime(repo.path / "k.cu", (10**9, 10**9))
    make_tree(repo.path, {"k.o": ELF, "libk.a": b"!<arch>\n.nv_fatbin"})
    repo.commit({})
    for name in ("k.o", "libk.a"):
        os.utime(repo.path / name, (10**9 + 1, 10**9 + 1))
    assert subprocess.run(["make", "-q"], cwd=repo.path).returncode == 0
    assert porter("migrate", "app", mode, cwd=tmp_path).returncode == 0
    port = repo.path if mode == "--in-place" else tmp_path / "port"
    assert "-c k.cu" in run("make", "-n", cwd=port)


@pytest.mark.parametrize(
    ("private", "port", "report"),
    [
        ("", 0o755, 0o755),
        ("home/app", 0o700, 0o700),
        ("home", 0o700, 0o700),
        ("home/app/a.cu", 0o755, 0o700),
    ],
)
def test_a_port_and_its_report_are_as_private_as_their_source(tmp_path, private, port, report):
    mask = os.umask(0o022)
    try:
        source = make_tree(tmp_path / "home/app", {"a.cu": KERNEL})
        assert porter("migrate", source, "--out", tmp_path / "earlier").returncode == 0
        (tmp_path / private).chmod(0o700)
        for name in ("earlier", "new"):
            assert porter("migrate", source, "--out", tmp_path / name).returncode == 0
            modes = [(tmp_path / f"{name}{end}").stat().st_mode for end in ("", "-report")]
            assert list(map(stat.S_IMODE, modes)) == [port, report]
    finally:
        os.umask(mask)


def test_in_place_keeps_what_git_could_not_restore(tmp_path):
    repo = new_repo(tmp_path / "app", {"src/clean.cu": KERNEL, "src/edited.cu": KERNEL})
    at_risk = {"src/edited.cu": KERNEL + "// mine\n", "src/new.cu": KERNEL}
    repo.write(at_risk)
    done = porter("migrate", "src", "--in-place", "--to", "sycl", cwd=repo.path)
    first = {path: text.encode() for path, text in at_risk.items()}
    assert str(tmp_path / "app-originals/1") in done.stdout
    assert read_tree(tmp_path / "app-originals/1") == first

    later = (repo.path / "src/new.cpp").read_text() + "void g() { cudaFree(0); }\n"
    repo.write({"src/new.cpp": later})
    assert porter("migrate", "src", "--in-place", cwd=repo.path).returncode == 0
    assert read_tree(tmp_path / "app-originals/1") == first
    assert read_tree(tmp_path / "app-originals/2") == {"src/new.cpp": later.encode()}


def test_in_place_on_a_clean_repository_keeps_nothing(tmp_path):
    repo = new_repo(tmp_path / "app", {"a.cu": KERNEL})
    assert "originals" not in porter("migrate", repo.path, "--in-place").stdout
    assert not (tmp_path / "app-originals").exists()


def test_a_folder_of_the_users_is_not_taken_for_the_originals(tmp_path):
    make_tree(tmp_path, {"app/a.cu": KERNEL, "app-originals/1/a.cu": "mine"})
    for _ in range(2):
        assert porter("migrate", tmp_path / "app", "--in-place").returncode == 0
    assert read_tree(tmp_path / "app-originals") == {"1/a.cu": b"mine"}
    assert (tmp_path / "app/.porter-kept/1/a.cu").read_text() == KERNEL


def test_a_repeat_in_place_leaves_the_first_report(tmp_path):
    source = make_tree(tmp_path / "app", {"a.cu": KERNEL})
    porter("migrate", source, "--in-place")
    first = shutil.copytree(tmp_path / "app-hip-report", tmp_path / "first")
    porter("migrate", source, "--in-place")
    assert read_tree(tmp_path / "app-hip-report") == read_tree(first)
