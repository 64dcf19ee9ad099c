"""The `#if` evaluator and the macro expander."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from porter.text.conditions import MacroState, evaluate
from porter.text.lexer import Tokens
from porter.text.macros import Expander, TooLarge, Word, read_macro


def combine(inner):
    def join(left, symbol, right):
        python = {"&&": "and", "||": "or"}.get(symbol, symbol)
        wrap = "int(bool({}))" if python != symbol else "int({})"
        return f"({left[0]} {symbol} {right[0]})", wrap.format(f"{left[1]} {python} {right[1]}")

    symbols = st.sampled_from(["+", "-", "*", "<", ">=", "==", "&", "|", "&&", "||"])
    negated = inner.map(lambda pair: (f"!{pair[0]}", f"int(not {pair[1]})"))
    return st.builds(join, inner, symbols, inner) | negated


leaves = st.integers(0, 99).map(str) | st.just("X")
expressions = st.recursive(leaves.map(lambda leaf: (leaf, leaf)), combine, max_leaves=8)


def value(text, **macros):
    def lookup(name):
        return MacroState(True, macros[name]) if name in macros else MacroState()

    return evaluate(Tokens(text).texts, lookup)


@given(expressions, st.integers(0, 5))
def test_conditions_agree_with_python(pair, x):
    expected = eval(pair[1], {"X": x})
    assert value(pair[0], X=x) == expected
    assert value(pair[0]) in (None, expected)


@given(st.lists(st.sampled_from("( ) ! 0 1 / % ? : defined X && << ,".split()), max_size=12))
def test_any_condition_is_a_number_or_unknown(words):
    assert isinstance(value(" ".join(words)), int | None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * 3 == 7", 1),
        ("010 + 0x10L", 24),
        ("U && 0", 0),
        ("U || 2", 1),
        ("defined U", None),
        ("__has_include(<a/b.h>) && 0", 0),
        ("1 / 0", None),
    ],
)
def test_condition(text, expected):
    assert value(text) == expected


def expand(text):
    tokens = Tokens(text)
    macros = {m.name: m for d in tokens.directives if (m := read_macro(tokens, d, "f"))}
    words = [Word(tokens[at], "f", at) for at in range(len(tokens)) if not tokens.directive_at(at)]
    return " ".join(word.text for word in Expander(macros.get).expand(words))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#define C(a, b) a##b\n#define P x\nC(P, y)", "Py"),
        ("#define C(a, b) a##b\n#define D(a, b) C(a, b)\n#define P x\nD(P, y)", "xy"),
        ("#define F(a, ...) a##_t(__VA_ARGS__)\nF(f, (1, 2), 3)", "f_t ( ( 1 , 2 ) , 3 )"),
        ("#define S(a) #a\nS(b)", '"b"'),
        ("#define A A + 1\nA", "A + 1"),
        ("#define G F\n#define F(a) a##a\nG(z)", "zz"),
        ("#define E(a) n##a\nE()", "n"),
    ],
)
def test_expansion(text, expected):
    assert expand(text) == expected


def test_an_explosive_macro_is_given_up():
    doubling = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(60))
    with pytest.raises(TooLarge):
        expand(doubling + "M60")


@given(
    st.lists(
        st.sampled_from(["\n#define ", "F", "G", "(", ")", ",", " ", "##", "#", "a", "...", "\n"])
    )
)
def test_any_macros_expand_or_are_given_up(pieces):
    try:
        assert isinstance(expand("".join(pieces)), str)
    except TooLarge:
        assert "\n#define " in pieces
