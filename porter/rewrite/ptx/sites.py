"""Where a file's asm statements are, and which of them hold PTX."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from porter.rewrite.ptx import KEYWORDS
from porter.rewrite.ptx.gnu import sections, string_value
from porter.rules.ptx import PtxRules
from porter.text.lexer import Tokens, is_name, is_string
from porter.text.macros import Macro, Word
from porter.text.ptx_values import TYPES

QUALIFIERS = frozenset({"volatile", "__volatile", "__volatile__", "inline", "__inline__", "goto"})

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_FIRST_WORD = re.compile(r"(?:^|[;{}\n]|\w:\s)\s*(?:@!?%*\w+\s+)?([\w.:]+)")
_PTX_CONSTRAINT = re.compile(r"[=+]?&?(?:[hrlqfdnC]|\d+)")
_NEON = re.compile(r"\bv(?!ote)[a-z\d]+(?:\.\w+){1,2}\s")  # Arm's, whose types look like PTX's
_GNU_DIRECTIVE = re.compile(r"\.(?:irp|ifc|macro|rept|byte|word|section)\b")
_AMD = re.compile(r"(?:[sv]|ds|flat|global|buffer|scratch)_")


class Site(NamedTuple):
    first: int
    opener: int
    closer: int


def is_alias(macro: Macro) -> bool:
    """Whether it stands for the keyword, as `#define PTX asm volatile` does."""
    body = [word for word in macro.body if word not in QUALIFIERS]
    rest = [] if macro.parameters is None else ["(", *macro.parameters, ")"]
    return bool(body) and body[0] in KEYWORDS and body[1:] == rest and len(rest) in (0, 3)


def site_at(tokens: Tokens, at: int) -> Site | None:
    """Without a closing parenthesis, the site ends with the strings that follow its opening one."""
    opener = at + 1
    while is_name(tokens[opener]) and opener < at + 4:  # qualifiers, or macros for them
        opener += 1
    if tokens[opener] != "(" or tokens.directive_at(opener) is not tokens.directive_at(at):
        return None
    end = opener + 1
    while is_string(tokens[end]):
        end += 1
    return Site(at, opener, tokens.partner(opener) or min(end, len(tokens) - 1))


def holds_ptx(words: Sequence[Word], on_device: bool, rules: PtxRules) -> bool:
    """Host assembly shares many names with PTX, but not its types and constraints."""
    template, *rest = sections(words)
    strings = [part[0].text for part in template if is_string(part[0].text)]
    text = _COMMENT.sub(" ", "".join(map(string_value, strings))).strip()
    pairs = (pair for section in rest for pair in pairwise(part[0].text for part in section))
    constraints = [string_value(word) for word, after in pairs if is_string(word) and after == "("]
    fits = all(map(_PTX_CONSTRAINT.fullmatch, constraints))
    only_ptx = fits and any(constraint[-1] in "hl" for constraint in constraints)
    names = [name.split(".") for name in _FIRST_WORD.findall(text)]
    if any(_AMD.match(name[0]) for name in names):
        return False
    if not text and len(strings) == len(template):
        return only_ptx or (on_device and fits and bool(constraints))
    if on_device or _NEON.search(text) or _GNU_DIRECTIVE.search(text):
        return on_device
    if any(not TYPES.keys().isdisjoint(name[1:]) for name in names):
        return True
    if len(strings) < len(template) and constraints and re.search(r";\s*}", text):
        return fits  # a macro hides the instruction, but not the block around it
    parts = (part for name in names if name[0] in rules.opcodes for part in name[1:])
    has_modifier = any(len(part) > 1 and part not in ("rw", "uw", "tso") for part in parts)
    is_bare = re.fullmatch(r"[{}\s]+|\.pragma.*|(?:trap|exit|brkpt) ?;", text)
    return fits and bool(has_modifier or is_bare or (only_ptx and ";" in text))
