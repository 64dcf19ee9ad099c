"""Where a file's asm statements are, which of them hold PTX, and the functions around them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from porter.lexer import Tokens, is_name, is_string
from porter.ptx import KEYWORDS
from porter.ptx.gnu import sections, string_value
from porter.ptx.rules import PtxRules
from porter.ptx.values import TYPES
from porter.syntax.macros import Macro, Word

QUALIFIERS = frozenset({"volatile", "__volatile", "__volatile__", "inline", "__inline__", "goto"})

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_FIRST_WORD = re.compile(r"(?:^|[;{}\n]|\w:\s)\s*(?:@!?%*\w+\s+)?([\w.:]+)")
_PTX_CONSTRAINT = re.compile(r"[=+]?&?(?:[hrlqfdnC]|\d+)|memory|")
_AMD = re.compile(r"(?:[sv]|ds|flat|global|buffer|scratch)_")


class Site(NamedTuple):
    first: int
    opener: int
    closer: int


class Function(NamedTuple):
    head: Sequence[str]
    opener: int
    closer: int

    @property
    def name(self) -> str:
        """The word before the last parenthesis that follows a name, less attributes."""
        pairs = zip(self.head, self.head[1:], strict=False)
        names = [word for word, after in pairs if after == "(" and not word.startswith("__")]
        return names[0] if names and is_name(names[0]) else ""


def aliases(macros: Mapping[str, Macro], words: frozenset[str]) -> set[str]:
    """The macros among `words` that stand for the keyword, as `#define PTX asm volatile` does."""
    found = set()
    for name in macros.keys() & words:
        macro = macros[name]
        body = [word for word in macro.body if word not in QUALIFIERS]
        rest = [] if macro.parameters is None else ["(", *macro.parameters, ")"]
        if body and body[0] in KEYWORDS and body[1:] == rest and len(rest) in (0, 3):
            found.add(name)
    return found


def site_at(tokens: Tokens, at: int) -> Site | None:
    opener = at + 1
    # One more name is allowed, for a macro that stands for a qualifier.
    while tokens.before(opener) and is_name(tokens[opener]) and opener < at + 4:
        opener += 1
    closer = tokens.partner(opener) if tokens[opener] == "(" and tokens.before(opener) else None
    return Site(at, opener, closer) if closer else None


def holds_ptx(words: Sequence[Word], on_device: bool, rules: PtxRules) -> bool:
    """Host assembly shares many names with PTX, but not its types, constraints and semicolons."""
    template, *rest = sections(words)
    text = "".join(string_value(part[0].text) for part in template if is_string(part[0].text))
    strings = [string_value(part[0].text) for s in rest for part in s if is_string(part[0].text)]
    text = _COMMENT.sub(" ", text).strip()
    names = [name.split(".") for name in _FIRST_WORD.findall(text)]
    fits = all(map(_PTX_CONSTRAINT.fullmatch, strings))
    if any(_AMD.match(name[0]) for name in names):
        return False
    if not text and all(is_string(part[0].text) for part in template):
        letters = {string.strip("=+&") for string in strings} - {"memory", ""}
        return fits and bool(letters if on_device else letters & {"h", "l"})
    if on_device:
        return True
    if re.search(r"\.(irp|ifc|macro|rept|byte|word|section)\b", text):  # the GNU assembler's
        return False
    typed = any(not TYPES.keys().isdisjoint(name[1:]) for name in names)
    known = [name for name in names if name[0] in rules.opcodes]
    if not fits or re.search(r"\bv(?!ote|set)[a-z]+(\.\w+){1,2}\s", text):  # Arm's NEON
        return False
    if typed or re.fullmatch(r"[{}\s]+|\.pragma.*", text):
        return True
    dotted = any(len(part) > 1 for name in known for part in name[1:] if part not in ("rw", "uw"))
    return dotted or text.replace(" ", "") in ("trap;", "exit;", "brkpt;")


def function_at(tokens: Tokens, at: int) -> Function | None:
    """The outermost function whose body holds a token."""
    found, opener = None, tokens.brackets.enclosing(at)
    while opener is not None:
        if tokens[opener] == "{" and (function := _function(tokens, opener)):
            found = function
        opener = tokens.brackets.enclosing(opener)
    return found


def functions(tokens: Tokens) -> Iterator[Function]:
    end = -1
    for opener in tokens.indices({"{"}):
        is_outside = opener > end and not tokens.directive_at(opener)
        if is_outside and (function := _function(tokens, opener)):
            end = function.closer
            yield function


def _function(tokens: Tokens, opener: int) -> Function | None:
    first = opener
    while tokens.before(first) not in ("", ";", "{", "}") and first > opener - 300:
        first -= 1
    head, closer = tokens.texts[first:opener], tokens.partner(opener)
    tags = [at for at, word in enumerate(head) if word in ("struct", "class", "union", "namespace")]
    after_tag = head[tags[-1] :] if tags else head
    return (
        Function(head, opener, closer)
        if closer and ")" in after_tag and not (tags and head[-1] not in (")", "const", "noexcept"))
        else None
    )
