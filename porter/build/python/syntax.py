"""A Python file's tree, with offsets into its text."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate


class PythonFile:
    def __init__(self, text: str) -> None:
        """Raises SyntaxError if Python 3 cannot read the text."""
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse(text)
        except (ValueError, RecursionError, MemoryError) as error:
            raise SyntaxError(error) from error
        self.text = text
        self.lines: list[str] = re.findall(r"[^\r\n]*(?:\r\n?|\n|\Z)", text)
        self.starts = [0, *accumulate(map(len, self.lines))]

    def span(self, node: ast.expr | ast.stmt | ast.alias) -> tuple[int, int]:
        def offset(line: int, column: int) -> int:  # columns count UTF-8 bytes
            return self.starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

        assert node.end_lineno is not None and node.end_col_offset is not None
        return offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.tree))

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            yield (node := self.parents[node])

    def calls(self, *names: str) -> list[ast.Call]:
        """Of the functions with these full names, however they were imported."""
        calls = (node for node in self.nodes if isinstance(node, ast.Call))
        return [call for call in calls if not self.full_names(call.func).isdisjoint(names)]

    def full_names(self, node: ast.expr) -> set[str]:
        if isinstance(node, ast.Attribute):
            return {f"{owner}.{node.attr}" for owner in self.full_names(node.value)}
        if not isinstance(node, ast.Name):
            return set()
        starred = (f"{module}.{node.id}" for module in self._imports.get("*", ()))
        return {node.id, *self._imports.get(node.id, ()), *starred}

    @cached_property
    def _imports(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for node in self.nodes:
            for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
                whole = (
                    f"{node.module}.{alias.name}"
                    if isinstance(node, ast.ImportFrom)
                    else alias.name
                )
                found.setdefault(alias.asname or alias.name, set()).add(whole.removesuffix(".*"))
        return found

    def last_argument(self, call: ast.Call, text: str) -> tuple[int, str]:
        """Where to insert what, for the call to end in one more argument."""
        given = [*call.args, *(each.value for each in call.keywords)]
        last, closer = max(self.span(each)[1] for each in given), self.span(call)[1] - 1
        rest = re.sub(r"#.*", lambda comment: " " * len(comment[0]), self.text[last:closer])
        return last + rest.rfind(")") + 1, f", {text}"


def argument_of(call: ast.Call, signature: list[str], name: str) -> ast.expr | None:
    by_position = dict(zip(signature, call.args, strict=False))
    return next((k.value for k in call.keywords if k.arg == name), by_position.get(name))


def hides_arguments(call: ast.Call) -> bool:
    starred = any(isinstance(each, ast.Starred) for each in call.args)
    return starred or any(each.arg is None for each in call.keywords)
