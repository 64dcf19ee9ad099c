"""Every scalar rule, ported, built and run against a reference that shares no code with it."""

import subprocess

import pytest
from helpers import port, run
from ptx_forms import member
from ptx_harness import FORMS, errors_in, operands_of, source_of

from porter.host.documents import load_document
from porter.host.resources import RULES
from porter.rewrite.ptx.lower import translate
from porter.rewrite.ptx.operands import Asm, Operand
from porter.rules.loader import load_rules

SCALAR_FILES = ["integer", "carry", "video", "float", "convert", "compare"]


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
    ported = port(source_of(FORMS))
    assert not ported.plan.blockers
    ported.write(tmp_path)
    run("wavesim-cc", "-std=c++17", "-O1", "main.cu", "-o", "program", cwd=tmp_path)
    output = subprocess.check_output([tmp_path / "program"], input=operands_of(FORMS))
    errors = errors_in(output, FORMS)
    assert not errors, "\n".join(errors)
