"""porter verify --build"""

import json

import pytest
from helpers import CORPUS, KERNEL, make_tree, porter, read_tree

pytestmark = pytest.mark.needs("hipcc")


def verified(tmp_path, files, *options, to="hip"):
    make_tree(tmp_path / "app", files)
    porter("migrate", "app", "--to", to, "--out", "port", cwd=tmp_path)
    before = read_tree(tmp_path / "port")
    done = porter("verify", "port", *options, cwd=tmp_path)
    assert read_tree(tmp_path / "port") == before
    findings = json.loads((tmp_path / "port-report/report.json").read_text())["findings"]
    own = ("build-error", "compile-error", "not-compiled")
    return done, [
        (f["file"], f["line"], f["severity"], f["message"]) for f in findings if f["id"] in own
    ]


@pytest.mark.needs("icpx")
@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_it_finds_the_usual_command_and_says_so_first(tmp_path, target):
    done, errors = verified(
        tmp_path, read_tree(CORPUS / "builds/configured-header"), "--build", to=target
    )
    assert (done.returncode, errors) == (0, []), done.stdout
    assert done.stdout.startswith("Running the project's own build, in a copy of port: cmake")


def test_it_goes_on_past_errors_and_leads_each_to_its_original_line(tmp_path):
    files = {
        "Makefile": "all:\nifdef gpu\n\t$(MAKE) -C src\nendif\n",
        "src/Makefile": "all: a.o b.o linked tool\n%.o: %.cu\n\tnvcc -c $<\n"
        "b.o: b.cpp\n\tg++ -c $<\nlinked: c.cu\n\tnvcc $< -o $@\ntool:\n\tno-such-tool\n",
        "src/a.cu": "void f() {\n  cudaDeviceFlushGPUDirectRDMAWrites(0, 0);\n}\n",
        "src/b.cpp": "int a;\nint b = nowhere;\n",
        "src/c.cu": "int absent();\nint main() { return absent(); }\n",
    }
    done, errors = verified(tmp_path, files, "--build")
    assert done.returncode == 1 and "make gpu=1" in done.stdout
    assert sorted(error[:3] for error in errors) == [
        ("src/Makefile", 7, "blocker"),
        ("src/Makefile", 9, "blocker"),
        ("src/a.cu", 2, "note"),
        ("src/b.cpp", 2, "blocker"),
    ]
    assert "undefined reference to 'absent()'" in done.stdout
    assert porter("verify", "port", "--build", "true", cwd=tmp_path).returncode == 0
    assert "build-error" not in (tmp_path / "port-report/report.json").read_text()


def test_a_shared_library_that_links_and_cannot_be_loaded(tmp_path):
    files = {
        "Makefile": "libacme.so: a.cu\n\tnvcc -shared -Xcompiler -fPIC $< -o $@\n",
        "a.cu": 'extern "C" int absent();\nint f() { return absent(); }\n',
    }
    done, errors = verified(tmp_path, files, "--build")
    assert done.returncode == 1
    assert errors == [("Makefile", 2, "blocker", "libacme.so has the undefined symbol 'absent'")]


def test_an_error_of_cmakes(tmp_path):
    lists = "cmake_minimum_required(VERSION 3.21)\nproject(p CUDA)\nfind_package(Absent REQUIRED)\n"
    done, errors = verified(
        tmp_path, {"CMakeLists.txt": lists + "add_executable(a a.cu)", "a.cu": KERNEL}, "--build"
    )
    assert done.returncode == 1 and [error[:3] for error in errors] == [
        ("CMakeLists.txt", 3, "blocker")
    ]


def test_with_no_build_file_it_asks_for_the_command(tmp_path):
    done, _ = verified(tmp_path, {"a.cu": KERNEL}, "--build")
    assert done.returncode == 2 and "give the command after --build" in done.stderr


def test_plain_verify_does_not_blame_the_port_for_a_header_that_the_build_makes(tmp_path):
    done, errors = verified(tmp_path, read_tree(CORPUS / "builds/configured-header"))
    assert done.returncode == 0 and "porter verify --build" in done.stdout
    assert errors == [("main.cu", 2, "review", "settings.h was not found")]


def test_plain_verify_reads_the_flags_of_a_shell_loop(tmp_path):
    done, errors = verified(tmp_path, read_tree(CORPUS / "builds/shell-loop"))
    assert (done.returncode, errors) == (0, [])
