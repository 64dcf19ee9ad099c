"""A port from the cache is the port that an empty cache gives."""

import os
import pickle
import zlib

import diskcache
import pytest
from helpers import CORPUS, make_tree, porter, read_tree

from porter.engine import porting, surveying
from porter.engine.migrate import plan_port
from porter.host import cache
from porter.output.files import digest_on_disk
from porter.output.tree import digests
from porter.output.tree.folder import write_tree
from porter.project.options import Options

FILES = {
    "src/main.cu": """
        #include "util.h"
        #include <outer.h>
        #include "absent.h"
        __global__ void fill(int *p) { p[0] = lane(); }
        void run(int *p) { cudaOddCall(); CALL(Free)(p); OUTER(Free)(p); ABSENT(Free)(p); }
        void run() { fill<<<1, 1>>>(0); }
        """,
    "src/util.h": '#define CALL(name) cuda##name\n#include "plain.h"\n__device__ int lane();\n',
    "src/lane.cu": "__device__ int lane() { return 0; }\n",
    "src/host.cpp": '#include "late.h"\n',
    "src/late.h": "inline int width() { return warpSize; }\n",
    "src/plain.h": "int plain();\n",
    "src/ahead.h": "typedef struct CUstream_st *cudaStream_t;\n",
    "src/ahead.cpp": '#include "ahead.h"\ncudaStream_t stream;\n',
    "src/Makefile": "include flags.mk\nall: main.cu\n\t$(COMPILER) -arch=sm_80 main.cu\n",
    "src/flags.mk": "COMPILER = nvcc\n",
    "outer/outer.h": "#define OUTER(name) own##name\n",
    "rules/own.yaml": "version: 1\nrename: {ownName: otherName}\n",
}
CHANGES = {
    "the file": {"src/lane.cu": "__device__ int lane() { return threadIdx.x + warpSize; }\n"},
    "a header": {"src/plain.h": "#define cudaOddCall() 0\n"},
    "a header's macro": {"src/util.h": "#define CALL(name) cudaGraph##name\n"},
    "a header outside": {"outer/outer.h": "#define OUTER(name) cudaStream##name\n"},
    "a new header": {"src/deep/absent.h": "#define ABSENT(name) cudaEvent##name\n"},
    "a new includer": {"src/more.cu": '#include "late.h"\n__global__ void k() { width(); }\n'},
    "a header's other includer": {"src/more.cu": '#include "ahead.h"\n'},
    "a name elsewhere": {"src/far.c": "void cudaOddCall(void) {}\n"},
    "a build file": {"src/flags.mk": "COMPILER = g++\n"},
    "a rule": {"rules/own.yaml": "version: 1\nrename: {cudaOddCall: otherName}\n"},
}


