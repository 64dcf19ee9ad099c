"""What becomes of asm statements in a file. corpus/ptx-* run the translations."""

import pytest
from helpers import make_tree, port, simulate_port

from porter.commands.explanations import explain
from porter.model.errors import PorterError
from porter.rules.loader import load_rules
from tools import ptx_coverage


def kernel(body, before="", head="__global__ void"):
    parameters = "unsigned x, unsigned y, float f, unsigned *p"
    return f"{before}\n{head} k({parameters}) {{\n{body}\n}}\n".lstrip()


def test_a_simple_statement_is_one_assignment_beside_its_ptx():
    result = port(kernel('asm("add.u32 %0, %1, 7;" : "=r"(p[x]) : "r"(y));'))
    assert "p[x] = uint32_t(y) + 7u /* add.u32 %0, %1, 7; */;" in result.text
    (statement,) = result.plan.ptx
    assert (statement.line, statement.fidelity, result.ids) == (2, "exact", [])
    assert statement.translation in result.text


def test_operands_are_ported_and_comments_kept():
    result = port(
        kernel('asm("neg.s32 %0, %1;" // why */ not\n : "=r"(x) : "r"(__popc(y) /* bits */ + 1));')
    )
    assert "porter_popc(y) /* bits */ + 1" in result.text
    assert "/* why * / not */" in result.text


def test_a_macro_keeps_its_continuations_and_the_files_line_endings():
    source = '#define TWO(a) \\\n  asm("neg.s32 %0, %0; // first\\n" \\\n'
    source += ' "not.b32 %0, %0;" : "+r"(a))\nint after;\n'
    text = port({"main.cu": source.replace("\n", "\r\n").encode()}).text
    assert text.count("\n") == text.count("\r\n")
    *body, last, after = text[text.index("#define") :].splitlines()
    assert all(line.endswith("\\") for line in body)
    assert (last.strip(), after) == ("} while (0)", "int after;")


@pytest.mark.parametrize(
    "statement",
    [
        'asm volatile("rdtsc" : "=a"(x), "=d"(y));',
        'asm("add %1, %0;" : "+r"(x) : "r"(y));',
        'asm volatile("" ::: "memory");',
        'asm volatile("" : "+r"(x));',
        'asm("vadd.f32 q0, q1, q2;");',
        'asm("fence.i");',
        'asm("add.s %0, %0, %0" : "+f"(f));',
        'asm("trap");',
        'extern int renamed asm("other");',
    ],
)
def test_host_assembly_is_left_alone(statement):
    result = port(kernel(statement, head="void"))
    assert statement in result.text
    assert (result.ids, result.plan.ptx) == ([], ())


def test_amd_assembly_is_left_alone():
    assert port(kernel('asm("v_mov_b32 %0, 0" : "=v"(x)); asm("" : "+v"(x));')).plan.ptx == ()


def test_ptx_is_found_where_no_function_shows_it_to_be_device_code():
    body = 'asm("bar.sync 0;"); asm("trap;"); asm("ld.u32 %0, [%1];" : "=r"(x) : "l"(p));'
    assert [s.fidelity for s in port(kernel(body, head="MY_DEVICE void")).plan.ptx] == ["exact"] * 3


@pytest.mark.parametrize(
    ("ptx", "named", "route"),
    [
        ("wgmma.fence.sync.aligned;", "wgmma.fence", "rocWMMA"),
        (
            "cp.async.bulk.tensor.1d.global.shared::cta [%1, {%0}], [%0];",
            "cp.async.bulk",
            "ordinary loads",
        ),
        ("tcgen05.wait::ld.sync.aligned;", "tcgen05", "rocWMMA"),
        ("multimem.ld_reduce.add.u32 %0, [%1];", "multimem", "RCCL"),
        ("ld.shared::cluster.u32 %0, [%0];", "shared::cluster", "global memory"),
        ("mov.u32 %0, %%cluster_ctarank;", "%cluster_ctarank", "global memory"),
        ("bar.sync 1, 64;", "bar.sync", "__syncthreads"),
        ("vmad.s32.s32.s32 %0, -%0, %0, %0;", "vmad", "64-bit"),
        ("call (%0), f, (%0, %0);", "call", "in C++"),
        ("ld.const.u32 %0, [table+4];", "table", "as an operand"),
        ("bra ELSEWHERE;", "ELSEWHERE", "add a rule"),
    ],
)
def test_what_cannot_be_translated_is_left_whole_with_a_route(ptx, named, route):
    statement = f'asm volatile("add.u32 %0, %0, 1;"\n"{ptx}" : "+r"(x) : "l"(p));'
    result = port(kernel(statement))
    assert statement in result.text
    (finding,) = result.findings
    assert (finding.id, finding.severity, finding.line) == ("ptx-unsupported", "blocker", 3)
    assert named in finding.message and route in finding.advice
    assert [s.fidelity for s in result.plan.ptx] == ["left"]


