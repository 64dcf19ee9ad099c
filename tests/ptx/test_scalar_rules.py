"""Every scalar rule, ported, built and run against a reference that shares no code with it."""

import os
import struct
from random import Random

import ptx_integers
import ptx_reals
import pytest
from helpers import port, run
from ptx_forms import extend, member, operand, width

from porter.documents import load_document
from porter.ptx.lower import translate
from porter.ptx.operands import Asm, Operand
from porter.resources import RULES
from porter.rules.loader import load_rules

ROWS = int(os.environ.get("PTX_ROWS", "128"))
SCALAR_FILES = ["integer", "carry", "video", "float", "convert", "compare"]
FORMS = ptx_integers.forms(Random(1)) + ptx_reals.forms(Random(2))

PROGRAM = """
#include <cstdio>
union Value { unsigned long long l; unsigned r; unsigned short h; float f; double d; };
struct Row { Value in[4], out[2]; };
#define FORM(n) __device__ __noinline__ void form##n(const Value *in, Value *out)
%(forms)s
__global__ void run(Row *rows) {
  for (int i = threadIdx.x; i < %(rows)d; i += blockDim.x) {
    Row *row = rows + blockIdx.x * %(rows)d + i;
    switch (blockIdx.x) { %(cases)s }
  }
}
int main() {
  Row *rows;
  size_t count = %(count)d * %(rows)d;
  cudaMallocManaged(&rows, count * sizeof(Row));
  if (fread(rows, sizeof(Row), count, fopen("operands", "rb")) != count) return 1;
  run<<<%(count)d, 64>>>(rows);
  cudaDeviceSynchronize();
  return fwrite(rows, sizeof(Row), count, fopen("results", "wb")) != count;
}
"""


def program():
    numbers = range(len(FORMS))
    return PROGRAM % {
        "forms": "\n".join(FORMS[n].cuda(n) for n in numbers),
        "cases": "\n".join(f"case {n}: form{n}(row->in, row->out); break;" for n in numbers),
        "rows": ROWS,
        "count": len(FORMS),
    }


def operands(form, random):
    for row in range(ROWS):
        values = [operand(t, random) for t in form.inputs]
        if row % 8 == 0 and form.inputs[1:2] == form.inputs[:1] != ["pred"]:
            values[1] = values[0] ^ random.choice([0, 1, 1 << width(form.inputs[0]) - 1])
        yield values + [0] * (6 - len(values))


def is_right(form, row):
    wanted = form.expected(*map(extend, row, form.inputs))
    wanted = wanted if isinstance(wanted, tuple) else (wanted,)
    for value, t, got in zip(wanted, form.outputs, row[4:], strict=False):
        if callable(value):
            return value(got)
        # A register that is wider than the type is filled by extension.
        if value is not None and extend(int(value), t) % 2 ** max(width(t), 16) != got:
            return False
    return True


def test_every_scalar_rule_has_a_form():
    rules, used = load_rules("hip").ptx, set()
    for form in FORMS:
        outputs = tuple(Operand("=" + member(t), "x") for t in form.outputs)
        inputs = tuple(Operand(member(t), "y") for t in form.inputs)
        used |= set(map(id, translate(Asm(form.ptx(), outputs, inputs), rules).rules))
    documents = [load_document(RULES / "ptx" / f"{name}.yaml") for name in SCALAR_FILES]
    scalar = {entry["match"].text() for each in documents for entry in each["ptx"].entries()}
    candidates = [
        rule for group in rules.by_opcode.values() for rule in group if rule.match in scalar
    ]
    assert len(candidates) > 100
    assert [rule.match for rule in candidates if id(rule) not in used] == []


@pytest.mark.needs("wavesim-cc")
def test_results_match_the_reference(tmp_path):
    ported = port(program())
    assert not ported.plan.blockers
    ported.write(tmp_path)
    random = Random(3)
    rows = [row for form in FORMS for row in operands(form, random)]
    (tmp_path / "operands").write_bytes(b"".join(struct.pack("<6Q", *row) for row in rows))
    run("wavesim-cc", "-std=c++17", "-O1", "main.cu", "-o", "program", cwd=tmp_path)
    run(tmp_path / "program", cwd=tmp_path)

    results = list(struct.iter_unpack("<6Q", (tmp_path / "results").read_bytes()))
    assert len(results) == len(rows)
    wrong = {}
    for number, row in enumerate(results):
        if not is_right(FORMS[number // ROWS], row):
            wrong.setdefault(FORMS[number // ROWS].text, " ".join(map(hex, row)))
    assert not wrong, "\n".join(f"{text}: {row}" for text, row in wrong.items())
