"""What porter cannot follow, it names."""

import json
import os
import subprocess
import sys

import pytest
from helpers import KERNEL, ROOT, make_tree, port, porter, run
from repositories import new_repo

CALL = "void f() { cudaFree(0); }\n"


def test_a_pattern_that_excludes_nothing_is_named(tmp_path):
    files = {"src/a.cu": KERNEL, "porter.yaml": "exclude: [vendor, src/a.cu, out]\n"}
    app = make_tree(tmp_path / "app", files | {"out/CMakeCache.txt": ""})
    for command, stream in (("migrate", "stdout"), ("check", "stderr")):
        said = getattr(porter(command, app, "--exclude=app/src"), stream)
        assert said.count("matches nothing") == 2 and "'vendor'" in said and "'app/src'" in said


def test_includes_in_another_case_are_ported():
    includes = ["<CUDA_Runtime.h>", "<Cublas_v2.h>", "<CUB/cub.cuh>", '"Lib/Util.H"', '"time.h"']
    main = "".join(f"#include {each}\n" for each in includes)
    result = port({"main.cu": main, "lib/util.h": CALL, "Time.h": ""})
    assert not any(word in result.text.lower() for word in ("cuda", "cublas", "<cub"))
    assert '"lib/util.h"' in result.text and '"time.h"' in result.text and not result.findings


def test_a_projects_header_is_not_taken_for_cudas_in_another_case():
    result = port({"main.cu": '#include "Cuda.h"\n', "gpu/Cuda.h": ""})
    assert '"Cuda.h"' in result.text


@pytest.mark.parametrize(
    ("name", "text", "is_flagged"),
    [
        ("k.cu.j2", "__global__ void {{ name }}() {}", True),
        ("gen/k.mako", "<% x %>\n  cudaMalloc(&p, ${n});", True),
        ("k.tmpl", "k<<<1, $N>>>(p);", True),
        ("body", "int i = threadIdx.x;", True),
        ("notes.md", CALL, False),
        ("k.cu.orig", CALL, False),
        ("run.cfg", "# calls cudaMalloc() twice", False),
    ],
)
def test_cuda_in_a_file_that_is_not_source_is_flagged(name, text, is_flagged):
    result = port({"main.cu": KERNEL, name: text})
    assert [(f.file, f.id) for f in result.findings] == [(name, "stray-code")] * is_flagged


@pytest.mark.parametrize(
    ("lines", "define"),
    [
        ('#define BODY "k.def"\n#include BODY\n', ()),
        (
            '#ifdef A\n#define BODY "x.def"\n#else\n#define BODY "k.def"\n#endif\n#include BODY\n',
            (),
        ),
        ("#define TEXT(x) #x\n#define BODY(x) TEXT(x.def)\n#include BODY(k)\n", ()),
        ("#include BODY\n", ("BODY=<k.def>",)),
    ],
)
def test_a_file_that_is_included_through_a_macro_is_ported(lines, define):
    assert "hipFree" in port({"main.cu": lines, "k.def": CALL}, define=define)["k.def"]


def test_a_macro_follows_the_file_that_it_names():
    files = {"main.cu": '#include "names.h"\n#include BODY\n', "k.cu": CALL}
    assert '"k.cpp"' in port(files | {"names.h": '#define BODY "k.cu"\n'}, to="sycl")["names.h"]


@pytest.mark.usefixtures("plain_git")
@pytest.mark.parametrize("mode", ["--out=../port", "--in-place", "--branch=sycl"])
def test_a_link_follows_its_renamed_file(tmp_path, mode):
    repo = new_repo(tmp_path / "app", {"a/k.cu": KERNEL, "b/Makefile": "k:\n\tnvcc one.cu\n"})
    for name, target in (("b/one.cu", "../a/k.cu"), ("b/two.h", "one.cu"), ("top.cu", "a/k.cu")):
        (repo.path / name).symlink_to(target)
    repo.commit({})
    done = porter("migrate", ".", "--to=sycl", mode, cwd=repo.path)
    assert "top.cu:1:1: blocker" in done.stdout and " 1 blocker," in done.stdout
    if "branch" in mode:
        repo.git("switch", "sycl")
    folder = tmp_path / "port" if "out" in mode else repo.path
    assert [os.readlink(folder / name) for name in ("b/one.cpp", "b/two.h")] == [
        "../a/k.cpp",
        "one.cpp",
    ]
    assert "one.cpp" in (folder / "b/Makefile").read_text() and not list(folder.rglob("*.cu"))