@pytest.mark.parametrize(
    ("ptx", "cause"),
    [
        ("add.u32 %0, %0;", "2 operands"),
        ("add.u32 %0, %0, %7;", "no operand %7"),
        ("add.u32 %0 %0, 1;", "expected `;`"),
        ("add.u32 %0, %0, 1", "expected `;`"),
        ("add.u64 %0, %0, 1;", "32-bit register"),
        ("add.u32 5, %0, 1;", "not a register"),
        ("frobnicate.u32 %0;", "frobnicate"),
        ("ld.v4.u32 {%0, %0}, [%0];", "vector of 2"),
        ("mov.u32 %0, 1; }", "closes no block"),
        ("@%0 mov.u32 %0, 1;", "predicate"),
    ],
)
def test_malformed_ptx_is_flagged_at_its_line(ptx, cause):
    (finding,) = port(kernel(f'asm("not.b32 %0, %0;"\n"{ptx}" : "+r"(x));')).findings
    assert (finding.id, finding.line) == ("ptx-malformed", 3)
    assert cause in finding.message


@pytest.mark.parametrize(
    "source",
    [
        kernel('asm("{ mov.u32 %0, 1;" : "=r"(x));'),
        kernel('asm(FROM_A_FLAG " %0, 1;" : "=r"(x));'),
        kernel('asm("ld.v%1.u32 %0, [%0];" : "+r"(x) : "n"(2));'),
        kernel('[] { asm("exit;"); }();'),
        kernel('asm("exit;");', head="__device__ void"),
        kernel('{ asm(".reg .u32 t;"); } asm("mov.u32 %0, t;" : "=r"(x));'),
        kernel('#if A\nasm("neg.s32 %0, %0;"\n#else\nasm("not.b32 %0, %0;"\n#endif\n: "+r"(x));'),
        kernel(
            'DO("neg.s32 %0, %0;", "+r"(x)); DO("not.b32 %0, %0;", "+r"(y));',
            "#define DO(t, ...) asm(t : __VA_ARGS__)",
        ),
    ],
)
def test_a_statement_that_cannot_be_followed_is_a_blocker(source):
    assert {finding.id[:4] for finding in port(source).plan.blockers} == {"ptx-"}


def test_a_plain_fallback_is_chosen_over_a_blocker():
    result = port(
        kernel(
            '#if __CUDA_ARCH__ >= 900\nasm("wgmma.fence.sync.aligned;");\n#else\np[0] = x;\n#endif'
        )
    )
    assert "guard-fallback" in result.ids and not result.plan.blockers


def test_approximate_and_emulated_statements_say_so():
    result = port(
        kernel(
            'asm("ex2.approx.f32 %0, %0;" : "+f"(f));\n'
            'asm("cp.async.ca.shared.global [%0], [%1], 4;" :: "r"(x), "l"(p));'
        )
    )
    assert result.ids == [s.fidelity for s in result.plan.ptx] == ["approximate", "emulated"]


ADDC = 'asm volatile("addc.u32 %0, %0, 0;" : "+r"(x))'
ADD_CC = 'asm volatile("add.cc.u32 %0, %0, 1;" : "+r"(x))'


@pytest.mark.parametrize(
    ("source", "ids"),
    [
        (kernel(f"{ADDC}; {ADD_CC};"), ["ptx-carry"]),
        (kernel(f"{ADDC};", head="__device__ __noinline__ void"), ["ptx-carry"]),
        (kernel("NEXT(x);", f"#define NEXT(x) {ADDC}"), ["ptx-carry"]),
        (kernel("next(x);", f"__device__ void next(unsigned &x) {{ {ADDC}; }}"), ["ptx-carry"]),
        (kernel(f"{ADDC};", head="__device__ void"), []),
        (kernel(f"start(x); {ADDC};"), []),
        (kernel(f"for (int i = 0; i < 2; i++) if (i) {ADDC}; else {ADD_CC};"), []),
        (kernel(f"{ADD_CC.replace('add', 'sub')}; {ADDC};"), ["ptx-mixed-carry"]),
    ],
)
def test_the_carry_is_followed_or_flagged(source, ids):
    assert port(source).ids == ids