@pytest.fixture
def tree(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return make_tree(tmp_path, FILES)


def plan(tree, **options):
    made = plan_port(tree / "src", Options(include=(tree / "outer",), **options))
    return made.files, made.findings, made.support, made.renames


def store(tree):
    return diskcache.Cache(tree / "cache/porter/results")


def cold_plan(tree, **options):
    store(tree).clear()
    return plan(tree, **options)


@pytest.mark.parametrize("to", ["hip", "sycl"])
@pytest.mark.parametrize("change", CHANGES)
def test_a_change_is_noticed(tree, change, to):
    options = {"to": to, "rules": (tree / "rules",) * (change == "a rule")}
    before = plan(tree, **options)
    make_tree(tree, CHANGES[change])
    after = plan(tree, **options)
    assert after == cold_plan(tree, **options)
    assert after != before


def test_an_option_is_noticed(tree):
    before = plan(tree)
    assert before != plan(tree, define=("cudaOddCall",)) == cold_plan(tree, define=("cudaOddCall",))


@pytest.fixture
def work(tree, monkeypatch):
    """Lists what has been surveyed and ported since it was last called."""
    log = tree / "log"
    log.touch()

    def logged(module, name, position):
        function = getattr(module, name)

        def wrapper(*arguments):
            with log.open("a") as file:
                print(name, arguments[position], file=file)
            return function(*arguments)

        monkeypatch.setattr(module, name, wrapper)

    def done():
        lines = sorted(log.read_text().splitlines())
        log.write_text("")
        return lines

    logged(porting, "port_file", 2)
    logged(surveying, "survey_tokens", 2)
    return done


def test_only_what_an_edit_can_reach_is_done_again(tree, work):
    first = plan(tree)
    assert "port_file main.cu" in work()
    assert (plan(tree), work()) == (first, [])
    make_tree(tree, CHANGES["the file"])
    plan(tree)
    assert work() == ["port_file lane.cu", "survey_tokens lane.cu"]


def test_another_version_does_it_all_again(tree, work, monkeypatch):
    plan(tree)
    everything = work()
    monkeypatch.setattr(cache, "__version__", "99.0")
    plan(tree)
    assert work() == everything


class Code:
    def __reduce__(self):
        return os._exit, (1,)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-4],
        lambda data: data[:-1] + bytes([data[-1] ^ 1]),
        lambda data: zlib.compress(b"\x01"),
        lambda data: zlib.compress(pickle.dumps(Code())),
        lambda data: Code(),
    ],
)
def test_a_damaged_cache_is_only_slower(tree, work, damage):
    first, everything = plan(tree), work()
    with store(tree) as entries:
        for key in list(entries):
            entries[key] = damage(entries[key])
    assert (plan(tree), work()) == (first, everything)


def test_a_cache_that_cannot_be_opened_is_only_slower(tree):
    make_tree(tree, {"cache/porter/results/cache.db": "not a database" * 100})
    done = porter("migrate", tree / "src")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_failure_is_not_kept(tree, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(porting, "port_file", lambda *_: os._exit(1))
        assert "unreadable-file" in {finding.id for finding in plan(tree)[1]}
    assert plan(tree) == cold_plan(tree)


def test_the_cache_keeps_to_its_size(tree, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 1 << 20)
    for number in range(100):
        cache.remember({cache.key_of(number): os.urandom(100_000)})
    assert store(tree).volume() < 2 << 20
    assert cache.recall(cache.key_of(99), bytes) and not cache.recall(cache.key_of(0), bytes)


@pytest.mark.parametrize("to", ["hip", "sycl"])
def test_the_output_is_the_same_for_any_jobs_cold_or_cached(tmp_path, to):
    outputs = []
    for number, (count, folder) in enumerate([(1, "a"), (3, "b"), (2, "b")]):
        out = tmp_path / str(number)
        environment = {"XDG_CACHE_HOME": str(tmp_path / folder), "PYTHONHASHSEED": str(number)}
        done = porter("migrate", CORPUS, "--to", to, "-j", count, "--out", out / "p", **environment)
        assert done.returncode == 0, done.stderr
        outputs.append(read_tree(out))
    assert outputs[0] == outputs[1] == outputs[2]


def test_a_repeat_reads_a_copied_file_only_if_it_has_changed(tree, monkeypatch):
    monkeypatch.setattr(digests, "_SETTLED", 0)
    read = []
    monkeypatch.setattr(digests, "digest_on_disk", lambda p: read.append(p) or digest_on_disk(p))
    data, copy = tree / "src/data.bin", tree / "out/data.bin"

    def write():
        return write_tree(plan_port(tree / "src", Options()), tree / "out")

    def change_by_stealth(file, content):
        before = file.stat()
        file.write_bytes(content)
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))

    data.write_bytes(b"one")
    assert (write(), write(), read) == ([], [], [])
    change_by_stealth(data, b"two")
    assert (write(), copy.read_bytes()) == ([], b"two")
    change_by_stealth(copy, b"own")
    assert (write(), copy.read_bytes()) == (["data.bin"], b"own")
