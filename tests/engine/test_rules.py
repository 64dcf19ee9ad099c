"""Users' rule files: what they can do, and how a mistake is reported."""

import pytest
from helpers import make_tree, port

from porter.model.errors import PorterError
from porter.rules.loader import load_rules

RULES = """
    version: 1
    library: Acme
    rename: {acmeInit: acmeStart, cudaFree: myFree}
    calls:
      - {match: "half_of($x)", where: {x: float}, to: "$x * 0.5f"}
      - {match: "half_of($x)", where: {x: integer}, to: "$x >> 1"}
      - {match: "swap($a, $b)", to: "swapped($b, $a)"}
      - {match: "pick($a, $b, $c)", to: "picked($a, $c)"}
      - {match: "log_to(0, $rest...)", to: "print($rest...)"}
      - {match: "old($a)", why: It is gone., advice: Use new.}
    members:
      - {of: [acmeInit], rename: {lanes: width}}
"""


@pytest.fixture
def apply(tmp_path):
    rules = make_tree(tmp_path / "rules", {"acme.yaml": RULES})
    head = "struct P { float f; };\nvoid g(float f, int i, P *p, acmeInit a) {\n"

    def apply(statement):
        result = port({"a.cpp": head + statement + "\n}\n"}, rules=(rules,))
        return result["a.cpp"].partition(") {\n")[2].removesuffix("\n}\n"), result.ids

    return apply


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("acmeInit(); cudaFree(0);", "acmeStart(); myFree(0);"),
        ("f = half_of(f);", "f = f * 0.5f;"),
        ("i = half_of(i);", "i = i >> 1;"),
        ("f = 2 * ::half_of(f); ::swap(1, 2);", "f = 2 * (f * 0.5f); ::swapped(2, 1);"),
        ("f = 1 / half_of(p->f + 1);", "f = 1 / ((p->f + 1) * 0.5f);"),
        ("swap(acmeInit(), swap(1, 2));", "swapped(swapped(2, 1), acmeStart());"),
        ("pick(i /* a */, cudaSuccess, k<1, 2>());", "picked(i, k<1, 2>());"),
        ("pick(1,\n  2,\n  3 /* c */);", "picked(1,\n  3 /* c */);"),
        ("log_to(0, 1, /* two */ 2); log_to(0);", "print(1, /* two */ 2); print();"),
        ("i = a.lanes + p->lanes;", "i = a.width + p->lanes;"),
    ],
)
def test_rewrite(apply, before, after):
    assert apply(before) == (after, [])


@pytest.mark.parametrize(
    ("statement", "finding"),
    [
        ("pick(1, i++, 3);", "call-shape"),
        ("half_of(unknown());", "call-shape"),
        ("swap(1);", "call-shape"),
        ("old(1);", "unsupported"),
    ],
)
def test_a_call_that_fits_no_rule_is_left_and_flagged(apply, statement, finding):
    assert apply(statement) == (statement, [finding])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("library: A\nrenames: {a: b}", 2, "did you mean 'rename'"),
        ("rename:\n  a: b\n  c: 1 + 2", 3, "maps one name to another"),
        ("rename:\n  a: b\n  a: c", 3, "given twice"),
        ("rename: [a, b]", 1, "must be a mapping"),
        ("rename: {a: b\nsame: [", 2, "expected"),
        ("calls:\n  - match: f($a)\n    to: g($b)", 3, "$b is not captured"),
        ("calls:\n  - match: f($a)\n    to: $a * $a", 3, "used twice"),
        ("calls:\n  - match: f $a\n    to: g", 2, "must look like"),
        ("unsupported:\n  - names: [a]", 2, "'why' is missing"),
        ("unsupported:\n  - patterns: ['(']\n    why: No.", 2, "not a regular expression"),
        ("groups:\n  - same: [a]\n    include: porter_support/no.h", 3, "no support header"),
        ("groups:\n  - same: [a]\n    finding: nope", 3, "declares the id"),
        ("reserved: ['a)(b']", 1, "not a regular expression"),
        ("reserved: ['(?P<a>x)', '(?P<a>y)']", 1, "may not name a group"),
        ("reserved: ['(a)', '(b)\\1']", 1, "or refer to one"),
        ("language:\n  marker: [a]", 2, "did you mean 'markers'"),
        ("headers: {a.h: porter_support/" + "a" * 300 + "}", 1, "no support header"),
        ("library: A\nversion: !!bool perhaps", 2, "not a valid bool"),
        ("library: A\nversion: 2024-13-45", 2, "not a valid timestamp"),
        ("rename: !!map a", 1, "expected a mapping"),
        ("rename: &a {b: *a}", 1, "what aliases stand for"),
        ("library: Größe\nrename:\n\ta: b", 3, "indent with spaces"),
        ("version: 2", 1, "reads version 1"),
        ("- a", 1, "must be a mapping"),
        ("a: !!python/object/apply:os.getcwd []", 1, "could not determine a constructor"),
        ("a: " + "[" * 100, 1, "nested deeper"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, text, line, cause):
    (tmp_path / "r.yaml").write_text(text)
    with pytest.raises(PorterError) as caught:
        load_rules("hip", [tmp_path])
    assert str(caught.value).startswith(f"{tmp_path / 'r.yaml'}:{line}: ")
    assert cause in str(caught.value) and "\n" not in str(caught.value)


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_rule_file_can_be_saved_any_way(tmp_path, codec):
    (tmp_path / "r.yaml").write_bytes("# é\r\nrename: {a: b}".encode(codec))
    assert load_rules("hip", [tmp_path]).names["a"].to == "b"


def test_a_rule_file_may_be_named_in_capitals(tmp_path):
    (tmp_path / "R.YAML").write_text("rename: {a: b}")
    assert load_rules("hip", [tmp_path]).names["a"].to == "b"
