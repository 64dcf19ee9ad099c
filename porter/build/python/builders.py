"""The calls that have PyTorch compile an extension, and the flags that each must be given."""

import ast

from porter.build.file import BuildFile
from porter.build.python.syntax import PythonFile, argument_of, hides_arguments
from porter.build.python.variables import Variables
from porter.rules.builds import Effects

_SUBJECT = "flags for CUDA's meaning"
_WHY = "Without these flags, clang may optimise away what nvcc keeps."


class Builders:
    def __init__(self, file: BuildFile, source: PythonFile) -> None:
        self._file, self._source = file, source
        (self._key,), (self._argument,) = (
            self._setting("device_key"),
            self._setting("flags_argument"),
        )
        (self._loader_argument,) = self._setting("device_arguments")
        self._added = ", ".join(f'"{flag}"' for flag in file.rules.tolerance_flags)
        self.loads = source.calls(*self._setting("loaders"))
        self.device_flags = self._device_flags()

    def _setting(self, key: str) -> list[str]:
        return self._file.rules.setting("setup", key).texts()

    def _device_flags(self) -> list[ast.expr]:
        """The expressions that are handed to PyTorch as nvcc's flags."""
        found = list(filter(None, map(self._loader_flags, self.loads)))
        for node in self._source.nodes:
            if isinstance(node, ast.Dict):
                pairs = zip(node.keys, node.values, strict=True)
                found += (
                    v for k, v in pairs if isinstance(k, ast.Constant) and k.value == self._key
                )
            elif isinstance(node, ast.Assign):
                found += [node.value] * ast.unparse(node.targets[0]).endswith(f"[{self._key!r}]")
            elif isinstance(node, ast.keyword) and node.arg == self._loader_argument:
                found.append(node.value)
        return list(dict.fromkeys(found))

    def _loader_flags(self, call: ast.Call) -> ast.expr | None:
        signatures = self._file.rules.table("setup", "loader_signature")
        names = (name.rpartition(".")[2] for name in self._source.full_names(call.func))
        signature = next(signatures[name] for name in names if name in signatures)
        return argument_of(call, signature.split(), self._loader_argument)

    def add_tolerance(self) -> None:
        if self._file.rules.tolerance_flags[-1] in self._file.text:
            return
        for flags in self.device_flags:
            rest = " or ())]" if ast.unparse(flags) == "None" else ")]"
            self._file.wrap(*self._source.span(flags), f"[{self._added}, *(", rest, _SUBJECT)
        for call in (node for node in self._source.nodes if isinstance(node, ast.Call)):
            if ast.unparse(call.func).rpartition(".")[2] in self._setting("extensions"):
                self._complete_extension(call)
            elif call in self.loads and not self._loader_flags(call):
                self._append(call, f"{self._loader_argument}=[{self._added}]")

    def _complete_extension(self, call: ast.Call) -> None:
        """It may have no flags, one list for both compilers, or a dictionary with none for nvcc."""
        given = argument_of(call, [], self._argument)
        whole = f'{self._argument}={{"cxx": [], "{self._key}": [{self._added}]}}'
        value = given and Variables(self._source).written(given)
        if not (given or hides_arguments(call)):
            self._append(call, whole)
        elif given and isinstance(value, ast.List):
            self._rewrite(given, '{{"cxx": {0}, "{1}": [{2}, *{0}]}}')
        elif (
            given
            and isinstance(value, ast.Dict)
            and set(value.values).isdisjoint(self.device_flags)
        ):
            self._rewrite(given, '{{**{0}, "{1}": [{2}, *{0}.get("{1}", [])]}}')
        elif not self.device_flags:
            self._give_up(call, whole)

    def _rewrite(self, flags: ast.expr, form: str) -> None:
        span = self._source.span(flags)
        text = form.format(self._file.ported(*span), self._key, self._added)
        self._file.overwrite(*span, text, _SUBJECT)

    def _append(self, call: ast.Call, argument: str) -> None:
        if hides_arguments(call) or not (call.args or call.keywords):
            self._give_up(call, argument)
        else:
            self._file.insert(*self._source.last_argument(call, argument), _SUBJECT)

    def _give_up(self, call: ast.Call, argument: str) -> None:
        effects = Effects("build-unported", why=_WHY, advice=f"Pass {argument}.")
        message = "this extension's flags cannot be added to"
        self._file.flag(self._source.span(call)[0], argument.partition("=")[0], message, effects)
