"""Working through a report in a browser: programs, progress, rewrites, counts and places."""

import csv
import itertools
import re
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from browsing import browser, visit  # noqa: F401
from helpers import make_tree, port, porter
from plans import TYPES, finding, plan_of, renamed
from playwright.sync_api import expect

from porter.model.edits import Edit, EditKind
from porter.model.encoding import Encoding
from porter.model.findings import Finding, Severity
from porter.model.plan import PortedFile, Program

pytestmark = pytest.mark.needs("chromium")

VIEWS = ["overview", "findings", "unmapped", "ptx", "files", "programs", "rewrites"]


def rewritten(path, text):
    """`old` is rewritten, `gone` is deleted and `fft` is renamed."""
    forms = {
        "old": ("new()", "widen", EditKind.MEANING, "Runtime"),
        "gone": ("", "drop", EditKind.MEANING, "Language"),
        "fft": ("hipfft", "fft.yaml", EditKind.RENAME, "cuFFT"),
    }
    found = re.finditer("|".join(forms), text)
    edits = tuple(Edit(*each.span(), *forms[each[0]], each.start()) for each in found)
    return PortedFile(path, text, Encoding(), edits)


PLAN = replace(
    plan_of(
        [
            rewritten("common/util.h", "cudaOdd();\nfft old gone x;\n"),
            rewritten("src/main.cu", "fft;\n" * 5 + "old;\ncufftOdd();\ncufftOdd();\n"),
            rewritten("src/vectorAdd/add.cu", "fft;\nold;\ncufftOdd();\n"),
            rewritten("lib/src/deep.cuh", "fft;\n"),
            rewritten("tools/plain.cu", "old;\n"),
        ],
        [
            finding("common/util.h", 1),
            finding("src/main.cu", 7, subject="cufftOdd", library="cuFFT"),
            finding("src/main.cu", 8, subject="cufftOdd", library="cuFFT"),
            finding("src/vectorAdd/add.cu", 3, subject="cufftOdd", library="cuFFT"),
            finding("src/vectorAdd/add.cu", 1, "differs", "fft", "cuFFT"),
            Finding("lib/src/deep.cuh", 1, 1, "not-analysed", Severity.REVIEW, "no x.h"),
        ],
    ),
    programs=(
        Program("main", ("common/util.h", "src/main.cu")),
        Program("main", ("common/util.h", "src/vectorAdd/add.cu")),
        Program("third", ("common/util.h", "third.cu")),
        Program("deep", ("lib/src/deep.cuh",)),
        Program("plain", ("tools/plain.cu",)),
    ),
    renames={"src/vectorAdd/add.cu": "src/vectorAdd/add.cpp"},
)


def figures(locator):
    return [int(re.sub(r"\D", "", text) or 0) for text in locator.all_inner_texts()]


def test_the_first_screen_says_which_programs_are_ready(visit):
    page = visit()
    expect(page.locator(".verdict h1")).to_have_text("1 of 5 programs is ready")
    expect(page.locator(".verdict")).to_contain_text("not fully analysed: 1 program")
    expect(page.locator("#analysed")).to_contain_text("4 of 5 source files")
    expect(page.locator("#programs")).to_be_in_viewport(ratio=1)
    # It has fewer places than the other cause, and holds up more.
    expect(page.locator("#start li").first).to_contain_text("1 place in 3 programs")
    page.locator("#tab-programs").click()
    names = ["main (src)", "main (src/vectorAdd)", "third", "deep", "plain"]
    expect(page.locator("td.name a")).to_have_text(names)
    assert figures(page.locator("tbody td:nth-child(2)")) == [3, 2, 1, 0, 0]
    page.get_by_role("link", name="third").click()
    expect(page.locator(".place")).to_have_text(["common/util.h:1"])


def test_marks_outlast_a_reload_and_a_new_report(visit):
    page = visit(address="#view=findings&library=cuFFT")
    for key in "nnx":
        page.keyboard.press(key)
    page.reload()
    expect(page.locator(".site input:checked")).to_have_count(1)
    main = PLAN.files["src/main.cu"]
    moved = [replace(f, line=f.line + 1) if f.file == main.path else f for f in PLAN.findings]
    files = {**PLAN.files, main.path: rewritten(main.path, "\n" + main.text)}
    page = visit(replace(PLAN, files=files, findings=tuple(moved)))
    page.get_by_role("link", name="1 marked done").click()
    expect(page.locator(".place")).to_have_text(["src/main.cu:9"])
    page.get_by_label("Status").select_option("todo")
    expect(page.locator("#tally")).to_contain_text("5 findings")


