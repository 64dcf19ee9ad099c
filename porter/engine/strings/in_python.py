"""The calls of a Python file that compile a string, and how they get the support that it needs."""

import ast
import re
from dataclasses import replace

from porter.build.python.following import Follower, Texts, joined
from porter.build.python.syntax import PythonFile, argument_of, hides_arguments
from porter.engine.strings.holes import with_stand_ins
from porter.engine.strings.kernel_files import support_of_named_files
from porter.engine.strings.kernels import LIBRARY, Hosts, Kernel
from porter.host.documents import Node
from porter.host.resources import PYTHON_SUPPORT, SUPPORT_FOLDER
from porter.model.edits import Edit, EditKind
from porter.project.index import Index
from porter.text.lines import newline_of
from porter.text.pieces import Piece, Unfollowable, text_of

_HELPER = "for_hip"
_LOADING = [
    "import os",
    "import runpy",
    "",
    f"{_HELPER} = runpy.run_path(os.path.join(os.path.dirname(__file__), "
    f'"{PYTHON_SUPPORT}"))["ForHip"]',
]


class PythonKernels:
    def __init__(self, path: str, file: PythonFile, index: Index, hosts: Hosts) -> None:
        self._path, self._file, self._index, self._hosts = path, file, index, hosts
        self._follower = Follower(file)
        self._calls: list[tuple[ast.Call, Node, Kernel | None]] = []
        result = hosts[path]
        result.findings = [each for each in result.findings if each.library != LIBRARY]
        for sink in self._setting("compilers").entries():
            for call in file.calls(*sink["calls"].texts()):
                try:
                    self._read_call(call, sink)
                except Unfollowable as cause:
                    hosts.give_up(path, file.span(call)[0], cause)
        self._flag_strays()

    @property
    def kernels(self) -> list[Kernel]:
        return [kernel for _, _, kernel in self._calls if kernel]

    def _setting(self, key: str) -> Node:
        return self._hosts.rules.setting("strings", key)

    def _given(self, call: ast.Call, sink: Node, role: str) -> list[ast.expr]:
        found = (argument_of(call, sink["signature"].text().split(), n) for n in sink[role].texts())
        return [each for each in found if each and ast.unparse(each) != "None"]

    def _read_call(self, call: ast.Call, sink: Node) -> None:
        at, sources = self._file.span(call)[0], self._given(call, sink, "source")
        ported = [
            n
            for n in ast.walk(call)
            if isinstance(n, ast.Call) and ast.unparse(n.func).startswith(f"{_HELPER}.")
        ]
        if ported:
            for each in (
                *(a for n in ported for a in n.args[:1]),
                *self._given(call, sink, "statements"),
            ):
                self._lines([each])
            return
        if hides_arguments(call):
            raise Unfollowable("its arguments are not written out")
        if self._given(call, sink, "compiled"):
            raise Unfollowable("it is loaded from a file that was compiled for NVIDIA's GPUs")
        texts = self._lines(sources)  # whatever comes of the call, its strings are no strays
        self._check_options(call, sink)
        is_body = bool(sink["statements"].texts())
        if not (sources or is_body):
            if sink["options"].texts():
                self._calls.append((call, sink, None))
            return
        kernel = Kernel(self._path, at, [], not sink["by_pytorch"].flag(), is_body)
        if is_body:
            texts = self._as_function(call, sink, texts)
        if is_body or any(piece.spell and piece.text.strip() for text in texts for piece in text):
            first = Piece("".join(f"{line}\n" for line in sink["implied"].texts()), at)
            owned = (
                [replace(piece, file=self._path) for piece in (first, *text)] for text in texts
            )
            kernel.texts = list(map(with_stand_ins, owned))
        else:
            kernel.support = self._support_of_files()
        self._calls.append((call, sink, kernel))

    def _lines(self, nodes: list[ast.expr]) -> Texts:
        items = [item for node in nodes for item in self._follower.variables.items(node)]
        return joined(
            [part for item in items for part in (self._follower.texts(item), [[Piece("\n", 0)]])]
        )

    def _support_of_files(self) -> set[str]:
        constants = (n.value for n in self._file.nodes if isinstance(n, ast.Constant))
        strings = [each for each in constants if isinstance(each, str)]
        support = support_of_named_files(strings, self._index, self._hosts, self._file.text)
        if support is None:
            raise Unfollowable("its source comes from outside this file")
        return support

    def _as_function(self, call: ast.Call, sink: Node, preamble: Texts) -> Texts:
        """The statements in a template that has the variables which the library gives them."""
        types, at = self._hosts.rules.table("strings", "types"), self._file.span(call)[0]
        written = ",".join(
            text_of(self._follower.texts(n)[0]) for n in self._given(call, sink, "parameters")
        )
        generic, parameters = dict.fromkeys(sink["generic"].texts()), sink["variables"].texts()
        for words in filter(None, map(str.split, written.split(","))):
            if len(words) < 2 or not words[-1].isidentifier():
                raise Unfollowable("its parameters are not written out")
            name = types.get(words[-2]) or (words[-2] if words[-2].isidentifier() else "Unknown")
            generic |= {} if words[-2] in types else {name: None}
            holder = self._setting("array_form").text() if len(words) > 2 else "$type"
            parameters = [*parameters, f"{holder.replace('$type', name)} {words[-1]}"]
        head = self._setting("body_form").text().replace("$parameters", ", ".join(parameters))
        head = head.replace("$types", ", ".join(f"class {name}" for name in generic))
        aliases = "".join(
            f"typedef float {name};\n" for name in generic
        )  # the preamble has them too
        parts = [
            [[Piece(self._setting("before_body").text() + aliases, at)]],
            preamble,
            [[Piece(head, at)]],
        ]
        for statement in self._given(call, sink, "statements"):
            parts += [self._follower.texts(statement), [[Piece("\n;\n", at)]]]
        return joined([*parts, [[Piece("}\n", at)]]])

    def _check_options(self, call: ast.Call, sink: Node) -> None:
        refused = re.compile(self._setting("refused_options").text())
        for item in (
            each
            for n in self._given(call, sink, "options")
            for each in self._follower.variables.items(n)
        ):
            for option in filter(refused.match, map(text_of, self._follower.texts(item))):
                raise Unfollowable(f"its option {option} has no counterpart")

    def _flag_strays(self) -> None:
        """Device code that reaches no call that porter knows."""
        evidence, file = re.compile(self._setting("evidence").text()), self._file
        for node in file.nodes:
            is_literal = isinstance(node, ast.Constant | ast.JoinedStr)
            if is_literal and not isinstance(file.parents[node], ast.Expr | ast.JoinedStr):
                assert isinstance(node, ast.expr)
                if node not in self._follower.read and evidence.search(ast.unparse(node)):
                    cause = "porter does not see it reach a compiler that it knows"
                    self._hosts.give_up(self._path, file.span(node)[0], cause)

    def connect(self) -> bool:
        """Passes each call's source and options through the helper. False if there is no call."""
        for call, sink, kernel in self._calls:
            needed = (
                (name.removeprefix(f"{SUPPORT_FOLDER}/") for name in kernel.headers)
                if kernel
                else ()
            )
            headers = "".join(f', "{name}"' for name in needed)
            if sink["by_pytorch"].flag():
                self._keep_from_hipify(call, sink, headers)
            elif kernel and kernel.support:
                self._pass(call, sink, sink["source"].text(), "source", headers, '""')
            for name in sink["options"].texts():
                if count := self._given(call, sink, "count"):
                    self._insert(self._file.span(count[0])[0], f"*{_HELPER}.counted_options(")
                    self._insert(self._file.span(self._given(call, sink, "options")[0])[1], ")")
                else:
                    self._pass(call, sink, name, "options", "", "")
        if self._calls:
            self._load_helper()
        return bool(self._calls)

    def _keep_from_hipify(self, call: ast.Call, sink: Node, headers: str) -> None:
        (switch,) = sink["no_implied"].texts()
        given = self._given(call, sink, "no_implied")
        for role, function in (("host_source", "bindings"), ("source", "extension")):
            own = headers * (role == "source") + (
                f", bare={ast.unparse(given[0])}" if given else ""
            )
            self._pass(call, sink, sink[role].text(), function, own, '""')
        if given:
            self._insert(self._file.span(given[0])[0], "True or ")
        else:
            self._insert(*self._file.last_argument(call, f"{switch}=True"))

    def _pass(
        self, call: ast.Call, sink: Node, name: str, function: str, more: str, empty: str
    ) -> None:
        if given := argument_of(call, sink["signature"].text().split(), name):
            start, end = self._file.span(given)
            self._insert(start, f"{_HELPER}.{function}(")
            self._insert(end, f"{more})")
        else:
            self._insert(
                *self._file.last_argument(call, f"{name}={_HELPER}.{function}({empty}{more})")
            )

    def _load_helper(self) -> None:
        """After the imports with which the file starts."""
        file, newline = self._file, newline_of(self._file.text)
        if _LOADING[-1] not in file.text:
            first = next(filter(_is_code, file.tree.body))
            earlier = file.tree.body[: file.tree.body.index(first)]
            ends = [
                each.end_lineno or 0 for each in earlier if (each.end_lineno or 0) < first.lineno
            ]
            top = min(node.lineno for node in [first, *getattr(first, "decorator_list", ())]) - 1
            self._insert(file.starts[max(ends, default=top)], newline.join([*_LOADING, ""]))

    def _insert(self, at: int, text: str) -> None:
        rule = "support for a kernel in a string"
        self._hosts[self._path].add(Edit(at, at, text, rule, EditKind.MEANING, LIBRARY, at))


def _is_code(statement: ast.stmt) -> bool:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return not (is_docstring or isinstance(statement, ast.Import | ast.ImportFrom))
