"""Fixtures for the report in a browser. A console error or a network request fails the test."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from porter.output.report.folder import write_report

expect.set_options(timeout=30_000)  # CI is busy with compilers


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser, tmp_path, request):
    """Shows a plan's report. The default is the module's PLAN, and None is what the folder has."""
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.requests, page.errors = [], []
    page.on("request", lambda request: page.requests.append(request.url))
    page.on("console", lambda message: page.errors.append(message.text))
    page.on("pageerror", lambda error: page.errors.append(str(error)))

    def visit(plan=request.module.PLAN, address="", folder=tmp_path):
        if plan:
            write_report(plan, folder)
        page.goto("about:blank")
        page.goto((folder / "index.html").as_uri() + address)
        return page

    yield visit
    page.close()
    assert page.errors == []
    assert all(url.startswith(tmp_path.as_uri()) for url in page.requests)
