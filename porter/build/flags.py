"""nvcc's flags to its successor's, as words, whatever file they came from."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from porter.build.file import BuildFile
from porter.rules.builds import Effects, FlagRule

ARCH = "--offload-arch=$targets"  # as rules spell it; each kind of file has its own way
_JOINED = re.compile(r"(-[IlLDUt])=?(.+)", re.S)
_PIECE = re.compile(r"""\\\r?\n|\\.|"[^"]*"|'[^']*'|.""", re.S)
_STANDARD = re.compile(r"(-std=(?:c|gnu)\+\+)(98|03|0x|11|1y|14|17)")
_LIBRARY_FILE = re.compile(r"[^-\s]\S*/lib([\w-]+)\.(?:so[.\d]*|a)")
_YEARS = {"98": 0, "0x": 11, "1y": 14}
_NEWER_STANDARD = Effects(
    "build-differs", why="The headers that the ported sources use need a newer C++."
)


class Rewrite(NamedTuple):
    """`length` words from the one numbered `first` become `to`."""

    first: int
    length: int
    to: tuple[str, ...]
    subject: str


def translate(
    file: BuildFile, words: Sequence[tuple[int, str]], for_nvcc: bool
) -> Iterator[Rewrite]:
    """Port words, given with their offsets, and flag what differs.

    Unless they are known to be `for_nvcc`, only flags that no other program has are touched.
    """
    index = 0
    while index < len(words):
        at, word = words[index]
        following = words[index + 1][1] if index + 1 < len(words) else None
        name, length, to = word, 1, [word]
        if word.startswith("-") and (found := _find_rule(file, word, following, for_nvcc)):
            name, rule, value, length = found
            to = [text for _, text in words[index : index + length]]
            if rule.to is None:
                file.flag(
                    at,
                    name,
                    f"{name} has no counterpart in {file.rules.toolkit('to')}",
                    rule.effects,
                )
            else:
                file.flag(at, name, _message(name, rule), rule.effects)
                filled = _fill(file, at, rule, value)
                # Keep the spelling where it means the same.
                if not filled or _canonical(filled) != _canonical(to):
                    to = filled
        to = [new for text in to for new in _port_common(file, at, text, for_nvcc)]
        if to != [text for _, text in words[index : index + length]]:
            yield Rewrite(index, length, tuple(to), name)
        index += length


def _message(name: str, rule: FlagRule) -> str:
    return f"{name} became {' '.join(rule.to)}" if rule.to else f"{name} was left out"


def _canonical(words: list[str]) -> str:
    joined = re.sub(r"""["']""", "", "".join(words))
    return "" if words[:1] == ["-l"] else joined  # libraries are recognised only as one word


def _find_rule(
    file: BuildFile, word: str, following: str | None, for_nvcc: bool
) -> tuple[str, FlagRule, str, int] | None:
    name, equals, attached = word.partition("=")
    readings: list[tuple[str, str | None]] = [(name, attached if equals else None)]
    if name not in file.rules.flags and (joined := _JOINED.fullmatch(word)):
        readings = [(joined[1], joined[2])] if joined[1] != "-t" or joined[2].isdigit() else []
    for name, given in readings:
        for rule in file.rules.flags.get(name, ()):
            if rule.ambiguous and not for_nvcc:
                continue
            if rule.value is None:
                if given is None:
                    return name, rule, "", 1
                continue
            value = following if given is None else given
            if value is not None and rule.value.fullmatch(
                re.sub(r"\\?\r?\n", " ", _unquote(value))
            ):
                return name, rule, value, 2 if given is None else 1
    return None


def _unquote(value: str) -> str:
    quoted = re.fullmatch(r"""(\\?["'])((?:(?!\1).)*)\1""", value, re.S)
    return quoted[2] if quoted else value


def _items(value: str) -> list[str]:
    """Split at the commas and blanks outside quotes and brackets."""
    items, depth = [""], 0
    for piece in _PIECE.findall(value):
        depth += (piece in "({") - (piece in ")}")
        if depth <= 0 and (piece == "," or piece.isspace() or piece[-1] == "\n"):
            items.append("")
        else:
            items[-1] += piece
    return [item for item in items if item]


def _fill(file: BuildFile, at: int, rule: FlagRule, value: str) -> list[str]:
    assert rule.to is not None
    values = [_unquote(value)]
    if rule.host or (rule.each and rule.to[0].startswith("-X")):
        values = _items(_unquote(value))
    elif rule.each:
        values = _items(value)
    words = []
    for item in values:
        to = rule.to
        if "ORIGIN" in item and value[0] in "'\"" and item[0] != value[0]:
            item = value[0] + item + value[0]  # the quotes keep $ORIGIN from the shell
        if rule.host and (host := file.rules.host_flag(item)):
            file.flag(at, item, _message(item, host), host.effects)
            to = to if host.to is None else host.to
        words += [word.replace("$value", item) for word in to]
    return words


def _port_common(file: BuildFile, at: int, word: str, for_nvcc: bool) -> list[str]:
    """Libraries, macros and the language standard, which any compiler may be given."""
    if word.startswith("-l") and (library := file.rules.library(word[2:])):
        if library.to is None:
            file.flag_library(at, word[2:], library)
            return [word]
        return [f"-l{name}" for name in library.names]
    path = _LIBRARY_FILE.fullmatch(word)
    library = file.rules.library(path[1]) if path else None
    if library and library.names[1:]:  # no one file can stand for it
        return [f"-l{name}" for name in library.names]
    if (macro := re.match(r"-[DU](\w+)", word)) and macro[1] in file.rules.macros:
        return [word.replace(macro[1], file.rules.macros[macro[1]], 1)]
    if (standard := _STANDARD.fullmatch(word)) and (for_nvcc or file.rules.builds_whole_program):
        needed = max(file.needs.standard, file.rules.setting("toolkit", "standard").number() or 0)
        if (_YEARS[standard[2]] if standard[2] in _YEARS else int(standard[2])) < needed:
            file.flag(at, word, f"{word} became C++{needed}", _NEWER_STANDARD)
            return [f"{standard[1]}{needed}"]
    return [word]
