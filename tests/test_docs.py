"""The manual's links lead somewhere, and its examples work."""

import re
import shlex
from textwrap import dedent

import pytest
from helpers import CORPUS, ROOT, porter

from porter.project.options import load_options
from porter.rules.loader import load_rules

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text()
    found = re.findall(rf"^ *```{language}\n(.*?)^ *```", text, re.DOTALL | re.MULTILINE)
    assert found
    return list(map(dedent, found))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in set(re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    assert [page for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text()] == []


@pytest.mark.parametrize("page", ["rules.md", "ptx.md"])
def test_the_rule_files_load(page, tmp_path):
    for text in blocks(page, "yaml"):
        (tmp_path / "example.yaml").write_text(text)
        assert load_rules("hip", [tmp_path]).user_documents


def test_the_settings_load(tmp_path):
    (tmp_path / "porter.yaml").write_text(*blocks("commands.md", "yaml"))
    assert load_options(tmp_path).jobs == 8


@pytest.mark.needs("hipcc")
def test_getting_started(tmp_path):
    (clone := tmp_path / "clone").mkdir()
    (clone / "corpus").symlink_to(CORPUS)
    output = ""
    for line in "".join(blocks("getting-started.md", "sh")).splitlines():
        done = porter(*shlex.split(line.removeprefix("porter ")), cwd=clone)
        assert done.returncode == 0, line + done.stdout + done.stderr
        output += done.stdout
    assert "PASS" in output and "64 lanes and 32 lanes give the same result" in output
