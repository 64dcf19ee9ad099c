"""A kernel gets launch bounds only if no launch can be larger."""

import re

import pytest
from helpers import make_tree, port, porter, simulate_port

BODY = "{ float sums[32] = {}; sums[*p] = 1; *p = sums[p[1]]; }"
# What stands before the kernel `k`, what stands in `main`, and the bound.
CASES = {
    "number": ("", "k<<<1, 128>>>(p);", "128"),
    "largest": ("", "k<<<1, 64>>>(p); k<<<1, dim3(16, 8, 2)>>>(p);", "256"),
    "locals": ("", "int n = 4 * 8; dim3 b(n, 2); k<<<b.x + n, b>>>(p); std::cout << n;", "64"),
    "macro": ("#define T_ (2 * 48)", "k<<<1, T_>>>(p);", "T_"),
    "tile": ("#define T_ 4 + 4", "dim3 b(T_, T_); k<<<1, b>>>(p);", "(T_) * (T_)"),
    "given": ("#ifndef T_\n#define T_ 64\n#endif", "k<<<1, T_>>>(p);", "T_"),
    "constant": ("constexpr int T_ = 96;", "const int n = T_; k<<<1, n>>>(p);", "T_"),
    "macro_and_number": ("#define T_ 64", "k<<<1, T_ * 2>>>(p); k<<<1, 32>>>(p);", "128"),
    "comment": ("// k\n", 'k<<<1, 32>>>(p); puts("k");', "32"),
    "all_threads": ("", "k<<<1, 1024>>>(p);", None),
    "never": ("", "", None),
    "argument": ("", "k<<<1, 64>>>(p); k<<<1, argc>>>(p);", None),
    "assigned": ("", "int n = 64; if (argc) n = 512; k<<<1, n>>>(p);", None),
    "field": ("", "dim3 b(64); b.y = argc; k<<<1, b>>>(p);", None),
    "read": ("", "int n = 64; std::cin >> n; k<<<1, n>>>(p);", None),
    "scanned": ("", 'int n = 64; scanf("%d", &n); k<<<1, n>>>(p);', None),
    "swapped": ("", "int n = 64; std::swap(n, argc); k<<<1, n>>>(p);", None),
    "referred": ("", "dim3 b(64); auto &r = b.x; r = 512; k<<<1, b>>>(p);", None),
    "captured": ("", "int n = 64; [&] { n *= 2; }(); k<<<1, n>>>(p);", None),
    "global": ("int T_ = 64;", "k<<<1, T_>>>(p);", None),
    "address": ("", "k<<<1, 64>>>(p); auto f = k; f<<<1, 512>>>(p);", None),
    "hidden_change": ("", "int n = 64;\n#ifdef BIG\nn = 512;\n#endif\nk<<<1, n>>>(p);", None),
    "hidden_launch": (
        "#define GO_(f) f<<<1, 512>>>(p)",
        "k<<<1, 64>>>(p);\n#if BIG\nGO_(k);\n#endif\n",
        None,
    ),
    "either": ("#if BIG\n#define T_ 512\n#else\n#define T_ 64\n#endif", "k<<<1, T_>>>(p);", None),
    "either_constant": (
        "#if BIG\nconst int T_ = 512;\n#else\nconst int T_ = 64;\n#endif",
        "k<<<1, T_>>>(p);",
        None,
    ),
    "given_and_doubled": ("#ifndef T_\n#define T_ 64\n#endif", "k<<<1, 2 * T_>>>(p);", None),
    "redefined": ("#define T_ 64", "\n#undef T_\n#define T_ 512\nk<<<1, T_>>>(p);", None),
    "from_the_build": ("", "k<<<1, FROM_BUILD>>>(p);", None),
    "of_a_type": ("", "k<<<1, 8 * sizeof(long)>>>(p);", None),
    "declared_with_bounds": (
        "__global__ void __launch_bounds__(512) k(int *);",
        "k<<<1, 64>>>(p);",
        None,
    ),
    "pasted": (
        "#define GO_(x) k_past##x<<<1, 512>>>(p)",
        "k<<<1, 64>>>(p);\n#if 0\nGO_(ed);\n#endif\n",
        None,
    ),
}


def bounds_in(ported):
    text = "".join(ported[path] for path in ported.files if "porter_support" not in path)
    return {name: size for size, name in re.findall(r"bounds__\((.*?)\) (\w+)\(int \*p\)", text)}


def test_the_bound_covers_every_launch():
    def own(text, name):
        return re.sub(r"\bk\b", f"k_{name}", re.sub(r"\b(T_|GO_)", rf"\1{name}", text))

    heads = [own(f"{head}\n__global__ void k(int *p) {BODY}", n) for n, (head, *_) in CASES.items()]
    runs = [own(f"void {n}_(int *p, int argc) {{ {run} }}", n) for n, (_, run, _) in CASES.items()]
    source = "\n".join(["#include <iostream>", *heads, *runs, "int main() {}"])
    ported = port({"main.cu": source, "Makefile": "a:\n\tnvcc -DFROM_BUILD=64 main.cu"})
    assert bounds_in(ported) == {f"k_{n}": own(b, n) for n, (*_, b) in CASES.items() if b}


KERNEL = f"__global__ void k(int *p) {BODY}\n"
GO = "void go() { k<<<1, 64>>>(0); }\n"
MAIN = "int main() { k<<<1, 256>>>(0); }\n"
BY_MACRO = "int main() { k<<<1, T>>>(0); }\n"
DECLARED = "__global__ void k(int *);\n"
LINKED = "a: a.o b.o\n\tnvcc $^ -o $@\n%.o: %.cu\n\tnvcc -c $<\n"
LIBRARY = "liba.a: a.o\n\tar rcs $@ $^\nb: b.cu liba.a\n\tnvcc $^ -o $@\na.o: a.cu\n\tnvcc -c $<\n"


