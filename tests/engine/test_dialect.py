"""What only nvcc accepts, where mending it would be wrong. corpus/syntax-dialect has the rest."""

import pytest
from helpers import port

HEAD = "#include <cuda_runtime.h>\n"


@pytest.mark.parametrize(
    "body",
    [
        "template <int N> __global__ void run(int n) {}\nvoid run(int n) { run<1><<<1, 1>>>(n); }",
        "template <int N> __global__ void run(int n);\nvoid run(int n) {}",
        "__device__ int twice(int n);\nint twice(float x) { return 2; }",
        "struct A { __device__ int f(); };\nstruct B { int f(); };\nint B::f() { return 1; }",
        "struct S { template <class T> friend S &operator<<<T>(S &, T); };",
        'void f() { register int r asm("ebx"); }',
        "#define LOOP for (;;)\nvoid f() {\n#pragma unroll\nLOOP {}\n}",
        'auto s = "text"_OWN;',
    ],
)
def test_is_left_alone(body):
    assert port(HEAD + body).text.partition("\n")[2] == body


def test_a_member_of_a_class_template_gets_its_execution_space():
    declaration = "template <class T> struct A { __device__ T f(T); };\n"
    result = port(HEAD + declaration + "template <class T> T A<T>::f(T t) {}")
    assert result.text.endswith("template <class T> __device__ T A<T>::f(T t) {}")


def test_declarations_with_different_spaces_each_get_the_others():
    body = "#define BOTH __host__ __device__\n%s__device__ int f();\nBOTH int f() { return 1; }"
    assert port(HEAD + body % "").text.endswith(body % "__host__ ")


def test_narrowing_to_a_type_that_a_macro_chooses_is_allowed():
    result = port(HEAD + "#define REAL float\nvoid f(double d) { REAL v[] = {d}; }")
    assert "{d}" in result.text and result.ids == []
    assert 'ignored "-Wc++11-narrowing"' in result.text


def test_arguments_whose_order_cannot_be_kept_are_a_blocker():
    source = "#include <cstdlib>\nint2 start = make_int2(rand(), rand());\n"
    assert port(source).ids == ["argument-order"]


def test_arguments_that_cannot_depend_on_each_other_stay():
    body = (
        "int2 f(Grid g, int i) { return make_int2(g.size() + at(i) + rand(), g.size() + at(i)); }"
    )
    assert body in port(f"struct Grid {{ int size() const; }};\nint at(int);\n{body}\n").text
