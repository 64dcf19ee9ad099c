"""nvcc's flags inside CMake's arguments, strings, lists and generator expressions."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from porter.build.cmake.syntax import Command, unquoted
from porter.build.file import BuildFile, Word
from porter.build.flags import ARCH, translate
from porter.build.toolkit import Toolkit

_PIECE = re.compile(r"""\$<|\\".*?\\"|\$\{[^}]*\}|'[^']*'|SHELL:|\\?.""", re.S)
_LIST_COMMANDS = {"target_compile_options", "add_compile_options", "target_link_options", "list"}


def flag_words(arguments: Sequence[Word], languages: Sequence[str]) -> list[tuple[Word, bool]]:
    """Each word, and whether a generator expression keeps it for one of these languages."""
    words: list[tuple[Word, bool]] = []
    conditions: list[str] = []  # of the open generator expressions whose values are being read
    pending, depth = "", 0  # the expression that is being read, up to its colon

    for argument in map(unquoted, arguments):
        start, text = argument.start, ""
        for piece in _PIECE.finditer(argument.text + " "):
            token = piece[0]
            if depth or (token == "$<" and argument.text.startswith("$<", piece.end())):
                depth += (token == "$<") - (token == ">")
                pending += token
                if depth == 1 and token == ":":
                    conditions.append(pending)
                    depth = 0
                pending = pending if depth else ""
            elif (
                token.isspace()
                or token in (";", "SHELL:")
                or (token == ">" and conditions and text.count("$<") <= text.count(">"))
            ):
                if text:
                    kept = any(_chooses(condition, languages) for condition in conditions)
                    words.append((Word(start, start + len(text), text), kept))
                    text = ""
                if token == ">":
                    conditions.pop()
            else:
                start, text = start if text else argument.start + piece.start(), text + token
    return words


def _chooses(condition: str, languages: Sequence[str]) -> bool:
    return "NOT:" not in condition and any(
        re.search(rf"[:,]{each}[>,]", condition) for each in languages
    )


def port_flags(
    file: BuildFile, command: Command, toolkit: Toolkit, for_nvcc: bool, as_string: bool
) -> None:
    """`as_string` says that the flags end up in one string, such as CMAKE_CUDA_FLAGS."""
    found = flag_words(command.arguments, list(file.rules.table("cmake", "language")))
    words = [word for word, _ in found]
    for_nvcc |= any(kept for _, kept in found)
    for rewrite in translate(file, [(word.start, word.text) for word in words], for_nvcc):
        # CMake passes the architectures itself, and -c unless the command is the project's own.
        passed = (ARCH,) if command.name.startswith("add_custom") else (ARCH, "-c")
        to = [toolkit.respell(word) for word in rewrite.to if word not in passed]
        covered = words[rewrite.first : rewrite.first + rewrite.length]
        arguments = [_argument_at(command, word.start) for word in covered]
        if arguments[0] == arguments[-1]:
            covered = [Word(covered[0].start, covered[-1].end, "")]
        for word, argument in zip(covered, arguments, strict=False):
            is_whole = unquoted(argument)[:2] == word[:2]
            if to:
                new = _joined(to, command, argument, is_whole, as_string)
                file.replace(word.start, word.end, new, rewrite.subject)
            elif is_whole and command.name.endswith("_properties"):  # a property needs a value
                file.replace(argument.start, argument.end, '""', rewrite.subject)
            elif is_whole:
                file.remove_words(argument.start, argument.end, rewrite.subject, r"\s")
            else:
                file.remove_words(word.start, word.end, rewrite.subject, "[ ;]")
            to = []


def _argument_at(command: Command, at: int) -> Word:
    return command.arguments[bisect_right(command.arguments, at, key=lambda word: word.start) - 1]


def _joined(
    words: list[str], command: Command, argument: Word, is_whole: bool, as_string: bool
) -> str:
    quoted, text = argument.text.startswith('"'), " ".join(words)
    if len(words) == 1:
        return text
    if as_string or "SHELL:" in argument.text:
        return text if quoted else f'"{text}"' if is_whole else "\\ ".join(words)
    if not quoted:
        return text if is_whole else ";".join(words)
    has_blanks = " " in argument.text and command.name not in _LIST_COMMANDS
    return text if has_blanks or "COMPILE_FLAGS" in command.values else ";".join(words)
