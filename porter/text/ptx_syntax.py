"""The text of an asm template, parsed as PTX."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from porter.text.ptx_problems import Malformed, Untranslatable

MAX_LENGTH = 200_000
MAX_DEPTH = 40

_TOKEN = re.compile(
    r"""(?P<space>\s+)
      | (?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))
      | (?P<operand>%(?:\d{1,4}|\[\w+\])(?:\.\w+)?)
      | (?P<number>0[fF][\da-fA-F]{8}|0[dD][\da-fA-F]{16}|0[xX][\da-fA-F]+U?|0[bB][01]+U?
                  |(?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+|\d+U?)
      | (?P<word>(?:%%?)?[A-Za-z_$](?:[\w$]|%=)*(?:\.(?:\w|::|%\d)+|(?<=\.\w)%\d+)*)
      | (?P<dotted>\.\w+)
      | (?P<string>"[^"\n]*")
      | (?P<mark><<|>>|<=|>=|==|!=|&&|\|\||%%|[-+*/%~!&|^<>?:;,@=(){}\[\]])""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_BINARY = {"+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^", "&&", "||", "?", ":"}
_BINARY |= {"<", ">", "<=", ">=", "==", "!="}


class Token(NamedTuple):
    kind: str  # a group of _TOKEN, or "end"
    text: str
    offset: int


@dataclass(frozen=True, slots=True)
class Number:
    text: str


@dataclass(frozen=True, slots=True)
class Name:
    """A register: `%0`, `%[sum]`, `temp` or `%tid`. The suffix of `%tid.x` is `x`."""

    text: str
    suffix: str = ""


@dataclass(frozen=True, slots=True)
class Expression:
    """Terms and operators in the order written. PTX has C's precedence, so C++ can group them."""

    parts: tuple["Term | str", ...]


@dataclass(frozen=True, slots=True)
class Group:
    """Operands in `{}`, `[]` or, for a call, `()`."""

    bracket: str
    items: tuple["Term", ...]


Term = Number | Name | Expression | Group


@dataclass(frozen=True, slots=True)
class Instruction:
    opcode: str
    modifiers: tuple[str, ...]
    operands: tuple[Term, ...]
    guard: Term | None
    text: str
    offset: int

    @property
    def name(self) -> str:
        return ".".join((self.opcode, *self.modifiers))


@dataclass(frozen=True, slots=True)
class Declaration:
    """One name of a `.reg` directive. `r<4>` has a count of 4, and `.v2` has 2 lanes."""

    name: str
    type: str
    count: int | None
    lanes: int
    offset: int


@dataclass(frozen=True, slots=True)
class Label:
    name: str
    offset: int


@dataclass(frozen=True, slots=True)
class Brace:
    opens: bool
    offset: int


Item = Instruction | Declaration | Label | Brace


@dataclass(frozen=True, slots=True)
class Program:
    items: tuple[Item, ...]
    comments: tuple[str, ...]


def parse(text: str) -> Program:
    """Braces need not balance: a block may span several asm statements."""
    if len(text) > MAX_LENGTH:
        raise Untranslatable(f"the PTX is longer than {MAX_LENGTH:,} characters")
    tokens = list(_tokenize(text))
    comments = (token.text.strip("/* \t\r\n") for token in tokens if token.kind == "comment")
    parser = _Parser(text, [token for token in tokens if token.kind != "comment"])
    return Program(tuple(parser.items()), tuple(filter(None, comments)))


def _tokenize(text: str) -> Iterator[Token]:
    offset = 0
    while offset < len(text):
        match = _TOKEN.match(text, offset)
        if not match:
            raise Malformed(f"PTX has no character {text[offset]!a}", offset)
        if match.lastgroup != "space":
            spelling = match[0].replace("%%", "%").replace("%=", "")
            yield Token(str(match.lastgroup), spelling, offset)
        offset = match.end()
    yield Token("end", "", len(text.rstrip()))


class _Parser:
    def __init__(self, text: str, tokens: list[Token]) -> None:
        self.text = text
        self.tokens = tokens
        self.at = 0

    @property
    def next(self) -> Token:
        return self.tokens[self.at]

    def take(self) -> Token:
        token = self.next
        self.at += token.kind != "end"
        return token

    def accept(self, text: str) -> bool:
        return self.next.text == text and bool(self.take())

    def expected(self, what: str) -> Malformed:
        found = f"`{self.next.text[:40]}`" if self.next.text else "the end of the PTX"
        return Malformed(f"expected {what}, found {found}", self.next.offset)

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise self.expected(f"`{text}`")

    def take_kind(self, kind: str, what: str) -> Token:
        if self.next.kind != kind:
            raise self.expected(what)
        return self.take()

    def items(self) -> Iterator[Item]:
        while (token := self.next).kind != "end":
            if token.text in ("{", "}"):
                yield Brace(self.take().text == "{", token.offset)
            elif token.kind == "dotted":
                yield from self.directive()
            elif token.kind == "word" and self.tokens[self.at + 1].text == ":":
                self.at += 2
                yield Label(token.text, token.offset)
            elif not self.accept(";"):
                yield self.instruction()

    def directive(self) -> Iterator[Declaration]:
        head = self.take()
        if head.text == ".pragma":  # a hint to NVIDIA's assembler
            while self.next.kind == "string" or self.next.text == ",":
                self.take()
            self.expect(";")
            return
        if head.text != ".reg":
            message = f"the PTX directive {head.text} has no translation"
            raise Untranslatable(message, head.offset, head.text)
        lanes = 2 if self.accept(".v2") else 4 if self.accept(".v4") else 1
        type_ = self.take_kind("dotted", "a type").text[1:]
        while True:
            name, count = self.take_kind("word", "a register's name"), None
            if self.accept("<"):
                if not re.fullmatch(r"\d{1,6}", self.next.text):
                    raise self.expected("a count")
                count = int(self.take().text)
                self.expect(">")
            yield Declaration(name.text, type_, count, lanes, name.offset)
            if not self.accept(","):
                break
        self.expect(";")

    def instruction(self) -> Instruction:
        start = self.next.offset
        guard: Term | None = None
        if self.accept("@"):
            guard = Expression(("!", self.name())) if self.accept("!") else self.name()
        name = self.take_kind("word", "an instruction").text
        while self.next.kind == "dotted":
            name += self.take().text
        if "%" in name[1:] or (self.next.kind == "operand" and self._touches_previous()):
            self._refuse_built_name(name, start)
        opcode, *modifiers = name.split(".")
        operands = () if self.next.text == ";" else self.terms(0)
        end = self.next.offset
        self.expect(";")
        text = " ".join(self.text[start:end].split()) + ";"
        return Instruction(opcode, tuple(modifiers), operands, guard, text, start)

    def _touches_previous(self) -> bool:
        """Whether an operand is spliced into the name, as in `add.f32%1 %0, ...`."""
        after = self.tokens[self.at + 1]
        joined = not self.text[self.next.offset - 1].isspace()
        return joined and (after.kind != "mark" or after.text in "{[" or "." in self.next.text)

    @staticmethod
    def _refuse_built_name(name: str, offset: int) -> None:
        message = f"an operand completes the name of {name}, which porter therefore cannot know"
        raise Untranslatable(message, offset, name.partition(".")[0])

    def name(self) -> Name:
        if self.next.kind not in ("word", "operand"):
            raise self.expected("an operand")
        text, _, suffix = self.take().text.partition(".")
        return Name(text, suffix)

    def terms(self, depth: int) -> tuple[Term, ...]:
        found = [self.term(depth)]
        while self.accept(","):
            found.append(self.term(depth))
        return tuple(found)

    def term(self, depth: int) -> Term:
        parts: list[Term | str] = []
        while True:
            while self.next.text in ("-", "+", "!", "~"):
                parts.append(self.take().text)
            parts.append(self.primary(depth))
            if self.next.text not in _BINARY:
                break
            parts.append(self.take().text)
        only = parts[0]
        return Expression(tuple(parts)) if isinstance(only, str) or len(parts) > 1 else only

    def primary(self, depth: int) -> Term:
        if self.next.kind == "number":
            return Number(self.take().text)
        if self.next.text not in ("{", "[", "("):
            return self.name()
        if depth == MAX_DEPTH:
            raise Untranslatable(f"brackets nest more than {MAX_DEPTH} deep", self.next.offset)
        bracket = self.take().text
        closer = {"{": "}", "[": "]", "(": ")"}[bracket]
        items = () if self.next.text == ")" else self.terms(depth + 1)
        self.expect(closer)
        return Group(bracket, items)
