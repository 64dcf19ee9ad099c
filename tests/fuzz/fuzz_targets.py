"""What must hold for any bytes. `python -m tools.fuzz` searches for bytes that break it."""

import ast
import re
import tempfile
import warnings
from contextlib import suppress
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

from porter.build.cmake.porting import port_cmake
from porter.build.file import BuildFile
from porter.build.python.setup_py import port_setup
from porter.build.scripts import MAKE, SHELL, port_scripts
from porter.host.decoding import NotText, decode
from porter.model.errors import PorterError
from porter.model.targets import TARGETS
from porter.project.branches import Branches, Side
from porter.rewrite.ptx.lower import translate
from porter.rewrite.ptx.operands import Asm, Operand
from porter.rules.builds import BuildRules
from porter.rules.loader import add_user_rules, load_rules
from porter.rules.model import RuleSet
from porter.text.lexer import Tokens
from porter.text.macros import read_macro
from porter.text.ptx_problems import Untranslatable

OUTPUTS = (Operand("=r", "a"), Operand("+l", "b[i++]"), Operand("=f", "c", "sum"))
INPUTS = tuple(map(Operand, "rlfdhn", ["d", "p", "x", "y()", "h", "4"]))

own_rules = cache(load_rules)


@cache
def build_rules(target):
    return BuildRules(own_rules(target))


def lexer(data):
    """No byte is lost, and what lies between tokens holds none."""
    try:
        text, encoding = decode(data)
    except NotText:
        return
    assert encoding.encode(text) == data
    tokens = Tokens(text)
    assert all(start < end for start, end in zip(tokens.starts, tokens.ends, strict=True))
    gaps = list(zip([0, *tokens.ends], [*tokens.starts, len(text)], strict=True))
    assert all(start <= end and not Tokens(text[start:end]).texts for start, end in gaps)
    for one, other in tokens.brackets.partners.items():
        assert tokens[min(one, other)] + tokens[max(one, other)] in ("()", "[]", "{}")
    branches = Branches(tokens, own_rules("hip").guards, Side.BOTH)
    for directive in tokens.directives:
        branches.at(directive.first)
        read_macro(tokens, directive, "a.cu")


def ptx(data):
    """A statement is refused at a place in it, or becomes balanced C++ with no PTX left."""
    text = data.decode("latin-1")
    try:
        lines = translate(Asm(text, OUTPUTS, INPUTS), own_rules("hip").ptx).lines
    except Untranslatable as problem:
        assert 0 <= problem.offset <= len(text)
        return
    code = Tokens("\n".join(lines))
    assert not code.brackets.unmatched
    assert not re.search(r"\$|%\d", " ".join(code.texts))


def build_file(name, port, data):
    """Edits lie in order inside the text, and can be written in its encoding. Returns the ports."""
    try:
        text, encoding = decode(data)
    except NotText:
        return []
    files = [BuildFile(name, text, build_rules(target)) for target in TARGETS]
    for file in files:
        port([file])
        edges = [0, *(edge for edit in file.edits for edge in edit[:2]), len(text)]
        assert all(one <= other for one, other in pairwise(edges))
        encoding.encode(file.ported())
    return files


make = partial(build_file, "Makefile", partial(port_scripts, dialect=MAKE))
shell = partial(build_file, "build.sh", partial(port_scripts, dialect=SHELL))
cmake = partial(build_file, "CMakeLists.txt", port_cmake)


def setup(data):
    """And a script that is edited is still Python."""

    def port(files):
        if files[0].rules.target == "hip":
            port_setup(*files)

    for file in build_file("setup.py", port, data):
        if file.edits:
            with warnings.catch_warnings(action="ignore"):
                ast.parse(file.ported())


class UserRulesAlone(RuleSet):
    """porter's own rules would take nearly all of each run."""

    def documents(self, section):
        return self.user_documents


def rules(data):
    """A rule file can be used, or is refused with its name."""
    own = own_rules("hip")
    language = {key: list(words) for key, words in own.word_lists.items()}
    loaded = UserRulesAlone("hip", findings=dict(own.findings), word_lists=language)
    with tempfile.NamedTemporaryFile(suffix=".yaml") as file:
        Path(file.name).write_bytes(data)
        try:
            add_user_rules(loaded, [Path(file.name)])
            for rule in BuildRules(loaded).inventory:
                rule.compiled()
        except PorterError as error:
            assert str(error).startswith(file.name)
            return
    loaded.cuda_names({"name"} | loaded.namespace_roots)
    loaded.header_effects("name.h")
    loaded.any_string.search("text")
    with suppress(Untranslatable):
        translate(Asm("add.u32 %0, %3, 1;", OUTPUTS, INPUTS), loaded.ptx)


FUZZ_TARGETS = {
    "lexer": lexer,
    "ptx": ptx,
    "make": make,
    "cmake": cmake,
    "shell": shell,
    "setup": setup,
    "rules": rules,
}
