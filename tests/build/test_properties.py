"""Whatever a build file holds, porting it ends, and its parsers' ranges are the text's."""

from functools import cache
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from porter.build.cmake.porting import port_cmake
from porter.build.cmake.syntax import parse_cmake
from porter.build.file import BuildFile, Word
from porter.build.make.syntax import parse_make
from porter.build.make.values import Makefile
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
    path = tmp_path_factory.getbasetemp() / "Makefile"
    path.write_text(text)
    assert len(list(Makefile(path).recipes())) <= len(parse_make(text))


@settings(max_examples=300)
@given(texts(CMAKE))
def test_cmake(text):
    assert_in_order([word for command in parse_cmake(text) for word in command.arguments], text)
    file = BuildFile("CMakeLists.txt", text, rules())
    port_cmake([file])
    assert all(0 <= edit.start <= edit.end <= len(text) for edit in file.edits)
