"""Whose a name is, as before-and-after pairs."""

import pytest
from helpers import port

HEAD = "#include <cuda_runtime.h>\n"


def ported(body, **options):
    return port(HEAD + body, **options).text.partition("\n")[2]


@pytest.mark.parametrize(
    "body",
    [
        'const char *s = "cudaMalloc"; // cudaFree\n/* cudaMemcpy */',
        'const char *s = R"(")cudaMalloc)";',
        "struct S { int cudaFree; }; int f(S s, S *p) { return s.cudaFree + p->cudaFree; }",
        "int f(int cudaFree) { return cudaFree; }",
        "template <int cudaSuccess> int f() { return cudaSuccess; }",
        "enum class State { cudaSuccess }; State s = State::cudaSuccess;",
        "namespace n { int cudaFree(int); } using namespace n; int x = cudaFree(1);",
        "#define CALL(cudaFree) cudaFree(1)",
        "void cudaCheckErrors(int); void f() { cudaCheckErrors(1); }",
        "#ifdef CUDA_VERBOSE\n#error cudaMalloc is not allowed\n#endif",
        "#if A\nint f(int cudaFree) { return cudaFree; }\n#endif",
        "struct S { int cudaFree(); int g(); };\n#if A\nint S::g() { return cudaFree(); }\n#endif",
        'void f() { asm volatile("mfence" ::: "memory"); }',
        "namespace cuda { int launch(); } int x = cuda::launch();",
        "int cub = 2, y = cub * cub;",
    ],
)
def test_is_left_alone(body):
    result = port(HEAD + body)
    assert result.text.partition("\n")[2] == body
    assert result.findings == ()


@pytest.mark.parametrize(
    "body",
    [
        "#define FREE(p) @Free(p)",
        "#if 0\nvoid f() { @Free(0); }\n#endif",
        "template <class T> void f(T *p) { @Free(p); }",
        "struct S { int cudaFree; }; void f(S s) { @Free(&s.cudaFree); }",
        "struct S { int cudaFree; };\n#ifdef A\nvoid f() { @Free(0); }\n#endif",
        "void f() { { int cudaFree = 0; } @Free(0); }",
        "struct S { void cudaFree() { ::@Free(0); } };",
        "#ifdef CPU_ONLY\n#define @Free(p) free(p)\n#endif\nvoid f() { @Free(0); }",
        "struct S; @Error_t @Free(S &s); void f(S &s) { @Free(s); @Free(0); }",
        "int f(int a) { return a * @Success; }",
        "auto f = &@Free;",
        "#define F(p) { x += __own(p) * @Success; }",
        "#define F { k<T><<<1, @Success, 0>>>(); ns::k<<<1, @Success, 0>>>(); }",
        "#if A\nvoid f() { g(); CHECK @Free(0); check\n @Free(0); }\n#endif",
    ],
)
def test_is_renamed(body):
    assert ported(body.replace("@", "cuda")) == body.replace("@", "hip")


def test_a_spliced_name_is_renamed():
    assert ported("int e = cuda\\\nSuccess;") == "int e = hipSuccess;"


def test_a_member_declared_in_a_header_is_kept_in_its_includers():
    result = port(
        {
            "pool.h": "struct Pool { void cudaFree(); void clear(); };",
            "pool.cu": '#include "pool.h"\nvoid Pool::clear() { cudaFree(); ::cudaFree(0); }',
        }
    )
    assert result["pool.cu"].endswith("{ cudaFree(); ::hipFree(0); }")


def test_a_file_that_never_sees_cuda_keeps_its_own_names():
    own = "static int cudaMalloc(int n) { return n; }\nint x = cudaMalloc(1);\n"
    assert port({"model.cpp": own, "main.cu": HEAD})["model.cpp"] == own


def test_an_unknown_cuda_name_is_a_blocker():
    [finding] = port(HEAD + "void f() {\n  cudaTeleport(1);\n}").findings
    assert str(finding).startswith("main.cu:3:3: blocker: cudaTeleport ")
    assert finding.id == "unknown-name"


@pytest.mark.parametrize(
    ("body", "ids"),
    [
        ("cudaError_t cudaResult = call; if (cudaResult) abort();", []),
        ("if (call) abort(); else cudaResult = 1;", ["unknown-name"]),
        ("return cudaResult;", ["unknown-name"]),
    ],
)
def test_a_variable_that_an_unused_macro_declares_is_the_projects(body, ids):
    assert port(f"#define CHECK(call) {{ {body} }}\n__global__ void k() {{}}\n").ids == ids


