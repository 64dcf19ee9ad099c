"""The `patterns` of rule files, and `porter search`."""

import pytest
from helpers import make_tree, port, porter
from hypothesis import given
from hypothesis import strategies as st

from porter.model.errors import PorterError
from porter.rules.patterns import BadPattern, parse_pattern
from porter.text.lexer import Tokens
from porter.text.syntax import NoExpression, read_expression

RULES = """
    patterns:
      - match: $pool.reserve($n)
        where: {pool: acme::Pool}
        to: $pool.grow($n)
      - match: acme_load<$T>($p + $k)
        to: acme_load_at<$T>($p, $k)
      - match: $a / $b
        where: {a: __half}
        in: device
        to: __hdiv($a, $b)
      - match: $pool.used
        where: {pool: acme::Pool}
        to: $pool.size()
      - match: outer(inner($x), $rest...)
        to: fused($x, $rest...)
      - match: ($T)$pool
        where: {T: bool, pool: acme::Pool}
        to: '!$pool.empty()'
      - match: traced($x, $label)
        to: $x
      - match: retired($x)
        why: It has no successor.
"""
HEAD = """\
#include <cuda_fp16.h>
#include <memory>
#include <vector>
namespace acme { struct Pool { void reserve(int); int used; explicit operator bool(); }; }
template <class T> __host__ __device__ T acme_load(const void *);
int inner(int), outer(int), outer(int, int), traced(int, int), retired(int);
"""


@pytest.fixture
def apply(tmp_path):
    rules = make_tree(tmp_path / "rules", {"acme.yaml": RULES})

    def apply(code, **options):
        ported = port(HEAD + code, rules=(rules,), **options)
        text = ported["main.cpp" if options else "main.cu"]
        return text.partition("retired(int);\n")[2], ported.ids

    return apply


@pytest.mark.parametrize(
    ("code", "before", "after"),
    [
        ("void f(acme::Pool p) { @; }", "p.reserve(1 + 2)", "p.grow(1 + 2)"),
        ("void f(acme::Pool *p) { @; }", "p->reserve(4)", "p->grow(4)"),
        ("using P = acme::Pool; void f(P &p) { auto &q = p; @; }", "q.reserve(4)", "q.grow(4)"),
        ("void f(std::vector<acme::Pool> v) { @; }", "v[0].reserve(4)", "v[0].grow(4)"),
        ("void f(std::unique_ptr<acme::Pool> p) { @; }", "p->reserve(4)", "p->grow(4)"),
        ("struct Own : acme::Pool { void f() { @; } };", "reserve(4)", "this->grow(4)"),
        ("struct Own : acme::Pool {}; void f(Own p) { @; }", "p.reserve(4)", "p.grow(4)"),
        ("#define MORE(p) @\nvoid f(acme::Pool p) { MORE(p); }", "(p).reserve(8)", "(p).grow(8)"),
        (
            "template <class P> void f(P p) { @; } void g() { f(acme::Pool()); }",
            "p.reserve(4)",
            "p.grow(4)",
        ),
        ("#if SELDOM\nvoid f(acme::Pool p) { @; }\n#endif", "p.reserve(4)", "p.grow(4)"),
        ("void f(char *p) { @; }", "acme_load<float>(p + 4)", "acme_load_at<float>(p, 4)"),
        ("__device__ __half f(__half a, __half b) { return @; }", "a / b", "__hdiv(a, b)"),
        (
            "__device__ __half f(__half a, __half b) { return @; }",
            "(a + b) / b / a",
            "__hdiv(__hdiv((a + b), b), a)",
        ),
        ("int f(acme::Pool p) { return @; }", "2 * p.used", "2 * p.size()"),
        ("int f(int x) { return @; }", "outer(inner(x), 2)", "fused(x, 2)"),
        ("int f(int x) { return @; }", "outer((inner(x)))", "fused(x)"),
        ("bool f(acme::Pool p) { return @; }", "static_cast<bool>(p)", "!p.empty()"),
        ("int f(int x) { return @; }", "2 * traced(x + 1, 7)", "2 * (x + 1)"),
        ("int f() { return @; }", "outer(inner(cudaSuccess))", "fused(hipSuccess)"),
    ],
)
def test_is_rewritten(apply, code, before, after):
    assert apply(code.replace("@", before)) == (code.replace("@", after), [])


@pytest.mark.parametrize(
    "code",
    [
        "void f(std::vector<int> v) { v.reserve(4); }",
        "struct Pool { void reserve(int); int used; }; int f(Pool p) { p.reserve(p.used); }",
        "void f(char *p) { acme_load<float>(p); acme_load<int>(p - 1); }",
        "__half f(__half a, __half b) { return a / b; }",
        "__device__ float f(float a, float b) { return a / b; }",
        "int f(int x) { return outer(x, inner(x)); }",
    ],
)
def test_what_only_looks_alike_is_left_alone(apply, code):
    assert apply(code) == (code, [])


