"""Reads the errors out of a build's output, and places each in a file of the port."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from porter.build.model import BuildModel
from porter.commands.verify.building import Built
from porter.commands.verify.compiling import CompileError, Place, read_errors
from porter.project.files import Project, Unreadable

_ENTERING = re.compile(r"\S*make\S*: Entering directory '(.*)'")
_PATH = re.compile(r"^((?:In file included| +) from )?([^\s:][^:]*)(?=:\d+[:,])")
_RECIPE = re.compile(r"\S*make\S*: \*\*\* \[(?:(.+?):(\d+)|<builtin>): (.*)\] (.*)")
_OF_MAKE = re.compile(r"(?:(.+?):(\d+)|\S*make\S*): \*\*\* (?!\[|Waiting|Deleting)(.*)")
_OF_CMAKE = re.compile(r"CMake Error(?: at (.+?):(\d+) \(\w+\))?(?: in (.+))?:(.*)")
_OF_LINKER = re.compile(
    r"(?:undefined reference to|multiple definition of) `.*?'|cannot find -l\S+?(?=:|$)"
    r"|(?:undefined (?:\w+ )?symbol|unable to find library|duplicate symbol):? .*"
)
_OF_SHELL = re.compile(r"(?:(.+?): (?:line )?(\d+): )?(.*(?:not found|No such file or directory))")
_ECHO = re.compile(r"ld returned|linker command failed|failed to execute")


class BuildLog:
    def __init__(self, project: Project, copy: Path, model: BuildModel) -> None:
        self._project, self._copy, self._model = project, str(copy), model
        self._folders = [""]
        places = [step.place.file for step in model.steps] or sorted(project.files)
        self._anywhere = Place(places[0], 1, 1)

    def errors(self, built: Built) -> list[CompileError]:
        found = list(self._of_commands(built.output.splitlines())) if built.status else []
        if built.status and not found:
            last = " ".join(built.output.splitlines()[-1:])
            message = f"the build ended with status {built.status}: {last}"
            found.append(CompileError(message.removesuffix(": "), (self._anywhere,)))
        for library, symbol in built.undefined:
            message = f"{library} has the undefined symbol '{symbol}'"
            found.append(CompileError(message, (self._maker_of(library),)))
        return found

    def _of_commands(self, lines: Sequence[str]) -> Iterator[CompileError]:
        """Make reports a failed command after its output, so that output is read then."""
        output: list[str] = []
        is_explained = False
        for number, line in enumerate(lines):
            if entering := _ENTERING.fullmatch(line):
                self._folders.insert(0, posixpath.relpath(entering[1], self._copy))
            elif failed := _RECIPE.fullmatch(line):
                place = self._place(failed[1], failed[2]) or self._maker_of(failed[3])
                found = list(self._in_output(output, place))
                if not (found or is_explained):
                    cause = " ".join(output[-1:])[-300:]
                    found = [CompileError(f"{failed[3]}: {failed[4]}, after: {cause}", (place,))]
                yield from found
                output, is_explained = [], True
            elif stop := _OF_MAKE.fullmatch(line):
                is_explained = True
                yield CompileError(stop[3], (self._place(stop[1], stop[2]) or self._anywhere,))
            elif stop := _OF_CMAKE.fullmatch(line):
                text = " ".join(" ".join([stop[4], *lines[number + 1 : number + 4]]).split())
                place = self._place(stop[1] or stop[3], stop[2]) or self._anywhere
                yield CompileError(text.replace(f"{self._copy}/", ""), (place,))
            else:
                output.append(line)
        yield from self._in_output(output, self._anywhere)

    def _in_output(self, output: Sequence[str], command: Place) -> Iterator[CompileError]:
        text = "\n".join(_PATH.sub(self._in_port, line) for line in output)
        text = re.sub(r"(?m)^ +from (.*)[,:]$", r"In file included from \1:", text)
        found = list(read_errors(text, "", self._project))
        for error in found:
            if not _ECHO.search(error.message) and not _OF_LINKER.search(error.message):
                yield error if error.places[0].file else error._replace(places=(command,))
        for line in output:
            if of_linker := _OF_LINKER.search(line):
                yield CompileError(of_linker[0].replace("`", "'"), (command,))
            elif not found and (missing := _OF_SHELL.fullmatch(line)) and line[:2] != "--":
                yield CompileError(missing[3], (self._place(missing[1], missing[2]) or command,))

    def _in_port(self, path: re.Match[str]) -> str:
        return (path[1] or "") + (self._file(path[2]) or path[2])

    def _file(self, name: str) -> str | None:
        """A relative path is from the folder that its command ran in, most often the latest."""
        paths = (posixpath.join(self._copy, folder, name) for folder in self._folders)
        inside = (posixpath.relpath(path, self._copy) for path in paths)
        ending = "/" + re.sub(r"^(\.\.?/)+", "", name)
        anywhere = (path for path in self._project.files if path.endswith(ending))
        found = next((path for path in inside if path in self._project.files), None)
        return found or min(anywhere, default=None)

    def _place(self, name: str | None, line: str | None) -> Place | None:
        file = self._file(name) if name and "CMakeFiles/" not in name else None
        return Place(file, int(line or 1), 1) if file else None

    def _maker_of(self, product: str) -> Place:
        def stem(path: str) -> str:
            return posixpath.basename(path).removeprefix("lib").partition(".")[0]

        steps = (s for s in self._model.steps if stem(product) in map(stem, s.outputs))
        if (step := next(steps, None)) is None:
            return self._anywhere
        try:
            line = self._project.read(step.place.file)[0].count("\n", 0, step.place.at) + 1
        except Unreadable:
            line = 1
        return Place(step.place.file, line, 1)