def test_a_name_given_with_d_is_the_projects():
    assert port(HEAD + "int n = cudaBlocks;", define=("cudaBlocks=4",)).findings == ()


def test_a_parameter_of_an_unknown_type_is_the_projects():
    body = "#include <absent.h>\nint f(Unknown cudaFree) { return cudaFree.x; }"
    result = port(HEAD + body)
    assert result.text.endswith(body) and result.ids == ["not-analysed"]


def test_a_macro_that_may_mean_either_is_left_and_flagged():
    result = port(
        HEAD + "#define OK cudaSuccess\nint f(int cudaSuccess) { return OK; }\nint e = OK;"
    )
    assert "#define OK cudaSuccess" in result.text
    assert result.ids == ["ambiguous-name"]


def test_a_colliding_global_is_renamed_in_every_file():
    result = port(
        {
            "leg.h": "void hipFree(int joint);",
            "leg.cpp": '#include "leg.h"\nvoid hipFree(int joint) {}',
            "main.cu": '#include "leg.h"\nvoid f() { hipFree(1); cudaFree(0); }',
        }
    )
    assert "own_hipFree(1); hipFree(0);" in result.text
    assert "own_hipFree" in result["leg.h"] and "own_hipFree" in result["leg.cpp"]
    assert port(result.files).files == result.files


def test_a_case_with_no_counterpart_is_commented_out(tmp_path):
    (tmp_path / "r.yaml").write_text("unsupported: [{names: [cudaErrorOdd], why: None.}]")
    body = "int f(int e) { switch (e) { case cudaSuccess: case cudaErrorOdd: return 1; } }"
    result = port(HEAD + body, rules=(tmp_path,))
    assert "case hipSuccess: /* case cudaErrorOdd: */ return 1;" in result.text
    assert result.ids == ["dropped-case"]


def test_overloads_that_become_one_are_a_blocker():
    result = port("#include <cuda.h>\nvoid check(CUresult r) {}\nvoid check(cudaError_t e) {}")
    assert [(f.id, f.line) for f in result.plan.blockers] == [("merged-overloads", 3)]


def test_a_prefix_that_ports_every_pasted_name_is_edited():
    body = (
        "#define RT(n) @##n\n#define TRY(n, p) RT(n)(p)\nvoid f() { TRY(Free, 0); RT(Stream_t) s; }"
    )
    assert ported(body.replace("@", "cuda")) == body.replace("@", "hip")


def test_a_pasted_argument_keeps_its_spelling():
    body = "#define SLOT(f) auto slot_##f = &f;\nSLOT(cudaFree)\nauto p = slot_cudaFree;"
    assert ported(body) == "#define cudaFree hipFree\n" + body


def test_a_pasted_name_with_no_rule_is_a_blocker_where_it_is_made():
    result = port(HEAD + "#define RT(n) cuda##n\nint x = RT(Teleport)();")
    assert [(f.id, f.line, f.subject) for f in result.findings] == [
        ("unknown-name", 3, "cudaTeleport")
    ]


def test_a_pasting_macro_that_is_never_used_is_flagged():
    assert port({"api.h": HEAD + "#define RT(n) cuda##n\n"}).ids == ["pasted-name"]


@pytest.mark.parametrize(
    "body",
    [
        "#if A\nvoid f(int flags) { if (flags & @EventDefault) { g(@EventDefault); } }\n#endif",
        "#if A\nvoid f(int flags) { g(flags & @StreamNonBlocking, 1); }\n#endif",
        "#define IS_FREE(flags) (flags & @StreamNonBlocking)",
    ],
)
def test_an_operand_is_no_parameter(body):
    assert ported(body.replace("@", "cuda")) == body.replace("@", "hip")


def test_a_name_that_a_macro_joins_to_its_namespace_is_a_blocker_if_it_must_change():
    result = port("""
        #include <cub/cub.cuh>
        #define FROM_CUB(name) cub::name
        #define SCAN(space) space::DeviceReduce
        #define SCOPE(name) cuda::name
        using A = FROM_CUB(DeviceReduce);
        using B = FROM_CUB(WarpReduce)<int>;
        using C = SCAN(cub);
        using D = SCOPE(atomic)<int>;
    """)
    assert [(f.id, f.line) for f in result.findings] == [("joined-name", 6), ("joined-name", 7)]
    assert "cuda_atomic.h" in result.text
