"""The inside of a GNU asm statement: `"template" : outputs : inputs : clobbers`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from porter.rewrite.ptx.operands import Asm, Operand
from porter.text.lexer import is_name, is_string
from porter.text.macros import Word
from porter.text.ptx_problems import Malformed, Untranslatable

Render = Callable[[Sequence[Word]], tuple[str, bool]]
"""Gives an expression's text, and whether it holds a macro or a macro's parameter."""

_ESCAPE = re.compile(r"\\(?:[ \t]*(?:\r\n?|\n)|x[\da-fA-F]{1,2}|[0-7]{1,3}|.)")
_ESCAPED = dict(zip("ntrvfab", "\n\t\r\v\f\a\b", strict=True))


@dataclass(frozen=True, slots=True)
class Statement:
    asm: Asm
    pieces: tuple[tuple[int, Word], ...]  # the string tokens, each with its offset in the template

    def word_at(self, offset: int) -> Word:
        return next(word for start, word in reversed(self.pieces) if start <= offset)


def string_value(token: str) -> str:
    prefix, _, body = token.partition('"')
    if prefix.endswith("R"):
        return body[body.find("(") + 1 : body.rfind(")")]
    return _ESCAPE.sub(_unescape, body.removesuffix('"'))


def _unescape(match: re.Match[str]) -> str:
    code = match[0][1:]
    if code[-1] in "\r\n":
        return ""
    if code[0] in "01234567":
        return chr(int(code, 8))
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code, code)


def top_level(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """Each word outside brackets alone, and each bracket with all that it holds."""
    depth = start = 0
    for at, word in enumerate(words):
        depth += (word.text in ("(", "[", "{")) - (word.text in (")", "]", "}"))
        if depth <= 0:
            yield words[start : at + 1]
            depth, start = 0, at + 1
    if start < len(words):
        yield words[start:]


def sections(words: Sequence[Word]) -> list[list[Sequence[Word]]]:
    found: list[list[Sequence[Word]]] = [[]]
    for part in top_level(words):
        if part[0].text in (":", "::"):
            found += [[] for _ in part[0].text]
        else:
            found[-1].append(part)
    return found


def read_statement(words: Sequence[Word], render: Render) -> Statement:
    found = sections(words)
    found += [[], []]
    template, outputs, inputs, *rest = found
    if not template:
        raise Malformed("the asm statement has no template")
    if any(rest[1:]):
        raise Untranslatable("the asm statement jumps to labels in C++", subject="asm goto")
    text, pieces = "", []
    for word, *_ in template:
        if not is_string(word.text):
            message = f"the PTX depends on `{word.text}`, whose text porter cannot find"
            advice = "Define the macro in the project, or write the PTX out."
            raise Untranslatable(message, subject="macro", advice=advice)
        pieces.append((len(text), word))
        text += string_value(word.text)
    asm = Asm(text, tuple(_operands(outputs, render)), tuple(_operands(inputs, render)))
    return Statement(asm, tuple(pieces))


def _operands(parts: Sequence[Sequence[Word]], render: Render) -> Iterator[Operand]:
    """nvcc accepts operands with no comma between them, and so must this."""
    constraint, name = "", ""
    for part in parts:
        first, last = part[0].text, part[-1].text
        if is_string(first):
            constraint += string_value(first)
        elif first == "[" and len(part) == 3 and is_name(part[1].text) and not constraint:
            name = part[1].text
        elif first == "(" and last == ")" and len(part) > 2 and constraint:
            text, opaque = render(part[1:-1])
            if any(inner[0].text == "," for inner in top_level(part[1:-1])):
                text = f"({text})"
            yield Operand(constraint, text, name, opaque)
            constraint, name = "", ""
        elif is_name(first):
            message = f"an operand depends on `{first}`, whose text porter cannot find"
            raise Untranslatable(message, subject="macro")
        elif first != "," or constraint:
            raise Malformed(f'expected "constraint"(expression), found `{first[:40]}`')
    if constraint or name:
        raise Malformed("an operand has no expression")
