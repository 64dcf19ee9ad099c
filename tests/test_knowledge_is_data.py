"""What porter knows of CUDA's and the targets' names stands in rules/, once."""

import ast
import re
from collections import defaultdict

import pytest
from helpers import ROOT

from porter.host.documents import load_document
from porter.model.targets import TARGETS
from porter.rules.loader import load_rules
from porter.rules.model import rule_files

# The two languages' own grammar, which Python must parse and write. No library's name belongs here.
GRAMMAR = """__global__ __device__ __host__ __shared__ __constant__ __managed__ __forceinline__
    __noinline__ __launch_bounds__ __maxnreg__ __align__ __builtin_align__ __restrict__
    threadIdx blockIdx blockDim gridDim sycl::handler sycl::nd_item sycl::reqd_sub_group_size"""
SPREAD_OVER_LIBRARIES = {
    "differing_in_c",
    "renumbered",
    "rewritten",
    "dropped_specifiers",
    "warp_words",
}
WORD = re.compile(r"[\w/]+\.c?u?hp?p?\b|\w+(?:::\w+)*")


def words_in_strings(path):
    nodes = list(ast.walk(ast.parse(path.read_text())))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    return {word for text in texts if isinstance(text, str) for word in WORD.findall(text)}


@pytest.fixture(scope="module")
def words():
    return {path: words_in_strings(path) for path in sorted((ROOT / "porter").rglob("*.py"))}


@pytest.mark.parametrize("target", TARGETS)
def test_python_holds_no_name_that_a_rule_knows(words, target):
    rules = load_rules(target)
    known = {*rules.names, *rules.calls, *rules.headers, *rules.guards.by_name, *rules.target_names}
    known |= {rule.to for rule in (*rules.names.values(), *rules.headers.values()) if rule.to}
    # Some are also English, such as `min` and `If`, or standard C++.
    api = {name for name in known if not re.fullmatch(r"[A-Z]?[a-z]+|u?int\d+_t", name)}
    assert {"cudaMalloc", "cuda_runtime.h", "__shfl_sync"} <= api
    found = {
        f"{path.relative_to(ROOT)}: {word}"
        for path in words
        for word in words[path] - set(GRAMMAR.split())
        if word in api or word.startswith(f"{target}::")
    }
    assert not found


@pytest.mark.parametrize("target", TARGETS)
def test_each_list_of_words_has_one_home_and_a_reader(target):
    """Lists of one name are joined, so a name used twice by accident would change both."""
    homes = defaultdict(list)
    for file in (*rule_files(ROOT / "rules/common"), *rule_files(ROOT / "rules" / target)):
        for key in load_document(file, is_ours=True)["language"].mapping():
            homes[key].append(file.name)
    assert {key for key, files in homes.items() if files[1:]} <= SPREAD_OVER_LIBRARIES
    readers = [*(ROOT / "porter").rglob("*.py"), *(ROOT / "rules").rglob("*.yaml")]
    read = re.findall(r"[.@](\w+)", "".join(path.read_text() for path in readers))
    assert not homes.keys() - set(read)
