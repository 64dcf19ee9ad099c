"""Inline PTX: parse it, match it against rules/ptx/, and write it as C++."""

KEYWORDS = frozenset({"asm", "__asm", "__asm__"})
