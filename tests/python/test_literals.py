"""String literals of Python and C++, read and then edited in their own quoting."""

import ast

from hypothesis import given
from hypothesis import strategies as st

from porter.build.python.following import Follower
from porter.build.python.syntax import PythonFile
from porter.text.pieces import in_literals, text_of
from porter.text.string_literals import escaped, read_string

PARTS = [
    "a",
    " ",
    "é",
    "'",
    '"',
    "\\\\",
    "\\n",
    "\\x41",
    "\\'",
    "\n",
    "\r\n",
    "\\\n",
    "{{",
    "}}",
    "%",
]
NEW = st.text("b'\"\\\n{}%", max_size=5)


@st.composite
def literals(draw):
    prefix = draw(st.sampled_from(["", "r", "f", "rf"]))
    quote = draw(st.sampled_from(["'", '"', "'''", '"""']))
    body = ""
    for part in draw(st.lists(st.sampled_from(PARTS), max_size=8)):
        body += part * is_one_literal(f"{prefix}{quote}{body}{part}{quote}", quote)
    return f"{prefix}{quote}{body}{quote}"


def is_one_literal(text, quote):
    try:
        return isinstance(eval(text), str) and not text.endswith(quote[0] + quote)
    except SyntaxError:
        return False


@given(st.lists(literals(), min_size=1, max_size=3), NEW, st.data())
def test_an_edit_of_a_python_literal_changes_its_value_alike(written, new, data):
    source = "(" + "  # note\n ".join(written) + ")"
    file, value = PythonFile(source), eval(source)
    [pieces] = Follower(file).texts(file.tree.body[0].value)
    assert text_of(pieces) == value
    start = data.draw(st.integers(0, len(value)))
    end = data.draw(st.integers(start, len(value)))
    if "\\" in value[max(start - 1, 0) : start] + value[max(end - 1, 0) : end]:
        return  # no edit of C++ splits an escape
    for piece, text in reversed(list(in_literals(pieces, start, end, new))):
        first, last = piece.place(0), piece.place(len(piece.text))
        source = source[:first] + piece.spell(text, first, last) + source[last:]
    assert eval(source) == value[:start] + new + value[end:]


@given(st.text('a"\\\n\t)', max_size=12))
def test_a_cpp_literal_reads_as_what_was_escaped(value):
    written = f'x = "{escaped(value)}";'
    piece = read_string(written, 4, len(written) - 1)
    assert piece.text == value
    assert [ast.literal_eval(f'"{written[a:b]}"') for a, b in piece.ranges] == list(value)