@pytest.mark.needs("wavesim-cc")
def test_macros_for_operands_and_a_default_that_a_flag_overrides(tmp_path):
    result = port("""
        #include <cstdio>
        #ifndef STEP
        #define STEP "1"
        #endif
        #define PAIR(v) "r"(v##0), "r"(v##1)
        #define JOIN(op, r, v) asm(#op ".u32 %0, %1, %2;" \\
            "add.u32 %0, %0, " STEP ";" : "=r"(r) : PAIR(v))
        __device__ unsigned sum(unsigned a0, unsigned a1) { JOIN(add, a0, a); return a0; }
        __device__ unsigned most(unsigned b0, unsigned b1) { JOIN(max, b1, b); return b1; }
        __global__ void k() {
          unsigned tied;
          asm("add.u32 %[out], %[out], 2;" : [out] "=r"(tied) : "0"(40));
          printf("%u %u %u", sum(3, 4), most(9, 2), tied);
        }
        int main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); }
    """)
    assert result.ids == ["ptx-from-macros"]
    assert simulate_port(result.write(tmp_path)) == "8 10 42"
    with pytest.raises(AssertionError, match="porter has not translated this PTX"):
        simulate_port(tmp_path, '-DSTEP="2"')


def test_a_function_named_like_a_builtin_of_clang_is_renamed():
    result = port(kernel("", "static long inline __rdtsc() { return 0; }"))
    assert "inline own___rdtsc()" in result.text


def with_rules(tmp_path, rules, body):
    return port(kernel(body), rules=(make_tree(tmp_path, {"own.yaml": rules}),))


def test_a_users_rules_add_replace_and_refuse_instructions(tmp_path):
    rules = """
        ptx:
          - match: popc.b32 $d, $a
            to: $d = __popc($a)
          - match: twice.$type $d, $a
            where: {type: s32 f32}
            to: $d = $a + $a
            include: acme.h
          - names: brev
            why: It is slow.
    """
    body = """asm("popc.b32 %0, %1;" : "=r"(x) : "r"(y));
        asm("twice.f32 %0, %1;" : "=f"(f) : "f"(f++));
        asm("brev.b32 %0, %0;" : "+r"(x));"""
    result = with_rules(tmp_path, rules, body)
    assert "x = __popc(uint32_t(y))" in result.text and "acme.h" in result.text
    assert "f = ptx_1 + ptx_1;" in result.text
    assert [finding.why for finding in result.findings] == ["It is slow."]


@pytest.mark.parametrize(
    ("rule", "line", "cause"),
    [
        ("match: a.b32 $d\n    to: $d = $x", 3, r"capture \$x"),
        ("match: a.$type $d\n    to: $d = 0", 2, "does not list"),
        ("match: a $d:u33\n    to: $d = 0", 2, "not a PTX type"),
        ("match: a {$d\n    to: $d = 0", 2, "cannot read"),
        ("match: a $d\n    to: $d += 1", 3, "expression"),
        ("match: a $d\n    too: $d = 0", 3, "unknown key"),
        ("match: a $d", 2, "'to' is missing"),
        ("match: a $d\n    to: $d = 0\n    fidelity: emulated", 2, "'why' is missing"),
        ("match: a $d\n    to: $d = 0\n    include: porter_support/none.h", 4, "no support header"),
    ],
)
def test_a_mistake_in_a_rule_is_refused_at_its_line(tmp_path, rule, line, cause):
    with pytest.raises(PorterError, match=rf"own\.yaml:{line}: .*{cause}"):
        with_rules(tmp_path, f"ptx:\n  - {rule}\n", "")


def test_explain_knows_instructions():
    rules = load_rules("hip")
    assert "porter_ptx_bfe" in explain("bfe.u32", rules)
    assert "rocWMMA" in explain("wgmma", rules)


def test_the_table_of_the_isa_is_current():
    is_current = ptx_coverage.PAGE.read_text() == ptx_coverage.render()
    assert is_current, "run: python -m tools.ptx_coverage"
