"""Makes the script that builds a PyTorch extension fit for ROCm. It is parsed, never run."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from porter.build.file import BuildFile
from porter.build.flags import ARCH, Rewrite, translate
from porter.build.kinds import kind_of
from porter.build.python.builders import Builders
from porter.build.python.probes import port_probes, withdraw_probes
from porter.build.python.syntax import PythonFile
from porter.model.findings import Severity
from porter.rules.builds import Effects, matches

_UNKNOWN = "$value"  # stands for a part of a flag that is computed
_OWN_BRANCH = Effects(
    "build-differs",
    Severity.NOTE,
    why="A script that already tells the two vendors apart is left as it is.",
    advice="Check that its ROCm branch builds every source that you need.",
)


def port_setup(file: BuildFile) -> None:
    if not re.search(file.rules.setting("setup", "marker").text(), file.text):
        return
    if own := re.search(file.rules.setting("setup", "ported_marker").text(), file.text):
        withdraw_probes(file)
        file.flag(own.start(), own[0], "this script has a branch for ROCm", _OWN_BRANCH)
        return
    try:
        source = PythonFile(file.text)
    except SyntaxError:
        effects = Effects(
            "build-unported",
            why="The file is not valid Python 3.",
            advice="Port its nvcc flags by hand.",
        )
        file.flag(0, file.path, "this file could not be parsed", effects)
        return
    port_probes(file, source)
    _SetupPorter(file, source).port()


class _SetupPorter:
    def __init__(self, file: BuildFile, source: PythonFile) -> None:
        self.file, self.nodes = file, source.nodes
        self.builders = Builders(file, source)
        self.lines, self._span = source.lines, source.span
        self.statements, self.starts = source.tree.body, source.starts
        self.for_nvcc = self._flag_nodes(self.builders.device_flags)
        # Another script has lists that only look like flags.
        given = (
            k.value
            for c in self.builders.loads
            for k in c.keywords
            if k.arg in self._setting("loader_flags")
        )
        self.flags = (
            set(self.nodes)
            if kind_of(file.path)
            else self._flag_nodes([*given, *self.builders.device_flags])
        )

    def port(self) -> None:
        renames = self.file.rules.table("setup", "rename")
        for node in self.nodes:
            if isinstance(node, ast.List | ast.Tuple) and node in self.flags:
                self._elements(node.elts, node in self.for_nvcc)
                self._keep_tuple(node)
            elif isinstance(node, ast.Assign) and node.value in self.for_nvcc:
                self._lone_flag(node.value)
            elif isinstance(node, ast.keyword) and node.arg in self._setting("library_arguments"):
                self._libraries(node.value)
            elif isinstance(node, ast.Name | ast.alias | ast.Attribute):
                self._rename(node, renames)
            for _, block in ast.iter_fields(node):
                if isinstance(block, list) and block and isinstance(block[0], ast.stmt):
                    self._appends(block)
        self.builders.add_tolerance()
        self._choose_gpus()

    def _choose_gpus(self) -> None:
        """Before the statement that first uses PyTorch's builder."""
        marker = re.compile(self._setting("marker")[0])
        gpus, lines = ";".join(self.file.needs.gpus), self._setting("for_gpus")
        users = (each for each in self.statements if marker.search(ast.unparse(each)))
        if (
            gpus
            and lines[-1].partition("$")[0] not in self.file.text
            and (user := next(users, None))
        ):
            first = min(node.lineno for node in [user, *getattr(user, "decorator_list", ())])
            filled = [line.replace("$gpus", gpus) for line in lines]
            self.file.add_lines(self.starts[first - 1], filled, "the GPUs", first=True)

    def _rename(self, node: ast.Name | ast.alias | ast.Attribute, renames: dict[str, str]) -> None:
        start, end = self._span(node)
        if isinstance(node, ast.Attribute):
            name, start = node.attr, end - len(node.attr)
        else:
            name = node.id if isinstance(node, ast.Name) else node.name
        if name in renames:
            self.file.replace(start, start + len(name), renames[name], name)

    def _setting(self, key: str) -> list[str]:
        return self.file.rules.setting("setup", key).texts()

    def _flag_nodes(self, lists: Sequence[ast.expr]) -> set[ast.AST]:
        """Every node of the expressions whose values may reach these lists, or nvcc."""
        key = self._setting("device_key")[0]
        values: dict[str, list[ast.AST]] = {}
        for node in self.nodes:
            for target, value in _stores(node):
                values.setdefault(ast.unparse(target), []).append(value)
            if isinstance(node, ast.FunctionDef):
                results = (n.value for n in ast.walk(node) if isinstance(n, ast.Return) and n.value)
                values.setdefault(node.name, []).extend(results)
        found: set[ast.AST] = set()
        work: list[ast.AST] = [
            *lists,
            *(v for name, each in values.items() if key in name.lower() for v in each),
        ]
        while work:
            for node in ast.walk(work.pop()):
                found.add(node)
                work += values.pop(node.id, []) if isinstance(node, ast.Name) else []
        return found

    def _rewrites(self, values: Sequence[ast.expr], for_nvcc: bool) -> Iterator[Rewrite]:
        words = [(self._span(value)[0], _text(value)) for value in values]
        for rewrite in translate(self.file, words, for_nvcc):
            at, text = words[rewrite.first]
            # PyTorch passes the architectures itself, from PYTORCH_ROCM_ARCH.
            to = tuple(word for word in rewrite.to if word != ARCH)
            refused = [
                e
                for names, e in self.file.rules.flagged("setup", "refused")
                if any(matches(w, names) for w in to)
            ]
            start, end = self._span(values[rewrite.first])
            lost = text.removesuffix(to[0]) if len(to) == 1 == rewrite.length else text
            opening = re.compile(rf"""\w*["']({re.escape(lost)})""").match(
                self.file.text, start, end
            )
            if opening and lost != text and _UNKNOWN in to[0] and not refused:
                self.file.replace(*opening.span(1), "", rewrite.subject)
            elif refused or any(_UNKNOWN in word for word in to):
                effects = (
                    refused[0]
                    if refused
                    else Effects(
                        "build-unported",
                        why="Part of the flag is computed.",
                        advice=f"Write {' '.join(to)}.",
                    )
                )
                self.file.flag(at, rewrite.subject, f"{text} is not ported", effects)
            else:
                yield rewrite._replace(to=to)

    def _elements(self, elements: list[ast.expr], for_nvcc: bool) -> None:
        if not for_nvcc and any(
            re.fullmatch(r"[\w./-]*[a-z]", _text(e)) and _text(e)[0] != "-" for e in elements[:1]
        ):
            return  # a command line of some other program
        elements = [each for each in elements if not (for_nvcc and self._port_words(each))]
        for rewrite in self._rewrites(elements, for_nvcc):
            start = self._span(elements[rewrite.first])[0]
            end = self._span(elements[rewrite.first + rewrite.length - 1])[1]
            if rewrite.to:
                self.file.replace(start, end, self._quoted(rewrite.to, start), rewrite.subject)
            else:
                self._remove_element(start, end, rewrite.subject)
        for element in elements if for_nvcc else ():
            self._split_definition(element)

    def _lone_flag(self, value: ast.expr) -> None:
        """A variable that holds one must go on holding one."""
        start, end = self._span(value)
        for rewrite in self._rewrites([value], for_nvcc=True):
            words = rewrite.to or self._setting("idle_flag")
            self.file.replace(start, end, self._quoted([" ".join(words)], start), rewrite.subject)
            if len(words) > 1:
                effects = Effects("build-unported", advice="Add them to the list one by one.")
                self.file.flag(start, rewrite.subject, "this flag becomes several", effects)

    def _port_words(self, flags: ast.expr) -> bool:
        """For several in one string, which PyTorch hands to a shell unquoted."""
        (start, end), words = self._span(flags), _text(flags).split()
        is_plain = isinstance(flags, ast.Constant) and re.fullmatch(
            r"-[\w=,.+-]+( +[\w=,.+-]+)+", _text(flags)
        )
        if not is_plain or words[0].startswith(("-D", "-I")):
            return False
        for rewrite in reversed(list(translate(self.file, [(start, w) for w in words], True))):
            words[rewrite.first : rewrite.first + rewrite.length] = rewrite.to
        if words := [word for word in words if word != ARCH]:
            self.file.replace(start, end, self._quoted([" ".join(words)], start), _text(flags))
        else:
            self._remove_element(start, end, _text(flags))
        return True

    def _split_definition(self, flag: ast.expr) -> None:
        """PyTorch would turn -DWITH_CUDA into -DWITH_HIP, and leaves a word with no dash alone."""
        start, end = self._span(flag)
        if isinstance(flag, ast.Constant) and re.match(r"-D(?!__)\w*CUDA", _text(flag)):
            words = self._quoted(["-D", _text(flag)[2:]], start)
            self.file.replace(start, end, words, "a macro that PyTorch would rename")

    def _keep_tuple(self, node: ast.List | ast.Tuple) -> None:
        """A tuple that has lost elements may be down to one, which needs its comma."""
        start, end = self._span(node)
        shrank = isinstance(node, ast.Tuple) and any(
            not e.text for e in self.file.edits.within(start, end)
        )
        if shrank and re.search(r"[^\s,(]\s*\)\Z", self.file.ported(start, end)):
            self.file.insert(end - 1, ",", "tuple")

    def _quoted(self, words: Sequence[str], at: int) -> str:
        double = self.file.text[at] != "'"
        return ", ".join(f'"{w}"' if double and not set(w) & set('"\\') else repr(w) for w in words)

    def _remove_element(self, start: int, end: int, subject: str) -> None:
        comma = re.compile(r"\s*,[ \t]*").match(self.file.text, end)
        self.file.remove_statement(start, comma.end() if comma else end, subject)

    def _appends(self, block: list[ast.stmt]) -> None:
        """Runs of `flags.append("-gencode")`, `flags.append("arch=...")`."""
        for receiver, run in groupby(block, _appended_to):
            statements = list(run)
            calls = [
                s.value
                for s in statements
                if isinstance(s, ast.Expr) and isinstance(s.value, ast.Call)
            ]
            values = [call.args[0] for call in calls] if receiver else []
            values = values if self.flags.issuperset(values) else []
            emptied = len(statements) == len(block)
            for rewrite in self._rewrites(values, any(value in self.for_nvcc for value in values)):
                start = self._span(statements[rewrite.first])[0]
                end = self._span(statements[rewrite.first + rewrite.length - 1])[1]
                words = self._quoted(rewrite.to, self._span(values[rewrite.first])[0])
                if rewrite.to:
                    call = f"append({words})" if len(rewrite.to) == 1 else f"extend([{words}])"
                    self.file.replace(start, end, f"{receiver}.{call}", rewrite.subject)
                elif emptied or ";" in self.lines[statements[rewrite.first].lineno - 1]:
                    self.file.replace(start, end, "pass", rewrite.subject)
                    emptied = False
                else:
                    self.file.remove_statement(start, end, rewrite.subject)

    def _libraries(self, value: ast.expr) -> None:
        for element in value.elts if isinstance(value, ast.List) else ():
            start, end = self._span(element)
            for rewrite in translate(self.file, [(start, f"-l{_text(element)}")], False):
                if rewrite.to:
                    self.file.replace(
                        start, end, self._quoted([rewrite.to[0][2:]], start), rewrite.subject
                    )
                else:
                    self._remove_element(start, end, rewrite.subject)


def _text(node: ast.expr) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    if isinstance(node, ast.JoinedStr):
        return "".join(map(_text, node.values))
    if isinstance(node, ast.BinOp) and isinstance(node.left, ast.Constant | ast.JoinedStr):
        return _text(node.left) + _UNKNOWN
    if (
        isinstance(node, ast.Call)
        and isinstance(node.func, ast.Attribute)
        and node.func.attr == "format"
    ):
        return _text(node.func.value) + _UNKNOWN
    return _UNKNOWN


def _appended_to(statement: ast.stmt) -> str:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(receiver, "append"), [_])):
            return ast.unparse(receiver)
    return ""


def _stores(node: ast.AST) -> list[tuple[ast.expr, ast.expr]]:
    match node:
        case ast.Assign(targets, value):
            return [(target, value) for target in targets]
        case ast.AugAssign(target, _, value) | ast.AnnAssign(target, _, ast.expr() as value):
            return [(target, value)]
        case ast.Call(ast.Attribute(target, "append" | "extend"), [value]):
            return [(target, value)]
    return []
