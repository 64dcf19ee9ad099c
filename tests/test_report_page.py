"""The report, driven in a browser. Every test fails on a console error or a network request."""

import random
import shutil
from dataclasses import replace

import pytest
from browsing import browser, visit  # noqa: F401
from plans import finding, plan_of, renamed
from playwright.sync_api import expect

from porter.model.edits import Edit, EditKind
from porter.model.encoding import Encoding
from porter.model.plan import PortedFile, Program, PtxStatement
from porter.output.report.folder import write_report

pytestmark = pytest.mark.needs("chromium")

FILLER = "int filler;\n" * 40
PLAN = plan_of(
    [
        renamed("blas/gemm.cu", f"cublasOdd();\n{FILLER}cudaFree(p);\n"),
        renamed("src/a.cu", f"/* 😀 */ cudaMalloc(&p, 4);\r\n{FILLER}cudaOdd(1);\ncudaOdd(2);\n"),
        renamed("src/deep/b.cuh", 'cudaFree(q);\nasm("trap;");\n'),
    ],
    [
        finding("blas/gemm.cu", 1, subject="cublasOdd", library="cuBLAS"),
        finding("src/a.cu", 42),
        finding("src/a.cu", 43),
        finding("src/deep/b.cuh", 1, "differs", "cudaFree"),
        finding("src/deep/b.cuh", 2, "emulated", "trap", "PTX"),
    ],
    [
        PtxStatement("src/deep/b.cuh", 2, 'asm("trap;");', "__builtin_trap();", "emulated"),
        PtxStatement("src/a.cu", 5, 'asm("wgmma.fence;");', "", "left"),
    ],
)


def test_the_first_screen_answers_without_loading_any_source(visit):
    page = visit()
    expect(page.locator(".verdict h1")).to_have_text("Not yet: 3 blockers in 2 files")
    expect(page.locator("#start li").first).to_contain_text("cudaOdd")
    expect(page.locator("#by-library .chart-row:has(a)")).to_have_text(
        ["Runtime 3 2", "cuBLAS 0 1"], use_inner_text=True
    )
    for part in (".verdict", ".tiles", "#start li >> nth=0", "#by-library", "#by-path"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert len(page.requests) == 1


def test_a_clean_port_does_not_claim_that_it_was_compiled(visit):
    page = visit(replace(PLAN, findings=()))
    expect(page.locator(".verdict")).to_contain_text("nothing that blocks")
    expect(page.locator(".verdict")).to_contain_text("No compiler has seen")


@pytest.mark.parametrize(
    "view", ["findings", "unmapped", "ptx", "files", "file", "programs", "rewrites"]
)
def test_an_empty_report_says_so(visit, view):
    expect(visit(plan_of(), f"#view={view}").locator("#view .empty")).to_be_visible()


def test_links_lead_from_the_overview_to_a_line_and_back(visit):
    page = visit()
    page.locator("#start li a").first.click()
    expect(page.locator(".detail")).to_contain_text("What to do about unsupported.")
    expect(page.locator(".hit code")).to_have_text(["cudaOdd(1);", "cudaOdd(2);"])
    page.get_by_role("link", name="src/a.cu:43").click()
    for _ in range(2):
        expect(page.locator(".target td").nth(1)).to_have_text("cudaOdd(2);")
        expect(page.locator(".target")).to_be_in_viewport()
        page.reload()
    page.go_back()
    expect(page.locator(".detail")).to_be_visible()


def test_filters_and_search_narrow_the_findings(visit):
    page = visit(address="#view=findings")
    matches = page.locator("#tally")
    expect(matches).to_have_text("5 findings, 4 causes")
    page.get_by_label("Blocker").check()
    expect(matches).to_have_text("3 findings, 2 causes")
    page.get_by_label("Library").select_option("cuBLAS")
    expect(page.locator(".cause .subjects")).to_have_text(["cublasOdd"])
    page.get_by_role("link", name="Clear filters").click()
    expect(matches).to_have_text("5 findings, 4 causes")
    for pattern, count in (("src/", 4), ("src/*", 2), ("*.cuh", 2), ("GEMM", 1), ("(", 0)):
        page.get_by_label("Path").fill(pattern)
        expect(matches).to_contain_text(f"{count} finding")
    page.get_by_label("Path").fill("")
    page.get_by_role("searchbox", name="Search").fill("CUDAFREE matters")
    expect(page.locator(".place")).to_have_text(["src/deep/b.cuh:1"])
    page.locator("#tab-files").click()
    expect(page.locator("td.path")).to_have_text(["src/deep/b.cuh"])


def test_a_chart_row_filters(visit):
    page = visit()
    page.locator("#by-path a.name", has_text="blas/").click()
    expect(page.locator(".place")).to_have_text(["blas/gemm.cu:1"])


def test_unmapped_apis_and_ptx_have_views(visit):
    page = visit(address="#view=unmapped")
    expect(page.locator(".chip")).to_have_text(["cudaOdd 2", "cublasOdd 1"])
    page.locator("#tab-ptx").click()
    expect(page.locator(".statement .badge")).to_have_text(["left as it is", "emulated"])
    expect(page.locator(".statement").last).to_contain_text("__builtin_trap();")
    expect(page.locator(".statement").last).to_contain_text("Why emulated matters.")


def test_an_edit_names_its_rule_and_folds_open(visit):
    page = visit(address="#view=file&file=src/a.cu")
    expect(page.locator("del")).to_have_text("cudaMalloc")
    page.locator("ins", has_text="hipMalloc").hover()
    expect(page.locator("#rule")).to_have_text("Rename by runtime.yaml: cudaMalloc")
    page.get_by_role("button", name="Show 34 unchanged lines").click()
    expect(page.locator("tr.line")).to_have_count(43)


def test_the_keyboard_reaches_everything(visit):
    page = visit()
    page.keyboard.press("/")
    expect(page.locator("#q")).to_be_focused()
    page.keyboard.type("odd")
    page.keyboard.press("Enter")
    page.keyboard.press("j")
    expect(page.locator(".place")).to_have_text(["blas/gemm.cu:1"])
    page.keyboard.press("5")
    expect(page.locator("td.path")).to_have_count(2)
    page.keyboard.press("j")
    page.keyboard.press("Enter")
    expect(page.locator(".file h1")).to_have_text("src/a.cu")
    page.keyboard.press("j")
    expect(page.locator("#rule")).to_contain_text("cudaMalloc")
    page.keyboard.press("]")
    expect(page.locator(".file h1")).to_have_text("blas/gemm.cu")
    page.keyboard.press("?")
    expect(page.locator("#keys")).to_be_visible()


def test_the_theme_follows_the_system_and_the_button(visit):
    page = visit()
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) != light
    page.get_by_role("button", name="Theme").click()
    assert page.evaluate(background) == light