@pytest.mark.parametrize(
    ("code", "finding"),
    [
        (
            "template <class P> void f(P p) { p.reserve(4); }\n"
            "void g() { f(acme::Pool()); f(std::vector<int>()); }",
            "pattern-left",
        ),
        ("template <class P> void f(P p) { p.reserve(4); }", "pattern-left"),
        ("int f(int x) { return traced(x, x++); }", "pattern-left"),
        ("int f(int x) { return retired(x); }", "unsupported"),
    ],
)
def test_what_cannot_be_rewritten_is_a_blocker(apply, code, finding):
    assert apply(code) == (code, [finding])


def test_a_pattern_serves_sycl_too(apply):
    assert "p.grow(4)" in apply("void f(acme::Pool p) { p.reserve(4); }", to="sycl")[0]


def test_a_file_with_no_cuda_is_searched_for_a_users_pattern(tmp_path):
    rules = make_tree(tmp_path, {"acme.yaml": RULES})
    files = {"pool.h": "namespace acme { struct Pool { void reserve(int); }; }\n"}
    files["a.cpp"] = '#include "pool.h"\nvoid f(acme::Pool p) { p.reserve(1); }\n'
    assert "p.grow(1)" in port(files, rules=(rules,))["a.cpp"]


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("{match: 'f($a', to: g}", "one C\\+\\+ expression"),
        ("{match: $a, to: g}", "more than a capture"),
        ("{match: 'f($a, $a)', to: g}", "twice"),
        ("{match: 'f($a..., $b)', to: g}", "last argument"),
        ("{match: 'f($a)', to: 'g($b)'}", "not captured"),
        ("{match: 'f($a)', to: 'g($a, $a)'}", "used twice"),
        ("{match: 'f($a)', where: {b: int}, to: g}", "not captured"),
        ("{match: 'f($a)', in: kernel, to: g}", "device, host, both"),
    ],
)
def test_a_mistake_names_its_file_and_line(tmp_path, rule, cause):
    rules = make_tree(tmp_path, {"bad.yaml": f"patterns:\n  - {rule}\n"})
    with pytest.raises(PorterError, match=f"bad.yaml:2: .*{cause}"):
        port("", rules=(rules,))


def test_search_lists_each_match_with_its_place(tmp_path):
    header = "#include <vector>\ntemplate <class V> void grow(V &v) { v.reserve(2); }\n"
    source = """
        #include "grow.h"
        struct Own { void reserve(int); };
        void f(std::vector<int> v, Own own) {
          own.reserve(1);
          grow(v);
        }
    """
    make_tree(tmp_path, {"src/grow.h": header, "src/a.cpp": source})
    everything = porter("search", "$v.reserve($n)", cwd=tmp_path)
    assert everything.returncode == 0 and everything.stdout.splitlines() == [
        "src/a.cpp:4:3: own.reserve(1);",
        "src/grow.h:2:38: template <class V> void grow(V &v) { v.reserve(2); }",
    ]
    typed = porter("search", "$v.reserve($n)", "src", "--where", "v=std::vector", cwd=tmp_path)
    assert typed.stdout.splitlines() == everything.stdout.splitlines()[1:]
    assert porter("search", "$v.reserve($n)", "--in", "device", cwd=tmp_path).returncode == 1
    refused = porter("search", "f($a", cwd=tmp_path)
    assert refused.returncode == 2 and "must be one C++ expression" in refused.stderr


WORDS = "a $b $c... 1 ( ) [ ] < > , . -> :: + - * ++ = ? : static_cast int".split()
EXPRESSIONS = st.recursive(
    st.sampled_from(["a", "n::b", "1"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            ["({}) ", "f({}, {})", "{} + {}", "{} * {}", "- {}", "a[{}].m", "{} ? {} : 0"]
        ),
        inner,
        inner,
    ),
    max_leaves=8,
)


@given(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join))
def test_any_text_is_a_pattern_or_is_refused(text):
    try:
        pattern = parse_pattern(text)
    except BadPattern as error:
        assert str(error)
    else:
        assert set(pattern.words()) <= set(text.split())


@given(EXPRESSIONS, st.sampled_from([";", ")", ", b"]))
def test_an_expression_is_read_to_its_end_and_holds_its_parts(text, rest):
    def check(syntax):
        edges = [edge for part in syntax.parts for edge in part.span]
        assert sorted([syntax.span.first, *edges, syntax.span.last])[1:-1] == edges
        for part in syntax.parts:
            check(part)

    tokens = Tokens(f"{text} {rest}")
    syntax = read_expression(tokens, 0, len(tokens))
    assert syntax.span == (0, len(Tokens(text)) - 1)
    check(syntax)


def test_an_expression_nested_too_deep_is_refused():
    tokens = Tokens("(" * 200 + "a" + ")" * 200)
    with pytest.raises(NoExpression):
        read_expression(tokens, 0, len(tokens))
