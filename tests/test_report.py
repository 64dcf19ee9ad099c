import json

import pytest
from plans import finding, plan_of, renamed

from porter.errors import PorterError
from porter.findings import Finding, FindingType, Severity
from porter.output.report import add_findings, check_report_folder, write_report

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