def test_a_fix_in_the_port_closes_its_finding(visit, tmp_path):
    source = "void f() {\n  cudaFree(0);\n  cudaOdd();\n}\n"
    make_tree(tmp_path / "src", {"a.cu": source, "Makefile": "a:\n\tnvcc a.cu -o a\n"})
    porter("migrate", "src", cwd=tmp_path)
    ported = tmp_path / "src-hip/a.cu"
    ported.write_text(ported.read_text().replace("cudaOdd()", "mine()"))
    porter("migrate", "src", cwd=tmp_path)
    page = visit(None, folder=tmp_path / "src-hip-report")
    expect(page.locator(".verdict h1")).to_have_text("1 of 1 program is ready")
    page.get_by_role("link", name="1 fixed in the port").click()
    expect(page.locator(".site ins").last).to_have_text("  mine();")
    page.locator(".place").click()
    expect(page.locator("#rule")).to_have_text("Edited by hand")
    expect(page.locator(".inline .badge")).to_have_text("fixed in the port")


def test_the_filtered_list_is_exported(visit):
    odd = replace(finding("a.cu", 1), message='=SUM(1,"2") | <b>\nx')
    page = visit(
        plan_of([renamed("a.cu", "x")], [odd, finding("b.cu", 1)]), "#view=findings&path=a.cu"
    )
    texts = []
    for name in ("CSV", "Markdown"):
        with page.expect_download() as download:
            page.get_by_role("button", name=name).click()
        texts.append(download.value.path().read_text())
    [row] = csv.DictReader(texts[0].splitlines(keepends=True))
    assert (row["file"], row["message"]) == ("a.cu", "'" + odd.message)
    assert len(texts[1].splitlines()) == 3 and r"\| \<b\> x" in texts[1]


def test_rewrites_are_listed_and_stepped_through(visit):
    page = visit(address="#view=rewrites")
    expect(page.locator(".cause b")).to_have_text(["widen", "drop"])
    expect(page.locator(".site ins").last).to_have_text("new()")
    page.get_by_role("link", name="By folder").click()
    expect(page.locator(".cause b")).to_have_text(["common/", "src/", "src/vectorAdd/", "tools/"])
    page.get_by_role("link", name="By rule").click()
    expect(page.locator(".detail h1")).to_have_text("widen")
    page.keyboard.press("n")
    page.keyboard.press("Enter")
    rules = "Rename by fft.yaml · Rewrite by widen · Deletion by drop"
    expect(page.locator("#rule")).to_have_text(rules)
    expect(page.locator("del.deleted")).to_have_css("text-decoration-line", "line-through")
    expect(page.locator("ins.deleted")).to_be_visible()
    for key, name, line in [("n", "src/main.cu", 6), ("n", "add.cpp", 2), ("p", "src/main.cu", 6)]:
        page.keyboard.press(key)
        expect(page.locator(".file h1")).to_contain_text(name)
        expect(page.locator("tr:focus")).to_have_attribute("data-line", str(line))


def test_sycls_indices_are_rewrites(visit):
    plan = port("__global__ void k(int *p) {\n  p[threadIdx.x] = 1;\n}\n", to="sycl").plan
    expect(visit(plan, "#view=rewrites").locator(".causes")).to_contain_text("work-item query")


def test_j_goes_past_the_end_of_a_page_and_through_a_fold(visit):
    files = [renamed(f"{n:03}.cu", "cudaFree(p);\n" * 700) for n in range(202)]
    page = visit(plan_of(files), "#view=files")
    page.locator("td.path a").nth(199).focus()
    page.keyboard.press("j")
    expect(page.locator(":focus")).to_have_text("200.cu")
    page.keyboard.press("Enter")
    page.locator("tr.line").nth(599).focus()
    page.keyboard.press("j")
    expect(page.locator("tr:focus")).to_have_attribute("data-line", "601")


def test_each_figure_of_the_overview_opens_as_many(visit):
    page = visit()
    for row in range(page.locator(".chart-row:has(a)").count()):
        links = page.locator(".chart-row:has(a)").nth(row).locator("a.figure")
        ported, left = figures(links)
        links.first.click()
        expect(page.locator("#totals td").nth(4)).to_have_text(str(ported))
        page.go_back()
        links.last.click()
        expect(page.locator("#tally")).to_contain_text(re.compile(f"^{left} finding"))
        page.go_back()


