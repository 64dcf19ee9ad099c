"""Reads a command's words as a step of the build."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator

from porter.build.evaluation.tree import UNKNOWN, Run, Tree
from porter.build.steps import COPIERS, HELPER, PER_THREAD, Step, Tool
from porter.project.suffixes import UNIT_SUFFIXES, suffix_of

_HOST = re.compile(r"([\w-]+-)?(g\+\+|gcc|cc|c\+\+|clang\+*|icp?c|mpi[cC]\S*)(-[\d.]+)?")
_TAKES_VALUE = re.compile(
    r"-(o|M[FTQ]|include|isystem|iquote|[ILDUlx]|X\w+|ccbin|gencode|arch|std)|--(output-file|x|std)"
)
_PATH_FLAG = re.compile(r"(-I|-isystem|-iquote|-include)=?(.*)", re.S)
# Only flags that choose or interpret code: a repository must not make the compiler load plugins.
_PLAIN_FLAG = re.compile(
    r"-[DU]\w.*|-std=\w+\+\+\w+|-x(cu|c\+\+)"
    r"|-f(gpu-rdc|delayed-template-parsing|openmp|ms-extensions)"
    r"|-m(s?sse[\d.]*|avx\w*|fma|f16c|bmi2?|adx|popcnt|arch=[\w-]+)",
    re.S,
)
_MACRO_LIST = re.compile(r"-D\w+(=[\w.]*)?(,[A-Za-z_]\w*(=[\w.]*)?)+")  # nvcc's own form
_LONG_FORMS = {"--include-path": "-I", "--define-macro": "-D", "--pre-include": "-include"}


def step_of(run: Run, tree: Tree) -> Step | None:
    words = run.words[2:] if run.words[1:] and run.words[1].endswith(HELPER) else run.words
    name, arguments = posixpath.basename("".join(words[:1])), words[1:]

    def path(word: str) -> str:
        return tree.relative(tree.absolute(run.folder, word))

    if re.fullmatch(r"([\w-]+-)?ar", name):
        archive, *members = [path(word) for word in arguments[1:] if word[0] != "-"] or [""]
        return Step(
            run.place, Tool.ARCHIVER, (), (), tuple(members), (archive,), False, run.is_default
        )
    if name in COPIERS:
        return _copy(run, tree)
    is_device = name in (tree.toolkit.compiler, tree.toolkit.successor)
    if not is_device and not _HOST.fullmatch(name):
        return None
    pairs = list(zip(["", *arguments], arguments, strict=False))
    files = [w for before, w in pairs if w[:1] != "-" and not _TAKES_VALUE.fullmatch(before)]
    sources = [word for word in files if suffix_of(word) in UNIT_SUFFIXES]
    inputs = [path(word) for word in files if word not in sources]
    inputs += [word for word in arguments if word.startswith("-l")]
    links = set(tree.rules.setting("toolkit", "no_link_flags").texts()).isdisjoint(arguments)
    outputs = [word for before, word in pairs if before in ("-o", "--output-file")]
    unnamed = (
        ["a.out"]
        if links
        else [f"{posixpath.splitext(posixpath.basename(s))[0]}.o" for s in sources]
    )
    if "++" in name and any(suffix_of(source) == ".c" for source in sources):
        arguments = ("-xc++", *arguments)  # g++ takes a .c file for C++
    return Step(
        run.place,
        Tool.DEVICE if is_device else Tool.HOST,
        tuple(meaningful(arguments, run.folder)),
        tuple(map(path, sources)),
        tuple(inputs),
        tuple(map(path, outputs[-1:] or unnamed)),
        links,
        run.is_default,
    )


def _copy(run: Run, tree: Tree) -> Step:
    pairs = list(zip(run.words, run.words[1:], strict=False))
    named = [w for before, w in pairs if w[:1] != "-" and before not in ("-m", "-o", "-g", "-t")]
    named += [word for before, word in pairs if before == "-t"]
    *sources, goal = [tree.absolute(run.folder, word) for word in named] or [""]
    if posixpath.basename(run.words[0]) == "ln":  # a link's target is spelled from the link
        beside = (tree.absolute(posixpath.dirname(goal), word) for word in named[:-1])
        sources = list(filter(tree.is_file, [*beside, *sources]))[:1]
    copies = {}
    for source in sources:
        name = posixpath.basename(source)
        if tree.is_file(source):
            copies[source] = goal if suffix_of(goal) == suffix_of(name) else f"{goal}/{name}"
        else:
            below = tree.below(source) if source.startswith(f"{tree.root}/") else ()
            copies |= {f"{source}/{path}": f"{goal}/{name}/{path}" for path in below}
    inputs, outputs = (tuple(map(tree.relative, each)) for each in (copies, copies.values()))
    return Step(run.place, Tool.COPIER, (), (), inputs, outputs, False, run.is_default)


def meaningful(words: Iterable[str], folder: str) -> Iterator[str]:
    """The flags that bear on a source's meaning, each as one word, with paths absolute."""
    rest = (word.replace(UNKNOWN, "") for word in words)
    for word in rest:
        name, _, value = word.partition("=")
        word = _LONG_FORMS[name] + value if name in _LONG_FORMS else word
        if name in ("-Xcompiler", "--compiler-options"):
            yield from meaningful(re.findall(r'[^\s,"]+', value or next(rest, "")), folder)
            continue
        if name.endswith("-default-stream") and (value or next(rest, "")) == "per-thread":
            yield PER_THREAD
            continue
        word = re.sub(r"^--?x(=|$)", "-x", word)
        word += next(rest, "") if word in ("-D", "-U", "-x") else ""
        word = re.sub(r"^--?std(=|$)", "-std=", word)
        word += next(rest, "") if word == "-std=" else ""
        if found := _PATH_FLAG.fullmatch(word):
            names = (found[2] or next(rest, "")).split(",")
            paths = (Tree.absolute(folder, name) for name in names)
            yield from (
                found[1] + path for path in paths if "\0" not in path and os.path.exists(path)
            )
        elif _MACRO_LIST.fullmatch(word):
            yield from (f"-D{each}" for each in word[2:].split(","))
        elif _PLAIN_FLAG.fullmatch(word):
            yield word
