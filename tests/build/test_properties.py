"""Whatever a build file holds, porting it ends, and its parsers' ranges are the text's."""

from functools import cache
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from porter.build.cmake.porting import port_cmake
from porter.build.cmake.syntax import parse_cmake
from porter.build.evaluation.tree import Tree
from porter.build.file import BuildFile, Word
from porter.build.make.syntax import parse_make
from porter.build.model import read_build
from porter.build.scripts import MAKE, SHELL, port_scripts
from porter.build.shell.script import split_words
from porter.build.shell.syntax import parse_shell
from porter.rules.builds import BuildRules
from porter.rules.loader import load_rules

COMMON = [
    *" \t\n\"'#\\$(){}<>;,=:|`",
    "\r\n",
    "\\\n",
    " nvcc ",
    " -G ",
    " -Xcompiler ",
    " -arch=sm_70",
]
COMMON += [
    " -lcudart",
    " -lculibos",
    " -I",
    "/usr/local/cuda",
    "/lib64",
    "CUDA_HOME",
    " --restrict",
    "A",
]
SCRIPT = [
    *COMMON,
    "\nA = ",
    "\nall: ",
    "\n\t",
    "$(A)",
    "$(shell ",
    "$(addprefix ",
    "\nifeq ",
    "\nendif",
]
SCRIPT += [
    "\nelse",
    "\ndefine A",
    " a.cu",
    " a.o",
    " $^",
    " --version",
    "\nA=",
    "<<A",
    "\ninclude ",
]
CMAKE = [
    *COMMON,
    "\nset(",
    "\nproject(a ",
    "\nfind_package(",
    "CUDA",
    "CMAKE_CUDA_FLAGS ",
    "[[",
    "]]",
]
CMAKE += [
    "$<$<COMPILE_LANGUAGE:CUDA>:",
    "\ntarget_link_libraries(a ",
    "CUDA::cublas",
    "\nif(",
    "\nendif()",
]
CMAKE += ["\nset_target_properties(a PROPERTIES ", "CUDA_ARCHITECTURES ", "\nadd_custom_command("]


def texts(pieces):
    return st.lists(st.sampled_from(pieces), max_size=30).map("".join)


@cache
def rules():
    loaded = load_rules("hip")
    return BuildRules(loaded)


def assert_in_order(words, text):
    assert all(text[word.start : word.end] == word.text for word in words)
    assert all(one.end <= other.start for one, other in pairwise(words))


@given(texts(SCRIPT))
def test_words_cover_all_but_blanks(text):
    words = split_words(Word(0, len(text), text))
    assert_in_order(words, text)
    kept = "".join(word.text for word in words)
    assert [c for c in kept if c.isalnum()] == [c for c in text if c.isalnum()]


@settings(max_examples=300)
@given(texts(SCRIPT))
def test_scripts(tmp_path_factory, text):
    for parse, dialect in ((parse_make, MAKE), (parse_shell, SHELL)):
        assert_in_order([statement.body for statement in parse(text)], text)
        file = BuildFile("script", text, rules())
        port_scripts([file], dialect)
        assert file.ported().count("a.cu") <= text.count("a.cu")
    for name in ("Makefile", "build.sh"):
        assert_steps_are_placed(name, text, tmp_path_factory)


def assert_steps_are_placed(name, text, folders):
    folder = folders.getbasetemp() / f"of-{name}"
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text)
    steps = read_build(Tree(folder, rules(), is_ported=False), [name])
    assert all(step.place.file == name and step.place.at <= len(text) for step in steps)


@settings(max_examples=300)
@given(texts(CMAKE))
def test_cmake(tmp_path_factory, text):
    assert_steps_are_placed("CMakeLists.txt", text, tmp_path_factory)
    assert_in_order([word for command in parse_cmake(text) for word in command.arguments], text)
    file = BuildFile("CMakeLists.txt", text, rules())
    port_cmake([file])
    assert all(0 <= edit.start <= edit.end <= len(text) for edit in file.edits)