def test_counts_agree_between_views(visit):
    filters = {
        "severity": ["", "blocker", "review,note"],
        "library": ["", "cuFFT", "Runtime", "Other"],
        "path": ["", "src/", "src/*", "*.cu"],
        "program": ["", "third", "main (src)"],
        "q": ["", "odd"],
    }
    chosen = [
        dict(zip(filters, each, strict=True)) for each in itertools.product(*filters.values())
    ]
    counts = visit().evaluate(
        """async (queries) => {
          const found = [];
          const text = (of) => [...document.querySelectorAll(of)].map((each) => each.textContent);
          for (const query of queries) {
            const filter = filterOf(query);
            const row = {};
            for (const name of ["findings", "rewrites", "files"]) {
              const { summary, body } = await VIEWS.get(name)(filter);
              byId("view").replaceChildren(body);
              const parts = [summary, ...text(".cause .muted")];
              row[name] = name === "files" ? text("#totals .figure") : parts;
            }
            found.push(row);
          }
          return found;
        }""",
        chosen,
    )
    seen = set()
    for query, row in zip(chosen, counts, strict=True):
        found, rewrites, totals = (
            [int(re.match(r"\d*", text)[0] or 0) for text in texts] for texts in row.values()
        )
        totals = totals or [0] * 5
        assert found[0] == sum(found[1:]) == sum(totals[:3]), urlencode(query)
        assert rewrites[0] == sum(rewrites[1:]) == totals[4], urlencode(query)
        seen.add(found[0])
    assert seen >= {0, 1, 2, 3, 4, 6}


def test_unmapped_apis_has_fields_and_libraries_and_claims_no_more_than_it_knows(visit):
    source = "#include <npp.h>\nint f(cudaDeviceProp p) { return p.pciBusID; }\n"
    page = visit(port(source, to="sycl").plan, "#view=unmapped")
    expect(page.locator(".chip code")).to_have_text(["npp.h", "cudaDeviceProp::pciBusID"])
    page = visit(replace(PLAN, findings=PLAN.findings[-1:]), "#view=unmapped")
    expect(page.locator(".empty").last).to_contain_text("could not fully analyse 1 file")


def test_a_link_to_a_cause_lasts(visit):
    address = visit().locator("#start li a").nth(1).get_attribute("href")
    page = visit(replace(PLAN, findings=PLAN.findings[1:]), address)
    expect(page.locator(".detail")).to_contain_text("cufftOdd")
    page = visit(replace(PLAN, findings=PLAN.findings[:1]), address)
    expect(page.locator(".detail")).to_contain_text("may have been fixed")


def test_back_finds_the_place_and_a_reload_the_theme(visit):
    page = visit(plan_of([renamed(f"{n:03}.cu", "cudaFree") for n in range(400)]), "#view=files")
    page.get_by_role("button", name="Show more").click()
    page.get_by_role("link", name="333.cu").click()
    expect(page.locator(".file h1")).to_have_text("333.cu")
    page.go_back()
    expect(page.locator(":focus")).to_have_text("333.cu")
    expect(page.locator(":focus")).to_be_in_viewport()
    page.keyboard.press("t")
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.get_by_role("link", name="333.cu")).to_be_in_viewport()


def test_the_path_filter_takes_paths_as_people_write_them(visit):
    page = visit(address="#view=files")
    add = "src/vectorAdd/add.cu → add.cpp"
    for pattern, names in {
        "vectorAdd/": [add],
        "./src/": ["src/main.cu", add],
        "src/*": ["src/main.cu"],
        "**/src/": ["src/main.cu", add, "lib/src/deep.cuh"],
        "**/*.cu": ["src/main.cu", add, "tools/plain.cu"],
        "add.cpp": [add],
        "*.cpp": [add],
    }.items():
        page.get_by_label("Path").fill(pattern)
        expect(page.locator("td.path")).to_have_text(names)
    page = visit(address="#view=file&file=src/vectorAdd/add.cpp")
    expect(page.locator(".file h1")).to_have_text(add)


@pytest.mark.parametrize("width", [390, 640, 901, 1000, 1060])
def test_nothing_is_cut_off_or_covered(visit, width):
    long = rewritten("a_long_folder_name/" * 4 + "file.cu", f"old {'x' * 200};\n" * 90)
    entry = replace(TYPES["unsupported"], title="y" * 90)
    plan = replace(PLAN, files={**PLAN.files, long.path: long}, finding_types={entry.id: entry})
    page = visit(plan)
    page.set_viewport_size({"width": width, "height": 700})
    for view in [*VIEWS, f"file&file={long.path}"]:
        page.evaluate("(address) => replaceAddress(address)", f"#view={view}")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, view
    page.mouse.wheel(0, 600 * (width > 900))
    page.wait_for_function("(top) => scrollY >= top", arg=600 * (width > 900))
    header, name = (page.locator(each).bounding_box() for each in ("header", ".file h1"))
    assert name["y"] >= header["y"] + header["height"]


def test_tab_reaches_the_content_first(visit):
    page = visit()
    for key in ("Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#tally")).to_contain_text("4 findings")
