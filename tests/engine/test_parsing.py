"""What porter leaves out of a parse, to be quick, and what it must not leave out."""

import pytest
from helpers import port

from porter.frontend.bodies import needless_bodies
from porter.project import index
from porter.text.lexer import Tokens

BODY = "{ int a = 1, b = 2, c = 3; a += b; b += c; return a + b + c; }"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (f"int f() {BODY} namespace n {{ struct S {{ int g() const {BODY} }}; }}", 2),
        (f"constexpr int f() {BODY}", 0),
        (f"auto f() {BODY}", 0),
        (f"template <class T> struct S {{ int g() {BODY} }};", 0),
        (f"struct __align__(8) {BODY} s;", 0),
        (f"BEGIN_CLASS(S) {BODY};", 0),
        (f"int f() {{\n#define N 1\n{BODY} }}", 0),
    ],
)
def test_only_bodies_that_cannot_matter_are_left_out(text, count):
    assert len(list(needless_bodies(Tokens(text)))) == count


@pytest.mark.parametrize(
    ("header", "use"),
    [
        ("CUdeviceptr base();", "base() + 4"),
        ("struct Buffer { int size; CUdeviceptr at; }; extern Buffer buffer;", "buffer.at + 4"),
        ("typedef CUdeviceptr Address;\nAddress base();", "base() + 4"),
        ("extern CUdeviceptr start;\n#define INNER start\n#define OUTER INNER", "OUTER + 4"),
    ],
)
def test_a_device_pointer_is_seen_in_a_file_that_never_names_its_type(header, use):
    files = {"pool.h": f"#include <cuda.h>\n{header}\n"}
    files["main.cu"] = f'#include "pool.h"\nvoid f() {{ auto next = {use}; }}\n'
    assert f"(char *){use}" in port(files).text


def test_a_vast_header_does_not_hide_the_errors_that_the_others_show(monkeypatch):
    monkeypatch.setattr(index, "MAX_PARSED_TOKENS", 20)
    files = {"vast.h": "extern int far;\n" * 20, "small.h": "extern int near;\n"}
    files["main.cu"] = '#include "vast.h"\n#include "small.h"\nvoid f() { dim3 a{near}, b{far}; }\n'
    assert "a{static_cast<unsigned int>(near)}, b{far}" in port(files).text


def test_a_name_from_a_header_that_is_not_parsed_is_still_the_projects(monkeypatch):
    monkeypatch.setattr(index, "MAX_PARSED_TOKENS", 5)
    files = {"vast.h": "namespace own { int cudaFree(void *); }\nusing namespace own;\n"}
    files["main.cu"] = '#include "vast.h"\nvoid f(void *p) { cudaFree(p); }\n'
    assert "cudaFree(p)" in port(files).text
