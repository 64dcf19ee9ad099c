"""What a PyTorch build script asks about CUDA. It gets the answers of the pretended toolkit."""

import ast
import re

from porter.build.file import BuildFile
from porter.build.python.following import Follower
from porter.build.python.syntax import PythonFile
from porter.rules.builds import Effects
from porter.text.pieces import Unfollowable

_RUNS_COMPILER = Effects(
    "build-unported",
    why="The script runs nvcc itself, so it stops on an AMD machine.",
    advice="Call hipcc, or skip the step when torch.version.hip is set.",
)
_DOWNLOADS = Effects(
    "build-unported",
    why="It may install a wheel that was built for CUDA, in place of building the port.",
    advice="Build from source, with the project's switch for that, or remove the download.",
)


def withdraw_probes(file: BuildFile) -> None:
    """The inventory's, which knows only that the compiler's name is there."""
    compiler = file.rules.toolkit("compiler")
    file.findings = [each for each in file.findings if each.library != compiler]


def port_probes(file: BuildFile, source: PythonFile) -> None:
    def setting(key: str) -> list[str]:
        return file.rules.setting("setup", key).texts()

    withdraw_probes(file)
    compiler = re.compile(rf"(?i)(?<![a-z]){file.rules.toolkit('compiler')}(?![a-z])")
    for command in (call.args[0] for call in source.calls(*setting("runners")) if call.args):
        (start, end), words = source.span(command), _words(source, command)
        if words and compiler.search(words[0]):
            answer, is_list = setting("version_answer"), isinstance(command, ast.List | ast.Tuple)
            if len(words) == 2 and words[1] in setting("version_flags"):
                file.replace(
                    start, end, repr(answer if is_list else " ".join(answer)), "nvcc's version"
                )
            else:
                file.flag(start, words[0], "this command is not ported", _RUNS_COMPILER)
    answers = file.rules.table("setup", "attributes")
    for node in (each for each in source.nodes if isinstance(each, ast.Attribute)):
        name = ast.unparse(node)
        if name in answers and not any(isinstance(n, ast.JoinedStr) for n in source.around(node)):
            file.replace(*source.span(node), answers[name], name)
            file.withdraw_findings([name], 0, len(file.text))
    for call in source.calls(*setting("downloads")) if "bdist_wheel" in file.text else ():
        file.flag(source.span(call)[0], "download", "the build tries a download first", _DOWNLOADS)


def _words(source: PythonFile, command: ast.expr) -> list[str]:
    """What is computed stands as the code that computes it, and the values of its variables."""
    follower = Follower(source)

    def spelled(node: ast.expr) -> str:
        pieces = follower.texts(node)[0]
        if any(piece.spell for piece in pieces):
            return "".join(piece.hole.replace(" ", "") or piece.text for piece in pieces)
        return ast.unparse(follower.variables.written(node)).replace(" ", "")

    try:
        items = follower.variables.items(command)
        return spelled(command).split() if items == [command] else list(map(spelled, items))
    except Unfollowable:
        return []
