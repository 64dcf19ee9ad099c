import json
import shutil

import pytest
from helpers import make_tree, port, read_tree

from porter.cli import main

CLEAN = "#include <cuda_runtime.h>\nvoid release(void* p) { cudaFree(p); }\n"
ODD = "void odd() { cudaNoSuchCall(1); }\n"


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def check(*arguments):
        capsys.readouterr()
        status = main(["check", "--to", "hip", *map(str, arguments)])
        check.out, check.err = capsys.readouterr()
        return status

    return check


def places(check, *arguments):
    status = check("--format", "json", *arguments)
    findings = json.loads(check.out)["findings"]
    assert status == bool(findings)
    return [(finding["file"], finding["line"], finding["id"]) for finding in findings]


def test_portable_cuda_passes_and_nothing_is_written(check, tmp_path):
    before = read_tree(make_tree(tmp_path, {"a.cu": CLEAN}))
    assert (check(), check.out, check.err) == (0, "", "0 blockers in 1 source file.\n")
    assert read_tree(tmp_path) == before


def test_text_gives_each_place_and_the_advice_once(check, tmp_path):
    make_tree(tmp_path, {"src/a.cu": CLEAN + ODD + ODD})
    assert check("src") == 1
    first, advice, second = check.out.splitlines()
    assert first.startswith("src/a.cu:3:14: blocker: cudaNoSuchCall")
    assert advice.startswith("    ")
    assert second.endswith("[unknown-name]")


def test_only_the_named_paths_are_checked_but_their_headers_are_read(check, tmp_path):
    own = '#include "own.h"\n' + ODD
    header = "void cudaNoSuchCall(int);\nint x = cudaNoSuchValue;\n"
    make_tree(tmp_path, {".git/HEAD": "", "src/a.cu": own, "include/own.h": header, "b.cu": ODD})
    assert places(check, "src/a.cu") == []
    assert places(check, "include", "include/own.h") == [("include/own.h", 2, "unknown-name")]


def test_porter_yaml_is_found_from_below(check, tmp_path):
    files = {"porter.yaml": "exclude: [old]", "src/old/a.cu": ODD, "src/b.cu": ODD}
    make_tree(tmp_path, files)
    assert places(check, "src/old/a.cu") == []
    assert places(check, "src") == [("src/b.cu", 1, "unknown-name")]


def test_a_tree_elsewhere_is_openable_in_text_and_relative_in_json(check, tmp_path_factory):
    tree = make_tree(tmp_path_factory.mktemp("elsewhere"), {"a.cu": ODD})
    assert places(check, tree) == [("a.cu", 1, "unknown-name")]
    check(tree)
    assert check.out.startswith(f"{tree}/a.cu:1:")


@pytest.mark.parametrize("destination", [["--out", "port"], ["--in-place"]])
@pytest.mark.parametrize("path", ["port", "port/new.cu"])
def test_cuda_that_creeps_back_is_a_blocker(check, tmp_path, destination, path):
    make_tree(tmp_path / ("cuda" if "--out" in destination else "port"), {"a.cu": CLEAN})
    assert main(["migrate", "cuda" if "--out" in destination else "port", *destination]) == 0
    assert places(check, "port") == []
    make_tree(tmp_path / "port", {"new.cu": CLEAN})
    assert places(check, path) == [("port/new.cu", line, "cuda-in-port") for line in (1, 2)]
    assert "replace cudaFree with hipFree" in check.out
    assert places(check, path, "--no-ported") == []


def test_each_file_of_a_port_passes_alone(check, tmp_path):
    header = "__device__ inline int twice(int x) { return 2 * x; }\n"
    main = '#include "twice.cuh"\n__global__ void k(int* p) { *p = twice(*p); }\n'
    ported = port({"twice.cuh": header, "main.cu": main})
    ported.write(tmp_path)
    for path in ported.files:
        assert places(check, path) == []
    make_tree(tmp_path, {"new.cu": main})
    assert places(check, "new.cu") == [("new.cu", 1, "cuda-in-port")]


