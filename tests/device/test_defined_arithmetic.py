"""Which shifts and conversions are touched. corpus/answer-arithmetic runs those that are."""

import pytest
from helpers import port, run


def is_touched(body, space="__device__"):
    source = f"{space} void f(int *p, int n, unsigned u, float x, unsigned char c) {{ {body} }}"
    ported = port(source)
    assert ported.ids == []
    return "arithmetic.h" in ported.text


@pytest.mark.parametrize(
    "body",
    [
        "*p = 1 << n;",
        "*p = u >> (32 - (n & 31));",
        "*p = 1 << n % 32;",
        "*p = 1 << threadIdx.x;",
        "for (int i = 0; i <= 32; i++) *p += 1 << i;",
        "for (int i = 0; i < 8; i++) i *= n, *p += 1 << i;",
        "for (unsigned i = 5; i >= 0; i--) *p += 1 << i;",
        "int by = 3; int &same = by; same = n; *p <<= by;",
        "*p = x;",
        "*p = p[int(x)];",
        "c = fminf(x, 255);",
        "u = n * 0.5;",
    ],
)
def test_what_may_be_out_of_range_is_touched_on_the_device(body):
    assert is_touched(body) and not is_touched(body, "__host__")


@pytest.mark.parametrize(
    "body",
    [
        "*p = n << 31;",
        "*p = 1ull << (n & 63);",
        "*p = 1 << u % 32;",
        "const int lane = threadIdx.x % 32; *p = 1 << lane;",
        "for (int i = 0; i < 4; i++) *p += u >> 8 * i;",
        "for (int i = 31; i >= 0; i--) *p += 1 << i;",
        "*p = 1 << min(u, 31u);",
        "c = fminf(fmaxf(x, 0), 255);",
        "*p = ceilf(n / 32.f);",
        "*p = c * 0.299f;",
        "*p = bool(x);",
    ],
)
def test_what_is_in_range_is_left_alone(body):
    assert not is_touched(body)


@pytest.mark.needs("g++")
def test_the_header_stands_after_macros_with_everyday_names(tmp_path):
    names = "Real real Int Value Count To From Word bits top count by".split()
    macros = "".join(f"#define {name} 1\n" for name in names)
    folder = port("__device__ int f(float x) { return x; }").write(tmp_path)
    header = '#include "porter_support/arithmetic.h"\n'
    (folder / "use.cpp").write_text(f"#include <type_traits>\n{macros}{header}")
    run("g++", "-std=c++11", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", "use.cpp", cwd=folder)
