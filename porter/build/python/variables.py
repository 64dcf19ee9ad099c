"""Where a Python file sets its variables, and what it writes into them."""

import ast
from functools import cached_property

from porter.build.python.syntax import PythonFile, argument_of

Function = ast.FunctionDef | ast.AsyncFunctionDef
_Store = ast.Assign | ast.AnnAssign | ast.AugAssign | ast.For


class Variables:
    def __init__(self, file: PythonFile) -> None:
        self.file = file

    def stores(self, node: ast.expr) -> list[_Store]:
        """In order: those before it in its own scope, or else all in the nearest other."""
        name, scope = ast.unparse(node), self.scope(node)
        stores = self._stores_by_name.get(name, [])
        if isinstance(node, ast.Attribute):
            owner, shared = ast.unparse(node.value), self._stores_by_name.get(node.attr, [])
            holders = ((each, self.file.parents[each]) for each in shared)
            in_class = (
                s
                for s, c in holders
                if isinstance(c, ast.ClassDef) and owner in (c.name, "self", "cls")
            )
            return [*in_class, *stores]
        at = self.file.span(node)[0]
        while True:
            own = [each for each in stores if self.scope(each) is scope]
            if scope is self.scope(node):
                own = [
                    s
                    for s in own
                    if self.file.span(s.iter if isinstance(s, ast.For) else s)[1] <= at
                ]
            if own or scope is self.file.tree or name in _parameters(scope):
                return own
            scope = self.scope(scope)

    @cached_property
    def _stores_by_name(self) -> dict[str, list[_Store]]:
        found: dict[str, list[_Store]] = {}
        stores = (each for each in self.file.nodes if isinstance(each, _Store))
        for store in sorted(stores, key=lambda each: (each.lineno, each.col_offset)):
            for target in store.targets if isinstance(store, ast.Assign) else [store.target]:
                found.setdefault(ast.unparse(target), []).append(store)
        return found

    def arguments(self, node: ast.expr) -> list[ast.expr]:
        """For a parameter, what the file's own calls pass. With none, it stands for itself."""
        scope, name = self.scope(node), ast.unparse(node)
        if not isinstance(scope, Function) or name not in _parameters(scope):
            return []
        signature = [each for each in _parameters(scope) if each not in ("self", "cls")]
        calls = self.file.calls(scope.name, f"self.{scope.name}")
        return [argument_of(call, signature, name) or node for call in calls] or [node]

    def scope(self, node: ast.AST) -> ast.AST:
        scopes = (n for n in self.file.around(node) if isinstance(n, Function | ast.ClassDef))
        return next(scopes, self.file.tree)

    def written(self, node: ast.expr) -> ast.expr:
        """The one value of a variable that is set once, or else the node."""
        stores = self.stores(node) if isinstance(node, ast.Name) else []
        return stores[0].value if len(stores) == 1 and isinstance(stores[0], ast.Assign) else node

    def items(self, node: ast.expr) -> list[ast.expr]:
        """The elements of a list, or else the node alone."""
        return self.elements(node) or [node]

    def elements(self, node: ast.expr) -> list[ast.expr]:
        written, name = self.written(node), ast.unparse(node)
        if self.file.calls(*(f"{name}.{how}" for how in ("append", "extend", "insert", "update"))):
            return []
        if isinstance(written, ast.Dict):
            return written.values
        return written.elts if isinstance(written, ast.List | ast.Tuple) else []

    def entries(self, node: ast.expr) -> dict[str, ast.expr]:
        written = self.written(node)
        if isinstance(written, ast.Dict):
            pairs = zip(written.keys, written.values, strict=True)
            return {str(key.value): value for key, value in pairs if isinstance(key, ast.Constant)}
        return self.keywords(written) if isinstance(written, ast.Call) else {}

    def keywords(self, call: ast.Call) -> dict[str, ast.expr]:
        return {each.arg: each.value for each in call.keywords if each.arg}


def _parameters(scope: ast.AST) -> list[str]:
    if not isinstance(scope, Function):
        return []
    return [
        each.arg for each in (*scope.args.posonlyargs, *scope.args.args, *scope.args.kwonlyargs)
    ]
