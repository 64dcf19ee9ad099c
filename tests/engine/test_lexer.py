import pytest
from hypothesis import given
from hypothesis import strategies as st

from porter.host.decoding import NotText, decode
from porter.text.lexer import Tokens

PIECES = ["a", "cudaFree", "1'0", "1e+3", '"', "'", 'R"x(', ')x"', "/*", "*/", "//", "\\", "#", "é"]
PIECES += ["\n", "\r\n", " ", "(", ")", "{", "}", "<<<", ">", "#if 0\n", "#else\n", "#endif\n"]
soup = st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text(max_size=60)
WORDS = ["x", "_y1", "0x1p-3f", "1'000", '"a//b"', '"\\""', "'\\''", 'R"q(")q"', "u8'a'", "->", "("]
GAPS = [" ", "\n", "\r\n", " /* ' \" */ ", " // it's\n", " \\\n", " // more \\\n comment\n"]


@given(soup)
def test_tokens_are_ordered_and_leave_only_gaps(text):
    tokens = Tokens(text)
    edges = [0, *(edge for pair in zip(tokens.starts, tokens.ends, strict=True) for edge in pair)]
    assert edges == sorted(edges) and edges[-1] <= len(text)
    for start, end in zip(edges[::2], [*edges[1::2], len(text)], strict=True):
        assert Tokens(text[start:end]).texts == []
    assert all(tokens.texts)


@given(st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(GAPS)), max_size=20))
def test_words_come_back_whatever_lies_between(pairs):
    assert Tokens("".join(word + gap for word, gap in pairs)).texts == [word for word, _ in pairs]


@given(soup)
def test_partners_are_matching_brackets(text):
    tokens = Tokens(text)
    for one, other in tokens.brackets.partners.items():
        assert tokens[min(one, other)] + tokens[max(one, other)] in ("()", "[]", "{}")


@given(
    st.binary(max_size=80) | st.builds(str.encode, soup.filter(str.isprintable), st.just("utf-16"))
)
def test_decoding_loses_no_byte(data):
    try:
        text, encoding = decode(data)
    except NotText:
        assert b"\0" in data or data[:2] in (b"\xff\xfe", b"\xfe\xff")
    else:
        assert encoding.encode(text) == data


def test_a_directive_runs_over_splices_and_comments():
    tokens = Tokens("a # b\n  # define X \\\r\n 1 /* \n */ + 2\nc")
    [directive] = tokens.directives
    assert tokens.texts[directive.first : directive.stop] == ["#", "define", "X", "1", "+", "2"]


def test_a_spliced_name_is_one_token():
    tokens = Tokens("cuda\\\nFree(p)")
    assert (tokens[0], tokens.ends[0]) == ("cudaFree", 10)


@pytest.mark.parametrize(
    "text",
    [
        "#if A\nif (a) {\n#else\nif (b) {\n#endif\n}",
        '#ifdef __cplusplus\nextern "C" {\n#endif\nint a;\n#ifdef __cplusplus\n}\n#endif',
        "#if 0\nprose ( with { brackets\n#endif\nint a;",
        "#if 0\nwhile (a) {\n#else\nwhile (b) {\n#endif\n}",
        "#define BEGIN {\nint a;",
    ],
)
def test_conditionals_do_not_unbalance_brackets(text):
    assert Tokens(text).brackets.unmatched == []


@given(soup)
def test_packed_tokens_come_back_the_same(text):
    fresh = Tokens(text)
    again = Tokens(text, fresh.packed())
    assert (again.texts, again.starts, again.ends) == (fresh.texts, fresh.starts, fresh.ends)
    assert again.directives == fresh.directives


@given(soup)
def test_a_directive_ends_where_the_next_line_starts(text):
    tokens = Tokens(text)
    for _, first, stop in tokens.directives:
        assert not any(map(tokens.starts_line, range(first + 1, stop)))
        assert stop == len(tokens) or tokens.starts_line(stop)
