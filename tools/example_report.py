"""Write reports/example and docs/report.png from the corpus: python tools/example_report.py"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from porter.engine.migrate import plan_port
from porter.output.report.folder import write_report
from porter.project.options import load_options

ROOT = Path(__file__).resolve().parent.parent
SOURCE, REPORT = ROOT / "corpus/projects/fluid", ROOT / "reports/example"

if __name__ == "__main__":
    write_report(plan_port(SOURCE, load_options(SOURCE)), REPORT)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 790})
        page.goto((REPORT / "index.html").as_uri())
        page.screenshot(path=ROOT / "docs/report.png")
