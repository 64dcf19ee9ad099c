import runpy

from helpers import ROOT

from porter.cli import main
from porter.model.targets import TARGETS

TOOL = runpy.run_path(str(ROOT / "tools/findings_page.py"))


def test_the_page_is_current():
    is_current = TOOL["PAGE"].read_text("utf-8") == TOOL["render"]()
    assert is_current, "run: python tools/findings_page.py"


def test_every_id_is_explained(capsys):
    for entry in TOOL["finding_types"]():
        assert any(main(["explain", entry.id, "--to", target]) == 0 for target in TARGETS), entry.id
        assert capsys.readouterr().out.startswith(f"{entry.id} (")
