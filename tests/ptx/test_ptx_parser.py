"""Properties of the parsers: what is printed is read back, and nothing else gives a traceback."""

import json
import re

import pytest
from helpers import port
from hypothesis import given, settings
from hypothesis import strategies as st

from porter.rewrite.ptx.gnu import read_statement
from porter.rewrite.ptx.lower import comment, translate
from porter.rewrite.ptx.operands import Asm, Operand
from porter.rules.loader import load_rules
from porter.text.lexer import Tokens
from porter.text.macros import Word
from porter.text.ptx_problems import Malformed, Untranslatable
from porter.text.ptx_syntax import MAX_DEPTH, MAX_LENGTH, Expression, Group, Name, Number, parse

RULES = load_rules("hip").ptx

gaps = st.sampled_from([" ", "\t", "\r\n", "\n\t", " /* a; {b} */ ", " // c: [d];\n"])
names = st.builds(
    Name,
    st.sampled_from(["%0", "%12", "%[sum]", "r", "%r1", "_", "$L__1", "%tid"]),
    st.sampled_from(["", "x", "b3210"]),
)
numbers = st.sampled_from(["0", "017", "0xFFU", "0b11", "1.5e-3", "0f3F800000"]).map(Number)
simple = names | numbers
sums = st.tuples(simple, st.sampled_from(["+", "|", "<<", "%"]), simple) | st.tuples(
    st.sampled_from("-!~"), simple
)
terms = st.recursive(
    simple | sums.map(Expression),
    lambda inner: st.builds(
        Group, st.sampled_from("{[("), st.lists(inner, min_size=1, max_size=3).map(tuple)
    ),
    max_leaves=5,
)
instructions = st.tuples(
    st.sampled_from([None, Name("p"), Expression(("!", Name("%p")))]),
    st.sampled_from(["add", "mul24", "trap"]),
    st.lists(st.sampled_from(["u32", "L2::128B", "shared::cta", "2d", "NaN"]), max_size=3).map(
        tuple
    ),
    st.lists(terms, max_size=4).map(tuple),
)


def spell(term):
    match term:
        case Name(text, suffix):
            return [f"{text}.{suffix}" if suffix else text]
        case Number(text):
            return [text]
        case Expression(parts):
            return [word for part in parts for word in spell(part)]
        case Group(bracket, items):
            return [bracket, *listed(items), "}])"["{[(".index(bracket)]]
    return [term]


def listed(items):
    return [word for item in items for word in (",", *spell(item))][1:]


@given(st.lists(instructions, max_size=3), st.lists(gaps, min_size=1, max_size=5))
def test_a_printed_program_is_read_back(program, spaces):
    words = []
    for guard, opcode, modifiers, operands in program:
        words += ["@", *spell(guard)] if guard else []
        words += [".".join([opcode, *modifiers]), *listed(operands), ";"]
    text = "".join(word + spaces[at % len(spaces)] for at, word in enumerate(words))
    assert [(i.guard, i.opcode, i.modifiers, i.operands) for i in parse(text).items] == program


PIECES = """{ } [ ] ( ) , , , ; ; ; : @ ! | - + < > _ .reg .pred .b32 .v2 .f32 p r v.x r<2> %0 %0 %1
    %2 %3 %9 %%laneid %0.b1 0 1 09 1e999 0f7FC00000 0x1FFFFFFFFFFFFFFFF add.u32 mov.b32 mov.b64
    mov.f32 ld.v2.u32 setp.eq.u32 bra vadd.u32.u32.u32 lop3.b32 shfl.up.b32 bar.sync /* // " % é
    """.split()
