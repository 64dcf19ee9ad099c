"""A PyTorch extension's setup.py, for both vendors. The installed PyTorch chooses."""

import ast
import re
import textwrap

from porter.build.python.syntax import PythonFile
from porter.engine.keep_cuda.header import SWITCH
from porter.engine.keep_cuda.regions import regions_of
from porter.model.edits import Edit, apply_edits
from porter.text.lines import newline_of

_Span = tuple[int, int]


def keep_setup(text: str, edits: list[Edit]) -> list[Edit] | None:
    """None if an edit is in a place that can hold no conditional."""
    file = PythonFile(text)
    switch = f"PORTER_{SWITCH}" if re.search(rf"\b{SWITCH}\b", text) else SWITCH
    values = [
        file.span(node)
        for node in ast.walk(file.tree)
        if isinstance(node, ast.List | ast.Tuple | ast.Name | ast.Attribute)
        and isinstance(node.ctx, ast.Load)
        and not (isinstance(node, ast.Tuple) and text[file.span(node)[0]] != "(")
    ]
    statements = [
        node for node in ast.walk(file.tree) if isinstance(node, ast.stmt) and _is_simple(node)
    ]

    def extent(edit: Edit) -> _Span:
        if around := [span for span in values if span[0] <= edit.start and edit.end <= span[1]]:
            return min(around, key=lambda span: span[1] - span[0])
        touched = [
            (file.starts[node.lineno - 1], file.starts[node.end_lineno or 0])
            for node in statements
            if file.span(node)[0] < edit.end and edit.start < file.span(node)[1]
        ]
        return min([edit[:2], *touched])[0], max(end for _, end in [edit[:2], *touched])

    kept = [_define_switch(file, edits[0], switch, newline_of(text))]
    for region in regions_of(edits, extent, lambda start: _indent(text[start:])):
        ported = apply_edits(text, sorted(region.edits), region.start, region.end)
        original = text[region.start : region.end]
        if region[:2] in values:
            both: str | None = f"({ported} if {switch} else {original})"
        else:
            both = _both_statements(ported, original, switch, newline_of(text))
        if both is None:
            return None
        kept.append(region.edits[0]._replace(start=region.start, end=region.end, text=both))
    try:
        PythonFile(apply_edits(text, kept))
    except SyntaxError:
        return None
    return kept


def _is_simple(statement: ast.stmt) -> bool:
    return not hasattr(statement, "body") and not isinstance(statement, ast.Match)


def _indent(lines: str) -> str:
    return lines[: len(lines) - len(lines.lstrip(" \t"))]


def _both_statements(ported: str, original: str, switch: str, newline: str) -> str | None:
    if re.search(r"\"\"\"|'''|\\\r?\n.*[\"']", original):
        return None  # indenting could change a string
    indent = _indent(original)

    def block(heading: str, lines: str) -> str:
        body = textwrap.indent(lines.rstrip("\r\n"), "\t" if "\t" in indent else "    ")
        return f"{indent}{heading}:{newline}{body}{newline}"

    if ported.strip() in ("", "pass"):
        return block(f"if not {switch}", original)
    return block(f"if {switch}", ported) + block("else", original) * bool(original)


def _define_switch(file: PythonFile, first: Edit, switch: str, newline: str) -> Edit:
    """Before the first use. A script that can do without PyTorch must still run without it."""
    lines = [f"from torch.version import hip as {switch}"]
    statement = next(each for each in file.tree.body if file.span(each)[1] > first.start)
    earlier = file.tree.body[: file.tree.body.index(statement) + 1]
    if not any(re.match(r"(import|from) torch\b", ast.unparse(each)) for each in earlier):
        lines = ["try:", f"    {lines[0]}", "except ImportError:", f"    {switch} = None"]
    line = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", ())])
    at = file.starts[line - 1]
    return first._replace(start=at, end=at, text="".join(each + newline for each in lines))
