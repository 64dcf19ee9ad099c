"""Files as people really save them, and files that are broken."""

import os

import pytest
from helpers import make_tree, port
from hypothesis import given, settings
from hypothesis import strategies as st

from porter.host import workers
from porter.model.errors import PorterError
from porter.project import files as project

BEFORE = '// {0}\n__global__ void k() {{}}\nvoid f() {{ puts("{0}"); /* {0} */cudaFree(0); }}'
AFTER = BEFORE.replace("cudaFree", "hipFree").replace("\n", "\n#include <hip/hip_runtime.h>\n", 1)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("codec", "words"),
    [
        ("utf-8", "größe"),
        ("utf-8-sig", "größe"),
        ("utf-16", "größe"),
        ("utf-16-be", "größe"),
        ("latin-1", "café"),
        ("cp1252", "it\u2019s \u201cso\u201d"),
        ("gbk", "内存診"),  # ends in a byte that is a backslash in ASCII
        ("shift_jis", "データの表"),  # so does this
    ],
)
def test_encoding_and_line_endings_are_kept(codec, words, newline):
    def saved(text):
        return text.format(words).replace("\n", newline).encode(codec)

    result = port({"main.cu": saved(BEFORE)})
    assert result.files["main.cu"] == saved(AFTER)
    assert ("source-encoding" in result.ids) == codec.startswith(("utf-16", "gbk", "shift"))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("void f() { cudaFree(0);\n", 1),
        ("void f() { cudaFree(0); }\n/* never closed\ncudaMalloc", 1),
        ('void f() { cudaFree(0); }\nconst char *s = "open;\n', 2),
        ("void f() { cudaFree(0); }\n#if A\n", 2),
        ("void f() { cudaFree(0); }\n#endif\n", 2),
    ],
)
def test_a_malformed_file_is_ported_and_flagged(text, line):
    result = port(text)
    assert "hipFree(0)" in result.text and "hipMalloc" not in result.text
    assert [(f.id, f.line) for f in result.plan.blockers] == [("malformed-source", line)]


@pytest.mark.parametrize("data", [b"\x7fELF\0\0\0cudaFree", b"\xff\xfea\0b", b"cudaFree(0);" * 10])
def test_a_file_that_cannot_be_read_is_copied_with_a_blocker(data, monkeypatch):
    monkeypatch.setattr(project, "MAX_SOURCE_BYTES", 100)
    result = port({"bad.cu": data, "main.cu": "int e = cudaSuccess;"})
    assert result.files["bad.cu"] == data and "hipSuccess" in result.text
    assert [(f.id, f.file) for f in result.plan.blockers] == [("unreadable-file", "bad.cu")]


def test_a_file_nested_past_the_limit_is_copied_with_a_blocker():
    text = "void f() " + "{" * 5000 + "cudaFree(0);" + "}" * 5000
    result = port(text)
    assert result.text == text and "deeper than the limit" in result.plan.blockers[0].message


def test_a_macro_that_explodes_is_not_handed_to_libclang():
    doubling = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(50))
    result = port(doubling + "int f() { M50; return cudaSuccess; }")
    assert "return hipSuccess;" in result.text and result.ids == ["not-analysed"]


PLAIN = [
    "int a;",
    "float4 v;",
    "// cudaFree\n",
    '"cudaMalloc"',
    "{",
    "}",
    "\r\n",
    "\n#if A\n",
    "é",
    "min(a, b)",
]
CUDA = [
    "cudaFree(p);",
    "cudaStream_t s;",
    "\n#ifdef __CUDA_ARCH__\n",
    "\n#endif\n",
    "\n#else\n",
    "k<< <1, 2>> >();",
]
CUDA += [
    "\n#include <cuda.h>\n",
    "\n#define R(x) cuda##x\n",
    "R(Free)",
    "warpSize",
    "register ",
    "(",
    ")",
]
CUDA += [
    "__global__ void k()",
    "CUDART_VERSION",
    "int cudaFree;",
    "struct S",
    "CUdeviceptr d; d += 1;",
]


MODES = st.sampled_from([{"to": "hip"}, {"to": "sycl"}, {"keep_cuda": True}])


@settings(max_examples=30)
@given(st.lists(st.sampled_from(PLAIN), max_size=12).map("".join), MODES)
def test_a_file_with_no_cuda_comes_out_byte_for_byte(text, mode):
    names = ("a.cpp", "a.h", "Makefile", "CMakeLists.txt", "build.sh", "setup.py")
    files = dict.fromkeys(names, text.encode())
    assert files.items() <= port(files, **mode).files.items()


@settings(max_examples=20)
@given(st.lists(st.sampled_from(CUDA + PLAIN[:1] + PLAIN[4:6]), max_size=12).map(" ".join), MODES)
def test_porting_twice_equals_porting_once(text, mode):
    once = port({"main.cu": text.encode()}, **mode)
    assert port(once.files, **mode).files == once.files


def misbehave(path):
    if path == "crash":
        os.kill(os.getpid(), 9)
    while path == "hang":
        pass
    if path == "refuse":
        raise PorterError("refused")
    return path.upper()


def test_a_crash_or_a_hang_costs_only_its_file(monkeypatch):
    monkeypatch.setattr(workers, "SECONDS_PER_FILE", 1)
    paths = [f"file{n}" for n in range(40)]
    results = dict(workers.run_isolated(misbehave, [*paths[:9], "crash", "hang", *paths[9:]], 2))
    assert isinstance(results.pop("crash"), workers.Failure)
    assert isinstance(results.pop("hang"), workers.Failure)
    assert isinstance(dict(workers.run_isolated(misbehave, ["crash"], 1))["crash"], workers.Failure)
    assert results == {path: path.upper() for path in paths}


def test_a_refusal_in_a_worker_refuses_the_run():
    with pytest.raises(PorterError):
        list(workers.run_isolated(misbehave, ["refuse"], 1))


def test_a_worker_that_eats_memory_costs_only_its_file(monkeypatch):
    monkeypatch.setattr(workers, "BYTES_PER_WORKER", 64 << 20)
    monkeypatch.delenv("PORTER_DEBUG")
    sizes = [str(1 << 20), str(1 << 30), str(2 << 20)]
    results = dict(workers.run_isolated(lambda size: len(bytearray(int(size))), sizes, 1))
    assert isinstance(results.pop(sizes[1]), workers.Failure)
    assert results == {sizes[0]: 1 << 20, sizes[2]: 2 << 20}


def test_a_port_that_the_files_encoding_cannot_hold_is_a_blocker(tmp_path):
    rules = make_tree(tmp_path, {"own.yaml": "version: 1\nrename: {acme: \u540d}\n"})
    old = b"// caf\xe9\nint a = acme();\n"
    ported = port({"main.cu": old, "new.cu": "int b = acme();\n"}, rules=(rules,))
    assert (ported.files["main.cu"], ported.ids) == (old, ["unreadable-file"])
    assert "\u540d()" in ported["new.cu"]