@pytest.mark.parametrize(
    "entry",
    [
        {"directory": "{app}/build", "file": "../a.cu", "command": "nvcc -optf=flags.rsp a.cu"},
        {"directory": "{app}/build", "file": "../a.cu", "arguments": ["nvcc", "@outer.rsp"]},
        {"directory": "/ci/app/build", "file": "/ci/app/a.cu", "command": "nvcc -I /ci/ext"},
        {
            "directory": "C:/My Work/app/build",
            "file": "C:\\My Work\\app\\a.cu",
            "command": 'C:\\cuda\\nvcc.exe -I"c:\\My Work\\ext" -c ..\\a.cu',
        },
        {"directory": "D:\\app", "file": "a.cu", "command": "cl /nologo /I..\\ext a.cu"},
    ],
)
def test_the_flags_of_a_compile_database_are_found(tmp_path, entry):
    files = {
        "ext/mine.h": "void cudaMine();\n",
        "app/a.cu": "#include <mine.h>\nvoid f() { cudaMine(); }\n",
        "app/build/flags.rsp": "-DA -I../../ext\n",
        "app/build/outer.rsp": "--options-file flags.rsp\n",
    }
    app = make_tree(tmp_path, files) / "app"
    assert porter("check", app).returncode == 1
    (app / "build/compile_commands.json").write_text(json.dumps([entry]).replace("{app}", str(app)))
    assert porter("check", app).returncode == 0


def test_an_options_file_that_is_gone_is_named():
    database = json.dumps([{"file": "main.cu", "command": "nvcc --options-file gone.rsp"}])
    (finding,) = port({"main.cu": KERNEL, "compile_commands.json": database}).findings
    assert "gone.rsp" in finding.message


def test_a_tilde_in_the_settings_is_the_home_folder(tmp_path):
    app = make_tree(tmp_path / "app", {"a.cu": KERNEL, "porter.yaml": "out: ~/port\n"})
    assert porter("migrate", app, HOME=str(tmp_path / "home")).returncode == 0
    assert (tmp_path / "home/port/a.cu").is_file()


ODD_NAMES = ["k#1", "$(info RAN)", "${X}", "two\nlines", "a;b", 'q"uote']


def test_file_names_stay_text_in_make(tmp_path):
    files = {f"{name}.cu": CALL for name in [*ODD_NAMES, "z"]} | {"host.cpp": ""}
    result = port(
        files | {"Makefile": "SRC=$(wildcard *.cu)\nall:\n\t@:$(info $(SRC))\n"}, to="sycl"
    )
    assert run("make", "-s", cwd=result.write(tmp_path)).split() == [
        "${X}.cpp",
        "k#1.cpp",
        'q"uote.cpp',
        "z.cpp",
    ]
    assert len(result.plan.blockers) == 3


@pytest.mark.needs("cmake")
def test_file_names_stay_text_in_cmake(tmp_path):
    script = (
        'file(GLOB FOUND RELATIVE ${CMAKE_CURRENT_LIST_DIR} *.cpp)\nmessage(STATUS "${FOUND}")\n'
    )
    files = {f"{name}.cu": CALL for name in ODD_NAMES if ";" not in name}
    result = port(files | {"host.cpp": "", "find.cmake": script}, to="sycl")
    assert run("cmake", "-P", "find.cmake", cwd=result.write(tmp_path)) == "-- host.cpp\n"


@pytest.mark.parametrize(
    "command", ["migrate . --diff", "migrate .", "check --format=json", "explain cudaFree"]
)
def test_a_full_disk_under_the_output_is_one_line(tmp_path, command):
    app = make_tree(tmp_path / "app", {"a.cu": KERNEL})
    env = {**os.environ, "PYTHONPATH": str(ROOT)}
    with open("/dev/full", "w") as full:
        arguments = [sys.executable, "-m", "porter", *command.split()]
        done = subprocess.run(arguments, cwd=app, env=env, stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2
    assert done.stderr == b"porter: error: cannot print: No space left on device\n"


@pytest.mark.parametrize("closed", ["build", "porter_support", "."])
def test_a_folder_that_cannot_be_read_is_named(tmp_path, closed):
    app = make_tree(tmp_path / "app", {"a.cu": KERNEL, f"{closed}/b.cu": KERNEL})
    (app / closed).chmod(0)
    as_user = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"]
    command = [*as_user * (os.geteuid() == 0), sys.executable, "-m", "porter", "check", app]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    (app / closed).chmod(0o700)
    assert "Permission denied" in done.stdout + done.stderr and "Traceback" not in done.stderr
