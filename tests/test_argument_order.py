"""Host arguments that depend on each other, where a macro writes them."""

from helpers import port

SOURCE = """
    #include <cstdlib>
    int fit(bool is_height);
    void resize(int, int, int);
    #define BOTH %s
    __global__ void k() {}
    void f() { resize(BOTH, 0); }
"""


def test_a_macro_that_makes_two_arguments_is_not_taken_for_one():
    ported = port(SOURCE % "fit(false), fit(true)")
    assert "resize(BOTH, 0);" in ported.text and ported.ids == []


def test_it_is_a_blocker_if_their_order_surely_matters():
    assert port(SOURCE % "rand(), rand()").ids == ["argument-order"]
