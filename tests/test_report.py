import json
from pathlib import Path

import pytest
from helpers import port
from plans import finding, plan_of, renamed

from porter.model.edits import Edit, EditKind
from porter.model.encoding import Encoding
from porter.model.errors import PorterError
from porter.model.findings import Finding, FindingType, Severity
from porter.model.plan import PortedFile
from porter.output.report.data import report_of
from porter.output.report.folder import add_findings, check_report_folder, read_report, write_report
from porter.output.report.overview import by_folder

PLAN = plan_of(
    [renamed("src/a.cu", "cudaMalloc(&p, 4);\ncudaOdd();\ncudaFree(p);\n")],
    [finding("src/a.cu", 3, "differs", "cudaFree"), finding("src/a.cu", 2)],
)
COMPILE_ERROR = FindingType("compile-error", "Does not compile", Severity.BLOCKER, "Why.", "Fix.")


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def stored(folder):
    return json.loads((folder / "report.json").read_text())


def test_json_follows_the_contract(tmp_path):
    write_report(PLAN, tmp_path)
    document = stored(tmp_path)
    assert document["version"] == 1
    assert [(f["id"], f["severity"], f["file"], f["line"]) for f in document["findings"]] == [
        ("unsupported", "blocker", "src/a.cu", 2),
        ("differs", "review", "src/a.cu", 3),
    ]
    assert document["summary"]["ported_sites"] == 2


def test_a_report_does_not_depend_on_where_it_is_made(tmp_path):
    write_report(PLAN, tmp_path / "one")
    write_report(PLAN, tmp_path / "two")
    assert contents(tmp_path / "one") == contents(tmp_path / "two")
    assert not any(b"someone" in data for data in contents(tmp_path / "one").values())


@pytest.mark.parametrize(
    ("name", "text"),
    [("index.html", "mine"), ("report.json", "[1]"), ("report.json", '{"tool": {"name": "x"}}')],
)
def test_a_folder_of_someone_elses_is_refused(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    with pytest.raises(PorterError, match="not a porter report"):
        write_report(PLAN, tmp_path)
    assert list(contents(tmp_path).values()) == [text.encode()]


def test_a_file_is_refused(tmp_path):
    (tmp_path / "report").write_text("mine")
    with pytest.raises(PorterError, match="not a folder"):
        check_report_folder(tmp_path / "report")


def test_added_findings_replace_those_of_an_earlier_run(tmp_path):
    write_report(PLAN, tmp_path)
    before = contents(tmp_path)
    error = Finding("src/a.cu", 1, 1, "compile-error", Severity.BLOCKER, "no such thing")
    for _ in range(2):
        add_findings(tmp_path, [error], {error.id: COMPILE_ERROR})
    assert [f["id"] for f in stored(tmp_path)["findings"]].count("compile-error") == 1
    for name in ("index.html", "report.sarif"):
        assert "no such thing" in (tmp_path / name).read_text()
    add_findings(tmp_path, [], {error.id: COMPILE_ERROR})
    assert contents(tmp_path) == before


def test_added_findings_are_moved_to_the_lines_of_the_original(tmp_path):
    edits = (
        Edit(0, 0, "#include <x>\n", "include", EditKind.RENAME, "", 0),
        Edit(2, 7, "B", "joined", EditKind.MEANING, "", 2),
    )
    file = PortedFile("a.cu", "a\nb\nc\nd\ne\n", Encoding(), edits)
    assert file.ported_text() == "#include <x>\na\nB\ne\n"
    write_report(plan_of([file]), tmp_path)
    errors = [Finding("a.cu", n, 1, "compile-error", Severity.BLOCKER, f"{n}") for n in range(1, 5)]
    add_findings(tmp_path, errors, {"compile-error": COMPILE_ERROR}, "hipcc said no.")
    assert [f["line"] for f in stored(tmp_path)["findings"]] == [1, 1, 2, 5]
    assert "hipcc said no." in (tmp_path / "index.html").read_text()


def test_a_second_report_replaces_the_first_and_nothing_else(tmp_path):
    write_report(plan_of([renamed(f"{n}.cu", " " * 500_000) for n in range(3)]), tmp_path / "old")
    (tmp_path / "old/notes.txt").write_text("mine")
    for name in ("old", "new"):
        write_report(PLAN, tmp_path / name)
    assert contents(tmp_path / "old") == {**contents(tmp_path / "new"), Path("notes.txt"): b"mine"}


def test_a_folder_that_holds_most_of_the_work_is_opened():
    paths = ["top.cu", "src/main.cu", "src/a/1.cu", "src/a/2.cu", "src/b/x/1.cu"]
    plan = plan_of([renamed(path, "cudaFree") for path in paths], [finding("src/b/x/1.cu", 1)])
    bars = by_folder(report_of(plan), plan.blockers)
    assert [(bar.name, bar.ported, bar.left) for bar in bars] == [
        ("src/b/", 1, 1),
        ("src/a/", 2, 0),
        ("*", 1, 0),
        ("src/*", 1, 0),
    ]


def test_the_report_lists_the_renamed_files(tmp_path):
    plan = port({"<b>.cu": "__global__ void k() {}\n"}, to="sycl").plan
    write_report(plan, tmp_path)
    assert read_report(tmp_path)[0].renames == {"<b>.cu": "<b>.cpp"}
    assert "<code>&lt;b&gt;.cpp</code>" in (tmp_path / "index.html").read_text()
