"""Programs, the terminal's summary, report.csv, and findings that close once they are fixed."""

import csv
import json
from dataclasses import replace

import pytest
from helpers import make_tree, port, porter, run
from hypothesis import given, settings
from hypothesis import strategies as st
from plans import finding, plan_of

from porter.model.edits import Edit, EditKind, apply_edits
from porter.model.encoding import Encoding
from porter.model.plan import PortedFile
from porter.output.report.folder import write_report
from porter.output.report.hand_edits import with_hand_edits

MAIN = "__global__ void k() {}\nint main() { k<<<1, 1>>>(); }\n"
TREE = {
    "common.h": "inline void shared() { cudaOdd(); }\n",
    "one.cu": f'#include "common.h"\n{MAIN}',
    "two.cu": f'#include "common.h"\n{MAIN}void f() {{\n  cudaEven();\n  cudaEven();\n}}\n',
    "fine.cu": MAIN,
    "Makefile": "all: one two fine\n%: %.cu\n\tnvcc $< -o $@\n",
}


def stored(folder):
    return json.loads((folder / "report.json").read_text())


def blockers_by_program(folder):
    return {each["name"]: each["blockers"] for each in stored(folder)["programs"]}


def test_a_blocker_in_a_header_counts_for_each_program(tmp_path):
    make_tree(
        tmp_path / "src", TREE | {"two.cu": TREE["two.cu"].replace("cudaEven", "nppGetStream")}
    )
    said = porter("migrate", "src", cwd=tmp_path).stdout.splitlines()
    assert stored(tmp_path / "src-hip-report")["programs"] == [
        {"name": "fine", "files": ["Makefile", "fine.cu"], "blockers": 0},
        {"name": "one", "files": ["Makefile", "common.h", "one.cu"], "blockers": 1},
        {"name": "two", "files": ["Makefile", "common.h", "two.cu"], "blockers": 3},
    ]
    assert len(said) == 5
    assert said[0].startswith("1 of 3 programs ready.")
    assert said[1].startswith("common.h:1:") and said[1].endswith("holds up 2 programs)")
    assert said[4].endswith("porter verify src-hip --to hip")


def test_a_program_that_needs_an_optional_package_is_listed(tmp_path):
    lists = """project(p CUDA)
        find_package(OpenGL)
        add_executable(fine fine.cu)
        if(NOT OpenGL_FOUND)
          add_executable(plain fine.cu)
          return()
        endif()
        add_executable(viewer one.cu)
        target_sources(fine PRIVATE two.cu)
        """
    sources = {path: text for path, text in TREE.items() if path != "Makefile"}
    make_tree(tmp_path / "src", sources | {"CMakeLists.txt": lists})
    porter("migrate", "src", cwd=tmp_path)
    assert blockers_by_program(tmp_path / "src-hip-report") == {"fine": 0, "plain": 0, "viewer": 1}


def test_cmakes_targets_have_the_modules_and_libraries_that_they_use(tmp_path):
    files = {
        "CMakeLists.txt": "project(p CUDA)\ninclude(cmake/m.cmake)\nadd_subdirectory(app)\n"
        "add_library(used used.cu)\nadd_library(alone alone.cu)\n",
        "cmake/m.cmake": "find_package(CUDAToolkit)\nlink_libraries(CUDA::nppc)\n",
        "app/CMakeLists.txt": "add_executable(app a.cu)\ntarget_link_libraries(app used)\n",
        **dict.fromkeys(["used.cu", "alone.cu", "app/a.cu"], MAIN),
    }
    write_report(port(files).plan, tmp_path)
    assert {each["name"]: each["files"] for each in stored(tmp_path)["programs"]} == {
        "alone": ["CMakeLists.txt", "alone.cu", "cmake/m.cmake"],
        "app": ["CMakeLists.txt", "app/CMakeLists.txt", "app/a.cu", "cmake/m.cmake", "used.cu"],
    }
    assert min(blockers_by_program(tmp_path).values()) > 0


def test_csv_holds_every_finding_as_text(tmp_path):
    odd = replace(finding("=a.cu", 2), message='@x, "y"\nz')
    write_report(plan_of([], [odd]), tmp_path)
    with (tmp_path / "report.csv").open(newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["status"], row["file"], row["line"]) == ("open", "'=a.cu", "2")
    assert row["message"] == "'" + odd.message


def change(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


@pytest.mark.parametrize(
    ("first", "folder", "again"),
    [
        ([], "src-hip", ["migrate", "src"]),
        (["--in-place"], "src", ["migrate", "src", "--in-place"]),
        pytest.param([], "src-hip", ["verify", "src-hip"], marks=pytest.mark.needs("hipcc")),
    ],
    ids=["migrate", "in place", "verify"],
)
def test_a_fixed_finding_closes_and_opens_again(tmp_path, first, folder, again):
    make_tree(tmp_path / "src", TREE)
    report = tmp_path / "report"
    porter("migrate", "src", *first, "--report", report, cwd=tmp_path)
    change(tmp_path / folder / "common.h", "cudaOdd();", "/* mended */")
    change(tmp_path / folder / "two.cu", "  cudaEven();\n}", "}")
    change(tmp_path / folder / "two.cu", "  cudaEven();", "  cudaEven(); // only a comment")
    porter(*again, "--report", report, cwd=tmp_path)
    assert blockers_by_program(report) == {"fine": 0, "one": 0, "two": 1}
    assert [each["subject"] for each in stored(report)["fixed"]] == ["cudaOdd", "cudaEven"]
    change(tmp_path / folder / "common.h", "/* mended */", "cudaOdd();")
    porter(*again, "--report", report, cwd=tmp_path)
    assert blockers_by_program(report) == {"fine": 0, "one": 1, "two": 2}


def test_a_fix_on_the_branch_closes_its_finding(tmp_path):
    source, report = make_tree(tmp_path / "src", TREE), tmp_path / "report"
    migrate = ["migrate", source, "--branch", "hip", "--report", report]
    run("sh", "-c", "git init -q -b main && git add . && git commit -qm first", cwd=source)
    porter(*migrate)
    run("git", "switch", "-q", "hip", cwd=source)
    change(source / "common.h", "cudaOdd();", "")
    run("sh", "-c", "git commit -qam fix && git switch -q main", cwd=source)
    assert "2 of 3 programs ready" in porter(*migrate).stdout
    assert blockers_by_program(report)["one"] == 0


TEXTS = st.text("ab\n", max_size=12)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.tuples(TEXTS, TEXTS, TEXTS), max_size=4), TEXTS, st.data())
def test_hand_edits_lead_from_the_original_to_the_file_as_it_is(pieces, typed, data):
    text, edits = "", []
    for kept, old, new in pieces:
        start, text = len(text + kept), text + kept + old
        edits.append(Edit(start, len(text), new, "rule", EditKind.RENAME, "", start))
    file = PortedFile("a.cu", text, Encoding(), tuple(edits))
    ported = file.ported_text()
    start, end = sorted(data.draw(st.integers(0, len(ported))) for _ in "ab")
    now = ported[:start] + typed + ported[end:]
    assert apply_edits(text, with_hand_edits(file, now)) == now
