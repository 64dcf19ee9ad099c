"""A Python file's tree, with offsets into its text."""

import ast
import re
import warnings
from itertools import accumulate


class PythonFile:
    def __init__(self, text: str) -> None:
        """Raises SyntaxError if Python 3 cannot read the text."""
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse(text)
        except (ValueError, RecursionError, MemoryError) as error:
            raise SyntaxError(error) from error
        self.lines: list[str] = re.findall(r"[^\r\n]*(?:\r\n?|\n|\Z)", text)
        self.starts = [0, *accumulate(map(len, self.lines))]

    def span(self, node: ast.expr | ast.stmt | ast.alias) -> tuple[int, int]:
        def offset(line: int, column: int) -> int:  # columns count UTF-8 bytes
            return self.starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

        assert node.end_lineno is not None and node.end_col_offset is not None
        return offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)
