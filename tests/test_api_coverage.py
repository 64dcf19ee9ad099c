from helpers import read_tree

from tools.api_coverage import FOLDER, all_tables, tables


def test_coverage_tables_are_current():
    committed = {path: text.decode() for path, text in read_tree(FOLDER).items()}
    wanted = all_tables()
    stale = [path for path in {*committed, *wanted} if committed.get(path) != wanted.get(path)]
    assert not stale, "run: python -m tools.api_coverage"


def test_tables_tell_renames_rewrites_and_gaps_apart():
    page = tables("hip")["hip/cuda-driver.md"]
    assert "| `cuInit` | `hipInit` |  |" in page
    assert "| `cuMemcpyAsync` | rewritten |  |" in page
    assert "| `cuCtxFromGreenCtx` |  | blocker: green-context |" in page
