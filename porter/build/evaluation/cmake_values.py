"""CMake's lists, conditions and generator expressions, and its commands that compute values."""

import operator
import posixpath
import re
from collections.abc import Callable, Mapping, Sequence
from fnmatch import fnmatchcase
from itertools import pairwise, takewhile
from typing import Any, NamedTuple
from warnings import catch_warnings

from porter.build.evaluation.tree import MAX_DEPTH, UNKNOWN, Tree

_FALSE = re.compile(r"(?i)|0|off|no|false|n|ignore|(.*-)?notfound")
_TRUE = re.compile(r"(?i)on|yes|true|y|[1-9]\d*")
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "EQUAL": operator.eq,
    "LESS": operator.lt,
    "GREATER": operator.gt,
    "LESS_EQUAL": operator.le,
    "GREATER_EQUAL": operator.ge,
}
_COMPARISON = re.compile(rf"(STR|VERSION_)?({'|'.join(_ORDERS)})|MATCHES|IN_LIST")
# A pattern of the project's that could backtrack without end is not tried.
_RISKY = re.compile(r"\)[*+]|\(\?|([*+].*){4}", re.S)
_LONGEST_MATCHED = 300


class Argument(NamedTuple):
    text: str
    is_quoted: bool


def items(value: str) -> list[str]:
    return [item for item in value.split(";") if item]


def is_true(value: str) -> bool:
    return not _FALSE.fullmatch(value)


def _search(pattern: str, text: str) -> re.Match[str] | None:
    try:
        with catch_warnings(action="ignore"):  # Python warns of forms that are plain to CMake
            return None if _RISKY.search(pattern) else re.search(pattern, text[-_LONGEST_MATCHED:])
    except (re.error, OverflowError, RecursionError):
        return None


class Condition:
    def __init__(self, values: Mapping[str, str], holds: Callable[[str, str], bool | None]) -> None:
        """`holds` answers tests such as EXISTS, or gives None for another word."""
        self._values, self._holds = values, holds
        self._words: list[Argument] = []

    def test(self, arguments: Sequence[Argument]) -> bool:
        self._words = list(reversed(arguments))
        return self._chain(0)

    def _take(self, *keywords: str) -> str:
        is_next = self._words and not self._words[-1].is_quoted and self._words[-1].text in keywords
        return self._words.pop().text if is_next else ""

    def _chain(self, depth: int) -> bool:
        result = self._term(depth)
        while joiner := self._take("AND", "OR"):
            other = self._term(depth)
            result = result and other if joiner == "AND" else result or other
        return result

    def _term(self, depth: int) -> bool:
        if depth > MAX_DEPTH or not self._words:
            return False
        if self._take("NOT"):
            return not self._term(depth + 1)
        if self._take("("):
            result = self._chain(depth + 1)
            self._take(")")
            return result
        first = self._words.pop()
        following = self._words[-1].text if self._words else ""
        if following and (answer := self._holds(first.text, following)) is not None:
            self._words.pop()
            return answer
        if self._words[1:] and (comparison := _COMPARISON.fullmatch(following)):
            self._words.pop()
            return self._compare(self._value(first), comparison, self._words.pop())
        is_set = not first.is_quoted and is_true(self._values.get(first.text, ""))
        return is_set or bool(_TRUE.fullmatch(first.text))

    def _value(self, word: Argument) -> str:
        return word.text if word.is_quoted else self._values.get(word.text, word.text)

    def _compare(self, left: str, comparison: re.Match[str], right: Argument) -> bool:
        if comparison[0] == "MATCHES":
            return _search(right.text, left) is not None
        if comparison[0] == "IN_LIST":
            return left in items(self._values.get(right.text, ""))
        order, sides = _ORDERS[comparison[2]], (left, self._value(right))
        if comparison[1] == "STR":
            return order(*sides)
        numbers = [[*map(int, re.findall(r"\d{1,9}", side)), 0, 0, 0][:4] for side in sides]
        return order(*numbers)


def generated(text: str, language: str) -> str:
    """The value of generator expressions, for one language of a release build."""
    innermost = re.compile(r"\$<([^<>:]*)(?::([^<>]*))?>")
    for _ in range(MAX_DEPTH):
        text, count = innermost.subn(lambda m: _expression(m[1], m[2] or "", language), text)
        if not count:
            break
    return text


def _expression(name: str, content: str, language: str) -> str:
    parts = content.split(",")
    match name:
        case "1" | "BUILD_INTERFACE" | "TARGET_OBJECTS" | "LINK_ONLY":
            return content
        case "0" | "INSTALL_INTERFACE":
            return ""
        case "IF":
            return "".join(parts[1:2] if parts[0] == "1" else parts[2:])
    answers = {
        "BOOL": is_true(content),
        "NOT": content == "0",
        "AND": "0" not in parts,
        "OR": "1" in parts,
        "STREQUAL": len(set(parts)) == 1,
        "CONFIG": "release" in content.lower(),
        "PLATFORM_ID": "Linux" in parts,
        "COMPILE_LANGUAGE": language in parts,
        "COMPILE_LANG_AND_ID": language == parts[0] and "MSVC" not in parts,
    }
    return str(int(answers.get(name, name.endswith("_ID") and "GNU" in parts)))