@pytest.mark.parametrize(
    ("files", "bound"),
    [
        ({"a.cu": KERNEL + GO, "b.cu": DECLARED + MAIN, "Makefile": LINKED}, "256"),
        ({"a.cu": KERNEL + GO, "b.cu": DECLARED + MAIN, "Makefile": LIBRARY}, None),
        ({"a.cu": "static " + KERNEL + GO, "b.cu": "int main() {}", "Makefile": LIBRARY}, "64"),
        ({"a.cu": KERNEL + GO}, None),
        ({"k.cuh": KERNEL, "b.cu": '#include "k.cuh"\n' + MAIN}, "256"),
        ({"k.cuh": KERNEL, "b.cu": '#define T 64\n#include "k.cuh"\n' + BY_MACRO}, "T"),
        ({"k.cuh": KERNEL, "b.cu": '#include "k.cuh"\n#define T 64\n' + BY_MACRO}, "64"),
        (
            {
                "t.h": "#define T 64",
                "b.cu": '#ifndef T\n#include "t.h"\n#endif\n' + KERNEL + BY_MACRO,
            },
            None,
        ),
        ({"include/k.cuh": KERNEL, "b.cu": '#include "include/k.cuh"\n' + MAIN}, None),
        ({"acme/k.cuh": KERNEL, "tests/b.cu": '#include "../acme/k.cuh"\n' + MAIN}, None),
        ({"a.cu": KERNEL + MAIN, "b.cu": DECLARED + "void f(int n) { k<<<1, n>>>(0); }"}, None),
        ({"a.cu": KERNEL + MAIN, "skipped.cu": DECLARED + "void f() { k<<<1, 512>>>(0); }"}, None),
        ({"a.cu": "__global__ void k(int *p) { *p = 1; }\n" + MAIN}, None),
        (
            {
                "a.cu": "template <int N> "
                + KERNEL
                + "template <int N> void f() { k<1><<<1, N>>>(0); }\nvoid g() { f<64>(); }"
            },
            None,
        ),
        (
            {
                "a.cu": "template <int N> "
                + KERNEL
                + "void f() { k<1><<<1, 64>>>(0); k<2><<<1, 96>>>(0); }"
            },
            "96",
        ),
    ],
)
def test_a_kernel_that_others_may_launch_gets_none(files, bound):
    assert bounds_in(port(files, exclude=("skipped.cu",))).get("k") == bound


SPILLING = """
    #include <cstdio>
    constexpr int N = 160;
    __global__ void gather(float *data, int rounds) {
      float sums[N] = {};
    #pragma unroll 1
      for (int r = 0; r < rounds; r++) {
        float x = data[r * 128 + threadIdx.x];
    #pragma unroll
        for (int i = 0; i < N; i++) sums[i] = sums[i] * x + i;
      }
    #pragma unroll
      for (int i = 0; i < N; i++) data[i * 128 + threadIdx.x] = sums[i];
    }
    int main(int argc, char **) {
      float *data;
      cudaMallocManaged(&data, N * 128 * sizeof(float));
      for (int i = 0; i < 256; i++) data[i] = 2;
      gather<<<1, 128>>>(data, 2);
      cudaDeviceSynchronize();
      printf("%g", data[5 * 128]);
    }
"""


@pytest.mark.needs("hipcc", "wavesim-cc")
def test_bounds_end_the_spills_that_verify_reports(tmp_path):
    unknown = SPILLING.replace("<<<1, 128>>>", "<<<1, 128 * argc>>>")
    before = porter("verify", port(unknown).write(tmp_path / "unknown"))
    assert before.returncode == 0
    assert re.search(r"main.cu:\d+:\d+: review: this kernel spills \d+ vector", before.stdout)
    after = porter("verify", port(SPILLING).write(tmp_path / "known"))
    assert after.returncode == 0 and "spills" not in after.stdout
    assert simulate_port(tmp_path / "known") == "15"


@pytest.mark.parametrize("keep_cuda", [False, True])
def test_a_port_is_left_as_it_is(tmp_path, keep_cuda):
    ported = port(SPILLING, keep_cuda=keep_cuda)
    assert ported.text.count("__launch_bounds__(128)") == 1
    assert port(ported.files, keep_cuda=keep_cuda).text == ported.text
    removed = ported.files | {
        "main.cu": ported.text.replace("__launch_bounds__(128) ", "").encode()
    }
    assert porter("check", make_tree(tmp_path, removed)).returncode == 0


@pytest.mark.parametrize(
    ("inside", "bound"),
    [
        ("k<float, N, 2><<<1, N>>>(0);", "A"),
        ("dim3 b(N, M); k<int, M, N><<<1, b>>>(0);", "B * A"),
        (
            "const int m = 16, all = N * m; dim3 b(all / 4); k<int, N, m><<<1, b>>>(0);",
            "(A * B) / 4",
        ),
        ("k<int, N, M><<<1, N>>>(0); k<int, N, M><<<1, M>>>(0);", None),
        ("k<int, N / 2, M><<<1, N>>>(0);", None),
        ("dim3 b(N); b.y = 2; k<int, N, M><<<1, b>>>(0);", None),
        ("const int n = N; dim3 b(n); { const int n = 1; k<int, n, M><<<1, b>>>(0); }", None),
    ],
)
def test_a_template_is_bound_by_its_own_parameters(inside, bound):
    source = f"""
        template <class T, int A, unsigned B> {KERNEL}
        template <int N, int M> void go() {{ {inside} }}
        int main() {{ go<32, 2>(); go<64, 16>(); }}
    """
    assert bounds_in(port(source)).get("k") == bound