def test_users_text_stays_text(visit):
    text = "</script><!--<u id=mine>&amp;\"' {{ 1 }} #%"
    path = f"{text}/__proto__"
    edit = Edit(0, 1, text, text, EditKind.MEANING, text, 0)
    odd = replace(finding(path, 1, subject=text, library=text), why=text, advice=text)
    file = PortedFile(path, f"x{text}", Encoding(), (edit,))
    plan = plan_of([file], [odd], [PtxStatement(path, 1, text, text, "exact")])
    page = visit(replace(plan, programs=(Program(text, (path,)),), renames={path: text}))
    for view in ("overview", "findings", "unmapped", "ptx", "programs", "rewrites", "files"):
        page.locator(f"#tab-{view}").click()
        expect(page.locator(f"#tab-{view}")).to_have_attribute("aria-current", "true")
        expect(page.locator("main > :visible")).to_contain_text(text)
        expect(page.locator("#mine")).to_have_count(0)
    page.locator("td.path a").click()
    expect(page.locator("ins")).to_have_text(text)
    expect(page.locator("#mine")).to_have_count(0)


def test_the_page_works_without_its_sources(visit, tmp_path):
    write_report(PLAN, tmp_path)
    shutil.rmtree(tmp_path / "sources")
    page = visit(None, "#view=file&file=src/a.cu")
    expect(page.locator(".file")).to_contain_text("sources folder")
    expect(page.locator(".file")).to_contain_text("What to do about unsupported.")
    assert "ERR_FILE_NOT_FOUND" in page.errors.pop()


def test_a_diff_holds_every_line_of_both_sides_in_order(visit):
    chance = random.Random(1)
    files = []
    for number in range(150):
        text = "".join(chance.choices(["a", "b ", "\n", "\n", "/*", '"'], k=20))
        cuts = sorted(chance.choices(range(len(text) + 1), k=6))
        edits = tuple(
            Edit(
                *cuts[i : i + 2], chance.choice(["", "x", "\n", "y\n", "\nz"]), "", "rename", "", 0
            )
            for i in (0, 2, 4)
        )
        files.append(PortedFile(f"{number}.cu", text, Encoding(), edits))
    drawn = visit(plan_of(files)).evaluate("""async () => {
      const sides = {};
      for (const file of files.values()) {
        const diff = diffTable(file, await loadSource(file), 0);
        for (let fold; (fold = diff.querySelector(".fold button")); ) fold.click();
        sides[file.path] = ["before", "after"].map((side) =>
          [...diff.querySelectorAll(`.${side}:not(.n)`)].map((cell) => cell.textContent));
      }
      return sides;
    }""")
    for file in files:
        assert drawn[file.path] == [file.text.splitlines(), file.ported_text().splitlines()]


def test_an_added_line_does_not_shift_the_lines_below(visit):
    file = renamed("a.cu", "cudaFree(p);\nend\n")
    include = Edit(0, 0, "#include <x.h>\n", "include", EditKind.RENAME, "Runtime", 0)
    page = visit(plan_of([replace(file, edits=(include, *file.edits))]), "#view=file&file=a.cu")
    expect(page.locator("tr.line")).to_have_text(
        ["1#include <x.h>", "1cudaFree(p);2hipFree(p);", "2end3end"]
    )


def test_a_large_report_draws_and_loads_only_what_is_shown(visit):
    text = "cudaMalloc(&p, 4);\n" + "cudaOdd();\n" * 100
    files = [renamed(f"part{n % 50}/{n}.cu", text) for n in range(5000)]
    findings = [
        finding(file.path, line, subject=f"cudaOdd{n % 900}")
        for n, file in enumerate(files)
        for line in range(2, 12)
    ]
    page = visit(plan_of(files, findings))
    for view, summary in (("files", "5,000 files"), ("findings", "50,000 findings, 1 cause")):
        page.locator(f"#tab-{view}").click()
        expect(page.locator("#tally")).to_have_text(summary)
        assert page.locator("*").count() < 3000
    expect(page.locator(".hit").first).to_be_visible()
    assert len(page.requests) == 2