soup = st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join)
OPERANDS = (Operand("+r", "a"), Operand("=l", "b")), (Operand("f", "c"), Operand("n", "4"))
NEAR_MISSES = [
    "%0",
    "%1",
    "%2",
    "%3",
    "_",
    "p",
    "!p",
    "%0|p",
    "{%0,%0}",
    "{}",
    "{_}",
    "{{%0}}",
    "[%1]",
    "[%2+%3]",
]
NEAR_MISSES += [
    "[-%1]",
    "-%0",
    "%0.h1",
    "1",
    "-1.5",
    "0d7FF0000000000000",
    "09",
    "(1|2)",
    "()",
    "%tid.x",
    "v",
    "v.y",
]
shaped = st.builds(
    lambda name, operands: f"{{ .reg .pred p; .reg .v2 .b32 v; {name} {', '.join(operands)}; }}",
    st.sampled_from([piece for piece in PIECES if piece[0].isalpha()]),
    st.lists(st.sampled_from(NEAR_MISSES), max_size=5),
)


@settings(max_examples=600)
@given(soup | shaped | st.text(max_size=20))
def test_any_text_is_translated_or_refused_at_a_place_in_it(text):
    try:
        lines = translate(Asm(text, *OPERANDS), RULES).lines
    except Untranslatable as problem:
        assert 0 <= problem.offset <= len(text)
    else:
        code = Tokens("\n".join(lines))
        assert not code.brackets.unmatched
        assert not re.search(r"\$|%\d", "".join(code.texts)), "a capture or an operand is left"


@given(st.text(st.sampled_from("*/\\ \n\r?a")))
def test_kept_ptx_cannot_escape_its_comment(text):
    assert Tokens(f"a {comment(text)} b").texts == ["a", "b"]
    assert "\n" not in comment(text) and "/*" not in comment(text)[1:]


expressions = st.sampled_from(["a", "c ? x : y", "f(a, b)[0]", "n::v", '"s:"[0]', "g<1>(*p)"])
operand_lists = st.lists(st.tuples(st.sampled_from(["=r", "+l", "n"]), expressions), max_size=3)


@given(st.lists(st.text(st.sampled_from('a%:;"\\\n\t{')), min_size=1), operand_lists, operand_lists)
def test_a_printed_asm_statement_is_read_back(pieces, outputs, inputs):
    lists = (",".join(f'"{c}"({e})' for c, e in each) for each in (outputs, inputs))
    tokens = Tokens(":".join([" ".join(map(json.dumps, pieces)), *lists, '"memory"']))
    words = [Word(text, "", at) for at, text in enumerate(tokens.texts)]
    asm = read_statement(words, lambda part: (tokens.source(part[0].at, part[-1].at), False)).asm
    assert asm.template == "".join(pieces)
    assert [[o[:2] for o in each] for each in (asm.outputs, asm.inputs)] == [outputs, inputs]


C_PIECES = [
    "asm(",
    "asm volatile(",
    '"add.u32 %0, %0, 1;"',
    '"{.reg .pred p;"',
    '"}"',
    '"+r"',
    "(x)",
    ":",
    "::",
    ")",
    ");",
]
C_PIECES += [
    ",",
    "#",
    "M",
    "M(x)",
    "{",
    "}",
    "\n#if A\n",
    "\n#else\n",
    "\n#endif\n",
    "\n#define M(x) ",
    "\n#define M ",
    "\n",
]


@settings(max_examples=25)
@given(
    st.lists(st.lists(st.sampled_from(C_PIECES), max_size=12).map(" ".join), min_size=8, max_size=8)
)
def test_any_source_is_ported_without_a_fault(bodies):
    result = port(
        {f"{n}.cu": f"__device__ void f(int x) {{ {body} }}" for n, body in enumerate(bodies)},
        jobs=1,
    )
    assert "unreadable-file" not in result.ids


@pytest.mark.parametrize(
    "text",
    ["mov.b32 %0, " + "(" * (MAX_DEPTH + 1), ";" * (MAX_LENGTH + 1), ".reg .b32 r<99999>;"],
    ids=len,
)
def test_input_past_a_limit_is_refused(text):
    with pytest.raises(Untranslatable, match=r"more than|longer than") as refused:
        translate(Asm(text, *OPERANDS), RULES)
    assert not isinstance(refused.value, Malformed)