def computed(
    name: str, words: list[str], values: Mapping[str, str], tree: Tree, folder: str
) -> dict[str, str]:
    """The variables that a command sets."""
    match name, words:
        case "list", [action, variable, *rest]:
            return _list(action, variable, items(values.get(variable, "")), rest)
        case "string", _:
            return _string(words, values)
        case "file", ["GLOB" | "GLOB_RECURSE" as how, variable, *patterns]:
            return {variable: ";".join(_glob(tree, folder, how != "GLOB", patterns))}
        case "file", ["READ" | "STRINGS", _, variable, *_]:
            return {variable: UNKNOWN}
        case "aux_source_directory", [source, variable]:
            found = (
                p
                for end in ("c", "cc", "cpp", "cu")
                for p in tree.glob(folder, f"{source}/*.{end}")
            )
            return {variable: ";".join([*items(values.get(variable, "")), *found])}
        case "get_filename_component", [variable, path, part, *_]:
            return {variable: _component(path, part, folder)}
        case "separate_arguments", [variable, *rest]:
            return {
                variable: ";".join((rest[-1] if rest[1:] else values.get(variable, "")).split())
            }
        case "math", [_, variable, *_]:
            return {variable: UNKNOWN}
        case "find_library" | "find_path" | "find_program" | "find_file", [variable, *_]:
            return {variable: values.get(variable) or UNKNOWN}
        case "get_target_property" | "get_property", [variable, *_]:
            return {variable: UNKNOWN}
        case "execute_process" | "try_run", _:
            pairs = pairwise(words)
            return {
                v: "0" if "RESULT" in key else UNKNOWN for key, v in pairs if "_VARIABLE" in key
            }
    return {}


def _list(action: str, variable: str, old: list[str], rest: list[str]) -> dict[str, str]:
    match action, rest:
        case "APPEND", _:
            new = old + rest
        case "PREPEND", _:
            new = rest + old
        case "INSERT", [_, *added]:
            new = added + old
        case "REMOVE_ITEM", _:
            new = [item for item in old if item not in rest]
        case "FILTER", [mode, _, pattern]:
            new = [item for item in old if bool(_search(pattern, item)) == (mode == "INCLUDE")]
        case "TRANSFORM", ["PREPEND", prefix]:
            new = [prefix + item for item in old]
        case "TRANSFORM", ["APPEND", suffix]:
            new = [item + suffix for item in old]
        case "LENGTH", [result]:
            return {result: str(len(old))}
        case "FIND", [item, result]:
            return {result: str(old.index(item) if item in old else -1)}
        case "JOIN", [glue, result]:
            return {result: glue.join(old)}
        case "GET", [index, result] if re.fullmatch(r"-?\d{1,9}", index):
            return {result: "".join(old[int(index) :][:1])}
        case _:
            new = old
    return {variable: ";".join(new)}


def _string(words: list[str], values: Mapping[str, str]) -> dict[str, str]:
    match words:
        case ["APPEND", variable, *rest]:
            return {variable: values.get(variable, "") + "".join(rest)}
        case ["PREPEND", variable, *rest]:
            return {variable: "".join(rest) + values.get(variable, "")}
        case ["CONCAT", variable, *rest]:
            return {variable: "".join(rest)}
        case ["JOIN", glue, variable, *rest]:
            return {variable: glue.join(rest)}
        case ["REPLACE", old, new, variable, *rest] if old and len(new) < _LONGEST_MATCHED:
            return {variable: "".join(rest).replace(old, new)}
        case ["TOUPPER" | "TOLOWER" | "STRIP" as action, text, variable]:
            return {
                variable: {"TOUPPER": text.upper(), "TOLOWER": text.lower()}.get(
                    action, text.strip()
                )
            }
        case ["REGEX", "REPLACE", pattern, new, variable, *rest]:
            return {
                variable: ";".join(_replaced(pattern, new, each) for each in items("".join(rest)))
            }
        case ["REGEX", _, pattern, variable, *rest]:
            found = _search(pattern, "".join(rest))
            return {variable: found[0] if found else UNKNOWN * (UNKNOWN in "".join(rest))}
        case ["SUBSTRING" | "LENGTH" | "FIND" | "COMPARE", *_, variable]:
            return {variable: UNKNOWN}
    return {}


def _replaced(pattern: str, new: str, text: str) -> str:
    if len(text) > _LONGEST_MATCHED or not (found := _search(pattern, text)):
        return text
    groups = [found[0], *found.groups(""), *[""] * 9]
    return found.re.sub(lambda _: re.sub(r"\\(\d)", lambda n: groups[int(n[1])], new), text)


def _component(path: str, part: str, folder: str) -> str:
    parent, name = posixpath.split(path)
    parts = {
        "DIRECTORY": parent,
        "PATH": parent,
        "NAME": name,
        "NAME_WE": name.partition(".")[0],
        "NAME_WLE": posixpath.splitext(name)[0],
        "EXT": "".join(name.partition(".")[1:]),
        "LAST_EXT": posixpath.splitext(name)[1],
    }
    return parts.get(part, Tree.absolute(folder, path))


def _glob(tree: Tree, folder: str, is_recursive: bool, words: list[str]) -> list[str]:
    options = {key: words[n + 1] for n, key in enumerate(words[:-1]) if key == "RELATIVE"}
    found = []
    for pattern in (Tree.absolute(folder, word) for word in words if word not in options.values()):
        parent, name = posixpath.split(pattern)
        if is_recursive and "*" in pattern:
            parent = "/".join(takewhile(lambda part: "*" not in part, parent.split("/")))
            below = (f"{parent}/{path}" for path in tree.below(parent))
            found += [path for path in below if fnmatchcase(posixpath.basename(path), name)]
        else:
            found += tree.glob(folder, pattern)
    base = Tree.absolute(folder, options["RELATIVE"]) if options else None
    return [posixpath.relpath(path, base) if base else path for path in found]
