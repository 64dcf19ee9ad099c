"""Reading the text of LLVM IR."""

import re
from collections.abc import Iterator

SYMBOL = re.compile(r'@("[^"]+"|[-\w.$]+)')
CALLEE = re.compile(r'@("[^"]+"|[-\w.$]+)\(')
POINTER = re.compile(SYMBOL.pattern + r"(?![-\w.$(])")
INDIRECT_CALL = re.compile(r"\bcall [^@\n]*%[-\w.]+\(")
ANY_FUNCTION = "*"  # the callee of an indirect call


class NotSimulated(Exception):
    """The module uses something that has no translation."""


def find(pattern: str | re.Pattern[str], text: str) -> re.Match[str]:
    if match := re.search(pattern, text):
        return match
    raise NotSimulated(f"this LLVM IR: {text[:200]}")


def flatten(text: str) -> str:
    """Remove address spaces and the promises that stop holding when lanes share one CPU."""
    text = re.sub(r",? addrspace\(\d+\)", "", text).replace("addrspacecast", "bitcast")
    text = re.sub(r' syncscope\("[^"]*"\)| noalias(?= )| immarg| #\d+', "", text)
    return re.sub(r",? comdat(\([^)]*\))?(?=[ ,]|$)", "", text, flags=re.M)


def split_list(text: str, separator: str = ",") -> Iterator[str]:
    """Split at separators outside brackets and quotes, as far as the first unmatched bracket."""
    start = depth = 0
    for token in re.finditer(r'"[^"]*"|[][(){}<>, ]', text + ")"):
        depth += (token[0] in "([{<") - (token[0] in ")]}>")
        if depth < 0 or (depth == 0 and token[0] == separator):
            if part := text[start : token.start()].strip():
                yield part
            start = token.end()
        if depth < 0:
            return


def leading_type(text: str) -> str:
    return next(split_list(text, " ")).rstrip(",")


def callees(text: str) -> set[str]:
    return {*CALLEE.findall(text), *([ANY_FUNCTION] if INDIRECT_CALL.search(text) else [])}
