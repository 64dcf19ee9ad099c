"""Line endings."""

import re

LINE_BREAK = re.compile(r"\r\n?|\n")


def newline_of(text: str) -> str:
    """The line ending that new lines in this text should have."""
    first = LINE_BREAK.search(text)
    return first[0] if first else "\n"


def lines_of(text: str) -> list[str]:
    return LINE_BREAK.split(text) if "\r" in text else text.split("\n")