@pytest.mark.parametrize(
    "files",
    [
        {"a.cu": CLEAN, "hip/a.hip": "#include <hip/hip_runtime.h>\n"},
        {"a.cu": CLEAN, "b.cu": "#ifdef USE_HIP\n#include <hip/hip_runtime.h>\n#endif\n"},
    ],
)
def test_some_hip_does_not_make_a_port(check, tmp_path, files):
    make_tree(tmp_path, files)
    assert places(check) == []
    assert ("a.cu", 2, "cuda-in-port") in places(check, "--ported")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("cudaOdd(); // porter: ignore[unknown-name]\ncudaOdd();", [2]),
        ("// porter: ignore[other, unknown-name] ours\r\ncudaOdd();\r\ncudaOdd();", [3]),
        ("/* porter: ignore[unknown-name] */ cudaOdd();\ncudaOdd();", [2]),
        ("f('\"', cudaOdd()); // see above. porter: ignore[unknown-name]", []),
        ("cudaOdd(); // porter: ignore[other]", [1]),
        ('cudaOdd("// porter: ignore[unknown-name]");', [1]),
    ],
)
def test_a_comment_silences_a_finding_in_a_port_too(text, lines):
    findings = port({"a.cu": f"void f() {{\n{text}\n}}\n".encode()}).findings
    assert [finding.line - 1 for finding in findings] == lines


def test_check_and_strict_honour_the_comment(check, tmp_path):
    make_tree(tmp_path, {"src/a.cu": ODD.strip() + " // porter: ignore[unknown-name]\n"})
    assert (check("src"), check.err) == (0, "0 blockers in 1 source file; 1 ignored by comments.\n")
    assert main(["migrate", "src", "--strict"]) == 0
    assert "1 finding silenced" in (tmp_path / "src-hip-report/index.html").read_text()
    make_tree(tmp_path, {"src-hip/b.cpp": "int e = cudaFree(0); // porter: ignore[cuda-in-port]\n"})
    assert check("src-hip") == 0


def test_a_baseline_survives_moved_lines_and_hides_nothing_new(check, tmp_path, monkeypatch):
    project = make_tree(tmp_path / "one", {"src/a.cu": ODD})
    monkeypatch.chdir(project)
    check("--format", "json")
    (project / "baseline.json").write_text(check.out)
    project = shutil.copytree(project, tmp_path / "two")
    monkeypatch.chdir(project / "src")
    make_tree(project, {"src/a.cu": CLEAN + "\n\t" + ODD.replace("(1)", "( 1 )")})
    assert check("a.cu", "--baseline", "../baseline.json") == 0
    assert "1 more in the baseline" in check.err
    make_tree(project, {"src/a.cu": ODD.replace("1", "2") + ODD + ODD, "src/b.cu": ODD})
    new = places(check, "--baseline", "../baseline.json")
    assert [place[:2] for place in new] == [("a.cu", 1), ("a.cu", 3), ("b.cu", 1)]


@pytest.mark.parametrize(
    "text", [None, "", "[]", '{"version": 2}', '{"version": 1, "findings": [{"file": "a.cu"}]}']
)
def test_a_bad_baseline_is_refused(check, tmp_path, text):
    if text is not None:
        (tmp_path / "baseline.json").write_text(text)
    assert check("--baseline", "baseline.json") == 2
    assert check.err.startswith("porter: error: baseline.json:")


def test_a_missing_path_is_refused(check):
    assert (check("gone.cu"), check.err) == (
        2,
        "porter: error: gone.cu: No such file or directory\n",
    )


def test_annotations_and_sarif_keep_odd_names_whole(check, tmp_path):
    make_tree(tmp_path, {"a,b::c%\n.cu": ODD})
    assert check("--format", "github") == 1
    (line,) = check.out.splitlines()
    assert line.startswith("::error file=a%2Cb%3A%3Ac%25%0A.cu,line=1,col=14,title=")
    assert check("--format", "sarif") == 1
    (result,) = json.loads(check.out)["runs"][0]["results"]
    location = result["locations"][0]["physicalLocation"]
    assert location["artifactLocation"]["uri"] == "a%2Cb%3A%3Ac%25%0A.cu"
