"""What corpus/device-clashes cannot show: findings, and code that must be left alone."""

import pytest
from helpers import port


@pytest.mark.parametrize(
    "code",
    [
        "struct A { float4 v; A operator+(float4 b) const; }; A A::operator+(float4 b) const {}",
        "struct A { float4 v; }; A operator+(A a, A b) { return operator+(b, a); }",
        "namespace limits { const int LOWEST = 0; const float max(1.0f), min(LOWEST); }",
        "#define SCALED(x) x * min(a, b)",
        "struct A { __device__ void atomicAdd(float *p, float v); };",
        "float4 a = {1, 2, 3, 4}, b{a}, c[2] = {a, b}, d{};",
        "float4 g(); float4 f() { return g(); } auto h() -> float2 { return {}; }",
        "#define XY 1, 2\nfloat3 v = {XY, 3};",
        "float2 f(); auto g = [] () -> const float2 { return f(); };",
        "template <class T> T min(T a, T b) { return a; }",
        "float2 v;\n#define ADD(S) template <class T> Image<T> operator+(S a, Image<T> b);",
        "constexpr int2 size = {2, 3}; int f(int *p) { return p[size.y]; }",
        "struct P { float2 at; int id; }; P p = {{1, 2}, 3}, q = {p.at, 4};",
        "float2 v; void f(std::vector<int> &list) { list = {0}; }",
        "struct Point : float2 { int id; };",
        "namespace cpu { struct float2 { float2(float both); }; float2 v{1}; }",
        "void g(int); void f(int blockIdx) { g(blockIdx); }",
    ],
)
def test_code_that_does_not_clash_is_kept(code):
    ported = port(code)
    assert code in ported.text
    assert ported.ids == []


def test_an_operator_that_does_what_hips_does_needs_no_conversion():
    usual = "float2 operator*(float2 a, float s) { return make_float2(a.x * s, a.y * s); }"
    assert "porter_converts" not in port(usual).text
    assert "porter_converts" in port(usual.replace("a.y * s", "a.y")).text


def test_added_lines_end_like_the_files():
    text = port({"main.cu": b"float2 operator*(float2 a, float s) {\r\n  return a;\r\n}\r\n"}).text
    assert "porter_converts" in text
    assert text.count("\n") == text.count("\r\n")


def test_min_gets_cudas_overloads_beside_the_projects_own():
    own = "namespace v { int2 min(int2 a, int2 b); } using namespace v;"
    assert "min_max.h" in port(f"{own}\nfloat f(float x) {{ return min(x, 0.5f); }}").text


def test_a_global_that_hip_also_declares_is_renamed():
    ported = port("__device__ double powi(double x, int n) { return n ? x * powi(x, n - 1) : 1; }")
    assert ported.text.count("own_powi") == 2


@pytest.mark.parametrize(
    ("code", "finding"),
    [
        ("float2 v; template <class V> V operator*(V a, V b) { return a; }", "generic-operator"),
        ("float2 operator*(float2 a, float s);", "generic-operator"),
        (
            "template <class T> T min(T, T); template <> __device__ char min(char a, char) {}",
            "specialised-overload",
        ),
        ("template <class T> void f(T x) { float4 v{x}; }", "vector-initialiser"),
        ("constexpr int2 size = {2, 3}; int table[size.y];", "vector-class"),
        ("void f(float2 v) { auto [x, y] = v; }", "vector-class"),
        ("struct P { float2 at; int id; }; P p = {1, 2, 3};", "vector-class"),
    ],
)
def test_what_cannot_be_settled_is_flagged(code, finding):
    assert port(code).ids == [finding]


def test_operators_on_complex_and_half_types_are_preferred():
    ported = port("""
        #include <cuComplex.h>
        #include <cuda_fp16.h>
        cuComplex operator*(cuComplex a, cuComplex b);
        bool operator<=(const half &a, const half &b);
    """)
    assert ported.text.count("PORTER_PREFER operator") == 2


def test_a_type_in_a_specialisation_is_still_cudas():
    ported = port("""
        #include <cuda_bf16.h>
        namespace n { template <> struct Cast<float, nv_bfloat16> { nv_bfloat16 x; }; }
    """)
    assert "nv_bfloat16" not in ported.text
